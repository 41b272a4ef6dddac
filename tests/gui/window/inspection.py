"""Finding what a user would see wrong with a page: clipped text, sideways scrolling, and controls with no help."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QComboBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QScrollBar,
    QSlider,
    QTabBar,
    QTextEdit,
    QWidget,
)

INPUTS = (QAbstractButton, QComboBox, QAbstractSpinBox, QLineEdit, QSlider)
VIEWS = (QAbstractItemView, QTextEdit, QPlainTextEdit)
SLACK = 2  # pixels, for rounding


def _is_part_of_a_control(widget):
    """Such as the text field of a spin box, or the corner button of a table."""
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, (*INPUTS, *VIEWS, QTabBar)):
            return True
        parent = parent.parentWidget()
    return False


def _shown(window, kinds):
    widgets = [widget for widget in window.findChildren(QWidget) if isinstance(widget, kinds)]
    return [widget for widget in widgets if widget.isVisible() and widget.window() is window]


def controls(window, kinds=INPUTS):
    widgets = _shown(window, kinds)
    return [w for w in widgets if not _is_part_of_a_control(w) and not isinstance(w, QHeaderView | QScrollBar)]


def describe(widget):
    text = widget.text() if isinstance(widget, QAbstractButton | QLabel) else ""
    owners = []
    parent = widget.parentWidget()
    while parent is not None:
        if type(parent).__module__.startswith("tricover_gui"):
            owners.append(type(parent).__name__)
        parent = parent.parentWidget()
    return f"{type(widget).__name__} {(text or widget.accessibleName())[:40]!r} in {'/'.join(owners[:2])}"


def visible_tabs(bar):
    return [index for index in range(bar.count()) if bar.isVisible() and bar.isTabVisible(index)]


def count_controls_in_view(window):
    """Each tab counts as a control. What is scrolled out of view does not."""
    inputs = [widget for widget in controls(window) if not widget.visibleRegion().isEmpty()]
    return len(inputs) + sum(len(visible_tabs(bar)) for bar in _shown(window, QTabBar))


def missing_help(window):
    faults = []
    for widget in controls(window, INPUTS + VIEWS):
        caption = widget.text() if isinstance(widget, QAbstractButton) else ""
        if not widget.accessibleName() and not caption:
            faults.append(f"no accessible name: {describe(widget)}")
        if isinstance(widget, INPUTS) and not widget.toolTip():
            faults.append(f"no tooltip: {describe(widget)}")
    for bar in _shown(window, QTabBar):
        for index in visible_tabs(bar):
            if not bar.tabToolTip(index):
                faults.append(f"no tooltip: tab {bar.tabText(index)!r} of {describe(bar)}")
    return faults


def _lacks_room(widget):
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height() + SLACK
    if isinstance(widget, QComboBox):
        if ".csv" in widget.currentText():  # A file's name can have any length, so it may end in an ellipsis.
            return False
        arrow_and_padding = 2 * widget.fontMetrics().height()
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) + arrow_and_padding > widget.width() + SLACK
    needed = widget.sizeHint()
    return needed.width() > widget.width() + SLACK or needed.height() > widget.height() + SLACK


def _sticks_out(widget):
    """Whether an ancestor cuts off its left or right end."""
    parent = widget.parentWidget()
    while parent is not None:
        box = QRect(widget.mapTo(parent, QPoint()), widget.size())
        if box.left() < -SLACK or box.right() > parent.width() + SLACK:
            return True
        parent = parent.parentWidget()
    return False


def clipping(window):
    """A table of data may scroll sideways, but a page may not."""
    faults = []
    for widget in _shown(window, (QLabel, QAbstractButton, QComboBox, QTabBar)):
        has_text = isinstance(widget, QComboBox | QTabBar) or widget.text()
        if has_text and (_lacks_room(widget) or _sticks_out(widget)):
            faults.append(f"clipped: {describe(widget)}")
    for area in _shown(window, QScrollArea):
        if area.widget().width() > area.viewport().width() + SLACK:
            faults.append(f"scrolls sideways: {describe(area)}")
    return faults
