import numpy as np
import pandas as pd
import pytest

from tests.gui.window.test_window_health import month, open_view, open_worklist, score
from tests.samples import WITH_DEFER, saved
from tricover_gui.plots.chart_view import ChartView


@pytest.fixture
def tab(user, tmp_path):
    user.open(saved(month(600, 0), tmp_path))
    user.run(k=25, losses=WITH_DEFER, methods=("knn-cost",), protect=("sex",))
    return user.page("use")


def shown_column(table, name):
    (field,) = [field for field in table.sheet.fields if field.name == name]
    return [field.shown(row) for row in range(table.sheet.rows)]


def test_a_review_changes_the_real_loss_and_its_error_rate_becomes_the_setting(user, tab, tmp_path):
    may = month(200, 1)
    score(user, tab, may, tmp_path / "may.csv")
    batch = user.document.project.batches[0]
    open_worklist(user, tab)
    is_bad = (may["class"] == "bad").to_numpy()[batch.queue]
    for position in (*np.flatnonzero(is_bad)[:1], *np.flatnonzero(~is_bad)[:3]):
        user.click_cell(tab.worklist.table, int(position))
        user.press("1")

    open_view(user, tab, tab.health)
    assert f"comes to {batch.real.loss + 5:.3g} in all" in tab.health.page.text()
    assert "a wrong action in 1 of 4 reviews" in tab.health.page.text()
    assert tab.health.use_rate_button.text() == "Use 25% as the reviewer error"
    user.click(tab.health.use_rate_button)
    assert user.settings.reviewer_error == 0.25 and not tab.health.use_rate_button.isVisible()
    user.press("Ctrl+Z")
    assert user.settings.reviewer_error == 0 and tab.health.use_rate_button.isVisible()


def test_the_queue_is_exported_filled_in_elsewhere_and_added_again(user, tab, tmp_path):
    may = month(100, 1)
    score(user, tab, may.drop(columns="class"), tmp_path / "may.csv")
    open_view(user, tab, tab.health)
    user.will_pick(saved(may[["case_id", "class"]], tmp_path, "outcomes.csv"))
    user.click(tab.health.outcomes_button)
    assert shown_column(tab.worklist.table, "class") == may["class"].tolist()

    open_worklist(user, tab)
    user.choose(tab.worklist.subset, tab.worklist.subset.itemText(1))
    user.click_cell(tab.worklist.table, 0)
    user.will_pick(tmp_path / "queue.csv")
    user.press("Ctrl+Shift+X")
    queue = pd.read_csv(tmp_path / "queue.csv")
    rows = user.document.project.batches[0].queue
    assert queue["class"].tolist() == may["class"][rows].tolist() and "sex" not in queue

    open_view(user, tab, tab.health)
    user.will_pick(saved(queue.assign(review_decision=queue["class"], review_by="Ana"), tmp_path, "reviewed.csv"))
    user.click(tab.health.outcomes_button)
    assert np.array(shown_column(tab.worklist.table, "Your decision"))[rows].tolist() == queue["class"].tolist()
    assert f"a wrong action in 0 of {len(rows)} reviews" in tab.health.page.text()


def test_the_trend_has_gaps_reasons_and_todays_rule(user, tab, tmp_path):
    june = month(300, 2).drop(columns="class")
    july = month(300, 3)
    score(user, tab, month(300, 1), tmp_path / "may.csv")
    score(user, tab, june.assign(income=june["income"] * 0.7), tmp_path / "june.csv")
    score(user, tab, july, tmp_path / "july.csv")
    open_view(user, tab, tab.trend)
    user.document.edit("", current_rule=({"when": "income < 1700", "action": "bad"},))
    user.wait()

    table = tab.trend.table("trend")
    reasons = shown_column(table, "Reason for the status")
    assert [reason[:35] for reason in reasons] == ["", "The values of “income” have changed", ""]
    assert [bool(drift) for drift in shown_column(table, "Largest significant drift")] == [False, True, False]
    assert "june.csv: Check before" in tab.trend.text()
    is_refused = july["income"] < 1700
    rule_loss = np.where(july["class"] == "bad", 5 * ~is_refused, is_refused).mean()
    assert shown_column(table, "Today's rule")[1:] == ["", f"{rule_loss:.3f}"]

    lines = tab.trend.findChild(ChartView).chart.layers
    assert [line.x.tolist() for line in lines if line.name == "Real"] == [[0], [2]]
