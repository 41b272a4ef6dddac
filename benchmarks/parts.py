"""What each part of `ctk-plus` and `knn-plus` is worth: python -m benchmarks.parts FOLDER [FOLDER ...]

The model is fitted without one part at a time, on five folds of every set in each folder.
"""

import sys
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.held_out import Trial, data_sets, trial_of
from benchmarks.measuring import header, row
from tricover.arrays import Floats
from tricover.learners.plus.evidence import HOLDING, MARGIN, NEAR, NEAREST, VOTES, Surroundings, gather
from tricover.learners.plus.learners.worth import Worth, worth_of
from tricover.learners.plus.target import by_output


def silenced(geometry: Sequence[int] = (), votes: bool = False, isolation: bool = False) -> dict[str, Any]:
    def without(*given: Any) -> Surroundings:
        found = gather(*given)
        found.pieces[: len(VOTES)] *= not votes
        found.pieces[[len(VOTES) + piece for piece in geometry if len(found.pieces) > len(VOTES)]] = 0
        return found._replace(isolation=found.isolation * (not isolation))

    return {"fitting.gather": without, "model.gather": without}


def no_scores(scores: Floats, classes: int) -> Floats:
    return 0 * by_output(scores, classes)


def all_kept(tallies: Floats, repeats: float) -> Worth:
    worth = worth_of(tallies, repeats)
    return worth._replace(factors=np.ones(len(worth.factors)))


PARTS: dict[str, dict[str, Any]] = {
    "The scores of curves and trees": {"fitting.by_output": no_scores, "model.by_output": no_scores},
    "Trees": {"learners.boosting.Booster.grow": lambda *_: None},
    "Neighbours and covers": silenced((MARGIN, HOLDING, NEAREST, NEAR), votes=True, isolation=True),
    "Covers": silenced((MARGIN, HOLDING)),
    "Nearness and isolation": silenced((NEAREST, NEAR), isolation=True),
    "Taking out attributes": {"learners.panel.worth_of": all_kept, "learners.teaching.worth_of": all_kept},
}


def mean_figures(trials: list[Trial], replaced: dict[str, Any]) -> Floats:
    with ExitStack() as stack:
        for name, replacement in replaced.items():
            stack.enter_context(patch(f"tricover.learners.plus.{name}", replacement))
        return np.asarray(np.exp(np.log([trial.figures(trial.held_out()) for trial in trials]).mean(axis=0)))


def main(folders: list[Path]) -> None:
    suites = [[trial_of(path, 5, 0) for path in data_sets(folder).values()] for folder in folders]
    wholes = [mean_figures(trials, {}) for trials in suites]
    print(header("Left out", *(f"{folder.name}: loss or RMSE, log loss or MAE" for folder in folders)))
    for part, replaced in PARTS.items():
        rises = (mean_figures(trials, replaced) / whole - 1 for trials, whole in zip(suites, wholes, strict=True))
        print(row(part, *(f"{loss:+.1%}, {other:+.1%}" for loss, other in rises)), flush=True)


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
