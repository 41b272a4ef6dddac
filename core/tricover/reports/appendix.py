"""The end of a study's report: the other methods, the paper's plots, earlier runs, and how to repeat it."""

import re
from collections.abc import Sequence

from tricover import __version__
from tricover.errors import InputError
from tricover.reports.content import Chapter
from tricover.settings.file import settings_text
from tricover.settings.study import Settings
from tricover.shell import command_line
from tricover.studies.curves import metrics_at
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Grid, Plot, Text
from tricover.views.charts.chart import Chart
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

MAX_COMPARED_RUNS = 12  # so many of the latest runs are each compared with the one before

# A TOML list of numbers or texts that is written with one item on each line. The group holds those lines.
MULTILINE_LIST = re.compile(r'\[\n((?: +(?:[-+.\de]+|".*"),\n)+) *\]')


def appendix(results: Results, runs: Sequence[Run]) -> list[Chapter]:
    """Return the chapters of the appendix, some of which may be empty."""
    table = results.study.table
    return [
        Chapter(tr("Appendix: all methods"), _method_blocks(results), starts_page=True),
        Chapter(tr("Appendix: plots"), _plot_blocks(results)),
        Chapter(tr("Appendix: runs compared"), _run_blocks(runs, results.settings, table.checksum)),
        Chapter(tr("How to repeat this study"), _reproduction_blocks(table, results.settings)),
    ]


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


def _plot_blocks(results: Results) -> list[Block]:
    """Return the paper's experiments, which count only the boundary cases if there are any, and the map."""
    boundary_only = has_boundary(results)
    blocks: list[Block] = []
    charts = [k_chart(results, boundary_only)]
    if boundary_only:
        blocks.append(Text(tr("As in the paper: only the cases that the covers leave undecided.")))
        blocks.append(Grid(_boundary_sheet(results)))
        charts += ratio_charts(results, boundary_only)
    charts.append(_exact_map(results))
    blocks += [Plot(chart) for chart in charts if chart is not None]
    return blocks


def _exact_map(results: Results) -> Chart | None:
    """Return the map if there are just two attributes, which make it exact, and if it can be drawn."""
    if len(results.study.dataset.schema.attributes) != 2:
        return None
    kinds = map_kinds(results)
    if not kinds:
        return None
    try:
        return map_chart(results, MapRequest(kinds[0], results.recommended))
    except InputError:
        return None


def _boundary_sheet(results: Results) -> Sheet:
    methods = compared_methods(results, boundary_only=True)
    all_metrics = [metrics_at(results, method, boundary_only=True) for method in methods]
    measure = measure_of(results.loss)
    fields = (
        text_field(tr("Method"), [method_label(results, method) for method in methods]),
        amount_field(tr("Boundary cases"), [metrics.cases for metrics in all_metrics]),
        amount_field(
            measure.headed(measure.total_name), [float(measure.shown(metrics.loss)) for metrics in all_metrics]
        ),
        amount_field(tr("High-cost errors"), [metrics.high_cost_errors for metrics in all_metrics]),
        number_field(tr("Error rate"), [metrics.error_rate for metrics in all_metrics], ".1%"),
    )
    return Sheet("", fields)


def _run_blocks(runs: Sequence[Run], settings: Settings, checksum: str) -> list[Block]:
    """Return the table of runs and their changes. The last run of the report's own settings and file is marked."""
    if len(runs) < 2:
        return []
    matching = [index for index, run in enumerate(runs) if run.settings == settings and run.checksum == checksum]
    reported_run = max(matching, default=None)
    blocks: list[Block] = [Grid(runs_sheet(runs), marked=reported_run)]
    if reported_run is None:
        blocks.append(Text(tr("The rest of this report uses settings that were changed after these runs."), "note"))
    first_compared = max(1, len(runs) - MAX_COMPARED_RUNS)
    for later in range(first_compared, len(runs)):
        blocks += runs_compared(runs, later - 1, later)
    return blocks


def _reproduction_blocks(table: Table, settings: Settings) -> list[Block]:
    facts = (
        tr("Data file: {file}", file=table.name),
        tr("SHA-256 of the file: {checksum}", checksum=table.checksum),
        tr("Seed: {seed}", seed=settings.seed),
        tr("TriCover version: {version}", version=__version__),
    )
    path = table.name
    if path.startswith("-"):  # it would be taken for an option
        path = f"./{path}"
    return [
        Bullets(facts),
        Text(tr("Save these settings as settings.toml. Whatever they leave out is at its default.")),
        Text(_with_inline_lists(settings_text(settings)), "code"),
        Text(tr("Then run:")),
        Text(command_line(["tricover", "study", path, "--settings", "settings.toml", "--out", "study"]), "code"),
    ]


def _with_inline_lists(toml: str) -> str:
    """Put each list of numbers or texts on one line, so that a matrix looks like one."""

    def inline(match: re.Match[str]) -> str:
        items = re.sub(r"\n *", " ", match[1]).strip(" ,")
        return f"[{items}]"

    return MULTILINE_LIST.sub(inline, toml).strip()
