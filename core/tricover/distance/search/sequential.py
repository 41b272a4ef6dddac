"""Two greedy passes in which each row's fate depends on that of the rows before it, so that no index can serve them.

One chooses the centres of covers, and the other is a step of Hart's condensed nearest neighbour rule. Both measure each
row against those that they have just chosen, so they go through a few such rows at a time.
"""

from typing import NamedTuple

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.search.exact import MetricParams, Rows, distance_from, sum_terms
from tricover.kernels import inner_kernel, kernel


class Balls(NamedTuple):
    """The candidates for covers, in the order in which they are tried. A ball holds only rows of its centre's class."""

    centres: Ints  # (n_balls,) their positions among the rows
    radii: Floats  # (n_balls,)
    # The nearest rows within each radius, as `Index.nearest` gives them. A ball whose list is full is *large*.
    neighbours: Ints  # (n_balls, k)
    distances: Floats  # (n_balls, k)
    # The output. Both stay 0 for a ball that is not chosen.
    sizes: Ints  # (n_balls,) the number of its rows
    max_distances: Floats  # (n_balls,) of those rows


@kernel
def choose_balls(
    rows: Rows, metric: MetricParams, balls: Balls, start: int, is_covered: Flags, large_balls: Ints
) -> tuple[int, int]:
    """Choose each ball from `start` on whose centre is not yet covered, until `large_balls` is full.

    A small ball's rows are counted, and flagged in `is_covered` (n_rows,). A large ball is only listed in
    `large_balls`, so the caller must do that for it. Return the ball to go on from, and how many were listed.
    """
    n_large = 0
    for ball in range(start, len(balls.centres)):
        centre = balls.centres[ball]
        if is_covered[centre] or _is_in_any(rows, metric, centre, balls, large_balls[:n_large]):
            continue
        if balls.neighbours[ball, -1] < 0:
            _cover_neighbours(rows.labels, balls, ball, is_covered)
            continue
        large_balls[n_large] = ball
        n_large += 1
        if n_large == len(large_balls):
            return ball + 1, n_large
    return len(balls.centres), n_large


@inner_kernel
def _cover_neighbours(labels: Ints, balls: Balls, ball: int, is_covered: Flags) -> None:
    for rank in range(balls.neighbours.shape[1]):
        row = balls.neighbours[ball, rank]
        if row < 0:
            break
        if labels[row] == labels[balls.centres[ball]]:  # a row of another class may coincide with the centre
            is_covered[row] = True
            balls.sizes[ball] += 1
            balls.max_distances[ball] = balls.distances[ball, rank]


@inner_kernel
def _is_in_any(rows: Rows, metric: MetricParams, row: int, balls: Balls, chosen_balls: Ints) -> bool:
    for ball in chosen_balls:
        centre = balls.centres[ball]
        if rows.labels[centre] != rows.labels[row]:
            continue
        if distance_from(sum_terms(rows, row, rows, centre, metric), metric.power) <= balls.radii[ball]:
            return True
    return False


@kernel
def add_misclassified_rows(
    rows: Rows, start: int, nearest_prototypes: Ints, distances: Floats, metric: MetricParams, added_rows: Ints
) -> int:
    """Make a prototype of each row from `start` on that its nearest prototype misclassifies, and return their number.

    `nearest_prototypes` and `distances` tell each row's nearest among the prototypes from before this call. The new
    ones are written to `added_rows`. All three have the shape (block_size,).
    """
    n_added = 0
    for offset in range(len(nearest_prototypes)):
        row = start + offset
        nearest = nearest_prototypes[offset]
        min_distance = distances[offset]
        for prototype in added_rows[:n_added]:
            distance = distance_from(sum_terms(rows, row, rows, prototype, metric), metric.power)
            if distance < min_distance or (distance == min_distance and prototype < nearest):
                nearest = prototype
                min_distance = distance
        # Adding a row that coincides with a prototype could never mend its classification.
        if min_distance > 0 and rows.labels[nearest] != rows.labels[row]:
            added_rows[n_added] = row
            n_added += 1
    return n_added
