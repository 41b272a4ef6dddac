"""The search by brute force in numpy, which spares a few queries the wait for the tree's kernels.

It adds the terms in the same order as `exact.sum_terms`, so it finds the same rows and the same scores, bit for bit.
"""

from collections.abc import Callable

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.sum_order import BLOCK_COLUMNS, MAX_TERM_SUM, VELTKAMP_FACTOR

# What the work costs, in the steps of `kernels.interpreting`.
STEPS_PER_COLUMN = 30  # for numpy's calls
TERMS_PER_STEP = 40
SORTING_TERMS = 30  # sorting a score takes as long as this many terms
BUDGET = 4_000_000  # it takes about as long as importing numba, loading the tree's kernels and building a tree

PAIRS_AT_ONCE = 30_000  # of a query and a row, so that the sums stay in the processor's cache


def count_steps(queries: Points, points: Points) -> int:
    """Return roughly what it costs to find the queries' nearest rows by brute force."""
    n_columns = len(points.scales) + len(points.tables.equal_gaps)
    n_terms = len(queries) * len(points) * (n_columns + SORTING_TERMS)
    return STEPS_PER_COLUMN * n_columns + n_terms // TERMS_PER_STEP


def all_scores(queries: Points, points: Points, radii: Floats | None, sizes: Ints | None) -> Floats:
    """Return each row's score (n_queries, n_rows) for each query, as `Index` defines it."""
    is_euclidean = NORMS[points.norm].power == 2
    term = np.square if is_euclidean else np.abs
    term_sums = np.empty((len(queries), len(points)))
    chunk_size = PAIRS_AT_ONCE // max(len(points), 1) + 1
    with np.errstate(over="ignore", under="ignore", invalid="ignore"):
        for start in range(0, len(queries), chunk_size):
            chunk = slice(start, start + chunk_size)
            term_sums[chunk] = _term_sums(queries[chunk], points, term)
        if sizes is not None:
            squared_distances = term_sums if is_euclidean else np.minimum(np.square(term_sums), MAX_TERM_SUM)
            return squared_distances / sizes
    distances = np.sqrt(term_sums) if is_euclidean else term_sums
    return distances if radii is None else distances - radii


def least_scores(scores: Floats, k: int) -> tuple[Ints, Floats]:
    """Return what `Index.nearest` returns. In `scores` (n_queries, n_rows), NaN marks a row that does not qualify."""
    order = np.argsort(scores, axis=1, kind="stable")[:, :k]  # NaN comes last
    sorted_scores = np.take_along_axis(scores, order, axis=1)
    qualifies = ~np.isnan(sorted_scores)

    positions = np.full((len(scores), k), -1, np.int32)
    best_scores = np.full((len(scores), k), np.inf)
    n_ranks = order.shape[1]
    positions[:, :n_ranks] = np.where(qualifies, order, -1)
    best_scores[:, :n_ranks] = np.where(qualifies, sorted_scores, np.inf)
    return positions, best_scores


def _term_sums(queries: Points, points: Points, term: np.ufunc) -> Floats:
    """Return Σ term(gap) for each pair of a query and a row, of shape (n_queries, n_rows)."""
    tables = points.tables

    def number_terms(column: int) -> Floats:
        differences = queries.numbers[:, column, None] - points.numbers[:, column]
        return np.asarray(term(differences * points.scales[column]))

    def mismatch_terms(category: int) -> Floats:
        is_mismatch = queries.codes[:, category, None] != points.codes[:, category]
        return np.asarray(is_mismatch * term(tables.equal_gaps[category]))

    totals = np.zeros((len(queries), len(points)))
    _add_columns(totals, number_terms, len(points.scales))
    _add_columns(totals, mismatch_terms, len(tables.equal_gaps))
    for category, start, size in zip(tables.matrix_categories, tables.matrix_starts, tables.matrix_sizes, strict=True):
        query_codes = queries.codes[:, category, None]
        row_codes = points.codes[:, category]
        entries = start + np.minimum(query_codes, size - 1) * size + np.minimum(row_codes, size - 1)
        totals += (query_codes != row_codes) * term(tables.matrices[entries])

    totals = np.minimum(totals, MAX_TERM_SUM)
    magnified = totals * VELTKAMP_FACTOR
    return magnified - (magnified - totals)


def _add_columns(totals: Floats, terms_of: Callable[[int], Floats], n_columns: int) -> None:
    """Add each column's terms to `totals`: the whole blocks in one sum for each lane, and then the rest one by one."""
    n_in_blocks = n_columns - n_columns % BLOCK_COLUMNS
    lane_sums = np.zeros((BLOCK_COLUMNS, *totals.shape))
    for column in range(n_in_blocks):
        lane_sums[column % BLOCK_COLUMNS] += terms_of(column)
    totals += (lane_sums[0] + lane_sums[1]) + (lane_sums[2] + lane_sums[3])
    for column in range(n_in_blocks, n_columns):
        totals += terms_of(column)
