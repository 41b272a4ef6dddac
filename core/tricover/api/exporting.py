"""Writing a model for whoever is to run it."""

from os import PathLike
from pathlib import Path

from tricover.api.models import SavedModel, model_of
from tricover.api.studies import StudyResult
from tricover.conversions import File
from tricover.errors import InputError
from tricover.files import check_project_output, write_files
from tricover.project.file import read_project
from tricover.project.handover import model_alone
from tricover.project.saving import check_model_may_replace, project_writer
from tricover.reports.output_names import MODEL_SUFFIXES, check_file_name
from tricover.text import tr


def export(project: StudyResult | File, out: File, method: str | None = None) -> None:
    """Write a project's model alone, for `load` and `tricover score`.

    The file holds the attributes and the target of the training rows, since new cases are compared with them.

    Parameters
    ----------
    project : StudyResult or path
        The result of `tricover.study`, or a `.tricover` project that has been run.
    out : path
        The `.tricover` file to write.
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
    """
    if not isinstance(project, StudyResult | str | PathLike):
        raise InputError(tr("Give a study's result or a project's path, not {kind}.", kind=type(project).__name__))
    inputs = project.inputs if isinstance(project, StudyResult) else [Path(project)]
    check_file_name(Path(out), MODEL_SUFFIXES)
    check_project_output(Path(out), inputs, check_model_may_replace)
    if isinstance(project, StudyResult):
        model: SavedModel = project
    else:
        model = model_of(read_project(Path(project)), Path(project))
    write_files({Path(out): project_writer(model_alone(model.with_verdict(method)))}, inputs)
