"""From blocks of rows to columns of cells, by pandas' C parser.

Columns of plain numbers are parsed as such. All others are read as text, which keeps their spelling.
Every way gives the same values, so the choice, made on the first rows, only changes the speed.
"""

import io
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import filterfalse
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.reading.codes import has_exponent_codes
from tricover.reading.layout import Layout
from tricover.reading.rows import NO_QUOTE, row_blocks
from tricover.reading.source import Source
from tricover.reading.strays import Irregular
from tricover.reading.waiting import result_of
from tricover.table import limits, periods
from tricover.table.cells import Cells
from tricover.table.numbers import is_number
from tricover.text import tr

FEW_VALUES = 300  # a number column with no more may be made a category, so its spelling matters
GROUP_BYTES, COLUMN_BYTES = 4_000_000, 1000  # parsed at once; more if wide, since each column costs time of its own
_TEXT = np.dtype(object)
_PACKED = np.dtype("S8")  # a short cell fits in one integer, and needs no Python object
_MARKERS = ["", "?", "-", "NA", "N/A", "n/a", "na", "null", "NULL", "NaN", "nan"]
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_THREADS = 2

Way = Literal["float", "whole", "packed", "text"]
Piece = NDArray[Any] | tuple[Ints, list[str]]  # numbers, or codes with their texts


@dataclass
class Parsed:
    columns: list[Cells]
    lines: Ints  # where each row starts
    notices: list[str] = field(default_factory=list)
    irregular: Irregular = field(default_factory=Irregular)


def parse(
    source: Source, layout: Layout, numbers: bool, missing: tuple[str, ...] = (), only: Sequence[int] = ()
) -> Parsed:
    """Without `numbers`, every cell is read as text. `only` picks columns by their positions."""
    texts = [text for cells in layout.sample[:200] if len(cells) > 5 for text in list(cells)[:20]]
    decimal = max(".,", key=lambda mark: sum(_proves(text, mark) for text in texts))
    markers = [*_MARKERS, *(marker for marker in missing if not is_number(marker))]
    ways = {at: _way(layout.sample[at], decimal if numbers else None, markers) for at in only or range(layout.width)}
    parsed = _read(source, layout, ways, _Parser(source.name, layout, decimal, markers))
    for (at, way), cells in zip(ways.items(), parsed.columns, strict=True):
        if cells.numbers is not None and way == "float":
            cells.parsed_with = decimal
            cells.proof = decimal if any(_proves(text, decimal) for text in layout.sample[at]) else ""
    return parsed


def _proves(text: str, decimal: str) -> bool:
    return decimal in text and bool(re.fullmatch(r"[+-]?(?![1-9]\d{0,2}.\d{3}$)\d*[.,]\d+([eE][+-]?\d+)?", text))


def _way(sample: Counter[str], decimal: str | None, markers: list[str]) -> Way:
    if decimal and sample and all(map(_WHOLE.fullmatch, sample)):
        return "whole"
    longest = max(map(len, map(str.encode, sample)), default=0)
    ever_new = len(sample) > FEW_VALUES or list(sample.values()).count(1) > min(20, sample.total() * 0.7)
    if decimal and longest > 4 and ever_new and not _spelling_may_matter(sample):
        plain = re.compile(rf"(?!0\d|\d{{16,}}$)-?\d*[{decimal}]?\d+([eE][+-]?\d+)?")
        odd = [text for text in filterfalse(plain.fullmatch, sample) if text not in markers]
        if len(odd) <= 3 and not any(text.replace(decimal, "").isdigit() for text in odd):
            return "float"
    return "packed" if longest < _PACKED.itemsize else "text"


def _spelling_may_matter(sample: Counter[str]) -> bool:
    """Return whether the cells may be codes such as 1E2, or periods such as 2022.10, which parsing would merge."""
    if has_exponent_codes(list(sample)):
        return True
    texts = [text for text in sample if text not in _MARKERS]
    return all(map(periods.YEAR_AND_PERIOD.fullmatch, texts)) or periods.two_part_order(texts) is not None


def _read(source: Source, layout: Layout, ways: Mapping[int, Way], parser: "_Parser") -> Parsed:
    irregular, lines = Irregular(), []
    growing = {at: _Growing(source.lines + len(source.blocks) + 1) for at in ways}
    jobs: deque[Future[dict[int, Piece]]] = deque()

    def collect(most_waiting: int) -> None:
        while len(jobs) > most_waiting:
            for at, piece in result_of(jobs.popleft()).items():
                growing[at].add(piece)

    with ThreadPoolExecutor(_THREADS) as pool:  # the parser frees the interpreter lock
        for text, starts in _grouped(row_blocks(source, layout, irregular), max(GROUP_BYTES, COLUMN_BYTES * len(ways))):
            lines.append(starts)
            progress.advance(len(text) / max(source.size, len(text)))
            jobs.append(pool.submit(parser.pieces, text, starts, ways))
            collect(_THREADS)
        collect(0)
    if not lines:
        raise limits.no_rows(source.name)
    columns = [column.finished() for column in growing.values()]
    return Parsed(columns, np.concatenate(lines), layout.notices, irregular)


def _grouped(blocks: Iterator[tuple[bytes, Ints]], least_bytes: int) -> Iterator[tuple[bytes, Ints]]:
    for first in blocks:
        group, size = [first], len(first[0])
        while size < least_bytes and (block := next(blocks, None)):
            group.append(block)
            size += len(block[0])
        yield b"".join(text for text, _ in group), np.concatenate([lines for _, lines in group])


