"""The inner loop of the search.

A batch of nearby queries walks the tree together, and each drops out of the nodes that are too far for it. At a leaf,
sums of integers rule out most rows (see `tiles`), with an allowance for the grid's rounding. The rest are measured
exactly in float64.

With a query's worst kept score t, and a row's radius r or size m, a row can only matter within this *reach*:

    plain:  d ≤ t        margin:  d ≤ t + r        gravity:  d ≤ √t·√m

The row's part of that, r or √m, is its *lever*.
"""

from typing import Any, NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel, inner_kernel
from tricover.distance.search.best import BATCH, SHORTLIST, Answers, Work, drop_beyond, make_room, write_best
from tricover.distance.search.exact import Rows, Ruler, distance_from, term, total_terms
from tricover.distance.search.tiles import MASK_WORDS, TILE_QUERIES, TILE_ROWS, shortlist
from tricover.distance.search.tree import Tree
from tricover.distance.search.vectors import box_terms, lowest_bit, slot_in

PADDING = -3  # the label of a tile's empty slots
Place = Any  # a position; made unsigned in hot loops, where that spares numba's test for negative indices
TINY = 1e-30  # covers float32 underflow
SLACK = 1e-6  # covers a few float32 roundings


class Reference(NamedTuple):
    """The first five follow the tiles' slots, so that a leaf's rows lie together in memory."""

    rows: Rows
    adjustments: Floats  # each row's radius, or its size for gravity
    levers: Floats  # (tiles, TILE_ROWS), or no tiles for plain distances
    firsts: Ints  # its position among the rows as they were given
    twin_counts: Ints
    next_twins: Ints  # by that position
    ruler: Ruler
    zoom: float  # sketch units per unit of distance
    steps: float  # of the grid per unit of distance
    error: float  # see `Grid`
    gravity: bool


class Queries(NamedTuple):
    """Sorted by home leaf."""

    rows: Rows
    sources: Ints  # each query's place in the answers
    sketch: Floats
    lengths: Floats
    homes: Ints
    rounded: Ints
    limits: Ints  # (queries, 2), as `shortlist` reads them
    reaches: Floats  # likewise
    worst: Floats  # t


@inner_kernel
def _tighten(reference: Reference, queries: Queries, query: Place, worst: float) -> None:
    queries.worst[query] = worst
    steps = (np.sqrt(worst) if reference.gravity else worst) * reference.steps
    steps = steps + SLACK * abs(steps) if abs(steps) < 1e18 else np.inf
    if reference.gravity:
        queries.reaches[query, 0], queries.reaches[query, 1] = reference.error, steps
    elif len(reference.levers):
        queries.reaches[query, 0], queries.reaches[query, 1] = steps + reference.error, 1.0
    else:
        allowed = term(steps + reference.error, reference.ruler.power)
        queries.limits[query, 0] = np.int64(max(queries.limits[query, 1] - allowed / 2 - 1, -(2.0**31)))


@inner_kernel
def _keep(
    reference: Reference, answers: Answers, work: Work, line: Place, source: int, slot: Place, score: float
) -> None:
    """Add a row and its twins to those found."""
    k, row = answers.scores.shape[1], reference.firsts[slot]
    for twin in range(min(k, reference.twin_counts[slot])):
        worst = work.least[line, np.uint64(k - 1)]
        if score > worst:
            break
        if twin:
            row = reference.next_twins[row]
        if work.found_counts[line] == work.found_scores.shape[1]:
            make_room(work, line, worst, answers, source)
        place = np.uint64(work.found_counts[line])
        work.found_scores[line, place], work.found_rows[line, place] = score, row
        work.found_counts[line] += 1
        slot_in(work.least, np.int64(line), score, work.least.shape[1] >> 2)


@inner_kernel
def _settle(reference: Reference, queries: Queries, answers: Answers, work: Work, first: int, count: int) -> None:
    """Measure the shortlisted pairs exactly. That has a loop of its own, so that its waits for memory overlap."""
    for pair in range(np.uint64(count)):
        query, slot = work.pair_queries[pair], work.pair_slots[pair]
        total, power = total_terms(queries.rows, query, reference.rows, slot, reference.ruler), reference.ruler.power
        adjustment = reference.adjustments[np.uint64(slot)]
        if reference.gravity:
            work.pair_scores[pair] = (total if power == 2 else min(total * total, 1e300)) / adjustment
        else:
            work.pair_scores[pair] = distance_from(total, power) - adjustment
    for pair in range(np.uint64(count)):
        query, slot, score = (
            np.uint64(work.pair_queries[pair]),
            np.uint64(work.pair_slots[pair]),
            work.pair_scores[pair],
        )
        source, line = queries.sources[query], query - np.uint64(first)
        if not answers.gathering:
            _keep(reference, answers, work, line, source, slot, score)
            _tighten(reference, queries, query, work.least[line, np.uint64(answers.scores.shape[1] - 1)])
        elif score <= queries.worst[query]:
            answers.scores[source, 0] = max(answers.scores[source, 0], score)
            answers.positions[source, 0] += reference.twin_counts[slot]
            answers.reached[reference.firsts[slot]] = True


