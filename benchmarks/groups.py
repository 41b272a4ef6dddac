"""What a study promises known and new groups, beside what fresh cases then get: python -m benchmarks.groups [RUNS]"""

import sys

import numpy as np
import pandas as pd
from numpy.random import Generator

import tricover
from benchmarks.measuring import header, row
from tricover.arrays import Floats

SHAPES = ((8, 16), (30, 8), (100, 5), (300, 2))  # subjects, and visits of each
N_FRESH_CASES = 1000
NOISE = 0.5  # half of the spread of the subjects' own levels
METHOD = "knn-plus"


def visits(random: Generator, traits: Floats, n_visits: int, first_subject: int = 0) -> pd.DataFrame:
    """Return the subjects' rows. `traits` (2, subjects) are each one's hidden level and typical value of “x1”."""
    levels, typical_values = traits
    subjects = np.arange(len(levels)).repeat(n_visits)
    x1 = typical_values[subjects] + random.normal(0, 0.5, len(subjects))
    x2 = random.normal(size=len(subjects))
    y = 0.7 * x1 + 0.5 * x2 + levels[subjects] + random.normal(0, NOISE, len(subjects))
    sequence = np.tile(np.arange(n_visits), len(levels))
    return pd.DataFrame({"unit": first_subject + subjects, "seq": sequence, "x1": x1, "x2": x2, "y": y}).round(3)


def one_run(n_subjects: int, n_visits: int, seed: int) -> dict[str, float]:
    random = np.random.default_rng(seed)
    traits = random.normal(size=(2, n_subjects))
    result = tricover.study(visits(random, traits, n_visits), target="y", methods=METHOD)
    known = pd.concat([visits(random, traits, n_visits) for _ in range(1 + N_FRESH_CASES // (n_subjects * n_visits))])
    new = visits(random, random.normal(size=(2, N_FRESH_CASES)), 1, first_subject=n_subjects)

    figures = {"found": float(result.results.known_groups is not None)}
    for kind, fresh, future in (("known", known, result.results.known_groups), ("new", new, result.results.new_groups)):
        stated = result.results.outcomes[METHOD].loss_per_case if future is None else future.loss_per_case(METHOD)
        scored = result.score(fresh, METHOD)
        figures[f"{kind}: stated"] = np.sqrt(stated)
        figures[f"{kind}: real"] = np.sqrt(np.mean((scored["decision"] - fresh["y"]) ** 2))
        figures[f"{kind}: coverage"] = fresh["y"].between(scored["interval_low"], scored["interval_high"]).mean()
    return figures


def main(n_runs: int) -> None:
    for number, (n_subjects, n_visits) in enumerate(SHAPES):
        means = pd.DataFrame([one_run(n_subjects, n_visits, seed) for seed in range(n_runs)]).mean()
        if number == 0:
            print(header("Subjects × rows", *map(str, means.index)))
        cells = [
            format(mean, ".2f" if str(name).endswith(("stated", "real")) else ".0%") for name, mean in means.items()
        ]
        print(row(f"{n_subjects} × {n_visits}", *cells), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 20)
