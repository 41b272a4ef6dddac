"""Reading new cases: their columns are matched to those of the training table, and each is read as its match was."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

import numpy as np

from tricover import progress
from tricover.arrays import Flags
from tricover.reading.conform_column import conform_column
from tricover.reading.draft import ColumnDraft, collect_notices, reading_for_column
from tricover.reading.frame_cells import FIRST_ROW_LINE, column_name, frame_header, series_cells
from tricover.reading.grid import CellColumns, cell_columns, unique_names
from tricover.reading.layout import find_layout
from tricover.reading.name_matching import match_names
from tricover.reading.parser import parse_as_text
from tricover.reading.source import Source, open_source, readable
from tricover.reading.text_encoding import ENCODINGS, UNICODE
from tricover.settings.reading import Reading
from tricover.table.cells import Cells, without_ignored_characters
from tricover.table.roles import suggested_target
from tricover.table.table import REMEMBERED_HEADERS, Column, Table, spelled_name
from tricover.text import tr

# Shares of the progress bar.
_OPENING_SHARE = 0.1
_PARSING_SHARE = 0.5
_CONFORMING_SHARE = 0.4

TypedColumn = TypeVar("TypedColumn")  # a pandas Series, or a list of Python values


@dataclass(frozen=True, eq=False)
class Conformed:
    """New cases, both as they were typed and as the training table's columns.

    Attributes
    ----------
    source : Table
        Every column of the input as text, exactly as typed.
    columns : dict of str to Column
        By training name. Each has the kind of its training column, but levels of its own.
    unreadable : dict of str to array of shape (rows,)
        For each number column, a mask of the cells that are neither numbers nor missing.
    unmatched : tuple of str
        The training columns that the input lacks.
    notices : tuple of str
    """

    source: Table
    columns: dict[str, Column]
    unreadable: dict[str, Flags]
    unmatched: tuple[str, ...]
    notices: tuple[str, ...]


def read_like(
    path: Path,
    training: Table,
    reading: Reading | None = None,
    mapping: Mapping[str, str] | None = None,
    target: str | None = None,
) -> Conformed:
    """Read a file of new cases like the training table.

    Parameters
    ----------
    path : Path
    training : Table
    reading : Reading, optional
        The import options for this file.
    mapping : mapping of str to str, optional
        The file's name for each training column that it calls otherwise.
    target : str, optional
        The training column that a file with no header may lack.
    """
    reading = reading or Reading()
    with readable(path):
        with progress.part(_OPENING_SHARE, tr("Reading {file}", file=path.name)):
            source = open_source(path, reading, _likely_encodings(training))
        if source.frame is not None:
            return _conform_typed_file(source, training, reading, mapping or {})
        return _conform_text_file(source, training, reading, mapping or {}, target)


def cases_from_columns(
    name: str,
    labels: Sequence[Hashable],
    columns: Iterable[TypedColumn],
    cells_of: Callable[[str, str, TypedColumn, bool], Cells],
    training: Table,
    reading: Reading,
    mapping: Mapping[str, str],
) -> Conformed:
    """Do as `read_like`, for columns in memory. Every row is kept, so that the results line up with them.

    `cells_of` takes `name`, a column's name, the column, and whether its numbers need their spelling, as those of a
    category do.
    """
    header = _unique_header(tuple(map(column_name, labels)))
    matches = _match_header(name, header, training, mapping)
    spelled_names = set()
    for column in training.columns:
        if column.kind != "number" or column.exact:
            spelled_names.add(matches.get(column.name))

    cells = {}
    for new_name, typed_column in zip(header, columns, strict=True):
        cells[new_name] = cells_of(name, new_name, typed_column, new_name in spelled_names)
    return _conform_cells(Source(name), cells, training, reading, matches)


@lru_cache(REMEMBERED_HEADERS)
def _unique_header(header: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(unique_names(header, range(len(header))))


def typed_case(training: Table, cells: Mapping[str, str]) -> Conformed:
    """Read one case from the text that was typed for each column, by the column's name."""
    texts = cells or {"": ""}  # a table needs a column to have a row
    columns = {name: Cells([without_ignored_characters(text)], np.zeros(1, np.int32)) for name, text in texts.items()}
    grid = CellColumns(columns, positions=[], lines=np.ones(1, np.intp), notices=[])
    reading = Reading(separator=training.reading.separator, header_row=1)
    table = Table(tr("The typed case"), "", _columns_as_typed(grid), reading)
    return _conform(table, grid, training, match_columns(table, training, mapping={}, target=None))


def _likely_encodings(training: Table) -> tuple[str, ...]:
    """A row or two are too little to tell one legacy encoding from another, so only that of training is tried."""
    encoding = training.reading.encoding
    if not encoding or encoding.startswith("utf"):
        return ENCODINGS
    return (*UNICODE, encoding.replace("-", "_"))


def _conform_text_file(
    source: Source, training: Table, reading: Reading, mapping: Mapping[str, str], target: str | None
) -> Conformed:
    layout = find_layout(source, reading, training, mapping.values())
    with progress.part(_PARSING_SHARE):
        parsed = parse_as_text(source, layout)
    decimal = reading.decimal or training.reading.decimal or "."
    grid = cell_columns(source.name, layout.header, parsed, decimal, least_width=len(training.columns))
    table = _table_as_typed(source, grid, layout.settled(reading, source))
    return _conform(table, grid, training, match_columns(table, training, mapping, target))


