"""Timing, peak memory and the tables that the benchmarks print."""

import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any, TypeVar

import numpy as np
import pandas as pd

from tricover.arrays import Floats
from tricover.reading.loss_file import read_loss_file
from tricover.reading.reader import read_table
from tricover.settings.study import Settings
from tricover.table.table import Table

Result = TypeVar("Result")
TRICOVER = (sys.executable, str(Path(__file__).parent.parent / "main.py"))


def timed(work: Callable[[], Result], repeats: int = 3, warm: bool = True) -> tuple[float, Result]:
    """The median of the repeats, and the last result."""
    if warm:
        work()
    seconds = []
    for _ in range(repeats):
        started = perf_counter()
        result = work()
        seconds.append(perf_counter() - started)
    return median(seconds), result


def run_command(*arguments: object) -> tuple[float, float]:
    """The seconds and the peak GiB of one process. GNU time measures it, since a child inherits its parent's peak."""
    started = perf_counter()
    command = ["/usr/bin/time", "--format=%M", *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise SystemExit(done.stderr)
    return perf_counter() - started, int(done.stderr.split()[-1]) / 2**20


def row(*cells: object) -> str:
    return "| " + " | ".join(map(str, cells)) + " |"


def header(*names: str) -> str:
    return row(*names) + "\n" + row(*["---"] * len(names))


def require(agrees: object, what: str) -> None:
    if not agrees:
        raise SystemExit(f"The answers differ: {what}")


def data_file(folder: Path, name: str) -> Path:
    """NAME.csv or NAME.csv.gz anywhere under the folder; the one beside a loss file if there are several."""
    found = [*folder.rglob(f"{name}.csv"), *folder.rglob(f"{name}.csv.gz")]
    if not found:
        raise SystemExit(f"There is no {name}.csv under {folder}.")
    return max(found, key=lambda path: loss_file(path).exists())


def loss_file(path: Path) -> Path:
    return path.with_name(path.name.split(".")[0] + ".loss.csv")


def study_options(path: Path) -> list[object]:
    return ["--target", "class", *(["--loss", loss_file(path)] if loss_file(path).exists() else [])]


def loaded(path: Path, **settings: Any) -> tuple[Table, Settings]:
    losses = read_loss_file(loss_file(path))[0] if loss_file(path).exists() else None
    return read_table(path), Settings.checked({"target": "class", "losses": losses, **settings})


def scaled_numbers(path: Path) -> Floats:
    values = pd.read_csv(path).drop(columns="class").to_numpy(float)
    return np.ascontiguousarray((values - values.min(axis=0)) / np.ptp(values, axis=0))


def generated_file(path: Path, rows: int, numbers: int, categories: int = 0, classes: Sequence[str] = "ab") -> Path:
    """Independent normal columns, the hardest case for a search. With no classes, the target is a number."""
    random = np.random.default_rng(rows)
    values = random.normal(size=(rows, numbers + categories))
    signal = values[:, 0] + values[:, 1] * values[:, -1] + 0.7 * random.normal(size=rows)
    frame = pd.DataFrame(values[:, :numbers].round(5)).add_prefix("x")
    for place in range(categories):
        frame[f"kind{place}"] = np.array(list("pqrst"))[np.digitize(values[:, numbers + place], [-1, -0.3, 0.3, 1])]
    cuts = np.quantile(signal, np.linspace(0, 1, len(classes) + 1)[1:-1])
    target = np.array(list(classes))[np.digitize(signal, cuts)] if classes else signal.round(4)
    frame.assign(**{"class": target}).to_csv(path, index=False)
    return path
