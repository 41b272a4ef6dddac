"""Running a study, and what it found."""

from collections.abc import Hashable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from tricover.api.class_values import ClassValues, answer_cells, class_values_of
from tricover.api.display import html_of, text_of
from tricover.api.explanations import CaseExplanation, explanation_of_held_out_row
from tricover.api.loss_arrays import lacks_classes, sorted_classes, with_classes
from tricover.api.method_table import checked_method, method_table
from tricover.api.models import SavedModel, model_of
from tricover.api.overviews import study_page, study_text
from tricover.api.progress_display import showing_progress
from tricover.api.training_frame import TrainingFrame, read_training_frame
from tricover.api.updated_frames import extended_frame
from tricover.api.updating import add_and_study, replace_and_study
from tricover.conversions import Data, File, frame_of, settings_of, table_of
from tricover.errors import InputError
from tricover.files import write_files
from tricover.notices import warn_of
from tricover.progress import part
from tricover.project.file import Project, read_project
from tricover.reading.polars_frames import is_polars_frame, pandas_frame_of
from tricover.reports.child_painter import QtUnavailable, child_painter
from tricover.reports.decisions import decision_fields
from tricover.reports.folder import Painter, check_folder, checked_formats, no_plots_notice, study_writers
from tricover.reports.output_names import check_folder_name
from tricover.reports.study_report import build_report
from tricover.reports.summary_file import summary_of
from tricover.settings.docstrings import documents_settings
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.history import record_run
from tricover.studies.previous_model import PREVIOUS, UPDATED
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.table.table import Table
from tricover.text import is_translated, tr
from tricover.views.assumptions import assumptions
from tricover.views.verdict import verdict_text

READING_SHARE = 0.02  # of the progress bar


