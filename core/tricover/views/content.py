"""The one table type that the window shows and every export writes."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats, Ints

DIGITS = re.compile(r"(?<![\d.])\d+")  # but not those after a decimal point


@dataclass(frozen=True, eq=False)
class Field:
    """A column of numbers (NaN is empty), or of positions in `texts` (-1 is empty). No cell is a Python object."""

    name: str
    values: Floats | Ints
    texts: Sequence[str] | None = None
    style: str = ".6g"  # how a number is shown, as a format specification; exports keep every digit
    help: str = ""
    is_share: bool = False  # from 0 to 1, and drawn with a bar

    def shown(self, row: int) -> str:
        value = self.values[row]
        if self.texts is not None:
            return "" if value < 0 else self.texts[int(value)]
        return "" if np.isnan(value) else format(value, self.style if self.style[-1] == "d" else f"z{self.style}")

    def take(self, rows: Ints | slice) -> "Field":
        return replace(self, values=self.values[rows])


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str
    fields: tuple[Field, ...]

    @property
    def rows(self) -> int:
        return len(self.fields[0].values) if self.fields else 0

    def take(self, rows: Ints | slice) -> "Sheet":
        return replace(self, fields=tuple(field.take(rows) for field in self.fields))


def text_field(name: str, cells: Sequence[str], help: str = "") -> Field:
    return Field(name, np.arange(len(cells)), cells, help=help)


def number_field(name: str, cells: Sequence[float | None], style: str = ".4g", help: str = "") -> Field:
    return Field(name, np.array(cells, float), style=style, help=help)


def order_of(field: Field, descending: bool = False) -> Ints:
    """The rows in sorted order. Ties keep their order, and empty cells go last either way."""
    keys = field.values.astype(float)
    if field.texts is not None:
        texts = np.array([_sort_key(text) for text in field.texts], np.dtypes.StringDType())
        ranks = np.argsort(np.argsort(texts, kind="stable"))
        keys = np.append(ranks, np.nan)[field.values.astype(np.intp)]
    return np.argsort(-keys if descending else keys, kind="stable")


def _sort_key(text: str) -> str:
    """Whole numbers are padded, so that fold 2 comes before fold 10."""
    return DIGITS.sub(lambda found: found[0].zfill(20), text.casefold())


def text_width(text: str) -> int:
    """In Latin letters, of which a Chinese character takes two."""
    return len(text) if text.isascii() else sum(1 + (unicodedata.east_asian_width(sign) in "WF") for sign in text)


def share_field(name: str, shares: Floats, help: str = "") -> Field:
    return Field(name, shares, style=".1%", help=help, is_share=True)


def amount_style(typical: float, digits: int = 3) -> str:
    """Fixed decimals, so that a column lines up, which give a number of this size about so many digits."""
    if not typical or not np.isfinite(typical):
        return ",.0f"
    size = int(np.floor(np.log10(abs(typical))))
    return f",.{max(digits - 1 - size, 0)}f" if -6 < size < 12 else f".{digits}g"


def amount(value: float, digits: int = 3) -> str:
    """For a sentence: a whole number has no decimals."""
    return format(value + 0.0, ",.0f" if value == round(value) and abs(value) < 1e12 else amount_style(value, digits))


def interval_amounts(mean: float, low: float, high: float, unit: str = "") -> dict[str, str]:
    """For a sentence, all to the same decimals."""
    style = amount_style(max(abs(low), abs(high)))
    named = {"saving": mean, "low": low, "high": high}
    return {name: with_unit(format(value, f"z{style}"), unit) for name, value in named.items()}


def amount_field(name: str, cells: Sequence[float | None] | Floats | Ints, help: str = "") -> Field:
    values = np.array(cells, float)
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    is_whole = not len(sizes) or (sizes.max() < 1e12 and not (sizes % 1).any())
    return Field(name, values, style=",.0f" if is_whole else amount_style(float(np.median(sizes))), help=help)


def with_unit(text: str, unit: str) -> str:
    """A currency's sign goes before the number, and any other unit after it."""
    if len(unit) == 1 and unicodedata.category(unit) == "Sc":
        return f"-{unit}{text[1:]}" if text.startswith("-") else unit + text
    return f"{text}\N{NO-BREAK SPACE}{unit}" if unit else text
