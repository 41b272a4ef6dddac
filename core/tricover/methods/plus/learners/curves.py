"""An additive model: one curve over the bins of each attribute, fitted by backfitting.

A number's curve is a line, plus bends, plus a height for missing values. A category's is a height for each level.
Each of these parts has a normal prior whose variance is estimated from the part's own evidence, so that a strong part
is left alone and a weak one is shrunk.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.methods.plus.learners.bins import Bins
from tricover.methods.plus.learners.link import measure_errors
from tricover.progress import advance

STEPS = (0.25, 0.4, 0.6, 0.7, 0.8, 0.8)  # damped, so that of two related attributes the first leaves some
POOLING = 0.5  # how far a part's prior variance is moved toward the usual one of all attributes
BEND_DOUBT = 1.25  # bends need this many times the evidence that noise would give
LEAST_CURVATURE = 0.002
LONGEST_STEP = 1.5  # in log-odds


def lines_of(bins: Bins) -> Floats:
    """By bin: half z-score and half standardised rank, so that outliers are drawn in and yet gaps count."""
    lines = np.zeros(len(bins.tops))
    _draw_lines(bins.starts, bins.tops, bins.shares, lines)
    return lines


@kernel
def _draw_lines(starts: Ints, tops: Floats, shares: Floats, lines: Floats) -> None:
    for column in range(len(starts) - 1):
        first, last = starts[column] + 1, starts[column + 1] - 1
        if last - first < 2:
            lines[last] = 1.0
            continue
        width, known, mean, square = tops[last - 1] / 2 - tops[first] / 2, 0.0, 0.0, 0.0
        for code in range(first, last + 1):
            # The outermost cuts may lie halfway to a wild value, so the outer bins only continue their neighbours.
            low, high = tops[max(code - 1, first)], tops[min(code, last - 1)]
            lines[code] = (low / 4 + high / 4 - tops[first] / 2) / width
            known += shares[code]
            mean += shares[code] * lines[code]
            square += shares[code] * lines[code] * lines[code]
        mean /= known
        deviation, below = np.sqrt(max(square / known - mean * mean, 1e-18)), 0.0
        for code in range(first, last + 1):
            rank = (below + shares[code] / 2) / known - 0.5
            lines[code] = min(max((lines[code] - mean) / deviation, -4.0), 4.0) / 2 + rank * np.sqrt(3.0)
            below += shares[code]


def fit_curves(
    bins: Bins, binned: Ints, target: Floats, seen: Flags, scores: Floats, is_class: bool, repeats: float
) -> Floats:
    """The curves by bin, learned from the `seen` rows. They are added to the `scores` of all rows.

    `repeats` rows count as one in judging the evidence.
    """
    curves, lines, strengths = np.zeros(len(bins.tops)), lines_of(bins), np.zeros(len(binned))
    errors, curvatures = np.empty((2, len(target)))
    work = np.empty((4, np.diff(bins.starts).max(initial=0)))
    for step in STEPS:
        advance()
        measure_errors(target, scores, is_class, errors, curvatures)
        errors, curvatures = errors * seen, np.maximum(curvatures, LEAST_CURVATURE) * seen
        noise = repeats * (1.0 if is_class else max(np.square(errors).sum() / seen.sum(), 1e-9))
        usual = float(strengths.sum() / max(len(strengths), 1))
        limit = LONGEST_STEP if is_class else np.inf
        arrays = (binned, bins.is_category, bins.starts, lines, errors, curvatures, scores, curves, strengths, work)
        _sweep(*arrays, noise, usual * usual, step, limit)
    return curves


@kernel
def _fit_levels(sums: Floats, weights: Floats, heights: Floats, noise: float, usual: float) -> float:
    """`sums` are centred. Returns the prior deviation that the levels' own evidence asks for."""
    total, evidence, squares, cubes = 0.0, 0.0, 0.0, 0.0
    for code in range(len(sums)):
        weight = weights[code]
        total, squares, cubes = total + weight, squares + weight * weight, cubes + weight * weight * weight
        evidence += sums[code] * sums[code]
    # The evidence is expected to be noise × (total − squares ÷ total) + variance × sensitivity.
    sensitivity = squares - 2 * cubes / total + (squares / total) * (squares / total)
    own = max(evidence - noise * (total - squares / total), 0.0) / max(sensitivity, 1e-6)
    variance = own + POOLING * (usual - own)
    pull, mass = 0.0, 1e-300
    for code in range(len(sums)):
        pull += sums[code] * variance / (weights[code] * variance + noise)
        mass += weights[code] * variance / (weights[code] * variance + noise)
    for code in range(len(sums)):
        heights[code] = (sums[code] - weights[code] * pull / mass) * variance / (weights[code] * variance + noise)
        heights[code] += pull / mass
    return float(np.sqrt(own))


