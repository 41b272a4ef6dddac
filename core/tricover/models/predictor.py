"""A model joined with its training rows, ready to predict. Throughout, `X` is (cases, attributes)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from weakref import WeakValueDictionary

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.features.attribute import pooled_by_text
from tricover.features.dataset import Dataset
from tricover.learners.covers import CoverLearner, FittedCovers
from tricover.learners.learner import Fitted, Learner
from tricover.learners.rationale import Rationale, SupportingRows
from tricover.learners.training_set import TrainingSet
from tricover.methods.method import Method
from tricover.methods.registry import all_methods, methods_of
from tricover.models.group_routing import RoutedFit
from tricover.models.imputation import Donors, Filling, pool_over_imputations, rarely_blank
from tricover.models.model import Model
from tricover.models.novelty import NoveltyDetector, far_distance
from tricover.models.unseen_levels import MIN_LEARNED_RATE, UnseenLevels
from tricover.prediction import Prediction
from tricover.progress import part
from tricover.settings.study import Settings


class Predictor:
    """Its search indexes take far longer to build than one case takes, so each is built when first needed, and kept."""

    def __init__(self, dataset: Dataset, model: Model, settings: Settings) -> None:
        refitted = dataset.fit_encoders(model.training_rows, model.encoders)  # a saved fold lacks its large encoders
        self.dataset = dataset.with_encoders((*model.encoders, *refitted))
        self.model = model
        self._settings = settings
        self._fitted: dict[str, Fitted] = {}

    @cached_property
    def training(self) -> TrainingSet:
        return training_set_of(self.dataset, self.model)

    @cached_property
    def _methods(self) -> dict[str, Method]:
        return all_methods(self.dataset.task)

    def fit(self, learner: type[Learner]) -> None:
        """Fit a learner on the model's rows, and keep its state in the model. A routed one waits for its cases."""
        if not self._is_routed(learner):
            self._keep(learner, learner(self._settings).fit(self._training_for(learner)))

    def _training_for(self, learner: type[Learner]) -> TrainingSet:
        if learner.reads_group_names:
            return self.training  # whose search index the learners share
        attributes = learner.readable_attributes(self.training.attributes, self.model.group_attribute)
        return replace(self.training, attributes=attributes)

    def fit_for_all_groups(self, learners: Sequence[type[Learner]]) -> None:
        """Make both fits of each routed learner now, as a model must that is to be saved whole."""
        for learner in learners:
            fitted = self.fitted(learner)
            if isinstance(fitted, RoutedFit):
                fitted.fit_both()

    def _is_routed(self, learner: type[Learner]) -> bool:
        return learner.fits_new_groups_apart and self.model.group_attribute is not None

    def fitted(self, learner: type[Learner]) -> Fitted:
        """Return a learner's fit, restoring it from the model's state if need be."""
        if learner.name in self._fitted:
            return self._fitted[learner.name]
        if self._is_routed(learner):
            self._keep(learner, RoutedFit(learner(self._settings), self.training, self.dataset, self.model))
        else:
            state = self.model.states.get(learner.name)
            self._keep(learner, learner(self._settings).restore(self._training_for(learner), state))
        return self._fitted[learner.name]

    def _keep(self, learner: type[Learner], fitted: Fitted) -> None:
        self._fitted[learner.name] = fitted
        if fitted.state is not None:  # also after a restore, which may have had to fit again
            self.model.states[learner.name] = fitted.state

    @property
    def covers(self) -> FittedCovers | None:
        """The model's covers, if it has any. They give every case a region, whichever method decides it."""
        if CoverLearner.name not in self.model.states:
            return None
        fitted = self.fitted(CoverLearner)
        assert isinstance(fitted, FittedCovers)
        return fitted

    # Predicting

    def predict(self, X: Floats, method: Method, k: int) -> Prediction:
        """Return one method's prediction, for every K up to `k`."""
        assert method.learner is not None
        prediction = self.fitted(method.learner).predict(X, method.name, k)
        return self._completed({method.name: prediction}, X, method.learner, k)[method.name]

    def predict_with_contributions(self, X: Floats, method: Method, k: int, label: int | None) -> Prediction:
        """Return the same with its contributions, as `Fitted.predict_with_contributions` describes them."""
        assert method.learner is not None
        prediction = self.fitted(method.learner).predict_with_contributions(X, method.name, k, label)
        if prediction.contributions is not None:
            rows, attributes = np.nonzero(self._stands_for_any_value(X, method))
            prediction.contributions[rows, ..., attributes] = 0
            if self.model.forward is not None and self.model.forward.method == method.name:
                self._add_shifts_to_contributions(prediction, X, label)
            pooled = pooled_by_text(self.training.attributes, prediction.contributions)
            if pooled is not prediction.contributions:
                prediction = replace(prediction, contributions=pooled)
        return self._completed({method.name: prediction}, X, method.learner, k)[method.name]

    def _stands_for_any_value(self, X: Floats, method: Method) -> Flags:
        """Flag the blanks and unseen levels of `X` for which the method's prediction is a mean over usual values."""
        is_pooled = np.zeros(X.shape, bool)
        if method.imputes_blanks:
            is_pooled |= np.isnan(X) & self.is_imputed
        if method.learner is not None and method.learner.pools_unseen_levels:
            is_pooled |= self._has_pooled_level(X)
        return is_pooled

    def predict_methods(self, X: Floats, learners: Sequence[type[Learner]], k: int) -> dict[str, Prediction]:
        """Return the predictions of all of these learners' methods, by name."""
        total_effort = sum(learner.effort for learner in learners)
        predictions: dict[str, Prediction] = {}
        for learner in learners:
            names = [method.name for method in methods_of(learner, self.dataset.task)]
            with part(learner.effort / total_effort):
                of_learner = self.fitted(learner).predict_methods(X, names, k)
                predictions |= self._completed(of_learner, X, learner, k)
        return predictions

    def with_class_balance(self, prediction: Prediction) -> Prediction:
        """Add what the decision rule needs to know of the training rows' classes."""
        return replace(prediction, prior=self.model.prior, class_ranks=self.model.class_ranks)

    def _completed(
        self, predictions: dict[str, Prediction], X: Floats, learner: type[Learner], k: int
    ) -> dict[str, Prediction]:
        """Add the class balance to a learner's predictions, allow for blanks and later times, and keep the limits."""
        predictions = {name: self.with_class_balance(prediction) for name, prediction in predictions.items()}
        imputing = [name for name in predictions if self._methods[name].imputes_blanks]
        fillings = self._fillings(X, learner) if imputing else []
        if imputing and (fillings or np.isnan(X).any()):
            pool_over_imputations(
                {name: predictions[name] for name in imputing},
                lambda filled: self.fitted(learner).predict_methods(filled, imputing, k),
                X,
                fillings,
                self.model.imputation,
                k,
            )
        predictions = {name: self._within_limits(prediction) for name, prediction in predictions.items()}
        forward = self.model.forward
        if forward is not None and forward.method in predictions:
            cases = forward.cases(X, self.model.recent, self.is_of_known_group(X))
            corrected = forward.apply(predictions[forward.method], cases)
            predictions[forward.method] = self._within_limits(corrected)
        return predictions

    def _fillings(self, X: Floats, learner: type[Learner]) -> list[Filling]:
        """Return what stands in for the cases' blanks and unseen levels, where the learner could not learn those."""
        fillings = []
        is_blank = np.isnan(X)
        if is_blank.any():
            fillings += self._donors.blank_fillings(is_blank & self.is_imputed)
        if learner.pools_unseen_levels:
            is_pooled = self._has_pooled_level(X)
            if is_pooled.any():
                fillings += self._donors.level_fillings(is_pooled)
        return fillings

    @cached_property
    def _donors(self) -> Donors:
        return Donors(self.training.X, self.training.numbered_by_size().y)

    def _has_pooled_level(self, X: Floats) -> Flags:
        """Flag the cells of `X` that hold an unseen level of a category which seldom brings one."""
        if self.model.new_level_rates is None:
            return np.zeros(X.shape, bool)
        return np.asarray(self._unseen_levels.in_cases(X) & self._seldom_brings_new_levels)

    @cached_property
    def _seldom_brings_new_levels(self) -> Flags:
        assert self.model.new_level_rates is not None
        is_seldom = self.model.new_level_rates < MIN_LEARNED_RATE
        if self.model.group_attribute is not None:
            is_seldom[self.model.group_attribute] = False  # new groups have a fit of their own
        return is_seldom

    @cached_property
    def _unseen_levels(self) -> UnseenLevels:
        return UnseenLevels(self.model.metric, self.dataset.schema.attributes)

    def _within_limits(self, prediction: Prediction) -> Prediction:
        if self.model.limits is None:
            return prediction
        return self.model.limits.clip(prediction)

    def is_of_known_group(self, X: Floats) -> Flags | None:
        """Return whether each case is of a group that training has seen, if the model tells the two kinds apart."""
        position = self.model.group_attribute
        if position is None:
            return None
        return self.training.has_values(position, X[:, position])

    def _add_shifts_to_contributions(self, prediction: Prediction, X: Floats, label: int | None) -> None:
        """Credit the time with the shifts of later cases, in the prediction's contributions toward `label`."""
        forward = self.model.forward
        if forward is None or forward.time_attribute is None or prediction.contributions is None:
            return
        if prediction.contributions.ndim == 3:  # with more than two classes, nothing is shifted
            return
        shifts = forward.shifts(prediction, forward.cases(X, self.model.recent, None))
        sign = -1 if label == 0 else 1
        prediction.contributions[:, forward.time_attribute] += sign * shifts

    @cached_property
    def is_imputed(self) -> Flags:
        """(attributes,) those in use whose blanks training hardly ever saw."""
        is_used = np.array([attribute.weight > 0 for attribute in self.training.attributes])
        if self.model.group_attribute is not None:
            is_used[self.model.group_attribute] = False  # a case with no group is taken to be of a new one
        return np.asarray(is_used & rarely_blank(self.training.X, self.model.imputation))

    # Far cases

    @cached_property
    def far_distance(self) -> float:
        if self.model.far_distance is not None:
            return self.model.far_distance
        distance = far_distance(self._novelty_training)
        if self.model.group_attribute is None or self.dataset.times is None:
            return distance
        # The training set's groups are periods here, but a new group must not count as far either.
        groups = self.dataset.without_times().groups_among(self.model.kept_rows)
        return max(distance, far_distance(replace(self._novelty_training, groups=groups)))

    @cached_property
    def _novelty(self) -> NoveltyDetector:
        return NoveltyDetector(self._novelty_training, self.far_distance)

    def is_far(self, X: Floats) -> Flags:
        """Return whether each case lies far from every training row. An unseen level does not make it so."""
        X = self._without_directed_values(X)
        excused_terms: Floats = np.zeros(len(X))
        if self.model.new_level_rates is not None:
            excused_terms = self._unseen_levels.distance_terms(X)
        return self._novelty.is_far(X, excused_terms)

    @cached_property
    def _novelty_training(self) -> TrainingSet:
        if not self.training.monotone_signs.any():
            return self.training  # which shares its search index with the learners
        return replace(self.training, X=self._without_directed_values(self.training.X))

    def _without_directed_values(self, X: Floats) -> Floats:
        """Blank the attributes that have a direction. Otherwise a higher income could turn approval into deferral."""
        has_direction = self.training.monotone_signs != 0
        if not has_direction.any():
            return X
        return np.where(has_direction, np.nan, X)

    # Explaining one case, `x` (attributes,)

    def explain(self, x: Floats, method: Method, k: int) -> Rationale:
        """Return what the prediction rests on. The rows shown for a case with blanks are those before imputation."""
        rationale = None
        if method.learner is not None:
            rationale = self.fitted(method.learner).explain(x, method.name, k, self.dataset.schema.classes)
        if rationale is None:
            return Rationale(method.help())
        if rationale.support is None:
            return rationale
        return replace(rationale, support=self._in_table_terms(rationale.support))

    def nearest_covers(self, x: Floats) -> SupportingRows | None:
        """Return each class's nearest cover, which settle the case's region, if the model has covers."""
        if self.covers is None:
            return None
        return self._in_table_terms(self.covers.nearest_of_each_class(x))

    def _in_table_terms(self, support: SupportingRows) -> SupportingRows:
        """Number the rows as the table does, and give each text one share of the distance."""
        distance_shares = pooled_by_text(self.training.attributes, support.distance_shares)
        return replace(support, rows=self.model.kept_rows[support.rows], distance_shares=distance_shares)


