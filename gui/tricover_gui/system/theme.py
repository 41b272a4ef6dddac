"""The light and dark palettes, and the size of the text."""

from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tricover_gui.system import preferences


class ThemedColour(NamedTuple):
    """A colour in each of the two themes."""

    light: str
    dark: str

    def for_theme(self, is_dark: bool) -> QColor:
        return QColor(self.dark if is_dark else self.light)


Role = QPalette.ColorRole
ACCENT = "#1668b3"
COLOURS = {
    Role.Window: ThemedColour("#f3f4f6", "#26282c"),
    Role.Base: ThemedColour("#ffffff", "#1b1d20"),
    Role.AlternateBase: ThemedColour("#f6f7f9", "#222428"),
    Role.Button: ThemedColour("#f6f7f9", "#34373c"),
    Role.WindowText: ThemedColour("#1c1f23", "#e6e8eb"),
    Role.Text: ThemedColour("#1c1f23", "#e6e8eb"),
    Role.ButtonText: ThemedColour("#1c1f23", "#e6e8eb"),
    Role.PlaceholderText: ThemedColour("#5c636b", "#a3a9b1"),
    Role.ToolTipBase: ThemedColour("#ffffff", "#34373c"),
    Role.ToolTipText: ThemedColour("#1c1f23", "#e6e8eb"),
    Role.Highlight: ThemedColour(ACCENT, "#2f74b8"),
    Role.Accent: ThemedColour(ACCENT, "#5aa5ee"),
    Role.HighlightedText: ThemedColour("#ffffff", "#ffffff"),
    Role.Link: ThemedColour(ACCENT, "#7ab8f5"),
    Role.Mid: ThemedColour("#c5c9cf", "#4a4e55"),
}
DISABLED_TEXT = ThemedColour("#9aa0a7", "#6f757d")
TEXT_ROLES = (Role.WindowText, Role.Text, Role.ButtonText)
TEXT_SCALES = {"": 1.0, "large": 1.25, "lecture": 1.5}  # by the name of the text size


def choose_theme(name: str) -> None:
    """Remember and apply the theme `light` or `dark`. An empty name follows the system."""
    preferences.remember("theme", name)
    apply_theme()


def apply_theme() -> None:
    """Give the application the palette of the remembered theme."""
    QApplication.setPalette(_palette(_is_dark()))
    # A widget with a style sheet keeps its old palette until the sheet is set again.
    for widget in QApplication.allWidgets():
        style_sheet = widget.styleSheet()
        if style_sheet:
            widget.setStyleSheet(style_sheet)


def _is_dark() -> bool:
    theme_name = preferences.text("theme")
    if theme_name:
        return theme_name == "dark"
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


def _palette(is_dark: bool) -> QPalette:
    # Qt derives the roles that are not set here, such as shadows, from these two colours.
    button_colour = COLOURS[Role.Button].for_theme(is_dark)
    window_colour = COLOURS[Role.Window].for_theme(is_dark)
    palette = QPalette(button_colour, window_colour)
    for role, colour in COLOURS.items():
        palette.setColor(role, colour.for_theme(is_dark))
    for role in TEXT_ROLES:
        palette.setColor(QPalette.ColorGroup.Disabled, role, DISABLED_TEXT.for_theme(is_dark))
    return palette


def text_scale() -> float:
    """Return the remembered size of the text, as a multiple of the system's."""
    return TEXT_SCALES.get(preferences.text("text_size"), 1.0)


def choose_text_size(name: str) -> None:
    """Remember and apply a key of `TEXT_SCALES`."""
    previous_scale = text_scale()
    preferences.remember("text_size", name)
    scale_text(text_scale() / previous_scale)


def scale_text(factor: float) -> None:
    """Multiply the present size of every font by the factor."""
    if factor == 1:
        return
    # A heading has a font of its own, which does not follow the application's. It is read before that one changes.
    widget_fonts = []
    for widget in QApplication.allWidgets():
        if widget.testAttribute(Qt.WidgetAttribute.WA_SetFont):
            widget_fonts.append((widget, _scaled(widget.font(), factor)))

    QApplication.setFont(_scaled(QApplication.font(), factor))
    for widget, font in widget_fonts:
        widget.setFont(font)
    apply_theme()  # a widget with a style sheet takes the new font only when the sheet is set again


def _scaled(font: QFont, factor: float) -> QFont:
    font.setPointSizeF(font.pointSizeF() * factor)
    return font
