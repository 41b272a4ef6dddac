"""The scale of spacing. It is measured in lines of text, so that it follows the text size."""

from PySide6.QtGui import QFontInfo
from PySide6.QtWidgets import QApplication

TIGHT = 0.25  # between a label and what it names
SMALL = 0.5  # between controls
MEDIUM = 0.85  # around a page, and inside a card
LARGE = 1.5  # between sections

LINE_HEIGHT = 1.2  # as a multiple of the size of the font


def space(lines: float) -> int:
    """Return the pixels that so many lines of body text take."""
    # Unlike the font's height, its size is the same whether a Latin or a Chinese font supplies the letters.
    return round(lines * LINE_HEIGHT * QFontInfo(QApplication.font()).pixelSize())
