"""Compiles the numba kernels ahead of the first study, by running small studies as a user would.

Set-up and the builds of images run it as `python -m tricover.warm_up`. The window runs it behind its start page.
"""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd

from tricover.api.models import load
from tricover.api.studies import study
from tricover.kernels.cache_folders import writable_folder
from tricover.text import tr

N_ROWS = 240
N_SCORED_ROWS = 20
MISSING_SHARE = 0.05
LOSSES = {"classes": ["no", "yes"], "matrix": [[0, 5], [1, 0]], "defer": [0.5, 0.5]}

# What most people need comes first: two classes, a regression, three classes with cleaning, and two capacities.
STUDIES: tuple[dict[str, Any], ...] = (
    {"target": "answer", "ignore": ["amount", "grade"], "losses": LOSSES},
    {"target": "amount", "ignore": ["answer", "grade"], "columns": {"x": {"monotone_toward": "higher"}}},
    {"target": "grade", "ignore": ["answer", "amount"], "cleaning": {"tomek": "both", "subset": "hart"}},
    {"target": "answer", "ignore": ["amount", "grade"], "losses": LOSSES, "capacity": {"yes": 0.2, "defer": 0.1}},
)


def warm_up() -> None:
    """Run, save, load and score each of the `STUDIES`, in a temporary folder."""
    table = _synthetic_table()
    with TemporaryDirectory(prefix="tricover-", ignore_cleanup_errors=True) as temporary:
        for index, settings in enumerate(STUDIES):
            folder = Path(temporary, str(index))
            result = study(table, folds=2, **settings)
            result.write(folder, (), painter=None)
            model = load(folder / "study.tricover")
            model.score(table.head(N_SCORED_ROWS))


def _synthetic_table() -> pd.DataFrame:
    """Return a table with two numbers, some blanks and a category, and a target for each of the `STUDIES`."""
    rng = np.random.default_rng(0)
    x, y, noise = rng.normal(size=(3, N_ROWS)).round(2)
    kind = rng.choice(list("abcd"), N_ROWS)
    is_missing = rng.random(N_ROWS) < MISSING_SHARE
    amount = (x + y * y + (kind == "a") + noise / 2).round(2)
    return pd.DataFrame(
        {
            "x": x,
            "y": np.where(is_missing, np.nan, y),
            "kind": kind,
            "amount": amount,
            "answer": np.where(amount > 1.5, "yes", "no"),
            "grade": np.array(["low", "middle", "high"])[np.digitize(amount, [0.5, 2])],
        }
    )


if __name__ == "__main__":
    if writable_folder() is None:
        raise SystemExit(
            tr(
                "The compiled engine cannot be kept, since there is no cache folder that only you can write to. "
                "Run this as the user who installed TriCover, or set NUMBA_CACHE_DIR."
            )
        )
    warm_up()
