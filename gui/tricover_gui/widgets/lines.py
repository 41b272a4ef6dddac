"""Text fields for names, formulas, tests and capacities."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit

from tricover.errors import InputError
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import SettingLine
from tricover_gui.widgets.number_grid import typed_number

# Each finds the unfinished name of a column at the end of a text.
IN_FORMULA = re.compile(r"\[[^\]]*$|(?<![\w.])[^\W\d]\w*$")
IN_TESTS = re.compile(r"(?:^|(?<=[;；])|(?<=[;；] ))[^\s;；<>=!≤≥≠][^;；<>=!≤≥≠]*$")
LARGEST_COUNT = 1e12
LONGEST_UNIT = 20


class TextField(SettingLine):
    """`entered` is sent when typing ends with another text. What is being typed survives a refresh."""

    entered = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self._shown = ""
        self.editingFinished.connect(self._finish)

    def show_value(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            self.setText(text)
            self.setCursorPosition(0)

    def drop_typing(self) -> None:
        self.setText(self._shown)

    def _finish(self) -> None:
        if self.text().strip() != self._shown:
            self.entered.emit(self.text().strip())


def unit_line(document: Document, example: str) -> TextField:
    line = TextField(tr("Unit"), tr("Such as {example}", example=example))
    line.setMaxLength(LONGEST_UNIT)
    line.entered.connect(lambda unit: document.edit(tr("Unit"), unit=unit))
    return line


class ColumnCompleter(QCompleter):
    """Completes the last name in a field, and keeps what stands before it."""

    def __init__(self, line: QLineEdit, names: Iterable[str], unfinished: re.Pattern[str]) -> None:
        self._names, self._unfinished, self._before = list(names), unfinished, ""
        super().__init__(self._names, line)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        line.setCompleter(self)
        if (popup := self.popup()) is not None:  # else it melts into a dark grid
            popup.setStyleSheet("QListView { border: 1px solid palette(highlight); background: palette(button); }")

    def splitPath(self, path: str) -> list[str]:
        found = self._unfinished.search(path)
        if found is None or found[0].casefold() in map(str.casefold, self._names):
            return ["\n"]  # which is in no name, so that the list closes
        self._before = path[: found.start()]
        return [found[0].removeprefix("[")]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        return self._before + str(index.data())


def share_text(share: float) -> str:
    return f"{100 * share:.6g}%"


def limit_text(limit: float | None) -> str:
    return "" if limit is None else share_text(limit) if 0 < limit < 1 else f"{limit:.12g}"


def typed_limit(text: str) -> float | None:
    """A share below 1 or a count; None for no limit."""
    value, is_percent = typed_number(text), "%" in text or "％" in text
    if not text or (is_percent and value == 100):
        return None
    if is_percent and 0 <= value < 100:
        return round(value / 100, 12)
    if not is_percent and (0 <= value < 1 or (1 <= value <= LARGEST_COUNT and value.is_integer())):
        return value
    raise InputError(tr("“{text}” is no capacity. Type a share such as 10%, or a count such as 200.", text=text))


def typed_share(text: str) -> float:
    """Both 5 and 0.05 are 5%."""
    value = typed_number(text)
    share = round(value / 100, 12) if "%" in text or "％" in text or value >= 1 else value
    if not 0 < share < 1:
        raise InputError(tr("“{text}” is no share. Type one between 0% and 100%.", text=text))
    return share
