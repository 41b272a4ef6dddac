"""The records that make a table into attributes and a target, and the facts that other records must agree with."""

from dataclasses import dataclass, replace
from typing import get_args

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import Part
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.project.stored import StoredRecord
from tricover.project.validation.fields import DOUBLE, INTEGER, floats, indices, require_increasing
from tricover.project.validation.tables import columns_by_name
from tricover.project.validation.text_encoders import check_text_encoder
from tricover.table.limits import MAX_CLASSES

MAX_PREDICTION = 1e100  # far beyond the limit on a target, and its square is still finite

LevelCounts = tuple[int | None, ...]  # for each attribute, its number of levels, or None if it is a number


@dataclass(frozen=True, eq=False)
class DataFacts:
    """What a sound dataset says about the models, folds and scored files that refer to it."""

    classes: int  # 0 in a regression
    level_counts: LevelCounts
    truth: Floats  # (rows,) each row's class number or target; NaN if it has none
    code_positions: dict[str, int]  # by column: the attributes that may be a number in one fold and codes in another

    @property
    def rows(self) -> int:
        return len(self.truth)

    @property
    def attributes(self) -> int:
        return len(self.level_counts)

    @property
    def outputs(self) -> int:
        """The length of a prior: a share for each class, or one mean."""
        return self.classes or 1


def facts_of(dataset: Dataset) -> DataFacts:
    schema = dataset.schema
    level_counts = tuple(None if attribute.is_number else len(attribute.levels) for attribute in schema.attributes)
    code_positions = {
        encoder.column: span.start
        for encoder, span in schema.encoder_spans()
        if isinstance(encoder, NumberOrCodeEncoder)
    }
    return DataFacts(len(schema.classes), level_counts, dataset.truth, code_positions)


def facts_seen_by(model: StoredRecord, data: DataFacts) -> DataFacts:
    """Return the facts with each column of whole numbers read as the model reads it."""
    level_counts = list(data.level_counts)
    for encoder in model.records("encoders", name=None):
        if encoder.name == "number-or-code-encoder":
            position = data.code_positions[encoder.choice("column", data.code_positions)]
            level_counts[position] = check_number_or_code_encoder(encoder)
    return replace(data, level_counts=tuple(level_counts))


def check_dataset(dataset: StoredRecord, n_rows: int) -> None:
    """Its table has been checked, and has `n_rows`."""
    check_schema(dataset.record("schema", "schema"), columns_by_name(dataset.record("table", "table")))
    dataset.integer("seed", 0, 2**32 - 1)
    if dataset.has("groups"):
        indices(dataset, "groups", (n_rows,), n_rows, start=-1)
    if dataset.has("group_column"):
        dataset.choice("group_column", columns_by_name(dataset.record("table", "table")))
    if dataset.has("times"):
        floats(dataset, "times", (n_rows,), allow_nan=True)


def check_related_rows(dataset: StoredRecord, studied_rows: Ints) -> None:
    """Only a row outside the study may lack its group or time."""
    if dataset.has("groups"):
        groups = dataset.array("groups", INTEGER, (None,))
        dataset.require(groups[studied_rows].min() >= 0, "each studied row must have a group")
    if dataset.has("times"):
        times = dataset.array("times", DOUBLE, (None,))
        dataset.require(not np.isnan(times[studied_rows]).any(), "each studied row must have a time")


def check_schema(schema: StoredRecord, columns: dict[str, StoredRecord]) -> None:
    target = schema.choice("target", columns)
    classes = schema.texts("classes")
    schema.require(len(classes) != 1 and len(classes) <= MAX_CLASSES, "it must have no classes, or several")
    schema.require(len(set(classes)) == len(classes), "its classes must differ")

    encoders = schema.records("encoders", name=None)
    encoded_columns = [encoder.choice("column", columns) for encoder in encoders]
    schema.require(encoders and len(set(encoded_columns)) == len(encoders), "each column has at most one encoder")
    schema.require(target not in encoded_columns, "the target cannot be an attribute")
    for encoder, column_name in zip(encoders, encoded_columns, strict=True):
        if encoder.name == "category-encoder":
            check_category_encoder(encoder, columns[column_name])
        elif encoder.name == "number-or-code-encoder":
            check_number_or_code_encoder(encoder)
        elif encoder.name == "date-encoder":
            check_date_encoder(encoder)
        elif encoder.name == "calendar-encoder":
            check_calendar_encoder(encoder)
        elif encoder.name == "text-encoder":
            check_text_encoder(encoder, classes)


def check_category_encoder(encoder: StoredRecord, column: StoredRecord) -> None:
    """An exported model leaves out or erases the levels that it does not know. The others keep their order."""
    levels = encoder.texts("levels")
    column_levels = column.texts("levels")
    if column.text("kind") == "category" and levels != column_levels:
        common = set(levels) & set(column_levels)
        encoder_order = [level for level in levels if level in common]
        column_order = [level for level in column_levels if level in common]
        encoder.require(encoder_order == column_order, "“levels” must be in its column's order")


def check_calendar_encoder(encoder: StoredRecord) -> None:
    parts = encoder.texts("parts")
    encoder.require(parts and set(parts) <= set(get_args(Part)), "it must give known parts of the date")
    encoder.require(len(set(parts)) == len(parts), "its parts must differ")
    encoder.require("counter" not in parts or len(parts) == 1, "a counter has no other part")
    encoder.flag("orders_rows")


def check_number_or_code_encoder(encoder: StoredRecord) -> int | None:
    """Return its number of levels, or None if it gives a number."""
    codes = floats(encoder, "codes", (None,), allow_nan=True)
    named_codes = codes[~np.isnan(codes)]
    require_increasing(encoder, "codes", named_codes)
    if not encoder.flag("is_category"):
        return None
    encoder.require(len(named_codes) > 0, "a category must have a code")
    return len(codes)


def check_date_encoder(encoder: StoredRecord) -> None:
    encoder.require(encoder.mapping("settings").get("date_parts"), "it must give a part of the date")
