"""The cells of the loss matrix in words, and warnings about losses that look mistaken.

A transposed loss matrix is the classic silent mistake, and these sentences let the user notice it.
"""

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.alignment import aligned_loss_matrix
from tricover.decision.loss import DEFER
from tricover.settings.study import Losses
from tricover.text import tr
from tricover.views.amounts import with_unit

STATED_STYLE = "z,.12g"  # shows a loss as the user typed it, without the rounding error of a float
LEAST_WHOLE_AMOUNT = 100  # from here on, three significant digits need no decimals
ROUNDING_ERROR = 1e-14  # of the largest loss; taking the reviewers' errors off a cell can leave this much


def loss_sentence(loss: ActionLoss, action: int, truth: int, losses: Losses | None = None) -> str:
    """Return what an action costs or gains for one true class. Given the stated `losses`, it quotes a formula."""
    if action == loss.defer and loss.reviewer_error:
        stated_loss = loss.with_reviewer_error(0)
        return tr(
            "{sentence} With the reviewers' errors, it {effect}.",
            sentence=loss_sentence(stated_loss, action, truth, losses),
            effect=_effect(loss, action, truth, losses=None),
        )
    return tr(
        "{doing} {effect} if the case turns out to be “{truth}”.",
        truth=loss.class_titles[truth],
        doing=_action_subject(loss, action),
        effect=_effect(loss, action, truth, losses),
    )


def flat_loss_sentence(loss: ActionLoss, action: int, losses: Losses | None) -> str:
    """Return what an action costs or gains whose stated cells are all the same, before any errors of reviewers."""
    effect = _effect(loss.with_reviewer_error(0), action, 0, losses)
    return tr("{doing} {effect}, whatever the outcome.", doing=_action_subject(loss, action), effect=effect)


def rounded_amount(value: float, unit: str) -> str:
    """Return an amount with its unit, to three significant digits or else to a whole number."""
    style = "z,.0f" if abs(value) >= LEAST_WHOLE_AMOUNT else "z.3g"
    return with_unit(format(value, style), unit)


def _action_subject(loss: ActionLoss, action: int) -> str:
    if action == loss.defer and DEFER not in loss.titles:
        return tr("A review")
    return tr("Choosing “{action}”", action=loss.action_titles[action])


def _effect(loss: ActionLoss, action: int, truth: int, losses: Losses | None) -> str:
    """Return a cell as a predicate, such as `costs €5`. A negative cost reads as a gain, and the other way round."""
    case_losses = loss.cells[:, action, truth]
    tolerance = ROUNDING_ERROR * np.abs(loss.matrix).max()
    if np.abs(case_losses).max() <= tolerance:
        return tr("gains nothing") if loss.is_gain else tr("costs nothing")
    if np.ptp(case_losses) <= tolerance:
        return _fixed_effect(float(case_losses[0]), loss.unit)

    sign = -1 if loss.is_gain else 1
    case_amounts = sign * case_losses
    amount = tr(
        "from {low} to {high}, on average {mean}",
        low=rounded_amount(case_amounts.min(), loss.unit),
        high=rounded_amount(case_amounts.max(), loss.unit),
        mean=rounded_amount(sign * loss.matrix[action, truth], loss.unit),
    )
    if losses is not None:
        _, stated_cells = aligned_loss_matrix(loss.classes, losses)
        amount = tr("{formula} ({amount})", formula=stated_cells[action, truth], amount=amount)
    if loss.is_gain:
        return tr("gains {amount}", amount=amount)
    return tr("costs {amount}", amount=amount)


def _fixed_effect(cell_loss: float, unit: str) -> str:
    amount = with_unit(format(abs(cell_loss), STATED_STYLE), unit)
    if cell_loss < 0:
        return tr("gains {amount}", amount=amount)
    return tr("costs {amount}", amount=amount)


def loss_warnings(loss: ActionLoss) -> list[str]:
    """Return a warning if the losses look mistaken: one action dominates, or an error beats the right decision."""
    dominant_action = loss.dominant_action
    if dominant_action == loss.defer:
        return [tr("With these costs, a review is always best, whatever the data say. Check the costs.")]
    if dominant_action is not None:
        title = loss.action_titles[dominant_action]
        return [
            tr("With these costs, “{action}” is always best, whatever the data say. Check the costs.", action=title)
        ]
    if (loss.regrets[: loss.defer] < 0).any():
        return [tr("A right decision costs more than a wrong one. Check the costs.")]
    return []


def double_counting_warnings(loss: ActionLoss) -> list[str]:
    """Return a warning if, with two classes, one action's gain seems to be entered again as the cost of missing it."""
    if len(loss.classes) != 2:
        return []
    matrix = loss.matrix[: loss.defer]
    for truth, other_truth in ((0, 1), (1, 0)):
        gaining_action = int(matrix[:, truth].argmin())
        net_gain = -matrix[gaining_action, truth]
        if net_gain <= 0:
            continue
        gross_gain = net_gain + matrix[gaining_action, other_truth]  # before the cost of taking the action
        for action, cells in enumerate(matrix):
            repeats_the_gain = cells[truth] > 0 and np.isclose(cells[truth], [net_gain, gross_gain]).any()
            if repeats_the_gain and cells[other_truth] == 0:
                warning = tr(
                    "The gain from “{gaining}” may be counted twice, since “{action}” also costs {amount} for missing "
                    "it. Enter 0 there, unless you really pay that amount.",
                    gaining=loss.action_titles[gaining_action],
                    action=loss.action_titles[action],
                    amount=rounded_amount(cells[truth], loss.unit),
                )
                return [warning]
    return []


def review_never_pays(loss: ActionLoss) -> bool:
    """Return whether no case can be worth a review, under losses that are the same for all cases.

    With more than two classes the test is only sufficient: a decision, or a random one, dominates the review.
    """
    if not loss.can_defer or loss.varies:
        return False
    if len(loss.classes) == 2:
        return all(action != loss.defer for action, _, _ in loss.probability_ranges())
    decision_losses = loss.matrix[: loss.defer]
    random_decision_losses = decision_losses.mean(axis=0)
    alternatives = np.vstack([decision_losses, random_decision_losses])
    dominates_review = (alternatives <= loss.matrix[loss.defer]).all(axis=1)
    return bool(dominates_review.any())
