"""A summary for a manager: the report's first page, with what drives the estimates and the last decided file."""

from collections.abc import Sequence
from dataclasses import replace

from tricover.reports.content import Chapter, Report
from tricover.reports.study_report import build_first_page
from tricover.scoring.batch import Batch
from tricover.scoring.health import health_of
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.batches import decision_sentences
from tricover.views.blocks import Block, Bullets, Text
from tricover.views.drivers import driver_effect_sentences
from tricover.views.expectations import expectation_sentences
from tricover.views.health import status_line


def build_summary(results: Results, batches: Sequence[Batch] = ()) -> Report:
    """Return the summary. `batches` are the project's decided files and typed cases, in their order."""
    first_page = build_first_page(results)
    recommendation, assumptions = first_page.sections
    chapters = [recommendation]

    effect_sentences = driver_effect_sentences(results, final_policy(results))
    if effect_sentences:
        chapters.append(Chapter(tr("What drives it"), [Bullets(tuple(effect_sentences))], is_summary=True))

    decided_files = [batch for batch in batches if batch.source.rows > 1]
    if decided_files:
        last_file = decided_files[-1]
        title = tr("The decisions for {file}", file=last_file.source.name)
        chapters.append(Chapter(title, _file_blocks(last_file, results), is_summary=True))
    return replace(first_page, sections=(*chapters, assumptions))


def _file_blocks(batch: Batch, results: Results) -> list[Block]:
    health = health_of(batch, results.settings)
    sentences = decision_sentences(batch)
    if health.status != "broken":
        sentences += expectation_sentences(batch)
    sentences.append(status_line(batch, health))
    note = tr(
        "Model {id} decided them. The figures differ from the study's, since this file has other cases.",
        id=batch.policy.identity.id,
    )
    return [Text(" ".join(sentences)), Text(note, "note")]
