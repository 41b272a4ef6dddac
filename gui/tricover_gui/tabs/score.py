"""The Score tab: decide new cases, and review the deferred ones."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QTabWidget, QVBoxLayout, QWidget

from tricover.reports.decisions import scored_sheet
from tricover.reports.scored_cases import BatchContent, content_of
from tricover.scoring.batch import Batch
from tricover.text import tr
from tricover_gui.document.document import Case, Document
from tricover_gui.tabs.review import ReviewQueue
from tricover_gui.tabs.score_jobs import ScoringJobs
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, wrapping_label
from tricover_gui.widgets.messages import ask
from tricover_gui.widgets.notice_list import NoticeList
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of
from tricover_gui.widgets.sheet_export import write_sheet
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
        self.notices = NoticeList()
        self.decisions = SheetView(document)
        self.decisions.setAccessibleName(tr("Decisions"))
        self.decisions.rows_selected.connect(self._explain)
        self.queue = ReviewQueue(document)
        self.views = QTabWidget(documentMode=True)
        self.views.addTab(self.decisions, tr("Decisions"))
        self.views.addTab(self.queue, tr("Review queue"))
        self.views.currentChanged.connect(lambda index: self.queue.resume() if index else self._explain())
        self._lay_out()
        document.opened.connect(lambda: self._turn_to(None))

    def _lay_out(self) -> None:
        picker = QHBoxLayout()
        for widget in (labelled(tr("Scored"), self.batch), self.batch, self.export_button, self.remove_button):
            picker.addWidget(widget, int(widget is self.batch))
        self._scored = QWidget()
        inner = QVBoxLayout(self._scored)
        inner.setContentsMargins(0, 0, 0, 0)
        inner.addLayout(picker)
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
            recommended = tr("{method} (recommended)", method=results.recommended)
            self.method.offer({None: recommended} | {method: method for method in results.outcomes})
            self.method.show_value(chosen if chosen in results.outcomes else None)
            self.hint.setText(tr("Score a file of new cases with the same columns, or type in a single case."))
        self.hint.setVisible(not batches)
        self._scored.setVisible(bool(batches))
        if not batches:
            return
        place = self._place = len(batches) - 1 if self._place is None else self._place
        self.batch.offer(
            {at: f"{at + 1}. {batch.source.name} ({batch.policy.method})" for at, batch in enumerate(batches)}
        )
        self.batch.show_value(place)
        if (batch := batches[place]) is not self._shown:
            self._shown = batch
            self.document.chores.submit("batch", lambda: content_of(batch), lambda content: self._show(place, content))

    def _show(self, place: int, content: BatchContent) -> None:
        self.summary.setText(content.summary)
        self.notices.show_notices(content.notices)
        self.decisions.set_sheet(content.decisions)
        self.queue.show_queue(place, content.queue)
        self.views.setTabText(1, tr("Review queue ({count:,})", count=content.queue.rows))
        self.views.setTabEnabled(1, content.queue.rows > 0)

    def _turn_to(self, place: int | None) -> None:
        self.document.chores.cancel("batch")
        self._place, self._shown = place, None
        self.summary.clear()
        self.decisions.set_sheet(None)
        self.queue.clear()
        if self.document.case is not None and self.document.case.batch is not None:
            self.document.select(None)

    def _choose_batch(self, place: int) -> None:
        self._turn_to(place)
        self.invalidate()

    def _show_new(self, place: int) -> None:
        self._choose_batch(place)
        self.views.setCurrentIndex(0)
        if self._batches[place].source.rows == 1:
            self.document.select(None, Case(0, place))

    def _explain(self) -> None:
        if len(rows := self.decisions.selected_rows()):
            self.document.select(None, Case(int(rows[0]), self._place))

    def _choose_export(self) -> None:
        assert self._place is not None
        batch = self._batches[self._place]

        def export(path: Path) -> None:
            write_sheet(self.document, path, lambda: scored_sheet(batch))

        kinds = {".csv": "CSV", ".xlsx": tr("Excel workbook")}
        choose_output(self, tr("Decisions"), f"{stem_of(batch.source.name)}-decisions", kinds, export)

    def _confirm_removal(self) -> None:
        assert self._place is not None
        batch = self._batches[self._place]

        def remove() -> None:
            self._turn_to(None)
            self.document.update(batches=tuple(other for other in self._batches if other is not batch))

        if batch.reviews:
            ask(self, tr("Remove {file} with its reviews?", file=batch.source.name), {tr("Remove"): remove})
        else:
            remove()
