"""A lack-of-fit test: does a column's order explain the target, or do its values matter one by one?

Two nested models are fitted by least squares. The *ordered* one is a regression tree on the column alone, with a few
leaves, so it follows trends, bends and thresholds. The other adds a random effect for each level.

With r the residuals of the ordered model, and n a level's rows,

    U = Σ_levels Σ_{i ≠ j} r_i·r_j / n        τ² = U / Σ_levels (n − 1)

τ² estimates the variance of the levels' effects. Unlike the textbook's F statistic, U leaves out the squares r_i², so
its standard error holds for a rare class too.
"""

from math import ceil, log, sqrt
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints

# The tree has levels^0.4 leaves, within these bounds: enough to follow a curve, and too few to single out many levels.
LEAF_EXPONENT = 0.4
MIN_LEAVES = 3
MAX_LEAVES = 16
_DECIMALS = 6  # What decides is rounded, so that all systems agree.


class LackOfFit(NamedTuple):
    """The gains are expected reductions of the held-out squared error, in units of one row's variance."""

    ordered_gain: float  # of the tree over the mean
    level_gain: float  # of the shrunken level effects over the tree
    z_score: float  # U over its standard error
    # About the share of both gains that the tree would get if the levels were shuffled: √(leaves / effective levels).
    chance_share: float


NO_EVIDENCE = LackOfFit(0.0, 0.0, 0.0, 1.0)


class _Split(NamedTuple):
    gain: float
    position: int  # the first level on its right
    start: int  # the levels that it divides
    stop: int


def lack_of_fit(levels: Ints, outcomes: Floats) -> LackOfFit:
    """Compare the two models.

    Parameters
    ----------
    levels : (n_rows,)
        Each row's value, numbered from 0 in rising order and without gaps.
    outcomes : (n_outcomes, n_rows)
        The target, as one row for a number or as indicators of classes.
    """
    counts = np.bincount(levels)
    centred = outcomes - outcomes.mean(axis=1, keepdims=True)
    variance = np.square(centred).sum() / len(levels)
    if variance == 0 or len(counts) == len(levels):
        return NO_EVIDENCE
    centred /= sqrt(variance)

    sums = _level_sums(levels, centred)
    edges = _leaf_edges(sums, counts)
    leaf_counts = np.add.reduceat(counts, edges[:-1])
    leaf_means = np.add.reduceat(sums, edges[:-1], axis=1) / leaf_counts
    # A split is the best of many, so it fits noise too. That is taken off, as in the Bayesian information criterion.
    noise_gain = (len(leaf_counts) - 1) * log(len(counts))
    ordered_gain = max((np.square(leaf_means) * leaf_counts).sum() - noise_gain, 0.0)

    level_means = leaf_means.repeat(np.diff(edges), axis=1)
    level_gain, z_score = _random_effects(levels, counts, centred - level_means.take(levels, axis=1))

    n_effective_levels = len(levels) ** 2 / np.square(counts).sum()  # Kish's
    chance_share = sqrt(len(leaf_counts) / n_effective_levels)
    figures = (ordered_gain, level_gain, z_score, chance_share)
    return LackOfFit(*(round(float(figure), _DECIMALS) for figure in figures))


def _level_sums(levels: Ints, values: Floats) -> Floats:
    """Add up `values` (n_outcomes, n_rows) by `levels` (n_rows,), which gives (n_outcomes, n_levels)."""
    return np.array([np.bincount(levels, outcome) for outcome in values])


def _leaf_edges(sums: Floats, counts: Ints) -> Ints:
    """Grow the tree best split first. Return the first level of each leaf, and then the number of levels.

    `sums` is (n_outcomes, n_levels), and `counts` is (n_levels,).
    """
    n_levels = len(counts)
    n_leaves = int(np.clip(ceil(round(n_levels**LEAF_EXPONENT, _DECIMALS)), MIN_LEAVES, MAX_LEAVES))
    edges = [0, n_levels]
    candidates = _best_split(sums, counts, 0, n_levels)
    while candidates and len(edges) <= n_leaves:
        split = max(candidates)
        candidates.remove(split)
        edges.append(split.position)
        if len(edges) <= n_leaves:
            candidates += _best_split(sums, counts, split.start, split.position)
            candidates += _best_split(sums, counts, split.position, split.stop)
    return np.sort(edges)


def _best_split(sums: Floats, counts: Ints, start: int, stop: int) -> list[_Split]:
    """Return the best split of the levels from `start` to `stop`, or none if that is a single level."""
    if stop - start < 2:
        return []
    left_counts = counts[start:stop].cumsum()
    left_sums = sums[:, start:stop].cumsum(axis=1)
    left_shares = left_counts[:-1] / left_counts[-1]
    excess = left_sums[:, :-1] - left_shares * left_sums[:, -1:]
    gains = np.square(excess).sum(axis=0) / (left_counts[:-1] * (1 - left_shares))
    best = int(gains.round(_DECIMALS).argmax())
    return [_Split(round(float(gains[best]), _DECIMALS), start + best + 1, start, stop)]


def _random_effects(levels: Ints, counts: Ints, residuals: Floats) -> tuple[float, float]:
    """Return the gain and the z-score of the level effects in `residuals` (n_outcomes, n_rows)."""
    squares = np.square(residuals)
    sums_of_squares = _level_sums(levels, squares)
    cross_products = np.square(_level_sums(levels, residuals)) - sums_of_squares
    u_statistic = (cross_products / counts).sum()
    if u_statistic <= 0:
        return 0.0, 0.0
    squared_cross_products = np.square(sums_of_squares) - _level_sums(levels, np.square(squares))
    null_variance = 2 * (squared_cross_products / np.square(counts)).sum()

    level_variance = u_statistic / (counts - 1).sum()
    noise_variance = max(squares.sum() / len(levels) - level_variance, 1e-9)
    # A held-out row learns its level's effect from the other rows, as reliably as those are many.
    signal = (counts - 1) * level_variance
    gain = level_variance * (counts * signal / (signal + noise_variance)).sum()
    return gain, u_statistic / sqrt(max(null_variance, 1e-300))
