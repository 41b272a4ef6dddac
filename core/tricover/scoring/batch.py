"""Batch scoring: `score` decides a file of new cases, and a `Batch` holds the result and a person's reviews of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.decision.expected_columns import ExpectedColumn
from tricover.decision.loss import Answers, LossFunction
from tricover.decision.metrics import ClassificationMetrics, RegressionMetrics, evaluate_answers
from tricover.decision.stated import columns_read
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.schema import Schema
from tricover.progress import part
from tricover.reading.conform import Conformed, read_like
from tricover.records import record
from tricover.scoring.cases import Cases
from tricover.scoring.decisions import Decisions
from tricover.scoring.file_notices import find_file_notices
from tricover.scoring.known_levels import mark_unknown_levels
from tricover.scoring.placeholder_outcomes import has_placeholder_outcome
from tricover.scoring.policy import Policy
from tricover.scoring.reason_words import reason_texts
from tricover.scoring.reasons import MOST_REASONS, NO_REASON
from tricover.scoring.reference import ReferenceStats
from tricover.scoring.row_notices import RowNotice, find_row_notices
from tricover.scoring.seen import seen_in_training
from tricover.scoring.text_reasons import text_encoders
from tricover.settings.reading import Reading
from tricover.settings.study import CapacityBy, Settings
from tricover.studies.compiling import announcing_compilation
from tricover.table.table import Column, Table, name_key
from tricover.text import quoted, tr

MAX_NAMED_COLUMNS = 20  # in the message on missing columns
NOT_REVIEWED = -1  # in place of a reviewer's action


@record("review", "row decision note by time")
@dataclass(frozen=True)
class Review:
    """What a person decided or noted about one row of a scored file."""

    row: int
    decision: str | None = None  # an action
    note: str = ""
    by: str = ""  # the reviewer's name
    time: str = ""  # of the last change, as ISO 8601


@record("batch", "source policy values verdicts truth notices row_notices reviews columns seen mapping")
@dataclass(frozen=True, eq=False)
class Batch:
    """A scored file. It keeps the policy that decided it, so a later run changes neither it nor its reasons."""

    source: Table  # the input as typed
    policy: Policy
    values: Floats  # (cases, attributes) as encoded
    decisions: Decisions
    truth: Floats | None  # (cases,) if the file has the target; NaN where it is missing or an unknown class
    notices: tuple[str, ...]  # on the file as a whole
    row_notices: tuple[RowNotice, ...]
    reviews: tuple[Review, ...] = field(default=())
    columns: dict[str, Column] = field(default_factory=dict)  # the texts, and those that the losses and overrides read
    seen: Ints | None = None  # the rows that are training rows
    mapping: dict[str, str] = field(default_factory=dict)  # from training names to the file's, where they differ

    @property
    def cases(self) -> Cases:
        texts = {name: self.columns[name] for name in text_encoders(self.policy.dataset.schema)}
        # An older project has no texts, and may have a rule that `columns_read` would refuse.
        unread_texts = {name for name in texts if name not in self.policy.columns_read}
        columns = {name: column for name, column in self.columns.items() if name not in unread_texts}
        return Cases(self.values, columns, texts)

    @cached_property
    def loss(self) -> LossFunction:
        """The losses, with any formulas worked out for each case."""
        return self.policy.loss_for(self.cases)

    @cached_property
    def reference(self) -> ReferenceStats | None:
        """What the study promises for a file like this one."""
        return self.policy.reference_for(self.values)

    def name_in_file(self, training_name: str) -> str:
        """Return the name under which the file has a training column."""
        return self.mapping.get(training_name, training_name)

    def column_in_file(self, training_name: str) -> Column | None:
        """Return the file's cells of a training column, as they were typed, if it has them under that name."""
        key = name_key(self.name_in_file(training_name))
        return next((column for column in self.source.columns if name_key(column.name) == key), None)

    # The decisions

    @property
    def action_counts(self) -> Ints:
        """How many cases got each action (actions,). A regression has no actions."""
        if self.loss.task == "regress":
            return np.zeros(0, np.intp)
        return np.bincount(self.decisions.answers, minlength=len(self.loss.actions))

    @cached_property
    def _expected_by_action(self) -> Floats | None:
        """The expected loss of every action (cases, actions). It is NaN for a case that has no probabilities."""
        proba = self.decisions.probabilities
        if proba is None:
            return None
        return as_action_loss(self.loss).expected(proba)

    @cached_property
    def expected_losses(self) -> Floats | None:
        """The expected loss of the action that each case got (cases,)."""
        if self._expected_by_action is None:
            return None
        return self._expected_by_action[np.arange(len(self.values)), self.decisions.answers]

    @cached_property
    def reason_texts(self) -> tuple[Ints, list[str]]:
        """Each case's reasons as positions (cases, MOST_REASONS) in a list of texts, and that list."""
        if self.decisions.reasons is None:
            return np.full((len(self.values), MOST_REASONS), NO_REASON), []
        return reason_texts(self.decisions.reasons, self.cases, self.policy.dataset.schema, self.loss)

    @cached_property
    def notice_of_row(self) -> dict[int, str]:
        """For each row that has notices, all of them in one text."""
        joined: dict[int, str] = {}
        for notice in self.row_notices:
            for row in notice.rows.tolist():
                joined[row] = f"{joined[row]} {notice.text}" if row in joined else notice.text
        return joined

    # The truth

    @property
    def n_seen(self) -> int:
        """How many rows are training rows."""
        return 0 if self.seen is None else len(self.seen)

    @cached_property
    def placeholder_rows(self) -> Ints:
        """The rows whose truth only stands in for an outcome that a past action hid."""
        if self.truth is None or self.policy.model.overlap is None:
            return np.zeros(0, np.intp)
        return np.flatnonzero(has_placeholder_outcome(self.policy, self.cases, self.truth))

    @cached_property
    def evaluated_rows(self) -> Ints:
        """The rows whose truth is known, and that training has not seen."""
        if self.truth is None:
            return np.zeros(0, np.intp)
        is_evaluated = ~np.isnan(self.truth)
        is_evaluated[self.placeholder_rows] = False
        if self.seen is not None:
            is_evaluated[self.seen] = False
        return np.flatnonzero(is_evaluated)

    @property
    def has_all_outcomes(self) -> bool:
        """Whether every row that training has not seen has its truth."""
        return len(self.evaluated_rows) == len(self.values) - self.n_seen

    @cached_property
    def real(self) -> ClassificationMetrics | RegressionMetrics | None:
        """The decisions on the `evaluated_rows`, measured against the truth. It is None if there are no such rows."""
        rows = self.evaluated_rows
        if self.truth is None or not len(rows):
            return None
        return evaluate_answers(self.decisions.answers[rows], self.truth[rows], self.loss.for_cases(rows))

    # Reviews. What depends on them is never a cached property, since `reviewed` hands the cache on to its copy.

    @property
    def reviewer_actions(self) -> Ints:
        """The action that a reviewer took on each case (cases,), or `NOT_REVIEWED`.

        A review with only a note takes none. Nor does one whose action is gone since the file was decided again.
        """
        loss = self.policy.loss
        action_of_name = {name: action for action, name in enumerate(loss.actions[: loss.defer])}
        actions = np.full(len(self.values), NOT_REVIEWED, np.intp)
        for review in self.reviews:
            if review.decision in action_of_name:
                actions[review.row] = action_of_name[review.decision]
        return actions

    @property
    def final_actions(self) -> Answers:
        """What was done with each case (cases,): the reviewer's action, or else the model's.

        A deferred case that nobody has reviewed keeps `loss.defer`. In a regression these are the predictions.
        """
        reviewer_actions = self.reviewer_actions
        is_reviewed = reviewer_actions != NOT_REVIEWED
        actions = self.decisions.answers.copy()
        actions[is_reviewed] = reviewer_actions[is_reviewed]
        return actions

    @cached_property
    def stakes(self) -> Floats:
        """What a review is expected to save on each case (cases,), against the best other action.

        It is 0 for a case that has no probabilities.
        """
        expected = self._expected_by_action
        if expected is None or not self.loss.can_defer:
            return np.zeros(len(self.values))
        defer = self.loss.defer
        savings = expected[:, :defer].min(axis=1) - expected[:, defer]
        return np.asarray(np.nan_to_num(savings))

    @cached_property
    def queue(self) -> Ints:
        """The deferred rows in the order of review: the far cases first, and then by what a review saves."""
        loss = self.policy.loss
        if not loss.can_defer:
            return np.zeros(0, np.intp)
        deferred = np.flatnonzero(self.decisions.answers == loss.defer)
        is_far = np.zeros(len(self.values), bool) if self.decisions.far is None else self.decisions.far
        return deferred[np.lexsort((-self.stakes[deferred], ~is_far[deferred]))]

    def reviewed(self, review: Review) -> Self:
        """Return the batch with this review in place of its row's last. An empty one only removes that."""
        reviews = [earlier for earlier in self.reviews if earlier.row != review.row]
        if review.decision or review.note:
            reviews.append(review)
        batch = replace(self, reviews=tuple(reviews))
        # No cached property depends on the reviews, so the copy takes them all over.
        for name, value in vars(self).copy().items():
            vars(batch).setdefault(name, value)
        return batch


