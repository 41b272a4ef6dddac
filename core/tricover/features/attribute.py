"""An attribute: a column that takes part in the distance, with the user's settings for it.

Data travel as one float64 matrix `values`, rows × attributes. It holds numbers as read and categories as positions
in `levels`. NaN is missing, and a position past the last level is a level that was never seen.
"""

from dataclasses import dataclass, field, replace

from tricover.records import record
from tricover.settings.study import ColumnSettings


@record("attribute", "name is_number levels settings")
@dataclass(frozen=True)
class Attribute:
    name: str
    is_number: bool
    levels: tuple[str, ...] = ()
    settings: ColumnSettings = field(default_factory=ColumnSettings)

    @property
    def weight(self) -> float:
        return 1.0 if self.settings.weight == "auto" else self.settings.weight

    def left_out(self) -> "Attribute":
        return replace(self, settings=self.settings.model_copy(update={"weight": 0.0}))
