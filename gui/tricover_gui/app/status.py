"""The status bar: the size of the data, and the progress of the job at hand."""

from collections import deque

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QProgressBar, QStatusBar

from tricover.studies.compiling import is_compiling, work_clock
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.widgets.controls import button, wrapping_label
from tricover_gui.widgets.plain import plain_label

STEPS = 1000
PACE_SECONDS = 30.0  # the time left follows the recent pace, so a slow start is soon forgotten


def duration(seconds: float) -> str:
    if seconds < 90:
        return tr("{count} s", count=max(1, round(seconds)))
    if seconds < 5400:
        return tr("{count} min", count=round(seconds / 60))
    return tr("{count:.1f} h", count=seconds / 3600)


class StatusBar(QStatusBar):
    def __init__(self, document: Document) -> None:
        super().__init__(sizeGripEnabled=False)
        self._document = document
        self._history: deque[tuple[float, float]] = deque()  # moments, and the share done at each
        self._cancelled = False
        self.size_label = plain_label(wrap=False)
        self.message = wrapping_label()
        self.message.setWordWrap(False)
        self.message.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.bar = QProgressBar(maximum=STEPS, textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedSize(200, 12)
        self.time_left = plain_label(wrap=False)
        self.time_left.setMinimumWidth(110)
        self.cancel_button = button(tr("Cancel"), self.cancel)
        self.setContentsMargins(6, 0, 6, 0)
        self.setMinimumHeight(self.cancel_button.sizeHint().height() + 5)
        for widget in (self.size_label, self.message, self.bar, self.time_left, self.cancel_button):
            self.addPermanentWidget(widget, int(widget is self.message))
        document.opened.connect(self._show_size)
        document.ran.connect(self._show_run_time)
        document.jobs.progressed.connect(self._show_progress)
        document.jobs.busy_changed.connect(self._show_busy)
        self._outcome = ""
        self._show_busy(False)

    def cancel(self) -> None:
        self._document.jobs.cancel()
        self._cancelled = True
        self.tell(tr("Cancelled"))
        self.message.setText(tr("Cancelling…"))

    def tell(self, text: str) -> None:
        """Shown once no job is running, until the next one starts."""
        self._outcome = text
        self.message.setText(text)

    def _show_size(self) -> None:
        assert self._document.project is not None
        table = self._document.project.table
        self.size_label.setText(tr("{rows:,} rows · {columns:,} columns", rows=table.rows, columns=len(table.columns)))

    def _show_run_time(self) -> None:
        assert self._document.results is not None
        self.tell(tr("The study took {time}.", time=duration(self._document.results.study.seconds)))

    def _show_busy(self, busy: bool) -> None:
        for widget in (self.bar, self.time_left, self.cancel_button):
            widget.setVisible(busy)
        self._cancelled = False
        self._history.clear()
        self.bar.setValue(0)
        self.time_left.clear()
        self.tell("" if busy else self._outcome)

    def _show_progress(self, share: float, label: str) -> None:
        now, history = work_clock(), self._history
        if share == 0:  # the next job in the queue
            self._cancelled = False
            history.clear()
        if self._cancelled or not self._document.jobs.busy:
            return
        history.append((now, share))
        while len(history) > 2 and now - history[1][0] > PACE_SECONDS:
            history.popleft()
        seconds, gained = now - history[0][0], share - history[0][1]
        is_known = seconds > 1 and gained > 0.002 and not is_compiling()
        self.time_left.setText(
            tr("about {time} left", time=duration((1 - share) * seconds / gained)) if is_known else ""
        )
        self.message.setText(label)
        self.bar.setValue(round(share * STEPS))
