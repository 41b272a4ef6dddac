import pytest
from PySide6.QtCore import Qt

from tests.samples import credit_frame, study_of
from tricover.settings.study import Losses
from tricover_gui.document.survey import Survey
from tricover_gui.widgets.paper_preset import PaperPreset


@pytest.fixture
def preset_for(qtbot, settle, document_with, tmp_path):
    def make(**settings):
        document = document_with(study_of(credit_frame(), tmp_path, methods=["knn"], **settings))
        survey = Survey(document)
        document.settings_changed.emit()
        settle(document)
        qtbot.addWidget(preset := PaperPreset(document, survey))
        preset.show()
        return document, preset.box

    return make


def test_the_papers_settings_are_one_step_of_undo(qtbot, preset_for):
    document, box = preset_for(k=3)
    before = document.settings
    qtbot.keyClick(box, Qt.Key.Key_Space)
    settings = document.settings
    assert (settings.k, settings.k_range, settings.split, settings.folds) == ("auto", (7, 43, 2), "random", 10)
    assert set(settings.methods) == {"ncp", "nbp", "gp", "ctk"}
    assert {name: column.scaling for name, column in settings.columns.items()} == {
        "income": "min-max",
        "age": "min-max",
    }
    assert settings.losses == Losses(classes=("good", "bad"), matrix=((0, 1), (5, 0)))
    assert box.isChecked()
    document.undo_stack.undo()
    assert document.settings == before and not box.isChecked()


def test_the_box_shows_whether_the_preset_is_in_force_and_keeps_the_users_losses(qtbot, preset_for):
    losses = Losses(classes=("good", "bad"), matrix=((0, 9), (2, 0)))
    document, box = preset_for(losses=losses)
    qtbot.keyClick(box, Qt.Key.Key_Space)
    document.edit("", k=13)
    assert box.isChecked() and document.settings.losses == losses
    document.change_settings(document.settings.with_columns(["age"], scaling="rank"), "")
    assert not box.isChecked()
    document.undo_stack.undo()
    qtbot.keyClick(box, Qt.Key.Key_Space)
    assert (document.settings.columns, document.settings.methods, document.settings.split) == ({}, (), "auto")


def test_a_regression_is_not_offered_the_preset(preset_for):
    _, box = preset_for(target="income")
    assert not box.isVisible()
