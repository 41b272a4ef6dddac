"""The review queue: deferred cases, those that a review saves most first, and a person's decision on each."""

from datetime import datetime
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tricover.scoring.batch import Batch, Review
from tricover.text import tr
from tricover.views.content import Sheet
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.system import preferences
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, wrapping_label
from tricover_gui.widgets.sheet_view import SheetView


class ReviewQueue(QWidget):
    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self._place: int | None = None  # the batch's, in the project
        self._row: int | None = None  # the case under review
        self.progress = wrapping_label(muted=True)
        self.list = SheetView(document)
        self.list.selects_many = False
        self.list.setAccessibleName(tr("Review queue"))
        self.list.rows_selected.connect(lambda lines: self._take_case(int(lines[0])))
        self.decision = Choice(letters=10)
        self.decision.chosen.connect(self._record)
        self.note = QLineEdit(placeholderText=tr("Note"))
        self.note.setAccessibleName(tr("Note"))
        self.note.textEdited.connect(self._record)
        self.note.returnPressed.connect(self.go_on)
        self.reviewer = QLineEdit(preferences.text("reviewer") or Path.home().name)
        self.reviewer.setMaximumWidth(160)
        self.reviewer.textEdited.connect(partial(preferences.remember, "reviewer"))
        self.next_button = button(tr("Next case"), self.go_on)
        self.form = QWidget()
        row = QHBoxLayout(self.form)
        row.setContentsMargins(0, 0, 0, 0)
        for widget in (labelled(tr("Your decision"), self.decision), self.decision, self.note, self.next_button):
            row.addWidget(widget, int(widget is self.note))
        layout = QVBoxLayout(self)
        top = row_of(self.progress, labelled(tr("Reviewer"), self.reviewer), self.reviewer)
        top.setStretch(0, 1)
        layout.addLayout(top)
        layout.addWidget(self.list, 1)
        layout.addWidget(self.form)
        document.project_changed.connect(self._show_review)

    @property
    def _batch(self) -> Batch:
        assert self._document.project is not None and self._place is not None
        return self._document.project.batches[self._place]

    def clear(self) -> None:
        self._place = self._row = None
        self.list.set_sheet(None)
        self.note.clear()
        self.form.setEnabled(False)

    def show_queue(self, place: int, sheet: Sheet) -> None:
        self._place = place
        self.list.set_sheet(sheet)
        done = sum(review.decision is not None for review in self._batch.reviews)
        text = tr(
            "{done:,} of {count:,} deferred cases are decided. Those that a review saves most come first.",
            done=done,
            count=sheet.rows,
        )
        self.progress.setText(text)
        if self.isVisible() and self._row is None:
            self.resume()

    def resume(self) -> None:
        """At the case under review, or else the first that is still open."""
        if self._place is None or not len(self._batch.queue):
            return
        if self._row is None:
            decided = [review.row for review in self._batch.reviews if review.decision]
            line = int(np.argmin(np.isin(self._batch.queue, decided)))
            self.list.select_rows(np.array([line]))
            self._take_case(line)
        else:
            self._document.select(None, CaseLocation(self._row, self._place))

    def go_on(self) -> None:
        if (line := self.list.currentIndex().row() + 1) < self.list.model().rowCount():
            self.list.selectRow(line)
            self.decision.setFocus()

    def _take_case(self, line: int) -> None:
        batch = self._batch
        self._row = row = int(batch.queue[line])
        self.decision.offer(
            {None: tr("Not decided")}
            | dict(list(zip(batch.loss.actions, batch.loss.action_titles, strict=True))[: batch.loss.defer])
        )
        self._show_review()
        self.form.setEnabled(True)
        self._document.select(None, CaseLocation(row, self._place))

    def _show_review(self) -> None:
        """Also when saving has merged another reviewer's into it, which the next key would else overwrite."""
        project = self._document.project
        if project is None or self._row is None or self._place is None or self._place >= len(project.batches):
            return
        review = next((review for review in self._batch.reviews if review.row == self._row), Review(self._row))
        self.decision.show_value(review.decision)
        if self.note.text() != review.note:  # setting it moves the cursor
            self.note.setText(review.note)

    def _record(self) -> None:
        assert self._document.project is not None and self._place is not None and self._row is not None
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        review = Review(self._row, self.decision.value, self.note.text(), self.reviewer.text().strip(), now)
        batches = list(self._document.project.batches)
        batches[self._place] = self._batch.reviewed(review)
        self._document.update(batches=tuple(batches))
