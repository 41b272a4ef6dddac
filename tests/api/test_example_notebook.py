"""The example notebook, and the display of progress, in a real Jupyter kernel."""

import nbformat
import pytest
from nbclient import NotebookClient

from tests.api.pages import Page
from tricover.shipped import RESOURCES

NOTEBOOK = RESOURCES / "examples" / "credit.ipynb"

# It keeps what is published, since a later update replaces an output.
PROGRESS_CELL = """
from tricover.api import progress_display

progress_display.QUIET_SECONDS = progress_display.SECONDS_BETWEEN_UPDATES = 0
publisher = get_ipython().display_pub
publish = publisher.publish
lines = []
publisher.publish = lambda content, **options: (lines.append(content["text/plain"]), publish(content, **options))
tricover.study(loans, target="class", methods="knn", k=3, folds=2)
assert any("Fitting model" in line for line in lines)
assert "PySide6" not in __import__("sys").modules
"""


@pytest.fixture(scope="module")
def cells(tmp_path_factory):
    folder = tmp_path_factory.mktemp("notebook")
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell(PROGRESS_CELL))
    with pytest.MonkeyPatch.context() as patch:
        # So that none of the user's own kernels and start-up files is used.
        for name in ("IPYTHONDIR", "JUPYTER_DATA_DIR", "JUPYTER_CONFIG_DIR", "TMPDIR"):
            patch.setenv(name, str(folder))
        NotebookClient(notebook, resources={"metadata": {"path": str(folder)}}).execute()
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def page_of(cells, last_line):
    (cell,) = [cell for cell in cells if cell.source.splitlines()[-1] == last_line]
    (output,) = [output for output in cell.outputs if output.output_type == "execute_result"]
    return Page(output.data["text/html"])


def test_the_notebook_is_stored_without_outputs():
    notebook = nbformat.read(NOTEBOOK, as_version=4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") for cell in notebook.cells)


def test_the_result_shows_its_verdict_and_a_chart(cells):
    page = page_of(cells, "result")
    assert "less than today's rule" in page.text and "img" in page.tags


def test_the_plots_and_the_explanation_show(cells):
    assert "img" in page_of(cells, 'result.plot("cost-curve")').tags
    explanation = page_of(cells, "why")
    assert "Similar past cases" in explanation.text and "→" in explanation.text


def test_progress_is_one_output_that_is_empty_at_the_end(cells):
    (progress,) = [output for output in cells[-1].outputs if output.output_type == "display_data"]
    assert progress.data == {"text/html": "", "text/plain": ""}
