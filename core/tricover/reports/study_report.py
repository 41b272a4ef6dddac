"""A study's report: a page for a manager, then the recommended method's evidence, then the appendix."""

from collections.abc import Sequence
from datetime import date

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss
from tricover.reports.appendix import MOST_LISTED, appendix
from tricover.reports.content import Chapter, Report
from tricover.reports.disclosure import shown_column_names, study_notices
from tricover.studies.breakdowns import proba_of_truth
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.cases import input_fields, outcome_fields
from tricover.views.charts.quality import calibration_chart, deferral_chart, share_chart
from tricover.views.content import Sheet, amount_field, text_field
from tricover.views.groups import protected_blocks, ranking_blocks
from tricover.views.losses import implications_in_force, loss_sentence
from tricover.views.matrices import matrix_sheet
from tricover.views.measures import measure_of
from tricover.views.names import method_label
from tricover.views.summary import drivers, key_figures, left_out
from tricover.views.tasks import views_of
from tricover.views.verdict import grounds, verdict

MOST_CLASSES = 30  # a matrix of more would fill many pages
MOST_INPUTS = 4  # beside each mistake, enough to recognise the case


def build_report(results: Results, runs: Sequence[Run] = ()) -> Report:
    table, schema = results.study.table, results.study.dataset.schema
    first_page = [*verdict(results), key_figures(results), *drivers(results), *left_out(results)]
    chapters = (
        Chapter(tr("Recommendation"), first_page),
        Chapter(tr("The evidence"), _evidence(results), starts_page=True),
        Chapter(tr("Losses"), _losses(results)),
        Chapter(tr("Protected groups"), protected_blocks(results)),
        Chapter(tr("The costliest mistakes"), _mistakes(results)),
        Chapter(tr("Notices"), _notices(results)),
        *appendix(results, runs),
    )
    facts = tr(
        "Target: “{target}”. Rows: {rows:,}. Attributes: {count:,}.",
        target=schema.target,
        rows=table.rows,
        count=len(schema.attributes),
    )
    title = tr("Decision study of {file}", file=table.name)
    return Report(title, f"{date.today().isoformat()} · {facts}", tuple(own for own in chapters if own.blocks))


def _notices(results: Results) -> list[Block]:
    notices = study_notices(results)
    return [Bullets(tuple(notices))] if notices else []


def _evidence(results: Results) -> list[Block]:
    method, loss = results.recommended, results.loss
    about = f"{method_label(results, method)}: {results.methods[method].help()}"
    blocks: list[Block] = [Text(" ".join(grounds(results))), Text(about, "note")]
    if len(loss.classes) <= MOST_CLASSES:
        blocks += [*views_of(results).evidence(results, method), *ranking_blocks(results, method)]
    if isinstance(loss, ActionLoss) and not results.methods[method].is_baseline:
        trade = deferral_chart(results, [method]) if loss.can_defer else None
        charts = trade or share_chart(results, method), calibration_chart(results, method)
        blocks += [Plot(chart) for chart in charts if chart is not None]
    return blocks


def _losses(results: Results) -> list[Block]:
    if not isinstance(loss := results.loss, ActionLoss):
        return []
    if np.array_equal(loss.matrix, loss.errors) and not loss.can_defer:
        return [Text(tr("Every mistake costs 1, and a right decision costs nothing."))]
    cells, sizes = np.argwhere(loss.matrix), np.abs(loss.matrix[loss.matrix != 0])
    largest = cells[np.argsort(-sizes, kind="stable")[:MOST_LISTED]].tolist()
    said = [loss_sentence(loss, action, truth, results.settings.losses) for action, truth in largest]
    if len(cells) > MOST_LISTED:
        said.append(tr("These are the largest losses. The settings at the end list them all."))
    elif len(cells) < loss.matrix.size:
        said.append(tr("Every other outcome costs nothing."))
    blocks: list[Block] = [Bullets(tuple(said))]
    if len(loss.classes) <= MOST_CLASSES:
        measure, style = measure_of(loss), amount_style(sizes.min(initial=1e9)) if loss.varies else ",.12g"
        name = tr("{figure}, for an average case", figure=measure.heading) if loss.varies else measure.heading
        blocks += [Text(name, "heading"), Grid(matrix_sheet(name, loss, measure.shown(loss.matrix), style))]
    return [*blocks, *([Text(" ".join(rules))] if (rules := implications_in_force(results)) else [])]


def _mistakes(results: Results) -> list[Block]:
    method, loss, label = results.recommended, results.loss, method_label(results, results.recommended)
    outcome, shares = results.outcomes[method], results.probabilities(method)
    if not len(wrong := loss.mistakes(outcome.answers, results.truth)):
        return [Text(tr("{method} made no mistake on the held-out cases.", method=label))]
    chances = np.zeros(len(results.cases)) if shares is None else np.nan_to_num(proba_of_truth(shares, results.truth))
    worst = wrong[np.lexsort((results.cases[wrong], chances[wrong], -_regrets(results)[wrong]))[:MOST_LISTED]]
    shown_names = shown_column_names(results)
    inputs = [field for field in input_fields(results) if field.name in shown_names]
    intro = tr(
        "The costliest mistakes of {method}: {shown} of {count:,}. Rows are counted from 1, without the header.",
        method=label,
        shown=len(worst),
        count=len(wrong),
    )
    cases = Sheet(tr("The costliest mistakes"), (*outcome_fields(results, method), *inputs[:MOST_INPUTS]))
    return [Text(intro), Grid(cases.take(results.cases[worst])), *_kinds_of_mistake(results)]


def _regrets(results: Results) -> Floats:
    """How much more each case lost than the right answer would have."""
    loss, truth = results.loss, results.truth
    right = loss.right_actions[truth.astype(np.intp)] if isinstance(loss, ActionLoss) else truth
    return results.outcomes[results.recommended].losses - loss.incurred(right, truth)


def _kinds_of_mistake(results: Results) -> list[Block]:
    """With two classes the confusion matrix says it all."""
    loss, outcome = results.loss, results.outcomes[results.recommended]
    if not isinstance(loss, ActionLoss) or outcome.tally is None or len(loss.classes) < 3:
        return []
    totals = np.zeros(loss.matrix.shape)
    np.add.at(totals, (outcome.answers, results.truth.astype(np.intp)), _regrets(results))
    actions, truths = cells = np.nonzero(outcome.tally.confusion * loss.errors)
    fields = (
        text_field(tr("Truth"), [loss.class_titles[truth] for truth in truths]),
        text_field(tr("Decision"), [loss.action_titles[action] for action in actions]),
        amount_field(tr("Cases"), outcome.tally.confusion[cells]),
        amount_field(measure_of(loss).headed(tr("Cost of these mistakes")), totals[cells]),
    )
    sheet = Sheet(tr("The costliest kinds of mistake"), fields)
    return [Text(sheet.title, "heading"), Grid(sheet.take(np.argsort(-totals[cells], kind="stable")[:MOST_LISTED]))]
