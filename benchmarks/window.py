"""Each job through the real window: xvfb-run python -m benchmarks.window DATA [NAME ...]

It needs xdotool. With ORANGE set to the command that starts Orange, the two launches are compared.
"""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from PySide6.QtCore import QTimer

from benchmarks.driving import Driver
from benchmarks.measuring import TRICOVER, data_file, header, loaded, row
from tricover.project.saving import project_writer
from tricover_gui.files.report_export import export_report, export_study


def launch_seconds(command: list[str], title: str) -> float:
    """Until a window of that title is on the screen; the median of five warm starts."""
    seconds = []
    for _ in range(6):
        started = perf_counter()
        with subprocess.Popen(command, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL) as process:
            search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", title]
            while subprocess.run(search, capture_output=True, check=False).returncode and process.poll() is None:
                sleep(0.02)
            seconds.append(perf_counter() - started)
            if process.poll() is not None:
                raise SystemExit(f"{command[0]} ended before its window was shown.")
            process.kill()
    return median(seconds[1:])


def cancel_seconds(driver: Driver, after: float) -> float:
    """From Cancel until the worker is free."""
    jobs, times = driver.document.jobs, []

    def note(*_: object) -> None:
        times.append(perf_counter())

    def start() -> None:
        driver.document.run()
        QTimer.singleShot(int(1000 * after), note)
        QTimer.singleShot(int(1000 * after), jobs.cancel)
        jobs.busy_changed.connect(note)

    driver.do(start)
    jobs.busy_changed.disconnect(note)
    return times[-1] - times[0]


def sweep(driver: Driver, path: Path, scratch: Path) -> dict[str, str]:
    document, files, found = driver.document, driver.window.files, {}

    def measure(name: str, act: Callable[[], object]) -> float:
        seconds, stall = driver.do(act)
        found[name] = f"{seconds:.2f} s, {1000 * stall:.0f} ms"
        return seconds

    def tab(name: str) -> Callable[[], object]:
        return partial(driver.page, name)

    def save() -> None:
        project = document.project
        assert project is not None
        document.write(scratch / "saved.tricover", project_writer(project))

    measure("Open, with relevance", partial(files.open, path))
    driver.do(partial(document.edit, "", losses=loaded(path)[1].losses))
    seconds = measure("Run", document.run)
    measure("Another K", partial(document.edit, "", k=7))
    measure("Map", tab("map"))
    for kind in ("covers", "margins"):
        measure(f"Map, {kind}", driver.page("map").kinds.buttons[kind].click)
    measure("Cost curves", tab("curves"))
    for topic in ("ratio", "roc"):
        measure(f"Cost curves, {topic}", partial(driver.choose, driver.page("curves").topic, topic))
    measure("Cases", tab("cases"))
    measure("Sort", partial(driver.page("cases").table.sort_by, 3))
    results = document.results
    assert results is not None
    measure("Why", partial(document.select, results.cases[:1]))
    measure("Select half", partial(document.select, results.study.dataset.labelled[::2]))
    measure("Export a PDF", partial(export_report, document, scratch / "report.pdf"))
    measure("Export the study", partial(export_study, document, scratch))
    driver.do(tab("score"))
    measure("Score as many rows", partial(driver.page("use").scorer.score_file, path))
    measure("Save", save)
    driver.window.saver.track(None, document.project)
    measure("Open the project", partial(files.open, scratch / "saved.tricover"))
    driver.do(partial(document.edit, "", seed=1))
    found["Cancel, the worst of five"] = (
        f"{max(cancel_seconds(driver, min(seconds, 20) * step / 8) for step in range(1, 6)):.2f} s"
    )
    driver.window.saver.track(None, document.project)
    return found


def main(data: Path, names: list[str], scratch: Path) -> None:
    driver = Driver()
    ours = launch_seconds(list(TRICOVER), "TriCover")
    print(f"Launch: {ours:.2f} s\n")
    if orange := os.environ.get("ORANGE"):
        print(f"Orange takes {launch_seconds(shlex.split(orange), 'Untitled') / ours:.1f} times as long.\n")
    columns = [sweep(driver, data_file(data, name), scratch) for name in names]
    driver.close()
    print(header("Job: time, longest stall", *names))
    for job in columns[0]:
        print(row(job, *(column[job] for column in columns)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2:] or ["german", "ads", "forest"], Path(folder))
