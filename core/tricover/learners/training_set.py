"""The rows that a learner is fitted on."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import Metric
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.features.attribute import Attribute
from tricover.features.directions import monotone_sign


@dataclass(frozen=True, eq=False)
class TrainingSet:
    """`X` and `y`, with what the learners of one fold share: the distance and its search index."""

    attributes: tuple[Attribute, ...]  # one with a weight of 0 must not be read
    X: Floats  # (rows, attributes), in the order that settles ties
    y: Ints | Floats  # (rows,) each row's class number, or its numeric target
    n_classes: int  # 0 for a numeric target
    metric: Metric  # the distance as the user set it, fitted on these rows
    seed: int
    groups: Ints | None = None  # (rows,) from 0. An inner fold must not split a group.
    ranks_by_size: Ints | None = None  # (classes,) needed unless the classes are numbered from the largest
    classes: tuple[str, ...] = ()  # their names, by number. They are needed if an attribute has a direction.
    group_attribute: int | None = None  # the one that names the groups, if every case will be of a known group

    @property
    def class_ranks(self) -> Ints:
        """(classes,) each class's place by size, largest first. It settles ties, which a class's name must not."""
        return np.arange(self.n_classes) if self.ranks_by_size is None else self.ranks_by_size

    def numbered_by_size(self) -> Self:
        """Return the same rows with each class's rank as its number."""
        if not self.n_classes:
            return self
        y = self.class_ranks[self.y.astype(np.intp)]
        classes = self.classes
        if classes:
            classes = tuple(classes[label] for label in np.argsort(self.class_ranks))
        return replace(self, y=y, ranks_by_size=None, classes=classes)

    @cached_property
    def monotone_signs(self) -> Ints:
        """(attributes,) the sign of each one's direction, as `features.directions` defines it, or 0."""
        directions = [attribute.settings.monotone_toward for attribute in self.attributes]
        return np.array([monotone_sign(toward, self.classes) for toward in directions], np.int8)

    @cached_property
    def labels(self) -> Ints:
        """(rows,) the class numbers as bytes, for the kernels. They are all 0 for a numeric target."""
        if not self.n_classes:
            return np.zeros(len(self.y), np.uint8)
        return self.y.astype(np.uint8)

    def distinct_values(self, attribute: int) -> Floats:
        """Return the values (distinct,) that the rows have in this attribute, sorted."""
        if attribute not in self._distinct_values:
            self._distinct_values[attribute] = np.unique(self.X[:, attribute])
        return self._distinct_values[attribute]

    @cached_property
    def _distinct_values(self) -> dict[int, Floats]:
        return {}

    def has_values(self, attribute: int, values: Floats) -> Flags:
        """Return whether some row has each of the `values` (cases,) in this attribute. None has a blank."""
        distinct = self.distinct_values(attribute)
        return np.asarray(distinct.take(distinct.searchsorted(values), mode="clip") == values)

    @cached_property
    def points(self) -> Points:
        """The rows in the space of `metric`."""
        return self.metric.transform(self.X)

    @cached_property
    def index(self) -> Index:
        """The exact nearest-neighbour search over these rows."""
        return Index(self.points, self.labels)
