"""The Score tab's pages on whether scored files can be trusted: one file's health, and the trend over all."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.reports.health_files import health_report, health_sheet
from tricover.scoring.batch import Batch
from tricover.scoring.decisions import Decisions
from tricover.scoring.health import Health, health_of
from tricover.text import tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.health import drift_chart, health_blocks, trend_blocks, truth_blocks
from tricover_gui.document.document import Document
from tricover_gui.files.report_export import export_any_report
from tricover_gui.panels.page import Page
from tricover_gui.widgets.controls import button, row_of
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of

# Every key of a review makes a new batch, but leaves its health as it was.
_known: WeakKeyDictionary[Decisions, tuple[object, Health]] = WeakKeyDictionary()


def known_health(batch: Batch) -> Health:
    if batch.decisions not in _known or _known[batch.decisions][0] is not batch.truth:
        _known[batch.decisions] = batch.truth, health_of(batch)
    return _known[batch.decisions][1]


class HealthPage(QWidget):
    def __init__(self, document: Document, add_outcomes: Callable[[Batch, Path], None]) -> None:
        super().__init__()
        self._document, self._add_outcomes = document, add_outcomes
        self._batch: Batch | None = None
        self.page = Page(document)
        self.drifts = self.page.table("drift")
        self.drifts.selects_many = False
        self.drifts.cell_picked.connect(lambda row, *_: self._draw(row))
        about = tr("Join what really happened, from a file with the same identifier.")
        self.outcomes_button = button(tr("Add outcomes…"), self._choose_outcomes, about)
        self.report_button = button(tr("Export health report…"), self._choose_report)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addLayout(row_of(self.outcomes_button, self.report_button, None))
        layout.addWidget(self.page)

    def clear(self) -> None:
        """Forget the scored file, so that no outcomes or report go to one that is no longer shown."""
        self._batch = None
        self._document.chores.cancel(self)
        self.page.clear()

    def show_batch(self, batch: Batch) -> None:
        before, self._batch = self._batch, batch
        if before is None or before.decisions is not batch.decisions or before.truth is not batch.truth:
            self._draw(0)

    def _draw(self, drift: int) -> None:
        def work(batch: Batch) -> list[Block]:
            health, hint = known_health(batch), Text(tr("Pick an attribute to see how it has moved."), "note")
            return [*health_blocks(batch, health), hint, Plot(drift_chart(health.drifts[drift])), *truth_blocks(batch)]

        if self._batch is not None:
            self._document.chores.submit(self, partial(work, self._batch), self.page.show_blocks)

    def _choose_outcomes(self) -> None:
        if self._batch is not None:
            choose_input(self, tr("Outcomes"), DATA_PATTERNS, partial(self._add_outcomes, self._batch))

    def _choose_report(self) -> None:
        def write(batch: Batch, path: Path) -> None:
            document, decisions = self._document, partial(health_sheet, batch)
            export_any_report(
                document,
                path,
                lambda: health_report(batch, known_health(batch)),
                decisions,
                lambda: document.written.emit(path),
            )

        if (batch := self._batch) is not None:
            kinds = {".html": tr("Web page"), ".pdf": "PDF", ".xlsx": tr("Excel workbook")}
            choose_output(
                self, tr("Export report"), f"{stem_of(batch.source.name)}-health", kinds, partial(write, batch)
            )


def trend_of(batches: Sequence[Batch]) -> list[Block]:
    return trend_blocks([(batch, known_health(batch)) for batch in batches])
