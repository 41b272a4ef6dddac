"""The controls for K beside the Map: a slider, a field for any K, and the automatic choice."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QVBoxLayout

from tricover.methods.catalogue.neighbours import KNN
from tricover.settings.study import MAX_K
from tricover.studies.results import Results
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.run_list import NO_GESTURE
from tricover_gui.widgets.controls import Count, check_box, joined, labelled, say, wrapping_label
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.view import View

KEYBOARD_GESTURE = 999_999  # The steps of K that are made with keys share this gesture, so that they undo together.


class KSlider(View):
    """While the slider is dragged, only `moved` is sent. The document is told when it is released.

    Attributes
    ----------
    pending_k : int or None
        The slider's K, until the results have it too.
    note : QLabel
        It says why there is no slider. The owner places it.
    """

    moved = Signal(int)

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed, document.settings_changed)
        self.pending_k: int | None = None
        tip = tr("K is the number of neighbours that vote. A small K follows the noise, and a large K blurs detail.")

        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMinimum(1)
        self.slider.setAccessibleName("K")
        self.slider.setToolTip(plain_tip(tip))
        self.slider.valueChanged.connect(self._on_slider_moved)
        self.slider.sliderReleased.connect(self._apply_pending_k)
        self.field = Count(1, MAX_K)
        self.field.chosen.connect(self._apply_k)
        self.automatic = check_box(
            tr("Automatic"), self._set_automatic, tr("Each model picks the K with the least loss on its training rows.")
        )
        self.note = wrapping_label(muted=True)

        self._field_row = joined(labelled(tr("Neighbours, K"), self.field, tip), self.field, None, self.automatic)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for widget in (self._field_row, self.slider):
            layout.addWidget(widget)
        document.results_changed.connect(self._drop_pending_k)

    def refresh(self) -> None:
        results = self.document.results
        has_k = results is not None and results.methods[self.document.method].uses_k
        self._field_row.setVisible(has_k)
        self.slider.setVisible(has_k)
        say(self.note, "" if results is None else self._note_text(results))
        if results is None or not has_k:
            return

        k = self.document.settings.k
        self.automatic.setChecked(k == "auto")
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(min(results.study.plan.max_k, len(results.study.model.kept_rows)))
        if k != "auto":
            self._show_k(self.pending_k or k)

    def show_automatic_k(self, k: int | None) -> None:
        """Show the K that the model of all rows has chosen, unless the user is setting one."""
        if k is not None and self.pending_k is None and self.document.settings.k == "auto":
            self._show_k(k)

    def _note_text(self, results: Results) -> str:
        if results.methods[self.document.method].uses_k:
            return ""
        if KNN.name not in results.methods:
            return tr("This method has no K.")
        return tr("This method has no K. To try K, choose “{method}” above.", method=results.methods[KNN.name].title())

    def _show_k(self, k: int) -> None:
        self.field.show_value(k)
        with QSignalBlocker(self.slider):
            self.slider.setValue(k)

    def _drop_pending_k(self) -> None:
        if not self.slider.isSliderDown() and not self.document.chores.has("decide"):
            self.pending_k = None
            self.invalidate()

    def _on_slider_moved(self, k: int) -> None:
        self.pending_k = k
        self.field.show_value(k)
        self.moved.emit(k)
        if not self.slider.isSliderDown():
            self._apply_pending_k(KEYBOARD_GESTURE)

    def _apply_pending_k(self, gesture: int = NO_GESTURE) -> None:
        if self.pending_k is not None:
            self._apply_k(self.pending_k, gesture)
        if not self.document.chores.has("decide"):  # The slider is back where it was, so no results will come.
            self.pending_k = None

    def _apply_k(self, k: int, gesture: int = KEYBOARD_GESTURE) -> None:
        self.document.change_settings(self.document.settings.changed(k=k), tr("Change K"), gesture)

    def _set_automatic(self, is_automatic: bool) -> None:
        self.document.edit(tr("Change K"), k="auto" if is_automatic else self.field.value())
