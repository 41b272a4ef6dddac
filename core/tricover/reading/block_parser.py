"""Parsing one block of rows with pandas' C parser. A column that would lose something is parsed again as text."""

import io
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.reading.layout import Layout
from tricover.reading.parse_modes import FEW_VALUES, PACKED_BYTES, PLAIN_INTEGER, Mode
from tricover.reading.rows import NO_QUOTE, RowBlock
from tricover.table import limits
from tricover.table.numbers import EXACT_INTEGER_LIMIT
from tricover.text import tr

_TEXT_DTYPE = np.dtype(object)
_PACKED_DTYPE = np.dtype(f"S{PACKED_BYTES}")
_DTYPES: dict[Mode, np.dtype[Any]] = {"text": _TEXT_DTYPE, "packed": _PACKED_DTYPE}  # pandas infers those of numbers


class CodedTexts(NamedTuple):
    codes: Ints  # each row's position in `texts`, of shape (rows,)
    texts: list[str]


ColumnChunk = NDArray[Any] | CodedTexts  # one column of one block: numbers of shape (rows,), or texts


@dataclass(frozen=True)
class BlockParser:
    """Parses the blocks of one file. It holds no state, so several threads can use it at once."""

    file: str
    layout: Layout
    decimal: str
    missing_markers: list[str]  # of a missing number

    def parse(self, block: RowBlock, modes: Mapping[int, Mode]) -> dict[int, ColumnChunk]:
        """Return a chunk for each of the columns in `modes`. Both are keyed by the column's position."""
        modes = self._modes_for(block.text, modes)
        arrays = self._read_csv(block, modes)
        lossy_positions = [position for position, array in arrays.items() if not _is_lossless(array, modes[position])]
        if lossy_positions:
            arrays |= self._read_csv(block, dict.fromkeys(lossy_positions, "text"))
        return {position: self._chunk(array, modes[position], block.lines) for position, array in arrays.items()}

    def _modes_for(self, text: bytes, modes: Mapping[int, Mode]) -> dict[int, Mode]:
        """Return the modes for this block. Integers that may be levels keep spellings such as +1 and 007."""
        block_modes = dict(modes)
        if "integer" in modes.values() and self._may_have_decorated_integers(text):
            for position, mode in modes.items():
                if mode == "integer" and len(self.layout.sample[position]) <= FEW_VALUES:
                    block_modes[position] = "packed"
        return block_modes

    def _may_have_decorated_integers(self, text: bytes) -> bool:
        """Return whether any cell may have a plus sign or a first zero."""
        if b"+" in text or re.match(rb"-?0[0-9]", text):
            return True
        # This looks at every three bytes in a row, far quicker than a regular expression would.
        characters = np.frombuffer(text, np.uint8)
        before = characters[:-2]
        middle = characters[1:-1]
        after = characters[2:]
        starts_with_zero = (middle == ord("0")) & _is_digit(after) & ~_is_digit(before) & (before != ord("."))
        cell_boundaries = list(f"\n \"'{self.layout.dialect.separator}".encode())
        return bool(np.isin(before[starts_with_zero], cell_boundaries).any())

    def _read_csv(self, block: RowBlock, modes: Mapping[int, Mode]) -> dict[int, NDArray[Any]]:
        """Return an array (rows,) for each of the columns in `modes`."""
        import pandas as pd

        try:
            frame = pd.read_csv(io.BytesIO(block.text), **self._pandas_options(modes))
        except (pd.errors.ParserError, pd.errors.ParserWarning, pd.errors.EmptyDataError):
            raise self._unpaired_quotes_error(block.lines) from None
        if len(frame) != len(block.lines):
            raise self._unpaired_quotes_error(block.lines)
        # Before version 3, pandas turns packed bytes into objects, so the type is asked for again.
        columns = zip(modes.items(), frame.items(), strict=True)
        return {position: series.to_numpy(_DTYPES.get(mode)) for (position, mode), (_, series) in columns}

    def _pandas_options(self, modes: Mapping[int, Mode]) -> dict[str, Any]:
        # Columns of text must keep their markers. Without such columns, one list for all is quicker.
        na_values: list[str] | dict[int, list[str]] = self.missing_markers
        if "text" in modes.values():
            na_values = {position: self.missing_markers for position, mode in modes.items() if mode == "float"}
        return {
            "float_precision": _exact_float_precision(),
            "sep": self.layout.dialect.separator,
            "quotechar": self.layout.dialect.quote or NO_QUOTE,
            "decimal": self.decimal,
            "names": range(self.layout.width),
            "usecols": list(modes) if len(modes) < self.layout.width else None,
            "dtype": {position: _DTYPES[mode] for position, mode in modes.items() if mode in _DTYPES},
            "na_values": na_values,
            "na_filter": "float" in modes.values(),
            "keep_default_na": False,
            "index_col": False,
            "skipinitialspace": True,
            "skip_blank_lines": False,
            "low_memory": False,
        }

    def _unpaired_quotes_error(self, lines: Ints) -> InputError:
        return InputError(
            tr(
                "The quotation marks between lines {first} and {last} of {file} do not pair up.",
                first=lines[0],
                last=lines[-1],
                file=self.file,
            )
        )

    def _chunk(self, array: NDArray[Any], mode: Mode, lines: Ints) -> ColumnChunk:
        import pandas as pd

        if array.dtype == _PACKED_DTYPE:
            codes, packed_texts = pd.factorize(np.ascontiguousarray(array).view(np.uint64))
            return CodedTexts(codes, [text.decode() for text in packed_texts.view(_PACKED_DTYPE).tolist()])
        if array.dtype != _TEXT_DTYPE:
            return array
        codes, distinct_texts = pd.factorize(array)
        texts = distinct_texts.tolist()
        limits.check_lengths(self.file, texts, codes, lines)
        # Integers were parsed again as text if some are missing. They have no spelling to keep.
        if mode == "integer" and all(text in self.missing_markers or PLAIN_INTEGER.fullmatch(text) for text in texts):
            values = np.array([np.nan if text in self.missing_markers else float(text) for text in texts])
            return np.asarray(values[codes])
        return CodedTexts(codes, texts)


def _exact_float_precision() -> str | None:
    """Return the option under which pandas reads every bit of a float. From 3.1 it always does, and takes no option."""
    import pandas as pd

    if np.lib.NumpyVersion(pd.__version__) < "3.1.0":
        return "round_trip"
    return None


def _is_digit(characters: NDArray[np.uint8]) -> NDArray[np.bool_]:
    return characters - ord("0") < 10  # smaller bytes wrap around to large ones


def _is_lossless(array: NDArray[Any], mode: Mode) -> bool:
    """Return whether nothing was lost: no end of a cell, no word or infinity among numbers, no digit of a code."""
    if mode == "text":
        return True
    if mode == "packed":
        last_bytes = np.ascontiguousarray(array).view(np.uint8)[PACKED_BYTES - 1 :: PACKED_BYTES]
        return not last_bytes.any()
    if array.dtype.kind == "f":
        return mode == "float" and not np.isinf(array).any()
    return array.dtype.kind == "i" and bool(array.max() < EXACT_INTEGER_LIMIT)
