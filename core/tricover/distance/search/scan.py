"""A brute-force scan for whether any row lies near a query. For one case it ends before the tree's search has begun."""

from tricover.arrays import Flags, Floats
from tricover.distance.search.exact import MetricParams, Rows, distance_from, sum_terms
from tricover.kernels import kernel


@kernel
def scan_for_near_rows(
    rows: Rows, radii: Floats, metric: MetricParams, queries: Rows, max_scores: Floats, has_row: Flags
) -> None:
    """Set `has_row` (n_queries,) where some row's distance less its radius is at most the query's largest score."""
    for query in range(len(has_row)):
        for row in range(len(radii)):
            distance = distance_from(sum_terms(queries, query, rows, row, metric), metric.power)
            if distance - radii[row] <= max_scores[query]:
                has_row[query] = True
                break
