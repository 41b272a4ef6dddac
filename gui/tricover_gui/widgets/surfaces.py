"""Cards, and the variants of the style sheet that a widget can ask for."""

from typing import Literal

from PySide6.QtWidgets import QFrame, QLayout, QVBoxLayout, QWidget

from tricover_gui.system.spacing import MEDIUM, SMALL, space

# A frame can be a card, a hint, a warning or a place to drop a file. The others are for buttons and lists.
Look = Literal["card", "hint", "warning", "drop", "primary", "link", "square", "popup", ""]


def set_look(widget: QWidget, look: Look) -> None:
    """Give the widget a variant of `resources/window.qss`. An empty name gives it the ordinary one."""
    if widget.property("look") == look:
        return
    widget.setProperty("look", look)
    # Qt matches a widget against the style sheet only when it polishes it.
    widget.style().unpolish(widget)
    widget.style().polish(widget)
    widget.update()


def pad(layout: QLayout, margin: float = MEDIUM, gap: float = SMALL) -> None:
    """Set the margin around a layout and the gap between its items, both in lines of text."""
    pixels = space(margin)
    layout.setContentsMargins(pixels, pixels, pixels, pixels)
    layout.setSpacing(space(gap))


class Card(QFrame):
    """A tinted box with round corners. Its content goes into the layout `body`."""

    def __init__(self, look: Look = "card") -> None:
        super().__init__()
        set_look(self, look)
        self.body = QVBoxLayout(self)
        pad(self.body)
