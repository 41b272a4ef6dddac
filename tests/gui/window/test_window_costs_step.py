"""The Costs step as a newcomer meets it, and the costs beside the results."""

import string

import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QLineEdit, QWidget

from tests.samples import FIVE_TO_ONE, credit_frame, saved
from tricover.settings.study import ActionRule


def shown(label):
    return label.text().replace("\N{NO-BREAK SPACE}", " ")


def with_classes(names, tmp_path):
    labels = np.random.default_rng(0).choice(list(names), 400)
    return saved(credit_frame(400).assign(**{"class": labels}), tmp_path)


def test_a_manager_names_the_actions_types_a_gain_and_runs(user, tmp_path):
    user.open(saved(credit_frame(120, classes=("no", "yes")), tmp_path))
    user.document.edit("", folds=3, methods=("knn-cost",))
    step = user.page("costs")
    rows = step.action_list.list.rows
    assert rows[1].name.text() == "" and "“yes”" in rows[1].name.placeholderText()
    user.fill(rows[0].name, "Do not call")
    user.fill(rows[1].name, "Call")
    user.fill(step.amounts.unit, "$")
    assert "only a placeholder" in shown(step.editor.meaning.label)

    for row, column, text in ((0, 1, "0"), (1, 0, "9"), (1, 1, "9 - 100")):
        user.fill_cell(step.editor.grid, row, column, text)
    assert shown(step.editor.words).splitlines() == [
        "Choosing “Do not call” costs nothing if the case turns out to be “no”.",
        "Choosing “Do not call” costs nothing if the case turns out to be “yes”.",
        "Choosing “Call” costs $9 if the case turns out to be “no”.",
        "Choosing “Call” gains $91 if the case turns out to be “yes”.",
    ]
    cut_off = "Choose “Call” when the chance of “yes” is above 9%. Otherwise choose “Do not call”."
    assert shown(step.editor.meaning.label) == cut_off

    user.click(user.window.workspace.state.run_button)
    assert user.document.results.loss.actions == ("Do not call", "Call")
    assert user.window.workspace.page_name == "answer" and not user.dialogs


def test_the_placeholders_become_gains_even_after_an_action_is_named(analyst):
    step = analyst.page("costs")
    analyst.fill(step.action_list.list.rows[0].name, "Approve")
    analyst.click(step.options.header)
    analyst.click(step.options.gains)
    assert analyst.settings.losses.matrix == ((1, 0), (0, 1))
    assert "Every right decision gains 1" in shown(step.editor.meaning.label)
    analyst.click(step.options.gains)
    assert analyst.settings.losses.matrix == ((0, 1), (1, 0))


@pytest.mark.parametrize("leave_by", ["click", "key"])
def test_what_is_typed_is_entered_when_the_step_changes(analyst, leave_by):
    def leave():
        if leave_by == "click":
            analyst.click(analyst.window.workspace.rail.buttons["data"])
        else:
            analyst.press("Ctrl+1")
        assert analyst.window.workspace.page_name == "data"

    analyst.click_cell(analyst.page("costs").editor.grid, 0, 1)
    analyst.type("77")
    leave()
    analyst.fill(analyst.page("costs").action_list.list.rows[1].name, "Refuse", end=None)
    leave()
    analyst.fill(analyst.page("costs").rules.overrides.list.rows[0].when, "age < 25", end=None)
    leave()
    assert analyst.settings.losses.matrix == ((0, 77), (1, 0))
    assert analyst.settings.overrides == (ActionRule(when="age < 25", action="Refuse"),)
    for _ in range(3):
        analyst.press("Ctrl+Z")
    assert analyst.settings.losses is None and analyst.settings.overrides == ()


def test_the_tab_key_goes_from_the_actions_to_the_grid(analyst):
    step = analyst.page("costs")
    analyst.fill(step.action_list.list.rows[0].name, "Approve", end=None)
    visited = []
    for _ in range(7):
        analyst.press("Tab")
        visited.append(QApplication.focusWidget())
    assert visited[1] is step.action_list.list.rows[1].name
    assert visited[-2:] == [step.amounts.unit, step.editor.grid]


def test_the_step_follows_another_table(analyst, tmp_path):
    step = analyst.page("costs")
    analyst.click(step.options.header)
    analyst.fill(step.action_list.list.rows[0].limit, "ten")
    analyst.open(with_classes("xyz", tmp_path))
    analyst.page("costs")
    assert step.action_list.list.rows[0].limit.text() == ""
    assert sorted(row.title.placeholderText() for row in step.options.classes.list.rows) == ["x", "y", "z"]


def test_a_numeric_target_has_only_a_unit(analyst):
    analyst.document.edit("", target="income")
    analyst.run(methods=("knn",))
    assert analyst.page("answer").isVisible() and not analyst.window.workspace.live_costs.isVisible()
    step = analyst.page("costs")
    assert "“income” is a number" in step.no_matrix.explanation.text() and not step.editor.isVisible()
    analyst.fill(step.no_matrix.unit, "EUR")
    assert analyst.settings.unit == "EUR"


def test_the_step_follows_a_change_to_a_numeric_target_while_it_is_shown(analyst):
    step = analyst.page("costs")
    analyst.document.edit("", target="income")
    analyst.wait()
    assert step.no_matrix.unit.isVisible()
    analyst.press("Ctrl+Z")
    assert step.editor.grid.isVisible() and not step.no_matrix.isVisible()


