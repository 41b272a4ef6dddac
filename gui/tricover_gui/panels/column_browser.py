"""The table in two views, as rows or as a list of its columns, with a field to find columns by name."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QLineEdit, QTabWidget, QVBoxLayout, QWidget

from tricover.arrays import Ints
from tricover.table.table import Column, name_key
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.document.last_model import LastModel
from tricover_gui.document.survey import Survey
from tricover_gui.view_models.attribute_list import attribute_sheet
from tricover_gui.view_models.rows import column_heading
from tricover_gui.widgets.controls import button, check_box, joined, say, wrapping_label
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.rows_table import RowsTable
from tricover_gui.widgets.sheet_view import SheetView

MAX_LIST_COLUMN_LINES = 12  # in heights of a line of text


class ColumnBrowser(QWidget):
    """Both views show the columns that the search finds, and share one selection of them."""

    selection_changed = Signal()
    column_opened = Signal()  # The user double-clicked the selected column.

    def __init__(self, document: Document, survey: Survey, last_model: LastModel) -> None:
        super().__init__()
        self._document = document
        self._survey = survey
        self._last_model = last_model
        self.selected_names: list[str] = []
        self._list_inputs: object = None  # What the list's sheet was made from.
        self._create_search()
        self._create_views()
        self._lay_out()

    def _create_search(self) -> None:
        self.search = QLineEdit(clearButtonEnabled=True, placeholderText=tr("Find a column"))
        self.search.setAccessibleName(tr("Find a column"))
        self.search.setToolTip(plain_tip(tr("Type part of a name. Enter selects all the columns that are found.")))
        self.search.textChanged.connect(self._on_search_changed)
        self.search.returnPressed.connect(self._select_found_columns)
        self.select_button = button(
            tr("Select all"), self._select_found_columns, tr("Select the columns in view, to change them all at once.")
        )
        self.summary = wrapping_label(muted=True)

    def _create_views(self) -> None:
        self.rows = RowsTable(self._document)
        self.rows.columns_selected.connect(self._select)
        self.list = SheetView(self._document)
        self.list.setAccessibleName(tr("Column list"))
        self.list.widest = MAX_LIST_COLUMN_LINES * self.fontMetrics().height()
        self.list.rows_selected.connect(self._select_listed_columns)
        self.list.doubleClicked.connect(self.column_opened)
        self.drop_box = check_box(
            tr("Drop unneeded columns"),
            lambda is_checked: self._document.edit(tr("Drop unneeded columns"), drop_irrelevant=is_checked),
            tr(
                "Leaves out the uninformative and the redundant columns. Each fold finds them in its own training "
                "rows, so the test stays fair."
            ),
        )

    def _lay_out(self) -> None:
        self._list_page = QWidget()
        list_layout = QVBoxLayout(self._list_page)
        list_layout.setContentsMargins(0, 0, 0, 0)
        list_layout.addWidget(self.list, stretch=1)
        list_layout.addWidget(self.drop_box)

        self.views = QTabWidget(documentMode=True)
        self.views.tabBar().setAccessibleName(tr("View of the table"))
        self.views.addTab(self.rows, tr("Table"))
        self.views.addTab(self._list_page, tr("Column list"))
        self.views.setTabToolTip(0, plain_tip(tr("The rows as they were read from the file.")))
        self.views.setTabToolTip(1, plain_tip(tr("A list of the columns, with how much each matters.")))
        self.views.setCornerWidget(joined(self.search, self.select_button))
        self.views.currentChanged.connect(self.refresh)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.views, stretch=1)
        layout.addWidget(self.summary)

    def reset(self) -> None:
        """Forget the previous file."""
        self.selected_names = []
        self.rows.show_headings(None)
        self.rows.show_columns([])
        self.list.set_sheet(None)
        with QSignalBlocker(self.search), QSignalBlocker(self.views):
            self.search.clear()
            self.views.setCurrentWidget(self.rows)

    def refresh(self) -> None:
        found_indices = self._found_indices()
        if self.views.currentWidget() is self.rows:
            self._show_rows(found_indices)
        else:
            self._show_list(found_indices)
        self._show_selection()

    def reveal(self, names: list[str]) -> None:
        """Select the columns of these names, and bring the first into view."""
        self.search.clear()
        self._select(names)
        self.rows.scroll_to_column(names[0])

    def _found_indices(self) -> Ints:
        """Return the positions of the columns whose name or label contains the searched text."""
        columns = self._document.table.columns
        query = name_key(self.search.text())
        if not query:
            return np.arange(len(columns))
        labels = self._document.settings.labels
        searched_texts = [f"{column.name} {labels.get(column.name, '')}" for column in columns]
        return np.flatnonzero([query in name_key(text) for text in searched_texts])

    def _found_columns(self, found_indices: Ints) -> list[Column]:
        columns = self._document.table.columns
        return [columns[index] for index in found_indices.tolist()]

    def _show_rows(self, found_indices: Ints) -> None:
        settings = self._document.settings
        outline = self._survey.outline
        if outline is None:
            self.rows.show_headings(None)
        else:
            describe = partial(column_heading, settings=settings, outline=outline, profile=self._survey.profile)
            self.rows.show_headings(describe)
        # The target comes first, since it is often the last of more columns than fit on the screen.
        columns = self._found_columns(found_indices)
        columns.sort(key=lambda column: column.name != settings.target)
        self.rows.show_columns(columns)

    def _show_list(self, found_indices: Ints) -> None:
        settings = self._document.settings
        survey = self._survey
        self.drop_box.setChecked(settings.drop_irrelevant)
        if survey.outline is None:
            return
        # A wide table's sheet is too slow to make again for each letter of a search.
        sheet = self.list.sheet
        list_inputs = (settings.columns, survey.outline, survey.profile, self._last_model.policy)
        if sheet is None or list_inputs != self._list_inputs:
            sheet = attribute_sheet(settings, survey.outline, survey.extents, survey.profile, self._last_model.reliance)
            self._list_inputs = list_inputs
        self.list.set_sheet(sheet, found_indices)

    def _summary_text(self) -> str:
        n_columns = len(self._document.table.columns)
        if self.search.text():
            n_found = len(self._found_indices())
            return tr("The search finds {found:,} of the {count:,} columns.", found=n_found, count=n_columns)
        if self.selected_names:
            return ""  # The plots need the room.
        hint = tr("Click a column to see and change its settings.")
        outline = self._survey.outline
        if outline is None:
            return hint
        n_predictors = sum(role == "attribute" for role in outline.roles.values())
        return tr("{used:,} of the {count:,} columns are predictors.", used=n_predictors, count=n_columns) + " " + hint

    def _show_selection(self) -> None:
        say(self.summary, self._summary_text())
        self.rows.show_selection(self.selected_names)
        if self.list.sheet is not None:
            selected_names = set(self.selected_names)
            is_selected = [column.name in selected_names for column in self._document.table.columns]
            self.list.select_rows(np.flatnonzero(is_selected))

    def _select(self, names: Sequence[str]) -> None:
        self.selected_names = list(names)
        self._show_selection()
        self.selection_changed.emit()

    def _select_listed_columns(self, indices: Ints) -> None:
        self._select([column.name for column in self._found_columns(indices)])

    def _select_found_columns(self) -> None:
        self._select_listed_columns(self._found_indices())

    def _on_search_changed(self) -> None:
        self.refresh()
        if self.selected_names:
            self._select([])  # Otherwise the editor could change a column that the search hides.
