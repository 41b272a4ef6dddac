"""The losses in words, since a transposed matrix is the classic silent mistake."""

import numpy as np

from tricover.decision.loss import Loss
from tricover.text import tr


def loss_sentence(loss: Loss, action: int, truth: int) -> str:
    name, amount = loss.classes[truth], float(loss.matrix[action, truth])
    if action == loss.defer:
        return tr("Deferring when the truth is “{truth}” costs {amount:,.12g}.", truth=name, amount=amount)
    return tr(
        "Deciding “{action}” when the truth is “{truth}” costs {amount:,.12g}.",
        action=loss.classes[action],
        truth=name,
        amount=amount,
    )


def implications(loss: Loss) -> list[str]:
    """What follows from the losses before any case is seen."""
    if (sure := loss.sure_action) == loss.defer:
        return [tr("Deferring always wins, whatever the data say. Check the losses.")]
    if sure is not None:
        return [
            tr("Deciding “{action}” always wins, whatever the data say. Check the losses.", action=loss.classes[sure])
        ]
    sentences = []
    if (np.diag(loss.matrix) > loss.matrix[: loss.defer].min(axis=0)).any():
        sentences.append(tr("A right decision costs more than a wrong one. Check the losses."))
    if (thresholds := loss.thresholds(loss.costly_class)) is not None:
        sentences.append(_threshold_sentence(loss, *thresholds))
    if loss.can_defer and _deferring_never_pays(loss, thresholds):
        sentences.append(tr("Deferring never pays at these losses."))
    return sentences


def _threshold_sentence(loss: Loss, alpha: float, beta: float) -> str:
    costly, other = loss.classes[loss.costly_class], loss.classes[1 - loss.costly_class]
    if alpha == beta:
        return tr("Decide “{name}” when its probability is above {alpha:.3g}.", name=costly, alpha=alpha)
    if alpha > 1 or beta < 0:
        return tr("Deferring is always cheaper than deciding “{name}”.", name=costly if alpha > 1 else other)
    return tr(
        "Decide “{name}” when its probability is at least α = {alpha:.3g}, and “{other}” when it is at most "
        "β = {beta:.3g}. Defer in between.",
        name=costly,
        other=other,
        alpha=alpha,
        beta=beta,
    )


def _deferring_never_pays(loss: Loss, thresholds: tuple[float, float] | None) -> bool:
    """With more than two classes: true if one decision, or deciding at random, is never dearer than deferring."""
    if thresholds is not None:
        return thresholds[0] <= thresholds[1]
    decisions = loss.matrix[: loss.defer]
    rivals = np.vstack([decisions, decisions.mean(axis=0)])
    return bool((rivals <= loss.matrix[loss.defer] + loss.tolerance).all(axis=1).any())
