"""The chapter of a study's report on the recommended method's costliest mistakes, singly and by kind."""

from collections.abc import Container
from dataclasses import replace

import numpy as np

from tricover.decision.loss import LossFunction
from tricover.features.labels import column_label
from tricover.studies.mistakes import MistakeKinds, mistake_kinds, ranked_mistakes, regrets
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.cases import input_fields, outcome_fields
from tricover.views.columns import by_row
from tricover.views.content import Sheet, amount_field, text_field
from tricover.views.measures import measure_of
from tricover.views.names import method_label

MAX_LISTED_MISTAKES = 12
MAX_INPUT_COLUMNS = 4  # beside each mistake, enough to recognise the case


def mistake_blocks(results: Results, shown_names: Container[str]) -> list[Block]:
    """Return the chapter. It shows cells only of the columns in `shown_names`."""
    method = results.recommended
    label = method_label(results, method)
    mistaken_rows = ranked_mistakes(results, method)
    if not len(mistaken_rows):
        return [Text(tr("{method} made no mistake on the held-out cases.", method=label))]

    listed_rows = mistaken_rows[:MAX_LISTED_MISTAKES]
    introduction = tr(
        "The table lists the costliest mistakes of {method} ({shown} of {count:,}). Row 1 is the first row below the "
        "header.",
        method=label,
        shown=len(listed_rows),
        count=len(mistaken_rows),
    )
    blocks: list[Block] = [Text(introduction), Grid(_case_sheet(results, method, shown_names).take(listed_rows))]
    if len(results.loss.classes) > 2:  # with two classes, the confusion matrix says it all
        sheet = _kinds_sheet(mistake_kinds(results, method), results.loss)
        blocks += [Text(sheet.title, "heading"), Grid(sheet)]
    return blocks


def _case_sheet(results: Results, method: str, shown_names: Container[str]) -> Sheet:
    """Return every row of the table with its outcome, and the first few columns that a report may show."""
    inputs = [field for field in input_fields(results) if field.name in shown_names][:MAX_INPUT_COLUMNS]
    labelled_inputs = [replace(field, name=column_label(results.settings, field.name)) for field in inputs]
    fields = outcome_fields(results, method)
    if results.loss.task == "classify" and (results.action_loss.cells < 0).any():
        # Where actions earn money, a mistake may cost nothing in itself, and only forgo a gain.
        regret_name = measure_of(results.loss).headed(tr("Worse than the best action by"))
        fields = [*fields, amount_field(regret_name, by_row(results, regrets(results, method)))]
    return Sheet(tr("The costliest mistakes"), (*fields, *labelled_inputs))


def _kinds_sheet(kinds: MistakeKinds, loss: LossFunction) -> Sheet:
    class_titles = loss.class_titles
    action_titles = loss.action_titles
    fields = (
        text_field(tr("Truth"), [class_titles[true_class] for true_class in kinds.true_classes]),
        text_field(tr("Decision"), [action_titles[action] for action in kinds.actions]),
        amount_field(tr("Cases"), kinds.counts),
        amount_field(measure_of(loss).headed(tr("Cost of these mistakes")), kinds.total_regrets),
    )
    costliest = np.argsort(-kinds.total_regrets, kind="stable")[:MAX_LISTED_MISTAKES]
    return Sheet(tr("The costliest kinds of mistake"), fields).take(costliest)
