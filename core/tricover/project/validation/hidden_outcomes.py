"""The records of the outcomes that past decisions hid, and of the models that recognise such cases."""

import numpy as np

from tricover.project.stored import StoredRecord
from tricover.project.validation.base_models import check_panel
from tricover.project.validation.datasets import DataFacts
from tricover.project.validation.fields import distinct_indices, increasing_indices


def check_hidden_outcomes(hidden: StoredRecord, n_rows: int) -> None:
    unlabelled_rows = increasing_indices(hidden, "unlabelled_rows", n_rows)
    actions = hidden.records("actions", "hidden-action")
    hidden.require(actions, "it must have an action")
    for action in actions:
        rows = increasing_indices(action, "rows", n_rows)
        action.require(len(rows) > 0 and np.isin(rows, unlabelled_rows).all(), "“rows” must be unlabelled")


def check_overlap(overlap: StoredRecord, data: DataFacts) -> None:
    overlap.require(data.classes, "a regression has no past actions")
    overlap.number("max_propensity", 0, 1)
    overlap.number("unrecognised_share", 0, 1)
    distinct_indices(overlap, "unlabelled_rows", data.rows)
    propensities = overlap.records("propensities", "propensity")
    overlap.require(propensities, "it must have a propensity")
    for propensity in propensities:
        propensity.flag("moves_outcome")
        check_panel(propensity.record("ensemble", "plus-panel"), data.level_counts, 1)
