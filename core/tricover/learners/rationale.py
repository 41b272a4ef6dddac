"""What one case's prediction rests on: a sentence, and the training rows that had a say."""

from dataclasses import dataclass
from typing import Literal

from tricover.arrays import Flags, Floats, Ints

# How the rows were picked. "each class" stands for each class's cover with the nearest surface.
Basis = Literal["neighbours", "holding cover", "nearest boundaries", "nearest centre", "strongest pull", "each class"]


@dataclass(frozen=True, eq=False)
class SupportingRows:
    """Training rows, nearest first. For covers, they are the centres. Most arrays are (rows,)."""

    basis: Basis
    rows: Ints  # a learner gives positions in its training set, and `Predictor` turns them into rows of the table
    distances: Floats
    weights: Floats  # each row's share of the vote
    distance_shares: Floats  # (attributes,) each attribute's share of the distance to these rows
    radii: Floats | None = None  # of covers
    sizes: Ints | None = None  # of covers
    covering: Flags | None = None  # for neighbours that lend their own covers: whether each holds the case


@dataclass(frozen=True, eq=False)
class Rationale:
    sentence: str
    support: SupportingRows | None = None
