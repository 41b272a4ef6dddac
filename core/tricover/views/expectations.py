"""What the decisions of a scored file are expected to bring, by the probabilities of its model."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.decision.rule import NO_RULE
from tricover.scoring.batch import Batch
from tricover.scoring.rivals import baseline_actions, current_actions
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.plan import MAX_NAMED_ACTIONS


def expectation_sentences(batch: Batch) -> list[str]:
    """Return the expected catch of each action, the expected total, and its saving. They may be unknown."""
    proba = batch.decisions.probabilities
    policy = batch.policy
    if proba is None or batch.source.rows == 1 or np.isnan(proba).any():
        return []
    # Where past actions hid the outcomes, the probabilities are unreliable, and so would their sum be.
    if policy.method.is_baseline or policy.model.overlap is not None:
        return []
    sentences = _catch_sentences(batch, proba)
    if policy.settings.losses is not None:
        sentences += _total_sentences(batch)
    return sentences


def _catch_sentences(batch: Batch, proba: Floats) -> list[str]:
    """Of two classes, say how many of the costly one each action should find. `proba` is (cases, classes)."""
    loss = as_action_loss(batch.policy.loss)
    if len(loss.classes) != 2:
        return []
    usual_action = loss.right_actions[1 - loss.costly_class]
    counts = batch.action_counts
    actions = [action for action in range(loss.defer) if action != usual_action and counts[action] > 1]
    sentences = []
    for action in actions[:MAX_NAMED_ACTIONS]:
        sentences.append(
            tr(
                "Of the {count:,} that get “{action}”, about {expected:,.0f} should turn out “{name}”.",
                count=counts[action],
                action=loss.action_titles[action],
                expected=proba[batch.decisions.answers == action, loss.costly_class].sum(),
                name=loss.class_titles[loss.costly_class],
            )
        )
    return sentences


def _total_sentences(batch: Batch) -> list[str]:
    assert batch.expected_losses is not None
    total_loss = float(batch.expected_losses.sum())
    total = with_unit(amount(abs(total_loss)), batch.loss.unit)
    if total_loss < 0:
        sentences = [tr("The model expects a total gain of {amount}.", amount=total)]
    else:
        sentences = [tr("The model expects a total cost of {amount}.", amount=total)]

    rival = _rival(batch)
    if rival is None:
        return sentences
    rival_name, rival_actions = rival
    rival_losses = batch.expected_losses_of(rival_actions)
    assert rival_losses is not None
    saving = float(rival_losses.sum()) - total_loss
    difference = with_unit(amount(abs(saving)), batch.loss.unit)
    if saving > 0:
        sentences.append(tr("That is {amount} better than {rival}.", amount=difference, rival=rival_name))
    elif saving < 0:
        sentences.append(tr("That is {amount} worse than {rival}.", amount=difference, rival=rival_name))
    return sentences


def _rival(batch: Batch) -> tuple[str, Ints] | None:
    """Return the name and the actions (cases,) of today's rule, or else of the baseline if no capacity forbids it."""
    actions = current_actions(batch, batch.policy.settings)
    if actions is not None and (actions != NO_RULE).all():
        return tr("today's rule"), actions

    actions = baseline_actions(batch)
    if actions is None:
        return None
    return baseline_words(batch), actions


def baseline_words(batch: Batch) -> str:
    """Return what the baseline of the file's model does, such as “choosing “Approve” every time”."""
    constant = int(batch.policy.constant)
    if constant == batch.loss.defer:
        return tr("reviewing every case")
    return tr("choosing “{action}” every time", action=batch.loss.action_titles[constant])
