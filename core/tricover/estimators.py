"""The methods as scikit-learn estimators. Their parameters follow from the declarations of the settings."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import field, make_dataclass
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from tricover.conversions import cases_of, frame_of, settings_of, table_of
from tricover.errors import InputError
from tricover.methods.method import Method
from tricover.methods.registry import all_methods
from tricover.reading.conform import Conformed
from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import encoded, score
from tricover.scoring.decisions import Decisions
from tricover.scoring.study_policies import fitted_policy
from tricover.settings.docstrings import documents_settings, parameter_default
from tricover.settings.reading import Reading
from tricover.settings.study import Settings, Task
from tricover.text import tr

Rows = pd.DataFrame | ArrayLike

# Callers may give these by position, so their order is fixed. Any other parameter is keyword-only.
CLASSIFIER_POSITIONAL = (
    *("losses", "radius", "review_budget", "capacity", "capacity_by", "overrides", "defer_far", "class_shares"),
    *("display_names", "current", "current_rule", "cleaning"),
)


def _parameter_keys(task: Task, positional: tuple[str, ...] = ()) -> tuple[str, ...]:
    """Return the keys of the settings that the estimator of this task takes, in the order of its signature."""
    keys = Settings.keys_where(lambda setting: setting.is_parameter and setting.applies_to(task))
    return (*positional, *(key for key in keys if key not in positional))


def _parameters_class(task: Task, positional: tuple[str, ...] = ()) -> Any:
    """Return a base class whose `__init__` names and stores each parameter, as `get_params` and `clone` require."""
    defaults = {key: parameter_default(key) for key in _parameter_keys(task, positional)}
    defaults["ignore"] = ()
    fields = [(key, Any, field(default=default, kw_only=key not in positional)) for key, default in defaults.items()]
    return make_dataclass("Parameters", fields, eq=False, repr=False, namespace={"__module__": __name__})


_ClassifierParameters: Any = _parameters_class("classify", CLASSIFIER_POSITIONAL)
_RegressorParameters: Any = _parameters_class("regress")


@contextmanager
def _as_input_error() -> Iterator[None]:
    """Turn the errors of scikit-learn's checks of X and y into the one error that TriCover raises."""
    try:
        yield
    except ValueError as error:
        raise InputError(str(error)) from None


class _Estimator(BaseEstimator):  # type: ignore[misc]
    """What the classifier and the regressor share."""

    _task: ClassVar[Task]

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.string = True
        return tags

    def decide(self, X: Rows) -> pd.DataFrame:
        """Decide the cases, and say why.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The cases. Named columns match by name, and others by position.

        Returns
        -------
        DataFrame of n_samples rows
            The columns that a scored file adds: the decision, its expected loss, the probabilities or the
            interval, a notice and the reasons. The index is that of `X`.
        """
        cases = self._cases(X)
        fields = scored_sheet(score(self.policy_, cases)).fields
        added_fields = fields[len(cases.source.columns) :]
        return frame_of(added_fields, X.index if isinstance(X, pd.DataFrame) else None)

    def _single_method(self) -> Method | None:
        """Return the method that will be fitted, or None if a study has to pick one of several."""
        methods = all_methods(self._task)
        names = [self.methods] if isinstance(self.methods, str) else self.methods
        if not names:
            return min(methods.values(), key=lambda method: method.preference)
        if len(names) == 1:
            return methods.get(names[0])
        return None

    def _frame(self, X: Rows, reset: bool = False) -> pd.DataFrame:
        """Return X with named columns. With `reset`, record their names and number, as `fit` must."""
        if isinstance(X, pd.DataFrame):
            if reset:
                validate_data(self, X, skip_check_array=True)
            if hasattr(self, "feature_names_in_"):
                return X  # the engine matches the columns by name, in any order
        with _as_input_error():
            array = validate_data(
                self,
                X,
                reset=reset,
                skip_check_array=isinstance(X, pd.DataFrame),
                dtype=None,
                ensure_all_finite=False,
                ensure_min_samples=2 if reset else 1,
            )
        numbered_names = [f"x{index}" for index in range(array.shape[1])]
        names = getattr(self, "feature_names_in_", numbered_names)
        return pd.DataFrame(array).set_axis(names, axis=1).infer_objects()

    def _fit_policy(self, X: Rows, y: NDArray[Any]) -> None:
        frame = self._frame(X, reset=True)
        if len(y) != len(frame):
            raise InputError(tr("X has {rows:,} rows, but y has {count:,}.", rows=len(frame), count=len(y)))
        target = _unused_target_name(frame)

        options = self.get_params() | {"target": target, "task": self._task}
        method = self._single_method()
        if method is not None:
            options["methods"] = method.name
        settings, loss_notices = settings_of(**options)
        for notice in loss_notices:
            warnings.warn(notice, stacklevel=3)

        table = table_of(frame.assign(**{target: y}), settings.reading)
        self.policy_ = fitted_policy(table, settings)

    def _cases(self, X: Rows) -> Conformed:
        check_is_fitted(self, "policy_")
        return cases_of(self.policy_, self._frame(X), Reading())

    def _verdicts(self, X: Rows) -> Decisions:
        cases = self._cases(X)
        return self.policy_.decide(encoded(self.policy_, cases), in_full=False)


