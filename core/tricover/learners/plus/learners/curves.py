"""An additive model: one curve over the bins of each attribute, fitted by backfitting.

A number's curve is a line, bends, spikes and a height for missing values. A category's is a height for each level.
Each of these parts has a normal prior whose variance is estimated from the part's own evidence, so that a strong part
is left alone and a weak one is shrunk.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.learners.plus.learners.bins import Bins
from tricover.learners.plus.learners.link import measure_errors
from tricover.progress import advance

STEPS = (0.25, 0.4, 0.6, 0.7, 0.8, 0.8)  # damped, so that of two related attributes the first leaves some
POOLING = 0.5  # how far a part's prior variance is moved toward the usual one of all attributes
BEND_DOUBT = 1.25  # bends need this many times the evidence that noise would give
SPIKE_DOUBT = 3.0  # and spikes, this many standard errors more
LEAST_CURVATURE = 0.002
LONGEST_STEP = 1.5  # in log-odds


def _lines(bins: Bins) -> Floats:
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
        # An outermost cut may lie halfway to a wild value, so it is left out where there are enough others.
        lowest, highest = first + (last - first > 8), last - 1 - (last - first > 8)
        width, known, mean, square = tops[highest] / 2 - tops[lowest] / 2, 0.0, 0.0, 0.0
        for code in range(first, last + 1):
            low, high = tops[min(max(code - 1, lowest), highest)], tops[min(max(code, lowest), highest)]
            lines[code] = (low / 4 + high / 4 - tops[lowest] / 2) / width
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
    curves, lines, strengths = np.zeros(len(bins.tops)), _lines(bins), np.zeros(len(binned))
    errors, curvatures = np.empty((2, len(target)))
    work = np.empty((5, np.diff(bins.starts).max(initial=0)))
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
def _shrunk(pull: float, information: float, noise: float, usual: float) -> tuple[float, float]:
    """One coefficient, which would be pull ÷ information, and the prior deviation that its own evidence asks for."""
    own = max(pull * pull - noise * information, 0.0) / (information * information)
    variance = own + POOLING * (usual - own)
    return pull * variance / (information * variance + noise), np.sqrt(own)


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
def _fit_number(sums: Floats, weights: Floats, heights: Floats, line: Floats, noise: float, usual: float) -> float:
    """As `_fit_levels`, for the line and for the height of missing values."""
    known, centre = 1e-12, 0.0
    for code in range(1, len(sums)):
        known += weights[code]
        centre += weights[code] * line[code]
    centre /= known
    information, pull = 1e-12, 0.0
    for code in range(1, len(sums)):
        information += weights[code] * (line[code] - centre) * (line[code] - centre)
        pull += sums[code] * (line[code] - centre)
    slope, strength = _shrunk(pull, information, noise, usual)
    gap = _shrunk(sums[0], weights[0] * known / (weights[0] + known) + 1e-12, noise, usual)[0]
    base = -gap * weights[0] / (weights[0] + known)
    heights[0] = base + gap
    for code in range(1, len(sums)):
        heights[code] = base + slope * (line[code] - centre)
    return strength


@kernel
def _add_bends(sums: Floats, weights: Floats, heights: Floats, line: Floats, noise: float, work: Floats) -> None:
    """A random walk along the bins, if the running sum of what `heights` misses strays further than noise would."""
    misses, pivots, count = work[0], work[1], len(sums)
    known, centre, level = 1e-12, 0.0, 0.0
    for code in range(count):
        misses[code] = sums[code] - weights[code] * heights[code]
        known, centre, level = known + weights[code], centre + weights[code] * line[code], level + misses[code]
    information, pull = 1e-12, 0.0
    for code in range(count):
        lever = line[code] - centre / known
        misses[code] -= weights[code] * level / known
        information, pull = information + weights[code] * lever * lever, pull + misses[code] * lever
    evidence, expected, running, below, along = 0.0, 0.0, 0.0, 0.0, 0.0
    for code in range(count):  # a line is no bend, so the best one is taken off both
        running, below = running + misses[code], below + weights[code]
        along += weights[code] * (line[code] - centre / known)
        evidence += (running - along * pull / information) * (running - along * pull / information)
        expected += below * (1 - below / known) - along * along / information
    excess = evidence - BEND_DOUBT * noise * expected
    if excess <= 0 or expected < 1e-6:
        return
    # A step of variance v raises the evidence by about 0.4 v × expected².
    penalty, pivots[0] = max(noise * 0.4 * expected * expected / excess, 1e-6), weights[0]
    for code in range(1, count):  # a tridiagonal system: eliminate forward, substitute back
        carried = penalty / (penalty + pivots[code - 1])
        pivots[code] = weights[code] + carried * pivots[code - 1]
        misses[code] += carried * misses[code - 1]
    bend = misses[count - 1] / pivots[count - 1]
    heights[count - 1] += bend
    for code in range(count - 2, -1, -1):
        bend = (misses[code] + penalty * bend) / (pivots[code] + penalty)
        heights[code] += bend


@kernel
def _add_spikes(sums: Floats, weights: Floats, heights: Floats, noise: float) -> None:
    """A height for each bin, if single values clearly matter, as set prices or hours of the day do."""
    total, evidence, scatter, sensitivity = 0.0, 0.0, 0.0, 1e-6
    for code in range(len(sums)):
        total += weights[code]
    for code in range(len(sums)):
        miss, share = sums[code] - weights[code] * heights[code], weights[code] / (weights[code] + 1)
        evidence += miss * miss / (weights[code] + 1) - noise * share
        scatter += 2 * share * share
        sensitivity += share * weights[code] * (1 - weights[code] / total)
    variance = (evidence - SPIKE_DOUBT * noise * np.sqrt(scatter)) / sensitivity
    for code in range(len(sums) if variance > 0 else 0):
        heights[code] += (sums[code] - weights[code] * heights[code]) * variance / (weights[code] * variance + noise)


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
            strengths[column] = _fit_number(sums, weights, heights, line, noise, usual)
            if count > 3:
                _add_bends(sums[1:], weights[1:], heights[1:], line[1:], noise, work[3:])
                _add_spikes(sums, weights, heights, noise)
        for code in range(count):
            heights[code] = min(max(step * (level + heights[code] - curve[code]), -limit), limit)
            curve[code] += heights[code]
        for row in range(len(codes)):
            change = heights[codes[row]]
            errors[row] -= curvatures[row] * change
            scores[row] += change
