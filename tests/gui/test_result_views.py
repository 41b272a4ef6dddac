import numpy as np
import pytest
from PySide6.QtCore import Qt

from tests.gui.sheet_clicks import click_cell, column_text
from tests.samples import WITH_DEFER, credit_frame, decisions_of, saved, study_of
from tricover.methods.registry import all_methods
from tricover.scoring.batch import read_cases, score
from tricover.scoring.policy import final_policy
from tricover.studies.history import record_run
from tricover.studies.results import Results
from tricover_gui.document.document import Case, Document
from tricover_gui.panels.why import WhyPanel
from tricover_gui.tabs.cases import CasesTab
from tricover_gui.tabs.runs import RunsTab
from tricover_gui.tabs.summary import SummaryTab

FRAME = credit_frame()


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


def choose(qtbot, choice, text):
    qtbot.keyClick(choice, Qt.Key.Key_Home)
    for _ in range(choice.findText(text)):
        qtbot.keyClick(choice, Qt.Key.Key_Down)
    assert choice.currentText() == text


def test_every_view_has_a_hint_before_there_are_results(shown):
    document = Document()
    assert "Run a study" in shown(SummaryTab, document).page.text()
    assert "Run a study" in shown(CasesTab, document).count.text()
    assert "run again" in shown(RunsTab, document).page.text()
    assert "Select a case" in shown(WhyPanel, document).page.text()
    document.close()


def test_summary_picks_a_method_by_click_and_key(qtbot, document, shown, settle):
    tab = shown(SummaryTab, document)
    methods = column_text(tab.methods, "Method")
    assert methods[0] == document.results.recommended and set(methods) == set(METHODS)
    assert tab.page.text().startswith("Use ") and f"({methods[0]})" in tab.page.text()
    click_cell(qtbot, tab.methods, 2, 0)
    settle(document)
    qtbot.keyClick(tab.methods, Qt.Key.Key_Down)
    settle(document)
    assert document.method == methods[3]
    assert f"Decisions of {methods[3]}" in tab.page.text()


def test_a_confusion_cell_and_a_region_select_their_cases(qtbot, document, results, shown, settle):
    document.show_method("knn")
    summary, cases = shown(SummaryTab, document), shown(CasesTab, document)
    click_cell(qtbot, summary.confusion, 0, 2)
    expected = np.flatnonzero((decisions_of(results, "knn") == "good") & (FRAME["class"] == "bad"))
    assert list(document.selection) == list(expected) == list(cases.table.selected_rows())
    assert column_text(summary.confusion, "Truly bad")[0] == str(len(expected))
    click_cell(qtbot, summary.regions, 0, 0)
    choose(qtbot, cases.kind, "Selected cases")
    settle(document)
    assert column_text(cases.table, "Region") == ["BND"] * int(column_text(summary.regions, "Cases")[0])


def test_cases_are_filtered_sorted_and_selected(qtbot, document, results, shown, settle):
    tab = shown(CasesTab, document)
    choose(qtbot, tab.method, "knn-cost")
    choose(qtbot, tab.kind, "Deferred")
    qtbot.keyClicks(tab.search, "age > 40")
    qtbot.keyClick(tab.search, Qt.Key.Key_Return)
    settle(document)
    expected = FRAME[(decisions_of(results, "knn-cost") == "defer") & (FRAME["age"] > 40)]
    assert list(tab.table.shown_rows()) == list(expected.index)
    tab.table.sort_by([field.name for field in tab.table.sheet.fields].index("income"))
    click_cell(qtbot, tab.table, 0, 0)
    assert document.case == Case(expected["income"].idxmin())


def test_a_click_among_the_selected_cases_keeps_them_listed(qtbot, document, shown, settle):
    document.select(np.array([4, 9, 20]))
    tab = shown(CasesTab, document)
    choose(qtbot, tab.kind, "Selected cases")
    settle(document)
    click_cell(qtbot, tab.table, 1, 0)
    settle(document)
    assert (list(document.selection), list(tab.table.shown_rows())) == ([9], [4, 9, 20])


@pytest.mark.parametrize("method", METHODS)
def test_why_gives_the_decision_that_was_made(qtbot, document, results, shown, settle, method):
    panel = shown(WhyPanel, document)
    choose(qtbot, panel.method, method)
    for row in (results.cases[results.regions < 0][0], results.cases[results.regions >= 0][0]):
        document.select(np.array([row]))
        settle(document)
        decision = decisions_of(results, method)[row]
        said = "defer to a person" if decision == "defer" else f"decide “{decision}”"
        assert panel.page.text().startswith(f"Row {row + 1}: {said}.")
        tables = [panel.page.table(f"rows {place}") for place in range(3)]
        assert sum(table.isVisible() for table in tables) == {"constant": 0, "ctk-plus": 3}.get(method, 1)
        if method != "constant":
            rows = [int(cell) - 1 for cell in column_text(tables[0], tables[0].sheet.fields[0].name)]
            assert row not in rows
            assert column_text(tables[0], "Class") == list(FRAME["class"][rows])
            assert [float(cell) for cell in column_text(tables[0], "income")] == list(FRAME["income"][rows])


@pytest.mark.parametrize("method", ["knn-cost", "covers-defer"])
def test_why_says_when_the_budget_overrode_a_deferral(document_with, results, shown, method):
    document = document_with(Results(results.study, results.settings.changed(review_budget=0)))
    document.show_method(method)
    document.select(np.flatnonzero(decisions_of(results, method) == "defer"))
    assert "review budget" in shown(WhyPanel, document).page.text()


def test_why_explains_a_scored_row_by_its_own_method(document, results, shown, tmp_path):
    policy = final_policy(results, "knn-cost")
    batch = score(policy, read_cases(policy, saved(credit_frame(3, seed=2).assign(season="monsoon"), tmp_path)))
    document.update(batches=(batch,))
    document.select(None, Case(1, batch=0))
    panel = shown(WhyPanel, document)
    assert panel.page.text().startswith("New row 2:") and "never saw" in panel.page.text()
    assert (panel.method.value, panel.method.isEnabled()) == ("knn-cost", False)
    assert "(unseen level)" in column_text(panel.page.table("shares 0"), "This case")


def test_a_regression_shows_its_errors_and_its_neighbours(document_with, shown, tmp_path):
    document = document_with(study_of(FRAME, tmp_path, target="income", k=3, methods=["knn"]))
    document.show_method("knn")
    document.select(np.array([0]))
    summary, cases, why = (shown(kind, document) for kind in (SummaryTab, CasesTab, WhyPanel))
    assert len(column_text(summary.methods, "RMSE")) == 2 and not summary.confusion.isVisible()
    mean = np.mean([float(cell) for cell in column_text(why.page.table("rows 0"), "Target")])
    assert column_text(cases.table, "Prediction")[0] == f"{mean:,.0f}"
    assert f"predict {mean:,.1f}" in why.page.text()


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
