"""A file after reading: typed columns, and notices on whatever was skipped or merged."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from heapq import nsmallest
from typing import Literal
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Ints
from tricover.errors import InputError
from tricover.records import record
from tricover.settings.reading import Reading
from tricover.text import quoted, tr

Kind = Literal["number", "category", "text"]

REMEMBERED_HEADERS = 8  # a service sends the same few headers again and again
_FORMER_SUFFIX = "_2"
N_SAMPLED_TEXTS = 300  # enough to tell what a column holds


def name_key(text: str) -> str:
    """Return what two spellings of one name or level share, whatever their case and padding."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).replace("\u200b", "")
    return " ".join(text.split()).casefold()


@lru_cache(REMEMBERED_HEADERS)
def header_keys(names: tuple[str, ...]) -> tuple[str, ...]:
    """Return the `name_key` of each of a table's column names."""
    return tuple(map(name_key, names))


def spelled_name(file: str, names: tuple[str, ...], name: str) -> str:
    """Return the name if a column has it, or else the only one of `names` that differs in case or padding."""
    if name in names:
        return name
    key = name_key(name)
    candidates = [other for other, other_key in zip(names, header_keys(names), strict=True) if other_key == key]
    if len(candidates) == 1:
        return candidates[0]
    if candidates:
        raise ambiguous_name_error(file, name, candidates)
    if _is_former_name(name, names):
        return name.removesuffix(_FORMER_SUFFIX)
    raise InputError(
        tr("{file} has no column “{name}”. Its columns are {names}.", file=file, name=name, names=quoted(names, 20))
    )


def _is_former_name(name: str, names: tuple[str, ...]) -> bool:
    """The settings files of TriCover 4.0 and earlier know `t` as `t_2` if it comes after `T`."""
    stem = name.removesuffix(_FORMER_SUFFIX)
    return stem in names and name_key(stem) in header_keys(names)[: names.index(stem)]


def ambiguous_name_error(file: str, name: str, candidates: Iterable[str]) -> InputError:
    """Return the error for a name that no column has exactly, and from which several differ only in letter case."""
    return InputError(
        tr(
            "{file} has no column “{name}”, and each of {names} could be meant. Spell the right one exactly so.",
            file=file,
            name=name,
            names=quoted(candidates),
        )
    )


def sample_texts(texts: Iterable[str]) -> list[str]:
    """Return a pseudo-random sample that does not depend on the texts' order. Its first few are such a sample too."""
    return nsmallest(N_SAMPLED_TEXTS, texts, key=lambda text: crc32(text.encode(errors="replace")))


@record("column", "name kind values levels decimal spellings spelled unit exact order stays_text")
@dataclass(frozen=True, eq=False)
class Column:
    """One column of a table.

    Attributes
    ----------
    name : str
    kind : {"number", "category", "text"}
    values : array of shape (rows,)
        Numbers, with NaN for missing. For the other kinds, positions in `levels`, with -1 for missing.
    levels : tuple of str
        The distinct texts. A category's are sorted by `name_key`, so that the order of the rows does not matter.
    decimal : str
        The decimal mark that settled cells such as 1,250.
    spellings : tuple of str
        A number column's distinct cells as typed, kept where the values would lose something: 007, +1, a stray word.
    spelled : array of shape (rows,), or None
        Each row's position in `spellings`, or -1.
    unit : str or None
        What the numbers were written with, such as % or kg, or None where that is not known. In a text column of
        periods such as 2022.9, it says what they count; see `periods`.
    exact : bool
        Whether cells that differ in spelling are different levels: Aa and aa, or the codes 250.1 and 250.10.
    order : tuple of str
        The levels from the lowest to the highest, if the source declares that, as an ordered pandas Categorical does.
    stays_text : bool
        Whether Python gets a target's classes back as text even if they look like numbers, as "0" and "1" do.
    """

    name: str
    kind: Kind
    values: NDArray[np.float64] | NDArray[np.int32]
    levels: tuple[str, ...] = ()
    decimal: str = "."
    spellings: tuple[str, ...] = ()
    spelled: NDArray[np.int32] | None = None
    unit: str | None = None
    exact: bool = False
    order: tuple[str, ...] = ()
    stays_text: bool = False

    @property
    def missing(self) -> Flags:
        """A mask of the missing cells, of shape (rows,)."""
        if self.kind == "number":
            return np.isnan(self.values)
        return self.values < 0

    @cached_property
    def is_binary(self) -> bool:
        """Whether it holds numbers, and none but 0 and 1."""
        return self.kind == "number" and bool(np.isin(self.values[~self.missing], (0, 1)).all())

    @cached_property
    def sampled_levels(self) -> list[str]:
        return sample_texts(self.levels)

    def cell(self, row: int) -> str:
        """Return one value for display. It is empty where the cell is missing."""
        value = self.values[row]
        if self.kind == "number":
            return "" if np.isnan(value) else f"{value:.15g}"
        return "" if value < 0 else self.levels[value]

    def take(self, rows: Ints | Flags) -> "Column":
        """Return the same column with only these rows."""
        spelled = None if self.spelled is None else self.spelled[rows]
        return replace(self, values=self.values[rows], spelled=spelled)


@record("table", "name checksum columns reading notices past_actions added_files skipped_rows given_classes")
@dataclass(frozen=True, eq=False)
class Table:
    """The columns of one file, all of the same length."""

    name: str  # the file's name, without its folder
    checksum: str  # SHA-256 of the file's bytes
    columns: tuple[Column, ...]
    reading: Reading  # how the file was read, with every choice filled in
    notices: tuple[str, ...] = ()
    # The next two are of a table that updates have made longer.
    past_actions: Column | None = None  # what TriCover decided for each row; it is missing where others decided
    added_files: tuple[str, ...] = ()  # a digest of each file that was added, with its outcomes
    # The rest lets Python give results in the caller's terms. An exported model keeps them from the study's table.
    skipped_rows: Ints | None = None  # positions of the source's empty rows, totals and the like, rising from 0
    # By a DataFrame's target, and then by a class as it was read: the class as it was given, such as "yes ".
    given_classes: dict[str, dict[str, str]] = field(default_factory=dict)

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    @cached_property
    def is_decided_by_model(self) -> Flags:
        """Whether TriCover decided each row (rows,), which an update then added."""
        if self.past_actions is None:
            return np.zeros(self.rows, bool)
        return ~self.past_actions.missing

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @cached_property
    def _columns_by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    @cached_property
    def name_keys(self) -> tuple[str, ...]:
        """The `name_key` of each column."""
        return header_keys(self.names)

    def source_positions(self, rows: Ints) -> Ints:
        """Return where the `rows` (n,) stand among those of the DataFrame, or of the file as pandas reads it."""
        if self.skipped_rows is None:
            return rows
        n_rows_above = self.skipped_rows - np.arange(len(self.skipped_rows))
        return rows + np.searchsorted(n_rows_above, rows, side="right")

    def find(self, name: str) -> Column | None:
        """Return the column of exactly that name, or else the only one that differs in case or padding, or None."""
        if name in self._columns_by_name:
            return self._columns_by_name[name]
        key = name_key(name)
        if self.name_keys.count(key) == 1:
            return self.columns[self.name_keys.index(key)]
        if _is_former_name(name, self.names):
            return self.column(name)
        return None

    def column(self, name: str) -> Column:
        """Return the same, but refuse a name that no column has."""
        if name not in self._columns_by_name:
            name = spelled_name(self.name, self.names, name)
        return self._columns_by_name[name]
