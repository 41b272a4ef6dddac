"""What an encoder may learn from, beside its own column."""

from dataclasses import dataclass

from tricover.arrays import Floats, Ints


@dataclass(frozen=True, eq=False)
class TrainingTarget:
    """The target of the training rows. They are in the order that settles ties, which is as good as random."""

    y: Floats  # (rows,) each row's position in `classes`, or its numeric target
    classes: tuple[str, ...]  # from the largest among these rows; none for a numeric target
    groups: Ints | None = None  # (rows,) from 0: groups, or periods in order. An inner fold must not split one.
    times: Floats | None = None  # (rows,) if the rows follow each other in time
