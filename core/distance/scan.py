"""The inner loop of the search, and the exact distance.

A batch of nearby queries walks the tree together, and each drops out of the nodes that are too far for it. At a leaf,
float32 products rule out most rows, with a slack that covers their rounding. The rest are measured exactly in float64.

With sketches q and x, a query's worst kept score t, and a row's radius r or size m, a row can only matter if

    margin:   |q − x|² ≤ (t + r)²    that is   ½(|x|² − r²) − q·x − t·r   ≤ ½(t² − |q|²)
    gravity:  |q − x|² ≤ t·m         that is   ½|x|²        − q·x − t·m/2 ≤ −½|q|²

So a tile holds a *base*, the sketch and a *lever*, and the query's sketch gains t as one more column.
"""

from typing import Any, NamedTuple

import numpy as np

from core.arrays import Flags, Floats, Ints, hot_kernel
from core.distance.points import Tables
from core.distance.tree import Tree
from core.distance.vectors import (
    TILE_QUERIES,
    TILE_ROWS,
    box_gap,
    lowest_bit,
    mismatches,
    slot_in,
    squared_gaps,
    tile_masks,
)

BATCH = 192
SHORTLIST = 32  # pairs that wait to be measured; more would keep t loose for too long
PADDING = -3  # the label of a tile's empty slots
NOBODY = np.iinfo(np.int32).max
Place = Any  # a position; made unsigned in hot loops, where that spares numba's test for negative indices
TINY = 1e-30  # covers float32 underflow


class Rows(NamedTuple):
    numbers: Floats
    codes: Ints
    labels: Ints


class Reference(NamedTuple):
    """The first four follow the tiles' slots, so that a leaf's rows lie together in memory."""

    rows: Rows
    levers: Floats  # each row's radius, or its size for gravity
    firsts: Ints  # its position among the rows as they were given
    twin_counts: Ints
    next_twins: Ints  # by that position
    scales: Floats
    tables: Tables
    zoom: float  # sketch units per unit of distance
    slack: float  # bounds the relative rounding of the float32 sums
    columns: int  # of a tile's product: the sketch, and the lever unless all are 0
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


class Answers(NamedTuple):
    """With `gathering`, t is fixed: `scores` takes the furthest classmate within it, `positions` their count."""

    scores: Floats
    positions: Ints
    gathering: bool
    reached: Flags  # gathering marks the first of each set of twins here


class Work(NamedTuple):
    """Scratch space for one batch."""

    stack: Ints  # of visits: a node, and the span of its queries in `lists`
    lists: Ints
    least: Floats  # (BATCH, K rounded up to 4) each query's least scores so far, sorted; they give t
    found_scores: Floats  # (BATCH, room) every row that was within t when it was met, unsorted
    found_rows: Ints
    found_counts: Ints
    pair_queries: Ints  # the shortlist
    pair_slots: Ints
    pair_scores: Floats


