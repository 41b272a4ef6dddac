"""One column's cells before its kind is settled.

Cells are dictionary-encoded: each distinct text is stored and examined once, and each row holds its position.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from heapq import merge
from itertools import chain, islice
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.arrays import Flags, Ints
from tricover.table.numbers import MAY_BE_NUMBER, decimal_readings, format_number, strip_unit
from tricover.table.table import name_key

Item = TypeVar("Item")

_CHUNK_SIZE = 10_000  # texts; few enough that a cancellation is noticed at once
# A number as programs print it: no first zero, no thousands mark, and no more digits than a float holds.
_PLAIN_NUMBER = r"-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]++)?(?:e[+-][0-9]{2})?"
_PLAIN_NUMBER_LINES = re.compile(rf"(?:(?:{_PLAIN_NUMBER})?\n)*+")
# A byte order mark, and the padding that fixed-width exports and DOS leave. pandas would stop at a NUL.
_IGNORED_CHARACTERS = "\ufeff\0\x1a"


def in_chunks(items: Sequence[Item]) -> Iterator[Sequence[Item]]:
    """Yield consecutive slices of the items, with a chance to cancel between them."""
    for start in range(0, len(items), _CHUNK_SIZE):
        if start:
            progress.advance()
        yield items[start : start + _CHUNK_SIZE]


def map_cancellable(function: Callable[[str], Item], texts: Sequence[str]) -> list[Item]:
    """Apply the function to each text, with chances to cancel."""
    return list(chain.from_iterable(map(function, chunk) for chunk in in_chunks(texts)))


def text_mask(test: Callable[[str], object], texts: Sequence[str]) -> Flags:
    """Return a mask (texts,) of the texts that pass the test."""
    return np.array(map_cancellable(lambda text: bool(test(text)), texts), bool)


def are_plain_numbers(texts: Sequence[str]) -> bool:
    """Return whether each text is empty or a number as programs print it. This is far quicker than parsing them."""
    for chunk in in_chunks(texts):
        lines = "\n".join(chunk) + "\n"
        if not _PLAIN_NUMBER_LINES.fullmatch(lines):
            return False
        if lines.count("\n") != len(chunk):  # a text holds a line break
            return False
    return True


def sorted_in_chunks(texts: Sequence[str]) -> list[str]:
    """Sort by merging sorted chunks. One long sort would hold the interpreter lock and freeze the window."""
    sorted_chunks = [sorted(chunk) for chunk in in_chunks(texts)]
    merged = merge(*sorted_chunks)
    ordered: list[str] = []
    for chunk in in_chunks(range(len(texts))):
        ordered += islice(merged, len(chunk))
    return ordered


@dataclass(eq=False)
class Cells:
    """A column's cells, as texts, as numbers that the parser has already read, or as some of each.

    Attributes
    ----------
    texts : sequence of str
        The distinct texts, as typed.
    codes : array of shape (rows,), or None
        Each row's position in `texts`, or -1 where the row is in `numbers`. None if every row is.
    numbers : array of shape (rows,), or None
        The values that the parser read itself. None if every row is in `texts`.
    parsed_with : str
        The decimal mark with which the parser read `numbers`, or "" if it read only whole numbers.
    proof : str
        The same mark, if one of those cells could be read in no other way, or else "".
    unit : str or None
        Unless it is None, a number may carry this unit, or a bound such as <.
    """

    texts: Sequence[str]
    codes: NDArray[np.int32] | None
    numbers: NDArray[np.float64] | None = None
    parsed_with: str = ""
    proof: str = ""
    unit: str | None = None

    @property
    def n_rows(self) -> int:
        if self.codes is not None:
            return len(self.codes)
        assert self.numbers is not None
        return len(self.numbers)

    @cached_property
    def readings(self) -> NDArray[np.float64]:
        """Each text's value with a decimal point and with a decimal comma, of shape (texts, 2). NaN for no value."""
        texts = self._texts_without_unit()
        values = np.full((len(texts), 2), np.nan)
        for chunk in in_chunks(range(len(texts))):
            candidates = [index for index in chunk if MAY_BE_NUMBER.match(texts[index])]
            if candidates:
                values[candidates] = [decimal_readings(texts[index]) for index in candidates]
        return values

    def _texts_without_unit(self) -> Sequence[str]:
        unit = self.unit
        if unit is None:
            return self.texts
        return map_cancellable(lambda text: strip_unit(text, unit), self.texts)

    @property
    def is_numeric(self) -> Flags:
        """A mask (texts,) of the texts that are numbers under either decimal mark."""
        return np.asarray(~np.isnan(self.readings).all(axis=1))

    @cached_property
    def keys(self) -> list[str]:
        """Each text without its letter case and padding."""
        return map_cancellable(name_key, self.texts)

    @cached_property
    def counts(self) -> Ints:
        """How many rows hold each text, of shape (texts,)."""
        if self.codes is None:
            return np.zeros(0, np.intp)
        return np.bincount(self.codes + 1, minlength=len(self.texts) + 1)[1:]

    @cached_property
    def mostly_numbers(self) -> bool:
        """Whether at least as many cells hold a number as hold a word."""
        if self.numbers is not None:
            return True
        is_numeric = self.is_numeric
        is_word = ~is_numeric & np.array(map_cancellable(bool, self.keys), bool)
        number_count = self.counts @ is_numeric
        word_count = self.counts @ is_word
        return bool(number_count >= max(1, word_count))

    @cached_property
    def ambiguous(self) -> Flags:
        """A mask (texts,) of the texts such as 1,250, whose value depends on the decimal mark."""
        with_point, with_comma = self.readings.T
        differs = (with_point < with_comma) | (with_point > with_comma)  # unlike !=, this is false for NaN
        return np.asarray(differs & (self.counts > 0))

    @cached_property
    def decimal_evidence(self) -> tuple[int, int]:
        """How many cells can be read only with a decimal point, and how many only with a decimal comma."""
        point_count = int(self.proof == ".")
        comma_count = int(self.proof == ",")
        if self.texts:
            reads_with_point, reads_with_comma = ~np.isnan(self.readings).T
            point_count += int(self.counts @ (reads_with_point & ~reads_with_comma))
            comma_count += int(self.counts @ (reads_with_comma & ~reads_with_point))
        return point_count, comma_count

    @property
    def mixes_decimal_marks(self) -> bool:
        return min(self.decimal_evidence) > 0

    @property
    def proven_decimal(self) -> str | None:
        """The decimal mark for which the cells give more evidence, or None if they do not tell."""
        point_count, comma_count = self.decimal_evidence
        if point_count == comma_count:
            return None
        return "." if point_count > comma_count else ","

    def text_values(self, decimal: str) -> NDArray[np.float64]:
        """Return each text's value, of shape (texts,). `decimal` settles only the texts that can be read both ways."""
        preferred, other = self.readings.T
        if decimal != ".":
            preferred, other = other, preferred
        return np.asarray(np.where(np.isnan(preferred), other, preferred))

    def values(self, decimal: str) -> NDArray[np.float64]:
        """Return each row's value, of shape (rows,), with NaN where it is no number."""
        if self.codes is None:
            assert self.numbers is not None
            return self.numbers
        values = np.append(self.text_values(decimal), np.nan).take(self.codes)
        if self.numbers is not None:
            values = np.where(self.codes < 0, self.numbers, values)
        return np.asarray(values)

    def rows_with(self, chosen: Flags) -> Flags:
        """Turn a mask (texts,) into the mask (rows,) of the rows that hold those texts."""
        assert self.codes is not None
        return np.asarray(np.append(chosen, False).take(self.codes))

    def rows_where(self, test: Callable[[str], object]) -> Flags:
        """Return a mask (rows,) of the rows whose text passes the test."""
        return self.rows_with(text_mask(test, self.texts))

    def text(self, row: int) -> str:
        """Return the row's text, which is empty if the parser read it as a number."""
        if self.codes is None or self.codes[row] < 0:
            return ""
        return self.texts[int(self.codes[row])]

    def shown(self, row: int) -> str:
        """Return the row's text, or else the number that the parser read."""
        if self.numbers is None or np.isnan(self.numbers[row]):
            return self.text(row)
        return format_number(float(self.numbers[row]))

    def take(self, rows: Flags | Ints) -> "Cells":
        """Return the cells of these rows. The texts stay, so some may then occur in no row."""
        codes = None if self.codes is None else self.codes[rows]
        numbers = None if self.numbers is None else self.numbers[rows]
        subset = replace(self, codes=codes, numbers=numbers)
        # These depend on the texts alone, and are slow to compute again.
        subset.readings = self.readings
        subset.keys = self.keys
        return subset


def without_ignored_characters(text: str) -> str:
    """Return the text without the characters that are no part of any cell, such as NUL."""
    for character in _IGNORED_CHARACTERS:
        if character in text:  # looking is far quicker than replacing
            text = text.replace(character, "")
    return text
