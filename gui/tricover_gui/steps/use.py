"""The Use step: decide new cases, see whether those decisions can be trusted, and review the deferred ones."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import Batch
from tricover.scoring.revisiting import is_outdated
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.health import status_line
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.panels.page import Page
from tricover_gui.tabs.review import ReviewQueue
from tricover_gui.tabs.score_health import HealthPage
from tricover_gui.tabs.score_jobs import ScoringJobs
from tricover_gui.view_models.health_cache import HealthCache
from tricover_gui.view_models.model_choices import model_choices
from tricover_gui.view_models.scored_cases import BatchContent, content_of
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, wrapping_label
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of
from tricover_gui.widgets.sheet_export import sheet_kinds, write_sheet
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View

BATCH_JOB = "batch"


class UseStep(View):
    """Shows one of the project's batches at a time. A batch is a scored file, or a single typed case."""

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__(document, document.results_changed, document.project_changed)
        self._update = actions["update"]
        self._batch_index: int | None = None  # None stands for the latest batch, until the next refresh.
        self._shown_batch: Batch | None = None
        self._shown_labels: dict[str, str] = {}
        self._health_cache = HealthCache()

        self._create_scoring_controls()
        self._create_batch_controls()
        self._create_pages()
        self._lay_out()
        document.opened.connect(self._clear_batch)
        document.batches_moving.connect(self._clear_batch)

    def _create_scoring_controls(self) -> None:
        self.method = Choice(letters=30)
        self.method.chosen.connect(self._refresh_live_button)
        self.live_button = button(tr("Make it live"), self._make_live)
        self.update_button = button(tr("Update the model…"), self._update.trigger)
        self.scorer = ScoringJobs(self, self.document, chosen_model=lambda: self.method.value)
        self.scorer.scored.connect(self._show_new_batch)
        self.scorer.revisited.connect(self._choose_batch)
        self.file_button = button(tr("Score a file…"), self.choose_file)
        self.options_button = button(tr("With import options…"), self._choose_file_with_options)
        self.case_button = button(tr("Type a case…"), self.scorer.type_case)
        self.hint = wrapping_label(muted=True)
        self.hint.setAlignment(Qt.AlignmentFlag.AlignCenter)

    def _create_batch_controls(self) -> None:
        self.batch = Choice()
        self.batch.chosen.connect(self._choose_batch)
        self.export_button = button(tr("Export…"), self._export_decisions)
        self.remove_button = button(tr("Remove"), self._confirm_removal)
        self.summary = wrapping_label()
        self.status = Banner()
        self.outdated = Banner()
        self.again_button = self.outdated.add_button(tr("Decide again"), self._decide_again)
        self.notices = NoticeList()

    def _create_pages(self) -> None:
        self.health = HealthPage(self.document, self._health_cache, self.scorer.add_outcomes)
        self.trend = Page(self.document)
        self.decisions = SheetView(self.document)
        self.decisions.setAccessibleName(tr("Decisions"))
        self.decisions.rows_selected.connect(self._explain_selected_row)
        self.queue = ReviewQueue(self.document)
        self.views = QTabWidget(documentMode=True)
        self.views.addTab(self.decisions, tr("Decisions"))
        self.views.addTab(self.queue, tr("Review queue"))
        self.views.addTab(self.health, tr("Health"))
        self.views.addTab(self.trend, tr("Trend"))
        self.views.currentChanged.connect(self._refresh_current_page)

    def _lay_out(self) -> None:
        batch_row = QHBoxLayout()
        batch_row.addWidget(labelled(tr("Scored"), self.batch))
        batch_row.addWidget(self.batch, stretch=1)
        batch_row.addWidget(self.export_button)
        batch_row.addWidget(self.remove_button)

        self._batch_panel = QWidget()
        batch_layout = QVBoxLayout(self._batch_panel)
        batch_layout.setContentsMargins(0, 0, 0, 0)
        batch_layout.addLayout(batch_row)
        for widget in (self.status, self.outdated, self.summary, self.notices):
            batch_layout.addWidget(widget)
        batch_layout.addWidget(self.views, stretch=1)

        model_label = labelled(tr("Model"), self.method)
        layout = QVBoxLayout(self)
        layout.addLayout(row_of(model_label, self.method, self.live_button, self.update_button, None))
        layout.addLayout(row_of(self.file_button, self.options_button, self.case_button, None))
        layout.addWidget(self.hint, stretch=1)
        layout.addWidget(self._batch_panel, stretch=1)

    @property
    def _batches(self) -> tuple[Batch, ...]:
        return self.document.project.batches if self.document.project else ()

    @property
    def _scored_files(self) -> list[Batch]:
        return [batch for batch in self._batches if _has_several_cases(batch)]

    def choose_file(self) -> None:
        choose_input(self, tr("Score"), DATA_PATTERNS, self.scorer.score_file)

    def decide_file(self, path: Path) -> None:
        self.scorer.score_file(path)

    def _choose_file_with_options(self) -> None:
        choose_input(self, tr("Score"), DATA_PATTERNS, self.scorer.preview)

    def refresh(self) -> None:
        self._refresh_scoring_controls()
        has_batches = bool(self._batches)
        self.hint.setVisible(not has_batches)
        self._batch_panel.setVisible(has_batches)
        if has_batches:
            self._refresh_batch_panel()

    def _refresh_scoring_controls(self) -> None:
        results = self.document.results
        for widget in (self.method, self.file_button, self.options_button, self.case_button, self.update_button):
            widget.setEnabled(results is not None)
        if results is None:
            self.method.offer({})
            self.hint.setText(tr("Run a study first. Its model then decides new cases here."))
        else:
            self._offer_methods(results)
            self.hint.setText(tr("Score a file of new cases with the same columns, or type in a single case."))
        self._refresh_live_button()

    def _offer_methods(self, results: Results) -> None:
        assert self.document.project is not None
        previous_choice = self.method.value
        choices = model_choices(self.document.project, results)
        self.method.offer(choices)
        self.method.show_value(previous_choice if previous_choice in choices else None)

    def _refresh_live_button(self) -> None:
        project = self.document.project
        self.live_button.setVisible(project is not None and bool(project.live_models) and self.method.value is not None)

    def _make_live(self) -> None:
        self.document.make_live(self.method.value)
        self.method.show_value(None)
        self._refresh_live_button()

    def _refresh_batch_panel(self) -> None:
        batches = self._batches
        if self._batch_index is None:
            self._batch_index = len(batches) - 1
        self.batch.offer({index: _batch_title(index, batch) for index, batch in enumerate(batches)})
        self.batch.show_value(self._batch_index)

        batch = batches[self._batch_index]
        if batch is not self._shown_batch or self.document.settings.labels != self._shown_labels:
            self._shown_batch = batch
            self._shown_labels = self.document.settings.labels
            self._request_content(self._batch_index, batch)
        elif self.views.currentWidget() in (self.health, self.trend):
            self._refresh_current_page()  # They also show the other files, and follow the settings.
        self._warn_if_outdated(batch)
        self.views.setTabVisible(self.views.indexOf(self.trend), len(self._scored_files) > 1)

    def _warn_if_outdated(self, batch: Batch) -> None:
        results = self.document.results
        if results is not None and is_outdated(batch, results.settings):
            self.outdated.say(tr("These cases were decided under other losses or rules than today's."), warning=True)
        else:
            self.outdated.say("")

    def _request_content(self, batch_index: int, batch: Batch) -> None:
        settings = self.document.settings

        def make_content() -> BatchContent:
            return content_of(batch.with_labels(settings.labels), self._health_cache.health_of(batch, settings))

        self.document.chores.submit(BATCH_JOB, make_content, partial(self._show_content, batch_index, batch))

    def _show_content(self, batch_index: int, batch: Batch, content: BatchContent) -> None:
        has_health = _has_several_cases(batch)
        status = status_line(batch, content.health) if has_health else ""
        self.status.say(status, warning=content.health.status != "ok")
        self.views.setTabVisible(self.views.indexOf(self.health), has_health)
        self.summary.setText(content.summary)
        self.notices.show_notices(content.notices)
        self.decisions.set_sheet(content.decisions, exported=content.exported_decisions)

        self.queue.show_queue(batch_index, content.queue, content.exported_queue)
        queue_tab = self.views.indexOf(self.queue)
        self.views.setTabText(queue_tab, tr("Review queue ({count:,})", count=content.queue.rows))
        self.views.setTabEnabled(queue_tab, content.queue.rows > 0)
        if self.views.currentWidget() in (self.health, self.trend):
            self._refresh_current_page()

    def _refresh_current_page(self) -> None:
        page = self.views.currentWidget()
        if page is self.queue:
            self.queue.resume()
        elif page is self.decisions:
            self._explain_selected_row()
        elif page is self.health and self._shown_batch is not None:
            self.health.show_batch(self._shown_batch)
        elif page is self.trend and self._scored_files:
            make_trend = partial(self._health_cache.trend_of, self._scored_files, self.document.settings)
            self.document.chores.submit(self.trend, make_trend, self.trend.show_blocks)

    def _clear_batch(self) -> None:
        self._switch_batch(None)

    def _switch_batch(self, batch_index: int | None) -> None:
        """Empty the pages, so that nothing of the previous batch can be used while the next one is prepared."""
        self.document.chores.cancel(BATCH_JOB)
        self._batch_index = batch_index
        self._shown_batch = None
        self.summary.clear()
        self.decisions.set_sheet(None)
        self.queue.clear()
        self.health.clear()
        case = self.document.case
        if case is not None and case.batch is not None:
            self.document.select(None)

    def _choose_batch(self, batch_index: int) -> None:
        self._switch_batch(batch_index)
        self.invalidate()

    def _show_new_batch(self, batch_index: int) -> None:
        self._choose_batch(batch_index)
        self.views.setCurrentWidget(self.decisions)
        if self._batches[batch_index].source.rows == 1:
            self.document.select(None, CaseLocation(row=0, batch=batch_index))

    def _explain_selected_row(self) -> None:
        selected_rows = self.decisions.selected_rows()
        if len(selected_rows) > 0:
            self.document.select(None, CaseLocation(row=int(selected_rows[0]), batch=self._batch_index))

    def _decide_again(self) -> None:
        if self._shown_batch is not None:
            self.scorer.decide_again(self._shown_batch)

    def _export_decisions(self) -> None:
        assert self._batch_index is not None
        batch = self._batches[self._batch_index].with_labels(self.document.settings.labels)

        def write(path: Path) -> None:
            write_sheet(self.document, path, partial(scored_sheet, batch))

        choose_output(self, tr("Decisions"), f"{stem_of(batch.source.name)}-decisions", sheet_kinds(), write)

    def _confirm_removal(self) -> None:
        assert self._batch_index is not None
        batch = self._batches[self._batch_index]
        if batch.reviews:
            question = tr("Remove {file} with its reviews?", file=batch.source.name)
            ask(self, question, {tr("Remove"): partial(self._remove_batch, batch)})
        else:
            self._remove_batch(batch)

    def _remove_batch(self, removed: Batch) -> None:
        self._clear_batch()
        # A review or a merge replaces the batch object, but keeps its source.
        remaining = tuple(batch for batch in self._batches if batch.source is not removed.source)
        self.document.update(batches=remaining)


def _has_several_cases(batch: Batch) -> bool:
    """Return whether the batch is more than a single case, which has no health or trend to show."""
    return batch.source.rows > 1


def _batch_title(index: int, batch: Batch) -> str:
    return f"{index + 1}. {batch.source.name} ({batch.policy.method.title()}, {batch.policy.identity.id})"
