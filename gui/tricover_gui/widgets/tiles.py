"""A page's key figures, side by side."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHBoxLayout, QWidget

from tricover.views import type_scale
from tricover.views.blocks import KeyFigure
from tricover_gui.system.spacing import SMALL, TIGHT, space
from tricover_gui.widgets.controls import say, wrapping_label
from tricover_gui.widgets.surfaces import Card


class Tile(Card):
    """One key figure, with its name above it and a note below."""

    def __init__(self) -> None:
        super().__init__()
        self.name = wrapping_label(muted=True)
        self.value = wrapping_label()
        self.note = wrapping_label(muted=True)
        self.body.setSpacing(space(TIGHT))
        for label in (self.name, self.value, self.note):
            self.body.addWidget(label)
        self.body.addStretch()

    def show_figure(self, figure: KeyFigure) -> None:
        scale = type_scale.FIGURE if len(figure.lines) == 1 else 1
        font = self.font()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * scale)
        self.value.setFont(font)
        self.name.setText(figure.name)
        self.value.setText("\n".join(figure.lines))
        say(self.note, figure.note)


class Tiles(QWidget):
    """A row of tiles of equal width."""

    def __init__(self) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._layout = QHBoxLayout(self)
        self._layout.setContentsMargins(0, space(TIGHT), 0, space(TIGHT))
        self._layout.setSpacing(space(SMALL))

    def show_figures(self, figures: Sequence[KeyFigure]) -> None:
        """Show a tile for each figure. Tiles that are left over are hidden, and used again later."""
        while len(self.tiles) < len(figures):
            tile = Tile()
            self.tiles.append(tile)
            self._layout.addWidget(tile, stretch=1)
        for tile, figure in zip(self.tiles, figures, strict=False):
            tile.show()
            tile.show_figure(figure)
        for tile in self.tiles[len(figures) :]:
            tile.hide()
