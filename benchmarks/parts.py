"""An ablation study of `ctk-plus` and `knn-plus`: python -m benchmarks.parts FOLDER [FOLDER ...]

The model is fitted without one part at a time, on five folds of every set in each folder.
"""

import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np

from benchmarks.held_out import Trial, data_sets, trial_of
from benchmarks.measuring import header, row
from tricover.arrays import Floats
from tricover.learners.plus.base_model import scores_by_output
from tricover.learners.plus.feature_selection import Selection, select_features
from tricover.learners.plus.neighbour_features import (
    HOLDING_COVERS,
    MARGIN,
    NEAR_ROWS,
    NEAREST_ROW,
    NeighbourFeatures,
    NeighbourFeaturizer,
)

# What to put in place of some functions, by their paths within `tricover.learners.plus`.
Patches = dict[str, Callable[..., Any]]


def without_features(distance_features: Sequence[int], votes: bool = False, isolation: bool = False) -> Patches:
    """Return the patch that sets these neighbour features to 0."""
    original_transform = NeighbourFeaturizer.transform

    def transform(featurizer: NeighbourFeaturizer, *arguments: Any) -> NeighbourFeatures:
        features = original_transform(featurizer, *arguments)
        n_votes = len(featurizer.vote_sizes)
        if votes:
            features.values[:n_votes] = 0
        if len(features.values) > n_votes:  # A numeric target has only the votes.
            features.values[[n_votes + feature for feature in distance_features]] = 0
        if isolation:
            features.isolation[:] = 0
        return features

    return {"neighbour_features.NeighbourFeaturizer.transform": transform}


def zero_scores(scores: Floats, n_classes: int) -> Floats:
    return 0 * scores_by_output(scores, n_classes)


def grow_no_trees(*_arguments: Any) -> None:
    pass


def select_all(*arguments: Any) -> Selection:
    selection = select_features(*arguments)
    return selection._replace(shrinkage=np.ones(len(selection.shrinkage)))


PARTS: dict[str, Patches] = {
    "The base models' scores": {"fitting.scores_by_output": zero_scores, "forward_pass.scores_by_output": zero_scores},
    "Trees": {"boosting.Booster.grow": grow_no_trees},
    "Neighbours and covers": without_features(
        (MARGIN, HOLDING_COVERS, NEAREST_ROW, NEAR_ROWS), votes=True, isolation=True
    ),
    "Covers": without_features((MARGIN, HOLDING_COVERS)),
    "Nearness and isolation": without_features((NEAREST_ROW, NEAR_ROWS), isolation=True),
    "Feature selection": {"cross_fitting.select_features": select_all, "blending.select_features": select_all},
}


def mean_figures(trials: list[Trial], patches: Patches) -> Floats:
    """Return the geometric mean over the sets of each of the two figures."""
    with ExitStack() as stack:
        for path, replacement in patches.items():
            stack.enter_context(patch(f"tricover.learners.plus.{path}", replacement))
        figures = [trial.figures(trial.held_out()) for trial in trials]
    return np.asarray(np.exp(np.log(figures).mean(axis=0)))


def main(folders: list[Path]) -> None:
    suites = [[trial_of(path, 5, 0) for path in data_sets(folder).values()] for folder in folders]
    full_model_figures = [mean_figures(trials, {}) for trials in suites]
    print(header("Left out", *(f"{folder.name}: loss or RMSE, log loss or MAE" for folder in folders)))
    for part, patches in PARTS.items():
        cells = []
        for trials, full_model in zip(suites, full_model_figures, strict=True):
            first_change, second_change = mean_figures(trials, patches) / full_model - 1
            cells.append(f"{first_change:+.1%}, {second_change:+.1%}")
        print(row(part, *cells), flush=True)


if __name__ == "__main__":
    main([Path(folder) for folder in sys.argv[1:]])
