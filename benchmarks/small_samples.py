"""`ctk-plus` beside tuned logistic regression on small samples: python -m benchmarks.small_samples FOLDER [NAME ...]

Each method is fitted on stratified samples of each set. Its figure is the mean log loss on the set's other rows.
"""

import sys
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression, LogisticRegressionCV
from sklearn.metrics import log_loss
from sklearn.model_selection import GridSearchCV, StratifiedShuffleSplit
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from benchmarks.held_out import data_sets
from benchmarks.measuring import header, row
from tricover import CostSensitiveClassifier

SAMPLE_SIZES = (60, 150)
N_SAMPLES = 5
MAX_TEST_ROWS = 1500
N_TUNING_FOLDS = 3  # A sample may have only three rows of its rare class.


def with_encoding(model: Any) -> Any:
    numbers = make_pipeline(SimpleImputer(strategy="median", add_indicator=True), StandardScaler())
    categories = OneHotEncoder(handle_unknown="ignore", sparse_output=False, max_categories=60)
    encoder = make_column_transformer(
        (numbers, make_column_selector(dtype_include="number")),
        (categories, make_column_selector(dtype_exclude="number")),
    )
    return make_pipeline(encoder, model)


def make_models() -> dict[str, Any]:
    grid = {"C": [0.003, 0.03, 0.3, 3]}
    grid_search = GridSearchCV(LogisticRegression(max_iter=1000), grid, cv=N_TUNING_FOLDS, scoring="neg_log_loss")
    path_search = LogisticRegressionCV(
        l1_ratios=(0,), cv=N_TUNING_FOLDS, scoring="neg_log_loss", max_iter=1000, use_legacy_attributes=False
    )
    return {
        "`ctk-plus`": CostSensitiveClassifier(),
        "`GridSearchCV`": with_encoding(grid_search),
        "`LogisticRegressionCV`": with_encoding(path_search),
    }


def mean_log_losses(table: pd.DataFrame, n_rows: int) -> list[float]:
    """Return the mean log loss of each of `make_models`, over the samples of `n_rows` rows."""
    X = table.drop(columns=["class", *table.filter(regex="^cost_")])
    y = table["class"]
    splitter = StratifiedShuffleSplit(N_SAMPLES, train_size=n_rows, random_state=0)
    losses = []
    for training_rows, other_rows in splitter.split(X, y):
        test_rows = other_rows[:MAX_TEST_ROWS]
        sample_losses = []
        for model in make_models().values():
            model.fit(X.iloc[training_rows], y.iloc[training_rows])
            sample_losses.append(log_loss(y.iloc[test_rows], model.predict_proba(X.iloc[test_rows])))
        losses.append(sample_losses)
    return list(np.mean(losses, axis=0))


def main(folder: Path, names: list[str]) -> None:
    paths = data_sets(folder)
    tables = {}
    for name in names or paths:
        tables[name] = pd.read_csv(paths[name], keep_default_na=False, na_values=[""], dtype={"class": str})

    print(header("Data", "Rows", *make_models()))
    for n_rows in SAMPLE_SIZES:
        losses_by_set = []
        for name, table in tables.items():
            losses = mean_log_losses(table, n_rows)
            losses_by_set.append(losses)
            print(row(name, n_rows, *(f"{loss:.3f}" for loss in losses)), flush=True)
        print(row("Mean", n_rows, *(f"{loss:.3f}" for loss in np.mean(losses_by_set, axis=0))))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
