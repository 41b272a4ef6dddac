"""The review queue, where a person decides the deferred cases. Those on which a review saves most come first."""

from datetime import datetime
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tricover.scoring.batch import Batch
from tricover.scoring.reviews import Review
from tricover.text import tr
from tricover.views.content import Sheet
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, wrapping_label
from tricover_gui.widgets.sheet_view import SheetView

REVIEWER_WIDTH = 160


class ReviewQueue(QWidget):
    """Lists one batch's deferred cases, and stores each decision and note in the project as it is entered.

    A "position" counts along the queue, and a "row" counts along the batch's file.
    """

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._batch_index: int | None = None
        self._reviewed_row: int | None = None

        self._create_list()
        self._create_review_fields()
        self._lay_out()
        # Saving can merge in another reviewer's work, which the next keystroke would otherwise overwrite.
        document.project_changed.connect(self._show_review)

    def _create_list(self) -> None:
        self.progress = wrapping_label(muted=True)
        self.list = SheetView(self._document)
        self.list.selects_many = False
        self.list.setAccessibleName(tr("Review queue"))
        self.list.rows_selected.connect(lambda positions: self._open_case(int(positions[0])))

    def _create_review_fields(self) -> None:
        self.decision = Choice(letters=10)
        self.decision.chosen.connect(self._store_review)
        self.note = QLineEdit(placeholderText=tr("Note"))
        self.note.setAccessibleName(tr("Note"))
        self.note.textEdited.connect(self._store_review)
        self.note.returnPressed.connect(self._go_to_next_case)
        self.reviewer = QLineEdit(preferences.text("reviewer") or Path.home().name)
        self.reviewer.setMaximumWidth(REVIEWER_WIDTH)
        self.reviewer.textEdited.connect(partial(preferences.remember, "reviewer"))
        self.next_button = button(tr("Next case"), self._go_to_next_case)

    def _lay_out(self) -> None:
        top_row = row_of(self.progress, labelled(tr("Reviewer"), self.reviewer), self.reviewer)
        top_row.setStretchFactor(self.progress, 1)

        self.form = QWidget()
        form_row = QHBoxLayout(self.form)
        form_row.setContentsMargins(0, 0, 0, 0)
        form_row.addWidget(labelled(tr("Your decision"), self.decision))
        form_row.addWidget(self.decision)
        form_row.addWidget(self.note, stretch=1)
        form_row.addWidget(self.next_button)

        layout = QVBoxLayout(self)
        layout.addLayout(top_row)
        layout.addWidget(self.list, stretch=1)
        layout.addWidget(self.form)

    @property
    def _batch(self) -> Batch:
        assert self._document.project is not None and self._batch_index is not None
        return self._document.project.batches[self._batch_index]

    def clear(self) -> None:
        self._batch_index = None
        self._reviewed_row = None
        self.list.set_sheet(None)
        self.note.clear()
        self.form.setEnabled(False)

    def show_queue(self, batch_index: int, sheet: Sheet, exported: Sheet) -> None:
        self._batch_index = batch_index
        self.list.set_sheet(sheet, exported=exported)
        n_decided = np.count_nonzero(self._batch.is_reviewed[self._batch.queue])
        self.progress.setText(
            tr(
                "{done:,} of {count:,} deferred cases are decided. Those that a review saves most come first.",
                done=n_decided,
                count=sheet.rows,
            )
        )
        if self.isVisible() and self._reviewed_row is None:
            self.resume()

    def resume(self) -> None:
        """Return to the case under review, or else open the first one that is undecided."""
        if self._batch_index is None or len(self._batch.queue) == 0:
            return
        if self._reviewed_row is not None:
            self._document.select(None, CaseLocation(self._reviewed_row, self._batch_index))
            return
        position = _first_undecided_position(self._batch)
        self.list.select_rows(np.array([position]))
        self._open_case(position)

    def _go_to_next_case(self) -> None:
        next_line = self.list.currentIndex().row() + 1
        if next_line < self.list.model().rowCount():
            self.list.selectRow(next_line)
            self.decision.setFocus()

    def _open_case(self, position: int) -> None:
        self._reviewed_row = int(self._batch.queue[position])
        self.decision.offer(_decision_options(self._batch))
        self._show_review()
        self.form.setEnabled(True)
        self._document.select(None, CaseLocation(self._reviewed_row, self._batch_index))

    def _show_review(self) -> None:
        project = self._document.project
        if project is None or self._reviewed_row is None or self._batch_index is None:
            return
        if self._batch_index >= len(project.batches):
            return
        review = _review_of_row(self._batch, self._reviewed_row)
        self.decision.show_value(review.decision)
        if self.note.text() != review.note:  # Setting the text would move the cursor.
            self.note.setText(review.note)

    def _store_review(self) -> None:
        project = self._document.project
        assert project is not None and self._batch_index is not None and self._reviewed_row is not None
        reviewer = self.reviewer.text().strip()
        timestamp = datetime.now().astimezone().isoformat(timespec="seconds")
        review = Review(self._reviewed_row, self.decision.value, self.note.text(), reviewer, timestamp)
        batches = list(project.batches)
        batches[self._batch_index] = self._batch.reviewed(review)
        self._document.update(batches=tuple(batches))


def _first_undecided_position(batch: Batch) -> int:
    """Return the position of the first undecided case in the queue, or 0 if all are decided."""
    return int(np.argmin(batch.is_reviewed[batch.queue]))


def _review_of_row(batch: Batch, row: int) -> Review:
    """Return the row's review, or an empty one if it has none yet."""
    for review in batch.reviews:
        if review.row == row:
            return review
    return Review(row)


def _decision_options(batch: Batch) -> dict[str | None, str]:
    """Return the titles of what a reviewer may choose, which is every action but deferring."""
    loss = batch.loss
    options: dict[str | None, str] = {None: tr("Not decided")}
    for action, title in zip(loss.actions[: loss.defer], loss.action_titles[: loss.defer], strict=True):
        options[action] = title
    return options
