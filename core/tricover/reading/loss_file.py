"""The loss file: a row for each action and a column for each true class. A cell is a number or a formula."""

import math
import re
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tricover.errors import InputError
from tricover.reading.dialect import find_dialect
from tricover.reading.phrases import brief
from tricover.reading.records import BLANKS, Dialect, Record, first_records
from tricover.reading.source import open_source
from tricover.settings.reading import Reading
from tricover.settings.study import Losses
from tricover.table.cells import Cells
from tricover.table.levels import level_indices, level_key, tidy
from tricover.table.limits import MAX_CLASSES
from tricover.table.numbers import FAILED_NUMBER, is_missing_number, is_number
from tricover.text import quoted, tr

if TYPE_CHECKING:
    import pandas as pd

LossRow = tuple[float | str, ...]  # a number or a formula for each class

_DEFER = "defer"
_FRAME_NAME = "<DataFrame>"  # in place of the name of a file
_MOST_BYTES = 5_000_000
_LARGEST_LOSS = 1e15
_LEAST_SIMILARITY_OF_A_TYPO = 0.75  # as difflib measures it
# What the corner cell may say about the table.
_TRUTH_IN_ROWS = re.compile(r"(?i)(actual|true|truth|real|observed|实际|真实)[\w ]*(↓?\s*[\\/|].*)?")
_GAINS = re.compile(r"(?i)\b(gains?|profits?|收益)\b")
_MISTYPED_NUMBER = re.compile(r"[-+]?[$€£¥]?[\d.,][\w.,' ]*")  # it starts like a number, and has no operator


@dataclass(frozen=True)
class _LossGrid:
    """The file's cells, with the lines that a message would name."""

    corner: str
    classes: list[str]
    actions: list[str]
    rows: list[LossRow]  # one for each action
    class_line: int
    action_lines: list[int]

    def transposed(self) -> "_LossGrid":
        return _LossGrid(
            self.corner,
            classes=self.actions,
            actions=self.classes,
            rows=list(zip(*self.rows, strict=True)),
            class_line=self.action_lines[0],
            action_lines=[self.class_line] * len(self.classes),
        )


def read_loss_file(path: Path) -> tuple[Losses, list[str]]:
    """Return the losses, and notices on how they were read."""
    source = open_source(path, Reading())
    if source.size > _MOST_BYTES:
        raise InputError(tr("{file} is too large to be a loss file. Check that it is the right one.", file=source.name))
    lines = b"".join(source.blocks).decode().split("\n")
    dialect = find_dialect(source, lines, Reading())
    records = first_records(source.name, lines, dialect, whole=True)
    records = [record for record in records if not _is_comment(record, dialect)]
    while len(records) > 1 and records[0].filled_count == 1:  # a title
        del records[0]
    separator = None if source.sheet else dialect.separator
    return _losses_of_records(source.name, records, separator)


def losses_from_frame(frame: "pd.DataFrame") -> tuple[Losses, list[str]]:
    """Do as `read_loss_file`, for a DataFrame. If its index merely numbers the rows, the actions are in a column."""
    index_is_classes = set(map(str, frame.index)) == set(map(str, frame.columns))
    index_numbers_rows = frame.index.dtype.kind in "iu" and frame.index.name is None and not index_is_classes
    if index_numbers_rows and _lacks_actions(frame):
        raise InputError(
            tr(
                "The DataFrame of losses does not say which action each row is. Name the actions in its index, as in "
                "index=[{names}], or in its first column.",
                names=", ".join(repr(label) for label in frame.columns.tolist()),
            )
        )
    lines = frame.to_csv(index=not index_numbers_rows, lineterminator="\n").split("\n")
    records = first_records(_FRAME_NAME, lines, Dialect(), whole=True)
    return _losses_of_records(_FRAME_NAME, records, separator=",")


