"""The Map tab: cases, covers and regions."""

from dataclasses import replace

from PySide6.QtCore import QTimer

from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Chart
from tricover.views.charts.maps import MapRequest, map_chart, map_kinds, telling_attributes
from tricover.views.charts.planes import used_attributes
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.widgets.controls import Choice, check_box, labelled, row_of, say, wrapping_label

SHADE_AFTER = 150  # milliseconds without a further zoom
ALL = -1


class MapTab(ChartTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.view = self.views[0]
        self.kind, self.fold, self.label = Choice(letters=12), Choice(letters=12), Choice(letters=12)
        self.across, self.up = Choice(letters=14), Choice(letters=14)
        self.wrong = check_box(tr("Mark wrong decisions"), lambda _: self.invalidate())
        self.note = wrapping_label(muted=True)
        self._for_slice = (
            labelled(tr("Horizontal"), self.across),
            self.across,
            labelled(tr("Vertical"), self.up),
            self.up,
        )
        self._for_margins = labelled(tr("Class"), self.label), self.label
        top = labelled(tr("View"), self.kind), self.kind, labelled(tr("Fold"), self.fold), self.fold
        self.control_rows.addLayout(row_of(*top, None, self.wrong))
        self.control_rows.addLayout(row_of(*self._for_slice, *self._for_margins, None))
        self.control_rows.addWidget(self.note)
        self._offered: object = None
        self._request: MapRequest | None = None
        self._shade_timer = QTimer(self, singleShot=True, interval=SHADE_AFTER)
        self._shade_timer.timeout.connect(self._shade_view)
        self.view.canvas.view_changed.connect(self._shade_timer.start)
        for choice in (self.kind, self.fold, self.label, self.across, self.up):
            choice.chosen.connect(self.invalidate)
        self.kind.chosen.connect(self._follow_case)
        document.selection_changed.connect(self._follow_case)

    def present(self, results: Results) -> None:
        if not map_kinds(results):
            self.controls.hide()
            self.show_hint(tr("No attribute varies, so there is nothing to map."))
            return
        self._offer(results)
        kind, fold = self.kind.value, self.fold.value
        everything = tr("All folds") if kind == "margins" else tr("Model of all rows")
        self.fold.offer({ALL: everything} | {place: fold.name for place, fold in enumerate(results.folds)})
        self.fold.show_value(fold if fold is not None and fold < len(results.folds) else ALL)
        for widget in self._for_slice:
            widget.setVisible(kind == "slice")
        for widget in self._for_margins:
            widget.setVisible(kind == "margins" and self.label.count() > 2)
        self.wrong.setVisible(results.loss.task == "classify" and kind != "slice")
        lacks_covers = results.loss.task == "classify" and results.regions is None
        say(self.note, tr("Run a cover method, such as ctk, to see covers and regions.") if lacks_covers else "")
        self._request = request = MapRequest(
            kind=kind,
            method=self.document.method,
            fold=None if self.fold.value == ALL else self.fold.value,
            attributes=(self.across.value, self.up.value) if kind == "slice" else None,
            through=self._row if kind == "slice" else None,
            label=self.label.value,
            marks_wrong=self.wrong.isChecked(),
        )
        self.document.chores.submit(self, lambda: map_chart(results, request), self._show_map, self.show_hint)

    @property
    def _row(self) -> int | None:
        case = self.document.case
        return None if case is None or case.batch is not None else case.row

    def _show_map(self, chart: Chart) -> None:
        self.show_charts([chart])
        if self.view.canvas.zoom is not None or chart.aspect is not None:
            self._shade_timer.start()

    def _offer(self, results: Results) -> None:
        """The user's choices outlast a new run, as long as the same ones are on offer."""
        schema, kinds = results.study.dataset.schema, map_kinds(results)
        attributes = {place: schema.attributes[place].name for place in used_attributes(results.study.model.metric)}
        if (offered := (kinds, attributes, schema.classes)) == self._offered:
            return
        self._offered = offered
        names = {
            "exact": tr("Exact map"),
            "margins": tr("Margins"),
            "slice": tr("Slice"),
            "projection": tr("Projection"),
        }
        self.kind.offer({kind: names[kind] for kind in kinds})
        self.kind.show_value(kinds[0])
        self.wrong.setChecked(kinds[0] == "exact")  # in the denser views the crosses would hide the classes
        self.label.offer(dict(enumerate(schema.classes)))
        self.label.show_value(results.loss and results.action_loss.costly_class)
        if "slice" in kinds:
            for choice, attribute in zip((self.across, self.up), telling_attributes(results), strict=True):
                choice.offer(attributes)
                choice.show_value(attribute)

    def _follow_case(self) -> None:
        """A slice goes through the chosen case, among the covers that judged it, so that it agrees with Why."""
        results, row = self.document.results, self._row
        if results is None or self.kind.value != "slice":
            return
        if row is not None and (case := results.case_of_row[row]) >= 0:
            self.fold.show_value(int(results.fold_of_case[case]))
        if row is not None:
            self.invalidate()

    def _shade_view(self) -> None:
        """Shades just what is in view, so that the regions stay sharp at any zoom."""
        results, request = self.document.results, self._request
        if results is None or request is None or self.view.chart is None or results.regions is None:
            return
        if request.kind in ("exact", "slice") and self.isVisible() and not self.document.chores.has(self):
            frame = self.view.canvas.frame
            self.draw(lambda: [map_chart(results, replace(request, window=(frame.x_span, frame.y_span)))])
