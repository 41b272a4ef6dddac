"""How much each attribute tells about the class, alone or together with others."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import as_shares
from tricover.methods.plus.learners.effects import learn_effects
from tricover.table.attributes import Attribute

DOUBT = 1.5  # standard errors taken off, which leaves noise near 0 and weak attributes still in view
NEGLIGIBLE = 0.02  # the most relevance that the irrelevant attributes hold between them


def relevance(attributes: Sequence[Attribute], values: Floats, labels: Ints, classes: int, seed: int) -> Floats:
    """(attributes,) shares that sum to 1, or all 0 where nothing tells the class. An attribute of weight 0 gets 0."""
    wanted = np.array([attribute.weight > 0 for attribute in attributes], bool)
    return as_shares(learn_effects(attributes, values, labels, classes, wanted, seed).worth(DOUBT))


def irrelevant(relevance: Floats) -> Flags:
    """The least relevant attributes that are negligible together. None, if no attribute is relevant."""
    ordered = np.sort(relevance)
    kept = ordered[np.cumsum(ordered) > NEGLIGIBLE]
    return relevance < (kept[0] if len(kept) else 0.0)
