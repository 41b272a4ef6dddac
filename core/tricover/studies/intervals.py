"""The 95% empirical-likelihood confidence interval of a mean, such as the saving per case.

Losses are skewed, so a t interval would be too short on the side of the rare, costly error. Empirical likelihood takes
every distribution F whose likelihood ratio R(F), against the sample's own distribution, satisfies

    −2 log R(F) / n  ≤  t² × design effect / (n − 1)

and the interval runs from the least to the greatest mean of those distributions.

It departs from the textbook in these ways, which were chosen on the simulations in benchmarks/honesty.py:

- F may put weight on values that the sample happened to miss, out to the `bounds`.
- t is Student's 98% quantile, where the textbook has the normal 97.5% one.
- Among groups, the design effect widens the interval, and t has the degrees of freedom of the groups.
- `variance_inflation` adds variance that the values cannot show.
- In time order, the interval is that of the next period, and it reaches toward the last one.
- But if the periods lie on one side of 0 beyond chance, so does the interval, however much they differ in size.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.special_functions import bdtr, stdtrit

T_QUANTILE = 0.98  # not 0.975: folds share training rows, so their cases vary a little more than independent ones
MIN_CASES = 2  # a single case has no variance
MIN_EFFECTIVE_GROUPS = 4.0  # fewer say nothing of the next group
WORST_PERIOD_SHARE = 0.5  # an interval that rests on the signs ends at this share of the smallest win
N_BINS = 4096  # more values than this are binned, since the means of narrow bins give the same ends, sooner

# The bisection for an end runs over log(shift / range of the values). Its steps narrow this span to under 1e-5.
LOG_SHIFT_SPAN = (-40.0, 20.0)
N_BISECTION_STEPS = 24


@dataclass(frozen=True)
class Interval:
    """A mean with its 95% confidence interval."""

    mean: float
    low: float
    high: float

    @property
    def is_clear(self) -> bool:
        """Whether the interval leaves out 0."""
        return self.low > 0 or self.high < 0


def effective_group_count(groups: Ints) -> float:
    """Return the effective number of groups (the inverse Simpson index), n² / Σ size², from each row's group (rows,).

    That many groups of equal size would give two rows the same chance of sharing one.
    """
    group_sizes = np.bincount(groups).astype(float)
    return float(len(groups) ** 2 / (group_sizes**2).sum())


def mean_interval(
    values: Floats,
    groups: Ints | None = None,
    bounds: tuple[float, float] = (0, 0),
    in_time_order: bool = False,
    variance_inflation: float = 0.0,
) -> Interval:
    """Return the mean of the values, with its 95% empirical-likelihood interval.

    Parameters
    ----------
    values : array of shape (cases,)
    groups : array of shape (cases,), or None if the cases are independent
    bounds : (least, greatest)
        How far a value could reach. They are widened to take in the values that were seen. The default, (0, 0),
        does not mean “no bounds”: the range is then that of the values, extended to include 0.
    in_time_order : bool
        Whether the groups are periods, numbered in order.
    variance_inflation : float
        The share of the variance to add, so 1 doubles it.

    Returns
    -------
    Interval
        With too few cases or groups to tell, it is the whole range that a value could have.
    """
    interval = _likelihood_interval(values, groups, bounds, in_time_order, variance_inflation)
    if not in_time_order or groups is None:
        return interval
    if interval.mean > 0:
        return _with_winning_periods(interval, values, groups, bounds, variance_inflation)
    mirrored_bounds = (-bounds[1], -bounds[0])
    mirrored = _with_winning_periods(_mirrored(interval), -values, groups, mirrored_bounds, variance_inflation)
    return _mirrored(mirrored)


def _mirrored(interval: Interval) -> Interval:
    return Interval(-interval.mean, -interval.high, -interval.low)


def _with_winning_periods(
    interval: Interval, values: Floats, periods: Ints, bounds: tuple[float, float], variance_inflation: float
) -> Interval:
    """Raise the interval's lower end above 0 if the periods win beyond chance. `values` and `periods` are (cases,).

    With enough periods this is a sign test, in which no later period may lose. Of fewer periods, each must win clearly
    by itself. Either way the cases must also win clearly if taken as independent, so that a costly error which happened
    not to occur still counts.
    """
    values_by_period = [values[periods == period] for period in np.unique(periods)]
    means = np.array([period_values.mean() for period_values in values_by_period])
    n_periods = len(means)
    is_won = means > 0
    if n_periods < 2 or not is_won[n_periods // 2 :].all():
        return interval

    high = interval.high
    p_value = bdtr(np.count_nonzero(~is_won), n_periods, 0.5)
    if p_value <= 1 - T_QUANTILE:
        worst = float(means[is_won].min())
    else:
        period_intervals = [mean_interval(each, None, bounds, False, variance_inflation) for each in values_by_period]
        worst = min(period_interval.low for period_interval in period_intervals)
        if effective_group_count(periods) < MIN_EFFECTIVE_GROUPS:
            high = max(period_interval.high for period_interval in period_intervals)
    low = min(WORST_PERIOD_SHARE * worst, mean_interval(values, None, bounds, False, variance_inflation).low)
    if low <= 0:
        return interval
    return Interval(interval.mean, max(interval.low, low), high)


def _likelihood_interval(
    values: Floats, groups: Ints | None, bounds: tuple[float, float], in_time_order: bool, variance_inflation: float
) -> Interval:
    """Return the interval of `mean_interval` before the periods' signs have had their say."""
    mean = float(values.mean())
    minimum = min(float(values.min()), bounds[0])
    maximum = max(float(values.max()), bounds[1])
    n_independent = len(values) if groups is None else effective_group_count(groups)
    n_needed = MIN_CASES if groups is None else MIN_EFFECTIVE_GROUPS
    if n_independent < n_needed or minimum == maximum:
        return Interval(mean, minimum, maximum)

    design_effect = 1.0
    if groups is not None:
        design_effect = _design_effect(values - mean, groups, in_time_order)
    t = float(stdtrit(n_independent - 1, T_QUANTILE))
    max_divergence = t**2 / 2 * design_effect / (len(values) - 1)

    support, weights = _empirical_distribution(values)
    low = _lower_end(support, weights, minimum, max_divergence)
    high = -_lower_end(-support, weights, -maximum, max_divergence)

    half_width = (high - low) / 2
    lower_margin = _inflated_margin(mean - low, half_width, variance_inflation)
    upper_margin = _inflated_margin(high - mean, half_width, variance_inflation)
    low = max(mean - lower_margin, minimum)
    high = min(mean + upper_margin, maximum)

    if in_time_order and groups is not None:
        trend = _last_period_offset(values, groups, mean, design_effect)
        low = max(low + min(trend, 0), minimum)
        high = min(high + max(trend, 0), maximum)
    return Interval(mean, min(low, mean), max(high, mean))


