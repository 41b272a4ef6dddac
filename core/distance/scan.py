"""The inner loop of the search, and the exact distance.

A batch of nearby queries walks the tree together, and each drops out of the nodes that are too far for it. At a leaf,
float32 products rule out most rows, with a slack that covers their rounding. The rest are measured exactly in float64.

With sketches q and x, a query's worst kept score t, and a row's radius r or size m, a row can only matter if

    margin:   |q − x|² ≤ (t + r)²    that is   ½(|x|² − r²) − q·x − t·r   ≤ ½(t² − |q|²)
    gravity:  |q − x|² ≤ t·m         that is   ½|x|²        − q·x − t·m/2 ≤ −½|q|²

So a tile holds a *base*, the sketch and a *lever*, and the query's sketch gains t as one more column.
"""

from typing import NamedTuple

import numpy as np

from core.arrays import Flags, Floats, Ints, hot_kernel
from core.distance.points import Tables
from core.distance.tree import Tree
from core.distance.vectors import TILE_QUERIES, TILE_ROWS, box_gap, lowest_bit, squared_gaps, tile_mask

BATCH = 128
NOBODY = np.iinfo(np.int32).max
TINY = 1e-30  # covers float32 underflow


class Rows(NamedTuple):
    numbers: Floats
    codes: Ints
    labels: Ints


class Reference(NamedTuple):
    rows: Rows
    scales: Floats
    tables: Tables
    levers: Floats  # each row's radius, or its size for gravity
    next_twins: Ints
    zoom: float  # sketch units per unit of distance
    slack: float  # bounds the relative rounding of the float32 sums
    columns: int  # of a tile's product: the sketch, and the lever unless all are 0
    gravity: bool


class Queries(NamedTuple):
    """Sorted by home leaf. All arrays but `rows` and `sources` are in that order."""

    rows: Rows
    sources: Ints  # each query's place in `rows` and in the answers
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
    twin_counts: Ints


@hot_kernel
def squared_distance(first: Rows, a: int, second: Rows, b: int, scales: Floats, tables: Tables) -> float:
    """Rounded to 43 bits, so that the order of a sum's terms does not split a tie."""
    total: float = squared_gaps(first.numbers, a, second.numbers, b, scales, len(scales) >> 2)
    x, y = np.uint64(a), np.uint64(b)
    for column in range(np.uint64(len(scales) & ~3), np.uint64(len(scales))):
        total += ((first.numbers[x, column] - second.numbers[y, column]) * scales[column]) ** 2
    for column in range(np.uint64(len(tables.listed))):
        one, other, listed = first.codes[x, column], second.codes[y, column], tables.listed[column]
        if listed and max(one, other) < listed:
            total += tables.entries[tables.starts[column] + one * listed + other]
        else:
            total += (one != other) * tables.largest[column]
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
def _tighten(reference: Reference, queries: Queries, query: int, worst: float, width: int) -> None:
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
def _measure(reference: Reference, queries: Queries, answers: Answers, query: int, row: int, width: int) -> None:
    """Settle one shortlisted row, and its twins, exactly."""
    source = queries.sources[query]
    classmate = reference.rows.labels[np.uint64(row)] == queries.rows.labels[np.uint64(source)]
    if classmate != answers.gathering:
        return
    square = squared_distance(queries.rows, source, reference.rows, row, reference.scales, reference.tables)
    lever = reference.levers[np.uint64(row)]
    score = square / lever if reference.gravity else np.sqrt(square) - lever
    if score > queries.worst[query]:
        return
    scores, positions, line = answers.scores, answers.positions, np.uint64(source)
    if answers.gathering:
        scores[line, 0] = max(scores[line, 0], score)
        positions[line, 0] += answers.twin_counts[row]
        answers.reached[row] = True
        return
    last, one = np.uint64(scores.shape[1] - 1), np.uint64(1)
    while row >= 0 and (score < scores[line, last] or (score == scores[line, last] and row < positions[line, last])):
        place = last
        while place and scores[line, place - one] >= score:
            if scores[line, place - one] == score and positions[line, place - one] < row:
                break
            scores[line, place], positions[line, place] = scores[line, place - one], positions[line, place - one]
            place -= one
        scores[line, place], positions[line, place] = score, row
        row = reference.next_twins[np.uint64(row)]
    _tighten(reference, queries, query, min(scores[line, last], queries.worst[query]), width)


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
def scan(
    tree: Tree, reference: Reference, queries: Queries, answers: Answers, start: int, stop: int, work: Ints
) -> None:
    """Answer queries `start` to `stop`. `work` is (2, (depth + 6) × BATCH): a stack of visits and their query lists."""
    width = tree.tiles.shape[1] - 2
    stack, lists = work[0], work[1]
    for first in range(start, stop, BATCH):
        count = min(BATCH, stop - first)
        stack[0], stack[1], stack[2] = 0, 0, count
        top = 3
        for place in range(count):  # home leaves go first, since they give a tight t at once
            query = lists[place] = first + place
            _tighten(reference, queries, query, queries.worst[query], width)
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
                    wanted &= (sole_label == queries.rows.labels[queries.sources[query]]) == answers.gathering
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
            for place in range(begin, end, TILE_QUERIES):
                lanes = min(TILE_QUERIES, end - place)
                used = ~np.uint64(0) >> np.uint64((TILE_QUERIES - lanes) * TILE_ROWS)
                four = (
                    lists[place],
                    lists[min(place + 1, end - 1)],
                    lists[min(place + 2, end - 1)],
                    lists[min(place + 3, end - 1)],
                )
                for tile in range(tree.tile_spans[node, 0], tree.tile_spans[node, 1]):
                    mask = used & tile_mask(tree.tiles, tile, queries.sketch, queries.limits, four, reference.columns)
                    while mask:
                        bit = lowest_bit(mask)
                        mask &= mask - np.uint64(1)
                        row = np.int64(tree.slots[np.uint64(tile * TILE_ROWS + (bit & (TILE_ROWS - 1)))])
                        if row >= 0:
                            _measure(reference, queries, answers, lists[place + bit // TILE_ROWS], row, width)
