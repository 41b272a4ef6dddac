"""A chart with its caption and its menu, joined to the document's selection."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QVBoxLayout, QWidget

from tricover.arrays import Ints
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.numbers import chart_sheet
from tricover_gui.document.document import Case, Document
from tricover_gui.document.selected_case import pointer
from tricover_gui.plots.canvas import Canvas
from tricover_gui.plots.images import chart_image, chart_pdf, chart_svg, png_bytes
from tricover_gui.plots.page_size import PageSizeDialog
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.paths import choose_output
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.sheet_export import sheet_kinds, write_sheet


class ChartView(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.canvas = canvas = Canvas()
        self.caption = wrapping_label(muted=True)
        self.menu = QMenu(self)
        self._add(tr("Save plot…"), ["Ctrl+Shift+P"], self.ask_and_save)
        self._add(tr("Export its numbers…"), [], self.ask_and_export)
        self._add(tr("Copy plot"), ["Ctrl+C"], self.copy)
        self._add(tr("Zoom in"), ["+", "="], lambda: canvas.zoom_by(1))
        self._add(tr("Zoom out"), ["-"], lambda: canvas.zoom_by(-1))
        self._add(tr("Reset zoom"), ["0", "Home"], lambda: canvas.set_zoom(None))
        canvas.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.button = QPushButton(tr("Plot"), autoDefault=False)
        self.button.setMenu(self.menu)
        self.button.setToolTip(
            plain_tip(tr("Save, copy or zoom. Ctrl and the wheel zoom; Shift and a drag move the view."))
        )
        below = QHBoxLayout()
        below.addWidget(self.caption, 1)
        below.addWidget(self.button, 0, Qt.AlignmentFlag.AlignTop)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(canvas, 1)
        layout.addLayout(below)
        canvas.picked.connect(self._select)
        pointer(document).row_pointed.connect(canvas.point_at)
        document.selection_changed.connect(self._show_selection)
        self.set_chart(None)

    @property
    def chart(self) -> Chart | None:
        return self.canvas.chart

    def set_chart(self, chart: Chart | None) -> None:
        self.canvas.set_chart(chart)
        self.caption.setText(chart.caption if chart else "")
        self.canvas.setAccessibleName(chart.title if chart else "")
        self.canvas.setAccessibleDescription(self.caption.text())
        self.button.setVisible(chart is not None)
        for action in self.menu.actions():
            action.setEnabled(chart is not None)
        self._show_selection()

    def copy(self) -> None:
        if self.chart is not None:
            QGuiApplication.clipboard().setImage(chart_image(self.chart, *self._file_size, zoom=self.canvas.zoom))

    def ask_and_save(self) -> None:
        choose_output(self, tr("Save plot"), self._stem, {".png": "PNG", ".svg": "SVG", ".pdf": "PDF"}, self.save)

    def ask_and_export(self) -> None:
        choose_output(self, tr("Export table"), self._stem, sheet_kinds(), self.export)

    def export(self, path: Path) -> None:
        if (chart := self.chart) is not None:
            write_sheet(self._document, path, lambda: chart_sheet(chart))

    def save(self, path: Path) -> None:
        chart, zoom = self.chart, self.canvas.zoom
        if chart is None:
            return

        def write(content: bytes) -> None:
            self._document.write(path, lambda file: file.write(content))

        if path.suffix.lower() == ".pdf":
            PageSizeDialog(self, lambda width, height: write(chart_pdf(chart, width, height, zoom))).open()
        elif path.suffix.lower() == ".svg":
            write(chart_svg(chart, *self._file_size, zoom=zoom))
        else:
            image = chart_image(chart, *self._file_size, zoom=zoom)
            self._document.write(path, lambda file: file.write(png_bytes(image)))

    @property
    def _stem(self) -> str:
        return re.sub(r'[\s\\/:*?"<>|.]+', " ", self.chart.title if self.chart else "").strip()

    @property
    def _file_size(self) -> tuple[int, int]:
        return max(self.canvas.width(), 640), max(self.canvas.height(), 360)

    def _add(self, text: str, keys: list[str], act: Callable[[], object]) -> None:
        action = QAction(text, self)
        action.setShortcuts([QKeySequence(key) for key in keys])
        action.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
        action.triggered.connect(lambda: act())
        self.menu.addAction(action)
        self.canvas.addAction(action)

    def _select(self, rows: Ints, adds: bool) -> None:
        earlier, case = self._document.selection, Case(int(rows[0])) if len(rows) else None
        self._document.select(np.union1d(earlier, rows) if adds and earlier is not None else rows, case)

    def _show_selection(self) -> None:
        document, selected = self._document, None
        if self.chart is None or self.chart.describe_row is None:
            return
        if document.selection is not None and document.results is not None:
            selected = np.zeros(document.results.study.table.rows, bool)
            selected[document.selection] = True
        self.canvas.set_selected(selected)
