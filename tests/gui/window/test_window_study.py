import csv
import re
import subprocess
import sys
import threading

import pytest
from PySide6.QtWidgets import QApplication

from tests.gui.window.inspection import clipping
from tests.samples import credit_frame, saved
from tricover.examples import examples
from tricover.shipped import RESOURCES
from tricover_gui.app.page_titles import page_titles
from tricover_gui.launch import main
from tricover_gui.system import preferences


def enabled(user):
    names = ("open", "reading", "save", "run", "cancel", "undo", "redo", "export_report", "score")
    return {name for name in names if user.window.menus.actions[name].isEnabled()}


def test_three_actions_give_a_result(user, credit_file):
    assert "TriCover" in user.window.windowTitle()
    user.will_pick(credit_file)
    user.click(user.window.start_page.open_button)
    assert user.page("data").question.target.currentText() == "class"
    assert user.window.status.size_label.text() == "Training data: 120 rows · 4 columns"
    user.click(user.window.workspace.state.run_button)
    assert {"ctk", "ctk-plus", "knn"} <= set(user.document.results.outcomes)
    assert user.window.workspace.page_name == "answer"
    assert preferences.recent_files() == [credit_file]


def test_the_application_paints_before_any_slow_import_and_opens_what_the_system_sends(credit_file):
    script = """
import sys
from PySide6.QtGui import QFileOpenEvent
from tricover_gui.app import application as app

class Watched(app.MainWindow):
    def __init__(self):
        super().__init__()
        self.painted.connect(lambda: app.QApplication.sendEvent(qApp, QFileOpenEvent(sys.argv[1])))
        self.saver.changed.connect(lambda: (print(self.saver.name), self.close()))

    def paintEvent(self, event):
        print(sorted({"numpy", "pandas", "pydantic", "numba", "pyqtgraph", "scipy"} & set(sys.modules)))
        super().paintEvent(event)

app.MainWindow = Watched
sys.exit(app.open_window(None))
"""
    command = [sys.executable, "-c", script, str(credit_file)]
    ended = subprocess.run(command, cwd=RESOURCES.parent, capture_output=True, text=True, timeout=120)
    lines = ended.stdout.splitlines()
    assert (ended.returncode, lines[0], lines[-1]) == (0, "[]", "credit.csv") and "Traceback" not in ended.stderr


def test_actions_follow_the_state(user, credit_file):
    assert enabled(user) == {"open"}
    user.open(credit_file)
    assert enabled(user) == {"open", "reading", "save", "run"}
    user.run()
    assert enabled(user) == {"open", "reading", "save", "run", "undo", "export_report", "score"}
    user.press("Ctrl+Z")
    assert {"undo", "redo"} & enabled(user) == {"redo"}


def test_cancel_keeps_the_data_and_settings(analyst, endless_study):
    before = analyst.document.project
    analyst.press("Ctrl+R", wait=False)
    analyst.wait_for(lambda: analyst.window.status.message.text() == "Busy")
    assert {"run", "cancel"} & enabled(analyst) == {"cancel"}
    analyst.click(analyst.window.status.cancel_button)
    assert analyst.document.project is before and analyst.document.results is None
    assert analyst.window.status.message.text() == "Cancelled" and "run" in enabled(analyst)


def test_closing_while_running_cancels_and_waits(analyst, endless_study):
    analyst.press("Ctrl+R", wait=False)
    analyst.wait_for(endless_study.is_set)
    assert analyst.window.close()
    assert not [thread for thread in threading.enumerate() if thread.name.startswith("worker")]


def test_opening_during_a_run_asks_first(analyst, endless_study, tmp_path):
    analyst.press("Ctrl+R", wait=False)
    analyst.wait_for(endless_study.is_set)
    analyst.window.files.open(saved(credit_frame(50), tmp_path))
    assert "running" in analyst.answer("Open")
    assert analyst.document.project.table.rows == 50


def test_k_follows_at_once_but_a_seed_marks_the_results(analyst):
    analyst.run()
    state, study = analyst.window.workspace.state, analyst.document.results.study
    analyst.click(analyst.page("compare").neighbours.header)
    analyst.choose(analyst.page("compare").neighbours.k_mode, "Fixed")
    analyst.fill(analyst.page("compare").neighbours.k, "8")
    assert analyst.document.results.outcomes["knn"].ks == (8, 8, 8) and analyst.document.results.study is study
    assert "odd K" in analyst.page("compare").neighbours.k_note.text() and not state.isVisible()
    analyst.click(analyst.page("compare").folds.header)
    analyst.fill(analyst.page("compare").folds.seed, "7")
    assert state.isVisible() and "Out of date" in state.label.text()
    analyst.click(analyst.window.workspace.state.run_button)
    assert not state.isVisible() and analyst.document.results.settings.seed == 7


