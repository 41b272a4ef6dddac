import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QImage

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover_gui.tabs.cleaning import CleaningTab
from tricover_gui.tabs.curves import CurvesTab
from tricover_gui.tabs.map import MapTab

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def opened(qtbot, settle, document_with, tmp_path):
    def make(tab_class, **settings):
        settings = settings or {"methods": ["knn", "ctk"], "k": 3, "losses": FIVE_TO_ONE}
        document = document_with(study_of(credit_frame(), tmp_path, **settings))
        qtbot.addWidget(tab := tab_class(document))
        tab.resize(700, 600)
        tab.show()
        settle(document)
        return document, tab, tab.views[0].canvas

    return make


def drag(qtbot, canvas, *points):
    qtbot.mousePress(canvas, LEFT, pos=points[0].toPoint())
    for point in points[1:]:
        qtbot.mouseMove(canvas, point.toPoint())
    qtbot.mouseRelease(canvas, LEFT, pos=points[-1].toPoint())


def test_clicks_and_drags_select_cases(qtbot, opened):
    document, _, canvas = opened(MapTab)
    dots = canvas.chart.layers[4]
    far = dots.x.argmax()
    qtbot.mouseClick(canvas, LEFT, pos=canvas.frame.point(dots.x[far], dots.y[far]).toPoint())
    assert document.selection.tolist() == [dots.rows[far]]
    drag(qtbot, canvas, canvas.frame.area.topLeft(), canvas.frame.area.bottomRight())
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
    assert document.results.loss.ratio == 6


def test_cleaning_is_turned_on_from_its_tab(qtbot, settle, opened):
    document, tab, canvas = opened(CleaningTab)
    qtbot.mouseClick(tab.turn_on, LEFT)
    settle(document)
    assert canvas.chart.title.startswith("Tomek round 1")


def test_a_regression_plot_is_saved_and_copied(settle, opened, tmp_path):
    document, tab, _ = opened(CurvesTab, target="income")
    for name in ("plot.png", "plot.svg"):
        tab.views[0].save(tmp_path / name)
    tab.views[0].copy()
    settle(document)
    assert QImage(str(tmp_path / "plot.png")).size() == QGuiApplication.clipboard().image().size()
    assert all(text in (tmp_path / "plot.svg").read_text("utf-8") for text in (">Error against K<", ">40<"))
    QGuiApplication.clipboard().clear()
