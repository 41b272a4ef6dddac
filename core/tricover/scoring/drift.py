"""How far the attributes of new cases lie from those of the training rows."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from scipy.special import betainc

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.progress import advance
from tricover.scoring.policy import Policy
from tricover.table.bands import level_bands, number_bands

FALSE_ALARMS = 0.02  # the share of sound files in which chance moves some attribute this far
LEAST_INDEX = 0.02  # a smaller drift is of no account, however sure
LEAST_CASES = 10
MOST_ROWS = 10_000  # of either side; a larger one is sampled evenly
RANGES, LEVELS = 10, 30
NEARLY_ALL = 0.9
OTHER_UNITS = 7.0  # the typical size has changed by more than this factor

Fault = Literal["", "blank", "constant", "units", "levels"]


@dataclass(frozen=True, eq=False)
class Drift:
    attribute: Attribute
    reliance: float
    bands: tuple[str, ...]
    before: Floats  # each band's share of the training rows
    after: Floats
    index: float  # of population stability
    has_moved: bool  # beyond chance
    fault: Fault
    factor: float  # by which a number's typical size has changed


def chance_of(before: Floats, after: Floats, old: float, new: float) -> float:
    """The chance that one of these shares of `old` and of `new` cases differs so much, if nothing has changed."""
    had, has, split = before * old + 1e-9, after * new + 1e-9, new / (old + new)
    tails = np.minimum(betainc(has, had + 1, split), betainc(had, has + 1, 1 - split))
    return float(2 * tails.min(initial=1) * np.count_nonzero(before + after))


def drifts(policy: Policy, values: Floats) -> list[Drift]:
    """Those that have moved come first, and within each kind those that the model relies on most."""
    dataset, rows = policy.dataset, policy.model.training_rows
    rows, new = rows[:: -(-len(rows) // MOST_ROWS)], values[:: -(-len(values) // MOST_ROWS)]
    weights = policy.average_rule.class_weights(policy.model.prior)
    sizes = np.ones(len(rows)) if weights is None else weights[dataset.labels[rows]]
    # Related rows say less than as many independent ones, and new cases are likely to be related in the same way.
    worth = 1.0 if policy.reference is None else policy.reference.efficiency
    counts = worth * sizes.sum() ** 2 / (sizes @ sizes), worth * len(new) * (len(new) >= LEAST_CASES)
    old, attributes, found = dataset.values[rows], dataset.schema.attributes, []
    for place, attribute in enumerate(attributes):
        advance()
        limit = 0.0 if attribute.expects_drift else FALSE_ALARMS / len(attributes)
        found.append(_drift(attribute, policy.reliance[place], old[:, place], sizes, new[:, place], counts, limit))
    return sorted(found, key=lambda drift: (not drift.fault, not drift.has_moved, -drift.reliance))


def _drift(
    attribute: Attribute,
    reliance: float,
    old: Floats,
    sizes: Floats,
    new: Floats,
    counts: tuple[float, float],
    limit: float,
) -> Drift:
    bands = number_bands(old, RANGES) if attribute.is_number else level_bands(old, attribute.levels, LEVELS)
    before = np.bincount(bands.of(old), sizes, len(bands.names)) / sizes.sum()
    after = np.bincount(bands.of(new), minlength=len(bands.names)) / len(new)
    floor = 0.5 / max(len(old), len(new))  # an empty band counts as half a row
    index = float((after - before) @ np.log(after.clip(floor) / before.clip(floor)))
    shares = [np.append(own, own[:-2].cumsum()) if attribute.is_number else own for own in (before, after)]
    has_moved = counts[1] > 0 and index >= LEAST_INDEX and chance_of(shares[0], shares[1], *counts) < limit
    factor = _typical(new) / _typical(old) if attribute.is_number and has_moved else np.nan
    fault: Fault = ""
    if has_moved and after[-1] >= NEARLY_ALL and before[-1] < after[-1] / 2:
        fault = "blank"
    elif has_moved and (factor > OTHER_UNITS or factor < 1 / OTHER_UNITS):
        fault = "units"
    elif has_moved and not attribute.is_number and after[-2] >= NEARLY_ALL and before[-2] < after[-2] / 2:
        fault = "levels"
    elif np.ptp(new) == 0 and ((np.sum(sizes[old == new[0]]) + 1) / (sizes.sum() + 1)) ** counts[1] < limit / 100:
        fault = "constant"
    return Drift(attribute, float(reliance), bands.names, before, after, index, has_moved or bool(fault), fault, factor)


def _typical(values: Floats) -> float:
    """The median size of those that are not 0, if there are enough."""
    sizes = np.abs(values[np.abs(values) > 0])
    return float(np.median(sizes)) if len(sizes) >= 3 else np.nan
