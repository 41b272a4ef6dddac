"""From blocks of rows to columns of cells, by pandas' C parser.

Columns of ever new plain numbers are parsed as floats. All others are read as text, which keeps their spelling.
Both ways give the same values, so the choice, made on the first rows, only changes the speed.
"""

import io
import re
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core import progress
from core.arrays import Ints
from core.data import limits
from core.data.cells import Cells, each
from core.data.layout import Layout
from core.data.rows import Rows
from core.data.source import Source
from core.errors import InputError
from core.text import tr

FEW_VALUES = 300  # a number column with no more may be made a category, so its spelling matters
_PACKED = np.dtype("S8")  # a short cell fits in one integer, and needs no Python object
_TEXT = np.dtype(object)
_MARKERS = ["", "?", "-", "NA", "N/A", "n/a", "na", "null", "NULL", "NaN", "nan"]
_THREADS = 2

Piece = NDArray[Any] | tuple[Ints, list[str]]  # floats, packed cells, or codes with their texts


@dataclass
class Parsed:
    columns: list[Cells]
    lines: Ints  # where each row starts
    notices: list[str]


def parse(source: Source, layout: Layout, floats: bool) -> Parsed:
    """`floats` allows the quick way."""
    decimal = _sample_decimal(layout) if floats else "."
    types = {at: _type(cells, decimal if floats else None) for at, cells in enumerate(layout.sample)}
    parsed = _read(source, layout, types, decimal)
    for at, cells in enumerate(parsed.columns):
        if cells.numbers is not None:
            cells.parsed_with = decimal
            cells.proof = decimal if any(_proves(text, decimal) for text in layout.sample[at]) else ""
    return parsed


def parse_as_text(source: Source, layout: Layout, positions: list[int]) -> list[Cells]:
    return _read(source, layout, dict.fromkeys(positions, _TEXT), ".").columns


def _proves(text: str, decimal: str) -> bool:
    return decimal in text and bool(re.fullmatch(r"[+-]?(?![1-9]\d{0,2}.\d{3}$)\d*[.,]\d+([eE][+-]?\d+)?", text))


def _sample_decimal(layout: Layout) -> str:
    texts = [text for cells in layout.sample if len(cells) > 10 for text in list(cells)[:20]]
    commas, points = (sum(_proves(text, mark) for text in texts) for mark in ",.")
    return "," if commas > points else "."


def _type(sample: Counter[str], decimal: str | None) -> np.dtype[Any] | None:
    """How the parser is to read a column. None stands for floats."""
    longest = max((len(text.encode()) for text in sample), default=0)
    if decimal and longest > 4 and (len(sample) > FEW_VALUES or list(sample.values()).count(1) > 20):
        plain = re.compile(rf"(?!0\d|\d{{16,}}$)-?\d*[{decimal}]?\d+([eE][+-]?\d+)?")
        odd = [text for text in sample if not plain.fullmatch(text) and text not in _MARKERS]
        if len(odd) <= 3 and not any(text.isdigit() for text in odd):
            return None
    return _PACKED if longest < _PACKED.itemsize else _TEXT


def _read(source: Source, layout: Layout, types: Mapping[int, np.dtype[Any] | None], decimal: str) -> Parsed:
    rows = Rows(source, layout)
    lines: list[Ints] = []
    pieces: dict[int, list[Piece]] = {at: [] for at in types}

    def blocks() -> Iterator[tuple[bytes, Ints]]:
        count = 0
        for block, starts in rows:
            lines.append(starts)
            count += len(starts)
            limits.check_rows(source.name, count - 1)  # the last may be a total
            progress.advance(0.8 * len(block) / max(source.size, 1))
            yield block, starts

    def collect(job: Future[dict[int, Piece]]) -> None:
        for at, piece in job.result().items():
            pieces[at].append(piece)

    with ThreadPoolExecutor(_THREADS) as pool:  # the parser frees the interpreter lock
        jobs: deque[Future[dict[int, Piece]]] = deque()
        for block, starts in blocks():
            jobs.append(pool.submit(_parse_block, _Block(source.name, block, starts, layout, decimal), types))
            if len(jobs) >= _THREADS:
                collect(jobs.popleft())
        while jobs:
            collect(jobs.popleft())
    if not lines:
        raise InputError(tr("{file} has a header but no rows of data. Add rows below it.", file=source.name))
    columns = []
    for at in types:
        progress.advance(0.2 / len(types))
        columns.append(_joined(pieces.pop(at)))
    return Parsed(columns, np.concatenate(lines), list(rows.irregular.notices()))


