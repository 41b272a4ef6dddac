"""The Summary tab: the verdict and a picture first, then the tables."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.arrays import Ints
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.costs import comparison_chart
from tricover.views.groups import group_blocks, protected_blocks, ranking_blocks
from tricover.views.matrices import confusion_cases, switch_cases
from tricover.views.regions import region_cases
from tricover.views.summary import comparison, drivers, key_figures, left_out, notices, ranked_methods
from tricover.views.tasks import views_of
from tricover.views.verdict import grounds, verdict
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.panels.remedies import Remedies
from tricover_gui.widgets.controls import Choice, labelled, row_of
from tricover_gui.widgets.heat_map import HeatMap
from tricover_gui.widgets.view import View

Parts = dict[str, list[Block | QWidget]]
ORDER = ("verdict", "remedies", "overview", "method", "model", "picker", "details", "notices")


class SummaryTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        self.page, self.remedies, self.confusion = Page(document), Remedies(document), HeatMap(document)
        self.page.table("confusion", lambda _: self.confusion)
        self.methods, self.regions, self.switches = map(self.page.table, ("methods", "regions", "switches"))
        self.detail, self._picker = Choice(letters=28), QWidget()
        self._picker.setLayout(row := row_of(labelled(tr("Look closer"), self.detail), self.detail, None))
        row.setContentsMargins(0, 12, 0, 0)
        self._shown: tuple[Results, str] | None = None
        self._explained: Results | None = None  # those that the part on the model is of
        self._parts: Parts = {}
        for table in (self.methods, self.regions, self.switches):
            table.selects_many = False
        self.methods.cell_picked.connect(self._pick_method)
        self.regions.cell_picked.connect(self._pick_region)
        self.switches.cell_picked.connect(self._pick_switch)
        self.confusion.cell_picked.connect(self._pick_cell)
        self.detail.chosen.connect(self._look_closer)
        document.selection_changed.connect(self._follow_selection)
        document.opened.connect(self._forget)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)

    def refresh(self) -> None:
        document = self.document
        for key in (self, (self, "model"), (self, "details")):
            document.chores.cancel(key)
        if (results := document.results) is None:
            self._forget()
            self.page.show_blocks([Text(tr("Run a study to see which method loses least."), "note")])
            return
        method = document.method
        document.chores.submit(self, partial(_first_parts, results, method), partial(self._show, results, method))

    def _forget(self) -> None:
        self._shown = None
        self._explained = None
        self._parts = {}

    def _show(self, results: Results, method: str, parts: Parts) -> None:
        """The slower parts follow, so that the verdict never waits for them."""
        if self._shown is None or self._shown[0].study is not results.study:
            self._parts = {}
        self._shown, self.confusion.picked = (results, method), None
        details, chosen = _details(results), self.detail.value
        self.detail.offer(details)
        self.detail.show_value(chosen if chosen in details else None)
        remedies: list[Block | QWidget] = [self.remedies] if self.remedies.offer(results) else []
        self._add(parts | {"remedies": remedies, "picker": [self._picker]})
        self.methods.select_rows(np.array([ranked_methods(results).index(method)]))

        def explain(model: Parts) -> None:
            self._explained = results
            self._add(model)

        if self._explained is not results or "model" not in self._parts:
            self.document.chores.submit((self, "model"), partial(_model_part, results), explain)
        self._look_closer()

    def _add(self, parts: Parts) -> None:
        if any(self._parts.get(name, []) != blocks for name, blocks in parts.items()):
            self._parts |= parts
            self.page.show_blocks([block for name in ORDER for block in self._parts.get(name, [])])

    def _look_closer(self) -> None:
        if self._shown is not None:
            work = partial(_detail_part, *self._shown, self.detail.value)
            self.document.chores.submit((self, "details"), work, self._add)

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

    def _pick_switch(self, row: int) -> None:
        if self._shown is not None:
            self._select(switch_cases(*self._shown, row))
            self.switches.select_rows(np.array([row]))

    def _select(self, rows: Ints) -> None:
        if self._shown is not None and self._shown[0] is self.document.results:
            self.document.select(rows)

    def _follow_selection(self) -> None:
        self.confusion.picked = None
        self.confusion.viewport().update()
        self.regions.select_rows(None)
        self.switches.select_rows(None)


def _first_parts(results: Results, method: str) -> Parts:
    hint = tr("Pick a method to see its decisions everywhere. In the tables below, a click selects the cases.")
    return {
        "verdict": [*verdict(results)],
        "overview": [
            key_figures(results),
            Plot(comparison_chart(results)),
            *([Text(" ".join(said))] if (said := grounds(results)) else []),
            Text(tr("Methods compared"), "heading"),
            *comparison(results),
            Text(hint if results.loss.actions else tr("Pick a method to see its predictions everywhere."), "note"),
        ],
        "method": [*views_of(results).evidence(results, method)],
        "notices": [*left_out(results), *notices(results)],
    }


def _model_part(results: Results) -> Parts:
    return {"model": [*drivers(results), *protected_blocks(results)]}


def _details(results: Results) -> dict[str | bool | None, str]:
    """By the name of the column whose groups it shows. True stands for the ranking figures."""
    details: dict[str | bool | None, str] = {None: tr("Choose…")}
    if results.loss.classes:
        details[True] = tr("Precision, recall and gains")
    for column in results.study.table.columns:
        if column.name not in (results.settings.target, *results.settings.protect):
            details[column.name] = tr("Results by “{name}”", name=column.name)
    return details


def _detail_part(results: Results, method: str, detail: str | bool | None) -> Parts:
    if isinstance(detail, str):
        return {"details": [*group_blocks(results, method, detail)]}
    return {"details": [*ranking_blocks(results, method)] if detail else []}
