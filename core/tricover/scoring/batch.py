"""A scored file: its cases, their decisions and outcomes, and a person's reviews of them. `score.score` makes one."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.decision.loss import Answers, LossFunction
from tricover.decision.metrics import ClassificationMetrics, RegressionMetrics, evaluate_answers
from tricover.decision.rule import NO_RULE
from tricover.decision.rule_lists import actions_in_column
from tricover.reading.conform import match_columns
from tricover.reading.rereading import read_again
from tricover.records import record
from tricover.scoring.cases import Cases
from tricover.scoring.class_names import with_class_names
from tricover.scoring.decisions import Decisions
from tricover.scoring.hidden_outcomes import has_moved_outcome, has_placeholder_outcome
from tricover.scoring.policy import Policy
from tricover.scoring.reason_words import reason_texts
from tricover.scoring.reference import ReferenceStats
from tricover.scoring.reviews import Review
from tricover.scoring.row_notices import RowNotice
from tricover.scoring.sentences import Sentences
from tricover.scoring.text_reasons import text_encoders
from tricover.table.table import Column, Table

NOT_REVIEWED = -1  # in place of a reviewer's action

# The cached properties that no review can change. A batch with another review takes only these over.
INDEPENDENT_OF_REVIEWS = (
    "loss",
    "reference",
    "names_in_file",
    "_expected_by_action",
    "expected_losses",
    "reason_texts",
    "notice_of_row",
    "truth_in_file",
    "stakes",
    "queue",
)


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

    # The file's columns

    @cached_property
    def names_in_file(self) -> dict[str, str]:
        """The file's name for each training column that it has."""
        dataset = self.policy.dataset
        return match_columns(self.source, dataset.table, self.mapping, dataset.schema.target)

    def name_in_file(self, training_name: str) -> str:
        """Return the name under which the file has a training column, or would have it."""
        return self.names_in_file.get(training_name, training_name)

    def column_in_file(self, training_name: str) -> Column | None:
        """Return the file's cells of a training column, as they were typed, if it has them."""
        name = self.names_in_file.get(training_name)
        return None if name is None else self.source.column(name)

    def conformed_columns(self, training_names: Collection[str]) -> dict[str, Column]:
        """Return some of the `names_in_file`, each read as its training column was."""
        if not training_names:
            return {}
        mapping = {name: self.names_in_file[name] for name in training_names}
        columns = [self.source.column(name) for name in mapping.values()]
        conformed = read_again(self.source, columns, self.policy.dataset.table, mapping)
        return {name: conformed.columns[name] for name in training_names}

    def actions_in(self, training_name: str) -> Ints | None:
        """Return the action (cases,) that each cell of a column names, or NO_RULE. It is None without that column."""
        column = self.column_in_file(training_name)
        return None if column is None else actions_in_column(column, self.policy.loss)

    # The decisions

    @property
    def action_counts(self) -> Ints:
        """How many cases got each action (actions,). A regression has no actions."""
        if self.loss.task == "regress":
            return np.zeros(0, np.intp)
        return np.bincount(self.decisions.answers, minlength=len(self.loss.actions))

    @property
    def is_deferred(self) -> Flags:
        """Whether the model left each case (cases,) to a person."""
        if not self.policy.loss.can_defer:
            return np.zeros(len(self.values), bool)
        return np.asarray(self.decisions.answers == self.policy.loss.defer)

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
        return self.expected_losses_of(np.asarray(self.decisions.answers, np.intp))

    def expected_losses_of(self, actions: Ints) -> Floats | None:
        """Return the expected losses (cases,) if the cases got these `actions` (cases,) instead."""
        if self._expected_by_action is None:
            return None
        return self._expected_by_action[np.arange(len(self.values)), actions]

    def savings_of(self, action: int, rows: Ints) -> Floats:
        """Return what an action is expected to save on each of the `rows`, against the best other one that decides.

        It is 0 for a case that has no probabilities.
        """
        other_actions = [other for other in range(self.loss.defer) if other != action]
        if self._expected_by_action is None or not other_actions:
            return np.zeros(len(rows))
        expected = self._expected_by_action[rows]
        savings = expected[:, other_actions].min(axis=1) - expected[:, action]
        return np.asarray(np.nan_to_num(savings))

    @cached_property
    def reason_texts(self) -> Sentences:
        """Each case's reasons as positions (cases, MOST_REASONS) in a list of texts, and that list."""
        return reason_texts(self.decisions, self.cases, self.policy)

    def with_labels(self, labels: Mapping[str, str]) -> Self:
        """Return the batch with the same decisions and reasons, which name the columns by these labels."""
        policy = self.policy.with_labels(labels)
        return self if policy is self.policy else replace(self, policy=policy)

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
    def truth_in_file(self) -> Floats | None:
        """The outcomes (cases,) that the file itself holds, without those that were joined to it later."""
        schema = self.policy.dataset.schema
        if schema.target not in self.names_in_file:
            return None
        truth, _ = truth_in_columns(self.policy, self.conformed_columns([schema.target]), len(self.values))
        return truth

    @cached_property
    def hidden_outcome_rows(self) -> Ints:
        """The rows that have a truth, but one that only stands in for a hidden outcome, or that an action changed."""
        if self.truth is None or self.policy.model.overlap is None:
            return np.zeros(0, np.intp)
        is_hidden = has_placeholder_outcome(self.policy, self.cases, self.truth, self.final_actions, self.is_reviewed)
        is_hidden |= has_moved_outcome(self.policy, self._taken_actions()) & ~np.isnan(self.truth)
        return np.flatnonzero(is_hidden)

    def _taken_actions(self) -> Answers:
        """Return the `final_actions` (cases,), except where the file records that today's decision was carried out."""
        current_column = self.policy.settings.current
        recorded_actions = None if current_column is None else self.actions_in(current_column)
        if recorded_actions is None:
            return self.final_actions
        return np.where(self.is_reviewed | (recorded_actions == NO_RULE), self.final_actions, recorded_actions)

    @cached_property
    def evaluated_rows(self) -> Ints:
        """The rows that have an outcome which no action hid, and that training has not seen."""
        if self.truth is None:
            return np.zeros(0, np.intp)
        is_evaluated = ~np.isnan(self.truth)
        is_evaluated[self.hidden_outcome_rows] = False
        if self.seen is not None:
            is_evaluated[self.seen] = False
        return np.flatnonzero(is_evaluated)

    @property
    def has_all_outcomes(self) -> bool:
        """Whether every row that training has not seen has its truth."""
        return len(self.evaluated_rows) == len(self.values) - self.n_seen

    @cached_property
    def real(self) -> ClassificationMetrics | RegressionMetrics | None:
        """The model's own decisions on the `evaluated_rows`, against the truth. It is None without such rows."""
        rows = self.evaluated_rows
        if self.truth is None or not len(rows):
            return None
        return evaluate_answers(self.decisions.answers[rows], self.truth[rows], self.loss.for_cases(rows))

    # Reviews

    @cached_property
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
    def is_reviewed(self) -> Flags:
        """Whether a reviewer has taken an action on each case (cases,)."""
        return np.asarray(self.reviewer_actions != NOT_REVIEWED)

    @property
    def final_actions(self) -> Answers:
        """What was done with each case (cases,): the reviewer's action, or else the model's.

        A deferred case that nobody has reviewed keeps `loss.defer`. In a regression these are the predictions.
        """
        actions = self.decisions.answers.copy()
        actions[self.is_reviewed] = self.reviewer_actions[self.is_reviewed]
        return actions

    @cached_property
    def stakes(self) -> Floats:
        """What a review is expected to save on each case (cases,). It is 0 if cases cannot be deferred."""
        if not self.loss.can_defer:
            return np.zeros(len(self.values))
        return self.savings_of(self.loss.defer, np.arange(len(self.values)))

    @cached_property
    def queue(self) -> Ints:
        """The deferred rows in the order of review: the far cases first, and then by what a review saves."""
        deferred = np.flatnonzero(self.is_deferred)
        if not len(deferred):
            return deferred
        is_far = np.zeros(len(self.values), bool) if self.decisions.far is None else self.decisions.far
        return deferred[np.lexsort((-self.stakes[deferred], ~is_far[deferred]))]

    def reviewed(self, review: Review) -> Self:
        """Return the batch with this review in place of its row's last. An empty one only removes that."""
        reviews = [earlier for earlier in self.reviews if earlier.row != review.row]
        if review.decision or review.note:
            reviews.append(review)
        batch = replace(self, reviews=tuple(reviews))
        for name in INDEPENDENT_OF_REVIEWS:
            if name in vars(self):
                vars(batch)[name] = vars(self)[name]
        return batch


def truth_in_columns(policy: Policy, columns: Mapping[str, Column], n_rows: int) -> tuple[Floats | None, Flags]:
    """Return `Batch.truth`, and whether each case (cases,) has a class that the study does not know."""
    schema = policy.dataset.schema
    has_unknown_class = np.zeros(n_rows, bool)
    if schema.target not in columns:
        return None, has_unknown_class
    truth = schema.truth(with_class_names(columns[schema.target], schema.classes, policy.settings.display_names)).copy()
    if schema.classes:
        has_unknown_class = truth == len(schema.classes)
        truth[has_unknown_class] = np.nan
    return truth, has_unknown_class
