"""Each feature through Python, the commands and the window: xvfb-run python -m benchmarks.features [ROWS ...]

Python runs the study, and the commands and the window reuse its project. With `--every-study`, each of the three runs
its own study and its own update, as they always do on a small table.
"""

import os
import sys
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import Any, NamedTuple, TypeVar

import pandas as pd

import tricover
from benchmarks.driving import Driver, Timing
from benchmarks.loans import LoanFiles, write_loan_files
from benchmarks.measuring import TRICOVER, header, row, run_command
from benchmarks.window_tour import Tour
from tricover.project.file import read_project
from tricover.project.saving import save_as
from tricover.reading.reader import read_table
from tricover.settings.file import read_settings
from tricover.studies.results import Results

Result = TypeVar("Result")
MAX_SMALL_ROWS = 10_000
OTHER_LOSS = "0.5 * amount"


class Duration(NamedTuple):
    seconds: float
    cpu_seconds: float  # of all threads, which other work on the machine changes far less


class Stopwatch:
    """Times jobs by their names. The CPU time includes that of the child processes which end meanwhile."""

    def __init__(self) -> None:
        self.durations: dict[str, Duration] = {}

    def measure(self, job: str, work: Callable[[], Result]) -> Result:
        start = perf_counter()
        cpu_start = _cpu_seconds()
        result = work()
        self.durations[job] = Duration(perf_counter() - start, _cpu_seconds() - cpu_start)
        print(f"{job}: {self.durations[job]}", file=sys.stderr)
        return result


def _cpu_seconds() -> float:
    times = os.times()
    return process_time() + times.children_user + times.children_system


def time_python(files: LoanFiles, runs_studies: bool) -> dict[str, Duration]:
    """Time each job, and leave the studies' projects for the commands and the window."""
    stopwatch = Stopwatch()
    measure = stopwatch.measure
    measure("Read the file", partial(read_table, files.training))
    run_study = partial(tricover.study, files.training, settings=files.settings)
    result = measure("Study", run_study)
    measure("Report and project", partial(result.save, files.project.parent))
    measure("Cost curve in a notebook", lambda: result.plot("cost-curve").save(files.folder / "curve.png"))
    measure("Map in a notebook", lambda: result.plot("map").save(files.folder / "map.png"))
    settings = result.results.settings
    assert settings.losses is not None
    other_losses = settings.losses.changed(matrix=((0, OTHER_LOSS), settings.losses.matrix[1]))
    measure("Another loss", partial(Results, result.results.study, settings.changed(losses=other_losses)))

    new_cases = pd.read_csv(files.new_cases)
    with_outcomes = new_cases.merge(pd.read_csv(files.outcomes))
    measure("Decide as many rows", partial(result.score, new_cases))
    measure("Explain a case", lambda: result.explain(new_cases.iloc[0])._repr_html_())
    measure("Outcomes and health", partial(result.health, with_outcomes))
    measure("Export the model", partial(tricover.export, result, files.folder / "model.tricover"))
    measure("Open the project", partial(tricover.load, files.project))
    measure("Save the project", partial(save_as, read_project(files.project), files.folder / "copy.tricover"))
    if runs_studies:
        measure("Update", partial(result.update, files.next_month))

    # With hidden outcomes, a query can be written only if the model reads neither the groups nor a text.
    options: dict[str, Any] = {"methods": ["scorecard"], "groups_recur": False, "ignore": ["note"]}
    scorecard = measure("Study of the scorecard alone", partial(run_study, **options))
    measure("Scorecard as SQL", partial(tricover.export, scorecard, files.folder / "card.sql", "scorecard"))
    scorecard.save(files.scorecard_project.parent)
    return stopwatch.durations


def time_commands(files: LoanFiles, runs_studies: bool) -> dict[str, Duration]:
    """Time each whole process."""
    folder = files.folder
    score = ["score", files.project, files.new_cases, "--out", folder / "scored.csv"]
    commands: dict[str, list[Any]] = {
        "Read the file": ["inspect", files.training],
        "Decide as many rows": score,
        "Outcomes and health": [*score, "--outcomes", files.outcomes, "--report", folder / "health.html"],
        "Scorecard as SQL": ["export", files.scorecard_project, "--method=scorecard", "--out", folder / "card.sql"],
        "Export the model": ["export", files.project, "--out", folder / "model.tricover"],
        "Update": ["update", files.project, files.next_month, "--out", folder / "updated"],
    }
    if runs_studies:
        commands["Study"] = ["study", files.training, "--settings", files.settings, "--out", folder / "again"]
    stopwatch = Stopwatch()
    for job, arguments in commands.items():
        stopwatch.measure(job, partial(run_command, *TRICOVER, *arguments))
    return stopwatch.durations


def time_window(files: LoanFiles, runs_studies: bool) -> dict[str, Timing]:
    driver = Driver()
    tour = Tour(driver, files.folder)
    tour.open_data(files.training, read_settings(files.settings))
    tour.edit_data()
    if runs_studies:
        tour.run()
    else:
        tour.open_project(files.project)
    tour.visit_results()
    tour.edit_costs(OTHER_LOSS)
    tour.export_report()
    tour.decide_file(files.new_cases)
    tour.review_and_add_outcomes(files.outcomes)
    tour.export_model()
    tour.save_and_reopen()
    if runs_studies:
        tour.update(files.next_month)
    tour.open_project(files.scorecard_project)
    tour.export_sql()
    driver.close()
    return tour.timings


def print_table(
    n_rows: int, python: dict[str, Duration], commands: dict[str, Duration], window: dict[str, Timing]
) -> None:
    """Each cell is the elapsed time, the CPU time, and the ratio of that to the same job's CPU time in Python."""

    def cell(timing: Duration | Timing | None, reference: Duration | None) -> str:
        if timing is None:
            return ""
        text = f"{timing.seconds:.2f} ({timing.cpu_seconds:.2f}) s"
        if reference is not None:
            text += f", {timing.cpu_seconds / reference.cpu_seconds:.1f}×"
        return text

    print(header(f"{n_rows:,} rows: time (CPU)", "Python", "Command", "Window", "Longest stall"))
    for job in dict.fromkeys([*window, *python, *commands]):
        engine = python.get(job)
        stall_text = window[job].stall_text if job in window else ""
        print(row(job, cell(engine, None), cell(commands.get(job), engine), cell(window.get(job), engine), stall_text))
    print(flush=True)


def sweep(n_rows: int, folder: Path, runs_studies: bool) -> None:
    files = write_loan_files(folder, n_rows)
    python = time_python(files, runs_studies)
    commands = time_commands(files, runs_studies)
    # A process has one window, which changes how its threads are switched and its garbage is collected.
    with ProcessPoolExecutor(1, get_context("spawn")) as process:
        window = process.submit(time_window, files, runs_studies).result()
    print_table(n_rows, python, commands, window)


if __name__ == "__main__":
    warnings.simplefilter("ignore", tricover.TriCoverWarning)
    row_counts = [int(word) for word in sys.argv[1:] if word != "--every-study"] or [200, 300_000]
    for row_count in row_counts:
        with TemporaryDirectory() as scratch:
            sweep(row_count, Path(scratch), runs_studies="--every-study" in sys.argv or row_count <= MAX_SMALL_ROWS)
