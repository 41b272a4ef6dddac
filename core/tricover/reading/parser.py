"""From blocks of rows to columns of cells, by pandas' C parser.

Columns of plain numbers are parsed as such. All others are read as text, which keeps their spelling.
Every way gives the same values, so the choice, made on the first rows, only changes the speed.
"""

import io
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from itertools import filterfalse
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.reading.layout import Layout
from tricover.reading.pieces import PACKED, ColumnBuilder, Piece, factorized
from tricover.reading.rows import RowBlock
from tricover.reading.source import Source
from tricover.table import limits
from tricover.table.cells import Cells
from tricover.table.numbers import is_number
from tricover.text import tr

FEW_VALUES = 300  # a number column with no more may be made a category, so its spelling matters
_TEXT = np.dtype(object)
_MARKERS = ["", "?", "-", "NA", "N/A", "n/a", "na", "null", "NULL", "NaN", "nan"]
_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,14}")
_THREADS = 2

Way = Literal["float", "whole", "packed", "text"]


@dataclass
class Parsed:
    columns: list[Cells]
    lines: Ints  # where each row starts
    notices: list[str]


def parse(source: Source, layout: Layout, numbers: bool, missing: tuple[str, ...] = ()) -> Parsed:
    """Without `numbers`, every cell is read as text."""
    decimal = _sample_decimal(layout) if numbers else "."
    markers = [*_MARKERS, *(marker for marker in missing if not is_number(marker))]
    ways = {at: _way(cells, decimal if numbers else None, markers) for at, cells in enumerate(layout.sample)}
    parsed = _read(source, layout, ways, decimal, markers)
    for at, cells in enumerate(parsed.columns):
        if cells.numbers is not None and ways[at] == "float":
            cells.parsed_with = decimal
            cells.proof = decimal if any(_proves(text, decimal) for text in layout.sample[at]) else ""
    return parsed


def parse_as_text(source: Source, layout: Layout, positions: list[int]) -> list[Cells]:
    return _read(source, layout, dict.fromkeys(positions, "text"), ".", []).columns


def _proves(text: str, decimal: str) -> bool:
    return decimal in text and bool(re.fullmatch(r"[+-]?(?![1-9]\d{0,2}.\d{3}$)\d*[.,]\d+([eE][+-]?\d+)?", text))


def _sample_decimal(layout: Layout) -> str:
    texts = [text for cells in layout.sample[:200] if len(cells) > 5 for text in list(cells)[:20]]
    commas, points = (sum(_proves(text, mark) for text in texts) for mark in ",.")
    return "," if commas > points else "."


def _way(sample: Counter[str], decimal: str | None, markers: list[str]) -> Way:
    if decimal and sample and all(map(_WHOLE.fullmatch, sample)):
        return "whole"
    longest = max(map(len, map(str.encode, sample)), default=0)
    ever_new = len(sample) > FEW_VALUES or list(sample.values()).count(1) > min(20, sample.total() * 0.7)
    if decimal and longest > 4 and ever_new:
        plain = re.compile(rf"(?!0\d|\d{{16,}}$)-?\d*[{decimal}]?\d+([eE][+-]?\d+)?")
        odd = [text for text in filterfalse(plain.fullmatch, sample) if text not in markers]
        if len(odd) <= 3 and not any(text.isdigit() for text in odd):
            return "float"
    return "packed" if longest < PACKED.itemsize else "text"


def _read(source: Source, layout: Layout, ways: Mapping[int, Way], decimal: str, markers: list[str]) -> Parsed:
    rows = RowBlock(source, layout)
    lines: list[Ints] = []
    growing = {at: ColumnBuilder(source.lines) for at in ways}

    def blocks() -> Iterator[tuple[bytes, Ints]]:
        count = 0
        for block, starts in rows:
            lines.append(starts)
            count += len(starts)
            limits.check_rows(source.name, count - 1)  # the last may be a total
            progress.advance(0.8 * len(block) / max(source.size, 1))
            yield block, starts

    def collect(job: Future[dict[int, Piece]]) -> None:
        while not wait([job], timeout=0.1).done:
            progress.advance()
        for at, piece in job.result().items():
            growing[at].add(piece)

    with ThreadPoolExecutor(_THREADS) as pool:  # the parser frees the interpreter lock
        jobs: deque[Future[dict[int, Piece]]] = deque()
        for block, starts in blocks():
            jobs.append(pool.submit(_parse_block, _Block(source.name, block, starts, layout, decimal, markers), ways))
            if len(jobs) > _THREADS:
                collect(jobs.popleft())
        while jobs:
            collect(jobs.popleft())
    if not lines:
        raise InputError(tr("{file} has a header but no rows of data. Add rows below it.", file=source.name))
    columns = []
    for at in ways:
        progress.advance(0.2 / len(ways))
        columns.append(growing.pop(at).finished())
    return Parsed(columns, np.concatenate(lines), [*source.notices, *layout.notices, *rows.irregular.notices()])


