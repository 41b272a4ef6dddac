"""A column of numbers, which is one numeric attribute.

The numbers pass unchanged. Their scaling and the median that fills a blank are fitted in each fold, by
`distance.metric`, and their bins by `learners.plus`.
"""

from dataclasses import dataclass
from typing import Self

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.records import record
from tricover.settings.columns import ColumnSettings
from tricover.table.codes import holds_codes
from tricover.table.convert import as_number
from tricover.table.table import Column
from tricover.text import tr


@record("number-encoder", "column settings")
@dataclass(frozen=True)
class NumberEncoder(Encoder):
    kind = "number"

    @staticmethod
    def title() -> str:
        return tr("Number")

    @classmethod
    def accepts(cls, column: Column) -> bool:
        return column.kind == "number" and not holds_codes(column)

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        as_number(column)  # refuses a column that holds no number
        return cls(column.name, settings)

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return (Attribute(self.column, is_number=True, settings=self.settings),)

    def transform(self, column: Column) -> Floats:
        try:
            numbers = as_number(column).values
        except InputError:  # unlike the training rows, new cases may lack every number
            return np.full((len(column.values), 1), np.nan)
        return np.asarray(numbers, np.float64)[:, None]


register_encoder(NumberEncoder)
