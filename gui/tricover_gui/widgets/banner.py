"""A tinted line of text with buttons, which informs without blocking."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QHBoxLayout, QPushButton

from tricover_gui.system.spacing import MEDIUM, SMALL, TIGHT, space
from tricover_gui.widgets.controls import button, wrapping_label
from tricover_gui.widgets.surfaces import set_look


class Banner(QFrame):
    """A message with buttons on its right. It is hidden until it has something to say."""

    def __init__(self) -> None:
        super().__init__()
        self.label = wrapping_label()
        set_look(self, "hint")
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(space(MEDIUM), space(TIGHT), space(SMALL), space(TIGHT))
        self._layout.addWidget(self.label, stretch=1)
        self.hide()

    def add_button(
        self, text: str, on_clicked: Callable[[], object], tip: str = "", primary: bool = False
    ) -> QPushButton:
        new_button = button(text, on_clicked, tip, primary)
        self._layout.addWidget(new_button)
        return new_button

    def say(self, text: str, warning: bool = False) -> None:
        """Show the text as a hint or as a warning. An empty text hides the banner."""
        set_look(self, "warning" if warning else "hint")
        self.label.setText(text)
        self.setVisible(bool(text))
