"""Turning a source's lines into blocks of CSV in which every row has the table's width, for the fast parser."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tricover import progress
from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.reading.footnotes import NOTE_LABEL
from tricover.reading.head import is_prose
from tricover.reading.irregular import IrregularLines
from tricover.reading.layout import Layout
from tricover.reading.phrases import brief
from tricover.reading.records import BLANKS, COMMENT, Record, split_records
from tricover.reading.source import Source
from tricover.table import limits
from tricover.text import tr

NO_QUOTE = "\x1a"  # no cell holds it, so it stands in where a file has no quotation mark

_MOST_LINES_PER_ROW = 3  # blank lines are no rows, but they cannot go on for ever
_BLANK_CELL = re.compile(r"\s*([-=+:|]*(---|===)[-=+:|]*\s*)?")  # or part of a rule drawn under a header
_HASH_BEFORE_WORD = re.compile(r"#\D")


class RowBlock(NamedTuple):
    text: bytes
    lines: Ints  # the line of the file on which each row starts, of shape (rows,)


def row_blocks(source: Source, layout: Layout, irregular: IrregularLines) -> Iterator[RowBlock]:
    """Yield the rows of data, and add the lines that are skipped or filled up to `irregular`.

    A block in which every line is plainly a row passes untouched. Any other is rewritten record by record.
    """
    feed = _LineFeed(source.blocks)
    for block in feed.blocks:
        progress.advance()
        limits.check_rows(source.name, feed.next_line // _MOST_LINES_PER_ROW)
        if feed.next_line < layout.first_data_line:
            *lines_above, block = block.split(b"\n", layout.first_data_line - feed.next_line)
            feed.next_line += len(lines_above)
        if layout.dialect.separator == BLANKS:
            block = b"\n".join([b" ".join(line.split()) for line in block.split(b"\n")])

        row_count = _plain_row_count(block, layout)
        if row_count:
            yield RowBlock(block, np.arange(feed.next_line, feed.next_line + row_count))
            feed.next_line += row_count
        elif block:
            yield from _rewritten_blocks(source.name, block, feed, layout, irregular)


def extra_cell_error(file: str, line: int, cell: str, column_count: int) -> InputError:
    return InputError(
        tr(
            "Line {line} of {file} has an extra cell, “{cell}”, after column {columns:,}. Remove it, put quotation "
            "marks around a cell that holds the separator, or set the separator or the header row.",
            line=line,
            file=file,
            cell=brief(cell),
            columns=column_count,
        )
    )


class _LineFeed:
    """A source's text, which can be taken by whole blocks or line by line."""

    def __init__(self, blocks: list[bytes]) -> None:
        self.blocks = iter(blocks)
        self.next_line = 1
        self.pending_lines: deque[str] = deque()  # the rest of the block that is being taken line by line

    def lines_from(self, block: bytes) -> Iterator[str]:
        """Yield the block's lines. If more are asked for, a quoted cell runs on, so those of the next blocks follow."""
        while block:
            self.pending_lines.extend(block.decode().split("\n")[:-1])
            while self.pending_lines:
                self.next_line += 1
                yield self.pending_lines.popleft()
            block = next(self.blocks, b"")


def _plain_row_count(block: bytes, layout: Layout) -> int:
    """Return the number of lines if each has just the table's separators outside quotation marks, or else 0."""
    separator = layout.dialect.separator.encode()
    quote = layout.dialect.quote.encode()
    escape = layout.dialect.escape.encode()
    blank_line_or_rule = rb"\n[%b \t\"'=+:|-]*+\n" % re.escape(separator)
    if re.search(blank_line_or_rule, b"\n" + block):
        return 0

    # Deleting all other bytes leaves a skeleton, such as ,,\n,,\n for two rows of three cells.
    other_bytes = bytes(set(range(256)) - set(separator + quote + escape + b"\n"))
    skeleton = block.translate(None, other_bytes)
    if quote and quote in skeleton:
        quoted_within_line = b"%b[^\n\\\\%b]*%b" % (quote, quote, quote)
        skeleton = re.sub(quoted_within_line, b"", skeleton.replace(quote * 2, b""))
    row_skeleton = separator * (layout.width - 1) + b"\n"
    row_count = len(skeleton) // len(row_skeleton)
    return row_count if skeleton == row_skeleton * row_count else 0


def _rewritten_blocks(
    file: str, block: bytes, feed: _LineFeed, layout: Layout, irregular: IrregularLines
) -> Iterator[RowBlock]:
    """Yield the rows from this block up to the first block that ends with a whole record, with every cell quoted."""
    text = io.StringIO()
    writer = csv.writer(
        text,
        delimiter=layout.dialect.separator,
        quotechar=layout.dialect.quote or NO_QUOTE,
        lineterminator="\n",
        quoting=csv.QUOTE_ALL,
    )
    row_lines = []
    for record in split_records(file, feed.lines_from(block), layout.dialect, feed.next_line):
        if feed.next_line > record.line + 1:
            irregular.multiline.append(record.line)
        row = _fitted_row(file, record, layout, irregular)
        if row is not None:
            writer.writerow(row)
            row_lines.append(record.line)

        ends_block = not feed.pending_lines
        if row_lines and (ends_block or text.tell() > 2 * len(block)):  # the second test keeps the blocks small
            yield RowBlock(text.getvalue().encode(), np.array(row_lines))
            text.seek(0)
            text.truncate()
            row_lines = []
        if ends_block:
            return


def _fitted_row(file: str, record: Record, layout: Layout, irregular: IrregularLines) -> list[str] | None:
    """Return the record's cells at the table's width, or None if it is no row."""
    cells = record.cells
    if layout.width == 1 and record.is_quoted_blank:
        return cells
    if all(map(_BLANK_CELL.fullmatch, cells)):
        irregular.blank.append(record.line)
        if len(cells) <= 1 and not "".join(cells).strip():
            irregular.empty.append(record.line)
        return None
    if len(cells) == layout.width:
        return cells
    if _is_note(cells, layout.width):
        irregular.notes[record.line] = brief(" ".join(cells))
        return None

    named_count = len(layout.header) or layout.width
    for cell in cells[named_count:]:
        if cell.strip():
            raise extra_cell_error(file, record.line, cell, named_count)
    if len(cells) < named_count:
        irregular.short.append(record.line)
    padded = cells + [""] * layout.width
    return padded[: layout.width]


def _is_note(cells: list[str], width: int) -> bool:
    """Return whether a record that lacks the table's width is a comment or a footnote."""
    first_cell = cells[0].strip()
    if COMMENT.match(first_cell):
        return True
    if len(cells) > width:  # a footnote's own commas may have split it
        return bool(NOTE_LABEL.match(first_cell))
    # In a table of two columns, one cell may well be a row that lacks its second.
    return len(cells) == 1 and width > 2 and (is_prose(first_cell) or bool(_HASH_BEFORE_WORD.match(first_cell)))
