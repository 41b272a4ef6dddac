"""The inner loop of the search.

A batch of nearby queries walks the tree together, and each drops out of the nodes that are too far for it. At a leaf,
float32 products rule out most rows, with a slack that covers their rounding. The rest are measured exactly in float64.

With sketches q and x, a query's worst kept score t, and a row's radius r or size m, a row can only matter if

    margin:   |q − x|² ≤ (t + r)²    that is   ½(|x|² − r²) − q·x − t·r   ≤ ½(t² − |q|²)
    gravity:  |q − x|² ≤ t·m         that is   ½|x|²        − q·x − t·m/2 ≤ −½|q|²

So a tile holds a *base*, the sketch and a *adjustment*, and the query's sketch gains t as one more column.
"""

from typing import Any, NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel, inner_kernel
from tricover.distance.points import Tables
from tricover.distance.search.best import BATCH, SHORTLIST, Answers, Work, drop_beyond, make_room, write_best
from tricover.distance.search.exact import Rows, squared_distance
from tricover.distance.search.tree import Tree
from tricover.distance.search.vectors import (
    TILE_QUERIES,
    TILE_ROWS,
    box_gap,
    lowest_bit,
    slot_in,
    tile_masks,
)

PADDING = -3  # the label of a tile's empty slots
Place = Any  # a position; made unsigned in hot loops, where that spares numba's test for negative indices
TINY = 1e-30  # covers float32 underflow


class Reference(NamedTuple):
    """The first four follow the tiles' slots, so that a leaf's rows lie together in memory."""

    rows: Rows
    adjustments: Floats  # each row's radius, or its size for gravity
    firsts: Ints  # its position among the rows as they were given
    twin_counts: Ints
    next_twins: Ints  # by that position
    scales: Floats
    tables: Tables
    zoom: float  # sketch units per unit of distance
    slack: float  # bounds the relative rounding of the float32 sums
    columns: int  # of a tile's product: the sketch, and the adjustment unless all are 0
    gravity: bool


class Queries(NamedTuple):
    """Sorted by home leaf."""

    rows: Rows
    sources: Ints  # each query's place in the answers
    sketch: Floats
    lengths: Floats
    homes: Ints
    limits: Floats  # the right-hand sides above
    worst: Floats  # t


@inner_kernel
def _tighten(reference: Reference, queries: Queries, query: Place, worst: float, width: Place) -> None:
    queries.worst[query] = worst
    length = (1 - reference.slack) * queries.lengths[query]
    zoomed = worst * reference.zoom * (reference.zoom if reference.gravity else 1.0)
    if not abs(zoomed) < 1e18:
        queries.sketch[query, width], queries.limits[query] = 0.0, np.inf
    elif reference.gravity:
        queries.sketch[query, width], queries.limits[query] = zoomed + TINY, TINY - length / 2
    else:
        queries.sketch[query, width] = zoomed
        queries.limits[query] = ((1 + reference.slack) * zoomed * zoomed - length) / 2 + TINY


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
def _settle(
    reference: Reference, queries: Queries, answers: Answers, work: Work, first: int, count: int, width: int
) -> None:
    """Measure the shortlisted pairs exactly. That has a loop of its own, so that its waits for memory overlap."""
    for pair in range(np.uint64(count)):
        query, slot = work.pair_queries[pair], work.pair_slots[pair]
        square = squared_distance(queries.rows, query, reference.rows, slot, reference.scales, reference.tables)
        adjustment = reference.adjustments[np.uint64(slot)]
        work.pair_scores[pair] = square / adjustment if reference.gravity else np.sqrt(square) - adjustment
    for pair in range(np.uint64(count)):
        query, slot, score = (
            np.uint64(work.pair_queries[pair]),
            np.uint64(work.pair_slots[pair]),
            work.pair_scores[pair],
        )
        source, line = queries.sources[query], query - np.uint64(first)
        if not answers.gathering:
            _keep(reference, answers, work, line, source, slot, score)
            _tighten(
                reference, queries, query, work.least[line, np.uint64(answers.scores.shape[1] - 1)], np.uint64(width)
            )
        elif score <= queries.worst[query]:
            answers.scores[source, 0] = max(answers.scores[source, 0], score)
            answers.positions[source, 0] += reference.twin_counts[slot]
            answers.reached[reference.firsts[slot]] = True


@inner_kernel
def _within_reach(tree: Tree, reference: Reference, queries: Queries, node: int, query: int) -> bool:
    worst, adjustment = queries.worst[np.uint64(query)], tree.top_levers[node]
    reach = np.sqrt(worst * adjustment) if reference.gravity else worst + adjustment + 1e-15 * adjustment
    reach *= reference.zoom
    gap = box_gap(tree.lows, tree.highs, node, queries.sketch, query, tree.lows.shape[1] >> 3)
    # The sketch's own rounding, 2⁻²²·|q| on the distance, is covered by (a + b)² ≤ (1 + ε)a² + (1 + 1/ε)b².
    allowed = (1.001 + 2 * reference.slack) * reach * reach + 1e-10 * queries.lengths[np.uint64(query)] + TINY
    return bool(reach >= 0 and gap <= allowed)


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
            masks = tile_masks(tree.tiles, tile, queries.sketch, queries.limits, lists, place, reference.columns)
            if masks[0] | masks[1] == 0:
                continue
            for half in range(2):
                mask = masks[1] if half else masks[0]
                while mask:
                    bit = lowest_bit(mask)
                    mask &= mask - 1
                    lane, slot = place + 4 * half + (bit >> 4), tile * TILE_ROWS + (bit & 15)
                    query, label = lists[np.uint64(lane)], reference.rows.labels[np.uint64(slot)]
                    work.pair_queries[np.uint64(count)], work.pair_slots[np.uint64(count)] = query, slot
                    wanted = (label == queries.rows.labels[np.uint64(query)]) == answers.gathering
                    count += wanted & (label != PADDING) & (lane < end)
            if count >= SHORTLIST:
                _settle(reference, queries, answers, work, first, count, tree.tiles.shape[1] - 2)
                count = 0
    _settle(reference, queries, answers, work, first, count, tree.tiles.shape[1] - 2)


@hot_kernel
def scan(
    tree: Tree, reference: Reference, queries: Queries, answers: Answers, start: int, stop: int, work: Work
) -> None:
    """Answer queries `start` to `stop`."""
    width = tree.tiles.shape[1] - 2
    stack, lists = work.stack, work.lists
    for first in range(start, stop, BATCH):
        count = min(BATCH, stop - first)
        stack[0], stack[1], stack[2] = 0, 0, count
        top = 3
        for place in range(count):  # home leaves go first, since they give a tight t at once
            query = lists[place] = first + place
            _tighten(reference, queries, query, queries.worst[query], width)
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
