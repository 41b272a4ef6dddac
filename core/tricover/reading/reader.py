"""From a file to a table. Each step has a module of its own:

1. `source` opens the file, whatever its packing, format and encoding.
2. `layout` finds the dialect, the header and the first row of data.
3. `parser` splits the rows into columns of cells.
4. `grid` drops the rows that are no cases, and names the columns.
5. `kinds` tells numbers from categories and text, and `typed_columns` builds each column.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from tricover import progress
from tricover.arrays import Floats, Ints
from tricover.reading.codes import lists_choices
from tricover.reading.decimal_marks import column_decimal, customary_decimal, file_decimal
from tricover.reading.draft import ColumnDraft, collect_notices, reading_for_column
from tricover.reading.frame_cells import FIRST_ROW_LINE, declared_order, frame_header, parse_frame
from tricover.reading.grid import CellColumns, cell_columns
from tricover.reading.kinds import column_of_words, declared_category, holds_numbers
from tricover.reading.layout import Layout, find_layout
from tricover.reading.parse_modes import FEW_VALUES
from tricover.reading.parser import Parsed, parse, parse_as_text
from tricover.reading.sentinels import sentinel_notices
from tricover.reading.source import Source, open_source, readable
from tricover.reading.typed_columns import category_column, number_column
from tricover.reading.units import allowing_units
from tricover.settings.reading import Reading
from tricover.table.cells import Cells
from tricover.table.table import Column, Table
from tricover.text import tr

_SMALL_BYTES = 200_000  # up to this size, reading every cell as text is quick enough
# Shares of the progress bar.
_OPENING_SHARE = 0.15
_PARSING_SHARE = 0.7
_TYPING_SHARE = 0.15


def read_table(path: Path, reading: Reading | None = None) -> Table:
    """Read a file of any supported format.

    Parameters
    ----------
    path : Path
    reading : Reading, optional
        The import options. Whatever they leave open is found from the file.

    Returns
    -------
    Table
        Its `reading` has every choice filled in, and its `notices` tell what was skipped, merged or guessed.

    Raises
    ------
    InputError
        If the file cannot be read, is too large, or is ambiguous. The message names the cause.
    """
    reading = reading or Reading()
    with readable(path):
        with progress.part(_OPENING_SHARE, tr("Reading {file}", file=path.name)):
            source = open_source(path, reading)
        return table_from_source(source, reading)


def table_from_source(source: Source, reading: Reading) -> Table:
    """Return the table of a source that is already open."""
    return table_and_grid(source, reading)[0]


def table_and_grid(source: Source, reading: Reading) -> tuple[Table, CellColumns]:
    """Return the table of an open source, and its grid, which tells where the rows and columns are in the source."""
    checksum = source.checksum
    layout = None
    if source.frame is not None:
        header, parsed, content_hash = parse_frame(source.name, source.frame)
        checksum = checksum or content_hash
        reading = reading.changed(separator=",", header_row=1)
    else:
        layout = find_layout(source, reading)
        header = layout.header
        reading = layout.settled(reading, source)
        parsed = _parse_text(source, layout, reading)

    separator = None if source.sheet else reading.separator
    provisional_decimal = reading.decimal or ("," if separator == ";" else ".")
    grid = cell_columns(source.name, header, parsed, provisional_decimal)
    builder = _ColumnsBuilder(source, grid, reading, separator)
    if layout is not None:
        builder.reparse_where_spelling_matters(layout)
    columns = builder.build()

    decimal = builder.decimal
    if decimal is None:
        decimal = "," if any(column.decimal == "," for column in columns) else "."
    notices = (*source.notices, *grid.notices, *builder.notices())
    skipped_rows = _skipped_rows(source, layout, parsed, grid)
    table = Table(source.name, checksum, columns, reading.changed(decimal=decimal), notices, skipped_rows=skipped_rows)
    for name in reading.columns:
        table.column(name)  # refuses options for a column that is not there
    return table, grid


def _skipped_rows(source: Source, layout: Layout | None, parsed: Parsed, grid: CellColumns) -> Ints | None:
    """Return the positions of the source's rows that are not in the grid, or None if there are none.

    As in pandas, a wholly empty line of a text file is no row, whereas a sheet's empty row is one.
    """
    row_lines: Ints
    if layout is None:
        assert source.frame is not None
        row_lines = np.arange(len(source.frame)) + FIRST_ROW_LINE
        other_lines = set()
    else:
        row_lines = parsed.lines
        other_lines = {*layout.second_header_lines, *parsed.irregular.notes, *parsed.irregular.blank}
        if not source.sheet:
            other_lines.difference_update(parsed.irregular.empty)
    if len(row_lines) > len(grid.lines):
        other_lines.update(row_lines[~np.isin(row_lines, grid.lines)].tolist())
    if not other_lines:
        return None
    return np.searchsorted(grid.lines, sorted(other_lines)) + np.arange(len(other_lines))


def _parse_text(source: Source, layout: Layout, reading: Reading) -> Parsed:
    with progress.part(_PARSING_SHARE):
        if source.size <= _SMALL_BYTES:
            return parse_as_text(source, layout)
        return parse(source, layout, reading.missing)


@dataclass(frozen=True)
class _JudgedDraft:
    draft: ColumnDraft
    holds_numbers: bool


class _ColumnsBuilder:
    """Gives each column of a grid its kind. Columns are judged together, since they share a decimal mark."""

    def __init__(self, source: Source, grid: CellColumns, reading: Reading, separator: str | None) -> None:
        self._source = source
        self._grid = grid
        self._reading = reading
        self._separator = separator  # None for a sheet
        self._columns = [self._judged(name, cells) for name, cells in grid.columns.items()]
        self._declared_orders = _declared_orders(source, grid)
        self.decimal = self._file_decimal()  # None if neither the user nor the cells tell

    def reparse_where_spelling_matters(self, layout: Layout) -> None:
        """Parse again, as text, the columns that were parsed as numbers on the promise of their first rows alone."""
        indices = [index for index, column in enumerate(self._columns) if self._needs_spellings(column)]
        if not indices:
            return
        with progress.part(0.0):
            parsed = parse_as_text(self._source, layout, [self._grid.positions[index] for index in indices])
        is_case = np.isin(parsed.lines, self._grid.lines)
        for index, cells in zip(indices, parsed.columns, strict=True):
            self._columns[index] = self._judged(self._columns[index].draft.name, cells.take(is_case))
        self.decimal = self._file_decimal()

    def build(self) -> tuple[Column, ...]:
        proves_points = any(column.draft.cells.proven_decimal == "." for column in self._columns)
        has_decimal_points = proves_points and self._reading.decimal != ","
        columns = []
        for column in self._columns:
            progress.advance(_TYPING_SHARE / len(self._columns))
            columns.append(self._typed(column, has_decimal_points))
        return tuple(columns)

    def notices(self) -> list[str]:
        return collect_notices([column.draft for column in self._columns])

    def _judged(self, name: str, cells: Cells) -> _JudgedDraft:
        reading = reading_for_column(self._reading, name, self._grid.columns)
        draft = ColumnDraft(name, allowing_units(cells), self._grid.lines, reading)
        return _JudgedDraft(draft, holds_numbers(draft))

    def _file_decimal(self) -> str | None:
        number_drafts = [column.draft for column in self._columns if column.holds_numbers]
        return self._reading.decimal or file_decimal(number_drafts, self._separator)

    def _needs_spellings(self, column: _JudgedDraft) -> bool:
        cells = column.draft.cells
        if cells.numbers is None:  # it is all text already
            return False
        if cells.codes is None and not cells.parsed_with:  # plain integers give their spelling back
            return False
        if not column.holds_numbers or cells.unit or cells.mixes_decimal_marks:
            return True
        if not cells.proof and (np.abs(cells.numbers - np.rint(cells.numbers)) > 0).any():
            # A cell such as 1.250 was read with the parser's mark, which nothing in this column has confirmed.
            right_decimal = cells.proven_decimal or self.decimal or customary_decimal(self._separator)
            if right_decimal != cells.parsed_with:
                return True
        return _may_become_category(cells.numbers)

    def _typed(self, column: _JudgedDraft, has_decimal_points: bool) -> Column:
        draft = column.draft
        if draft.name in self._declared_orders:
            return declared_category(draft, column.holds_numbers, self._declared_orders[draft.name])
        if lists_choices(draft.cells, has_decimal_points):
            draft.notices.append(
                tr(
                    "“{name}” was read as a category, because its commas seem to separate choices in a list.",
                    name=draft.name,
                )
            )
            return category_column(draft)
        if not column.holds_numbers:
            return column_of_words(draft)
        numbers = number_column(draft, column_decimal(draft, self.decimal, self._separator, self._source.name))
        draft.notices += sentinel_notices(numbers)
        return numbers


def _declared_orders(source: Source, grid: CellColumns) -> dict[str, list[str]]:
    """Return the order of each column that the source declares to be a category. It is empty if none is declared."""
    if source.frame is None or not source.category_names:
        return {}
    header = frame_header(source.name, source.frame)
    return {
        name: declared_order(source.frame.iloc[:, position])
        for name, position in zip(grid.columns, grid.positions, strict=True)
        if header[position] in source.category_names
    }


def _may_become_category(numbers: Floats) -> bool:
    """Return whether the numbers (rows,) have few distinct values, which repeat."""
    most_values = min(FEW_VALUES, len(numbers) // 2)
    first_rows = numbers[: 10 * FEW_VALUES]  # these spare most columns the sort of all rows
    return len(np.unique(first_rows)) <= most_values and len(np.unique(numbers)) <= most_values
