"""The status bar: the size of the data, and the progress of the running job."""

from collections import deque
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QProgressBar, QStatusBar

from tricover.kernels.announcing import is_compiling, work_clock
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.system.spacing import SMALL, space
from tricover_gui.widgets.controls import button, wrapping_label
from tricover_gui.widgets.plain import plain_label

BAR_WIDTH = 14  # lines of text
TIME_LEFT_WIDTH = 8  # lines of text
PROGRESS_STEPS = 1000
PACE_WINDOW_SECONDS = 30.0  # The time left follows the recent pace, so a slow start is soon forgotten.
# A pace that was measured over less time or progress than this is too noisy to show.
MIN_PACE_SECONDS = 1.0
MIN_PACE_SHARE = 0.002


def duration_text(seconds: float) -> str:
    """Return the time in seconds, minutes or hours. The next unit takes over at one and a half of it."""
    minutes = seconds / 60
    if seconds < 90:
        return tr("{count} s", count=max(1, round(seconds)))
    if minutes < 90:
        return tr("{count} min", count=round(minutes))
    return tr("{count:.1f} h", count=seconds / 3600)


class _ProgressReport(NamedTuple):
    time: float
    share_done: float


class _PaceTracker:
    """Estimates the time that a job has left from its recent progress."""

    def __init__(self) -> None:
        self._reports: deque[_ProgressReport] = deque()

    def reset(self) -> None:
        self._reports.clear()

    def record(self, share_done: float) -> None:
        now = work_clock()
        self._reports.append(_ProgressReport(now, share_done))
        while len(self._reports) > 2 and now - self._reports[1].time > PACE_WINDOW_SECONDS:
            self._reports.popleft()

    def seconds_left(self) -> float | None:
        """Return None while the pace is not known. At least one report must have been recorded."""
        oldest = self._reports[0]
        newest = self._reports[-1]
        seconds_passed = newest.time - oldest.time
        share_gained = newest.share_done - oldest.share_done
        if seconds_passed <= MIN_PACE_SECONDS or share_gained <= MIN_PACE_SHARE or is_compiling():
            return None
        return (1 - newest.share_done) * seconds_passed / share_gained


class StatusBar(QStatusBar):
    """Shows progress and a Cancel button while a job runs, and otherwise the last message."""

    def __init__(self, document: Document) -> None:
        super().__init__(sizeGripEnabled=False)
        self._document = document
        self._pace = _PaceTracker()
        self._is_cancelling = False
        self._idle_message = ""

        self.size_label = plain_label(wrap=False)
        self.size_label.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.message = wrapping_label(muted=True)
        self.message.setWordWrap(False)
        self.message.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.bar = QProgressBar(maximum=PROGRESS_STEPS, textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedSize(space(BAR_WIDTH), space(SMALL))
        self.time_left = plain_label(wrap=False)
        self.time_left.setMinimumWidth(space(TIME_LEFT_WIDTH))
        self.cancel_button = button(tr("Cancel"), self.cancel, tr("Stop the work that is in progress (Esc)."))
        self._lay_out()

        document.opened.connect(self._show_table_size)
        document.ran.connect(self._show_run_time)
        document.jobs.progressed.connect(self._show_progress)
        document.jobs.busy_changed.connect(self._show_busy)
        self._show_busy(False)

    def cancel(self) -> None:
        """Cancel every job of the user's."""
        self._document.jobs.cancel()
        self._is_cancelling = True
        self._idle_message = tr("Cancelled")
        self.message.setText(tr("Cancelling…"))

    def tell(self, text: str) -> None:
        """Show the text now, and again when the running job ends. It stays until the next job starts."""
        self._idle_message = text
        self.message.setText(text)

    def _lay_out(self) -> None:
        self.setContentsMargins(6, 0, 6, 0)
        self.setMinimumHeight(self.cancel_button.sizeHint().height() + 5)  # so that it does not grow for the button
        self.addPermanentWidget(self.size_label)
        self.addPermanentWidget(self.message, stretch=1)
        self.addPermanentWidget(self.bar)
        self.addPermanentWidget(self.time_left)
        self.addPermanentWidget(self.cancel_button)

    def _show_table_size(self) -> None:
        table = self._document.table
        size = tr("Training data: {rows:,} rows · {columns:,} columns", rows=table.rows, columns=len(table.columns))
        self.size_label.setText(size)

    def _show_run_time(self) -> None:
        results = self._document.results
        assert results is not None
        self.tell(tr("The study took {time}.", time=duration_text(results.study.seconds)))

    def _show_busy(self, is_busy: bool) -> None:
        for widget in (self.bar, self.time_left, self.cancel_button):
            widget.setVisible(is_busy)
        self._is_cancelling = False
        self._pace.reset()
        self.bar.setValue(0)
        self.time_left.clear()
        self.tell("" if is_busy else self._idle_message)

    def _show_progress(self, share_done: float, label: str) -> None:
        if share_done == 0:  # The next job in the queue has started.
            self._is_cancelling = False
            self._pace.reset()
        if self._is_cancelling or not self._document.jobs.busy:
            return

        self._pace.record(share_done)
        seconds_left = self._pace.seconds_left()
        if seconds_left is None:
            self.time_left.clear()
        else:
            self.time_left.setText(tr("about {time} left", time=duration_text(seconds_left)))
        self.message.setText(label)
        self.bar.setValue(round(share_done * PROGRESS_STEPS))
