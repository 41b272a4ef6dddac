"""A user at the main window, who has only the mouse and the keyboard."""

import threading

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCheckBox, QDialog, QFileDialog, QRadioButton, QStyle

from tests.samples import credit_frame, saved
from tricover.progress import advance
from tricover.text import tr
from tricover_gui.app.window import MainWindow
from tricover_gui.system.theme import apply_theme

WAIT_MS = 120_000  # the first run compiles the engine


class User:
    def __init__(self, qtbot, monkeypatch):
        self.qtbot, self._monkeypatch = qtbot, monkeypatch
        self.window = MainWindow()
        self.document = self.window.document
        self.window.resize(1366, 700)
        with qtbot.waitSignal(self.window.painted):
            self.window.show()

    @property
    def settings(self):
        return self.document.settings

    @property
    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    @property
    def dialog(self):
        (only,) = self.dialogs
        return only

    def wait_for(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=WAIT_MS)

    def wait(self):
        for _ in range(2):
            QApplication.processEvents()
            self.wait_for(lambda: not self.document.jobs.busy and not self.document.chores.busy)

    def press(self, keys, wait=True):
        """Whatever has the focus gets them, or else a shortcut does."""
        top = (self.dialogs or [self.window])[-1]
        if not top.isActiveWindow():
            top.activateWindow()
            self.wait_for(top.isActiveWindow)
        QTest.keySequence(QApplication.focusWidget() or top, QKeySequence(keys))
        if wait:
            self.wait()

    def type(self, text):
        for letter in text:
            QTest.keyClicks(QApplication.focusWidget(), letter)

    def fill(self, field, text, end="Enter"):
        self.press("Shift", wait=False)
        field.setFocus()
        self.press("Ctrl+A", wait=False)
        self.type(text)
        if end:
            self.press(end)

    def click(self, widget):
        assert widget.isVisible() and widget.isEnabled()
        place = widget.rect().center()
        if isinstance(widget, QCheckBox | QRadioButton):
            place.setX(widget.style().pixelMetric(QStyle.PixelMetric.PM_IndicatorWidth) // 2)
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=place)
        self.wait()

    def click_cell(self, view, row, column=0, modifier=Qt.KeyboardModifier.NoModifier):
        self.press("Shift", wait=False)
        view.scrollTo(index := view.model().index(row, column))
        QTest.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, modifier, view.visualRect(index).center())
        view.setFocus()
        self.wait()

    def fill_cell(self, view, row, column, text):
        self.click_cell(view, row, column)
        self.type(text)
        self.press("Enter")

    def choose(self, box, text):
        assert box.isVisible() and box.isEnabled() and box.findText(text) >= 0
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
        QTest.keyClick(box.view(), Qt.Key.Key_Enter)
        self.wait()

    def menu(self, name):
        assert self.window.menus.actions[name].isEnabled()
        self.window.menus.actions[name].trigger()
        self.wait()

    def answer(self, caption):
        """Returns what the message box said."""
        box = self.dialog
        text = box.text()
        self.click(next(button for button in box.buttons() if button.text().startswith(caption)))
        return text

    def will_pick(self, path):
        """In the system's file dialog."""
        for name in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        self._monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))

    def open(self, path):
        self.will_pick(path)
        self.press("Ctrl+O")

    def run(self, **settings):
        """A short study, unless the settings say otherwise."""
        self.document.edit("", **{"folds": 3, "methods": ("knn", "knn-cost"), **settings})
        self.press("Ctrl+R")

    def page(self, name):
        self.menu(f"page_{name}")
        return self.window.workspace.show_page(name)

    def earlier_runs(self):
        compare = self.page("compare")
        self.choose(compare.topic, "Earlier runs")
        return compare.runs

    def select_column(self, name, modifier=Qt.KeyboardModifier.NoModifier):
        """Clicks the column's header, and returns the editor of its settings."""
        step = self.page("data")
        self.show_tab(step.browser.views, tr("Table"))
        header = step.browser.rows.header
        section = header.names.index(name)
        step.browser.rows.horizontalScrollBar().setValue(header.sectionPosition(section))
        middle = QPoint(header.sectionViewportPosition(section) + header.sectionSize(section) // 2, 10)
        self.press("Shift", wait=False)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, modifier, middle)
        self.wait()
        return step.editor

    def show_tab(self, tabs, title):
        index = next(index for index in range(tabs.count()) if tabs.tabText(index).startswith(title))
        QTest.mouseClick(tabs.tabBar(), Qt.MouseButton.LeftButton, pos=tabs.tabBar().tabRect(index).center())
        self.wait()

    def column_list(self):
        browser = self.page("data").browser
        self.show_tab(browser.views, "Column list")
        return browser.list

    def suggestion(self, topic):
        """The Data step's row with a suggestion on this topic, or None."""
        step = self.page("data")
        self.show_tab(step.side, "Suggestions")
        rows = [row for row in step.suggestions.rows.rows if row.isVisible() and row.suggestion.topic == topic]
        return rows[0] if rows else None


@pytest.fixture
def new_user(qtbot, monkeypatch):
    if not QApplication.instance().styleSheet():
        QApplication.setStyle("Fusion")
        apply_theme()
    users = []

    def start():
        users.append(User(qtbot, monkeypatch))
        return users[-1]

    yield start
    for user in users:
        for dialog in user.dialogs:
            dialog.reject()
        user.window.close_without_asking()
        user.window.deleteLater()
    qtbot.wait(1)


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture
def credit_file(tmp_path):
    return saved(credit_frame(120), tmp_path, "credit.csv")


@pytest.fixture
def analyst(user, credit_file):
    """A user who has the credit data open."""
    user.open(credit_file)
    return user


@pytest.fixture
def endless_study(monkeypatch):
    """Makes a run last until it is cancelled. The event is set once it is under way."""
    started = threading.Event()

    def run_study(*_, **__):
        started.set()
        while True:
            advance(0.0, "Busy")
            threading.Event().wait(0.005)

    monkeypatch.setattr("tricover.project.updates.run_study", run_study)
    return started
