"""A saved model, which decides new cases."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from tricover.api.class_values import ClassValues, class_values_of
from tricover.api.scored_frames import scored_frame
from tricover.conversions import TEXT_DTYPE, File, GivenCases, NewCases, cases_of, given_cases, no_cases
from tricover.disk.leftovers import clean_folder
from tricover.errors import InputError
from tricover.notices import warn_of
from tricover.progress import part
from tricover.project.file import Project, read_project_or_model
from tricover.reports.health_files import health_summary
from tricover.scoring.batch import Batch, score
from tricover.scoring.health import health_of
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.settings.study import CapacityBy, Settings
from tricover.studies.results import Results
from tricover.table.limits import NoRowsError
from tricover.text import tr
from tricover.views.assumptions import assumptions
from tricover.views.verdict import verdict_text


class SavedModel:
    """The model that was fitted on all rows of a study, ready to decide new cases.

    Get one from `tricover.load`. The result of `tricover.study` is one too.

    Parameters
    ----------
    results : Results or None
        The engine's results of a study, with any of whose methods the model can score.
    alone : Project, optional
        An exported model, in place of `results`. It holds one method.
    notices : sequence of str, default=()
        What the user should know about the file that the model came from.

    Attributes
    ----------
    notices : sequence of str
        For example, that the project's settings were changed after its last run.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> tricover.study(flowers, target="target", methods="knn-cost").save("results")
    >>> model = tricover.load("results/study.tricover")
    >>> new = flowers.drop(columns="target").iloc[[0, 75, 140]]
    >>> model.score(new)["decision"].to_dict()
    {0: 0, 75: 1, 140: 2}
    >>> model.health(new)["rows"]
    3
    """

    def __init__(self, results: Results | None, alone: Project | None = None, notices: Sequence[str] = ()) -> None:
        self.notices = notices
        self._results = results
        self._exported = alone
        self._policies: dict[str | None, Policy] = {}

    @cached_property
    def verdict(self) -> str:
        """The study's conclusion, in a sentence or two."""
        if self._results is not None:
            return verdict_text(self._results)
        assert self._exported is not None
        return self._exported.verdict

    @cached_property
    def assumptions(self) -> list[str]:
        """What the study's figures assume, as a list of sentences. It holds only what applies, and may be empty."""
        if self._results is not None:
            return assumptions(self._results)
        assert self._exported is not None
        return list(self._exported.assumptions)

    @cached_property
    def _class_values(self) -> ClassValues:
        if self._results is not None:
            return class_values_of(self._results.study.dataset)
        return class_values_of(self.policy().dataset)

    @property
    def columns(self) -> list[str]:
        """The names of the columns that scoring needs: those that the model, the losses and the overrides read."""
        return list(self.policy().used_columns)

    def score(
        self,
        new: NewCases,
        method: str | None = None,
        mapping: Mapping[str, str] | None = None,
        *,
        capacity_by: CapacityBy | None = None,
        **reading: Any,
    ) -> pd.DataFrame:
        """Decide new cases. The rows of one call share the capacities, as those of one file do.

        Parameters
        ----------
        new : DataFrame, dict, list of dicts, Series or path
            The cases. Their columns match the training columns by name, in any order or letter case. A DataFrame
            may be of pandas or polars. A dict holds one case, or a list for each column. None is a blank, as is a
            key that only some of the dicts have. No rows give no rows.
        method : str, optional
            Any method that the study ran. By default, the recommended one.
        mapping : dict, optional
            By the name of a training column, its name in `new`.
        capacity_by : {"rank", "threshold"}, optional
            "threshold" decides each case as if it came alone, by the study's cut-offs. "rank" gives a limited action
            to the cases of this call that gain most, unless they are too few to rank. By default, as in the study.
        **reading
            Import options, as under `[reading]` in a settings file: `decimal=","`, for example.

        Returns
        -------
        pandas.DataFrame
            The columns of `new`, then `decision`, `region`, `expected_loss`, `p_CLASS` for each class, `notice`
            and the reasons. A regression adds its interval. The index is that of `new`. A decision for a class has
            the type that the class had in training, such as 1 or True.

        Raises
        ------
        InputError
            If one of `columns` is missing, or the cases have another form.

        Warns
        -----
        TriCoverWarning
            With the notices on the cases as a whole, such as that a column's cells could not be read.
        """
        given, batch = self._decided(
            new, method, mapping, Reading.checked(reading), finds_seen=False, capacity_by=capacity_by
        )
        return scored_frame(given, batch, self._class_values)

    def health(
        self,
        new: NewCases,
        method: str | None = None,
        mapping: Mapping[str, str] | None = None,
        *,
        capacity_by: CapacityBy | None = None,
        **reading: Any,
    ) -> dict[str, Any]:
        """Tell whether the decisions on new cases can be trusted.

        Parameters
        ----------
        new : DataFrame, dict, list of dicts, Series or path
            The cases, as in `score`. Those with the target are compared with what was expected of them.
        method : str, optional
            Any method that the study ran. By default, the recommended one.
        mapping : dict, optional
            By the name of a training column, its name in `new`.
        capacity_by : {"rank", "threshold"}, optional
            As in `score`.
        **reading
            Import options, as under `[reading]` in a settings file.

        Returns
        -------
        dict
            What `tricover score --summary` writes, such as `status`, `message`, the `drift` of each attribute
            and `expected_loss_per_case`. With the target, `outcomes` names the segments that have moved.
        """
        _, batch = self._decided(new, method, mapping, Reading.checked(reading), capacity_by=capacity_by)
        return health_summary(batch, health_of(batch), self.verdict, self.assumptions)

    def _decided(self, new: NewCases, method: str | None, *arguments: Any, **options: Any) -> tuple[GivenCases, Batch]:
        """Return the cases and their `batch`, and warn of its notices. Unlike a command, this takes an empty file."""
        policy = self.policy(method)
        given = given_cases(policy, new)
        try:
            batch = self.batch(given, method, *arguments, **options)
        except NoRowsError as error:
            given = no_cases(policy, error.header).astype(TEXT_DTYPE)  # a file's columns are returned as text
            batch = self.batch(given, method, *arguments, **options)
        warn_of(batch.notices)
        return given, batch

    def policy(self, method: str | None = None) -> Policy:
        """Return the engine's fitted model with its decision rule. Most programs need only `score`.

        Parameters
        ----------
        method : str, optional
            Any method that the study ran. By default, the recommended one.

        Returns
        -------
        Policy
        """
        if self._results is not None:
            if method not in self._policies:
                self._policies[method] = final_policy(self._results, method)
            return self._policies[method]
        assert self._exported is not None and self._exported.model is not None
        policy = self._exported.model
        if method not in (None, policy.method_name):
            raise InputError(tr("This file holds only the model of {method}.", method=policy.method_name))
        return policy

    def batch(
        self,
        new: NewCases,
        method: str | None,
        mapping: Mapping[str, str] | None,
        reading: Reading,
        finds_seen: bool = True,
        capacity_by: CapacityBy | None = None,
    ) -> Batch:
        """Decide new cases, and return the engine's record of them. Most programs need only `score` or `health`.

        Parameters
        ----------
        new : DataFrame, dict, list of dicts, Series or path
            The cases.
        method : str or None
            Any method that the study ran, or None for the recommended one.
        mapping : dict or None
            By the name of a training column, its name in `new`.
        reading : Reading
            The import options.
        finds_seen : bool, default=True
            Whether to look for cases that were among the training rows.
        capacity_by : {"rank", "threshold"}, optional
            As in `score`.

        Returns
        -------
        Batch
        """
        if capacity_by is not None:
            Settings.checked({"capacity_by": capacity_by})  # refuses any other value by name
        policy = self.policy(method)
        training_table = policy.dataset.table
        mapping = {training_table.column(name).name: new_name for name, new_name in (mapping or {}).items()}
        with part(0.3, tr("Reading the file")):
            cases = cases_of(policy, new, reading, mapping)
        with part(0.7):
            return score(policy, cases, mapping, finds_seen, capacity_by)


def load(path: File) -> SavedModel:
    """Read the model of a project, or a model that was exported.

    Parameters
    ----------
    path : path
        A `.tricover` file. It holds no pickle, so reading it runs no code.

    Returns
    -------
    SavedModel

    Raises
    ------
    InputError
        If the file cannot be read, or is a project that was never run.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> tricover.study(flowers, target="target", methods="knn-cost").save("results")
    >>> tricover.load("results/study.tricover").score(flowers.head(2))["decision"].tolist()
    [0, 0]
    """
    clean_folder(Path(path).resolve().parent)
    project = read_project_or_model(Path(path))
    if project.model is not None:
        return SavedModel(None, project)
    notices = []
    if project.result_settings != project.settings:
        notices.append(tr("The project's settings were changed after its last run. These decisions follow that run."))
    return SavedModel(results_of(project, Path(path)), None, notices)


def results_of(project: Project, path: Path) -> Results:
    results = project.results()
    if results is None:
        raise InputError(tr("{file} has no results yet. Open it, press Run and save.", file=path.name))
    return results
