"""The editor of a category table, which holds the distance between every two levels of a column."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QRadioButton, QVBoxLayout, QWidget

from tricover.arrays import Flags, Floats
from tricover.distance.tables import check_metric, repaired
from tricover.settings.columns import TableKind
from tricover.table.table import Column
from tricover.text import quoted, tr
from tricover.views.palette import ACCENT_TINT
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.view_models.attribute_list import table_names
from tricover_gui.view_models.column_help import table_help, table_notes
from tricover_gui.view_models.table_draft import TableDraft, draft_of
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import button, finish_typing, labelled, row_of, wrapping_label
from tricover_gui.widgets.level_picture import LevelPicture
from tricover_gui.widgets.number_grid import NumberGrid
from tricover_gui.widgets.plain import plain_tip

TABLE_JOB = "table"  # All work on the table shares this key, so that newer work cancels older work.
MAX_LEVELS_NAMED = 4

# In heights of a line of text. The dialog grows by one cell for each level.
LEVEL_LIST_WIDTH = 12
CELL_WIDTH = 5
CELL_HEIGHT = 1.7
WIDTH_WITHOUT_CELLS = 42
HEIGHT_WITHOUT_CELLS = 20

# In pixels, so that it fits a small screen.
MAX_WIDTH = 1300
MAX_HEIGHT = 660


def edit_table(parent: QWidget, document: Document, column: Column, kind: TableKind | None = None) -> None:
    """Open the editor on a column's table, which is first switched to `kind` if that is given."""
    make_draft = partial(draft_of, document.table, document.settings, column)

    def open_editor(draft: TableDraft) -> None:
        first_draft = draft.with_kind(kind or draft.kind)
        CategoryTableDialog(parent, document, column.name, first_draft).open()

    document.chores.submit(TABLE_JOB, make_draft, open_editor)


