"""`ctk-plus` and `knn-plus` on fixed folds of a data set, for the benchmarks of their loss.

A set is NAME.csv or NAME.csv.gz. With NAME.loss.csv beside it, its truth is the column `class`; without, it is a
regression on `target`. Columns named cost_* are no attributes.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.model_selection import KFold, StratifiedKFold

from benchmarks.measuring import loss_file
from tricover.arrays import Floats, Ints
from tricover.conversions import settings_of, table_of
from tricover.learners.plus.learner import PlusLearner
from tricover.models.fitting import fit_model
from tricover.models.model import Plan
from tricover.models.predictor import Predictor
from tricover.prediction import Prediction
from tricover.studies.preparing import Preparer

PLAN = Plan(learners=(PlusLearner.name,), max_k=1, chooses_k=False)


def plus_prediction(predictor: Predictor, values: Floats) -> Prediction:
    """Return the learner's own prediction, without the imputation of blanks."""
    return predictor.fitted(PlusLearner).predict(values, method="", k=1)


@dataclass(frozen=True, eq=False)
class Trial:
    attributes: pd.DataFrame
    truth: Ints | Floats  # positions in `classes`, or the target
    classes: list[str]  # none for a number
    losses: Floats  # (rows, actions, classes)
    folds: Ints

    def fitted(self) -> Iterator[tuple[Predictor, Ints]]:
        """For each fold, the model of the other rows, and the fold's own rows."""
        target = np.array(self.classes)[self.truth.astype(int)] if self.classes else self.truth
        settings = settings_of(target="target", task="classify" if self.classes else "regress")[0]
        table = table_of(self.attributes.copy().assign(target=target), settings.reading)
        dataset = Preparer().dataset(table, settings).dataset
        for fold in np.unique(self.folds):
            predictor = fit_model(dataset, np.flatnonzero(self.folds != fold), PLAN, settings)
            yield predictor, np.flatnonzero(self.folds == fold)

    def estimates(self, predictor: Predictor, values: Floats) -> Floats:
        """Probabilities in the order of `classes`, or a prediction and its interval."""
        prediction = plus_prediction(predictor, values)
        if prediction.proba is not None:
            return prediction.proba[:, [predictor.dataset.schema.classes.index(name) for name in self.classes]]
        assert prediction.mean is not None and prediction.interval is not None
        return np.hstack([prediction.mean, prediction.interval])

    def held_out(self) -> Floats:
        found = np.empty((len(self.truth), len(self.classes) or 3))
        for predictor, rows in self.fitted():
            found[rows] = self.estimates(predictor, predictor.dataset.values[rows])
        return found

    def decisions(self, probabilities: Floats, rows: Ints | slice = slice(None)) -> Ints:
        return np.asarray(np.einsum("rac,rc->ra", self.losses[rows], probabilities).argmin(axis=1))

    def figures(self, estimates: Floats) -> tuple[float, float]:
        """The loss and the log loss; or the RMSE and the mean absolute error."""
        if not self.classes:
            errors = estimates[:, 0] - self.truth
            return float(np.sqrt(np.mean(errors**2))), float(np.abs(errors).mean())
        rows, truth = np.arange(len(self.truth)), self.truth.astype(int)
        loss = self.losses[rows, self.decisions(estimates), truth].sum()
        return float(loss), float(-np.log(estimates[rows, truth]).mean())


def data_sets(folder: Path) -> dict[str, Path]:
    return {path.name.split(".")[0]: path for path in sorted(folder.glob("*.csv*")) if ".loss" not in path.name}


def trial_of(path: Path, folds: int, seed: int) -> Trial:
    frame = pd.read_csv(path, keep_default_na=False, na_values=[""], dtype={"class": str})
    has_classes = loss_file(path).exists()
    target = frame["class" if has_classes else "target"]
    dealt = np.zeros(len(frame), int)
    splitter = (StratifiedKFold if has_classes else KFold)(folds, shuffle=True, random_state=seed)
    for fold, (_, rows) in enumerate(splitter.split(frame, target)):
        dealt[rows] = fold
    attributes = frame.drop(columns=[target.name, *frame.filter(regex="^cost_")])
    if not has_classes:
        return Trial(attributes, target.to_numpy(float), [], np.empty(0), dealt)
    grid = pd.read_csv(loss_file(path), dtype=str, index_col=0)
    names = {"max": np.maximum, "min": np.minimum, **frame}
    cells = [[np.broadcast_to(eval(cell, names), len(frame)) for cell in line] for line in grid.to_numpy()]
    losses = np.array(cells, float).transpose(2, 0, 1)
    return Trial(attributes, grid.columns.get_indexer(pd.Index(target)), list(grid.columns), losses, dealt)
