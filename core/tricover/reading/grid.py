"""A file as named columns of cells, with everything that is not a row of data taken out."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Ints
from tricover.reading.parser import Parsed
from tricover.reading.rows import extra_cell_error
from tricover.reading.strays import find_strays
from tricover.reading.totals import find_totals
from tricover.table import limits
from tricover.table.cells import Cells, without_ignored_characters
from tricover.table.levels import tidy
from tricover.table.table import name_key
from tricover.text import quoted, tr


@dataclass
class CellColumns:
    """The rows of data, before their columns have kinds."""

    columns: dict[str, Cells]  # by name
    positions: list[int]  # of the columns in the file
    lines: Ints  # the line on which each row starts, of shape (rows,)
    notices: list[str]


def cell_columns(file: str, header: list[str], parsed: Parsed, decimal: str, least_width: int = 0) -> CellColumns:
    """Drop stray lines, empty columns and totals, and name the columns.

    `least_width` keeps that many columns of a file with no header, even if the last ones are empty.
    """
    is_stray = find_strays(file, header, parsed.columns, parsed.lines, parsed.irregular)
    columns, lines = _without_rows(parsed.columns, parsed.lines, is_stray)
    if not len(lines):
        raise limits.no_rows_error(file, header)
    notices = [*parsed.notices, *parsed.irregular.notices()]

    if header:
        _refuse_cells_past_header(file, len(header), columns, lines)
        positions = _positions_with_name_or_values(header, columns)
        notices += _dropped_column_notices(positions)
    else:
        positions = _positions_up_to_last_value(columns, least_width)
    columns = [columns[position] for position in positions]

    is_total, total_notices = find_totals(columns, decimal, lines)
    columns, lines = _without_rows(columns, lines, is_total)
    limits.check_rows(file, len(lines))

    names, name_notices = _column_names(header, positions)
    columns_by_name = dict(zip(names, columns, strict=True))
    return CellColumns(columns_by_name, positions, lines, notices + name_notices + total_notices)


def unique_names(typed: Sequence[str], positions: Sequence[int]) -> list[str]:
    """Return names that differ, if only in letter case. An empty one is made from the column's position.

    A repeated name gets _2, _3 and so on, but never a name that the file gives to another column. Where only padding
    tells two apart, the one without it keeps the name.
    """
    tidy_names = [_tidy_name(name) for name in typed]
    owner_of_name: dict[str, int] = {}
    for index in sorted(range(len(typed)), key=lambda index: typed[index] != tidy_names[index]):
        owner_of_name.setdefault(tidy_names[index], index)

    taken_keys = set(map(name_key, tidy_names))
    last_copy_numbers: dict[str, int] = {}
    names = []
    for index, (name, position) in enumerate(zip(tidy_names, positions, strict=True)):
        if name_key(name) and owner_of_name[name] == index:
            names.append(name)
            continue
        stem = name if name_key(name) else f"column{position + 1}"
        new_name = stem
        while name_key(new_name) in taken_keys:
            copy_number = last_copy_numbers.get(name_key(stem), 1) + 1
            last_copy_numbers[name_key(stem)] = copy_number
            new_name = f"{stem}_{copy_number}"
        taken_keys.add(name_key(new_name))
        names.append(new_name)
    return names


def _without_rows(columns: list[Cells], lines: Ints, is_dropped: Flags) -> tuple[list[Cells], Ints]:
    if not is_dropped.any():
        return columns, lines
    is_kept = ~is_dropped
    return [cells.take(is_kept) for cells in columns], lines[is_kept]


def _refuse_cells_past_header(file: str, name_count: int, columns: list[Cells], lines: Ints) -> None:
    for cells in columns[name_count:]:
        if not _is_empty(cells):
            row = next(row for row in range(len(lines)) if cells.shown(row).strip())
            raise extra_cell_error(file, lines[row], cells.shown(row), name_count)


def _positions_with_name_or_values(header: list[str], columns: list[Cells]) -> list[int]:
    positions = [position for position, name in enumerate(header) if name or not _is_empty(columns[position])]
    return positions or [0]


def _positions_up_to_last_value(columns: list[Cells], least_width: int) -> list[int]:
    """Without a header, columns are known by position, so only empty ones at the end are dropped."""
    width = len(columns)
    while width > max(1, least_width) and _is_empty(columns[width - 1]):
        width -= 1
    return list(range(width))


def _dropped_column_notices(positions: list[int]) -> list[str]:
    """Return a notice on the gaps between the kept positions. Empty columns at the end need none."""
    dropped = sorted(set(range(positions[-1])) - set(positions))
    if not dropped:
        return []
    column_numbers = ", ".join(str(position + 1) for position in dropped)
    return [tr("Columns with no name and no values were skipped (column {places}).", places=column_numbers)]


def _column_names(header: list[str], positions: list[int]) -> tuple[list[str], list[str]]:
    """Return the names of the columns at these positions, and a notice if any differs from the header's."""
    if not header:
        return unique_names([""] * len(positions), positions), []
    typed_names = [header[position] for position in positions]
    names = unique_names(typed_names, positions)
    new_names = [name for name, typed_name in zip(names, typed_names, strict=True) if name != _tidy_name(typed_name)]
    if not new_names:
        return names, []
    return names, [tr("Empty or repeated column names were replaced with {names}.", names=quoted(new_names))]


def _tidy_name(name: str) -> str:
    return " ".join(tidy(without_ignored_characters(name)).split())


def _is_empty(cells: Cells) -> bool:
    if cells.numbers is not None and not np.isnan(cells.numbers).all():
        return False
    return not any(text.strip() and count for text, count in zip(cells.texts, cells.counts, strict=True))