def new_work(tree: Tree, k: int) -> Work:
    visits, found = np.empty((2, (tree.depth + 6) * BATCH), np.int64), (BATCH, 3 * k + 16)
    least, pairs = np.empty((BATCH, -(-k // 4) * 4)), np.empty((2, SHORTLIST + TILE_ROWS * TILE_QUERIES), np.int64)
    lists = (np.empty(found), np.empty(found, np.int64), np.zeros(BATCH, np.int64))
    return Work(visits[0], visits[1], least, *lists, pairs[0], pairs[1], np.empty(pairs.shape[1]))


@hot_kernel
def squared_distance(first: Rows, a: int, second: Rows, b: int, scales: Floats, tables: Tables) -> float:
    """Rounded to 43 bits, so that the order of a sum's terms does not split a tie."""
    total: float = squared_gaps(first.numbers, a, second.numbers, b, scales, len(scales) >> 2)
    x, y = np.uint64(a), np.uint64(b)
    for column in range(np.uint64(len(scales) & ~3), np.uint64(len(scales))):
        total += ((first.numbers[x, column] - second.numbers[y, column]) * scales[column]) ** 2
    costs, lookups = tables.equal_costs, tables.lookups
    if len(costs):
        total += mismatches(first.codes, a, second.codes, b, costs, len(costs) >> 2)
        for column in range(np.uint64(len(costs) & ~3), np.uint64(len(costs))):
            total += min(abs(first.codes[x, column] - second.codes[y, column]), 1) * costs[column]
        for table in range(len(lookups)):
            column, side = np.uint64(lookups[table, 0]), lookups[table, 2]
            one, other = first.codes[x, column], second.codes[y, column]
            entry = np.uint64(lookups[table, 1] + min(one, side - 1) * side + min(other, side - 1))
            total += min(abs(one - other), 1) * tables.entries[entry]
    total = min(total, 1e300)
    widened = total * 1025.0
    return widened - (widened - total)


@hot_kernel
def keep_unreached(rows: Rows, reaches: Floats, scales: Floats, tables: Tables, kept: Flags) -> None:
    """Going through the rows in order, keep those that no earlier kept classmate reaches."""
    for row in range(len(kept)):
        for earlier in range(row):
            if not kept[earlier] or rows.labels[earlier] != rows.labels[row]:
                continue
            if np.sqrt(squared_distance(rows, row, rows, earlier, scales, tables)) <= reaches[earlier]:
                kept[row] = False
                break


@hot_kernel
def add_misread(
    rows: Rows, start: int, nearest: Ints, distances: Floats, scales: Floats, tables: Tables, added: Ints
) -> int:
    """Going through a block of rows, add each whose nearest member so far has another class. Returns how many."""
    count = 0
    for place in range(len(nearest)):
        row, best, least = start + place, nearest[place], distances[place]
        for member in added[:count]:
            distance = np.sqrt(squared_distance(rows, row, rows, member, scales, tables))
            if distance < least or (distance == least and member < best):
                best, least = member, distance
        if least > 0 and rows.labels[best] != rows.labels[row]:
            added[count] = row
            count += 1
    return count


@hot_kernel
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


@hot_kernel
def _drop_beyond(work: Work, line: int, worst: float) -> int:
    scores, rows, kept = work.found_scores[line], work.found_rows[line], np.uint64(0)
    for place in range(np.uint64(work.found_counts[line])):
        score = scores[place]
        scores[kept], rows[kept] = score, rows[place]
        kept += np.uint64(score <= worst)
    work.found_counts[line] = kept
    return int(work.found_counts[line])


@hot_kernel
def _write_best(work: Work, line: int, answers: Answers, source: int) -> None:
    """Sort the found rows into the answer. `least` gives each score's place; rows that tie jostle from there."""
    k, least = answers.scores.shape[1], work.least[line]
    scores, positions = answers.scores[source], answers.positions[source]
    for place in range(np.uint64(work.found_counts[line])):
        score, row = work.found_scores[line, place], work.found_rows[line, place]
        rank, span = 0, k
        while span > 1:
            half = span >> 1
            rank += half * (least[np.uint64(rank + half - 1)] < score)
            span -= half
        while rank < k and row != NOBODY:
            held = positions[np.uint64(rank)]
            scores[np.uint64(rank)], positions[np.uint64(rank)], row = score, min(held, row), max(held, row)
            rank += 1


@hot_kernel
def _make_room(work: Work, line: int, worst: float, answers: Answers, source: int) -> None:
    k = answers.scores.shape[1]
    if _drop_beyond(work, line, worst) > 2 * k:  # many rows tie at t, and only the earliest can matter
        _write_best(work, line, answers, source)
        for place in range(k):
            work.found_scores[line, place] = answers.scores[source, place]
            work.found_rows[line, place] = answers.positions[source, place]
            answers.positions[source, place] = NOBODY
        work.found_counts[line] = k


@hot_kernel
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
            _make_room(work, line, worst, answers, source)
        place = np.uint64(work.found_counts[line])
        work.found_scores[line, place], work.found_rows[line, place] = score, row
        work.found_counts[line] += 1
        slot_in(work.least, np.int64(line), score, work.least.shape[1] >> 2)


@hot_kernel
def _settle(
    reference: Reference, queries: Queries, answers: Answers, work: Work, first: int, count: int, width: int
) -> None:
    """Measure the shortlisted pairs exactly. That has a loop of its own, so that its waits for memory overlap."""
    for pair in range(np.uint64(count)):
        query, slot = work.pair_queries[pair], work.pair_slots[pair]
        square = squared_distance(queries.rows, query, reference.rows, slot, reference.scales, reference.tables)
        lever = reference.levers[np.uint64(slot)]
        work.pair_scores[pair] = square / lever if reference.gravity else np.sqrt(square) - lever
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


@hot_kernel
def _within_reach(tree: Tree, reference: Reference, queries: Queries, node: int, query: int) -> bool:
    worst, lever = queries.worst[np.uint64(query)], tree.top_levers[node]
    reach = np.sqrt(worst * lever) if reference.gravity else worst + lever + 1e-15 * lever
    reach *= reference.zoom
    gap = box_gap(tree.lows, tree.highs, node, queries.sketch, query, tree.lows.shape[1] >> 3)
    # The sketch's own rounding, 2⁻²²·|q| on the distance, is covered by (a + b)² ≤ (1 + ε)a² + (1 + 1/ε)b².
    allowed = (1.001 + 2 * reference.slack) * reach * reach + 1e-10 * queries.lengths[np.uint64(query)] + TINY
    return bool(reach >= 0 and gap <= allowed)


@hot_kernel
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
    lists, last, count = work.lists, end - 1, 0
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
            _drop_beyond(work, place, queries.worst[first + place])
            _write_best(work, place, answers, queries.sources[first + place])
