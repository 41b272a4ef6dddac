"""Asking how large a plot's PDF should be."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QWidget

from tricover.text import tr
from tricover_gui.plots.images import DEFAULT_PDF_SIZE
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import add_field, button, row_of, wrapping_label

# In centimetres.
MIN_LENGTH = 5
MAX_LENGTH = 60

SIZE_PREFERENCE = "plot_size"


class PageSizeDialog(QDialog):
    """Asks for a width and a height. It opens on the size that was used last, so that a paper's figures match."""

    def __init__(self, parent: QWidget, on_accepted: Callable[[float, float], object]) -> None:
        super().__init__(parent)
        self._on_accepted = on_accepted
        self.setWindowTitle(tr("Size of the PDF"))
        width, height = _last_size()
        self.width_box = _length_box(width)
        self.height_box = _length_box(height)
        save_button = button(tr("Save"), self.accept)

        form = QFormLayout(self)
        add_field(form, tr("Width"), self.width_box)
        add_field(form, tr("Height"), self.height_box)
        form.addRow(wrapping_label(tr("The text is 8 points high at any size."), muted=True))
        form.addRow(row_of(None, save_button, button(tr("Cancel"), self.reject)))
        save_button.setDefault(True)
        self.finished.connect(self.deleteLater)
        self.accepted.connect(self._use_size)

    def _use_size(self) -> None:
        width = self.width_box.value()
        height = self.height_box.value()
        preferences.remember(SIZE_PREFERENCE, f"{width} {height}")
        self._on_accepted(width, height)


def _last_size() -> tuple[float, float]:
    remembered = preferences.text(SIZE_PREFERENCE).split()
    if not remembered:
        return DEFAULT_PDF_SIZE
    width, height = remembered
    return float(width), float(height)


def _length_box(length: float) -> QDoubleSpinBox:
    box = QDoubleSpinBox()
    box.setDecimals(1)
    box.setRange(MIN_LENGTH, MAX_LENGTH)
    box.setSuffix(" cm")
    box.setValue(length)
    return box
