"""A project's record of its runs. Each keeps every row's held-out loss, so that two runs can be compared in pairs."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.records import record
from tricover.settings.study import Losses, Settings, Task
from tricover.studies.folds import SplitStrategy
from tricover.studies.intervals import Interval, mean_interval
from tricover.studies.results import Results


@record("run", "settings checksum task recommended losses row_losses groups splitting leaks")
@dataclass(frozen=True, eq=False)
class Run:
    """What is kept of a study once another has replaced it. The dicts are by the method's name."""

    settings: Settings
    checksum: str  # of the table
    task: Task
    recommended: str
    losses: dict[str, float]  # per case; the mean squared error in a regression
    row_losses: dict[str, Floats]  # (rows of the table,) NaN for a row that was not held out
    groups: Ints | None  # (rows of the table,) as in `Results.groups`
    splitting: SplitStrategy
    leaks: tuple[str, ...] = ()

    def is_tested_like(self, other: "Run") -> bool:
        """Return whether both runs had the same kind of folds and the same leaks.

        Stricter folds, or a leak that was removed, raise the loss without making the model any worse.
        """
        return (
            self.splitting.kind == other.splitting.kind
            and self.splitting.column == other.splitting.column
            and set(self.leaks) == set(other.leaks)
        )

    def saving_over(self, other: "Run", method: str | None = None) -> Interval | None:
        """Return the paired saving per case over the other run, or None if the two cannot be compared.

        It is that of `method` in both runs, or else that between their recommended methods.

        The interval allows for skewed losses, and for groups or periods as clusters. It leaves out three things that
        `PairedSavings.interval` has: the bounds for a costly error that the sample missed, the drift to the next
        period, and the variance inflation for the training sample. So it can be narrower than a study's own.
        """
        losses = self.row_losses.get(method or self.recommended)
        other_losses = other.row_losses.get(method or other.recommended)
        if losses is None or other_losses is None or len(losses) != len(other_losses):
            return None
        if not (self._has_same_problem(other) and self._has_same_costs(other) and self.is_tested_like(other)):
            return None

        is_in_both = ~np.isnan(losses + other_losses)
        if not is_in_both.any():
            return None
        savings = other_losses[is_in_both].astype(float) - losses[is_in_both]
        groups = None if self.groups is None else self.groups[is_in_both]
        return mean_interval(savings, groups)

    def _has_same_problem(self, other: "Run") -> bool:
        return (
            self.checksum == other.checksum
            and self.task == other.task
            and self.settings.target == other.settings.target
            and self.settings.class_shares == other.settings.class_shares
        )

    def _has_same_costs(self, other: "Run") -> bool:
        """Allowing deferral adds an action and changes no cost, so the losses before and after can be compared."""
        costs = self.settings.losses
        other_costs = other.settings.losses
        if costs is None or other_costs is None:
            return costs is other_costs
        if costs.defer is None or other_costs.defer is None:
            return _without_deferral(costs) == _without_deferral(other_costs)
        return costs == other_costs and self.settings.reviewer_error == other.settings.reviewer_error


def _without_deferral(costs: Losses) -> Losses:
    return costs.changed(defer=None)


def record_run(results: Results) -> Run:
    """Return the record of these results."""
    study = results.study
    n_rows = study.table.rows
    dtype = np.float32 if results.loss.classes else np.float64  # a squared error can overflow float32
    row_losses: dict[str, Floats] = {}
    for method, outcome in results.outcomes.items():
        row_losses[method] = np.full(n_rows, np.nan, dtype)
        row_losses[method][results.cases] = outcome.mean_losses

    groups = None
    if results.groups is not None:
        groups = np.zeros(n_rows, np.int32)
        groups[results.cases] = results.groups

    return Run(
        settings=results.settings,
        checksum=study.table.checksum,
        task=results.loss.task,
        recommended=results.recommended,
        losses={method: outcome.loss_per_case for method, outcome in results.outcomes.items()},
        row_losses=row_losses,
        groups=groups,
        splitting=study.splitting,
        leaks=study.leaks_in_use,
    )
