"""A column on its way to a kind: its cells sorted into numbers, missing values and stray words, and its notices."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any, TypedDict

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Flags, Ints
from tricover.reading.phrases import brief, on_lines
from tricover.settings.reading import Reading
from tricover.table.cells import Cells, map_cancellable
from tricover.table.numbers import MISSING_LEVELS, MISSING_NUMBERS, is_number, parse_number
from tricover.table.table import name_key
from tricover.text import quoted, tr

_EXAMINED_TEXTS = 1000  # for a notice, which quotes a few of them
_QUOTED_TEXTS = 5
_MOST_COLUMNS_WITH_NOTICES = 30


class CellsPhrase(TypedDict):
    """The placeholders of a notice on some of a column's cells."""

    name: str
    cells: str
    lines: str


@dataclass(frozen=True)
class ExampleCell:
    """One cell to quote in a message."""

    text: str
    row: int
    line: int


class ColumnDraft:
    """A column's cells with the user's options for it. Every mask has the shape (texts,), like `cells.texts`.

    Attributes
    ----------
    name : str
    cells : Cells
        They may be replaced until the first mask is used, since the masks are cached.
    lines : array of shape (rows,)
        The line on which each row starts.
    missing_codes : set of str
        The `name_key`s of the cells that the user declared missing, in any of the readings.
    keep_case : bool
        Whether the user asked that AA and aa stay apart.
    exact : bool
        Whether levels are told apart by their spelling and not by their value, as `Column.exact`.
    notices : list of str
    """

    def __init__(self, name: str, cells: Cells, lines: Ints, *readings: Reading) -> None:
        self.name = name
        self.cells = cells
        self.lines = lines
        self.notices: list[str] = []
        self.missing_codes: set[str] = set()
        self.keep_case = False
        for reading in readings:
            if reading.missing or reading.columns:
                self._apply_options(reading)
        self.exact = self.keep_case
        self._missing_values = [parse_number(code) for code in self.missing_codes if is_number(code)]

    def _apply_options(self, reading: Reading) -> None:
        self.missing_codes.update(map(name_key, reading.missing))
        for name, options in reading.columns.items():
            if name_key(name) == name_key(self.name):
                self.missing_codes.update(map(name_key, options.missing))
                self.keep_case |= options.keep_case

    @cached_property
    def is_missing_number(self) -> Flags:
        """The texts that count as missing if this is a column of numbers."""
        return self._is_missing(MISSING_NUMBERS)

    @cached_property
    def is_missing_level(self) -> Flags:
        """The texts that count as missing if this is a category or text."""
        return self._is_missing(MISSING_LEVELS)

    @cached_property
    def is_filled(self) -> Flags:
        """The texts that some row holds, and that mark no missing number."""
        return np.asarray(~self.is_missing_number & (self.cells.counts > 0))

    @cached_property
    def is_number(self) -> Flags:
        """The filled texts that are numbers."""
        return self.is_filled & self.cells.is_numeric

    @cached_property
    def is_stray(self) -> Flags:
        """The filled texts that are no numbers."""
        return self.is_filled & ~self.is_number

    @cached_property
    def filled_keys(self) -> list[str]:
        """The `name_key`s of the filled texts."""
        return list(compress(self.cells.keys, self.is_filled.tolist()))

    def values(self, decimal: str) -> NDArray[np.float64]:
        """Return each row's number, of shape (rows,), with NaN for words and for the user's missing codes."""
        values = self.cells.values(decimal)
        if not self._missing_values:
            return values
        return np.where(np.isin(values, self._missing_values), np.nan, values)

    def phrase_for(self, chosen: Flags) -> CellsPhrase:
        """Return the column's name, the chosen texts and their lines, for a notice."""
        indices = np.flatnonzero(chosen)[:_EXAMINED_TEXTS]
        texts = sorted({brief(self.cells.texts[index]) for index in indices})
        lines = self.lines[self.cells.rows_with(chosen)]
        return CellsPhrase(name=self.name, cells=quoted(texts, _QUOTED_TEXTS), lines=on_lines(lines))

    def first_cell(self, chosen: Flags) -> ExampleCell:
        """Return the first cell that holds one of the chosen texts."""
        row = int(np.argmax(self.cells.rows_with(chosen)))
        return ExampleCell(self.cells.text(row).strip(), row, int(self.lines[row]))

    def note_guessed_decimal(self, chosen: Flags, values: NDArray[Any]) -> None:
        """Add a notice that the chosen texts, which can be read in two ways, were given these values (rows,)."""
        cell = self.first_cell(chosen)
        self.notices.append(
            tr(
                "“{cell}” in “{name}” on line {line} was read as {value}. If that is wrong, set the decimal mark in "
                "the import options.",
                cell=cell.text,
                name=self.name,
                line=cell.line,
                value=f"{values[cell.row]:.15g}",
            )
        )

    def _is_missing(self, usual_markers: frozenset[str]) -> Flags:
        markers = usual_markers | self.missing_codes
        is_missing = np.array(map_cancellable(markers.__contains__, self.cells.keys), bool)
        if self._missing_values:  # -999 also stands for -999.00
            text_values = self.cells.text_values(self.cells.proven_decimal or ".")
            is_missing |= np.isin(text_values, self._missing_values)
        return is_missing


def collect_notices(drafts: list[ColumnDraft]) -> list[str]:
    """Return the drafts' notices. Of very many columns with notices, the later ones are only named."""
    with_notices = [draft for draft in drafts if draft.notices]
    shown_count = _MOST_COLUMNS_WITH_NOTICES
    if len(with_notices) == shown_count + 1:  # naming a single one would save nothing
        shown_count += 1
    notices = [notice for draft in with_notices[:shown_count] for notice in draft.notices]
    other_names = [draft.name for draft in with_notices[shown_count:]]
    if other_names:
        notices.append(
            tr("Spellings were also merged, or cells read as missing, in {names}.", names=quoted(other_names))
        )
    return notices


def reading_for_column(reading: Reading, name: str, names: Collection[str]) -> Reading:
    """Return the reading without the options for another of the table's `names` that differs only in letter case."""
    key = name_key(name)
    rival_names = [other for other in reading.columns if other != name and name_key(other) == key and other in names]
    if not rival_names:
        return reading
    columns = {other: options for other, options in reading.columns.items() if other not in rival_names}
    return reading.model_copy(update={"columns": columns})
