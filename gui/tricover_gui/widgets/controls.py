"""Inputs that tell the user's changes from the program's, and small helpers to make and lay out controls."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPaintEvent, QPalette, QWheelEvent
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
    QStyleOptionComboBox,
    QStylePainter,
    QWidget,
)

from tricover.views import type_scale
from tricover_gui.system.spacing import SMALL, space
from tricover_gui.widgets.plain import plain_caption, plain_label, plain_tip
from tricover_gui.widgets.surfaces import set_look

MAX_VISIBLE_ITEMS = 25  # a longer list scrolls
DROP_DOWN_LETTERS = 8

# In lines of text.
POPUP_PADDING = 2.5
MAX_POPUP_WIDTH = 40


class DropDown(QComboBox):
    """A combo box that is so many `letters` wide, whatever its items. Scrolling the page past it changes nothing."""

    def __init__(self, letters: int = DROP_DOWN_LETTERS) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(MAX_VISIBLE_ITEMS)

    def showPopup(self) -> None:
        # The list may be wider than the box, so that its items can be read. Only a screenful is measured.
        texts = [self.itemText(index) for index in range(min(self.count(), MAX_VISIBLE_ITEMS))]
        text_width = max(map(self.fontMetrics().horizontalAdvance, texts), default=0)
        self.view().setMinimumWidth(min(text_width + space(POPUP_PADDING), space(MAX_POPUP_WIDTH)))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        """End a text that is too long with an ellipsis. Qt would cut it in the middle of a letter."""
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        combo_box = QStyle.ComplexControl.CC_ComboBox
        field = self.style().subControlRect(combo_box, option, QStyle.SubControl.SC_ComboBoxEditField, self)
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideRight, field.width()
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(combo_box, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()


class Choice(DropDown):
    """A drop-down list of values, each with a label. Only the user's own choice emits `chosen`."""

    chosen = Signal(object)  # the value

    def __init__(self, options: Mapping[Any, str] | None = None, letters: int = DROP_DOWN_LETTERS) -> None:
        super().__init__(letters)
        self._options: dict[Any, str] = {}
        self.offer(options or {})
        self.currentIndexChanged.connect(lambda: self.chosen.emit(self.value))

    @property
    def value(self) -> Any:
        """The value that is shown, or None if the list shows a blank."""
        index = self.currentIndex()
        return list(self._options)[index] if index >= 0 else None

    def offer(self, options: Mapping[Any, str]) -> None:
        """List these values with their labels. If they are those already listed, the choice stays."""
        if list(options.items()) == list(self._options.items()):
            return
        self._options = dict(options)
        with QSignalBlocker(self):
            self.clear()
            self.addItems(list(options.values()))

    def offer_keeping_value(self, options: Mapping[Any, str], default: object) -> None:
        """List these values, and go on showing the present one if it is among them, or else the default."""
        previous_value = self.value
        self.offer(options)
        self.show_value(previous_value if previous_value in options else default)

    def show_value(self, value: object) -> None:
        """Show the value, or a blank if it is not on offer."""
        index = list(self._options).index(value) if value in self._options else -1
        with QSignalBlocker(self):
            self.setCurrentIndex(index)


class Count(QSpinBox):
    """A field for a whole number. Only the user's own change emits `chosen`, once the typing has ended."""

    chosen = Signal(int)

    def __init__(self, minimum: int, maximum: int, suffix: str = "") -> None:
        super().__init__()
        self.setRange(minimum, maximum)
        self.setSuffix(suffix)
        self.setKeyboardTracking(False)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.valueChanged.connect(self.chosen)

    def show_value(self, value: int) -> None:
        with QSignalBlocker(self):
            self.setValue(min(value, self.maximum()))  # a setting may exceed Qt's 32-bit integers

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        if _is_undo_override(event):
            return False
        return super().event(event)


class SettingLine(QLineEdit):
    """A text field in which the undo keys undo the last change of a setting, not the typing."""

    def event(self, event: QEvent) -> bool:
        if _is_undo_override(event):
            return False
        return super().event(event)


