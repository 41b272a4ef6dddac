"""The losses, and the probability thresholds that they imply, in words.

A transposed loss matrix is the classic silent mistake, and these sentences let the user notice it.
"""

from collections.abc import Collection, Sequence

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.alignment import aligned_loss_matrix
from tricover.methods.method import Method
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Losses
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import with_unit

STATED_STYLE = "z,.12g"  # shows a loss as the user typed it, without the rounding error of a float
LEAST_WHOLE_AMOUNT = 100  # from here on, three significant digits need no decimals

Band = tuple[int, float, float]  # an action, and the probabilities of the costly class between which it is cheapest


# One cell of the loss matrix


def loss_sentence(loss: ActionLoss, action: int, truth: int, losses: Losses | None = None) -> str:
    """Return what an action costs or gains for one true class. Given the stated `losses`, it quotes a formula."""
    amount = _amount_with_formula(loss, action, truth, losses)
    if action == loss.defer and loss.reviewer_error:
        amount = tr("{amount}, with the reviewers' errors", amount=amount)

    placeholders = {"doing": _action_subject(loss, action), "truth": loss.class_titles[truth], "amount": amount}
    if loss.is_gain:
        return tr("{doing} when the truth is “{truth}” gains {amount}.", **placeholders)
    return tr("{doing} when the truth is “{truth}” costs {amount}.", **placeholders)


def flat_loss_sentence(loss: ActionLoss, action: int, losses: Losses | None) -> str:
    """Return what an action costs or gains whose stated cells are all the same, before any errors of reviewers."""
    amount = _amount_with_formula(loss.with_reviewer_error(0), action, 0, losses)
    placeholders = {"doing": _action_subject(loss, action), "amount": amount}
    if loss.is_gain:
        return tr("{doing} gains {amount}, whatever the truth.", **placeholders)
    return tr("{doing} costs {amount}, whatever the truth.", **placeholders)


def _amount_with_formula(loss: ActionLoss, action: int, truth: int, losses: Losses | None) -> str:
    amount = _cell_amount(loss, action, truth)
    if losses is None:
        return amount
    _, stated_cells = aligned_loss_matrix(loss.classes, losses)
    stated_cell = stated_cells[action, truth]
    if isinstance(stated_cell, str):
        return tr("{formula}: {amount}", formula=stated_cell, amount=amount)
    return amount


def _cell_amount(loss: ActionLoss, action: int, truth: int) -> str:
    """Return the cell's amount or, if it differs from case to case, its range and its mean."""
    sign = -1 if loss.is_gain else 1
    case_amounts = sign * loss.cells[:, action, truth]
    low = float(case_amounts.min())
    high = float(case_amounts.max())
    if low == high:
        return with_unit(format(low, STATED_STYLE), loss.unit)
    mean = sign * float(loss.matrix[action, truth])
    return tr(
        "{low} to {high}, on average {mean}",
        low=_rounded_amount(low, loss.unit),
        high=_rounded_amount(high, loss.unit),
        mean=_rounded_amount(mean, loss.unit),
    )


def _action_subject(loss: ActionLoss, action: int) -> str:
    """Return the action as the subject of a sentence."""
    title = loss.action_titles[action]
    if loss.actions[action] in loss.classes:
        return tr("Deciding “{action}”", action=title)
    if title == tr("defer"):
        return tr("Deferring")
    return f"“{title}”"


def _rounded_amount(value: float, unit: str) -> str:
    style = "z,.0f" if abs(value) >= LEAST_WHOLE_AMOUNT else "z.3g"
    return with_unit(format(value, style), unit)


# What the losses imply before any case is seen


def loss_warnings(loss: ActionLoss) -> list[str]:
    """Return a warning if the losses look mistaken: one action dominates, or an error beats the right decision."""
    dominant_action = loss.dominant_action
    if dominant_action == loss.defer:
        return [tr("Deferring always wins, whatever the data say. Check the losses.")]
    if dominant_action is not None:
        title = loss.action_titles[dominant_action]
        return [tr("Deciding “{action}” always wins, whatever the data say. Check the losses.", action=title)]
    if (loss.regrets[: loss.defer] < 0).any():
        return [tr("A right decision costs more than a wrong one. Check the losses.")]
    return []


