"""The end of a study's report: the other methods, the paper's plots, earlier runs, and how to repeat it."""

import re
from collections.abc import Sequence
from contextlib import suppress

from tricover import __version__
from tricover.errors import InputError
from tricover.reports.content import Chapter
from tricover.settings.file import settings_text
from tricover.shell import command_line
from tricover.studies.curves import tally_at
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.charts.comparison import comparison_chart
from tricover.views.charts.errors import ratio_charts
from tricover.views.charts.k_curve import k_chart
from tricover.views.charts.map_request import MapRequest, map_kinds
from tricover.views.charts.maps import map_chart
from tricover.views.charts.methods import compared_methods, has_boundary
from tricover.views.content import Sheet, amount_field, number_field, text_field
from tricover.views.measures import measure_of
from tricover.views.names import method_label
from tricover.views.runs import runs_compared, runs_sheet
from tricover.views.summary import comparison, ranked_methods

MOST_LISTED = 12


def appendix(results: Results, runs: Sequence[Run]) -> list[Chapter]:
    return [
        Chapter(tr("Appendix: all methods"), _methods(results), starts_page=True),
        Chapter(tr("Appendix: plots"), _plots(results)),
        Chapter(tr("Appendix: runs compared"), _runs(results, runs)),
        Chapter(tr("How to repeat this study"), _repeating(results)),
    ]


def _methods(results: Results) -> list[Block]:
    helps = tuple(f"{method_label(results, own)}: {results.methods[own].help()}" for own in ranked_methods(results))
    heading = Text(tr("What each method does"), "heading")
    return [Plot(comparison_chart(results)), *comparison(results), heading, Bullets(helps)]


def _plots(results: Results) -> list[Block]:
    """The paper's experiments, and the map where two attributes make it exact."""
    boundary_only = has_boundary(results)
    charts = [k_chart(results, boundary_only), *(ratio_charts(results, True) if boundary_only else [])]
    for kind in map_kinds(results)[:1] if len(results.study.dataset.schema.attributes) == 2 else []:
        with suppress(InputError):
            charts.append(map_chart(results, MapRequest(kind, results.recommended)))
    return [*(_boundary(results) if boundary_only else []), *(Plot(chart) for chart in charts if chart is not None)]


def _boundary(results: Results) -> list[Block]:
    methods, measure = compared_methods(results, boundary_only=True), measure_of(results.loss)
    tallies = [tally_at(results, method, boundary_only=True) for method in methods]
    fields = (
        text_field(tr("Method"), [method_label(results, method) for method in methods]),
        amount_field(tr("Boundary cases"), [own.cases for own in tallies]),
        amount_field(measure.headed(measure.total_name), [float(measure.shown(own.loss)) for own in tallies]),
        amount_field(tr("High-cost errors"), [own.high_cost_errors for own in tallies]),
        number_field(tr("Error rate"), [own.error_rate for own in tallies], ".1%"),
    )
    return [Text(tr("As in the paper: only the cases that the covers leave undecided.")), Grid(Sheet("", fields))]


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
    """Each list of numbers or texts on one line, so that a matrix looks like one."""
    lists = re.compile(r'\[\n((?: +(?:[-+.\de]+|".*"),\n)+) *\]')
    return lists.sub(lambda found: "[" + re.sub(r"\n *", " ", found[1]).strip(" ,") + "]", toml).strip()
