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

from tricover import progress
from tricover.arrays import Flags, Ints
from tricover.errors import InputError
from tricover.reading.dialect import COMMENT, single_spaced
from tricover.reading.layout import Layout, is_prose
from tricover.reading.phrases import brief, on_lines
from tricover.reading.source import BLOCK_BYTES, Source
from tricover.table import limits
from tricover.table.numbers import is_number
from tricover.table.table import name_key
from tricover.text import tr

_PART_BYTES = 60_000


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


class RowBlock:
    def __init__(self, source: Source, layout: Layout) -> None:
        self.irregular = Irregular()
        self._file, self._layout = source.name, layout
        self._blocks = map(single_spaced, source.blocks()) if layout.separator == " " else source.blocks()
        self._parts: deque[bytes] = deque()
        self._line = 1
        self._header = [name_key(name) for name in layout.header]
        self._names = sorted(filter(None, self._header))
        mark = re.escape(layout.separator)
        names = [name for name in layout.header if name and not is_number(name)][:100] or ["#"]
        initials = "".join(name[0] + name[0].swapcase() for name in names)
        self._odd_starts = np.zeros(256, bool)
        self._odd_starts[list(f' \t"\n#/={layout.separator}{initials}'.encode())] = True
        any_name = "|".join(map(re.escape, names))
        self._doubtful = re.compile(rf'\n[ \t"{mark}]*+(?:\n|#|//|---|===|(?i:{any_name})[ "]*[\n{mark}])'.encode())

    def __iter__(self) -> Iterator[tuple[bytes, Ints]]:
        ready: list[tuple[bytes, Ints]] = []
        size = 0
        for rows in self._pieces():
            ready.append(rows)
            size += len(rows[0])
            if size > BLOCK_BYTES / 2:
                yield _together(ready)
                ready, size = [], 0
        if ready:
            yield _together(ready)

    def _pieces(self) -> Iterator[tuple[bytes, Ints]]:
        while block := self._next_block():
            if self._line < self._layout.first_line:
                *above, block = block.split(b"\n", self._layout.first_line - self._line)
                self._line += len(above)
            if count := self._plain_rows(block):
                yield block, np.arange(self._line, self._line + count)
                self._line += count
            elif not block.strip(b"\n"):
                self.irregular.blank += range(self._line, self._line + len(block))
                self._line += len(block)
            elif len(parts := _divided(block)) > 1:  # one odd line should not slow down a whole block
                self._parts.extendleft(reversed(parts))
            else:
                yield from self._repaired(block)

    def _next_block(self) -> bytes:
        progress.advance()
        limits.check_rows(self._file, self._line // 3)  # blank lines are no rows, but they cannot go on for ever
        return self._parts.popleft() if self._parts else next(self._blocks, b"")

    def _plain_rows(self, block: bytes) -> int:
        """The number of rows, or 0 if any line needs a closer look."""
        if not block:
            return 0
        gaps = self._layout.width - 1
        text = np.frombuffer(block, np.uint8)
        ends = np.flatnonzero(text == 10)
        starts = np.append(0, ends[:-1] + 1)
        initials = text[starts]
        may_be_odd = self._odd_starts[initials].any() or (text[starts[initials == ord("-")] + 1] == ord("-")).any()
        if may_be_odd and self._doubtful.search(b"\n" + block):
            return 0
        marks = text == ord(self._layout.separator)
        if b'"' in block:
            quoted = np.logical_xor.accumulate(text == 34)
            if quoted[ends].any():
                return 0
            marks &= ~quoted
        at_ends, near_ends = _counts_before(marks, np.stack([ends, np.maximum(ends - gaps, 0)]))
        may_be_note = gaps > 0 and self._layout.numeric[0] and (at_ends - near_ends == gaps).any()
        return 0 if may_be_note or (np.diff(at_ends, prepend=0) != gaps).any() else len(ends)

    def _repaired(self, block: bytes) -> Iterator[tuple[bytes, Ints]]:
        waiting = deque(block.decode().split("\n")[:-1])
        taken: list[str] = []

        def lines() -> Iterator[str]:
            while True:
                if not waiting:  # a quoted cell runs on into the next block
                    waiting.extend(self._next_block().decode().split("\n")[:-1])
                if not waiting:
                    return
                taken.append(waiting.popleft() + "\n")
                yield taken[-1]

        separator = self._layout.separator
        reader = csv.reader(lines(), delimiter=separator, skipinitialspace=True)
        text, starts = io.StringIO(), []
        writer = csv.writer(text, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_ALL)
        while waiting:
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
        if not filled or all(map(_is_rule, filled)):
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


def _is_rule(cell: str) -> bool:
    """Part of a line drawn under a header."""
    return len(cell) > 2 and not cell.strip("-=+:|") and ("---" in cell or "===" in cell)


def _counts_before(flags: Flags, places: Ints) -> Ints:
    """How many flags are set before each place. Counting 64 at a time is far quicker than listing them."""
    packed = np.packbits(flags, bitorder="little")
    words = np.append(packed, np.zeros(-len(packed) % 8, np.uint8)).view("<u8")
    through = np.cumsum(np.bitwise_count(words), dtype=np.int64)
    return np.asarray(through[places // 64] - np.bitwise_count(words[places // 64] >> (places % 64).astype(np.uint64)))


def _divided(block: bytes) -> list[bytes]:
    stream = io.BytesIO(block)
    return list(iter(lambda: stream.read(_PART_BYTES) + stream.readline(), b""))


def _together(pieces: list[tuple[bytes, Ints]]) -> tuple[bytes, Ints]:
    return b"".join(text for text, _ in pieces), np.concatenate([lines for _, lines in pieces])
