"""The bounds of the branch and bound: how far from a query a row can lie and still matter.

A query's *threshold* t is its K-th best score so far. A row with the *adjustment* r (its radius) or m (its size) can
beat that only within this *search radius*:

    score       search radius      row factor
    d           t                  none
    d − r       t + r              r
    d² / m      √t · √m            √m            (gravity)

So the search radius is intercept + slope · row factor, which is the form that `filter_tile` tests. A node is pruned if
the distance to its bounding box exceeds the search radius for its largest adjustment.

The textbook compares exact numbers. Here the lower bounds come from float32 sketches and from integers, so each test
allows for their rounding, and always errs toward keeping a row.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.distance.search.exact import term
from tricover.distance.search.layout import Queries, StoredRows, Unsigned
from tricover.distance.search.simd import sum_box_terms
from tricover.distance.search.tiles import HALF_SELF_TERM, INTERCEPT, MIN_SIMILARITY, SLOPE, TILE_ROWS
from tricover.distance.search.tree import Tree
from tricover.kernels import inner_kernel

FLOAT32_SLACK = 1e-6  # relative; it covers a few float32 roundings
FLOAT64_SLACK = 1e-15  # likewise, where t + r cancels
FLOAT32_UNDERFLOW = 1e-30  # a smaller sum of terms may have lost all of its digits
MAX_ROW_FACTOR = 1e30  # it is finite in float32, and beyond any quantised distance
MAX_RADIUS_STEPS = 1e18  # float32 can square this; a larger radius counts as infinite
INT32_MIN = -(2.0**31)

# Rounding to float32 adds up to e = 2⁻²² · ‖query‖ to a distance d. Since (d + e)² ≤ (1 + ε) · d² + (1 + 1/ε) · e²,
# these two cover it in a squared distance, with ε = 0.001.
BOX_RELATIVE_SLACK = 1.001
BOX_SQUARED_NORM_SLACK = 1e-10


def row_factors_of(adjustments: Floats, is_gravity: bool, steps_per_unit: float) -> Floats:
    """Turn adjustments of shape (n_slots,) into row factors of shape (n_tiles, TILE_ROWS), rounded up.

    A radius is converted to the quantiser's steps. For gravity, the query's slope does that.
    """
    factors = np.sqrt(adjustments) if is_gravity else adjustments * steps_per_unit
    rounded_up = np.minimum(factors * (1 + FLOAT32_SLACK), MAX_ROW_FACTOR)
    return rounded_up.astype(np.float32).reshape(-1, TILE_ROWS)


@inner_kernel
def set_threshold(stored: StoredRows, queries: Queries, query: Unsigned, threshold: float) -> None:
    """Set a query's threshold, and the bounds in quantised steps that `filter_tile` reads for it."""
    queries.thresholds[query] = threshold
    radius = np.sqrt(threshold) if stored.is_gravity else threshold
    steps = radius * stored.zoom * stored.quantiser.scale
    if abs(steps) < MAX_RADIUS_STEPS:
        steps += FLOAT32_SLACK * abs(steps)
    else:
        steps = np.inf

    max_error = stored.quantiser.max_error
    if stored.is_gravity:
        queries.radius_coefs[query, INTERCEPT] = max_error
        queries.radius_coefs[query, SLOPE] = steps
    elif len(stored.row_factors) > 0:
        queries.radius_coefs[query, INTERCEPT] = steps + max_error
        queries.radius_coefs[query, SLOPE] = 1.0
    else:
        # All rows have the same search radius, so the test can be made in integers. The 1 covers the halves' rounding.
        max_term_sum = term(steps + max_error, stored.metric.power)
        min_similarity = queries.int_bounds[query, HALF_SELF_TERM] - max_term_sum / 2 - 1
        queries.int_bounds[query, MIN_SIMILARITY] = np.int64(max(min_similarity, INT32_MIN))


@inner_kernel
def box_may_matter(tree: Tree, stored: StoredRows, queries: Queries, node: int, query: int) -> bool:
    """Return whether the node's bounding box reaches into the query's search radius."""
    threshold = queries.thresholds[np.uint64(query)]
    adjustment = tree.max_adjustments[node]
    if stored.is_gravity:
        radius = np.sqrt(threshold * adjustment)
    else:
        radius = threshold + adjustment + FLOAT64_SLACK * adjustment

    power = stored.metric.power
    lower_bound = sum_box_terms(
        tree.lower_bounds, tree.upper_bounds, tree.code_masks, tree.caps, node, queries.coordinates, query, power
    )

    width = tree.lower_bounds.shape[1]
    squared_norm = queries.squared_norms[np.uint64(query)]
    if power == 2:
        sketch_error = BOX_SQUARED_NORM_SLACK * squared_norm
    else:
        max_manhattan_norm = np.sqrt(width * squared_norm)
        sketch_error = FLOAT32_SLACK * max_manhattan_norm
    relative_slack = BOX_RELATIVE_SLACK + FLOAT32_SLACK * width  # the sum rounds once for each column
    max_term_sum = relative_slack * term(radius * stored.zoom, power) + sketch_error + FLOAT32_UNDERFLOW
    return bool(radius >= 0 and lower_bound <= max_term_sum)
