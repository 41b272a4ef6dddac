"""Deciding new cases, and a person's review of the deferred ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.columns import CaseColumns
from tricover.decision.figures import Fit, Tally, figures_of
from tricover.decision.loss import Loss
from tricover.decision.rule import NO_RULE
from tricover.decision.rules import incomparable_cells
from tricover.decision.stated import columns_read
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.progress import part
from tricover.reading.conform import Conformed, read_like
from tricover.records import record
from tricover.scoring.cases import Cases
from tricover.scoring.decisions import Decisions
from tricover.scoring.known_levels import mark_unknown_levels
from tricover.scoring.policy import Policy
from tricover.scoring.reasons import MOST_REASONS, reason_texts
from tricover.scoring.seen import seen_in_training
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.compiling import announcing_compilation
from tricover.table.table import Column, Table
from tricover.text import quoted, tr


@record("review", "row decision note by time")
@dataclass(frozen=True)
class Review:
    row: int
    decision: str | None = None  # an action
    note: str = ""
    by: str = ""  # the reviewer's name
    time: str = ""  # of the last change, as ISO 8601


@record("row-notice", "text rows")
@dataclass(frozen=True, eq=False)
class RowNotice:
    text: str
    rows: Ints  # sorted


@record("batch", "source policy values verdicts truth notices row_notices reviews columns seen mapping")
@dataclass(frozen=True, eq=False)
class Batch:
    """A scored file. It keeps the policy that decided it, so a later run changes neither it nor its reasons."""

    source: Table  # the input as typed
    policy: Policy
    values: Floats
    decisions: Decisions
    truth: Floats | None  # if the file has the target; NaN where it is missing or an unknown class
    notices: tuple[str, ...]
    row_notices: tuple[RowNotice, ...]
    reviews: tuple[Review, ...] = field(default=())
    columns: dict[str, Column] = field(default_factory=dict)  # those that the losses and overrides read
    seen: Ints | None = None  # the rows that are training rows
    mapping: dict[str, str] = field(default_factory=dict)  # from training names to the file's, where they differ

    @property
    def cases(self) -> Cases:
        return Cases(self.values, self.columns)

    @cached_property
    def loss(self) -> Loss:
        """Each case's own."""
        return self.policy.loss_for(self.cases)

    @cached_property
    def _expected(self) -> Floats | None:
        """(cases, actions); NaN where the rule has no probabilities."""
        loss, shares = self.loss, self.decisions.probabilities
        return loss.expected(shares) if isinstance(loss, ActionLoss) and shares is not None else None

    @cached_property
    def expected_losses(self) -> Floats | None:
        """Of the action taken."""
        return None if self._expected is None else self._expected[np.arange(len(self.values)), self.decisions.answers]

    @cached_property
    def stakes(self) -> Floats:
        """What a review is expected to save on each case; 0 where the rule has no probabilities."""
        if self._expected is None or not self.loss.can_defer:
            return np.zeros(len(self.values))
        return np.asarray(np.nan_to_num(self._expected[:, :-1].min(axis=1) - self._expected[:, -1]))

    @cached_property
    def queue(self) -> Ints:
        """The deferred rows: those far from training first, then by what a review saves."""
        deferred = np.flatnonzero((self.decisions.answers == self.policy.loss.defer) & self.policy.loss.can_defer)
        far = np.zeros(len(self.values), bool) if self.decisions.far is None else self.decisions.far
        return deferred[np.lexsort((-self.stakes[deferred], ~far[deferred]))]

    @cached_property
    def judged(self) -> Ints:
        """The rows whose truth is known, and that training has not seen."""
        known = np.zeros(len(self.values), bool) if self.truth is None else ~np.isnan(self.truth)
        known[[] if self.seen is None else self.seen] = False
        return np.flatnonzero(known)

    @cached_property
    def real(self) -> Tally | Fit | None:
        if self.truth is None or not len(rows := self.judged):
            return None
        return figures_of(self.decisions.answers[rows], self.truth[rows], self.loss.for_cases(rows))

    @cached_property
    def reason_texts(self) -> tuple[Ints, list[str]]:
        """Positions (cases, MOST_REASONS) in a list of texts, or -1."""
        if self.decisions.reasons is None:
            return np.full((len(self.values), MOST_REASONS), -1), []
        return reason_texts(self.decisions.reasons, self.values, self.policy.dataset.schema.attributes, self.loss)

    @cached_property
    def notice_of_row(self) -> dict[int, str]:
        joined: dict[int, str] = {}
        for notice in self.row_notices:
            for row in notice.rows.tolist():
                joined[row] = f"{joined[row]} {notice.text}" if row in joined else notice.text
        return joined

    def reviewed(self, review: Review) -> Self:
        others = tuple(known for known in self.reviews if known.row != review.row)
        changed = replace(self, reviews=(*others, review) if review.decision or review.note else others)
        vars(changed).update(
            {name: value for name, value in vars(self).items() if name != "reviews"}
        )  # keep the caches
        return changed