def _conform_typed_file(source: Source, training: Table, reading: Reading, mapping: Mapping[str, str]) -> Conformed:
    """Read a format such as Parquet. All of its cells need their spelling, since they are written out again."""
    assert source.frame is not None
    header = _unique_header(tuple(frame_header(source.name, source.frame)))
    matches = _match_header(source.name, header, training, mapping)
    frame = source.frame_for_scoring({new_name: training.column(name).kind for name, new_name in matches.items()})
    cells = {}
    for name, (_, series) in zip(header, frame.items(), strict=True):
        cells[name] = series_cells(source.name, name, series, spelled=True)
    return _conform_cells(source, cells, training, reading, matches)


def _conform_cells(
    source: Source, cells: dict[str, Cells], training: Table, reading: Reading, matches: dict[str, str]
) -> Conformed:
    """Read named columns of cells as their CSV would be read. `matches` is as `match_columns` gives it."""
    if not cells:  # a table needs a column, and the model will then name those that it lacks
        cells = {"": Cells([], None, np.zeros(0))}
    n_rows = next(iter(cells.values())).n_rows
    grid = CellColumns(cells, positions=[], lines=np.arange(n_rows) + FIRST_ROW_LINE, notices=[])
    table = _table_as_typed(source, grid, reading.model_copy(update={"separator": ",", "header_row": 1}))
    return _conform(table, grid, training, matches)


def _table_as_typed(source: Source, grid: CellColumns, reading: Reading) -> Table:
    return Table(source.name, source.checksum, _columns_as_typed(grid), reading, (*source.notices, *grid.notices))


def _columns_as_typed(grid: CellColumns) -> tuple[Column, ...]:
    return tuple(_column_as_typed(name, cells) for name, cells in grid.columns.items())


def _column_as_typed(name: str, cells: Cells) -> Column:
    if cells.codes is None:
        return Column(name, "number", cells.values("."))
    codes = cells.codes
    if "" in cells.texts:
        codes = np.where(codes == cells.texts.index(""), np.int32(-1), codes)
    return Column(name, "text", codes, tuple(cells.texts))


def match_columns(table: Table, training: Table, mapping: Mapping[str, str], target: str | None) -> dict[str, str]:
    """Return the new table's name for each training column that it has."""
    if table.reading.header_row != 0 or training.reading.header_row != 0:
        return _match_header(table.name, table.names, training, mapping)
    return _match_by_position(table, training, target) | _spelled_mapping(table.name, table.names, training, mapping)


def _match_header(file: str, header: tuple[str, ...], training: Table, mapping: Mapping[str, str]) -> dict[str, str]:
    if not mapping:
        return match_names(file, header, training.names)
    mapped = _spelled_mapping(file, header, training, mapping)
    return match_names(file, header, training.names, mapped) | mapped


def _spelled_mapping(file: str, header: tuple[str, ...], training: Table, mapping: Mapping[str, str]) -> dict[str, str]:
    """Return the mapping with each name spelled as its table has it. An unknown name is refused."""
    return {training.column(name).name: spelled_name(file, header, new_name) for name, new_name in mapping.items()}


def _match_by_position(table: Table, training: Table, target: str | None) -> dict[str, str]:
    training_names = [column.name for column in training.columns]
    new_names = [column.name for column in table.columns]
    if len(new_names) == len(training_names) - 1:
        training_names.remove(training.column(target or suggested_target(training)).name)
    if len(new_names) != len(training_names):
        return {}  # with any other width, a gap could be anywhere
    return dict(zip(training_names, new_names, strict=True))


def _conform(table: Table, grid: CellColumns, training: Table, matches: dict[str, str]) -> Conformed:
    columns = {}
    unreadable = {}
    unmatched = []
    drafts = []
    has_column_options = bool(training.reading.columns or table.reading.columns)
    for training_column in training.columns:
        name = training_column.name
        if name not in matches:
            unmatched.append(name)
            continue
        progress.advance(_CONFORMING_SHARE / len(matches))
        readings = [training.reading, table.reading]
        if has_column_options:
            file_reading = reading_for_column(table.reading, matches[name], grid.columns)
            readings = [
                reading_for_column(training.reading, name, training.names),
                _with_options_renamed(file_reading, matches[name], name),
            ]
        draft = ColumnDraft(name, grid.columns[matches[name]], grid.lines, *readings)
        drafts.append(draft)
        columns[name] = conform_column(draft, training_column, table.reading, training.reading)
        if training_column.kind == "number":
            unreadable[name] = _unreadable_rows(draft)
    return Conformed(table, columns, unreadable, tuple(unmatched), (*grid.notices, *collect_notices(drafts)))


def _with_options_renamed(reading: Reading, new_name: str, training_name: str) -> Reading:
    """Return the reading with the options for the file's column under its training name, which its draft has."""
    if new_name not in reading.columns:
        return reading
    return reading.changed(columns={training_name: reading.columns[new_name]})


def _unreadable_rows(draft: ColumnDraft) -> Flags:
    if draft.cells.codes is None:
        return np.zeros(len(draft.lines), bool)
    return draft.cells.rows_with(draft.is_stray)
