"""Outcomes in a scored file that an action hid, though the file records something for them.

Only the actions that hid outcomes in the study are suspected. A lender who recorded refused applicants as good does so
in later files too, and an offer that kept customers from leaving still does. Health must not take those for outcomes.
"""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import Answers
from tricover.decision.rule import NO_RULE
from tricover.decision.rule_lists import action_named
from tricover.models.overlap import Overlap
from tricover.scoring.cases import Cases
from tricover.scoring.policy import Policy

# Of the outcomes of the cases that keep a past action. It is below 1, since the propensity model mistakes some cases.
MIN_PLACEHOLDER_SHARE = 0.9
# Of the other cases that got such an action. It is higher, since most of the newly refused would in truth be good.
MIN_NEW_PLACEHOLDER_SHARE = 0.99


def has_placeholder_outcome(
    policy: Policy, cases: Cases, truth: Floats, final_actions: Answers, is_reviewed: Flags
) -> Flags:
    """Flag the cases whose `truth` was filled in as it was for the study's hidden outcomes. Arrays are (cases,)."""
    no_case = np.zeros(len(truth), bool)
    overlap = policy.model.overlap
    if overlap is None:
        return no_case
    recorded = policy.dataset.hiding(None).truth[overlap.unlabelled_rows]
    recorded_classes = np.unique(recorded[~np.isnan(recorded)])
    if len(recorded_classes) != 1:
        return no_case
    has_outcome = ~np.isnan(truth)
    has_placeholder_class = truth == recorded_classes[0]

    # A reviewer's action replaces the past one.
    by_past_action = has_outcome & ~is_reviewed & (_past_actions(overlap, cases) != NO_RULE)
    if by_past_action.any() and has_placeholder_class[by_past_action].mean() < MIN_PLACEHOLDER_SHARE:
        return no_case

    # The final actions hid nothing if they were not carried out, as in a trial beside today's rule.
    hiding_actions = [action_named(policy.loss, propensity.action) for propensity in overlap.propensities]
    by_final_action = has_outcome & ~by_past_action & np.isin(final_actions, hiding_actions)
    if by_final_action.any() and has_placeholder_class[by_final_action].mean() >= MIN_NEW_PLACEHOLDER_SHARE:
        return np.asarray(by_past_action | by_final_action)
    return np.asarray(by_past_action)


def has_moved_outcome(policy: Policy, taken_actions: Answers) -> Flags:
    """Flag the cases (cases,) that got an action (cases,) which the study found to change the outcome."""
    overlap = policy.model.overlap
    propensities = () if overlap is None else overlap.propensities
    moving_names = [propensity.action for propensity in propensities if propensity.moves_outcome]
    return np.isin(taken_actions, [action_named(policy.loss, name) for name in moving_names])


def _past_actions(overlap: Overlap, cases: Cases) -> Ints:
    """Return each case's past action (cases,) if that hid outcomes: as the file records it, or else the likeliest."""
    recorded_actions = overlap.recorded_actions(cases.columns)
    if recorded_actions is not None:
        return recorded_actions
    return overlap.kept_actions(cases.values, cases.columns)
