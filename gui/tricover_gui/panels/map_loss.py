"""The shown method's held-out loss, beside the Map. It follows every edit, and says when it cannot."""

from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout

from tricover.arrays import Floats
from tricover.studies.curves import loss_by_k
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.measures import Measure, study_measure
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import heading, labelled, row_of, wrapping_label
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.view import View

FIGURE_FONT_SCALE = 1.4


class _Losses(NamedTuple):
    """What is kept of earlier results, in order to show what an edit has changed."""

    target: str | None
    measure: Measure
    by_method: dict[str, float]  # per case

    @classmethod
    def of(cls, results: Results) -> "_Losses":
        by_method = {name: outcome.loss_per_case for name, outcome in results.outcomes.items()}
        return cls(results.settings.target, study_measure(results), by_method)


class MapLoss(View):
    """Shows the loss per case, and below it the loss before the last edit, or why the figure is out of date."""

    k_chosen = Signal(object)  # the K of the model of all rows, or None if the method has no K

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        self._results: Results | None = None
        self._earlier: _Losses | None = None
        self._dragged_k: int | None = None
        self._losses_by_k: Floats | None = None  # (K,) per case, once the slider has been dragged

        tip = tr("The mean over held-out cases, each of which was decided by a model that never saw it.")
        self.figure = heading("", FIGURE_FONT_SCALE)
        self.figure.setToolTip(plain_tip(tip))
        self.name = labelled("", self.figure, tip)
        self.note = wrapping_label(muted=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        layout.addLayout(row_of(self.name, None, self.figure))
        layout.addWidget(self.note)

        document.opened.connect(self._forget_results)
        document.results_changed.connect(self._remember_results)
        document.settings_changed.connect(self._show_note)
        document.chores.busy_changed.connect(self._show_note)
        document.jobs.busy_changed.connect(self._show_note)

    def refresh(self) -> None:
        self._remember_results()
        results = self.document.results
        self._dragged_k = None
        self._losses_by_k = None
        self.document.background.cancel(self)
        for label in (self.name, self.figure, self.note):
            label.setVisible(results is not None)
        if results is None:
            return
        method = self.document.method
        self.name.setText(study_measure(results).name)
        self.figure.setAccessibleName(self.name.text())
        self._show_figure(results.outcomes[method].loss_per_case)
        self._show_note()
        choose_k = partial(results.decider.choose_k, results.methods[method], results.study.model)
        self.document.chores.submit(self, choose_k, self.k_chosen.emit)

    def preview_k(self, k: int) -> None:
        """Show the loss at the K to which the slider is being dragged."""
        results = self.document.results
        self._dragged_k = k
        if self._losses_by_k is not None:
            self._show_figure(float(self._losses_by_k[k - 1]))
        elif results is not None and not self.document.background.has(self):
            work = partial(loss_by_k, results, self.document.method)
            self.document.background.submit(self, work, partial(self._receive_curve, len(results.cases)))

    def _receive_curve(self, n_cases: int, total_losses: Floats) -> None:
        self._losses_by_k = total_losses / n_cases
        if self._dragged_k is not None:
            self.preview_k(self._dragged_k)

    def _forget_results(self) -> None:
        self._results = None
        self._earlier = None

    def _remember_results(self) -> None:
        results = self.document.results
        if self._results is not None and results is not None and results.settings != self._results.settings:
            self._earlier = _Losses.of(self._results)
        self._results = results

    def _show_figure(self, loss: float) -> None:
        if self._results is not None:
            self.figure.setText(_loss_text(study_measure(self._results), loss))

    def _show_note(self) -> None:
        if self.document.results is not None:
            self.note.setText(self._note_text(self.document.results))

    def _note_text(self, results: Results) -> str:
        document = self.document
        if not document.is_out_of_date:
            return self._comparison_text(results)
        if document.chores.has("decide") or document.jobs.has("run"):
            return tr("Updating…")
        return document.refusal or tr("Press Run to update the Map.")

    def _comparison_text(self, results: Results) -> str:
        measure = study_measure(results)
        earlier = self._earlier
        method = self.document.method
        if earlier is None or method not in earlier.by_method:
            return measure.direction
        if earlier.target != results.settings.target or earlier.measure != measure:
            return measure.direction
        return tr("Before your last change it was {amount}.", amount=_loss_text(measure, earlier.by_method[method]))


def _loss_text(measure: Measure, loss: float) -> str:
    return measure.text(measure.shown(loss))
