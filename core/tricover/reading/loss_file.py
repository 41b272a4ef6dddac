"""The loss file: a row for each action and a column for each true class. A cell is a number or a formula."""

import math
import re
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tricover.errors import InputError
from tricover.reading.dialect import COMMENT, Dialect, Record, find_dialect, first_records
from tricover.reading.phrases import brief
from tricover.reading.source import open_source
from tricover.settings.reading import Reading
from tricover.settings.study import Losses
from tricover.table.cells import Cells
from tricover.table.levels import level_key, places_among, tidy
from tricover.table.limits import MAX_CLASSES
from tricover.table.numbers import FAILED_NUMBER, is_missing_number
from tricover.text import quoted, tr

if TYPE_CHECKING:
    import pandas as pd

_DEFER = "defer"
_TRUTH_IN_ROWS = re.compile(r"(?i)(actual|true|truth|real|observed|实际|真实)[\w ]*(↓?\s*[\\/|].*)?")
_GAINS = re.compile(r"(?i)\b(gains?|profits?|收益)\b")
_MISTYPED = re.compile(r"[-+]?[$€£¥]?[\d.,][\w.,' ]*")


def read_loss_file(path: Path) -> tuple[Losses, list[str]]:
    """The losses, and notices on how they were read."""
    source = open_source(path, Reading())
    if source.size > 5_000_000:
        raise InputError(tr("{file} is too large to be a loss file. Check that it is the right one.", file=source.name))
    lines = b"".join(source.blocks).decode().split("\n")
    dialect = find_dialect(source, lines, Reading())
    records = first_records(source.name, lines, dialect, whole=True)
    records = [own for own in records if not COMMENT.match(own.cells[0]) or (own.cells[0] == "#" and dialect[0] != " ")]
    while len(records) > 1 and records[0].filled == 1:  # a title
        del records[0]
    return _losses(source.name, records, None if source.sheet else dialect.separator)


def losses_from_frame(frame: "pd.DataFrame") -> tuple[Losses, list[str]]:
    """The same for a DataFrame. The actions are in its first column if its index merely numbers the rows."""
    same_labels = set(map(str, frame.index)) == set(map(str, frame.columns))
    in_index = frame.index.dtype.kind not in "iu" or frame.index.name is not None or same_labels
    lines = frame.to_csv(index=in_index, lineterminator="\n").split("\n")
    return _losses("DataFrame", first_records("DataFrame", lines, Dialect(), whole=True), ",")


def _losses(file: str, records: list[Record], separator: str | None) -> tuple[Losses, list[str]]:
    if len(records) < 2 or records[0].length < 2:
        raise InputError(tr("The loss file {file} holds no table. Start it like “decide,good,bad”.", file=file))
    header, *rows = records
    labels, actions = [tidy(cell) for cell in header.cells[: header.length]], [tidy(row.cells[0]) for row in rows]
    no_corner = places_among(labels[:1], actions) != [-1] and all(row.length == len(labels) + 1 for row in rows)
    corner, *classes = [""] * no_corner + labels
    matrix = _amounts(file, separator, rows, classes)
    lines, class_line, notices = [row.line for row in rows], header.line, []
    if _TRUTH_IN_ROWS.fullmatch(corner) and _DEFER not in map(level_key, actions):
        notices.append(tr("{file} starts with “{text}”, so its rows are the true classes.", file=file, text=corner))
        classes, actions, matrix = actions, classes, list(zip(*matrix, strict=True))
        lines, class_line = [header.line] * len(actions), rows[0].line
    if not 2 <= len(set(classes) - {""}) == len(classes) <= MAX_CLASSES:
        problem = tr(
            "it must name 2 to {most} classes, each once, not {labels}", most=MAX_CLASSES, labels=quoted(classes)
        )
        raise _fault(file, class_line, problem)

    by_action: dict[str, tuple[float | str, ...]] = {}
    for action, at, line, amounts in zip(actions, places_among(actions, classes), lines, matrix, strict=True):
        name = classes[at] if at >= 0 else _DEFER if level_key(action) == _DEFER else action
        if not name or name in by_action or (at < 0 and level_key(name) in map(level_key, by_action)):
            raise _fault(file, line, tr("an action has no name, or “{label}” has a second row", label=action))
        by_action[name] = amounts
    defer = None if _DEFER in classes else by_action.pop(_DEFER, None)
    absent, others = [own for own in classes if own not in by_action], [own for own in by_action if own not in classes]
    # Where the other rows are classes, one that is nearly the missing class is a slip and not an action of its own.
    slip = len(others) == len(absent) == 1 and get_close_matches(others[0].lower(), [absent[0].lower()], cutoff=0.75)
    if slip or len(by_action) < 2 or (absent and not others):
        line = lines[actions.index(others[0])] if slip else lines[-1]
        raise _fault(
            file,
            line,
            tr("there is no row for {labels}, only for {actions}", labels=quoted(absent), actions=quoted(actions)),
        )
    names = tuple(by_action) if others else ()
    table, gains = tuple(by_action[name] for name in names or classes), bool(_GAINS.search(corner))
    return Losses(classes=tuple(classes), actions=names, matrix=table, defer=defer, gains=gains), notices


def _amounts(file: str, separator: str | None, rows: list[Record], labels: list[str]) -> list[tuple[float | str, ...]]:
    count = len(labels)
    texts = [text.removeprefix("=").strip() for row in rows for text in (row.cells[1:] + [""] * count)[:count]]
    cells = Cells(texts, np.arange(len(texts), dtype=np.int32))
    amounts: list[float | str] = []
    for at, (text, value) in enumerate(zip(texts, cells.values(cells.own_decimal or ".").tolist(), strict=True)):
        row, cell, problem = rows[at // count], brief(text), ""
        if row.length > count + 1:
            problem = tr("it has more losses than classes. Put a cell that holds a comma in quotation marks")
        elif is_missing_number(text):
            problem = tr("it has no loss for “{label}”", label=labels[at % count])
        elif math.isnan(value) and (_MISTYPED.fullmatch(text) or FAILED_NUMBER.fullmatch(text.lower())):
            problem = tr("“{cell}” is not a number", cell=cell)
        elif cells.ambiguous[at] and not cells.own_decimal and separator != "," and (separator == ";" or "," in text):
            problem = tr("“{cell}” may have a thousands mark. Write it with none, or with four decimals", cell=cell)
        elif abs(value) > 1e15:
            problem = tr("“{cell}” is beyond 1e15. Use a larger unit", cell=cell)
        if problem:
            raise _fault(file, row.line, problem)
        amounts.append(text if math.isnan(value) else value)
    return [tuple(amounts[start : start + count]) for start in range(0, len(amounts), count)]


def _fault(file: str, line: int, problem: str) -> InputError:
    return InputError(tr("Line {line} of the loss file {file}: {problem}.", line=line, file=file, problem=problem))
