"""Each page of the real window, on public data: xvfb-run python -m benchmarks.window DATA [NAME ...]

It needs xdotool. With ORANGE set to the command that starts Orange, the two launches are compared.
"""

import os
import shlex
import subprocess
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from PySide6.QtCore import QTimer

from benchmarks.driving import Driver
from benchmarks.measuring import TRICOVER, data_file, header, loaded, row
from benchmarks.window_tour import Tour

N_LAUNCHES = 5
LAUNCH_DEADLINE_SECONDS = 20
N_CANCELS = 3
MAX_SECONDS_BEFORE_CANCEL = 6.0


def launch_seconds(command: Sequence[str], title: str) -> float:
    """Return the time until a window of that title is on the screen, as the median of several warm starts."""
    _launch_once(command, title)
    return median(_launch_once(command, title) for _ in range(N_LAUNCHES))


def _launch_once(command: Sequence[str], title: str) -> float:
    # With the platform "offscreen", which a test run may have left set, xdotool would never see the window.
    environment = os.environ | {"QT_QPA_PLATFORM": "xcb"}
    started = perf_counter()
    with subprocess.Popen(command, stderr=subprocess.DEVNULL, stdout=subprocess.DEVNULL, env=environment) as process:
        search = ["xdotool", "search", "--all", "--onlyvisible", "--pid", str(process.pid), "--name", title]
        try:
            while subprocess.run(search, capture_output=True, check=False).returncode:
                if process.poll() is not None or perf_counter() - started > LAUNCH_DEADLINE_SECONDS:
                    raise SystemExit(f"{command[-1]} showed no window. This benchmark needs a display: use xvfb-run.")
                sleep(0.02)
            return perf_counter() - started
        finally:
            process.kill()


def cancel_seconds(driver: Driver, delay: float) -> float:
    """Start a study, cancel it after the delay, and return the time from then until the worker is free."""
    jobs = driver.document.jobs
    driver.do(partial(driver.document.edit, "", seed=driver.document.settings.seed + 1))  # or the last one is reused
    cancel_times = []

    def cancel() -> None:
        cancel_times.append(perf_counter())
        jobs.cancel()

    def start() -> None:
        driver.document.run()
        QTimer.singleShot(round(1000 * delay), cancel)

    driver.do(start, until=lambda: cancel_times and not jobs.busy)
    return perf_counter() - cancel_times[0]


def sweep(driver: Driver, path: Path, scratch: Path) -> dict[str, str]:
    """Return the table's cell for each job."""
    tour = Tour(driver, scratch)
    tour.open_data(path, loaded(path)[1])
    tour.edit_data()
    tour.run()
    tour.visit_results()
    tour.edit_costs("7")
    tour.export_report()
    tour.decide_file(path)
    tour.save_and_reopen()
    cells = {job: f"{timing.seconds:.2f} s, {timing.stall_text}" for job, timing in tour.timings.items()}

    longest_delay = min(tour.timings["Study"].seconds / 2, MAX_SECONDS_BEFORE_CANCEL)
    delays = [longest_delay * step / N_CANCELS for step in range(1, N_CANCELS + 1)]
    cells["Cancel, the worst of three"] = f"{max(cancel_seconds(driver, delay) for delay in delays):.2f} s"
    return cells


def main(data: Path, names: list[str], scratch: Path) -> None:
    seconds = launch_seconds(TRICOVER, "TriCover")
    print(f"Launch: {seconds:.2f} s\n")
    if "ORANGE" in os.environ:
        orange_seconds = launch_seconds(shlex.split(os.environ["ORANGE"]), "Untitled")
        print(f"Orange takes {orange_seconds / seconds:.1f} times as long.\n")

    driver = Driver()
    columns = [sweep(driver, data_file(data, name), scratch) for name in names]
    driver.close()
    print(header("Job: time, longest stall (CPU)", *names))
    for job in columns[0]:
        print(row(job, *(column.get(job, "") for column in columns)))


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2:] or ["german", "ads"], Path(folder))
