"""Asking how a plot should look in its file: the title, the marker, and the size of a PDF."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QDialog, QDoubleSpinBox, QFormLayout, QLineEdit, QWidget

from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover_gui.plots.images import DEFAULT_PDF_SIZE
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import add_field, button, check_box, row_of, wrapping_label

# In centimetres.
MIN_LENGTH = 5
MAX_LENGTH = 60

MAX_TITLE_LENGTH = 200
TITLE_FIELD_LETTERS = 44
SIZE_PREFERENCE = "plot_size"

PageSize = tuple[float, float]  # the width and the height, in centimetres


class FigureOptionsDialog(QDialog):
    """Passes the chart, as the user wants it, to `on_accepted`.

    It opens on the size that was used last, so that a paper's figures match.
    """

    def __init__(
        self, parent: QWidget, chart: Chart, is_pdf: bool, on_accepted: Callable[[Chart, PageSize], object]
    ) -> None:
        super().__init__(parent)
        self._chart = chart
        self._on_accepted = on_accepted
        self.setWindowTitle(tr("Save plot"))
        self._form = QFormLayout(self)
        self._add_title_field()
        self._add_marker_box()
        self._add_size_fields(is_pdf)

        save_button = button(tr("Save"), self.accept)
        self._form.addRow(row_of(None, save_button, button(tr("Cancel"), self.reject)))
        save_button.setDefault(True)
        self.finished.connect(self.deleteLater)
        self.accepted.connect(self._use_options)

    def _add_title_field(self) -> None:
        self.title_line = QLineEdit(self._chart.title, clearButtonEnabled=True)
        self.title_line.setMaxLength(max(MAX_TITLE_LENGTH, len(self._chart.title)))
        self.title_line.setPlaceholderText(tr("No title"))
        self.title_line.setMinimumWidth(TITLE_FIELD_LETTERS * self.fontMetrics().averageCharWidth())
        add_field(self._form, tr("Title"), self.title_line, tr("Leave this empty for a figure without a title."))

    def _add_marker_box(self) -> None:
        tip = tr("The marker is the vertical line at the present K or cost ratio.")
        self.marker_box = check_box(tr("Show the marker"), lambda _is_checked: None, tip)
        self.marker_box.setChecked(True)
        self._form.addRow(self.marker_box)
        self._form.setRowVisible(self.marker_box, self._chart.marker is not None)

    def _add_size_fields(self, is_pdf: bool) -> None:
        width, height = _last_size()
        self.width_box = _length_box(width)
        self.height_box = _length_box(height)
        note = wrapping_label(tr("The text is 8 points high at any size."), muted=True)
        add_field(self._form, tr("Width"), self.width_box)
        add_field(self._form, tr("Height"), self.height_box)
        self._form.addRow(note)
        for field in (self.width_box, self.height_box, note):
            self._form.setRowVisible(field, is_pdf)

    def _use_options(self) -> None:
        width = self.width_box.value()
        height = self.height_box.value()
        preferences.remember(SIZE_PREFERENCE, f"{width} {height}")
        marker = self._chart.marker if self.marker_box.isChecked() else None
        chart = replace(self._chart, title=self.title_line.text().strip(), marker=marker)
        self._on_accepted(chart, (width, height))


def _last_size() -> PageSize:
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
