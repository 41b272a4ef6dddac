"""An example's lesson: what to look at, a button that takes the suggested step, and what came of it."""

from PySide6.QtCore import Signal

from tricover.examples import Example
from tricover.methods.catalogue.neighbours import Knn
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.verdict import outcome_words
from tricover_gui.document.document import Document
from tricover_gui.widgets.banner import Banner


class LessonBanner(Banner):
    changed = Signal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.example: Example | None = None
        self._first: Results | None = None  # those of the example as it comes
        self.step_button = self.add_button("", self._take_step)
        self.add_button(tr("Hide"), lambda: self.teach(None))
        document.results_changed.connect(self._follow)

    def teach(self, example: Example | None) -> None:
        self.example, self._first = example, None
        self._follow()

    def _follow(self) -> None:
        results, example = self._document.results, self.example
        if example is not None and results is not None and self._first is None:
            self._first = results
            if example.is_about_neighbours:
                self._document.show_method(Knn.name)
        if example is not None:
            is_taken = results is not None and example.change(results.settings) == results.settings
            self.label.setText(self._outcome() if is_taken else example.hint)
            self.step_button.setText(example.step)
            self.step_button.setVisible(not is_taken)
            self.step_button.setEnabled(results is not None)
        self.changed.emit()

    def _outcome(self) -> str:
        before, after, method = self._first, self._document.results, self._document.method
        if before is None or after is None or method not in before.methods:
            return ""
        return tr(
            "{method} now {after}. Without this step it {before}. Edit > Undo takes the step back.",
            method=after.methods[method].title(),
            before=outcome_words(before, method),
            after=outcome_words(after, method),
        )

    def _take_step(self) -> None:
        if self.example is not None:
            self._document.change_settings(self.example.change(self._document.settings), self.example.step)
            self._document.run()
