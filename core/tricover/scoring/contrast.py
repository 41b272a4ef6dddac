"""Contrastive explanation: how much each value speaks for the action that a case got, rather than for an alternative.

One rule serves all losses. With p the class probabilities and L the case's own losses,

    advantage(p) = Σ over the classes of p[class] × (L[alternative, class] − L[action, class])

is the expected loss that the action saves. A value *speaks for* the action if the advantage would be smaller with the
training rows' values in its place.

Its strength is measured in log-odds, since probabilities near 0 or 1 hardly move. The odds are those of the classes in
which the action saves more than `advantage(p)` against those in which it saves less, each weighted by the difference.
For two classes they are the plain odds, so the strength is the learner's contribution itself, with a sign.

For a numeric target the alternative is the training mean, and a value speaks for the prediction if it moves it away
from that mean.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.rule import DecisionRule
from tricover.prediction import Prediction

MAX_LOGIT_EFFECT = 25.0  # beyond this, 1 + expm1(−effect) would round to 0
TINY = 1e-300  # lets weights that are all 0 be divided by their sum


@dataclass(frozen=True, eq=False)
class Contrast:
    """Every value's effect, on both sides. `effects × signs` is positive where a value speaks for the answer."""

    # (cases, attributes) on the log-odds of the costly one of two classes; of more classes, on the log-odds that the
    # module's docstring defines; or on the predicted number
    effects: Floats
    signs: Floats  # (cases,) 1 or −1, or 0 if no effect has a bearing on the answer
    labels: Ints  # (cases,) the costly one of two classes, or of more, the one that counts most for the action
    alternatives: Ints  # (cases,) the action with which each case's is compared; 0 for a numeric target

    @property
    def support(self) -> Floats:
        """How strongly each value (cases, attributes) speaks for the answer. It is negative for one against it."""
        return np.asarray(self.effects * self.signs[:, None])


def number_contrast(contributions: Floats, predictions: Floats, training_mean: float) -> Contrast:
    """Contrast the `predictions` (cases,) with the training mean. `contributions` is (cases, attributes)."""
    zeros = np.zeros(len(predictions), np.uint8)
    return Contrast(contributions, np.sign(predictions - training_mean), labels=zeros, alternatives=zeros)


def action_contrast(
    prediction: Prediction, actions: Ints, rule: DecisionRule, costly_class: int | None, favourable_action: int | None
) -> Contrast:
    """Contrast the `actions` (cases,) that `rule` gave. There is a `costly_class` only if there are two classes."""
    loss = rule.action_loss
    contributions = prediction.contributions
    assert contributions is not None
    if costly_class is not None:
        contrast = two_class_contrast(contributions, actions, loss, costly_class, favourable_action)
    else:
        proba = rule.proba_in_use(prediction, k=None)
        assert proba is not None
        contrast = _many_class_contrast(contributions, proba, actions, loss, favourable_action)
    if not rule.has_capacity:  # a dominant action is then taken whatever the values are
        contrast.signs[_is_dominant(actions, loss)] = 0
    return contrast


def two_class_contrast(
    contributions: Floats, actions: Ints, loss: ActionLoss, costly_class: int, favourable_action: int | None
) -> Contrast:
    """Contrast the `actions` (cases,). `contributions` (cases, attributes) are to the costly class's log-odds."""
    alternatives = _two_class_alternatives(actions, loss, costly_class)
    alternatives = _preferring(favourable_action, actions, alternatives)
    savings = _losses_of(alternatives, loss) - _losses_of(actions, loss)
    signs = np.sign(savings[:, costly_class] - savings[:, 1 - costly_class])
    labels = np.full(len(actions), costly_class, np.uint8)
    return Contrast(contributions, signs, labels, alternatives)


def _many_class_contrast(
    contributions: Floats, proba: Floats, actions: Ints, loss: ActionLoss, favourable_action: int | None
) -> Contrast:
    """Contrast the `actions` (cases,), given `proba` (cases, classes).

    `contributions` (cases, classes, attributes) are to the classes' logits.
    """
    alternatives = _preferring(favourable_action, actions, _runners_up(actions, proba, loss))
    savings = _losses_of(alternatives, loss) - _losses_of(actions, loss)
    weights = proba * _centred(savings, proba)

    # A wide table has many attributes that the model does not use.
    used_attributes = np.flatnonzero(contributions.any(axis=(0, 1)))
    effects = np.zeros((len(actions), contributions.shape[2]))
    effects[:, used_attributes] = _weighted_log_odds_effects(contributions[:, :, used_attributes], proba, weights)

    has_both_sides = (weights > 0).any(axis=1) & (weights < 0).any(axis=1)
    labels = weights.argmax(axis=1).astype(np.uint8)
    return Contrast(effects, has_both_sides.astype(float), labels, alternatives)


