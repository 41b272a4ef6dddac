"""What settled a case's action: a baseline's rule, an override, a past decision, lying far, a capacity, or its losses.

The causes are tried in the order in which `DecisionRule` lets one outrank another.
"""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.rule_lists import action_named, conditions_of
from tricover.scoring.cause_words import condition_words, stakes_sentences
from tricover.scoring.causes import Cause
from tricover.scoring.explain import Explanation
from tricover.scoring.value_words import probability_words
from tricover.settings.study import Settings
from tricover.text import tr
from tricover.views.amounts import amount, with_unit
from tricover.views.measures import reads_as_gain
from tricover.views.why.decision import expected_losses
from tricover.views.why.lines import loss_words

TIE_TOLERANCE = 1e-9  # expected losses that differ by less, relatively, differ only by rounding


def cause_sentences(why: Explanation) -> list[str]:
    """Return what settled the action, after any stronger cause that applied but did not settle it."""
    method = why.policy.method
    if method.is_baseline and not method.decides_new_cases:
        return [why.rationale.sentence, *_current_rule_sentences(why.policy.settings)]
    # In a study the constant baseline ignores the overrides. On a new case, one may have changed its action.
    if method.is_baseline and why.answer == why.policy.constant:
        return [why.rationale.sentence]

    sentences = []
    override_action = None
    if why.override is not None:
        override_action = action_named(why.loss, why.override.action)
        condition = _override_words(why, why.override.when)
        if override_action == why.answer:
            return [tr("An override decided this case, whatever the model says: {test}.", test=condition)]
        title = why.loss.action_titles[override_action]
        sentences.append(
            tr("An override asks for “{action}” ({test}), but its capacity is used up.", action=title, test=condition)
        )

    if why.kept_action is not None:
        if why.kept_action == why.answer:
            sentences.append(
                tr(
                    "Similar cases got “{action}” in the past, so their outcomes are unknown. This case gets the same "
                    "action, whatever the model estimates.",
                    action=why.loss.action_titles[why.kept_action],
                )
            )
            return sentences
        sentences.append(tr("Past decisions hid the outcomes of similar cases, so the estimate is unreliable."))
        sentences.append(_capacity_sentence(why, why.kept_action))
        return sentences

    if why.is_far:
        is_deferred = why.loss.can_defer and why.answer == why.loss.defer
        if is_deferred and why.policy.average_rule.defers_far:
            sentences.append(tr("This case is unlike every past case, so a person should review it."))
            return sentences
        sentences.append(tr("This case is unlike every past case, so the estimate is unreliable."))

    if why.loss.task == "classify":
        sentences += _stakes_sentences(why)
        sentences += _capacity_or_loss_sentences(why, override_action)
    return sentences


def _override_words(why: Explanation, when: str) -> str:
    """Return an override's conditions with the columns' labels."""
    conditions = conditions_of(when, why.policy.dataset.table)
    words = [condition_words(condition, why.policy.settings) for condition in conditions]
    return "; ".join(words) or tr("always")


def _stakes_sentences(why: Explanation) -> list[str]:
    """Return the scored file's sentence, if the amount at stake decided."""
    reasons = why.reasons
    if reasons is None or reasons.causes is None or reasons.displaced_actions is None:
        return []
    if reasons.causes[0] != Cause.STAKES:
        return []
    return stakes_sentences(why.case, int(why.answer), int(reasons.displaced_actions[0]), why.policy).texts


def _current_rule_sentences(settings: Settings) -> list[str]:
    """Say where today's decisions come from: a column, or a list of rules."""
    if settings.current is not None:
        return [tr("The action is read from the column “{name}”.", name=settings.current)]
    return [f"{rule.when or tr('otherwise')} → {rule.action}" for rule in settings.current_rule]


def _capacity_or_loss_sentences(why: Explanation, override_action: int | None) -> list[str]:
    """Say why no other action was chosen. A full `override_action` is already explained."""
    loss = why.loss
    action = int(why.answer)
    action_without_capacities = int(why.unlimited)
    if action_without_capacities not in (action, override_action):
        return [_capacity_sentence(why, action_without_capacities)]
    if why.probabilities is not None:
        expected = expected_losses(why, why.probabilities)
        return [*_less_likely_sentences(why, why.probabilities, expected), _runner_up_sentence(why, action, expected)]

    actions_are_classes = loss.actions[: loss.defer] == loss.classes
    if actions_are_classes or action == loss.defer:
        return []
    return [tr("This method predicts a class without a chance, so the case gets the best action for that class.")]


def _less_likely_sentences(why: Explanation, proba: Floats, expected: Floats) -> list[str]:
    """Explain an action that does not suit the likeliest class, since most of the evidence then seems against it.

    `proba` is (classes,), and the `expected` losses are (actions,).
    """
    loss = why.action_loss
    action = int(why.answer)
    matrix = loss.cells[0]
    likeliest = int(proba.argmax())
    obvious_action = int(matrix[: loss.defer, likeliest].argmin())
    needless_loss = matrix[action, likeliest] - matrix[obvious_action, likeliest]
    if action == loss.defer or needless_loss <= 0 or expected[action] >= expected[obvious_action]:
        return []
    if len(proba) > 2:
        sentence = tr(
            "“{likely}” is the likeliest outcome, but “{action}” does better on average over all the outcomes.",
            likely=loss.class_titles[likeliest],
            action=loss.action_titles[action],
        )
        return [sentence]

    unlikely = 1 - likeliest
    miss_loss = matrix[obvious_action, unlikely] - matrix[action, unlikely]
    sentence = tr(
        "“{likely}” is more likely, but the chance of “{name}” is above {cut_off}, this case's cut-off between the "
        "two actions. That is because “{other}” loses {miss} if the outcome is “{name}”, while “{action}” loses only "
        "{needless} if it is not.",
        likely=loss.class_titles[likeliest],
        name=loss.class_titles[unlikely],
        cut_off=probability_words(needless_loss / (needless_loss + miss_loss)),
        other=loss.action_titles[obvious_action],
        action=loss.action_titles[action],
        miss=with_unit(amount(miss_loss), loss.unit),
        needless=with_unit(amount(needless_loss), loss.unit),
    )
    return [sentence]


def _runner_up_sentence(why: Explanation, action: int, expected: Floats) -> str:
    """Compare the case's action with the best of the others, by their `expected` losses (actions,)."""
    loss = why.loss
    other_actions = [other for other in range(len(expected)) if other != action]
    runner_up = min(other_actions, key=lambda other: expected[other])
    title = loss.action_titles[runner_up]
    if np.isclose(expected[runner_up], expected[action], rtol=TIE_TOLERANCE, atol=0):
        return tr("“{action}” is expected to do just as well, so this is a tie.", action=title)
    if expected[runner_up] < expected[action]:
        return _capacity_sentence(why, runner_up)

    as_gain = reads_as_gain(loss, expected[runner_up])
    figure = loss_words(expected[runner_up], loss, as_gain)
    if as_gain:
        return tr("The next best action, “{action}”, is expected to gain {amount}.", action=title, amount=figure)
    return tr("The next best action, “{action}”, is expected to cost {amount}.", action=title, amount=figure)


def _capacity_sentence(why: Explanation, action: int) -> str:
    """Say why the case did not get a limited action: it missed the study's cut-off, or other cases outranked it."""
    action_title = why.loss.action_titles[action]
    if action in why.cut_off_actions:
        return tr(
            "This case would get “{action}”, but that action has a capacity, and the case does not pass the study's "
            "threshold for it.",
            action=action_title,
        )
    return tr("This case would get “{action}”, but that action's capacity goes to other cases.", action=action_title)