def _lacks_actions(frame: "pd.DataFrame") -> bool:
    """Return whether the first column holds losses. Actions may be numbers too, if they are named after the classes."""
    if frame.empty:
        return False
    first_cells = frame.iloc[:, 0].astype(str).tolist()
    has_room_for_actions = frame.shape[1] > 2  # beside two classes
    if not has_room_for_actions:
        return True
    class_indices = level_indices(first_cells, [str(label) for label in frame.columns[1:]])
    return all(map(is_number, first_cells)) and max(class_indices) < 0 and frame.shape[0] == frame.shape[1]


def _is_comment(record: Record, dialect: Dialect) -> bool:
    is_corner_mark = record.cells[0] == "#" and dialect.separator != BLANKS
    return record.is_comment and not is_corner_mark


def _losses_of_records(file: str, records: list[Record], separator: str | None) -> tuple[Losses, list[str]]:
    grid = _read_grid(file, records, separator)
    notices = []
    if _TRUTH_IN_ROWS.fullmatch(grid.corner) and _DEFER not in map(level_key, grid.actions):
        notices.append(
            tr(
                "{file} starts with “{text}”, so its rows were read as the true classes and its columns as the "
                "actions.",
                file=file,
                text=grid.corner,
            )
        )
        grid = grid.transposed()
    _check_classes(file, grid)

    rows_by_action = _rows_by_action(file, grid)
    defer_row = None if _DEFER in grid.classes else rows_by_action.pop(_DEFER, None)
    _check_actions(file, grid, list(rows_by_action))
    actions_are_classes = all(action in grid.classes for action in rows_by_action)
    actions = grid.classes if actions_are_classes else list(rows_by_action)
    losses = Losses(
        classes=tuple(grid.classes),
        actions=() if actions_are_classes else tuple(actions),
        matrix=tuple(rows_by_action[action] for action in actions),
        defer=defer_row,
        gains=bool(_GAINS.search(grid.corner)),
    )
    return losses, notices


def _read_grid(file: str, records: list[Record], separator: str | None) -> _LossGrid:
    if len(records) < 2 or records[0].used_width < 2:
        if file == _FRAME_NAME:
            raise InputError(tr("The DataFrame of losses needs a row for each action and a column for each class."))
        raise InputError(
            tr("The loss file {file} holds no table. Its first line should look like “decide,good,bad”.", file=file)
        )
    header, *rows = records
    labels = [tidy(cell) for cell in header.cells[: header.used_width]]
    actions = [tidy(row.cells[0]) for row in rows]
    [first_label_as_action] = level_indices(labels[:1], actions)
    lacks_corner = first_label_as_action >= 0 and all(row.used_width == len(labels) + 1 for row in rows)
    if lacks_corner:
        labels.insert(0, "")
    corner, *classes = labels
    loss_rows = _read_losses(file, separator, rows, classes)
    return _LossGrid(corner, classes, actions, loss_rows, header.line, [row.line for row in rows])


def _read_losses(file: str, separator: str | None, rows: list[Record], classes: list[str]) -> list[LossRow]:
    """Return the numbers and formulas of each row. All cells are read together, since they share a decimal mark."""
    class_count = len(classes)
    texts = []
    for row in rows:
        padded = row.cells[1:] + [""] * class_count
        texts += [text.removeprefix("=").strip() for text in padded[:class_count]]
    cells = Cells(texts, np.arange(len(texts), dtype=np.int32))
    values = cells.values(cells.proven_decimal or ".").tolist()

    loss_rows = []
    for row_index, row in enumerate(rows):
        if row.used_width > class_count + 1:
            problem = tr("it has more losses than classes. Put a cell that holds a comma in quotation marks")
            raise _line_error(file, row.line, problem)
        losses: list[float | str] = []
        for index, label in enumerate(classes, start=row_index * class_count):
            text = texts[index]
            value = values[index]
            is_unsettled = bool(cells.ambiguous[index]) and cells.proven_decimal is None
            problem = _cell_problem(text, value, label, is_unsettled and _may_mark_thousands(text, separator))
            if problem:
                raise _line_error(file, row.line, problem)
            losses.append(text if math.isnan(value) else value)
        loss_rows.append(tuple(losses))
    return loss_rows


