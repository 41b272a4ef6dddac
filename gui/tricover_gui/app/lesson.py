"""An example's lesson: what to look at, a button that takes the suggested step, and what came of it."""

from PySide6.QtCore import Signal

from tricover.examples import Example
from tricover.methods.catalogue.neighbours import KNN
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.verdict import outcome_words
from tricover_gui.document.document import Document
from tricover_gui.widgets.banner import Banner


class LessonBanner(Banner):
    """Says what to try. Right after the example's step it compares the results before and after."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.example: Example | None = None
        self._results_before_step: Results | None = None  # the latest that lack the step
        self.step_button = self.add_button("", self._take_step, tr("Make this change, and see what it does."))
        self.add_button(tr("Hide"), lambda: self.show_example(None), tr("End this lesson."))
        document.results_changed.connect(self._follow_results)

    def show_example(self, example: Example | None) -> None:
        """Start the example's lesson. None ends the present one."""
        self.example = example
        self._results_before_step = None
        self._follow_results()

    def _follow_results(self) -> None:
        if self.example is not None:
            self._show_lesson(self.example, self._document.results)
        self.changed.emit()

    def _show_lesson(self, example: Example, results: Results | None) -> None:
        is_step_taken = results is not None and example.change(results.settings) == results.settings
        if results is not None and not is_step_taken:
            is_first = self._results_before_step is None
            self._results_before_step = results
            if is_first and example.is_about_neighbours:
                self._document.show_method(KNN.name)
        text = ""
        if is_step_taken:
            text = f"{self._comparison(example)} {example.follow_up}".strip()
        self.label.setText(text or example.instruction)
        self.step_button.setText(example.step)
        self.step_button.setVisible(not is_step_taken)
        self.step_button.setEnabled(results is not None)

    def _comparison(self, example: Example) -> str:
        """Return what the step did, or nothing unless it is the only difference between the two results."""
        before = self._results_before_step
        after = self._document.results
        if before is None or after is None or example.change(before.settings) != after.settings:
            return ""
        method = self._document.method
        if method not in before.methods:
            return ""
        return tr(
            "{method} now {after}. Without this step it {before}.",
            method=after.methods[method].title(),
            before=outcome_words(before, method),
            after=outcome_words(after, method),
        )

    def _take_step(self) -> None:
        if self.example is None:
            return
        settings = self.example.change(self._document.settings)
        self._document.change_settings(settings, self.example.step)
        self._document.when_decided(self._run_if_needed)

    def _run_if_needed(self) -> None:
        if self._document.is_out_of_date:
            self._document.run()
