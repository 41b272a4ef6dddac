"""The Data step's suggestions, each with its button."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.settings.study import Settings
from tricover.text import tr
from tricover_gui.dialogs.help import show_notices
from tricover_gui.document.document import Document
from tricover_gui.panels.line_list import breakable
from tricover_gui.system.spacing import SMALL
from tricover_gui.view_models.suggestions import Suggestion
from tricover_gui.widgets.controls import button, say, wrapping_label
from tricover_gui.widgets.row_list import RowList
from tricover_gui.widgets.surfaces import Card, pad, set_look

MAX_LISTED = 8  # A wide table can have a notice for each of hundreds of columns.


class SuggestionRow(Card):
    """One suggestion, with its button below it."""

    pressed = Signal(object)  # the suggestion

    def __init__(self) -> None:
        super().__init__()
        self.suggestion: Suggestion | None = None
        self.label = wrapping_label()
        self.button = button("", lambda: self.pressed.emit(self.suggestion), tr("Follow this suggestion."))
        self.body.addWidget(self.label)
        self.body.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignLeft)

    def show_suggestion(self, suggestion: Suggestion) -> None:
        self.suggestion = suggestion
        self.label.setText(breakable(suggestion.text))
        set_look(self, "warning" if suggestion.is_warning else "card")
        self.button.setText(suggestion.button)
        self.button.setAccessibleName(suggestion.button)
        self.button.setAccessibleDescription(suggestion.text)
        self.button.setVisible(bool(suggestion.button))


class SuggestionList(QWidget):
    """A button changes the settings in one step, which Undo takes back, or else asks to show some columns."""

    columns_requested = Signal(list)  # their names

    def __init__(self, document: Document) -> None:
        super().__init__()
        self._document = document
        self.suggestions: Sequence[Suggestion] = ()
        self._confirmed_settings: Settings | None = None  # what the last suggestion that was followed made of them
        self.confirmation = wrapping_label()
        self._confirmation_card = Card(look="hint")
        self._confirmation_card.body.addWidget(self.confirmation)
        self._confirmation_card.hide()
        self.rows = RowList(self._make_row)
        self.more_button = button("", self._show_all)
        self.status = wrapping_label(muted=True)
        layout = QVBoxLayout(self)
        pad(layout, margin=SMALL)
        layout.addWidget(self._confirmation_card)
        layout.addWidget(self.rows)
        layout.addWidget(self.more_button, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(self.status)
        layout.addStretch()

    def show_suggestions(self, suggestions: Sequence[Suggestion], is_complete: bool) -> None:
        """List the suggestions. Unless the list `is_complete`, it says that more may come."""
        self.suggestions = suggestions
        self._confirmation_card.setVisible(self._document.settings == self._confirmed_settings)
        listed = suggestions[:MAX_LISTED]
        for row, suggestion in zip(self.rows.shown(len(listed)), listed, strict=True):
            row.show_suggestion(suggestion)
        self.more_button.setText(tr("Show all {count:,}…", count=len(suggestions)))
        self.more_button.setVisible(len(suggestions) > len(listed))

        if not is_complete:
            say(self.status, tr("The columns are being checked. You need not wait for that."))
        elif any(suggestion.is_warning for suggestion in suggestions):
            say(self.status, tr("Check each highlighted warning before you run. The other suggestions are optional."))
        elif suggestions:
            say(self.status, tr("Suggestions are optional, and Undo takes any of them back."))
        else:
            say(self.status, tr("Nothing in the data needs your attention. Go on to the costs."))

    def _make_row(self, _index: int) -> SuggestionRow:
        row = SuggestionRow()
        row.pressed.connect(self._follow)
        return row

    def _follow(self, suggestion: Suggestion) -> None:
        if suggestion.change is None:
            self.columns_requested.emit(list(suggestion.columns))
            return
        self._confirmed_settings = suggestion.change(self._document.settings)
        confirmation = tr("{confirmation} Edit > Undo takes that back.", confirmation=suggestion.confirmation)
        self.confirmation.setText(breakable(confirmation))
        self._document.change_settings(self._confirmed_settings, suggestion.button)

    def _show_all(self) -> None:
        show_notices(self, [suggestion.text for suggestion in self.suggestions])
