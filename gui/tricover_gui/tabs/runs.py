"""The Runs tab: what changed from run to run, and whether it helped."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QVBoxLayout

from tricover.settings.study import Settings
from tricover.studies.history import Run
from tricover.text import tr
from tricover.views.blocks import Text
from tricover.views.content import Sheet
from tricover.views.runs import runs_compared, runs_sheet
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.widgets.controls import Choice, button, labelled, row_of
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.view import View


class RunsTab(View):
    def __init__(self, document: Document) -> None:
        super().__init__(document, document.opened, document.project_changed)
        self._runs: tuple[Run, ...] | None = None
        self._picked = 0
        self.table, self.against, self.page = SheetView(document), Choice(), Page(document)
        self.restore = button(tr("Restore its settings"), self._restore, tr("Go back to the picked run's settings."))
        self.table.selects_many = False
        self.table.fit_height(7)
        self.table.widest = 170  # the last column stretches, and the page below spells it out
        self.table.cell_picked.connect(self._pick)
        self.against.chosen.connect(self._compare)
        layout = QVBoxLayout(self)
        layout.addWidget(self.table)
        layout.addLayout(row_of(labelled(tr("Compare with"), self.against), self.against, None, self.restore))
        layout.addWidget(self.page)

    def refresh(self) -> None:
        runs = () if self.document.project is None else self.document.project.runs
        if runs is not self._runs or self.document.chores.has(self):
            self.document.chores.submit(self, partial(runs_sheet, runs), partial(self._show, runs))
        self._allow_restoring()

    def _show(self, runs: tuple[Run, ...], sheet: Sheet) -> None:
        self._runs = runs
        self.table.setVisible(bool(runs))
        self.table.set_sheet(sheet)
        self._pick(len(runs) - 1)

    def _pick(self, number: int) -> None:
        self._picked = number
        others = [other for other in range(len(self._runs or ())) if other != number]
        self.table.select_rows(np.array([number]) if self._runs else None)
        self.against.offer({other: tr("Run {number}", number=other + 1) for other in others})
        self.against.show_value(number - 1 if number else 1)
        self.against.setEnabled(bool(others))
        self._allow_restoring()
        self._compare()

    def _compare(self) -> None:
        key, other = (self, "compare"), self.against.value
        if self._runs and other is not None:
            work = partial(runs_compared, self._runs, *sorted((other, self._picked)))
            self.document.chores.submit(key, work, self.page.show_blocks)
            return
        self.document.chores.cancel(key)
        hint = tr("Each run is listed here. Change a setting and run again, to see whether the change helped.")
        self.page.show_blocks([Text(hint, "note")])

    def _allow_restoring(self) -> None:
        has_runs = self.document.project is not None and bool(self._runs)
        self.restore.setEnabled(has_runs and self._picked_settings() != self.document.settings)

    def _picked_settings(self) -> Settings:
        assert self._runs is not None
        return self._runs[self._picked].settings

    def _restore(self) -> None:
        self.document.change_settings(self._picked_settings(), tr("Restore run {number}", number=self._picked + 1))
