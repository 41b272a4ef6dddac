"""Blocks of lines that all have the table's width, with the line on which each row starts."""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator

import numpy as np

from tricover import progress
from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.reading.dialect import COMMENT, records
from tricover.reading.footnotes import NOTE_LABEL
from tricover.reading.layout import Layout, is_prose
from tricover.reading.phrases import brief
from tricover.reading.source import Source
from tricover.reading.strays import Irregular
from tricover.table import limits
from tricover.text import tr

NO_QUOTE = "\x1a"  # no cell holds it, so it stands in where a file has no quote character
_BLANK = re.compile(r"\s*([-=+:|]*(---|===)[-=+:|]*\s*)?")  # or part of a line drawn under a header


def row_blocks(source: Source, layout: Layout, irregular: Irregular) -> Iterator[tuple[bytes, Ints]]:
    """A block in which every line is plainly a row passes untouched. Any other is rewritten record by record."""
    blocks, line = iter(source.blocks), 1
    waiting: deque[str] = deque()

    def lines() -> Iterator[str]:
        nonlocal line
        while waiting or (more := next(blocks, b"")):  # a quoted cell may run on into the next block
            waiting.extend(() if waiting else more.decode().split("\n")[:-1])
            line += 1
            yield waiting.popleft()

    for block in blocks:
        progress.advance()
        limits.check_rows(source.name, line // 3)  # blank lines are no rows, but they cannot go on for ever
        if line < layout.first_line:
            *above, block = block.split(b"\n", layout.first_line - line)
            line += len(above)
        if layout.dialect.separator == " ":
            block = b"\n".join([b" ".join(text.split()) for text in block.split(b"\n")])
        if count := _plain_rows(block, layout):
            yield block, np.arange(line, line + count)
            line += count
            continue
        waiting.extend(block.decode().split("\n")[:-1])
        text, starts = io.StringIO(), []
        separator, quote = layout.dialect.separator, layout.dialect.quote or NO_QUOTE
        writer = csv.writer(text, delimiter=separator, quotechar=quote, lineterminator="\n", quoting=csv.QUOTE_ALL)
        for start, cells in records(source.name, lines(), layout.dialect, line) if waiting else ():
            if line > start + 1:
                irregular.broken.append(start)
            if row := _fitted(source.name, start, cells, layout, irregular):
                writer.writerow(row)
                starts.append(start)
            if starts and (not waiting or text.tell() > 2 * len(block)):
                yield text.getvalue().encode(), np.array(starts)
                text.seek(0)
                text.truncate()
                starts = []
            if not waiting:
                break


def _plain_rows(block: bytes, layout: Layout) -> int:
    """The number of lines if each has the table's separators outside quotation marks, or else 0."""
    separator, quote, escape = (mark.encode() for mark in layout.dialect[:3])
    marks = block.translate(None, bytes(set(range(256)) - set(separator + quote + escape + b"\n")))
    if quote and quote in marks:
        marks = re.sub(b"%b[^\n\\\\%b]*%b" % (quote, quote, quote), b"", marks.replace(quote * 2, b""))
    count = len(marks) // layout.width
    if re.search(rb"\n[%b \t\"'=+:|-]*+\n" % re.escape(separator), b"\n" + block):  # may be blank, or a rule
        return 0
    return count if marks == (separator * (layout.width - 1) + b"\n") * count else 0


def _fitted(file: str, line: int, cells: list[str], layout: Layout, irregular: Irregular) -> list[str]:
    """The record at the table's width, or nothing if it is no row."""
    width, named = layout.width, len(layout.header) or layout.width
    first = cells[0].strip() if cells else ""
    if all(map(_BLANK.fullmatch, cells)):
        irregular.blank.append(line)
    elif len(cells) == width:
        return cells
    elif (
        COMMENT.match(first)
        or (len(cells) == 1 and width > 2 and (is_prose(first) or re.match(r"#\D", first)))
        or (NOTE_LABEL.match(first) and len(cells) > width)
    ):
        irregular.notes[line] = brief(" ".join(cells))
    elif extra := next(filter(str.strip, cells[named:]), None):
        raise extra_cell(file, line, extra, named)
    else:
        irregular.short += [line] * (len(cells) < named)
        return (cells + [""] * width)[:width]
    return []


def extra_cell(file: str, line: int, cell: str, columns: int) -> InputError:
    return InputError(
        tr(
            "Line {line} of {file} has an extra cell, “{cell}”, after column {columns:,}. Remove it, put quotation "
            "marks around a cell that holds the separator, or set the separator or the header row.",
            line=line,
            file=file,
            cell=brief(cell),
            columns=columns,
        )
    )
