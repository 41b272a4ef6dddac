"""What the last run's recommended model says about the columns. Workers compute it, and only when it is asked for."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from tricover.scoring.clear_directions import clear_directions
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover_gui.document.document import Document


class LastModel(QObject):
    """`policy` and `reliance` are None, and `directions` is empty, until there has been a run on this target."""

    changed = Signal()

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._results: Results | None = None  # those for which the model was last requested
        self.policy: Policy | None = None
        self.reliance: dict[str, float] | None = None  # by column
        self.directions: dict[str, str] = {}  # the clear ones, by column

    def request(self) -> None:
        """Start to catch up with the document's results, if they have changed."""
        results = self._applicable_results()
        if results is self._results:
            return
        self._results = results
        self.directions = {}
        self._document.background.cancel(self)
        if results is None or results.methods[results.recommended].is_baseline:
            self.policy = None
            self.reliance = None
        else:
            self._document.background.submit(self, partial(_policy_and_reliance, results), self._set_policy)

    def _applicable_results(self) -> Results | None:
        """Return the last run's results, which apply for as long as the table and the target stay the same."""
        results = self._document.results
        if results is None:
            return None
        has_same_table = results.study.table == self._document.table
        has_same_target = results.settings.target == self._document.settings.target
        return results if has_same_table and has_same_target else None

    def _set_policy(self, policy_and_reliance: tuple[Policy, dict[str, float]]) -> None:
        self.policy, self.reliance = policy_and_reliance
        self._document.background.submit(self, partial(clear_directions, self.policy), self._set_directions)
        self.changed.emit()

    def _set_directions(self, directions: dict[str, str]) -> None:
        self.directions = directions
        self.changed.emit()


def _policy_and_reliance(results: Results) -> tuple[Policy, dict[str, float]]:
    policy = final_policy(results)
    return policy, reliance_by_column(policy)
