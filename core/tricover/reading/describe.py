"""How a file was read, for `tricover inspect`."""

import math
from typing import Any

import numpy as np

from tricover.reading.phrases import brief
from tricover.table.table import Column, Table
from tricover.text import quoted, tr


def describe(table: Table) -> dict[str, Any]:
    """Strict JSON: a number column with no values has the mean None."""
    return {"rows": table.rows, "columns": [_facts(column) for column in table.columns], "notices": list(table.notices)}


def describe_text(table: Table) -> str:
    reading = table.reading
    separators = {"\t": tr("tab"), " ": tr("blanks")}
    kinds = {"number": tr("number"), "category": tr("category"), "text": tr("text")}
    lines = [
        table.name,
        tr("Rows: {rows:,}. Columns: {columns:,}.", rows=table.rows, columns=len(table.columns)),
        tr("Sheet: “{sheet}”.", sheet=reading.sheet)
        if reading.sheet
        else tr(
            "Encoding: {encoding}. Separator: {separator}. Decimal mark: “{decimal}”.",
            encoding=reading.encoding,
            separator=separators.get(reading.separator or "", f"“{reading.separator}”"),
            decimal=reading.decimal,
        ),
        tr("Header: line {line}.", line=reading.header_row) if reading.header_row else tr("Header: none."),
        "",
    ]
    rows = [(tr("Column"), tr("Kind"), tr("Missing"), tr("Values"))]
    rows += [(brief(c.name), kinds[c.kind], f"{int(c.missing.sum()):,}", _summary(c)) for c in table.columns]
    widths = [max(len(row[at]) for row in rows) for at in range(3)]
    for name, kind, missing, values in rows:
        lines.append(f"{name:<{widths[0]}}  {kind:<{widths[1]}}  {missing:>{widths[2]}}  {values}".rstrip())
    return "\n".join([*lines, "", *table.notices]).rstrip()


def _facts(column: Column) -> dict[str, Any]:
    facts: dict[str, Any] = {"name": column.name, "kind": column.kind, "missing": int(column.missing.sum())}
    if column.kind == "number":
        facts["mean"] = _mean(column)
    elif column.kind == "category":
        facts["levels"] = len(column.levels)
    return facts


def _mean(column: Column) -> float | None:
    values = np.sort(column.values[~column.missing].astype(np.float64))  # else row order would move the last digit
    if not len(values):
        return None
    scale = 2.0 ** (math.frexp(float(np.abs(values).max()))[1] - 1)  # a sum of huge numbers would overflow
    return float((values / scale).mean() * scale)


def _summary(column: Column) -> str:
    if column.kind != "number":
        return quoted(map(brief, column.levels), 4) if column.kind == "category" else quoted(column.levels[:1])
    if (mean := _mean(column)) is None:
        return ""
    low, high = np.nanmin(column.values), np.nanmax(column.values)
    return tr("{low:g} to {high:g}, mean {mean:g}", low=low, high=high, mean=mean)
