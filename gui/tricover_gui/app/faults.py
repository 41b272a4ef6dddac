"""A fault that nobody foresaw: keep the user's work, write a log, and show the details."""

import platform
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QApplication, QPlainTextEdit, QWidget

from tricover import __version__
from tricover.text import tr
from tricover_gui.dialogs.base import Dialog
from tricover_gui.system.preferences import state_folder
from tricover_gui.widgets.controls import wrapping_label

MAX_LOG_BYTES = 1_000_000


def log_path() -> Path:
    return state_folder() / "faults.log"


class FaultDialog(Dialog):
    def __init__(self, parent: QWidget, details: str) -> None:
        super().__init__(parent, tr("Something went wrong"))
        self.details = QPlainTextEdit(details, readOnly=True)
        self.details.setAccessibleName(tr("Details"))
        self.body.addWidget(
            wrapping_label(tr("TriCover met a fault of its own. Your work is still open: save it before you go on."))
        )
        self.body.addWidget(self.details)
        self.body.addWidget(wrapping_label(tr("The details are also in {path}.", path=log_path()), muted=True))
        self.copy_button = self.add_button(tr("Copy details"), lambda: QApplication.clipboard().setText(details))
        self.add_close_button()
        self.resize(680, 420)


class FaultHandler(QObject):
    _raised = Signal(str)

    def __init__(self, window: QWidget, keep_work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window, self._keep_work = window, keep_work
        self._last = ""
        self._raised.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda _kind, error, _trace: self.report(error)
        threading.excepthook = lambda raised: self.report(raised.exc_value)

    def report(self, error: BaseException | None) -> None:
        """From any thread."""
        trace = "".join(traceback.format_exception(error))
        if trace == self._last:  # a fault in painting comes back with every repaint
            return
        self._last = trace
        versions = f"TriCover {__version__}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"
        details = f"{datetime.now():%Y-%m-%d %H:%M:%S} {versions}\n{trace}"
        _log(details)
        self._raised.emit(details)

    def _show(self, details: str) -> None:
        if any(dialog.isVisible() for dialog in self._window.findChildren(FaultDialog)):
            return
        dialog = FaultDialog(self._window, details)
        dialog.finished.connect(self._forget)
        dialog.open()
        self._keep_work()

    def _forget(self) -> None:
        self._last = ""


def _log(details: str) -> None:
    if sys.stderr is not None:  # a launcher with no console has none
        print(details, file=sys.stderr)
    with suppress(OSError):
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > MAX_LOG_BYTES
        with path.open("w" if is_full else "a", encoding="utf-8", errors="replace") as log:
            log.write(details + "\n")
