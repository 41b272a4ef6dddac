"""How the window's thread and the workers share one Python."""

import gc
import sys
from importlib import import_module
from threading import Lock

from PySide6.QtCore import QObject, QTimer

# Each call from Qt into Python waits this long while a worker runs Python, and one repaint makes hundreds.
SWITCH_SECONDS = 0.00005
COLLECT_EVERY_MS = 200
ENGINE_MODULES = ("tricover.api", "tricover.reports.xlsx_file")
QT_MODULES = ("PySide6.QtCore", "PySide6.QtGui", "PySide6.QtWidgets", "PySide6.QtOpenGL")
VIEW_MODULES = ("pyqtgraph", "tricover_gui.panels.settings", "tricover_gui.tabs.score", "tricover_gui.app.workspace")

_importing = Lock()


def share_interpreter(owner: QObject) -> None:
    """The cycle collector runs on whichever thread allocates, but only this one may destroy Qt objects."""
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(_collect)
    timer.start(COLLECT_EVERY_MS)


def _collect() -> None:
    if _importing.locked():
        gc.freeze()  # modules live for good, and walking their objects would stall every full collection
        return
    due = [
        age for age, (count, limit) in enumerate(zip(gc.get_count(), gc.get_threshold(), strict=True)) if count > limit
    ]
    if due:
        gc.collect(due[-1])


def load_engine() -> None:
    """Import the engine. For workers; two threads importing numpy at once can each see half of it."""
    with _importing:
        for module in ENGINE_MODULES:
            import_module(module)


def load_views(owner: QObject, modules: tuple[str, ...] = QT_MODULES + VIEW_MODULES) -> None:
    """Import one module a turn, on the window's thread.

    No worker may define a Qt class: the event loop reads PySide's table of types without a lock, and would crash.
    """
    if modules:
        module = import_module(modules[0])
        for name in dir(module):  # PySide makes each class at its first use, and pyqtgraph would use all at once
            getattr(module, name, None)
        gc.freeze()
        QTimer.singleShot(1, owner, lambda: load_views(owner, modules[1:]))
