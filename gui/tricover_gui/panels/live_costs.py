"""The loss grid beside the results, which follow each edit without a new run."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.document.loss_watch import LossWatch
from tricover_gui.panels.loss_editor import LossEditor
from tricover_gui.system.spacing import SMALL
from tricover_gui.widgets.controls import heading, scrolling, wrapping_label
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

PAGES_WITH_LIVE_COSTS = ("answer", "curves")

# A larger grid would crowd the results, and is edited in the Costs step.
MAX_CLASSES = 4
MAX_ACTIONS = 8
MIN_WIDTH_LINES = 14  # in heights of a line of text
MAX_SHARE_OF_WINDOW = 0.3


def fits_beside_results(watch: LossWatch) -> bool:
    """Return whether there is a loss matrix, and it is small enough for the panel."""
    if watch.draft is None or watch.document.results is None:
        return False
    loss = watch.draft.named
    return len(loss.classes) <= MAX_CLASSES and len(loss.actions) <= MAX_ACTIONS


class LiveCostsPanel(View):
    """It is as wide as its grid needs, up to a share of the window."""

    def __init__(self, watch: LossWatch) -> None:
        super().__init__(watch.document, watch.changed, watch.document.settings_changed)
        self.title = heading("")
        self.editor = LossEditor(watch, is_compact=True)

        content = QWidget()
        self._column = QVBoxLayout(content)
        pad(self._column, margin=SMALL)
        self._column.addWidget(self.title)
        self._column.addWidget(wrapping_label(tr("Change an amount, and the results follow."), muted=True))
        self._column.addWidget(self.editor)
        self._column.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(scrolling(content))

    def refresh(self) -> None:
        settings = self.document.settings
        is_gain = settings.losses is not None and settings.losses.gains
        title = tr("Gains") if is_gain else tr("Costs")
        self.title.setText(f"{title} ({settings.unit})" if settings.unit else title)
        self.editor.refresh()
        self._fit_width()
        self.window().installEventFilter(self)  # Qt installs a filter only once.

    def eventFilter(self, window: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_width()
        return False

    def _fit_width(self) -> None:
        margins = self._column.contentsMargins()
        grid_width = self.editor.grid.ideal_width() + margins.left() + margins.right()
        width = max(grid_width, MIN_WIDTH_LINES * self.fontMetrics().height())
        self.setFixedWidth(min(width, round(MAX_SHARE_OF_WINDOW * self.window().width())))
