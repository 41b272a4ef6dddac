import sys

import numpy as np
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication

from tests.samples import credit_frame, saved
from tricover import __version__
from tricover_gui.app.faults import FaultHandler, log_path
from tricover_gui.steps.data import DataStep
from tricover_gui.system.preferences import state_folder


def recovery_copies():
    return list((state_folder() / "recovery").glob("*.tricover"))


def keep_copy(user):
    user.window.recovery.save_now()
    user.wait_for(lambda: not user.document.background.has("recovery"))


def crash(user):
    """Leaves the copy behind, unlocked, as a killed process does."""
    keep_copy(user)
    user.window.recovery.close = user.window.recovery.copy.lock.unlock
    user.window.close_without_asking()


@pytest.mark.parametrize(("name", "content"), [("empty.csv", b""), ("broken.tricover", b"PK"), ("absent.csv", None)])
def test_a_bad_file_gets_one_message_and_changes_nothing(analyst, tmp_path, name, content):
    before = analyst.document.project
    if content is not None:
        (tmp_path / name).write_bytes(content)
    analyst.open(tmp_path / name)
    assert name in analyst.answer("Close")
    assert analyst.document.project is before and not analyst.dialogs


def test_a_study_that_cannot_run_names_the_cause(user, tmp_path):
    user.open(saved(credit_frame(40, classes=("good", "good")), tmp_path))
    user.choose(user.page("data").question.target, "class")
    assert "only one class" in user.page("data").question.problem.label.text()
    user.run()
    assert "only one class" in user.answer("Close") and user.settings.folds == 3


def test_a_dropped_file_opens_and_its_notices_do_not_block(user, tmp_path):
    path = saved(credit_frame(60), tmp_path)
    path.write_text("Monthly export\n\n" + path.read_text("utf-8"))
    content = QMimeData()
    content.setUrls([QUrl.fromLocalFile(str(path))])
    plain = (Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, content, *plain))
    user.wait()
    assert user.document.project.table.notices[0] in user.suggestion("notice").suggestion.text
    assert not user.dialogs


def test_a_refused_file_is_read_with_overrides(user, tmp_path):
    lines = [f"{'1,250' if row % 2 else 900 + row};{'ab'[row % 2]}" for row in range(30)]
    (path := tmp_path / "doubtful.csv").write_text("\n".join(["amount;class", *lines]))
    user.open(path)
    assert "decimal mark" in user.answer("Import options")
    dialog = user.dialog
    assert dialog.problem.isVisible() and "amount;class" in dialog.text.toPlainText()
    user.choose(dialog.decimal, "Point (1.5)")
    user.wait_for(lambda: not dialog.problem.isVisible())
    user.click(dialog.ok_button)
    assert user.document.project.table.column("amount").values.max() == 1250
    assert user.settings.reading.model_dump(exclude_defaults=True) == {"decimal": "."}


def test_reading_again_keeps_the_settings(analyst):
    analyst.run(k=7)
    analyst.click(analyst.page("data").reading_button)
    analyst.fill(analyst.dialog.missing, "winter", end="Enter")
    assert "winter" not in analyst.document.project.table.column("season").levels
    assert analyst.settings.k == 7 and analyst.document.is_out_of_date and analyst.window.isWindowModified()


def test_save_and_reopen(analyst, new_user, tmp_path):
    analyst.run(k=5)
    assert analyst.window.isWindowModified()
    analyst.will_pick(tmp_path / "work")
    analyst.press("Ctrl+S")
    assert not analyst.window.isWindowModified() and analyst.window.close()
    later = new_user()
    later.click(later.window.start_page.recent_buttons[0])
    assert later.window.windowTitle().startswith("work.tricover") and later.settings == analyst.settings
    answers = (user.document.results.outcomes["knn"].answers for user in (analyst, later))
    assert np.array_equal(*answers) and not later.window.isWindowModified()
    assert later.window.findChild(DataStep) is None  # It opens on the answer, and builds no other step.


def test_unsaved_work_is_never_lost_in_silence(analyst, tmp_path):
    analyst.document.edit("", k=3)
    analyst.open(saved(credit_frame(50), tmp_path))
    assert "credit.csv" in analyst.answer("Cancel") and analyst.settings.k == 3
    assert not analyst.window.close()
    analyst.will_pick(tmp_path / "kept.tricover")
    analyst.answer("Save")
    assert (tmp_path / "kept.tricover").exists() and not analyst.window.isVisible()


def test_a_failed_save_keeps_the_window_open(analyst, credit_file):
    analyst.document.edit("", k=3)
    analyst.window.close()
    analyst.will_pick(credit_file / "work.tricover")
    analyst.answer("Save")
    assert "credit.csv" in analyst.answer("Close")
    assert analyst.window.isVisible() and analyst.window.isWindowModified()


def test_work_is_recovered_after_a_crash(analyst, new_user, credit_file):
    analyst.run(k=3)
    keep_copy(analyst)
    assert not new_user().window.recovery_offer.isVisible()  # the copy belongs to a live window
    crash(analyst)
    later = new_user()
    assert "credit.csv" in later.window.recovery_offer.label.text()
    later.click(later.window.recovery_offer.recover_button)
    assert later.settings.k == 3 and later.document.results is not None and later.document.inputs == [credit_file]
    assert later.window.isWindowModified() and not later.window.recovery_offer.isVisible()
    later.window.close()
    later.answer("Discard")
    assert not recovery_copies()


def test_a_fault_is_shown_logged_and_keeps_the_work(analyst, monkeypatch):
    handler = FaultHandler(analyst.window, analyst.window.recovery.save_now)
    monkeypatch.setattr(sys, "excepthook", lambda _kind, error, _trace: handler.report(error))
    monkeypatch.setattr("tricover.project.updates.run_study", lambda *_, **__: 1 / 0)
    analyst.run(k=3)
    analyst.wait_for(lambda: analyst.dialogs and recovery_copies())
    analyst.click(analyst.dialog.copy_button)
    assert "ZeroDivisionError" in QApplication.clipboard().text() and "ZeroDivisionError" in log_path().read_text(
        "utf-8"
    )
    assert analyst.settings.k == 3 and analyst.window.menus.actions["run"].isEnabled()


def test_help_explains_terms_and_gives_the_version(user):
    user.press("F1")
    assert "ctk-plus" in user.dialog.page.toPlainText()
    user.press("Esc")
    user.menu("about")
    assert __version__ in user.dialog.page.toPlainText() and "PySide6" in user.dialog.page.toPlainText()
