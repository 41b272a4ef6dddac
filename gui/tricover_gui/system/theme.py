"""The light and dark palettes, and the size of the text."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tricover_gui.system import preferences

Role = QPalette.ColorRole
ACCENT = "#1668b3"
COLOURS = {  # light, dark
    Role.Window: ("#f3f4f6", "#26282c"),
    Role.Base: ("#ffffff", "#1b1d20"),
    Role.AlternateBase: ("#f6f7f9", "#222428"),
    Role.Button: ("#f6f7f9", "#34373c"),
    Role.WindowText: ("#1c1f23", "#e6e8eb"),
    Role.Text: ("#1c1f23", "#e6e8eb"),
    Role.ButtonText: ("#1c1f23", "#e6e8eb"),
    Role.PlaceholderText: ("#5c636b", "#a3a9b1"),
    Role.ToolTipBase: ("#ffffff", "#34373c"),
    Role.ToolTipText: ("#1c1f23", "#e6e8eb"),
    Role.Highlight: (ACCENT, "#2f74b8"),
    Role.Accent: (ACCENT, "#5aa5ee"),
    Role.HighlightedText: ("#ffffff", "#ffffff"),
    Role.Link: (ACCENT, "#7ab8f5"),
    Role.Mid: ("#c5c9cf", "#4a4e55"),
}
DISABLED_TEXT = ("#9aa0a7", "#6f757d")
TEXT_SCALES = {"": 1.0, "large": 1.25, "lecture": 1.5}


def choose_theme(name: str) -> None:
    """`light`, `dark`, or empty to follow the system."""
    preferences.remember("theme", name)
    apply_theme()


def apply_theme() -> None:
    chosen = preferences.text("theme")
    is_dark = chosen == "dark" if chosen else QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    palette = QPalette(QColor(COLOURS[Role.Button][is_dark]), QColor(COLOURS[Role.Window][is_dark]))
    for role, colours in COLOURS.items():
        palette.setColor(role, QColor(colours[is_dark]))
    for role in (Role.WindowText, Role.Text, Role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(DISABLED_TEXT[is_dark]))
    QApplication.setPalette(palette)
    for widget in QApplication.allWidgets():
        if sheet := widget.styleSheet():  # such a widget keeps its old palette until the sheet is set again
            widget.setStyleSheet(sheet)


def text_scale() -> float:
    return TEXT_SCALES.get(preferences.text("text_size"), 1.0)


def choose_text_size(name: str) -> None:
    before = text_scale()
    preferences.remember("text_size", name)
    scale_text(text_scale() / before)


def scale_text(factor: float) -> None:
    def scaled(font: QFont) -> QFont:
        font.setPointSizeF(font.pointSizeF() * factor)
        return font

    if factor == 1:
        return
    # A heading has a font of its own, which does not follow the application's.
    own = [
        (widget, scaled(widget.font()))
        for widget in QApplication.allWidgets()
        if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont)
    ]
    QApplication.setFont(scaled(QApplication.font()))
    for widget, font in own:
        widget.setFont(font)
    apply_theme()  # a widget with a style sheet takes the new font only when that is set again
