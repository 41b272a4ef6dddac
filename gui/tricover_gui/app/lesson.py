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
    """Shows the example's hint until its step is taken, and then compares the results before and after."""

    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.example: Example | None = None
        self._original_results: Results | None = None  # those of the example's own settings
        self.step_button = self.add_button("", self._take_step)
        self.add_button(tr("Hide"), lambda: self.show_example(None))
        document.results_changed.connect(self._follow_results)

    def show_example(self, example: Example | None) -> None:
        """Start the example's lesson. None ends the present one."""
        self.example = example
        self._original_results = None
        self._follow_results()

    def _follow_results(self) -> None:
        example = self.example
        results = self._document.results
        if example is not None:
            if results is not None and self._original_results is None:
                self._original_results = results
                if example.is_about_neighbours:
                    self._document.show_method(KNN.name)
            self._show_lesson(example, results)
        self.changed.emit()

    def _show_lesson(self, example: Example, results: Results | None) -> None:
        is_step_taken = results is not None and example.change(results.settings) == results.settings
        self.label.setText(self._comparison() if is_step_taken else example.hint)
        self.step_button.setText(example.step)
        self.step_button.setVisible(not is_step_taken)
        self.step_button.setEnabled(results is not None)

    def _comparison(self) -> str:
        before = self._original_results
        after = self._document.results
        method = self._document.method
        if before is None or after is None or method not in before.methods:
            return ""
        return tr(
            "{method} now {after}. Without this step it {before}. Edit > Undo takes the step back.",
            method=after.methods[method].title(),
            before=outcome_words(before, method),
            after=outcome_words(after, method),
        )

    def _take_step(self) -> None:
        if self.example is None:
            return
        settings = self.example.change(self._document.settings)
        self._document.change_settings(settings, self.example.step)
        self._document.run()
