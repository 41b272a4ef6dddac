"""The row of buttons that picks what the Map shows."""

from typing import Literal, get_args

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.map_request import MapKind, map_kinds
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.widgets.controls import row_of
from tricover_gui.widgets.plain import plain_tip

Picture = MapKind | Literal["cleaning"]
PICTURES: tuple[Picture, ...] = (*get_args(MapKind), "cleaning")


class MapKindButtons(QWidget):
    """Only the pictures that apply are offered. The user's choice comes back when it applies again."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.value: Picture = "decisions"
        self._picked: Picture = "decisions"
        self.buttons = {picture: QRadioButton(_titles()[picture]) for picture in PICTURES}
        group = QButtonGroup(self)
        for picture, radio_button in self.buttons.items():
            radio_button.setToolTip(plain_tip(_tips()[picture]))
            radio_button.setAccessibleName(radio_button.text())
            group.addButton(radio_button, PICTURES.index(picture))
        group.idClicked.connect(self._pick)

        row = row_of(*self.buttons.values(), None)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(space(MEDIUM))
        self.setLayout(row)

    def offer(self, results: Results | None, method: str) -> None:
        pictures: list[Picture] = []
        if results is not None:
            pictures += map_kinds(results, method)
            if results.study.model.cleaned is not None:
                pictures.append("cleaning")
            self.buttons["decisions"].setText(tr("Decisions") if results.loss.classes else tr("Predictions"))
        for picture, radio_button in self.buttons.items():
            radio_button.setVisible(picture in pictures)
        self.setVisible(len(pictures) > 1)
        self.value = self._picked if self._picked in pictures else "decisions"
        self.buttons[self.value].setChecked(True)

    def reset(self) -> None:
        self._picked = "decisions"

    def _pick(self, index: int) -> None:
        self._picked = PICTURES[index]
        self.changed.emit()


def _titles() -> dict[Picture, str]:
    return {
        "decisions": tr("Decisions"),
        "probability": tr("Probability"),
        "covers": tr("Covers"),
        "margins": tr("Margins"),
        "cleaning": tr("Cleaning"),
    }


def _tips() -> dict[Picture, str]:
    return {
        "decisions": tr("Shade each point by what the method would decide there."),
        "probability": tr("Shade each point by the probability of a class."),
        "covers": tr("Show the covers, each class's region, and the boundary region that they leave undecided."),
        "margins": tr("Place each held-out case by its distance outside the covers of each class."),
        "cleaning": tr("Show the Tomek links of each round, the rows kept, and the loss before and after cleaning."),
    }
