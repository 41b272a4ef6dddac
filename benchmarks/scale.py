"""Whole commands on small and large files, with peak memory: python -m benchmarks.scale DATA [WORD ...]"""

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.measuring import TRICOVER, data_file, generated_file, header, row, run_command, study_options

LONGEST_SCORED = 100  # seconds of study; scoring as many rows would take as long again
CLEANING = 'cleaning = { tomek = "both", subset = "hart" }'


def cases(data: Path, scratch: Path) -> Iterator[tuple[str, Any, list[object]]]:
    """A name, a function that gives the file, and options."""
    generated = partial(generated_file, scratch / "generated.csv")
    (scratch / "cleaning.toml").write_text(CLEANING)
    for name in ("wpbc", "german", "spambase", "ads", "letter", "electricity", "skin", "forest"):
        yield name, partial(data_file, data, name), []
    yield "electricity, cleaned", partial(data_file, data, "electricity"), ["--settings", scratch / "cleaning.toml"]
    yield "20,000 × 8, 200 classes", partial(generated, 20_000, 8, 0, [f"c{n}" for n in range(200)]), []
    yield "100,000 × 8, regression", partial(generated, 100_000, 6, 2, ""), []
    yield "100 × 19,999", partial(generated, 100, 19_999), []
    yield "300,000 × 20, `knn`", partial(generated, 300_000, 20), ["--methods", "knn"]


def main(data: Path, words: list[str], scratch: Path) -> None:
    print(header("Study", "Rows", "`study`", "Peak memory", "`score`, the same rows"))
    german = data_file(data, "german")
    small = (*TRICOVER, "study", german, *study_options(german), "--out", scratch)
    run_command(*small)
    for name, file, options in cases(data, scratch):
        if words and not any(word in name for word in words):
            continue
        path = file()
        seconds, memory = run_command(*TRICOVER, "study", path, *study_options(path), *options, "--out", scratch)
        rows = json.loads((scratch / "summary.json").read_text("utf-8"))["rows"]
        scoring = (*TRICOVER, "score", scratch / "study.tricover", path, "--out", scratch / "scored.csv")
        scored = f"{run_command(*scoring)[0]:.1f} s" if seconds < LONGEST_SCORED else "not timed"
        print(row(name, f"{rows:,}", f"{seconds:.1f} s", f"{memory:.2f} GiB", scored), flush=True)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        main(Path(sys.argv[1]), sys.argv[2:], Path(folder))
