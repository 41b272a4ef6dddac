"""A study's report: a page for a manager, then the recommended method's evidence, then the appendix."""

from collections.abc import Sequence
from datetime import date

from tricover.features.dataset import Dataset
from tricover.reports.appendix import appendix
from tricover.reports.content import Chapter, Report
from tricover.reports.disclosure import study_notices
from tricover.reports.losses_chapter import MAX_MATRIX_CLASSES, loss_blocks
from tricover.reports.mistakes_chapter import mistake_blocks
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Plot, Text
from tricover.views.charts.action_curves import deferral_chart, share_chart
from tricover.views.charts.quality import calibration_chart
from tricover.views.identity import identity_blocks
from tricover.views.names import method_label
from tricover.views.protected import protected_blocks
from tricover.views.ranking import ranking_blocks
from tricover.views.summary import key_figures, left_out, reliance_section
from tricover.views.tasks import views_of
from tricover.views.verdict import supporting_sentences, verdict


def build_report(results: Results, runs: Sequence[Run] = ()) -> Report:
    """Return the report's content, whatever its format. A chapter with nothing to say is left out."""
    dataset = results.study.dataset
    first_page = [*verdict(results), key_figures(results), *reliance_section(results), *left_out(results)]
    chapters = (
        Chapter(tr("Recommendation"), first_page),
        Chapter(tr("The evidence"), _evidence_blocks(results), starts_page=True),
        Chapter(tr("Losses"), loss_blocks(results)),
        Chapter(tr("Protected groups"), protected_blocks(results)),
        Chapter(tr("The model's identity"), identity_blocks(results)),
        Chapter(tr("The costliest mistakes"), mistake_blocks(results)),
        Chapter(tr("Notices"), _notice_blocks(results)),
        *appendix(results, runs),
    )
    title = tr("Decision study of {file}", file=dataset.table.name)
    return Report(title, _subtitle(dataset), tuple(chapter for chapter in chapters if chapter.blocks))


def _subtitle(dataset: Dataset) -> str:
    facts = tr(
        "Target: “{target}”. Rows: {rows:,}. Attributes: {count:,}.",
        target=dataset.schema.target,
        rows=dataset.table.rows,
        count=len(dataset.schema.encoders),
    )
    return f"{date.today().isoformat()} · {facts}"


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


def _notice_blocks(results: Results) -> list[Block]:
    notices = study_notices(results)
    if not notices:
        return []
    return [Bullets(tuple(notices))]
