"""The losses in words, since a transposed matrix is the classic silent mistake."""

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.text import tr


def loss_sentence(loss: ActionLoss, action: int, truth: int) -> str:
    name, amount = loss.classes[truth], float(loss.matrix[action, truth])
    if action == loss.defer:
        return tr("Deferring when the truth is “{truth}” costs {amount:,.12g}.", truth=name, amount=amount)
    return tr(
        "Deciding “{action}” when the truth is “{truth}” costs {amount:,.12g}.",
        action=loss.actions[action],
        truth=name,
        amount=amount,
    )


def implications(loss: ActionLoss) -> list[str]:
    """What follows from the losses before any case is seen."""
    if (sure := loss.sure_action) == loss.defer:
        return [tr("Deferring always wins, whatever the data say. Check the losses.")]
    if sure is not None:
        return [
            tr("Deciding “{action}” always wins, whatever the data say. Check the losses.", action=loss.actions[sure])
        ]
    sentences = []
    if (loss.matrix[loss.right_actions, np.arange(len(loss.classes))] > loss.matrix[: loss.defer].min(axis=0)).any():
        sentences.append(tr("A right decision costs more than a wrong one. Check the losses."))
    bands = loss.bands() if len(loss.classes) == 2 else []
    sentences += [_band_sentence(loss, *band) for band in bands[::-1] if len(bands) > 2 or band[2] == 1]
    if loss.can_defer and _deferring_never_pays(loss, bands):
        sentences.append(tr("Deferring never pays at these losses."))
    return sentences


def _band_sentence(loss: ActionLoss, action: int, low: float, high: float) -> str:
    said = {"action": loss.actions[action], "name": loss.classes[loss.costly_class], "low": low, "high": high}
    if high == 1:
        return tr("“{action}” when the probability of “{name}” is above {low:.3g}.", **said)
    if low == 0:
        return tr("“{action}” when it is below {high:.3g}.", **said)
    return tr("“{action}” from {low:.3g} to {high:.3g}.", **said)


def _deferring_never_pays(loss: ActionLoss, bands: list[tuple[int, float, float]]) -> bool:
    """With more than two classes: true if one decision, or deciding at random, is never dearer than deferring."""
    if bands:
        return all(action != loss.defer for action, _, _ in bands)
    decisions = loss.matrix[: loss.defer]
    return bool((np.vstack([decisions, decisions.mean(axis=0)]) <= loss.matrix[loss.defer]).all(axis=1).any())
