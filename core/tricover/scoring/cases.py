"""Cases to decide: their attributes, and the columns that the losses and overrides read."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.attribute import Attribute, text_spans
from tricover.features.schema import Schema
from tricover.table.numbers import parse_number
from tricover.table.table import Column


@dataclass(frozen=True, eq=False)
class Cases:
    values: Floats  # (cases, attributes) numbers or positions of levels; NaN is missing
    columns: Mapping[str, Column] = field(default_factory=dict)  # by their training names
    texts: Mapping[str, Column] = field(default_factory=dict)  # the text columns, from which reasons take their words

    def take(self, rows: Ints) -> "Cases":
        """Return a copy of the cases at these rows (rows,), which may repeat."""
        columns = {name: column.take(rows) for name, column in self.columns.items()}
        texts = {name: column.take(rows) for name, column in self.texts.items()}
        return Cases(self.values[rows], columns, texts)

    def varied(self, schema: Schema, values: Floats) -> "Cases":
        """Return copies of this one case that have other attribute values (copies, attributes).

        A loss or an override that reads one of those attributes sees the new value. A text whose attributes change is
        dropped, since its words no longer explain them.
        """
        copies = self.take(np.zeros(len(values), np.intp))
        columns = dict(copies.columns)
        for index, attribute in enumerate(schema.attributes):
            if not attribute.is_derived and attribute.column in columns:
                columns[attribute.column] = decoded_column(columns[attribute.column], attribute, values[:, index])
        texts = dict(copies.texts)
        for span in text_spans(schema.attributes):
            if not np.array_equal(values[:, span], copies.values[:, span], equal_nan=True):
                texts.pop(schema.attributes[span.start].column, None)
        return Cases(values, columns, texts)


def decoded_column(column: Column, attribute: Attribute, values: Floats) -> Column:
    """Return the column with the cells that the attribute's `values` (rows,) stand for.

    All unseen levels have one code, so they are taken to be the cell in the column's first row.
    """
    if attribute.is_number:
        return Column(column.name, "number", values.astype(np.float64))
    codes = np.nan_to_num(values, nan=-1).astype(np.int32)
    levels = (*attribute.levels, column.cell(0))
    if column.kind != "number":
        return replace(column, values=codes, levels=levels)
    # These are numbers that are taken as levels, such as hours. The code of a missing cell, -1, picks the NaN.
    numbers = np.array([*map(parse_number, levels), np.nan])
    return Column(column.name, "number", numbers[codes])
