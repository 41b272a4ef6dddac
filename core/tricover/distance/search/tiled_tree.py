"""Puts the steps of the search together: it stores the rows, prepares the queries, and shares them among threads."""

import math

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.points import Points
from tricover.distance.search.bounds import row_factors_of
from tricover.distance.search.duplicates import find_duplicates
from tricover.distance.search.exact import Rows, metric_params_of, rows_of
from tricover.distance.search.layout import (
    BATCH_SIZE,
    EMPTY_SLOT_LABEL,
    UNLABELLED_ROW,
    Output,
    Queries,
    StoredRows,
    new_workspace,
)
from tricover.distance.search.quantisation import (
    COARSENING,
    build_tiles,
    coarseness_levels,
    finest_extent,
    make_quantiser,
)
from tricover.distance.search.sketch import Sketcher, Sketches
from tricover.distance.search.tiles import HALF_SELF_TERM, TILE_QUERIES, TILE_ROWS
from tricover.distance.search.traversal import search_tree
from tricover.distance.search.tree import EMPTY_SLOT, build_tree
from tricover.progress import advance, part
from tricover.threads import has_idle_threads, side_by_side

FEW_ROWS = 256  # measuring them all costs less than quantising them again for a distant query

# The queries are searched in chunks, each by one call of the kernel. Costs count the filter's multiplications.
COST_PER_NEIGHBOUR = 4000  # of measuring and keeping the candidates for one of the K nearest
MAX_CHUNK_COST = 2e9  # so that Cancel is never kept waiting
MIN_COST_FOR_THREADS = 3e7  # below this, threads cost more than they save
MIN_CHUNK_SIZE = 16
MAX_CHUNK_SIZE = 16 * BATCH_SIZE
# A search that is shared among threads has between these numbers of chunks, so that the threads end together.
MIN_SHARED_CHUNKS = 4
MAX_SHARED_CHUNKS = 24
MIN_SHARED_CHUNK_SIZE = 32


