"""The Map's pictures of cleaning: the Tomek links of each round, the rows kept, and the loss before and after."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QMenu, QPushButton

from tricover.arrays import Floats
from tricover.models.cleaning import Cleaned
from tricover.reports.cleaned_rows import cleaned_rows
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Chart, Links, Span
from tricover.views.charts.cleaning import cleaning_loss_chart, cleaning_map, cleaning_steps
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.widgets.controls import Choice, button, labelled, row_of
from tricover_gui.widgets.paths import choose_output, stem_of
from tricover_gui.widgets.plain import plain_tip
from tricover_gui.widgets.sheet_export import sheet_kinds, write_sheet

LOSS_STEP = "loss"  # The last entry in the list of steps. The others are the numbers of the cleaning steps.
ZOOMED_LINK_PIXELS = 60  # A link is zoomed in on until it is drawn this long.
MIN_ZOOM_FRACTION = 0.04  # A link between identical rows has no length, so the zoom needs a limit.


class CleaningView(ChartTab):
    """Shows one step of the cleaning at a time."""

    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self._next_link_index = 0
        self.step = Choice(letters=20)
        self.step.chosen.connect(self.invalidate)
        self.next_link = button(
            tr("Next link"), self._zoom_to_next_link, tip=tr("Zoom in on each link in turn, then out again.")
        )
        self.export_button = QPushButton(tr("Export rows"), autoDefault=False)
        self.export_button.setToolTip(plain_tip(tr("Save the rows that cleaning kept, or those that it removed.")))
        menu = QMenu(self.export_button)
        menu.addAction(tr("The rows kept…"), partial(self._export_rows, kept=True))
        menu.addAction(tr("The rows removed…"), partial(self._export_rows, kept=False))
        self.export_button.setMenu(menu)

        step_label = labelled(tr("Show"), self.step, tr("The step of the cleaning that is drawn."))
        self.control_rows.addLayout(row_of(step_label, self.step, self.next_link, None, self.export_button))
        document.opened.connect(lambda: self.step.offer({}))

    def present(self, results: Results) -> None:
        cleaned = results.study.model.cleaned
        if cleaned is None:  # The tab is about to turn to another picture.
            self.show_hint("")
            return
        self._offer_steps(cleaned)
        self._draw_step(results, self.step.value)

    def _offer_steps(self, cleaned: Cleaned) -> None:
        titles: dict[int | str, str] = dict(cleaning_steps(cleaned).items())
        titles[LOSS_STEP] = tr("Loss before and after cleaning")
        self.step.offer_keeping_value(titles, default=next(iter(titles)))

    def _draw_step(self, results: Results, step: int | str) -> None:
        if isinstance(step, int):
            hint = tr("No column varies, so there is nothing to map.")
            self.draw(lambda: [cleaning_map(results, step)], otherwise=hint)
        else:
            hint = tr("To compare the losses, include a nearest-neighbour method under Compare.")
            self.draw(lambda: [cleaning_loss_chart(results)], otherwise=hint)

    def show_charts(self, charts: list[Chart], hint: str = "") -> None:
        super().show_charts(charts, hint)
        self._next_link_index = 0
        self.next_link.setVisible(self._shown_links() is not None)

    def _shown_links(self) -> Links | None:
        chart = self.views[0].chart
        if chart is None:
            return None
        for layer in chart.layers:
            if isinstance(layer, Links) and len(layer.x) > 0:
                return layer
        return None

    def _zoom_to_next_link(self) -> None:
        """Zoom in on the next link, which is too short to see among all rows. After the last one, zoom out."""
        self.views[0].canvas.set_zoom(None)
        links = self._shown_links()
        if links is None or self._next_link_index == len(links.x):
            self._next_link_index = 0
            return
        self._zoom_to_link(links.x[self._next_link_index], links.y[self._next_link_index])
        self._next_link_index += 1

    def _zoom_to_link(self, x_ends: Floats, y_ends: Floats) -> None:
        """Zoom from the whole map to the link with these ends, each of shape (2,)."""
        canvas = self.views[0].canvas
        frame = canvas.frame
        length_in_pixels = np.hypot(np.ptp(x_ends) * frame.x_scale, np.ptp(y_ends) * frame.y_scale)
        fraction = float(np.clip(length_in_pixels / ZOOMED_LINK_PIXELS, MIN_ZOOM_FRACTION, 1))
        x_span = _part_of_span(frame.x_span, fraction, centre=x_ends.mean())
        y_span = _part_of_span(frame.y_span, fraction, centre=y_ends.mean())
        canvas.set_zoom((x_span, y_span))

    def _export_rows(self, kept: bool) -> None:
        """Export the training rows that cleaning kept, or else those that it removed."""
        assert self.document.results is not None
        study = self.document.results.study

        def write(path: Path) -> None:
            write_sheet(self.document, path, partial(cleaned_rows, study, kept))

        suffix = "kept" if kept else "removed"
        choose_output(self, tr("Export table"), f"{stem_of(study.table.name)}-{suffix}", sheet_kinds(), write)


def _part_of_span(span: Span, fraction: float, centre: float) -> Span:
    """Return the span around `centre` that is `fraction` times as wide as `span`."""
    low, high = span
    half_width = fraction * (high - low) / 2
    return centre - half_width, centre + half_width
