"""The worklist, by drops, clicks and keys."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent

from tests.gui.test_sheet_view import click_header
from tests.gui.window.test_window_health import month, open_view, open_worklist
from tests.samples import WITH_DEFER, saved
from tricover_gui.document.document import CaseLocation
from tricover_gui.widgets.banner import Banner


def drop(user, path):
    dragged = QMimeData()
    dragged.setUrls([QUrl.fromLocalFile(str(path))])
    no_keys = Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dragged, Qt.MouseButton.LeftButton, no_keys))
    user.wait()


def reviews(user):
    return {review.row: review.decision for review in user.document.project.batches[0].reviews}


@pytest.fixture
def step(user, tmp_path):
    user.open(saved(month(600, 0), tmp_path))
    user.run(k=25, losses=WITH_DEFER, methods=("knn-cost",), protect=("sex",))
    return user.page("use")


@pytest.fixture
def worklist(user, step, tmp_path):
    drop(user, saved(month(100, 1).drop(columns="class"), tmp_path, "may.csv"))
    return step.worklist


@pytest.fixture
def queue(user, worklist):
    return user.document.project.batches[0].queue.tolist()


def test_a_dropped_file_is_decided_and_listed_by_its_identifier(user, step, tmp_path):
    assert step.drop_zone.isVisible() and step.drop_zone.isAncestorOf(step.file_button)
    table = user.document.table
    drop(user, saved(month(100, 1), tmp_path, "may.csv"))

    (batch,) = user.document.project.batches
    assert user.document.table is table and not step.drop_zone.isVisible() and step.file_button.isVisible()
    fields = step.worklist.table.sheet.fields
    assert [field.name for field in fields[:2]] == ["case_id", "Decision"]
    assert fields[0].shown(7) == "1007"
    shown_rows = step.worklist.table.shown_rows().tolist()
    assert shown_rows[: len(batch.queue)] == batch.queue.tolist() and sorted(shown_rows) == list(range(100))


def test_one_key_or_click_reviews_a_case_and_selects_the_next(user, worklist, queue):
    user.press("2")
    user.click(worklist.review.action_buttons[0])
    assert reviews(user) == {queue[0]: "bad", queue[1]: "good"}
    assert user.document.case == CaseLocation(queue[2], 0) and worklist.table.current_row() == queue[2]


def test_one_key_too_many_does_not_overrule_the_model(user, worklist, queue):
    user.click_cell(worklist.table, 2)
    for _ in range(len(queue) + 2):
        user.press("1", wait=False)
    user.wait()
    assert reviews(user) == dict.fromkeys(queue, "good")


def test_mistakes_are_taken_back_in_turn_and_notes_stay(user, worklist, queue):
    settings = user.settings
    user.fill(worklist.review.note, "rang 2 times")
    assert reviews(user) == {queue[0]: None}
    user.press("1")
    user.click_cell(worklist.table, 0)
    user.press("2")
    user.press("2")
    assert reviews(user) == {queue[0]: "bad", queue[1]: "bad"}

    user.press("Backspace")
    assert reviews(user) == {queue[0]: "bad"} and user.document.case.row == queue[1]
    user.press("Ctrl+Z")
    assert reviews(user) == {queue[0]: "good"} and user.settings == settings
    user.click(worklist.review.take_back_button)
    assert reviews(user) == {queue[0]: None} and worklist.review.note.text() == "rang 2 times"
    assert not worklist.review.take_back_button.isEnabled()


def test_the_keys_do_nothing_while_the_worklist_is_out_of_sight(user, step, worklist, queue):
    open_view(user, step, step.health)
    user.press("1")
    assert not user.window.workspace.why.isVisible()
    user.page("answer")
    user.press("1")
    assert not reviews(user)

    user.page("use")
    open_worklist(user, step)
    assert user.document.case == CaseLocation(queue[0], 0)


def test_the_list_of_one_action_follows_the_reviews_and_is_exported(user, worklist, queue, tmp_path):
    n_bad = user.document.project.batches[0].action_counts[1]
    user.press("2")
    user.choose(worklist.subset, f"bad ({n_bad + 1})")
    assert queue[0] in worklist.table.shown_rows() and user.document.case is None
    user.will_pick(tmp_path / "list.csv")
    user.click(worklist.export_button)
    exported = pd.read_csv(tmp_path / "list.csv")
    assert exported["Decision"].tolist() == ["bad"] * (n_bad + 1)
    assert "sex" not in exported

    user.click_cell(worklist.table, 0)
    overruled_row = user.document.case.row
    user.press("1")
    assert worklist.subset.currentText() == f"bad ({n_bad})" and overruled_row not in worklist.table.shown_rows()
    user.press("Backspace")
    assert worklist.table.current_row() == overruled_row


def test_a_changed_file_under_old_costs_has_one_banner(user, step, tmp_path):
    june = month(300, 2)
    drop(user, saved(june.assign(income=june["income"] * 0.7), tmp_path, "june.csv"))
    user.document.edit("", reviewer_error=0.1)
    user.wait()
    (banner,) = [banner for banner in user.window.findChildren(Banner) if banner.isVisible()]
    assert "“income”" in banner.label.text() and "costs or rules have changed" in banner.label.text()


def test_many_actions_are_chosen_from_a_menu(user, tmp_path):
    x = np.arange(240)
    frame = pd.DataFrame({"x": x + 0.5, "letter": np.array(list("ABCDEFGHIJKL"))[x // 20]})
    user.open(saved(frame, tmp_path))
    user.run(target="letter", k=3, methods=("knn",))
    worklist = user.page("use").worklist
    drop(user, saved(frame[["x"]][:5], tmp_path, "new.csv"))
    user.click_cell(worklist.table, 0)
    (menu_button,) = worklist.review.action_buttons
    next(action for action in menu_button.menu().actions() if action.text() == "L").trigger()
    assert reviews(user) == {0: "L"} and user.document.case.row == 1


def test_a_predicted_number_has_no_actions_to_review(user, tmp_path):
    user.open(saved(month(200, 0), tmp_path))
    user.run(target="income", k=5, methods=("knn",))
    worklist = user.page("use").worklist
    drop(user, saved(month(20, 1), tmp_path, "new.csv"))
    assert worklist.table.sheet.fields[1].name == "Prediction" and not worklist.review.isVisible()


def test_a_list_for_people_starts_with_the_best_cases_and_keeps_the_notation_of_its_file(user, step, tmp_path):
    may = month(100, 1).drop(columns="class").assign(Decision="mine")
    may["income"] += 0.25
    may.to_csv(tmp_path / "may.csv", sep=";", decimal=",", index=False)
    drop(user, tmp_path / "may.csv")
    (batch,) = user.document.project.batches
    user.choose(step.worklist.subset, f"bad ({batch.action_counts[1]})")
    user.will_pick(tmp_path / "list.csv")
    user.click(step.worklist.export_button)

    exported = pd.read_csv(tmp_path / "list.csv", sep=";", decimal=",")
    assert list(exported.columns[:3]) == ["case_id", "Decision", "Chance of “bad”"]
    assert list(exported.columns[-3:]) == ["Decision_input", "Row", "Model identifier"]
    assert not {"region", "sex", "p_bad"} & set(exported)
    rows = exported["Row"].to_numpy() - 1
    chances = batch.decisions.probabilities[rows, 1]
    assert chances.tolist() == sorted(chances, reverse=True) and chances[0] > chances[-1]
    assert exported["Chance of “bad”"][0] == f"{chances[0]:.1%}".replace(".", ",")
    assert exported["income"].tolist() == may["income"][rows].tolist()


def test_a_chance_is_first_sorted_from_the_highest(user, worklist):
    names = [field.name for field in worklist.table.sheet.fields]
    column = names.index("Chance of “bad”")
    click_header(user.qtbot, worklist.table, column)
    chances = worklist.table.sheet.fields[column].values
    assert chances[worklist.table.shown_rows()[0]] == chances.max()


def test_the_file_says_what_its_decisions_should_bring(user, worklist):
    (batch,) = user.document.project.batches
    chances = batch.decisions.probabilities[:, 1]
    actions = batch.decisions.answers
    total = np.choose(actions, [5 * chances, 1 - chances, 0.5]).sum()
    assert f"about {chances[actions == 1].sum():.0f} should turn out “bad”" in worklist.summary.text()
    assert f"a total cost of {total:.1f}. That is {50 - total:.1f} better than reviewing" in worklist.summary.text()
