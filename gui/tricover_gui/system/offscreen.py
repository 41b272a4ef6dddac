"""Qt for commands, which draw plots but have no display."""

import os
import sys
from functools import cache

from PySide6.QtWidgets import QApplication


def ensure_application() -> QApplication:
    existing = QApplication.instance()
    return existing if isinstance(existing, QApplication) else _offscreen_application()


@cache  # which also keeps it alive
def _offscreen_application() -> QApplication:
    if sys.platform == "win32":  # there the offscreen platform finds no font by itself
        os.environ.setdefault("QT_QPA_FONTDIR", os.environ.get("WINDIR", "C:/Windows") + "/Fonts")
    return QApplication(["tricover", "-platform", "offscreen"])