def training_set_of(dataset: Dataset, model: Model) -> TrainingSet:
    """Return the rows that the model's learners see. `dataset` must have the model's encoders."""
    rows = model.kept_rows
    n_classes = len(dataset.schema.classes)
    in_distance = {*model.metric.number_indices.tolist(), *model.metric.category_indices.tolist()}
    attributes = tuple(
        attribute if position in in_distance else attribute.left_out()
        for position, attribute in enumerate(dataset.schema.attributes)
    )
    return TrainingSet(
        attributes=attributes,
        X=dataset.values.take(rows, axis=0),
        y=dataset.labels[rows] if n_classes else dataset.truth[rows],
        n_classes=n_classes,
        metric=model.metric,
        seed=dataset.seed,
        groups=dataset.groups_among(rows),
        ranks_by_size=model.class_ranks,
        classes=dataset.schema.classes,
    )


# By the `id` of the model. The references are weak, so this keeps no predictor, and no training row, alive.
_predictors_in_use: WeakValueDictionary[int, Predictor] = WeakValueDictionary()


def shared_predictor(dataset: Dataset, model: Model, settings: Settings) -> Predictor:
    """Return the model's predictor if anything still holds one, so that its indexes are shared; else a new one."""
    predictor = _predictors_in_use.get(id(model))
    if predictor is None:
        predictor = Predictor(dataset, model, settings)
        _predictors_in_use[id(model)] = predictor
    return predictor
