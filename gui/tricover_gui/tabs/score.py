"""The Score tab: decide new cases, see whether that can be trusted, and review the deferred ones."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from tricover.reports.decisions import scored_sheet
from tricover.reports.scored_cases import BatchContent, content_of
from tricover.scoring.batch import Batch
from tricover.scoring.revisiting import is_outdated
from tricover.text import tr
from tricover.views.health import status_line
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.panels.page import Page
from tricover_gui.tabs.review import ReviewQueue
from tricover_gui.tabs.score_health import HealthPage, known_health, trend_of
from tricover_gui.tabs.score_jobs import ScoringJobs
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, wrapping_label
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of
from tricover_gui.widgets.sheet_export import sheet_kinds, write_sheet
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View


class ScoreTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed, document.project_changed)
        self._place: int | None = None  # of the batch that is shown
        self._shown: Batch | None = None
        self.method = Choice(letters=18)
        self.scorer = ScoringJobs(self, document, lambda: self.method.value)
        self.scorer.scored.connect(self._show_new)
        self.scorer.revisited.connect(self._choose_batch)
        self.file_button = button(tr("Score a file…"), self.choose_file)
        self.options_button = button(tr("With import options…"), self._choose_with_options)
        self.case_button = button(tr("Type a case…"), self.scorer.type_case)
        self.hint = wrapping_label(muted=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.batch = Choice()
        self.batch.chosen.connect(self._choose_batch)
        self.export_button = button(tr("Export…"), self._choose_export)
        self.remove_button = button(tr("Remove"), self._confirm_removal)
        self.summary = wrapping_label()
        self.status, self.outdated, self.notices = Banner(), Banner(), NoticeList()
        self.again_button = self.outdated.add_button(tr("Decide again"), self._decide_again)
        self.health, self.trend = HealthPage(document, self.scorer.add_outcomes), Page(document)
        self.decisions = SheetView(document)
        self.decisions.setAccessibleName(tr("Decisions"))
        self.decisions.rows_selected.connect(self._explain)
        self.queue = ReviewQueue(document)
        self.views = QTabWidget(documentMode=True)
        self.views.addTab(self.decisions, tr("Decisions"))
        self.views.addTab(self.queue, tr("Review queue"))
        self.views.addTab(self.health, tr("Health"))
        self.views.addTab(self.trend, tr("Trend"))
        self.views.currentChanged.connect(self._enter_view)
        self._lay_out()
        document.opened.connect(lambda: self._turn_to(None))
        document.batches_moving.connect(lambda: self._turn_to(None))

    def _lay_out(self) -> None:
        picker = QHBoxLayout()
        for widget in (labelled(tr("Scored"), self.batch), self.batch, self.export_button, self.remove_button):
            picker.addWidget(widget, int(widget is self.batch))
        self._scored = QWidget()
        inner = QVBoxLayout(self._scored)
        inner.setContentsMargins(0, 0, 0, 0)
        inner.addLayout(picker)
        inner.addWidget(self.status)
        inner.addWidget(self.outdated)
        inner.addWidget(self.summary)
        inner.addWidget(self.notices)
        inner.addWidget(self.views, 1)
        method_label = labelled(tr("Method"), self.method)
        layout = QVBoxLayout(self)
        layout.addLayout(
            row_of(method_label, self.method, self.file_button, self.options_button, self.case_button, None)
        )
        layout.addWidget(self.hint, 1)
        layout.addWidget(self._scored, 1)

    @property
    def _batches(self) -> tuple[Batch, ...]:
        return self.document.project.batches if self.document.project else ()

    def choose_file(self) -> None:
        choose_input(self, tr("Score"), DATA_PATTERNS, self.scorer.score_file)

    def _choose_with_options(self) -> None:
        choose_input(self, tr("Score"), DATA_PATTERNS, self.scorer.preview)

    def refresh(self) -> None:
        results, batches, chosen = self.document.results, self._batches, self.method.value
        for widget in (self.method, self.file_button, self.options_button, self.case_button):
            widget.setEnabled(results is not None)
        if results is None:
            self.method.offer({})
            self.hint.setText(tr("Run a study first. Its model then decides new cases here."))
        else:
            titles = {name: own.title() for name, own in results.methods.items() if own.decides_new_cases}
            self.method.offer({None: tr("{method} (recommended)", method=titles[results.recommended])} | titles)
            self.method.show_value(chosen if chosen in titles else None)
            self.hint.setText(tr("Score a file of new cases with the same columns, or type in a single case."))
        self.hint.setVisible(not batches)
        self._scored.setVisible(bool(batches))
        if not batches:
            return
        place = self._place = len(batches) - 1 if self._place is None else self._place
        self.batch.offer(
            {at: f"{at + 1}. {batch.source.name} ({batch.policy.method.title()})" for at, batch in enumerate(batches)}
        )
        self.batch.show_value(place)
        if (batch := batches[place]) is not self._shown:
            self._shown = batch
            show = partial(self._show, place, batch)
            self.document.chores.submit("batch", lambda: content_of(batch, known_health(batch)), show)
        is_old = results is not None and is_outdated(batch, results.settings)
        self.outdated.say(
            tr("These cases were decided under other losses or rules than today's.") * is_old, warning=True
        )
        self.views.setTabVisible(self.views.indexOf(self.trend), len(self._files) > 1)

    @property
    def _files(self) -> list[Batch]:
        return [batch for batch in self._batches if batch.source.rows > 1]

    def _enter_view(self) -> None:
        if self.views.currentWidget() is self.queue:
            self.queue.resume()
        elif self.views.currentWidget() is self.decisions:
            self._explain()
        elif self.views.currentWidget() is self.health and self._shown is not None:
            self.health.show_batch(self._shown)
        elif self.views.currentWidget() is self.trend and self._files:
            self.document.chores.submit(self.trend, partial(trend_of, self._files), self.trend.show_blocks)

    def _decide_again(self) -> None:
        if self._shown is not None:
            self.scorer.decide_again(self._shown)

    def _show(self, place: int, batch: Batch, content: BatchContent) -> None:
        is_file = batch.source.rows > 1
        self.status.say(status_line(batch, content.health) * is_file, warning=content.health.status != "ok")
        self.views.setTabVisible(self.views.indexOf(self.health), is_file)
        self.summary.setText(content.summary)
        self.notices.show_notices(content.notices)
        self.decisions.set_sheet(content.decisions)
        self.queue.show_queue(place, content.queue)
        self.views.setTabText(1, tr("Review queue ({count:,})", count=content.queue.rows))
        self.views.setTabEnabled(1, content.queue.rows > 0)
        if self.views.currentWidget() in (self.health, self.trend):
            self._enter_view()

    def _turn_to(self, place: int | None) -> None:
        self.document.chores.cancel("batch")
        self._place, self._shown = place, None
        self.summary.clear()
        self.decisions.set_sheet(None)
        self.queue.clear()
        self.health.clear()
        if self.document.case is not None and self.document.case.batch is not None:
            self.document.select(None)

    def _choose_batch(self, place: int) -> None:
        self._turn_to(place)
        self.invalidate()

    def _show_new(self, place: int) -> None:
        self._choose_batch(place)
        self.views.setCurrentIndex(0)
        if self._batches[place].source.rows == 1:
            self.document.select(None, CaseLocation(0, place))

    def _explain(self) -> None:
        if len(rows := self.decisions.selected_rows()):
            self.document.select(None, CaseLocation(int(rows[0]), self._place))

    def _choose_export(self) -> None:
        assert self._place is not None
        batch = self._batches[self._place]

        def export(path: Path) -> None:
            write_sheet(self.document, path, lambda: scored_sheet(batch))

        kinds = sheet_kinds()
        choose_output(self, tr("Decisions"), f"{stem_of(batch.source.name)}-decisions", kinds, export)

    def _confirm_removal(self) -> None:
        assert self._place is not None
        batch = self._batches[self._place]

        def remove() -> None:
            self._turn_to(None)
            self.document.update(batches=tuple(other for other in self._batches if other.source is not batch.source))

        if batch.reviews:
            ask(self, tr("Remove {file} with its reviews?", file=batch.source.name), {tr("Remove"): remove})
        else:
            remove()
