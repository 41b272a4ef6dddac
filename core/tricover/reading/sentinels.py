"""Sentinel values: numbers such as 999999 or -99 that probably stand for a missing value."""

import re
from collections.abc import Iterator

import numpy as np

from tricover.arrays import Floats
from tricover.table.numbers import format_number
from tricover.table.table import Column
from tricover.text import tr

_SENTINEL = re.compile(r"-9|-?9+[789](\.9+)?")  # surveys also use 97 and 98, for “refused” and “does not know”
_LEAST_OTHER_VALUES = 5
_LEAST_GAP = 2  # times the range of the other values


def looks_like_sentinel(value: float) -> bool:
    """Return whether the number is written as codes for missing usually are, whatever the values around it."""
    return bool(_SENTINEL.fullmatch(format_number(value)))


def sentinel_notices(column: Column) -> Iterator[str]:
    """Yield a notice on the smallest and on the largest value, if it looks like a sentinel. It stays a number."""
    smallest = float(np.fmin.reduce(column.values))
    largest = float(np.fmax.reduce(column.values))
    for extreme in (smallest, largest):
        if looks_like_sentinel(extreme) and _lies_far_out(extreme, column.values.astype(float, copy=False)):
            yield tr(
                "“{name}” contains {value}, which is far from its other values. If it stands for a missing value, add "
                "it to the missing codes in the import options.",
                name=column.name,
                value=format_number(extreme),
            )


def _lies_far_out(extreme: float, values: Floats) -> bool:
    others = values[~np.isnan(values) & (values != extreme)]
    if len(others) < _LEAST_OTHER_VALUES:
        return False
    gap = np.abs(others - extreme).min()
    spread = others.max() - others.min()
    return bool(spread > 0 and gap > _LEAST_GAP * spread)
