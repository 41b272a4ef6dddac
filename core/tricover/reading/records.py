"""Splitting lines of any shape into cells, with Python's `csv` module."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from tricover.errors import InputError
from tricover.reading.source import Source
from tricover.table import limits
from tricover.text import tr

COMMENT = re.compile(r"#(\s|#|$)|//\s|```")  # the start of a comment or of a code fence; #1 is a value
BLANKS = " "  # as a separator, this stands for any run of blanks
HEAD_LINES = 2000  # the layout is settled on this many lines

_HEAD_BLOCKS = 2
_LEAST_HEAD_LINES = 8  # with lines so long that there are fewer, as many blocks are taken
_MOST_TITLES = 20  # more lines of one cell are rows of a table with one column


class Dialect(NamedTuple):
    """How a file marks its cells."""

    separator: str = ","
    quote: str = '"'  # empty if quotation marks are ordinary letters
    escape: str = ""
    declared: bool = False  # whether a first line such as `sep=;` names the separator


class Record(NamedTuple):
    """The cells of one line, or of several if a quoted cell holds line breaks."""

    line: int  # where it starts, from 1
    cells: list[str]
    is_quoted_blank: bool = False  # The line is just "", which is how a file of one column has an empty cell.

    @property
    def filled_count(self) -> int:
        return len(self.cells) - self.cells.count("")

    @property
    def used_width(self) -> int:
        """The number of cells up to the last one that is filled."""
        width = len(self.cells)
        while width and not self.cells[width - 1]:
            width -= 1
        return width

    @property
    def is_comment(self) -> bool:
        return bool(COMMENT.match(self.cells[0]))


def head_lines(source: Source) -> list[str]:
    """Return the first lines of the source."""
    *lines, _rest = b"".join(source.blocks[:_HEAD_BLOCKS]).split(b"\n", HEAD_LINES)
    if len(lines) < _LEAST_HEAD_LINES:
        lines = b"".join(source.blocks[:_LEAST_HEAD_LINES]).splitlines()
    return [line.decode() for line in lines]


def split_records(file: str, lines: Iterable[str], dialect: Dialect, first_line: int = 1) -> Iterator[Record]:
    """Yield the records of these lines. No line is taken from `lines` before a record needs it."""
    record_lines: list[str] = []

    def prepared_lines() -> Iterator[str]:
        for text in lines:
            prepared = _prepare_line(text, dialect, starts_record=not record_lines)
            record_lines.append(prepared)
            yield prepared

    line = first_line
    try:
        for cells in csv_rows(prepared_lines(), dialect, strict=False):
            # Stray quotation marks are forgiven within a line. One that swallows a line end must be properly closed.
            if len(record_lines) > 1 or (cells and cells[-1].endswith("\n")):
                next(csv_rows(record_lines, dialect, strict=True))
            yield Record(line, cells, is_quoted_blank=record_lines == ['""\n'])
            line += len(record_lines)
            record_lines.clear()
    except csv.Error as error:
        if "limit" in str(error):
            raise limits.long_cell_error(file, line) from None
        raise InputError(
            tr(
                "A quotation mark on line {line} of {file} is never closed. Close it or remove it.",
                line=line,
                file=file,
            )
        ) from None


def csv_rows(lines: Iterable[str], dialect: Dialect, strict: bool) -> Iterator[list[str]]:
    """Return a `csv.reader` for the dialect."""
    return csv.reader(
        lines,
        delimiter=dialect.separator,
        quotechar=dialect.quote or None,
        escapechar=dialect.escape or None,
        skipinitialspace=True,
        strict=strict,
    )


def first_records(file: str, lines: list[str], dialect: Dialect, whole: bool = False) -> list[Record]:
    """Return the records that are not blank, with their cells stripped of padding.

    Unless the lines are the `whole` file, they may stop inside a quoted cell, so a fault only ends the list.
    """
    skipped_lines = 1 if dialect.declared else 0
    records = []
    try:
        for record in split_records(file, lines[skipped_lines:], dialect, first_line=skipped_lines + 1):
            cells = list(map(str.strip, record.cells))
            if any(cells):
                records.append(Record(record.line, cells))
    except InputError:
        if whole or not records:
            raise
    return records


def usual_width(records: list[Record]) -> int:
    """Return the commonest number of cells, or the larger of two that tie. Titles and comments do not count."""
    rows = [record for record in records if not record.is_comment] or records
    if not rows:
        return 0
    width_counts = Counter(len(record.cells) for record in rows)
    middle_row = rows[len(rows) // 2]
    body_is_wider = len(middle_row.cells) > 1 or len(rows[-1].cells) > 1
    if body_is_wider and width_counts[1] <= _MOST_TITLES:
        del width_counts[1]
    return max(width_counts, key=lambda width: (width_counts[width], width))


def _prepare_line(text: str, dialect: Dialect, starts_record: bool) -> str:
    """Return the line as the `csv` module needs it."""
    if starts_record and dialect.quote and COMMENT.match(text) and text.count(dialect.quote) % 2:
        text = text.replace(dialect.quote, "”")  # a comment's lone quotation mark opens no cell
    if dialect.separator == BLANKS:
        text = " ".join(text.split())
    return text + "\n"
