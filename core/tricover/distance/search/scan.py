"""The inner loop of the search.

A batch of nearby queries walks the tree together, and each drops out of the nodes that are too far for it. At a leaf,
sums of integers rule out most rows (see `tiles`), with an allowance for the grid's rounding. The rest are measured
exactly in float64.

With a query's worst kept score t, and a row's radius r or size m, a row can only matter within this *reach*:

    plain:  d ≤ t        margin:  d ≤ t + r        gravity:  d ≤ √t·√m

The row's part of that, r or √m, is its *lever*.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel, inner_kernel
from tricover.distance.search.best import BATCH, SHORTLIST, Answers, Place, Work, drop_beyond, make_room, write_best
from tricover.distance.search.exact import Rows, Ruler, distance_from, term, total_terms
from tricover.distance.search.grid import Grid
from tricover.distance.search.tiles import MASK_WORDS, TILE_QUERIES, TILE_ROWS, shortlist
from tricover.distance.search.tree import Tree
from tricover.distance.search.vectors import box_terms, lowest_bit, slot_in

ROW_BITS = TILE_ROWS.bit_length() - 1
PADDING = -3  # the label of a tile's empty slots
TINY = 1e-30  # covers float32 underflow
SLACK = 1e-6  # covers a few float32 roundings


class Reference(NamedTuple):
    """The first four follow the tiles' slots, so that a leaf's rows lie together in memory."""

    rows: Rows
    adjustments: Floats  # each row's radius, or its size for gravity
    firsts: Ints  # its position among the rows as they were given
    twin_counts: Ints
    next_twins: Ints  # by that position
    ruler: Ruler
    zoom: float  # sketch units per unit of distance
    grid: Grid
    levers: Floats  # (tiles, TILE_ROWS), or no tiles for plain distances; a radius is in the grid's steps
    gravity: bool


class Queries(NamedTuple):
    """Those that share a home leaf lie together."""

    rows: Rows  # as they were given
    sources: Ints  # each query's place in `rows` and in the answers
    labels: Ints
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
    steps = (np.sqrt(worst) if reference.gravity else worst) * reference.zoom * reference.grid.steps
    steps = steps + SLACK * abs(steps) if abs(steps) < 1e18 else np.inf
    if reference.gravity:
        queries.reaches[query, 0], queries.reaches[query, 1] = reference.grid.error, steps
    elif len(reference.levers):
        queries.reaches[query, 0], queries.reaches[query, 1] = steps + reference.grid.error, 1.0
    else:
        allowed = term(steps + reference.grid.error, reference.ruler.power)
        queries.limits[query, 0] = np.int64(max(queries.limits[query, 1] - allowed / 2 - 1, -(2.0**31)))


@inner_kernel
def _keep(reference: Reference, queries: Queries, answers: Answers, work: Work, first: int, pairs: int) -> None:
    """Add the measured rows and their twins to those found."""
    k = answers.scores.shape[1]
    for pair in range(np.uint64(pairs)):
        query, slot = np.uint64(work.pair_queries[pair]), np.uint64(work.pair_slots[pair])
        line, row, score = query - np.uint64(first), reference.firsts[slot], work.pair_scores[pair]
        for twin in range(min(k, reference.twin_counts[slot])):
            worst = work.least[line, np.uint64(k - 1)]
            if score > worst:
                break
            if twin:
                row = reference.next_twins[row]
            if work.found_counts[line] == work.found_scores.shape[1]:
                make_room(work, line, worst, answers, queries.sources[query])
            place = np.uint64(work.found_counts[line])
            work.found_scores[line, place], work.found_rows[line, place] = score, row
            work.found_counts[line] += 1
            slot_in(work.least, np.int64(line), score, work.least.shape[1] >> 2)
        _tighten(reference, queries, query, work.least[line, np.uint64(k - 1)])


@inner_kernel
def _measure(reference: Reference, queries: Queries, work: Work, pairs: int) -> None:
    """Score the shortlisted pairs exactly. That has a loop of its own, so that its waits for memory overlap."""
    for pair in range(np.uint64(pairs)):
        query, slot = work.pair_queries[pair], work.pair_slots[pair]
        source, power = queries.sources[np.uint64(query)], reference.ruler.power
        total = total_terms(queries.rows, source, reference.rows, slot, reference.ruler)
        adjustment = reference.adjustments[np.uint64(slot)]
        if reference.gravity:
            work.pair_scores[pair] = (total if power == 2 else min(total * total, 1e300)) / adjustment
        else:
            work.pair_scores[pair] = distance_from(total, power) - adjustment


@inner_kernel
def _gather(reference: Reference, queries: Queries, answers: Answers, work: Work, pairs: int) -> None:
    for pair in range(pairs):
        query, slot, score = work.pair_queries[pair], work.pair_slots[pair], work.pair_scores[pair]
        if score <= queries.worst[query]:
            source = queries.sources[query]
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
def _list_pairs(
    reference: Reference,
    queries: Queries,
    gathering: bool,
    work: Work,
    tile: int,
    begin: int,
    end: int,
    pairs: int,
) -> int:
    """Add to the shortlist, from a tile and the queries in work.lists[begin:end]. Returns its new length."""
    tiles, lists, masks, power = reference.grid.tiles, work.lists, work.masks, reference.ruler.power
    rounded, limits, reaches = queries.rounded, queries.limits, queries.reaches
    for place in range(begin, end, TILE_QUERIES):
        if not shortlist(tiles, reference.levers, tile, rounded, limits, reaches, lists, place, power, masks):
            continue
        for word in range(MASK_WORDS):
            mask = masks[word]
            while mask:
                bit = 64 * word + lowest_bit(mask)
                mask &= mask - 1
                lane, slot = place + (bit >> ROW_BITS), tile * TILE_ROWS + (bit & (TILE_ROWS - 1))
                query, label = lists[np.uint64(lane)], reference.rows.labels[np.uint64(slot)]
                work.pair_queries[np.uint64(pairs)], work.pair_slots[np.uint64(pairs)] = query, slot
                wanted = (label == queries.labels[np.uint64(query)]) == gathering
                pairs += wanted & (label != PADDING) & (lane < end)
    return pairs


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
            _tighten(reference, queries, np.uint64(query), queries.worst[query])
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
                    wanted &= (sole_label == queries.labels[np.uint64(query)]) == answers.gathering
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
            for place in range(end, end + TILE_QUERIES):  # a short last group repeats a query, which is then skipped
                lists[place] = lists[end - 1]
            pairs, last_tile = end - end, tree.tile_spans[node, 1] - 1  # a literal 0 would compile the steps twice
            for tile in range(tree.tile_spans[node, 0], last_tile + 1):
                pairs = _list_pairs(reference, queries, answers.gathering, work, tile, begin, end, pairs)
                if pairs >= SHORTLIST or tile == last_tile:
                    _measure(reference, queries, work, pairs)
                    if answers.gathering:
                        _gather(reference, queries, answers, work, pairs)
                    else:
                        _keep(reference, queries, answers, work, first, pairs)
                    pairs = 0
        for place in range(0 if answers.gathering else count):
            drop_beyond(work, place, queries.worst[first + place])
            write_best(work, place, answers, queries.sources[first + place])
