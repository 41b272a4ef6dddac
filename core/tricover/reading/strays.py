"""Lines that have the table's width but are no cases: repeated headers, comments and footnotes."""

from collections.abc import Sequence

import numpy as np

from tricover import progress
from tricover.arrays import Flags, Ints
from tricover.errors import InputError
from tricover.reading.footnotes import find_footnotes
from tricover.reading.head import is_prose
from tricover.reading.irregular import IrregularLines
from tricover.reading.phrases import brief
from tricover.reading.records import COMMENT
from tricover.table.cells import Cells, are_plain_numbers
from tricover.table.dates import mostly_dates
from tricover.table.numbers import is_number
from tricover.table.table import name_key
from tricover.text import tr


def find_strays(
    file: str, header: list[str], columns: Sequence[Cells], lines: Ints, irregular: IrregularLines
) -> Flags:
    """Return a mask (rows,) of the rows to skip, and add them to `irregular`. `lines` (rows,) is where each starts."""
    irregular.repeated_headers += _repeated_header_lines(file, header, columns, lines)
    comments = _comment_rows(columns, len(lines))
    footnotes = find_footnotes(columns, lines, skipped_lines={*irregular.blank, *irregular.notes})
    for row in (*comments, *footnotes):
        irregular.notes[int(lines[row])] = brief(" ".join(cells.shown(row) for cells in columns))
    return np.isin(lines, [*irregular.repeated_headers, *irregular.notes])


def _repeated_header_lines(file: str, header: list[str], columns: Sequence[Cells], lines: Ints) -> list[int]:
    """Return the lines that repeat the header, as where files were joined. Refuse one that has another order."""
    header_keys = [name_key(name) for name in header]
    names = set(header_keys) - {""}
    word_names = {name for name in names if not is_number(name)}
    header_lines = []
    for row in _rows_holding_most_of(word_names, columns):
        progress.advance()
        row_keys = [name_key(cells.shown(row)) for cells in columns]
        shared_names = names.intersection(row_keys)
        # Where levels are named like columns, only the full set of names, or one among numbers, makes a header.
        has_name_among_numbers = any(
            key in word_names and cells.mostly_numbers for key, cells in zip(row_keys, columns, strict=True)
        )
        has_most_names = len(shared_names) > len(header) / 2
        if shared_names != names and not (has_name_among_numbers and has_most_names):
            continue
        if any(key in names and key != expected for key, expected in zip(row_keys, header_keys, strict=False)):
            raise _reordered_header(file, int(lines[row]))
        header_lines.append(int(lines[row]))
    return header_lines


def _rows_holding_most_of(names: set[str], columns: Sequence[Cells]) -> list[int]:
    """Return the rows in which the cells that hold one of these `name_key`s outnumber half of the names."""
    name_masks = (
        cells.rows_where(lambda text: name_key(text) in names)
        for cells in columns
        if not are_plain_numbers(cells.texts) and not names.isdisjoint(cells.keys)
    )
    name_counts = sum(mask.astype(np.int16) for mask in name_masks)
    return [int(row) for row in np.flatnonzero(name_counts > len(names) / 2)]


def _reordered_header(file: str, line: int) -> InputError:
    return InputError(
        tr(
            "Line {line} of {file} repeats the header with the columns in another order. "
            "Give both parts of the file the same order.",
            line=line,
            file=file,
        )
    )


def _comment_rows(columns: Sequence[Cells], row_count: int) -> list[int]:
    """Return the rows with no number that are comments, or remarks in a first column of numbers or dates."""
    first_column = columns[0]
    rows = _rows_without_numbers(columns, row_count)
    if not len(rows) or not first_column.texts:
        return []
    starts_with_values = first_column.mostly_numbers or mostly_dates(first_column.texts)
    if not starts_with_values and not any(cells.mostly_numbers for cells in columns):
        return []  # in a table of words alone, a comment cannot be told from a row

    def may_be_comment(text: str) -> bool:
        return bool(COMMENT.match(text)) or (starts_with_values and is_prose(text))

    comments = []
    for row in rows[first_column.rows_where(may_be_comment)[rows]].tolist():
        progress.advance()
        filled_count = sum(bool(cells.text(row).strip()) for cells in columns)
        is_sparse_or_marked = filled_count <= len(columns) / 2 or COMMENT.match(first_column.text(row))
        if filled_count == 1 or (starts_with_values and is_sparse_or_marked):
            comments.append(row)
    return comments


def _rows_without_numbers(columns: Sequence[Cells], row_count: int) -> Ints:
    """Return the rows that have no number in any column of numbers."""
    rows = np.arange(row_count)
    for cells in columns:
        if not len(rows):
            break
        if cells.mostly_numbers:
            rows = rows[np.isnan(cells.take(rows).values("."))]
    return rows
