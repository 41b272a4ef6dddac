"""The worklist: a decided file's cases, with those that need a review first."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.reports.decisions import scored_sheet
from tricover.reports.output_names import write_table
from tricover.reports.source_notation import notation_of
from tricover.scoring.batch import Batch
from tricover.text import tr
from tricover.views.content import Sheet
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.review_log import ReviewLog
from tricover_gui.panels.review_bar import ReviewBar
from tricover_gui.system.notation import local_notation
from tricover_gui.view_models.worklist import WorklistContent, next_row
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, widget_action, wrapping_label
from tricover_gui.widgets.paths import choose_output, stem_of
from tricover_gui.widgets.sheet_export import sheet_kinds
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.surfaces import pad

MAX_COLUMN_LETTERS = 80  # enough for a whole reason
SUBSET_LETTERS = 18


class Worklist(QWidget):
    """Shows one file at a time. Any case can be reviewed, and the next one is then selected."""

    def __init__(self, document: Document, decide_again: Callable[[Batch], None]) -> None:
        super().__init__()
        self._document = document
        self.content: WorklistContent | None = None
        self._log: ReviewLog | None = None
        self._row: int | None = None  # the selected case's row in its file
        self._is_outdated = False

        self._create_header(decide_again)
        self._create_table()
        self._create_review_bar()
        self._lay_out()
        # Saving can merge in another reviewer's work, which the next keystroke would otherwise overwrite.
        document.project_changed.connect(self._show_review)

    def _create_header(self, decide_again: Callable[[Batch], None]) -> None:
        self.summary = wrapping_label()
        self.status = Banner()
        again_tip = tr("Decide these cases under the present costs and rules. Reviews and outcomes are kept.")
        self.again_button = self.status.add_button(
            tr("Decide again"), lambda: decide_again(self._open_log.batch), again_tip
        )
        self.subset = Choice(letters=SUBSET_LETTERS)
        self.subset.chosen.connect(self._choose_subset)
        export_tip = tr("Save the listed cases with their decisions, reasons and reviews, as CSV or for Excel.")
        self.export_button = button(tr("Export decisions…"), self._export, export_tip, primary=True)

    def _create_table(self) -> None:
        self.table = SheetView(self._document)
        self.table.setAccessibleName(tr("Worklist"))
        self.table.exporter = self._export_listed_cases
        self.table.rows_selected.connect(self._follow_cursor)
        self._undo_action = widget_action(self.table, tr("Take back my last decision"), ["Ctrl+Z"], self._undo)

    def _create_review_bar(self) -> None:
        self.review = ReviewBar()
        self.review.action_chosen.connect(self._decide)
        self.review.taken_back.connect(self._take_back)
        self.review.note.textEdited.connect(self._write_note)
        self.review.note.returnPressed.connect(self.table.setFocus)

    def _lay_out(self) -> None:
        subset_label = labelled(tr("Show"), self.subset, tr("List all cases, or only those with one action."))
        layout = QVBoxLayout(self)
        pad(layout)
        layout.addWidget(self.summary)
        layout.addWidget(self.status)
        layout.addLayout(row_of(subset_label, self.subset, None, self.export_button))
        layout.addWidget(self.table, stretch=1)
        layout.addWidget(self.review)

    @property
    def _open_log(self) -> ReviewLog:
        assert self._log is not None
        return self._log

    @property
    def _reviewer(self) -> str:
        return self.review.reviewer.text().strip()

    # Showing a file

    def clear(self) -> None:
        """Forget the file, so that nothing of it can be used while the next one is prepared."""
        self.content = None
        self._log = None
        self._row = None
        self.summary.clear()
        self.status.say("")
        self.subset.offer({})
        self.table.set_sheet(None)
        self.export_button.setEnabled(False)
        self._show_review()

    def show_content(self, batch_index: int, content: WorklistContent) -> None:
        is_new_file = self._log is None
        if is_new_file:
            self._log = ReviewLog(self._document, batch_index)
        batch = self._open_log.batch
        self.content = content
        self.summary.setText(content.summary)
        self.export_button.setEnabled(True)
        self.review.setVisible(bool(batch.loss.actions))
        self.review.offer(batch.loss.action_titles[: batch.loss.defer])
        self._show_status()

        chosen_subset = self.subset.value
        self.subset.offer({action: subset.title for action, subset in content.subsets.items()})
        self.subset.show_value(chosen_subset if chosen_subset in content.subsets else None)
        self._show_table()
        if is_new_file:
            self._select(_first_row(batch))
        elif self._row is not None and self.table.current_row() != self._row:  # It has come back into the subset.
            self._select(self._row)

    def show_outdated(self, is_outdated: bool) -> None:
        """Say whether the file was decided under other costs or rules than the results have now."""
        self._is_outdated = is_outdated
        self._show_status()

    def _show_status(self) -> None:
        content = self.content
        if content is None:
            return
        has_warning = content.status != "ok"
        text = content.status_text
        if self._is_outdated:
            outdated_text = tr("The costs or rules have changed since these cases were decided.")
            text = f"{text} {outdated_text}" if has_warning else outdated_text
        self.again_button.setVisible(self._is_outdated)
        self.status.say(text, warning=has_warning or self._is_outdated)

    def _show_table(self) -> None:
        assert self.content is not None
        rows = self.content.subsets[self.subset.value].rows
        self.table.widest = MAX_COLUMN_LETTERS * self.fontMetrics().averageCharWidth()
        self.table.set_sheet(self.content.sheet, only=rows)
        is_whole_file = self.subset.value is None
        self.export_button.setText(tr("Export decisions…") if is_whole_file else tr("Export this list…"))

    def _choose_subset(self) -> None:
        self._show_table()
        if self._row is not None and self._row not in self.table.shown_rows():
            self._select(None)  # A key must not decide a case that is out of sight.

    def _export(self) -> None:
        """Write the scored file with the columns that `tricover score` gives it, or else the listed cases."""
        if self.subset.value is None:
            batch = self._open_log.batch.with_labels(self._document.settings.labels)
            self._ask_and_write(partial(scored_sheet, batch), "decisions")
        else:
            self._export_listed_cases()

    def _export_listed_cases(self) -> None:
        """Write the cases in the order shown, without any protected column."""
        assert self.content is not None
        sheet = self.content.exported_sheets[self.subset.value]
        self._ask_and_write(partial(sheet.take, self.table.shown_rows()), "list")

    def _ask_and_write(self, make_sheet: Callable[[], Sheet], name_suffix: str) -> None:
        batch = self._open_log.batch

        def write(path: Path) -> None:
            notation = local_notation()
            self._document.write(path, lambda file: write_table(make_sheet(), path, file, notation_of(batch, notation)))

        file_stem = f"{stem_of(batch.source.name)}-{name_suffix}"
        choose_output(self, tr("Export decisions"), file_stem, sheet_kinds(), write)

    # The selected case

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not event.spontaneous():  # Restoring the window must not undo the edits in Why.
            self._explain()

    def _follow_cursor(self) -> None:
        """Several rows can be selected for copying, but only a single one is explained and reviewed."""
        rows = self.table.selected_rows()
        self._open_case(int(rows[0]) if len(rows) == 1 else None)

    def _select(self, row: int | None) -> None:
        self.table.select_rows(None if row is None else np.array([row]), row)
        self._open_case(row)

    def _open_case(self, row: int | None) -> None:
        self._row = row
        self._show_review()
        if self.isVisible():
            self._explain()

    def _explain(self) -> None:
        if self._log is None:
            return
        case = None if self._row is None else CaseLocation(self._row, self._log.batch_index)
        self._document.select(None, case)

    def _show_review(self) -> None:
        project = self._document.project
        log = self._log
        if log is None or project is None or log.batch_index >= len(project.batches):
            self.review.show_note(None)
            self.review.take_back_button.setEnabled(False)
            self.table.removeAction(self._undo_action)
            return
        self.review.show_note(None if self._row is None else log.review_of(self._row).note)
        self.review.take_back_button.setEnabled(self._row_to_take_back() is not None)
        self.review.progress.setText(_progress_text(log.batch, has_selection=self._row is not None))
        # While there is no decision to undo, the key goes to the window, which undoes a setting.
        self.table.removeAction(self._undo_action)
        if log.last_row is not None:
            self.table.addAction(self._undo_action)

    # Reviewing

    def _decide(self, action: int) -> None:
        if self._row is None:
            return
        log = self._open_log
        log.decide(self._row, action, self._reviewer)
        self._select(next_row(log.batch, self.table.shown_rows(), self._row))
        self.table.setFocus()

    def _write_note(self, note: str) -> None:
        if self._row is not None:
            self._open_log.write_note(self._row, note, self._reviewer)

    def _row_to_take_back(self) -> int | None:
        log = self._open_log
        if self._row is not None and log.review_of(self._row).decision is not None:
            return self._row
        return log.last_row

    def _take_back(self) -> None:
        self._take_back_row(self._row_to_take_back())

    def _undo(self) -> None:
        self._take_back_row(self._open_log.last_row)

    def _take_back_row(self, row: int | None) -> None:
        if row is not None:
            self._open_log.take_back(row, self._reviewer)
            self._select(row)
            self.table.setFocus()


def _first_row(batch: Batch) -> int | None:
    """Return the case to start on: the only one, or the first that waits for a review."""
    if batch.source.rows == 1:
        return 0
    waiting_rows = batch.queue[~batch.is_reviewed[batch.queue]]
    return int(waiting_rows[0]) if len(waiting_rows) else None


def _progress_text(batch: Batch, has_selection: bool) -> str:
    sentences = []
    if len(batch.queue):
        n_done = np.count_nonzero(batch.is_reviewed[batch.queue])
        sentences.append(tr("Reviews done: {done:,} of {count:,}.", done=n_done, count=len(batch.queue)))
    if has_selection:
        sentences.append(tr("Click an action, or press its number."))
    else:
        sentences.append(tr("Select a case to see its reasons, or to decide it yourself."))
    return " ".join(sentences)
