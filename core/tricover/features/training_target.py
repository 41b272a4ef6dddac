"""What an encoder may learn from, beside its own column."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from tricover.arrays import Floats, Ints

MAX_OUTCOMES = 5  # The smaller classes have too few rows to add to a test.


@dataclass(frozen=True, eq=False)
class TrainingTarget:
    """The target of the training rows. They are in the order that settles ties, which is as good as random."""

    y: Floats  # (rows,) each row's position in `classes`, or its numeric target
    classes: tuple[str, ...]  # from the largest among these rows; none for a numeric target
    groups: Ints | None = None  # (rows,) from 0: groups, or periods in order. An inner fold must not split one.
    times: Floats | None = None  # (rows,) if the rows follow each other in time

    @cached_property
    def outcomes(self) -> Floats:
        """The target for a least-squares test (outcomes, rows): the largest classes' indicators, or the mid-ranks."""
        if not self.classes:
            _, positions, counts = np.unique(self.y, return_inverse=True, return_counts=True)
            mid_ranks = counts.cumsum() - counts / 2
            return np.asarray(mid_ranks[positions][None])
        n_outcomes = 1 if len(self.classes) == 2 else min(len(self.classes), MAX_OUTCOMES)
        return np.equal.outer(np.arange(n_outcomes), self.y).astype(np.float64)