def needed_columns(dataset: Dataset, settings: Settings, expected_columns: Sequence[ExpectedColumn]) -> tuple[str, ...]:
    """Return the columns that new cases must have: those that the attributes, losses and overrides read."""
    attribute_columns = [encoder.column for encoder in dataset.schema.encoders]
    return tuple(dict.fromkeys([*attribute_columns, *columns_read(dataset.table, settings, expected_columns)]))


def missing_columns(policy: Policy, conformed: Conformed) -> tuple[str, ...]:
    """Return the needed columns that the new cases lack."""
    return tuple(name for name in policy.required_columns if name not in conformed.columns)


def read_cases(
    policy: Policy, path: Path, reading: Reading | None = None, mapping: Mapping[str, str] | None = None
) -> Conformed:
    """Read a file of new cases, conformed to the names and kinds of the training columns."""
    return read_like(path, policy.dataset.table, reading, mapping, policy.dataset.schema.target)


def encoded(policy: Policy, conformed: Conformed) -> Cases:
    """Return the new cases as the model's encoders transform them."""
    missing = missing_columns(policy, conformed)
    if missing:
        names = quoted(missing, MAX_NAMED_COLUMNS)
        raise InputError(
            tr("{file} lacks columns that the model needs: {names}.", file=conformed.source.name, names=names)
        )
    n_rows = conformed.source.rows
    blank_columns = {name: Column(name, "number", np.full(n_rows, np.nan)) for name in policy.dispensable_columns}
    all_columns = blank_columns | conformed.columns
    values = policy.dataset.schema.transform(all_columns, n_rows)
    mark_unknown_levels(policy.dataset, policy.model, values)
    column_names = [name for name in (*policy.columns_read, *policy.optional_columns) if name in conformed.columns]
    columns = {name: conformed.columns[name] for name in column_names}
    texts = {name: all_columns[name] for name in text_encoders(policy.dataset.schema)}
    return Cases(values, columns, texts)


