"""The monotonic constraints of a fit: which attributes have a direction, and which way each one points.

The model keeps a direction because each of its parts does, and they are added with weights that are never negative:

- `isotonic` makes the GAM's function of the attribute monotone, and every tree too.
- `metric` leaves the attribute out of the learned distance, so the neighbour features do not depend on it.

An ordered category with a direction is a number to the base models: the rank of its level.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.features.directions import level_ranks
from tricover.learners.training_set import TrainingSet
from tricover.records import record


@record("plus-constraint", "attribute sign level_ranks")
@dataclass(frozen=True, eq=False)
class MonotoneConstraint:
    attribute: int
    sign: int  # 1 if the score never falls as the value rises, and −1 if it never rises
    level_ranks: Floats | None  # (n_levels + 1,) for a category, ending with that of an unseen level


def find_constraints(training: TrainingSet) -> tuple[MonotoneConstraint, ...]:
    """Return a constraint for each attribute that has a direction."""
    constraints = []
    for index in np.flatnonzero(training.monotone_signs).tolist():
        attribute = training.attributes[index]
        ranks = None
        if not attribute.is_number:
            ranks = _fit_level_ranks(attribute, training.X[:, index])
        constraints.append(MonotoneConstraint(index, int(training.monotone_signs[index]), ranks))
    return tuple(constraints)


def levels_to_ranks(X: Floats, constraints: tuple[MonotoneConstraint, ...]) -> Floats:
    """Return `X` (n_rows, n_attributes) with the levels of each constrained category replaced by their ranks."""
    if all(constraint.level_ranks is None for constraint in constraints):
        return X
    X = X.copy()
    for constraint in constraints:
        if constraint.level_ranks is None:
            continue
        values = X[:, constraint.attribute]
        is_known = ~np.isnan(values)
        values[is_known] = constraint.level_ranks.take(values[is_known].astype(np.intp), mode="clip")
    return X


def _fit_level_ranks(attribute: Attribute, values: Floats) -> Floats:
    """Return `MonotoneConstraint.level_ranks`. `values` (n_rows,) are the positions of the training rows' levels.

    A level that the order leaves out, such as “unknown”, counts as missing, and so has an effect of its own. If no
    training row has it either, nothing is known of it, and it takes the median rank.
    """
    ranks = np.append(level_ranks(attribute), np.nan)
    row_levels = values[~np.isnan(values)].astype(np.intp)
    row_ranks = ranks[row_levels]
    if np.isnan(row_ranks).all():
        return ranks
    is_unseen = np.bincount(row_levels, minlength=len(ranks)) == 0
    ranks[is_unseen & np.isnan(ranks)] = np.nanmedian(row_ranks)
    return ranks
