"""The Cost curves tab: the paper's experiments and other plots, with markers that set K and the cost ratio."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from tricover.decision.actions import ActionLoss
from tricover.decision.stated_losses import losses_of
from tricover.methods.method import Method
from tricover.settings.study import RadiusRule
from tricover.studies.radii import results_by_radius, studies_by_radius
from tricover.studies.results import Results
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.charts.chart import Chart, Marker
from tricover.views.charts.methods import has_boundary
from tricover.views.charts.radii import radius_charts
from tricover.views.charts.topics import Topic, TopicOptions
from tricover.views.tasks import views_of
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.widgets.controls import Choice, button, check_box, labelled, row_of, say, wrapping_label

RADII = "radii"  # This entry in the list of plots has no Topic, since it needs further studies.


class RadiusRequest(NamedTuple):
    """What a comparison of the radius rules depends on."""

    study: Study
    chooses_k: bool

    @classmethod
    def of(cls, results: Results) -> "RadiusRequest":
        return cls(results.study, chooses_k=results.settings.k == "auto")


class CurvesTab(ChartTab):
    """Shows one topic's plots. The topic and its scope follow the shown method until the user picks them."""

    def __init__(self, document: Document) -> None:
        super().__init__(document, charts=2)
        self._picked_topic: str | None = None
        self._picked_boundary_only: bool | None = None
        self._radius_studies: dict[RadiusRequest, dict[RadiusRule, Study]] = {}  # Only the latest request is kept.
        self._ratio_gesture: int | None = None
        self._loss_before_drag: ActionLoss | None = None

        self._create_controls()
        self._lay_out()
        document.opened.connect(self._reset)
        for view in self.views:
            view.canvas.marker_moved.connect(self._on_marker_moved)

    def _create_controls(self) -> None:
        self.topic = Choice(letters=22)
        self.topic.chosen.connect(self._pick_topic)
        self.boundary = check_box(
            tr("Boundary cases only"),
            self._pick_boundary_only,
            tip=tr("As in the paper, count only the cases that the covers leave undecided."),
        )
        self.best_k = check_box(
            tr("At the best K"),
            lambda _is_checked: self.invalidate(),
            tip=tr("As in the paper, K is picked on the held-out loss, so the result is optimistic."),
        )
        self.automatic = button(
            tr("Automatic K"),
            partial(self.document.edit, tr("Change K"), k="auto"),
            tip=tr("Each model picks the K with the least loss on its training rows."),
        )
        self.compare = button(
            tr("Compare the rules"),
            self._compare_radius_rules,
            tip=tr("Build the covers under each radius rule, on the same folds."),
        )
        self.note = wrapping_label(muted=True)

    def _lay_out(self) -> None:
        topic_label = labelled(tr("Show"), self.topic, tr("The curve or comparison that is drawn."))
        self.control_rows.addLayout(
            row_of(topic_label, self.topic, self.boundary, self.best_k, self.compare, None, self.automatic)
        )
        self.control_rows.addWidget(self.note)

    def present(self, results: Results) -> None:
        topics = views_of(results).topics(results)
        method = results.methods[self.document.method]
        self._offer_topics(results, topics, method)
        topic_name = self.topic.value

        if self._picked_boundary_only is None:
            self.boundary.setChecked(method.is_in_paper)
        else:
            self.boundary.setChecked(self._picked_boundary_only)
        self.automatic.setVisible(topic_name == "k" and results.settings.k != "auto")
        if topic_name == RADII:
            self._present_radius_rules(results)
        else:
            self._present_topic(results, topics[topic_name], method)

    def _offer_topics(self, results: Results, topics: Mapping[str, Topic], method: Method) -> None:
        titles = {name: topic.title for name, topic in topics.items()}
        if results.loss.classes:
            titles[RADII] = tr("The three radius rules")
        self.topic.offer(titles)

        suitable_topics = [name for name, topic in topics.items() if topic.suits(method)]
        if self._picked_topic in titles:
            self.topic.show_value(self._picked_topic)
        elif suitable_topics:
            self.topic.show_value(suitable_topics[0])
        else:
            self.topic.show_value(next(iter(titles)))

    def _present_topic(self, results: Results, topic: Topic, method: Method) -> None:
        can_narrow = topic.is_experiment and has_boundary(results)
        self.boundary.setVisible(can_narrow)
        self.best_k.setVisible(topic.has_best_k)
        self.compare.hide()
        request = TopicOptions(
            method.name, boundary_only=can_narrow and self.boundary.isChecked(), at_best_k=self.best_k.isChecked()
        )
        self.draw(partial(topic.charts, request), topic.otherwise)

    def _present_radius_rules(self, results: Results) -> None:
        studies = self._radius_studies.get(RadiusRequest.of(results))
        self.boundary.hide()
        self.best_k.hide()
        self.compare.setVisible(studies is None)
        if studies is None:
            self.show_hint(tr("Press “Compare the rules” to build the covers under each rule, on the same folds."))
        else:
            self.draw(lambda: radius_charts(results_by_radius(studies, results.settings)))

    def show_charts(self, charts: list[Chart], hint: str = "") -> None:
        super().show_charts(charts, hint)
        has_marker = any(chart.marker for chart in charts)
        say(self.note, tr("Drag the marker, or use the arrow keys, to change the setting.") if has_marker else "")

    def _reset(self) -> None:
        self._picked_topic = None
        self._picked_boundary_only = None
        self._radius_studies = {}

    def _pick_topic(self, topic_name: str) -> None:
        self._picked_topic = topic_name
        self.invalidate()

    def _pick_boundary_only(self, boundary_only: bool) -> None:
        self._picked_boundary_only = boundary_only
        self.invalidate()

    def _compare_radius_rules(self) -> None:
        assert self.document.results is not None
        request = RadiusRequest.of(self.document.results)

        def show_comparison(studies: dict[RadiusRule, Study]) -> None:
            self._radius_studies = {request: studies}
            self.invalidate()

        run_studies = partial(studies_by_radius, request.study, request.chooses_k)
        self.document.jobs.submit(RADII, run_studies, show_comparison)

    def _on_marker_moved(self, marker: Marker, gesture: int) -> None:
        """Change the marker's setting. The moves of one drag share a `gesture`, so that they undo together."""
        # A drag may change the recommended method, which must not change the plot under the mouse.
        self._picked_topic = self.topic.value
        self._picked_boundary_only = self.boundary.isChecked()
        if marker.setting == "k":
            settings = self.document.settings.changed(k=int(marker.value))
            self.document.change_settings(settings, tr("Change K"), gesture)
        else:
            self._set_cost_ratio(marker.value, gesture)

    def _set_cost_ratio(self, ratio: float, gesture: int) -> None:
        results = self.document.results
        if results is None:
            return
        # At a ratio of 1 the losses no longer say which mistake was the costly one, so a drag keeps its first losses.
        if self._loss_before_drag is None or gesture != self._ratio_gesture:
            self._ratio_gesture = gesture
            self._loss_before_drag = results.action_loss
        losses = losses_of(self._loss_before_drag.with_ratio(ratio))
        settings = self.document.settings.changed(losses=losses)
        self.document.change_settings(settings, tr("Change the cost ratio"), gesture)
