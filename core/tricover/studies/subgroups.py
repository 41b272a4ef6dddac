"""Subgroup analysis: a method's held-out results within each subgroup of a column.

`subgroup_bands` says what the subgroups are. Every figure is a mean over a subgroup's cases, weighted to the class
shares in use. That is a ratio, R = Σ w y / Σ w, whose denominator varies from sample to sample too.
So its 95% interval is the `mean_interval` of the linearised values (the delta method),

    R + w × (y − R) / mean(w)

clipped to the range of y. Without weights, these values are y itself.

The intervals allow for related rows (`Study.groups`). Unlike those of `savings`, they leave out time: cases in time
order count as independent, and drift is not allowed for. Nor do they add variance for the training sample, or correct
for the number of subgroups.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.loss import Answers
from tricover.decision.metrics import evaluate_actions
from tricover.progress import advance
from tricover.studies.adverse_impact import decided_rows
from tricover.studies.intervals import Interval, mean_interval
from tricover.studies.results import Results
from tricover.studies.subgroup_bands import subgroup_membership

RATE_BOUNDS = (0, 1)
MAX_ACTIONS = 6  # with more, their rates would not fit in a table


@dataclass(frozen=True, eq=False)
class SubgroupRates:
    """What a classification adds to a subgroup's results."""

    action_rates: tuple[Interval, ...]  # the share of the cases that got each action; none if there are very many
    error_rate: Interval | None  # among the cases that were not deferred, if there are any
    class_error_rates: Floats  # (classes,) the share of each true class that was decided wrongly; NaN if it is absent


@dataclass(frozen=True, eq=False)
class Subgroup:
    name: str
    n_cases: int
    loss: Interval  # per case
    rates: SubgroupRates | None = None  # None in a regression


def subgroups_by(results: Results, method: str, column: str) -> list[Subgroup]:
    """Return the method's results in each subgroup of the column that has a held-out case."""
    rows = decided_rows(results, method).rows  # so that the subgroups are those of the check of adverse impact
    bands, band_of_row = subgroup_membership(results.study.table, results.settings, column, rows)
    band_of_case = band_of_row[: len(results.cases)]
    subgroups = []
    for band in np.unique(band_of_case):
        advance()
        subgroups.append(_subgroup(results, method, bands.names[band], np.flatnonzero(band_of_case == band)))
    return subgroups


@dataclass(frozen=True, eq=False)
class _Sampling:
    """How a subgroup's cases count in a mean."""

    weights: Floats  # (cases,) at the class shares in use
    clusters: Ints | None  # (cases,) cases of one cluster are related, and so not independent
    max_weight: float  # of any class, since one that the sample happened to miss may occur too

    def take(self, cases: Ints) -> "_Sampling":
        clusters = None if self.clusters is None else self.clusters[cases]
        return _Sampling(self.weights[cases], clusters, self.max_weight)

    def mean(self, weighted_values: Floats, bounds: tuple[float, float] = (0, 0)) -> Interval:
        """Return the mean of values (cases,) that are already multiplied by the weights. `bounds` are unweighted."""
        mean_weight = float(self.weights.mean())
        ratio = float(weighted_values.mean() / mean_weight)

        def linearised(weighted: Floats, weights: Floats | float) -> Floats:
            # This arrangement of the formula leaves the values exactly as they are if every weight is 1.
            return (weighted - ratio * (weights - mean_weight)) / mean_weight

        least, greatest = linearised(self.max_weight * np.array(bounds, float), self.max_weight).tolist()
        interval = mean_interval(linearised(weighted_values, self.weights), self.clusters, (least, greatest))

        possible_values = np.append(weighted_values / self.weights, bounds)
        low, high = np.clip([interval.low, interval.high], possible_values.min(), possible_values.max()).tolist()
        return Interval(ratio, min(low, ratio), max(high, ratio))

    def rate(self, flags: Flags) -> Interval:
        """Return the weighted share of the cases whose flag (cases,) is set."""
        return self.mean(self.weights * flags, RATE_BOUNDS)


def _subgroup(results: Results, method: str, name: str, cases: Ints) -> Subgroup:
    """Return the results of the cases at these positions (cases,) in `Results.cases`."""
    outcome = results.outcomes[method]
    answers = outcome.answers[cases]
    losses = outcome.losses[cases]
    truth = results.truth[cases]
    cluster_of_row = results.study.groups  # unlike `Results.groups`, this has no periods of time
    clusters = None if cluster_of_row is None else cluster_of_row[results.cases[cases]]
    if results.loss.task == "regress":
        sampling = _Sampling(np.ones(len(cases)), clusters, max_weight=1.0)
        return Subgroup(name, len(cases), sampling.mean(losses))

    loss = results.action_loss.for_cases(cases)
    sampling = _Sampling(loss.sample_weights(truth), clusters, float(loss.max_sample_weights.max()))
    possible_losses = loss.matrix[np.unique(answers)]
    loss_per_case = sampling.mean(losses, (possible_losses.min(), possible_losses.max()))
    return Subgroup(name, len(cases), loss_per_case, _rates(answers, truth, loss, sampling))


def _rates(actions: Answers, truth: Floats, loss: ActionLoss, sampling: _Sampling) -> SubgroupRates:
    """Return the rates of a subgroup with these actions and true classes (cases,)."""
    decided = np.flatnonzero(actions != loss.defer)
    error_rate = None
    if len(decided):
        is_error = loss.is_error[actions, truth.astype(np.intp)]
        error_rate = sampling.take(decided).rate(is_error[decided])

    confusion = evaluate_actions(actions, truth, loss).confusion
    class_sizes = confusion.sum(axis=0)
    class_errors = (confusion * loss.is_error).sum(axis=0)
    action_rates: tuple[Interval, ...] = ()
    if len(loss.actions) <= MAX_ACTIONS:
        action_rates = tuple(sampling.rate(actions == action) for action in range(len(loss.actions)))
    return SubgroupRates(
        action_rates=action_rates,
        error_rate=error_rate,
        class_error_rates=class_errors / np.where(class_sizes > 0, class_sizes, np.nan),
    )
