"""The Use step. Its tabs follow a month's work: decide and review, add the outcomes, see the trend, update."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QStackedWidget, QTabWidget, QVBoxLayout, QWidget

from tricover.scoring.batch import Batch
from tricover.scoring.revisiting import is_outdated
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.system.spacing import MEDIUM, SMALL, TIGHT, space
from tricover_gui.tabs.health import HealthPage
from tricover_gui.tabs.model import ModelPage
from tricover_gui.tabs.score_jobs import ScoringJobs
from tricover_gui.tabs.worklist import Worklist
from tricover_gui.view_models.health_cache import HealthCache
from tricover_gui.view_models.worklist import WorklistContent, content_of, identifiers_of
from tricover_gui.widgets.controls import Choice, button, joined, labelled, row_of, say, wrapping_label
from tricover_gui.widgets.drop_zone import DropZone
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

BATCH_JOB = "batch"


class UseStep(View):
    """Shows one of the project's batches at a time. A batch is a decided file, or a single typed case.

    `actions` are the menus' actions, by name.
    """

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__(document, document.results_changed, document.project_changed)
        self._batch_index: int | None = None  # None stands for the latest batch, until the next refresh.
        self._shown_batch: Batch | None = None
        self._shown_labels: dict[str, str] = {}
        self._health_cache = HealthCache()

        self.model = ModelPage(document, actions)
        self.model.choice_changed.connect(self._show_model_choice)
        self.scorer = ScoringJobs(self, document, chosen_model=lambda: self.model.choice.value)
        self.scorer.scored.connect(self._show_new_batch)
        self.scorer.revisited.connect(self._choose_batch)
        self._create_file_controls()
        self._create_tabs()
        self._lay_out()
        document.opened.connect(self._clear_batch)
        document.batches_moving.connect(self._clear_batch)

    def _create_file_controls(self) -> None:
        self.batch = Choice()
        self.batch.chosen.connect(self._choose_batch)
        file_tip = tr("Choose a file of new cases. You can also drop it on the window.")
        self.file_button = button(tr("Decide a file…"), self.choose_file, file_tip)
        self.case_button = button(tr("Type a case…"), self.scorer.type_case, tr("Decide one case from its values."))
        self.more_button = button(tr("More"), lambda: None, tr("Set import options, or remove a decided file."))
        menu = QMenu(self.more_button)
        self.import_action = menu.addAction(tr("Decide a file with import options…"), self._choose_file_with_options)
        self.remove_action = menu.addAction(tr("Remove this file from the project"), self._confirm_removal)
        self.more_button.setMenu(menu)
        self._file_buttons = joined(self.file_button, self.case_button, self.more_button)
        self.model_note = wrapping_label()

    def _create_tabs(self) -> None:
        self.drop_zone = DropZone()
        self.worklist = Worklist(self.document, self.scorer.decide_again)
        self._first_tab = QStackedWidget()
        self._first_tab.addWidget(self.drop_zone)
        self._first_tab.addWidget(self.worklist)
        self.health = HealthPage(self.document, self._health_cache, self.scorer.add_outcomes)
        self.trend = Page(self.document)

        self.tabs = QTabWidget(documentMode=True)
        for page, title, tip in (
            (self._first_tab, tr("Worklist"), tr("Each case's decision and reason. Review cases and export them.")),
            (self.health, tr("Outcomes and health"), tr("Add what really happened, and see what has changed.")),
            (self.trend, tr("Trend"), tr("Compare the decided files, month by month.")),
            (self.model, tr("Model"), tr("Update the live model, switch to another, or hand it over.")),
        ):
            index = self.tabs.addTab(page, title)
            self.tabs.setTabToolTip(index, plain_tip(tip))
        self.tabs.currentChanged.connect(self._enter_tab)

    def _lay_out(self) -> None:
        batch_label = labelled(tr("File"), self.batch, tr("The files and typed cases that were decided."))
        self._file_row = row_of(batch_label, self.batch)
        self._file_row.setStretchFactor(self.batch, 1)
        margin = space(MEDIUM)
        self._file_row.setContentsMargins(margin, space(SMALL), margin, 0)
        self.model_note.setContentsMargins(margin, 0, margin, 0)
        self._file_bar = QWidget()
        self._file_bar.setLayout(self._file_row)

        layout = QVBoxLayout(self)
        pad(layout, margin=0, gap=TIGHT)
        layout.addWidget(self._file_bar)
        layout.addWidget(self.model_note)
        layout.addWidget(self.tabs, stretch=1)

    @property
    def _batches(self) -> tuple[Batch, ...]:
        return self.document.project.batches if self.document.project else ()

    @property
    def _decided_files(self) -> list[Batch]:
        return [batch for batch in self._batches if _has_several_cases(batch)]

    # Deciding

    def choose_file(self) -> None:
        choose_input(self, tr("Decide a file"), DATA_PATTERNS, self.decide_file)

    def decide_file(self, path: Path) -> None:
        self.scorer.score_file(path)

    def _choose_file_with_options(self) -> None:
        choose_input(self, tr("Decide a file"), DATA_PATTERNS, self.scorer.preview)

    # Following the document

    def refresh(self) -> None:
        has_results = self.document.results is not None
        self.model.offer_models()
        self.file_button.setEnabled(has_results)
        self.case_button.setEnabled(has_results)
        self.import_action.setEnabled(has_results)
        self.remove_action.setVisible(bool(self._batches))
        self._file_bar.setVisible(bool(self._batches))
        self._show_tab(self.model, has_results)
        self._show_tab(self.trend, len(self._decided_files) > 1)
        self.tabs.tabBar().setVisible(has_results or bool(self._batches))
        project = self.document.project
        has_candidate = project is not None and project.has_candidate
        model_title = tr("Model (candidate waiting)") if has_candidate else tr("Model")
        self.tabs.setTabText(self.tabs.indexOf(self.model), model_title)
        if self._batches:
            self._show_batches()
        else:
            self._show_drop_zone(has_results)

    def _show_tab(self, page: QWidget, is_shown: bool) -> None:
        index = self.tabs.indexOf(page)
        if not is_shown and self.tabs.currentIndex() == index:
            self.tabs.setCurrentWidget(self._first_tab)
        if self.tabs.isTabVisible(index) != is_shown:
            self.tabs.setTabVisible(index, is_shown)

    def _show_drop_zone(self, has_results: bool) -> None:
        if has_results:
            self.drop_zone.title.setText(tr("Drop a file of new cases here"))
            hint = tr(
                "It needs the same columns as your data, without the target. Each row gets an action and reasons."
            )
        else:
            self.drop_zone.title.setText(tr("There is no model yet"))
            hint = tr("Press Run first. The model then decides new cases here.")
        self.drop_zone.hint.setText(hint)
        if not self.drop_zone.isAncestorOf(self._file_buttons):
            self.drop_zone.hold(self._file_buttons)
        self._file_buttons.setVisible(has_results)
        self._show_tab(self.health, is_shown=False)
        self._first_tab.setCurrentWidget(self.drop_zone)

    def _show_batches(self) -> None:
        batches = self._batches
        if self._batch_index is None:
            self._batch_index = len(batches) - 1
        self.batch.offer({index: _batch_title(index, batch) for index, batch in enumerate(batches)})
        self.batch.show_value(self._batch_index)
        if self._file_buttons.parent() is not self._file_bar:
            self._file_row.addWidget(self._file_buttons)
        self._file_buttons.show()
        self._first_tab.setCurrentWidget(self.worklist)

        batch = batches[self._batch_index]
        results = self.document.results
        self.worklist.show_outdated(results is not None and is_outdated(batch, results.settings))
        self._show_tab(self.health, _has_several_cases(batch))
        if batch is not self._shown_batch or self.document.settings.labels != self._shown_labels:
            self._shown_batch = batch
            self._shown_labels = self.document.settings.labels
            self._request_content(self._batch_index, batch)
        self._refresh_current_tab()

    def _request_content(self, batch_index: int, batch: Batch) -> None:
        settings = self.document.settings
        shown_content = self.worklist.content

        def make_content() -> WorklistContent:
            # Finding the identifiers reads the whole training table, so it is not repeated after each review.
            identifiers = identifiers_of(batch) if shown_content is None else shown_content.identifiers
            health = self._health_cache.health_of(batch, settings)
            return content_of(batch.with_labels(settings.labels), health, identifiers)

        self.document.chores.submit(BATCH_JOB, make_content, partial(self.worklist.show_content, batch_index))

    def _show_model_choice(self) -> None:
        """Say so above every tab if the next file will not be decided by the usual model."""
        choice = self.model.choice
        note = tr("You are trying “{model}”, which will decide the next cases.", model=choice.currentText())
        say(self.model_note, "" if choice.value is None else note)

    def _enter_tab(self) -> None:
        if self.tabs.currentWidget() is not self._first_tab:
            self._close_why()
        self._refresh_current_tab()

    def _refresh_current_tab(self) -> None:
        page = self.tabs.currentWidget()
        if page is self.health and self._shown_batch is not None:
            self.health.show_batch(self._shown_batch)
        elif page is self.trend and self._decided_files:
            make_trend = partial(self._health_cache.trend_of, self._decided_files, self.document.settings)
            self.document.chores.submit(self.trend, make_trend, self.trend.show_blocks)

    def _close_why(self) -> None:
        case = self.document.case
        if case is not None and case.batch is not None:
            self.document.select(None)

    # Choosing and removing a batch

    def _clear_batch(self) -> None:
        self._switch_batch(None)

    def _switch_batch(self, batch_index: int | None) -> None:
        """Empty the pages, so that nothing of the previous batch can be used while the next one is prepared."""
        self.document.chores.cancel(BATCH_JOB)
        self._batch_index = batch_index
        self._shown_batch = None
        self.worklist.clear()
        self.health.clear()
        self._close_why()

    def _choose_batch(self, batch_index: int) -> None:
        self._switch_batch(batch_index)
        self.invalidate()

    def _show_new_batch(self, batch_index: int) -> None:
        self._choose_batch(batch_index)
        self.tabs.setCurrentWidget(self._first_tab)
        if self.isVisible():
            self.worklist.table.setFocus()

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
    return f"{index + 1}. {batch.source.name} ({batch.policy.method.title()})"
