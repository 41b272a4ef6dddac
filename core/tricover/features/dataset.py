"""A table together with its schema, as the arrays that the engine works on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.encoder import Encoder
from tricover.features.hidden_outcomes import HiddenOutcomes
from tricover.features.roles import Role
from tricover.features.schema import Schema, build_schema
from tricover.features.training_target import TrainingTarget
from tricover.progress import advance
from tricover.records import record
from tricover.settings.study import Settings, Task
from tricover.table.hashing import (
    Hashes,
    cell_bits,
    class_ranks,
    level_bits,
    mix,
    number_bits,
    ranked_groups,
    time_blocks,
    training_order,
)
from tricover.table.table import Column, Table
from tricover.text import tr

N_INNER_PERIODS = 15  # training rows in time order are cut into this many periods, which inner folds keep whole
TARGET_QUINTILES = (0.2, 0.4, 0.6, 0.8)


@record("dataset", "table schema seed groups times hidden group_column")
@dataclass(frozen=True, eq=False)
class Dataset:
    """Every array has one entry for each row of the table, in the table's order."""

    table: Table
    schema: Schema
    seed: int
    groups: Ints | None = None  # rows that belong together share a number
    times: Floats | None = None  # if the rows follow each other in time
    hidden: HiddenOutcomes | None = None  # these rows count as having no outcome, whatever the table says
    group_column: str | None = None  # that names the groups. It is set without `groups` if they are all to recur.

    @property
    def task(self) -> Task:
        return "classify" if self.schema.classes else "regress"

    @cached_property
    def values(self) -> Floats:
        """(rows, attributes)"""
        return self.schema.transform(self._columns, self.table.rows)

    @cached_property
    def truth(self) -> Floats:
        """Each row's class number or numeric target, or NaN if it has none."""
        truth = self.schema.truth(self.table.column(self.schema.target))
        n_classes = len(self.schema.classes)
        if n_classes:
            truth = np.where(truth == n_classes, np.nan, truth)  # NA and stray words are no class
            if self.hidden is not None:
                truth[self.hidden.rows] = np.nan
        return truth

    @cached_property
    def labels(self) -> Ints:
        """Each row's class number, or −1 if it has none. In a regression, every row with a target has 0."""
        known = self.truth if self.schema.classes else 0
        return np.where(np.isnan(self.truth), -1, known).astype(np.int16)

    @cached_property
    def labelled(self) -> Ints:
        """The rows that have a class or a target."""
        return np.flatnonzero(self.labels >= 0)

    @cached_property
    def is_selected_by_model(self) -> bool:
        """Whether TriCover's own decisions hid outcomes, so that its rows with an outcome are no fair sample."""
        return self.hidden is not None and bool(self.table.is_decided_by_model[self.hidden.rows].any())

    @cached_property
    def hashes(self) -> Hashes:
        """A hash of each row's attributes. It settles ties, so that the order of the file's rows changes no result."""
        hashes = mix(np.zeros(self.table.rows, np.uint64), self.seed)
        for encoder in self.schema.encoders:
            advance()
            column = self._columns[encoder.column]
            if encoder.learns:  # its values depend on other rows, so its cells stand in for them
                hashes = mix(hashes, cell_bits(column))
                continue
            for attribute, values in zip(encoder.attributes, encoder.transform(column).T, strict=True):
                bits = number_bits(values) if attribute.is_number else level_bits(attribute.levels, values)
                hashes = mix(hashes, bits)
        return hashes

    @cached_property
    def _columns(self) -> dict[str, Column]:
        return {column.name: column for column in self.table.columns}

    def prior(self, rows: Ints) -> Floats:
        """Return these rows' class shares (classes,), or their mean target (1,)."""
        if not self.schema.classes:
            return np.array([self.truth[rows].mean()])
        return np.bincount(self.labels[rows], minlength=len(self.schema.classes)) / len(rows)

    def fit_encoders(self, rows: Ints, fitted: Sequence[Encoder] = ()) -> tuple[Encoder, ...]:
        """Return those encoders that learn anything and are not `fitted` yet, fitted on these rows alone."""
        fitted_columns = {encoder.column for encoder in fitted}
        encoders = self.schema.encoders
        learning = [encoder for encoder in encoders if encoder.learns and encoder.column not in fitted_columns]
        if not learning:
            return ()
        rows, ranks = self.in_training_order(rows)
        target = self._training_target(rows, ranks)
        return tuple(encoder.fit(self._columns[encoder.column].take(rows), target) for encoder in learning)

    def _training_target(self, rows: Ints, ranks: Ints) -> TrainingTarget:
        y = self.truth[rows]
        classes: tuple[str, ...] = ()
        if self.schema.classes:
            y = ranks[self.labels[rows]].astype(np.float64)
            classes = tuple(self.schema.classes[label] for label in np.argsort(ranks))
        times = None if self.times is None else self.times[rows]
        return TrainingTarget(y, classes, self.groups_among(rows), times)

    def with_encoders(self, fitted: Sequence[Encoder]) -> Self:
        """Return the dataset as a model sees it, whose `fitted` encoders replace those of the same columns."""
        by_column = {encoder.column: encoder for encoder in fitted}
        encoders = tuple(by_column.get(encoder.column, encoder) for encoder in self.schema.encoders)
        is_replaced = [new != old for new, old in zip(encoders, self.schema.encoders, strict=True)]
        if not any(is_replaced):
            return self
        encoded = replace(self, schema=replace(self.schema, encoders=encoders))._reusing(self, "hashes", "truth")
        if "values" in vars(self) and len(encoded.schema.attributes) == len(self.schema.attributes):
            values = self.values.copy()
            for encoder, span in compress(encoded.schema.encoder_spans(), is_replaced):
                values[:, span] = encoder.transform(self._columns[encoder.column])
            vars(encoded)["values"] = values
        return encoded

    def related(self, groups: Ints | None = None, times: Floats | None = None, group_column: str | None = None) -> Self:
        """Return the same rows with their groups and times."""
        related = replace(self, groups=groups, times=times, group_column=group_column)
        return related._reusing(self, "values", "hashes", "truth")

    def without_times(self) -> Self:
        """Return the same rows as if they had no order in time, so that folds follow their groups."""
        return self.related(self.groups, None, self.group_column)

    @cached_property
    def group_attribute(self) -> int | None:
        """The position of the category that names the groups, if a model is to serve both known and new ones."""
        if self.groups is None:
            return None
        for position, attribute in enumerate(self.schema.attributes):
            if attribute.name == self.group_column and not attribute.is_number and attribute.weight > 0:
                if attribute.settings.monotone_toward is not None:
                    return None  # a direction would not hold from a level of one fit to a level of the other
                groups = self.groups[self.labelled]
                some_group_recurs = np.bincount(groups[groups >= 0]).max() > 1
                return position if some_group_recurs else None
        return None

    def hiding(self, hidden: HiddenOutcomes | None) -> Self:
        """Return the same rows without these outcomes, or with None, with all outcomes as they were recorded."""
        if hidden is self.hidden:
            return self
        return replace(self, hidden=hidden)._reusing(self, "values", "hashes")

    def _reusing(self, other: "Dataset", *names: str) -> Self:
        """Take over those of these cached arrays that `other` has computed already."""
        vars(self).update({name: vars(other)[name] for name in names if name in vars(other)})
        return self

    def groups_among(self, rows: Ints) -> Ints | None:
        """Return the periods of some training rows, in order; or else their groups, numbered from the largest."""
        if self.times is not None:
            groups = time_blocks(self.times[rows], N_INNER_PERIODS)
        elif self.groups is not None:
            groups = ranked_groups(self.groups[rows], self.hashes[rows])
        else:
            return None
        return groups if groups.any() else None

    def in_training_order(self, rows: Ints) -> tuple[Ints, Ints]:
        """Return the rows in the order that settles ties, and each class's rank by size among them.

        No other row has a say in either, so that held-out rows cannot move a tie.
        """
        labels = self.labels[rows]
        hashes = self.hashes[rows]
        ranks = class_ranks(labels, hashes, len(self.schema.classes) or 1)
        row_ranks = ranks[labels] if self.schema.classes else None
        order = training_order(hashes, row_ranks, self.truth[rows])
        return rows[order].astype(np.int32), ranks

    def discrete_target(self, rows: Ints, ranks: Ints | None = None) -> Ints:
        """Return what a learned category table learns from (rows,): classes, or quintiles of a numeric target."""
        if not self.schema.classes:
            targets = self.truth[rows]
            edges = np.unique(np.quantile(targets, TARGET_QUINTILES))
            return np.unique(np.searchsorted(edges, targets), return_inverse=True)[1]
        if ranks is None:
            return self.labels[rows]
        return ranks[self.labels[rows]]


def build_dataset(table: Table, settings: Settings, roles: Mapping[str, Role]) -> Dataset:
    """Return the dataset of all rows, with its classes ordered from the largest.

    Its encoders have seen every labelled row, so it serves to describe the table. A model fits its own.
    """
    dataset = Dataset(table, build_schema(table, settings, roles), settings.seed)
    rows = dataset.labelled
    if not len(rows):
        raise InputError(tr("The target “{name}” is empty in every row.", name=dataset.schema.target))
    classes = dataset.schema.classes
    if classes:
        order = np.argsort(class_ranks(dataset.labels[rows], dataset.hashes[rows], len(classes)))
        schema = replace(dataset.schema, classes=tuple(classes[label] for label in order))
        dataset = replace(dataset, schema=schema)._reusing(dataset, "hashes")
    return dataset.with_encoders(dataset.fit_encoders(rows))
