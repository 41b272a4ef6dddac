"""Starts the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from core import __version__
from gui import preferences
from gui.faults import FaultHandler
from gui.interpreter import share_interpreter
from gui.language import LANGUAGES, system_language, use_language
from gui.theme import apply_theme
from gui.window import MainWindow
from resources import FOLDER


class Application(QApplication):
    file_requested = Signal(Path)  # macOS sends a double-clicked file as an event, not as an argument

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_requested.emit(Path(event.file()))
            return True
        return super().event(event)


def start_application() -> Application:
    application = Application(sys.argv[:1])
    application.setApplicationName("TriCover")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("tricover")
    application.setWindowIcon(QIcon(str(FOLDER / "icon.png")))
    share_interpreter(application)
    language = preferences.text("language")
    use_language(language if language in LANGUAGES else system_language())
    application.setStyle("Fusion")
    apply_theme()
    application.styleHints().colorSchemeChanged.connect(apply_theme)
    return application


def open_window(path: Path | None) -> int:
    application = start_application()
    window = MainWindow()
    FaultHandler(window, window.recovery.save_now).install()
    application.file_requested.connect(window.files.open)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    window.show()
    if path is not None:
        window.painted.connect(lambda: window.files.open(path))
    try:
        return application.exec()
    finally:
        window.document.close()
