"""Showing users' text as it is. Otherwise Qt guesses whether a string is HTML, and reads & as a shortcut."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def plain_label(text: str = "", wrap: bool = True) -> QLabel:
    """Return a label that never reads its text as HTML."""
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def plain_tip(text: str) -> str:
    """Return the text escaped for a tooltip. It is marked as rich text, which also makes a long one wrap."""
    if not text:
        return ""
    html = escape(text).replace("\n", "<br>")
    return f"<qt>{html}</qt>"


def plain_caption(text: str) -> str:
    """Return the text escaped for a button, a menu, a tab or a group box."""
    return text.replace("&", "&&")
