"""A user's tour of the window, with every page and an edit on each. The benchmarks of the window share it."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from benchmarks.driving import Driver, Timing
from tricover.settings.study import Settings
from tricover_gui.files.exports import Exporter
from tricover_gui.files.report_export import export_report
from tricover_gui.widgets.controls import Choice

MAX_CHOICES = 10  # The Answer lists an effect plot for each column, of which there may be thousands.


class Tour:
    """Each method times the jobs of one part of the window. A job with several acts gives their total time."""

    def __init__(self, driver: Driver, scratch: Path) -> None:
        self.driver = driver
        self.document = driver.document
        self.scratch = scratch
        self.timings: dict[str, Timing] = {}

    def measure(self, job: str, act: Callable[[], object]) -> None:
        timing = self.driver.do(act)
        print(f"{job}: {timing.seconds:.2f} s, {timing.stall_text}", file=sys.stderr)
        self.timings[job] = self.timings.get(job, Timing()).followed_by(timing)

    def open_data(self, path: Path, settings: Settings) -> None:
        self.driver.forget_changes()
        self.measure("Read the file", partial(self.driver.window.files.open, path))
        self.measure("Data: set the target", partial(self.document.change_settings, settings, ""))

    def open_project(self, path: Path) -> None:
        """Go on with a study that was run elsewhere. This is not timed."""
        self.driver.forget_changes()
        self.driver.do(partial(self.driver.window.files.open, path))

    def edit_data(self) -> None:
        step = self.driver.page("data")
        names = [column.name for column in self.document.table.columns]
        predictors = [name for name in names if name != self.document.settings.target]
        self.measure("Data: the column list", partial(step.browser.views.setCurrentIndex, 1))
        self.measure("Data: the column list", partial(step.browser.views.setCurrentIndex, 0))
        self.measure("Data: a column's plots", partial(step.browser.reveal, predictors[1:2]))
        self.measure("Data: scale every column", partial(step.browser.reveal, predictors))
        self.measure("Data: scale every column", partial(self.driver.choose, step.editor.scaling, "robust"))
        self.measure("Data: undo that", self.document.undo_stack.undo)

    def run(self) -> None:
        self.measure("Study", self.document.run)  # The Run action would first ask about a long study.

    def visit_results(self) -> None:
        driver = self.driver
        results = self.document.results
        assert results is not None
        self.measure("Answer: its details", partial(driver.page, "answer"))
        self._choose_each("Answer: its details", driver.page("answer").detail)

        self.measure("Cases: open and sort", partial(driver.page, "cases"))
        self.measure("Cases: open and sort", partial(driver.page("cases").table.sort_by, 3))
        self.measure("Cases: select half", partial(self.document.select, results.cases[::2]))
        self.measure("Explain a case", partial(self.document.select, results.cases[1:2]))
        driver.do(partial(self.document.select, None))

        self.measure("Map: open", partial(driver.page, "map"))
        self.measure("Map: another K", partial(self.document.edit, "", k=7))
        self.measure("Map: covers and margins", partial(self.document.show_method, "ctk"))
        for kind in ("covers", "margins", "decisions"):
            self.measure("Map: covers and margins", driver.page("map").kinds.buttons[kind].click)
        driver.do(partial(self.document.show_method, results.recommended))

        self.measure("Cost curve", partial(driver.page, "curves"))
        self._choose_each("Cost curves: every other", driver.page("curves").topic)
        self.measure("Compare: every topic", partial(driver.page, "compare"))
        self._choose_each("Compare: every topic", driver.page("compare").topic)

    def edit_costs(self, amount: str) -> None:
        self.measure("Costs: open", partial(self.driver.page, "costs"))
        grid = self.driver.page("costs").editor.grid.model()
        self.measure("Another loss", partial(grid.setData, grid.index(0, 1), amount))

    def export_report(self) -> None:
        self.measure("Report as PDF", partial(export_report, self.document, self.scratch / "report.pdf"))

    def decide_file(self, path: Path) -> None:
        self.measure("Use: open", partial(self.driver.page, "use"))
        self.measure("Decide as many rows", partial(self.driver.page("use").decide_file, path))

    def review_and_add_outcomes(self, outcomes: Path) -> None:
        step = self.driver.page("use")
        self.measure("Review a case", partial(step.worklist.table.selectRow, 0))
        self.measure("Review a case", step.worklist.review.action_buttons[0].click)
        assert self.document.project is not None
        batch = self.document.project.batches[-1]
        assert batch.reviews
        self.measure("Outcomes and health", partial(step.scorer.add_outcomes, batch, outcomes))
        self.measure("Outcomes and health", partial(step.tabs.setCurrentWidget, step.health))
        self.measure("Use: the Model tab", partial(step.tabs.setCurrentWidget, step.model))

    def export_model(self) -> None:
        exporter = Exporter(self.driver.window, self.document)
        self.measure("Export the model", partial(exporter.write_model, self.scratch / "model.tricover"))

    def export_sql(self) -> None:
        exporter = Exporter(self.driver.window, self.document)
        self.measure("Scorecard as SQL", partial(exporter.write_scorecard, self.scratch / "card.sql"))

    def update(self, more_cases: Path) -> None:
        self.driver.accepts_questions = True  # It is asked whether to run a long study.
        self.measure("Update", partial(self.driver.window.files.adding.emit, more_cases))
        self.driver.accepts_questions = False

    def save_and_reopen(self) -> None:
        path = self.scratch / "saved.tricover"
        path.unlink(missing_ok=True)
        window = self.driver.window
        window.saver.track(path, None)
        self.measure("Save the project", window.saver.save)
        self.measure("Open the project", partial(window.files.open, path))

    def _choose_each(self, job: str, choice: Choice) -> None:
        for index in range(1, min(choice.count(), MAX_CHOICES)):
            self.measure(job, partial(choice.setCurrentIndex, index))
