"""All that Why says of one case, in the order in which it is read."""

from dataclasses import dataclass

import numpy as np

from tricover.scoring.batch import Batch
from tricover.scoring.cases import Cases
from tricover.scoring.counterfactuals import MAX_SEARCHED_INPUTS, Counterfactual, counterfactuals, searched_inputs
from tricover.scoring.explain import Explanation
from tricover.scoring.what_if import DecisionInput, inputs_of
from tricover.text import tr
from tricover.views.why.decision import cause_words, caveat_words, decision_lines, loss_lines, truth_words
from tricover.views.why.evidence import further_lines, reason_lines, similar_lines
from tricover.views.why.lines import WhyLine, answer_words, cell_words

MOST_TURNS = 3
MOST_CHANGES = 6


@dataclass(frozen=True, eq=False)
class Account:
    why: Explanation
    head: list[WhyLine]  # the decision, which stays in sight
    body: list[WhyLine]
    details: list[WhyLine]
    inputs: list[DecisionInput]  # what can be edited


@dataclass(frozen=True)
class Offer:
    """What would turn the decision."""

    words: str
    turns: tuple[tuple[str, Counterfactual], ...] = ()


def account_of(why: Explanation, row: int, batch: Batch | None = None) -> Account:
    """`row` is in the scored file, or else in the study's table; -1 is a case of the user's own."""
    policy, inputs = why.policy, inputs_of(why.policy)
    name, notes = tr("Your own case"), []
    if row >= 0:
        rows, truth = np.array([row]), policy.dataset.truth if batch is None else batch.truth
        name = tr("Row {row:,}", row=row + 1) if batch is None else tr("New row {row:,}", row=row + 1)
        notes = _changes(inputs, policy.training_cases(rows) if batch is None else batch.cases.take(rows), why.case)
        if notes:
            name = tr("{case}, with your changes", case=name)
        elif truth is not None and not np.isnan(truth[row]):
            notes = [truth_words(why, float(truth[row]))]
    body = [WhyLine(text) for text in cause_words(why)]
    body += [WhyLine(text, "note") for text in (*notes, *caveat_words(why), *_unseen(why))]
    return Account(
        why,
        [WhyLine(name, "note"), *decision_lines(why)],
        [*body, *reason_lines(why), *similar_lines(why)],
        [*loss_lines(why), *further_lines(why)],
        [] if policy.method.is_baseline else inputs,
    )


def offer_of(why: Explanation) -> Offer:
    """It decides some thousands of cases, so it takes far longer than the account."""
    loss = why.loss
    if why.alone != why.answer:
        said = tr(
            "It shared the capacities with other cases. Alone, as an edited case is decided, it gets “{action}”.",
            action=answer_words(why.alone, loss),
        )
        return Offer(said)
    if turns := counterfactuals(why.policy, why.case, int(why.answer))[:MOST_TURNS]:
        worded = tuple(
            (
                tr(
                    "{change} gives “{action}”",
                    change=_change_words(turn.input, float(turn.input.of(why.case)[0]), turn.value),
                    action=answer_words(turn.answer, loss),
                ),
                turn,
            )
            for turn in turns
        )
        return Offer(tr("The smallest changes that turn the decision:"), worded)
    if len(searched_inputs(why.policy)) > MAX_SEARCHED_INPUTS:
        return Offer(
            tr("No change of one of the {count} values that matter most turns the decision.", count=MAX_SEARCHED_INPUTS)
        )
    return Offer(tr("No change of one value, within what training saw, turns the decision."))


def _changes(inputs: list[DecisionInput], before: Cases, after: Cases) -> list[str]:
    pairs = ((own, float(own.of(before)[0]), float(own.of(after)[0])) for own in inputs)
    differing = [(own, old, new) for own, old, new in pairs if old != new and (old == old or new == new)]
    return [_change_words(*change) for change in differing[:MOST_CHANGES]]


def _change_words(own: DecisionInput, old: float, new: float) -> str:
    return f"{own.attribute.name}: {cell_words(own.attribute, old)} → {cell_words(own.attribute, new)}"


def _unseen(why: Explanation) -> list[str]:
    pairs = zip(why.policy.dataset.schema.attributes, why.values.tolist(), strict=True)
    names = [own.name for own, value in pairs if not own.is_number and value >= len(own.levels)]
    return [tr("“{name}” has a level that training never saw.", name=name) for name in names[:MOST_CHANGES]]
