"""Starting the application and its window."""

import signal
import sys
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from tricover.shipped import RESOURCES
from tricover.version import __version__
from tricover_gui.app.faults import FaultHandler
from tricover_gui.app.warming import BackgroundWarmUp
from tricover_gui.app.window import MainWindow
from tricover_gui.system import preferences
from tricover_gui.system.interpreter import share_interpreter
from tricover_gui.system.language import LANGUAGES, system_language, use_language
from tricover_gui.system.theme import apply_theme, scale_text, text_scale


class Application(QApplication):
    """Passes on the file that macOS sends as an event, not as an argument, when the user double-clicks it."""

    file_requested = Signal(Path)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self.file_requested.emit(Path(event.file()))
            return True
        return super().event(event)


def start_application() -> Application:
    """Create the application, in the language, text size and theme that the user prefers."""
    application = Application(sys.argv[:1])
    application.setApplicationName("TriCover")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("tricover")
    application.setWindowIcon(QIcon(str(RESOURCES / "icon.png")))
    share_interpreter(application)

    use_language(_preferred_language())
    application.setStyle("Fusion")
    scale_text(text_scale())
    apply_theme()
    application.styleHints().colorSchemeChanged.connect(apply_theme)
    return application


def _preferred_language() -> str:
    language = preferences.text("language")
    return language if language in LANGUAGES else system_language()


def open_window(path: Path | None) -> int:
    """Show the window, with the file if one is given, and return the exit code when it has been closed."""
    application = start_application()
    window = MainWindow()
    FaultHandler(window, window.recovery.save_now).install()
    application.file_requested.connect(window.files.open)
    signal.signal(signal.SIGINT, lambda *_: window.close())  # Ctrl+C asks about unsaved work, as Quit does.

    # Slow work starts only once the start page can be seen.
    warm_up = BackgroundWarmUp(window.document)
    window.painted.connect(lambda: warm_up.follow_jobs(window.document.jobs.busy))
    if path is not None:
        window.painted.connect(partial(window.files.open, path))

    window.show()
    try:
        return application.exec()
    finally:
        warm_up.worker.close()
        window.document.close()
