"""An attribute is one column of the matrix that the learners read. scikit-learn would call it a feature.

The matrix is float64, (rows, attributes), and is called `X` or `values`. A numeric attribute holds its numbers, and a
categorical one holds positions in its `levels`. NaN is a missing value, and a position past the last level is a level
that training never saw.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from typing import Literal, Self

from tricover.arrays import Floats, sum_in_order
from tricover.settings.columns import ColumnSettings


@dataclass(frozen=True)
class Attribute:
    name: str
    is_number: bool  # otherwise it is categorical
    levels: tuple[str, ...] = ()
    settings: ColumnSettings = field(default_factory=ColumnSettings)
    derived_from: str | None = None  # the column that it is computed from, such as the date behind a month
    expects_drift: bool = False  # next month's file has next month's dates, which is no sign of trouble
    is_moment: bool = False  # its numbers are years with a fraction, which are shown as dates
    # Of the attributes of a text, a score is fitted to the target. A topic means nothing alone, and serves distances.
    text_part: Literal["score", "topic"] | None = None

    @property
    def column(self) -> str:
        """The name of the table's column that it comes from."""
        return self.derived_from or self.name

    @property
    def is_derived(self) -> bool:
        """Whether its values are computed, and so differ from the cells of its column."""
        return self.derived_from is not None

    @property
    def weight(self) -> float:
        """Its weight in the distance."""
        if self.settings.weight == "auto":
            return 1.0
        return self.settings.weight

    def left_out(self) -> Self:
        """Return the same attribute with a weight of 0, which no learner reads."""
        return self.with_weight(0.0)

    def with_weight(self, weight: float) -> Self:
        return replace(self, settings=self.settings.model_copy(update={"weight": weight}))


def text_spans(attributes: Sequence[Attribute]) -> list[range]:
    """Return the positions of the attributes of each text column. Its first attribute is a score."""
    positions = [position for position, attribute in enumerate(attributes) if attribute.text_part is not None]
    by_column = [list(group) for _, group in groupby(positions, key=lambda position: attributes[position].column)]
    return [range(group[0], group[-1] + 1) for group in by_column]


def pooled_by_text(attributes: Sequence[Attribute], amounts: Floats) -> Floats:
    """Move all of each text's `amounts` (..., attributes) to its first attribute, which then stands for the text."""
    spans = text_spans(attributes)
    if not spans:
        return amounts
    pooled = amounts.copy()
    for span in spans:
        pooled[..., span] = 0
        pooled[..., span.start] = sum_in_order(amounts[..., position] for position in span)
    return pooled