def _may_mark_thousands(text: str, separator: str | None) -> bool:
    """Return whether custom leaves it open how to read 1.250 or 1,250 beside this separator."""
    if separator == ",":
        return False
    return separator == ";" or "," in text


def _cell_problem(text: str, value: float, label: str, is_ambiguous: bool) -> str:
    """Return what is wrong with the cell for the class `label`, or "". Its value is NaN if it may be a formula."""
    if is_missing_number(text):
        return tr("it has no loss for “{label}”", label=label)
    if math.isnan(value) and (_MISTYPED_NUMBER.fullmatch(text) or FAILED_NUMBER.fullmatch(text.lower())):
        return tr("“{cell}” is not a number", cell=brief(text))
    if is_ambiguous:
        return tr(
            "“{cell}” may have a thousands separator. Write it without one, or with four decimals", cell=brief(text)
        )
    if abs(value) > _LARGEST_LOSS:
        return tr("“{cell}” is over the limit of 1e15. Use a larger unit", cell=brief(text))
    return ""


def _check_classes(file: str, grid: _LossGrid) -> None:
    are_distinct = len(set(grid.classes) - {""}) == len(grid.classes)
    if not are_distinct or not 2 <= len(grid.classes) <= MAX_CLASSES:
        problem = tr(
            "it must name 2 to {most} classes, each once, not {labels}", most=MAX_CLASSES, labels=quoted(grid.classes)
        )
        raise _line_error(file, grid.class_line, problem)


def _rows_by_action(file: str, grid: _LossGrid) -> dict[str, LossRow]:
    """Return each action's row. An action that is named after a class is spelled as that class is."""
    rows_by_action: dict[str, LossRow] = {}
    class_indices = level_indices(grid.actions, grid.classes)
    for action, class_index, line, row in zip(grid.actions, class_indices, grid.action_lines, grid.rows, strict=True):
        if class_index >= 0:
            name = grid.classes[class_index]
            is_repeated = name in rows_by_action
        else:
            name = _DEFER if level_key(action) == _DEFER else action
            is_repeated = level_key(name) in map(level_key, rows_by_action)
        if not name or is_repeated:
            raise _line_error(file, line, tr("an action has no name, or “{label}” has a second row", label=action))
        rows_by_action[name] = row
    return rows_by_action


def _check_actions(file: str, grid: _LossGrid, actions: list[str]) -> None:
    """Refuse too few actions, and rows that are named after all classes but some. `actions` leaves out deferring."""
    absent_classes = [name for name in grid.classes if name not in actions]
    other_actions = [name for name in actions if name not in grid.classes]
    # Where the other rows are classes, one that is nearly the absent class is a typo and not an action of its own.
    if len(other_actions) == len(absent_classes) == 1 and _is_typo(other_actions[0], absent_classes[0]):
        line = grid.action_lines[grid.actions.index(other_actions[0])]
    elif len(actions) < 2 or (absent_classes and not other_actions):
        line = grid.action_lines[-1]
    else:
        return
    problem = tr(
        "there is no row for {labels}, only for {actions}", labels=quoted(absent_classes), actions=quoted(grid.actions)
    )
    raise _line_error(file, line, problem)


def _is_typo(typed: str, intended: str) -> bool:
    return bool(get_close_matches(typed.lower(), [intended.lower()], cutoff=_LEAST_SIMILARITY_OF_A_TYPO))


def _line_error(file: str, line: int, problem: str) -> InputError:
    if file == _FRAME_NAME and line == 1:
        return InputError(tr("The header of the DataFrame of losses: {problem}.", problem=problem))
    if file == _FRAME_NAME:
        return InputError(tr("Row {row} of the DataFrame of losses: {problem}.", row=line - 1, problem=problem))
    return InputError(tr("Line {line} of the loss file {file}: {problem}.", line=line, file=file, problem=problem))
