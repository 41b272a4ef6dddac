"""Orders of rows and classes that depend on their content alone, never on the file's order or on a class's name.

Hashes of the rows stand in for random numbers, in breaking ties and in dealing folds. Saved studies rely on them, so
every function here must keep its results bit for bit.
"""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Floats, Ints
from tricover.progress import advance
from tricover.table.levels import level_key
from tricover.table.table import Column

Hashes = NDArray[np.uint64]

# The constants of the SplitMix64 generator: its increment, and the shifts and multipliers of its finaliser.
_GOLDEN_GAMMA = np.uint64(0x9E3779B97F4A7C15)
_MIXING_ROUNDS = (
    (np.uint64(30), np.uint64(0xBF58476D1CE4E5B9)),
    (np.uint64(27), np.uint64(0x94D049BB133111EB)),
)
_LAST_SHIFT = np.uint64(31)
_HASH_BYTES = 8


def mix(hashes: Hashes, salt: Hashes | Ints | int) -> Hashes:
    """Combine the hashes (rows,) with a salt, which is one number or one for each row, by SplitMix64's finaliser."""
    mixed = (hashes + _GOLDEN_GAMMA) ^ np.asarray(salt).astype(np.uint64)
    for shift, multiplier in _MIXING_ROUNDS:
        mixed ^= mixed >> shift
        mixed *= multiplier
    return np.asarray(mixed ^ (mixed >> _LAST_SHIFT))


def number_bits(numbers: Floats) -> Hashes:
    """Return the bits of the numbers, of any shape, such that all NaNs are equal, and so are −0 and 0."""
    canonical = np.where(np.isnan(numbers), np.inf, numbers + 0.0)
    return canonical.view(np.uint64)


def level_bits(levels: Sequence[str], positions: Floats) -> Hashes:
    """Return a hash of the level at each of the positions (rows,). The position NaN or -1 gets the hash 0."""
    digests = [blake2b(level_key(level).encode(), digest_size=_HASH_BYTES).digest() for level in levels]
    digests.append(bytes(_HASH_BYTES))
    level_hashes = np.frombuffer(b"".join(digests), "<u8")
    return level_hashes[np.nan_to_num(positions, nan=-1).astype(np.intp)]


def cell_bits(column: Column) -> Hashes:
    """Return a hash (rows,) of each cell, in which the other rows play no part."""
    values = column.values.astype(float, copy=False)
    return number_bits(values) if column.kind == "number" else level_bits(column.levels, values)


def content_hashes(columns: Iterable[Column], rows: int, seed: int) -> Hashes:
    """Return a hash (rows,) of each row's cells, in which the order and the names of the columns play no part."""
    hashes = np.zeros(rows, np.uint64)
    for column in columns:
        advance()
        cell_hashes = mix(cell_bits(column), seed)
        column_digest = int(cell_hashes.sum())  # tells this column's cells from equal cells in another
        hashes += mix(cell_hashes, column_digest)
    return hashes


def class_ranks(labels: Ints, hashes: Hashes, classes: int) -> Ints:
    """Return each class's rank (classes,): the largest first, and ties by their rows' hashes.

    `labels` and `hashes` have the shape (rows,).
    """
    class_sizes = np.bincount(labels, minlength=classes)
    class_digests = np.zeros(classes, np.uint64)
    np.add.at(class_digests, labels, mix(hashes, 0))
    order = np.lexsort((class_digests, -class_sizes))
    return np.argsort(order)


def ranked_groups(groups: Ints, hashes: Hashes) -> Ints:
    """Renumber the groups (rows,) from 0: the largest first, and ties by their rows' hashes (rows,)."""
    _, group_codes = np.unique(groups, return_inverse=True)
    group_count = int(group_codes.max()) + 1
    return class_ranks(group_codes, hashes, group_count)[group_codes]


def _stable_order(keys: Hashes) -> Ints:
    """Return `np.argsort(keys, kind="stable")`. numpy's unstable sort is several times faster, and few keys tie."""
    order = np.argsort(keys)
    is_tied = _equals_neighbour(keys[order])
    tied = np.sort(order[is_tied])
    order[is_tied] = tied[np.argsort(keys[tied], kind="stable")]
    return order


