"""A column of dates with the setting `date_parts`. Each part that the user chose is one cyclic attribute."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.features.kinds.category import level_positions
from tricover.records import record
from tricover.settings.columns import ColumnSettings
from tricover.table.dates import date_part, settle_day_first
from tricover.table.table import Column
from tricover.text import tr


@record("date-encoder", "column settings")
@dataclass(frozen=True)
class DatePartsEncoder(Encoder):
    """Its settings hold each part once, and the order of day and month as the training table settled it."""

    kind = "date-parts"
    is_selectable = False  # the setting `date_parts` asks for it

    @staticmethod
    def title() -> str:
        return tr("Date")

    @classmethod
    def accepts(cls, column: Column) -> bool:
        return False

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        day_first = settings.day_first
        if day_first is None:
            day_first = settle_day_first(column)
        parts = tuple(dict.fromkeys(settings.date_parts))
        for part in parts:
            date_part(column, part, day_first)  # refuses dates such as 01/02/2024 while their order is open
        return cls(column.name, ColumnSettings(date_parts=parts, day_first=day_first, weight=settings.weight))

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        no_rows = Column(self.column, "text", np.empty(0, np.int32))
        attributes = []
        for part in self._parts(no_rows):
            cyclic = self.settings.changed(table="cyclic", levels=part.levels, date_parts=(), day_first=None)
            attribute = Attribute(
                part.name,
                is_number=False,
                levels=part.levels,
                settings=cyclic,
                derived_from=self.column,
                expects_drift=True,
            )
            attributes.append(attribute)
        return tuple(attributes)

    def transform(self, column: Column) -> Floats:
        return np.column_stack([level_positions(part, part.levels) for part in self._parts(column)])

    def _parts(self, column: Column) -> list[Column]:
        """Return a category for each part. A cell that is no date, or an ambiguous one, is missing."""
        settings = self.settings
        return [date_part(column, part, settings.day_first, refuse=False) for part in settings.date_parts]


register_encoder(DatePartsEncoder)
