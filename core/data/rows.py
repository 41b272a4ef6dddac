"""Blocks of data rows, all of one width, with the line on which each row starts.

A block in which every line is plainly a row passes untouched. Any other is gone through record by record.
"""

import csv
import io
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from core import progress
from core.arrays import Ints
from core.data import limits
from core.data.dialect import COMMENT, single_spaced
from core.data.layout import Layout, is_prose
from core.data.numbers import is_number
from core.data.phrases import brief, on_lines
from core.data.source import Source
from core.data.table import name_key
from core.errors import InputError
from core.text import tr

_RULE = re.compile(r"[-=+:|]*(---|===)[-=+:|]*")


@dataclass
class Irregular:
    """The lines that were skipped or filled up."""

    blank: list[int] = field(default_factory=list)
    notes: list[int] = field(default_factory=list)
    headers: list[int] = field(default_factory=list)
    short: list[int] = field(default_factory=list)
    broken: list[int] = field(default_factory=list)
    first_note: str = ""

    def notices(self) -> Iterator[str]:
        if self.blank:
            yield tr("Skipped blank {lines}.", lines=on_lines(self.blank))
        if self.notes:
            yield tr(
                "Skipped {lines} as comment, starting with “{text}”.", lines=on_lines(self.notes), text=self.first_note
            )
        if self.headers:
            yield tr("Skipped the repeated header on {lines}.", lines=on_lines(self.headers))
        if self.short:
            yield tr(
                "There are too few cells on {lines}, so the last columns count as missing there. "
                "Check that no cell was left out further left.",
                lines=on_lines(self.short),
            )
        if self.broken:
            yield tr("A cell in quotation marks runs on past the end of {lines}.", lines=on_lines(self.broken))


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


