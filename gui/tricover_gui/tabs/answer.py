"""The Answer tab: the verdict and a chart first, and then the tables.

The page consists of named sections. Workers make the slow ones separately, so that the verdict never waits for them.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.arrays import Ints
from tricover.methods.catalogue.scorecard import SCORECARD
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.charts.comparison import comparison_chart
from tricover.views.groups import group_blocks
from tricover.views.matrices import confusion_cases
from tricover.views.protected import protected_blocks
from tricover.views.ranking import ranking_blocks
from tricover.views.regions import region_cases
from tricover.views.scorecard import scorecard_blocks
from tricover.views.summary import comparison, key_figures, left_out, notices, ranked_methods, reliance_section
from tricover.views.switches import switch_cases
from tricover.views.tasks import views_of
from tricover.views.updates import trial_blocks
from tricover.views.verdict import supporting_sentences, verdict
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.panels.remedies import Remedies
from tricover_gui.widgets.controls import Choice, labelled, row_of
from tricover_gui.widgets.heat_map import HeatMap
from tricover_gui.widgets.view import View

Sections = dict[str, list[Block | QWidget]]
SECTION_ORDER = ("verdict", "remedies", "overview", "method", "model", "picker", "details", "notices")

# An entry of the "Look closer" list is one of these three, or the name of a column whose groups are compared.
Detail = str | bool | None
NO_DETAIL = None
RANKING_DETAIL = True
SCORECARD_DETAIL = False


class ShownMethod(NamedTuple):
    results: Results
    method: str


class AnswerTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        self._shown: ShownMethod | None = None
        self._model_section_results: Results | None = None  # The results that the section on the model describes.
        self._sections: Sections = {}
        self._model_job = (self, "model")
        self._details_job = (self, "details")

        self.page = Page(document)
        self.remedies = Remedies(document)
        self._create_tables()
        self._create_detail_picker()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)
        document.selection_changed.connect(self._clear_picks)
        document.opened.connect(self._reset)

    def _create_tables(self) -> None:
        """Create the tables that respond to a click. The page fills each with the grid that has its key."""
        self.confusion = HeatMap(self.document)
        self.page.table("confusion", lambda _document: self.confusion)
        self.methods = self.page.table("methods")
        self.regions = self.page.table("regions")
        self.switches = self.page.table("switches")
        for table in (self.methods, self.regions, self.switches):
            table.selects_many = False
        self.confusion.cell_picked.connect(self._pick_confusion_cell)
        self.methods.cell_picked.connect(self._pick_method)
        self.regions.cell_picked.connect(self._pick_region)
        self.switches.cell_picked.connect(self._pick_switch)

    def _create_detail_picker(self) -> None:
        self.detail = Choice(letters=28)
        self.detail.chosen.connect(self._request_details)
        row = row_of(labelled(tr("Look closer"), self.detail), self.detail, None)
        row.setContentsMargins(0, 12, 0, 0)
        self._detail_picker = QWidget()
        self._detail_picker.setLayout(row)

    def refresh(self) -> None:
        chores = self.document.chores
        for job in (self, self._model_job, self._details_job):
            chores.cancel(job)
        results = self.document.results
        if results is None:
            self._reset()
            self.page.show_blocks([Text(tr("Run a study to see which method loses least."), "note")])
            return
        method = self.document.method
        chores.submit(self, partial(_quick_sections, results, method), partial(self._show_summary, results, method))

    def _reset(self) -> None:
        self._shown = None
        self._model_section_results = None
        self._sections = {}

    def _show_summary(self, results: Results, method: str, quick_sections: Sections) -> None:
        if self._shown is None or self._shown.results.study is not results.study:
            self._sections = {}
        self._shown = ShownMethod(results, method)
        self.confusion.picked = None
        self._offer_details(results)

        has_remedies = self.remedies.offer(results)
        widget_sections: Sections = {
            "remedies": [self.remedies] if has_remedies else [],
            "picker": [self._detail_picker],
        }
        self._update_sections(quick_sections | widget_sections)
        method_row = ranked_methods(results).index(method)
        self.methods.select_rows(np.array([method_row]))

        self._request_model_section(results)
        self._request_details()

    def _offer_details(self, results: Results) -> None:
        previous_detail = self.detail.value
        titles = _detail_titles(results)
        self.detail.offer(titles)
        self.detail.show_value(previous_detail if previous_detail in titles else NO_DETAIL)

    def _request_model_section(self, results: Results) -> None:
        if self._model_section_results is results and "model" in self._sections:
            return

        def show_section(sections: Sections) -> None:
            self._model_section_results = results
            self._update_sections(sections)

        self.document.chores.submit(self._model_job, partial(_model_section, results), show_section)

    def _request_details(self) -> None:
        if self._shown is not None:
            make_section = partial(_details_section, self._shown.results, self._shown.method, self.detail.value)
            self.document.chores.submit(self._details_job, make_section, self._update_sections)

    def _update_sections(self, sections: Sections) -> None:
        has_changed = any(self._sections.get(name, []) != blocks for name, blocks in sections.items())
        if not has_changed:
            return
        self._sections |= sections
        page_blocks: list[Block | QWidget] = []
        for name in SECTION_ORDER:
            page_blocks += self._sections.get(name, [])
        self.page.show_blocks(page_blocks)

    def _pick_method(self, row: int) -> None:
        if self._shown is not None:
            self.document.show_method(ranked_methods(self._shown.results)[row])

    # Selecting cases clears every table's mark, so each of the next three marks its own pick afterwards.

    def _pick_confusion_cell(self, row: int, column: int) -> None:
        if self._shown is not None:
            self._select_cases(confusion_cases(self._shown.results, self._shown.method, row, column))
            self.confusion.picked = (row, column)

    def _pick_region(self, row: int) -> None:
        if self._shown is not None:
            self._select_cases(region_cases(self._shown.results, row))
            self.regions.select_rows(np.array([row]))

    def _pick_switch(self, row: int) -> None:
        if self._shown is not None:
            self._select_cases(switch_cases(self._shown.results, self._shown.method, row))
            self.switches.select_rows(np.array([row]))

    def _select_cases(self, rows: Ints) -> None:
        if self._shown is not None and self._shown.results is self.document.results:
            self.document.select(rows)

    def _clear_picks(self) -> None:
        self.confusion.picked = None
        self.confusion.viewport().update()
        self.regions.select_rows(None)
        self.switches.select_rows(None)


def _quick_sections(results: Results, method: str) -> Sections:
    return {
        "verdict": [*verdict(results)],
        "overview": [*_overview_blocks(results)],
        "method": [*views_of(results).evidence(results, method)],
        "notices": [*left_out(results), *notices(results)],
    }


def _overview_blocks(results: Results) -> list[Block]:
    blocks: list[Block] = [*trial_blocks(results), key_figures(results), Plot(comparison_chart(results))]
    reasons = supporting_sentences(results)
    if reasons:
        blocks.append(Text(" ".join(reasons)))
    blocks.append(Text(tr("Methods compared"), "heading"))
    blocks.extend(comparison(results))
    if results.loss.actions:
        hint = tr("Pick a method to see its decisions everywhere. In the tables below, a click selects the cases.")
    else:
        hint = tr("Pick a method to see its predictions everywhere.")
    blocks.append(Text(hint, "note"))
    return blocks


def _model_section(results: Results) -> Sections:
    return {"model": [*reliance_section(results), *protected_blocks(results)]}


def _detail_titles(results: Results) -> dict[Detail, str]:
    titles: dict[Detail, str] = {NO_DETAIL: tr("Choose…")}
    if results.loss.classes:
        titles[RANKING_DETAIL] = tr("Precision, recall and gains")
    if SCORECARD.name in results.methods:
        titles[SCORECARD_DETAIL] = tr("The scorecard's points table")
    excluded_names = (results.settings.target, *results.settings.protect)
    for column in results.study.table.columns:
        if column.name not in excluded_names:
            titles[column.name] = tr("Results by “{name}”", name=column.name)
    return titles


def _details_section(results: Results, method: str, detail: Detail) -> Sections:
    if isinstance(detail, str):
        return {"details": [*group_blocks(results, method, detail)]}
    if detail is RANKING_DETAIL:
        return {"details": [*ranking_blocks(results, method)]}
    if detail is SCORECARD_DETAIL:
        return {"details": [Text(tr("The scorecard"), "heading"), *scorecard_blocks(results)]}
    return {"details": []}
