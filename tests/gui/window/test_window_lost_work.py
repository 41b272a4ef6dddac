"""Things that happen at the same time: two reviewers, or an export and the next file."""

import hashlib
import json
import subprocess
import sys
import threading
from dataclasses import asdict, replace
from pathlib import Path

import numpy as np
import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.gui.window.test_window_files import crash
from tests.samples import WITH_DEFER, credit_frame, saved
from tricover import files
from tricover.project.file import read_project
from tricover.scoring.reviews import Review
from tricover_gui.files import loading
from tricover_gui.launch import main


@pytest.fixture
def shared(analyst, tmp_path):
    """A saved project with a scored file, which the analyst has open."""
    analyst.run(losses=WITH_DEFER)
    analyst.will_pick(saved(credit_frame(30, seed=1), tmp_path, "new.csv"))
    analyst.press("Ctrl+D")
    analyst.will_pick(path := tmp_path / "shared.tricover")
    analyst.press("Ctrl+S")
    return path


@pytest.fixture
def hold(monkeypatch):
    """Makes a function wait until the returned event is set."""
    go = threading.Event()

    def hold_up(module, name):
        function = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *arguments: go.wait(60) and function(*arguments))
        return go

    yield hold_up
    go.set()


def write_note(user, row, note):
    user.document.update(batches=(user.document.project.batches[0].reviewed(Review(row, note=note)),))


def notes(project):
    return {review.row: sorted(review.note.split(" | ")) for review in project.batches[0].reviews}


def test_two_processes_that_save_at_once_both_keep_their_notes(shared):
    command = [sys.executable, Path(__file__).with_name("reviewer.py"), shared]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    reviewers = [subprocess.Popen([*command, *work], **pipes) for work in (["A", "1", "2"], ["B", "2", "3"])]
    assert [reviewer.stdout.readline() for reviewer in reviewers] == ["ready\n"] * 2
    for reviewer in reviewers:
        print(file=reviewer.stdin, flush=True)
    for reviewer in reviewers:
        reviewer.communicate()
        assert reviewer.returncode == 0
    assert notes(read_project(shared)) == {1: ["A"], 2: ["A", "B"], 3: ["B"]}


@pytest.mark.parametrize(("answer", "k"), [("Keep my version", "auto"), ("Keep the saved version", 3)])
def test_other_settings_on_disk_are_asked_about(analyst, new_user, shared, answer, k):
    (other := new_user()).open(shared)
    write_note(other, 1, "theirs")
    other.run(k=3)
    other.press("Ctrl+S")
    write_note(analyst, 2, "ours")
    analyst.press("Ctrl+S")
    assert "different settings" in analyst.answer(answer) and not analyst.window.isWindowModified()
    for project in (analyst.document.project, read_project(shared)):
        assert project.settings.k == k and notes(project) == {1: ["theirs"], 2: ["ours"]}
    assert analyst.document.results.settings.k == k


def test_an_old_recovery_copy_keeps_the_notes_that_were_saved_since(analyst, new_user, shared):
    write_note(analyst, 1, "first")
    analyst.press("Ctrl+S")
    write_note(analyst, 2, "unsaved")
    crash(analyst)
    (other := new_user()).window.recovery_offer.release()
    other.open(shared)
    write_note(other, 1, "corrected")
    other.press("Ctrl+S")
    later = new_user()
    later.click(later.window.recovery_offer.recover_button)
    later.press("Ctrl+S")
    assert notes(read_project(shared)) == {1: ["corrected"], 2: ["unsaved"]} and not later.dialogs


def test_saving_twice_in_a_row_is_no_clash_with_oneself(analyst, tmp_path, shared, hold):
    go = hold(files, "_write_draft")
    for k in (3, 4):
        analyst.document.edit("", k=k)
        analyst.press("Ctrl+S", wait=False)
    go.set()
    analyst.wait()
    assert read_project(shared).settings.k == 4 and not analyst.dialogs


@pytest.mark.parametrize(("keys", "name"), [("Ctrl+E", "report.html"), ("Ctrl+Shift+S", "copy.tricover")])
@pytest.mark.parametrize("leave", ["Ctrl+Q", "Ctrl+O"])
def test_quit_and_open_wait_for_a_file_that_is_being_written(analyst, shared, tmp_path, hold, keys, name, leave):
    go = hold(files, "_write_draft")
    analyst.will_pick(tmp_path / name)
    analyst.press(keys, wait=False)
    analyst.will_pick(saved(credit_frame(30).drop(columns="age"), tmp_path, "other.csv"))
    analyst.press(leave, wait=False)
    assert analyst.window.isVisible()
    go.set()
    analyst.wait_for(lambda: not analyst.window.isVisible() or analyst.document.table.name == "other.csv")
    assert (tmp_path / name).exists()