def _equals_neighbour(sorted_keys: Hashes) -> Flags:
    """Return whether each of the sorted keys (rows,) occurs more than once."""
    equals_next = sorted_keys[1:] == sorted_keys[:-1]
    is_repeated = np.zeros(len(sorted_keys), bool)
    is_repeated[1:] |= equals_next
    is_repeated[:-1] |= equals_next
    return is_repeated


def occurrences(keys: Hashes) -> tuple[Ints, Ints]:
    """Return, for each of the keys (rows,), how many equal keys come before it, and how many there are in all."""
    order = _stable_order(keys)
    sorted_keys = keys[order]
    run_starts = np.flatnonzero(np.append(True, sorted_keys[1:] != sorted_keys[:-1]))
    run_lengths = np.diff(run_starts, append=len(keys))

    earlier_counts = np.empty(len(keys), np.intp)
    earlier_counts[order] = np.arange(len(keys)) - np.repeat(run_starts, run_lengths)
    total_counts = np.empty(len(keys), np.intp)
    total_counts[order] = np.repeat(run_lengths, run_lengths)
    return earlier_counts, total_counts


def random_row_keys(hashes: Hashes, outcomes: Hashes | Ints) -> Hashes:
    """Return a pseudo-random key for each row, from its hash and its outcome, all of shape (rows,).

    Rows that are wholly identical get different keys too.
    """
    with_outcomes = mix(hashes, outcomes)
    copy_numbers, _ = occurrences(with_outcomes)
    return mix(with_outcomes, copy_numbers)


def training_order(hashes: Hashes, ranks: Ints | None, targets: Floats) -> Ints:
    """Return the order of the rows by their hashes, which settles ties between neighbours.

    Among duplicates, which share a hash, the classes are interleaved in proportion, so that the K nearest neighbours
    cannot cut off one class.

    Parameters
    ----------
    hashes : array of shape (rows,)
    ranks : array of shape (rows,), or None for a regression
        The rank of each row's class.
    targets : array of shape (rows,)
        Read only in a regression, where duplicates are put in a pseudo-random order.
    """
    order = _stable_order(hashes)
    is_duplicate = _equals_neighbour(hashes[order])
    duplicates = order[is_duplicate]
    if not len(duplicates):
        return order

    duplicate_hashes = hashes[duplicates]
    if ranks is None:
        random_keys = random_row_keys(duplicate_hashes, number_bits(targets[duplicates]))
        duplicate_order = np.lexsort((random_keys, duplicate_hashes))
    else:
        duplicate_ranks = ranks[duplicates]
        earlier_counts, total_counts = occurrences(mix(duplicate_hashes, duplicate_ranks))
        quantile_in_class = (earlier_counts + 0.5) / total_counts
        duplicate_order = np.lexsort((duplicate_ranks, quantile_in_class, duplicate_hashes))
    order[is_duplicate] = duplicates[duplicate_order]
    return order


def stratified_folds(draws: Hashes, strata: Ints, folds: int) -> Ints:
    """Return each row's stratified fold: each stratum is dealt out like cards, in the order of its draws.

    `random_row_keys`, `strata` and the result have the shape (rows,).
    """
    order = _stable_order(draws)
    order = order[np.argsort(strata[order], kind="stable")]
    row_folds = np.empty(len(draws), np.int32)
    row_folds[order] = np.arange(len(draws)) % folds
    return row_folds


def time_blocks(times: Floats, count: int) -> Ints:
    """Cut the times (rows,) into up to `count` periods of about equal size, and return each row's, numbered in order.

    Rows of the same time stay together.
    """
    ordered = np.sort(times)
    first_ranks = ordered.searchsorted(times)
    last_ranks = ordered.searchsorted(times, "right") - 1
    middle_ranks = (first_ranks + last_ranks) // 2
    periods = middle_ranks * count // len(times)
    _, consecutive_periods = np.unique(periods, return_inverse=True)
    return consecutive_periods
