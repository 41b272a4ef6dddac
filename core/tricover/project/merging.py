"""The three-way merge of two copies of a project: ours, in memory, and theirs, which the file now holds.

Each is compared with the baseline, which is what the file held when we last read or wrote it. What they added is
taken without a question. What would take something away from our copy is a conflict, for the user to settle: a file
cannot tell whether someone removed a review on purpose, or put an older copy in its place.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Literal

import numpy as np

from tricover.arrays import Floats
from tricover.project.baseline import (
    Baseline,
    BatchBaseline,
    BatchKey,
    baseline_of,
    batch_baseline,
    batches_by_key,
    live_id,
    run_key,
    study_digest,
)
from tricover.project.file import Project
from tricover.project.live import LiveModel, made_live
from tricover.scoring.batch import Batch
from tricover.scoring.review_merging import merge_review, says_the_same, without_removals
from tricover.scoring.reviews import Review
from tricover.scoring.revisiting import is_outdated
from tricover.studies.history import Run

Side = Literal["ours", "theirs"]


class Conflict(Enum):
    """The kinds of difference that the user must settle, in the order in which they are asked about."""

    STUDY = auto()  # Theirs has another table, other settings or other results.
    LIVE_MODEL = auto()  # They have made another model live.
    MISSING_WORK = auto()  # Theirs lacks scored files, or reviews or parts of them, that were saved earlier.
    OUTCOMES = auto()  # Theirs gives some cases other outcomes.


Resolutions = Mapping[Conflict, Side]


@dataclass(frozen=True)
class Merged:
    project: Project  # A conflict without a resolution is settled for our side.
    conflicts: Mapping[Conflict, int]  # how many cases or scored files each concerns, resolved or not


def merge_projects(ours: Project, theirs: Project, baseline: Baseline, resolutions: Resolutions) -> Merged:
    """Merge everything that the two copies hold."""
    return _Merger(baseline, resolutions).merge(ours, theirs)


def with_later_edits(saved: Project, sent: Project, current: Project) -> Project:
    """Return the project that a save wrote, with the edits that the user made while the save was under way.

    `sent` is the project as the save got it, and `current` as the user has it now.
    """
    if current is sent:
        return saved
    # The user has just settled every conflict between `sent` and `saved`.
    resolutions: Resolutions = dict.fromkeys(Conflict, "theirs")
    return merge_projects(current, saved, baseline_of(sent, ""), resolutions).project


def holds_all_work(project: Project, other: Project) -> bool:
    """Return whether the project has every scored file, review and outcome that the other has."""
    batches = batches_by_key(project.batches)
    for key, other_batch in batches_by_key(other.batches).items():
        if key not in batches or not _has_reviews_of(batches[key], other_batch):
            return False
        if not _has_outcomes_of(batches[key], other_batch):
            return False
    return True


def _has_reviews_of(batch: Batch, other: Batch) -> bool:
    reviews = _by_row(batch.reviews)
    return all(says_the_same(review, reviews.get(review.row, Review(review.row))) for review in other.reviews)


def _has_outcomes_of(batch: Batch, other: Batch) -> bool:
    other_outcomes = _outcomes(other)
    is_known = ~np.isnan(other_outcomes)
    return np.array_equal(_outcomes(batch)[is_known], other_outcomes[is_known])


class _Merger:
    def __init__(self, baseline: Baseline, resolutions: Resolutions) -> None:
        self._baseline = baseline
        self._resolutions = resolutions
        self._conflicts = Counter[Conflict]()

    def merge(self, ours: Project, theirs: Project) -> Merged:
        they_changed_study = study_digest(theirs) not in (self._baseline.study, study_digest(ours))
        winner = theirs if they_changed_study and self._theirs_wins(Conflict.STUDY) else ours

        # The settings of a run on other data could not be restored, so such runs go with their table.
        has_same_data = ours.table.checksum == theirs.table.checksum
        runs = _merge_runs(ours.runs, theirs.runs) if has_same_data else winner.runs

        batches = self._merge_batches(ours, theirs, winner)
        live_models = self._merge_live_models(ours, theirs)
        return Merged(replace(winner, runs=runs, batches=batches, live_models=live_models), dict(self._conflicts))

    def _merge_live_models(self, ours: Project, theirs: Project) -> tuple[LiveModel, ...]:
        """If they have made another model live, one of the two stays live, and the other becomes the previous one."""
        if not ours.live_models:
            return theirs.live_models
        if live_id(theirs) in ("", self._baseline.live_id, live_id(ours)):
            return ours.live_models
        if self._theirs_wins(Conflict.LIVE_MODEL):
            return made_live(ours.live_models, theirs.live_models[-1])
        return made_live(made_live(ours.live_models, theirs.live_models[-1]), ours.live_models[-1])

    def _theirs_wins(self, conflict: Conflict, count: int = 1) -> bool:
        """Count a conflict, and return whether the user has settled its kind for their side."""
        self._conflicts[conflict] += count
        return self._resolutions.get(conflict) == "theirs"

    def _merge_batches(self, ours: Project, theirs: Project, winner: Project) -> tuple[Batch, ...]:
        """Our scored files keep their order, and those that only they have follow."""
        our_batches = batches_by_key(ours.batches)
        their_batches = batches_by_key(theirs.batches)
        our_ancestors = self._ancestors(our_batches)
        their_successors = {ancestor: key for key, ancestor in self._ancestors(their_batches).items()}
        only_theirs = {key: batch for key, batch in their_batches.items() if key not in our_batches}

        merged = []
        for key, our_batch in our_batches.items():
            ancestor = our_ancestors.get(key, key)
            successor = their_successors.get(key, key)
            base = self._baseline.batches.get(ancestor, BatchBaseline())
            if key in their_batches:
                merged.append(self._merge_batch(our_batch, their_batches[key], base))
            elif ancestor in only_theirs:  # We have decided it again.
                merged.append(self._merge_batch(our_batch, only_theirs.pop(ancestor), base))
            elif successor in only_theirs and _needs_deciding(our_batch, winner):  # They have decided it again.
                their_batch = only_theirs.pop(successor)
                work = self._merge_batch(our_batch, their_batch, base)
                merged.append(replace(their_batch, source=work.source, reviews=work.reviews, truth=work.truth))
            elif self._is_unchanged(key, our_batch) and self._theirs_wins(Conflict.MISSING_WORK):
                continue  # They have removed it, and the user agrees.
            else:
                merged.append(our_batch)

        # One that we removed comes back only if they have worked on it since.
        merged.extend(batch for key, batch in only_theirs.items() if not self._is_unchanged(key, batch))
        return tuple(merged)

    def _ancestors(self, batches: Mapping[BatchKey, Batch]) -> dict[BatchKey, BatchKey]:
        """Return the baseline's key for each scored file that it had.

        "Decide again" changes the key, so a new key descends from one with the same cases that has disappeared.
        """
        disappeared = [key for key in self._baseline.batches if key not in batches]
        ancestors = {}
        for key in batches:
            candidates = [candidate for candidate in disappeared if candidate.cases == key.cases]
            if key in self._baseline.batches:
                ancestors[key] = key
            elif candidates:
                ancestors[key] = candidates[0]
                disappeared.remove(candidates[0])
        return ancestors

    def _is_unchanged(self, key: BatchKey, batch: Batch) -> bool:
        return batch_baseline(batch) == self._baseline.batches.get(key)

    def _merge_batch(self, ours: Batch, theirs: Batch, base: BatchBaseline) -> Batch:
        """Return our scored file with the reviews and outcomes of both. It is the same object if nothing is new."""
        reviews = self._merge_reviews(ours, theirs, base)
        truth = self._merge_outcomes(ours, theirs, base)
        if reviews == ours.reviews and truth is ours.truth:
            return ours
        return replace(ours, reviews=reviews, truth=truth)

    def _merge_reviews(self, ours: Batch, theirs: Batch, base: BatchBaseline) -> tuple[Review, ...]:
        our_reviews = _by_row(ours.reviews)
        their_reviews = _by_row(theirs.reviews)
        base_reviews = _by_row(base.reviews)
        merged = []
        for row in our_reviews | their_reviews:
            empty = Review(row)
            our_review = our_reviews.get(row, empty)
            their_review = their_reviews.get(row, empty)
            base_review = base_reviews.get(row, empty)

            review = merge_review(our_review, without_removals(their_review, base_review), base_review)
            with_removals = merge_review(our_review, their_review, base_review)
            if not says_the_same(review, with_removals) and self._theirs_wins(Conflict.MISSING_WORK):
                review = with_removals
            if review.decision or review.note:
                merged.append(review)
        return tuple(merged)

    def _merge_outcomes(self, ours: Batch, theirs: Batch, base: BatchBaseline) -> Floats | None:
        """Return every outcome that either side knows. Nobody can remove one, so a missing outcome is no change."""
        our_outcomes = _outcomes(ours)
        their_outcomes = _outcomes(theirs)
        they_know = ~np.isnan(their_outcomes)
        we_know = ~np.isnan(our_outcomes)
        take_theirs = they_know & ~we_know

        disagree = they_know & we_know & (our_outcomes != their_outcomes)
        they_changed_outcomes = batch_baseline(theirs).outcomes != base.outcomes
        if they_changed_outcomes and disagree.any() and self._theirs_wins(Conflict.OUTCOMES, int(disagree.sum())):
            take_theirs |= disagree

        if not take_theirs.any():
            return ours.truth
        return np.where(take_theirs, their_outcomes, our_outcomes)


def _needs_deciding(batch: Batch, project: Project) -> bool:
    """Return whether the batch was decided under other losses or rules than those of the project's results."""
    return is_outdated(batch, project.result_settings or project.settings)


def _merge_runs(ours: tuple[Run, ...], theirs: tuple[Run, ...]) -> tuple[Run, ...]:
    our_keys = {run_key(run) for run in ours}
    return ours + tuple(run for run in theirs if run_key(run) not in our_keys)


def _by_row(reviews: tuple[Review, ...]) -> dict[int, Review]:
    return {review.row: review for review in reviews}


def _outcomes(batch: Batch) -> Floats:
    """Return the true class or value of each case, shape (cases,), with NaN where it is not known."""
    if batch.truth is None:
        return np.full(batch.source.rows, np.nan)
    return batch.truth