def score(
    policy: Policy,
    conformed: Conformed,
    mapping: Mapping[str, str] | None = None,
    finds_seen: bool = True,
    capacity_by: CapacityBy | None = None,
) -> Batch:
    """Decide the new cases. With `finds_seen`, also find those that are training rows, which only health needs."""
    cases = encoded(policy, conformed)
    with announcing_compilation(), part(1.0, tr("Deciding the cases")):
        decisions = policy.decide(cases, capacity_by=capacity_by)
    truth, has_unknown_class = _truth_in_file(policy.dataset.schema, conformed)
    seen = None
    if finds_seen:
        # Rows may be equal by chance. If their outcomes had to agree too, those left would be the surprising ones.
        compared = {name: column for name, column in conformed.columns.items() if name != policy.dataset.schema.target}
        seen = seen_in_training(policy.dataset.table, policy.model.training_rows, compared)
    return Batch(
        source=conformed.source,
        policy=policy,
        values=cases.values,
        decisions=decisions,
        truth=truth,
        notices=find_file_notices(policy, conformed, cases),
        row_notices=find_row_notices(policy, conformed, cases, decisions, has_unknown_class),
        columns={**cases.texts, **cases.columns},
        seen=seen,
        mapping=dict(mapping or {}),
    )


def _truth_in_file(schema: Schema, conformed: Conformed) -> tuple[Floats | None, Flags]:
    """Return `Batch.truth`, and whether each case (cases,) has a class that the study does not know."""
    has_unknown_class = np.zeros(conformed.source.rows, bool)
    if schema.target not in conformed.columns:
        return None, has_unknown_class
    truth = schema.truth(conformed.columns[schema.target]).copy()
    if schema.classes:
        has_unknown_class = truth == len(schema.classes)
        truth[has_unknown_class] = np.nan
    return truth, has_unknown_class