def _unused_target_name(frame: pd.DataFrame) -> str:
    taken_names = frame.columns.astype(str).str.lower()
    name = "y"
    while name in taken_names:
        name += "_"
    return name


def _may_give_probabilities(estimator: _Estimator) -> bool:
    method = estimator._single_method()
    return method is None or method.has_probabilities


@documents_settings(_parameter_keys("classify", CLASSIFIER_POSITIONAL))
class CostSensitiveClassifier(ClassifierMixin, _Estimator, _ClassifierParameters):  # type: ignore[misc]
    """A classifier that takes the action of least expected loss.

    Text, categories and blanks need no encoding. `losses` may also be the path of a loss file, or a DataFrame of
    the same shape. The method is `ctk-plus` unless `methods` names another; of several, a study picks one. `fit`
    runs folds only where a capacity or that choice needs them. None leaves any parameter at its default.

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
        What `predict` can return: the classes, or else the actions of `losses`.
    policy_ : Policy
        The engine's fitted model with its decision rule.
    n_features_in_ : int
        The number of columns that `fit` saw.
    feature_names_in_ : ndarray of shape (n_features_in_,)
        Their names, if `X` was a DataFrame whose columns are named by strings.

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
    """

    _task: ClassVar[Task] = "classify"

    def fit(self, X: Rows, y: ArrayLike) -> Self:
        """Fit the model on the training rows.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The attributes, and any column that a parameter or a loss formula names.
        y : array-like of shape (n_samples,)
            The true classes. A row without one is left out.

        Returns
        -------
        self
        """
        with _as_input_error():
            labels = column_or_1d(y, warn=True)
            known_labels = labels[~pd.isna(labels)]
            check_classification_targets(known_labels)
        self._fit_policy(X, labels)
        self._match_classes(np.unique(known_labels))
        return self

    def _match_classes(self, sorted_labels: NDArray[Any]) -> None:
        """Set `classes_` and `actions_` in terms of the distinct labels of `y`.

        The engine names the classes by text and lists the largest first, and it reads labels such as "Yes" and
        "yes" as one class. scikit-learn expects the labels themselves, sorted.
        """
        schema = self.policy_.dataset.schema
        labels_as_read = cases_of(self.policy_, pd.DataFrame({schema.target: sorted_labels}), Reading())
        class_of_label = schema.truth(labels_as_read.columns[schema.target])
        first_label_of_class = np.array([np.argmax(class_of_label == index) for index in range(len(schema.classes))])
        class_labels = sorted_labels[first_label_of_class]

        self._class_order = np.argsort(first_label_of_class)
        self.classes_ = class_labels[self._class_order]

        label_by_name = dict(zip(schema.classes, class_labels.tolist(), strict=True))
        actions = self.policy_.loss.actions
        dtype = sorted_labels.dtype if actions == tuple(schema.classes) else object
        self.actions_ = np.array([label_by_name.get(action, action) for action in actions], dtype)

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
        action_indices = self._verdicts(X).answers
        return np.asarray(self.actions_[action_indices])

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
        proba = self._verdicts(X).probabilities
        if proba is None:
            raise InputError(tr("{method} gives no probabilities.", method=self.policy_.method_name))
        return proba[:, self._class_order]


@documents_settings(_parameter_keys("regress"))
class NeighborRegressor(RegressorMixin, _Estimator, _RegressorParameters):  # type: ignore[misc]
    """A regressor that predicts a number from the most similar training rows.

    Text, categories and blanks need no encoding. The method is `knn-plus` unless `methods` names another; of
    several, a study picks one. None leaves any parameter at its default.

    Parameters
    ----------
    {settings}
    ignore : list, default=()
        Columns to leave out.

    Attributes
    ----------
    policy_ : Policy
        The engine's fitted model.
    n_features_in_ : int
        The number of columns that `fit` saw.
    feature_names_in_ : ndarray of shape (n_features_in_,)
        Their names, if `X` was a DataFrame whose columns are named by strings.

    Examples
    --------
    >>> from sklearn.datasets import load_diabetes
    >>> from tricover import NeighborRegressor
    >>> X, y = load_diabetes(return_X_y=True, as_frame=True)
    >>> regressor = NeighborRegressor().fit(X[:350], y[:350])
    >>> regressor.score(X[350:], y[350:]) > 0.4
    True
    """

    _task: ClassVar[Task] = "regress"

    def fit(self, X: Rows, y: ArrayLike) -> Self:
        """Fit the model on the training rows.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The attributes, and any column that a parameter names.
        y : array-like of shape (n_samples,)
            The true values. A row without one is left out.

        Returns
        -------
        self
        """
        with _as_input_error():
            values = column_or_1d(y, warn=True)
        self._fit_policy(X, values)
        return self

    def predict(self, X: Rows) -> NDArray[Any]:
        """Predict the target of each case. `decide` also gives an interval and the reasons.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The cases. Named columns match by name, and others by position.

        Returns
        -------
        ndarray of shape (n_samples,)
            The predictions, in the target's unit.
        """
        return self._verdicts(X).answers
