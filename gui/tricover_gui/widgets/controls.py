"""Inputs that tell the user's changes from the program's, and small helpers to lay them out."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QPalette, QWheelEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QComboBox,
    QFormLayout,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSpinBox,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from tricover_gui.system.theme import ACCENT
from tricover_gui.widgets.plain import plain_caption, plain_label, plain_tip

LONG_LIST = 25
PRIMARY_STYLE = f"""
QPushButton {{ background: {ACCENT}; color: white; border: 2px solid transparent; border-radius: 4px;
               padding: 2px 18px; font-weight: bold; }}
QPushButton:hover {{ background: #2379c8; }}
QPushButton:focus {{ border-color: #8fc3f5; }}
QPushButton:disabled {{ background: rgba(128, 128, 128, 50); color: #8a9097; }}
"""
OUTLINE = "#868c94"  # Fusion's boxes and radio buttons have none that shows on a dark window
OUTLINE_STYLE = f"""
::indicator:unchecked:enabled {{ width: 12px; height: 12px; border: 1px solid {OUTLINE}; background: palette(base); }}
::indicator:unchecked:focus {{ border-color: palette(highlight); }}
QRadioButton::indicator:unchecked {{ border-radius: 7px; }}
"""


class _FramedCheckBox(QCheckBox):
    """A style sheet that framed a ticked box would also take its tick away."""

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        self.initStyleOption(option := QStyleOptionButton())
        box = self.style().subElementRect(QStyle.SubElement.SE_CheckBoxIndicator, option, self)
        with QPainter(self) as painter:
            painter.setOpacity(1.0 if self.isEnabled() else 0.4)
            painter.setPen(self.palette().highlight().color() if self.hasFocus() else QColor(OUTLINE))
            painter.drawRect(box.adjusted(0, 0, -1, -1))


class DropDown(QComboBox):
    """Its width does not depend on its items, and scrolling the page past it changes nothing."""

    def __init__(self, letters: int = 8) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)

    def showPopup(self) -> None:
        if self.count() > LONG_LIST:  # else the list would fill the screen, after measuring every item
            self.setStyleSheet("QComboBox { combobox-popup: 0; }")
            self.setMaxVisibleItems(LONG_LIST)
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Choice(DropDown):
    """Holds values, never positions. `chosen` is not sent for `offer` or `show_value`."""

    chosen = Signal(object)

    def __init__(self, options: Mapping[Any, str] | None = None, letters: int = 8) -> None:
        super().__init__(letters)
        self._options: dict[Any, str] = {}
        self.offer(options or {})
        self.currentIndexChanged.connect(lambda: self.chosen.emit(self.value))

    @property
    def value(self) -> Any:
        return list(self._options)[self.currentIndex()] if self.currentIndex() >= 0 else None

    def offer(self, options: Mapping[Any, str]) -> None:
        if list(options.items()) == list(self._options.items()):
            return
        self._options = dict(options)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(options.values()))

    def show_value(self, value: object) -> None:
        """A value that is not on offer shows as blank."""
        with QSignalBlocker(self):
            self.setCurrentIndex(list(self._options).index(value) if value in self._options else -1)


class Count(QSpinBox):
    """A whole number. `chosen` is sent when typing ends, and not for `show_value`."""

    chosen = Signal(int)

    def __init__(self, least: int, most: int, suffix: str = "") -> None:
        super().__init__()
        self.setRange(least, most)
        self.setSuffix(suffix)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self.chosen)

    def show_value(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(min(value, self.maximum()))

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        return not _claims_undo(event) and super().event(event)


class SettingLine(QLineEdit):
    def event(self, event: QEvent) -> bool:
        return not _claims_undo(event) and super().event(event)


def _claims_undo(event: QEvent) -> bool:
    """A text field takes the undo keys for its own text, but in a setting's field they must undo the setting."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def button(text: str, pressed: Callable[[], object], tip: str = "", primary: bool = False) -> QPushButton:
    made = QPushButton(plain_caption(text), autoDefault=False)
    made.setToolTip(plain_tip(tip))
    made.clicked.connect(lambda: pressed())
    if primary:
        made.setStyleSheet(PRIMARY_STYLE)
    return made


def check_box(text: str, clicked: Callable[[bool], object], tip: str = "") -> QCheckBox:
    box = _FramedCheckBox(plain_caption(text))
    box.setAccessibleName(text)
    box.setToolTip(plain_tip(tip))
    box.clicked.connect(lambda: clicked(box.isChecked()))
    return box


def wrapping_label(text: str = "", muted: bool = False) -> QLabel:
    """It takes the width that it is given, so a long name cannot widen the window."""
    label = plain_label(text)
    policy = label.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(policy)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def heading(text: str, scale: float = 1.0) -> QLabel:
    label = plain_label(text, wrap=False)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    label.setFont(font)
    return label


def say(label: QLabel, text: str) -> None:
    """Show the text, or take no room if there is none."""
    label.setText(text)
    label.setVisible(bool(text))


def row_of(*widgets: QWidget | None) -> QHBoxLayout:
    """None stands for the gap that takes the spare room."""
    row = QHBoxLayout()
    row.setSpacing(6)
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def joined(*widgets: QWidget | None) -> QWidget:
    """A row that can be hidden, or be the field of a form."""
    whole = QWidget()
    whole.setLayout(row := row_of(*widgets))
    row.setContentsMargins(0, 0, 0, 0)
    return whole


def remove_button(name: str, pressed: Callable[[], object]) -> QPushButton:
    made = button("×", pressed, name)
    made.setAccessibleName(name)
    made.setFixedWidth(made.sizeHint().height())
    return made


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def labelled(text: str, field: QWidget, tip: str = "") -> QLabel:
    """Names the field for screen readers too."""
    label = plain_label(text, wrap=False)
    field.setAccessibleName(text)
    for widget in (label, field):
        widget.setToolTip(plain_tip(tip))
    return label


def add_field(form: QFormLayout, text: str, field: QWidget, tip: str = "") -> None:
    form.addRow(labelled(text, field, tip), field)


def finish_typing() -> None:
    """A shortcut leaves the focus where it is, so a number just typed would not count yet."""
    if (widget := QApplication.focusWidget()) is not None:
        owner = widget.parentWidget()
        widget.clearFocus()
        if widget.isVisible():
            widget.setFocus()
        elif owner is not None:  # it was a cell's editor, which has now closed
            owner.setFocus()
