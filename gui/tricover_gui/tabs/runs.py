"""The earlier runs in the Compare tab: what changed from run to run, and whether it helped."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QVBoxLayout

from tricover.studies.history import Run
from tricover.text import tr
from tricover.views.blocks import Text
from tricover.views.content import Sheet
from tricover.views.runs import runs_compared, runs_sheet
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.widgets.controls import Choice, button, joined, labelled
from tricover_gui.widgets.sheet_view import SheetView
from tricover_gui.widgets.surfaces import pad
from tricover_gui.widgets.view import View

VISIBLE_ROWS = 7
MAX_COLUMN_WIDTH = 170  # The last column stretches, and the page below the table spells it out.


class RunsTab(View):
    """A table of the project's runs, above a comparison of the picked run with another."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, document.project_changed)
        self._shown_runs: tuple[Run, ...] | None = None  # None until a worker has made the table
        self._picked_index = 0

        self.table = SheetView(document)
        self.table.selects_many = False
        self.table.fit_height(VISIBLE_ROWS)
        self.table.widest = MAX_COLUMN_WIDTH
        self.table.cell_picked.connect(self._pick)
        self.against = Choice()
        self.against.chosen.connect(self._compare)
        self.page = Page(document)
        self.restore = button(
            tr("Restore its settings"), self._restore, tr("Go back to the settings of the selected run.")
        )
        against_label = labelled(tr("Compare with"), self.against, tr("The run to compare the selected run with."))
        self._controls = joined(against_label, self.against, None, self.restore)

        layout = QVBoxLayout(self)
        pad(layout)
        layout.addWidget(self.table)
        layout.addWidget(self._controls)
        layout.addWidget(self.page)
        document.opened.connect(self._forget_runs)

    def refresh(self) -> None:
        project = self.document.project
        runs = () if project is None else project.runs
        if runs is not self._shown_runs or self.document.chores.has(self):
            self.document.chores.submit(self, partial(runs_sheet, runs), partial(self._show_runs, runs))
        self._enable_restoring()

    def _forget_runs(self) -> None:
        """Empty the tab at once, since the previous file's settings do not fit the table that is now open."""
        self._shown_runs = None
        self.table.set_sheet(None)
        self.against.offer({})
        self._enable_restoring()
        self.invalidate()

    def _show_runs(self, runs: tuple[Run, ...], sheet: Sheet) -> None:
        self._shown_runs = runs
        self.table.setVisible(bool(runs))
        self._controls.setVisible(bool(runs))
        self.table.set_sheet(sheet)
        self._pick(len(runs) - 1)

    def _pick(self, index: int) -> None:
        runs = self._shown_runs or ()
        self._picked_index = index
        self.table.select_rows(np.array([index]) if runs else None)

        other_runs = {other: tr("Run {number}", number=other + 1) for other in range(len(runs)) if other != index}
        self.against.offer(other_runs)
        self.against.show_value(index - 1 if index else 1)  # the run before it; for the first, the one after
        self.against.setEnabled(bool(other_runs))
        self._enable_restoring()
        self._compare()

    def _compare(self) -> None:
        job_key = (self, "compare")
        other_index = self.against.value
        if self._shown_runs and other_index is not None:
            earlier, later = sorted((other_index, self._picked_index))
            compare = partial(runs_compared, self._shown_runs, earlier, later)
            self.document.chores.submit(job_key, compare, self.page.show_blocks)
        else:
            self.document.chores.cancel(job_key)
            hint = tr("Each run is listed here. Change a setting and run again, to see whether the change helped.")
            self.page.show_blocks([Text(hint, "note")])

    @property
    def _picked_run(self) -> Run | None:
        return self._shown_runs[self._picked_index] if self._shown_runs else None

    def _enable_restoring(self) -> None:
        run = self._picked_run
        self.restore.setEnabled(run is not None and run.settings != self.document.settings)

    def _restore(self) -> None:
        run = self._picked_run
        if run is not None:
            self.document.change_settings(run.settings, tr("Restore run {number}", number=self._picked_index + 1))
