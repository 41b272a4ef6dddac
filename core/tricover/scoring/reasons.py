"""Reason codes: what settled each case's action, and the few values that speak most strongly for it.

`causes` finds the first, and `contrast` weighs the values. `reason_words` puts both into words.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.records import record
from tricover.scoring.causes import Causes
from tricover.scoring.contrast import Contrast

MOST_REASONS = 4
MIN_RELATIVE_EFFECT = 0.05  # an effect of no more than this share of the case's largest, on either side, is no reason
NO_REASON = -1  # in place of an attribute, for a case with fewer reasons


@record("reasons", "attributes effects labels alternatives causes displaced_actions")
@dataclass(frozen=True, eq=False)
class Reasons:
    """A file that TriCover 4.0 or earlier scored has only the first three, and its attributes point either way."""

    attributes: Ints  # (cases, MOST_REASONS) those that speak for the answer, the strongest first, and then NO_REASON
    effects: Floats  # (cases, MOST_REASONS) as in `Contrast`
    labels: Ints  # (cases,) as in `Contrast`
    alternatives: Ints | None  # (cases,) as in `Contrast`
    causes: Ints | None  # (cases,) as in `Causes`
    displaced_actions: Ints | None  # (cases,) as in `Causes`

    @classmethod
    def of(cls, causes: Causes, contrast: Contrast | None) -> Self:
        """Pick the reasons. There is no `contrast` if the method cannot tell what each value contributes."""
        n_cases = len(causes.causes)
        if contrast is None:
            no_attributes = np.full((n_cases, MOST_REASONS), NO_REASON, np.int32)
            no_effects = np.zeros((n_cases, MOST_REASONS), np.float32)
            zeros = np.zeros(n_cases, np.uint8)
            return cls(no_attributes, no_effects, zeros, zeros, causes.causes, causes.displaced_actions)

        attributes = strongest_attributes(contrast.support)
        attributes[causes.is_against_estimate] = NO_REASON  # the values had no part in such a decision
        chosen_effects = contrast.effects[np.arange(n_cases)[:, None], attributes]
        effects = np.where(attributes == NO_REASON, 0, chosen_effects).astype(np.float32)
        return cls(attributes, effects, contrast.labels, contrast.alternatives, causes.causes, causes.displaced_actions)

    @classmethod
    def concatenate(cls, parts: Sequence[Self]) -> Self:
        """Return the reasons of all these cases, in order."""
        return cls(*(np.concatenate([getattr(part, field.name) for part in parts]) for field in fields(cls)))

    def take(self, rows: Ints) -> Self:
        arrays: dict[str, Any] = {}
        for field in fields(self):
            values = getattr(self, field.name)
            arrays[field.name] = None if values is None else values[rows]
        return type(self)(**arrays)


def strongest_attributes(support: Floats) -> Ints:
    """Return the attributes (cases, MOST_REASONS) with the largest positive `support` (cases, attributes).

    The strongest comes first, and NO_REASON fills the rest. `support` is overwritten.
    """
    cases = np.arange(len(support))
    min_support = MIN_RELATIVE_EFFECT * np.abs(support).max(axis=1)
    attributes = np.empty((len(cases), MOST_REASONS), np.int32)
    for rank in range(MOST_REASONS):
        strongest = support.argmax(axis=1)
        is_reason = support[cases, strongest] > min_support
        attributes[:, rank] = np.where(is_reason, strongest, NO_REASON)
        support[cases, strongest] = 0
    return attributes
