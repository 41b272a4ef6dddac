from collections import defaultdict

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction

from tests.gui.sheet_clicks import click_cell, column_text
from tests.samples import WITH_DEFER, credit_frame, decisions_of, study_of
from tricover.methods.registry import all_methods
from tricover.studies.history import record_run
from tricover.studies.results import Results
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.document.survey import Survey
from tricover_gui.tabs.answer import AnswerTab
from tricover_gui.tabs.cases import CasesTab
from tricover_gui.tabs.compare import CompareTab
from tricover_gui.tabs.curves import CurvesTab
from tricover_gui.tabs.runs import RunsTab

FRAME = credit_frame()
LOANS = {
    "losses": {
        "classes": ("good", "bad"),
        "actions": ("Approve", "Refuse", "Secure"),
        "matrix": ((0, "0.6 * income"), ("0.2 * income", 0), (100, "0.2 * income")),
    },
    "current_rule": [{"when": "age > 45", "action": "Refuse"}, {"action": "Approve"}],
    "display_names": {"bad": "defaults"},
    "unit": "€",
}


METHODS = [name for name, method in all_methods("classify").items() if method.decides_new_cases]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return study_of(FRAME, tmp_path_factory.mktemp("study"), losses=WITH_DEFER, k=7)


@pytest.fixture
def document(document_with, results):
    return document_with(results)


@pytest.fixture
def shown(qtbot, settle):
    def show(kind, document):
        qtbot.addWidget(view := kind(document))
        view.resize(700, 600)
        view.show()
        settle(document)
        return view

    return show


def answer_tab(document):
    return AnswerTab(document, defaultdict(lambda: QAction(document)))


def compare_tab(document):
    return CompareTab(document, Survey(document))


def choose(qtbot, choice, text):
    qtbot.keyClick(choice, Qt.Key.Key_Home)
    for _ in range(choice.count()):
        if choice.currentText() != text:
            qtbot.keyClick(choice, Qt.Key.Key_Down)
    assert choice.currentText() == text


def test_every_view_has_a_hint_before_there_are_results(shown):
    document = Document()
    assert "press Run" in shown(answer_tab, document).page.text()
    assert "Press Run" in shown(CasesTab, document).count.text()
    assert "run again" in shown(RunsTab, document).page.text()
    document.close()


def test_the_ranking_picks_a_method_by_click_and_key(qtbot, document, shown, settle):
    answer, compare = shown(answer_tab, document), shown(compare_tab, document)
    labels = column_text(compare.ranking, "Method")
    methods = [label.rstrip(")").split("(")[1] for label in labels]
    assert methods[0] == document.results.recommended and set(methods) == set(METHODS)
    headline = answer.page.text().splitlines()[0]
    click_cell(qtbot, compare.ranking, 2, 0)
    settle(document)
    qtbot.keyClick(compare.ranking, Qt.Key.Key_Down)
    settle(document)
    assert document.method == methods[3]
    title = document.results.methods[methods[3]].title()
    assert f"Confusion matrix: {title}" in answer.page.text() and f"those of “{title}”" in answer.page.text()
    assert answer.page.text().splitlines()[0] == headline


def test_a_confusion_cell_and_a_region_select_their_cases(qtbot, document, results, shown, settle):
    document.show_method("knn")
    summary, cases = shown(answer_tab, document), shown(CasesTab, document)
    click_cell(qtbot, summary.tables.confusion, 0, 2)
    expected = np.flatnonzero((decisions_of(results, "knn") == "good") & (FRAME["class"] == "bad"))
    assert list(document.selection) == list(expected) == list(cases.table.selected_rows())
    assert column_text(summary.tables.confusion, "Turns out “bad”")[0] == str(len(expected))
    assert not summary.tables.regions.isVisible() and "Region" not in [field.name for field in cases.table.sheet.fields]
    document.show_method("ctk")
    settle(document)
    click_cell(qtbot, summary.tables.regions, 0, 0)
    choose(qtbot, cases.kind, "Selected cases")
    settle(document)
    assert column_text(cases.table, "Region") == ["boundary"] * int(column_text(summary.tables.regions, "Cases")[0])


def test_cases_are_filtered_sorted_and_selected(qtbot, document, results, shown, settle):
    tab = shown(CasesTab, document)
    document.show_method("knn-cost")
    choose(qtbot, tab.kind, "Sent to review")
    qtbot.keyClicks(tab.search, "age > 40")
    qtbot.keyClick(tab.search, Qt.Key.Key_Return)
    settle(document)
    expected = FRAME[(decisions_of(results, "knn-cost") == "defer") & (FRAME["age"] > 40)]
    assert list(tab.table.shown_rows()) == list(expected.index)
    tab.table.sort_by([field.name for field in tab.table.sheet.fields].index("income"))
    click_cell(qtbot, tab.table, 0, 0)
    assert document.case == CaseLocation(expected["income"].idxmin())


def test_a_click_among_the_selected_cases_keeps_them_listed(qtbot, document, shown, settle):
    document.select(np.array([4, 9, 20]))
    tab = shown(CasesTab, document)
    choose(qtbot, tab.kind, "Selected cases")
    settle(document)
    click_cell(qtbot, tab.table, 1, 0)
    settle(document)
    assert (list(document.selection), list(tab.table.shown_rows())) == ([9], [4, 9, 20])


