"""What the classifier and the regressor share."""

from collections.abc import Sequence
from typing import Any, ClassVar

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_is_fitted, validate_data

from tricover.api.class_values import ClassValues
from tricover.api.progress_display import showing_progress
from tricover.api.scored_frames import scored_frame
from tricover.api.training_frame import read_training_frame
from tricover.arrays import Floats
from tricover.conversions import PolarsFrame, cases_of, settings_of
from tricover.decision.rule_lists import rule_notices
from tricover.estimators.inputs import as_input_error, check_length, unused_name, with_groups
from tricover.methods.method import Method
from tricover.methods.registry import all_methods
from tricover.notices import warn_of
from tricover.progress import part
from tricover.reading.conform import Conformed
from tricover.reading.polars_frames import is_polars_frame, pandas_frame_of
from tricover.scoring.cases import Cases
from tricover.scoring.decisions import Decisions
from tricover.scoring.file_notices import find_file_notices
from tricover.scoring.policy import Policy
from tricover.scoring.reliance import reliance_by_column
from tricover.scoring.score import encoded, score
from tricover.scoring.study_policies import fitted_policy
from tricover.settings.reading import Reading
from tricover.settings.study import Settings, Task
from tricover.studies.date_leaks import withheld_dates, withheld_sentence
from tricover.studies.notices import left_out_notices
from tricover.studies.preparing import PreparedStudy, Preparer
from tricover.table.labels import drop_non_labels
from tricover.text import tr

Rows = pd.DataFrame | PolarsFrame | ArrayLike


class PolicyEstimator(BaseEstimator):  # type: ignore[misc]
    """An estimator that fits the engine's `Policy`, and decides with it."""

    _task: ClassVar[Task]
    # Under metadata routing, `fit` takes the groups without being asked to, as scikit-learn's group splitters do.
    __metadata_request__fit: ClassVar[dict[str, bool]] = {"groups": True}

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
        check_is_fitted(self, "policy_")
        frame = self._frame(X)
        with showing_progress():
            batch = score(self.policy_, cases_of(self.policy_, frame, Reading()), finds_seen=False)
        warn_of(batch.notices)
        return scored_frame(frame, batch, self._class_values()).iloc[:, frame.shape[1] :]

    @property
    def feature_importances_(self) -> Floats:
        """How much the model relies on each column of `X` (n_features_in_,), as shares that add up to 1.

        A date or a text has one figure for all its parts. A column that the model does not read has 0.
        """
        check_is_fitted(self, "policy_")
        importances = np.zeros(self.n_features_in_)
        for name, reliance in reliance_by_column(self.policy_).items():
            importances[self._column_positions[name]] = reliance
        return importances

    def _class_values(self) -> ClassValues:
        """Return, by the engine's name of each class, the value that `decide` gives for it."""
        return {}

    # Fitting

    def _single_method(self) -> Method | None:
        """Return the method that will be fitted, or None if a study has to pick one of several."""
        methods = all_methods(self._task)
        names = [self.methods] if isinstance(self.methods, str) else self.methods
        if not names:
            return min(methods.values(), key=lambda method: method.preference)
        if len(names) == 1:
            return methods.get(names[0])
        return None

    def _settings(self, **changes: Any) -> tuple[Settings, Sequence[str]]:
        """Return the parameters as settings, with these changes, and the notices on them."""
        options = self.get_params() | {"task": self._task} | changes
        method = self._single_method()
        if method is not None:
            options["methods"] = method.name
        settings, notices = settings_of(**options)
        if method is not None and not method.uses_k and settings.k != "auto":
            notice = tr("The method {method} has no K, so the parameter k changes nothing.", method=method.name)
            notices = [notice, *notices]
        return settings, notices

    def _fit_policy(
        self, X: Rows, y: "pd.Series[Any]", groups: ArrayLike | None, settings: Settings, notices: Sequence[str]
    ) -> None:
        """Set `policy_`, and warn of `notices` together with those on the data."""
        frame = self._frame(X, reset=True)
        check_length("y", y, frame)
        if groups is not None:
            frame, settings = with_groups(frame, settings, groups)
        target = unused_name(frame, "y")
        settings = settings.changed(target=target)

        table, training_frame = read_training_frame(frame.assign(**{target: y.to_numpy()}), settings)
        preparer = Preparer()
        with showing_progress(is_fitting=True), part(1.0, tr("Fitting the model")):
            self.policy_ = fitted_policy(table, settings, preparer)
        self._column_positions = training_frame.column_positions
        warn_of([*notices, *_data_notices(preparer.study(table, settings))])

    # Reading X

    def _frame(self, X: Rows, reset: bool = False) -> pd.DataFrame:
        """Return X with named columns. With `reset`, record their names and number, as `fit` must."""
        if is_polars_frame(X):
            X = pandas_frame_of(X)
        if isinstance(X, pd.DataFrame):
            if reset:
                validate_data(self, X, skip_check_array=True)
            if hasattr(self, "feature_names_in_"):
                return X  # the engine matches the columns by name, in any order
        with as_input_error():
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

    def _cases(self, X: Rows) -> Cases:
        """Return the encoded cases, and warn of whatever could not be read."""
        check_is_fitted(self, "policy_")
        conformed = cases_of(self.policy_, self._frame(X), Reading())
        cases = encoded(self.policy_, conformed)
        warn_of([*find_file_notices(self.policy_, conformed, cases), *_blank_column_notices(self.policy_, conformed)])
        return cases

    def _truth_of(self, labels: "pd.Series[Any]") -> Floats:
        """Return `Schema.truth` (rows,) of the labels. A word that `fit` took for a missing label, as NA, is NaN."""
        schema = self.policy_.dataset.schema
        frame = pd.DataFrame({schema.target: labels.to_numpy()})
        column = cases_of(self.policy_, frame, Reading()).columns[schema.target]
        if schema.classes:
            column, _ = drop_non_labels(column, schema.classes)
        truth: Floats = schema.truth(column)
        return truth

    def _decisions(self, cases: Cases) -> Decisions:
        """Return the answers and the probabilities, without the reasons."""
        with showing_progress(), part(1.0, tr("Deciding the cases")):
            return self.policy_.decide(cases, in_full=False)


def _blank_column_notices(policy: Policy, conformed: Conformed) -> list[str]:
    """Name the wholly missing columns that a formula or an override reads. `predict` has no notice for each case."""
    notices = []
    for name in policy.columns_read:
        is_blank = conformed.columns[name].missing & ~conformed.unreadable.get(name, np.False_)
        if len(is_blank) and is_blank.all():
            notices.append(
                tr(
                    "“{name}” is missing in every case, although the losses or overrides read it. A formula that "
                    "needs it takes its median in the training data.",
                    name=name,
                )
            )
    return notices


def _data_notices(prepared: PreparedStudy) -> list[str]:
    """Return those of a study's notices that say what was not used. Its other remarks would recur in every fold."""
    dataset = prepared.dataset
    notices = [*dataset.table.notices, *left_out_notices(dataset, prepared.roles)]
    leaking_dates = [name for name in withheld_dates(dataset) if prepared.settings.column(name).weight == "auto"]
    if leaking_dates:
        notices.append(withheld_sentence(leaking_dates))
    return [*notices, *rule_notices(dataset.table, prepared.settings)]
