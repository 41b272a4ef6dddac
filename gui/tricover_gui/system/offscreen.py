"""Qt for commands, which draw plots but have no display."""

import os
import sys
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QPluginLoader
from PySide6.QtGui import QFont, QFontDatabase, QFontInfo
from PySide6.QtWidgets import QApplication

from tricover.text import tr

WINDOWS_FONT_FAMILIES = ["Segoe UI", "Microsoft YaHei"]  # its own fonts for Latin and Chinese text
WINDOWS_FONT_POINTS = 9


def ensure_application() -> QApplication:
    """Return the running Qt application, or start one that needs no display.

    If Qt cannot draw here, this raises ImportError, just as importing Qt does when a system library is missing.
    """
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        application = _offscreen_application()
    if sys.platform == "win32" and application.platformName() == "offscreen":
        _load_windows_fonts()
    if not QFontInfo(application.font()).family():
        raise ImportError(tr("No font is installed."))
    return application


@cache  # the cache also keeps the application alive
def _offscreen_application() -> QApplication:
    if not _can_load_offscreen_plugin():  # Qt would abort the whole process
        raise ImportError(tr("Its offscreen plug-in is missing or damaged."))
    return QApplication(["tricover", "-platform", "offscreen"])


def _can_load_offscreen_plugin() -> bool:
    for folder in QCoreApplication.libraryPaths():
        for plugin_file in Path(folder).glob("platforms/*offscreen*"):
            if QPluginLoader(str(plugin_file)).load():
                return True
    return False


@cache
def _load_windows_fonts() -> None:
    """Give Qt the system's fonts, since its offscreen platform finds none on Windows.

    QT_QPA_FONTDIR would not do: it skips .ttc files, and the Chinese fonts are such files.
    """
    font_folder = Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")
    for font_file in sorted(font_folder.glob("*.[ot]t[fc]")):
        QFontDatabase.addApplicationFont(str(font_file))
    installed_families = [family for family in WINDOWS_FONT_FAMILIES if QFontDatabase.hasFamily(family)]
    if installed_families:
        QApplication.setFont(QFont(installed_families, WINDOWS_FONT_POINTS))
