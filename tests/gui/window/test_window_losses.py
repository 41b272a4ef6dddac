"""Formulas, actions, capacities and rules, set by clicks and keys."""

import re
import string

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.samples import credit_frame, saved
from tricover.settings.study import ActionRule


def shown(label):
    return label.text().replace("\N{NO-BREAK SPACE}", " ")


def options_of(user):
    options = user.page("costs").options
    user.click(options.header)
    return options


@pytest.fixture
def lender(analyst):
    """With the actions Approve and Refuse."""
    analyst.fill_cell(analyst.page("costs").editor.grid, 0, 1, "5")
    rows = analyst.page("costs").action_list.list.rows
    analyst.fill(rows[0].name, "Approve")
    analyst.fill(rows[1].name, "Refuse")
    return analyst


def test_a_formula_is_completed_and_the_results_follow(analyst):
    analyst.run(k=5)
    editor = analyst.page("costs").editor
    study = analyst.document.results.study
    analyst.click_cell(editor.grid, 0, 1)
    analyst.type("2")
    line = QApplication.focusWidget()
    QTest.keyClicks(line, " * ag")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Enter):
        QTest.keyClick(line.completer().popup(), key)
    assert line.text() == "2 * age"
    analyst.press("Enter")
    ages, results = analyst.document.table.column("age").values, analyst.document.results
    assert f"2 * age (from {2 * ages.min():.3g} to {2 * ages.max():.0f}" in shown(editor.words)
    assert "• With age = " in shown(editor.meaning.label)
    assert results.study is study and np.array_equal(results.loss.cells[:, 0, 1], 2 * ages[results.cases])
    analyst.fill_cell(editor.grid, 1, 0, "3")
    analyst.click(analyst.page("costs").action_list.review.allowed)
    assert analyst.settings.losses.matrix == ((0, "2 * age"), (3, 0))


def test_enter_takes_what_was_typed_when_no_name_is_picked(analyst):
    analyst.click_cell(analyst.page("costs").editor.grid, 0, 1)
    analyst.type("2")
    QTest.keyClicks(line := QApplication.focusWidget(), " * ag")
    QTest.keyClick(line.completer().popup(), Qt.Key.Key_Enter)
    assert analyst.settings.losses.matrix[0][1] == "2 * ag"


@pytest.mark.parametrize(("typed", "said"), [("2 * (age", "brackets"), ("2*season", "holds text"), ("class", "target")])
def test_a_bad_formula_is_named_and_kept(analyst, typed, said):
    editor = analyst.page("costs").editor
    analyst.fill_cell(editor.grid, 0, 1, typed)
    assert said in shown(editor.meaning.label) and re.search("“good”.*“bad”", shown(editor.meaning.label))
    analyst.wait_for(lambda: editor.grid.geometry().bottom() < editor.meaning.y())  # Qt lays out on a later turn
    assert editor.grid.isVisible() and editor.grid.model().index(0, 1).data() == typed


def test_an_added_action_keeps_to_its_capacity(lender):
    lender.run(k=15)
    page = lender.page("costs")
    lender.click(page.action_list.add_button)
    lender.type("Call")
    lender.press("Tab")
    lender.type("ten")
    lender.press("Enter")
    assert "“ten”" in shown(page.editor.meaning.label) and page.action_list.list.rows[2].limit.text() == "ten"
    lender.fill(page.action_list.list.rows[2].limit, "10%")
    for truth in (0, 1):
        lender.fill_cell(page.editor.grid, 2, truth, "0.1")
    assert lender.settings.capacity == {"Call": 0.1}
    assert np.count_nonzero(lender.document.results.outcomes["knn-cost"].answers == 2) == 12
    assert "within the limits" in shown(page.editor.meaning.label)
    assert "2% to 90%" not in shown(page.editor.meaning.label)  # the cut-offs without it
    lender.fill(page.action_list.list.rows[2].name, "refuse")
    assert "name of its own" in shown(page.editor.meaning.label)
    lender.fill(page.action_list.list.rows[2].name, "Visit")
    assert lender.settings.capacity == {"Visit": 0.1}
    lender.click(page.action_list.list.rows[2].remove_button)
    assert lender.settings.capacity == {} and lender.settings.losses.actions == ("Approve", "Refuse")
    lender.press("Ctrl+Z")
    assert page.action_list.list.rows[2].limit.isVisible() and lender.settings.capacity == {"Visit": 0.1}


def test_undo_takes_back_a_name_being_typed_and_then_its_action(lender):
    page = lender.page("costs")
    lender.click(page.action_list.add_button)
    lender.type("Call")
    lender.press("Ctrl+Z")
    assert page.action_list.list.rows[2].name.text() == "Action 3"
    lender.press("Ctrl+Z")
    assert lender.settings.losses.actions == ("Approve", "Refuse") and not page.action_list.list.rows[2].isVisible()


