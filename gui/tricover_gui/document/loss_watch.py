"""The losses of the open table, for the views that edit them. Whatever reads the rows is left to a worker."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover.views.loss_draft import LossDraft, in_shown_order
from tricover.views.loss_preview import LossPreview, preview_of
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey


class LossWatch(QObject):
    """`draft` follows the settings at once. `preview` may lag for a moment, but always has the draft's shape."""

    changed = Signal()

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(document)
        self.document, self.survey = document, survey
        self.draft: LossDraft | None = None
        self.preview = LossPreview()
        self._refusal = ""
        self._previewed: object = None
        document.opened.connect(self._forget)
        survey.changed.connect(self._follow)
        document.results_changed.connect(self._follow)

    @property
    def problem(self) -> str:
        return self._refusal or self.preview.problem

    def edit(self, text: str, change: Callable[[LossDraft], Settings]) -> None:
        """An undoable step, or else the reason why not."""
        if self.draft is None:
            return
        try:
            settings = change(self.draft)
        except InputError as error:
            self.refuse(str(error))
        else:
            self.refuse("")
            self.document.change_settings(settings, text)

    def refuse(self, message: str) -> None:
        """It stands until the next edit."""
        if message != self._refusal:
            self._refusal = message
            self.changed.emit()

    def _forget(self) -> None:
        self._previewed, self.preview = None, LossPreview()

    def _classes(self) -> tuple[str, ...]:
        """Only the results know the order of classes of equal size."""
        outline, results = self.survey.outline, self.document.results
        classes = tuple(outline.class_sizes) if outline else ()
        if results is not None and set(results.loss.classes) == set(classes):
            classes = results.loss.classes
        return in_shown_order(classes, self.document.settings)

    def _follow(self) -> None:
        document, classes = self.document, self._classes()
        table, settings = document.table, document.settings
        results = None if document.is_out_of_date else document.results
        method = None if results is None else document.method
        if (basis := (settings, classes, results, method)) == self._previewed:
            return
        self._previewed, self._refusal, self.draft = basis, "", None
        document.chores.cancel(self)
        try:
            self.draft = LossDraft.of(settings, classes) if classes else None
        except InputError as error:
            self._refusal = str(error)
        known = self.preview.loss
        if self.draft is None or (known and (known.actions, known.classes) != (self.draft.named.actions, classes)):
            self.preview = LossPreview()
        if self.draft is not None:
            document.chores.submit(self, lambda: preview_of(table, settings, classes, results, method), self._take)
        self.changed.emit()

    def _take(self, preview: LossPreview) -> None:
        chores = self.document.chores
        if chores.has("decide") and not preview.problem:  # new results are due, and will bring their own cut-offs
            chores.submit(self, lambda: preview, self._take)
            return
        self.preview = preview
        self.changed.emit()
