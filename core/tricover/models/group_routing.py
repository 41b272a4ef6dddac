"""Two fits of one learner, for a table whose rows come in groups: one for known groups, and one for new groups.

|              | The group column | Inner folds             |
|--------------|------------------|-------------------------|
| Known groups | Is an attribute  | Random, or by period    |
| New groups   | Is left out      | Keep each group whole   |

A single fit cannot serve both. With random inner folds it would trust whatever tells the groups apart, and so be
overconfident about a new one. With inner folds by group it would never learn a group's own level.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.features.dataset import Dataset
from tricover.learners.learner import Fitted, Learner, State
from tricover.learners.rationale import Rationale
from tricover.learners.training_set import TrainingSet
from tricover.models.model import Model
from tricover.prediction import Prediction
from tricover.special_functions import ndtri, stdtrit
from tricover.text import tr

ESTIMATE_FIELDS = ("proba", "mean", "interval", "contributions")  # of `Prediction`; each has a row for every case
UPPER_QUANTILE = 0.95  # of a 90% interval
MIN_DEGREES_OF_FREEDOM = 2


class RoutedFit(Fitted):
    """Gives each case to the fit for its kind of group.

    A fit is made or restored when a case first needs it, so a fold seldom makes both. Its state goes into the model.
    """

    def __init__(self, learner: Learner, training: TrainingSet, dataset: Dataset, model: Model) -> None:
        super().__init__(training)
        assert model.group_attribute is not None
        self._group_attribute = model.group_attribute
        self._learner = learner
        self._dataset = dataset
        self._model = model

    @cached_property
    def _for_known_groups(self) -> Fitted:
        training = replace(self.training, group_attribute=self._group_attribute)
        if self._dataset.times is None:
            training = replace(training, groups=None)
        return self._restored(training, self._model.states)

    @cached_property
    def _for_new_groups(self) -> Fitted:
        attributes = list(self.training.attributes)
        attributes[self._group_attribute] = attributes[self._group_attribute].left_out()
        groups = self._dataset.without_times().groups_among(self._model.kept_rows)
        training = replace(self.training, attributes=tuple(attributes), groups=groups)
        return self._restored(training, self._model.new_group_states)

    def _restored(self, training: TrainingSet, states: dict[str, State]) -> Fitted:
        fitted = self._learner.restore(training, states.get(self._learner.name))
        states[self._learner.name] = fitted.state
        return fitted

    def fit_both(self) -> tuple[Fitted, Fitted]:
        """Return the fits for known groups and for new ones."""
        return self._for_known_groups, self._for_new_groups

    def _is_known(self, X: Floats) -> Flags:
        return self.training.has_values(self._group_attribute, X[:, self._group_attribute])

    def predict(self, X: Floats, method: str, k: int) -> Prediction:
        return self._routed(X, lambda fitted, cases: fitted.predict(cases, method, k))

    def predict_with_contributions(self, X: Floats, method: str, k: int, label: int | None) -> Prediction:
        return self._routed(X, lambda fitted, cases: fitted.predict_with_contributions(cases, method, k, label))

    def _routed(self, X: Floats, predict: Callable[[Fitted, Floats], Prediction]) -> Prediction:
        is_known = self._is_known(X)
        if is_known.all():
            return predict(self._for_known_groups, X)
        n_groups = len(self.training.distinct_values(self._group_attribute))
        new = _widened(predict(self._for_new_groups, X[~is_known]), n_groups)
        if not is_known.any():
            return new
        known = predict(self._for_known_groups, X[is_known])
        return _interleaved(known, new, is_known)

    def reliance(self) -> Floats:
        """Return the mean of both fits' importances, so that an attribute with 0 changes no case."""
        total = self._for_known_groups.reliance() + self._for_new_groups.reliance()
        return np.asarray(total / (total.sum() or 1.0))

    def explain(self, x: Floats, method: str, k: int, class_names: tuple[str, ...]) -> Rationale | None:
        name = self.training.attributes[self._group_attribute].name
        if self._is_known(x[None])[0]:
            fitted = self._for_known_groups
            sentence = tr(
                "This “{name}” occurs in the training data, so the case is decided as one from a known group.",
                name=name,
            )
        else:
            fitted = self._for_new_groups
            sentence = tr(
                "This “{name}” does not occur in the training data, so the case is decided as one from a new group.",
                name=name,
            )
        rationale = fitted.explain(x, method, k, class_names)
        if rationale is None:
            return None
        return replace(rationale, sentence=f"{sentence} {rationale.sentence}")


def _widened(prediction: Prediction, n_groups: int) -> Prediction:
    """Return the prediction for new groups with its interval widened from the normal quantile to Student's.

    However many rows they have, few groups show only roughly how much groups differ.
    """
    if prediction.interval is None or prediction.mean is None:
        return prediction
    degrees_of_freedom = max(n_groups - 1, MIN_DEGREES_OF_FREEDOM)
    # The rounding gives every system the same bits.
    factor = round(float(stdtrit(degrees_of_freedom, UPPER_QUANTILE) / ndtri(UPPER_QUANTILE)), 3)
    return replace(prediction, interval=prediction.mean + factor * (prediction.interval - prediction.mean))


def _interleaved(known: Prediction, new: Prediction, is_known: Flags) -> Prediction:
    """Return one prediction for the cases of both, in the order that `is_known` (cases,) gives."""
    estimates: dict[str, Any] = {}
    for field in ESTIMATE_FIELDS:
        known_values = getattr(known, field)
        if known_values is not None:
            values = np.empty((len(is_known), *known_values.shape[1:]), known_values.dtype)
            values[is_known] = known_values
            values[~is_known] = getattr(new, field)
            estimates[field] = values
    return replace(known, **estimates)
