"""What TriCover decided for new cases, and which of their outcomes those decisions hid."""

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.rule_lists import action_named
from tricover.errors import InputError
from tricover.scoring.batch import Batch
from tricover.scoring.hidden_outcomes import has_placeholder_outcome
from tricover.studies.hidden_outcomes import ACCURATE_ERROR_RATE, MIN_MISSING_ROWS
from tricover.table.levels import recoded
from tricover.table.table import Column
from tricover.text import tr


def actions_taken(batch: Batch, recorded: Column | None) -> Ints:
    """Return each case's action (cases,): the `recorded` one, or else the one that the batch's model takes."""
    if recorded is None:
        return batch.decisions.answers.astype(np.int32)
    try:
        positions = np.array([action_named(batch.loss, level) for level in recorded.levels], np.int32)
    except InputError as error:
        raise InputError(
            tr("The decisions in {file} cannot be used. {problem}", file=batch.source.name, problem=error)
        ) from None
    actions = recoded(recorded.values.astype(np.int32), positions)
    return np.where(recorded.missing, batch.decisions.answers, actions).astype(np.int32)


def placeholder_outcomes(batch: Batch, actions: Ints) -> Flags:
    """Flag the cases (cases,) whose outcome only stands in for one that their action hid.

    A lender may record every refused applicant as good. That shows as an action whose cases all have one class,
    although the model expected a fair share of them to have another.
    """
    assert batch.truth is not None
    is_placeholder = has_placeholder_outcome(batch.policy, batch.cases, batch.truth, actions, batch.is_reviewed)
    has_outcome = ~np.isnan(batch.truth)
    for action in np.unique(actions).tolist():
        has_action = (actions == action) & has_outcome
        labels = np.unique(batch.truth[has_action])
        if len(labels) != 1:
            continue
        expected_others = 1 - _expected_proba(batch, action, int(labels[0]))[has_action]
        if expected_others.sum() >= MIN_MISSING_ROWS and expected_others.mean() >= ACCURATE_ERROR_RATE:
            is_placeholder |= has_action
    return is_placeholder


def _expected_proba(batch: Batch, action: int, label: int) -> Floats:
    """Return each case's probability (cases,) of this class. Without probabilities, it is the study's rate."""
    reference = batch.reference
    study_rate = 1.0
    if reference is not None and reference.class_rates is not None and reference.action_rates[action] > 0:
        study_rate = float(reference.class_rates[action, label])
    proba = batch.decisions.probabilities
    if proba is None:
        return np.full(len(batch.values), study_rate)
    return np.asarray(np.nan_to_num(proba[:, label], nan=study_rate))
