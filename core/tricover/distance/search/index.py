"""The one exact search. It serves neighbours, nearest rows of another class, covers and cleaning."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.best import BATCH, NOBODY, Answers, new_work
from tricover.distance.search.exact import Rows, add_misread, keep_unreached, ruler_of
from tricover.distance.search.scan import PADDING, SLACK, Queries, Reference, scan
from tricover.distance.search.sketch import Grid, Sketcher
from tricover.distance.search.tiles import TILE_ROWS
from tricover.distance.search.tree import build_tree, find_homes
from tricover.distance.search.twins import link_twins
from tricover.progress import advance
from tricover.threads import side_by_side

CHUNK_PRODUCTS = 1e9  # the most that one call of the kernel multiplies, so that Cancel is never kept waiting
LEAST_SHARED_PRODUCTS = 3e7  # below this, threads cost more than they save


def _rows(points: Points, labels: Ints | None, otherwise: int) -> Rows:
    labels = np.full(len(points), otherwise, np.int32) if labels is None else labels.astype(np.int32)
    return Rows(points.numbers, points.codes, labels, np.empty((0, 0), np.int64))


def _twins(rows: Rows, extra: Floats) -> tuple[Ints, Ints, Ints]:
    """The distinct rows, each row's first twin, and its next."""
    firsts, nexts = link_twins(rows.numbers.view(np.int64), rows.codes, rows.labels, extra.view(np.int64))
    return np.flatnonzero(firsts == np.arange(len(firsts))), firsts, nexts


def unreached(points: Points, labels: Ints, reaches: Floats) -> Flags:
    """Going through a few rows in order, flag those that no earlier flagged row of their class reaches."""
    kept = np.ones(len(points), bool)
    keep_unreached(_rows(points, labels, 0), reaches, ruler_of(points), kept)
    return kept


def misread_in_turn(points: Points, labels: Ints, block: slice, nearest: Ints, distances: Floats) -> Ints:
    """Hart's rule on a block of rows, given each row's nearest member from before the block."""
    added = np.empty(len(nearest[block]), np.int64)
    arrays = (nearest[block], distances[block], ruler_of(points), added)
    return added[: add_misread(_rows(points, labels, 0), block.start, *arrays)]


class Index:
    """Rows arranged for searching. A row's score is d, or d − r with `radii`, or d²/m with `sizes`."""

    def __init__(
        self, points: Points, labels: Ints | None = None, radii: Floats | None = None, sizes: Ints | None = None
    ) -> None:
        self.points = points
        rows = _rows(points, labels, -1)
        given = sizes if radii is None else radii
        adjustments = np.zeros(len(points)) if given is None else np.array(given, float)
        distinct, self._first_twins, next_twins = _twins(rows, adjustments)
        self._sketcher = Sketcher(points)
        width, zoom = self._sketcher.width, self._sketcher.zoom
        ruler = ruler_of(points)
        sketch, lengths = self._sketcher.draw(points, distinct)
        self._grid = Grid(lengths, width, ruler.power)
        rounded, steps = self._grid.round(sketch, lengths), zoom * self._grid.steps
        self._tree, self._node_places = build_tree(sketch, width, *rounded, distinct, rows.labels, adjustments)
        slots = self._tree.slots
        arranged = self._taken(rows, slots)
        arranged.labels[slots < 0] = PADDING
        adjustments = adjustments[slots]
        levers = np.empty(0) if given is None else np.sqrt(adjustments) if radii is None else adjustments * steps
        self._reference = Reference(
            rows=arranged,
            adjustments=adjustments,
            levers=np.minimum(levers * (1 + SLACK), 1e30).astype(np.float32).reshape(-1, TILE_ROWS),
            firsts=slots,
            twin_counts=np.bincount(self._first_twins, minlength=len(points))[slots],
            next_twins=next_twins,
            ruler=ruler,
            zoom=zoom,
            steps=steps,
            error=self._grid.error,
            gravity=sizes is not None,
        )

    def nearest(
        self, queries: Points, k: int, unlike: Ints | None = None, within: Floats | None = None
    ) -> tuple[Ints, Floats]:
        """The positions (queries, k) of the rows of least score, ties by position, and those scores.

        `unlike` gives each query a class whose rows it passes over, and `within` a score that it must not exceed.
        Where too few rows are left, the position is -1 and the score infinite.
        A search counts as the whole of the current `progress.part`.
        """
        rows = _rows(queries, unlike, -2)
        worst = np.full(len(queries), np.inf) if within is None else np.array(within, float)
        distinct, firsts, _ = _twins(rows, worst)
        scores, positions = np.full((len(queries), k), np.inf), np.full((len(queries), k), NOBODY, np.int32)
        if k:
            self._scan(queries, rows, distinct, worst, Answers(scores, positions, False, np.empty(0, bool)))
        if len(distinct) < len(queries):
            repeats = np.flatnonzero(firsts != np.arange(len(firsts)))
            scores[repeats], positions[repeats] = scores[firsts[repeats]], positions[firsts[repeats]]
        positions[positions == NOBODY] = -1
        return positions, scores

    def gather(self, queries: Points, labels: Ints, reaches: Floats, reached: Flags) -> tuple[Ints, Floats]:
        """How many rows of each query's class lie within its reach, and the furthest one's distance.

        Those rows are flagged in `reached`, which `was_reached` reads.
        """
        furthest, counts = np.zeros((len(queries), 1)), np.zeros((len(queries), 1), np.int32)
        answers = Answers(furthest, counts, True, reached)
        self._scan(queries, _rows(queries, labels, 0), np.arange(len(queries)), reaches, answers)
        return counts[:, 0], furthest[:, 0]

    def was_reached(self, reached: Flags, rows: Ints) -> Flags:
        return reached[self._first_twins[rows]]

    def _taken(self, rows: Rows, positions: Ints) -> Rows:
        numbers = rows.numbers.take(positions, 0)
        return Rows(numbers, rows.codes.take(positions, 0), rows.labels[positions], self._sketcher.busy_blocks(numbers))

    def _scan(self, points: Points, rows: Rows, wanted: Ints, worst: Floats, answers: Answers) -> None:
        tree, count = self._tree, len(wanted)
        sketch, lengths = self._sketcher.draw(points, wanted)
        homes = find_homes(tree.lefts, tree.axes, tree.cuts, sketch)
        order = np.argsort(self._node_places[homes])
        sources = wanted[order]
        sketch, lengths, limits = sketch[order], lengths[order], np.empty((count, 2), np.int32)
        rounded, limits[:, 1] = self._grid.round(sketch, lengths)
        bounds = (limits, np.empty((count, 2), np.float32), worst[sources])
        queries = Queries(self._taken(rows, sources), sources, sketch, lengths, homes[order], rounded, *bounds)

        products = (
            2 * tree.tiles.size + 4000 * answers.scores.shape[1]
        )  # for one query; keeping a row costs about 4,000
        size = min(max(int(CHUNK_PRODUCTS / products), 16), 16 * BATCH)
        if count * products > LEAST_SHARED_PRODUCTS:
            size = min(size, max(32, -(-count // 4)), BATCH * -(-count // (24 * BATCH)))  # so that threads end together

        def scan_chunk(start: int) -> None:
            stop = min(start + size, count)
            scan(tree, self._reference, queries, answers, start, stop, new_work(tree, answers.scores.shape[1]))
            advance((stop - start) / count)

        side_by_side(scan_chunk, range(0, count, size))
