"""The first and later runs of whole commands after installing: python -m benchmarks.first_call [SOURCE]

SOURCE is whatever pip can install, such as a wheel or `git+` and a URL. By default it is this checkout. It is installed
in a temporary folder, and uses the libraries of the Python that runs this.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from benchmarks.measuring import header, row

CHECKOUT = Path(__file__).parent.parent
EXAMPLES = CHECKOUT / "resources" / "examples"
N_LATER_RUNS = 5

TRICOVER = ("-m", "tricover_gui.launch")
IMPORTS = ("-c", "import pandas, numba")
STUDY = (*TRICOVER, "study", EXAMPLES / "credit.csv", "--settings", EXAMPLES / "credit.toml", "--out", "study")
EXPORT = (*TRICOVER, "export", "study/study.tricover", "--out", "model.tricover")
MODELS = {"a project": "study/study.tricover", "an exported model": "model.tricover"}

Arguments = tuple[str | Path, ...]


class Seconds(NamedTuple):
    wall: float
    cpu: float  # of the process and its children; Windows does not report it


class Installation:
    """TriCover as pip installs it, with a home folder of its own."""

    def __init__(self, source: str, folder: Path) -> None:
        self.folder = folder
        self._site = folder / "site"
        self._home = folder / "home"
        pip_install = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps"]
        subprocess.run([*pip_install, "--target", self._site, source], check=True)

    def forget_kernels(self) -> None:
        shutil.rmtree(self._home, ignore_errors=True)
        for file in self._site.rglob("*.nb[ci]"):
            file.unlink()

    def run(self, arguments: Arguments) -> Seconds:
        environment = os.environ | {"PYTHONPATH": str(self._site), "XDG_CACHE_HOME": str(self._home)}
        environment.pop("NUMBA_CACHE_DIR", None)
        cpu_before = _children_cpu_seconds()
        start = perf_counter()
        process = subprocess.run([sys.executable, *arguments], cwd=self.folder, env=environment, capture_output=True)
        if process.returncode:
            raise SystemExit(process.stderr.decode())
        return Seconds(perf_counter() - start, _children_cpu_seconds() - cpu_before)

    def first_and_later(self, arguments: Arguments) -> tuple[Seconds, Seconds]:
        self.forget_kernels()
        return self.run(arguments), self.typical(arguments)

    def typical(self, arguments: Arguments) -> Seconds:
        runs = [self.run(arguments) for _ in range(N_LATER_RUNS)]
        return Seconds(median(run.wall for run in runs), median(run.cpu for run in runs))


def _children_cpu_seconds() -> float:
    times = os.times()
    return times.children_user + times.children_system


def print_ratio(name: str, numerator: Seconds, denominator: Seconds) -> None:
    cells = []
    for above, below in zip(numerator, denominator, strict=True):
        cells.append(f"{above:.2f} s ÷ {below:.2f} s = {above / below:.2f}" if below else "")
    print(row(name, *cells), flush=True)


def main(source: str, folder: Path) -> None:
    installation = Installation(source, folder)
    many_cases = EXAMPLES / "credit-new.csv"
    header_line, *case_lines = many_cases.read_bytes().splitlines(keepends=True)
    (folder / "case.csv").write_bytes(header_line + case_lines[0])

    print(header("Whole processes", "Wall time", "CPU time"))
    print_ratio("First study ÷ a later one", *installation.first_and_later(STUDY))
    installation.run(EXPORT)
    for name, model in MODELS.items():
        score_one = (*TRICOVER, "score", model, "case.csv", "--out", "scored.csv")
        first, later = installation.first_and_later(score_one)
        print_ratio(f"First score of one case ÷ a later one, {name}", first, later)
        print_ratio("That later one ÷ importing pandas and numba", later, installation.typical(IMPORTS))

    score_many = (*TRICOVER, "score", "model.tricover", many_cases, "--out", "scored.csv")
    name = f"First score of {len(case_lines)} cases ÷ a later one, an exported model"
    print_ratio(name, *installation.first_and_later(score_many))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        main(sys.argv[1] if len(sys.argv) > 1 else str(CHECKOUT), Path(temporary))
