"""All that Why says about one case, in the order in which it is read."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.scoring.batch import Batch
from tricover.scoring.cases import Cases
from tricover.scoring.explain import Explanation
from tricover.scoring.what_if import DecisionInput, inputs_of
from tricover.text import tr
from tricover.views.why.causes import cause_sentences
from tricover.views.why.caveats import caveat_sentences
from tricover.views.why.decision import decision_lines, loss_lines, truth_sentence
from tricover.views.why.lines import WhyLine, change_words
from tricover.views.why.reasons import reason_lines
from tricover.views.why.support import support_detail_lines, support_lines

MAX_LISTED_EDITS = 6


@dataclass(frozen=True, eq=False)
class Account:
    """The content of the Why panel."""

    why: Explanation
    head: list[WhyLine]  # the decision, which stays in sight
    body: list[WhyLine]  # its causes, the reasons and the similar rows
    details: list[WhyLine]  # folded away at first
    inputs: list[DecisionInput]  # the values that the user can edit


def account_of(why: Explanation, row: int, batch: Batch | None = None) -> Account:
    """Put an explanation into words.

    `row` is the case's row in the scored `batch`, or without one, in the study's table. It is −1 for a case that the
    user made up.
    """
    inputs = inputs_of(why.policy)
    name, notes = _name_and_notes(why, inputs, row, batch)
    head = [WhyLine(name, "note"), *decision_lines(why)]
    if why.is_model_lost:
        sentences = [lost_model_sentence(), *notes]
        return Account(why, head, [WhyLine(sentence) for sentence in sentences], loss_lines(why), inputs=[])

    body = [WhyLine(sentence) for sentence in cause_sentences(why)]
    body += [WhyLine(sentence, "note") for sentence in notes + caveat_sentences(why)]
    body += reason_lines(why)
    body += support_lines(why)
    return Account(
        why=why,
        head=head,
        body=body,
        details=loss_lines(why) + support_detail_lines(why),
        inputs=[] if why.policy.method.is_baseline else inputs,
    )


def lost_model_sentence() -> str:
    return tr(
        "This decision cannot be explained. An earlier version of TriCover made it, and did not save its model. Run "
        "the study again to get decisions with reasons."
    )


def _name_and_notes(
    why: Explanation, inputs: Sequence[DecisionInput], row: int, batch: Batch | None
) -> tuple[str, list[str]]:
    """Return what the case is called, and either what the user edited in it or, if it is known, its truth."""
    if row < 0:
        return tr("Your own case"), []

    rows = np.array([row])
    if batch is None:
        name = tr("Row {row:,}", row=row + 1)
        original = why.policy.training_cases(rows)
    else:
        name = tr("New row {row:,}, decided by model {id}", row=row + 1, id=batch.policy.identity.id)
        original = batch.cases.take(rows)

    edits = _edits(inputs, original, why.case)
    if edits:  # the row's truth no longer applies
        return tr("{case}, with your changes", case=name), edits[:MAX_LISTED_EDITS]

    truth = why.policy.dataset.truth if batch is None else batch.truth
    if truth is None or np.isnan(truth[row]):
        return name, []
    return name, [truth_sentence(why, float(truth[row]))]


def _edits(inputs: Sequence[DecisionInput], original: Cases, edited: Cases) -> list[str]:
    """Describe each value that differs between two versions of one case."""
    edits = []
    for decision_input in inputs:
        old_value = float(decision_input.values_in(original)[0])
        new_value = float(decision_input.values_in(edited)[0])
        if old_value == new_value or (np.isnan(old_value) and np.isnan(new_value)):
            continue
        edits.append(change_words(decision_input, old_value, new_value))
    return edits
