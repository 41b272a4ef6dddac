"""Gradient-boosted trees on binned attributes. They find the thresholds and interactions that curves miss."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints, kernel
from tricover.methods.plus.learners.bins import NUMBER_BINS, Bins
from tricover.progress import advance
from tricover.records import record

TREES = 40
DEPTH = 9
RATE = 0.25
LEAF_PENALTY = 0.1
ROW_SHARE = 0.8
SMALL_ERROR = 0.05  # rows that err less are drawn less often, and weigh more when they are
DRAWS = 16  # attributes tried at a split
FOCUS = 0.25  # an attribute is drawn in proportion to this power of its gain so far
LEAST_GAIN = 0.01
BLOCK = 256

ATTRIBUTE, CUT, LEFT, START, STOP, LEVEL = range(6)
ERROR, CURVATURE = range(2)


@record("plus-trees", "roots splits steps")
@dataclass(frozen=True, eq=False)
class Trees:
    roots: Ints
    splits: Ints  # (nodes, 3): attribute, cut and left child (0 at a leaf). The right child follows the left.
    steps: Floats  # (nodes,) a node's value minus its parent's

    def add_effects(self, bins: Bins, binned: Ints, slots: Ints, effects: Floats) -> None:
        """Credit every step on a row's paths to the attribute that split, in column `slots[attribute]` of `effects`."""
        _add_steps(binned, bins.is_category, self.roots, self.splits, self.steps, slots, effects)


def fit_trees(bins: Bins, binned: Ints, target: Flags, scores: Floats, gains: Floats, seed: int) -> Trees:
    """Improve the log-odds `scores` (rows,). `gains` (attributes,) says which attributes to try most at first."""
    count = TREES if len(binned) else 0
    nodes, steps = np.zeros((count * 2 ** (DEPTH + 1), 6), np.int32), np.zeros(count * 2 ** (DEPTH + 1), np.float32)
    roots, scores, gains = np.zeros(count + 1, np.int64), scores[:, None].copy(), gains.copy()
    for first in range(0, count, 10):
        advance()
        trees = roots[first : first + 11]
        _boost(binned, bins.is_category, bins.counts, target, scores, gains, nodes, steps, trees, seed + first)
    return Trees(roots[:-1], nodes[: roots[-1], :START].copy(), steps[: roots[-1]].copy())


@kernel
def _goes_right(code: int, cut: int, is_category: bool) -> bool:
    """A split cuts a number, or sets one level apart. Rare levels count as one."""
    code = min(code, NUMBER_BINS - 1)
    return (code > cut) | (is_category & (code < cut))


@kernel
def _add_steps(
    binned: Ints, is_category: Flags, roots: Ints, splits: Ints, steps: Floats, slots: Ints, effects: Floats
) -> None:
    """A block of rows goes down a tree one level at a time, so that the processor need not guess any path."""
    rows, nodes = np.empty(BLOCK, np.uint32), np.empty(BLOCK, np.uint32)
    for first in range(0, binned.shape[1], BLOCK):
        for root in roots:
            moving = min(BLOCK, binned.shape[1] - first) if splits[root, LEFT] else 0
            for place in range(moving):
                rows[place], nodes[place] = first + place, root
            while moving:
                kept = np.uint32(0)
                for place in range(moving):
                    row, node = rows[place], nodes[place]
                    attribute = np.uint32(splits[node, ATTRIBUTE])
                    right = _goes_right(binned[attribute, row], splits[node, CUT], is_category[attribute])
                    child = np.uint32(splits[node, LEFT] + right)
                    effects[row, np.uint32(slots[attribute])] += steps[child]
                    rows[kept], nodes[kept] = row, child
                    kept += np.uint32(splits[child, LEFT] != 0)
                moving = np.int64(kept)


@kernel
def _best_cut(
    codes: Ints, count: int, is_category: bool, rows: Ints, slopes: Floats, error: float, curvature: float, sums: Floats
) -> tuple[float, int]:
    """The cut with the greatest Σ error²/curvature over its two sides. `sums` is all zeros, before and after."""
    for row in rows:
        code = min(codes[row], np.uint16(NUMBER_BINS - 1))
        sums[code, ERROR] += slopes[row, ERROR]
        sums[code, CURVATURE] += slopes[row, CURVATURE]
    best, cut, left_error, left_curvature = 0.0, 0, 0.0, 0.0
    for code in range(min(count, NUMBER_BINS)):
        if sums[code, CURVATURE] == 0:
            continue
        if is_category:
            left_error, left_curvature = 0.0, 0.0
        left_error += sums[code, ERROR]
        left_curvature += sums[code, CURVATURE]
        sums[code, ERROR], sums[code, CURVATURE] = 0.0, 0.0
        left, right = left_curvature + LEAF_PENALTY, curvature - left_curvature + LEAF_PENALTY
        worth = (left_error**2 * right + (error - left_error) ** 2 * left) / (left * right)
        if worth > best:
            best, cut = worth, code
    return best, cut


