"""A study's report: a page for whoever signs off the decision, then what a validator asks for, then the details."""

from collections.abc import Container, Sequence
from dataclasses import replace
from datetime import date

from tricover.features.labels import column_label
from tricover.reports.content import Chapter, Report
from tricover.reports.disclosure import shown_column_names, study_notices
from tricover.reports.losses_chapter import MAX_MATRIX_CLASSES, loss_blocks
from tricover.reports.mistakes_chapter import mistake_blocks
from tricover.reports.paper_appendix import appendix_blocks
from tricover.reports.reproduction_chapter import reproduction_blocks
from tricover.reports.runs_chapter import run_blocks
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.assumptions import assumptions, standing_assumptions
from tricover.views.blocks import Block, Bullets, Plot, Text
from tricover.views.charts.action_curves import deferral_chart, share_chart
from tricover.views.charts.comparison import comparison_chart
from tricover.views.charts.quality import calibration_chart
from tricover.views.costs import cost_blocks
from tricover.views.data_quality import data_quality_blocks
from tricover.views.decision_rule import decision_rule_blocks
from tricover.views.drivers import driver_sentence
from tricover.views.effects import effect_blocks
from tricover.views.grounds import supporting_sentences
from tricover.views.identity import identity_blocks
from tricover.views.names import method_label
from tricover.views.protected import adverse_impact_warnings
from tricover.views.ranking import ranking_blocks
from tricover.views.scorecard import scorecard_blocks
from tricover.views.segments import results_by_group_blocks
from tricover.views.sensitivity import sensitivity_blocks, sensitivity_title
from tricover.views.summary import comparison, key_figures, ranked_methods, reliance_section
from tricover.views.tasks import views_of
from tricover.views.updates import trial_blocks
from tricover.views.verdict import headline, unit_sentence


def build_first_page(results: Results) -> Report:
    """Return the report's first page, with the recommendation and the assumptions."""
    policy = final_policy(results)
    chapters = (
        Chapter(
            tr("Recommendation"), _recommendation_blocks(results, policy, shown_column_names(results)), is_summary=True
        ),
        Chapter(tr("Assumptions"), _assumption_blocks(results), is_summary=True),
    )
    title = tr("Decision study of {file}", file=results.study.table.name)
    return Report(title, _subtitle(results, policy), chapters)


def build_report(results: Results, runs: Sequence[Run] = (), appendix: bool = False) -> Report:
    """Return the report's content, whatever its format. A chapter with nothing to say is left out.

    With `appendix`, it ends with the paper's experiments.
    """
    table = results.study.table
    settings = results.settings
    policy = final_policy(results)
    shown_names = shown_column_names(results)
    first_page = build_first_page(results)
    chapters = [
        *first_page.sections,
        Chapter(sensitivity_title(results), sensitivity_blocks(results)),
        Chapter(tr("What drives the estimates"), _driver_blocks(results, policy)),
        Chapter(tr("Data quality"), _data_blocks(results, policy, shown_names)),
        Chapter(tr("Results by group"), results_by_group_blocks(results, policy)),
        Chapter(tr("Model identity"), identity_blocks(results)),
        Chapter(tr("Methods compared"), _method_blocks(results)),
        Chapter(tr("The evidence"), _evidence_blocks(results)),
        Chapter(tr("Losses"), loss_blocks(results)),
        Chapter(tr("The costliest mistakes"), mistake_blocks(results, shown_names)),
        Chapter(tr("The scorecard"), scorecard_blocks(results)),
        Chapter(tr("Runs compared"), run_blocks(runs, settings, table.checksum)),
        Chapter(tr("How to repeat this study"), reproduction_blocks(table, settings)),
    ]
    if appendix:
        chapters.append(Chapter(tr("Appendix: plots"), appendix_blocks(results)))
    return replace(first_page, sections=tuple(chapter for chapter in chapters if chapter.blocks))


def _subtitle(results: Results, policy: Policy) -> str:
    dataset = results.study.dataset
    facts = tr(
        "The target is “{target}”. The table has {rows:,} rows, and {count:,} of its columns can be used to predict "
        "it.",
        target=column_label(results.settings, dataset.schema.target),
        rows=dataset.table.rows,
        count=len(dataset.schema.encoders),
    )
    model = tr("Model {id}", id=policy.identity.id)
    return f"{date.today().isoformat()} · {model} · {facts}"


def _recommendation_blocks(results: Results, policy: Policy, shown_names: Container[str]) -> list[Block]:
    return [
        headline(results),
        *trial_blocks(results),
        key_figures(results),
        Text(f"{driver_sentence(policy)} {unit_sentence(results)}".strip()),
        *(Text(warning) for warning in adverse_impact_warnings(results)),
        *cost_blocks(results),
        *decision_rule_blocks(results, policy, shown_names),
    ]


def _assumption_blocks(results: Results) -> list[Block]:
    return [Bullets((*assumptions(results), *standing_assumptions(results)))]


def _driver_blocks(results: Results, policy: Policy) -> list[Block]:
    return [*reliance_section(results), *effect_blocks(results, policy)]


def _data_blocks(results: Results, policy: Policy, shown_names: Container[str]) -> list[Block]:
    blocks = data_quality_blocks(results, policy, shown_names)
    notices = study_notices(results)
    if notices:
        blocks += [Text(tr("Notices"), "heading"), Bullets(tuple(notices))]
    return blocks


def _method_blocks(results: Results) -> list[Block]:
    descriptions = tuple(
        f"{method_label(results, method)}: {results.methods[method].help()}" for method in ranked_methods(results)
    )
    return [
        Plot(comparison_chart(results)),
        *comparison(results),
        Text(tr("What each method does"), "heading"),
        Bullets(descriptions),
    ]


def _evidence_blocks(results: Results) -> list[Block]:
    method = results.recommended
    description = f"{method_label(results, method)}: {results.methods[method].help()}"
    blocks: list[Block] = [Text(" ".join(supporting_sentences(results))), Text(description, "note")]
    if len(results.loss.classes) <= MAX_MATRIX_CLASSES:
        blocks += views_of(results).evidence(results, method)
        blocks += ranking_blocks(results, method)
    if results.loss.task == "classify" and not results.methods[method].is_baseline:
        blocks += _classifier_plots(results, method)
    return blocks


def _classifier_plots(results: Results, method: str) -> list[Block]:
    """Return the trade-off in deferring, or else that in the share of cases acted on, and then the calibration."""
    trade_off = None
    if results.loss.can_defer:
        trade_off = deferral_chart(results, [method])
    if trade_off is None:
        trade_off = share_chart(results, method)
    charts = (trade_off, calibration_chart(results, method))
    return [Plot(chart) for chart in charts if chart is not None]