def _design_effect(residuals: Floats, groups: Ints, in_time_order: bool) -> float:
    """Return the variance of the mean over what it would be for independent cases. Both arrays are (cases,).

    The variance is that of the leave-one-group-out jackknife, which suits groups of very unequal size.
    """
    group_sizes = np.bincount(groups)
    n_groups = np.count_nonzero(group_sizes)
    # Leaving a group out moves the mean by this, over the number of cases.
    influences = np.bincount(groups, residuals) / (1 - group_sizes / len(groups))
    grouped_variance = influences @ influences * (n_groups - 1) / n_groups
    independent_variance = residuals @ residuals
    if independent_variance == 0:
        return 1.0

    design_effect = max(float(grouped_variance / independent_variance), 1.0)
    if not in_time_order:
        return design_effect
    # The next period has an offset of its own. Let V be the variance of the mean of independent cases, D the design
    # effect, and G the number of periods. Their G offsets add Var(period offset) / G = (D − 1) V to the mean's, so
    #     Var(mean) + Var(period offset) = D V + G (D − 1) V
    return design_effect + (design_effect - 1) * n_groups


def _empirical_distribution(values: Floats) -> tuple[Floats, Floats]:
    """Return the support (points,) and the weights (points,) of the distribution of the values (cases,)."""
    n_cases = len(values)
    if n_cases <= N_BINS:
        return values, np.full(n_cases, 1 / n_cases)
    bins_per_unit = N_BINS / (np.ptp(values) or 1.0)
    bins = ((values - values.min()) * bins_per_unit).astype(np.intp)
    counts = np.bincount(bins)
    is_used = counts > 0
    bin_means = np.bincount(bins, values)[is_used] / counts[is_used]
    return bin_means, counts[is_used] / n_cases


def _lower_end(support: Floats, weights: Floats, minimum: float, max_divergence: float) -> float:
    """Return the least mean of a distribution F above `minimum` with −log R(F) / n ≤ `max_divergence`.

    `support` and `weights` are (points,). By duality, that mean is the maximum over shifts s ≥ 0 of

        exp(Σ weight × log(support − minimum + s) − max_divergence) − s + minimum

    This is concave in s, so bisection on the sign of its slope finds the maximum.
    """
    excesses = np.maximum(support - minimum, 0)
    largest_excess = float(excesses.max())
    if largest_excess == 0:
        return minimum

    log_shift_low, log_shift_high = LOG_SHIFT_SPAN
    for _ in range(N_BISECTION_STEPS):
        log_shift = (log_shift_low + log_shift_high) / 2
        shift = largest_excess * np.exp(log_shift)
        # With s taken out of the logarithm, the function is minimum + s × (exp(exponent) − 1).
        exponent = weights @ np.log1p(excesses / shift) - max_divergence
        log_slope_plus_one = exponent + np.log(weights @ (shift / (excesses + shift)))
        if log_slope_plus_one > 0:
            log_shift_low = log_shift
        else:
            log_shift_high = log_shift
    return float(minimum + shift * np.expm1(exponent))


def _inflated_margin(margin: float, half_width: float, variance_inflation: float) -> float:
    """Return one margin of error with the variance added. The shorter margin gains as if it were half the interval."""
    return float(np.sqrt(margin**2 + variance_inflation * max(margin, half_width) ** 2))


def _last_period_offset(values: Floats, periods: Ints, mean: float, design_effect: float) -> float:
    """Return how far the last period lies from the mean, since a trend goes on from there. Both arrays are (cases,).

    The offset shrinks to 0 if the periods differ no more than independent cases would.
    """
    last_period_mean = values[periods == periods.max()].mean()
    return float(last_period_mean - mean) * (1 - 1 / design_effect)
