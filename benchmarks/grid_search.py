"""The peer for a curve over K: scikit-learn's GridSearchCV. As a command: FILE ends in the columns `class`, `fold`."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
from sklearn.model_selection import GridSearchCV, PredefinedSplit
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler


def errors_by_k(frame: pd.DataFrame, ks: Sequence[int]) -> Any:
    """Held-out errors for each K. Brute force with one process per core is its fastest setting on these data."""
    values, labels = frame.drop(columns=["class", "fold"]).to_numpy(float), pd.factorize(frame["class"])[0]
    pipeline = make_pipeline(MinMaxScaler(), KNeighborsClassifier(algorithm="brute"))
    grid = {"kneighborsclassifier__n_neighbors": list(ks)}
    search = GridSearchCV(pipeline, grid, cv=PredefinedSplit(frame["fold"]), n_jobs=-1, refit=False).fit(values, labels)
    sizes = frame["fold"].value_counts().sort_index()
    errors = [(1 - search.cv_results_[f"split{fold}_test_score"]) * size for fold, size in enumerate(sizes)]
    return np.sum(errors, axis=0).round()


if __name__ == "__main__":
    pd.Series(errors_by_k(pd.read_csv(sys.argv[1]), range(1, 44))).to_csv(sys.argv[2], index=False)
