"""A project's record of its runs, so that they can be compared."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.records import record
from tricover.settings.study import Settings, Task
from tricover.studies.folds import Splitting
from tricover.studies.intervals import Interval, mean_interval
from tricover.studies.results import Results


@record("run", "settings checksum task recommended losses row_losses groups splitting leaks")
@dataclass(frozen=True, eq=False)
class Run:
    settings: Settings
    checksum: str
    task: Task
    recommended: str
    losses: dict[str, float]  # per case; the mean squared error in a regression
    row_losses: dict[str, Floats]  # for each row of the table; NaN if it was not held out
    groups: Ints | None
    splitting: Splitting
    leaks: tuple[str, ...] = ()

    def is_tested_like(self, other: "Run") -> bool:
        """A stricter split, or a leak that was removed, raises the loss without making the model any worse."""
        splits = [(run.splitting.kind, run.splitting.column) for run in (self, other)]
        return splits[0] == splits[1] and set(self.leaks) == set(other.leaks)

    def saving_over(self, other: "Run", method: str | None = None) -> Interval | None:
        """Paired, per case, for `method` or else between the two recommended ones. None if they cannot be compared."""
        own, others = (run.row_losses.get(method or run.recommended) for run in (self, other))
        if (
            own is None
            or others is None
            or len(own) != len(others)
            or not self._measures_like(other)
            or not self.is_tested_like(other)
        ):
            return None
        both = ~np.isnan(own + others)
        differences = others[both].astype(float) - own[both]
        return mean_interval(differences, None if self.groups is None else self.groups[both]) if both.any() else None

    def _measures_like(self, other: "Run") -> bool:
        """Allowing deferral adds an action and changes no cost, so the losses before and after can be compared."""
        losses = [run.settings.losses for run in (self, other)]
        if any(own is not None and own.defer is None for own in losses):
            losses = [own and own.changed(defer=None) for own in losses]
        problems = [(run.checksum, run.settings.target, run.task, run.settings.class_shares) for run in (self, other)]
        return problems[0] == problems[1] and losses[0] == losses[1]


def record_run(results: Results) -> Run:
    study = results.study
    losses, row_losses = {}, {}
    for method, outcome in results.outcomes.items():
        losses[method] = outcome.loss_per_case
        row_losses[method] = np.full(study.table.rows, np.nan, np.float32 if results.loss.classes else float)
        row_losses[method][results.cases] = outcome.mean_losses
    groups = None
    if results.groups is not None:
        groups = np.zeros(study.table.rows, np.int32)
        groups[results.cases] = results.groups
    checksum, task = study.table.checksum, results.loss.task
    return Run(
        results.settings, checksum, task, results.recommended, losses, row_losses, groups, study.splitting, study.leaks
    )
