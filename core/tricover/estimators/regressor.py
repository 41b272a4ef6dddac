"""The regressor."""

from typing import Any, ClassVar, Self

from numpy.typing import ArrayLike, NDArray
from sklearn.base import RegressorMixin
from sklearn.metrics import r2_score

from tricover.estimators.base import PolicyEstimator, Rows
from tricover.estimators.inputs import check_length, scored_rows, series_of
from tricover.estimators.parameters import parameter_keys, parameters_class
from tricover.settings.docstrings import documents_settings
from tricover.settings.study import Task

_Parameters: Any = parameters_class("regress")


@documents_settings(parameter_keys("regress"))
class NeighborRegressor(RegressorMixin, PolicyEstimator, _Parameters):  # type: ignore[misc]
    """A regressor that predicts a number from the most similar training rows.

    `X` is a pandas or polars DataFrame, or an array. Text, categories and blanks need no encoding. The method is
    `knn-plus` unless `methods` names another; of several, a study picks one. None leaves any parameter at its default.

    Parameters
    ----------
    {settings}
    ignore : list, default=()
        Columns to leave out.

    Attributes
    ----------
    policy_ : Policy
        The engine's fitted model.
    feature_importances_ : ndarray of shape (n_features_in_,)
        How much the model relies on each column of `X`, as shares that add up to 1.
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

    def fit(self, X: Rows, y: ArrayLike, groups: ArrayLike | None = None) -> Self:
        """Fit the model on the training rows.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The attributes, and any column that a parameter names.
        y : array-like of shape (n_samples,)
            The true values. A row without one is left out.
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
        settings, notices = self._settings()
        self._fit_policy(X, series_of(y), groups, settings, notices)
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
        cases = self._cases(X)
        return self._decisions(cases).answers

    def score(self, X: Rows, y: ArrayLike, sample_weight: ArrayLike | None = None) -> float:
        """Return the coefficient of determination, R², of the predictions.

        Parameters
        ----------
        X : DataFrame or array-like of shape (n_samples, n_features)
            The cases.
        y : array-like of shape (n_samples,)
            The true values. They are read as in `fit`, and a case without one is left out.
        sample_weight : array-like of shape (n_samples,), optional
            Each case's weight.

        Returns
        -------
        float
        """
        predictions = self.predict(X)
        labels = series_of(y)
        check_length("y", labels, predictions)
        truth = self._truth_of(labels)
        rows, weights = scored_rows(truth, sample_weight)
        return float(r2_score(truth[rows], predictions[rows], sample_weight=weights))
