"""The grid of values at which an input is tried, for a counterfactual or a partial dependence.

People read these values, so numbers are round: multiples of 1, 2 or 5 times a power of ten.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.features.suspect_values import bulk_of

MAX_DISCRETE_VALUES = 12  # a number with no more distinct values is tried at those alone
CENTRAL_QUANTILES = (0.05, 0.95)  # the step is fitted to this range, so that outliers do not make it coarse
CENTRAL_STEPS = 50  # at most so many steps span that range
ROUND_FACTORS = (1, 2, 5, 10)
ROUNDING = 1e-9  # an end of the range that is a multiple of the step, but for rounding error, stays in the grid


def is_continuous(attribute: Attribute, training_values: Floats) -> bool:
    """Return whether the attribute is a number that is tried between its training values (rows,) too."""
    return attribute.is_number and len(np.unique(training_values)) > MAX_DISCRETE_VALUES


def value_grid(attribute: Attribute, training_values: Floats, max_size: int) -> Floats:
    """Return the values to try, in rising order: up to `max_size` of the commonest levels, or of round numbers.

    `training_values` (rows,) are sorted, and none is missing.
    """
    if is_continuous(attribute, training_values):
        return round_numbers_between(training_values, training_values[0], training_values[-1], max_size)
    distinct, counts = np.unique(training_values, return_counts=True)
    if attribute.is_number:
        return distinct
    commonest = np.argsort(-counts, kind="stable")[:max_size]
    return np.sort(distinct[commonest])


def bulk_grid(attribute: Attribute, training_values: Floats, max_size: int) -> Floats:
    """Return the `value_grid` without a number's outliers, its codes for missing and its thin tails."""
    if not attribute.is_number:
        return value_grid(attribute, training_values, max_size)
    bulk = bulk_of(training_values)
    if len(np.unique(bulk)) < 2:
        bulk = training_values
    return value_grid(attribute, bulk, max_size)


def round_numbers_between(training_values: Floats, low: float, high: float, max_size: int) -> Floats:
    """Return up to `max_size` multiples, from `low` to `high`, of a step that suits the training values (rows,)."""
    step, decimals = _round_step(np.unique(training_values))
    first = np.ceil(low / step - ROUNDING)
    last = np.floor(high / step + ROUNDING)
    if last - first < max_size:
        multiples = np.arange(first, last + 1)
    else:
        # Two thirds of the grid lie where the rows do. The rest is evenly spaced, to reach into a long tail.
        n_even = max_size // 3
        quantiles = np.quantile(training_values, np.linspace(0, 1, max_size - n_even))
        points = np.append(quantiles, np.linspace(low, high, n_even))
        multiples = np.unique(np.rint(points / step).clip(first, last))
    return np.asarray(np.round(multiples * step, decimals) + 0.0)  # adding 0 turns -0 into 0


def _round_step(distinct: Floats) -> tuple[float, int]:
    """Return the step for these distinct values (values,), and the decimals that write a multiple of it exactly."""
    central_range = float(np.ptp(np.quantile(distinct, CENTRAL_QUANTILES)))
    min_step = central_range / CENTRAL_STEPS
    exponent = int(np.floor(np.log10(min_step)))
    round_steps = [factor * 10.0**exponent for factor in ROUND_FACTORS]
    step = min(step for step in round_steps if step >= min_step)
    are_integers = not (distinct % 1).any()
    if are_integers:
        step = max(step, 1.0)
    return step, -exponent
