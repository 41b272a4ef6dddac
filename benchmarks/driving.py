"""Working the real window from a script, for the window's benchmark and the manual's screenshots."""

import os
from collections.abc import Callable
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer

from tricover_gui.app.application import start_application
from tricover_gui.app.window import MainWindow
from tricover_gui.system import preferences

QUIET_SECONDS = 0.25  # some views wait a moment before they ask for work


class Driver:
    """On Linux it keeps its preferences and recovery copies apart from the user's."""

    def __init__(self, language: str = "en", theme: str = "light", text_size: str = "") -> None:
        self._home = TemporaryDirectory()
        os.environ.update(XDG_CONFIG_HOME=self._home.name, XDG_DATA_HOME=self._home.name)
        preferences.remember("language", language)
        preferences.remember("theme", theme)
        preferences.remember("text_size", text_size)
        self.application = start_application()
        self.window = MainWindow()
        self.document = self.window.document
        self.window.resize(1366, 700)  # what a 1366×768 screen leaves
        self.do(self.window.show)

    def do(self, act: Callable[[], object], until: Callable[[], object] | None = None) -> tuple[float, float]:
        """Wait until all is quiet again, or `until` is true. Return the seconds, and the window's longest stall."""
        loop, timer = QEventLoop(), QTimer(interval=2, timerType=Qt.TimerType.PreciseTimer)
        workers = (self.document.jobs, self.document.chores, self.document.background)
        started = last_tick = perf_counter()
        act()
        last_busy, stall = perf_counter(), 0.0

        def tick() -> None:
            nonlocal last_tick, last_busy, stall
            now = perf_counter()
            if now - last_tick > 0.02 or any(worker.busy for worker in workers):
                last_busy = now
            stall, last_tick = max(stall, now - last_tick), now
            if until is not None:
                last_busy = now
            if now - last_busy > QUIET_SECONDS or (until is not None and until()):
                loop.quit()

        timer.timeout.connect(tick)
        timer.start()
        loop.exec()
        timer.stop()
        return last_busy - started, stall

    def page(self, name: str) -> Any:
        return self.window.workspace.show_page(name)

    def choose(self, choice: Any, value: object) -> None:
        choice.show_value(value)
        choice.chosen.emit(value)

    def close(self) -> None:
        self.window.close_without_asking()
        self._home.cleanup()
