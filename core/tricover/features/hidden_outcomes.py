"""The rows whose outcome a past decision hid. `studies.hidden_outcomes` finds them, and no model learns from them."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from tricover.arrays import Ints
from tricover.records import record

# The action's rows have no outcome; or they all have the same one; or the action changed it, as an offer does.
Cause = Literal["blank", "one class", "moved"]


@record("hidden-action", "action cause rows recorded_as")
@dataclass(frozen=True, eq=False)
class HiddenAction:
    """A past action whose rows do not show what another action would have led to."""

    action: str
    cause: Cause
    rows: Ints  # of the table, in its order
    # How the column of today's decisions spells the action, if a case that has it there must keep it. Else it is empty.
    recorded_as: tuple[str, ...] = ()


@record("hidden-outcomes", "actions unlabelled_rows")
@dataclass(frozen=True, eq=False)
class HiddenOutcomes:
    actions: tuple[HiddenAction, ...]
    unlabelled_rows: Ints  # all that have a past action but no usable outcome, whether or not that action hid it

    @property
    def rows(self) -> Ints:
        """The rows of all the actions."""
        return np.concatenate([action.rows for action in self.actions])