@inner_kernel
def _within_reach(tree: Tree, reference: Reference, queries: Queries, node: int, query: int) -> bool:
    worst, adjustment = queries.worst[np.uint64(query)], tree.top_adjustments[node]
    reach = np.sqrt(worst * adjustment) if reference.gravity else worst + adjustment + 1e-15 * adjustment
    power, width = reference.ruler.power, tree.lows.shape[1]
    total = box_terms(tree.lows, tree.highs, node, queries.sketch, query, power)
    # The sketch's own rounding adds up to 2⁻²²·|q| to a distance, and a Manhattan |q| is at most √width Euclidean ones.
    length = queries.lengths[np.uint64(query)]
    rounding = 1e-10 * length if power == 2 else SLACK * np.sqrt(width * length)  # (a + b)² ≤ (1 + ε)a² + (1 + 1/ε)b²
    allowed = (1.001 + SLACK * width) * term(reach * reference.zoom, power) + rounding + TINY
    return bool(reach >= 0 and total <= allowed)


@inner_kernel
def _scan_leaf(
    tree: Tree,
    reference: Reference,
    queries: Queries,
    answers: Answers,
    work: Work,
    leaf: int,
    first: int,
    begin: int,
    end: int,
) -> None:
    """For the queries in work.lists[begin:end]."""
    lists, last, count = work.lists, end - 1, end - end  # a literal 0 would have `_settle` compiled twice
    for place in range(end, end + TILE_QUERIES):  # a short last group repeats a query, whose answers are skipped
        lists[place] = lists[last]
    for tile in range(tree.tile_spans[leaf, 0], tree.tile_spans[leaf, 1]):
        for place in range(begin, end, TILE_QUERIES):
            rounded, limits, reaches, power = queries.rounded, queries.limits, queries.reaches, reference.ruler.power
            if not shortlist(
                tree.tiles, reference.levers, tile, rounded, limits, reaches, lists, place, power, work.masks
            ):
                continue
            for word in range(MASK_WORDS):
                mask = work.masks[word]
                while mask:
                    bit = 64 * word + lowest_bit(mask)
                    mask &= mask - 1
                    lane, slot = place + bit // TILE_ROWS, tile * TILE_ROWS + bit % TILE_ROWS
                    query, label = lists[np.uint64(lane)], reference.rows.labels[np.uint64(slot)]
                    work.pair_queries[np.uint64(count)], work.pair_slots[np.uint64(count)] = query, slot
                    wanted = (label == queries.rows.labels[np.uint64(query)]) == answers.gathering
                    count += wanted & (label != PADDING) & (lane < end)
            if count >= SHORTLIST:
                _settle(reference, queries, answers, work, first, count)
                count = 0
    _settle(reference, queries, answers, work, first, count)


@hot_kernel
def scan(
    tree: Tree, reference: Reference, queries: Queries, answers: Answers, start: int, stop: int, work: Work
) -> None:
    """Answer queries `start` to `stop`."""
    stack, lists = work.stack, work.lists
    for first in range(start, stop, BATCH):
        count = min(BATCH, stop - first)
        stack[0], stack[1], stack[2] = 0, 0, count
        top = 3
        for place in range(count):  # home leaves go first, since they give a tight t at once
            query = lists[place] = first + place
            _tighten(reference, queries, query, queries.worst[query])
            work.found_counts[place] = 0
            for rank in range(work.least.shape[1]):
                work.least[place, rank] = queries.worst[query]
            if place == 0 or queries.homes[query] != queries.homes[query - 1]:
                stack[top], stack[top + 1] = ~queries.homes[query], place
                top += 3
            stack[top - 1] = place + 1
        while top:
            top -= 3
            at_home = stack[top] < 0
            node = ~stack[top] if at_home else stack[top]
            begin = end = max(stack[top + 2], count)
            left, sole_label, leaning = tree.lefts[node], tree.sole_labels[node], 0
            for place in range(stack[top + 1], stack[top + 2]):
                query = lists[np.uint64(place)]
                wanted = _within_reach(tree, reference, queries, node, query)
                wanted &= at_home or queries.homes[np.uint64(query)] != node
                if sole_label >= 0:
                    wanted &= (sole_label == queries.rows.labels[np.uint64(query)]) == answers.gathering
                lists[np.uint64(end)] = query
                end += wanted
                leaning += wanted & (queries.sketch[np.uint64(query), np.uint64(tree.axes[node])] > tree.cuts[node])
            if end == begin:
                continue
            if left:
                right_first = 2 * leaning > end - begin
                for child in (left + 1 - right_first, left + right_first):
                    stack[top], stack[top + 1], stack[top + 2] = child, begin, end
                    top += 3
                continue
            _scan_leaf(tree, reference, queries, answers, work, node, first, begin, end)
        for place in range(0 if answers.gathering else count):
            drop_beyond(work, place, queries.worst[first + place])
            write_best(work, place, answers, queries.sources[first + place])
