"""Text fields for names, formulas, tests and capacities."""

import re
from collections.abc import Iterable

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QStringListModel, Qt, Signal
from PySide6.QtWidgets import QCompleter, QLineEdit

from tricover.errors import InputError
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import SettingLine
from tricover_gui.widgets.number_grid import typed_number
from tricover_gui.widgets.surfaces import set_look

# Each of these finds the unfinished name of a column at the end of a text.
# In a formula it follows an open square bracket, or is one word.
IN_FORMULA = re.compile(r"\[[^\]]*$|(?<![\w.])[^\W\d]\w*$")
# In tests it starts the text or follows a semicolon, and no comparison sign has been typed yet.
IN_TESTS = re.compile(r"(?:^|(?<=[;；])|(?<=[;；] ))[^\s;；<>=!≤≥≠][^;；<>=!≤≥≠]*$")

MATCHES_NO_NAME = "\n"  # completing this closes the list

# The settings' own limits.
MAX_CAPACITY = 1e12
MAX_UNIT_LENGTH = 20

SHARE_DECIMALS = 12  # rounding to these removes the error of dividing by 100


class TextField(SettingLine):
    """A field that emits `entered` when typing ends with a changed text. What is being typed survives a refresh."""

    entered = Signal(str)

    def __init__(self, name: str, placeholder: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        self.setAccessibleName(name)
        self._value = ""  # the last that the program showed
        self.editingFinished.connect(self._emit_if_changed)

    def show_value(self, text: str) -> None:
        if text != self._value:
            self._value = text
            self.setText(text)
            self.setCursorPosition(0)

    def drop_typing(self) -> None:
        """Discard what the user has typed since the value was shown."""
        self.setText(self._value)

    def _emit_if_changed(self) -> None:
        text = self.text().strip()
        if text != self._value:
            self.entered.emit(text)


def unit_line(document: Document, example: str) -> TextField:
    """Return a field that edits the document's unit, such as € or kg."""
    field = TextField(tr("Unit"), tr("Such as {example}", example=example))
    field.setMaxLength(MAX_UNIT_LENGTH)
    field.entered.connect(lambda unit: document.edit(tr("Unit"), unit=unit))
    return field


class ColumnCompleter(QCompleter):
    """Completes the last column name in a field, and keeps the text before it."""

    def __init__(self, field: QLineEdit, names: Iterable[str], unfinished_name: re.Pattern[str]) -> None:
        self._names = list(names)
        self._unfinished_name = unfinished_name
        self._text_before_name = ""
        super().__init__(self._names, field)
        self.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        self.setFilterMode(Qt.MatchFlag.MatchContains)
        field.setCompleter(self)
        popup = self.popup()
        if popup is not None:
            set_look(popup, "popup")  # without a border it melts into a dark grid

    def offer(self, names: Iterable[str]) -> None:
        """Complete these names from now on."""
        self._names = list(names)
        self.setModel(QStringListModel(self._names, self))

    def splitPath(self, text: str) -> list[str]:
        """Return the part of the field's text that Qt should look for among the names."""
        match = self._unfinished_name.search(text)
        if match is None or self._is_whole_name(match[0]):
            return [MATCHES_NO_NAME]
        self._text_before_name = text[: match.start()]
        return [match[0].removeprefix("[")]

    def pathFromIndex(self, index: QModelIndex | QPersistentModelIndex) -> str:
        """Return the field's text once the name at `index` has been picked."""
        return self._text_before_name + str(index.data())

    def _is_whole_name(self, text: str) -> bool:
        return text.casefold() in map(str.casefold, self._names)


def share_text(share: float) -> str:
    """Return a share from 0 to 1 as a percentage."""
    return f"{100 * share:.6g}%"


def limit_text(limit: float | None) -> str:
    """Return a capacity as a percentage or a count. No limit gives an empty text."""
    if limit is None:
        return ""
    if 0 < limit < 1:
        return share_text(limit)
    return f"{limit:.12g}"


def typed_limit(text: str) -> float | None:
    """Return a typed capacity as a share below 1 or a whole count, or None for no limit."""
    if not text:
        return None
    value = typed_number(text)
    if _has_percent_sign(text):
        if value == 100:
            return None
        if 0 <= value < 100:
            return _share_of_percentage(value)
    else:
        is_share = 0 <= value < 1
        is_count = 1 <= value <= MAX_CAPACITY and value.is_integer()
        if is_share or is_count:
            return value
    raise InputError(tr("“{text}” is not a capacity. Type a share such as 10%, or a count such as 200.", text=text))


def typed_share(text: str) -> float:
    """Return a typed share, strictly between 0 and 1. Each of 5%, 5 and 0.05 gives 0.05."""
    value = typed_number(text)
    is_percentage = _has_percent_sign(text) or value >= 1
    share = _share_of_percentage(value) if is_percentage else value
    if not 0 < share < 1:
        raise InputError(tr("“{text}” is not a percentage. Type one between 0% and 100%.", text=text))
    return share


def _has_percent_sign(text: str) -> bool:
    return "%" in text or "％" in text  # a Chinese keyboard types the wide one


def _share_of_percentage(percentage: float) -> float:
    return round(percentage / 100, SHARE_DECIMALS)
