"""The Data step's suggestions, each with its button."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QVBoxLayout, QWidget

from tricover.text import tr
from tricover_gui.dialogs.help import show_notices
from tricover_gui.document.document import Document
from tricover_gui.panels.line_list import breakable
from tricover_gui.view_models.suggestions import Suggestion
from tricover_gui.widgets.controls import button, say, wrapping_label
from tricover_gui.widgets.row_list import RowList

MAX_LISTED = 8  # A wide table can have a notice for each of hundreds of columns.


class SuggestionRow(QWidget):
    """One suggestion above a rule. A warning is in bold."""

    pressed = Signal(object)  # the suggestion

    def __init__(self) -> None:
        super().__init__()
        self.suggestion: Suggestion | None = None
        self.label = wrapping_label()
        self.button = button("", lambda: self.pressed.emit(self.suggestion))
        rule = QFrame(frameShape=QFrame.Shape.HLine, frameShadow=QFrame.Shadow.Sunken)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.label)
        layout.addWidget(self.button, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(rule)

    def show_suggestion(self, suggestion: Suggestion) -> None:
        self.suggestion = suggestion
        self.label.setText(breakable(suggestion.text))
        font = self.label.font()
        font.setBold(suggestion.is_warning)
        self.label.setFont(font)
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
        self.rows = RowList(self._make_row)
        self.more_button = button("", self._show_all)
        self.status = wrapping_label(muted=True)
        layout = QVBoxLayout(self)
        layout.addWidget(self.rows)
        layout.addWidget(self.more_button, alignment=Qt.AlignmentFlag.AlignLeft)
        layout.addWidget(self.status)
        layout.addStretch()

    def show_suggestions(self, suggestions: Sequence[Suggestion], is_complete: bool) -> None:
        """List the suggestions. Unless the list `is_complete`, it says that more may come."""
        self.suggestions = suggestions
        listed = suggestions[:MAX_LISTED]
        for row, suggestion in zip(self.rows.shown(len(listed)), listed, strict=True):
            row.show_suggestion(suggestion)
        self.more_button.setText(tr("Show all {count:,}…", count=len(suggestions)))
        self.more_button.setVisible(len(suggestions) > len(listed))

        if not is_complete:
            say(self.status, tr("The columns are being checked. You need not wait for that."))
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
        else:
            self._document.change_settings(suggestion.change(self._document.settings), suggestion.button)

    def _show_all(self) -> None:
        show_notices(self, [suggestion.text for suggestion in self.suggestions])
