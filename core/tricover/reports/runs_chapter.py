"""The chapter of a study's report that compares the project's runs."""

from collections.abc import Sequence

from tricover.settings.study import Settings
from tricover.studies.history import Run
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.runs import runs_compared, runs_sheet

MAX_COMPARED_RUNS = 12  # so many of the latest runs are each compared with the one before


def run_blocks(runs: Sequence[Run], settings: Settings, checksum: str) -> list[Block]:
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
