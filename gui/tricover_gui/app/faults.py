"""Handling an unexpected exception: keep the user's work, write a log, and show the details."""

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

from tricover.text import tr
from tricover.version import __version__
from tricover_gui.dialogs.base import Dialog
from tricover_gui.system.preferences import state_folder
from tricover_gui.widgets.controls import wrapping_label

MAX_LOG_BYTES = 1_000_000  # A larger log is started afresh.


def log_path() -> Path:
    return state_folder() / "faults.log"


class FaultDialog(Dialog):
    """Shows a traceback, which the user can copy into a bug report."""

    def __init__(self, parent: QWidget, details: str) -> None:
        super().__init__(parent, tr("Something went wrong"))
        advice = tr("TriCover had an internal error. Your work is still open, so save it before you continue.")
        self.details = QPlainTextEdit(details, readOnly=True)
        self.details.setAccessibleName(tr("Details"))
        log_hint = tr("The details are also in {path}.", path=log_path())

        self.body.addWidget(wrapping_label(advice))
        self.body.addWidget(self.details)
        self.body.addWidget(wrapping_label(log_hint, muted=True))
        self.copy_button = self.add_button(tr("Copy details"), lambda: QApplication.clipboard().setText(details))
        self.add_close_button()
        self.resize(680, 420)


class FaultHandler(QObject):
    """The exception hook of every thread. It calls `keep_work` to make a recovery copy."""

    _fault_reported = Signal(str)  # It carries the details to the window's thread.

    def __init__(self, window: QWidget, keep_work: Callable[[], object]) -> None:
        super().__init__(window)
        self._window = window
        self._keep_work = keep_work
        self._last_traceback = ""
        self._fault_reported.connect(self._show_dialog, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = lambda _type, error, _traceback: self.report(error)
        threading.excepthook = lambda arguments: self.report(arguments.exc_value)

    def report(self, error: BaseException | None) -> None:
        """Log the error and show it. Any thread may call this."""
        traceback_text = "".join(traceback.format_exception(error))
        if traceback_text == self._last_traceback:  # A fault in painting comes back with every repaint.
            return
        self._last_traceback = traceback_text
        details = f"{datetime.now():%Y-%m-%d %H:%M:%S} {_versions()}\n{traceback_text}"
        _write_log(details)
        self._fault_reported.emit(details)

    def _show_dialog(self, details: str) -> None:
        if any(dialog.isVisible() for dialog in self._window.findChildren(FaultDialog)):
            return
        dialog = FaultDialog(self._window, details)
        dialog.finished.connect(self._forget_last_traceback)
        dialog.open()
        self._keep_work()

    def _forget_last_traceback(self) -> None:
        self._last_traceback = ""


def _versions() -> str:
    return f"TriCover {__version__}, Python {platform.python_version()}, Qt {qVersion()}, {platform.platform()}"


def _write_log(details: str) -> None:
    if sys.stderr is not None:  # A launcher without a console has no stderr.
        print(details, file=sys.stderr)
    with suppress(OSError):
        path = log_path()
        path.parent.mkdir(parents=True, exist_ok=True)
        is_full = path.exists() and path.stat().st_size > MAX_LOG_BYTES
        mode = "w" if is_full else "a"
        with path.open(mode, encoding="utf-8", errors="replace") as log:
            log.write(details + "\n")
