"""What a study's result and a model show of themselves, in a notebook and on a terminal."""

from collections.abc import Sequence

from tricover.api.display import Folded, Part
from tricover.scoring.policy import Policy
from tricover.studies.results import Results
from tricover.text import quoted, tr
from tricover.views.assumptions import assumptions
from tricover.views.blocks import Bullets, Grid, KeyFigure, KeyFigures, Plot, Text
from tricover.views.charts.comparison import comparison_chart
from tricover.views.classification import MAX_LISTED_ACTIONS, action_rate_lines
from tricover.views.identity import identity_sentence
from tricover.views.measures import model_measure
from tricover.views.names import label_of
from tricover.views.reliance import reliance_chart
from tricover.views.summary import comparison, key_figures
from tricover.views.verdict import headline, unit_sentence

MAX_NAMED_COLUMNS = 20


def study_page(results: Results) -> list[Part]:
    """Return what a notebook shows of a study: the verdict, the key figures and a chart, and then the details."""
    parts: list[Part] = [
        *_study_summary(results),
        Plot(comparison_chart(results)),
        Folded(tr("Methods compared"), comparison(results)),
    ]
    if results.notices:
        parts.append(Folded(tr("Notices"), [Bullets(results.notices)]))
    return parts


def study_text(results: Results) -> list[Part]:
    """Return what a terminal shows of a study. The table of methods takes the place of the chart."""
    tables = [block for block in comparison(results) if isinstance(block, Grid)]
    return [*_study_summary(results), Text(tr("Methods compared"), "heading"), *tables]


def _study_summary(results: Results) -> list[Part]:
    dataset = results.study.dataset
    facts = tr(
        "The target is “{target}”. The table has {rows:,} rows, and {count:,} of its columns can be used to predict "
        "it.",
        target=dataset.schema.target,
        rows=dataset.table.rows,
        count=len(dataset.schema.encoders),
    )
    parts: list[Part] = [headline(results), key_figures(results)]
    parts.append(Text(f"{facts} {unit_sentence(results)}".strip(), "note"))
    return [*parts, *_assumption_parts(assumptions(results))]


def _assumption_parts(sentences: Sequence[str]) -> list[Part]:
    if not sentences:
        return []
    return [Text(tr("What the figures assume:")), Bullets(tuple(sentences))]


def model_page(
    policy: Policy, verdict_text: str, model_assumptions: Sequence[str], notices: Sequence[str]
) -> list[Part]:
    """Return what a model shows: which one it is, what its study found, what it relies on and what it needs."""
    facts = tr(
        "This model predicts “{target}” with the method {method}.",
        target=policy.dataset.schema.target,
        method=label_of(policy.method),
    )
    parts: list[Part] = [Text(f"{identity_sentence(policy)} {facts}", "note")]
    if verdict_text:
        parts.append(Text(verdict_text, "lead"))
    parts += _assumption_parts(model_assumptions)
    parts += [Text(notice) for notice in notices]
    parts += _model_figures(policy)

    chart = reliance_chart(policy)
    if chart is not None:
        parts.append(Plot(chart))
    names = quoted(policy.used_columns, MAX_NAMED_COLUMNS)
    parts.append(Text(tr("New cases need the columns {names}.", names=names)))
    return parts


def _model_figures(policy: Policy) -> list[Part]:
    """Return what the study's held-out cases lead one to expect of new ones, if the model has that on record."""
    reference = policy.reference
    if reference is None:
        return []
    loss = policy.loss
    measure = model_measure(policy)
    loss_text = measure.text(measure.shown(reference.loss_per_case))
    figures = [KeyFigure(measure.name, (loss_text,), tr("Results on the study's held-out cases"))]
    if 0 < len(loss.actions) <= MAX_LISTED_ACTIONS:
        lines = action_rate_lines(reference.action_rates, loss.action_titles)
        figures.append(KeyFigure(tr("Share of each action"), tuple(lines)))
    return [KeyFigures(tuple(figures))]
