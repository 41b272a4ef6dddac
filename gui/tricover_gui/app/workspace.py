"""Settings, the tabs and Why, side by side. Each tab is built when it is first shown."""

from collections.abc import Callable, Mapping
from functools import cached_property

from PySide6.QtGui import QAction, QShowEvent
from PySide6.QtWidgets import QAbstractScrollArea, QSplitter, QTabWidget, QVBoxLayout, QWidget

from tricover.examples import Example
from tricover.text import tr
from tricover_gui.app.lesson import LessonBanner
from tricover_gui.app.tab_titles import tab_titles
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.panels.settings import SettingsPanel
from tricover_gui.panels.why import WhyPanel
from tricover_gui.system.theme import text_scale
from tricover_gui.tabs.attributes import AttributesTab
from tricover_gui.tabs.cases import CasesTab
from tricover_gui.tabs.cleaning import CleaningTab
from tricover_gui.tabs.curves import CurvesTab
from tricover_gui.tabs.map import MapTab
from tricover_gui.tabs.runs import RunsTab
from tricover_gui.tabs.score import ScoreTab
from tricover_gui.tabs.summary import SummaryTab
from tricover_gui.widgets.banner import Banner

SETTINGS_WIDTH, WHY_WIDTH = 330, 320


class LazyPage(QWidget):
    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    @cached_property
    def content(self) -> QWidget:
        self._layout.addWidget(content := self._build())
        return content

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.content.show()


class Workspace(QSplitter):
    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__(childrenCollapsible=False)
        self._document, self._actions = document, actions
        self.survey = Survey(document)
        self.settings = SettingsPanel(document, self.survey, actions["reading"])
        self.lesson = LessonBanner(document)
        self.state = Banner()
        self.run_button = self.state.add_button(tr("Run"), actions["run"].trigger)
        builders: dict[str, Callable[[], QWidget]] = {
            "attributes": lambda: AttributesTab(document, self.survey),
            "summary": lambda: SummaryTab(document),
            "map": lambda: MapTab(document),
            "curves": lambda: CurvesTab(document),
            "cases": lambda: CasesTab(document),
            "cleaning": lambda: CleaningTab(document),
            "runs": lambda: RunsTab(document),
            "score": lambda: ScoreTab(document),
        }
        self._pages = {name: LazyPage(build) for name, build in builders.items()}
        self.tabs = QTabWidget(documentMode=True)
        for name, title in tab_titles().items():
            self.tabs.addTab(self._pages[name], title)
        self.why = LazyPage(lambda: WhyPanel(document))

        middle = QWidget()
        layout = QVBoxLayout(middle)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.tabs, 1)
        layout.addWidget(self.lesson)  # one of the two at a time, and below, where they cannot move the tabs
        layout.addWidget(self.state)
        for widget in (self.settings, middle, self.why):
            self.addWidget(widget)
        self.setStretchFactor(1, 1)
        self.fit_panels()
        self.why.hide()

        for signal in (self.tabs.currentChanged, document.selection_changed, document.results_changed):
            signal.connect(self.arrange)
        for signal in (document.settings_changed, document.results_changed, document.jobs.busy_changed):
            signal.connect(self._show_state)
        document.chores.busy_changed.connect(self._show_state)
        self.lesson.changed.connect(self._show_state)
        document.ran.connect(self._show_results)

    @property
    def tab_name(self) -> str:
        return list(tab_titles())[self.tabs.currentIndex()]

    def start(self, example: Example | None) -> None:
        """Another table has been opened."""
        self.lesson.teach(example)
        has_results = self._document.results is not None and not self._document.is_out_of_date
        self.show_tab(example.tab if example else "summary" if has_results else "attributes")
        for area in self.findChildren(QAbstractScrollArea):  # the last file's places mean nothing in this one
            area.verticalScrollBar().setValue(0)
            area.horizontalScrollBar().setValue(0)
        self.settings.data.target.setFocus()

    def fit_panels(self) -> None:
        self.setSizes([round(SETTINGS_WIDTH * text_scale()), 1, round(WHY_WIDTH * text_scale())])

    def show_tab(self, name: str) -> QWidget:
        self.tabs.setCurrentWidget(self._pages[name])
        return self._pages[name].content

    def enter_tab(self, name: str) -> None:
        """For the keyboard: the next Tab press goes into the tab."""
        self.show_tab(name)
        self.tabs.setFocus()

    def edit_target(self) -> None:
        self._reveal(self.settings.data.target)

    def edit_losses(self) -> None:
        self._reveal(self.settings.losses.editor.grid)

    def score_file(self) -> None:
        tab = self.show_tab("score")
        assert isinstance(tab, ScoreTab)
        tab.choose_file()

    def arrange(self) -> None:
        """Why takes room only beside the tabs in which cases are picked."""
        document, tab = self._document, self.tab_name
        picks_cases = document.results is not None and tab in ("map", "cases")
        case = document.case
        has_case = case is not None and tab in (("summary", "cleaning") if case.batch is None else ("score",))
        self.why.setVisible(self._actions["show_why"].isChecked() and (picks_cases or has_case))
        self.settings.setVisible(self._actions["show_settings"].isChecked())

    def _reveal(self, field: QWidget) -> None:
        self._actions["show_settings"].setChecked(True)
        self.arrange()
        self.settings.reveal(field)

    def _show_results(self) -> None:
        if self.tab_name == "attributes" and self.lesson.example is None:
            self.show_tab("summary")

    def _show_state(self) -> None:
        document = self._document
        self.run_button.setEnabled(not document.jobs.busy)
        if document.jobs.has("run"):
            is_early = document.results is not None and not document.is_out_of_date
            self.state.say(
                tr("The first results are in. The other methods follow.") if is_early else tr("The study is running.")
            )
        elif document.results is None:
            self.state.say(tr("Confirm the target and the losses on the left, then press Run."))
        elif not document.is_out_of_date:
            self.state.say("")
        elif not document.chores.has("decide"):  # else the results are about to follow by themselves
            self.state.say(tr("Out of date: the settings have changed since these results were made."), warning=True)
        self.lesson.setVisible(self.lesson.example is not None and self.state.isHidden())
