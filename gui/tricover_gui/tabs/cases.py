"""The Cases tab: every held-out decision, with its attributes."""

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLineEdit, QVBoxLayout

from tricover.arrays import Ints
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.case_filter import matching
from tricover.views.cases import cases_sheet
from tricover.views.content import Sheet
from tricover.views.tasks import views_of
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.widgets.controls import Choice, button, row_of, wrapping_label
from tricover_gui.widgets.method_picker import MethodChoice
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View

TYPING_MS = 200


class CasesTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        self._made_for: tuple[Results, str] | None = None
        self._is_selecting = False
        self.method, self.kind = MethodChoice(document), Choice(letters=18)
        self.kind.setAccessibleName(tr("Show"))
        self.search = QLineEdit(placeholderText=tr("Filter: text, or age > 40"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Filter"))
        self.search.setToolTip(
            plain_tip(tr("Type text to find, or a column's name with =, !=, <, <=, > or >=. Join several with “;”."))
        )
        self.table, self.count = SheetView(document), wrapping_label(muted=True)
        self.export = button(tr("Export table…"), self.table.export)
        self._typing = QTimer(self, singleShot=True, interval=TYPING_MS)

        self._typing.timeout.connect(self.invalidate)
        self.search.textChanged.connect(lambda: self._typing.start())
        self.search.returnPressed.connect(self.invalidate)
        self.kind.chosen.connect(self.invalidate)
        self.table.rows_selected.connect(self._select)
        document.opened.connect(self._start_afresh)
        document.selection_changed.connect(self._follow_selection)

        layout = QVBoxLayout(self)
        layout.addLayout(row_of(self.method, self.kind, self.search))
        layout.addWidget(self.table)
        layout.addLayout(foot := row_of(self.count, self.export))
        foot.setStretch(0, 1)

    def refresh(self) -> None:
        self._typing.stop()
        document, results = self.document, self.document.results
        for widget in (self.kind, self.search, self.export):
            widget.setEnabled(results is not None)
        if results is None:
            self._start_afresh()
            self.count.setText(tr("Run a study to see the decision for each case."))
            return
        filters = views_of(results).case_filters(results, document.method)
        kinds = {"all": tr("All cases"), "selected": tr("Selected cases")}
        kinds |= {name: own.title for name, own in filters.items()}
        kind = self.kind.value if self.kind.value in kinds else "all"
        self.kind.offer(kinds)
        self.kind.show_value(kind)
        method, query, selection = document.method, self.search.text(), document.selection
        known = self.table.sheet if self._made_for == (results, method) else None

        def work() -> tuple[Sheet, Ints]:
            sheet = known or cases_sheet(results, method)
            rows = np.zeros(sheet.rows, bool)
            if kind == "selected":  # only a selection can hold rows that were never held out
                rows[[] if selection is None else selection] = True
            else:
                rows[results.cases] = filters[kind].keeps() if kind in filters else True
            rows &= matching(sheet, query, results.settings, results.study.table.columns)
            return sheet, np.flatnonzero(rows)

        document.chores.submit(self, work, lambda found: self._show((results, method), *found), self._refuse_filter)

    def _refuse_filter(self, message: str) -> None:
        """No table is shown, since one that is left over would look like the filter's answer."""
        self._made_for = None
        self.table.set_sheet(None)
        self.count.setText(message)

    def _start_afresh(self) -> None:
        self.document.chores.cancel(self)
        self._made_for = None
        self.search.clear()
        self._typing.stop()
        self.kind.show_value("all")
        self.table.set_sheet(None)

    def _show(self, made_for: tuple[Results, str], sheet: Sheet, rows: Ints) -> None:
        self._made_for = made_for
        self.table.set_sheet(sheet, rows)
        self._show_selection()

    def _select(self, rows: Ints) -> None:
        current = self.table.current_row()
        self._is_selecting = True
        try:
            self.document.select(rows, CaseLocation(current) if current is not None and current in rows else None)
        finally:
            self._is_selecting = False

    def _follow_selection(self) -> None:
        # A click in the list of selected cases must not empty that list.
        if not self._is_selecting and (self.kind.value == "selected" or not self.isVisible()):
            self.invalidate()
        elif self._made_for is not None and self._made_for[0] is self.document.results:
            self._show_selection()

    def _show_selection(self) -> None:
        assert self._made_for is not None
        selection, case = self.document.selection, self.document.case
        if not self._is_selecting:
            self.table.select_rows(selection, case.row if case and case.batch is None else None)
        counts = {"shown": len(self.table.shown_rows()), "cases": len(self._made_for[0].cases)}
        said = tr("{shown:,} of {cases:,} held-out cases shown.", **counts)
        picked = "" if selection is None else tr("Selected: {count:,}.", count=len(selection))
        self.count.setText(f"{said} {picked}".strip())
