"""What the search's kernels are passed: the stored rows, the queries, the output and the scratch space.

They are named tuples of arrays, since numba can take those. A row has two indices: its *position* among the rows that
the `Index` was given, and its *slot* in the tree's tiles.
"""

from typing import Any, NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.search.exact import MetricParams, Rows
from tricover.distance.search.quantisation import Quantiser
from tricover.distance.search.simd import FLOAT64_LANES
from tricover.distance.search.tiles import MASK_WORDS, TILE_QUERIES, TILE_ROWS

BATCH_SIZE = 192  # the queries that walk the tree together
MAX_PENDING_PAIRS = 32  # that wait to be measured; with more, the thresholds would stay loose for too long
NO_POSITION = np.iinfo(np.int32).max  # it sorts after every real position

# Labels that no class has. They differ from each other, so that an unlabelled query excludes no row.
UNLABELLED_ROW = -1
UNLABELLED_QUERY = -2
EMPTY_SLOT_LABEL = -3

Unsigned = Any  # an index of the type np.uint64


class StoredRows(NamedTuple):
    """The distinct rows, by slot, so that those of a leaf lie together in memory."""

    rows: Rows  # n_slots of them
    adjustments: Floats  # (n_slots,) each row's radius, or its size for gravity, or else 0
    positions: Ints  # (n_slots,) the position of its first copy
    n_copies: Ints  # (n_slots,)
    next_copies: Ints  # (n_rows,) by position; see `Duplicates`
    metric: MetricParams
    is_gravity: bool  # whether the score is d² / size, and not d − radius
    zoom: float  # see `Sketcher`
    quantiser: Quantiser
    tiles: Ints  # (n_tiles, 1 + n_lines, TILE_ROWS)
    row_factors: Floats  # (n_tiles, TILE_ROWS), or no tiles if the score is the distance itself; see `bounds`


class Queries(NamedTuple):
    """The queries to answer, sorted so that those of one home leaf lie together."""

    rows: Rows  # all that the caller gave, in the caller's order
    positions: Ints  # (n_queries,) each query's index in `rows` and in the output
    labels: Ints  # (n_queries,)
    coordinates: Floats  # (n_queries, padded_width) their sketches
    squared_norms: Floats  # (n_queries,)
    home_leaves: Ints  # (n_queries,)
    quantised: Ints  # (n_queries, n_lines)
    thresholds: Floats  # (n_queries,) the largest score that can still matter; it falls as rows are found
    int_bounds: Ints  # (n_queries, 2) the threshold as `filter_tile` reads it
    radius_coefs: Floats  # (n_queries, 2) likewise


class Output(NamedTuple):
    """The answers, by the query's position. The arrays of the other kind of query are empty.

    A query for the K nearest passes over the rows of its own label. A radius query sees only those rows.
    """

    is_radius_query: bool
    scores: Floats  # (n_queries, k) ascending
    positions: Ints  # (n_queries, k) or NO_POSITION
    counts: Ints  # (n_queries,) of the rows within the radius
    max_distances: Floats  # (n_queries,) of those rows
    is_reached: Flags  # (n_rows,) it is set for each of those rows


def nearest_output(n_queries: int, k: int) -> Output:
    return Output(
        is_radius_query=False,
        scores=np.full((n_queries, k), np.inf),
        positions=np.full((n_queries, k), NO_POSITION, np.int32),
        counts=np.empty(0, np.int32),
        max_distances=np.empty(0),
        is_reached=np.empty(0, bool),
    )


def radius_output(n_queries: int, is_reached: Flags) -> Output:
    return Output(
        is_radius_query=True,
        scores=np.empty((0, 1)),
        positions=np.empty((0, 1), np.int32),
        counts=np.zeros(n_queries, np.int32),
        max_distances=np.zeros(n_queries),
        is_reached=is_reached,
    )


class TopK(NamedTuple):
    """The best rows so far for each query of a batch, by its offset in the batch. See `top_k`."""

    best_scores: Floats  # (BATCH_SIZE, k rounded up to whole vectors) ascending
    candidate_scores: Floats  # (BATCH_SIZE, capacity) in the order in which they were found
    candidate_positions: Ints  # (BATCH_SIZE, capacity)
    n_candidates: Ints  # (BATCH_SIZE,)
    tie_scores: Floats  # (BATCH_SIZE,) of the K-th best row, when the candidates were last sorted
    tie_positions: Ints  # (BATCH_SIZE,) of that row, or NO_POSITION


class Pairs(NamedTuple):
    """The pairs of a query and a row that have passed the filter. Each array has the shape (max_pairs,)."""

    queries: Ints
    slots: Ints
    scores: Floats


class Workspace(NamedTuple):
    """The scratch space of one thread."""

    stack: Ints  # (max_visits, 4) the nodes that are still to be visited; see `traversal`
    query_lists: Ints  # the queries that are active at each node on the path from the root, end to end
    masks: Ints  # (MASK_WORDS,) the output of `filter_tile`
    pairs: Pairs
    top_k: TopK


def new_workspace(tree_depth: int, k: int) -> Workspace:
    # The stack starts with the root and the home leaves. Later it holds a sibling for each level, and two children.
    max_visits = BATCH_SIZE + tree_depth + 2
    # There is a list for the whole batch and one for each level. The last is padded to a whole group of queries.
    max_listed_queries = (tree_depth + 2) * BATCH_SIZE + TILE_QUERIES
    # The pairs that were pending, and those that one tile can add.
    max_pairs = MAX_PENDING_PAIRS + TILE_ROWS * BATCH_SIZE
    padded_k = (k + FLOAT64_LANES - 1) // FLOAT64_LANES * FLOAT64_LANES
    candidate_capacity = 3 * k + 16  # a compaction leaves at most 2k, so the next is at least k + 16 rows away
    return Workspace(
        stack=np.empty((max_visits, 4), np.int64),
        query_lists=np.empty(max_listed_queries, np.int64),
        masks=np.empty(MASK_WORDS, np.int64),
        pairs=Pairs(np.empty(max_pairs, np.int64), np.empty(max_pairs, np.int64), np.empty(max_pairs)),
        top_k=TopK(
            best_scores=np.empty((BATCH_SIZE, padded_k)),
            candidate_scores=np.empty((BATCH_SIZE, candidate_capacity)),
            candidate_positions=np.empty((BATCH_SIZE, candidate_capacity), np.int64),
            n_candidates=np.zeros(BATCH_SIZE, np.int64),
            tie_scores=np.zeros(BATCH_SIZE),
            tie_positions=np.empty(BATCH_SIZE, np.int64),
        ),
    )
