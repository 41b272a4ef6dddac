"""From a source's rows to columns of cells. Blocks of rows are parsed on threads, and joined in their order."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field

import numpy as np

from tricover import progress
from tricover.arrays import Ints
from tricover.reading.block_parser import BlockParser, CodedTexts, ColumnChunk
from tricover.reading.irregular import IrregularLines
from tricover.reading.layout import Layout
from tricover.reading.parse_modes import MISSING_MARKERS, Mode, choose_mode, likely_decimal, proves_decimal, text_mode
from tricover.reading.rows import RowBlock, row_blocks
from tricover.reading.source import Source
from tricover.reading.waiting import result_of
from tricover.table import limits
from tricover.table.cells import Cells
from tricover.table.numbers import is_number

GROUP_BYTES = 4_000_000  # parsed in one call of pandas
_GROUP_BYTES_PER_COLUMN = 1000  # wide files get larger groups, since each column costs time in each call
_THREADS = 2  # pandas' parser frees the interpreter lock


@dataclass
class Parsed:
    """The cells of every line that has the table's width."""

    columns: list[Cells]
    lines: Ints  # the line on which each row starts, of shape (rows,)
    notices: list[str] = field(default_factory=list)
    irregular: IrregularLines = field(default_factory=IrregularLines)


def parse(source: Source, layout: Layout, missing: tuple[str, ...] = ()) -> Parsed:
    """Parse the columns of plain numbers as such, and the others as text. `missing` are the user's missing codes."""
    decimal = likely_decimal(layout.sample)
    missing_markers = [*MISSING_MARKERS, *(code for code in missing if not is_number(code))]
    modes = {position: choose_mode(sample, decimal, missing_markers) for position, sample in enumerate(layout.sample)}
    parsed = _parse_blocks(source, BlockParser(source.name, layout, decimal, missing_markers), modes)
    for position, cells in enumerate(parsed.columns):
        if modes[position] == "float" and cells.numbers is not None:
            cells.parsed_with = decimal
            if any(proves_decimal(text, decimal) for text in layout.sample[position]):
                cells.proof = decimal
    return parsed


def parse_as_text(source: Source, layout: Layout, positions: Sequence[int] | None = None) -> Parsed:
    """Parse every cell as text, in all columns or in those at these positions."""
    if positions is None:
        positions = range(layout.width)
    modes = {position: text_mode(layout.sample[position]) for position in positions}
    return _parse_blocks(source, BlockParser(source.name, layout, decimal=".", missing_markers=[]), modes)


def _parse_blocks(source: Source, parser: BlockParser, modes: Mapping[int, Mode]) -> Parsed:
    irregular = IrregularLines()
    most_rows = source.lines + len(source.blocks) + 1  # `source.lines` may miss one at each end of a block
    builders = {position: _ColumnBuilder(most_rows) for position in modes}
    row_lines = []
    jobs: deque[Future[dict[int, ColumnChunk]]] = deque()

    def collect_oldest_job() -> None:
        for position, chunk in result_of(jobs.popleft()).items():
            builders[position].append(chunk)

    group_bytes = max(GROUP_BYTES, _GROUP_BYTES_PER_COLUMN * len(modes))
    with ThreadPoolExecutor(_THREADS) as pool:
        for block in _grouped(row_blocks(source, parser.layout, irregular), group_bytes):
            row_lines.append(block.lines)
            progress.advance(len(block.text) / max(source.size, len(block.text)))
            jobs.append(pool.submit(parser.parse, block, modes))
            if len(jobs) > _THREADS:  # more waiting jobs would only hold memory
                collect_oldest_job()
        while jobs:
            collect_oldest_job()
    if not row_lines:
        raise limits.no_rows_error(source.name, parser.layout.header)
    columns = [builder.build() for builder in builders.values()]
    return Parsed(columns, np.concatenate(row_lines), parser.layout.notices, irregular)


def _grouped(blocks: Iterator[RowBlock], least_bytes: int) -> Iterator[RowBlock]:
    """Join consecutive blocks until each has at least this size."""
    group: list[RowBlock] = []
    size = 0
    for block in blocks:
        group.append(block)
        size += len(block.text)
        if size >= least_bytes:
            yield _joined(group)
            group = []
            size = 0
    if group:
        yield _joined(group)


def _joined(blocks: list[RowBlock]) -> RowBlock:
    text = b"".join(block.text for block in blocks)
    return RowBlock(text, np.concatenate([block.lines for block in blocks]))


class _ColumnBuilder:
    """Copies each chunk of a column into place at once. Holding them all until the end would double the memory."""

    def __init__(self, most_rows: int) -> None:
        # Most columns use only one of these, and memory that is never touched costs nothing.
        self._numbers = np.empty(most_rows)
        self._codes = np.empty(most_rows, np.int32)
        self._code_of_text: dict[str, int] = {}
        self._number_rows: list[slice] = []
        self._row_count = 0

    def append(self, chunk: ColumnChunk) -> None:
        if isinstance(chunk, CodedTexts):
            progress.advance()
            known = self._code_of_text
            column_codes = np.array([known.setdefault(text, len(known)) for text in chunk.texts], np.int32)
            self._codes[self._next_rows(len(chunk.codes))] = column_codes[chunk.codes]
        else:
            rows = self._next_rows(len(chunk))
            np.add(chunk, 0.0, out=self._numbers[rows])  # adding zero turns -0 into 0
            self._number_rows.append(rows)

    def build(self) -> Cells:
        texts = list(self._code_of_text)
        codes = self._codes[: self._row_count]
        numbers = self._numbers[: self._row_count]
        if not texts:
            return Cells([], None, numbers)
        if not self._number_rows:
            return Cells(texts, codes)
        for rows in self._number_rows:
            codes[rows] = -1
        numbers[codes >= 0] = np.nan
        return Cells(texts, codes, numbers)

    def _next_rows(self, count: int) -> slice:
        start = self._row_count
        self._row_count += count
        return slice(start, self._row_count)
