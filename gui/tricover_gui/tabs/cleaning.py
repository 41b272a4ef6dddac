"""The Cleaning tab: Tomek links round by round, the rows kept, and the loss before and after."""

from pathlib import Path

import numpy as np
from PySide6.QtCore import Qt

from tricover.reports.cleaned_rows import cleaned_rows
from tricover.settings.study import Cleaning
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Chart, Links
from tricover.views.charts.cleaning import cleaning_loss_chart, cleaning_map, cleaning_sentence, cleaning_steps
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.widgets.controls import Choice, button, labelled, row_of, wrapping_label
from tricover_gui.widgets.paths import choose_output, stem_of
from tricover_gui.widgets.sheet_export import sheet_kinds, write_sheet

LOSS = "loss"
LINK_PIXELS = 60  # how long a link is drawn when it is zoomed in on


class CleaningTab(ChartTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.sentence = wrapping_label()
        self.step = Choice(letters=20)
        self.step.chosen.connect(self.invalidate)
        self.next_link = button(
            tr("Next link"), self._zoom_to_link, tr("Zoom in on each link in turn, then out again.")
        )
        self._links_seen = 0
        self.export_kept = button(tr("Export kept…"), lambda: self._export(kept=True))
        self.export_removed = button(tr("Export removed…"), lambda: self._export(kept=False))
        self.control_rows.addWidget(self.sentence)
        self.control_rows.addLayout(
            row_of(
                labelled(tr("Show"), self.step), self.step, self.next_link, None, self.export_kept, self.export_removed
            )
        )
        self.turn_on = button(tr("Turn cleaning on and run"), self._clean, primary=True)
        self.column.insertWidget(2, self.turn_on, 1, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        document.jobs.busy_changed.connect(self.turn_on.setDisabled)

    def refresh(self) -> None:
        results = self.document.results
        is_off = results is not None and results.loss.task == "classify" and results.study.model.cleaned is None
        self.turn_on.setVisible(is_off)
        self.hint.setAlignment(
            Qt.AlignmentFlag.AlignHCenter | (Qt.AlignmentFlag.AlignBottom if is_off else Qt.AlignmentFlag.AlignVCenter)
        )
        super().refresh()

    def present(self, results: Results) -> None:
        self.controls.setVisible(results.study.model.cleaned is not None)
        if not results.loss.classes:
            self.show_hint(tr("Cleaning applies to classes, and this target is a number."))
            return
        if results.study.model.cleaned is None:
            self.show_hint(
                tr(
                    "Cleaning is off. It can remove training rows that contradict their nearest neighbour "
                    "(Tomek links), and rows that no decision needs. Your file is never changed."
                )
            )
            return
        self.sentence.setText(cleaning_sentence(results))
        steps: dict[int | str, str] = dict(cleaning_steps(results).items())
        steps[LOSS] = tr("Loss before and after cleaning")
        step = self.step.value if self.step.value in steps else next(iter(steps))
        self.step.offer(steps)
        self.step.show_value(step)
        if isinstance(step, int):
            self.draw(lambda: [cleaning_map(results, step)], tr("No attribute varies, so there is nothing to map."))
        else:
            self.draw(
                lambda: [cleaning_loss_chart(results)], tr("Run one of the neighbour methods to compare the losses.")
            )

    def show_charts(self, charts: list[Chart], hint: str = "") -> None:
        super().show_charts(charts, hint)
        self._links_seen = 0
        self.next_link.setVisible(self._links is not None)

    @property
    def _links(self) -> Links | None:
        chart = self.views[0].chart
        return next((own for own in (chart.layers if chart else ()) if isinstance(own, Links) and len(own.x)), None)

    def _zoom_to_link(self) -> None:
        """A link is too short to see among all the rows."""
        canvas, links = self.views[0].canvas, self._links
        canvas.set_zoom(None)
        if links is None or self._links_seen == len(links.x):
            self._links_seen = 0
            return
        frame, x, y = canvas.frame, links.x[self._links_seen], links.y[self._links_seen]
        length = np.hypot(np.ptp(x) * frame.x_scale, np.ptp(y) * frame.y_scale)
        share = float(np.clip(length / LINK_PIXELS, 0.04, 1))
        wide, tall = (share * (high - low) / 2 for low, high in (frame.x_span, frame.y_span))
        canvas.set_zoom(((x.mean() - wide, x.mean() + wide), (y.mean() - tall, y.mean() + tall)))
        self._links_seen += 1

    def _clean(self) -> None:
        if self.document.settings.cleaning.tomek == self.document.settings.cleaning.subset == "off":
            self.document.edit(tr("Change cleaning"), cleaning=Cleaning(tomek="both"))
        self.document.run()

    def _export(self, kept: bool) -> None:
        assert self.document.results is not None
        study = self.document.results.study

        def write(path: Path) -> None:
            write_sheet(self.document, path, lambda: cleaned_rows(study, kept))

        stem = f"{stem_of(study.table.name)}-{'kept' if kept else 'removed'}"
        choose_output(self, tr("Export table"), stem, sheet_kinds(), write)
