"""The rows that a model is fitted on, as plain arrays."""

from dataclasses import dataclass

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.table.attributes import Attribute


@dataclass(frozen=True, eq=False)
class Training:
    attributes: tuple[Attribute, ...]
    values: Floats  # (rows, attributes), in the order that settles ties
    truth: Ints | Floats  # (rows,) each row's class, numbered from the largest; or its numeric target
    classes: int  # 0 for a numeric target
    metric: Metric  # the user's distance, fitted on these rows
    seed: int
    groups: Ints | None = None  # (rows,) from 0. Rows of one group say nothing honest about each other.
