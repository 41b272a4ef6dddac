"""The Cost curves tab: the paper's experiments and more, with markers that set K and the cost ratio."""

from functools import partial

from tricover.decision.actions import ActionLoss
from tricover.decision.stated_losses import losses_of
from tricover.settings.study import RadiusRule
from tricover.studies.radii import results_by_radius, studies_by_radius
from tricover.studies.results import Results
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.charts.chart import Chart, Marker
from tricover.views.charts.costs import has_boundary
from tricover.views.charts.radii import radius_charts
from tricover.views.charts.topics import Asked
from tricover.views.tasks import views_of
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.widgets.controls import Choice, button, check_box, labelled, row_of, say, wrapping_label
from tricover_gui.widgets.method_picker import MethodChoice

RADII = "radii"


class CurvesTab(ChartTab):
    """The plot and its scope follow the method shown, until the user picks them."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, charts=2)
        self._topic: str | None = None
        self._boundary_only: bool | None = None
        self._by_radius: dict[tuple[Study, bool], dict[RadiusRule, Study]] = {}  # of the last study asked for
        self._dragged: tuple[int, ActionLoss] | None = None
        self.method, self.topic = MethodChoice(document), Choice(letters=22)
        self.topic.chosen.connect(self._pick_topic)
        self.boundary = check_box(
            tr("Boundary cases only"),
            self._narrow,
            tr("As in the paper: only the cases that the covers leave undecided."),
        )
        self.best_k = check_box(tr("At the best K"), lambda _: self.invalidate())
        self.automatic = button(tr("Automatic K"), lambda: document.edit(tr("Change K"), k="auto"))
        self.compare = button(tr("Compare the rules"), self._compare_radii)
        self.note = wrapping_label(muted=True)
        pickers = (self.method, labelled(tr("Show"), self.topic), self.topic)
        self.control_rows.addLayout(row_of(*pickers, self.boundary, self.best_k, self.compare, None, self.automatic))
        self.control_rows.addWidget(self.note)
        document.opened.connect(self._start_afresh)
        for view in self.views:
            view.canvas.marker_moved.connect(self._set)

    def present(self, results: Results) -> None:
        topics, method = views_of(results).topics(results), results.methods[self.document.method]
        titles = {name: topic.title for name, topic in topics.items()}
        if results.loss.classes:
            titles[RADII] = tr("The three radius rules")
        featuring = [name for name, topic in topics.items() if topic.features(method)]
        name = self._topic if self._topic is not None and self._topic in titles else [*featuring, *titles][0]
        self.topic.offer(titles)
        self.topic.show_value(name)
        topic = topics.get(name)
        can_narrow = topic is not None and topic.is_experiment and has_boundary(results)
        self.boundary.setVisible(can_narrow)
        self.boundary.setChecked(method.is_in_paper if self._boundary_only is None else self._boundary_only)
        self.best_k.setVisible(topic is not None and topic.has_best_k)
        self.automatic.setVisible(name == "k" and results.settings.k != "auto")
        studies = self._by_radius.get(_radius_key(results))
        self.compare.setVisible(topic is None and studies is None)
        if topic is not None:
            asked = Asked(method.name, can_narrow and self.boundary.isChecked(), self.best_k.isChecked())
            self.draw(partial(topic.charts, asked), topic.otherwise)
        elif studies is not None:
            self.draw(lambda: radius_charts(results_by_radius(studies, results.settings)))
        else:
            self.show_hint(tr("Press “Compare the rules” to build the covers under each rule, on the same folds."))

    def show_charts(self, charts: list[Chart], hint: str = "") -> None:
        super().show_charts(charts, hint)
        can_drag = any(chart.marker for chart in charts)
        say(self.note, tr("Drag the marker, or use the arrow keys, to change the setting.") if can_drag else "")

    def _start_afresh(self) -> None:
        self._topic, self._boundary_only, self._by_radius = None, None, {}

    def _pick_topic(self, name: str) -> None:
        self._topic = name
        self.invalidate()

    def _narrow(self, boundary_only: bool) -> None:
        self._boundary_only = boundary_only
        self.invalidate()

    def _compare_radii(self) -> None:
        assert self.document.results is not None
        key = _radius_key(self.document.results)

        def done(studies: dict[RadiusRule, Study]) -> None:
            self._by_radius = {key: studies}
            self.invalidate()

        self.document.jobs.submit(RADII, partial(studies_by_radius, *key), done)

    def _set(self, marker: Marker, gesture: int) -> None:
        document, results = self.document, self.document.results
        self._topic = self.topic.value  # a drag may change the recommended method, which must not change the plot
        self._boundary_only = self.boundary.isChecked()
        if marker.setting == "k":
            document.change_settings(document.settings.changed(k=int(marker.value)), tr("Change K"), gesture)
        elif results is not None:
            # At a ratio of 1 the losses no longer say which mistake was the dear one, so a drag keeps its first.
            if self._dragged is None or self._dragged[0] != gesture:
                self._dragged = gesture, results.action_loss
            losses = losses_of(self._dragged[1].with_ratio(marker.value))
            document.change_settings(document.settings.changed(losses=losses), tr("Change the cost ratio"), gesture)


def _radius_key(results: Results) -> tuple[Study, bool]:
    return results.study, results.settings.k == "auto"
