"""The tables of a page in which a click selects cases: the confusion matrix, the regions and the switches."""

import numpy as np

from tricover.arrays import Ints
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.matrices import confusion_cases
from tricover.views.regions import region_cases
from tricover.views.switches import switch_cases
from tricover_gui.document.document import Document
from tricover_gui.panels.page import Page
from tricover_gui.widgets.heat_map import HeatMap
from tricover_gui.widgets.plain import plain_tip


class CaseTables:
    """The page fills each table with the grid that has its key. `describe` says whose decisions those count."""

    def __init__(self, document: Document, page: Page) -> None:
        self._document = document
        self._results: Results | None = None
        self._method = ""

        self.confusion = HeatMap(document)
        page.table("confusion", lambda _document: self.confusion)
        self.regions = page.table("regions")
        self.switches = page.table("switches")
        self.regions.selects_many = False
        self.switches.selects_many = False
        for table in (self.confusion, self.regions, self.switches):
            table.setToolTip(plain_tip(tr("Click a count to select its cases in Cases and on the Map.")))
        self.confusion.cell_picked.connect(self._pick_confusion_cell)
        self.regions.cell_picked.connect(self._pick_region)
        self.switches.cell_picked.connect(self._pick_switch)

    def describe(self, results: Results | None, method: str = "") -> None:
        self._results = results
        self._method = method
        self.confusion.picked = None

    def clear_picks(self) -> None:
        self.confusion.picked = None
        self.confusion.viewport().update()
        self.regions.select_rows(None)
        self.switches.select_rows(None)

    # Selecting cases clears every table's mark, so each of the next three marks its own pick afterwards.

    def _pick_confusion_cell(self, row: int, column: int) -> None:
        if self._results is not None:
            self._select_cases(confusion_cases(self._results, self._method, row, column))
            self.confusion.picked = (row, column)

    def _pick_region(self, row: int) -> None:
        if self._results is not None:
            self._select_cases(region_cases(self._results, row))
            self.regions.select_rows(np.array([row]))

    def _pick_switch(self, row: int) -> None:
        if self._results is not None:
            self._select_cases(switch_cases(self._results, self._method, row))
            self.switches.select_rows(np.array([row]))

    def _select_cases(self, rows: Ints) -> None:
        if self._results is self._document.results:
            self._document.select(rows)
