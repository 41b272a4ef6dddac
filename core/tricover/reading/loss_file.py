"""The loss file: a row for each action, a column for each true class, and an optional `defer` row."""

import math
from pathlib import Path

import numpy as np

from tricover.errors import InputError
from tricover.reading import dialect
from tricover.reading.dialect import COMMENT, Record
from tricover.reading.phrases import brief
from tricover.reading.source import open_source, readable
from tricover.settings.reading import Reading
from tricover.settings.study import Losses
from tricover.table.cells import Cells
from tricover.table.levels import level_key, tidy
from tricover.table.limits import MAX_CLASSES
from tricover.text import quoted, tr

_DEFER = "defer"
_LARGEST = 1e15


def read_losses(path: Path) -> Losses:
    file = path.name
    separator, records = _records(path)
    if len(records) < 2 or records[0].length < 2:
        raise InputError(
            tr(
                "The loss file {file} holds no table. It needs a header such as “decide,good,bad” "
                "and a row for each class, such as “good,0,5”.",
                file=file,
            )
        )
    header, *rows = records
    labels = header.cells[: header.length]
    keys = {level_key(row.cells[0]) for row in rows}
    has_corner = not (level_key(labels[0]) in keys and all(row.length == len(labels) + 1 for row in rows))
    classes = [tidy(label) for label in labels[has_corner:]]
    _check_classes(file, classes, header)
    amounts = _amounts(file, separator, rows, classes)

    places = {level_key(label): at for at, label in enumerate(classes)}
    actions: dict[int, tuple[float, ...]] = {}
    for row, losses in zip(rows, amounts, strict=True):
        key = level_key(row.cells[0])
        at = places.get(key, -1 if key == _DEFER else None)
        if at is None:
            raise InputError(
                tr(
                    "Line {line} of the loss file {file} is for “{label}”, but its columns are {classes}. "
                    "Start each row with one of those classes, or with “defer”.",
                    line=row.line,
                    file=file,
                    label=brief(row.cells[0]),
                    classes=quoted(classes),
                )
            )
        if at in actions:
            raise InputError(
                tr(
                    "The loss file {file} has a second row for “{label}” on line {line}. Keep one of them.",
                    file=file,
                    label=row.cells[0],
                    line=row.line,
                )
            )
        actions[at] = losses
    if absent := [label for at, label in enumerate(classes) if at not in actions]:
        raise InputError(
            tr(
                "The loss file {file} has no row for {labels}. Give every class a row.",
                file=file,
                labels=quoted(absent),
            )
        )
    return Losses(
        classes=tuple(classes), matrix=tuple(actions[at] for at in range(len(classes))), defer=actions.get(-1)
    )


def _records(path: Path) -> tuple[str | None, list[Record]]:
    with readable(path):
        source = open_source(path, Reading())
        if source.size > 5_000_000:
            raise InputError(
                tr("{file} is too large to be a loss file. Check that it is the right one.", file=path.name)
            )
        lines = b"".join(source.blocks).decode().split("\n")
    found = dialect.find_dialect(source, lines, Reading())
    separator = found.separator
    records = [
        record
        for record in dialect.first_records(path.name, lines, found)
        if not COMMENT.match(record.cells[0]) or (record.cells[0] == "#" and separator != " ")
    ]
    while len(records) > 1 and records[0].filled == 1:  # a title
        del records[0]
    return None if source.sheet else separator, records


def _check_classes(file: str, classes: list[str], header: Record) -> None:
    keys = [level_key(label) for label in classes]
    if len(classes) > MAX_CLASSES:
        raise InputError(
            tr("The loss file {file} has more than the limit of {limit} classes.", file=file, limit=MAX_CLASSES)
        )
    if len(classes) < 2 or "" in keys or len(set(keys)) < len(keys):
        raise InputError(
            tr(
                "Line {line} of the loss file {file} must name two or more classes, each once, but it has {labels}. "
                "Write it like “decide,good,bad”.",
                line=header.line,
                file=file,
                labels=quoted(classes),
            )
        )


def _amounts(file: str, separator: str | None, rows: list[Record], classes: list[str]) -> list[tuple[float, ...]]:
    for row in rows:
        if row.length > len(classes) + 1:
            raise InputError(
                tr(
                    "Line {line} of the loss file {file} has more losses than its {count} classes. "
                    "Remove the extra cell, or put a number with a decimal comma in quotation marks.",
                    line=row.line,
                    file=file,
                    count=len(classes),
                )
            )
    texts = [text for row in rows for text in (row.cells[1:] + [""] * len(classes))[: len(classes)]]
    cells = Cells(texts, np.arange(len(texts), dtype=np.int32))
    lines = np.repeat([row.line for row in rows], len(classes))
    values = cells.values(cells.own_decimal or ".")
    for at, (text, value) in enumerate(zip(texts, values.tolist(), strict=True)):
        where = {"line": lines[at], "file": file, "label": classes[at % len(classes)], "cell": brief(text)}
        if not text:
            raise InputError(
                tr("Line {line} of the loss file {file} has no loss for “{label}”. Add a number.", **where)
            )
        if math.isnan(value):
            raise InputError(
                tr("“{cell}” on line {line} of the loss file {file} is not a number. Put one under “{label}”.", **where)
            )
        if cells.ambiguous[at] and not cells.own_decimal and separator != "," and (separator == ";" or "," in text):
            raise InputError(
                tr(
                    "“{cell}” on line {line} of the loss file {file} can be read with a decimal mark or a thousands "
                    "mark. Write it with no thousands mark, or with four decimals.",
                    **where,
                )
            )
        if abs(value) > _LARGEST:
            raise InputError(
                tr("“{cell}” on line {line} of the loss file {file} is beyond 1e15. Use a larger unit.", **where)
            )
    return [tuple(row) for row in values.reshape(len(rows), -1).tolist()]