def test_a_review_has_that_name_in_the_results_until_it_is_removed(analyst):
    step = analyst.page("costs")
    analyst.click(step.action_list.review.allowed)
    assert "Choose “Review” from 25% to 75%." in shown(step.editor.meaning.label)
    analyst.click(step.action_list.review.allowed)
    assert analyst.settings.display_names == {} and analyst.settings.losses.defer is None


def test_losses_for_other_classes_can_be_reset(analyst):
    analyst.document.edit("", losses=FIVE_TO_ONE.changed(classes=("up", "down")))
    step = analyst.page("costs")
    assert "“up”" in step.no_matrix.problem.label.text()
    analyst.click(step.no_matrix.files.reset_button)
    assert analyst.settings.losses is None and step.editor.grid.isVisible()


def test_every_control_has_a_name_and_a_tooltip(analyst):
    for control in analyst.page("costs").findChildren(QWidget):
        if isinstance(control, QLineEdit | QComboBox):
            assert control.accessibleName() and control.toolTip(), control.accessibleName()
        elif isinstance(control, QAbstractButton) and control.text():
            assert control.toolTip(), control.text()


# Beside the results


def test_a_cost_is_edited_beside_the_answer(analyst):
    analyst.run(k=15, losses=FIVE_TO_ONE)
    study = analyst.document.results.study
    analyst.page("answer")
    panel = analyst.window.workspace.live_costs
    analyst.fill_cell(panel.content.editor.grid, 0, 1, "9")
    results = analyst.document.results
    assert results.study is study and results.loss.matrix[0, 1] == 9
    assert "above 10%" in shown(panel.content.editor.meaning.label)
    assert panel.width() <= round(0.3 * analyst.window.width())

    analyst.click_cell(panel.content.editor.grid, 1, 0)
    analyst.type("3")
    tabs = analyst.window.workspace.results.tabBar()
    QTest.mouseClick(tabs, Qt.MouseButton.LeftButton, pos=tabs.tabRect(3).center())
    analyst.wait()
    assert analyst.window.workspace.page_name == "curves" and panel.isVisible()
    assert analyst.settings.losses.matrix == ((0, 9), (3, 0))


def test_the_live_costs_give_way_to_why_and_to_the_menu(analyst):
    workspace = analyst.window.workspace
    analyst.run(k=15)
    for page, is_shown in {"cases": False, "costs": False, "curves": True, "answer": True}.items():
        analyst.page(page)
        assert workspace.live_costs.isVisible() == is_shown
    analyst.document.select(np.array([3]))
    assert workspace.why.isVisible() and not workspace.live_costs.isVisible()
    analyst.press("F8")
    assert workspace.live_costs.isVisible()
    analyst.press("F9")
    assert not workspace.live_costs.isVisible()


def test_26_classes_fold_their_actions_and_stay_out_of_the_results(user, tmp_path):
    user.open(with_classes(string.ascii_uppercase, tmp_path))
    user.run(k=5, methods=("knn",))
    assert user.page("answer").isVisible() and not user.window.workspace.live_costs.isVisible()
    action_list = user.page("costs").action_list
    assert not action_list.list.isVisible()
    user.click(action_list.unfold_button)
    user.fill(action_list.list.rows[25].limit, "2%")
    assert user.settings.capacity == {"Z": 0.02}


def test_long_class_names_stay_whole_in_a_narrow_grid(user, tmp_path):
    names = ("Route to billing", "Route to sales", "Route to cancellations")
    user.open(with_classes(names, tmp_path))
    user.run(k=5, methods=("knn",))
    user.page("answer")
    grid = user.window.workspace.live_costs.content.editor.grid
    user.wait()
    headings = [grid.column_header.shown_name(column) for column in range(3)]
    assert {heading.splitlines()[-1].strip("“”") for heading in headings} == set(names)
    assert grid.horizontalScrollBar().maximum() == grid.verticalScrollBar().maximum() == 0
    assert grid.model().headerData(0, Qt.Orientation.Vertical) in names


def test_a_leftover_placeholder_and_a_gain_that_is_counted_twice_are_pointed_out(user, tmp_path):
    user.open(saved(credit_frame(120, classes=("no", "yes")), tmp_path))
    editor = user.page("costs").editor
    user.fill_cell(editor.grid, 1, 0, "10")
    user.fill_cell(editor.grid, 1, 1, "-90")
    assert "“no” when a case turns out “yes” still holds" in shown(editor.meaning.label)

    for missed_gain in ("100", "90"):
        user.fill_cell(editor.grid, 0, 1, missed_gain)
        assert f"counted twice, since “no” also costs {missed_gain}" in shown(editor.meaning.label)

    user.fill_cell(editor.grid, 0, 1, "0")
    assert shown(editor.meaning.label).startswith("Choose “yes” when")
    assert editor.grid.model().shades.tolist() == [[0, 0], [1, 0]]


def test_todays_rule_offers_one_action_for_all_and_only_columns_of_actions(user, tmp_path):
    frame = credit_frame(120, classes=("no", "yes"))[["age", "class"]]
    user.open(saved(frame.assign(was=["No", "Yes", "No"] * 40, region=["north", "no"] * 60), tmp_path))
    user.document.edit("", target="class")
    rules = user.page("costs").rules
    labels = [rules.source.itemText(index) for index in range(rules.source.count())]
    assert [label for label in labels if "recorded" in label] == ["The decisions recorded in “was”"]

    user.choose(rules.source, "“yes” for every case")
    assert [(rule.when, rule.action) for rule in user.settings.current_rule] == [("", "yes")]
    assert rules.source.currentText() == "“yes” for every case" and not rules.today.isVisible()
    user.choose(rules.source, "A rule that I describe here")
    assert rules.today.isVisible() and rules.today.otherwise.value == "yes"