class StudyResult(SavedModel):
    """What `tricover.study` found. A notebook shows its verdict, figures and a chart.

    `methods`, `decisions` and `summary` hold the figures, and `plot` gives the charts. It also decides and explains
    new cases, as a `SavedModel` does. `save` writes the report, and `tricover.export` the model alone.

    Parameters
    ----------
    results : Results
        The engine's results.
    inputs : sequence of Path, default=()
        The files that the study read. `save` never overwrites them.
    frame : TrainingFrame, optional
        The DataFrame that the study read, whose index and types the results take.
    project : Project, optional
        After an update, the project with these results and with its earlier models and scored files.

    Attributes
    ----------
    results : Results
        The engine's results.
    inputs : sequence of Path
        The files that the study read.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> result = tricover.study(flowers, target="target", methods="knn-cost", folds=5)
    >>> result.summary["folds"]
    5
    >>> result.decisions[["truth", "knn-cost"]].shape
    (150, 2)
    >>> result.methods.index.tolist()
    ['knn-cost', 'constant']
    >>> result.plot("calibration").save("calibration.png")
    """

    def __init__(
        self,
        results: Results,
        inputs: Sequence[Path] = (),
        frame: TrainingFrame | None = None,
        project: Project | None = None,
    ) -> None:
        project = project or Project(results.study.table, results.settings, results.study, results.settings)
        super().__init__(project, results.notices)
        self._results = results
        self.results = results
        self.inputs = inputs
        self._frame = frame

    def __repr__(self) -> str:
        return text_of(study_text(self.results))

    def _repr_html_(self) -> str:
        return html_of(study_page(self.results))

    @property
    def verdict(self) -> str:
        """The study's conclusion, in a sentence or two. After an update, it says whether to switch."""
        return verdict_text(self.results)

    @property
    def assumptions(self) -> list[str]:
        """What the study's figures assume, as a list of sentences. It holds only what applies, and may be empty."""
        return assumptions(self.results)

    @cached_property
    def summary(self) -> dict[str, Any]:
        """The verdict and each method's figures, as `summary.json` holds them."""
        return summary_of(self.results)

    @cached_property
    def methods(self) -> pd.DataFrame:
        """A row for each method, by its code: the recommended one first, and then the others from the least loss.

        `loss_per_case` is the held-out loss over all repeats: minus the gain if the losses are gains, and the mean
        squared error in a regression. `saving` is against today's rule if there is one, and else against the baseline.
        `saving_low` and `saving_high` are the ends of its 95% interval. The other columns are as in `summary`.
        """
        return method_table(self.results, self.summary)

    @cached_property
    def decisions(self) -> pd.DataFrame:
        """Each row's truth, fold and held-out decision by each method, with the columns of `decisions.csv`.

        It has the index of the table, so `table.join(result.decisions)` lines up. A class is given as the table gave
        it. A row that was never held out, such as one without a label, has no decision.
        """
        fields = decision_fields(self.results)
        decisions = frame_of(fields.in_order)
        for field in (*fields.first, *fields.last):
            if field.name in ("truth", PREVIOUS, UPDATED, *self.results.outcomes):
                decisions[field.name] = answer_cells(field, self._class_values)
        if self._frame is None:
            table = self.results.study.table
            if table.skipped_rows is not None:
                decisions.index = pd.Index(table.source_positions(np.arange(table.rows)))
            return decisions

        decisions = self._frame.aligned(decisions)
        for name, field in fields.identifiers.items():
            decisions[field.name] = self._frame.column(name).array
        return decisions

    @cached_property
    def _class_values(self) -> ClassValues:
        dataset = self.results.study.dataset
        if self._frame is None or dataset.table.column(dataset.schema.target).stays_text:
            return class_values_of(dataset)
        return self._frame.class_values(dataset.schema.target, class_values_of(dataset))

    def explain_held_out(self, label: Hashable, method: str | None = None) -> CaseExplanation:
        """Tell why a row of the table got its decision in `decisions`, from the model of the fold that held it out.

        `explain` is for new cases. It uses the model of all rows, which has seen this one.

        Parameters
        ----------
        label : hashable
            The row's label in the index of `decisions`.
        method : str, optional
            Any method that the study ran. By default, the recommended one.

        Returns
        -------
        CaseExplanation

        Raises
        ------
        InputError
            If no row or several rows have that label, or if the row was never held out.
        """
        method = checked_method(self.results, method)
        positions = np.flatnonzero(self.decisions.index.to_flat_index().isin([label]))
        if len(positions) != 1:
            raise InputError(
                tr(
                    "The index label {label} must identify exactly one row, but it matches {count:,}.",
                    label=repr(label),
                    count=len(positions),
                )
            )
        row_number = self.decisions["row"].iloc[positions[0]]
        row = -1 if pd.isna(row_number) else int(row_number) - 1
        with showing_progress():
            return explanation_of_held_out_row(self.results, method, row, self._class_values, self._frame)

    def update(self, *more_rows: Data, replace: bool = False, **reading: Any) -> "StudyResult":
        """Study these rows together with the present ones, under the same settings, and compare the two models.

        Parameters
        ----------
        *more_rows : DataFrame or path
            New cases with their outcomes, such as what `score` returned with the target added. A case that the study
            has already is not added again.
        replace : bool, default=False
            Whether a single table takes the place of the present rows.
        **reading
            Import options for these rows, as under `[reading]` in a settings file.

        Returns
        -------
        StudyResult
            Its `verdict` says whether to switch, and `summary["update"]` has the figures. This result stays as it is.
            In `decisions`, the present rows keep their labels, and the added rows follow them.

        Raises
        ------
        InputError
            If the rows lack a column, have another class, or bring no new outcome.
        """
        return _updated(self._project, self, more_rows, replace, Reading.checked(reading), self.inputs, self._frame)

    def save(self, folder: File, formats: Sequence[str] = (), *, appendix: bool = False) -> None:
        """Write what `tricover study` writes: `report.html`, `decisions.csv`, `summary.json` and `study.tricover`.

        Parameters
        ----------
        folder : path
            It is made if it does not exist. An earlier study's files in it are replaced.
        formats : sequence of {"pdf", "xlsx"}, default=()
            Formats of the report, besides HTML.
        appendix : bool, default=False
            Whether the report ends with the paper's experiments, such as the loss against K.

        Warns
        -----
        TriCoverWarning
            If Qt cannot draw on this computer. The report then has no plots.
        """
        check_folder_name(Path(folder))
        check_folder(Path(folder), checked_formats(formats), self.inputs, self._project)
        with showing_progress(), part(1.0, tr("Writing the report")), ExitStack() as stack:
            try:  # another process draws, so that Qt stays out of this one
                painter = stack.enter_context(child_painter()).ready()
            except QtUnavailable as error:
                painter = None
                warn_of([no_plots_notice(error)])
            self.write(Path(folder), formats, painter, appendix)

    def write(self, folder: Path, formats: Sequence[str], painter: Painter | None, appendix: bool = False) -> None:
        """Write the same files as `save`, with a painter that is already running.

        Parameters
        ----------
        folder : Path
            Where the files go.
        formats : sequence of {"pdf", "xlsx"}
            Formats of the report, besides HTML.
        painter : Painter or None
            What draws the plots. With None, the report has none.
        appendix : bool, default=False
            Whether the report ends with the paper's experiments.
        """
        results = self.results
        project = self._project
        if not project.runs:
            project = replace(project, runs=(record_run(results),))
        if not project.live_models and not is_translated():
            project = replace(project, recommended=self.with_verdict())
        report = build_report(results, project.runs, appendix)
        write_files(study_writers(project, results, folder, formats, report, painter), self.inputs)


