"""What-if analysis: the values that a decision reads, and copies of cases in which one of them is changed."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.features.kinds.category import level_positions
from tricover.features.labels import column_label
from tricover.features.schema import Schema
from tricover.scoring.cases import Cases, decoded_column
from tricover.scoring.policy import Policy
from tricover.table.decimal_years import moment_text
from tricover.table.table import Column


@dataclass(frozen=True)
class DecisionInput:
    """A value that a decision reads: an attribute, or a column that only the losses or overrides need."""

    attribute: Attribute
    attribute_index: int | None  # its column in `Cases.values`, or None if the model does not read it
    label: str = ""

    @property
    def title(self) -> str:
        """The name under which it is shown."""
        return self.label or self.attribute.name

    def values_in(self, cases: Cases) -> Floats:
        """Return its value for each case (cases,): a number or the position of a level, and NaN if it is missing."""
        if self.attribute_index is not None:
            return cases.values[:, self.attribute_index]
        column = cases.columns[self.attribute.name]
        if not self.attribute.is_number:
            return level_positions(column, self.attribute.levels)
        if column.kind == "number":
            return column.values.astype(float)
        return np.full(len(column.values), np.nan)

    def in_training(self, policy: Policy) -> Floats:
        """Return its values in the training rows, sorted and without the missing ones."""
        dataset = policy.dataset
        columns = {name: dataset.table.column(name) for name in policy.columns_read}
        values = self.values_in(Cases(dataset.values, columns))[policy.model.typical_rows]
        return np.sort(values[~np.isnan(values)])


def inputs_of(policy: Policy) -> list[DecisionInput]:
    """Return the columns that only the losses or overrides read, followed by the attributes."""
    attributes = policy.dataset.schema.attributes
    attribute_columns = {attribute.column for attribute in attributes if not attribute.is_derived}
    inputs = []
    for name in policy.columns_read:
        if name not in attribute_columns:
            column = policy.dataset.table.column(name)
            attribute = Attribute(column.name, column.kind == "number", column.levels)
            inputs.append(DecisionInput(attribute, None, column_label(policy.settings, attribute)))
    for index, attribute in enumerate(attributes):
        if attribute.text_part is None:  # nobody can change a text's score or topic by itself
            inputs.append(DecisionInput(attribute, index, column_label(policy.settings, attribute)))
    return inputs


def with_typed_value(case: Cases, schema: Schema, edited: DecisionInput, value: float) -> Cases:
    """Return a copy of one case with the value that a person typed. Another date brings its own calendar."""
    copy = with_values(case, edited, np.array([value]))
    if not edited.attribute.is_moment:
        return copy
    cell = "" if np.isnan(value) else moment_text(value)
    column = Column(edited.attribute.column, "text", np.zeros(1, np.int32), (cell,))
    for encoder, span in schema.encoder_spans():
        if encoder.column == column.name:
            copy.values[:, span] = encoder.transform(column)
    return copy


def with_values(cases: Cases, edited: DecisionInput, values: Floats) -> Cases:
    """Return a copy of all the cases for each of the `values` (values,), with the input set to that value.

    There are values × cases copies, those of the first value first.
    """
    n_cases = len(cases.values)
    copies = cases.take(np.tile(np.arange(n_cases), len(values)))
    cells = values.repeat(n_cases)
    if edited.attribute_index is not None:
        copies.values[:, edited.attribute_index] = cells

    name = edited.attribute.name
    if name not in copies.columns:
        return copies
    column = decoded_column(copies.columns[name], edited.attribute, cells)
    return replace(copies, columns={**copies.columns, name: column})