class _Growing:
    """A column whose pieces are copied into place at once: holding them all would double the memory."""

    def __init__(self, most_rows: int) -> None:
        self._numbers, self._codes = np.empty(most_rows), np.empty(most_rows, np.int32)  # untouched memory is free
        self._texts: dict[str, int] = {}
        self._parsed: list[slice] = []
        self._rows = 0

    def add(self, piece: Piece) -> None:
        place = slice(self._rows, self._rows + len(piece[0] if isinstance(piece, tuple) else piece))
        self._rows, known = place.stop, self._texts
        if isinstance(piece, tuple):
            progress.advance()
            self._codes[place] = np.array([known.setdefault(text, len(known)) for text in piece[1]], np.int32)[piece[0]]
        else:
            np.add(piece, 0.0, out=self._numbers[place])  # adding zero turns -0 into 0
            self._parsed.append(place)

    def finished(self) -> Cells:
        codes, numbers = self._codes[: self._rows], self._numbers[: self._rows]
        if self._texts and self._parsed:
            for place in self._parsed:
                codes[place] = -1
            numbers[codes >= 0] = np.nan
        return Cells(list(self._texts), codes if self._texts else None, numbers if self._parsed else None)


@dataclass(frozen=True)
class _Parser:
    file: str
    layout: Layout
    decimal: str
    markers: list[str]  # of a missing number

    def pieces(self, text: bytes, lines: Ints, ways: Mapping[int, Way]) -> dict[int, Piece]:
        import pandas as pd

        if "whole" in ways.values() and self._has_odd_wholes(text):
            few = {at for at, way in ways.items() if way == "whole" and len(self.layout.sample[at]) <= FEW_VALUES}
            ways = {at: "packed" if at in few else way for at, way in ways.items()}
        arrays = self._arrays(text, lines, ways)
        if again := [at for at, array in arrays.items() if not _is_faithful(array, ways[at])]:
            arrays |= self._arrays(text, lines, dict.fromkeys(again, "text"))
        pieces: dict[int, Piece] = dict(arrays)
        for at, array in arrays.items():
            if array.dtype == _PACKED:
                codes, packed = pd.factorize(np.ascontiguousarray(array).view(np.uint64))
                pieces[at] = codes, [cell.decode() for cell in packed.view(_PACKED).tolist()]
            elif array.dtype == _TEXT:
                codes, found = pd.factorize(array)
                codes, texts = pieces[at] = codes, found.tolist()
                limits.check_lengths(self.file, texts, codes, lines)
                if ways[at] == "whole" and all(cell in self.markers or _WHOLE.fullmatch(cell) for cell in texts):
                    pieces[at] = np.array([np.nan if cell in self.markers else float(cell) for cell in texts])[codes]
        return pieces

    def _has_odd_wholes(self, text: bytes) -> bool:
        """Whether a cell may be spelled like +1 or 007, which a parsed integer would not give back."""
        if b"+" in text or re.match(rb"-?0[0-9]", text):
            return True
        raw = np.frombuffer(text, np.uint8)
        before = raw[:-2][(raw[1:-1] == 48) & (raw[2:] - 48 < 10) & (raw[:-2] - 48 > 9) & (raw[:-2] != 46)]
        return bool(np.isin(before, list(f"\n \"'{self.layout.dialect.separator}".encode())).any())

    def _arrays(self, text: bytes, lines: Ints, ways: Mapping[int, Way]) -> dict[int, NDArray[Any]]:
        import pandas as pd

        markers = {at: self.markers for at, way in ways.items() if way == "float"}
        options: dict[str, Any] = {
            "sep": self.layout.dialect.separator,
            "quotechar": self.layout.dialect.quote or NO_QUOTE,
            "usecols": list(ways) if len(ways) < self.layout.width else None,
            "dtype": {at: _TEXT if way == "text" else _PACKED for at, way in ways.items() if way in ("text", "packed")},
            "na_values": markers if "text" in ways.values() else self.markers,  # one list is quicker
            "na_filter": "float" in ways.values(),
        } | dict.fromkeys(("index_col", "keep_default_na", "skip_blank_lines", "low_memory"), False)
        names = range(self.layout.width)
        with suppress(pd.errors.ParserError, pd.errors.ParserWarning, pd.errors.EmptyDataError):
            frame = pd.read_csv(io.BytesIO(text), names=names, decimal=self.decimal, skipinitialspace=True, **options)
            if len(frame) == len(lines):
                return {at: series.to_numpy() for at, (_, series) in zip(ways, frame.items(), strict=True)}
        said = {"first": lines[0], "last": lines[-1], "file": self.file}
        raise InputError(tr("The quotation marks between lines {first} and {last} of {file} do not pair up.", **said))


def _is_faithful(array: NDArray[Any], way: Way) -> bool:
    """Whether nothing was lost: no cell cut short, no word or infinity among numbers, no digit of a long code."""
    if way in ("packed", "text"):
        return way == "text" or not np.ascontiguousarray(array).view(np.uint8)[7::8].any()
    if array.dtype.kind == "f":
        return way == "float" and not np.isinf(array).any()
    return array.dtype.kind == "i" and bool(array.max() < 10**15)
