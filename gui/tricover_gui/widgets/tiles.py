"""A page's key figures, side by side."""

from collections.abc import Sequence

from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tricover.views.blocks import KeyFigure
from tricover_gui.widgets.controls import say, wrapping_label

LARGE = 1.9


class Tile(QWidget):
    def __init__(self) -> None:
        super().__init__(autoFillBackground=True)
        self.setBackgroundRole(QPalette.ColorRole.Window)
        self.name, self.value, self.note = wrapping_label(muted=True), wrapping_label(), wrapping_label(muted=True)
        column = QVBoxLayout(self)
        column.setSpacing(2)
        for label in (self.name, self.value, self.note):
            column.addWidget(label)
        column.addStretch()

    def show_figure(self, figure: KeyFigure) -> None:
        font = self.font()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * (LARGE if len(figure.lines) == 1 else 1))
        self.value.setFont(font)
        self.name.setText(figure.name)
        self.value.setText("\n".join(figure.lines))
        say(self.note, figure.note)


class Tiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 4, 0, 4)

    def show_figures(self, figures: Sequence[KeyFigure]) -> None:
        while len(self.tiles) < len(figures):
            self.tiles.append(Tile())
            self._row.addWidget(self.tiles[-1], 1)
        for place, tile in enumerate(self.tiles):
            tile.setVisible(place < len(figures))
            if place < len(figures):
                tile.show_figure(figures[place])
