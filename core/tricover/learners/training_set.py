"""The rows that a learner is fitted on."""

from dataclasses import dataclass

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.features.attribute import Attribute


@dataclass(frozen=True, eq=False)
class TrainingSet:
    attributes: tuple[Attribute, ...]
    X: Floats  # (rows, attributes), in the order that settles ties
    y: Ints | Floats  # (rows,) each row's class, numbered from the largest; or its numeric target
    n_classes: int  # 0 for a numeric target
    metric: Metric  # the user's distance, fitted on these rows
    seed: int
    groups: Ints | None = None  # (rows,) from 0. Rows of one group say nothing honest about each other.