@dataclass(frozen=True)
class _Block:
    file: str
    text: bytes
    lines: Ints
    layout: Layout
    decimal: str
    markers: list[str]  # of a missing number

    def has_odd_wholes(self) -> bool:
        """Whether a cell may be spelled like +1 or 007, which a parsed integer would not give back."""
        if b"+" in self.text or re.match(rb"-?0[0-9]", self.text):
            return True
        text = np.frombuffer(self.text, np.uint8)
        before = text[:-2][(text[1:-1] == 48) & (text[2:] - 48 < 10) & (text[:-2] - 48 > 9) & (text[:-2] != 46)]
        return bool(np.isin(before, list(f'\n "{self.layout.separator}'.encode())).any())

    def arrays(self, ways: Mapping[int, Way]) -> dict[int, NDArray[Any]]:
        import pandas as pd

        options: dict[str, Any] = {
            "sep": self.layout.separator,
            "decimal": self.decimal,
            "names": range(self.layout.width),
            "usecols": list(ways) if len(ways) < self.layout.width else None,
            "dtype": {at: _TEXT if way == "text" else PACKED for at, way in ways.items() if way in ("text", "packed")},
            "na_values": {at: self.markers for at, way in ways.items() if way == "float"},
            "na_filter": "float" in ways.values(),
        }
        try:
            frame = pd.read_csv(
                io.BytesIO(self.text),
                header=None,
                index_col=False,
                keep_default_na=False,
                skipinitialspace=True,
                skip_blank_lines=False,
                low_memory=False,
                **options,
            )
        except (pd.errors.ParserError, pd.errors.ParserWarning, pd.errors.EmptyDataError):
            frame = pd.DataFrame()
        if len(frame) != len(self.lines):
            raise InputError(
                tr(
                    "The quotation marks between lines {first} and {last} of {file} do not pair up. "
                    "Double each one that is part of a cell, and put the cell in quotation marks.",
                    first=self.lines[0],
                    last=self.lines[-1],
                    file=self.file,
                )
            )
        return {at: series.to_numpy() for at, (_, series) in zip(ways, frame.items(), strict=True)}


def _parse_block(block: _Block, ways: Mapping[int, Way]) -> dict[int, Piece]:
    if "whole" in ways.values() and block.has_odd_wholes():
        few = {at for at, way in ways.items() if way == "whole" and len(block.layout.sample[at]) <= FEW_VALUES}
        ways = {at: "packed" if at in few else way for at, way in ways.items()}
    arrays = block.arrays(ways)
    if again := [at for at, array in arrays.items() if not _is_faithful(array, ways[at])]:
        arrays |= block.arrays(dict.fromkeys(again, "text"))
    pieces: dict[int, Piece] = dict(arrays)
    for at, array in arrays.items():
        if array.dtype == PACKED:
            pieces[at] = factorized(array)
        elif array.dtype == _TEXT:
            codes, texts = pieces[at] = factorized(array)
            if max(map(len, texts)) > limits.MAX_CELL_LENGTH:
                raise limits.long_cell(block.file, block.lines[np.argmax(codes == texts.index(max(texts, key=len)))])
            if ways[at] == "whole" and all(text in block.markers or _WHOLE.fullmatch(text) for text in texts):
                pieces[at] = np.array([np.nan if text in block.markers else float(text) for text in texts])[codes]
    return pieces


def _is_faithful(array: NDArray[Any], way: Way) -> bool:
    """Whether nothing was lost: no cell cut short, no word or infinity among numbers, no digit of a long code."""
    if way in ("packed", "text"):
        return way == "text" or not np.ascontiguousarray(array).view(np.uint8)[7::8].any()
    if array.dtype.kind == "f":
        return way == "float" and not np.isinf(array).any()
    return array.dtype.kind == "i" and bool(array.max() < 10**15)
