"""Putting rows and queries into the form that `scan` reads, and sharing its work among threads."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.best import BATCH, Answers, new_work
from tricover.distance.search.exact import Rows, rows_of, ruler_of
from tricover.distance.search.grid import COARSENING, Grid, build_grid, coarseness, finest_edge
from tricover.distance.search.scan import PADDING, SLACK, Queries, Reference, scan
from tricover.distance.search.sketch import Sketcher
from tricover.distance.search.tiles import TILE_QUERIES, TILE_ROWS
from tricover.distance.search.tree import build_tree, find_homes
from tricover.distance.search.twins import find_twins
from tricover.progress import advance, part
from tricover.threads import side_by_side

CHUNK_PRODUCTS = 2e9  # the most that one call of the kernel multiplies, so that Cancel is never kept waiting
LEAST_SHARED_PRODUCTS = 3e7  # below this, threads cost more than they save
FEW_ROWS = 256  # measuring them all costs less than a second grid


class Arrangement:
    """The distinct rows of an `Index`, in a tree and on as many grids as its queries have needed."""

    def __init__(self, points: Points, labels: Ints | None, radii: Floats | None, sizes: Ints | None) -> None:
        self.points = points
        self._sketcher = Sketcher(points)
        rows = rows_of(points, labels, -1)
        given = sizes if radii is None else radii
        adjustments = np.zeros(len(points)) if given is None else np.array(given, float)
        distinct, self.first_twins, next_twins = find_twins(rows, adjustments)
        sketch, lengths = self._sketcher.draw(points, distinct)
        self.width, ruler = self._sketcher.width, ruler_of(points)
        self._tree, self._node_places = build_tree(sketch, self.width, rows.labels[distinct], adjustments[distinct])
        self._distinct, self._edge, self.plain = distinct, finest_edge(lengths), given is None

        empty, firsts = self._tree.slots < 0, distinct[self._tree.slots]
        numbers, slot_labels = rows.numbers.take(firsts, 0), np.where(empty, PADDING, rows.labels[firsts])
        grid = build_grid(sketch, lengths, self.width, ruler.power, self._edge, self._tree.slots)
        finest = Reference(
            rows=Rows(numbers, rows.codes.take(firsts, 0), slot_labels, self._sketcher.busy_blocks(numbers)),
            adjustments=adjustments[firsts],
            firsts=firsts,
            twin_counts=np.bincount(self.first_twins, minlength=len(points))[firsts],
            next_twins=next_twins,
            ruler=ruler,
            zoom=self._sketcher.zoom,
            grid=grid,
            levers=np.empty((0, TILE_ROWS), np.float32),
            gravity=sizes is not None,
        )
        self._references = {0: self._on_grid(finest, grid)}  # by their grid's coarseness

    def _on_grid(self, reference: Reference, grid: Grid) -> Reference:
        if self.plain:
            return reference._replace(grid=grid)
        given = reference.adjustments
        levers = np.sqrt(given) if reference.gravity else given * (reference.zoom * grid.steps)
        levers = np.minimum(levers * (1 + SLACK), 1e30).astype(np.float32)
        return reference._replace(grid=grid, levers=levers.reshape(-1, TILE_ROWS))

    def _reference(self, level: int) -> Reference:
        if level not in self._references:
            finest, edge = self._references[0], self._edge * float(COARSENING) ** level
            drawn = self._sketcher.draw(self.points, self._distinct)
            grid = build_grid(*drawn, self.width, finest.ruler.power, edge, self._tree.slots)
            self._references[level] = self._on_grid(finest, grid)
        return self._references[level]

    def answer(self, points: Points, rows: Rows, wanted: Ints, worst: Floats, answers: Answers) -> None:
        """Search for the `wanted` queries, each of which keeps no score above its `worst`."""
        rows = Rows(rows.numbers, rows.codes, rows.labels, self._sketcher.busy_blocks(rows.numbers))
        sketch, lengths = self._sketcher.draw(points, wanted)
        if len(self._distinct) <= FEW_ROWS or lengths.max(initial=0) <= self._edge**2:
            self._scan_grid(self._references[0], rows, wanted, sketch, lengths, worst, answers)
            return
        levels = coarseness(lengths, self._edge)
        for level in np.unique(levels).tolist():
            own = np.flatnonzero(levels == level)
            with part(len(own) / len(wanted)):
                self._scan_grid(self._reference(level), rows, wanted[own], sketch[own], lengths[own], worst, answers)

    def _scan_grid(
        self,
        reference: Reference,
        rows: Rows,
        wanted: Ints,
        sketch: Floats,
        lengths: Floats,
        worst: Floats,
        answers: Answers,
    ) -> None:
        tree, count, k = self._tree, len(wanted), answers.scores.shape[1]
        homes, limits = np.empty(count, np.int64), np.empty((count, 2), np.int32)
        find_homes(tree.lefts, tree.axes, tree.cuts, sketch, homes)
        if count > TILE_QUERIES:
            order = np.argsort(self._node_places[homes])
            wanted, sketch, lengths, homes = wanted[order], sketch.take(order, 0), lengths[order], homes[order]
        rounded, limits[:, 1] = reference.grid.round(sketch, lengths)
        bounds = (limits, np.empty((count, 2), np.float32), worst[wanted])
        queries = Queries(rows, wanted, rows.labels[wanted], sketch, lengths, homes, rounded, *bounds)

        products = 2 * reference.grid.tiles.size + 4000 * k  # for one query; keeping a row costs about 4,000
        size = min(max(int(CHUNK_PRODUCTS / products), 16), 16 * BATCH)
        if count * products > LEAST_SHARED_PRODUCTS:
            size = min(size, max(32, -(-count // 4)), BATCH * -(-count // (24 * BATCH)))  # so that threads end together

        def scan_chunk(start: int) -> None:
            stop = min(start + size, count)
            scan(tree, reference, queries, answers, start, stop, new_work(tree, k))
            advance((stop - start) / count)

        side_by_side(scan_chunk, range(0, count, size))
