"""Showing the progress of a long call: as a bar in a notebook, as one line on a terminal, and nowhere else."""

import shutil
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from time import monotonic
from typing import Any, Protocol
from uuid import uuid4

from tricover.kernels.announcing import is_compiling, work_clock
from tricover.progress import is_watched, watching
from tricover.text import tr
from tricover.views.content import text_width

QUIET_SECONDS = 1.0  # a call that ends sooner shows nothing
SECONDS_BETWEEN_UPDATES = 0.25
MIN_FRACTION_FOR_ESTIMATE = 0.05  # before that, the remaining time would be a wild guess


def progress_line(fraction_done: float, label: str, work_seconds: float) -> str:
    """Return a line such as “ 40%  Fitting model 5 of 11  about 9 s left”. `work_seconds` go by `work_clock`."""
    line = f"{fraction_done:4.0%}  {label}"
    if fraction_done > MIN_FRACTION_FOR_ESTIMATE and not is_compiling():
        seconds_left = work_seconds * (1 - fraction_done) / fraction_done
        line += "  " + tr("about {seconds:,.0f} s left", seconds=seconds_left)
    return line


class _Display(Protocol):
    def show(self, fraction_done: float, line: str) -> None: ...

    def erase(self) -> None: ...


class _TerminalLine:
    """One line of the standard error, which is written over each time."""

    def __init__(self) -> None:
        self._width = 0  # of the longest line so far

    def show(self, fraction_done: float, line: str) -> None:
        # A line that wrapped could not be written over.
        while line and text_width(line) >= shutil.get_terminal_size().columns:
            line = line[:-1]
        self._width = max(self._width, text_width(line))
        padding = " " * (self._width - text_width(line))
        # The cursor returns to the start, so that a warning writes over the line too.
        print(f"\r{line}{padding}", end="\r", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._width:
            print("\r" + " " * self._width + "\r", end="", file=sys.stderr, flush=True)


class _NotebookBar:
    """One output of the running cell, which is updated in place."""

    def __init__(self, shell: Any) -> None:
        self._publisher = shell.display_pub
        self._display_id = uuid4().hex
        self._is_shown = False

    def show(self, fraction_done: float, line: str) -> None:
        html = f'<progress value="{fraction_done:.3f}"></progress> <span class="mathjax_ignore">{escape(line)}</span>'
        self._publish({"text/html": html, "text/plain": line})

    def erase(self) -> None:
        if self._is_shown:
            self._publish({"text/html": "", "text/plain": ""})

    def _publish(self, content: dict[str, str]) -> None:
        self._publisher.publish(content, transient={"display_id": self._display_id}, update=self._is_shown)
        self._is_shown = True


class _Reporter:
    """Passes some of the engine's reports, which come often and from any thread, on to a display."""

    def __init__(self, display: _Display | None) -> None:
        self._display = display
        self._next_update_time = monotonic() + QUIET_SECONDS
        self._start_work_time = work_clock()
        self._lock = threading.Lock()

    def report(self, fraction_done: float, label: str) -> None:
        if self._display is None or monotonic() < self._next_update_time:
            return
        with self._lock:
            if self._display is not None:
                self._next_update_time = monotonic() + SECONDS_BETWEEN_UPDATES
                line = progress_line(fraction_done, label, work_clock() - self._start_work_time)
                self._display.show(fraction_done, line)

    def close(self) -> None:
        """Erase the display. A thread that has not yet stopped can show nothing afterwards."""
        with self._lock:
            if self._display is not None:
                self._display.erase()
            self._display = None


@contextmanager
def showing_progress(is_fitting: bool = False) -> Iterator[None]:
    """Show the progress of what runs inside if a person is watching, and erase it at the end.

    Fitting is followed even if nothing is shown, since an interrupt stops its threads through their reports. Inside a
    command or the window, which show progress in their own way, this does nothing.
    """
    display = _display_here()
    if is_watched() or (display is None and not is_fitting):
        yield
        return
    reporter = _Reporter(display)
    try:
        with watching(reporter.report):
            yield
    finally:
        reporter.close()


def _display_here() -> _Display | None:
    """Return None in a pipe, and on a service's threads or a pool's processes, whose lines would run together."""
    if threading.current_thread() is not threading.main_thread() or _is_worker_process():
        return None
    ipython = sys.modules.get("IPython")  # it is no dependency, and a notebook has imported it
    shell = ipython.get_ipython() if ipython else None
    if hasattr(shell, "kernel"):
        return _NotebookBar(shell)
    if sys.stderr is not None and sys.stderr.isatty():
        return _TerminalLine()
    return None


def _is_worker_process() -> bool:
    multiprocessing = sys.modules.get("multiprocessing")
    return multiprocessing is not None and multiprocessing.parent_process() is not None
