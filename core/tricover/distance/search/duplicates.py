"""Finds identical rows, so that the search measures each only once.

It uses a hash table with linear probing. Unlike `np.unique(axis=0)`, that takes linear time and keeps the rows' order.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.search.exact import Rows
from tricover.kernels import inner_kernel, kernel

HASH_MULTIPLIER = 0x2545F4914F6CDD1D  # odd, with well-mixed bits
SALT_STEP = 2 * (HASH_MULTIPLIER >> 2)  # even, so that each column's salt stays odd
NO_ROW = -1


class Duplicates(NamedTuple):
    distinct_rows: Ints  # (n_distinct,) the rows that repeat no earlier row
    first_copies: Ints  # (n_rows,) the first row that is identical to each, which may be itself
    next_copies: Ints  # (n_rows,) the next such row, or NO_ROW


_ONE_ROW = Duplicates(np.zeros(1, np.int64), np.zeros(1, np.int32), np.full(1, NO_ROW, np.int32))


class _Keys(NamedTuple):
    """What identical rows agree in. Floats are viewed as integers, so that their bits can be hashed."""

    number_bits: Ints  # (n_rows, n_numbers)
    codes: Ints  # (n_rows, n_categories)
    labels: Ints  # (n_rows,)
    extra_bits: Ints  # (n_rows,)


def find_duplicates(rows: Rows, extra_values: Floats) -> Duplicates:
    """Find the rows that agree in their numbers, codes and label, and in `extra_values`, of shape (n_rows,)."""
    n_rows = len(extra_values)
    if n_rows == 1:  # scoring one case at a time must be quick
        return _ONE_ROW
    keys = _Keys(rows.numbers.view(np.int64), rows.codes, rows.labels, extra_values.view(np.int64))
    distinct_rows = np.empty(n_rows, np.int64)
    first_copies = np.empty(n_rows, np.int32)
    next_copies = np.empty(n_rows, np.int32)
    n_buckets = 2 << n_rows.bit_length()  # a power of two, of which less than half will be taken
    buckets = np.full(n_buckets, NO_ROW, np.int32)
    n_distinct = _link_copies(keys, buckets, distinct_rows, first_copies, next_copies)
    return Duplicates(distinct_rows[:n_distinct], first_copies, next_copies)


@kernel
def _link_copies(keys: _Keys, buckets: Ints, distinct_rows: Ints, first_copies: Ints, next_copies: Ints) -> int:
    """Fill the arrays of `Duplicates`, and return the number of distinct rows. A bucket holds a row's latest copy."""
    bucket_mask = len(buckets) - 1
    n_distinct = 0
    for row in range(len(keys.labels)):
        first_copies[row] = row
        next_copies[row] = NO_ROW
        bucket = _hash(keys, row) & bucket_mask
        while buckets[bucket] != NO_ROW:
            earlier_row = buckets[bucket]
            if _are_identical(keys, row, earlier_row):
                first_copies[row] = first_copies[earlier_row]
                next_copies[earlier_row] = row
                break
            bucket = (bucket + 1) & bucket_mask
        buckets[bucket] = row
        distinct_rows[n_distinct] = row
        n_distinct += first_copies[row] == row
    return n_distinct


@inner_kernel
def _hash(keys: _Keys, row: int) -> int:
    """Return a multiplicative hash. Each shift folds high bits, in which floats differ most, into the low ones."""
    digest: int = keys.extra_bits[row] + keys.labels[row]
    salt = HASH_MULTIPLIER
    # The numbers' hashes are summed, not chained, so that no column waits for the one before it.
    for column in range(keys.number_bits.shape[1]):
        salt += SALT_STEP
        bits = keys.number_bits[row, column]
        mixed = (bits ^ (bits >> 32) ^ salt) * HASH_MULTIPLIER
        digest += mixed ^ (mixed >> 29)
    for column in range(keys.codes.shape[1]):
        digest = digest * HASH_MULTIPLIER + keys.codes[row, column]
    return ((digest ^ (digest >> 32)) * HASH_MULTIPLIER) >> 33


@inner_kernel
def _are_identical(keys: _Keys, row_a: int, row_b: int) -> bool:
    if keys.labels[row_a] != keys.labels[row_b] or keys.extra_bits[row_a] != keys.extra_bits[row_b]:
        return False
    for column in range(keys.number_bits.shape[1]):
        if keys.number_bits[row_a, column] != keys.number_bits[row_b, column]:
            return False
    for column in range(keys.codes.shape[1]):  # noqa: SIM110 (numba cannot compile all() over a generator)
        if keys.codes[row_a, column] != keys.codes[row_b, column]:
            return False
    return True
