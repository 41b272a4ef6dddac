"""The Why panel's what-if controls: the changes that would turn a decision, and a form with the case's values."""

import math
from functools import partial
from html import escape

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QGridLayout, QLabel, QLineEdit, QVBoxLayout, QWidget

from tricover.features.attribute import Attribute
from tricover.scoring.cases import Cases
from tricover.scoring.value_words import cell_words
from tricover.scoring.what_if import DecisionInput
from tricover.table.calendar import typed_moment
from tricover.table.levels import separating_key
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.why.counterfactuals import Offer
from tricover_gui.panels.line_list import breakable
from tricover_gui.widgets.controls import Choice, say, wrapping_label
from tricover_gui.widgets.number_grid import typed_number

MAX_FIELDS = 24  # Any further columns are found by name.
MAX_LISTED_LEVELS = 200  # A column with more levels gets a line to type in.
MAX_MAGNITUDE = 1e100  # A much larger value would overflow when a distance squares it.
MISSING_LEVEL = -1


class TurnOffer(QWidget):
    """Lists counterfactuals, which are changes of one value that turn the decision. A click applies one."""

    edited = Signal(object, float)  # It carries a DecisionInput and its new value.

    def __init__(self) -> None:
        super().__init__()
        self.offer = Offer("")
        self.words = wrapping_label(muted=True)
        self.links = wrapping_label()
        self.links.setTextFormat(Qt.TextFormat.RichText)
        self.links.setTextInteractionFlags(
            Qt.TextInteractionFlag.LinksAccessibleByMouse | Qt.TextInteractionFlag.LinksAccessibleByKeyboard
        )
        self.links.linkActivated.connect(self._apply_turn)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.words)
        layout.addWidget(self.links)

    def show_offer(self, offer: Offer) -> None:
        self.offer = offer
        sentence = offer.sentence
        if offer.turns:
            sentence = tr("Each of these changes would alter the decision. Click one to try it.")
        say(self.words, breakable(sentence))
        links = []
        for index, (text, _turn) in enumerate(offer.turns):
            links.append(f'<a href="{index}">{escape(breakable(text))}</a>')
        say(self.links, "<br>".join(links))

    def _apply_turn(self, href: str) -> None:
        _text, turn = self.offer.turns[int(href)]
        self.edited.emit(turn.input, turn.value)


