"""Outcomes in a scored file that a past action hid, and that were recorded as one class all the same.

A lender who records refused applicants as good does so in later files too. Health must not take those for outcomes.
"""

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.rule import NO_RULE
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy

# Of the outcomes of the cases that keep a past action. It is below 1, since the propensity model mistakes some cases.
MIN_PLACEHOLDER_SHARE = 0.9


def has_placeholder_outcome(policy: Policy, cases: Cases, truth: Floats) -> Flags:
    """Flag the cases (cases,) whose `truth` (cases,) was filled in as it was for the study's hidden outcomes."""
    no_case = np.zeros(len(truth), bool)
    overlap = policy.model.overlap
    if overlap is None:
        return no_case
    recorded = policy.dataset.hiding(None).truth[overlap.unlabelled_rows]
    recorded_classes = np.unique(recorded[~np.isnan(recorded)])
    if len(recorded_classes) != 1:
        return no_case

    past_actions = overlap.recorded_actions(cases.columns)
    if past_actions is None:
        past_actions = overlap.kept_actions(cases.values, cases.columns)
    is_suspect = (past_actions != NO_RULE) & ~np.isnan(truth)
    if not is_suspect.any() or np.mean(truth[is_suspect] == recorded_classes[0]) < MIN_PLACEHOLDER_SHARE:
        return no_case
    return np.asarray(is_suspect)
