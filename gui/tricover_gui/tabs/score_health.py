"""The Score tab's pages on whether scored files can be trusted: one file's health, and the trend over all files."""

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
from tricover.views.health_blocks import drift_chart, health_blocks, truth_blocks
from tricover_gui.document.document import Document
from tricover_gui.files.report_export import export_any_report
from tricover_gui.panels.page import Page
from tricover_gui.view_models.trend import trend_blocks
from tricover_gui.widgets.controls import button, row_of
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of


class HealthCache:
    """Remembers the health of each batch, which depends only on its decisions and its true outcomes.

    Every keystroke of a review makes a new batch, and the health is too slow to compute again for each.
    """

    def __init__(self) -> None:
        self._truth_and_health: WeakKeyDictionary[Decisions, tuple[object, Health]] = WeakKeyDictionary()

    def health_of(self, batch: Batch) -> Health:
        if batch.decisions in self._truth_and_health:
            cached_truth, cached_health = self._truth_and_health[batch.decisions]
            if cached_truth is batch.truth:
                return cached_health
        health = health_of(batch)
        self._truth_and_health[batch.decisions] = (batch.truth, health)
        return health

    def trend_of(self, batches: Sequence[Batch]) -> list[Block]:
        return trend_blocks([(batch, self.health_of(batch)) for batch in batches])


class HealthPage(QWidget):
    """Shows one scored file's health, with a chart of the drift of the attribute that is picked."""

    def __init__(
        self, document: Document, health_cache: HealthCache, add_outcomes: Callable[[Batch, Path], None]
    ) -> None:
        super().__init__()
        self._document = document
        self._health_cache = health_cache
        self._add_outcomes = add_outcomes
        self._batch: Batch | None = None

        self.page = Page(document)
        self.drifts = self.page.table("drift")
        self.drifts.selects_many = False
        self.drifts.cell_picked.connect(lambda row, *_: self._request_blocks(drift_index=row))
        self.outcomes_button = button(
            tr("Add outcomes…"),
            self._choose_outcomes_file,
            tip=tr("Join what really happened, from a file with the same identifier."),
        )
        self.report_button = button(tr("Export health report…"), self._choose_report_file)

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
        previous = self._batch
        self._batch = batch
        has_same_health = (
            previous is not None and previous.decisions is batch.decisions and previous.truth is batch.truth
        )
        if not has_same_health:
            self._request_blocks(drift_index=0)

    def _request_blocks(self, drift_index: int) -> None:
        if self._batch is not None:
            make_blocks = partial(_page_blocks, self._health_cache, self._batch, drift_index)
            self._document.chores.submit(self, make_blocks, self.page.show_blocks)

    def _choose_outcomes_file(self) -> None:
        if self._batch is not None:
            choose_input(self, tr("Outcomes"), DATA_PATTERNS, partial(self._add_outcomes, self._batch))

    def _choose_report_file(self) -> None:
        if self._batch is None:
            return
        file_kinds = {".html": tr("Web page"), ".pdf": "PDF", ".xlsx": tr("Excel workbook")}
        file_stem = f"{stem_of(self._batch.source.name)}-health"
        choose_output(self, tr("Export report"), file_stem, file_kinds, partial(self._export_report, self._batch))

    def _export_report(self, batch: Batch, path: Path) -> None:
        export_any_report(
            self._document,
            path,
            lambda: health_report(batch, self._health_cache.health_of(batch)),
            partial(health_sheet, batch),
            lambda: self._document.written.emit(path),
        )


def _page_blocks(health_cache: HealthCache, batch: Batch, drift_index: int) -> list[Block]:
    health = health_cache.health_of(batch)
    return [
        *health_blocks(batch, health),
        Text(tr("Pick an attribute to see how it has moved."), "note"),
        Plot(drift_chart(health.drifts[drift_index])),
        *truth_blocks(batch),
    ]
