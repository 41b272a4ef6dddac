"""The one exact search. It serves neighbours, nearest rows of another class, covers and cleaning."""

import math
from functools import cached_property

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.arrangement import Arrangement
from tricover.distance.search.best import NOBODY, Answers
from tricover.distance.search.exact import add_misread, keep_unreached, rows_of, ruler_of
from tricover.distance.search.twins import find_twins
from tricover.progress import part

PILOT_STRIDE = 32  # one row in so many serves to guess how far the K-th row lies


def unreached(points: Points, labels: Ints, reaches: Floats) -> Flags:
    """Going through a few rows in order, flag those that no earlier flagged row of their class reaches."""
    kept = np.ones(len(points), bool)
    keep_unreached(rows_of(points, labels, 0), reaches, ruler_of(points), kept)
    return kept


def misread_in_turn(points: Points, labels: Ints, block: slice, nearest: Ints, distances: Floats) -> Ints:
    """Hart's rule on a block of rows, given each row's nearest member from before the block."""
    added = np.empty(len(nearest[block]), np.int64)
    arrays = (nearest[block], distances[block], ruler_of(points), added)
    return added[: add_misread(rows_of(points, labels, 0), block.start, *arrays)]


class Index:
    """Rows arranged for searching. A row's score is d, or d − r with `radii`, or d²/m with `sizes`."""

    def __init__(
        self, points: Points, labels: Ints | None = None, radii: Floats | None = None, sizes: Ints | None = None
    ) -> None:
        self.points = points
        self._arrangement = Arrangement(points, labels, radii, sizes)

    def nearest(
        self, queries: Points, k: int, unlike: Ints | None = None, within: Floats | None = None
    ) -> tuple[Ints, Floats]:
        """The positions (queries, k) of the rows of least score, ties by position, and those scores.

        `unlike` gives each query a class whose rows it passes over, and `within` a score that it must not exceed.
        Where too few rows are left, the position is -1 and the score infinite.
        A search counts as the whole of the current `progress.part`.
        """
        plain = unlike is None and within is None and self._arrangement.plain
        # With few rows, columns or neighbours, the tree alone gives a tight limit soon enough.
        large = k >= 32 and len(queries) >= 500 and len(self.points) >= 200 * k and self._arrangement.width > 12
        if plain and large:
            return self._nearest_by_guess(queries, k)
        return self._nearest(queries, k, unlike, within)

    def gather(self, queries: Points, labels: Ints, reaches: Floats, reached: Flags) -> tuple[Ints, Floats]:
        """How many rows of each query's class lie within its reach, and the furthest one's distance.

        Those rows are flagged in `reached`, which `was_reached` reads.
        """
        furthest, counts = np.zeros((len(queries), 1)), np.zeros((len(queries), 1), np.int32)
        answers = Answers(furthest, counts, True, reached)
        self._arrangement.answer(queries, rows_of(queries, labels, 0), np.arange(len(queries)), reaches, answers)
        return counts[:, 0], furthest[:, 0]

    def was_reached(self, reached: Flags, rows: Ints) -> Flags:
        return reached[self._arrangement.first_twins[rows]]

    def _nearest_by_guess(self, queries: Points, k: int) -> tuple[Ints, Floats]:
        """A wide search keeps many rows that later ones displace. A limit guessed from a sample spares most of them.

        Where it proves too tight, about once in 100, the query is searched again without it.
        """
        expected = k / PILOT_STRIDE  # of the K nearest in the sample; their number is about Poisson
        with part(0.05):
            guesses = self._pilot._nearest(queries, math.ceil(expected + 2 * math.sqrt(expected) + 1))[1][:, -1]
        with part(0.9):
            positions, scores = self._nearest(queries, k, within=guesses)
        short = np.flatnonzero(positions[:, -1] < 0)
        with part(0.05):
            positions[short], scores[short] = self._nearest(queries[short], k)
        return positions, scores

    @cached_property
    def _pilot(self) -> "Index":
        return Index(self.points[::PILOT_STRIDE])

    def _nearest(
        self, queries: Points, k: int, unlike: Ints | None = None, within: Floats | None = None
    ) -> tuple[Ints, Floats]:
        rows = rows_of(queries, unlike, -2)
        worst = np.full(len(queries), np.inf) if within is None else np.array(within, float)
        distinct, firsts, _ = find_twins(rows, worst)
        scores, positions = np.full((len(queries), k), np.inf), np.full((len(queries), k), NOBODY, np.int32)
        if k:
            answers = Answers(scores, positions, False, np.empty(0, bool))
            self._arrangement.answer(queries, rows, distinct, worst, answers)
        if len(distinct) < len(queries):
            repeats = np.flatnonzero(firsts != np.arange(len(firsts)))
            scores[repeats], positions[repeats] = scores[firsts[repeats]], positions[firsts[repeats]]
        positions[positions == NOBODY] = -1
        return positions, scores
