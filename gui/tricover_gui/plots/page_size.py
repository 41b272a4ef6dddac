"""Asking how large a plot's PDF should be."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QWidget

from tricover.text import tr
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import add_field, button, row_of, wrapping_label

USUAL_SIZE = (16.0, 10.0)  # centimetres


class PageSizeDialog(QDialog):
    """It opens on the size that was used last, so that a paper's figures match."""

    def __init__(self, parent: QWidget, use: Callable[[float, float], object]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Size of the PDF"))
        self.finished.connect(self.deleteLater)
        self._use, form = use, QFormLayout(self)
        self.sides = QDoubleSpinBox(), QDoubleSpinBox()
        last = [float(side) for side in preferences.text("plot_size").split()] or USUAL_SIZE
        for box, name, length in zip(self.sides, (tr("Width"), tr("Height")), last, strict=True):
            box.setDecimals(1)
            box.setRange(5, 60)
            box.setSuffix(" cm")
            box.setValue(length)
            add_field(form, name, box)
        form.addRow(wrapping_label(tr("The text is 8 points high at any size."), muted=True))
        form.addRow(row_of(None, save := button(tr("Save"), self.accept), button(tr("Cancel"), self.reject)))
        save.setDefault(True)
        self.accepted.connect(self._finish)

    def _finish(self) -> None:
        width, height = (box.value() for box in self.sides)
        preferences.remember("plot_size", f"{width} {height}")
        self._use(width, height)