class TiledTree:
    """The distinct rows of an `Index`, in a k-d tree whose leaves are tiles. `Index` explains the parameters.

    Attributes
    ----------
    has_adjustments : bool
        Whether the rows have radii or sizes.
    dimension : int
        The number of a sketch's columns, in which a category's code column counts twice.
    """

    def __init__(self, points: Points, labels: Ints | None, radii: Floats | None, sizes: Ints | None) -> None:
        rows = rows_of(points, UNLABELLED_ROW if labels is None else labels)
        radii_or_sizes = sizes if radii is None else radii
        adjustments = np.zeros(len(points)) if radii_or_sizes is None else np.array(radii_or_sizes, float)
        duplicates = find_duplicates(rows, adjustments)
        distinct_rows = duplicates.distinct_rows

        self._points = points
        self._metric = metric_params_of(points)
        self._is_gravity = sizes is not None
        self._duplicates = duplicates
        self._sketcher = Sketcher(points)
        self.has_adjustments = radii_or_sizes is not None
        self.dimension = self._sketcher.width + len(self._sketcher.code_gaps)

        sketches = self._sketcher.transform(points, distinct_rows)
        self._tree = build_tree(
            sketches.coordinates,
            self._sketcher.width,
            self._sketcher.caps,
            rows.labels[distinct_rows],
            adjustments[distinct_rows],
        )
        self._finest_extent = finest_extent(sketches.squared_norms, self._sketcher.code_gaps)

        # An empty slot gets the values of the last distinct row. Its label tells it apart.
        self._slot_positions = distinct_rows[self._tree.slot_rows]
        self._slot_rows = self._rows_by_slot(rows)
        self._slot_adjustments = adjustments[self._slot_positions]
        self._slot_copies = np.bincount(duplicates.first_copies, minlength=len(points))[self._slot_positions]
        self._stored_by_coarseness = {0: self._store(sketches, coarseness=0)}

    def _rows_by_slot(self, rows: Rows) -> Rows:
        positions = self._slot_positions
        numbers = rows.numbers.take(positions, axis=0)
        labels = np.where(self._tree.slot_rows == EMPTY_SLOT, EMPTY_SLOT_LABEL, rows.labels[positions])
        return Rows(numbers, rows.codes.take(positions, axis=0), labels, self._sketcher.block_masks(numbers))

    def _store(self, sketches: Sketches, coarseness: int) -> StoredRows:
        """Quantise the distinct rows' sketches at this level of coarseness."""
        extent = self._finest_extent * float(COARSENING) ** coarseness
        quantiser = make_quantiser(extent, self._sketcher, self._metric.power)
        if self.has_adjustments:
            steps_per_unit = self._sketcher.zoom * quantiser.scale
            row_factors = row_factors_of(self._slot_adjustments, self._is_gravity, steps_per_unit)
        else:
            row_factors = np.empty((0, TILE_ROWS), np.float32)
        return StoredRows(
            rows=self._slot_rows,
            adjustments=self._slot_adjustments,
            positions=self._slot_positions,
            n_copies=self._slot_copies,
            next_copies=self._duplicates.next_copies,
            metric=self._metric,
            is_gravity=self._is_gravity,
            zoom=self._sketcher.zoom,
            quantiser=quantiser,
            tiles=build_tiles(quantiser, sketches, self._tree.slot_rows),
            row_factors=row_factors,
        )

    def _stored_rows(self, coarseness: int) -> StoredRows:
        """Return the rows at this level of coarseness. A coarser level is built when a query first needs it."""
        if coarseness not in self._stored_by_coarseness:
            sketches = self._sketcher.transform(self._points, self._duplicates.distinct_rows)
            self._stored_by_coarseness[coarseness] = self._store(sketches, coarseness)
        return self._stored_by_coarseness[coarseness]

    def search(self, points: Points, rows: Rows, positions: Ints, thresholds: Floats, output: Output) -> None:
        """Answer some of the queries, into `output`.

        Parameters
        ----------
        points : Points
            All n_queries of them.
        rows : Rows
            The same, with their labels.
        positions : ndarray of shape (n_answered,)
            The queries to answer.
        thresholds : ndarray of shape (n_queries,)
            The largest score that each may find.
        output : Output
        """
        rows = rows._replace(block_masks=self._sketcher.block_masks(rows.numbers))
        sketches = self._sketcher.transform(points, positions)
        has_few_rows = len(self._duplicates.distinct_rows) <= FEW_ROWS
        if has_few_rows or sketches.squared_norms.max(initial=0) <= self._finest_extent**2:
            self._search_stored(self._stored_rows(0), rows, positions, sketches, thresholds, output)
            return

        levels = coarseness_levels(sketches.squared_norms, self._finest_extent)
        for coarseness in np.unique(levels).tolist():
            members = np.flatnonzero(levels == coarseness)
            with part(len(members) / len(positions)):
                stored = self._stored_rows(coarseness)
                self._search_stored(stored, rows, positions[members], sketches.take(members), thresholds, output)

    def _search_stored(
        self, stored: StoredRows, rows: Rows, positions: Ints, sketches: Sketches, thresholds: Floats, output: Output
    ) -> None:
        queries = self._prepare_queries(stored, rows, positions, sketches, thresholds)
        n_queries = len(positions)
        k = output.scores.shape[1]
        tree_depth = int(self._tree.nodes.depths[-1])  # the nodes are in breadth-first order
        filter_cost = 2 * stored.tiles.size  # if no leaf is pruned; an entry of a tile holds two columns
        chunk_size = _chunk_size(n_queries, cost_per_query=filter_cost + COST_PER_NEIGHBOUR * k)

        def search_chunk(start: int) -> None:
            stop = min(start + chunk_size, n_queries)
            search_tree(self._tree, stored, queries, output, start, stop, new_workspace(tree_depth, k))
            advance((stop - start) / n_queries)

        side_by_side(search_chunk, range(0, n_queries, chunk_size))

    def _prepare_queries(
        self, stored: StoredRows, rows: Rows, positions: Ints, sketches: Sketches, thresholds: Floats
    ) -> Queries:
        """Sort the queries by their home leaves from left to right, so that those of a batch are near each other."""
        n_queries = len(positions)
        home_leaves = self._tree.home_leaves(sketches.coordinates)
        if n_queries > TILE_QUERIES:
            order = np.argsort(self._tree.nodes.starts[home_leaves])
            positions = positions[order]
            sketches = sketches.take(order)
            home_leaves = home_leaves[order]

        quantised, half_self_terms = stored.quantiser.quantise(sketches)
        int_bounds = np.empty((n_queries, 2), np.int32)  # the kernel fills in the rest, with `set_threshold`
        int_bounds[:, HALF_SELF_TERM] = half_self_terms
        return Queries(
            rows=rows,
            positions=positions,
            labels=rows.labels[positions],
            coordinates=sketches.coordinates,
            squared_norms=sketches.squared_norms,
            home_leaves=home_leaves,
            quantised=quantised,
            thresholds=thresholds[positions],
            int_bounds=int_bounds,
            radius_coefs=np.empty((n_queries, 2), np.float32),
        )


def _chunk_size(n_queries: int, cost_per_query: int) -> int:
    size = min(max(int(MAX_CHUNK_COST / cost_per_query), MIN_CHUNK_SIZE), MAX_CHUNK_SIZE)
    # Smaller chunks mean more calls and smaller batches, which only idle threads can repay.
    if n_queries * cost_per_query <= MIN_COST_FOR_THREADS or not has_idle_threads():
        return size
    size_for_fewest_chunks = max(MIN_SHARED_CHUNK_SIZE, math.ceil(n_queries / MIN_SHARED_CHUNKS))
    size_in_whole_batches = BATCH_SIZE * math.ceil(n_queries / (MAX_SHARED_CHUNKS * BATCH_SIZE))
    return min(size, size_for_fewest_chunks, size_in_whole_batches)
