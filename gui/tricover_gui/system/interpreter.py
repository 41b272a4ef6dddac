"""How the window's thread and the worker threads share one Python interpreter."""

import gc
import sys
from importlib import import_module
from threading import Lock

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QStyle

# Each call from Qt into Python waits this long while a worker runs Python, and one repaint makes hundreds of calls.
SWITCH_INTERVAL_SECONDS = 0.00005
COLLECTION_INTERVAL_MS = 200
ENGINE_MODULES = ("tricover.api.studies", "tricover.api.exporting", "tricover.reports.xlsx_file")
QT_MODULES = ("PySide6.QtCore", "PySide6.QtGui", "PySide6.QtWidgets", "PySide6.QtOpenGL")
# Each adds a part of the last one's imports, so that none takes long.
VIEW_MODULES = (
    "pyqtgraph",
    "tricover_gui.document.survey",
    "tricover_gui.panels.page",
    "tricover_gui.steps.data",
    "tricover_gui.steps.costs",
    "tricover_gui.steps.use",
    "tricover_gui.steps.results",
    "tricover_gui.app.workspace",
)

_engine_import_lock = Lock()


def share_interpreter(owner: QObject) -> None:
    """Keep the window responsive beside the workers, and collect garbage on the window's thread alone.

    Python's cycle collector runs on whichever thread allocates, but only the window's thread may destroy Qt objects.
    So a timer, which lives as long as `owner`, takes the place of automatic collection.
    """
    sys.setswitchinterval(SWITCH_INTERVAL_SECONDS)
    gc.disable()
    timer = QTimer(owner)
    timer.timeout.connect(_collect_garbage)
    timer.start(COLLECTION_INTERVAL_MS)


def _collect_garbage() -> None:
    """Collect up to the oldest generation that has passed its threshold."""
    if _engine_import_lock.locked():
        gc.freeze()  # modules live for good, and walking their objects would stall every full collection
        return
    counts = gc.get_count()
    thresholds = gc.get_threshold()
    for generation in reversed(range(len(counts))):
        if counts[generation] > thresholds[generation]:
            gc.collect(generation)
            return


def load_engine() -> None:
    """Import the engine, on one worker at a time. Two threads that import numpy at once can each see half of it."""
    with _engine_import_lock:
        for module_name in ENGINE_MODULES:
            import_module(module_name)


def load_views(owner: QObject, module_names: tuple[str, ...] = QT_MODULES + VIEW_MODULES) -> None:
    """Import the views on the window's thread, one module in each turn of the event loop.

    No worker may define a Qt class: the event loop reads PySide's table of types without a lock, and would crash.
    """
    if not module_names:
        # The first of Qt's own icons loads every image plugin, which would otherwise delay the first table.
        QApplication.style().standardIcon(QStyle.StandardPixmap.SP_LineEditClearButton)
        return
    module = import_module(module_names[0])
    # PySide creates each class at its first use. Otherwise pyqtgraph's import would create them all in one turn.
    for attribute_name in dir(module):
        getattr(module, attribute_name, None)
    gc.freeze()
    remaining_names = module_names[1:]
    QTimer.singleShot(1, owner, lambda: load_views(owner, remaining_names))
