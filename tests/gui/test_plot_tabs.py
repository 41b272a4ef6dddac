import re
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QGuiApplication, QImage

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover.scoring.cases import Cases
from tricover.scoring.study_policies import final_policy
from tricover.views.charts.chart import Axis, Dots, Shading, Spokes
from tricover_gui.document.selected_case import TriedCase, explainer, pointer
from tricover_gui.plots.figure_options import FigureOptionsDialog
from tricover_gui.plots.ticks import value_text
from tricover_gui.tabs.curves import CurvesTab
from tricover_gui.tabs.map import MapTab

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def opened(qtbot, settle, document_with, tmp_path):
    def make(tab_class, **settings):
        settings = settings or {"methods": ["knn", "ctk"], "k": 3, "losses": FIVE_TO_ONE}
        document = document_with(study_of(credit_frame(), tmp_path, **settings))
        qtbot.addWidget(tab := tab_class(document))
        tab.resize(1000 if tab_class is MapTab else 700, 600)
        tab.show()
        settle(document)
        view = tab.map.view if tab_class is MapTab else tab.views[0]
        return document, tab, view.canvas

    return make


def drag(qtbot, canvas, *points):
    qtbot.mousePress(canvas, LEFT, pos=points[0].toPoint())
    for point in points[1:]:
        qtbot.mouseMove(canvas, point.toPoint())
    qtbot.mouseRelease(canvas, LEFT, pos=points[-1].toPoint())


def test_clicks_and_drags_select_cases(qtbot, settle, opened):
    document, _, canvas = opened(MapTab)
    dots = next(layer for layer in canvas.chart.layers if isinstance(layer, Dots))
    far = dots.x.argmax()
    qtbot.mouseClick(canvas, LEFT, pos=canvas.frame.point(dots.x[far], dots.y[far]).toPoint())
    assert document.selection.tolist() == [dots.rows[far]]
    drag(qtbot, canvas, canvas.frame.area.topLeft(), canvas.frame.area.bottomRight())
    settle(document)
    assert len(document.selection) == 240


def test_a_drag_of_the_k_marker_is_one_undo_step(qtbot, settle, opened):
    document, _, canvas = opened(CurvesTab)
    study, height = document.results.study, sum(canvas.frame.y_span) / 2
    drag(qtbot, canvas, *(canvas.frame.point(k, height) for k in (3, 9, 15)))
    settle(document)
    assert (document.results.settings.k, document.undo_stack.count()) == (15, 1)
    assert document.results.study is study


def test_keys_move_the_ratio_marker(qtbot, settle, opened):
    document, tab, canvas = opened(CurvesTab)
    tab.topic.setCurrentIndex(2)
    settle(document)
    qtbot.keyClick(canvas, Qt.Key.Key_Right)
    settle(document)
    assert document.results.loss.cost_ratio == 6


def test_a_regression_plot_is_saved_and_copied(settle, opened, tmp_path):
    document, tab, _ = opened(CurvesTab, target="income")
    document.show_method("knn")
    settle(document)
    for name in ("plot.png", "plot.svg"):
        tab.views[0].save(tmp_path / name)
        tab.findChildren(FigureOptionsDialog)[-1].accept()
    tab.views[0].copy()
    settle(document)
    assert QImage(str(tmp_path / "plot.png")).size() == QGuiApplication.clipboard().image().size()
    assert all(text in (tmp_path / "plot.svg").read_text("utf-8") for text in (">Typical error against K<", ">40<"))
    QGuiApplication.clipboard().clear()


def layers_of(canvas, kind):
    return [layer for layer in canvas.chart.layers if isinstance(layer, kind)]


def spoke_rows(canvas):
    return sorted(row for spokes in layers_of(canvas, Spokes) for row in spokes.rows.tolist())


@pytest.fixture
def neighbours_map(settle, opened):
    document, tab, canvas = opened(MapTab, methods=["knn", "ctk"], k=1, columns={"season": {"role": "ignored"}})
    document.show_method("knn")
    settle(document)
    return document, tab, canvas


