"""The one table type that the window shows and every export writes: a `Sheet`, whose columns are `Field`s."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.views.amounts import HUGE_AMOUNT, WHOLE_NUMBER_STYLE, amount_style

NO_TEXT = -1  # the value of an empty cell in a field of texts
WHOLE_NUMBER = re.compile(r"(?<![\d.])\d+")  # digits that do not follow a decimal point
SORTED_DIGITS = 20  # enough for any 64-bit integer
DOUBLE_WIDTHS = ("W", "F")  # Unicode's East Asian widths "wide" and "fullwidth"


@dataclass(frozen=True, eq=False)
class Field:
    """A column of numbers or of texts. It holds no Python object for each cell, so a large table stays cheap."""

    name: str
    values: Floats | Ints  # (rows,) numbers, with NaN for an empty cell; or indices into `texts`, with NO_TEXT
    texts: Sequence[str] | None = None
    style: str = ".6g"  # the format specification that shows a number; exports keep every digit
    help: str = ""
    is_share: bool = False  # the values lie between 0 and 1, and are drawn as bars
    is_exported_as_shown: bool = False  # CSV gets the number in its `style`, and not every digit

    def shown(self, row: int) -> str:
        """Return the text of one cell."""
        value = self.values[row]
        if self.texts is not None:
            return "" if value < 0 else self.texts[int(value)]
        if np.isnan(value):
            return ""
        if self.style.endswith("d"):
            return format(value, self.style)
        # The option "z", which integer styles refuse, drops the minus sign of a value that rounds to zero.
        return format(value, f"z{self.style}")

    def take(self, rows: Ints | slice) -> "Field":
        """Return the field with only these rows."""
        return replace(self, values=self.values[rows])


@dataclass(frozen=True, eq=False)
class Sheet:
    """A titled table. Its fields all have the same length."""

    title: str
    fields: tuple[Field, ...]

    @property
    def rows(self) -> int:
        """The number of rows."""
        return len(self.fields[0].values) if self.fields else 0

    def take(self, rows: Ints | slice) -> "Sheet":
        """Return the sheet with only these rows."""
        return replace(self, fields=tuple(field.take(rows) for field in self.fields))


# Making fields


def text_field(name: str, cells: Sequence[str], help: str = "") -> Field:
    """Return a field with one text for each row."""
    return Field(name, np.arange(len(cells)), cells, help=help)


def number_field(name: str, cells: Sequence[float | None], style: str = ".4g", help: str = "") -> Field:
    """Return a field of numbers, in which None is an empty cell."""
    return Field(name, np.array(cells, float), style=style, help=help)


def share_field(name: str, shares: Floats, help: str = "") -> Field:
    """Return a field that shows `shares` (rows,) as percentages with bars."""
    return Field(name, shares, style=".1%", help=help, is_share=True)


def amount_field(name: str, cells: Sequence[float | None] | Floats | Ints, help: str = "") -> Field:
    """Return a field of the amounts in `cells` (rows,), with as many decimals as suit their size."""
    values = np.array(cells, float)
    return Field(name, values, style=_column_style(values), help=help)


def _column_style(amounts: Floats) -> str:
    magnitudes = np.abs(amounts[np.isfinite(amounts) & (amounts != 0)])
    if len(magnitudes) == 0:
        return WHOLE_NUMBER_STYLE
    if magnitudes.max() < HUGE_AMOUNT and not (magnitudes % 1).any():
        return WHOLE_NUMBER_STYLE
    return amount_style(float(np.median(magnitudes)))


# Sorting and measuring cells


def order_of(field: Field, descending: bool = False) -> Ints:
    """Return the indices (rows,) that sort the field. Ties keep their order, and empty cells go last either way."""
    if field.texts is None:
        keys = field.values.astype(float)
    else:
        ranks = np.append(_natural_ranks(field.texts), np.nan)  # NO_TEXT picks the NaN, which numpy sorts last
        keys = ranks[field.values.astype(np.intp)]
    return np.argsort(-keys if descending else keys, kind="stable")


def _natural_ranks(texts: Sequence[str]) -> Ints:
    """Return each text's rank in natural sort order, which ignores case and puts “fold 2” before “fold 10”."""
    padded_texts = [WHOLE_NUMBER.sub(_zero_padded, text.casefold()) for text in texts]
    order = np.argsort(np.array(padded_texts, np.dtypes.StringDType()), kind="stable")
    return np.argsort(order)


def _zero_padded(number: re.Match[str]) -> str:
    return number[0].zfill(SORTED_DIGITS)


def text_width(text: str) -> int:
    """Return the text's width in Latin letters. A Chinese character is as wide as two."""
    if text.isascii():
        return len(text)
    n_double = sum(unicodedata.east_asian_width(character) in DOUBLE_WIDTHS for character in text)
    return len(text) + n_double
