"""How good the held-out probabilities are: the reliability diagram (calibration curve), and the ROC curve.

Both pool the cases of all folds and repeats into one curve, rather than averaging a curve for each fold.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.loss import Answers
from tricover.studies.calibration import reliability_curve
from tricover.studies.curves import pooled_over_repeats
from tricover.studies.ranking import roc_points
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Line
from tricover.views.charts.curve_marks import operating_points, thinned
from tricover.views.charts.methods import method_line


class HeldOutScores(NamedTuple):
    """One method's held-out cases, over all repeats."""

    truth: Floats  # (cases,)
    answers: Answers  # (cases,)
    proba: Floats  # (cases, classes)


def calibration_chart(results: Results, only: str | None = None) -> Chart | None:
    """Return a calibration curve for each method that has probabilities, or for the `only` one; None if there is none.

    The curve is that of the costly class. If there are many classes and none is costlier than the others, it is that
    of each case's likeliest class (top-label calibration).
    """
    methods = [method for method in _methods_with_probabilities(results) if only in (None, method)]
    if not methods:
        return None
    loss = results.action_loss
    is_top_label = len(loss.classes) > 2 and not loss.is_high_cost_error.any()

    lines = []
    for method in methods:
        rows, _, proba = pooled_over_repeats(results, method)
        truth = results.study.dataset.truth[rows]
        weights = results.rule.loss.for_cases(rows).sample_weights(truth)
        labels = proba.argmax(axis=1) if is_top_label else np.full(len(truth), loss.costly_class)
        label_proba = proba[np.arange(len(truth)), labels]
        mean_proba, observed_shares, _ = reliability_curve(label_proba, truth == labels, weights)
        lines.append(replace(method_line(results, method, mean_proba, observed_shares), has_dots=True))

    if is_top_label:
        x_title = tr("Predicted probability of the likeliest class")
        y_title = tr("Observed share of that class")
    else:
        class_title = loss.class_titles[loss.costly_class]
        x_title = tr("Predicted probability of “{name}”", name=class_title)
        y_title = tr("Observed share of “{name}”", name=class_title)
    return Chart(
        title=tr("Calibration"),
        caption=tr("Near the diagonal, the predicted probabilities match how often the class really occurs."),
        x=Axis(x_title, is_share=True),
        y=Axis(y_title, is_share=True),
        layers=(_diagonal(tr("Perfect calibration")), *lines),
    )


def roc_chart(results: Results) -> Chart:
    """Return a ROC curve for each method that has probabilities, with the costly class as the positive one."""
    loss = results.action_loss
    positive_class = loss.costly_class
    positive_action = loss.right_actions[positive_class]

    lines = []
    points_with_settings = []
    for method in _methods_with_probabilities(results):
        truth, answers, proba = _held_out_scores(results, method)
        is_positive = truth == positive_class
        false_positive_rates, true_positive_rates, _ = roc_points(proba[:, positive_class], is_positive)
        auc = np.trapezoid(true_positive_rates, false_positive_rates)
        line = method_line(results, method, *thinned(false_positive_rates, true_positive_rates))
        lines.append(replace(line, name=tr("{method}, AUC {area:.3f}", method=line.name, area=auc)))

        is_flagged = answers == positive_action
        points_with_settings.append((_rate(is_flagged[~is_positive]), _rate(is_flagged[is_positive])))

    class_title = loss.class_titles[positive_class]
    return Chart(
        title=tr("ROC curve"),
        caption=tr(
            "A curve nearer the top left is better. A ring shows where your costs put the cut-off for “{action}”.",
            action=loss.action_titles[positive_action],
        ),
        x=Axis(tr("False positive rate: other cases taken for “{name}”", name=class_title), is_share=True),
        y=Axis(tr("True positive rate: “{name}” caught", name=class_title), is_share=True),
        layers=(_diagonal(tr("Random guessing")), *lines, operating_points(points_with_settings)),
    )


def _methods_with_probabilities(results: Results) -> list[str]:
    return [name for name, method in results.methods.items() if method.has_probabilities]


def _held_out_scores(results: Results, method: str) -> HeldOutScores:
    rows, answers, proba = pooled_over_repeats(results, method)
    return HeldOutScores(results.study.dataset.truth[rows], answers, proba)


def _rate(flags: Flags) -> float:
    """Return the share of the `flags` (cases,) that are set, or 0 if there are no cases."""
    return np.count_nonzero(flags) / max(len(flags), 1)


def _diagonal(name: str) -> Line:
    ends = np.array([0.0, 1.0])
    return Line(name, "muted", ends, ends, is_reference=True)
