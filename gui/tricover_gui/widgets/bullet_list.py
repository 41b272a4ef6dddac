"""A bulleted list in plain text."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFormLayout, QLabel, QWidget

from tricover_gui.system.spacing import SMALL, TIGHT, space
from tricover_gui.widgets.controls import wrapping_label
from tricover_gui.widgets.plain import plain_label

BULLET = "•"


class BulletList(QWidget):
    """Each item has a label of its own, so that the lines of a long item are indented under its first."""

    def __init__(self) -> None:
        super().__init__()
        self._labels: list[QLabel] = []
        self._items: Sequence[str] = ()
        self._form = QFormLayout(self)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._form.setHorizontalSpacing(space(SMALL))
        self._form.setVerticalSpacing(space(TIGHT))

    def text(self) -> str:
        return "\n".join(f"{BULLET} {item}" for item in self._items)

    def show_items(self, items: Sequence[str]) -> None:
        self._items = items
        while len(self._labels) > len(items):
            self._form.removeRow(self._labels.pop())
        while len(self._labels) < len(items):
            self._add_row()
        for label, item in zip(self._labels, items, strict=True):
            label.setText(item)

    def _add_row(self) -> None:
        bullet = plain_label(BULLET, wrap=False)
        label = wrapping_label()
        label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        for part in (bullet, label):
            part.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._form.addRow(bullet, label)
        self._labels.append(label)
