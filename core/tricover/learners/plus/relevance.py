"""How much each attribute tells about the target, alone or together with others."""

import numpy as np

from tricover.arrays import Flags, Floats, normalize
from tricover.learners.plus.learners.panel import learn
from tricover.learners.plus.params import PlusParams
from tricover.learners.plus.target import fit_target
from tricover.learners.training_set import TrainingSet

NEGLIGIBLE = 0.02  # the most relevance that the irrelevant attributes hold between them


def relevance(training: TrainingSet) -> Floats:
    """(attributes,) shares that sum to 1, or all 0 where nothing tells the target. An attribute of weight 0 gets 0."""
    return normalize(learn(fit_target(training).prepared(training), PlusParams()).sizes)


def irrelevant(relevance: Floats) -> Flags:
    """The least relevant attributes that are negligible together. None, if no attribute is relevant."""
    ordered = np.sort(relevance)
    kept = ordered[np.cumsum(ordered) > NEGLIGIBLE]
    return relevance < (kept[0] if len(kept) else 0.0)
