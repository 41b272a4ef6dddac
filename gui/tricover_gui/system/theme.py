"""The light and dark themes, the style sheet, and the size of the text."""

from string import Template

from PySide6.QtCore import QDir, Qt
from PySide6.QtGui import QColor, QFont, QPalette
from PySide6.QtWidgets import QApplication

from tricover.shipped import RESOURCES
from tricover.views import palette
from tricover.views.palette import ThemedColour
from tricover_gui.system import preferences
from tricover_gui.system.spacing import LARGE, MEDIUM, SMALL, TIGHT, space

Role = QPalette.ColorRole
COLOURS = {
    Role.Window: palette.PAPER,
    Role.Base: palette.PAPER,
    Role.AlternateBase: palette.PANEL,
    Role.Button: palette.PANEL,
    Role.WindowText: palette.INK,
    Role.Text: palette.INK,
    Role.ButtonText: palette.INK,
    Role.PlaceholderText: palette.SOFT_INK,
    Role.ToolTipBase: palette.PANEL,
    Role.ToolTipText: palette.INK,
    Role.Highlight: palette.ACCENT_FILL,
    Role.Accent: palette.ACCENT,
    Role.HighlightedText: palette.ON_ACCENT,
    Role.Link: palette.ACCENT,
    Role.Mid: palette.RULE,
}
TEXT_ROLES = (Role.WindowText, Role.Text, Role.ButtonText)
TEXT_SCALES = {"": 1.0, "large": 1.25, "lecture": 1.5}  # by the name of the text size

# In lines of text.
ARROW_SIZE = 0.7
INDICATOR_SIZE = 0.95  # of a check box or a radio button

DARK_LIGHTNESS = 128  # of 255; a background below this is dark


def choose_theme(name: str) -> None:
    """Remember and apply the theme `light` or `dark`. An empty name follows the system."""
    preferences.remember("theme", name)
    apply_theme()


def apply_theme() -> None:
    """Give the application the palette and the style sheet of the remembered theme."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    is_dark = _is_dark()
    # Without this, a widget under a style sheet does not inherit its parent's font and palette.
    application.setAttribute(Qt.ApplicationAttribute.AA_UseStyleSheetPropagationInWidgetStyles)
    QDir.setSearchPaths("icons", [str(RESOURCES / "icons")])
    application.setStyleSheet("")  # Qt replaces a sheet far more slowly than it removes one and sets another.
    application.setPalette(_palette(is_dark))
    application.setStyleSheet(_style_sheet(is_dark))


def themed(colour: ThemedColour) -> QColor:
    """Return what a colour of `views/palette.py` looks like in the present theme."""
    is_dark = QApplication.palette().base().color().lightness() < DARK_LIGHTNESS
    return QColor(colour.in_theme(is_dark))


def _is_dark() -> bool:
    theme_name = preferences.text("theme")
    if theme_name:
        return theme_name == "dark"
    return QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark


def _palette(is_dark: bool) -> QPalette:
    # Qt derives the roles that are not set here, such as shadows, from these two colours.
    button_colour = QColor(COLOURS[Role.Button].in_theme(is_dark))
    window_colour = QColor(COLOURS[Role.Window].in_theme(is_dark))
    qt_palette = QPalette(button_colour, window_colour)
    for role, colour in COLOURS.items():
        qt_palette.setColor(role, QColor(colour.in_theme(is_dark)))
    for role in TEXT_ROLES:
        qt_palette.setColor(QPalette.ColorGroup.Disabled, role, QColor(palette.DISABLED_INK.in_theme(is_dark)))
    return qt_palette


def _style_sheet(is_dark: bool) -> str:
    pixels = {
        "tight": space(TIGHT),
        "tight_less_1": space(TIGHT) - 1,
        "small": space(SMALL),
        "medium": space(MEDIUM),
        "medium_less_1": space(MEDIUM) - 1,
        "large": space(LARGE),
        "arrow": space(ARROW_SIZE),
        "indicator": space(INDICATOR_SIZE),
        "indicator_radius": space(INDICATOR_SIZE) // 2 + 1,
    }
    lengths = {name: f"{length}px" for name, length in pixels.items()}
    template = Template((RESOURCES / "window.qss").read_text("utf-8"))
    return template.substitute(palette.named_colours(is_dark), **lengths)


def text_scale() -> float:
    """Return the remembered size of the text, as a multiple of the system's."""
    return TEXT_SCALES.get(preferences.text("text_size"), 1.0)


def choose_text_size(name: str) -> None:
    """Remember and apply a key of `TEXT_SCALES`."""
    previous_scale = text_scale()
    preferences.remember("text_size", name)
    scale_text(text_scale() / previous_scale)
    apply_theme()  # The style sheet's lengths follow the text size.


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


def _scaled(font: QFont, factor: float) -> QFont:
    font.setPointSizeF(font.pointSizeF() * factor)
    return font
