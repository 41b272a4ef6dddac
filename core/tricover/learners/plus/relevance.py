"""Feature importance from the base models alone: each attribute's share of the root mean square of held-out effects.

It sees interactions, as permutation importance does. An attribute that feature selection takes out gets exactly 0.
"""

import numpy as np

from tricover.arrays import Flags, Floats, normalize
from tricover.learners.plus.cross_fitting import cross_fit
from tricover.learners.plus.params import DEFAULT_PARAMS, PlusParams, SelectionParams
from tricover.learners.plus.target import fit_target_transform
from tricover.learners.training_set import TrainingSet

# The most relevance that the irrelevant attributes hold between them. No `PlusModel` depends on it.
NEGLIGIBLE_RELEVANCE = 0.02

# A model keeps a doubtful attribute, shrunken, where the rows are few. A distance would give it its full weight, so
# here an attribute must show its effect however few the rows are.
_STRICT_PARAMS = PlusParams(selection=SelectionParams(column_effect=1000.0))


def relevance(training: TrainingSet) -> Floats:
    """Return shares (n_attributes,) that sum to 1, or all 0 if nothing predicts the target. Weight 0 gives 0."""
    target = fit_target_transform(training, DEFAULT_PARAMS.target)
    base_fit = cross_fit(target.transform(training), _STRICT_PARAMS)
    return normalize(base_fit.effect_sizes)


def irrelevant(relevance: Floats) -> Flags:
    """Flag the least relevant attributes that are negligible together. Both arrays are (n_attributes,).

    If no attribute is relevant, none is flagged.
    """
    ascending = np.sort(relevance)
    needed = ascending[np.cumsum(ascending) > NEGLIGIBLE_RELEVANCE]
    if len(needed) == 0:
        return np.zeros(len(relevance), bool)
    return np.asarray(relevance < needed[0])
