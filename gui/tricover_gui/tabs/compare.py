"""The Compare tab: the methods against each other and earlier runs, beside the settings of the comparison."""

from functools import partial

import numpy as np
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QFormLayout, QHBoxLayout, QScrollArea, QStackedWidget, QVBoxLayout, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Text
from tricover.views.summary import ranked_methods
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.folds_section import FoldsSection
from tricover_gui.panels.methods_section import MethodsSection
from tricover_gui.panels.more_section import MoreSection
from tricover_gui.panels.neighbours_section import NeighboursSection
from tricover_gui.panels.page import Page
from tricover_gui.system.spacing import MEDIUM, SMALL, space
from tricover_gui.tabs.runs import RunsTab
from tricover_gui.view_models.result_topics import RANKING, compare_topics
from tricover_gui.widgets.controls import Choice, heading, labelled, row_of, scrolling
from tricover_gui.widgets.paper_preset import PaperPreset
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

RUNS = "runs"  # the entry of the list that shows the earlier runs
SETTINGS_WIDTH_LINES = 24


class CompareTab(View):
    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(document, document.results_changed)
        self._ranked_methods: list[str] = []  # those of the rows of the table on show

        self.topic = Choice(letters=30)
        self.topic.chosen.connect(self.invalidate)
        topic_label = labelled(tr("Show"), self.topic, tr("Choose what to compare."))
        topic_row = row_of(topic_label, self.topic, None)
        topic_row.setContentsMargins(space(MEDIUM), space(SMALL), 0, 0)
        self.page = Page(document)
        self.ranking = self.page.table("methods")
        self.ranking.selects_many = False
        self.ranking.cell_picked.connect(self._pick_method)
        self.runs = RunsTab(document)
        self._pages = QStackedWidget()
        self._pages.addWidget(self.page)
        self._pages.addWidget(self.runs)

        self.paper = PaperPreset(document, survey)
        self.methods = MethodsSection(document, survey)
        self.neighbours = NeighboursSection(document, survey)
        self.folds = FoldsSection(document, survey)
        self.more = MoreSection(document, survey)

        results_column = QVBoxLayout()
        results_column.addLayout(topic_row)
        results_column.addWidget(self._pages, stretch=1)
        layout = QHBoxLayout(self)
        pad(layout, margin=0)
        layout.addLayout(results_column, stretch=1)
        self._settings_panel = self._create_settings_panel()
        layout.addWidget(self._settings_panel)
        document.opened.connect(self._reset)

    def _create_settings_panel(self) -> QScrollArea:
        content = QWidget()
        column = QVBoxLayout(content)
        pad(column)
        column.addWidget(heading(tr("Settings of the comparison")))
        for section in (self.methods, self.neighbours, self.folds, self.more):
            section.form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
            column.addWidget(section)
            section.refresh()
        column.addWidget(self.paper)
        column.addStretch()
        return scrolling(content)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.FontChange) and self.isVisible():
            self._settings_panel.setFixedWidth(space(SETTINGS_WIDTH_LINES))
        return super().event(event)

    def _reset(self) -> None:
        self.topic.offer({})
        self.invalidate()

    def refresh(self) -> None:
        self.document.chores.cancel(self)
        results = self.document.results
        if results is None:
            self._offer_topics({RANKING: tr("Ranking of the methods")})
            hint = tr("Press Run to compare the methods. To choose them, or how they are tested, use the settings.")
            self.page.show_blocks([Text(hint, "note")])
            return
        method = self.document.method
        topics = compare_topics(results, method)
        self._offer_topics({key: topic.title for key, topic in topics.items()})
        if self.topic.value in topics:
            make_blocks = topics[self.topic.value].make_blocks
            self.document.chores.submit(self, make_blocks, partial(self._show_blocks, results, method))

    def _offer_topics(self, titles: dict[str, str]) -> None:
        """List the topics and the earlier runs. The chosen entry stays if it still applies."""
        titles = titles | {RUNS: tr("Earlier runs")}
        key = self.topic.value if self.topic.value in titles else RANKING
        self.topic.offer(titles)
        self.topic.show_value(key)
        self._pages.setCurrentWidget(self.runs if key == RUNS else self.page)

    def _show_blocks(self, results: Results, method: str, blocks: list[Block]) -> None:
        self.page.show_blocks(blocks)
        if self.topic.value == RANKING:
            self._ranked_methods = ranked_methods(results)
            self.ranking.select_rows(np.array([self._ranked_methods.index(method)]))

    def _pick_method(self, row: int) -> None:
        results = self.document.results
        method = self._ranked_methods[row]
        if results is not None and method in results.methods:
            self.document.show_method(method)