def implications(loss: ActionLoss) -> list[str]:
    """Return any warning, and the thresholds that follow from the losses if no action has a capacity."""
    sentences = loss_warnings(loss)
    if loss.dominant_action is not None:
        return sentences
    threshold_sentences = _threshold_sentences(loss)
    if threshold_sentences and loss.varies:
        sentences.append(tr("For an average case:"))
    sentences += threshold_sentences
    if loss.can_defer and not loss.varies and _deferring_never_pays(loss):
        sentences.append(tr("Deferring never pays at these losses."))
    return sentences


def _bands(loss: ActionLoss) -> list[Band]:
    """Only with two classes does a single probability settle the action."""
    return loss.probability_ranges() if len(loss.classes) == 2 else []


def _threshold_sentences(loss: ActionLoss) -> list[str]:
    """Return a sentence for each band, from the highest probabilities down."""
    bands = _bands(loss)
    if len(bands) == 2 and loss.actions == loss.classes:
        bands = bands[1:]  # below the only threshold, the other class goes without saying
    return [_band_sentence(loss, band) for band in reversed(bands)]


def _band_sentence(loss: ActionLoss, band: Band) -> str:
    action, low, high = band
    title = loss.action_titles[action]
    if low == 0 and high == 1:
        return tr("“{action}” at any probability.", action=title)
    if high == 1:
        name = loss.class_titles[loss.costly_class]
        return tr("“{action}” when the probability of “{name}” is above {low:.3g}.", action=title, name=name, low=low)
    if low == 0:
        return tr("“{action}” when it is below {high:.3g}.", action=title, high=high)
    return tr("“{action}” from {low:.3g} to {high:.3g}.", action=title, low=low, high=high)


def _deferring_never_pays(loss: ActionLoss) -> bool:
    """With more than two classes the test is only sufficient: a decision, or a random one, dominates deferring."""
    if len(loss.classes) == 2:
        return all(action != loss.defer for action, _, _ in loss.probability_ranges())
    decision_losses = loss.matrix[: loss.defer]
    random_decision_losses = decision_losses.mean(axis=0)
    alternatives = np.vstack([decision_losses, random_decision_losses])
    dominates_deferring = (alternatives <= loss.matrix[loss.defer]).all(axis=1)
    return bool(dominates_deferring.any())


# What they imply in a study, where capacities may move the thresholds


def implications_in_force(results: Results, method: str | None = None) -> list[str]:
    """Return the `implications` for a study. Under a capacity, the thresholds are those that the method's cases met."""
    loss = results.action_loss
    if not results.rule.has_capacity:
        return implications(loss)
    sentences = loss_warnings(loss)
    probabilistic_method = _probabilistic_method(results, method)
    if probabilistic_method is None:
        return sentences

    policy = final_policy(results, probabilistic_method.name)
    priced_loss = policy.loss_in_force
    actions_with_band = {action for action, _, _ in _bands(priced_loss)}
    if actions_with_band:
        sentences.append(_capacity_opening(loss, probabilistic_method))
        sentences += _threshold_sentences(priced_loss)
    sentences += _price_sentences(loss, results.rule.limited_actions, policy.prices, actions_with_band)
    return sentences


def _probabilistic_method(results: Results, preferred: str | None) -> Method | None:
    """Return the first that gives probabilities of: the preferred method, the recommended one, and the others."""
    for name in (preferred or results.recommended, results.recommended, *results.methods):
        if results.methods[name].has_probabilities:
            return results.methods[name]
    return None


def _capacity_opening(loss: ActionLoss, method: Method) -> str:
    if loss.varies:
        return tr("For an average case, within the capacity ({method}):", method=method.title())
    return tr("Within the capacity ({method}):", method=method.title())


def _price_sentences(
    loss: ActionLoss, limited_actions: Sequence[int], prices: Sequence[float], actions_with_band: Collection[int]
) -> list[str]:
    """Return the shadow price of each limited action whose capacity binds, unless a threshold describes it already."""
    sentences = []
    for action, price in zip(limited_actions, prices, strict=True):
        if action not in actions_with_band and 0 < price < np.inf:
            title = loss.action_titles[action]
            amount = _rounded_amount(price, loss.unit)
            sentences.append(tr("“{action}” only where it saves over {amount}.", action=title, amount=amount))
    return sentences