@kernel
def _fit_number(
    sums: Floats, weights: Floats, heights: Floats, line: Floats, pivots: Floats, noise: float, usual: float
) -> float:
    """As `_fit_levels`. The bends are a random walk along the bins."""
    count, known, centre = len(sums), 1e-12, 0.0
    for code in range(1, count):
        known += weights[code]
        centre += weights[code] * line[code]
    centre /= known
    base, information, pull = -sums[0] / known, 1e-12, 0.0
    for code in range(1, count):
        sums[code] -= weights[code] * base
        information += weights[code] * (line[code] - centre) * (line[code] - centre)
        pull += sums[code] * (line[code] - centre)
    own = max(pull * pull - noise * information, 0.0) / (information * information)
    variance = own + POOLING * (usual - own)
    slope = pull * variance / (information * variance + noise)

    missing = weights[0] * known / (weights[0] + known) + 1e-12
    variance = max(sums[0] * sums[0] - noise * missing, 0.0) / (missing * missing)
    variance += POOLING * (usual - variance)
    gap = sums[0] * variance / (missing * variance + noise)
    base = -gap * weights[0] / (weights[0] + known)
    heights[0] = base + gap

    evidence, expected, running, below, along = 0.0, 0.0, 0.0, 0.0, 0.0
    for code in range(1, count):
        lever = weights[code] * (line[code] - centre)
        running, below, along = running + sums[code] - lever * pull / information, below + weights[code], along + lever
        evidence += running * running
        expected += below * (1 - below / known) - along * along / information
        heights[code] = base + slope * (line[code] - centre)
        sums[code] -= lever * slope
    excess = evidence - BEND_DOUBT * noise * expected
    if excess > 0 and expected > 1e-6:
        penalty = max(noise * 0.4 * expected * expected / excess, 1e-6)
        pivots[1] = weights[1]
        for code in range(2, count):  # a tridiagonal system: eliminate forward, substitute back
            carried = penalty / (penalty + pivots[code - 1])
            pivots[code] = weights[code] + carried * pivots[code - 1]
            sums[code] += carried * sums[code - 1]
        bend = sums[count - 1] / pivots[count - 1]
        heights[count - 1] += bend
        for code in range(count - 2, 0, -1):
            bend = (sums[code] + penalty * bend) / (pivots[code] + penalty)
            heights[code] += bend
    return float(np.sqrt(own))


@kernel
def _sweep(
    binned: Ints,
    is_category: Flags,
    starts: Ints,
    lines: Floats,
    errors: Floats,
    curvatures: Floats,
    scores: Floats,
    curves: Floats,
    strengths: Floats,
    work: Floats,
    noise: float,
    usual: float,
    step: float,
    limit: float,
) -> None:
    """Take one Newton step on each curve in turn, updating `errors` to first order."""
    for column in range(len(binned)):
        codes, curve = binned[column], curves[starts[column] : starts[column + 1]]
        count = len(curve)
        sums, weights, heights = work[0, :count], work[1, :count], work[2, :count]
        for code in range(count):
            sums[code], weights[code] = 0.0, 0.0
        for row in range(len(codes)):
            sums[codes[row]] += errors[row]
            weights[codes[row]] += curvatures[row]
        level, total = 0.0, 0.0
        for code in range(count):
            sums[code] += weights[code] * curve[code]
            level, total = level + sums[code], total + weights[code]
        level /= total
        for code in range(count):
            sums[code] -= weights[code] * level
        if is_category[column]:
            strengths[column] = _fit_levels(sums, weights, heights, noise, usual)
        else:
            line = lines[starts[column] : starts[column + 1]]
            strengths[column] = _fit_number(sums, weights, heights, line, work[3], noise, usual)
        for code in range(count):
            heights[code] = min(max(step * (level + heights[code] - curve[code]), -limit), limit)
            curve[code] += heights[code]
        for row in range(len(codes)):
            change = heights[codes[row]]
            errors[row] -= curvatures[row] * change
            scores[row] += change
