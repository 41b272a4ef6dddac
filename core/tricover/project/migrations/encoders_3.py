"""Part of the migration to version 3: a schema's attributes and their origins become one encoder for each column."""

from copy import deepcopy
from itertools import groupby

from tricover.project.stored import Pointer, StoredProject, StoredRecord


def add_encoders(stored: StoredProject) -> None:
    """The attributes' settings must already be whole."""
    for schema in list(stored.records_named("schema")):
        pairs = zip(schema.records("attributes", "attribute"), schema.records("sources", "origin"), strict=True)
        by_column = groupby(pairs, key=lambda pair: pair[1].text("column"))
        schema.add_field("encoders", [_encoder(column, list(column_pairs)) for column, column_pairs in by_column])
        del schema.fields["attributes"]
        del schema.fields["sources"]
    for model in stored.records_named("model"):
        model.add_field("encoders", [])  # no kind of column learned anything
    for replaced in stored.records_named("attribute", "origin"):
        replaced.discard()


def _encoder(column: str, pairs: list[tuple[StoredRecord, StoredRecord]]) -> Pointer:
    """`pairs` are the column's attributes, each with its origin. Only a date has more than one."""
    attribute, origin = pairs[0]
    stored = attribute.project
    settings = deepcopy(attribute.mapping("settings"))
    if origin.has("part"):
        parts = [part_origin.text("part") for _, part_origin in pairs]
        settings.update(table="auto", levels=[], date_parts=parts, day_first=origin.value("day_first"))
        return stored.add_record("date-encoder", column=column, settings=settings)

    attribute.require(len(pairs) == 1 and attribute.text("name") == column, "it must be its column's only attribute")
    if attribute.flag("is_number"):
        return stored.add_record("number-encoder", column=column, settings=settings)
    return stored.add_record("category-encoder", column=column, settings=settings, levels=attribute.texts("levels"))
