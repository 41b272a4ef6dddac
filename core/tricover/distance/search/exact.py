"""The exact distance between two rows, in float64, as `metric` defines it. It alone decides the order of neighbours.

It departs from the plain sum of the terms in one way: the sum is rounded to 43 significant bits. Two sums of the same
terms in another order then nearly always tie, and the rows' positions break the tie.
"""

import math
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.simd import lowest_set_bit, sum_mismatch_terms, sum_number_terms
from tricover.distance.search.sum_order import BLOCK_COLUMNS, MAX_TERM_SUM, VELTKAMP_FACTOR
from tricover.distance.search.tiles import WORD_BITS
from tricover.kernels import inner_kernel

NO_BLOCK_MASKS = np.empty((0, 0), np.int64)


class Rows(NamedTuple):
    """Rows as a kernel takes them."""

    numbers: Floats  # (n_rows, n_numbers)
    codes: Ints  # (n_rows, n_categories)
    labels: Ints  # (n_rows,)
    block_masks: Ints  # (n_rows, n_words) for a sparse table, else empty; see `Sketcher.block_masks`


def rows_of(points: Points, labels: Ints | int) -> Rows:
    """Return the points with their labels, of shape (n_rows,), or with one label for all."""
    row_labels = np.empty(len(points), np.int32)
    row_labels[:] = labels
    return Rows(points.numbers, points.codes, row_labels, NO_BLOCK_MASKS)


class MetricParams(NamedTuple):
    """The metric as a kernel takes it. `Points`, `FlatTables` and `Norm` explain the fields."""

    scales: Floats
    equal_gaps: Floats
    matrix_categories: Ints
    matrix_starts: Ints
    matrix_sizes: Ints
    matrices: Floats
    power: int


def metric_params_of(points: Points) -> MetricParams:
    tables = points.tables
    return MetricParams(
        scales=points.scales,
        equal_gaps=tables.equal_gaps,
        matrix_categories=tables.matrix_categories,
        matrix_starts=tables.matrix_starts,
        matrix_sizes=tables.matrix_sizes,
        matrices=tables.matrices,
        power=NORMS[points.norm].power,
    )


@inner_kernel
def term(gap: float, power: int) -> float:
    return gap * gap if power == 2 else abs(gap)


@inner_kernel
def distance_from(term_sum: float, power: int) -> float:
    return math.sqrt(term_sum) if power == 2 else term_sum


@inner_kernel
def sum_terms(first: Rows, row_a: int, second: Rows, row_b: int, metric: MetricParams) -> float:
    """Return Σ |gap|^p between first[row_a] and second[row_b], which scikit-learn calls the reduced distance."""
    if first.block_masks.shape[1] == 0:
        total: float = sum_number_terms(first.numbers, row_a, second.numbers, row_b, metric.scales, metric.power)
    else:
        total = _sum_sparse_number_terms(first, row_a, second, row_b, metric)

    n_numbers = len(metric.scales)
    for column in range(np.uint64(n_numbers - n_numbers % BLOCK_COLUMNS), np.uint64(n_numbers)):
        difference = first.numbers[np.uint64(row_a), column] - second.numbers[np.uint64(row_b), column]
        total += term(difference * metric.scales[column], metric.power)

    if len(metric.equal_gaps) > 0:
        total = _add_category_terms(total, first.codes, row_a, second.codes, row_b, metric)

    total = min(total, MAX_TERM_SUM)
    magnified = total * VELTKAMP_FACTOR
    return magnified - (magnified - total)


@inner_kernel
def _sum_sparse_number_terms(first: Rows, row_a: int, second: Rows, row_b: int, metric: MetricParams) -> float:
    """Return the same bits as `sum_number_terms`, but skip the blocks in which both rows have the typical values."""
    lane_sums = (0.0, 0.0, 0.0, 0.0)
    for word in range(first.block_masks.shape[1]):
        mask = first.block_masks[np.uint64(row_a), word] | second.block_masks[np.uint64(row_b), word]
        while mask:
            first_column = BLOCK_COLUMNS * (WORD_BITS * word + lowest_set_bit(mask))
            mask &= mask - 1  # clears that bit
            block_a = first.numbers[np.uint64(row_a), first_column:]
            block_b = second.numbers[np.uint64(row_b), first_column:]
            scales = metric.scales[first_column:]
            lane_sums = (
                lane_sums[0] + term((block_a[0] - block_b[0]) * scales[0], metric.power),
                lane_sums[1] + term((block_a[1] - block_b[1]) * scales[1], metric.power),
                lane_sums[2] + term((block_a[2] - block_b[2]) * scales[2], metric.power),
                lane_sums[3] + term((block_a[3] - block_b[3]) * scales[3], metric.power),
            )
    return (lane_sums[0] + lane_sums[1]) + (lane_sums[2] + lane_sums[3])


@inner_kernel
def _add_category_terms(total: float, first: Ints, row_a: int, second: Ints, row_b: int, metric: MetricParams) -> float:
    """Add the categories' terms to `total`. The codes `first` and `second` have the shape (n_rows, n_categories)."""
    total += sum_mismatch_terms(first, row_a, second, row_b, metric.equal_gaps, metric.power)

    n_categories = len(metric.equal_gaps)
    for category in range(np.uint64(n_categories - n_categories % BLOCK_COLUMNS), np.uint64(n_categories)):
        mismatch = _mismatch(first[np.uint64(row_a), category], second[np.uint64(row_b), category])
        total += mismatch * term(metric.equal_gaps[category], metric.power)

    for matrix in range(len(metric.matrix_categories)):
        code_a = first[np.uint64(row_a), np.uint64(metric.matrix_categories[matrix])]
        code_b = second[np.uint64(row_b), np.uint64(metric.matrix_categories[matrix])]
        size = metric.matrix_sizes[matrix]
        # The last row and column serve all unlisted codes, so there the mismatch has to tell whether they are equal.
        entry = metric.matrix_starts[matrix] + min(code_a, size - 1) * size + min(code_b, size - 1)
        total += _mismatch(code_a, code_b) * term(metric.matrices[np.uint64(entry)], metric.power)
    return total


@inner_kernel
def _mismatch(code_a: int, code_b: int) -> int:
    """Return 1 if the codes differ, and else 0, without a branch."""
    return min(abs(code_a - code_b), 1)
