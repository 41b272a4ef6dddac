"""Paired comparisons of two methods on the same held-out cases.

    saving of a case = the other method's loss − this method's loss

Each case's saving is averaged over the repeats first, so repeats never count as further cases. The mean saving gets the
interval of `intervals`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.loss import LossFunction
from tricover.studies.intervals import MIN_EFFECTIVE_GROUPS, Interval, effective_group_count, mean_interval
from tricover.studies.outcomes import Outcome

# With this many cases outside the largest class, the variance is doubled. Set on the simulations in
# benchmarks/honesty.py.
VARIANCE_DOUBLING_CASES = 15


def training_variance_inflation(truth: Floats, loss: LossFunction) -> float:
    """Return the share of the variance to add for the training sample, from the true classes (cases,).

    A model that learns from few cases of a class varies from sample to sample, which no single case's loss shows.
    """
    if not loss.classes:
        return 0.0
    class_sizes = np.bincount(truth.astype(np.intp))
    n_minority_cases = len(truth) - int(class_sizes.max())
    return VARIANCE_DOUBLING_CASES / max(n_minority_cases, 1)


@dataclass(frozen=True, eq=False)
class PairedSavings:
    """Compares any two methods of a study. It keeps each interval, since many views ask for the same few."""

    outcomes: Mapping[str, Outcome]
    loss: LossFunction  # for the held-out cases
    groups: Ints | None  # (cases,) each case's group or period, or None if the cases are independent
    in_time_order: bool
    variance_inflation: float
    _intervals: dict[tuple[str, str, bool], Interval] = field(default_factory=dict, init=False)

    @property
    def has_too_few_groups(self) -> bool:
        """Whether there are so few groups that every interval spans all that a saving could be."""
        return self.groups is not None and effective_group_count(self.groups) < MIN_EFFECTIVE_GROUPS

    def interval(self, method: str, against: str, first_repeat_only: bool = False) -> Interval:
        """Return the mean saving per case of `method`, with its 95% interval."""
        key = (method, against, first_repeat_only)
        if key not in self._intervals:
            savings = self._case_savings(method, against, first_repeat_only)
            bounds = self._bounds(method, against)
            self._intervals[key] = mean_interval(
                savings, self.groups, bounds, self.in_time_order, self.variance_inflation
            )
        return self._intervals[key]

    def sampling_interval(self, method: str, against: str) -> Interval:
        """Return the same mean with a narrower interval, which allows for neither drift nor the training sample."""
        savings = self._case_savings(method, against, first_repeat_only=False)
        return mean_interval(savings, self.groups, self._bounds(method, against))

    def later_interval(self, method: str, against: str) -> Interval:
        """Return the `sampling_interval` of the later half of the periods, whose models had most of the rows."""
        assert self.groups is not None
        is_later = self.groups > (self.groups.min() + self.groups.max()) / 2
        savings = self._case_savings(method, against, first_repeat_only=False)
        return mean_interval(savings[is_later], self.groups[is_later], self._bounds(method, against))

    def _case_savings(self, method: str, against: str, first_repeat_only: bool) -> Floats:
        outcome = self.outcomes[method]
        other = self.outcomes[against]
        if first_repeat_only:
            return other.losses - outcome.losses
        return other.mean_losses - outcome.mean_losses

    def _bounds(self, method: str, against: str) -> tuple[float, float]:
        if method == against:
            return 0.0, 0.0
        return self.loss.saving_bounds(self.outcomes[method].answers, self.outcomes[against].answers)