def test_a_number_just_typed_counts_in_the_run(analyst):
    analyst.document.edit("", methods=("knn",))
    analyst.click(analyst.page("compare").folds.header)
    analyst.fill(analyst.page("compare").folds.folds, "4", end="Ctrl+R")
    assert len(analyst.document.results.folds) == 4


def test_a_long_run_offers_a_sample(user, tmp_path, monkeypatch):
    monkeypatch.setattr("tricover.studies.estimate.estimate_seconds", lambda *_: 600.0)
    user.open(saved(credit_frame(1500), tmp_path))
    user.run()
    assert "10 min" in user.answer("Run a sample of 1,000")
    assert len(user.document.results.cases) == user.settings.sample == 1000


def test_the_window_and_the_command_agree(analyst, credit_file, tmp_path):
    analyst.fill_cell(analyst.page("costs").editor.grid, 0, 1, "5")
    analyst.choose(analyst.select_column("age").scaling, "Rank")
    analyst.run(methods=("knn-cost", "ctk"))
    analyst.will_pick(tmp_path / "chosen")
    analyst.menu("save_settings")
    analyst.will_pick(tmp_path / "window")
    analyst.menu("export_study")
    settings, out = str(tmp_path / "chosen.toml"), str(tmp_path / "command")
    assert main(["study", str(credit_file), "--target", "class", "--settings", settings, "--out", out]) == 0
    ours, theirs = ((tmp_path / name / "decisions.csv").read_text("utf-8-sig") for name in ("window", "command"))
    assert ours == theirs and len(list(csv.DictReader(ours.splitlines()))) == 120


def test_the_menu_adds_the_appendix_to_a_report(analyst, tmp_path):
    analyst.run(methods=("knn-cost",))
    for name, has_appendix in {"plain.html": False, "full.html": True}.items():
        analyst.will_pick(tmp_path / name)
        analyst.menu("export_report")
        assert ("<h2>Appendix" in (tmp_path / name).read_text("utf-8")) == has_appendix
        analyst.menu("report_appendix")


def test_a_summary_has_the_answer_and_the_last_decided_file(analyst, credit_file, tmp_path):
    analyst.run(methods=("ctk-plus",))
    analyst.will_pick(credit_file)
    analyst.click(analyst.page("answer").next_steps.decide)
    analyst.will_pick(tmp_path / "summary.html")
    analyst.click(analyst.page("answer").next_steps.summary)
    page = (tmp_path / "summary.html").read_text("utf-8")
    assert re.findall("<h2>(.*?)</h2>", page) == [
        "Recommendation",
        "What drives it",
        f"The decisions for {credit_file.name}",
        "Assumptions",
    ]
    assert "120 cases were decided" in page


def test_a_cost_can_be_typed_as_a_difference(analyst):
    analyst.press("Ctrl+L")
    analyst.press("Right")
    analyst.type("5 - 100")
    analyst.press("Enter")
    analyst.run(methods=("knn-cost",))
    loss = analyst.document.results.action_loss
    assert loss.matrix[0, 1] == -95
    assert not loss.varies


def test_the_main_job_by_keyboard_alone(user, credit_file, tmp_path):
    user.open(credit_file)
    user.document.edit("", folds=3, methods=("knn-cost",))
    assert QApplication.focusWidget() is user.page("data").question.target
    user.press("Ctrl+L")
    user.press("Right")
    user.type("5")
    user.press("Enter")
    user.press("F5")
    assert user.document.results.settings.losses.matrix == ((0, 5), (1, 0))
    user.will_pick(tmp_path / "report")
    user.press("Ctrl+E")
    assert "if the case turns out to be" in (tmp_path / "report.html").read_text("utf-8")


def test_a_numeric_target_gives_a_regression(analyst):
    analyst.choose(analyst.page("data").question.target, "income")
    assert not analyst.page("costs").editor.isVisible() and not analyst.page("compare").methods.boxes["ctk"].isEnabled()
    analyst.run(methods=())
    assert analyst.document.results.outcomes["knn"].regression_metrics.rmse > 0


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.name)
def test_an_example_runs_in_one_click(user, example):
    user.click(user.window.start_page.example_buttons[example.name])
    workspace = user.window.workspace
    assert user.document.results is not None and not user.dialogs
    assert workspace.lesson.isVisible() and workspace.lesson.label.text() == example.instruction
    assert not user.window.isWindowModified()


def test_every_tab_fits_a_small_screen_with_long_names(user, tmp_path):
    frame = credit_frame(120, classes=("<b>x</b>" + "w" * 90, "a & b")).rename(columns=lambda name: name * 30)
    user.open(saved(frame, tmp_path))
    user.run(methods=("knn", "ctk"))
    assert "<b>x</b>" in user.page("costs").editor.words.text()
    for number, name in enumerate(page_titles(), start=1):
        user.press(f"Ctrl+{number}")
        assert user.window.workspace.page_name == name
        assert user.window.width() <= 1366 and user.window.height() <= 700
        # Names this long must be shortened in drop-down lists.
        assert [fault for fault in clipping(user.window) if "Choice" not in fault] == []
