"""The classifier."""

from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import ClassifierMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets

from tricover.api.class_values import ClassValues
from tricover.api.loss_arrays import lacks_classes, with_classes
from tricover.arrays import Floats
from tricover.decision.actions import as_action_loss
from tricover.errors import InputError
from tricover.estimators.base import PolicyEstimator, Rows
from tricover.estimators.class_codes import classes_by_code, classes_voted_for, is_recoded
from tricover.estimators.ensembles import is_called_by_ensemble
from tricover.estimators.inputs import as_input_error, check_length, scored_rows, series_of
from tricover.estimators.parameters import parameter_keys, parameters_class
from tricover.settings.docstrings import documents_settings
from tricover.settings.study import Task
from tricover.text import quoted, tr

# Callers may give these by position, so their order is fixed. Any other parameter is keyword-only.
POSITIONAL_PARAMETERS = (
    *("losses", "radius", "review_budget", "capacity", "capacity_by", "overrides", "defer_far", "class_shares"),
    *("display_names", "current", "current_rule", "cleaning"),
)

_Parameters: Any = parameters_class("classify", POSITIONAL_PARAMETERS)


def _may_give_probabilities(estimator: PolicyEstimator) -> bool:
    method = estimator._single_method()
    return method is None or method.has_probabilities


