"""Growing oblivious trees by gradient boosting."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.learners.plus.learners.bins import Bins
from tricover.learners.plus.learners.lesson import Lesson
from tricover.learners.plus.learners.link import measure_errors
from tricover.learners.plus.learners.trees import RANKS, Trees, descend, ranks_of

DEPTH = 6
RATE = 0.3
LEAST_PENALTY, PENALTY_ROWS = 0.15, 2.0  # a leaf's curvature is raised by the first, and by so many mean rows'
DRAWS = 12  # columns tried at a level
SELDOM = 0.12  # the odds of an unwanted column, beside what they would be
COARSE = 32  # about how many cuts are tried in each; the best of all is then refined
ROW_SHARE, MOST_ROWS = 0.4, 5000  # that choose a tree's questions; all rows fill its leaves
HALF = 2**32  # a row's error and curvature share one integer, so that one addition sums both


class Booster:
    """Trees grown on the `seen` rows, a few at a time. They are added to the `scores` of all rows."""

    def __init__(self, lesson: Lesson, curves: Floats, seen: Flags, scores: Floats, seed: list[int]) -> None:
        self._lesson, self._seen, self._scores, self._random = lesson, seen, scores, np.random.default_rng(seed)
        bins, ranks = lesson.bins, _ranks(lesson.bins, curves)
        self._ranked = ranks_of(ranks, bins, lesson.binned)
        self._counts = np.maximum.reduceat(ranks, bins.starts[:-1]).astype(np.int64) + 1
        self._steps = -(-self._counts // COARSE)
        centred = curves - bins.means(curves)[bins.owners]
        self._gains = bins.means(centred * centred) * seen.sum() / 10
        questions = np.empty((0, DEPTH), np.int32)
        self.trees = Trees(ranks, questions, questions.astype(np.uint8), np.empty((0, 2**DEPTH), np.float32))

    def grow(self, count: int, wanted: Flags) -> None:
        """Columns that are not `wanted` are seldom tried."""
        lesson, rows, seen = self._lesson, len(self._seen), int(self._seen.sum())
        columns, cuts = np.zeros((count, DEPTH), np.int32), np.zeros((count, DEPTH), np.uint8)
        leaves = np.zeros((count, 2**DEPTH), np.float32)
        errors, curvatures = np.empty((2, rows))
        sample, packed = np.empty(rows + 1, np.uint32), np.empty(rows + 1, np.int64)
        reached, cells, sums = np.empty(rows, np.uint8), np.empty(RANKS, np.uint32), np.empty(RANKS << DEPTH, np.int64)
        share = float(min(max(ROW_SHARE * seen, 500), MOST_ROWS))
        for tree, (draws, chance) in enumerate(
            zip(self._draws(count, wanted), self._random.random(count), strict=True)
        ):
            measure_errors(lesson.target, self._scores, lesson.is_class, errors, curvatures)
            size, unit, curvature = _draw_rows(errors, curvatures, self._seen, share, chance, sample, packed)
            penalty = (LEAST_PENALTY + PENALTY_ROWS * curvature / seen) * lesson.repeats
            drawn = (sample[:size], packed[:size], reached, cells, sums, penalty * unit)
            _ask(self._ranked, self._counts, self._steps, draws, *drawn, unit, columns[tree], cuts[tree], self._gains)
            descend(self._ranked, columns[tree], cuts[tree], reached)
            _fill(reached, errors, curvatures, penalty, RATE, leaves[tree], self._scores, np.zeros((2, 2**DEPTH)))
        old = self.trees
        self.trees = replace(
            old,
            columns=np.vstack([old.columns, columns]),
            cuts=np.vstack([old.cuts, cuts]),
            leaves=np.vstack([old.leaves, leaves]),
        )

    def _draws(self, count: int, wanted: Flags) -> Ints:
        """(trees, levels, draws) sorted columns. Those that have gained more so far are drawn more often."""
        odds = np.cumsum(
            (np.sqrt(np.sqrt(self._gains / (self._gains.max() or 1.0))) + 0.1) * np.where(wanted, 1, SELDOM)
        )
        return np.sort(odds[:-1].searchsorted(self._random.random((count, DEPTH, DRAWS)) * odds[-1]))


def _ranks(bins: Bins, curves: Floats) -> Ints:
    """By bin. A number's bins keep their order, and a category's are put in the order of their curve."""
    owners, counts = bins.owners, np.diff(bins.starts)[bins.owners]
    places = np.empty(len(owners), np.int64)
    places[np.lexsort((curves.round(9) * bins.is_category[owners], owners))] = np.arange(len(owners))
    return np.asarray((places - bins.starts[owners]) * np.minimum(counts, RANKS) // counts, np.uint8)


@kernel
def _draw_rows(
    errors: Floats, curvatures: Floats, seen: Flags, wanted: float, chance: float, sample: Ints, packed: Ints
) -> tuple[int, float, float]:
    """Rows that err more are drawn more often, and weigh less. Errors and curvatures of unseen rows become 0.

    Returns how many were drawn, what 1 is in `packed`, and the total curvature.
    """
    total, curvature, count = 1e-12, 0.0, 0
    for row in range(len(errors)):
        errors[row] *= seen[row]
        curvatures[row] *= seen[row]
        total, curvature, count = total + abs(errors[row]), curvature + curvatures[row], count + seen[row]
    floor, unit, size = 0.5 * total / count, HALF / 16 / max(total, curvature), 0
    rate, state = wanted / (1.5 * total), np.uint64(chance * HALF)
    for row in range(len(errors)):
        state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)  # Knuth's generator
        sample[np.uint32(size)] = row
        size += seen[row] & (np.int64(state >> np.uint64(32)) < (abs(errors[row]) + floor) * rate * HALF)
    for place in range(size):
        row = sample[place]
        weight = unit / min((abs(errors[row]) + floor) * rate, 1.0)
        packed[place] = int(errors[row] * weight) * HALF + int(curvatures[row] * weight)
    return size, unit, curvature


@kernel
def _best_cut(
    ranks: Ints,
    count: int,
    window: tuple[int, int, int],
    width: int,
    sample: Ints,
    packed: Ints,
    reached: Ints,
    cells: Ints,
    sums: Ints,
    penalty: float,
) -> tuple[float, int]:
    """Of the cuts in `range(*window)`, the one with the greatest Σ error² ÷ curvature when it halves `width` leaves."""
    first, stop, step = window
    last, cut = 0, first
    for rank in range(count):  # `sums` has a line of `width` cells for the ranks between each two cuts
        if rank > cut and cut < stop:
            last, cut = last + width, cut + step
        cells[rank] = last
    for cell in range(last + width):
        sums[cell] = 0
    for place in range(len(sample)):
        sums[np.uint32(cells[ranks[sample[place]]] + reached[place])] += packed[place]
    for cell in range(last):
        sums[np.uint32(cell + width)] += sums[cell]
    best, chosen = -1.0, first
    for line in range(last // width):
        worth = 0.0
        for leaf in range(width):
            left = sums[np.uint32(line * width + leaf)]
            right = sums[np.uint32(last + leaf)] - left
            left_error, left_curvature = float(left >> 32), (left & (HALF - 1)) + penalty
            right_error, right_curvature = float(right >> 32), (right & (HALF - 1)) + penalty
            both = left_error * left_error * right_curvature + right_error * right_error * left_curvature
            worth += both / (left_curvature * right_curvature)
        if worth > best:
            best, chosen = worth, first + line * step
    return best, chosen


@kernel
def _ask(
    ranked: Ints,
    counts: Ints,
    steps: Ints,
    draws: Ints,
    sample: Ints,
    packed: Ints,
    reached: Ints,
    cells: Ints,
    sums: Ints,
    penalty: float,
    unit: float,
    columns: Ints,
    cuts: Ints,
    gains: Floats,
) -> None:
    """Choose the column and cut of each level of one tree, and add to the columns' `gains`."""
    for place in range(len(sample)):
        reached[place] = 0
    before = 0.0
    for level in range(len(columns)):
        width, best, chosen, cut = 1 << level, -2.0, 0, 0
        for draw in range(draws.shape[1] + 1):
            if draw == draws.shape[1]:
                column, window = chosen, (max(cut - steps[chosen], 0), cut + steps[chosen], 1)
                if steps[chosen] == 1:
                    break
            elif draw and draws[level, draw] == draws[level, draw - 1]:
                continue
            else:
                column = draws[level, draw]
                window = (0, counts[column], steps[column])
            ranks, count = ranked[column], counts[column]
            worth, at = _best_cut(ranks, count, window, width, sample, packed, reached, cells, sums, penalty)
            if worth > best:
                best, chosen, cut = worth, column, at
        columns[level], cuts[level] = chosen, cut
        gains[chosen] += max(best - before, 0.0) / unit
        before, ranks = best, ranked[chosen]
        for place in range(len(sample)):
            reached[place] += width * (ranks[sample[place]] > cut)


@kernel
def _fill(
    reached: Ints,
    errors: Floats,
    curvatures: Floats,
    penalty: float,
    rate: float,
    leaves: Floats,
    scores: Floats,
    sums: Floats,
) -> None:
    for row in range(len(scores)):
        sums[0, reached[row]] += errors[row]
        sums[1, reached[row]] += curvatures[row]
    for leaf in range(len(leaves)):
        leaves[leaf] = rate * sums[0, leaf] / (sums[1, leaf] + penalty)
    for row in range(len(scores)):
        scores[row] += leaves[reached[row]]
