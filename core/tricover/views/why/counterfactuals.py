"""Counterfactual explanations in words: the smallest changes of one value that give a case another action."""

from dataclasses import dataclass

from tricover.scoring.counterfactuals import MAX_SEARCHED_INPUTS, Counterfactual, counterfactuals, searched_inputs
from tricover.scoring.explain import Explanation
from tricover.text import tr
from tricover.views.why.lines import answer_words, change_words

MAX_LISTED_CHANGES = 3


@dataclass(frozen=True)
class Offer:
    """The changes that the user is offered, under a sentence that introduces them or says why there are none."""

    sentence: str
    turns: tuple[tuple[str, Counterfactual], ...] = ()  # pairs of a description and its change


def offer_of(why: Explanation) -> Offer:
    """Search for the changes. That decides some thousands of cases, so it takes far longer than `account_of`."""
    if why.alone != why.answer:  # even the unchanged case would get another action
        sentence = tr(
            "This case competed with others for limited actions. An edited case is decided alone, and alone "
            "this one gets “{action}”.",
            action=answer_words(why.alone, why.loss),
        )
        return Offer(sentence)

    changes = counterfactuals(why.policy, why.case, int(why.answer))[:MAX_LISTED_CHANGES]
    if changes:
        described_changes = tuple((_description(why, change), change) for change in changes)
        return Offer(tr("Each of these changes would alter the decision."), described_changes)

    if len(searched_inputs(why.policy)) > MAX_SEARCHED_INPUTS:
        sentence = tr(
            "No realistic change to one of the {count} most important values would alter the decision.",
            count=MAX_SEARCHED_INPUTS,
        )
    else:
        sentence = tr("No realistic change to a single value would alter the decision.")
    return Offer(sentence)


def _description(why: Explanation, counterfactual: Counterfactual) -> str:
    old_value = float(counterfactual.input.values_in(why.case)[0])
    change = change_words(counterfactual.input, old_value, counterfactual.value)
    return tr("{change} gives “{action}”", change=change, action=answer_words(counterfactual.answer, why.loss))
