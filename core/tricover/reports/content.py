"""What a report says. The HTML, the PDF and the workbook all draw this one content."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from tricover import __version__
from tricover.decision.actions import ActionLoss
from tricover.settings.file import settings_text
from tricover.shell import command_line
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.cases import input_fields, of_truth, outcome_fields
from tricover.views.charts.report import report_charts
from tricover.views.content import Sheet, amount_field, text_field
from tricover.views.losses import implications, loss_sentence
from tricover.views.runs import runs_compared, runs_sheet
from tricover.views.summary import comparison, confusion, matrix_sheet, notices, ranked_methods, regions
from tricover.views.verdict import verdict

PICTURE_WIDTH, PICTURE_HEIGHT, PICTURE_SCALE = 760, 400, 2
MOST_CLASSES = 30  # a matrix of more would fill many pages
MOST_LISTED = 12
MOST_INPUTS = 4  # beside each mistake, enough to recognise the case

Pictures = Mapping[Plot, bytes]  # PNG


@dataclass(frozen=True)
class Chapter:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class Report:
    title: str
    subtitle: str
    sections: tuple[Chapter, ...]

    @property
    def plots(self) -> list[Plot]:
        return [block for section in self.sections for block in section.blocks if isinstance(block, Plot)]

    def without_plots(self) -> "Report":
        kept = [(own.title, [block for block in own.blocks if not isinstance(block, Plot)]) for own in self.sections]
        return replace(self, sections=tuple(Chapter(title, blocks) for title, blocks in kept if blocks))


def build_report(results: Results, runs: Sequence[Run] = ()) -> Report:
    table, schema = results.study.table, results.study.dataset.schema
    sections = (
        Chapter(tr("Recommendation"), _recommendation(results)),
        Chapter(tr("Losses"), _losses(results)),
        Chapter(tr("Methods compared"), _comparison(results)),
        Chapter(tr("Runs compared"), _runs(results, runs)),
        Chapter(tr("Plots"), [Plot(chart) for chart in report_charts(results)]),
        Chapter(tr("The costliest mistakes"), _mistakes(results)),
        Chapter(tr("Notices"), notices(results)),
        Chapter(tr("How to repeat this study"), _repeating(results)),
    )
    return Report(
        tr("Decision study of {file}", file=table.name),
        tr(
            "Target: “{target}”. Rows: {rows:,}. Attributes: {count:,}.",
            target=schema.target,
            rows=table.rows,
            count=len(schema.attributes),
        ),
        tuple(section for section in sections if section.blocks),
    )


def _recommendation(results: Results) -> list[Block]:
    about = [f"{results.recommended}: {results.methods[results.recommended].help()}"]
    if count := len(results.study.table.notices) + len(results.study.notices):
        about.append(tr("See also the notices on the data ({count}).", count=count))
    return [*verdict(results), Text(" ".join(about), "note")]


def _losses(results: Results) -> list[Block]:
    if not isinstance(loss := results.loss, ActionLoss):
        return [Text(tr("The target is a number, so a prediction's loss is its squared error."))]
    if np.array_equal(loss.matrix, loss.errors) and not loss.can_defer:
        return [Text(tr("Every mistake costs 1, and a right decision costs nothing."))]
    cells = np.argwhere(loss.matrix)
    dearest = cells[np.argsort(-loss.matrix[loss.matrix != 0], kind="stable")[:MOST_LISTED]]
    said = [loss_sentence(loss, action, truth) for action, truth in dearest.tolist()]
    if len(cells) > MOST_LISTED:
        said.append(tr("These are the largest losses. The settings at the end list them all."))
    elif len(cells) < loss.matrix.size:
        said.append(tr("Every other outcome costs nothing."))
    blocks: list[Block] = [Bullets(tuple(said))]
    if len(loss.classes) <= MOST_CLASSES:
        blocks.append(Grid(matrix_sheet(tr("Losses"), loss, loss.matrix, ",.12g")))
    return [*blocks, *map(Text, implications(loss))]


def _comparison(results: Results) -> list[Block]:
    methods = Bullets(tuple(f"{method}: {results.methods[method].help()}" for method in ranked_methods(results)))
    reading = tr(
        "The saving is per case, against “constant”. It is clear if its 95% interval, from low to high, lies above 0. "
        "The fold spread is the standard deviation of the folds' losses."
    )
    if results.regions is not None:
        reading += " " + tr("The boundary loss is the total on the cases that the covers alone do not settle.")
    blocks = [*comparison(results), Text(reading, "note"), Text(tr("What each method does"), "heading"), methods]
    if len(results.study.dataset.schema.classes) <= MOST_CLASSES:
        blocks += [*confusion(results, results.recommended), *regions(results, results.recommended)]
    return blocks


def _runs(results: Results, runs: Sequence[Run]) -> list[Block]:
    if len(runs) < 2:
        return []
    is_own = [(run.settings, run.checksum) == (results.settings, results.study.table.checksum) for run in runs]
    own = max((number for number, same in enumerate(is_own) if same), default=None)
    blocks: list[Block] = [Grid(runs_sheet(runs), marked=own)]
    if own is None:
        blocks.append(Text(tr("The rest of this report uses settings that were changed after these runs."), "note"))
    for later in range(max(1, len(runs) - MOST_LISTED), len(runs)):
        blocks += runs_compared(runs, later - 1, later)
    return blocks


def _mistakes(results: Results) -> list[Block]:
    method, loss = results.recommended, results.loss
    outcome, shares = results.outcomes[method], results.probabilities(method)
    if not len(wrong := loss.mistakes(outcome.answers, results.truth)):
        return [Text(tr("{method} made no mistake on the held-out cases.", method=method))]
    chances = np.zeros(len(results.cases)) if shares is None else np.nan_to_num(of_truth(results, shares))
    worst = wrong[np.lexsort((results.cases[wrong], chances[wrong], -outcome.losses[wrong]))[:MOST_LISTED]]
    fields = (*outcome_fields(results, method), *input_fields(results)[:MOST_INPUTS])
    intro = tr(
        "The costliest mistakes of {method}: {shown} of {count:,}. Rows are counted from 1, without the header.",
        method=method,
        shown=len(worst),
        count=len(wrong),
    )
    cases = Sheet(tr("The costliest mistakes"), fields).take(results.cases[worst])
    return [Text(intro), Grid(cases), *_kinds_of_mistake(results)]


def _kinds_of_mistake(results: Results) -> list[Block]:
    """With two classes the confusion matrix says it all."""
    loss, tally = results.loss, results.outcomes[results.recommended].tally
    if not isinstance(loss, ActionLoss) or tally is None or len(loss.classes) < 3:
        return []
    actions, truths = np.nonzero(tally.confusion * loss.errors)
    counts = tally.confusion[actions, truths]
    totals = counts * loss.matrix[actions, truths]
    fields = (
        text_field(tr("Truth"), [loss.classes[truth] for truth in truths]),
        text_field(tr("Decision"), [loss.actions[action] for action in actions]),
        amount_field(tr("Cases"), counts),
        amount_field(tr("Total loss"), totals),
    )
    sheet = Sheet(tr("The costliest kinds of mistake"), fields).take(np.argsort(-totals, kind="stable")[:MOST_LISTED])
    return [Text(sheet.title, "heading"), Grid(sheet)]


def _repeating(results: Results) -> list[Block]:
    table = results.study.table
    facts = (
        tr("Data file: {file}", file=table.name),
        tr("SHA-256 of the file: {checksum}", checksum=table.checksum),
        tr("Seed: {seed}", seed=results.settings.seed),
        tr("TriCover version: {version}", version=__version__),
    )
    file = f"./{table.name}" if table.name.startswith("-") else table.name
    return [
        Bullets(facts),
        Text(tr("Save these settings as settings.toml. Whatever they leave out is at its default.")),
        Text(_compact(settings_text(results.settings)), "code"),
        Text(tr("Then run:")),
        Text(command_line(["tricover", "study", file, "--settings", "settings.toml", "--out", "study"]), "code"),
    ]


def _compact(toml: str) -> str:
    """Each list of numbers on one line, so that a matrix looks like one."""
    numbers = re.compile(r"\[\n((?: +[-+.\de]+,\n)+) *\]")
    return numbers.sub(lambda found: f"[{' '.join(found[1].split()).rstrip(',')}]", toml).strip()
