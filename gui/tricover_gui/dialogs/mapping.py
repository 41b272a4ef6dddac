"""Matching the model's columns with those of a file that names them otherwise."""

from collections.abc import Callable
from difflib import get_close_matches

from PySide6.QtWidgets import QWidget

from tricover.reading.conform import Conformed
from tricover.scoring.batch import missing_columns
from tricover.scoring.policy import Policy
from tricover.table.table import name_key
from tricover.text import tr
from tricover_gui.dialogs.column_form import ColumnForm

MOST_GUESSES = 50  # guessing compares every pair of names


def guessed_mapping(policy: Policy, cases: Conformed) -> dict[str, str]:
    """For each column that is missing, the file's nearest unused name, or nothing. The target comes last."""
    schema = policy.dataset.schema
    wanted = [*missing_columns(policy, cases), *([] if schema.target in cases.columns else [schema.target])]
    taken = set(map(name_key, cases.columns))
    free = {key: column.name for column in cases.source.columns if (key := name_key(column.name)) not in taken}
    guesses = dict.fromkeys(wanted, "")
    for name in wanted[:MOST_GUESSES]:
        for key in get_close_matches(name_key(name), free, 1, 0.7):
            guesses[name] = free.pop(key)
    return guesses


class MappingDialog(ColumnForm):
    def __init__(
        self,
        parent: QWidget,
        target: str,
        cases: Conformed,
        guesses: dict[str, str],
        use: Callable[[dict[str, str]], object],
        change_reading: Callable[[], object],
    ) -> None:
        explanation = tr(
            "{file} lacks these columns. Pick the one that holds each. The target, “{target}”, may stay empty.",
            file=cases.source.name,
            target=target,
        )
        names = tuple(column.name for column in cases.source.columns)
        super().__init__(parent, tr("Match the columns"), explanation, guesses, lambda _name: names)
        self._target = target
        self.add_button(tr("Import options…"), self.reject).clicked.connect(lambda: change_reading())
        self.ok_button = self.add_accept_button(tr("Score"))
        self.edited.connect(self._check)
        self.accepted.connect(lambda: use({name: other for name, other in self.values.items() if other}))
        self._check()

    def _check(self) -> None:
        self.ok_button.setEnabled(all(other for name, other in self.values.items() if name != self._target))