@documents_settings(parameter_keys("classify", POSITIONAL_PARAMETERS))
class CostSensitiveClassifier(ClassifierMixin, PolicyEstimator, _Parameters):  # type: ignore[misc]
    """A classifier that takes the action of least expected loss.

    `X` is a pandas or polars DataFrame, or an array. Text, categories and blanks need no encoding. The method is
    `ctk-plus` unless `methods` names another; of several, a study picks one. `fit` runs folds only where a capacity,
    a time or that choice needs them. None leaves any parameter at its default.

    `losses` has a row for each action and a column for each true class. It is a dict with the keys `matrix` and
    perhaps `classes`, `actions`, `defer` and `gains`; a square array; a DataFrame; or the path of a loss file. A
    cell is a number, or a formula such as "0.6 * amount". Classes that it does not name are those of `classes_`.
    With losses, `score` is minus the mean loss, so scikit-learn's searches pick the parameters that lose least.

    Parameters
    ----------
    {settings}
    ignore : list, default=()
        Columns to leave out.

    Attributes
    ----------
    classes_ : ndarray of shape (n_classes,)
        The classes, sorted, as `y` gave them.
    actions_ : ndarray of shape (n_actions,)
        The classes, or else the actions of `losses`, with "defer" last if deferring is allowed.
    policy_ : Policy
        The engine's fitted model with its decision rule.
    feature_importances_ : ndarray of shape (n_features_in_,)
        How much the model relies on each column of `X`, as shares that add up to 1.
    n_features_in_ : int
        The number of columns that `fit` saw.
    feature_names_in_ : ndarray of shape (n_features_in_,)
        Their names, if `X` was a DataFrame whose columns are named by strings.

    Notes
    -----
    Ensembles such as `VotingClassifier`, and `cross_val_predict` of probabilities, pass `y` as the codes 0, 1, …
    in sorted order. `fit` matches them to the classes that `losses` names, and warns if it has to assume their order.
    `predict` then gives the code of the class for which the action is right, since an ensemble counts only classes.

    Examples
    --------
    The dearer a missed malignant tumour is, the more tumours are called malignant:

    >>> import numpy as np
    >>> from sklearn.datasets import load_breast_cancer
    >>> from tricover import CostSensitiveClassifier
    >>> X, is_benign = load_breast_cancer(return_X_y=True, as_frame=True)
    >>> y = np.where(is_benign, "benign", "malignant")
    >>> losses = {"classes": ["benign", "malignant"], "matrix": [[0, 20], [1, 0]]}
    >>> cautious = CostSensitiveClassifier(losses, methods="knn-cost").fit(X[:400], y[:400])
    >>> plain = CostSensitiveClassifier(methods="knn-cost").fit(X[:400], y[:400])
    >>> print(sum(cautious.predict(X[400:]) == "malignant") > sum(plain.predict(X[400:]) == "malignant"))
    True
    >>> cautious.predict_proba(X[400:]).shape
    (169, 2)

    Choose K by the loss, with actions of their own names:

    >>> from sklearn.model_selection import GridSearchCV
    >>> operating = CostSensitiveClassifier(losses | {"actions": ["Wait", "Operate"]}, methods="knn-cost")
    >>> search = GridSearchCV(operating, {"k": [1, 15]}, cv=3).fit(X, y)
    >>> search.best_params_, search.predict(X[:1]).tolist()
    ({'k': 15}, ['Operate'])
    """

    _task: ClassVar[Task] = "classify"

    def fit(self, X: Rows, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """Fit the model on the training rows.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The attributes, and any column that a parameter or a loss formula names.
        y : array-like of shape (n_samples,)
            The true classes. A row without one is left out.
        groups : array-like of shape (n_samples,), optional
            Each row's group, such as its patient or store. Whatever is tuned is then tuned on groups that were held
            out whole. If a column of `X` holds the same values, it serves as `group_column`, which overrides this.

        Returns
        -------
        self

        Warns
        -----
        TriCoverWarning
            With the notices on the data, such as cells that could not be read and columns that were left out.
        """
        labels = series_of(y)
        known_labels = _known_labels(y, labels)
        with as_input_error():
            check_classification_targets(known_labels)
        sorted_labels = np.unique(known_labels)

        losses = self.losses
        if lacks_classes(losses):
            losses = with_classes(losses, sorted_labels.tolist())
        settings, notices = self._settings(losses=losses)

        self._classes_by_code: list[str] = []
        if settings.losses is not None and is_recoded(y, settings.losses.classes):
            self._classes_by_code, code_notices = classes_by_code(known_labels, settings.losses.classes, losses)
            notices = [*code_notices, *notices]

        self._fit_policy(X, self._decoded(labels), groups, settings, notices)
        self._match_classes(sorted_labels)
        return self

    def _decoded(self, labels: "pd.Series[Any]") -> "pd.Series[Any]":
        """Return the labels with each code replaced by the name of its class, if `fit` was given codes."""
        if not self._classes_by_code:
            return labels
        return labels.replace(dict(enumerate(self._classes_by_code)))

    def _truth_of(self, labels: "pd.Series[Any]") -> Floats:
        """Return the engine's class (rows,) of each label: NaN for none, and the number of classes for an unknown."""
        return super()._truth_of(self._decoded(labels))

    def _match_classes(self, sorted_labels: NDArray[Any]) -> None:
        """Set `classes_` and `actions_` in terms of the distinct labels of `y`.

        The engine names the classes by text and lists the largest first, and it reads labels such as "Yes" and
        "yes" as one class. scikit-learn expects the labels themselves, sorted.
        """
        class_names = self.policy_.dataset.schema.classes
        class_of_label = self._truth_of(pd.Series(sorted_labels))
        first_label_of_class = np.array([np.argmax(class_of_label == index) for index in range(len(class_names))])
        self._class_labels = sorted_labels[first_label_of_class]  # in the engine's order
        self._class_order = np.argsort(first_label_of_class)
        self.classes_ = self._class_labels[self._class_order]

        label_by_name = self._class_values()
        actions = self.policy_.loss.actions
        are_all_classes = all(action in label_by_name for action in actions)
        dtype = sorted_labels.dtype if are_all_classes else object
        self.actions_ = np.array([label_by_name.get(action, action) for action in actions], dtype)

    def _class_values(self) -> ClassValues:
        return dict(zip(self.policy_.dataset.schema.classes, self._class_labels.tolist(), strict=True))

    def predict(self, X: Rows) -> NDArray[Any]:
        """Return the action of least expected loss for each case. The cases share the capacities.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The cases. Named columns match by name, and others by position.

        Returns
        -------
        ndarray of shape (n_samples,)
            Members of `actions_`. An action that is named after a class is given as `y` gave that class.
        """
        cases = self._cases(X)
        decisions = self._decisions(cases)
        if not self._votes_for_classes():
            return np.asarray(self.actions_[decisions.answers])

        # Where the method gives no probabilities, the class prior stands in.
        proba = np.tile(self.policy_.model.prior, (len(cases.values), 1))
        if decisions.probabilities is not None:
            proba = np.where(np.isnan(decisions.probabilities), proba, decisions.probabilities)
        loss = as_action_loss(self.policy_.loss_for(cases))
        return np.asarray(self._class_labels[classes_voted_for(decisions.answers, proba, loss)])

    def _votes_for_classes(self) -> bool:
        """Return whether `predict` must give classes in place of actions, since an ensemble can count nothing else."""
        if self._classes_by_code:
            return True
        # Where the classes are themselves 0, 1, …, nothing in `y` showed that an ensemble had fitted this.
        has_other_actions = self.actions_.dtype.kind == "O" and self.classes_.dtype.kind in "iu"
        return has_other_actions and is_called_by_ensemble()

    @available_if(_may_give_probabilities)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Rows) -> NDArray[Any]:
        """Return the probability of each class. A method that gives none lacks this attribute.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The cases. Named columns match by name, and others by position.

        Returns
        -------
        ndarray of shape (n_samples, n_classes)
            The columns are in the order of `classes_`.
        """
        cases = self._cases(X)
        proba = self._decisions(cases).probabilities
        if proba is None:
            raise InputError(tr("{method} gives no probabilities.", method=self.policy_.method_name))
        return proba[:, self._class_order]

    def score(self, X: Rows, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """Return minus the mean loss of the actions that the cases get, or the accuracy if there are no `losses`.

        Higher is better, as scikit-learn expects. So with gains, this is the mean gain.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The cases, with any column that a loss formula names. They share the capacities.
        y : array-like of shape (n_samples,)
            The true classes. They are read as in `fit`, and a case without one is left out.
        sample_weight : array-like of shape (n_samples,), optional
            Each case's weight in the mean.

        Returns
        -------
        float
        """
        cases = self._cases(X)
        labels = series_of(y)
        check_length("y", labels, cases.values)
        truth = self._truth_of(labels)
        is_unknown = truth == len(self.classes_)
        if self.losses is not None and is_unknown.any():
            names = labels[is_unknown].astype(str).unique().tolist()
            raise InputError(tr("y has classes that the training rows did not have: {names}.", names=quoted(names)))

        rows, weights = scored_rows(truth, sample_weight)
        actions = self._decisions(cases).answers[rows]
        if self.losses is None:  # the actions are then the classes, and a class that training lacked is always missed
            return float(np.average(actions == truth[rows], weights=weights))
        losses = self.policy_.loss_for(cases).for_cases(rows).incurred(actions, truth[rows])
        return 0.0 - float(np.average(losses, weights=weights))  # unlike a minus sign, this gives no −0


def _known_labels(y: ArrayLike, labels: "pd.Series[Any]") -> NDArray[Any]:
    """Return the `labels` of `y` that are not missing, in the type that `y` gave them."""
    if isinstance(y, np.ndarray):
        return np.asarray(y.ravel()[labels.notna()])
    return np.asarray(labels.dropna())
