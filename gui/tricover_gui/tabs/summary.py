"""The Summary tab: the conclusion first, then the methods side by side."""

from functools import partial

import numpy as np
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QVBoxLayout

from tricover.arrays import Ints
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.report import comparison_chart
from tricover.views.summary import (
    comparison,
    confusion,
    confusion_cases,
    notices,
    ranked_methods,
    region_cases,
    regions,
)
from tricover.views.verdict import verdict
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View

RIGHT, WRONG, DEFERRED = (0, 114, 178), (213, 94, 0), (128, 128, 128)  # apart for colour-blind eyes too


class ConfusionView(SheetView):
    """Each cell is shaded by its share of its true class. A cell is picked, not a row."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.selects_many = False
        self.picked: tuple[int, int] | None = None

    def cell_colours(self, row: int, column: int) -> tuple[QColor | None, QColor]:
        palette, counts = self.palette(), self.lines.fields[column].values
        if (row, column) == self.picked:
            return palette.highlight().color(), palette.highlightedText().color()
        if column == 0 or not counts[row]:
            return None, (palette.placeholderText() if column else palette.text()).color()
        hue = RIGHT if row == column - 1 else DEFERRED if row == len(self.lines.fields) - 1 else WRONG
        return QColor(*hue, int(20 + 100 * np.sqrt(counts[row] / counts.sum()))), palette.text().color()


class SummaryTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        self.page = Page(document)
        self.methods, self.regions = self.page.table("methods"), self.page.table("regions")
        self.confusion = confusion = ConfusionView(document)
        self.page.table("confusion", lambda _: confusion)
        self._shown: tuple[Results, str] | None = None
        self.methods.selects_many = self.regions.selects_many = False
        self.methods.folds_headings = True
        self.methods.cell_picked.connect(self._pick_method)
        self.regions.cell_picked.connect(self._pick_region)
        self.confusion.cell_picked.connect(self._pick_cell)
        document.selection_changed.connect(self._follow_selection)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)

    def refresh(self) -> None:
        document = self.document
        if (results := document.results) is None:
            document.chores.cancel(self)
            self._shown = None
            self.page.show_blocks([Text(tr("Run a study to see which method loses least."), "note")])
            return
        method = document.method
        document.chores.submit(self, partial(_content, results, method), partial(self._show, results, method))

    def _show(self, results: Results, method: str, blocks: list[Block]) -> None:
        self._shown, self.confusion.picked = (results, method), None
        self.page.show_blocks(blocks)
        self.methods.select_rows(np.array([ranked_methods(results).index(method)]))

    def _pick_method(self, row: int) -> None:
        if self._shown is not None:
            self.document.show_method(ranked_methods(self._shown[0])[row])

    def _pick_cell(self, row: int, column: int) -> None:
        if self._shown is not None:
            self._select(confusion_cases(*self._shown, row, column))
            self.confusion.picked = row, column

    def _pick_region(self, row: int) -> None:
        if self._shown is not None:
            self._select(region_cases(self._shown[0], row))
            self.regions.select_rows(np.array([row]))

    def _select(self, rows: Ints) -> None:
        if self._shown is not None and self._shown[0] is self.document.results:
            self.document.select(rows)

    def _follow_selection(self) -> None:
        self.confusion.picked = None
        self.confusion.viewport().update()
        self.regions.select_rows(None)


def _content(results: Results, method: str) -> list[Block]:
    about = f"{method}: {results.methods[method].help()} " + tr(
        "Pick a method in the table to see its decisions everywhere."
    )
    matrix = confusion(results, method)
    return [
        *verdict(results),
        *comparison(results),
        Text(about, "note"),
        *matrix,
        *([Text(tr("Pick a cell to select its cases."), "note")] if matrix else []),
        *regions(results, method),
        Plot(comparison_chart(results)),
        Text(tr("Notices"), "heading"),
        *notices(results),
    ]
