"""The design effect of rows that come in groups: how many of them are worth one independent row.

    design effect = Σ_groups (Σ_rows (y − ȳ))² / Σ_rows (y − ȳ)²

This is the cluster-robust variance of the target's mean over its usual variance. The base models multiply their noise
variances and penalties by it. It holds for the mean, but may overstate the case for the attributes' effects: copies of
a row tell no more than one does, whereas the rows of one month may. So it is only an upper bound here, and the loss on
held-out groups chooses among it, its square root and 1.
"""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.gam import fit_gams
from tricover.learners.plus.params import PlusParams


def choose_design_effect(dataset: BinnedDataset, groups: Ints, params: PlusParams) -> float:
    """Return the largest candidate whose GAM does about as well as the best one. `groups` is (n_rows,)."""
    upper_bound = design_effect_of_mean(dataset.y, groups)
    if upper_bound < params.folds.min_design_effect:
        return 1.0

    candidates = [upper_bound, float(np.sqrt(upper_bound)), 1.0]
    losses = np.empty(len(candidates))
    for index, candidate in enumerate(candidates):
        gams = fit_gams(replace(dataset, design_effect=candidate), params.gam)
        losses[index] = dataset.out_of_fold_loss(gams.scores)
    is_near_best = losses <= losses.min() * params.folds.design_effect_tolerance
    return candidates[np.argmax(is_near_best)]


def design_effect_of_mean(y: Floats, groups: Ints) -> float:
    """Return the formula above, but at least 1. Both arrays are (n_rows,)."""
    centred = y - y.mean()
    between_groups = np.square(np.bincount(groups, centred)).sum()
    between_rows = np.square(centred).sum() or 1.0
    return max(float(between_groups / between_rows), 1.0)
