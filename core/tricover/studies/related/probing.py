"""What the tests for related rows share: a sample of rows with their nearest neighbours, and a test of label agreement.

The agreement test is a join-count test. With class shares p, two independent rows share their label with the chance
a = Σ p². A pair with the labels i and j contributes

    [i = j] − p_i − p_j + a,    whose mean is 0 and whose variance is a − 2 Σ p³ + a²

The textbook counts [i = j] alone. Taking out each row's own class share leaves terms that are uncorrelated, although a
row is in two pairs.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import compress
from typing import NamedTuple, Self

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import DateEncoder
from tricover.learners.training_set import TrainingSet
from tricover.learners.votes import leave_one_out_neighbours

MAX_PROBES = 1500  # bounds the time of the searches
N_NEIGHBOURS = 32
Z_THRESHOLD = 4.0  # a sign counts if it lies this many standard errors from chance
SHUFFLE_SEED = 0  # fixed, so that a table always gets the same folds


class Neighbours(NamedTuple):
    """The nearest other rows of each probe, nearest first. Both arrays are (probes, N_NEIGHBOURS)."""

    rows: Ints
    distances: Floats


@dataclass(frozen=True, eq=False)
class ProbedRows:
    """The studied rows. They are in the order of their hashes, so that any regular sample of them is a random one."""

    attributes: tuple[Attribute, ...]
    values: Floats  # (rows, attributes)
    labels: Ints  # (rows,) classes, or quintiles of a numeric target
    numeric_target: Floats | None = None  # (rows,)

    @classmethod
    def of(cls, dataset: Dataset, rows: Ints) -> Self:
        """Return these rows (rows,) without their dates, which would hide one person's rows or copies of a row."""
        is_date = np.zeros(len(dataset.schema.attributes), bool)
        for encoder, span in dataset.schema.encoder_spans():
            is_date[span] = isinstance(encoder, DateEncoder)
        attributes = dataset.schema.attributes
        values = dataset.values[rows]
        if is_date.any() and not is_date.all():
            attributes = tuple(compress(attributes, ~is_date))
            values = values[:, ~is_date]
        numeric_target = None if dataset.schema.classes else dataset.truth[rows]
        return cls(attributes, values, dataset.discrete_target(rows), numeric_target)

    def training_set(self, rows: Ints) -> TrainingSet:
        """Return some of the rows (rows,), for a quick model to learn from."""
        values = self.values[rows]
        labels = self.labels[rows]
        metric = fit_metric(self.attributes, values, labels)
        if self.numeric_target is not None:
            return TrainingSet(self.attributes, values, self.numeric_target[rows], 0, metric, SHUFFLE_SEED)
        return TrainingSet(self.attributes, values, labels, int(self.labels.max()) + 1, metric, SHUFFLE_SEED)

    @cached_property
    def index(self) -> Index:
        metric = fit_metric(self.attributes, self.values, self.labels)
        return Index(metric.transform(self.values))

    @cached_property
    def probes(self) -> Ints:
        """The sample of rows (probes,) that are asked about their neighbours."""
        n_rows = len(self.values)
        step = n_rows // MAX_PROBES + 1
        return np.arange(0, n_rows, step)

    @cached_property
    def neighbours(self) -> Neighbours:
        return Neighbours(*leave_one_out_neighbours(self.index, self.probes, N_NEIGHBOURS))

    def without(self, name: str) -> Self:
        """Return the same rows, with the attributes of this column left out of the distance."""
        if all(attribute.column != name for attribute in self.attributes):
            return self  # whose neighbours may be known already
        attributes = [attribute.left_out() if attribute.column == name else attribute for attribute in self.attributes]
        return replace(self, attributes=tuple(attributes))


def label_agreement_z(labels: Ints, is_pair: Flags) -> float:
    """Return by how many standard errors pairs of consecutive rows share their label more often than by chance.

    `labels` is (rows,). `is_pair` is (rows - 1,), and says whether a row and the next count as a pair.
    """
    class_prior = np.bincount(labels) / len(labels)
    chance_agreement = float(class_prior @ class_prior)
    first_labels = labels[:-1][is_pair]
    second_labels = labels[1:][is_pair]
    terms = (first_labels == second_labels) - class_prior[first_labels] - class_prior[second_labels] + chance_agreement
    term_variance = chance_agreement - 2 * float((class_prior**3).sum()) + chance_agreement**2
    standard_error = np.sqrt(len(terms) * term_variance + 1)  # the 1 keeps it above 0 when there are few pairs or none
    return float(terms.sum() / standard_error)