def _is_undo_override(event: QEvent) -> bool:
    """Return whether Qt is offering a field the undo or redo keys. If the field declines, the window gets them."""
    if not isinstance(event, QKeyEvent) or event.type() != QEvent.Type.ShortcutOverride:
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def button(text: str, on_clicked: Callable[[], object], tip: str = "", primary: bool = False) -> QPushButton:
    """Return a push button. A primary one has the accent colour."""
    push_button = QPushButton(plain_caption(text), autoDefault=False)
    push_button.setToolTip(plain_tip(tip))
    push_button.clicked.connect(lambda: on_clicked())  # the lambda drops Qt's `checked` argument
    if primary:
        set_look(push_button, "primary")
    return push_button


def link_button(text: str, on_clicked: Callable[[], object], tip: str = "") -> QPushButton:
    """Return a button with no frame, for an action that few people need."""
    push_button = button(text, on_clicked, tip)
    set_look(push_button, "link")
    push_button.setCursor(Qt.CursorShape.PointingHandCursor)
    return push_button


def remove_button(name: str, on_clicked: Callable[[], object]) -> QPushButton:
    """Return a square button with a cross. Its tooltip and screen readers give it `name`."""
    square_button = button("×", on_clicked, tip=name)
    square_button.setAccessibleName(name)
    set_look(square_button, "square")
    square_button.setFixedWidth(square_button.sizeHint().height())
    return square_button


def check_box(text: str, on_clicked: Callable[[bool], object], tip: str = "") -> QCheckBox:
    """Return a check box that passes its new state to `on_clicked` when the user changes it."""
    box = QCheckBox(plain_caption(text))
    box.setAccessibleName(text)
    box.setToolTip(plain_tip(tip))
    box.clicked.connect(lambda: on_clicked(box.isChecked()))
    return box


def widget_action(owner: QWidget, text: str, shortcuts: Sequence[str], on_triggered: Callable[[], object]) -> QAction:
    """Return an action whose shortcuts work only while a widget that it was added to has the focus."""
    action = QAction(text, owner)
    action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
    action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    action.triggered.connect(lambda: on_triggered())
    return action


def wrapping_label(text: str = "", muted: bool = False) -> QLabel:
    """Return a label that takes the width it is given, so that a long name cannot widen the window."""
    label = plain_label(text)
    size_policy = label.sizePolicy()
    size_policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    label.setSizePolicy(size_policy)
    if muted:
        label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    return label


def heading(text: str, scale: float = type_scale.HEADING) -> QLabel:
    """Return a bold label whose font is `scale` times the usual size."""
    label = plain_label(text, wrap=False)
    font = label.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    label.setFont(font)
    return label


def page_heading(text: str) -> QLabel:
    """Return the title of a page, of which a page has one."""
    return heading(text, type_scale.LEAD)


def say(label: QLabel, text: str) -> None:
    """Show the text in the label. An empty text hides the label, so that it takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


def labelled(text: str, field: QWidget, tip: str = "") -> QLabel:
    """Return a label for the field. The field gets the same tooltip, and the same name for screen readers."""
    label = plain_label(text, wrap=False)
    label.setToolTip(plain_tip(tip))
    field.setToolTip(plain_tip(tip))
    field.setAccessibleName(text)
    return label


def add_field(form: QFormLayout, text: str, field: QWidget, tip: str = "") -> None:
    form.addRow(labelled(text, field, tip), field)


def row_of(*widgets: QWidget | None) -> QHBoxLayout:
    """Return a layout with the widgets side by side. None stands for a gap that takes the spare room."""
    row = QHBoxLayout()
    row.setSpacing(space(SMALL))
    for widget in widgets:
        if widget is None:
            row.addStretch()
        else:
            row.addWidget(widget)
    return row


def joined(*widgets: QWidget | None) -> QWidget:
    """Return `row_of` the widgets as one widget, which can be hidden, or be the field of a form."""
    container = QWidget()
    row = row_of(*widgets)
    container.setLayout(row)
    row.setContentsMargins(0, 0, 0, 0)
    return container


def scrolling(content: QWidget) -> QScrollArea:
    """Return a scroll area around the content, with no frame and no stop in the tab order."""
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QScrollArea.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def finish_typing() -> None:
    """Commit what is being typed. A shortcut leaves the focus where it is, so the text would not count yet."""
    widget = QApplication.focusWidget()
    if widget is None:
        return
    parent = widget.parentWidget()
    widget.clearFocus()
    if widget.isVisible():
        widget.setFocus()
    elif parent is not None:  # it was a cell's editor, which has now closed
        parent.setFocus()
