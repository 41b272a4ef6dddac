"""The selected case's values, which can be edited, and the changes that would turn its decision."""

import math
from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from tricover.scoring.cases import Cases
from tricover.scoring.what_if import Input
from tricover.table.levels import level_key
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.why.account import Offer
from tricover.views.why.lines import cell_words
from tricover_gui.panels.line_list import breakable
from tricover_gui.widgets.controls import Choice, say, wrapping_label
from tricover_gui.widgets.number_grid import typed_number

MOST_FIELDS = 24  # the rest are found by name
MOST_CHOICES = 200  # of more levels, one is typed
LARGEST = 1e100
MISSING = -1


class TurnOffer(QWidget):
    edited = Signal(object, float)  # an input and its new value

    def __init__(self) -> None:
        super().__init__()
        self.offer = Offer("")
        self.words = wrapping_label(muted=True)
        self.links = wrapping_label()
        self.links.setTextFormat(Qt.TextFormat.RichText)
        flags = Qt.TextInteractionFlag
        self.links.setTextInteractionFlags(flags.LinksAccessibleByMouse | flags.LinksAccessibleByKeyboard)
        self.links.linkActivated.connect(self._try)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.words)
        layout.addWidget(self.links)

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        say(self.words, breakable(offer.words))
        links = (f'<a href="{at}">{escape(breakable(text))}</a>' for at, (text, _) in enumerate(offer.turns))
        say(self.links, "<br>".join(links))

    def _try(self, link: str) -> None:
        turn = self.offer.turns[int(link)][1]
        self.edited.emit(turn.input, turn.value)


class ValueForm(QWidget):
    edited = Signal(object, float)

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit | Choice] = {}
        self._labels: list[QLabel] = []
        self._inputs: list[Input] = []
        self._shown: list[Input] = []
        self._case: Cases | None = None
        self.filter = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Find a column"))
        self.filter.setAccessibleName(tr("Find a column"))
        self.filter.textChanged.connect(self._fill)
        self.problem, self.rest = wrapping_label(), wrapping_label(muted=True)
        self.setBackgroundRole(QPalette.ColorRole.Window)  # in the dark theme a field has no frame to show it
        self.setAutoFillBackground(True)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(3)
        for column in (0, 1):
            self._grid.setColumnStretch(column, 1)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(self.filter)
        layout.addWidget(self.problem)
        layout.addLayout(self._grid)
        layout.addWidget(self.rest)

    def show_case(self, inputs: list[Input], case: Cases) -> None:
        self._inputs, self._case = inputs, case
        self.filter.setVisible(len(inputs) > MOST_FIELDS)
        say(self.problem, "")
        self._fill()

    def _fill(self) -> None:
        assert self._case is not None
        wanted = name_key(self.filter.text()) if len(self._inputs) > MOST_FIELDS else ""
        found = [own for own in self._inputs if wanted in name_key(own.attribute.name)] if wanted else self._inputs
        rest = len(found) - MOST_FIELDS
        say(self.rest, tr("Find the other {count:,} by name.", count=rest) if rest > 0 else "")
        if found[:MOST_FIELDS] != self._shown:
            self._build(found[:MOST_FIELDS])
        for own in self._shown:
            field, value = self.fields[own.attribute.name], float(own.of(self._case)[0])
            if isinstance(field, Choice):
                field.show_value(MISSING if math.isnan(value) else int(value))
            elif not field.isModified():
                field.setText("" if math.isnan(value) else cell_words(own.attribute, value))
                field.setCursorPosition(0)

    def _build(self, inputs: list[Input]) -> None:
        for widget in (*self._labels, *self.fields.values()):
            widget.blockSignals(True)
            widget.hide()
            widget.deleteLater()
        self._shown, self._labels, self.fields = inputs, [], {}
        last: QWidget = self.filter
        for place, own in enumerate(inputs):
            attribute = own.attribute
            field: QLineEdit | Choice
            if attribute.is_number or len(attribute.levels) > MOST_CHOICES:
                field = QLineEdit(placeholderText=tr("(missing)"))
                field.editingFinished.connect(partial(self._take_typed, own, field))
            else:
                field = Choice({**dict(enumerate(attribute.levels)), MISSING: tr("(missing)")}, letters=4)
                field.setPlaceholderText(tr("(unseen level)"))
                field.chosen.connect(lambda level, own=own: self.edited.emit(own, math.nan if level < 0 else level))
            field.setAccessibleName(attribute.name)
            self._labels.append(wrapping_label(breakable(attribute.name)))
            self.fields[attribute.name] = field
            self._grid.addWidget(self._labels[-1], place, 0)
            self._grid.addWidget(field, place, 1)
            self.setTabOrder(last, field)
            last = field

    def _take_typed(self, own: Input, field: QLineEdit) -> None:
        if not field.isModified():
            return
        field.setModified(False)
        text, attribute = field.text().strip(), own.attribute
        places = {level_key(level): float(place) for place, level in enumerate(attribute.levels)}
        value = typed_number(text) if attribute.is_number else places.get(level_key(text), math.nan)
        if not text or abs(value) <= LARGEST:
            self.edited.emit(own, value if text else math.nan)
            return
        self._fill()
        if attribute.is_number:
            problem = tr("“{name}” holds numbers, but “{cell}” is none.", name=attribute.name, cell=text)
        else:
            problem = tr("“{name}” has no level “{cell}”.", name=attribute.name, cell=text)
        say(self.problem, breakable(problem))
