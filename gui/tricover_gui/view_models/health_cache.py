"""Keeps the health of each scored file, since every keystroke of a review makes a new batch."""

from collections.abc import Sequence
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.scoring.batch import Batch
from tricover.scoring.decisions import Decisions
from tricover.scoring.health import Health, health_of
from tricover.settings.study import Settings
from tricover.views.blocks import Block
from tricover_gui.view_models.trend import trend_blocks


@dataclass(frozen=True, eq=False)
class _Entry:
    """A health, with all that it depends on apart from the decisions."""

    truth: Floats | None
    reviewer_actions: Ints
    settings: Settings
    health: Health

    def serves(self, batch: Batch, settings: Settings) -> bool:
        return (
            self.truth is batch.truth
            and np.array_equal(self.reviewer_actions, batch.reviewer_actions)
            and self.settings.current == settings.current
            and self.settings.current_rule == settings.current_rule
        )


class HealthCache:
    """Computes a health again only if the outcomes, the reviewers' actions or today's rule have changed."""

    def __init__(self) -> None:
        self._entries: WeakKeyDictionary[Decisions, _Entry] = WeakKeyDictionary()

    def health_of(self, batch: Batch, settings: Settings) -> Health:
        """Return the batch's health. Today's rule is the one in the project's present `settings`."""
        entry = self._entries.get(batch.decisions)
        if entry is not None and entry.serves(batch, settings):
            return entry.health
        drifts = None if entry is None else entry.health.drifts  # the slowest part, which none of those changes
        health = health_of(batch, settings, drifts)
        self._entries[batch.decisions] = _Entry(batch.truth, batch.reviewer_actions, settings, health)
        return health

    def trend_of(self, batches: Sequence[Batch], settings: Settings) -> list[Block]:
        return trend_blocks([(batch, self.health_of(batch, settings)) for batch in batches])