def _weighted_log_odds_effects(contributions: Floats, proba: Floats, weights: Floats) -> Floats:
    """Return the effects (cases, attributes) on the odds of the classes of positive weight against those of negative.

    `contributions` is (cases, classes, attributes). `proba` and `weights` are (cases, classes).
    """
    # Replacing a value changes each class's unnormalised probability by this share.
    changes = np.expm1(-contributions.clip(-MAX_LOGIT_EFFECT, MAX_LOGIT_EFFECT))
    effects = _log_odds_effects(changes, np.maximum(weights, 0), np.maximum(-weights, 0))

    # A value may tell against the alternative and yet favour a third class most. If it thereby lowers the probability
    # of the classes that call for the action, it does not speak for the action.
    raises_probability = _log_odds_effects(changes, proba * (weights > 0), proba * (weights <= 0)) > 0
    return np.where(raises_probability, effects, np.minimum(effects, 0))


def _log_odds_effects(changes: Floats, weights_for: Floats, weights_against: Floats) -> Floats:
    """Return how much the log-odds of two weighted sets of classes fall (cases, attributes) under the `changes`."""
    return _log_mean_factors(changes, weights_against) - _log_mean_factors(changes, weights_for)


def _is_dominant(actions: Ints, loss: ActionLoss) -> Flags:
    """Return whether each case's action (cases,) is its cheapest whatever the class."""
    least_losses = loss.cells.min(axis=1)
    return np.asarray((_losses_of(actions, loss) <= least_losses).all(axis=1))


def _losses_of(actions: Ints, loss: ActionLoss) -> Floats:
    """Return each case's losses (cases, classes) under one action for each (cases,)."""
    if loss.varies:
        return loss.cells[np.arange(len(actions)), actions]
    return np.asarray(loss.cells[0, actions])


def _two_class_alternatives(actions: Ints, loss: ActionLoss, costly_class: int) -> Ints:
    """Return the action (cases,) that each case would get without any risk, or if it got that, at the highest risk.

    So a middle action, such as a smaller loan or deferring, is explained by what kept the case from a plain approval.
    """
    is_taken = actions[:, None] == np.arange(len(loss.actions))
    others_without_risk = np.where(is_taken, np.inf, loss.cells[:, :, 1 - costly_class])
    others_at_highest_risk = np.where(is_taken, np.inf, loss.cells[:, :, costly_class])
    is_best_without_risk = others_without_risk.min(axis=1) >= _losses_of(actions, loss)[:, 1 - costly_class]
    others = np.where(is_best_without_risk[:, None], others_at_highest_risk, others_without_risk)
    return np.asarray(others.argmin(axis=1))


def _runners_up(actions: Ints, proba: Floats, loss: ActionLoss) -> Ints:
    """Return the other action (cases,) of least expected loss. Deferring decides nothing, so it is no alternative."""
    expected = loss.expected(proba)
    expected[np.arange(len(actions)), actions] = np.inf
    expected[:, loss.defer :] = np.finfo(float).max
    return np.asarray(expected.argmin(axis=1))


def _preferring(favourable_action: int | None, actions: Ints, alternatives: Ints) -> Ints:
    """Return the `alternatives` (cases,) as bytes. Whoever did not get the favourable action wants to know why not."""
    if favourable_action is not None:
        alternatives = np.where(actions == favourable_action, alternatives, favourable_action)
    return alternatives.astype(np.uint8)


def _centred(savings: Floats, proba: Floats) -> Floats:
    """Return the `savings` (cases, classes) less their expected value."""
    # The likeliest class's saving comes off first. Otherwise a probability that rounds to 1 would leave it no weight.
    likeliest_savings = savings[np.arange(len(savings)), proba.argmax(axis=1)]
    savings = savings - likeliest_savings[:, None]
    return np.asarray(savings - (proba * savings).sum(axis=1, keepdims=True))


def _log_mean_factors(changes: Floats, weights: Floats) -> Floats:
    """Return log(1 + the weighted mean over the classes of `changes`), as (cases, attributes).

    `changes` is (cases, classes, attributes), and `weights` is (cases, classes).
    """
    shares = weights / np.maximum(weights.sum(axis=1, keepdims=True), TINY)
    return np.asarray(np.log1p(np.einsum("ic,ica->ia", shares, changes)))
