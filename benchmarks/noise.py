"""What columns of pure noise cost: python -m benchmarks.noise DATA/business [NAME ...]

Each set is studied as it is, and then with random text, random codes or random dates added, on the same folds.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import log_loss

import tricover
from benchmarks.held_out import data_sets
from benchmarks.measuring import header, row

N_FOLDS = 5
N_WORDS = 2000
WORDS_PER_TEXT = 10
ROWS_PER_CODE = 8
N_DAYS = 1000

Columns = dict[str, Any]


def random_text(random: np.random.Generator, n_rows: int) -> Columns:
    """Words follow Zipf's law, as real ones do."""
    words = np.array(["".join(random.choice(list("abcdefghiklmnoprstuw"), 6)) for _ in range(N_WORDS)])
    frequencies = 1 / np.arange(1, N_WORDS + 1)
    draws = random.choice(words, (n_rows, WORDS_PER_TEXT), p=frequencies / frequencies.sum())
    return {"remarks": [" ".join(text) for text in draws]}


def random_codes(random: np.random.Generator, n_rows: int) -> Columns:
    n_codes = n_rows // ROWS_PER_CODE
    return {
        "merchant_id": 10_000 + random.integers(n_codes, size=n_rows),
        "branch": [f"B{code}" for code in random.integers(n_codes // 10, size=n_rows)],
    }


def random_dates(random: np.random.Generator, n_rows: int) -> Columns:
    days = np.datetime64("2022-01-01") + random.integers(N_DAYS, size=n_rows)
    return {"opened_on": days.astype(str)}


NOISE: dict[str, Callable[[np.random.Generator, int], Columns]] = {
    "Text": random_text,
    "Codes": random_codes,
    "Dates": random_dates,
}


def held_out_log_loss(table: pd.DataFrame) -> float:
    results = tricover.study(table, target="class", fold_column="fold", methods="ctk-plus").results
    return float(log_loss(results.truth, results.probabilities("ctk-plus")))


def main(folder: Path, names: list[str]) -> None:
    print(header("Data", *NOISE))
    paths = data_sets(folder)
    all_ratios = []
    for name in names or paths:
        random = np.random.default_rng(0)
        table = pd.read_csv(paths[name]).copy()
        table["fold"] = random.permutation(len(table)) % N_FOLDS
        plain = held_out_log_loss(table)
        ratios = [held_out_log_loss(table.assign(**noise(random, len(table)))) / plain for noise in NOISE.values()]
        all_ratios.append(ratios)
        print(row(name, *(f"{ratio:.3f}" for ratio in ratios)), flush=True)
    print(row("Mean", *(f"{ratio:.3f}" for ratio in np.mean(all_ratios, axis=0))))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