class ValueForm(QWidget):
    """Has a field for each of a case's values. A category's value is its level's index, and a missing value is NaN."""

    edited = Signal(object, float)  # It carries a DecisionInput and its new value.

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, QLineEdit | Choice] = {}
        self._labels: list[QLabel] = []
        self._all_inputs: list[DecisionInput] = []
        self._shown_inputs: list[DecisionInput] = []
        self._case: Cases | None = None

        self.filter = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Find a column"))
        self.filter.setAccessibleName(tr("Find a column"))
        self.filter.textChanged.connect(self._refresh)
        self.problem = wrapping_label()
        self.rest = wrapping_label(muted=True)
        self._lay_out()

    def _lay_out(self) -> None:
        # In the dark theme a field has no frame, so it needs a background to stand out from.
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setAutoFillBackground(True)
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(3)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(4, 4, 4, 4)
        layout.addWidget(self.filter)
        layout.addWidget(self.problem)
        layout.addLayout(self._grid)
        layout.addWidget(self.rest)

    def show_case(self, inputs: list[DecisionInput], case: Cases) -> None:
        self._all_inputs = inputs
        self._case = case
        self.filter.setVisible(len(inputs) > MAX_FIELDS)
        say(self.problem, "")
        self._refresh()

    def _refresh(self) -> None:
        matching_inputs = self._inputs_matching_filter()
        n_hidden = len(matching_inputs) - MAX_FIELDS
        say(self.rest, tr("Find the other {count:,} by name.", count=n_hidden) if n_hidden > 0 else "")
        inputs_to_show = matching_inputs[:MAX_FIELDS]
        if inputs_to_show != self._shown_inputs:
            self._remove_fields()
            self._add_fields(inputs_to_show)
        for model_input in self._shown_inputs:
            self._show_value(model_input)

    def _inputs_matching_filter(self) -> list[DecisionInput]:
        query = name_key(self.filter.text())
        if not query or len(self._all_inputs) <= MAX_FIELDS:
            return self._all_inputs
        matching_inputs = []
        for model_input in self._all_inputs:
            if query in name_key(model_input.title) or query in name_key(model_input.attribute.name):
                matching_inputs.append(model_input)
        return matching_inputs

    def _show_value(self, model_input: DecisionInput) -> None:
        assert self._case is not None
        field = self.fields[model_input.attribute.name]
        value = float(model_input.values_in(self._case)[0])
        if isinstance(field, Choice):
            field.show_value(MISSING_LEVEL if math.isnan(value) else int(value))
        elif not field.isModified():  # What the user is typing must survive a refresh.
            field.setText("" if math.isnan(value) else cell_words(model_input.attribute, value))
            field.setCursorPosition(0)

    def _remove_fields(self) -> None:
        for widget in (*self._labels, *self.fields.values()):
            widget.blockSignals(True)  # Losing the focus must not count as an edit.
            widget.hide()
            widget.deleteLater()
        self._labels = []
        self.fields = {}

    def _add_fields(self, inputs: list[DecisionInput]) -> None:
        self._shown_inputs = inputs
        previous_field: QWidget = self.filter
        for row, model_input in enumerate(inputs):
            label = wrapping_label(breakable(model_input.title))
            field = self._create_field(model_input)
            field.setAccessibleName(model_input.title)
            self._labels.append(label)
            self.fields[model_input.attribute.name] = field
            self._grid.addWidget(label, row, 0)
            self._grid.addWidget(field, row, 1)
            self.setTabOrder(previous_field, field)
            previous_field = field

    def _create_field(self, model_input: DecisionInput) -> QLineEdit | Choice:
        attribute = model_input.attribute
        if attribute.is_number or len(attribute.levels) > MAX_LISTED_LEVELS:
            line = QLineEdit(placeholderText=tr("(missing)"))
            line.editingFinished.connect(partial(self._apply_typed_value, model_input, line))
            return line
        options = dict(enumerate(attribute.levels))
        options[MISSING_LEVEL] = tr("(missing)")
        choice = Choice(options, letters=4)
        choice.setPlaceholderText(tr("(new category)"))
        choice.chosen.connect(partial(self._apply_chosen_level, model_input))
        return choice

    def _apply_chosen_level(self, model_input: DecisionInput, level_index: int) -> None:
        self.edited.emit(model_input, math.nan if level_index == MISSING_LEVEL else level_index)

    def _apply_typed_value(self, model_input: DecisionInput, line: QLineEdit) -> None:
        if not line.isModified():
            return
        line.setModified(False)
        text = line.text().strip()
        value = _parse_value(model_input.attribute, text)
        if value is None:
            self._refresh()
            say(self.problem, breakable(_refusal_text(model_input, text)))
        else:
            self.edited.emit(model_input, value)


def _parse_value(attribute: Attribute, text: str) -> float | None:
    """Return the number or the level's index, NaN for an empty text, or None if the text is not a valid value."""
    if not text:
        return math.nan
    if attribute.is_moment:
        return typed_moment(text)
    if attribute.is_number:
        value = typed_number(text)
        is_valid = not math.isnan(value) and abs(value) <= MAX_MAGNITUDE
        return value if is_valid else None
    key_of = separating_key(attribute.levels)
    level_indices = {key_of(level): float(index) for index, level in enumerate(attribute.levels)}
    return level_indices.get(key_of(text))


def _refusal_text(model_input: DecisionInput, text: str) -> str:
    attribute = model_input.attribute
    if attribute.is_moment:
        return tr("“{name}” needs a date, written like 2024-01-31.", name=model_input.title)
    if attribute.is_number:
        return tr("“{name}” needs a number, and “{cell}” is not one.", name=model_input.title, cell=text)
    return tr("“{name}” has no category “{cell}”.", name=model_input.title, cell=text)