def test_the_boundary_follows_the_k_slider_without_a_new_search(qtbot, settle, neighbours_map, monkeypatch):
    document, tab, canvas = neighbours_map
    slider, before = tab.side.k.slider, layers_of(canvas, Shading)[0].cells
    monkeypatch.setattr("tricover.models.predictor.Predictor.predict_methods", lambda *_: pytest.fail("searched again"))
    qtbot.mousePress(slider, LEFT, pos=QPoint(5, slider.height() // 2))
    qtbot.mouseMove(slider, slider.rect().center())
    settle(document)
    assert slider.value() > 10 and f"K = {slider.value()}" in canvas.chart.title
    assert (layers_of(canvas, Shading)[0].cells != before).any()
    assert document.settings.k == 1
    monkeypatch.undo()
    qtbot.mouseRelease(slider, LEFT, pos=slider.rect().center())
    settle(document)
    assert (document.results.settings.k, document.undo_stack.count()) == (slider.value(), 1)
    document.undo_stack.undo()
    settle(document)
    assert slider.value() == 1


def test_a_placed_point_is_dragged_and_why_follows(qtbot, settle, neighbours_map):
    document, tab, canvas = neighbours_map
    qtbot.mouseDClick(canvas, LEFT, pos=canvas.frame.point(2000, 40).toPoint())
    qtbot.waitUntil(lambda: isinstance(document.case, TriedCase))
    settle(document)
    placed = document.case
    assert placed.row == -1 and np.allclose(placed.case.values[0, :2], (2000, 40), rtol=0.01)
    drag(qtbot, canvas, *(canvas.frame.point(*at) for at in (canvas.chart.handle, (1800, 45), (1300, 50))))
    qtbot.waitUntil(lambda: document.case.case.values[0, 0] < 1400)
    settle(document)
    assert np.allclose(document.case.case.values[0, :2], (1300, 50), rtol=0.01)
    qtbot.keyClick(canvas, Qt.Key.Key_Up)
    qtbot.waitUntil(lambda: document.case.case.values[0, 1] > 50.3)

    qtbot.keyClick(tab.side.k.slider, Qt.Key.Key_PageUp)
    qtbot.waitUntil(lambda: document.case.policy.k == 11)
    settle(document)
    assert spoke_rows(canvas) == sorted(explainer(document)().rationale.support.rows.tolist())
    assert len(spoke_rows(canvas)) == 11
    document.show_method("ctk")
    qtbot.waitUntil(lambda: document.case.policy.method_name == "ctk")
    income = document.case.case.values[0, 0]
    document.edit("", columns={"age": {"role": "ignored"}})
    document.run()
    qtbot.waitUntil(lambda: document.case.policy.dataset.schema.attributes[1].name == "season", timeout=60_000)
    assert document.case.case.values[0, 0] == income


def test_a_row_pointed_at_in_why_is_ringed(settle, neighbours_map):
    document, _, canvas = neighbours_map
    document.select(np.array([7]))
    settle(document)
    (spokes,) = layers_of(canvas, Spokes)
    ring = (canvas.frame.point(spokes.x[0], spokes.y[0]) + QPointF(12, 0)).toPoint()
    pointer(document).row_pointed.emit(int(spokes.rows[0]))
    assert canvas.grab().toImage().pixelColor(ring) == canvas.palette().accent().color()
    pointer(document).row_pointed.emit(-1)
    assert canvas.grab().toImage().pixelColor(ring) != canvas.palette().accent().color()


def test_no_choice_survives_into_the_next_file(settle, opened):
    document, tab, canvas = opened(MapTab)
    first = canvas.chart.title, canvas.chart.x.label, canvas.chart.y.label
    tab.map.choices.across.setCurrentIndex(tab.map.choices.up.currentIndex())
    settle(document)
    tab.kinds.buttons["covers"].click()
    settle(document)
    assert (canvas.chart.y.label, canvas.chart.x.label) == first[1:]
    document.open(document.project, document.results)
    settle(document)
    assert (canvas.chart.title, canvas.chart.x.label, canvas.chart.y.label) == first


def test_a_plot_is_saved_as_a_pdf_of_the_chosen_size_and_as_numbers(qtbot, settle, opened, tmp_path, monkeypatch):
    document, tab, canvas = opened(CurvesTab)
    monkeypatch.setattr("PySide6.QtWidgets.QFileDialog.getSaveFileName", lambda *_: (str(tmp_path / "k.pdf"), ""))
    tab.views[0].ask_and_save()
    dialog = tab.findChild(FigureOptionsDialog)
    dialog.width_box.setValue(12.7)
    qtbot.keyClick(dialog, Qt.Key.Key_Return)
    tab.views[0].export(tmp_path / "k.csv")
    settle(document)
    (page,) = re.findall(rb"/MediaBox \[(.*?)\]", (tmp_path / "k.pdf").read_bytes())
    assert float(page.split()[2]) == 360  # points
    line = canvas.chart.layers[0]
    assert np.allclose(pd.read_csv(tmp_path / "k.csv").iloc[: len(line.y), 2], line.y)


@pytest.mark.parametrize("title", ["Figure 2: <K> & loss", ""])
def test_a_figure_for_print_has_the_users_title_and_no_marker(qtbot, settle, opened, tmp_path, title):
    document, tab, canvas = opened(CurvesTab)

    def saved_texts(name, change):
        tab.views[0].save(tmp_path / name)
        dialog = tab.findChildren(FigureOptionsDialog)[-1]
        change(dialog)
        qtbot.keyClick(dialog, Qt.Key.Key_Return)
        settle(document)
        return {text.text for text in ElementTree.parse(tmp_path / name).iterfind(".//{*}text")}

    def for_print(dialog):
        dialog.title_line.clear()
        qtbot.keyClicks(dialog.title_line, title)
        qtbot.keyClick(dialog.marker_box, Qt.Key.Key_Space)

    usual_texts = saved_texts("usual.svg", lambda _dialog: None)
    printed_texts = saved_texts("printed.svg", for_print)
    assert usual_texts - printed_texts == {canvas.chart.title, "K = 3"}
    assert printed_texts - usual_texts == {title} - {""}


def test_zero_has_no_sign_on_an_axis():
    assert [value_text(Axis(""), -1e-18, 0.001), value_text(Axis(""), -0.0)] == ["0.000", "0"]


def test_a_case_from_elsewhere_is_marked_and_brought_into_view(settle, neighbours_map):
    document, _, canvas = neighbours_map
    policy = final_policy(document.results, "knn")
    values = policy.dataset.values[[0]].copy()
    values[0, :2] = 9000, 45
    document.select(None, TriedCase(-1, policy=policy, case=Cases(values)))
    settle(document)
    assert canvas.chart.handle == (9000, 45)
    assert canvas.frame.area.contains(canvas.frame.point(9000, 45))
    assert layers_of(canvas, Shading)[0].x_span[1] > 9000
