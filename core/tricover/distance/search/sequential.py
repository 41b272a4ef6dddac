"""Two greedy passes in which each row's fate depends on that of the rows before it, so that no index can serve them.

One chooses the centres of covers, and the other is a step of Hart's condensed nearest neighbour rule. Both measure
every pair, so their callers pass a few rows at a time.
"""

from tricover.arrays import Flags, Floats, Ints, hot_kernel
from tricover.distance.search.exact import MetricParams, Rows, distance_from, sum_terms


@hot_kernel
def drop_covered_rows(rows: Rows, radii: Floats, metric: MetricParams, is_centre: Flags) -> None:
    """Clear `is_centre` for each row that lies within the radius of an earlier centre of its class.

    Both arrays have the shape (n_rows,), and `is_centre` starts as all True.
    """
    for row in range(len(is_centre)):
        for earlier_row in range(row):
            if not is_centre[earlier_row] or rows.labels[earlier_row] != rows.labels[row]:
                continue
            distance = distance_from(sum_terms(rows, row, rows, earlier_row, metric), metric.power)
            if distance <= radii[earlier_row]:
                is_centre[row] = False
                break


@hot_kernel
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
