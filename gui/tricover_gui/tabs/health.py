"""The Use step's page on a decided file's outcomes, and on whether its decisions can be trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tricover.reports.health_files import health_report, health_sheet
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health
from tricover.settings.notation import format_share
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Plot, Text
from tricover.views.health import batch_notices
from tricover.views.health_blocks import drift_chart, health_blocks, status_blocks, truth_blocks
from tricover.views.identity import identity_sentence
from tricover.views.real_figures import real_figure_blocks
from tricover_gui.document.document import Document
from tricover_gui.files.report_export import export_any_report
from tricover_gui.panels.page import Page
from tricover_gui.system.spacing import MEDIUM, space
from tricover_gui.view_models.health_cache import HealthCache
from tricover_gui.view_models.reviewer_error_offer import ReviewerErrorOffer, reviewer_error_offer
from tricover_gui.widgets.controls import button, joined, row_of
from tricover_gui.widgets.paths import DATA_PATTERNS, choose_input, choose_output, stem_of
from tricover_gui.widgets.surfaces import pad


@dataclass(frozen=True)
class _Content:
    """The page's blocks. The offer of the reviewers' error rate stands between them, after the reviews."""

    results: list[Block]
    offer: ReviewerErrorOffer
    checks: list[Block]


class HealthPage(QWidget):
    """Shows one decided file's health, with a chart of the drift of the column that is picked."""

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
        outcomes_tip = tr("Add what really happened, or reviewers' decisions, from a file with the same identifier.")
        self.outcomes_button = button(tr("Add outcomes…"), self._choose_outcomes_file, outcomes_tip, primary=True)
        report_tip = tr("Save this page as a web page, a PDF or a workbook.")
        self.report_button = button(tr("Export health report…"), self._choose_report_file, report_tip)
        rate_tip = tr("Count this share of wrong reviews in the costs. Undo takes it back.")
        self.use_rate_button = button("", self._use_offered_rate, rate_tip)
        self._rate_row = joined(self.use_rate_button, None)
        self._rate_row.setParent(self.page.widget())
        self._rate_row.hide()

        button_row = row_of(self.outcomes_button, self.report_button, None)
        margin = space(MEDIUM)
        button_row.setContentsMargins(margin, margin, margin, 0)
        layout = QVBoxLayout(self)
        pad(layout, margin=0, gap=0)
        layout.addLayout(button_row)
        layout.addWidget(self.page)

    def clear(self) -> None:
        """Forget the file, so that no outcomes or report go to one that is no longer shown."""
        self._batch = None
        self._drift_index = 0
        self._offered_rate = None
        self._document.chores.cancel(self)
        self.page.clear()

    def show_batch(self, batch: Batch) -> None:
        self._batch = batch
        self._request_content()

    def _pick_drift(self, drift_index: int) -> None:
        self._drift_index = drift_index
        self._request_content()

    def _request_content(self) -> None:
        project = self._document.project
        batch = self._batch
        drift_index = self._drift_index
        if project is None or batch is None:
            return

        def make_content() -> _Content:
            health = self._health_cache.health_of(batch, project.settings)
            offer = reviewer_error_offer(project.batches, batch, project.settings)
            return _Content(_result_blocks(batch, health), offer, _check_blocks(batch, health, drift_index))

        self._document.chores.submit(self, make_content, self._show_content)

    def _show_content(self, content: _Content) -> None:
        offer = content.offer
        self._offered_rate = offer.rate
        blocks: list[Block | QWidget] = [*content.results]
        if offer.text:
            blocks.append(Text(offer.text))
        if offer.rate is not None:
            self.use_rate_button.setText(tr("Use {rate} as the reviewer error", rate=format_share(offer.rate)))
            blocks.append(self._rate_row)
        self.page.show_blocks([*blocks, *content.checks])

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


def _result_blocks(batch: Batch, health: Health) -> list[Block]:
    blocks = status_blocks(batch, health)
    if batch.truth is None:
        reminder = tr(
            "This file has no outcomes yet. Add them when they arrive, to see what the decisions really cost."
        )
        blocks.append(Text(reminder, "note"))
    elif any(check.has_moved for check in health.outcomes):
        blocks.append(Text(tr("To let the model learn from this change, update it on the Model tab.")))
    notices = batch_notices(batch)
    if notices:
        blocks += [Text(tr("Notices"), "heading"), Bullets(tuple(notices))]
    return [*blocks, *real_figure_blocks(batch, health)]


def _check_blocks(batch: Batch, health: Health, drift_index: int) -> list[Block]:
    return [
        *health_blocks(batch, health),
        Text(tr("Click a column in the table to see how it has changed."), "note"),
        Plot(drift_chart(health.drifts[drift_index])),
        *truth_blocks(batch),
        Text(identity_sentence(batch.policy), "note"),
    ]
