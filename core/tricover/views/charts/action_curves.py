"""What more of an action buys: the held-out loss against the share of cases that get it, the most promising first."""

from collections.abc import Sequence

import numpy as np

from tricover.studies.curves import loss_by_share_deferred, loss_by_share_treated, metrics_at
from tricover.studies.results import CURRENT, Results
from tricover.text import tr
from tricover.views.charts.chart import BASELINE, Axis, Chart, Dots, Layer, Line
from tricover.views.charts.curve_marks import operating_points, thinned
from tricover.views.charts.methods import method_line
from tricover.views.measures import study_measure


def share_chart(results: Results, method: str) -> Chart | None:
    """Return the profit curve of the costly class's action, or None unless there are two classes and probabilities."""
    loss = results.action_loss
    if len(loss.classes) != 2 or not results.methods[method].has_probabilities:
        return None
    measure = study_measure(results)
    action = int(loss.right_actions[loss.costly_class])
    shares, losses, share_with_settings = loss_by_share_treated(results, method)
    shares, losses = thinned(shares, losses)
    figures = measure.shown(losses)
    figure_with_settings = float(measure.shown(results.outcomes[method].loss_per_case))

    # Cases that are picked at random give a straight line between the two ends of the curve.
    layers: list[Layer] = [
        Line(tr("Picking at random"), "muted", np.array([0.0, 1.0]), figures[[0, -1]], is_reference=True),
        method_line(results, method, shares, figures),
        operating_points([(share_with_settings, figure_with_settings)]),
    ]
    if results.reference_method == CURRENT:
        layers.append(_current_rule_dot(results, action))

    sentences = [measure.direction, tr("The action goes first to the cases in which it is expected to save the most.")]
    sentences.append(
        tr(
            "The circle marks the share that your settings give. The line's best point moves by chance from sample "
            "to sample, so a slightly better point is unlikely to hold for new cases."
        )
    )
    if loss.can_defer:
        sentences.append(tr("The line assumes that no case goes to review."))
    action_title = loss.action_titles[action]
    return Chart(
        title=tr("The best share of “{action}”", action=action_title),
        caption=" ".join(sentences),
        x=Axis(tr("Share of cases that get “{action}”", action=action_title), is_share=True),
        y=Axis(measure.heading),
        layers=tuple(layers),
    )


def _current_rule_dot(results: Results, action: int) -> Dots:
    """Return a dot at the share of cases to which today's rule gives the action, and at that rule's loss."""
    outcome = results.outcomes[CURRENT]
    case_weights = results.sample_weights
    share = np.mean(case_weights * (outcome.answers == action))
    figures = study_measure(results).shown(np.array([outcome.loss_per_case]))
    return Dots(outcome.method.title(), BASELINE, np.array([share]), figures, look="large")


def deferral_chart(results: Results, methods: Sequence[str]) -> Chart | None:
    """Return the loss against the share deferred, for those of the methods that defer. If none does, return None."""
    measure = study_measure(results)
    lines = []
    points_with_settings = []
    for method in methods:
        shares, losses = loss_by_share_deferred(results, method)
        if not shares.any():
            continue
        lines.append(method_line(results, method, shares, measure.shown(losses)))
        metrics = metrics_at(results, method)
        points_with_settings.append((metrics.share_deferred, float(measure.shown(metrics.loss))))
    if not lines:
        return None
    return Chart(
        title=tr("What review saves"),
        caption=f"{measure.direction} {tr('The most uncertain cases go to review first.')}",
        x=Axis(tr("Share of cases sent to review"), is_share=True),
        y=Axis(measure.headed(measure.total_name)),
        layers=(*lines, operating_points(points_with_settings)),
    )
