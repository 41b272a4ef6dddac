"""The methods as scikit-learn estimators. docs/settings.md explains their parameters."""

import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, ClassVar, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.metaestimators import available_if
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, column_or_1d, validate_data

from tricover.api import Data, cases_of, frame_of, settings_of, table_of
from tricover.errors import InputError
from tricover.methods.method import Method
from tricover.methods.registry import all_methods
from tricover.reading.conform import Conformed
from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import encoded, score
from tricover.scoring.policy import Verdicts, fitted_policy
from tricover.settings.reading import Reading
from tricover.settings.study import Task
from tricover.text import tr

Rows = pd.DataFrame | ArrayLike


@contextmanager
def _as_input_error() -> Iterator[None]:
    """For scikit-learn's own checks of X and y."""
    try:
        yield
    except ValueError as error:
        raise InputError(str(error)) from None


@dataclass(eq=False, repr=False, kw_only=True)
class _Estimator(BaseEstimator):  # type: ignore[misc]
    """None leaves a setting at its default."""

    _task: ClassVar[Task]

    methods: str | Sequence[str] | None = None  # of several, a study recommends one
    k: int | str = "auto"
    k_range: tuple[int, int, int] | None = None
    norm: str = "euclidean"
    drop_irrelevant: bool = False
    split: str = "auto"
    protect: Sequence[str] = ()
    unit: str = ""
    seed: int = 0
    folds: int = 10
    repeats: int = 1
    sample: int | None = None
    fold_column: str | None = None
    group_column: str | None = None
    time_column: str | None = None
    ignore: Sequence[str] = ()
    columns: Mapping[str, Mapping[str, Any]] | None = None
    reading: Mapping[str, Any] | None = None

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = tags.input_tags.string = True
        return tags

    def _method(self) -> Method | None:
        """The one that was asked for, if there is just one."""
        known = all_methods(self._task)
        names = [self.methods] if isinstance(self.methods, str) else self.methods
        if not names:
            return min(known.values(), key=lambda method: method.preference)
        return known.get(names[0]) if len(names) == 1 else None

    def _frame(self, rows: Rows, reset: bool = False) -> pd.DataFrame:
        """Named columns match by name, as in the commands; others by their place."""
        is_frame = isinstance(rows, pd.DataFrame)
        if is_frame and reset:
            validate_data(self, rows, skip_check_array=True)
        if isinstance(rows, pd.DataFrame) and hasattr(self, "feature_names_in_"):
            return rows
        with _as_input_error():
            checks = {"dtype": None, "ensure_all_finite": False, "ensure_min_samples": 1 + reset}
            array = validate_data(self, rows, reset=reset, skip_check_array=is_frame, **checks)
        names = getattr(self, "feature_names_in_", [f"x{place}" for place in range(array.shape[1])])
        return pd.DataFrame(array).set_axis(names, axis=1).infer_objects()

    def _fit(self, rows: Rows, truth: NDArray[Any]) -> None:
        frame, target = self._frame(rows, reset=True), "y"
        if len(truth) != len(frame):
            raise InputError(tr("X has {rows:,} rows, but y has {count:,}.", rows=len(frame), count=len(truth)))
        while target in frame.columns.astype(str).str.lower():
            target += "_"
        options, method = self.get_params(), self._method()
        options |= {"target": target, "task": self._task, "methods": method.name if method else self.methods}
        settings, notices = settings_of(**options)
        for notice in notices:
            warnings.warn(notice, stacklevel=3)
        self.policy_ = fitted_policy(table_of(frame.assign(**{target: truth}), settings.reading), settings)

    def _cases(self, rows: Rows) -> Conformed:
        check_is_fitted(self, "policy_")
        return cases_of(self.policy_, self._frame(rows), Reading())

    def _verdicts(self, rows: Rows) -> Verdicts:
        cases = self._cases(rows)
        return self.policy_.decide(encoded(self.policy_, cases), in_full=False)

    def decide(self, X: Rows) -> pd.DataFrame:
        """The columns that a scored file adds: the decision, its expected loss, probabilities, notices and reasons."""
        cases = self._cases(X)
        added = scored_sheet(score(self.policy_, cases)).fields[len(cases.source.columns) :]
        return frame_of(added, X.index if isinstance(X, pd.DataFrame) else None)


@dataclass(eq=False, repr=False)
class CostSensitiveClassifier(ClassifierMixin, _Estimator):  # type: ignore[misc]
    """Takes the action of least expected loss. `losses` is a loss file's path, or a DataFrame of its shape."""

    _task: ClassVar[Task] = "classify"

    losses: Data | Mapping[str, Any] | None = None
    radius: str = "own-class"
    review_budget: float = 1.0
    capacity: Mapping[str, float] | None = None
    capacity_by: str = "rank"
    overrides: Sequence[Mapping[str, str]] = ()
    defer_far: bool = True
    class_shares: Mapping[Any, float] | None = None
    display_names: Mapping[str, str] | None = None
    current: str | None = None
    current_rule: Sequence[Mapping[str, str]] = ()
    cleaning: Mapping[str, Any] | None = None

    def fit(self, X: Rows, y: ArrayLike) -> Self:
        with _as_input_error():
            truth = column_or_1d(y, warn=True)
            check_classification_targets(truth[~pd.isna(truth)])
        self._fit(X, truth)
        schema, seen = self.policy_.dataset.schema, np.unique(truth[~pd.isna(truth)])
        numbers = schema.truth(
            cases_of(self.policy_, pd.DataFrame({schema.target: seen}), Reading()).columns[schema.target]
        )
        firsts = np.array([np.argmax(numbers == number) for number in range(len(schema.classes))])
        self._order = np.argsort(firsts)  # the engine lists the largest class first
        self.classes_ = seen[firsts[self._order]]
        given = dict(zip(schema.classes, seen[firsts].tolist(), strict=True))
        actions = self.policy_.loss.actions
        self.actions_ = np.array(
            [given.get(name, name) for name in actions], truth.dtype if actions == tuple(given) else object
        )
        return self

    def predict(self, X: Rows) -> NDArray[Any]:
        """(cases,) actions. One that is named after a class is given as `y` gave that class."""
        answers = self._verdicts(X).answers
        return np.asarray(self.actions_[answers])

    @available_if(lambda self: self._method() is None or self._method().has_probabilities)  # type: ignore[untyped-decorator]
    def predict_proba(self, X: Rows) -> NDArray[Any]:
        """(cases, classes), in the order of `classes_`."""
        if (probabilities := self._verdicts(X).probabilities) is None:
            raise InputError(tr("{method} gives no probabilities.", method=self.policy_.method_name))
        return probabilities[:, self._order]


@dataclass(eq=False, repr=False)
class NeighborRegressor(RegressorMixin, _Estimator):  # type: ignore[misc]
    """Predicts a number."""

    _task: ClassVar[Task] = "regress"

    def fit(self, X: Rows, y: ArrayLike) -> Self:
        with _as_input_error():
            truth = column_or_1d(y, warn=True)
        self._fit(X, truth)
        return self

    def predict(self, X: Rows) -> NDArray[Any]:
        """(cases,) predictions, in the target's units."""
        return self._verdicts(X).answers
