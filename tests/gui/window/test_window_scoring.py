import numpy as np
import pandas as pd
import pytest

from tests.gui.window.test_window_health import open_view, open_worklist
from tests.samples import WITH_DEFER, credit_frame, saved
from tricover.project.file import read_project
from tricover_gui.document.document import CaseLocation


@pytest.fixture
def tab(analyst):
    analyst.run(k=15, losses=WITH_DEFER, methods=("knn-cost", "knn"))
    return analyst.page("use")


@pytest.fixture
def new_cases():
    return credit_frame(40, seed=1)


def score(user, tab, path):
    user.will_pick(path)
    user.click(tab.file_button)


def test_columns_are_mapped_and_the_real_loss_is_given(analyst, tab, new_cases, tmp_path):
    score(analyst, tab, saved(new_cases, tmp_path))
    score(analyst, tab, saved(new_cases.rename(columns={"income": "pay", "season": "Seasons"}), tmp_path, "other.csv"))
    dialog = analyst.dialog
    assert dialog.values == {"income": "", "season": "Seasons"} and not dialog.ok_button.isEnabled()
    analyst.choose(dialog.fields["income"], "pay")
    analyst.click(dialog.ok_button)
    plain, mapped = analyst.document.project.batches
    assert np.array_equal(plain.decisions.answers, mapped.decisions.answers)
    open_view(analyst, tab, tab.health)
    assert "real figure" in tab.health.page.text() and "other.csv" in tab.batch.currentText()


def test_a_chosen_method_and_row_notices(analyst, tab, new_cases, tmp_path):
    new_cases.loc[3, "season"] = "monsoon"
    open_view(analyst, tab, tab.model)
    analyst.choose(tab.model.choice, "Nearest neighbours")
    assert "trying “Nearest neighbours”" in tab.model_note.text()
    open_worklist(analyst, tab)
    score(analyst, tab, saved(new_cases.drop(columns="class"), tmp_path))
    assert tab.worklist.summary.text().startswith("40 cases") and "Nearest neighbours" in tab.batch.currentText()
    assert "See the notices" in tab.worklist.status.label.text()
    open_view(analyst, tab, tab.health)
    assert "(Rows affected: 1)" in tab.health.page.text() and "no outcomes yet" in tab.health.page.text()
    open_worklist(analyst, tab)
    analyst.click_cell(tab.worklist.table, tab.worklist.table.shown_rows().tolist().index(3))
    assert analyst.document.case == CaseLocation(3, 0) and analyst.window.workspace.why.isVisible()
    tab.remove_action.trigger()
    assert not analyst.document.project.batches and analyst.document.case is None


def test_a_typed_case_is_decided(analyst, tab):
    open_view(analyst, tab, tab.model)
    analyst.choose(tab.model.choice, "Cost-aware neighbours")
    open_worklist(analyst, tab)
    analyst.click(tab.case_button)
    analyst.press("Shift")
    for text, key in (("2900", "Tab"), ("30", "Tab"), ("summer", "Enter")):
        analyst.type(text)
        analyst.press(key)
    (batch,) = analyst.document.project.batches
    assert batch.values[0, :2].tolist() == [2900, 30] and "decision is “good”" in tab.worklist.summary.text()


def test_reviews_are_saved_and_exported(analyst, tab, new_cases, tmp_path):
    score(analyst, tab, saved(new_cases, tmp_path))
    batch, queue = analyst.document.project.batches[0], tab.worklist.review
    first, second = batch.queue[:2].tolist()
    assert analyst.document.case == CaseLocation(first, 0) and batch.stakes[first] == batch.stakes[batch.queue].max()
    analyst.fill(queue.note, "=called twice")
    analyst.press("2")
    assert analyst.document.case == CaseLocation(second, 0) and not queue.note.text()
    assert queue.progress.text().startswith("Reviews done: 1 of")
    analyst.will_pick(tmp_path / "out.csv")
    analyst.click(tab.worklist.export_button)
    exported = pd.read_csv(tmp_path / "out.csv").loc[first]
    assert (exported.decision, exported.review_decision, exported.review_note) == ("defer", "bad", "'=called twice")
    analyst.will_pick(tmp_path / "work.tricover")
    analyst.press("Ctrl+S")
    (review,) = read_project(tmp_path / "work.tricover").batches[0].reviews
    assert (review.row, review.decision, review.note) == (first, "bad", "=called twice")


def test_an_export_never_overwrites_the_scored_file(analyst, tab, new_cases, tmp_path):
    score(analyst, tab, path := saved(new_cases, tmp_path))
    before = path.read_bytes()
    analyst.click(tab.worklist.export_button)
    assert "is an input" in analyst.answer("Close") and path.read_bytes() == before
