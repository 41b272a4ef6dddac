"""The Cases tab: every held-out decision, with its attributes."""

from collections.abc import Mapping

import numpy as np
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QLineEdit, QVBoxLayout

from tricover.arrays import Flags, Ints
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.cases import cases_sheet
from tricover.views.columns import CaseFilter
from tricover.views.content import Sheet
from tricover.views.tasks import views_of
from tricover_gui.document.document import CaseLocation, Document
from tricover_gui.view_models.case_filter import matching
from tricover_gui.widgets.controls import Choice, button, row_of, wrapping_label
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

TYPING_PAUSE_MS = 200

# These two kinds of cases are always on offer. The task adds others, such as the mistakes.
ALL_CASES = "all"
SELECTED_CASES = "selected"


class CasesTab(View):
    """A table of the cases that can be filtered. Its selection is shared with the other views."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.results_changed)
        # The results and the method whose decisions the table shows.
        self._shown_results: Results | None = None
        self._shown_method: str | None = None
        self._is_selecting = False  # True while this tab passes its own selection to the document.

        self._create_filter_controls()
        self._create_table()
        self._lay_out()
        document.opened.connect(self._reset)
        document.selection_changed.connect(self._on_selection_changed)

    def _create_filter_controls(self) -> None:
        self.kind = Choice(letters=18)
        self.kind.setAccessibleName(tr("Show"))
        self.kind.setToolTip(plain_tip(tr("Choose which cases to list.")))
        self.kind.chosen.connect(self.invalidate)

        self._typing_timer = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._typing_timer.timeout.connect(self.invalidate)
        self.search = QLineEdit(
            placeholderText=tr("Search, or filter with a condition such as age > 40"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(tr("Filter"))
        tip = tr("Type text to search for, or a condition with =, !=, <, <=, > or >=. Separate conditions with “;”.")
        self.search.setToolTip(plain_tip(tip))
        self.search.textChanged.connect(lambda: self._typing_timer.start())
        self.search.returnPressed.connect(self.invalidate)

    def _create_table(self) -> None:
        self.table = SheetView(self.document)
        self.table.rows_selected.connect(self._select_in_document)
        self.count = wrapping_label(muted=True)
        self.count.setAlignment(Qt.AlignmentFlag.AlignTop)  # Before a run, it has the whole tab to itself.
        self.export = button(tr("Export table…"), self.table.export, tr("Save the listed cases to a file."))

    def _lay_out(self) -> None:
        footer = row_of(self.count, self.export)
        footer.setStretchFactor(self.count, 1)
        layout = QVBoxLayout(self)
        pad(layout)
        layout.addLayout(row_of(self.kind, self.search))
        layout.addWidget(self.table)
        layout.addLayout(footer)

    def refresh(self) -> None:
        self._typing_timer.stop()
        results = self.document.results
        for widget in (self.kind, self.search, self.table, self.export):
            widget.setVisible(results is not None)
        if results is None:
            self._reset()
            self.count.setText(tr("Press Run to see the decision for each case."))
            return
        filters = views_of(results).case_filters(results, self.document.method)
        self._offer_kinds(filters)
        self._request_rows(results, filters)

    def _offer_kinds(self, filters: Mapping[str, CaseFilter]) -> None:
        titles = {ALL_CASES: tr("All cases"), SELECTED_CASES: tr("Selected cases")}
        for name, case_filter in filters.items():
            titles[name] = case_filter.title
        kind = self.kind.value if self.kind.value in titles else ALL_CASES
        self.kind.offer(titles)
        self.kind.show_value(kind)

    def _request_rows(self, results: Results, filters: Mapping[str, CaseFilter]) -> None:
        """Have a worker find the rows to show. It may not touch a widget, so its inputs are read here."""
        method = self.document.method
        selection = self.document.selection
        kind = self.kind.value
        query = self.search.text()
        is_sheet_current = results is self._shown_results and method == self._shown_method
        reusable_sheet = self.table.sheet if is_sheet_current else None

        def find_rows() -> tuple[Sheet, Ints]:
            sheet = reusable_sheet or cases_sheet(results, method)
            row_mask = _rows_of_kind(kind, sheet.rows, results, filters, selection)
            row_mask &= matching(sheet, query, results.settings, results.study.table.columns)
            return sheet, np.flatnonzero(row_mask)

        def show_rows(sheet_and_rows: tuple[Sheet, Ints]) -> None:
            self._shown_results = results
            self._shown_method = method
            self.table.set_sheet(*sheet_and_rows)
            self._show_selection()

        self.document.chores.submit(self, find_rows, show_rows, refused=self._show_filter_error)

    def _show_filter_error(self, message: str) -> None:
        self._clear_table()  # Rows that were left over would look like the filter's answer.
        self.count.setText(message)

    def _clear_table(self) -> None:
        self._shown_results = None
        self._shown_method = None
        self.table.set_sheet(None)

    def _reset(self) -> None:
        self.document.chores.cancel(self)
        self.search.clear()
        self._typing_timer.stop()
        self.kind.show_value(ALL_CASES)
        self._clear_table()

    def _select_in_document(self, rows: Ints) -> None:
        current_row = self.table.current_row()
        explained_case = None
        if current_row is not None and current_row in rows:
            explained_case = CaseLocation(current_row)
        self._is_selecting = True
        try:
            self.document.select(rows, explained_case)
        finally:
            self._is_selecting = False

    def _on_selection_changed(self) -> None:
        needs_refresh = self.kind.value == SELECTED_CASES or not self.isVisible()
        # A click in the list of selected cases must not shrink that list to the clicked row.
        if needs_refresh and not self._is_selecting:
            self.invalidate()
        elif self._shown_results is not None and self._shown_results is self.document.results:
            self._show_selection()

    def _show_selection(self) -> None:
        if not self._is_selecting:
            case = self.document.case
            current_row = case.row if case is not None and case.batch is None else None
            self.table.select_rows(self.document.selection, current_row)
        self.count.setText(self._count_text())

    def _count_text(self) -> str:
        assert self._shown_results is not None
        n_shown = len(self.table.shown_rows())
        n_held_out = len(self._shown_results.cases)
        text = tr("Showing {shown:,} of the {cases:,} tested cases.", shown=n_shown, cases=n_held_out)
        if self.document.selection is not None:
            text += " " + tr("You have selected {count:,}.", count=len(self.document.selection))
        else:
            text += " " + tr("Click a case to see why it was decided that way.")
        return text


def _rows_of_kind(
    kind: str, n_rows: int, results: Results, filters: Mapping[str, CaseFilter], selection: Ints | None
) -> Flags:
    """Return a mask of shape (n_rows,). Only the selected cases can include rows that were never held out."""
    row_mask = np.zeros(n_rows, bool)
    if kind == SELECTED_CASES:
        if selection is not None:
            row_mask[selection] = True
    elif kind in filters:
        row_mask[results.cases] = filters[kind].keeps()
    else:
        row_mask[results.cases] = True
    return row_mask
