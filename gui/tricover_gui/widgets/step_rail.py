"""The list of steps at the left of the window."""

from collections.abc import Mapping
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QPushButton, QVBoxLayout, QWidget


class StepRail(QWidget):
    """A numbered button for each step, of which one is checked."""

    chosen = Signal(str)

    def __init__(self, titles: Mapping[str, str], tips: Mapping[str, str]) -> None:
        super().__init__()
        self.setObjectName("step_rail")
        self.buttons: dict[str, QPushButton] = {}
        group = QButtonGroup(self)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        for number, (name, title) in enumerate(titles.items(), start=1):
            step_button = QPushButton(f"{number}  {title}")
            step_button.setCheckable(True)
            step_button.setToolTip(tips[name])
            step_button.setAccessibleName(title)
            step_button.clicked.connect(partial(self._choose, name))
            group.addButton(step_button)
            layout.addWidget(step_button)
            self.buttons[name] = step_button
        layout.addStretch()

    def show_step(self, name: str) -> None:
        self.buttons[name].setChecked(True)

    def _choose(self, name: str) -> None:
        self.chosen.emit(name)