def needed_columns(dataset: Dataset, settings: Settings) -> tuple[str, ...]:
    sources = (encoder.column for encoder in dataset.schema.encoders)
    return tuple(dict.fromkeys([*sources, *columns_read(dataset.table, settings)]))


def missing_columns(policy: Policy, cases: Conformed) -> tuple[str, ...]:
    return tuple(name for name in needed_columns(policy.dataset, policy.settings) if name not in cases.columns)


def read_cases(
    policy: Policy, path: Path, reading: Reading | None = None, mapping: Mapping[str, str] | None = None
) -> Conformed:
    return read_like(path, policy.dataset.table, reading, mapping, policy.dataset.schema.target)


def encoded(policy: Policy, cases: Conformed) -> Cases:
    if missing := missing_columns(policy, cases):
        raise InputError(
            tr("{file} lacks columns that the model needs: {names}.", file=cases.source.name, names=quoted(missing, 20))
        )
    values = policy.dataset.schema.transform(cases.columns, cases.source.rows)
    mark_unknown_levels(policy.dataset, policy.model, values)
    return Cases(values, {name: cases.columns[name] for name in policy.columns_read})


def score(policy: Policy, cases: Conformed, mapping: Mapping[str, str] | None = None, finds_seen: bool = True) -> Batch:
    schema, new = policy.dataset.schema, encoded(policy, cases)
    with announcing_compilation(), part(1.0, tr("Deciding the cases")):
        decisions = policy.decide(new)
    flagged = [*_cell_notices(policy, cases, new.values), *_case_notices(policy, new, decisions)]
    notices, truth = [*cases.source.notices, *cases.notices], None
    if schema.target in cases.columns:
        truth = schema.truth(cases.columns[schema.target]).copy()
        if schema.classes and (unknown := truth == len(schema.classes)).any():
            truth[unknown] = np.nan
            flagged.append((tr("Its true class is not one of the study's, so it counts in no loss."), unknown))
    row_notices = tuple(RowNotice(text, np.flatnonzero(flags)) for text, flags in flagged if flags.any())
    seen = seen_in_training(policy.dataset.table, policy.model.training_rows, cases.columns) if finds_seen else None
    said, named = tuple(dict.fromkeys(notices)), dict(mapping or {})
    return Batch(
        cases.source, policy, new.values, decisions, truth, said, row_notices, (), dict(new.columns), seen, named
    )


def _cell_notices(policy: Policy, cases: Conformed, values: Floats) -> Iterator[tuple[str, Flags]]:
    schema = policy.dataset.schema
    for place, attribute in enumerate(schema.attributes):
        given, column = cases.columns[attribute.column], values[:, place]
        unreadable = np.zeros(len(column), bool)
        if attribute.is_number or attribute.is_derived:
            unreadable = (np.isnan(column) & ~given.missing) | cases.unreadable.get(attribute.column, False)
            yield tr("“{name}” could not be read, so it counts as missing.", name=attribute.column), unreadable
        else:
            unseen = column >= len(attribute.levels)
            yield tr("“{name}” has a level that training never saw.", name=attribute.name), unseen
        if (blank := np.isnan(column) & ~unreadable).any() and policy.predictor.is_imputed[place]:
            yield (
                tr("“{name}” is blank, which training hardly ever saw, so this is less certain.", name=attribute.name),
                blank,
            )


def _case_notices(policy: Policy, cases: Cases, decisions: Decisions) -> Iterator[tuple[str, Flags]]:
    rule = policy.rule_for(cases)
    if decisions.far is not None:
        yield tr("It lies far from every training row."), decisions.far
    if rule.is_estimated is not None:
        yield tr("A loss formula has no value for it, so that loss is the training median."), rule.is_estimated
    for name, flags in incomparable_cells(CaseColumns(policy.dataset.table, policy.settings, cases.columns)).items():
        yield tr("An override cannot compare its “{name}”, which therefore counts as blank there.", name=name), flags
    if rule.overrides is not None:
        yield tr("An override decided it."), rule.overrides == decisions.answers
        yield (
            tr("An override applies to it, but that action's capacity is used up."),
            (rule.overrides != NO_RULE) & (rule.overrides != decisions.answers),
        )
