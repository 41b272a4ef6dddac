"""An additive logistic model: one smooth curve over the bins of each attribute, fitted by backfitting."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.methods.plus.learners.bins import Bins
from tricover.progress import advance

SWEEPS = 6
SWEEP_STEP = 0.6  # damped, so that of two related attributes the first does not take everything
STEP_PENALTY = 1.0  # on the squared steps of a number's curve, times their count
LEVEL_PENALTY = 2.0
LEAST_CURVATURE = 0.02  # keeps the Newton steps short where the classes separate


def fit_curves(bins: Bins, binned: Ints, target: Flags, intercept: float) -> tuple[Floats, Floats, Floats]:
    """Every bin's height, end to end; each row's sum of heights; and what each attribute gained."""
    curves, sums, gains = np.zeros(bins.counts.sum()), np.zeros(len(target)), np.zeros(len(binned))
    for _ in range(SWEEPS):
        advance()
        chances = (1 + np.tanh((intercept + sums) / 2)) / 2
        curvatures = np.maximum(chances * (1 - chances), LEAST_CURVATURE)
        errors = target - chances
        _sweep(binned, bins.is_category, bins.counts, errors, curvatures, curves, gains)
        sums += (target - chances - errors) / curvatures
    return curves, sums, gains


@kernel
def add_curves(binned: Ints, counts: Ints, curves: Floats, slots: Ints, effects: Floats) -> None:
    """Add each attribute's height to its column `slots[attribute]` of `effects` (rows, columns)."""
    rows = binned.shape[1]
    for first in range(0, rows, 32):  # a block of `effects` stays in the cache
        start = 0
        for attribute in range(len(counts)):
            for row in range(first, min(first + 32, rows)):
                effects[row, slots[attribute]] += curves[start + binned[attribute, row]]
            start += counts[attribute]


@kernel
def _smooth(sums: Floats, weights: Floats, count: int, is_category: bool, pivots: Floats) -> None:
    """Turn `sums` into the heights v that minimise Σ weight·(v − sum/weight)² plus the penalty."""
    if is_category:
        pull, total = 0.0, 0.0
        for code in range(count):
            pull += sums[code] / (weights[code] + LEVEL_PENALTY)
            total += weights[code] / (weights[code] + LEVEL_PENALTY)
        for code in range(count):
            sums[code] = (sums[code] + LEVEL_PENALTY * pull / total) / (weights[code] + LEVEL_PENALTY)
        return
    penalty = STEP_PENALTY * max(count - 2, 1)
    pivots[0] = weights[0]
    for code in range(1, count):  # a tridiagonal system: eliminate forward, substitute back
        carried = penalty / (penalty + pivots[code - 1])
        pivots[code] = weights[code] + carried * pivots[code - 1]
        sums[code] += carried * sums[code - 1]
    sums[count - 1] /= pivots[count - 1]
    for code in range(count - 2, -1, -1):
        sums[code] = (sums[code] + penalty * sums[code + 1]) / (pivots[code] + penalty)


@kernel
def _sweep(
    binned: Ints, is_category: Flags, counts: Ints, errors: Floats, curvatures: Floats, curves: Floats, gains: Floats
) -> None:
    """Take one Newton step on each curve in turn, updating `errors` to first order."""
    sums, weights, pivots = np.empty(len(curves)), np.empty(len(curves)), np.empty(len(curves))
    start = 0
    for attribute in range(len(counts)):
        codes, count = binned[attribute], counts[attribute]
        for code in range(count):
            sums[code], weights[code] = 0.0, 0.0
        for row in range(len(codes)):
            sums[codes[row]] += errors[row]
            weights[codes[row]] += curvatures[row]
        for code in range(count):
            sums[code] += weights[code] * curves[start + code]
        _smooth(sums, weights, count, is_category[attribute], pivots)
        moved, total = 0.0, 0.0
        for code in range(count):
            sums[code] = SWEEP_STEP * (sums[code] - curves[start + code])
            curves[start + code] += sums[code]
            moved += weights[code] * sums[code]
            total += weights[code]
        for code in range(count):
            gains[attribute] += weights[code] * (sums[code] - moved / total) ** 2
        for row in range(len(codes)):
            errors[row] -= curvatures[row] * sums[codes[row]]
        start += count
