"""A saved model, which decides new cases."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import pandas as pd

from tricover.api.class_values import ClassValues, answer_cells, class_values_of
from tricover.conversions import Data, File, cases_of, frame_of
from tricover.disk.leftovers import clean_folder
from tricover.errors import InputError
from tricover.progress import part
from tricover.project.file import Project, read_project_or_model
from tricover.reports.decisions import scored_sheet
from tricover.reports.health_files import health_summary
from tricover.scoring.batch import Batch, score
from tricover.scoring.health import health_of
from tricover.scoring.policy import Policy
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.studies.results import Results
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

    def score(
        self, new: Data, method: str | None = None, mapping: Mapping[str, str] | None = None, **reading: Any
    ) -> pd.DataFrame:
        """Decide new cases. The rows of one call share the capacities, as those of one file do.

        Parameters
        ----------
        new : DataFrame or path
            The cases. Their columns match the training columns by name, in any order or letter case.
        method : str, optional
            Any method that the study ran. By default, the recommended one.
        mapping : dict, optional
            By the name of a training column, its name in `new`.
        **reading
            Import options, as under `[reading]` in a settings file: `decimal=","`, for example.

        Returns
        -------
        DataFrame
            The columns of `new`, then `decision`, `region`, `expected_loss`, `p_CLASS` for each class, `notice`
            and the reasons. A regression adds its interval. The index is that of `new`. A decision for a class has
            the type that the class had in training, such as 1 or True.

        Raises
        ------
        InputError
            If a column that the model or the losses need is missing.
        """
        batch = self.batch(new, method, mapping, Reading.checked(reading), finds_seen=False)
        fields = scored_sheet(batch).fields
        decision = next(field for field in fields if field.name == "decision")
        decision_cells = answer_cells(decision, self._class_values)
        if not isinstance(new, pd.DataFrame):
            return frame_of(fields).assign(decision=decision_cells)
        # The caller's columns keep their types. Only a name that clashes with an added column changes.
        n_given = new.shape[1]
        given = new.set_axis([field.name for field in fields[:n_given]], axis=1)
        added = frame_of(fields[n_given:], new.index).assign(decision=decision_cells)
        return pd.concat([given, added], axis=1)

    def health(
        self, new: Data, method: str | None = None, mapping: Mapping[str, str] | None = None, **reading: Any
    ) -> dict[str, Any]:
        """Tell whether the decisions on new cases can be trusted.

        Parameters
        ----------
        new : DataFrame or path
            The cases. Those that have the target are compared with what was expected of them.
        method : str, optional
            Any method that the study ran. By default, the recommended one.
        mapping : dict, optional
            By the name of a training column, its name in `new`.
        **reading
            Import options, as under `[reading]` in a settings file.

        Returns
        -------
        dict
            What `tricover score --summary` writes, such as `status`, `message`, the `drift` of each attribute
            and `expected_loss_per_case`. With the target, `outcomes` names the segments that have moved.
        """
        batch = self.batch(new, method, mapping, Reading.checked(reading))
        return health_summary(batch, health_of(batch), self.verdict, self.assumptions)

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
        new: Data,
        method: str | None,
        mapping: Mapping[str, str] | None,
        reading: Reading,
        finds_seen: bool = True,
    ) -> Batch:
        """Decide new cases, and return the engine's record of them. Most programs need only `score` or `health`.

        Parameters
        ----------
        new : DataFrame or path
            The cases.
        method : str or None
            Any method that the study ran, or None for the recommended one.
        mapping : dict or None
            By the name of a training column, its name in `new`.
        reading : Reading
            The import options.
        finds_seen : bool, default=True
            Whether to look for cases that were among the training rows.

        Returns
        -------
        Batch
        """
        policy = self.policy(method)
        training_table = policy.dataset.table
        mapping = {training_table.column(name).name: new_name for name, new_name in (mapping or {}).items()}
        with part(0.3, tr("Reading the file")):
            cases = cases_of(policy, new, reading, mapping)
        with part(0.7):
            return score(policy, cases, mapping, finds_seen)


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