@dataclass(frozen=True)
class _Block:
    file: str
    text: bytes
    lines: Ints
    layout: Layout
    decimal: str

    def arrays(self, types: Mapping[int, np.dtype[Any] | None]) -> dict[int, NDArray[Any]]:
        import pandas as pd

        options: dict[str, Any] = {
            "sep": self.layout.separator,
            "decimal": self.decimal,
            "names": range(self.layout.width),
            "usecols": list(types) if len(types) < self.layout.width else None,
            "dtype": {at: kind for at, kind in types.items() if kind is not None},
            "na_values": {at: _MARKERS for at, kind in types.items() if kind is None},
            "na_filter": any(kind is None for kind in types.values()),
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
        return {at: series.to_numpy() for at, (_, series) in zip(types, frame.items(), strict=True)}


def _parse_block(block: _Block, types: Mapping[int, np.dtype[Any] | None]) -> dict[int, Piece]:
    arrays = block.arrays(types)
    if again := [at for at, array in arrays.items() if not _is_faithful(array, types[at])]:
        arrays |= block.arrays(dict.fromkeys(again, _TEXT))
    pieces: dict[int, Piece] = {}
    for at, array in arrays.items():
        if array.dtype == _TEXT:
            codes, texts = pieces[at] = _factorized(array)
            if max(map(len, texts)) > limits.MAX_CELL_LENGTH:
                raise limits.long_cell(block.file, block.lines[np.argmax(codes == texts.index(max(texts, key=len)))])
        else:
            pieces[at] = array if array.dtype == _PACKED else array + 0.0  # as floats, and -0 as 0
    return pieces


def _is_faithful(array: NDArray[Any], wanted: np.dtype[Any] | None) -> bool:
    """Whether nothing was lost: no cell cut short, no word or infinity among floats, no digit of a long code."""
    if wanted is None:
        if array.dtype.kind == "f":
            return not np.isinf(array).any()
        return array.dtype.kind == "i" and bool(np.abs(array).max() < 2**53)
    return wanted == _TEXT or not np.ascontiguousarray(array).view(np.uint8)[7::8].any()


def _factorized(array: NDArray[Any]) -> tuple[Ints, list[str]]:
    import pandas as pd

    if array.dtype == _TEXT:
        codes, texts = pd.factorize(array)
        return codes, texts.tolist()
    codes, packed = pd.factorize(np.ascontiguousarray(array).view(np.uint64))
    return codes, [text.decode() for text in packed.view(_PACKED).tolist()]


def _joined(pieces: list[Piece]) -> Cells:
    arrays = [piece for piece in pieces if not isinstance(piece, tuple)]
    if len(arrays) == len(pieces):
        whole = np.concatenate(arrays)
        if whole.dtype != _PACKED:
            return Cells((), None, whole)
        codes, texts = _factorized(whole)
        return Cells(texts, codes.astype(np.int32))
    known: dict[str, int] = {}
    all_codes, numbers = [], []
    for piece in pieces:
        progress.advance()
        if not isinstance(piece, tuple) and piece.dtype != _PACKED:
            all_codes.append(np.full(len(piece), -1, np.int32))
            numbers.append(piece)
            continue
        codes, texts = piece if isinstance(piece, tuple) else _factorized(piece)
        all_codes.append(np.array(each(lambda text: known.setdefault(text, len(known)), texts), np.int32)[codes])
        numbers.append(np.broadcast_to(np.nan, len(codes)))
    has_floats = any(array.dtype != _PACKED for array in arrays)
    return Cells(list(known), np.concatenate(all_codes), np.concatenate(numbers) if has_floats else None)
