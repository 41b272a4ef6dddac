"""The answers to beat, which look at no attribute."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.decision.rule import DecisionRule
from tricover.methods.method import Method
from tricover.methods.registry import register
from tricover.prediction import Prediction
from tricover.settings.study import Settings
from tricover.text import tr


def _same_action(rule: DecisionRule, prior: Floats, n_cases: int) -> Prediction:
    answers = rule.with_kept_actions(np.full(n_cases, rule.constant, np.uint8))
    return Prediction(answers=answers, proba=np.tile(prior, (n_cases, 1)), prior=prior)


def _same_number(rule: DecisionRule, prior: Floats, n_cases: int) -> Prediction:
    return Prediction(answers=np.full(n_cases, rule.constant))


def _todays_actions(rule: DecisionRule, prior: Floats, n_cases: int) -> Prediction:
    assert rule.current is not None
    return Prediction(answers=rule.current.astype(np.uint8))


def _needs_todays_decisions(settings: Settings) -> str:
    if settings.current or settings.current_rule:
        return ""
    return tr(
        "To compare with today's rule, enter it on the Costs page, or name the column that holds today's decisions."
    )


CONSTANT = Method(
    "constant",
    title=lambda: tr("The same for all"),
    help=lambda: tr(
        "Every case gets the same decision: the best one that the limits allow. This is the baseline that a model "
        "must beat."
    ),
    baseline=_same_action,
    position=0,
    preference=1000,
)
CURRENT = Method(
    "current",
    title=lambda: tr("Today's rule"),
    help=lambda: tr("These are the decisions as they are made today, measured with the same costs."),
    baseline=_todays_actions,
    obstacle=_needs_todays_decisions,
    position=1000,
    decides_new_cases=False,
)

register(CONSTANT, replace(CONSTANT, task="regress", baseline=_same_number), CURRENT)
