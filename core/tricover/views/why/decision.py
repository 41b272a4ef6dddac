"""What was decided, and what settled it: the losses, an override, a capacity or a case unlike any other."""

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss, laid_out
from tricover.decision.rules import action_named
from tricover.scoring.explain import Explanation
from tricover.settings.study import Settings
from tricover.text import quoted, tr
from tricover.views.content import amount, with_unit
from tricover.views.why.lines import WhyLine, answer_words, chance_words, loss_words

MOST_LISTED = 6  # classes or actions


def decision_lines(why: Explanation) -> list[WhyLine]:
    """The answer, with its probability and expected loss, or its interval."""
    loss, answer = why.loss, answer_words(why.answer, why.loss)
    if not isinstance(loss, ActionLoss):
        lines = [WhyLine(tr("Predict {value}", value=answer), "lead")]
        if why.interval is not None:
            low, high = (answer_words(end, loss) for end in why.interval.tolist())
            lines.append(WhyLine(tr("90% interval"), figure=tr("{low} to {high}", low=low, high=high)))
        return lines
    if answer == tr("defer"):
        answer = tr("Defer to a person")
    elif loss.actions[int(why.answer)] in loss.classes:
        answer = tr("Decide “{action}”", action=answer)
    lines = [WhyLine(answer, "lead")]
    if why.probabilities is not None:
        label = _class_shown(why, why.probabilities)
        title = tr("Probability of “{name}”", name=loss.class_titles[label])
        expected = loss.expected(why.probabilities[None])[0, int(why.answer)]
        lines.append(WhyLine(title, figure=chance_words(why.probabilities[label])))
        lines.append(WhyLine(_expected_title(loss), figure=loss_words(expected, loss)))
    return lines


def _class_shown(why: Explanation, probabilities: Floats) -> int:
    """The class that the reasons speak of: the costly one of two, or the likeliest of more."""
    average = why.policy.loss
    return (
        average.costly_class
        if isinstance(average, ActionLoss) and len(probabilities) == 2
        else int(probabilities.argmax())
    )


def truth_words(why: Explanation, truth: float) -> str:
    loss = why.loss
    if not loss.actions:
        error = with_unit(amount(abs(why.answer - truth)), loss.unit)
        true = with_unit(f"{truth:,.10g}", loss.unit)
        return tr("The truth is {truth}, so it is off by {error}.", truth=true, error=error)
    cost = loss_words(loss.incurred(np.array([int(why.answer)]), np.array([truth]))[0], loss)
    if loss.is_gain:
        return tr("The truth is “{truth}”, so this gains {gain}.", truth=loss.class_titles[int(truth)], gain=cost)
    return tr("The truth is “{truth}”, so this costs {cost}.", truth=loss.class_titles[int(truth)], cost=cost)


def cause_words(why: Explanation) -> list[str]:
    """Whatever settled the action, the strongest claim first."""
    loss, said = why.loss, []
    is_forced = why.override is not None and action_named(loss, why.override.action) == why.answer
    # In a study the baselines ignore the overrides, but a new case that gets the constant action does not.
    method = why.policy.method
    if method.is_baseline and (why.answer == why.policy.constant or not method.decides_new_cases):
        return [why.rationale.sentence, *([] if method.decides_new_cases else _todays_rule(why.policy.settings))]
    if why.override is not None:
        action, test = loss.action_titles[action_named(loss, why.override.action)], why.override.when or tr("always")
        if is_forced:
            return [tr("An override decided it, whatever the model says: {test}.", test=test)]
        said.append(
            tr("An override asks for “{action}” ({test}), but its capacity is used up.", action=action, test=test)
        )
    if why.is_far and loss.can_defer and why.answer == loss.defer and why.policy.settings.defer_far:
        return [*said, tr("It lies far from every training row, so a person should look at it.")]
    if why.is_far:
        said.append(tr("It lies far from every training row, so the estimate is not to be trusted."))
    if isinstance(loss, ActionLoss):
        said += _weighing(why, loss)
    return said