def test_a_regression_speaks_in_the_targets_units_and_plots_errors_over_time(
    qtbot, document_with, shown, settle, tmp_path
):
    frame = FRAME.assign(day=pd.date_range("2024-01-01", periods=len(FRAME)))
    results = study_of(frame, tmp_path, target="income", unit="€", methods=["knn-plus"], time_column="day")
    document = document_with(results)
    document.show_method("knn-plus")
    summary, cases, curves = (shown(kind, document) for kind in (answer_tab, CasesTab, CurvesTab))
    compare = shown(compare_tab, document)
    errors = results.outcomes["knn-plus"].answers - results.truth
    assert f"{np.sqrt(np.mean(errors**2)):.0f}" in column_text(compare.ranking, "Typical error (€)")
    assert not summary.tables.confusion.isVisible()
    choose(qtbot, cases.kind, "Outside the 90% interval")
    choose(qtbot, curves.topic, "Errors over time")
    settle(document)
    held = 1 - len(cases.table.shown_rows()) / len(errors)
    assert f"{held:.1%}" in column_text(compare.ranking, "Inside the 90% interval")
    assert curves.views[0].chart.x.is_time


def test_todays_rule_leads_the_verdict_and_a_switch_selects_its_cases(qtbot, document_with, results, shown, settle):
    judged = Results(results.study, results.settings.changed(**LOANS))
    document = document_with(judged)
    summary, cases = shown(answer_tab, document), shown(CasesTab, document)
    assert "less than today's rule." in summary.page.text().splitlines()[0]
    today, own = decisions_of(judged, "current"), decisions_of(judged, judged.recommended)
    before, after = (column_text(summary.tables.switches, name)[0] for name in ("Today", "Instead"))
    click_cell(qtbot, summary.tables.switches, 0, 0)
    assert list(document.selection) == list(np.flatnonzero((today == before) & (own == after)))
    saved = summary.tables.switches.sheet.fields[4].values.sum()
    assert saved == pytest.approx(judged.outcomes["current"].loss - judged.outcomes[judged.recommended].loss)
    click_cell(qtbot, summary.tables.confusion, 2, 2)
    assert list(document.selection) == list(np.flatnonzero((own == "Secure") & (FRAME["class"] == "bad")))
    assert column_text(summary.tables.confusion, "Turns out “defaults”")[2] == str(len(document.selection))
    choose(qtbot, cases.kind, "Different from today's rule")
    settle(document)
    assert list(cases.table.shown_rows()) == list(np.flatnonzero(today != own))
    assert shown(CurvesTab, document).topic.findText("Errors against the cost ratio") < 0


def test_one_click_undoes_the_automatic_split_and_one_goes_back(qtbot, document_with, shown, settle, tmp_path):
    document = document_with(study_of(pd.concat([FRAME] * 3), tmp_path, methods=["knn"], k=1))
    tab = shown(answer_tab, document)
    for button, kind in ((tab.remedies.random, "random"), (tab.remedies.automatic, "group")):
        assert button.isVisible()
        qtbot.mouseClick(button, Qt.MouseButton.LeftButton)
        settle(document)
        assert document.results.study.splitting.kind == kind and not button.isVisible()


def test_one_click_ignores_a_leak(qtbot, document_with, shown, settle, tmp_path):
    document = document_with(study_of(FRAME.assign(overdue=FRAME["class"] == "bad"), tmp_path, methods=["knn"], k=3))
    tab = shown(answer_tab, document)
    qtbot.mouseClick(tab.remedies.ignore, Qt.MouseButton.LeftButton)
    settle(document)
    choose(qtbot, tab.detail, "Data quality")
    settle(document)
    assert not tab.remedies.isVisible() and "You chose to ignore “overdue”." in tab.page.text()


def test_a_column_is_picked_for_results_by_group(qtbot, document, shown, settle):
    tab = shown(answer_tab, document)
    choose(qtbot, tab.detail, "Results by “season”")
    settle(document)
    assert set(column_text(tab.page.table("groups season"), "season")) == set(FRAME["season"])


def test_26_classes_fit_in_natural_order(document_with, shown, tmp_path):
    frame = FRAME.assign(**{"class": [f"c{place % 26}" for place in range(len(FRAME))]})
    tab = shown(answer_tab, document_with(study_of(frame, tmp_path, methods=["knn"], k=1)))
    matrix = tab.tables.confusion
    assert [field.name for field in matrix.sheet.fields[1:]] == [f"c{place}" for place in range(26)]
    assert matrix.horizontalScrollBar().maximum() == matrix.verticalScrollBar().maximum() == 0


def test_cost_curves_open_on_the_method_and_compare_the_radius_rules(qtbot, document, results, shown, settle, tmp_path):
    tab = shown(CurvesTab, document)
    assert any(results.methods[results.recommended].title() in layer.name for layer in tab.views[0].chart.layers)
    choose(qtbot, tab.topic, "The three radius rules")
    qtbot.mouseClick(tab.compare, Qt.MouseButton.LeftButton)
    settle(document)
    halfway = study_of(FRAME, tmp_path, losses=WITH_DEFER, k=7, methods=["ctk"], radius="midpoint").outcomes["ctk"]
    sizes, losses = (view.chart.layers[-1].x for view in tab.views)
    assert (sizes[1], losses[1]) == (halfway.boundary_metrics.cases, halfway.loss_per_case)


def test_runs_answer_whether_a_change_helped_and_restore_it(qtbot, document_with, shown, settle, tmp_path):
    first = study_of(FRAME, tmp_path, methods=["knn"], columns={"income": {"role": "ignored"}})
    document = document_with(first)
    document.update(runs=(record_run(first),))
    tab = shown(RunsTab, document)
    document.change_settings(first.settings.with_columns(["income"], role="auto"), "use income")
    document.run()
    settle(document)
    assert column_text(tab.table, "Against the run before") == ["", "clearly better"]
    assert "“income” changed from ignored to auto" in tab.page.text() and "The change helped" in tab.page.text()
    assert not tab.restore.isEnabled()
    click_cell(qtbot, tab.table, 0, 0)
    qtbot.mouseClick(tab.restore, Qt.MouseButton.LeftButton)
    assert document.settings == first.settings
