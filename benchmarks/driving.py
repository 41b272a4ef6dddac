"""Working the real window from a script, for the window's benchmark and the manual's screenshots."""

import faulthandler
import os
import sys
import traceback
from collections.abc import Callable
from tempfile import TemporaryDirectory
from time import perf_counter, process_time, thread_time
from typing import Any, NamedTuple, NoReturn

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QMessageBox

from tricover_gui.app.application import start_application
from tricover_gui.app.window import MainWindow
from tricover_gui.system import preferences

TICK_MS = 2
QUIET_SECONDS = 0.3  # Some views wait a quarter of a second before they ask for work.
BUSY_TICK_SECONDS = 0.005  # If the window's thread computes for longer between two ticks, it is still drawing.
DEADLINE_SECONDS = 600  # for one job, which may be a large study on a busy machine


class Timing(NamedTuple):
    """How long a job took, in seconds."""

    seconds: float = 0.0
    cpu_seconds: float = 0.0  # of all threads
    stall: float = 0.0  # the longest time for which the window did not respond
    stall_cpu: float = 0.0  # the most CPU time that the window's thread used without responding

    @property
    def stall_text(self) -> str:
        return f"{1000 * self.stall:.0f} ({1000 * self.stall_cpu:.0f}) ms"

    def followed_by(self, later: "Timing") -> "Timing":
        return Timing(
            self.seconds + later.seconds,
            self.cpu_seconds + later.cpu_seconds,
            max(self.stall, later.stall),
            max(self.stall_cpu, later.stall_cpu),
        )


class _StallWatch:
    """Measures the gaps between the ticks of a timer on the window's thread."""

    def __init__(self) -> None:
        self.timing = Timing()
        self._start = perf_counter()
        self._cpu_start = process_time()
        self._last_tick = self._start
        self._last_tick_cpu = thread_time()

    @property
    def quiet_seconds(self) -> float:
        return self._last_tick - self._start - self.timing.seconds

    def tick(self, is_busy: bool) -> None:
        now = perf_counter()
        now_cpu = thread_time()
        gap = now - self._last_tick
        gap_cpu = now_cpu - self._last_tick_cpu
        timing = self.timing
        # A late tick is no sign of work. On a busy machine most ticks are late, and the wait would never end.
        if is_busy or gap_cpu > BUSY_TICK_SECONDS or timing.seconds == 0:
            timing = timing._replace(seconds=now - self._start, cpu_seconds=process_time() - self._cpu_start)
        self.timing = timing.followed_by(Timing(stall=gap, stall_cpu=gap_cpu))
        self._last_tick = now
        self._last_tick_cpu = now_cpu


def _abort(message: str) -> NoReturn:
    """End the process at once. Qt would swallow an exception, and a normal exit would wait for the workers."""
    print(message, file=sys.stderr)
    sys.stdout.flush()
    os._exit(1)


class Driver:
    """On Linux it keeps its preferences and recovery copies apart from the user's."""

    def __init__(self, language: str = "en", theme: str = "light", text_size: str = "") -> None:
        self._home = TemporaryDirectory()
        os.environ.update(XDG_CONFIG_HOME=self._home.name, XDG_DATA_HOME=self._home.name)
        preferences.remember("language", language)
        preferences.remember("theme", theme)
        preferences.remember("text_size", text_size)
        sys.excepthook = lambda _type, error, _traceback: _abort("".join(traceback.format_exception(error)))
        self.accepts_questions = False  # If true, a question gets its default answer.
        self.application = start_application()
        self.window = MainWindow()
        self.document = self.window.document
        self.window.resize(1366, 700)  # what a 1366×768 screen leaves
        self.do(self.window.show)

    def do(self, act: Callable[[], object], until: Callable[[], object] | None = None) -> Timing:
        """Act, and wait until all is quiet again or `until` is true.

        A message box, an error in a slot or the deadline ends the process with the cause, since no user is there.
        """
        # This watchdog needs no event loop, so it also shows where a blocked window is stuck.
        faulthandler.dump_traceback_later(DEADLINE_SECONDS, exit=True)
        loop = QEventLoop()
        timer = QTimer(interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        watch = _StallWatch()
        workers = (self.document.jobs, self.document.chores, self.document.background)

        def tick() -> None:
            watch.tick(is_busy=until is not None or any(worker.busy for worker in workers))
            box = self.application.activeModalWidget()
            if isinstance(box, QMessageBox):
                self._answer(box)
            if watch.quiet_seconds > QUIET_SECONDS or (until is not None and until()):
                loop.quit()

        act()
        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        faulthandler.cancel_dump_traceback_later()
        return watch.timing

    def _answer(self, box: QMessageBox) -> None:
        if not self.accepts_questions or box.icon() != QMessageBox.Icon.Question:
            _abort(f"The window waits for an answer: {box.text()}")
        box.defaultButton().click()

    def page(self, name: str) -> Any:
        return self.window.workspace.show_page(name)

    def forget_changes(self) -> None:
        """Let another file be opened without the question whether to save."""
        self.window.saver.track(self.document.path, self.document.project)

    def choose(self, choice: Any, value: object) -> None:
        choice.show_value(value)
        choice.chosen.emit(value)

    def close(self) -> None:
        self.window.close_without_asking()
        self._home.cleanup()
