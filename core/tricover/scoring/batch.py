"""Deciding new cases, and a person's review of the deferred ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Fit, Tally, figures_of
from tricover.errors import InputError
from tricover.methods.votes import neighbours_of_own_rows
from tricover.progress import part
from tricover.reading.conform import Conformed, read_like
from tricover.records import record
from tricover.scoring.policy import Policy, Verdicts
from tricover.settings.reading import Reading
from tricover.studies.compiling import announcing_compilation
from tricover.table.schema import Schema
from tricover.table.table import Table
from tricover.text import quoted, tr

FAR_SAMPLE = 2000
FAR_FACTOR = 2.0  # a case is far beyond this times the distance within which 99% of training rows have a neighbour


@record("review", "row decision note")
@dataclass(frozen=True)
class Review:
    row: int
    decision: str | None = None  # a class
    note: str = ""


@record("row-notice", "text rows")
@dataclass(frozen=True, eq=False)
class RowNotice:
    text: str
    rows: Ints  # sorted


@record("batch", "source policy values verdicts truth notices row_notices reviews")
@dataclass(frozen=True, eq=False)
class Batch:
    """A scored file. It keeps the policy that decided it, so a later run changes neither it nor its reasons."""

    source: Table  # the input as typed
    policy: Policy
    values: Floats
    verdicts: Verdicts
    truth: Floats | None  # if the file has the target; NaN where it is missing or an unknown class
    notices: tuple[str, ...]
    row_notices: tuple[RowNotice, ...]
    reviews: tuple[Review, ...] = field(default=())

    @cached_property
    def _expected(self) -> Floats | None:
        """(cases, actions); NaN where the rule has no probabilities."""
        loss, shares = self.policy.loss, self.verdicts.probabilities
        return loss.expected(shares) if isinstance(loss, ActionLoss) and shares is not None else None

    @cached_property
    def expected_losses(self) -> Floats | None:
        """Of the action taken."""
        return None if self._expected is None else self._expected[np.arange(len(self.values)), self.verdicts.answers]

    @cached_property
    def stakes(self) -> Floats:
        """The expected loss if each case had to be decided now; 0 where the rule has no probabilities."""
        if self._expected is None:
            return np.zeros(len(self.values))
        return np.asarray(np.nan_to_num(self._expected[:, : self.policy.loss.defer].min(axis=1)))

    @cached_property
    def queue(self) -> Ints:
        """The deferred rows, costliest first."""
        deferred = np.flatnonzero((self.verdicts.answers == self.policy.loss.defer) & self.policy.loss.can_defer)
        return deferred[np.argsort(-self.stakes[deferred], kind="stable")]

    @cached_property
    def real(self) -> Tally | Fit | None:
        """The figures on the rows whose truth the file gives."""
        if self.truth is None or not len(known := np.flatnonzero(~np.isnan(self.truth))):
            return None
        return figures_of(self.verdicts.answers[known], self.truth[known], self.policy.loss)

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


def needed_columns(schema: Schema) -> tuple[str, ...]:
    return tuple(dict.fromkeys(source.column for source in schema.sources))


def missing_columns(schema: Schema, cases: Conformed) -> tuple[str, ...]:
    return tuple(name for name in needed_columns(schema) if name not in cases.columns)


def read_cases(
    policy: Policy, path: Path, reading: Reading | None = None, mapping: Mapping[str, str] | None = None
) -> Conformed:
    return read_like(path, policy.dataset.table, reading, mapping, policy.dataset.schema.target)


def encoded(policy: Policy, cases: Conformed) -> Floats:
    schema = policy.dataset.schema
    if missing := missing_columns(schema, cases):
        raise InputError(
            tr("{file} lacks columns that the model needs: {names}.", file=cases.source.name, names=quoted(missing, 20))
        )
    return schema.encode(cases.columns.__getitem__, cases.source.rows)


def score(policy: Policy, cases: Conformed) -> Batch:
    schema, values = policy.dataset.schema, encoded(policy, cases)
    with announcing_compilation():
        with part(0.7, tr("Deciding the cases")):
            verdicts = policy.decide(values)
        with part(0.3):
            flagged = [*_cell_notices(schema, cases, values), _far_notice(policy, values)]
    notices, truth = [*cases.source.notices, *cases.notices], None
    if schema.target in cases.columns:
        truth = schema.truth(cases.columns[schema.target]).copy()
        if schema.classes and (unknown := truth == len(schema.classes)).any():
            truth[unknown] = np.nan
            flagged.append((tr("Its true class is not one of the study's, so it counts in no loss."), unknown))
    row_notices = tuple(RowNotice(text, np.flatnonzero(flags)) for text, flags in flagged if flags.any())
    return Batch(cases.source, policy, values, verdicts, truth, tuple(dict.fromkeys(notices)), row_notices)


def _cell_notices(schema: Schema, cases: Conformed, values: Floats) -> Iterator[tuple[str, Flags]]:
    for attribute, source, column in zip(schema.attributes, schema.sources, values.T, strict=True):
        given = cases.columns[source.column]
        if attribute.is_number or source.part:
            unreadable = (np.isnan(column) & ~given.missing) | cases.unreadable.get(source.column, False)
            yield tr("“{name}” could not be read, so it counts as missing.", name=source.column), unreadable
        else:
            yield (
                tr("“{name}” has a level that training never saw.", name=attribute.name),
                column >= len(attribute.levels),
            )


def _far_notice(policy: Policy, values: Floats) -> tuple[str, Flags]:
    text, predictor = tr("It lies far from every training row."), policy.predictor
    count = len(predictor.points)
    if count < 2:
        return text, np.zeros(len(values), bool)
    with part(0.1):
        usual = neighbours_of_own_rows(predictor.index, np.arange(0, count, count // FAR_SAMPLE + 1), 1)[1]
    # Where most rows have twins, the usual distance is 0; then a tenth of the data's spread stands in for it.
    metric, sample = policy.model.metric, predictor.points[: count : count // 200 + 1]
    spread = np.sqrt(metric.terms(sample[:1], sample).sum(axis=1).mean())
    limit = FAR_FACTOR * max(float(np.quantile(usual, 0.99)), spread / 10)
    return text, predictor.index.nearest(metric.place(values), 1, within=np.full(len(values), limit))[0][:, 0] < 0
