"""A file after reading: typed columns, and notices on whatever was skipped or merged."""

import unicodedata
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Ints
from tricover.errors import InputError
from tricover.records import record
from tricover.settings.reading import Reading
from tricover.text import quoted, tr

Kind = Literal["number", "category", "text"]


def name_key(text: str) -> str:
    """What two spellings of one name or level share, whatever their case and padding."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("\u200b", "")
    return " ".join(text.split()).casefold()


@record("column", "name kind values levels decimal spellings spelled unit exact")
@dataclass(frozen=True, eq=False)
class Column:
    name: str
    kind: Kind
    values: NDArray[np.float64] | NDArray[np.int32]  # numbers with NaN for missing, or positions in `levels` with -1
    levels: tuple[str, ...] = ()  # a category's are sorted by `name_key`, so the order of the rows does not matter
    decimal: str = "."  # the mark that settled cells such as 1,250
    # A number column keeps its cells as typed where the values alone would lose something: 007, +1, a stray word.
    spellings: tuple[str, ...] = ()
    spelled: NDArray[np.int32] | None = None  # for each row, a position in `spellings`, or -1
    unit: str | None = None  # what its numbers were written with, such as % or kg; None where that is not known
    exact: bool = False  # as levels, cells that differ in any way are apart: Aa and aa, or the codes 250.1 and 250.10

    @property
    def missing(self) -> Flags:
        return np.isnan(self.values) if self.kind == "number" else self.values < 0

    def cell(self, row: int) -> str:
        """One value for display; empty where it is missing."""
        value = self.values[row]
        if self.kind == "number":
            return "" if np.isnan(value) else f"{value:.15g}"
        return "" if value < 0 else self.levels[value]

    def take(self, rows: Ints | Flags) -> "Column":
        """The same column with only these rows."""
        return replace(self, values=self.values[rows], spelled=None if self.spelled is None else self.spelled[rows])


@record("table", "name checksum columns reading notices")
@dataclass(frozen=True, eq=False)
class Table:
    name: str  # the file's name, without its folder
    checksum: str  # SHA-256 of the file's bytes
    columns: tuple[Column, ...]
    reading: Reading  # how the file was read, with every choice filled in
    notices: tuple[str, ...] = ()

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    def column(self, name: str) -> Column:
        """The column of that name, whatever its case or padding."""
        for same in (str, name_key):
            wanted = same(name)
            for column in self.columns:
                if same(column.name) == wanted:
                    return column
        names = quoted((column.name for column in self.columns), 20)
        raise InputError(
            tr("{file} has no column “{name}”. Its columns are {names}.", file=self.name, name=name, names=names)
        )