def test_a_rule_is_judged_and_an_override_obeyed(lender):
    lender.run(k=5)
    step = lender.page("costs")
    page, ages = step.rules, lender.document.table.column("age").values
    lender.choose(page.source, "A rule that I describe here")
    lender.fill(page.today.list.rows[0].when, "aeg < 30")
    assert "no column “aeg”" in step.editor.meaning.label.text()
    lender.fill(page.today.list.rows[0].when, "age < 30")
    assert f"“Refuse” for {np.mean(ages < 30):.1%}" in page.today_note.text() and not step.watch.problem
    lender.fill(page.overrides.list.rows[0].when, "age > 50", end=None)
    lender.choose(page.overrides.list.rows[0].action, "Approve")
    results = lender.document.results
    assert np.array_equal(results.outcomes["current"].answers, ages[results.cases] < 30)
    assert not results.outcomes["knn-cost"].answers[ages[results.cases] > 50].any()
    lender.fill(step.action_list.list.rows[0].name, "Lend")
    assert lender.settings.overrides == (ActionRule(when="age > 50", action="Lend"),)
    assert [rule.action for rule in lender.settings.current_rule] == ["Refuse", "Lend"]
    lender.choose(lender.page("data").question.target, "season")
    assert lender.settings.overrides == lender.settings.current_rule == ()


def test_a_rule_shows_its_rows_or_its_refusal_as_it_is_typed(lender):
    page = lender.page("costs").rules
    ages = lender.document.table.column("age").values
    lender.fill(page.overrides.list.rows[0].when, "age > 50")
    row = page.overrides.list.rows[1]
    lender.fill(row.when, "age => 45", end=None)
    lender.wait()
    assert "Did you mean “>=”" in row.refusal.label.text() and not row.count.isVisible()
    lender.fill(row.when, "age >= 45", end=None)
    lender.wait()
    assert f"matches {sum(ages >= 45)} of the rows, but earlier rules take {sum(ages > 50)} of" in row.count.text()
    assert not row.refusal.isVisible() and len(lender.settings.overrides) == 1


def test_the_cases_filter_refuses_what_a_rule_would(lender):
    lender.run(k=5)
    tab = lender.page("cases")
    lender.fill(tab.search, "season = wintr")
    assert "Did you mean “winter”" in tab.count.text() and not lender.dialogs
    lender.fill(tab.search, "season = winter")
    seasons = lender.document.table.column("season")
    assert len(tab.table.shown_rows()) == sum(seasons.values == seasons.levels.index("winter"))


def test_past_decisions_display_names_and_shares_in_use(user, tmp_path):
    frame = credit_frame(120, classes=("0", "1"))
    user.open(saved(frame.assign(was=np.where(frame["age"] < 30, "1", "0")), tmp_path))
    user.choose(user.page("data").question.target, "class")
    user.choose(user.page("costs").rules.source, "The decisions recorded in “was”")
    options = options_of(user)
    user.fill(options.classes.list.rows[0].title, "Repaid")
    user.fill(options.classes.list.rows[1].share, "5")
    assert "class shares in use differ" in options.in_force.text()
    assert (user.settings.current, user.settings.class_shares) == ("was", {"1": 0.05})
    assert user.page("costs").editor.grid.model().headerData(0, Qt.Orientation.Vertical) == "Choose “Repaid”"


def test_gains_with_a_formula_survive_their_file(lender, tmp_path):
    page = lender.page("costs")
    options = options_of(lender)
    lender.fill(page.amounts.unit, "EUR")
    lender.click(options.gains)
    for row, column, text in ((0, 0, "1250.125"), (0, 1, "-max(age, 30)"), (1, 0, "0")):
        lender.fill_cell(page.editor.grid, row, column, text)
    assert "“Approve” gains 1,250.125 EUR if the case turns out to be “good”." in shown(page.editor.words)
    before = lender.page("costs").watch.preview.loss
    lender.will_pick(tmp_path / "gains.csv")
    for button in (options.files.save_button, options.files.reset_button, options.files.load_button):
        lender.click(button)
    after = lender.page("costs").watch.preview.loss
    assert after is not before and after.is_gain and after.actions == ("Approve", "Refuse")
    assert np.array_equal(after.cells, before.cells)


def test_26_classes_fit_in_the_order_of_their_names(user, tmp_path):
    letters = np.random.default_rng(0).choice(list(string.ascii_uppercase), 400)
    user.open(saved(credit_frame(400).assign(**{"class": letters}), tmp_path))
    grid = user.page("costs").editor.grid
    user.wait()
    names = [grid.model().headerData(place, Qt.Orientation.Horizontal) for place in range(26)]
    assert names == list(string.ascii_uppercase)
    assert grid.horizontalScrollBar().maximum() == grid.verticalScrollBar().maximum() == 0
