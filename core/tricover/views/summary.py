"""The sections that sum a study up, for the window and the report. The conclusion itself is in `verdict`."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from tricover.features.labels import column_label
from tricover.studies.outcomes import Outcome
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Bullets, Grid, KeyFigure, KeyFigures, Plot, Text
from tricover.views.content import Field, Sheet, number_field, text_field
from tricover.views.directions import keeps_directions_field
from tricover.views.exclusions import excluded_column_sentences, excluded_row_sentences
from tricover.views.futures import has_two_figures, new_group_title, two_loss_figures
from tricover.views.glossary import terms
from tricover.views.measures import Measure, study_measure
from tricover.views.names import method_label, rival_words
from tricover.views.reliance import reliance_blocks
from tricover.views.review import without_review_note
from tricover.views.savings import saving_words
from tricover.views.scorecard import benchmark_sentences
from tricover.views.tasks import views_of

# The key figures


def key_figures(results: Results) -> KeyFigures:
    """Return the recommended method's loss, its saving and one figure that suits the task, over all repeats."""
    task_figure = views_of(results).key_figure(results)
    saving_figure = _saving_figure(results)
    if not has_two_figures(results):
        return KeyFigures((_with_covered_share(results, _loss_figure(results)), saving_figure, task_figure))
    rival = rival_words(results, results.reference_method)
    loss_figures = [_with_covered_share(results, figure) for figure in two_loss_figures(results, rival)]
    if results.study.splitting.kind == "group":
        saving_figure = replace(saving_figure, name=new_group_title(results, saving_figure.name))
    return KeyFigures((*loss_figures, saving_figure, task_figure))


def _with_covered_share(results: Results, loss_figure: KeyFigure) -> KeyFigure:
    """Return the figure with a note on the cases that it covers, if the saving beside it covers more."""
    if not results.untested_actions:
        return loss_figure
    note = tr("This covers the {share:.0%} of cases whose outcome is not hidden.", share=results.observed_share)
    return replace(loss_figure, note=f"{loss_figure.note} {note}".strip())


def _loss_figure(results: Results) -> KeyFigure:
    measure = study_measure(results)

    def loss_text(method: str) -> str:
        return measure.text(measure.shown(results.outcomes[method].loss_per_case))

    name = measure.name
    if results.loss.task == "regress":
        name = f"{name}: {column_label(results.settings, results.study.dataset.schema.target)}"
    note = ""
    if results.recommended != results.reference_method:
        rival = rival_words(results, results.reference_method)
        note = tr("Compared with {amount} for {rival}.", rival=rival, amount=loss_text(results.reference_method))
    return KeyFigure(name, (loss_text(results.recommended),), note)


def _saving_figure(results: Results) -> KeyFigure:
    """Only a significant saving is set in large type, so that the figure claims no more than the verdict."""
    measure = study_measure(results)
    method = results.recommended
    if results.has_too_few_groups or method == results.reference_method:
        return KeyFigure(measure.saving_name, (tr("None found"),))

    saving = results.saving(method, results.reference_method)
    amounts = saving_words(results, method, results.reference_method)
    if saving.low <= 0:
        text = tr("Not clear") if saving.high > 0 else tr("None found")
        note = tr("The estimate is {saving} (95% interval: {low} to {high}).", **amounts)
        if results.untested_actions:
            note += " " + _hidden_cases_note(results)
    elif results.loss.task == "regress":  # a reduction in RMSE does not add up over cases
        text = amounts["saving"]
        note = tr("The 95% interval is {low} to {high}.", **amounts)
    elif results.untested_actions:
        text = amounts["saving"]
        note = tr("per case, with a 95% interval of {low} to {high}.", **amounts) + " " + _hidden_cases_note(results)
    else:
        text = amounts["saving"]
        n_cases = len(results.cases)
        total = measure.text(saving.mean * n_cases)
        note = tr(
            "per case, or {total} over the {cases:,} cases tested. The 95% interval is {low} to {high} per case.",
            total=total,
            cases=n_cases,
            **amounts,
        )
    review_note = without_review_note(results)
    if review_note:
        note = f"{note} {review_note}".strip()
    return KeyFigure(measure.saving_name, (text,), note)


def _hidden_cases_note(results: Results) -> str:
    """Return how the saving over all cases follows from the difference between the two costs."""
    measure = study_measure(results)
    saving = results.saving(results.recommended, results.reference_method).mean / results.observed_share
    return tr(
        "That is {amount} on each of the {cases:,} cases tested ({total} in all), and nothing on the {share:.0%} of "
        "cases whose outcome is hidden.",
        amount=measure.text(saving),
        cases=len(results.cases),
        total=measure.text(saving * len(results.cases)),
        share=1 - results.observed_share,
    )


