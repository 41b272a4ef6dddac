"""Qt guesses whether a string is HTML and reads & as a shortcut. Users' text must stay text, so it comes this way."""

from html import escape

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel


def plain_label(text: str = "", wrap: bool = True) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(wrap)
    label.setText(text)
    return label


def plain_tip(text: str) -> str:
    """For tooltips, which then also wrap."""
    return f"<qt>{escape(text).replace(chr(10), '<br>')}</qt>" if text else ""


def plain_caption(text: str) -> str:
    """For buttons, menus, tabs and group boxes."""
    return text.replace("&", "&&")
