"""The cells of a column of Python values, as JSON and database drivers give them.

Each value is read as its text in a CSV would be, and no cell depends on the others.
"""

from collections.abc import Sequence
from datetime import datetime
from decimal import Decimal
from math import nan
from typing import Any

import numpy as np
import pandas as pd

from tricover.table import limits
from tricover.table.cells import Cells, without_ignored_characters
from tricover.table.levels import factorize
from tricover.table.numbers import AMBIGUOUS, EXACT_INTEGER_LIMIT

_EXACT_TYPES = frozenset({int, float, np.int64, np.float64})  # any other number goes by its text
_NUMBER_TYPES = (float, Decimal, np.floating)
_MIDNIGHT = " 00:00:00"


def value_cells(file: str, name: str, values: Sequence[object], spelled: bool) -> Cells:
    """Return a column's cells. Numbers stay numbers unless `spelled`, or unless other values are among them."""
    if not spelled:
        numbers = _exact_numbers(values)
        if numbers is not None:
            return Cells([], None, np.array(numbers))

    spell = _spelling if spelled else _unambiguous_spelling
    texts, codes = factorize([spell(value) for value in values])
    limits.check_value_lengths(file, name, texts, codes)
    has_text = any(isinstance(value, str) for value in values)
    return Cells(texts, codes, proof="" if has_text else ".")


def _exact_numbers(values: Sequence[Any]) -> list[float] | None:
    """Return the values as floats, or None unless each is blank or is a number that a float holds exactly."""
    numbers = []
    for value in values:
        if value is None:
            numbers.append(nan)
            continue
        if type(value) not in _EXACT_TYPES:
            return None
        try:
            number = float(value)
        except OverflowError:
            return None
        if abs(number) >= EXACT_INTEGER_LIMIT:
            return None
        numbers.append(number + 0.0)  # adding zero turns -0 into 0
    return numbers


def _spelling(value: object) -> str:
    """Return the value as a CSV would hold it. A missing value is ""."""
    if isinstance(value, str):
        text = str.__str__(value)  # `str` would give the name of an enumeration's member, not its value
        return text if text.isprintable() else without_ignored_characters(text)
    if pd.isna(value) is True:
        return ""
    if isinstance(value, datetime):
        return str(value).removesuffix(_MIDNIGHT)
    return str(value)


def _unambiguous_spelling(value: object) -> str:
    """Spell the number 1.125 as 1.1250, so that its point cannot be taken for a thousands separator."""
    text = _spelling(value)
    if isinstance(value, _NUMBER_TYPES) and AMBIGUOUS.fullmatch(text):
        return f"{text}0"
    return text
