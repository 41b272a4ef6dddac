"""The one table type that the window shows and every export writes."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class Field:
    """A column of numbers (NaN is empty), or of positions in `texts` (-1 is empty). No cell is a Python object."""

    name: str
    values: Floats | Ints
    texts: Sequence[str] | None = None
    style: str = ".6g"  # how a number is shown, as a format specification; exports keep every digit
    help: str = ""

    def shown(self, row: int) -> str:
        value = self.values[row]
        if self.texts is not None:
            return "" if value < 0 else self.texts[int(value)]
        return "" if np.isnan(value) else format(value, self.style)


@dataclass(frozen=True, eq=False)
class Sheet:
    title: str
    fields: tuple[Field, ...]

    @property
    def rows(self) -> int:
        return len(self.fields[0].values) if self.fields else 0


def text_field(name: str, cells: Sequence[str], help: str = "") -> Field:
    return Field(name, np.arange(len(cells)), cells, help=help)
