"""Writing a model for whoever is to run it."""

from os import PathLike
from pathlib import Path

from tricover.api.models import SavedModel, load, model_of
from tricover.api.studies import StudyResult
from tricover.conversions import File
from tricover.errors import InputError
from tricover.files import check_project_output, write_files
from tricover.project.file import read_project
from tricover.project.handover import model_alone, what_remains
from tricover.project.saving import check_model_may_replace, project_writer
from tricover.reports.output_names import MODEL_SUFFIXES, check_file_name
from tricover.reports.scorecard_files import SCORECARD_SUFFIXES, scorecard_notes, scorecard_writer
from tricover.text import tr
from tricover.views.identity import identity_sentence


def export(project: StudyResult | File, out: File, method: str | None = None) -> None:
    """Write a project's model alone, for `load` and `tricover score`.

    The file holds the attributes and the target of the training rows, since new cases are compared with them.
    The method "scorecard" can also be written as a SQL query or as a points table, which hold no training row.

    Parameters
    ----------
    project : StudyResult or path
        The result of `tricover.study`, or a `.tricover` project that has been run.
    out : path
        The `.tricover` file to write. For a scorecard, `.sql` gives the query, and `.csv` or `.xlsx` the points table.
    method : str, optional
        Any method that the study ran, or "previous". By default, the live model, or else the recommended method.

    Raises
    ------
    InputError
        If the project cannot be read, has no results or lacks that method, or if `out` cannot be written.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> result = tricover.study(flowers, target="target", methods=["knn", "knn-cost"])
    >>> tricover.export(result, "model.tricover", method="knn")
    >>> tricover.load("model.tricover").health(flowers)["method"]
    'knn'
    >>> tricover.export(tricover.study(flowers, target="target"), "model.sql", method="scorecard")
    """
    write_export(project, Path(out), method)


def write_export(project: StudyResult | File, out: Path, method: str | None) -> list[str]:
    """Do as `export`, and return what whoever gets the file should know."""
    if not isinstance(project, StudyResult | str | PathLike):
        raise InputError(tr("Give a study's result or a project's path, not {kind}.", kind=type(project).__name__))
    inputs = project.inputs if isinstance(project, StudyResult) else [Path(project)]
    if out.suffix.lower() in SCORECARD_SUFFIXES:
        model = project if isinstance(project, StudyResult) else load(project)  # which may be an exported model
        policy = model.policy(method)
        write_files({out: scorecard_writer(policy, out)}, inputs)
        return scorecard_notes(policy, out)

    check_file_name(out, MODEL_SUFFIXES)
    check_project_output(out, inputs, check_model_may_replace)
    chosen = _model_of(project).with_verdict(method)
    write_files({out: project_writer(model_alone(chosen))}, inputs)
    return [identity_sentence(chosen.policy), what_remains()]


def _model_of(project: StudyResult | File) -> SavedModel:
    if isinstance(project, StudyResult):
        return project
    return model_of(read_project(Path(project)), Path(project))