def _todays_rule(settings: Settings) -> list[str]:
    if settings.current is not None:
        return [tr("It is read from the column “{name}”.", name=settings.current)]
    return [f"{rule.when or tr('otherwise')} → {rule.action}" for rule in settings.current_rule]


def _weighing(why: Explanation, loss: ActionLoss) -> list[str]:
    answer, titles = int(why.answer), loss.action_titles
    wished = int(why.unlimited)
    if wished != answer and (why.override is None or wished != action_named(loss, why.override.action)):
        return [tr("It would get “{action}”, but that action's capacity goes to other cases.", action=titles[wished])]
    if why.probabilities is None:
        if loss.actions[: loss.defer] == loss.classes or answer == loss.defer:
            return []
        return [tr("Here the method only names a class, and the case gets that class's best action.")]
    expected = loss.expected(why.probabilities[None])[0]
    rival = min((action for action in range(len(titles)) if action != answer), key=lambda action: expected[action])
    named = {"action": titles[rival], "amount": loss_words(expected[rival], loss)}
    if np.isclose(expected[rival], expected[answer], rtol=1e-9, atol=0):
        return [tr("“{action}” is expected to do just as well, so this is a tie.", action=titles[rival])]
    if expected[rival] < expected[answer]:
        return [tr("It would get “{action}”, but that action's capacity goes to other cases.", action=titles[rival])]
    if loss.is_gain:
        return [tr("The next best action, “{action}”, is expected to gain {amount}.", **named)]
    return [tr("The next best action, “{action}”, is expected to cost {amount}.", **named)]


def caveat_words(why: Explanation) -> list[str]:
    """What makes the figures differ from what the reader would work out."""
    if why.policy.method.is_baseline:
        return []
    policy, said = why.policy, []
    attributes, blanks = policy.dataset.schema.attributes, np.isnan(why.values)
    if blanks.any() and len(odd := np.flatnonzero(blanks & policy.predictor.is_imputed)):
        names = quoted((attributes[at].name for at in odd), 4)
        said.append(tr("Blank, so usual values stand in and this is less certain: {names}.", names=names))
    if why.is_estimated:
        said.append(tr("A loss formula has no value for it, so that loss is the training median."))
    if policy.settings.class_shares and why.probabilities is not None:
        said.append(tr("The probabilities are adjusted to the class shares in use."))
    return said


def loss_lines(why: Explanation) -> list[WhyLine]:
    """Each class's probability, and each action's expected loss with the case's own losses under it."""
    if not isinstance(loss := why.loss, ActionLoss):
        return []
    lines, shares = [], why.probabilities
    labels, actions = np.arange(len(loss.classes)), np.arange(len(loss.actions))
    expected = None if shares is None else loss.expected(shares[None])[0]
    if shares is not None and expected is not None:
        labels, actions = np.argsort(-shares, kind="stable"), np.argsort(expected, kind="stable")
        lines.append(WhyLine(tr("Probability"), "heading"))
        lines += [
            WhyLine(loss.class_titles[at], figure=chance_words(shares[at]), colour=at)
            for at in labels[:MOST_LISTED].tolist()
        ]
    lines.append(WhyLine(_expected_title(loss) if shares is not None else tr("What is at stake"), "heading"))
    stated = laid_out(loss.classes, why.policy.settings.losses)[1]
    for action in list(dict.fromkeys([int(why.answer), *actions.tolist()]))[:MOST_LISTED]:
        lines.append(
            WhyLine(loss.action_titles[action], figure="" if expected is None else loss_words(expected[action], loss))
        )
        for label in labels[: MOST_LISTED // 2].tolist():
            text, cell = tr("if “{name}”", name=loss.class_titles[label]), stated[action, label]
            figure = loss_words(loss.cells[0, action, label], loss)
            lines.append(WhyLine(f"   {text}: {cell}" if isinstance(cell, str) else f"   {text}", "note", figure))
    lines += [WhyLine(f"{name} = {own.cell(0) or tr('(missing)')}", "note") for name, own in why.case.columns.items()]
    return lines


def _expected_title(loss: ActionLoss) -> str:
    return tr("Expected gain") if loss.is_gain else tr("Expected loss")
