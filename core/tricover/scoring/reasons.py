"""The few values that move each case's estimate most, and how to say them."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.loss import Loss
from tricover.features.attribute import Attribute
from tricover.records import record
from tricover.text import tr

MOST_REASONS = 4
NEGLIGIBLE = 0.02  # of the strongest effect


@record("reasons", "attributes effects labels")
@dataclass(frozen=True, eq=False)
class Reasons:
    attributes: Ints  # (cases, MOST_REASONS) the strongest first; -1 where there are fewer
    effects: Floats  # on the log-odds of the case's class in `labels`, or on its prediction
    labels: Ints  # (cases,) the costly one of two classes, or the likeliest of more

    @classmethod
    def strongest(cls, effects: Floats, labels: Ints) -> Self:
        """From every attribute's effect (cases, attributes)."""
        sizes, cases = np.abs(effects), np.arange(len(effects))
        least = NEGLIGIBLE * sizes.max(axis=1)
        chosen = np.empty((len(effects), MOST_REASONS), np.int32)
        for place in range(MOST_REASONS):
            best = sizes.argmax(axis=1)
            chosen[:, place], sizes[cases, best] = np.where(sizes[cases, best] > least, best, -1), 0
        return cls(chosen, np.where(chosen < 0, 0, effects[cases[:, None], chosen]).astype(np.float32), labels)

    def take(self, rows: Ints) -> Self:
        return type(self)(self.attributes[rows], self.effects[rows], self.labels[rows])


def value_words(attribute: Attribute, value: float) -> str:
    """Such as “duration = 48”."""
    if value != value:
        return f"{attribute.name} = {tr('(missing)')}"
    if attribute.is_number:
        return f"{attribute.name} = {value:.15g}"
    is_seen = value < len(attribute.levels)
    return f"{attribute.name} = {attribute.levels[int(value)] if is_seen else tr('(unseen level)')}"


def shown_effects(effects: Floats, loss: Loss) -> Floats:
    """Factors on the odds, or changes of the prediction, rounded as they are shown."""
    shown = np.exp(effects.astype(float).clip(-14, 14)) if loss.classes else effects.astype(float)
    digits = np.where((shown > 1) & (shown < 1.1), 3, 2) if loss.classes else 3
    scale = 10.0 ** (digits - 1 - np.floor(np.log10(np.abs(shown).clip(1e-200))))
    return np.asarray(np.round(shown * scale) / scale)


def effect_words(shown: float, label: int, loss: Loss) -> str:
    """Such as “odds of bad × 2.1”, for one of `shown_effects`."""
    if not loss.classes:
        return tr("prediction {change}", change=f"{shown:+.10g} {loss.unit}".strip())
    return tr("odds of {name} × {factor:.10g}", name=loss.class_titles[label], factor=shown)


def reason_texts(
    reasons: Reasons, values: Floats, attributes: tuple[Attribute, ...], loss: Loss
) -> tuple[Ints, list[str]]:
    """Every reason as a position (cases, MOST_REASONS) in a list of texts, or -1. Each text is worded once."""
    cases, places = np.nonzero(reasons.attributes >= 0)
    own = reasons.attributes[cases, places]
    cells, shown = values[cases, own], shown_effects(reasons.effects[cases, places], loss)
    value_firsts, value_codes = _distinct(own, cells)
    effect_firsts, effect_codes = _distinct(reasons.labels[cases], shown)
    heads = [
        value_words(attributes[at], cell)
        for at, cell in zip(own[value_firsts].tolist(), cells[value_firsts].tolist(), strict=True)
    ]
    tails = [f" ({effect_words(shown[first], reasons.labels[cases[first]], loss)})" for first in effect_firsts.tolist()]
    pairs, codes = np.unique(value_codes * len(tails) + effect_codes, return_inverse=True)
    positions = np.full(reasons.attributes.shape, -1, np.int32)
    positions[cases, places] = codes
    return positions, [heads[pair // len(tails)] + tails[pair % len(tails)] for pair in pairs.tolist()]


def _distinct(kinds: Ints, numbers: Floats) -> tuple[Ints, Ints]:
    """One example of each different pair, and each pair's place among those."""
    codes = np.unique(numbers, return_inverse=True)[1]
    codes = np.unique(codes * (int(kinds.max(initial=0)) + 1) + kinds, return_inverse=True)[1]
    examples = np.empty(codes.max(initial=-1) + 1, np.intp)
    examples[codes] = np.arange(len(codes))
    return examples, codes
