"""The Cost curves tab: the paper's experiments and more, with markers that set K and the cost ratio."""

from tricover.decision.actions import ActionLoss
from tricover.decision.stated import losses_of
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Marker
from tricover.views.charts.costs import has_boundary, k_chart, ratio_charts, rule_charts
from tricover.views.charts.quality import calibration_chart, deferral_chart, prediction_chart, roc_chart
from tricover_gui.document.document import Document
from tricover_gui.plots.chart_tab import ChartTab
from tricover_gui.widgets.controls import Choice, button, check_box, labelled, row_of, say, wrapping_label


def _topics(results: Results) -> dict[str, str]:
    if not results.loss.classes:
        return {"k": tr("Error against K"), "predictions": tr("Predicted against true")}
    return {
        "k": tr("Loss against K"),
        "rules": tr("Errors by rule"),
        "ratio": tr("Errors against the cost ratio"),
        "deferral": tr("Loss against the share deferred"),
        "calibration": tr("Calibration"),
        "roc": tr("ROC curve"),
    }


class CurvesTab(ChartTab):
    def __init__(self, document: Document) -> None:
        super().__init__(document, charts=2)
        self.topic = Choice(letters=22)
        self.topic.chosen.connect(self.invalidate)
        self.boundary = check_box(
            tr("Boundary cases only"),
            lambda _: self.invalidate(),
            tr("As in the paper: only the cases that the covers leave undecided."),
        )
        self.boundary.setChecked(True)
        self.best_k = check_box(tr("At the best K"), lambda _: self.invalidate())
        self.automatic = button(tr("Automatic K"), lambda: document.edit(tr("Change K"), k="auto"))
        self.note = wrapping_label(muted=True)
        self.control_rows.addLayout(
            row_of(labelled(tr("Show"), self.topic), self.topic, self.boundary, self.best_k, None, self.automatic)
        )
        self.control_rows.addWidget(self.note)
        self._dragged: tuple[int, ActionLoss] | None = None
        for view in self.views:
            view.canvas.marker_moved.connect(self._set)

    def present(self, results: Results) -> None:
        topics, topic, method = _topics(results), self.topic.value, self.document.method
        topic = topic if topic in topics else "k"
        self.topic.offer(topics)
        self.topic.show_value(topic)
        is_experiment, can_narrow = topic in ("k", "rules", "ratio"), has_boundary(results)
        self.boundary.setVisible(is_experiment and can_narrow)
        self.best_k.setVisible(topic == "rules")
        self.automatic.setVisible(topic == "k" and results.settings.k != "auto")
        notes = [tr("Drag the marker, or use the arrow keys, to change the setting.")] * (topic in ("k", "ratio"))
        if is_experiment and results.regions is not None and not can_narrow:
            notes.append(tr("No rule had a boundary case to decide, so all cases are shown."))
        say(self.note, " ".join(notes))

        narrow, at_best_k = can_narrow and self.boundary.isChecked(), self.best_k.isChecked()
        needs_method = tr("Run a method other than the constant one to see this plot.")
        needs_probabilities = tr("This plot needs probabilities. Run ctk-plus or knn-cost.")
        if topic == "k":
            self.draw(lambda: [k_chart(results, narrow, method)], tr("None of these methods uses K. Run ctk or knn."))
        elif topic == "rules":
            self.draw(lambda: rule_charts(results, narrow, at_best_k), needs_method)
        elif topic == "ratio":
            self.draw(lambda: ratio_charts(results, narrow), needs_method)
        elif topic == "predictions":
            self.draw(lambda: [prediction_chart(results, method)])
        elif topic != "deferral":
            self.draw(lambda: [(roc_chart if topic == "roc" else calibration_chart)(results)], needs_probabilities)
        elif results.loss.can_defer:
            self.draw(lambda: [deferral_chart(results)], tr("With these losses, no method defers any case."))
        else:
            self.show_hint(tr("Allow deferring in the losses to see what a review by a person would save."))

    def _set(self, marker: Marker, gesture: int) -> None:
        document, results = self.document, self.document.results
        if marker.setting == "k":
            document.change_settings(document.settings.changed(k=int(marker.value)), tr("Change K"), gesture)
        elif results is not None:
            # At a ratio of 1 the losses no longer say which mistake was the dear one, so a drag keeps its first.
            if self._dragged is None or self._dragged[0] != gesture:
                self._dragged = gesture, results.action_loss
            losses = losses_of(self._dragged[1].with_ratio(marker.value))
            document.change_settings(document.settings.changed(losses=losses), tr("Change the cost ratio"), gesture)
