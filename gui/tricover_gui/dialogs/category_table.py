"""The category table editor."""

from dataclasses import replace
from functools import partial

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHBoxLayout, QListWidget, QRadioButton, QVBoxLayout, QWidget

from tricover.distance.tables import check_metric, repaired
from tricover.settings.study import TableKind
from tricover.table.table import Column
from tricover.text import quoted, tr
from tricover.views.attributes import automatic_help, table_names
from tricover.views.table_draft import TableDraft, draft_of
from tricover_gui.dialogs.base import Dialog
from tricover_gui.document.document import Document
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import OUTLINE_STYLE, button, finish_typing, labelled, row_of, wrapping_label
from tricover_gui.widgets.number_grid import NumberGrid


def edit_table(parent: QWidget, document: Document, column: Column, kind: TableKind | None = None) -> None:
    project = document.project
    assert project is not None

    def show(draft: TableDraft) -> None:
        CategoryTableDialog(parent, document, column.name, draft.with_kind(kind or draft.kind)).open()

    document.chores.submit("table", lambda: draft_of(project.table, project.settings, column), show)


def _explanations() -> dict[TableKind, str]:
    return {
        "auto": automatic_help(),
        "equal": tr("Any two different levels are 1 apart."),
        "ordered": tr("Levels lie on a line, in the order of the list."),
        "cyclic": tr("Levels lie on a circle, so the last is next to the first."),
        "learned": tr("Levels with like class shares lie close. This is from all rows; each fold learns its own."),
        "custom": tr("Type a distance into any cell. The way back changes with it."),
    }


class CategoryTableDialog(Dialog):
    def __init__(self, parent: QWidget, document: Document, name: str, draft: TableDraft) -> None:
        super().__init__(parent, tr("Distances between the levels of “{name}”", name=name))
        self._document, self._name, self.draft = document, name, draft
        self._accepts_once_checked = False
        self.kinds = {kind: QRadioButton(text) for kind, text in table_names().items()}
        for kind, radio in self.kinds.items():
            radio.setStyleSheet(OUTLINE_STYLE)
            radio.clicked.connect(partial(self._choose_kind, kind))
        self.kinds["learned"].setEnabled(draft.learned is not None)
        self.explanation = wrapping_label(muted=True)
        self.suggestion = Banner()
        self.suggestion_button = self.suggestion.add_button(tr("Apply"), self._take_suggestion)
        self.levels = QListWidget()
        self.levels.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.levels.setFixedWidth(190)
        self.levels.model().rowsMoved.connect(self._take_order)
        self.up_button = button(tr("Up"), partial(self._move, -1), "Alt+Up")
        self.down_button = button(tr("Down"), partial(self._move, 1), "Alt+Down")
        QShortcut(QKeySequence("Alt+Up"), self, self.up_button.click)
        QShortcut(QKeySequence("Alt+Down"), self, self.down_button.click)
        self.breach = Banner()
        self.grid = NumberGrid(tr("Category table"), self._describe)
        self.grid.edited.connect(lambda cells, distance: self._show(self.draft.with_cells(cells, distance)))
        self.grid.refused.connect(lambda message: self.breach.say(message, warning=True))
        self.repair_button = self.breach.add_button(tr("Repair"), self._repair)
        self.repair_button.setToolTip(tr("Shortens each distance to the shortest way through other levels."))
        self._lay_out()
        self.ok_button = self.add_accept_button(tr("OK"))
        self.accepted.connect(self._apply)
        self.finished.connect(lambda: document.chores.cancel("table"))
        self._show(draft)
        self.levels.setCurrentRow(0)
        self.resize(min(max(720, 380 + 64 * len(draft.levels)), 1200), min(300 + 26 * len(draft.levels), 660))

    def _lay_out(self) -> None:
        order = QVBoxLayout()
        order.addWidget(labelled(tr("Drag the levels into order"), self.levels))
        order.addWidget(self.levels)
        order.addLayout(row_of(self.up_button, self.down_button))
        middle = QHBoxLayout()
        middle.addLayout(order)
        middle.addWidget(self.grid, 1)
        self.body.addLayout(row_of(*self.kinds.values(), None))
        self.body.addWidget(self.explanation)
        self.body.addWidget(self.suggestion)
        self.body.addLayout(middle, 1)
        self.body.addWidget(self.breach)

    def _show(self, draft: TableDraft) -> None:
        self.draft, self._distances = draft, draft.distances
        self.kinds[draft.kind].setChecked(True)
        self.explanation.setText(_explanations()[draft.kind])
        if self._listed_levels() != draft.levels:
            self.levels.clear()
            self.levels.addItems(draft.levels)
        self.grid.show_values(self._distances, draft.levels, draft.levels)
        self.suggestion.say(self._suggestion_text())
        self._document.chores.cancel("table")
        if draft.kind == "custom":  # the check is cubic in the levels
            check = partial(check_metric, draft.levels, self._distances)
            self._document.chores.submit("table", check, lambda _nothing: self._show_breach(""), self._show_breach)
        else:
            self._show_breach("")

    def _show_breach(self, breach: str) -> None:
        self.breach.say(breach, warning=True)
        self.repair_button.setVisible(bool(breach))
        self.ok_button.setEnabled(not breach)
        was_asked, self._accepts_once_checked = self._accepts_once_checked, False
        if was_asked and not breach:
            super().accept()

    def accept(self) -> None:
        finish_typing()
        self._accepts_once_checked = True
        self._show(self.draft)

    def _suggestion_text(self) -> str:
        draft = self.draft
        if draft.suggestion in (None, (draft.kind, draft.levels)) or draft.kind in ("custom", "learned"):
            return ""
        assert draft.suggestion is not None
        shape, levels = draft.suggestion
        if shape == "cyclic":
            return tr("These levels look like a cycle: {levels}.", levels=quoted(levels, 4))
        return "" if draft.kind == "cyclic" else tr("These levels look ordered: {levels}.", levels=quoted(levels, 4))

    def _describe(self, first: int, second: int) -> str:
        levels, distance = self.draft.levels, self._distances[first, second]
        return tr("“{a}” to “{b}” is {distance:g}.", a=levels[first], b=levels[second], distance=distance)

    def _listed_levels(self) -> tuple[str, ...]:
        return tuple(self.levels.item(row).text() for row in range(self.levels.count()))

    def _choose_kind(self, kind: TableKind, _checked: bool = True) -> None:
        self._show(self.draft.with_kind(kind))

    def _take_suggestion(self) -> None:
        assert self.draft.suggestion is not None
        shape, levels = self.draft.suggestion
        self._show(replace(self.draft, kind=shape, levels=levels))

    def _take_order(self) -> None:
        self._show(self.draft.with_order(self._listed_levels()))

    def _move(self, step: int) -> None:
        row = self.levels.currentRow()
        if row >= 0 and 0 <= row + step < self.levels.count():
            self.levels.insertItem(row + step, self.levels.takeItem(row))
            self.levels.setCurrentRow(row + step)
            self._take_order()

    def _repair(self) -> None:
        work = partial(repaired, self._distances)
        self._document.chores.submit("table", work, lambda mended: self._show(self.draft.with_distances(mended)))

    def _apply(self) -> None:
        self._document.change_settings(self.draft.applied(self._document.settings, self._name), tr("Category table"))
