"""Inverse probability weights, by which the tested cases also stand for the rows whose outcome TriCover hid.

After an update, the rows with an outcome are the earlier ones and those that TriCover let through. Their mean loss
would fall with every update, although the model is no better. But TriCover decides by the attributes, and the earlier
rows include the like of those that it refused. So each case is weighted by the inverse of its chance of being tested.
That chance is counted within strata of the propensity score, which is more robust than inverting the score itself.

Rows whose outcome other people's decisions hid are not made up for, since those people may have known more.
"""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.dataset import Dataset
from tricover.features.hidden_outcomes import HiddenAction
from tricover.studies.study import Study

MIN_EARLIER_CASES = 50  # fewer could not stand for all that TriCover refused, as when folds by time hardly test any
N_STRATA = 10


def selection_weights(study: Study, cases: Ints) -> Floats | None:
    """Return the weights (rows of the table,), which average 1 over the held-out `cases`, or None if none apply."""
    dataset = study.dataset
    overlap = study.model.overlap
    if overlap is None or dataset.hidden is None or not dataset.is_selected_by_model:
        return None
    is_earlier = ~dataset.table.is_decided_by_model
    if overlap.keeps_actions and not is_earlier[dataset.hidden.rows].any():
        return None  # this saved model keeps TriCover's own refusals, so its figures count them as kept
    earlier_cases = cases[is_earlier[cases]]
    if len(earlier_cases) < MIN_EARLIER_CASES:
        return None

    # The earlier cases set the edges, so that every stratum has some of them.
    propensities = overlap.hiding_proba(dataset.values).sum(axis=0)
    quantiles = np.quantile(propensities[earlier_cases], np.arange(1, N_STRATA + 1) / N_STRATA, method="lower")
    edges = np.unique(quantiles)[:-1]
    strata = edges.searchsorted(propensities)

    def counts(rows: Ints) -> Ints:
        return np.bincount(strata[rows], minlength=len(edges) + 1)

    if overlap.keeps_actions:  # only the earlier cases show which rows today's decisions would have let through
        represented_rows = earlier_cases
    else:
        represented_rows = np.concatenate([dataset.labelled, dataset.hidden.unlabelled_rows])
    weights = (counts(represented_rows) / counts(cases))[strata]
    return np.asarray(weights / weights[cases].mean())


def untested_actions(dataset: Dataset, is_weighted: bool) -> list[HiddenAction]:
    """Return each hidden action with those of its rows for which no tested case stands, if it has any."""
    if dataset.hidden is None:
        return []
    if not is_weighted:
        return list(dataset.hidden.actions)
    is_earlier = ~dataset.table.is_decided_by_model
    actions = [replace(action, rows=action.rows[is_earlier[action.rows]]) for action in dataset.hidden.actions]
    return [action for action in actions if len(action.rows)]
