"""A chart with its caption and its menu, joined to the document's selection."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from tricover.arrays import Ints
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.numbers import chart_sheet
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.selected_case import pointer
from tricover_gui.plots.canvas import Canvas
from tricover_gui.plots.figure_options import FigureOptionsDialog, PageSize
from tricover_gui.plots.images import chart_image, chart_pdf, chart_svg, png_bytes
from tricover_gui.widgets.controls import widget_action, wrapping_label
from tricover_gui.widgets.paths import choose_output
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.sheet_export import sheet_kinds, write_sheet

# In pixels.
CAPTION_GAP = 4
MIN_FILE_WIDTH = 640
MIN_FILE_HEIGHT = 360

_UNSAFE_IN_FILE_NAME = re.compile(r'[\s\\/:*?"<>|.]+')


class ChartView(QWidget):
    """A canvas, with a caption and a button for its menu below it."""

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.canvas = Canvas()
        self.caption = wrapping_label(muted=True)
        self.menu = QMenu(self)
        self._fill_menu()
        self.button = QPushButton(tr("Plot"), autoDefault=False)
        self.button.setMenu(self.menu)
        self.button.setToolTip(
            plain_tip(tr("Save, copy or zoom the plot. Hold Ctrl and scroll to zoom, or hold Shift and drag to move."))
        )
        self._lay_out()
        self.canvas.picked.connect(self._select_rows)
        pointer(document).row_pointed.connect(self.canvas.point_at)
        document.selection_changed.connect(self._show_selection)
        self.set_chart(None)

    @property
    def chart(self) -> Chart | None:
        return self.canvas.chart

    def set_chart(self, chart: Chart | None) -> None:
        has_chart = chart is not None
        self.canvas.set_chart(chart)
        self.caption.setText("" if chart is None else chart.caption)
        self.canvas.setAccessibleName("" if chart is None else chart.title)
        self.canvas.setAccessibleDescription(self.caption.text())
        self.button.setVisible(has_chart)
        for action in self.menu.actions():
            action.setEnabled(has_chart)
        self._show_selection()

    def copy(self) -> None:
        """Put the plot on the clipboard as an image."""
        if self.chart is not None:
            image = chart_image(self.chart, *self._file_size, zoom=self.canvas.zoom)
            QGuiApplication.clipboard().setImage(image)

    def ask_and_save(self) -> None:
        kinds = {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}
        choose_output(self, tr("Save plot"), self._file_stem, kinds, self.save)

    def ask_and_export(self) -> None:
        choose_output(self, tr("Export table"), self._file_stem, sheet_kinds(), self.export)

    def export(self, path: Path) -> None:
        """Write the numbers behind the plot as a table."""
        chart = self.chart
        if chart is not None:
            write_sheet(self._document, path, lambda: chart_sheet(chart))

    def save(self, path: Path) -> None:
        """Ask for the figure's options, and then write it, at its present zoom, in the format that the name says."""
        if self.chart is not None:
            is_pdf = path.suffix.lower() == ".pdf"
            FigureOptionsDialog(self, self.chart, is_pdf, partial(self._write_figure, path)).open()

    def _write_figure(self, path: Path, chart: Chart, page_size: PageSize) -> None:
        def write_bytes(content: bytes) -> None:
            self._document.write(path, lambda file: file.write(content))

        zoom = self.canvas.zoom
        suffix = path.suffix.lower()
        if suffix == ".pdf":
            write_bytes(chart_pdf(chart, *page_size, zoom))
        elif suffix == ".svg":
            write_bytes(chart_svg(chart, *self._file_size, zoom=zoom))
        else:
            # The image is drawn on this thread, and the worker compresses it.
            image = chart_image(chart, *self._file_size, zoom=zoom)
            self._document.write(path, lambda file: file.write(png_bytes(image)))

    @property
    def _file_stem(self) -> str:
        if self.chart is None:
            return ""
        return _UNSAFE_IN_FILE_NAME.sub(" ", self.chart.title).strip()

    @property
    def _file_size(self) -> tuple[int, int]:
        return max(self.canvas.width(), MIN_FILE_WIDTH), max(self.canvas.height(), MIN_FILE_HEIGHT)

    def _lay_out(self) -> None:
        caption_row = QHBoxLayout()
        caption_row.addWidget(self.caption, stretch=1)
        caption_row.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(CAPTION_GAP)
        layout.addWidget(self.canvas, stretch=1)
        layout.addLayout(caption_row)

    def _fill_menu(self) -> None:
        canvas = self.canvas
        self._add_action(tr("Save plot…"), ["Ctrl+Shift+P"], self.ask_and_save)
        self._add_action(tr("Export the plotted data…"), [], self.ask_and_export)
        self._add_action(tr("Copy plot"), ["Ctrl+C"], self.copy)
        self._add_action(tr("Zoom in"), ["+", "="], lambda: canvas.zoom_by(1))
        self._add_action(tr("Zoom out"), ["-"], lambda: canvas.zoom_by(-1))
        self._add_action(tr("Reset zoom"), ["0", "Home"], lambda: canvas.set_zoom(None))
        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)

    def _add_action(self, text: str, shortcuts: list[str], on_triggered: Callable[[], object]) -> None:
        """Add an action to both the button's menu and the canvas's context menu."""
        action = widget_action(self, text, shortcuts, on_triggered)
        self.menu.addAction(action)
        self.canvas.addAction(action)

    def _select_rows(self, rows: Ints, joins_selection: bool) -> None:
        """Select `rows` (picked,) of the table. The first becomes the case that Why explains."""
        case = CaseLocation(int(rows[0])) if len(rows) else None
        selection = self._document.selection
        if joins_selection and selection is not None:
            rows = np.union1d(selection, rows)
        self._document.select(rows, case)

    def _show_selection(self) -> None:
        if self.chart is None or self.chart.describe_row is None:
            return  # it shows no cases
        document = self._document
        is_selected = None
        if document.selection is not None and document.results is not None:
            is_selected = np.zeros(document.results.study.table.rows, bool)
            is_selected[document.selection] = True
        self.canvas.set_selected(is_selected)
