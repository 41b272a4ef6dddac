"""A project's record of its runs, so that they can be compared."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.records import record
from tricover.settings.study import Settings, Task
from tricover.studies.intervals import Interval, paired_interval
from tricover.studies.results import Results


@record("run", "settings checksum task recommended losses row_losses groups")
@dataclass(frozen=True, eq=False)
class Run:
    settings: Settings
    checksum: str
    task: Task
    recommended: str
    losses: dict[str, float]  # per case; the mean squared error in a regression
    row_losses: dict[str, Floats]  # for each row of the table; NaN if it was not held out
    groups: Ints | None

    def saving_over(self, other: "Run", method: str | None = None) -> Interval | None:
        """Paired, per case, for `method` or else between the two recommended ones. None if they cannot be compared."""
        own, others = (run.row_losses.get(method or run.recommended) for run in (self, other))
        if own is None or others is None or len(own) != len(others) or not self._measures_like(other):
            return None
        both = ~np.isnan(own + others)
        differences = others[both].astype(float) - own[both]
        return paired_interval(differences, None if self.groups is None else self.groups[both]) if both.any() else None

    def _measures_like(self, other: "Run") -> bool:
        """Allowing deferral adds an action and changes no cost, so the losses before and after can be compared."""
        losses = [run.settings.losses for run in (self, other)]
        if any(own is not None and own.defer is None for own in losses):
            losses = [own and own.changed(defer=None) for own in losses]
        problems = [(run.checksum, run.settings.target, run.task) for run in (self, other)]
        return problems[0] == problems[1] and losses[0] == losses[1]


def record_run(results: Results) -> Run:
    study = results.study
    losses, row_losses = {}, {}
    for method, outcome in results.outcomes.items():
        losses[method] = outcome.loss / len(results.cases)
        row_losses[method] = np.full(study.table.rows, np.nan, np.float32 if results.loss.classes else float)
        row_losses[method][results.cases] = outcome.losses
    return Run(
        results.settings, study.table.checksum, results.loss.task, results.recommended, losses, row_losses, study.groups
    )
