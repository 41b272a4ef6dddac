"""The losses of the open table, for the views that edit them. Whatever reads the rows is left to a worker."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover_gui.document.document import Document
from tricover_gui.document.survey import Survey
from tricover_gui.view_models.loss_draft import LossDraft, in_shown_order
from tricover_gui.view_models.loss_preview import LossPreview, preview_of


class LossWatch(QObject):
    """The losses as they are being edited, and what they imply.

    Attributes
    ----------
    draft : LossDraft or None
        The loss matrix in the form in which it is edited. It follows the settings at once.
    preview : LossPreview
        What the losses imply for the rows. It may lag for a moment, but always has the draft's actions and classes.
    """

    changed = Signal()

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(document)
        self.document = document
        self.survey = survey
        self.draft: LossDraft | None = None
        self.preview = LossPreview()
        self._refusal = ""
        self._preview_inputs: object = None  # The preview is made again only when these change.
        document.opened.connect(self._forget_table)
        survey.changed.connect(self._update)
        document.results_changed.connect(self._update)
        if document.project is not None:
            self._update()

    @property
    def problem(self) -> str:
        """Why the last edit was refused, or else what is wrong with the losses. It is empty if all is well."""
        return self._refusal or self.preview.problem

    def edit(self, text: str, change: Callable[[LossDraft], Settings]) -> None:
        """Apply `change` as an undoable step named `text`, or show why it is refused."""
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
        """Make the message the `problem` until the next edit."""
        if message != self._refusal:
            self._refusal = message
            self.changed.emit()

    def _forget_table(self) -> None:
        self._preview_inputs = None
        self.preview = LossPreview()

    def _shown_classes(self) -> tuple[str, ...]:
        outline = self.survey.outline
        results = self.document.results
        classes = () if outline is None else tuple(outline.class_sizes)
        if results is not None and set(results.loss.classes) == set(classes):
            classes = results.loss.classes  # Only the results know the order of classes of equal size.
        return in_shown_order(classes, self.document.settings)

    def _update(self) -> None:
        document = self.document
        classes = self._shown_classes()
        results = None if document.is_out_of_date else document.results
        method = None if results is None else document.method
        preview_inputs = (document.settings, classes, results, method)
        if preview_inputs == self._preview_inputs:
            return
        self._preview_inputs = preview_inputs

        document.chores.cancel(self)
        self._update_draft(classes)
        if not self._preview_fits_draft(classes):
            self.preview = LossPreview()
        if self.draft is not None:
            work = partial(preview_of, document.table, document.settings, classes, results, method)
            document.chores.submit(self, work, self._set_preview)
        self.changed.emit()

    def _update_draft(self, classes: tuple[str, ...]) -> None:
        self._refusal = ""
        self.draft = None
        if not classes:
            return
        try:
            self.draft = LossDraft.of(self.document.settings, classes)
        except InputError as error:
            self._refusal = str(error)

    def _preview_fits_draft(self, classes: tuple[str, ...]) -> bool:
        """Return whether the earlier preview can stay on show until the new one is ready."""
        if self.draft is None:
            return False
        loss = self.preview.loss
        return loss is None or (loss.actions == self.draft.named.actions and loss.classes == classes)

    def _set_preview(self, preview: LossPreview) -> None:
        chores = self.document.chores
        if chores.has("decide") and not preview.problem:
            # New results are due, and will bring their own cut-offs, so this preview queues up behind them.
            chores.submit(self, lambda: preview, self._set_preview)
            return
        self.preview = preview
        self.changed.emit()
