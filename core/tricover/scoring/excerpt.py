"""What an exported model remembers of the table that its rows were taken from."""

from dataclasses import dataclass

from tricover.arrays import Floats, Ints
from tricover.records import record


@record("excerpt", "source_rows average_losses median_losses model_id")
@dataclass(frozen=True, eq=False)
class Excerpt:
    """The losses are summarised over the whole table, so the model's own rows could not give them again.

    Both matrices are (actions, classes), and None in a regression.
    """

    source_rows: Ints  # (rows,) where each of the model's rows stood in the study's table, from 0
    average_losses: Floats | None = None
    median_losses: Floats | None = None  # for a case on which a formula has no value
    model_id: str = ""  # as in the project, whose settings the export does not keep whole
