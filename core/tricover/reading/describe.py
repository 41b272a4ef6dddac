"""How a file was read, for `tricover inspect`."""

import math
from typing import Any

import numpy as np

from tricover.reading.phrases import brief
from tricover.reading.records import BLANKS
from tricover.settings.reading import Reading
from tricover.table.table import Column, Table
from tricover.text import quoted, tr

_SHOWN_LEVELS = 4


def describe(table: Table) -> dict[str, Any]:
    """Return a summary that is strict JSON. A number column with no values has the mean None, and not NaN."""
    return {
        "rows": table.rows,
        "columns": [_column_summary(column) for column in table.columns],
        "notices": list(table.notices),
    }


def describe_text(table: Table) -> str:
    """Return the summary as text for a terminal."""
    header_row = table.reading.header_row
    lines = [
        table.name,
        tr("Rows: {rows:,}. Columns: {columns:,}.", rows=table.rows, columns=len(table.columns)),
        _format_sentence(table.reading),
        tr("The header is on line {line}.", line=header_row) if header_row else tr("The file has no header."),
        "",
        *_column_lines(table),
        "",
        *table.notices,
    ]
    return "\n".join(lines).rstrip()


def _format_sentence(reading: Reading) -> str:
    if reading.sheet:
        return tr("Sheet: “{sheet}”.", sheet=reading.sheet)
    separator_names = {"\t": tr("tab"), BLANKS: tr("spaces")}
    return tr(
        "Encoding: {encoding}. Separator: {separator}. Decimal mark: “{decimal}”.",
        encoding=reading.encoding,
        separator=separator_names.get(reading.separator or "", f"“{reading.separator}”"),
        decimal=reading.decimal,
    )


def _column_lines(table: Table) -> list[str]:
    """Return a heading and a line for each column, aligned as a table."""
    kind_names = {"number": tr("number"), "category": tr("category"), "text": tr("text")}
    rows = [(tr("Column"), tr("Kind"), tr("Missing"), tr("Values"))]
    for column in table.columns:
        missing_count = int(column.missing.sum())
        rows.append((brief(column.name), kind_names[column.kind], f"{missing_count:,}", _values_phrase(column)))

    name_width, kind_width, missing_width, _ = (max(map(len, cells)) for cells in zip(*rows, strict=True))
    return [
        f"{name:<{name_width}}  {kind:<{kind_width}}  {missing:>{missing_width}}  {values}".rstrip()
        for name, kind, missing, values in rows
    ]


def _column_summary(column: Column) -> dict[str, Any]:
    summary: dict[str, Any] = {"name": column.name, "kind": column.kind, "missing": int(column.missing.sum())}
    if column.kind == "number":
        summary["mean"] = _mean(column)
    elif column.kind == "category":
        summary["levels"] = len(column.levels)
    return summary


def _values_phrase(column: Column) -> str:
    if column.kind == "category":
        return quoted(map(brief, column.levels), _SHOWN_LEVELS)
    if column.kind == "text":
        return quoted(column.levels[:1])
    mean = _mean(column)
    if mean is None:
        return ""
    return tr(
        "{low:g} to {high:g}, mean {mean:g}", low=np.nanmin(column.values), high=np.nanmax(column.values), mean=mean
    )


def _mean(column: Column) -> float | None:
    # Sorting keeps the order of the rows from moving the last digit.
    values = np.sort(column.values[~column.missing].astype(np.float64))
    if not len(values):
        return None
    # A sum of huge numbers would overflow, and scaling by a power of two loses nothing.
    _, exponent = math.frexp(float(np.abs(values).max()))
    scale = 2.0 ** (exponent - 1)
    return float((values / scale).mean() * scale)
