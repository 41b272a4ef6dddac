"""Keeping each query's K best rows during a scan, with as few branches as can be."""

from typing import Any, NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints, inner_kernel
from tricover.distance.search.tiles import MASK_WORDS, TILE_ROWS
from tricover.distance.search.tree import Tree

BATCH = 192
SHORTLIST = 32  # pairs that wait to be measured; more would keep t loose for too long
NOBODY = np.iinfo(np.int32).max
Place = Any  # a position; made unsigned in hot loops, where that spares numba's test for negative indices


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
    masks: Ints


def new_work(tree: Tree, k: int) -> Work:
    visits, found = np.empty((2, (tree.depth + 6) * BATCH), np.int64), (BATCH, 3 * k + 16)
    least, pairs = np.empty((BATCH, -(-k // 4) * 4)), np.empty((2, SHORTLIST + TILE_ROWS * BATCH), np.int64)
    lists = (np.empty(found), np.empty(found, np.int64), np.zeros(BATCH, np.int64))
    return Work(
        visits[0],
        visits[1],
        least,
        *lists,
        pairs[0],
        pairs[1],
        np.empty(pairs.shape[1]),
        np.empty(MASK_WORDS, np.int64),
    )


@inner_kernel
def drop_beyond(work: Work, line: Place, worst: float) -> int:
    scores, rows, kept = work.found_scores[line], work.found_rows[line], np.uint64(0)
    for place in range(np.uint64(work.found_counts[line])):
        score = scores[place]
        scores[kept], rows[kept] = score, rows[place]
        kept += np.uint64(score <= worst)
    work.found_counts[line] = kept
    return int(work.found_counts[line])


@inner_kernel
def write_best(work: Work, line: Place, answers: Answers, source: int) -> None:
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


@inner_kernel
def make_room(work: Work, line: Place, worst: float, answers: Answers, source: int) -> None:
    k = answers.scores.shape[1]
    if drop_beyond(work, line, worst) > 2 * k:  # many rows tie at t, and only the earliest can matter
        write_best(work, line, answers, source)
        for place in range(k):
            work.found_scores[line, place] = answers.scores[source, place]
            work.found_rows[line, place] = answers.positions[source, place]
            answers.positions[source, place] = NOBODY
        work.found_counts[line] = k
