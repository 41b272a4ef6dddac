"""The child process that draws the plots of a Python session, so that Qt stays out of the session's own process.

It starts with the first plot and serves the later ones. It ends when it has been idle for a while, or with the session.
"""

import atexit
from contextlib import ExitStack
from threading import RLock, Timer

from tricover.forking import hold_while_forking, run_in_forked_children
from tricover.reports.child_painter import ChartFormat, ChildPainter, child_painter
from tricover.views.charts.chart import Chart

IDLE_SECONDS = 120  # starting it again takes about a second, whereas Qt holds some 100 MB


class _SessionPainter:
    def __init__(self) -> None:
        self.lock = RLock()
        self._painter: ChildPainter | None = None
        self._exit_stack = ExitStack()
        self._idle_timer: Timer | None = None

    def draw(self, chart: Chart, file_format: ChartFormat) -> bytes:
        with self.lock:
            # Ctrl+C and a notebook's stop button reach the child too, even while it is idle.
            if self._painter is None or not self._painter.is_running:
                self.close()
                self._painter = self._exit_stack.enter_context(child_painter())
            try:
                content = self._painter.chart_file(chart, file_format)
            except BaseException:
                self.close()  # or the answer to this request would be taken for that to the next one
                raise
            self._restart_idle_timer()
            return content

    def close(self) -> None:
        with self.lock:
            self._painter = None
            self._exit_stack.close()

    def forget_parents_process(self) -> None:
        """In a forked child, let go of the pipes to a process that only the parent may use."""
        self._idle_timer = None
        self.close()

    def _restart_idle_timer(self) -> None:
        if self._idle_timer is not None:
            self._idle_timer.cancel()
        self._idle_timer = Timer(IDLE_SECONDS, self.close)
        self._idle_timer.daemon = True
        self._idle_timer.start()


_session_painter = _SessionPainter()
atexit.register(_session_painter.close)
hold_while_forking(_session_painter.lock)
run_in_forked_children(_session_painter.forget_parents_process)


def draw_chart(chart: Chart, file_format: ChartFormat) -> bytes:
    """Return the chart as a file of this format. Raise `QtUnavailable` if Qt cannot draw on this computer."""
    return _session_painter.draw(chart, file_format)
