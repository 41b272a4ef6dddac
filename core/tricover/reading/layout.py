"""Where the table starts in a file, how wide it is, and what its columns are called. Settled on the first lines."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise

from tricover.errors import InputError
from tricover.reading.dialect import find_dialect
from tricover.reading.head import Head, count_cells, is_prose
from tricover.reading.header import find_expected_header, find_header
from tricover.reading.phrases import brief, on_lines
from tricover.reading.records import Dialect, Record, first_records, head_lines, usual_width
from tricover.reading.source import SPARE_LINES, Source
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.numbers import is_number
from tricover.table.table import Table
from tricover.text import tr

_MOST_SECOND_HEADERS = 3  # labels, units and types
_COMMENT_MARK = re.compile(r"^# (?!of )")  # as NumPy writes before a header; but “# of rooms” is a name


@dataclass
class Layout:
    """Everything that the parser needs to know about a file."""

    dialect: Dialect
    header_line: int  # 0 if there is none
    header: list[str]
    first_data_line: int
    width: int  # cells in a row; those past the header's end must be empty
    sample: list[Counter[str]]  # how often each cell occurs in each column of the first rows
    notices: list[str]
    second_header_lines: Sequence[int] = ()  # units or labels between the header and the data

    def settled(self, reading: Reading, source: Source) -> Reading:
        """Return the reading with the choices that were made."""
        return reading.changed(
            encoding=source.encoding,
            sheet=source.sheet,
            separator=self.dialect.separator,
            quote=self.dialect.quote,
            header_row=self.header_line,
        )


def find_layout(source: Source, reading: Reading, training: Table | None = None, names: Iterable[str] = ()) -> Layout:
    """Return the layout of the source. Whatever `reading` sets is taken as it is.

    A file of new cases is expected to resemble its `training` table, and may also hold these other column `names`.
    """
    lines = head_lines(source)
    dialect = find_dialect(source, lines, reading, training.reading if training else None)
    records = _checked_records(source, lines, dialect)

    header = _stated_header(source.name, records, reading.header_row)
    table_records = [record for record in records if record.line >= (reading.header_row or 0)]
    head = Head(table_records, lines, dialect.separator)
    is_guessed = reading.header_row is None
    if is_guessed and training:
        header = find_expected_header(records, head, training, names)
    elif is_guessed:
        header = find_header(records, head)

    if header is None:
        layout = _layout_without_header(dialect, records, head)
    else:
        layout = _layout_with_header(dialect, records, head, header)
    limits.check_shape(source.name, source.lines - SPARE_LINES, layout.width)
    if dialect.declared:
        layout.notices.insert(0, tr("Line 1 was skipped, because it only names the separator."))
    if is_guessed:
        layout.notices += _doubtful_header_notices(header, layout.first_data_line)
    return layout


def _checked_records(source: Source, lines: list[str], dialect: Dialect) -> list[Record]:
    """Split the first lines, and refuse a file that is empty or too large."""
    # Counting separators refuses a file of far too many columns before any time is spent on splitting it.
    separator_counts = [line.count(dialect.separator) for line in lines[-3:] if '"' not in line]
    limits.check_shape(source.name, 0, min(separator_counts, default=0))
    records = first_records(source.name, lines, dialect)
    if not records:
        raise InputError(tr("{file} is empty, or starts with thousands of blank lines.", file=source.name))
    limits.check_shape(source.name, source.lines - SPARE_LINES, usual_width(records))
    return records


def _stated_header(file: str, records: list[Record], header_row: int | None) -> Record | None:
    """Return the record on the line that the user named, or None if they named none."""
    if not header_row:
        return None
    for record in records:
        if record.line == header_row:
            return record
    raise InputError(
        tr(
            "Line {line} of {file} holds no column names. Set another header row, or 0 for none.",
            line=header_row,
            file=file,
        )
    )


def _layout_without_header(dialect: Dialect, records: list[Record], head: Head) -> Layout:
    first_row = next((record for record in records if not _cannot_be_row(record, head)), records[0])
    return Layout(
        dialect,
        header_line=0,
        header=[],
        first_data_line=first_row.line,
        width=head.width,
        sample=_sample(records, first_row.line, head.width),
        notices=_title_notices(records, first_row.line),
    )


def _cannot_be_row(record: Record, head: Head) -> bool:
    """Return whether the record is plainly a title. With no header to mark the start, a doubtful one is kept."""
    first_cell = record.cells[0]
    if len(record.cells) == head.width:
        fills_one_of_several = record.used_width == 1 and head.width > 1
        return fills_one_of_several and head.is_numeric[0] and is_prose(first_cell)
    return record.is_comment or (head.is_sparse(record) and not is_number(first_cell))


def _layout_with_header(dialect: Dialect, records: list[Record], head: Head, header: Record) -> Layout:
    notices = _title_notices(records, header.line)
    names = header.cells[: max(header.used_width, head.width)]
    names[0] = _COMMENT_MARK.sub("", names[0])
    below = [record for record in records if record.line > header.line]
    width = len(names)
    if len(below) > 1:
        width = max(width, usual_width(below))
    if width == len(names) + 1 and _has_row_labels(below, width, head):
        names.insert(0, "")
        notices.append(
            tr("The header has one name fewer than the rows have cells, so the first column was read as row labels.")
        )

    breaks_in_names = sum(cell.count("\n") for cell in header.cells)
    first_data_line = header.line + breaks_in_names + 1
    for record, next_record in pairwise(below[: _MOST_SECOND_HEADERS + 1]):
        if not head.is_second_header(record):
            break
        first_data_line = next_record.line
        text = brief(", ".join(filter(None, record.cells)))
        notices.append(
            tr("Line {line} was skipped, because it holds units or labels: “{text}”.", line=record.line, text=text)
        )
    sample = _sample(records, first_data_line, width)
    second_header_lines = [record.line for record in below if record.line < first_data_line]
    return Layout(dialect, header.line, names, first_data_line, width, sample, notices, second_header_lines)


def _has_row_labels(rows: list[Record], width: int, head: Head) -> bool:
    """Return whether each row starts with a label that has no name above it, as R writes them."""
    # Between commas, an extra cell may also be the second half of a number with a decimal comma.
    text = head.text_of(rows[0])
    if head.separator == "," and text[:1].isdigit() and not re.search(r"\d\.\d", text):
        return False
    labels = {row.cells[0] for row in rows}
    return len(labels) == len(rows) and any(row.used_width == width for row in rows[:2])


def _sample(records: list[Record], first_data_line: int, width: int) -> list[Counter[str]]:
    rows = [record for record in records if record.line >= first_data_line and len(record.cells) == width]
    return count_cells(rows, width)


def _title_notices(records: list[Record], first_table_line: int) -> list[str]:
    titles = [record for record in records if record.line < first_table_line]
    if not titles:
        return []
    notice = tr(
        "The text above the table, on {lines}, was skipped: “{text}”. To start elsewhere, set the header row in the "
        "import options.",
        lines=on_lines([title.line for title in titles]),
        text=brief(" ".join(titles[0].cells)),
    )
    return [notice]


def _doubtful_header_notices(header: Record | None, first_data_line: int) -> list[str]:
    if header is None:
        return [
            tr(
                "No header was found. If line {line} holds the column names, set the header row in the import options.",
                line=first_data_line,
            )
        ]
    if any(map(is_number, header.cells)):
        return [
            tr(
                "Line {line} was read as the header. If it holds data, set the header row to 0 in the import options.",
                line=header.line,
            )
        ]
    return []
