"""Every page of the window is legible, explained and uncluttered."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTabWidget, QToolButton, QWidget

from tests.gui.window.inspection import clipping, controls, count_controls_in_view, missing_help, visible_tabs
from tricover.shipped import RESOURCES
from tricover_gui.app.page_titles import page_titles
from tricover_gui.system.language import use_language
from tricover_gui.system.theme import choose_text_size, choose_theme

LAPTOP = QSize(1366, 700)
MAX_CONTROLS = 32
LAYOUT_DEPTH = 12  # A new size passes through one level of nested layouts in each turn of the event loop.


@pytest.fixture
def restore_preferences(qapp):
    yield
    use_language("en")
    choose_text_size("")
    choose_theme("")


def every_view(user, opens_folds):
    """Turn to each page and each tab within it, and yield its name."""
    yield "start"
    user.menu("example_credit")
    for name in page_titles():
        page = user.page(name)
        user.wait()
        yield name
        for fold in controls(user.window, QToolButton):
            if opens_folds and fold.arrowType() == Qt.ArrowType.RightArrow:
                fold.click()
                yield f"{name}, {fold.text()}"
        for tabs in page.findChildren(QTabWidget):
            for index in visible_tabs(tabs.tabBar())[1:]:
                tabs.setCurrentIndex(index)
                user.wait()
                yield f"{name}, tab {index}"
            tabs.setCurrentIndex(0)

    user.page("cases")
    user.document.select(user.document.results.cases[:1])
    user.wait()
    yield "a selected case"
    user.page("map")
    user.wait()
    yield "a selected case on the map"
    user.select_column("income")
    yield "a selected column"
    use_step = user.page("use")
    use_step.decide_file(RESOURCES / "examples/credit-new.csv")
    user.wait()
    yield "a decided file"
    for tabs in use_step.findChildren(QTabWidget):
        for index in visible_tabs(tabs.tabBar()):
            tabs.setCurrentIndex(index)
            user.wait()
            yield f"a decided file, tab {index}"

    user.window.saver.track(None, user.document.project)  # Nothing here is worth saving.
    user.open(RESOURCES / "examples/bike-rentals.csv")
    for name in page_titles():
        user.page(name)
        user.wait()
        yield f"{name} of a regression, before the first run"


def faults_on_every_view(user, find_faults, opens_folds=True):
    """A line for each fault, with the first view that shows it."""
    first_views = {}
    for view in every_view(user, opens_folds):
        for _ in range(LAYOUT_DEPTH):
            QApplication.processEvents()
        for fault in find_faults(user.window):
            first_views.setdefault(fault, view)
    return "\n".join(f"{view}: {fault}" for fault, view in first_views.items())


def test_every_control_has_a_tooltip_and_an_accessible_name(user):
    faults = faults_on_every_view(user, missing_help)
    assert not faults, faults


def test_few_controls_are_in_view_and_no_primary_button_is_doubled(user):
    def clutter(window):
        n_controls = count_controls_in_view(window)
        if n_controls > MAX_CONTROLS:
            yield f"{n_controls} controls"
        captions = [button.text() for button in controls(window, QPushButton)]
        for caption in ("Run", "Next: Costs", "Make it live", "Export report…"):
            if captions.count(caption) > 1:
                yield f"{caption} is in view twice"

    faults = faults_on_every_view(user, clutter, opens_folds=False)
    assert not faults, faults


@pytest.mark.parametrize(("language", "text_size"), [("en", ""), ("zh_CN", ""), ("en", "lecture")])
def test_nothing_is_clipped_on_a_laptop(restore_preferences, new_user, language, text_size):
    def lack_of_room(window):
        yield from clipping(window)
        if window.size() != LAPTOP:
            yield f"the window grew to {window.width()} × {window.height()}"

    use_language(language)
    choose_text_size(text_size)
    faults = faults_on_every_view(new_user(), lack_of_room)
    assert not faults, faults


def test_the_inspection_finds_what_it_looks_for(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    QLabel("A sentence that is far too long for its room", window).setFixedWidth(40)
    QPushButton("Go", window)
    window.resize(300, 100)
    window.show()
    assert [fault.split(":")[0] for fault in clipping(window) + missing_help(window)] == ["clipped", "no tooltip"]
    assert count_controls_in_view(window) == 1


def test_the_rail_and_the_state_line_lead_from_a_file_to_results(analyst):
    workspace = analyst.window.workspace

    def done_steps():
        return [name for name, step in workspace.rail.buttons.items() if step.is_done and not step.isChecked()]

    assert workspace.page_name == "data" and done_steps() == []
    analyst.click(workspace.state.next_button)
    assert workspace.page_name == "costs" and done_steps() == ["data"]
    assert not workspace.state.next_button.isVisible()

    analyst.document.edit("", folds=3, methods=("knn",))
    analyst.click(workspace.state.run_button)
    assert workspace.page_name == "answer" and not workspace.state.isVisible()
    analyst.click(workspace.rail.buttons["data"])
    assert done_steps() == ["costs", "results"]

    analyst.document.edit("", folds=4)
    analyst.wait()
    assert done_steps() == ["costs"] and workspace.state.run_button.isVisible()


def test_the_glossary_can_be_searched(user):
    user.press("F1")
    page = user.dialog.page
    assert "Calibration" in page.toPlainText()
    user.fill(user.dialog.search, "TOMEK", end="")
    assert page.toPlainText().split()[:3] == ["Terms", "Tomek", "links"] and "Calibration" not in page.toPlainText()
    user.fill(user.dialog.search, "rmse", end="")
    assert "Typical error" in page.toPlainText()
    user.fill(user.dialog.search, "xyzzy", end="")
    assert page.toPlainText().startswith("No entry contains")


def test_the_theme_changes_every_surface_at_once(restore_preferences, analyst):
    for theme, is_dark in (("dark", True), ("light", False)):
        analyst.menu(f"theme_{theme}")
        picture = analyst.window.grab().toImage()
        pixels = [picture.pixelColor(x, y) for x in range(3, 1366, 50) for y in range(3, 700, 50)]
        matching = [pixel for pixel in pixels if (pixel.lightness() < 128) == is_dark]
        assert len(matching) > 0.9 * len(pixels)
