"""Writing a model for whoever is to run it."""

from pathlib import Path

from tricover.api.models import results_of
from tricover.conversions import File
from tricover.files import check_project_output, write_files
from tricover.project.file import read_project
from tricover.project.handover import model_alone
from tricover.project.saving import check_model_may_replace, project_writer
from tricover.reports.output_names import MODEL_SUFFIXES, check_file_name


def export(project: File, out: File, method: str | None = None) -> None:
    """Write a project's model alone, for `load` and `tricover score`.

    The file holds the attributes and the target of the training rows, since new cases are compared with them.

    Parameters
    ----------
    project : path
        A `.tricover` project that has been run.
    out : path
        The `.tricover` file to write.
    method : str, optional
        Any method that the study ran. By default, the recommended one.

    Raises
    ------
    InputError
        If the project cannot be read, has no results or lacks that method, or if `out` cannot be written.

    Examples
    --------
    >>> import tricover
    >>> from sklearn.datasets import load_iris
    >>> flowers = load_iris(as_frame=True).frame
    >>> tricover.study(flowers, target="target", methods=["knn", "knn-cost"]).save("results")
    >>> tricover.export("results/study.tricover", "model.tricover", method="knn")
    >>> tricover.load("model.tricover").health(flowers)["method"]
    'knn'
    """
    path = Path(project)
    check_file_name(Path(out), MODEL_SUFFIXES)
    check_project_output(Path(out), [path], check_model_may_replace)
    alone = model_alone(results_of(read_project(path), path), method)
    write_files({Path(out): project_writer(alone)}, [path])
