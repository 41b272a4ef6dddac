"""Cases to decide: their attributes, and the columns that the losses and overrides read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.table.schema import Schema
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
        for attribute, origin, column in zip(schema.attributes, schema.sources, values.T, strict=True):
            if origin.part is None and origin.column in columns:
                if attribute.is_number:
                    columns[origin.column] = Column(origin.column, "number", column.astype(np.float64))
                elif columns[origin.column].kind != "number":
                    codes = np.nan_to_num(column, nan=-1).astype(np.int32)
                    unseen = columns[origin.column].cell(0)
                    columns[origin.column] = replace(
                        columns[origin.column], values=codes, levels=(*attribute.levels, unseen)
                    )
        return Cases(values, columns)
