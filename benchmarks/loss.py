"""The recommended method beside CatBoost on the same folds, and how steady its decisions and reasons are.

python -m benchmarks.loss FOLDER [NAME ...] [--folds 5] [--peer catboost|boosted-trees|none]
"""

import argparse
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from sklearn.ensemble import HistGradientBoostingClassifier, HistGradientBoostingRegressor

from benchmarks.held_out import Trial, data_sets, plus_prediction, trial_of
from benchmarks.measuring import header, row
from tricover.arrays import Floats
from tricover.learners.plus.learner import PlusLearner

SEEDS = (0, 1)
CASES, DRAWS = 100, 100  # whose reasons are checked; and training values that replace each attribute


def peer_estimates(trial: Trial, peer: str) -> Floats:
    """From the peer with its default settings, but a rate of 0.05 for scikit-learn's trees on classes."""
    categories = list(trial.attributes.select_dtypes(exclude="number"))
    frame = trial.attributes.fillna(dict.fromkeys(categories, "?"))
    model: Any
    if peer == "catboost":
        catboost = import_module("catboost")  # only this peer needs it

        kind = catboost.CatBoostClassifier if trial.classes else catboost.CatBoostRegressor
        model = kind(cat_features=categories, verbose=0, allow_writing_files=False)
    else:
        frame, model = pd.get_dummies(frame), HistGradientBoostingRegressor(random_state=0)
        if trial.classes:
            model = HistGradientBoostingClassifier(learning_rate=0.05, random_state=0)
    found = np.empty((len(frame), len(trial.classes) or 1))
    for fold in np.unique(trial.folds):
        held = trial.folds == fold
        model.fit(frame[~held], trial.truth[~held])
        found[held] = model.predict_proba(frame[held]) if trial.classes else model.predict(frame[held])[:, None]
    return found


def coin_flips(trial: Trial, seed: int) -> float:
    """The share of decisions that change when an added column of coin tosses is swapped."""
    tosses = np.random.default_rng([seed, len(trial.truth)]).choice(["heads", "tails"], len(trial.truth))
    trial, changed = replace(trial, attributes=trial.attributes.copy().assign(coin=tosses)), 0
    for predictor, rows in trial.fitted():
        cases, swapped = predictor.dataset.values[rows], predictor.dataset.values[rows]
        swapped[:, -1] = 1 - cases[:, -1]
        before, after = (trial.decisions(trial.estimates(predictor, own), rows) for own in (cases, swapped))
        changed += int(np.count_nonzero(before != after))
    return changed / len(tosses)


def first_reasons(trial: Trial) -> float:
    """How often the largest effect is of the attribute whose replacement by training values moves the case most."""
    predictor, rows = next(trial.fitted())
    cases, training = predictor.dataset.values[rows[:CASES]], predictor.training.X
    draws = np.sort(training, axis=0)[(2 * np.arange(DRAWS) + 1) * len(training) // (2 * DRAWS)]

    def scores(values: Floats) -> Floats:
        prediction = plus_prediction(predictor, values)
        if prediction.proba is not None:
            return np.asarray(np.log(prediction.proba[:, 0] / prediction.proba[:, 1:].sum(axis=1)))
        assert prediction.mean is not None
        return prediction.mean[:, 0]

    fitted = predictor.fitted(PlusLearner)
    moves = np.zeros(cases.shape)
    for column in np.flatnonzero(fitted.reliance()):
        replaced = cases.repeat(DRAWS, axis=0)
        replaced[:, column] = np.tile(draws[:, column], len(cases))
        moves[:, column] = scores(cases) - scores(replaced).reshape(-1, DRAWS).mean(axis=1)
    effects = fitted.predict_with_contributions(cases, "", 1, 0 if trial.classes else None).contributions
    assert effects is not None
    return float(np.mean(np.abs(effects).argmax(axis=1) == np.abs(moves).argmax(axis=1)))


def measure(trial: Trial, seed: int, peer: str) -> list[float]:
    own = trial.held_out()
    peers = (np.nan, np.nan) if peer == "none" else trial.figures(peer_estimates(trial, peer))
    held = np.mean((own[:, -2] <= trial.truth) & (trial.truth <= own[:, -1]))
    steadiness = coin_flips(trial, seed) if trial.classes else float(held)
    return [*np.divide(trial.figures(own), peers), steadiness, first_reasons(trial)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--peer", choices=["catboost", "boosted-trees", "none"], default="catboost")
    given = parser.parse_args()

    def show(name: str, figures: Floats) -> None:
        ratios = ("" if np.isnan(ratio) else f"{ratio:.3f}" for ratio in figures[:2])
        print(row(name, *ratios, f"{figures[2]:.2%}", f"{figures[3]:.0%}"), flush=True)

    titles = (f"{figure} ÷ {given.peer}" for figure in ("Loss or RMSE", "Log loss or MAE"))
    print(header("Data", *titles, "Flipped by a coin, or inside the interval", "First reason right"))
    paths, found = data_sets(given.folder), []
    for name in given.names or paths:
        found.append(np.mean([measure(trial_of(paths[name], given.folds, s), s, given.peer) for s in SEEDS], axis=0))
        show(name, found[-1])
    table = np.array(found)
    show("Mean (geometric for ratios)", np.append(np.exp(np.log(table[:, :2]).mean(axis=0)), table[:, 2:].mean(axis=0)))


if __name__ == "__main__":
    main()
