"""The schema of a study: its target and classes, and an encoder for each column that the learners read."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.encoder import Encoder, encoder_class_for
from tricover.features.kinds.category import level_positions
from tricover.features.kinds.date import DateEncoder
from tricover.features.roles import Role
from tricover.features.target import target_classes, target_column
from tricover.progress import advance
from tricover.records import record
from tricover.settings.study import Settings
from tricover.table.convert import as_category, as_number
from tricover.table.table import Column, Table
from tricover.text import tr


@record("schema", "target classes encoders")
@dataclass(frozen=True)
class Schema:
    """It plays the part of scikit-learn's ColumnTransformer and LabelEncoder."""

    target: str
    classes: tuple[str, ...]  # largest first; none for a regression
    encoders: tuple[Encoder, ...]

    @cached_property
    def attributes(self) -> tuple[Attribute, ...]:
        return tuple(attribute for encoder in self.encoders for attribute in encoder.attributes)

    def encoder_spans(self) -> Iterator[tuple[Encoder, slice]]:
        """Yield each encoder with the positions of its attributes."""
        return zip(self.encoders, self._spans, strict=True)

    @cached_property
    def _spans(self) -> list[slice]:
        spans = []
        start = 0
        for encoder in self.encoders:
            stop = start + len(encoder.attributes)
            spans.append(slice(start, stop))
            start = stop
        return spans

    @cached_property
    def level_counts(self) -> Floats:
        """Each attribute's number of levels (attributes,), which is the value of an unseen one. A number's is ∞."""
        return np.array([np.inf if attribute.is_number else len(attribute.levels) for attribute in self.attributes])

    def transform(self, columns: Mapping[str, Column], n_rows: int) -> Floats:
        """Return the values (rows, attributes) of the training table or of new cases."""
        values = np.empty((n_rows, len(self.attributes)))
        for encoder, span in self.encoder_spans():
            advance()
            values[:, span] = encoder.transform(columns[encoder.column])
        return values

    def truth(self, column: Column) -> Floats:
        """Return class numbers or targets (rows,): NaN for no label, and `len(classes)` for an unknown class."""
        if self.classes:
            return level_positions(as_category(column), self.classes)
        return as_number(column).values.astype(float)


def build_schema(table: Table, settings: Settings, roles: Mapping[str, Role]) -> Schema:
    """Return a schema whose encoders are not yet fitted, and whose classes are still in the file's sort order."""
    classes = target_classes(table, settings)
    settings = settings.with_labels({})  # a label can change without a new run, so no encoder keeps a copy
    encoders: list[Encoder] = []
    for column in table.columns:
        if roles[column.name] != "attribute":
            continue
        column_settings = settings.column(column.name)
        # The parts of a date would not keep a direction that the user declared for a numeric time.
        has_stated_reading = bool(column_settings.date_parts) or column_settings.monotone_toward is not None
        if column.name == settings.time_column and not has_stated_reading:
            encoders.append(replace(DateEncoder.for_column(column, column_settings), orders_rows=True))
        else:
            encoder_class = encoder_class_for(column, column_settings)
            encoders.append(encoder_class.for_column(column, column_settings))
    if not encoders:
        raise InputError(
            tr(
                "No column is left to predict the target from. Use at least one column as a predictor (the role "
                "“attribute”)."
            )
        )
    return Schema(target_column(table, settings).name, classes, tuple(encoders))
