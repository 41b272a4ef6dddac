"""The Settings panel, the tabs and the Why panel, side by side. Each tab is built when it is first shown."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial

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

# In pixels, at the normal text size.
SETTINGS_WIDTH = 330
WHY_WIDTH = 320

TABS_ALWAYS_WITH_WHY = ("map", "cases")  # Picking cases is what they are for.
TABS_WITH_TABLE_ROWS = ("summary", "cleaning")  # Why appears beside them once a row is picked.


class LazyPage(QWidget):
    """A placeholder that builds its content when it is first shown or asked for."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)

    @cached_property
    def content(self) -> QWidget:
        content = self._build()
        self._layout.addWidget(content)
        return content

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.content.show()


class Workspace(QSplitter):
    """What the window shows while a file is open. `actions` are the menus' actions, by name."""

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__(childrenCollapsible=False)
        self._document = document
        self._actions = actions
        self.survey = Survey(document)
        self.settings = SettingsPanel(document, self.survey, actions["reading"])
        self.lesson = LessonBanner(document)
        self.state = Banner()  # It says whether the study is still to run, running or out of date.
        self.run_button = self.state.add_button(tr("Run"), actions["run"].trigger)
        self.live_button = self.state.add_button(tr("Make it live"), actions["make_live"].trigger)

        self._pages = {name: LazyPage(build) for name, build in self._tab_builders().items()}
        self.tabs = QTabWidget(documentMode=True)
        for name, title in tab_titles().items():
            self.tabs.addTab(self._pages[name], title)
        self.why = LazyPage(partial(WhyPanel, document))

        self._lay_out()
        self._connect_signals()

    @property
    def tab_name(self) -> str:
        """The name of the tab that is shown."""
        return list(tab_titles())[self.tabs.currentIndex()]

    def start(self, example: Example | None) -> None:
        """Show a table that has just been opened, on the tab that suits it."""
        self.lesson.show_example(example)
        if example is not None:
            self.show_tab(example.tab)
        elif self._has_current_results():
            self.show_tab("summary")
        else:
            self.show_tab("attributes")

        # The previous file's scroll positions mean nothing in this one.
        for scroll_area in self.findChildren(QAbstractScrollArea):
            scroll_area.verticalScrollBar().setValue(0)
            scroll_area.horizontalScrollBar().setValue(0)
        self.settings.data.target.setFocus()

    def fit_panels(self) -> None:
        """Give the side panels the width that the text size needs. The tabs stretch to fill the rest."""
        scale = text_scale()
        self.setSizes([round(SETTINGS_WIDTH * scale), 1, round(WHY_WIDTH * scale)])

    def update_panels(self) -> None:
        """Show or hide the side panels, as the View menu and the present tab call for."""
        self.why.setVisible(self._actions["show_why"].isChecked() and self._tab_needs_why())
        self.settings.setVisible(self._actions["show_settings"].isChecked())

    def show_tab(self, name: str) -> QWidget:
        """Bring the tab to the front, and return it."""
        page = self._pages[name]
        self.tabs.setCurrentWidget(page)
        return page.content

    def enter_tab(self, name: str) -> None:
        """Show the tab and move the focus, so that the next press of the Tab key goes into it."""
        self.show_tab(name)
        self.tabs.setFocus()

    def edit_target(self) -> None:
        self._reveal_setting(self.settings.data.target)

    def edit_losses(self) -> None:
        self._reveal_setting(self.settings.losses.editor.grid)

    def score_file(self) -> None:
        tab = self.show_tab("score")
        assert isinstance(tab, ScoreTab)
        tab.choose_file()

    def _tab_builders(self) -> dict[str, Callable[[], QWidget]]:
        document = self._document
        return {
            "attributes": partial(AttributesTab, document, self.survey),
            "summary": partial(SummaryTab, document),
            "map": partial(MapTab, document),
            "curves": partial(CurvesTab, document),
            "cases": partial(CasesTab, document),
            "cleaning": partial(CleaningTab, document),
            "runs": partial(RunsTab, document),
            "score": partial(ScoreTab, document, self._actions["update"]),
        }

    def _lay_out(self) -> None:
        middle = QWidget()
        layout = QVBoxLayout(middle)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(4)
        layout.addWidget(self.tabs, stretch=1)
        # Only one banner shows at a time. They are below the tabs, so that appearing does not move those.
        layout.addWidget(self.lesson)
        layout.addWidget(self.state)

        self.addWidget(self.settings)
        self.addWidget(middle)
        self.addWidget(self.why)
        self.setStretchFactor(self.indexOf(middle), 1)
        self.fit_panels()
        self.why.hide()

    def _connect_signals(self) -> None:
        document = self._document
        for signal in (self.tabs.currentChanged, document.selection_changed, document.results_changed):
            signal.connect(self.update_panels)
        for signal in (
            document.settings_changed,
            document.results_changed,
            document.project_changed,
            document.jobs.busy_changed,
            document.chores.busy_changed,
            self.lesson.changed,
        ):
            signal.connect(self._update_banners)
        document.ran.connect(self._turn_to_results)

    def _has_current_results(self) -> bool:
        return self._document.results is not None and not self._document.is_out_of_date

    def _tab_needs_why(self) -> bool:
        """Return whether the present tab is one in which cases are picked. Elsewhere Why would only take room."""
        if self.tab_name in TABS_ALWAYS_WITH_WHY:
            return self._document.results is not None
        case = self._document.case
        if case is None:
            return False
        if case.batch is None:
            return self.tab_name in TABS_WITH_TABLE_ROWS
        return self.tab_name == "score"

    def _reveal_setting(self, field: QWidget) -> None:
        self._actions["show_settings"].setChecked(True)
        self.update_panels()
        self.settings.reveal(field)

    def _turn_to_results(self) -> None:
        if self.tab_name == "attributes" and self.lesson.example is None:
            self.show_tab("summary")

    def _update_banners(self) -> None:
        document = self._document
        project = document.project
        is_candidate = project is not None and project.has_candidate and self._has_current_results()
        is_candidate = is_candidate and not document.jobs.has("run")
        for banner_button, is_shown in ((self.run_button, not is_candidate), (self.live_button, is_candidate)):
            banner_button.setVisible(is_shown)
            banner_button.setEnabled(not document.jobs.busy)
        if document.jobs.has("run") and self._has_current_results():
            self.state.say(tr("The first results are in. The other methods follow."))
        elif document.jobs.has("run"):
            self.state.say(tr("The study is running."))
        elif document.results is None:
            self.state.say(tr("Confirm the target and the losses on the left, then press Run."))
        elif is_candidate and project is not None:
            live_id = project.live_models[-1].id
            self.state.say(
                tr("These results are of a candidate. The live model, {id}, still decides new cases.", id=live_id)
            )
        elif not document.is_out_of_date:
            self.state.say("")
        elif not document.chores.has("decide"):  # Otherwise the results are about to follow by themselves.
            self.state.say(tr("Out of date: the settings have changed since these results were made."), warning=True)
        self.lesson.setVisible(self.lesson.example is not None and self.state.isHidden())
