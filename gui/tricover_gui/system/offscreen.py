"""Qt for commands, which draw plots but have no display."""

import os
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QPluginLoader
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from tricover.text import tr

WINDOWS_FAMILIES = ["Segoe UI", "Microsoft YaHei"]


def ensure_application() -> QApplication:
    """Raises ImportError if Qt cannot draw here, as importing it does when a library is missing."""
    existing = QApplication.instance()
    application = existing if isinstance(existing, QApplication) else _offscreen_application()
    if sys.platform == "win32" and application.platformName() == "offscreen":
        _load_windows_fonts()
    if not QFontInfo(application.font()).family():
        raise ImportError(tr("No font is installed."))
    return application


@cache  # which also keeps it alive
def _offscreen_application() -> QApplication:
    folders = map(Path, QCoreApplication.libraryPaths())
    plugins = [file for folder in folders for file in folder.glob("platforms/*offscreen*")]
    if not any(QPluginLoader(str(file)).load() for file in plugins):  # Qt would abort the whole process
        raise ImportError(tr("Its offscreen plug-in is missing or damaged."))
    return QApplication(["tricover", "-platform", "offscreen"])


@cache
def _load_windows_fonts() -> None:
    """There the offscreen platform finds no font by itself, and from QT_QPA_FONTDIR no .ttc, as Chinese ones are."""
    for file in sorted(Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts").glob("*.[ot]t[fc]")):
        QFontDatabase.addApplicationFont(str(file))
    if installed := [family for family in WINDOWS_FAMILIES if QFontDatabase.hasFamily(family)]:
        QApplication.setFont(QFont(installed, 9))
