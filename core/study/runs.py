"""A project's record of its runs, so that they can be compared."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints
from core.settings import Method, Settings
from core.study.figures import Interval, paired_interval
from core.study.results import Results


@dataclass(frozen=True, eq=False)
class Run:
    settings: Settings
    checksum: str
    is_regression: bool
    recommended: Method
    losses: dict[Method, float]  # per case; the mean squared error in a regression
    row_losses: Floats  # the recommended method's, for each row of the table; NaN if it was not held out
    groups: Ints | None

    def saving_over(self, other: "Run") -> Interval | None:
        """Paired, per case, between the two recommended methods. None if their losses measure different things."""
        if self._measure != other._measure or len(self.row_losses) != len(other.row_losses):
            return None
        both = ~np.isnan(self.row_losses + other.row_losses)
        differences = (other.row_losses - self.row_losses)[both].astype(float)
        return paired_interval(differences, None if self.groups is None else self.groups[both]) if both.any() else None

    @property
    def _measure(self) -> object:
        return self.checksum, self.settings.target, self.is_regression, self.settings.losses


def record_run(results: Results) -> Run:
    study = results.study
    row_losses = np.full(study.table.rows, np.nan)
    row_losses[results.cases] = results.outcomes[results.recommended].losses
    losses = {method: outcome.loss / len(results.cases) for method, outcome in results.outcomes.items()}
    return Run(
        results.settings,
        study.table.checksum,
        results.loss is None,
        results.recommended,
        losses,
        row_losses,
        study.groups,
    )
