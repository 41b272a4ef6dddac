"""A column put together from the pieces that the parser gives for each block of rows."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricover import progress
from tricover.arrays import Ints
from tricover.table.cells import Cells

PACKED = np.dtype("S8")  # a short cell fits in one integer, and needs no Python object

Piece = NDArray[Any] | tuple[Ints, list[str]]  # numbers, or codes with their texts


def factorized(array: NDArray[Any]) -> tuple[Ints, list[str]]:
    """Each cell's position among the distinct texts, and those texts."""
    import pandas as pd

    if array.dtype != PACKED:
        codes, texts = pd.factorize(array)
        return codes, texts.tolist()
    codes, packed = pd.factorize(np.ascontiguousarray(array).view(np.uint64))
    return codes, [text.decode() for text in packed.view(PACKED).tolist()]


class ColumnBuilder:
    """Pieces are copied into place at once: holding them all would double the memory, which costs time too."""

    def __init__(self, expected_rows: int) -> None:
        self._room = expected_rows + expected_rows // 100 + 10
        self._rows = 0
        self._numbers: NDArray[np.float64] | None = None
        self._codes: NDArray[np.int32] | None = None
        self._texts: dict[str, int] = {}

    def add(self, piece: Piece) -> None:
        place = self._reserve(len(piece[0] if isinstance(piece, tuple) else piece))
        if isinstance(piece, tuple):
            progress.advance()
            if self._codes is None:
                self._codes = np.full(self._room, -1, np.int32)
            known = self._texts
            self._codes[place] = np.array([known.setdefault(text, len(known)) for text in piece[1]], np.int32)[piece[0]]
        else:
            if self._numbers is None:
                self._numbers = np.empty(self._room)
            np.add(piece, 0.0, out=self._numbers[place])  # adding zero turns -0 into 0

    def finished(self) -> Cells:
        codes = None if self._codes is None else self._codes[: self._rows]
        numbers = None if self._numbers is None else self._numbers[: self._rows]
        if codes is not None and numbers is not None:
            numbers[codes >= 0] = np.nan
        return Cells(list(self._texts), codes, numbers)

    def _reserve(self, rows: int) -> slice:
        start, self._rows = self._rows, self._rows + rows
        if self._rows > self._room:
            more = self._rows + start - self._room
            self._room += more
            if self._numbers is not None:
                self._numbers = np.pad(self._numbers, (0, more))
            if self._codes is not None:
                self._codes = np.pad(self._codes, (0, more), constant_values=-1)
        return slice(start, self._rows)