def test_a_failed_export_calls_off_the_quit(analyst, shared, credit_file):
    analyst.will_pick(credit_file / "report.html")
    analyst.press("Ctrl+E", wait=False)
    analyst.press("Ctrl+Q")
    assert "credit.csv" in analyst.answer("Close") and analyst.window.isVisible()


@pytest.fixture
def loading_next(analyst, shared, tmp_path, hold):
    """The next file finishes loading when this is called."""
    go = hold(loading, "load_data")
    analyst.will_pick(saved(credit_frame(50, classes="xy").drop(columns="age"), tmp_path, "next.csv"))
    analyst.press("Ctrl+O", wait=False)
    return lambda: (go.set(), analyst.wait())


@pytest.mark.parametrize(("keys", "name"), [("Ctrl+E", "report.html"), ("Ctrl+D", "new.csv")])
def test_a_file_that_loads_behind_a_dialog_waits_for_it(analyst, loading_next, tmp_path, monkeypatch, keys, name):
    for dialog in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, dialog, lambda *_: loading_next() and (str(tmp_path / name), ""))
    analyst.press(keys)
    if keys == "Ctrl+D":
        assert len(analyst.document.project.batches) == 2
        analyst.answer("Discard")
    else:
        assert "credit.csv" in (tmp_path / name).read_text("utf-8")
    assert analyst.document.table.name == "next.csv"


def test_a_loss_being_typed_belongs_to_the_file_that_goes(analyst, loading_next):
    grid = analyst.window.workspace.show_page("costs").editor.grid  # `page` would wait for the loading
    grid.setFocus()
    grid.setCurrentIndex(grid.model().index(0, 1))
    analyst.type("77")
    loading_next()
    assert 77 in analyst.settings.losses.matrix[0]
    analyst.answer("Discard")
    assert analyst.document.table.name == "next.csv" and analyst.settings.losses is None


def test_an_export_has_the_loss_that_was_typed_but_not_entered(analyst, shared, tmp_path):
    analyst.click_cell(analyst.page("costs").editor.grid, 0, 1)
    analyst.type("77")
    analyst.will_pick(tmp_path / "out")
    analyst.press("Ctrl+Shift+E")
    assert 77 in read_project(tmp_path / "out/study.tricover").result_settings.losses.matrix[0]


def test_exports_and_the_clipboard_follow_a_decimal_comma(analyst, shared, tmp_path, request):
    request.addfinalizer(lambda: QLocale.setDefault(QLocale.system()))
    QLocale.setDefault(QLocale("de_DE"))
    analyst.will_pick(tmp_path / "out")
    analyst.press("Ctrl+Shift+E")
    assert (tmp_path / "out/decisions.csv").read_text("utf-8-sig").startswith("row;")
    analyst.click_cell(analyst.earlier_runs().table, 0)
    analyst.press("Ctrl+C")
    assert "\t0," in QApplication.clipboard().text()


def test_typing_on_after_a_merge_keeps_the_other_note(analyst, new_user, shared):
    tab = analyst.page("use")
    analyst.click_cell(tab.worklist.table, 0)
    row = analyst.document.case.row
    (other := new_user()).open(shared)
    write_note(other, row, "theirs")
    other.press("Ctrl+S")
    analyst.fill(tab.worklist.review.note, "ours", end="Ctrl+S")
    analyst.press("End")
    analyst.type("!")
    assert notes(analyst.document.project) == {row: ["ours", "theirs!"]}


def test_a_command_does_not_replace_a_project_with_reviews(analyst, shared, credit_file, capsys):
    write_note(analyst, 1, "rang")
    analyst.press("Ctrl+S")
    project = shared.rename(shared.with_name("study.tricover"))
    assert main(["study", str(credit_file), "--target", "class", "--out", str(project.parent)]) == 2
    assert "holds reviews" in capsys.readouterr().err and notes(read_project(project)) == {1: ["rang"]}


def test_a_study_is_not_exported_over_a_colleagues_reviews(analyst, new_user, shared, tmp_path):
    analyst.will_pick(tmp_path / "out")
    analyst.press("Ctrl+Shift+E")
    write_note(analyst, 1, "ours")
    analyst.press("Ctrl+Shift+E")
    analyst.answer("Replace")
    exported = tmp_path / "out/study.tricover"
    assert notes(read_project(exported)) == {1: ["ours"]}

    (colleague := new_user()).open(exported)
    write_note(colleague, 2, "theirs")
    colleague.press("Ctrl+S")
    analyst.will_pick(tmp_path / "out")
    analyst.press("Ctrl+Shift+E")
    analyst.answer("Replace")
    assert "holds reviews" in analyst.answer("Close")
    analyst.will_pick(exported)
    analyst.press("Ctrl+Shift+S")
    assert "holds reviews" in analyst.answer("Close")
    assert notes(read_project(exported)) == {1: ["ours"], 2: ["theirs"]}


