"""Cases to decide: their attributes, and the columns that the losses and overrides read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute
from tricover.features.schema import Schema
from tricover.table.numbers import number
from tricover.table.table import Column


@dataclass(frozen=True, eq=False)
class Cases:
    values: Floats  # (cases, attributes)
    columns: Mapping[str, Column] = field(default_factory=dict)  # by their training names

    def take(self, rows: Ints) -> "Cases":
        return Cases(self.values[rows], {name: column.take(rows) for name, column in self.columns.items()})

    def varied(self, schema: Schema, values: Floats) -> "Cases":
        """Copies of this one case with other attributes. A loss that reads one of those follows it."""
        columns = dict(self.take(np.zeros(len(values), np.intp)).columns)
        for position, attribute in enumerate(schema.attributes):
            if not attribute.is_derived and attribute.column in columns:
                columns[attribute.column] = rewritten(columns[attribute.column], attribute, values[:, position])
        return Cases(values, columns)


def rewritten(column: Column, attribute: Attribute, values: Floats) -> Column:
    """The column with the attribute's `values` in its cells. An unseen level is that of its first row."""
    if attribute.is_number:
        return Column(column.name, "number", values.astype(np.float64))
    codes, levels = np.nan_to_num(values, nan=-1).astype(np.int32), (*attribute.levels, column.cell(0))
    if column.kind == "number":  # numbers that are taken as levels, such as hours
        return Column(column.name, "number", np.array([*(number(level) for level in levels), np.nan])[codes])
    return replace(column, values=codes, levels=levels)
