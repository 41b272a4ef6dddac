"""The losses in words, since a transposed matrix is the classic silent mistake."""

import numpy as np

from tricover.decision.actions import ActionLoss, laid_out
from tricover.scoring.study_policies import final_policy
from tricover.settings.study import Losses
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import with_unit


def loss_sentence(loss: ActionLoss, action: int, truth: int, losses: Losses | None = None) -> str:
    """With the `losses` that `loss` was made from, a formula is quoted."""
    sign = -1 if loss.is_gain else 1
    values, mean = sign * loss.cells[:, action, truth], sign * float(loss.matrix[action, truth])
    if (low := float(values.min())) == (high := float(values.max())):
        amount = with_unit(f"{low:z,.12g}", loss.unit)
    else:
        ends = {"low": _rounded(low, loss.unit), "high": _rounded(high, loss.unit), "mean": _rounded(mean, loss.unit)}
        amount = tr("{low} to {high}, on average {mean}", **ends)
    if losses is not None and isinstance(formula := laid_out(loss.classes, losses)[1][action, truth], str):
        amount = tr("{formula}: {amount}", formula=formula, amount=amount)
    name, title = loss.class_titles[truth], loss.action_titles[action]
    if loss.actions[action] in loss.classes:
        doing = tr("Deciding “{action}”", action=title)
    else:
        doing = tr("Deferring") if title == tr("defer") else f"“{title}”"
    if loss.is_gain:
        return tr("{doing} when the truth is “{truth}” gains {amount}.", doing=doing, truth=name, amount=amount)
    return tr("{doing} when the truth is “{truth}” costs {amount}.", doing=doing, truth=name, amount=amount)


def _rounded(value: float, unit: str) -> str:
    return with_unit(format(value, "z,.0f" if abs(value) >= 100 else "z.3g"), unit)


def doubts(loss: ActionLoss) -> list[str]:
    """Signs of a slip in the losses."""
    if (sure := loss.sure_action) == loss.defer:
        return [tr("Deferring always wins, whatever the data say. Check the losses.")]
    if sure is not None:
        title = loss.action_titles[sure]
        return [tr("Deciding “{action}” always wins, whatever the data say. Check the losses.", action=title)]
    if (loss.regrets[: loss.defer] < 0).any():
        return [tr("A right decision costs more than a wrong one. Check the losses.")]
    return []


def implications(loss: ActionLoss) -> list[str]:
    """What follows from the losses before any case is seen, where no action has a capacity."""
    if loss.sure_action is not None:
        return doubts(loss)
    sentences = doubts(loss)
    if cut_offs := _cut_offs(loss):
        sentences += [tr("For an average case:")] * loss.varies + cut_offs
    if loss.can_defer and not loss.varies and _deferring_never_pays(loss):
        sentences.append(tr("Deferring never pays at these losses."))
    return sentences


def implications_in_force(results: Results, method: str | None = None) -> list[str]:
    """The same for a study. Under a capacity the cut-offs are those that this method's cases met."""
    loss = results.action_loss
    if not results.rule.has_capacity:
        return implications(loss)
    names = (method or results.recommended, results.recommended, *results.methods)
    chosen = next((results.methods[name] for name in names if results.methods[name].has_probabilities), None)
    if chosen is None:
        return doubts(loss)
    policy = final_policy(results, chosen.name)
    assert isinstance(policy.loss_in_force, ActionLoss)
    in_force = policy.loss_in_force
    banded = [band[0] for band in in_force.bands()] if len(loss.classes) == 2 else []
    prices = [
        tr(
            "“{action}” only where it saves over {amount}.",
            action=loss.action_titles[at],
            amount=_rounded(price, loss.unit),
        )
        for at, price in zip(results.rule.limited_actions, policy.prices, strict=True)
        if at not in banded and 0 < price < np.inf
    ]
    if not banded:
        return doubts(loss) + prices
    if loss.varies:
        opening = tr("For an average case, within the capacity ({method}):", method=chosen.title())
    else:
        opening = tr("Within the capacity ({method}):", method=chosen.title())
    return [*doubts(loss), opening, *_cut_offs(in_force), *prices]


def _cut_offs(loss: ActionLoss) -> list[str]:
    bands = loss.bands() if len(loss.classes) == 2 else []
    if len(bands) == 2 and loss.actions == loss.classes:
        del bands[0]  # the other class goes without saying
    return [_band_sentence(loss, *band) for band in bands[::-1]]


def _band_sentence(loss: ActionLoss, action: int, low: float, high: float) -> str:
    said = {
        "action": loss.action_titles[action],
        "name": loss.class_titles[loss.costly_class],
        "low": low,
        "high": high,
    }
    if (low, high) == (0, 1):
        return tr("“{action}” at any probability.", **said)
    if high == 1:
        return tr("“{action}” when the probability of “{name}” is above {low:.3g}.", **said)
    if low == 0:
        return tr("“{action}” when it is below {high:.3g}.", **said)
    return tr("“{action}” from {low:.3g} to {high:.3g}.", **said)


def _deferring_never_pays(loss: ActionLoss) -> bool:
    """With more than two classes: true if one decision, or deciding at random, is never dearer than deferring."""
    if len(loss.classes) == 2:
        return all(action != loss.defer for action, _, _ in loss.bands())
    decisions = loss.matrix[: loss.defer]
    return bool((np.vstack([decisions, decisions.mean(axis=0)]) <= loss.matrix[loss.defer]).all(axis=1).any())
