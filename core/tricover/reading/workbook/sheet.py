"""What the three workbook formats have in common. Rows and columns count from 0."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from tricover import progress
from tricover.errors import InputError
from tricover.table import limits
from tricover.text import tr

# In a number format, quoted text and the character after \, _ or * are shown as they are.
_LITERAL_IN_FORMAT = re.compile(r'"[^"]*"|[\\_*].')


class MergedRange(NamedTuple):
    """The first column of a range of merged cells."""

    column: int
    end_row: int  # the first row below the range


class SheetSurvey:
    """What is learned about a sheet apart from its values: its size, its percentages and its merged cells.

    Calamine reserves memory for a sheet's whole rectangle and copies a shared text into each cell that uses it. So the
    size is checked while the survey grows, before the sheet is loaded.
    """

    def __init__(self, file: str, sheet_name: str) -> None:
        self.percent_columns: dict[int, set[int]] = defaultdict(set)  # by row
        self.merged_ranges: dict[int, list[MergedRange]] = defaultdict(list)  # by top row
        self.n_rows = 0
        self.n_columns = 0
        self._n_characters = 0
        self._file = file
        self._sheet_name = sheet_name

    def include(self, n_rows: int, n_columns: int, n_characters: int = 0) -> None:
        """Extend the rectangle of filled cells, add to the length of their text, and refuse a sheet past a limit."""
        progress.advance()
        self.n_rows = max(self.n_rows, n_rows)
        self.n_columns = max(self.n_columns, n_columns)
        self._n_characters += n_characters
        if self.n_rows * self.n_columns > limits.MAX_SHEET_CELLS:
            raise self._too_many_cells()
        limits.check_table(self._file, self.n_rows, self.n_columns)
        limits.check_size(self._file, self._n_characters, limits.MAX_WORKBOOK_BYTES)

    def _too_many_cells(self) -> InputError:
        return InputError(
            tr(
                "The sheet “{name}” of {file} has values as far as row {row:,} and column {column}, which is over the "
                "limit of {limit:,} cells. Delete any stray value outside the table, or save the table as CSV.",
                name=self._sheet_name,
                file=self._file,
                row=self.n_rows,
                column=_column_letters(self.n_columns - 1),
                limit=limits.MAX_SHEET_CELLS,
            )
        )


@dataclass(frozen=True)
class Sheet:
    """A loaded sheet."""

    name: str
    rows: Iterable[list[Any]]  # from the sheet's first row on; an empty cell is ""
    n_rows: int
    n_columns: int
    first_column: int  # the column of each row's first cell
    survey: SheetSurvey


class Workbook(Protocol):
    """A workbook that loads only the sheets that are asked for."""

    sheet_names: list[str]

    def is_visible(self, sheet_name: str) -> bool:
        """Tell whether the sheet is a worksheet that a spreadsheet program would show."""

    def load(self, sheet_name: str) -> Sheet:
        """Load the sheet, or refuse it if it is past a limit."""


def is_percent_format(number_format: str) -> bool:
    """Tell whether a format such as `0.0%` shows its number multiplied by 100."""
    return "%" in number_format and "%" in _LITERAL_IN_FORMAT.sub("", number_format)


def _column_letters(column: int) -> str:
    """Return A for column 0, and AA for column 26."""
    letters = ""
    while column >= 0:
        column, remainder = divmod(column, 26)
        letters = chr(ord("A") + remainder) + letters
        column -= 1
    return letters
