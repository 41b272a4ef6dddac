"""The Map as a teacher uses it: the settings at its side, which it follows without a Run."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from tricover.views.charts.chart import Links, Shading
from tricover_gui.document.selected_case import TriedCase

LEFT = Qt.MouseButton.LeftButton


def opened_example(user, name):
    user.menu(f"example_{name}")
    return user.page("map")


def shading(tab):
    (layer,) = (layer for layer in tab.map.view.chart.layers if isinstance(layer, Shading))
    return layer.cells


def never_run_again(monkeypatch):
    monkeypatch.setattr("tricover.project.updates.run_study", lambda *_, **__: pytest.fail("It ran again."))


def test_the_map_and_the_loss_follow_scaling_undo_and_redo_and_leave_one_run(user):
    tab = opened_example(user, "shoe-size")
    chart = tab.map.view.chart
    assert (chart.x.label, chart.y.label, tab.side.loss.figure.text()) == ("temperature", "pulse", "0.105")
    scaled = shading(tab)

    user.choose(tab.side.distance.scaling, "Z-score")
    user.choose(tab.side.distance.scaling, "Unscaled")
    unscaled = shading(tab)
    assert tab.side.loss.figure.text() == "0.275" and (unscaled != scaled).any()
    assert len(user.document.project.runs) == 2 and user.window.workspace.lesson.isVisible()

    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert tab.side.loss.figure.text() == "0.105" and np.array_equal(shading(tab), scaled)
    assert len(user.document.project.runs) == 1
    user.menu("redo")
    user.menu("redo")
    assert np.array_equal(shading(tab), unscaled) and not user.document.is_out_of_date


def test_a_large_table_waits_for_run_but_undo_needs_none(user, monkeypatch):
    tab = opened_example(user, "shoe-size")
    monkeypatch.setattr("tricover.studies.estimate.QUICK_CELLS", 0)
    user.document.change_settings(user.settings.with_columns(["shoe_size"], role="ignored"), "")
    user.wait()
    assert user.document.is_out_of_date and "Press Run" in tab.side.loss.note.text()
    user.press("Ctrl+R")
    assert tab.map.view.caption.text().startswith("The shading is exact")
    assert tab.side.loss.note.text() == "Before your last change it was 0.105."

    never_run_again(monkeypatch)
    user.press("Ctrl+Z")
    assert not user.document.is_out_of_date and "slice" in tab.map.view.caption.text()


def test_only_the_map_runs_by_itself_and_the_live_model_stays(user):
    opened_example(user, "shoe-size")
    user.document.make_live()
    user.wait()
    live_id = user.document.project.live_model().id
    user.page("cases")
    user.document.edit("", norm="manhattan")
    user.wait()
    assert user.document.is_out_of_date
    user.page("map")
    project = user.document.project
    assert project.study.settings.norm == "manhattan" and project.has_candidate
    assert project.live_model().id == live_id and len(project.live_models) == 1


def test_looking_at_a_saved_project_does_not_replace_its_study(user, monkeypatch):
    opened_example(user, "shoe-size")
    document = user.document
    document.update(settings=user.settings.changed(norm="manhattan"))
    never_run_again(monkeypatch)
    document.open(document.project, document.results)
    user.wait()
    user.page("cases")
    assert "Press Run" in user.page("map").side.loss.note.text()


def test_refused_settings_are_explained_beside_the_map(user):
    tab = opened_example(user, "two-moons")
    user.document.change_settings(user.settings.with_columns(["x", "y"], role="ignored"), "")
    user.wait()
    assert user.document.refusal and tab.side.loss.note.text() == user.document.refusal and not user.dialogs


def test_clicking_a_stray_case_moves_nothing_and_says_why_its_decision_differs(user):
    tab = opened_example(user, "two-moons")
    assert tab.side.k.field.value() == 9 and tab.side.k.automatic.isChecked()
    user.fill(tab.side.k.field, "1")
    canvas, results = tab.map.view.canvas, user.document.results
    area, cells, title = canvas.frame.area, shading(tab), canvas.chart.title
    row = results.cases[results.outcomes["knn"].answers != results.truth][0]
    QTest.mouseClick(canvas, LEFT, pos=canvas.frame.point(*results.study.dataset.values[row]).toPoint())
    user.wait()
    assert user.document.case.row == row and tab.side.why.content.isVisible()
    assert (canvas.frame.area, canvas.chart.title) == (area, title) and np.array_equal(shading(tab), cells)
    assert tab.side.case_note.isVisible() and "never saw it" in tab.side.case_note.text()
    user.press("Esc")
    assert tab.side.cleaning.tomek.isVisible()


def test_the_loss_follows_the_slider_before_it_is_released(user):
    tab = opened_example(user, "two-moons")
    slider, figure = tab.side.k.slider, tab.side.loss.figure
    before = figure.text()
    handle = QPoint(slider.width() * 9 // slider.maximum(), slider.height() // 2)
    QTest.mousePress(slider, LEFT, pos=handle)
    QTest.mouseMove(slider, QPoint(0, handle.y()))
    user.wait_for(lambda: figure.text() != before)
    dragged = figure.text()
    assert (slider.value(), user.settings.k) == (1, "auto")
    QTest.mouseRelease(slider, LEFT, pos=QPoint(0, handle.y()))
    user.wait()
    assert (user.document.results.settings.k, figure.text()) == (1, dragged)
    user.click(tab.side.k.automatic)
    assert (slider.value(), figure.text()) == (9, before)


def test_tomek_links_and_both_rules_of_condensing_are_shown(user):
    tab = opened_example(user, "two-moons")
    controls = tab.side.cleaning
    user.choose(controls.tomek, "Remove both rows")
    user.click(tab.kinds.buttons["cleaning"])
    canvas = tab.cleaning.views[0].canvas
    (links,) = (layer for layer in canvas.chart.layers if isinstance(layer, Links))
    whole = canvas.frame
    user.click(tab.cleaning.next_link)
    assert canvas.frame.x_scale > whole.x_scale
    assert all(canvas.frame.area.contains(canvas.frame.point(*end)) for end in zip(links.x[0], links.y[0], strict=True))

    for index, n_kept in ((1, 25), (2, 246)):
        user.choose(controls.subset, controls.subset.itemText(index))
        assert len(user.document.results.study.model.kept_rows) == n_kept
        assert "Of 382 rows, Hart's rule keeps 25, and condensing in batches keeps 246." in controls.outcome.text()
    user.choose(controls.tomek, "Off")
    user.choose(controls.subset, "Off")
    assert tab.map.isVisible() and not tab.kinds.buttons["cleaning"].isVisible()


def test_the_seasons_table_is_edited_beside_the_map(user):
    user.press("Shift")
    user.menu("example_seasons")
    tab = user.window.workspace.show_page("map")
    assert tab.map.view.chart.y.names == ("spring", "summer", "autumn", "winter")
    assert tab.side.distance.picture.isVisible() and tab.side.distance.table_button.hasFocus()
    assert tab.side.distance.table_button.text() == "Custom table…"
    before = user.document.results.outcomes["knn"].loss
    user.click(tab.side.distance.table_button)
    user.click(user.dialog.kinds["equal"])
    user.dialog.accept()
    user.wait()
    assert user.document.results.outcomes["knn"].loss > before and tab.map.view.chart.y.label == "season"


def test_a_slice_moves_to_the_selected_case_only_on_request(user):
    tab = opened_example(user, "seasons")
    typical = shading(tab)
    user.document.select(np.array([0]))
    user.wait()
    assert np.array_equal(shading(tab), typical)
    assert tab.side.case_note.text() == "The shading is for a typical case, which gets “quiet” here."
    user.click(tab.side.through_case)
    assert not np.array_equal(shading(tab), typical) and not tab.side.case_note.isVisible()


def test_moving_a_row_keeps_the_picture_and_its_other_values(user):
    tab = opened_example(user, "seasons")
    canvas, typical = tab.map.view.canvas, shading(tab)
    user.document.select(np.array([0]))
    user.wait()
    QTest.keyClick(canvas, Qt.Key.Key_Up)
    user.wait_for(lambda: isinstance(user.document.case, TriedCase))
    user.wait()
    season, *numbers = user.document.case.case.values[0]
    assert user.document.results.study.dataset.schema.attributes[0].levels[int(season)] == "winter"
    assert numbers == [2.5, 9, 36, 11.5] and canvas.chart.handle == (2.5, 3)
    assert np.array_equal(shading(tab), typical)


def test_the_curves_mark_the_k_that_the_map_shows(user):
    tab = opened_example(user, "seasons")
    assert tab.side.k.field.value() == user.page("curves").views[0].chart.marker.value == 14
