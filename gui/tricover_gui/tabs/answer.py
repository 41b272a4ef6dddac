"""The Answer tab: what to do, what that saves, what drives it and what it assumes, and then a closer look.

The page consists of named sections. Workers make the slow ones separately, so that the answer never waits for them.
"""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.assumptions import assumptions, standing_assumptions
from tricover.views.blocks import Block, Bullets, Text
from tricover.views.drivers import driver_effect_sentences, driver_sentence
from tricover.views.futures import two_saving_sentences
from tricover.views.names import method_title
from tricover.views.protected import adverse_impact_warnings
from tricover.views.summary import key_figures, notices
from tricover.views.updates import trial_blocks
from tricover.views.verdict import headline, mistake_sentence, unit_sentence
from tricover_gui.document.document import Document
from tricover_gui.panels.case_tables import CaseTables
from tricover_gui.panels.next_steps import CostsHint, NextSteps
from tricover_gui.panels.page import Page
from tricover_gui.panels.remedies import Remedies
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.view_models.result_topics import EVIDENCE, ResultTopic, answer_topics
from tricover_gui.widgets.controls import Choice, heading, joined
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.view import View

LAYOUT_DELAY_MS = 50

Sections = dict[str, list[Block | QWidget]]
SECTION_ORDER = (
    "headline",
    "costs hint",
    "figures",
    "next steps",
    "drivers",
    "assumptions",
    "remedies",
    "picker",
    "details",
    "notices",
)


class AnswerTab(View):
    """`actions` are the menus' actions, by name."""

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__(document, document.results_changed)
        self._shown_results: Results | None = None
        self._shown_method = ""
        self._topics: dict[str, ResultTopic] = {}
        self._sections: Sections = {}
        self._drivers_job = (self, "drivers")
        self._details_job = (self, "details")

        self.page = Page(document)
        self.tables = CaseTables(document, self.page)
        self.costs_hint = CostsHint(actions["page_costs"])
        self.next_steps = NextSteps(actions)
        self.remedies = Remedies(document)
        self._create_detail_picker()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.page)
        document.selection_changed.connect(self._clear_picks)
        document.opened.connect(self._reset)

    def _create_detail_picker(self) -> None:
        self.detail = Choice(letters=28)
        self.detail.setAccessibleName(tr("Look closer"))
        self.detail.setToolTip(plain_tip(tr("Choose the evidence to show below.")))
        self.detail.chosen.connect(lambda: self._request_details(scrolls=True))
        self._detail_picker = joined(heading(tr("Look closer")), self.detail, None)
        self._detail_picker.setContentsMargins(0, space(MEDIUM), 0, 0)

    def refresh(self) -> None:
        chores = self.document.chores
        for job in (self, self._drivers_job, self._details_job):
            chores.cancel(job)
        results = self.document.results
        if results is None:
            self._reset()
            self.page.show_blocks(_blocks_before_a_run())
            return
        method = self.document.method
        chores.submit(self, partial(_quick_sections, results, method), partial(self._show_answer, results, method))

    def _reset(self) -> None:
        self._shown_results = None
        self._topics = {}
        self._sections = {}
        self.tables.describe(None)
        self.detail.offer({})

    def _show_answer(self, results: Results, method: str, quick_sections: Sections) -> None:
        if self._shown_results is None or self._shown_results.study is not results.study:
            self._sections = _awaited_driver_section()
        self._shown_results = results
        self._shown_method = method
        self._offer_details(results, method)

        lacks_costs = self.costs_hint.offer(results)
        has_remedies = self.remedies.offer(results)
        widget_sections: Sections = {
            "costs hint": [self.costs_hint] if lacks_costs else [],
            "next steps": [self.next_steps],
            "remedies": [self.remedies] if has_remedies else [],
            "picker": [self._detail_picker],
        }
        self._update_sections(quick_sections | widget_sections)
        self._request_details()
        self.document.chores.submit(self._drivers_job, partial(_driver_section, results), self._update_sections)

    def _offer_details(self, results: Results, method: str) -> None:
        previous_key = self.detail.value
        self._topics = answer_topics(results, method)
        self.detail.offer({key: topic.title for key, topic in self._topics.items()})
        self.detail.show_value(previous_key if previous_key in self._topics else EVIDENCE)

    def _request_details(self, scrolls: bool = False) -> None:
        topic = self._topics.get(self.detail.value)
        if topic is not None:
            show = partial(self._show_details, self._shown_results, self._shown_method, scrolls)
            self.document.chores.submit(self._details_job, topic.make_blocks, show)

    def _show_details(self, results: Results | None, method: str, scrolls: bool, blocks: list[Block]) -> None:
        self.tables.describe(results, method)
        self._update_sections({"details": [*blocks]})
        if scrolls:  # What was chosen lies below the edge of a small window. Qt lays the page out first.
            QTimer.singleShot(LAYOUT_DELAY_MS, self, self._scroll_to_details)

    def _scroll_to_details(self) -> None:
        self.page.verticalScrollBar().setValue(self._detail_picker.y())

    def _update_sections(self, sections: Sections) -> None:
        has_changed = any(self._sections.get(name, []) != blocks for name, blocks in sections.items())
        if not has_changed:
            return
        self._sections |= sections
        page_blocks: list[Block | QWidget] = []
        for name in SECTION_ORDER:
            page_blocks += self._sections.get(name, [])
        self.page.show_blocks(page_blocks)

    def _clear_picks(self) -> None:
        """Qt disconnects a widget's own method when it deletes the widget, which it would not do for the tables'."""
        self.tables.clear_picks()


