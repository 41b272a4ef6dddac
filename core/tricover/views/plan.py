"""What the recommended method does with the cases, and what that catches, as clauses for the verdict.

With two classes the plan is told from the side of the rarer one, since that is the class that people look for. Most
cases get the usual action, which is the right one for the commoner class, so only the other actions are named.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.metrics import ClassificationMetrics
from tricover.features.labels import column_label
from tricover.studies.breakdowns import action_rates, mean_metrics
from tricover.studies.results import Results
from tricover.text import tr

MAX_NAMED_ACTIONS = 3  # more would not fit a sentence
WHOLE_PERCENT_RANGE = (0.02, 0.9)  # nearer to 0 or 1, the first decimal matters
SMALLEST_SHOWN_SHARE = 0.001
N_EXACT_DECIMALS = 9  # later ones are rounding errors of a sum


class Plan(NamedTuple):
    """The clauses start in lower case and have no full stop."""

    advice: str  # such as “choose “Call” for the 28% of cases most likely to be “yes””
    catch: str = ""  # such as “catches 464 of the 521 cases that are “yes””
    mistakes: str = ""  # a whole sentence on what the plan gets wrong


def percent_words(share: float) -> str:
    """Return a share as a percentage that never rounds to all or nothing."""
    share = round(share, N_EXACT_DECIMALS)
    if 0 < share < SMALLEST_SHOWN_SHARE:
        return tr("under 0.1%")
    if 0 < 1 - share < SMALLEST_SHOWN_SHARE:
        return tr("over 99.9%")
    low, high = WHOLE_PERCENT_RANGE
    if low <= share <= high or share in (0, 1):
        return f"{share:.0%}"
    return f"{share:.1%}"


def plan_of(results: Results, method: str | None = None) -> Plan:
    """Return the plan of a method that is not a baseline, and by default of the recommended one."""
    method = method or results.recommended
    if results.loss.task == "regress":
        target = column_label(results.settings, results.study.dataset.schema.target)
        return Plan(tr("use the model to predict “{target}”", target=target))
    metrics = mean_metrics(results, method)
    rates = action_rates(results, method)
    two_class_plan = _two_class_plan(results, method, metrics.confusion, rates)
    return two_class_plan or _general_plan(results.action_loss, metrics, rates)


def _general_plan(loss: ActionLoss, metrics: ClassificationMetrics, rates: Floats) -> Plan:
    """Return a plan that names no action. `rates` (actions,) is each action's share of the cases."""
    review_rate = float(rates[loss.defer :].sum())
    if metrics.deferred == metrics.cases:
        return Plan(tr("send {share} of the cases to review", share=percent_words(review_rate)))
    accuracy = percent_words(1 - metrics.error_rate)
    if review_rate == 0:
        return Plan(tr("let the model decide each case"), tr("gets {share} of the cases right", share=accuracy))
    advice = tr(
        "send the {share} of cases that the model picks to review, and let it decide the others",
        share=percent_words(review_rate),
    )
    return Plan(advice, tr("gets {share} of the model's own decisions right", share=accuracy))


def _two_class_plan(results: Results, method: str, confusion: Ints, rates: Floats) -> Plan | None:
    """Return a plan that names the actions, if one fits. `confusion` is (actions, classes), and `rates` (actions,)."""
    loss = results.action_loss
    if len(loss.classes) != 2:
        return None
    common_class = int(confusion.sum(axis=0).argmax())
    rare_class = 1 - common_class
    usual_action = int(loss.right_actions[common_class])
    if usual_action == loss.right_actions[rare_class]:
        return None
    by_falling_rate = np.argsort(-rates[: loss.defer], kind="stable").tolist()
    named_actions = [action for action in by_falling_rate if action != usual_action and rates[action] > 0]
    n_rare = int(confusion[:, rare_class].sum())
    if not 0 < len(named_actions) <= MAX_NAMED_ACTIONS or n_rare == 0:
        return None

    rare_title = loss.class_titles[rare_class]
    placeholders = {"action": loss.action_titles[named_actions[0]], "share": percent_words(rates[named_actions[0]])}
    if len(named_actions) == 1 and _follows_probability_alone(results):
        advice = tr(
            "choose “{action}” for the {share} of cases most likely to be “{name}”", name=rare_title, **placeholders
        )
    else:
        advice = tr("choose “{action}” for the {share} of cases that the model picks", **placeholders)
    advice = _with_other_actions(advice, loss, named_actions[1:], rates)
    if loss.weights is not None or results.study.dataset.hidden is not None:
        # The counts are scaled to another prior, or leave out the hidden outcomes, so a share is stated.
        rare_actions = results.outcomes[method].answers[results.truth == rare_class]
        share = percent_words(float(np.isin(rare_actions, named_actions).mean()))
        return Plan(advice, tr("catches {share} of the cases known to be “{name}”", share=share, name=rare_title))

    n_caught = int(confusion[named_actions, rare_class].sum())
    catch = tr(
        "catches {caught:,} of the {total:,} cases that are “{name}”", caught=n_caught, total=n_rare, name=rare_title
    )
    mistakes = tr(
        "In the test, the model missed {missed:,} of the “{rare}” cases, and picked {picked:,} of the {total:,} "
        "“{common}” cases needlessly.",
        missed=confusion[usual_action, rare_class],
        rare=rare_title,
        picked=confusion[named_actions, common_class].sum(),
        total=confusion[:, common_class].sum(),
        common=loss.class_titles[common_class],
    )
    n_reviewed = confusion[loss.defer :, rare_class].sum()
    if n_reviewed > 0:
        mistakes += " " + tr("It sent {count:,} of the “{name}” cases to review.", count=n_reviewed, name=rare_title)
    return Plan(advice, catch, mistakes)


def _follows_probability_alone(results: Results) -> bool:
    """Return whether no amount at stake, override or past decision can put a less likely case ahead of a likelier."""
    has_rules = bool(results.settings.overrides) or results.study.dataset.hidden is not None
    return not has_rules and not results.action_loss.varies


def _with_other_actions(advice: str, loss: ActionLoss, other_actions: list[int], rates: Floats) -> str:
    clauses = [
        tr("“{action}” for another {share}", action=loss.action_titles[action], share=percent_words(rates[action]))
        for action in other_actions
    ]
    review_rate = float(rates[loss.defer :].sum())
    if review_rate > 0:
        clauses.append(tr("send another {share} to review", share=percent_words(review_rate)))
    for clause in clauses:
        advice = tr("{first}, and {second}", first=advice, second=clause)
    return advice
