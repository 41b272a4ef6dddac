"""The records of a table as it was read."""

from tricover.project.stored import StoredRecord
from tricover.project.validation.fields import floats, increasing_indices, indices

MAX_SOURCE_ROWS = 2**31  # far more than any file that can be read


def check_table(table: StoredRecord) -> int:
    """Return its number of rows."""
    table.text("name")
    table.text("checksum")
    table.texts("notices")

    columns = table.records("columns", "column")
    table.require(columns, "it must have a column")
    n_rows = check_column(columns[0], n_rows=None)
    table.require(n_rows > 0, "it must have a row")
    for column in columns[1:]:
        check_column(column, n_rows)
    if table.has("past_actions"):
        past_actions = table.record("past_actions", "column")
        past_actions.choice("kind", ("category",))
        check_column(past_actions, n_rows)
    if table.has("skipped_rows"):
        increasing_indices(table, "skipped_rows", MAX_SOURCE_ROWS)
    for spellings in table.mapping("given_classes").values():
        are_texts = isinstance(spellings, dict) and all(isinstance(text, str) for text in spellings.values())
        table.require(are_texts, "“given_classes” must hold texts")

    table.require(len(columns_by_name(table)) == len(columns), "its columns must have different names")
    return n_rows


def columns_by_name(table: StoredRecord) -> dict[str, StoredRecord]:
    return {column.text("name"): column for column in table.records("columns", "column")}


def check_column(column: StoredRecord, n_rows: int | None) -> int:
    """Return its number of rows. A missing value is NaN among numbers, and -1 among the positions of levels."""
    column.choice("decimal", (".", ","))
    levels = column.texts("levels")
    if column.choice("kind", ("number", "category", "text")) == "number":
        column.require(not levels, "numbers have no levels")
        n_rows = len(floats(column, "values", (n_rows,), allow_nan=True))
    else:
        n_rows = len(indices(column, "values", (n_rows,), len(levels), start=-1))

    column.texts("order")
    column.flag("stays_text")
    spellings = column.texts("spellings")
    if column.has("spelled"):
        indices(column, "spelled", (None,), len(spellings), start=-1)
    return n_rows