def _blocks_before_a_run() -> list[Block]:
    explanation = tr(
        "Check the target in Data and the amounts in Costs, and then press Run. This page will say what to do, and "
        "what that saves."
    )
    hint = tr("To choose the methods or how they are tested, open Compare. The defaults suit most tables.")
    return [Text(tr("Run the study to get your answer."), "lead"), Text(explanation), Text(hint, "note")]


def _quick_sections(results: Results, method: str) -> Sections:
    sentences = (*assumptions(results), *standing_assumptions(results))
    return {
        "headline": [headline(results)],
        "figures": [*_figure_blocks(results, method)],
        "assumptions": [Text(tr("What the figures assume"), "heading"), Bullets(sentences)],
        "notices": [*notices(results)],
    }


def _figure_blocks(results: Results, method: str) -> list[Block]:
    blocks: list[Block] = [*trial_blocks(results), key_figures(results)]
    sentences = [mistake_sentence(results), *two_saving_sentences(results)]
    if results.loss.task == "regress":  # A classification has the hint on costs instead.
        sentences.append(unit_sentence(results))
    if any(sentences):
        blocks.append(Text(" ".join(filter(None, sentences))))
    blocks += [Text(warning) for warning in adverse_impact_warnings(results)]
    if method != results.recommended:
        note = tr(
            "This answer is for the recommended method. The decisions under Look closer and in the other tabs are "
            "those of “{method}”, which is selected above.",
            method=method_title(results, method),
        )
        blocks.append(Text(note, "note"))
    return blocks


def _awaited_driver_section() -> Sections:
    return {"drivers": [Text(tr("What drives it"), "heading"), Text(tr("This is being worked out…"), "note")]}


def _driver_section(results: Results) -> Sections:
    if results.methods[results.recommended].is_baseline:
        return {"drivers": []}
    caution = tr("If a column is known only after the decision, ignore it in Data and run again.")
    policy = final_policy(results)
    blocks: list[Block | QWidget] = [Text(tr("What drives it"), "heading"), Text(driver_sentence(policy))]
    effect_sentences = driver_effect_sentences(results, policy)
    if effect_sentences:
        blocks.append(Bullets(tuple(effect_sentences)))
    return {"drivers": [*blocks, Text(caution, "note")]}