class CategoryTableDialog(Dialog):
    """Edits a draft of the table. The settings change only on OK, and only if the distances form a metric."""

    def __init__(self, parent: QWidget, document: Document, column_name: str, draft: TableDraft) -> None:
        super().__init__(parent, tr("Distances between the levels of “{name}”", name=column_name))
        self._document = document
        self._column_name = column_name
        self.draft = draft
        self._is_accept_pending = False  # OK was pressed, and waits for the check of the distances.

        self._create_kind_controls()
        self._create_level_list()
        self._create_grid()
        self._lay_out()
        self.ok_button = self.add_accept_button(tr("OK"))
        self.accepted.connect(self._apply_to_settings)
        self.finished.connect(lambda: document.chores.cancel(TABLE_JOB))

        self._show_draft(draft)
        self.levels.setCurrentRow(0)
        self.kinds[draft.kind].setFocus()
        self._resize_to_fit(len(draft.levels))

    def _create_kind_controls(self) -> None:
        self.kinds: dict[TableKind, QRadioButton] = {}
        for kind, title in table_names().items():
            radio_button = QRadioButton(title)
            radio_button.setToolTip(plain_tip(table_notes()[kind]))
            radio_button.clicked.connect(partial(self._choose_kind, kind))
            self.kinds[kind] = radio_button
        self.kinds["learned"].setEnabled(self.draft.learned is not None)
        self.explanation = wrapping_label(muted=True)
        self.suggestion = Banner()
        self.suggestion_button = self.suggestion.add_button(tr("Apply"), self._apply_suggestion)

    def _create_level_list(self) -> None:
        self.levels = QListWidget()
        self.levels.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.levels.setFixedWidth(LEVEL_LIST_WIDTH * self.fontMetrics().height())
        self.levels.model().rowsMoved.connect(self._apply_listed_order)
        self.up_button = button(tr("Up"), partial(self._move_current_level, -1), "Alt+Up")
        self.down_button = button(tr("Down"), partial(self._move_current_level, 1), "Alt+Down")
        QShortcut(QKeySequence("Alt+Up"), self, self.up_button.click)
        QShortcut(QKeySequence("Alt+Down"), self, self.down_button.click)

    def _create_grid(self) -> None:
        self.breach = Banner()
        self.grid = NumberGrid(tr("Category table"), self._describe_cell, ACCENT_TINT)
        self.grid.setToolTip(plain_tip(table_help()))
        self.picture = LevelPicture()
        self.grid.edited.connect(self._set_cells)
        self.grid.refused.connect(lambda message: self.breach.say(message, warning=True))
        self.repair_button = self.breach.add_button(tr("Repair"), self._repair_distances)
        self.repair_button.setToolTip(tr("Shortens each distance that is longer than a path through other levels."))

    def _lay_out(self) -> None:
        level_column = QVBoxLayout()
        level_column.addWidget(labelled(tr("Drag the levels into order"), self.levels))
        level_column.addWidget(self.levels)
        level_column.addLayout(row_of(self.up_button, self.down_button))

        levels_and_grid = QHBoxLayout()
        levels_and_grid.addLayout(level_column)
        levels_and_grid.addWidget(self.grid, stretch=4)
        levels_and_grid.addWidget(self.picture, stretch=3)

        self.body.addLayout(row_of(*self.kinds.values(), None))
        self.body.addWidget(self.explanation)
        self.body.addWidget(self.suggestion)
        self.body.addLayout(levels_and_grid, stretch=1)
        self.body.addWidget(self.breach)

    def _resize_to_fit(self, n_levels: int) -> None:
        line_height = self.fontMetrics().height()
        width = round(line_height * (WIDTH_WITHOUT_CELLS + CELL_WIDTH * n_levels))
        height = round(line_height * (HEIGHT_WITHOUT_CELLS + CELL_HEIGHT * n_levels))
        self.resize(min(width, MAX_WIDTH), min(height, MAX_HEIGHT))

    def accept(self) -> None:
        """Close the dialog once the distances, with the one that is being typed, have passed the check."""
        finish_typing()
        self._is_accept_pending = True
        self._show_draft(self.draft)

    def _show_draft(self, draft: TableDraft) -> None:
        self.draft = draft
        self._distances = draft.distances
        self.kinds[draft.kind].setChecked(True)
        self.explanation.setText(table_notes()[draft.kind])
        if self._listed_levels() != draft.levels:
            self.levels.clear()
            self.levels.addItems(draft.levels)
        self.grid.show_values(self._distances, draft.levels, draft.levels)
        self.picture.show_table(draft.levels, self._distances)
        self.suggestion.say(_suggestion_text(draft))
        self._check_distances()

    def _check_distances(self) -> None:
        """Check that typed distances form a metric. A worker does it, since the time is cubic in the levels."""
        chores = self._document.chores
        chores.cancel(TABLE_JOB)
        if self.draft.kind != "custom":
            self._finish_check(problem="")
            return
        check = partial(check_metric, self.draft.levels, self._distances)
        chores.submit(TABLE_JOB, check, done=lambda _: self._finish_check(problem=""), refused=self._finish_check)

    def _finish_check(self, problem: str) -> None:
        self.breach.say(problem, warning=True)
        self.repair_button.setVisible(bool(problem))
        self.ok_button.setEnabled(not problem)
        should_accept = self._is_accept_pending and not problem
        self._is_accept_pending = False
        if should_accept:
            super().accept()

    def _describe_cell(self, row: int, column: int) -> str:
        levels = self.draft.levels
        distance = self._distances[row, column]
        return tr(
            "The distance between “{a}” and “{b}” is {distance:g}.", a=levels[row], b=levels[column], distance=distance
        )

    def _listed_levels(self) -> tuple[str, ...]:
        return tuple(self.levels.item(row).text() for row in range(self.levels.count()))

    def _choose_kind(self, kind: TableKind, _checked: bool = True) -> None:
        self._show_draft(self.draft.with_kind(kind))

    def _set_cells(self, cell_mask: Flags, distance: float) -> None:
        self._show_draft(self.draft.with_cells(cell_mask, distance))

    def _apply_suggestion(self) -> None:
        assert self.draft.suggestion is not None
        suggested_kind, suggested_levels = self.draft.suggestion
        self._show_draft(replace(self.draft, kind=suggested_kind, levels=suggested_levels))

    def _apply_listed_order(self) -> None:
        self._show_draft(self.draft.with_order(self._listed_levels()))

    def _move_current_level(self, step: int) -> None:
        old_row = self.levels.currentRow()
        new_row = old_row + step
        if old_row < 0 or not 0 <= new_row < self.levels.count():
            return
        level_item = self.levels.takeItem(old_row)
        self.levels.insertItem(new_row, level_item)
        self.levels.setCurrentRow(new_row)
        self._apply_listed_order()

    def _repair_distances(self) -> None:
        def show_repaired(distances: Floats) -> None:
            self._show_draft(self.draft.with_distances(distances))

        self._document.chores.submit(TABLE_JOB, partial(repaired, self._distances), show_repaired)

    def _apply_to_settings(self) -> None:
        settings = self.draft.applied(self._document.settings, self._column_name)
        if self._document.table.column(self._column_name).kind == "number":
            settings = settings.with_columns([self._column_name], kind="category")  # or a fold may read a quantity
        self._document.change_settings(settings, tr("Category table"))


def _suggestion_text(draft: TableDraft) -> str:
    """Return the sentence that offers an order of the levels, or "" if the draft would gain nothing by it."""
    if draft.suggestion is None or draft.kind in ("custom", "learned"):
        return ""
    if draft.suggestion == (draft.kind, draft.levels):
        return ""
    suggested_kind, suggested_levels = draft.suggestion
    level_names = quoted(suggested_levels, MAX_LEVELS_NAMED)
    if suggested_kind == "cyclic":
        return tr("These levels look cyclic: {levels}.", levels=level_names)
    if draft.kind == "cyclic":
        return ""
    return tr("These levels look ordered: {levels}.", levels=level_names)
