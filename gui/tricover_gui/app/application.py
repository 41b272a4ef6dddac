"""Starts the window."""

import signal
import sys
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tricover import __version__
from tricover.shipped import RESOURCES
from tricover_gui.app.faults import FaultHandler
from tricover_gui.app.warming import Warming
from tricover_gui.app.window import MainWindow
from tricover_gui.system import preferences
from tricover_gui.system.interpreter import share_interpreter
from tricover_gui.system.language import LANGUAGES, system_language, use_language
from tricover_gui.system.theme import apply_theme, scale_text, text_scale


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
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    share_interpreter(application)
    language = preferences.text("language")
    use_language(language if language in LANGUAGES else system_language())
    application.setStyle("Fusion")
    scale_text(text_scale())
    apply_theme()
    application.styleHints().colorSchemeChanged.connect(apply_theme)
    return application


def open_window(path: Path | None) -> int:
    application = start_application()
    window = MainWindow()
    FaultHandler(window, window.recovery.save_now).install()
    application.file_requested.connect(window.files.open)
    signal.signal(signal.SIGINT, lambda *_: window.close())
    warming = Warming(window.document)
    window.painted.connect(lambda: warming.follow(window.document.jobs.busy))
    window.show()
    if path is not None:
        window.painted.connect(lambda: window.files.open(path))
    try:
        return application.exec()
    finally:
        warming.worker.close()
        window.document.close()
