"""A saved model, which decides new cases."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pandas as pd

from tricover.api.class_values import ClassValues, class_values_of
from tricover.api.progress_display import showing_progress
from tricover.api.scored_frames import scored_frame
from tricover.api.training_frame import TrainingFrame
from tricover.conversions import TEXT_DTYPE, File, GivenCases, NewCases, cases_of, given_cases, no_cases
from tricover.disk.leftovers import clean_folder
from tricover.errors import InputError
from tricover.notices import warn_of
from tricover.progress import part
from tricover.project.file import Project, read_project_or_model
from tricover.project.live import LiveModel, with_verdict_of
from tricover.reports.health_files import health_summary
from tricover.scoring.batch import Batch
from tricover.scoring.health import health_of
from tricover.scoring.policy import Policy
from tricover.scoring.score import score
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.settings.study import CapacityBy, Settings
from tricover.studies.results import Results
from tricover.table.limits import NoRowsError
from tricover.text import tr

# What shows, plots or explains is imported on first use, so that a service which only scores starts sooner.
if TYPE_CHECKING:
    from tricover.api.display import Part
    from tricover.api.explanations import CaseExplanation
    from tricover.api.named_charts import ChartMaker
    from tricover.api.plots import PlotResult


class SavedModel:
    """The model that was fitted on all rows of a study, ready to decide new cases.

    Get one from `tricover.load`. The result of `tricover.study` is one too. `score` decides cases, `explain` tells
    why one got its decision, `health` checks a batch, and `plot` gives charts. A notebook shows the model's figures.

    Parameters
    ----------
    project : Project
        A project that has been run, or an exported model. Once a project has a live model, that one decides.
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

    def __init__(self, project: Project, notices: Sequence[str] = ()) -> None:
        self.notices = notices
        self._project = project
        self._frame: TrainingFrame | None = None  # only a study's result has the DataFrame that it read
        self._policies: dict[str | None, Policy] = {}
        self._models: dict[str | None, LiveModel] = {}

    def __repr__(self) -> str:
        from tricover.api.display import text_of

        return text_of(self._page())

    def _repr_html_(self) -> str:
        from tricover.api.display import html_of

        return html_of(self._page())

    def _page(self) -> list["Part"]:
        from tricover.api.overviews import model_page

        return model_page(self.policy(), self.verdict, self.assumptions, self.notices)

    @cached_property
    def _results(self) -> Results:
        """The results of the project's last run. A live model needs none, so they are worked out on demand."""
        results = self._project.results()
        assert results is not None
        return results

    @property
    def verdict(self) -> str:
        """The study's conclusion, in a sentence or two."""
        return self.with_verdict().verdict

    @property
    def assumptions(self) -> list[str]:
        """What the study's figures assume, as a list of sentences. It holds only what applies, and may be empty."""
        return list(self.with_verdict().assumptions)

    @property
    def model_id(self) -> str:
        """The model's identifier, which every scored case gets in the column `model_id`."""
        return self.policy().identity.id

    @cached_property
    def _class_values(self) -> ClassValues:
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
            Any method that the study ran, or "previous" for the model that was live before. By default, the live
            model, or else the recommended method.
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
        with showing_progress():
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
            As in `score`.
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
        with showing_progress():
            _, batch = self._decided(new, method, mapping, Reading.checked(reading), capacity_by=capacity_by)
            model = self.with_verdict(method)
        return health_summary(batch, health_of(batch), model.verdict, list(model.assumptions))

    def explain(
        self, case: NewCases, method: str | None = None, mapping: Mapping[str, str] | None = None, **reading: Any
    ) -> "CaseExplanation":
        """Tell why one case gets its decision, as the window's Why panel does. The answer shows in a notebook.

        The case is decided as if it came alone, so an action with a capacity goes by the study's cut-off.

        Parameters
        ----------
        case : dict, Series, DataFrame or path
            One case, such as `new.iloc[0]`. Its columns match as in `score`.
        method : str, optional
            Any method that the study ran. By default, the recommended one.
        mapping : dict, optional
            By the name of a training column, its name in `case`.
        **reading
            Import options, as under `[reading]` in a settings file.

        Returns
        -------
        CaseExplanation
            With the `decision`, and with `reasons`, `similar` and `what_if` as DataFrames.

        Raises
        ------
        InputError
            If there is not exactly one case, or one of `columns` is missing.
        """
        from tricover.api.explanations import explanation_of_only_case

        with showing_progress():
            _, batch = self._decided(case, method, mapping, Reading.checked(reading), finds_seen=False)
            return explanation_of_only_case(batch, self._class_values, self._frame)

    def plot(self, name: str = "cost-curve", attribute: str | None = None, **options: Any) -> "PlotResult":
        """Return one of the window's charts. It shows in a notebook, and has `save(path)` and `data`.

        Parameters
        ----------
        name : str, default="cost-curve"
            An exported model has only the last three. A wrong name is refused with the list of those that apply.

            - "methods": each method's loss per case.
            - "cost-curve": the loss against the share of cases acted on. Without two classes and probabilities, it
              is against the share deferred, or else against K, or else by method.
            - "k", "deferral": the loss against K, and against the share deferred.
            - "roc", "gains", "calibration": the quality of the probabilities.
            - "errors", "error-rate": each method's high-cost errors, and its error rate.
            - "cost-ratio", "cost-ratio-error-rate": those two against the ratio of the costs.
            - "map", "probability-map", "covers": the decisions, the probability, or the covers and regions, over
              two attributes.
            - "margins": each case's margins to the covers.
            - "radius-boundary", "radius-loss": the three radius rules compared. These fit further models.
            - "cleaning", "cleaning-loss": the rows that cleaning kept, and the loss with and without it.
            - "predictions", "residuals", "errors-over-time": the held-out errors of a regression.
            - "reliance": how much the model relies on each column.
            - "effect", "distribution": an attribute's partial dependence, and its values by class.
        attribute : str, optional
            The attribute of "effect" and "distribution". By default, the one on which the model relies most.
        **options
            `method` is by default the recommended one. The maps take the attributes `x` and `y`, `dots` ("classes",
            "decisions", "mistakes" or "hidden") and `target_class`, whose probability or margin is shown. "k" and
            the plots of errors take `boundary_only=True`, and "errors" and "error-rate" take `at_best_k=True`.

        Returns
        -------
        PlotResult

        Raises
        ------
        InputError
            If the plot, an option or an attribute is not known. The message lists those that are.
        """
        from tricover.api.named_charts import named_chart
        from tricover.api.plots import PlotResult

        if attribute is not None:
            options["attribute"] = attribute
        with showing_progress(is_fitting=True), part(1.0, tr("Drawing…")):
            chart = named_chart(self._chart_makers, name, options)
        return PlotResult(chart, self._frame)

    @cached_property
    def _chart_makers(self) -> dict[str, "ChartMaker"]:
        from tricover.api.named_charts import ModelCharts, StudyCharts

        study_makers = {}
        if self._project.study is not None and not self._project.has_candidate:  # or it would be another model's study
            study_makers = StudyCharts(self._results).makers()
        return study_makers | ModelCharts(self.policy).makers()

    def __getstate__(self) -> dict[str, Any]:
        """Leave out the charts' caches, which cannot be pickled, as for a pool of processes."""
        return {name: value for name, value in vars(self).items() if name != "_chart_makers"}

    def _decided(
        self, new: NewCases, method: str | None, mapping: Mapping[str, str] | None, reading: Reading, **options: Any
    ) -> tuple[GivenCases, Batch]:
        """Return the cases and their `batch`, and warn of its notices. Unlike a command, this takes an empty file."""
        policy = self.policy(method)
        given = given_cases(policy, new, mapping)
        try:
            batch = self.batch(given, method, mapping, reading, **options)
        except NoRowsError as error:
            given = no_cases(policy, error.header, mapping).astype(TEXT_DTYPE)  # a file's columns come back as text
            batch = self.batch(given, method, mapping, reading, **options)
        warn_of(batch.notices)
        return given, batch

    def policy(self, method: str | None = None) -> Policy:
        """Return the engine's fitted model with its decision rule. Most programs need only `score`.

        Parameters
        ----------
        method : str, optional
            As in `score`.

        Returns
        -------
        Policy
        """
        if method not in self._policies:
            stored_model = self._project.stored_model(method)
            if stored_model is None:
                self._policies[method] = final_policy(self._results, method)
            else:
                self._policies[method] = stored_model.policy
        return self._policies[method]

    def with_verdict(self, method: str | None = None) -> LiveModel:
        """Return the `policy` with the verdict and the assumptions of the study that it came from.

        Parameters
        ----------
        method : str, optional
            As in `score`.

        Returns
        -------
        LiveModel
        """
        if method not in self._models:
            stored_model = self._project.stored_model(method)
            self._models[method] = stored_model or with_verdict_of(self._results, self.policy(method))
        return self._models[method]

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
            As in `score`.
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
        mapping = {training_table.column(str(name)).name: str(label) for name, label in (mapping or {}).items()}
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
    with showing_progress():
        return model_of(read_project_or_model(Path(path)), Path(path))


def model_of(project: Project, path: Path) -> SavedModel:
    """Return the model of a project that was read from `path`."""
    if project.model is None and project.study is None:
        raise InputError(tr("{file} has no results yet. Open it, press Run and save.", file=path.name))
    return SavedModel(project, _project_notices(project))


def _project_notices(project: Project) -> list[str]:
    """Return a sentence if the project's decisions are not those that its settings or results would suggest."""
    if project.has_candidate:
        notice = tr(
            "The project's results belong to a candidate model that has not been made live. The live model, {id}, "
            "decides the cases unless you ask for another method.",
            id=project.live_models[-1].id,
        )
        return [notice]
    if project.study is not None and project.result_settings != project.settings:
        return [
            tr("The project's settings were changed after its last run. These decisions use the settings of that run.")
        ]
    return []