# The table of methods


def ranked_methods(results: Results) -> list[str]:
    """Return the recommended method, and then the others from the least loss to the greatest."""
    others = [method for method in results.outcomes if method != results.recommended]
    others.sort(key=lambda method: results.outcomes[method].loss_per_case)
    return [results.recommended, *others]


def comparison(results: Results) -> list[Block]:
    """Return the table of methods, with the recommended one marked, and a note on how they were measured."""
    notes = [
        tr(
            "The methods were tested on {cases:,} cases by cross-validation in {folds} folds, so each case was decided "
            "by a model that had not seen it.",
            cases=len(results.cases),
            folds=len(results.folds),
        ),
        _saving_explanation(results),
    ]
    n_repeats = len(results.repeats)
    if n_repeats > 1:
        notes.append(
            tr("Amounts and intervals use all {count} repeats. The other figures use the first.", count=n_repeats)
        )
    blocks: list[Block] = [Grid(_methods_sheet(results), "methods", marked=0), Text(" ".join(notes), "note")]
    benchmark = " ".join(benchmark_sentences(results))
    if benchmark:
        blocks.append(Text(benchmark))
    return blocks


def _saving_explanation(results: Results) -> str:
    return tr(
        "“{saving}” is measured against {rival}. It is called clear if its whole 95% interval lies above 0.",
        saving=study_measure(results).saving_name,
        rival=rival_words(results, results.reference_method),
    )


def _methods_sheet(results: Results) -> Sheet:
    measure = study_measure(results)
    methods = ranked_methods(results)
    outcomes = [results.outcomes[method] for method in methods]
    losses = measure.shown(np.array([outcome.loss_per_case for outcome in outcomes]))
    rival_loss = results.outcomes[results.reference_method].loss_per_case
    savings = [measure.saving(results.saving(method, results.reference_method), rival_loss) for method in methods]
    style = amount_style(float(np.median(np.abs(losses))))  # all amounts per case get the same decimals

    fields = [
        text_field(tr("Method"), [method_label(results, method) for method in methods]),
        number_field(measure.heading, losses.tolist(), style),
        *measure.saving_fields(savings, style, _saving_explanation(results)),
        *views_of(results).method_fields(results, outcomes),
    ]
    if len(results.folds) > 1:
        fields.append(_fold_spread_field(outcomes, measure, style))
    if any(outcome.ks[0] is not None for outcome in outcomes):
        fields.append(text_field("K", [_k_range(outcome.ks) for outcome in outcomes], terms()["K"]))
    if results.breaching_methods:
        fields.append(keeps_directions_field(results, methods))
    return Sheet(tr("Methods compared"), tuple(fields))


def _fold_spread_field(outcomes: Sequence[Outcome], measure: Measure, style: str) -> Field:
    # The losses are converted first, so that a regression's spread is that of the folds' RMSEs.
    spreads = [float(measure.shown(outcome.fold_losses).std(ddof=1)) for outcome in outcomes]
    return number_field(tr("Fold spread"), spreads, style, tr("The standard deviation of the folds' results."))


def _k_range(ks_by_fold: Sequence[int | None]) -> str:
    """Return the K that the folds used, such as “7” or “5–11”, or nothing for a method without a K."""
    ks = {k for k in ks_by_fold if k is not None}
    if not ks:
        return ""
    if len(ks) == 1:
        return str(min(ks))
    return f"{min(ks)}–{max(ks)}"


# The other sections


def reliance_section(results: Results) -> list[Block]:
    """Return the section on the attributes that the model relies on."""
    blocks = reliance_blocks(results)
    if any(isinstance(block, Plot) for block in blocks):
        return blocks[1:]  # a plot has a title of its own, so the heading is dropped
    return blocks


def left_out(results: Results) -> list[Block]:
    """Return the section on the columns and rows that the model did not learn from."""
    heading = Text(tr("What was left out"), "heading")
    sentences = (
        *excluded_column_sentences(results.study, results.settings),
        *excluded_row_sentences(results.study, results.settings),
    )
    if not sentences:
        return [heading, Text(tr("The model was offered every row and every column."))]
    return [heading, Bullets(sentences)]


def notices(results: Results) -> list[Block]:
    """Return the section that lists the study's notices, if it has any."""
    if not results.notices:
        return []
    return [Text(tr("Notices"), "heading"), Bullets(results.notices)]
