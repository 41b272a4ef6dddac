"""Storing a reviewer's work on one decided file, and taking a mistaken decision back."""

from dataclasses import replace
from datetime import datetime

from tricover.scoring.batch import Batch
from tricover.scoring.reviews import Review
from tricover_gui.document.document import Document


class ReviewLog:
    """Writes each decision and note into the project at once, and remembers what each decision replaced."""

    def __init__(self, document: Document, batch_index: int) -> None:
        self._document = document
        self.batch_index = batch_index
        self._replaced: list[Review] = []  # the oldest first

    @property
    def batch(self) -> Batch:
        assert self._document.project is not None
        return self._document.project.batches[self.batch_index]

    @property
    def last_row(self) -> int | None:
        """The row of the latest decision that has not been taken back."""
        return self._replaced[-1].row if self._replaced else None

    def review_of(self, row: int) -> Review:
        """Return the row's review, or an empty one if it has none yet."""
        for review in self.batch.reviews:
            if review.row == row:
                return review
        return Review(row)

    def decide(self, row: int, action: int, reviewer: str) -> None:
        review = self.review_of(row)
        self._replaced.append(review)
        self._store(replace(review, decision=self.batch.loss.actions[action], by=reviewer))

    def write_note(self, row: int, note: str, reviewer: str) -> None:
        self._store(replace(self.review_of(row), note=note, by=reviewer))

    def take_back(self, row: int, reviewer: str) -> None:
        """Restore the decision that the row had before, or else leave it undecided. Its note stays."""
        earlier = Review(row)
        for index in reversed(range(len(self._replaced))):
            if self._replaced[index].row == row:
                earlier = self._replaced.pop(index)
                break
        self._store(replace(self.review_of(row), decision=earlier.decision, by=earlier.by or reviewer))

    def _store(self, review: Review) -> None:
        assert self._document.project is not None
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        batches = list(self._document.project.batches)
        batches[self.batch_index] = self.batch.reviewed(replace(review, time=now))
        self._document.update(batches=tuple(batches))
