"""Opening and saving a year in service: xvfb-run python -m benchmarks.year [PROJECT]

The project has twelve scored files of 10,000 loans with outcomes and reviews. A study of 10,000 loans decided the
first four, and an update each later four. PROJECT is built if it does not exist, and is kept.
"""

import shutil
import subprocess
import sys
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter, process_time
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:  # The window is timed in a process that has not loaded the engine, as a user's has not.
    import pandas as pd

    from tricover.scoring.batch import Batch
    from tricover.scoring.policy import Policy

N_CASES = 10_000  # in a month
N_MONTHS = 12
MONTHS_PER_MODEL = 4
N_NUMBERS = 12
N_CATEGORIES = 6
REVIEWER_ERROR = 0.1
SETTINGS: dict[str, Any] = {
    "target": "status",
    "losses": {
        "classes": ["good", "bad"],
        "actions": ["Approve", "Refuse"],
        "matrix": [[0, "=0.6 * amount"], ["=0.1 * amount", 0]],
        "defer": [60, 60],
    },
    "review_budget": 0.05,
    "current_rule": [{"when": "x0 > 1", "action": "Refuse"}],
}


def loans(month: int) -> "pd.DataFrame":
    import numpy as np
    import pandas as pd

    random = np.random.default_rng(month)
    numbers = random.normal(size=(N_CASES, N_NUMBERS))
    frame = pd.DataFrame(numbers.round(3)).add_prefix("x")
    frame.insert(0, "loan_id", [f"L{month:02}-{row:05}" for row in range(N_CASES)])
    for index in range(N_CATEGORIES):
        frame[f"kind{index}"] = random.choice(list("pqrst"), N_CASES)
    frame["amount"] = random.integers(1000, 20_000, N_CASES)
    logits = 1.5 * numbers[:, 0] + numbers[:, 1] * numbers[:, 2] + (frame["kind0"] == "p") - 3
    frame["status"] = np.where(logits + random.logistic(size=N_CASES) > 0, "bad", "good")
    return frame


def scored_month(policy: "Policy", month: int, folder: Path) -> "Batch":
    """Return the month's loans as scored, with a review of every deferred one."""
    import numpy as np

    from tricover.scoring.reviews import Review
    from tricover.scoring.score import read_cases, score

    cases = loans(month)
    path = folder / f"month-{month:02}.csv"
    cases.to_csv(path, index=False)
    batch = score(policy, read_cases(policy, path))
    is_wrong = np.random.default_rng([month, 1]).random(N_CASES) < REVIEWER_ERROR
    actions = np.where(is_wrong == (cases["status"] == "bad"), "Approve", "Refuse").tolist()
    time = f"2027-{month:02}-15T10:00:00+00:00"
    reviews = tuple(Review(row, actions[row], "Called.", "Ana", time) for row in batch.queue.tolist())
    return replace(batch, reviews=reviews)


def build(path: Path, scratch: Path) -> None:
    import tricover
    from tricover.project.file import read_project
    from tricover.project.live import live_model_of, made_live
    from tricover.project.saving import save_as

    loans(0).to_csv(scratch / "training.csv", index=False)
    for first_month in range(1, N_MONTHS + 1, MONTHS_PER_MODEL):
        if first_month == 1:
            result = tricover.study(scratch / "training.csv", **SETTINGS)
        else:
            result = tricover.update(path)
        folder = scratch / f"study-{first_month}"
        result.save(folder)
        project = read_project(folder / "study.tricover")
        results = project.results()
        assert results is not None
        model = live_model_of(results)
        months = range(first_month, first_month + MONTHS_PER_MODEL)
        batches = (*project.batches, *(scored_month(model.policy, month, scratch) for month in months))
        save_as(replace(project, batches=batches, live_models=made_live(project.live_models, model)), path)


class Timing(NamedTuple):
    job: str
    seconds: float
    cpu_seconds: float
    stall_text: str = ""  # the longest time for which the window did not respond


def measure_window(path: Path) -> list[Timing]:
    """Time a user who opens the project, goes straight to the trend, reviews a case and saves."""
    from benchmarks.driving import Driver

    driver = Driver()
    document = driver.document
    timings = []

    def measure(job: str, act: Callable[[], object], until: Callable[[], object] | None = None) -> None:
        timing = driver.do(act, until)
        timings.append(Timing(job, timing.seconds, timing.cpu_seconds, timing.stall_text))

    def is_drawn() -> bool:
        return not document.chores.busy

    measure("Window: open", partial(driver.window.files.open, path), lambda: document.results)
    measure("Window: then the Use step", partial(driver.page, "use"), is_drawn)
    tab = driver.page("use")
    measure("Window: then the trend", partial(tab.tabs.setCurrentWidget, tab.trend), is_drawn)
    driver.do(partial(tab.tabs.setCurrentIndex, 0))
    driver.do(partial(tab.worklist.table.selectRow, 0))
    measure("Window: review a case", tab.worklist.review.action_buttons[1].click, is_drawn)
    measure("Window: save", driver.window.saver.save, lambda: not document.jobs.busy)
    driver.close()
    return timings


def measure_engine(path: Path, copy: Path) -> list[Timing]:
    """Time reading and writing alone."""
    from tricover.project.file import read_project
    from tricover.project.saving import save_as

    start = perf_counter()
    cpu_start = process_time()
    project = read_project(path)
    opening = Timing("Engine: open", perf_counter() - start, process_time() - cpu_start)
    start = perf_counter()
    cpu_start = process_time()
    save_as(project, copy)
    return [opening, Timing("Engine: save", perf_counter() - start, process_time() - cpu_start)]


def main(path: Path, scratch: Path) -> None:
    if not path.exists():
        subprocess.run([sys.executable, "-m", "benchmarks.year", "--build", str(path)], check=True)
    worked_path = Path(shutil.copy(path, scratch / "worked.tricover"))  # the window saves over it
    timings = [*measure_window(worked_path), *measure_engine(path, scratch / "copy.tricover")]

    from benchmarks.measuring import header, row

    print(f"The project has {path.stat().st_size / 1e6:.0f} MB.\n")
    print(header("Job", "Time", "CPU time", "Longest stall (CPU)"))
    for name, seconds, cpu_seconds, stall_text in timings:
        print(row(name, f"{seconds:.2f} s", f"{cpu_seconds:.2f} s", stall_text))


if __name__ == "__main__":
    with TemporaryDirectory() as scratch_folder:
        if sys.argv[1:2] == ["--build"]:
            build(Path(sys.argv[2]), Path(scratch_folder))
        elif sys.argv[1:]:
            main(Path(sys.argv[1]), Path(scratch_folder))
        else:
            main(Path(scratch_folder, "year.tricover"), Path(scratch_folder))
