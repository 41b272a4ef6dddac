"""Using a sheet view as a person would."""

from PySide6.QtCore import Qt

CONTROL, SHIFT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.ShiftModifier


def click_cell(qtbot, view, line, column, modifier=Qt.KeyboardModifier.NoModifier):
    centre = view.visualRect(view.model().index(line, column)).center()
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, centre)


def column_text(view, name):
    model, column = view.model(), [field.name for field in view.sheet.fields].index(name)
    return [model.index(line, column).data() for line in range(model.rowCount())]
