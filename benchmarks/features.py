"""Each feature through Python, the commands and the window: xvfb-run python -m benchmarks.features [ROWS ...]

Python runs the study, and the commands and the window reuse its project. With `--every-study`, each of the three runs
its own study and its own update, as they always do on a small table.
"""

import sys
import warnings
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

import pandas as pd

import tricover
from benchmarks.driving import Driver, Timing
from benchmarks.loans import LoanFiles, write_loan_files
from benchmarks.measuring import TRICOVER, header, row, run_command, timed
from benchmarks.window_tour import Tour
from tricover.project.file import read_project
from tricover.project.saving import save_as
from tricover.reading.reader import read_table
from tricover.settings.file import read_settings
from tricover.studies.results import Results

Result = TypeVar("Result")
MAX_SMALL_ROWS = 10_000
OTHER_LOSS = "0.5 * amount"


def time_python(files: LoanFiles, runs_studies: bool) -> dict[str, float]:
    """Return the seconds of each job, and leave the study's project for the others."""
    seconds: dict[str, float] = {}

    def measure(job: str, work: Callable[[], Result]) -> Result:
        seconds[job], result = timed(work, repeats=1, warm=False)
        print(f"{job}: {seconds[job]:.2f} s", file=sys.stderr)
        return result

    measure("Read the file", partial(read_table, files.training))
    run_study = partial(tricover.study, files.training, settings=files.settings)
    result = measure("Study", run_study)
    measure("Report and project", partial(result.save, files.project.parent))
    measure("Cost curve", lambda: result.plot("cost-curve").save(files.folder / "curve.png"))
    measure("Map: open", lambda: result.plot("map").save(files.folder / "map.png"))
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
    return seconds


def time_commands(files: LoanFiles, runs_studies: bool) -> dict[str, float]:
    """Return the seconds of each whole process."""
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
    seconds = {}
    for job, arguments in commands.items():
        seconds[job], _peak_memory = run_command(*TRICOVER, *arguments)
        print(f"{job}: {seconds[job]:.2f} s", file=sys.stderr)
    return seconds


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


def print_table(n_rows: int, python: dict[str, float], commands: dict[str, float], window: dict[str, Timing]) -> None:
    def cell(job: str, seconds: float | None) -> str:
        if seconds is None:
            return ""
        ratio = f" ({seconds / python[job]:.1f}×)" if job in python else ""
        return f"{seconds:.2f} s{ratio}"

    print(header(f"{n_rows:,} rows", "Python", "Command", "Window", "Longest stall (CPU)"))
    for job in dict.fromkeys([*window, *python, *commands]):
        python_cell = f"{python[job]:.2f} s" if job in python else ""
        window_cells = [cell(job, window[job].seconds), window[job].stall_text] if job in window else ["", ""]
        print(row(job, python_cell, cell(job, commands.get(job)), *window_cells))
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
