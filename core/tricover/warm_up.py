"""Compiles the kernels ahead of the first study, by running small ones as a user would.

Set-up runs it as `python -m tricover.warm_up`, and the window behind its start page.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from tricover.api import load, study
from tricover.studies.compiling import announcing_compilation

ROWS = 240
LOSSES = {"classes": ["no", "yes"], "matrix": [[0, 5], [1, 0]], "defer": [0.5, 0.5]}
# What most people need first comes first.
STUDIES: tuple[dict[str, Any], ...] = (
    {"target": "answer", "ignore": ["amount", "grade"], "losses": LOSSES},
    {"target": "amount", "ignore": ["answer", "grade"]},
    {"target": "grade", "ignore": ["answer", "amount"], "cleaning": {"tomek": "both", "subset": "hart"}},
)


def warm_up() -> None:
    table = _table()
    with announcing_compilation(), TemporaryDirectory(prefix="tricover-", ignore_cleanup_errors=True) as folder:
        for number, options in enumerate(STUDIES):
            study(table, folds=2, **options).write(place := Path(folder, str(number)), (), painter=None)
            load(place / "study.tricover").score(table.head(20))


def _table() -> pd.DataFrame:
    random = np.random.default_rng(0)
    x, y, noise = random.normal(size=(3, ROWS)).round(2)
    kind = random.choice(list("abcd"), ROWS)
    amount = (x + y * y + (kind == "a") + noise / 2).round(2)
    return pd.DataFrame(
        {
            "x": x,
            "y": np.where(random.random(ROWS) < 0.05, np.nan, y),
            "kind": kind,
            "amount": amount,
            "answer": np.where(amount > 1.5, "yes", "no"),
            "grade": np.array(["low", "middle", "high"])[np.digitize(amount, [0.5, 2])],
        }
    )


if __name__ == "__main__":
    warm_up()