@documents_settings(Settings.declared())
def study(table: Data, *, settings: File | None = None, ignore: Iterable[str] = (), **options: Any) -> StudyResult:
    """Cross-validate the methods on a table, and recommend one.

    Parameters
    ----------
    table : DataFrame or path
        The rows, with their target. A pandas or polars DataFrame is read as its CSV would be. Its index is no
        attribute, and comes back in the result's `decisions`.
    settings : path, optional
        A settings file, as the window saves it.
    ignore : str or list of str, default=()
        Columns to leave out.
    **options
        Any of the settings below. They override the file, except where they are None. One name may stand for a list
        of names, and a class may be given as the table has it, such as 1 or True.

        `losses` may be a dict, the path of a loss file, a DataFrame of the same shape, or a square matrix.
        `matrix[i][j]` is the loss of deciding class i when the truth is class j, with the classes sorted as in
        scikit-learn's `classes_`. For the classes 0 and 1, `[[0, 5], [1, 0]]` charges 5 for a missed 1.

    Returns
    -------
    StudyResult
        The figures, the held-out decisions, and the model of all rows.

    Other Parameters
    ----------------
    {settings}

    Raises
    ------
    InputError
        If the table or a setting cannot be used. The message says why.

    Warns
    -----
    TriCoverWarning
        With the study's notices, such as that a column was left out. The result's `notices` has them too.

    Examples
    --------
    A missed malignant tumour costs ten times as much as a false alarm:

    >>> import tricover
    >>> from sklearn.datasets import load_breast_cancer
    >>> tumours = load_breast_cancer(as_frame=True).frame
    >>> tumours["target"] = tumours["target"].map({0: "malignant", 1: "benign"})
    >>> losses = {"classes": ["benign", "malignant"], "matrix": [[0, 10], [1, 0]]}
    >>> result = tricover.study(tumours, target="target", losses=losses, methods=["knn", "knn-cost"])
    >>> result.summary["recommended"]
    'knn-cost'
    """
    losses = options.get("losses")
    if lacks_classes(losses):
        del options["losses"]  # they wait for the table, which has the classes
    study_settings, loss_notices = settings_of(settings, ignore, **options)
    inputs = [Path(source).absolute() for source in (table, settings, losses) if isinstance(source, str | PathLike)]

    with showing_progress(is_fitting=True):
        with part(READING_SHARE, tr("Reading the file")):
            training_table, frame = _read(table, study_settings)
        training_table = replace(training_table, notices=(*training_table.notices, *loss_notices))
        if lacks_classes(losses):
            classes = sorted_classes(training_table, study_settings)
            study_settings = study_settings.changed(losses=with_classes(losses, classes))
        with part(1 - READING_SHARE):
            results = Results(run_study(training_table, study_settings), study_settings)
    warn_of(results.notices)
    return StudyResult(results, inputs, frame)


def _read(table: Data, settings: Settings) -> tuple[Table, TrainingFrame | None]:
    if is_polars_frame(table):
        table = pandas_frame_of(table)
    if isinstance(table, pd.DataFrame):
        return read_training_frame(table, settings)
    return table_of(table, settings.reading), None


def update(project: File, *more_rows: Data, replace: bool = False, **reading: Any) -> StudyResult:
    """Study a saved project's rows together with new ones, under its settings, and compare with its model.

    Parameters
    ----------
    project : path
        A `.tricover` project that has been run. The file is not changed.
    *more_rows : DataFrame or path
        New cases with their outcomes. Without any, the project's own scored files with outcomes are added.
    replace : bool, default=False
        Whether a single table takes the place of the project's rows.
    **reading
        Import options for these rows, as under `[reading]` in a settings file.

    Returns
    -------
    StudyResult
        Its `verdict` says whether to switch. `save` writes the updated project.

    Raises
    ------
    InputError
        If the rows lack a column, have another class, or bring no new outcome.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> tricover.study(flowers.iloc[::2], target="target", methods="knn-cost").save("first")
    >>> updated = tricover.update("first/study.tricover", flowers.iloc[1::2])
    >>> updated.summary["update"]["switch"]
    False
    """
    path = Path(project)
    saved = read_project(path)
    return _updated(saved, model_of(saved, path), more_rows, replace, Reading.checked(reading), [path.absolute()], None)


def _updated(
    project: Project,
    model: SavedModel,
    sources: Sequence[Data],
    replaces: bool,
    reading: Reading,
    inputs: Sequence[Path],
    frame: TrainingFrame | None,
) -> StudyResult:
    if replaces and len(sources) != 1:
        raise InputError(tr("To replace the data, give one table."))
    with showing_progress(is_fitting=True):
        previous = model.with_verdict()
        label_notices: list[str] = []
        if replaces:
            if reading == Reading():
                reading = project.settings.reading
            table, frame = _read(sources[0], project.settings.changed(reading=reading))
            outcome = replace_and_study(project, previous, table, reading)
        else:
            outcome = add_and_study(project, previous, sources, reading)
            if frame is not None:
                frame, label_notices = extended_frame(frame, sources, outcome)
    warn_of([*label_notices, *outcome.notices])
    new_inputs = [Path(source).absolute() for source in sources if isinstance(source, str | PathLike)]
    return StudyResult(outcome.results, [*inputs, *new_inputs], frame, outcome.project)
