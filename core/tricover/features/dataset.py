"""A table as numbers that the engine can work on."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.schema import Role, Schema, build_schema
from tricover.progress import advance
from tricover.records import record
from tricover.settings.study import Settings, Task
from tricover.table.hashing import (
    Hashes,
    class_ranks,
    level_bits,
    mix,
    number_bits,
    ranked_groups,
    stretches,
    training_order,
)
from tricover.table.table import Table
from tricover.text import tr

INNER_STRETCHES = 15


@record("dataset", "table schema seed groups times")
@dataclass(frozen=True, eq=False)
class Dataset:
    """Every array has one entry for each row of the table, in the table's order."""

    table: Table
    schema: Schema
    seed: int
    groups: Ints | None = None  # rows that belong together share a number
    times: Floats | None = None  # where the rows follow each other in time

    @cached_property
    def values(self) -> Floats:
        columns = {column.name: column for column in self.table.columns}
        return self.schema.encode(columns.__getitem__, self.table.rows)

    @cached_property
    def truth(self) -> Floats:
        """Class numbers or targets; NaN for no label."""
        truth, count = self.schema.truth(self.table.column(self.schema.target)), len(self.schema.classes)
        return np.where(truth == count, np.nan, truth) if count else truth  # NA and stray words are no class

    @cached_property
    def hashes(self) -> Hashes:
        return row_hashes(self.schema.attributes, self.values, self.seed)

    @property
    def task(self) -> Task:
        return "classify" if self.schema.classes else "regress"

    def prior(self, rows: Ints) -> Floats:
        """The rows' class shares, or their mean target."""
        if not self.schema.classes:
            return np.array([self.truth[rows].mean()])
        return np.bincount(self.labels[rows], minlength=len(self.schema.classes)) / len(rows)

    @cached_property
    def labels(self) -> Ints:
        """Class numbers, with -1 for no label. In a regression every labelled row has 0."""
        return np.where(np.isnan(self.truth), -1, self.truth if self.schema.classes else 0).astype(np.int16)

    @cached_property
    def labelled(self) -> Ints:
        return np.flatnonzero(self.labels >= 0)

    def related(self, groups: Ints | None = None, times: Floats | None = None) -> "Dataset":
        changed = Dataset(self.table, self.schema, self.seed, groups, times)
        vars(changed).update(values=self.values, hashes=self.hashes, truth=self.truth)
        return changed

    def groups_among(self, rows: Ints) -> Ints | None:
        """The groups of some training rows, numbered from 0, largest first; or their stretches of time, in order."""
        if self.times is not None:
            groups = stretches(self.times[rows], INNER_STRETCHES)
        elif self.groups is not None:
            groups = ranked_groups(self.groups[rows], self.hashes[rows])
        else:
            return None
        return groups if groups.any() else None

    def arranged(self, rows: Ints) -> tuple[Ints, Ints]:
        """Training rows in the order that settles ties, and the classes' ranks. No other row has a say in either."""
        labels, hashes = self.labels[rows], self.hashes[rows]
        ranks = class_ranks(labels, hashes, len(self.schema.classes) or 1)
        order = training_order(hashes, ranks[labels] if self.schema.classes else None, self.truth[rows])
        return rows[order].astype(np.int32), ranks

    def learning_labels(self, rows: Ints, ranks: Ints | None = None) -> Ints:
        """What learned tables and relevance learn from: classes, or up to five equal bands of a numeric target."""
        if self.schema.classes:
            return self.labels[rows] if ranks is None else ranks[self.labels[rows]]
        cuts = np.unique(np.quantile(self.truth[rows], [0.2, 0.4, 0.6, 0.8]))
        return np.unique(np.searchsorted(cuts, self.truth[rows]), return_inverse=True)[1]


def row_hashes(attributes: tuple[Attribute, ...], values: Floats, seed: int) -> Hashes:
    hashes = mix(np.zeros(len(values), np.uint64), seed)
    for attribute, column in zip(attributes, values.T, strict=True):
        advance()
        hashes = mix(hashes, number_bits(column) if attribute.is_number else level_bits(attribute.levels, column))
    return hashes


def prepare(table: Table, settings: Settings, roles: dict[str, Role]) -> Dataset:
    dataset = Dataset(table, build_schema(table, settings, roles), settings.seed)
    if not dataset.schema.classes:
        if not len(dataset.labelled):
            raise InputError(tr("The target “{name}” is empty in every row.", name=dataset.schema.target))
        return dataset
    rows, classes = dataset.labelled, dataset.schema.classes
    order = np.argsort(class_ranks(dataset.labels[rows], dataset.hashes[rows], len(classes)))
    ranked = replace(dataset, schema=replace(dataset.schema, classes=tuple(classes[label] for label in order)))
    vars(ranked).update(values=dataset.values, hashes=dataset.hashes)  # neither depends on the classes
    return ranked
