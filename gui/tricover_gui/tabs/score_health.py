"""The Score tab's page on whether a scored file can be trusted."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.reports.health_files import health_report, health_sheet
from tricover.scoring.batch import Batch
from tricover.settings.notation import format_share
from tricover.settings.study import Settings
from tricover.text import tr
from tricover.views.blocks import Block, Plot, Text
from tricover.views.health_blocks import drift_chart, health_blocks, truth_blocks
from tricover_gui.document.document import Document
from tricover_gui.files.report_export import export_any_report
from tricover_gui.panels.page import Page
from tricover_gui.view_models.health_cache import HealthCache
from tricover_gui.view_models.reviewer_error_offer import ReviewerErrorOffer, reviewer_error_offer
from tricover_gui.widgets.banner import Banner
from tricover_gui.widgets.controls import button, row_of
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of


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
        self._drift_index = 0
        self._offered_rate: float | None = None

        self.page = Page(document)
        self.drifts = self.page.table("drift")
        self.drifts.selects_many = False
        self.drifts.cell_picked.connect(lambda row, *_: self._pick_drift(row))
        self.outcomes_button = button(
            tr("Add outcomes…"),
            self._choose_outcomes_file,
            tip=tr("Join the outcomes or the reviewers' actions, from a file with the same identifier."),
        )
        self.report_button = button(tr("Export health report…"), self._choose_report_file)
        self.reviewer_error = Banner()
        self.use_rate_button = self.reviewer_error.add_button("", self._use_offered_rate)

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 4, 0, 0)
        layout.addLayout(row_of(self.outcomes_button, self.report_button, None))
        layout.addWidget(self.reviewer_error)
        layout.addWidget(self.page)

    def clear(self) -> None:
        """Forget the scored file, so that no outcomes or report go to one that is no longer shown."""
        self._batch = None
        self._drift_index = 0
        self._document.chores.cancel(self)
        self._document.chores.cancel(self.reviewer_error)
        self._show_offer(ReviewerErrorOffer())
        self.page.clear()

    def show_batch(self, batch: Batch) -> None:
        self._batch = batch
        self._request_blocks()
        assert self._document.project is not None
        make_offer = partial(reviewer_error_offer, self._document.project.batches, batch, self._document.settings)
        self._document.chores.submit(self.reviewer_error, make_offer, self._show_offer)

    def _pick_drift(self, drift_index: int) -> None:
        self._drift_index = drift_index
        self._request_blocks()

    def _request_blocks(self) -> None:
        if self._batch is not None:
            settings = self._document.settings
            make_blocks = partial(_page_blocks, self._health_cache, self._batch, settings, self._drift_index)
            self._document.chores.submit(self, make_blocks, self.page.show_blocks)

    def _show_offer(self, offer: ReviewerErrorOffer) -> None:
        self._offered_rate = offer.rate
        self.reviewer_error.say(offer.text)
        self.use_rate_button.setVisible(offer.rate is not None)
        if offer.rate is not None:
            self.use_rate_button.setText(tr("Use {rate} as the reviewer error", rate=format_share(offer.rate)))

    def _use_offered_rate(self) -> None:
        if self._offered_rate is not None:
            self._document.edit(tr("Reviewer error"), reviewer_error=self._offered_rate)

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
        settings = self._document.settings
        export_any_report(
            self._document,
            path,
            lambda: health_report(batch, self._health_cache.health_of(batch, settings)),
            partial(health_sheet, batch),
            lambda: self._document.written.emit(path),
        )


def _page_blocks(health_cache: HealthCache, batch: Batch, settings: Settings, drift_index: int) -> list[Block]:
    health = health_cache.health_of(batch, settings)
    return [
        *health_blocks(batch, health),
        Text(tr("Pick an attribute to see how it has moved."), "note"),
        Plot(drift_chart(health.drifts[drift_index])),
        *truth_blocks(batch),
    ]