def test_a_model_is_not_exported_over_the_open_project(analyst, shared):
    before = shared.read_bytes()
    analyst.will_pick(shared)
    analyst.menu("export_model")
    analyst.answer("Export model")
    assert "open project" in analyst.answer("Close") and shared.read_bytes() == before


@pytest.mark.parametrize(("answer", "kept"), [("Keep them", {1: ["rang"]}), ("Remove them", {})])
def test_an_older_copy_in_the_files_place_deletes_nothing_unasked(analyst, shared, answer, kept):
    older_copy = shared.read_bytes()
    write_note(analyst, 1, "rang")
    analyst.press("Ctrl+S")
    shared.write_bytes(older_copy)
    analyst.press("Ctrl+S")
    assert notes(analyst.document.project) == {1: ["rang"]}
    assert "older copy" in analyst.answer(answer)
    assert notes(analyst.document.project) == notes(read_project(shared)) == kept


def test_the_score_tab_follows_a_scored_file_that_a_save_removes(analyst, new_user, shared):
    tab = analyst.page("use")
    analyst.click_cell(tab.worklist.table, 0)
    (other := new_user()).open(shared)
    other.page("use").remove_action.trigger()
    other.press("Ctrl+S")
    analyst.press("Ctrl+S")
    analyst.answer("Remove them")
    assert analyst.document.case is None and not tab.worklist.isVisible() and not analyst.window.isWindowModified()


def test_a_note_typed_during_a_save_joins_the_outcomes_that_it_brings(analyst, new_user, shared, hold):
    (other := new_user()).open(shared)
    other.document.update(batches=(replace(other.document.project.batches[0], truth=np.ones(30)),))
    other.press("Ctrl+S")
    analyst.press("Ctrl+S")
    go = hold(files, "_write_draft")
    analyst.dialog.buttons()[
        [button.text() for button in analyst.dialog.buttons()].index("Keep the saved version")
    ].click()
    write_note(analyst, 1, "meanwhile")
    go.set()
    analyst.wait()
    assert notes(analyst.document.project) == {1: ["meanwhile"]} and analyst.window.isWindowModified()
    assert analyst.document.project.batches[0].truth.tolist() == [1] * 30


def test_a_recovery_note_of_version_2_still_tells_whose_review_is_newer(analyst, new_user, shared):
    write_note(analyst, 1, "first")
    analyst.press("Ctrl+S")
    write_note(analyst, 2, "unsaved")
    (batch,) = analyst.document.project.batches
    crash(analyst)
    answers = hashlib.sha256(batch.decisions.answers.astype(float).tobytes()).hexdigest()
    reprs = {name: repr(value) for name, value in asdict(Review(1, note="first")).items()}
    reviews = {f"{batch.source.checksum} {batch.policy.method_name} {answers} 1": {"1": reprs}}
    note_path = analyst.window.recovery.copy.note_path
    note = json.loads(note_path.read_text("utf-8"))
    note_path.write_text(json.dumps(note | {"baseline": {"checksum": "0", "study": "0", "reviews": reviews}}))

    (other := new_user()).window.recovery_offer.release()
    other.open(shared)
    write_note(other, 1, "corrected")
    other.press("Ctrl+S")
    later = new_user()
    later.click(later.window.recovery_offer.recover_button)
    later.press("Ctrl+S")
    assert notes(read_project(shared)) == {1: ["corrected"], 2: ["unsaved"]} and not later.dialogs


@pytest.mark.parametrize("page_name", ["compare", "answer", "use"])
def test_no_view_can_act_on_the_previous_file(analyst, shared, tmp_path, page_name):
    analyst.run(k=3)
    runs = analyst.earlier_runs()
    summary, score = (analyst.page(name) for name in ("answer", "use"))
    score.tabs.setCurrentWidget(score.health)
    analyst.wait()
    analyst.page(page_name)
    assert runs.table.sheet.rows > 1 and summary.page.text() and score.health.page.text()

    other_data = saved(credit_frame(50).rename(columns={"class": "churn"}), tmp_path, "next.csv")
    analyst.document.open(loading.load_data(other_data, None).project)  # No worker has delivered anything yet.
    assert runs.table.sheet is None and not runs.restore.isEnabled()
    assert not summary.next_steps.isVisibleTo(summary) and not score.health.page.text()
    analyst.wait()
