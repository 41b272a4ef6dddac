"""The list of steps, the present step and the Why panel, side by side. Each step is built when it is first shown."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractScrollArea, QGridLayout, QSplitter, QStackedWidget, QVBoxLayout, QWidget

from tricover.examples import Example
from tricover_gui.app.lesson import LessonBanner
from tricover_gui.app.page_titles import RESULTS_STEP, result_tips, result_titles, step_tips, step_titles
from tricover_gui.app.state_line import StateLine
from tricover_gui.document.document import Document
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.document.survey import Survey
from tricover_gui.panels.live_costs import PAGES_WITH_LIVE_COSTS, LiveCostsPanel, fits_beside_results
from tricover_gui.panels.why import WhyPanel
from tricover_gui.steps.costs import CostsStep
from tricover_gui.steps.data import DataStep
from tricover_gui.steps.results import ResultsStep
from tricover_gui.steps.use import UseStep
from tricover_gui.system.spacing import SMALL, space
from tricover_gui.widgets.lazy_page import LazyPage
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.step_rail import StepRail
from tricover_gui.widgets.surfaces import pad

# In lines of text.
MIN_STEP_WIDTH = 34
WHY_WIDTH = 22

MAX_WHY_SHARE = 0.28  # of the window's width, so that the step keeps enough at lecture size

# Why appears beside these pages once a row is picked. The Map has a Why of its own, which does not resize it.
PAGES_WITH_TABLE_ROWS = ("answer", "cases")


class Workspace(QWidget):
    """What the window shows while a file is open. `actions` are the menus' actions, by name."""

    def __init__(self, document: Document, actions: Mapping[str, QAction]) -> None:
        super().__init__()
        self._document = document
        self._actions = actions
        self.survey = Survey(document)
        self.losses = LossWatch(document, self.survey)
        self.rail = StepRail(step_titles(), step_tips())
        self.results = ResultsStep(document, self.survey, actions, result_titles())
        for index, tip in enumerate(result_tips().values()):
            self.results.setTabToolTip(index, plain_tip(tip))
        self._lazy_steps = {
            "data": LazyPage(partial(DataStep, document, self.survey, actions)),
            "costs": LazyPage(partial(CostsStep, self.losses)),
            "use": LazyPage(partial(UseStep, document, actions)),
        }
        self._steps = QStackedWidget()
        self._steps.addWidget(QWidget())  # shown until `start`, so that only the step which it picks is built
        for step in (*self._lazy_steps.values(), self.results):
            self._steps.addWidget(step)
        self.why = LazyPage(partial(WhyPanel, document))
        self.live_costs = LazyPage(partial(LiveCostsPanel, self.losses))

        self.lesson = LessonBanner(document)
        self.state = StateLine(document, actions, self.edit_losses)
        self._visited_steps: set[str] = set()

        self._lay_out()
        self._connect_signals()

    @property
    def page_name(self) -> str:
        """The name of the page that is shown, as in `page_titles`."""
        for name, step in self._lazy_steps.items():
            if step is self._steps.currentWidget():
                return name
        return self.results.tab_name

    def build_first_page(self, example: Example | None) -> None:
        """Build the page that `start` will show."""
        pages = self._lazy_steps | self.results.pages
        pages[self._first_page(example)].content.ensurePolished()

    def start(self, example: Example | None) -> None:
        """Show a table that has just been opened, on the page that suits it."""
        self._visited_steps.clear()
        self.fit_panels()
        self.lesson.show_example(example)
        page = self.show_page(self._first_page(example))
        if example is not None and example.page == "map":
            page.show_lesson(example)

        # The previous file's scroll positions mean nothing in this one.
        for scroll_area in self.findChildren(QAbstractScrollArea):
            scroll_area.verticalScrollBar().setValue(0)
            scroll_area.horizontalScrollBar().setValue(0)
        if self.page_name == "data":
            self.edit_target()
        else:
            self._steps.setFocus()  # Otherwise the focus would fall on the first step of the rail.

    def _first_page(self, example: Example | None) -> str:
        project = self._document.project
        if example is not None:
            return example.page
        if project is None or not self._document.has_current_results:
            return "data"
        if project.batches and not project.has_candidate:
            return "use"
        return "answer"

    def fit_panels(self) -> None:
        """Give Why the width that the text size needs. The step stretches to fill the rest."""
        why_width = min(space(WHY_WIDTH), round(MAX_WHY_SHARE * self.window().width()))
        self._splitter.setSizes([self._splitter.width() - why_width, why_width])

    def update_panels(self) -> None:
        """Show Why, the live costs or neither, as the View menu and the present page call for."""
        shows_why = self._actions["show_why"].isChecked() and self._page_needs_why()
        can_show_costs = self.page_name in PAGES_WITH_LIVE_COSTS and fits_beside_results(self.losses)
        self.why.setVisible(shows_why)
        if can_show_costs:  # Inside the page, it leaves the tabs their whole width.
            self.results.pages[self.page_name].put_beside(self.live_costs)
        self.live_costs.setVisible(self._actions["show_costs"].isChecked() and can_show_costs and not shows_why)

    def show_step(self, name: str) -> None:
        """Bring the step to the front. Results keeps the tab that it showed last."""
        self._steps.setCurrentWidget(self._lazy_steps.get(name, self.results))
        self.rail.show_step(name)
        self._visited_steps.add(name)
        self._update_rail()
        self._update_banners()

    def show_page(self, name: str) -> Any:
        """Bring the page to the front, and return it."""
        if name in self._lazy_steps:
            self.show_step(name)
            return self._lazy_steps[name].content
        page = self.results.show_tab(name)
        self.show_step(RESULTS_STEP)
        return page

    def enter_page(self, name: str) -> None:
        """Show the page and move the focus, so that the next press of the Tab key goes into it."""
        self.show_page(name)
        if name in self._lazy_steps:
            self.rail.buttons[name].setFocus()
        else:
            self.results.setFocus()

    def edit_target(self) -> None:
        self.show_page("data").focus_target()

    def edit_losses(self) -> None:
        self.show_page("costs").focus_losses()

    def score_file(self) -> None:
        self.show_page("use").choose_file()

    def _lay_out(self) -> None:
        # A stack asks for the width of its widest page, even a hidden one, which would widen the window.
        self._steps.setMinimumWidth(space(MIN_STEP_WIDTH))
        self._splitter = QSplitter(childrenCollapsible=False)
        self._splitter.addWidget(self._steps)
        self._splitter.addWidget(self.why)
        self._splitter.setStretchFactor(0, 1)
        self.why.hide()
        self.results.pages["answer"].put_beside(self.live_costs)
        self.live_costs.hide()

        # Only one banner shows at a time. They are below the step, so that appearing does not move its controls.
        banners = QVBoxLayout()
        pad(banners, SMALL)
        banners.addWidget(self.lesson)
        banners.addWidget(self.state)

        layout = QGridLayout(self)
        pad(layout, margin=0, gap=0)
        layout.addWidget(self.rail, 0, 0, 2, 1)
        layout.addWidget(self._splitter, 0, 1)
        layout.addLayout(banners, 1, 1)
        layout.setRowStretch(0, 1)
        layout.setColumnStretch(1, 1)

    def _connect_signals(self) -> None:
        document = self._document
        self.rail.chosen.connect(self.show_step)
        for signal in (
            self._steps.currentChanged,
            self.results.currentChanged,
            self.losses.changed,
            document.selection_changed,
            document.results_changed,
        ):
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
            signal.connect(self._update_rail)
        document.ran.connect(self._turn_to_results)

    def _page_needs_why(self) -> bool:
        """Return whether a case is selected that the present page shows. Otherwise Why would only take room."""
        case = self._document.case
        if case is None:
            return False
        if case.batch is None:
            return self.page_name in PAGES_WITH_TABLE_ROWS
        return self.page_name == "use"

    def _turn_to_results(self) -> None:
        if self.page_name in ("data", "costs") and self.lesson.example is None:
            self.show_page("answer")

    def _update_rail(self) -> None:
        """Tick Data and Costs once they have been seen or run, Results while current, and Use after a first file."""
        document = self._document
        done_steps = self._visited_steps & {"data", "costs"}
        if document.results is not None:
            done_steps |= {"data", "costs"}
        if document.has_current_results:
            done_steps.add(RESULTS_STEP)
        if document.project is not None and document.project.batches:
            done_steps.add("use")
        self.rail.show_done(done_steps)

    def _update_banners(self) -> None:
        self.state.refresh(self.page_name)
        has_lesson = self.lesson.example is not None and self.page_name != "use"  # Lessons are about the study.
        self.lesson.setVisible(has_lesson and self.state.isHidden())
