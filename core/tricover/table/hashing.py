"""An order of rows and classes that depends on their content alone, never on the file's order or a class's name."""

from collections.abc import Iterable, Sequence
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Floats, Ints
from tricover.progress import advance
from tricover.table.levels import level_key
from tricover.table.table import Column

Hashes = NDArray[np.uint64]


def mix(hashes: Hashes, salt: Hashes | Ints | int) -> Hashes:
    """The finaliser of SplitMix64 on each hash and its salt."""
    mixed = (hashes + np.uint64(0x9E3779B97F4A7C15)) ^ np.asarray(salt).astype(np.uint64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed ^= mixed >> np.uint64(shift)
        mixed *= np.uint64(factor)
    return np.asarray(mixed ^ (mixed >> np.uint64(31)))


def number_bits(numbers: Floats) -> Hashes:
    return np.where(np.isnan(numbers), np.inf, numbers + 0.0).view(np.uint64)  # adding 0 turns −0 into 0


def level_bits(levels: Sequence[str], positions: Floats) -> Hashes:
    digests = b"".join(blake2b(level_key(level).encode(), digest_size=8).digest() for level in levels)
    return np.frombuffer(digests + bytes(8), "<u8")[np.nan_to_num(positions, nan=-1).astype(np.intp)]


def class_ranks(labels: Ints, hashes: Hashes, classes: int) -> Ints:
    """Each class's place: by size, largest first, then by its rows' hashes."""
    digests = np.zeros(classes, np.uint64)
    np.add.at(digests, labels, mix(hashes, 0))
    return np.argsort(np.lexsort((digests, -np.bincount(labels, minlength=classes))))


def occurrences(keys: Hashes) -> tuple[Ints, Ints]:
    """For each key, how many equal ones come before it, and how many there are in all."""
    order = np.argsort(keys, kind="stable")
    starts = np.flatnonzero(np.append(True, keys[order][1:] != keys[order][:-1]))
    sizes = np.diff(starts, append=len(keys))
    before, totals = np.empty(len(keys), np.intp), np.empty(len(keys), np.intp)
    before[order], totals[order] = np.arange(len(keys)) - np.repeat(starts, sizes), np.repeat(sizes, sizes)
    return before, totals


def draws(hashes: Hashes, outcomes: Hashes | Ints) -> Hashes:
    """A random key for each row, in which wholly identical rows differ too."""
    whole = mix(hashes, outcomes)
    return mix(whole, occurrences(whole)[0])


def training_order(hashes: Hashes, ranks: Ints | None, targets: Floats) -> Ints:
    """Positions by hash. Twins mix their classes in proportion, so that K cannot cut off one class among them."""
    order = np.argsort(hashes, kind="stable")
    repeated = hashes[order][1:] == hashes[order][:-1]
    among_twins = np.append(repeated, False) | np.append(False, repeated)
    twins = order[among_twins]
    if ranks is None:
        order[among_twins] = twins[np.lexsort((draws(hashes[twins], number_bits(targets[twins])), hashes[twins]))]
    elif len(twins):
        before, totals = occurrences(mix(hashes[twins], ranks[twins]))
        order[among_twins] = twins[np.lexsort((ranks[twins], (before + 0.5) / totals, hashes[twins]))]
    return order


def deal(draws: Hashes, strata: Ints, folds: int) -> Ints:
    """Stratified folds: each stratum is dealt out in turn, in the order of its draws."""
    dealt = np.empty(len(draws), np.int32)
    dealt[np.lexsort((draws, strata))] = np.arange(len(draws)) % folds
    return dealt


def ranked_groups(groups: Ints, hashes: Hashes) -> Ints:
    """Groups numbered from 0: by size, largest first, then by their rows' hashes."""
    members = np.unique(groups, return_inverse=True)[1]
    return class_ranks(members, hashes, int(members.max()) + 1)[members]


def stretches(times: Floats, count: int) -> Ints:
    """Up to `count` stretches of about equal size, numbered in order. Rows of the same time stay together."""
    ordered = np.sort(times)
    middles = (ordered.searchsorted(times) + ordered.searchsorted(times, "right") - 1) // 2
    return np.unique(middles * count // len(times), return_inverse=True)[1]


def content_hashes(columns: Iterable[Column], rows: int, seed: int) -> Hashes:
    """For each row, a hash of its cells in which the order and the names of the columns play no part."""
    hashes = np.zeros(rows, np.uint64)
    for column in columns:
        advance()
        values = column.values.astype(float, copy=False)
        cells = mix(number_bits(values) if column.kind == "number" else level_bits(column.levels, values), seed)
        hashes += mix(cells, int(cells.sum()))  # the column's own digest tells its cells from another's
    return hashes
