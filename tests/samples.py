"""Small generated tables, and studies of them."""

import numpy as np
import pandas as pd

from tricover.reading.reader import read_table
from tricover.settings.study import Losses, Settings
from tricover.studies.results import Results
from tricover.studies.running import run_study

SEASONS = ["spring", "summer", "autumn", "winter"]
FIVE_TO_ONE = Losses(classes=("good", "bad"), matrix=((0, 5), (1, 0)))
WITH_DEFER = FIVE_TO_ONE.changed(defer=(0.5, 0.5))


def credit_frame(rows=240, seed=0, classes=("good", "bad")):
    random = np.random.default_rng(seed)
    income, age, season = random.normal(size=rows), random.normal(size=rows), random.integers(4, size=rows)
    risk = -1.5 * income + 0.7 * age + (season == 3) + random.normal(size=rows)
    return pd.DataFrame(
        {
            "income": (2000 + 500 * income).round(2),
            "age": (40 + 9 * age).round(3),
            "season": np.array(SEASONS)[season],
            "class": np.where(risk > 1.2, classes[1], classes[0]),
        }
    )


def saved(frame, folder, name="data.csv"):
    frame.to_csv(folder / name, index=False)
    return folder / name


def study_of(frame, folder, **settings):
    chosen = Settings.checked({"target": "class", "folds": 4, **settings})
    return Results(run_study(read_table(saved(frame, folder)), chosen), chosen)


def decisions_of(results, method):
    """Held-out decisions by name, in the table's order."""
    answers = results.outcomes[method].answers[results.case_of_row]
    return np.array(results.loss.actions)[answers] if results.loss.actions else answers
