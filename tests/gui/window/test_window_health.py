import numpy as np
import pytest
from PySide6.QtCore import Qt

import tricover
from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, saved


def month(rows, seed):
    return credit_frame(rows, seed).assign(case_id=np.arange(rows) + 1000 * seed, sex=np.resize(["f", "m"], rows))


@pytest.fixture
def tab(user, tmp_path):
    user.open(saved(month(600, 0), tmp_path))
    user.run(k=25, losses=WITH_DEFER, methods=("knn-cost",), protect=("sex",))
    return user.page("use")


def score(user, tab, frame, path):
    user.will_pick(saved(frame, path.parent, path.name))
    user.click(tab.file_button)


def open_view(user, tab, view):
    bar = tab.tabs.tabBar()
    user.qtbot.mouseClick(bar, Qt.MouseButton.LeftButton, pos=bar.tabRect(tab.tabs.indexOf(view)).center())
    user.wait()


def open_worklist(user, tab):
    open_view(user, tab, tab.tabs.widget(0))


def test_a_shifted_month_is_flagged_and_the_trend_shows_both(user, tab, tmp_path):
    score(user, tab, month(300, 1), tmp_path / "may.csv")
    assert tab.worklist.status.label.text().startswith("OK")
    june = month(300, 2)
    score(user, tab, june.assign(income=june["income"] * 0.7).drop(columns="class"), tmp_path / "june.csv")
    assert tab.worklist.status.label.text().startswith("Check") and "“income”" in tab.worklist.status.label.text()
    open_view(user, tab, tab.health)
    assert tab.health.drifts.sheet_model.fields[0].shown(0) == "income" and "was really" not in tab.health.page.text()
    user.will_pick(saved(june[["case_id", "class"]], tmp_path, "outcomes.csv"))
    user.click(tab.health.outcomes_button)
    assert "was really" in tab.health.page.text()
    user.will_pick(tmp_path / "health.html")
    user.click(tab.health.report_button)
    assert "Check before" in (tmp_path / "health.html").read_text("utf-8")
    open_view(user, tab, tab.trend)
    assert [tab.trend.table("trend").sheet_model.fields[2].shown(row) for row in range(2)] == ["Looks OK", "Check"]


def test_a_reviewer_sees_no_protected_column_and_is_recorded(user, tab, tmp_path):
    score(user, tab, month(60, 1), tmp_path / "may.csv")
    assert {"income", "sex"} & {field.name for field in tab.worklist.table.sheet_model.fields} == {"income"}
    user.fill(tab.worklist.review.reviewer, "second desk")
    user.click(tab.worklist.review.action_buttons[1])
    (review,) = user.document.project.batches[0].reviews
    assert (review.decision, review.by, review.time[:2]) == ("bad", "second desk", "20")


def test_a_file_decided_under_other_losses_says_so_and_is_decided_again(user, tab, tmp_path):
    score(user, tab, month(60, 1), tmp_path / "may.csv")
    assert not tab.worklist.again_button.isVisible() and len(user.document.project.batches[0].queue)
    user.document.edit("", losses=FIVE_TO_ONE)
    user.wait()
    assert tab.worklist.again_button.isVisible()
    user.click(tab.worklist.again_button)
    assert not tab.worklist.again_button.isVisible() and not len(user.document.project.batches[0].queue)


def test_the_model_is_exported_alone(user, tab, tmp_path):
    user.will_pick(tmp_path / "model.tricover")
    open_view(user, tab, tab.model)
    user.click(tab.model.export_model_button)
    assert "contains the predictors" in user.dialog.text()
    user.answer("Export model")
    assert len(tricover.load(tmp_path / "model.tricover").score(month(5, 1))) == 5


def test_a_segment_that_turned_bad_is_named_and_listed(user, tab, tmp_path):
    user.run(methods=("ctk-plus",))
    may = month(1000, 1)
    may.loc[(may["season"] == "summer") & (may.index % 2 == 0), "class"] = "bad"
    score(user, tab, may, tmp_path / "may.csv")
    assert (
        tab.worklist.status.label.text().startswith("Check") and "“season” = summer" in tab.worklist.status.label.text()
    )
    open_view(user, tab, tab.health)
    segments, counts = tab.health.page.table("outcomes").sheet_model.fields[:2]
    assert (segments.shown(1), counts.shown(1)) == ("“season” = summer", str((may["season"] == "summer").sum()))
