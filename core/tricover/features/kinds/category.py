"""A column of levels, which is one categorical attribute (ordinal encoding).

A level's position is only its name. All that is learned about levels, such as their distances and effects, is learned
from a fold's training rows, so a level that only held-out rows have is as unknown as one in a new file.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, register_encoder
from tricover.records import record
from tricover.settings.columns import ColumnSettings
from tricover.table.codes import holds_codes
from tricover.table.convert import as_category
from tricover.table.dates import is_date
from tricover.table.identifiers import holds_personal_details, values_recur
from tricover.table.levels import LevelLookup, level_indices
from tricover.table.limits import MAX_TABLE_LEVELS
from tricover.table.table import Column
from tricover.text import tr


@record("category-encoder", "column settings levels")
@dataclass(frozen=True)
class CategoryEncoder(Encoder):
    kind = "category"

    levels: tuple[str, ...]

    @staticmethod
    def title() -> str:
        return tr("Category")

    @classmethod
    def accepts(cls, column: Column) -> bool:
        if column.kind == "number":
            return holds_codes(column)
        if column.kind == "text":  # the reader's kind for any column with many values that occur once
            return values_recur(column) and not is_date(column) and not holds_personal_details(column)
        return True

    @classmethod
    def for_column(cls, column: Column, settings: ColumnSettings) -> Self:
        settings = _with_declared_order(settings, column)
        levels = as_category(column).levels
        if settings.monotone_toward is not None and settings.table == "ordered":
            # A listed level that no row has must keep its place in the order, for the direction to hold there too.
            positions = level_indices(settings.levels, levels, column.exact)
            levels += tuple(level for level, position in zip(settings.levels, positions, strict=True) if position < 0)
        return cls(column.name, settings, levels)

    @property
    def attributes(self) -> tuple[Attribute, ...]:
        return (Attribute(self.column, is_number=False, levels=self.levels, settings=self.settings),)

    def transform(self, column: Column) -> Floats:
        return _looked_up_positions(as_category(column), self._lookup)[:, None]

    @cached_property
    def _lookup(self) -> LevelLookup:
        return LevelLookup(self.levels)


def _with_declared_order(settings: ColumnSettings, column: Column) -> ColumnSettings:
    """Return the settings with the order that the column's source declares, unless the user chose another table."""
    if not 0 < len(column.order) <= MAX_TABLE_LEVELS:
        return settings
    if settings.table == "auto":
        return settings.changed(table="ordered", levels=column.order)
    if settings.table in ("ordered", "cyclic") and not settings.levels:
        return settings.changed(levels=column.order)
    return settings


def level_positions(column: Column, levels: tuple[str, ...]) -> Floats:
    """Return each cell's position in `levels` (rows,): NaN for a blank, and `len(levels)` for any other level."""
    return _looked_up_positions(column, LevelLookup(levels))


def _looked_up_positions(column: Column, lookup: LevelLookup) -> Floats:
    if column.levels == lookup.levels:
        return lookup.all_positions.take(column.values.astype(np.intp))
    unseen_position = len(lookup.levels)
    positions = lookup.positions(column.levels, column.exact)
    positions = [unseen_position if position < 0 else position for position in positions]
    # A blank has the code −1, which picks the NaN at the end.
    return np.array([*positions, np.nan])[column.values.astype(np.intp)]


register_encoder(CategoryEncoder)
