"""Which texts are one level of a category, and how that level is spelled."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from decimal import Decimal
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags
from tricover.table.cells import Cells, in_chunks, map_cancellable, sorted_in_chunks
from tricover.table.numbers import EXACT_INTEGER_LIMIT, format_number, parse_number
from tricover.table.table import Column, name_key

Codes = NDArray[np.int32]  # positions in a list of levels, with -1 for missing

_NUMBER_WITHOUT_UNIT = re.compile(r"[\d\s.,eE+−-]+")
_LONG_INTEGER = re.compile(r"[+-]?[0-9]{16,400}")
_MISSING_CODE = np.array([-1], np.int32)


def level_key(text: str) -> str:
    """Return what two spellings of one level share: case and padding do not count, and 1 equals 1.0."""
    if not _NUMBER_WITHOUT_UNIT.fullmatch(text):  # $5 and €5 stay apart
        return name_key(text)
    value = parse_number(text)
    if math.isnan(value):
        return name_key(text)
    if abs(value) < EXACT_INTEGER_LIMIT:
        return format_number(value)
    # A float would merge long codes that differ in their last digits.
    digits = text.strip()
    if not _LONG_INTEGER.fullmatch(digits):
        digits = repr(value)
    return f"{Decimal(digits):f}".removesuffix(".0")


def separating_key(levels: Sequence[str], exact: bool = False) -> Callable[[str], str]:
    """Return the most lenient key that keeps a column's levels apart, for finding a typed name among them.

    That is `level_key`, unless the levels are codes such as 1E2 and 10E1, or differ only in letter case. `exact` is
    `Column.exact`: such levels are never compared by value.
    """
    keys = (name_key,) if exact else (level_key, name_key)
    for key in keys:
        if len(set(map_cancellable(key, levels))) == len(levels):
            return key
    return tidy


class LevelLookup:
    """Finds names among some levels. Keep it for the next case, since there may be thousands of levels to index."""

    def __init__(self, levels: Sequence[str]) -> None:
        self.levels = levels
        self.position_of_spelling = {level: position for position, level in enumerate(levels)}

    @cached_property
    def level_of_key(self) -> dict[str, str]:
        """Each level by its `level_key`."""
        return {level_key(level): level for level in self.position_of_spelling}

    @cached_property
    def all_positions(self) -> NDArray[np.float64]:
        """0, 1, … for the levels, and then the NaN that a blank's code of -1 picks."""
        return np.append(np.arange(len(self.levels)), np.nan)

    def positions(self, names: Sequence[str], exact: bool = False) -> list[int]:
        """Return each name's position among the levels, or -1. Unless `exact`, a name may be spelled in another way."""
        positions = []
        for name in names:
            if name not in self.position_of_spelling and not exact:
                name = self.level_of_key.get(level_key(name), name)
            positions.append(self.position_of_spelling.get(name, -1))
        return positions


# The keys are weak and a lookup does not refer to its column, so this keeps no table alive.
_lookups_by_column: WeakKeyDictionary[Column, LevelLookup] = WeakKeyDictionary()


def level_lookup_of(column: Column) -> LevelLookup:
    """Return the lookup of a column's levels, which is built once."""
    lookup = _lookups_by_column.get(column)
    if lookup is None:
        lookup = LevelLookup(column.levels)
        _lookups_by_column[column] = lookup
    return lookup


def level_indices(names: Sequence[str], levels: Sequence[str], exact: bool = False) -> list[int]:
    """Return each name's position among the levels, or -1, as `LevelLookup.positions` does."""
    return LevelLookup(levels).positions(names, exact)


def tidy(text: str) -> str:
    """Return the text without padding, and with its accents composed."""
    if text.isascii():
        return text.strip()
    return unicodedata.normalize("NFC", text).strip()


def merge_levels(cells: Cells, is_missing: Flags, key: Callable[[str], str]) -> tuple[list[str], Codes]:
    """Merge the texts that share a key into one level, which takes their commonest spelling.

    Parameters
    ----------
    cells : Cells
    is_missing : array of shape (texts,)
        The texts that are no level.
    key : callable
        Gives two spellings of one level the same text.

    Returns
    -------
    levels : list of str
        In alphabetical order, so that the order of the rows does not matter.
    codes : array of shape (texts,)
        Each text's position in `levels`, or -1.
    """
    spellings = map_cancellable(tidy, cells.texts)
    counts = _spelling_counts(spellings, np.where(is_missing, 0, cells.counts).tolist())
    keys = dict(zip(counts, map_cancellable(key, list(counts)), strict=True))
    levels = _alphabetical(_commonest_spellings(keys, counts))
    code_of_key = {keys[level]: code for code, level in enumerate(levels)}

    def code_of(spelling: str) -> int:
        return code_of_key[keys[spelling]] if spelling in keys else -1

    codes = np.array(map_cancellable(code_of, spellings), np.int32)
    codes[is_missing] = -1
    return levels, codes


def distinct_levels(cells: Cells, is_missing: Flags) -> tuple[list[str], Codes]:
    """Like `merge_levels`, for identifiers and free text: only padding is ignored, and the file's order is kept."""
    spellings = np.array(map_cancellable(tidy, cells.texts), object)
    used = np.flatnonzero(~is_missing & (cells.counts > 0))
    levels, used_codes = factorize(spellings[used].tolist())
    codes = np.full(len(spellings), -1, np.int32)
    codes[used] = used_codes
    return levels, codes


def factorize(texts: Sequence[str]) -> tuple[list[str], Codes]:
    """Return the distinct texts in their first order, and each text's position among them, of shape (texts,)."""
    distinct: dict[str, None] = {}
    for chunk in in_chunks(texts):
        distinct |= dict.fromkeys(chunk)
    if len(distinct) == len(texts):
        return list(texts), np.arange(len(texts), dtype=np.int32)
    positions = dict(zip(distinct, range(len(distinct)), strict=True))
    return list(distinct), np.array(map_cancellable(positions.__getitem__, texts), np.int32)


def recoded(codes: Codes | None, new: Codes) -> Codes:
    """Return `new[code]` for each of the codes (rows,), where -1 stays -1. `new` has an entry for each old level."""
    assert codes is not None
    return np.concatenate([new, _MISSING_CODE]).take(codes)


def _spelling_counts(spellings: Sequence[str], row_counts: Sequence[int]) -> dict[str, int]:
    """Return the number of rows for each spelling that has any."""
    counts: dict[str, int] = {}
    for spelling, row_count in zip(spellings, row_counts, strict=True):
        if row_count:
            counts[spelling] = counts.get(spelling, 0) + row_count
    return counts


def _commonest_spellings(keys: dict[str, str], counts: dict[str, int]) -> list[str]:
    """Return one spelling for each key. A tie goes to the one that sorts first."""
    best_of_key: dict[str, str] = {}
    for spelling, key in keys.items():
        best = best_of_key.setdefault(key, spelling)
        if best is not spelling and (-counts[spelling], spelling) < (-counts[best], best):
            best_of_key[key] = spelling
    return list(best_of_key.values())


def _alphabetical(levels: Sequence[str]) -> list[str]:
    """Sort by `name_key`, and then by spelling."""
    # Strings that start with their key sort far quicker than tuples do.
    keyed = sorted_in_chunks(map_cancellable(lambda level: f"{name_key(level)}\0{level}", levels))
    return [text.rpartition("\0")[2] for chunk in in_chunks(keyed) for text in chunk]