@kernel
def _draw_rows(target: Flags, scores: Floats, rows: Ints, slopes: Floats) -> int:
    """Fill the start of `rows` with one tree's sample, and their weighted `slopes`. Returns how many."""
    drawn = 0
    for row in range(len(target)):
        chance = 1 / (1 + np.exp(-scores[row, 0]))
        error = target[row] - chance
        share = min(abs(error) / SMALL_ERROR, 1.0)
        if np.random.random() < ROW_SHARE * share:
            slopes[row, ERROR], slopes[row, CURVATURE] = error / share, max(chance * (1 - chance), 1e-9) / share
            rows[drawn] = row
            drawn += 1
    return drawn


@kernel
def _partition(codes: Ints, cut: int, is_category: bool, rows: Ints) -> int:
    """Move the rows that go left to the front. Returns how many."""
    middle = 0
    for place in range(len(rows)):
        row = rows[place]
        rows[place] = rows[middle]
        rows[middle] = row
        middle += not _goes_right(codes[row], cut, is_category)
    return middle


@kernel
def _draw_attribute(odds: Floats) -> int:
    """`odds` are cumulative."""
    mark, low, size = np.random.random() * odds[-1], 0, len(odds)
    while size > 1:
        half = size >> 1
        low += half * (odds[low + half - 1] < mark)
        size -= half
    return low


@kernel
def _boost(
    binned: Ints,
    is_category: Flags,
    counts: Ints,
    target: Flags,
    scores: Floats,
    gains: Floats,
    nodes: Ints,
    steps: Floats,
    roots: Ints,
    seed: int,
) -> None:
    """Grow trees breadth first from node `roots[0]`, noting in `roots` where each next one starts.

    `scores` (rows, 1) and `gains` are updated.
    """
    np.random.seed(seed)
    rows, slopes = np.empty(len(target), np.uint32), np.empty((len(target), 2))
    sums, odds, tried = np.zeros((NUMBER_BINS, 2)), np.empty(len(gains)), np.zeros(len(gains))
    slots = np.zeros(len(gains), np.int64)
    for tree in range(len(roots) - 1):
        total = 0.0
        for attribute in range(len(gains)):
            total += gains[attribute] ** FOCUS + 1e-3
            odds[attribute] = total
        root = roots[tree]
        node, end = root - 1, root + 1
        nodes[root, STOP] = _draw_rows(target, scores, rows, slopes)
        while node + 1 < end:
            node += 1
            start, stop = nodes[node, START], nodes[node, STOP]
            own, error, curvature, reach = rows[start:stop], 0.0, 0.0, 0.0
            for row in own:
                error += slopes[row, ERROR]
                curvature += slopes[row, CURVATURE]
                reach += abs(slopes[row, ERROR])
            value = RATE * error / (curvature + LEAF_PENALTY)
            steps[node] += value
            if nodes[node, LEVEL] == DEPTH or reach - abs(error) < 1e-9:  # rows of one class need no split
                continue
            unsplit = error**2 / (curvature + LEAF_PENALTY)
            best, chosen, cut = unsplit + LEAST_GAIN, -1, 0
            for _ in range(DRAWS):
                attribute = _draw_attribute(odds)
                if tried[attribute] != node + 1:
                    tried[attribute] = node + 1
                    kind = is_category[attribute]
                    worth, at = _best_cut(
                        binned[attribute], counts[attribute], kind, own, slopes, error, curvature, sums
                    )
                    if worth > best:
                        best, chosen, cut = worth, attribute, at
            if chosen < 0:
                continue
            gains[chosen] += RATE * (best - unsplit)
            middle = start + _partition(binned[chosen], cut, is_category[chosen], own)
            nodes[node, ATTRIBUTE], nodes[node, CUT], nodes[node, LEFT] = chosen, cut, end
            nodes[end, START], nodes[end, STOP], nodes[end + 1, START], nodes[end + 1, STOP] = (
                start,
                middle,
                middle,
                stop,
            )
            nodes[end, LEVEL] = nodes[end + 1, LEVEL] = nodes[node, LEVEL] + 1
            steps[end] = steps[end + 1] = -value
            end += 2
        roots[tree + 1] = end
        for row in range(len(target)):
            scores[row, 0] += steps[root]
        _add_steps(binned, is_category, roots[tree : tree + 1], nodes, steps, slots, scores)
