"""Checked access to a record's arrays and lists. A None in a shape stands for any length."""

import math
from collections.abc import Collection

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.project.stored import Shape, StoredRecord

INTEGER = ("<i4", "<i8")
SHORT = ("<i2",)
BYTE = ("|u1",)
DOUBLE = ("<f8",)
SINGLE = ("<f4",)

LARGEST = float(np.finfo(float).max)  # as a bound, it allows every finite number
# A bound for log-odds, standardised numbers and their weights. No fit comes near it, and no product of them overflows.
MAX_SCORE = 1e30
ROUNDING = 1e-4  # how far shares in single precision may miss their bounds


def indices(
    record: StoredRecord, field: str, shape: Shape, stop: float, start: int = 0, types: Collection[str] = INTEGER
) -> Ints:
    """Return integers from `start` up to, but not including, `stop`."""
    array = record.array(field, types, shape)
    if array.size and not (start <= array.min().item() and array.max().item() < stop):
        raise record.damage(f"“{field}” must lie in [{start}, {stop})")
    return array


def increasing_indices(record: StoredRecord, field: str, stop: float, length: int | None = None) -> Ints:
    """Return (length,) indices below `stop`, each larger than the one before."""
    array = indices(record, field, (length,), stop)
    require_increasing(record, field, array)
    return array


def distinct_indices(record: StoredRecord, field: str, stop: int, length: int | None = None) -> Ints:
    """Return (length,) indices below `stop`, in any order but with none repeated."""
    array = indices(record, field, (length,), stop)
    if np.count_nonzero(as_mask(array, stop)) != len(array):
        raise record.damage(f"“{field}” must not repeat a value")
    return array


def floats(
    record: StoredRecord,
    field: str,
    shape: Shape,
    low: float = -LARGEST,
    high: float = LARGEST,
    types: Collection[str] = DOUBLE,
    allow_nan: bool = False,
) -> Floats:
    """Return numbers from `low` to `high`, inclusive. By default they must be finite."""
    array = record.array(field, types, shape)
    if not is_within(array, low, high, allow_nan):
        raise record.damage(f"“{field}” must lie in [{low}, {high}]")
    return array


def shares(
    record: StoredRecord, field: str, shape: Shape, types: Collection[str] = DOUBLE, allow_nan: bool = False
) -> Floats:
    """Return numbers from 0 to 1."""
    return floats(record, field, shape, 0, 1 + ROUNDING, types, allow_nan)


def scores(record: StoredRecord, field: str, shape: Shape, types: Collection[str] = DOUBLE) -> Floats:
    """Return log-odds, standardised numbers or their weights."""
    return floats(record, field, shape, -MAX_SCORE, MAX_SCORE, types)


def flags(record: StoredRecord, field: str, length: int) -> Flags:
    array = record.array(field, ["|b1"], (length,))
    if array.view(np.uint8).max(initial=0) > 1:
        raise record.damage(f"“{field}” must hold only 0 and 1")
    return array


def distinct_records(record: StoredRecord, field: str, name: str) -> list[StoredRecord]:
    """Return the records of a list in which none may count twice."""
    records = record.records(field, name)
    record.require(len(set(records)) == len(records), f"“{field}” must not repeat a record")
    return records


def is_within(array: Floats, low: float, high: float, allow_nan: bool = False) -> bool:
    if not array.size:
        return True
    if allow_nan:
        smallest = float(np.fmin.reduce(array, axis=None))
        largest = float(np.fmax.reduce(array, axis=None))
        return math.isnan(smallest) or (low <= smallest and largest <= high)
    # A NaN makes both comparisons false.
    return low <= float(array.min()) and float(array.max()) <= high


def require_increasing(record: StoredRecord, field: str, array: Ints | Floats) -> None:
    if not (array[1:] > array[:-1]).all():
        raise record.damage(f"“{field}” must increase")


def as_mask(positions: Ints, length: int) -> Flags:
    """Return (length,) flags that are set at `positions`."""
    mask = np.zeros(length, bool)
    mask[positions] = True
    return mask