class Rows:
    def __init__(self, source: Source, layout: Layout) -> None:
        self.irregular = Irregular()
        self._file, self._layout = source.name, layout
        self._blocks = map(single_spaced, source.blocks()) if layout.separator == " " else source.blocks()
        self._line = 1
        self._header = [name_key(name) for name in layout.header]
        self._names = sorted(filter(None, self._header))
        mark = re.escape(layout.separator)
        name = re.escape(next(filter(None, layout.header), "#"))
        self._doubtful = re.compile(rf'\n[ \t"{mark}]*+(?:\n|#|//|---|===|(?i:{name})[ "]*[\n{mark}])'.encode())

    def __iter__(self) -> Iterator[tuple[bytes, Ints]]:
        for block in self._blocks:
            if self._line < self._layout.first_line:
                *above, block = block.split(b"\n", self._layout.first_line - self._line)
                self._line += len(above)
            if count := self._plain_rows(block):
                yield block, np.arange(self._line, self._line + count)
                self._line += count
            else:
                yield from self._repaired(block)

    def _plain_rows(self, block: bytes) -> int:
        """The number of rows, or 0 if any line needs a closer look."""
        separator, gaps = self._layout.separator.encode(), self._layout.width - 1
        if not block or self._doubtful.search(block) or self._doubtful.match(b"\n" + block[: block.find(b"\n") + 1]):
            return 0
        text = np.frombuffer(block, np.uint8)
        ends, marks = np.flatnonzero(text == 10), text == separator[0]
        if b'"' in block:
            quoted = np.logical_xor.accumulate(text == 34)
            if quoted[ends].any():
                return 0
            marks &= ~quoted
        places = np.flatnonzero(marks)
        if len(places) != gaps * len(ends):
            return 0
        if gaps:
            first, last = places[::gaps], places[gaps - 1 :: gaps]
            only_first_cell = (ends - first == gaps).any() and self._layout.numeric[0]
            if (last > ends).any() or (first[1:] < ends[:-1]).any() or only_first_cell:
                return 0
        return len(ends)

    def _repaired(self, block: bytes) -> Iterator[tuple[bytes, Ints]]:
        waiting = deque(block.decode().split("\n")[:-1])
        taken: list[str] = []

        def lines() -> Iterator[str]:
            while True:
                if not waiting:  # a quoted cell runs on into the next block
                    waiting.extend(next(self._blocks, b"").decode().split("\n")[:-1])
                if not waiting:
                    return
                taken.append(waiting.popleft() + "\n")
                yield taken[-1]

        separator = self._layout.separator
        reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
        text, starts = io.StringIO(), []
        writer = csv.writer(text, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
        while waiting:
            if self._line % (1 + 20_000 // self._layout.width) == 0:
                progress.advance()
            if COMMENT.match(waiting[0]) and waiting[0].count('"') % 2:
                waiting[0] = waiting[0].replace('"', "”")  # a comment's quotation mark opens no cell
            taken.clear()
            try:
                cells = next(reader)
            except csv.Error:
                raise limits.long_cell(self._file, self._line) from None
            if len(taken) > 1 or (cells and cells[-1].endswith("\n")):
                self._check_quotes(taken)
            if self._is_row(cells):
                writer.writerow(self._fitted(cells))
                starts.append(self._line)
            self._line += len(taken)
            if starts and (not waiting or text.tell() > 2 * len(block)):
                yield text.getvalue().encode(), np.array(starts)
                text.seek(0)
                text.truncate()
                starts = []

    def _check_quotes(self, lines: list[str]) -> None:
        try:
            next(csv.reader(lines, delimiter=self._layout.separator, skipinitialspace=True, strict=True))
        except csv.Error:
            raise InputError(
                tr(
                    "A quotation mark on line {line} of {file} is never closed. Close it or remove it.",
                    line=self._line,
                    file=self._file,
                )
            ) from None
        self.irregular.broken.append(self._line)

    def _is_row(self, cells: list[str]) -> bool:
        whole = len(cells) == self._layout.width > 1 and cells[-1].strip()
        if whole and cells[0][:1].isdigit() and cells[0] not in self._header[:1]:
            return True  # most rows, at little cost
        filled = list(filter(None, map(str.strip, cells)))
        if not filled or all(map(_RULE.fullmatch, filled)):
            self.irregular.blank.append(self._line)
        elif self._is_header(cells, filled):
            self.irregular.headers.append(self._line)
        elif self._is_note(cells, filled):
            self.irregular.notes.append(self._line)
            self.irregular.first_note = self.irregular.first_note or brief(" ".join(filled))
        else:
            return True
        return False

    def _is_header(self, cells: list[str], filled: list[str]) -> bool:
        if len(filled) != len(self._names) or name_key(filled[0]) not in self._header:
            return False
        keys = [name_key(cell) for cell in filled]
        if sorted(keys) != self._names or all(map(is_number, filled)):
            return False
        if keys != list(filter(None, self._header)):
            raise InputError(
                tr(
                    "Line {line} of {file} repeats the header with the columns in another order. "
                    "Give both parts of the file the same order.",
                    line=self._line,
                    file=self._file,
                )
            )
        return True

    def _is_note(self, cells: list[str], filled: list[str]) -> bool:
        layout, first = self._layout, cells[0].strip()
        if layout.width == 1:
            return layout.numeric[0] and bool(COMMENT.match(first))
        misfit = len(cells) != layout.width
        has_numbers = any(numeric and is_number(cell) for cell, numeric in zip(cells, layout.numeric, strict=False))
        if COMMENT.match(first):
            return (misfit and (layout.separator == " " or not has_numbers)) or (
                any(layout.numeric) and not has_numbers and (layout.numeric[0] or len(filled) == 1)
            )
        if has_numbers or not first:
            return False
        if len(cells) == 1 and (layout.width > 2 or layout.numeric[0]):
            return is_prose(first) or bool(re.match(r"#\D", first))
        return layout.numeric[0] and is_prose(first) and (len(filled) == 1 or len(cells) <= layout.width / 2)

    def _fitted(self, cells: list[str]) -> list[str]:
        width, named = self._layout.width, len(self._layout.header) or self._layout.width
        if len(cells) == width:
            return cells
        if extra := next(filter(str.strip, cells[named:]), None):
            raise extra_cell(self._file, self._line, extra, named)
        if len(cells) < named:
            self.irregular.short.append(self._line)
        return (cells + [""] * width)[:width]
