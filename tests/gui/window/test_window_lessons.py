import pytest
from PySide6.QtWidgets import QApplication

from tricover.examples import examples

HELPS = {"credit", "churn", "shoe-size"}  # the other steps show what goes wrong


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.name)
def test_an_example_opens_on_its_lesson_and_the_step_does_what_it_says(user, example):
    user.menu(f"example_{example.name}")
    workspace, method = user.window.workspace, user.document.method
    assert workspace.page_name == example.page and (method == "knn") == example.is_about_neighbours
    before, tabs = user.document.results.outcomes[method].loss, workspace.results.pos()
    assert workspace.lesson.label.text() == example.instruction and not workspace.state.isVisible()
    user.click(workspace.lesson.step_button)
    assert (user.document.results.outcomes[method].loss < before) == (example.name in HELPS)
    assert "Without this step" in workspace.lesson.label.text() and workspace.results.pos() == tabs


def test_another_file_starts_at_the_top_with_no_lesson(user, credit_file):
    user.menu("example_credit")
    bar = user.page("answer").page.verticalScrollBar()
    bar.setValue(100)
    assert bar.value() == 100
    user.open(credit_file)
    assert bar.value() == 0 and not user.window.workspace.lesson.isVisible()


def test_the_text_size_changes_at_once_and_goes_back(user):
    button = user.window.start_page.open_button
    size = button.font().pointSizeF()
    user.menu("text_size_lecture")
    assert button.font().pointSizeF() == QApplication.font().pointSizeF() == pytest.approx(1.5 * size)
    user.menu("text_size_system")
    assert button.font().pointSizeF() == pytest.approx(size)


def test_the_recommended_method_is_shown_before_the_others_are_done(analyst, monkeypatch):
    monkeypatch.setattr("tricover.studies.running.MIN_CELLS_FOR_STAGES", 0)
    shown = []
    analyst.document.results_changed.connect(lambda: shown.append(list(analyst.document.results.methods)))
    analyst.run(methods=("knn", "ctk-plus"))
    assert shown[0] == ["constant", "ctk-plus"] and shown[-1] == ["constant", "knn", "ctk-plus"]
    assert len(analyst.document.project.runs) == 1
