"""How good the probabilities and predictions are, and what deferring buys."""

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.studies.curves import calibration, loss_by_share_deferred, roc
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.cases import row_describer
from tricover.views.charts.chart import Axis, Chart, Dots, Layer, Line
from tricover.views.charts.costs import method_colour

ROC_POINTS = 600
UNIT = np.array([0.0, 1.0])


def deferral_chart(results: Results) -> Chart | None:
    layers: list[Layer] = []
    now = []
    for method, outcome in results.outcomes.items():
        if outcome.method.family is None or outcome.tally is None or not results.loss.can_defer:
            continue
        if (curve := loss_by_share_deferred(results, method))[0].any():
            layers.append(Line(method, method_colour(results, method), *curve))
            now.append((outcome.tally.share_deferred, outcome.loss))
    if not layers:
        return None
    shares, losses = np.array(now).T
    return Chart(
        tr("Loss against the share deferred"),
        tr("The most doubtful cases are deferred first. Where a line falls, more review lowers the loss."),
        Axis(tr("Share deferred"), is_share=True),
        Axis(tr("Total loss")),
        (*layers, Dots(tr("With your settings"), "ink", shares, losses, look="ring")),
    )


def _scores(results: Results) -> tuple[str, Flags, dict[str, Floats]]:
    """The class that is dearest to miss, its cases, and each method's probability of it."""
    if not results.loss.classes:
        return "", np.zeros(0, bool), {}
    positive = results.action_loss.costly_class
    found = {method: results.probabilities(method) for method, own in results.methods.items() if own.has_probabilities}
    scores = {method: shares[:, positive] for method, shares in found.items() if shares is not None}
    return results.loss.classes[positive], results.truth == positive, scores


def calibration_chart(results: Results) -> Chart | None:
    name, is_positive, scores = _scores(results)
    if not scores:
        return None
    lines = [
        Line(
            method,
            method_colour(results, method),
            *calibration(said, is_positive, results.loss.sizes(results.truth))[:2],
            has_dots=True,
        )
        for method, said in scores.items()
    ]
    return Chart(
        tr("Calibration"),
        tr("Near the diagonal, the probabilities can be taken at their word."),
        Axis(tr("Probability given to “{name}”", name=name), is_share=True),
        Axis(tr("Share that was “{name}”", name=name), is_share=True),
        (Line(tr("Perfect"), "muted", UNIT, UNIT, is_reference=True), *lines),
    )


def roc_chart(results: Results) -> Chart | None:
    name, is_positive, scores = _scores(results)
    if not scores:
        return None
    layers: list[Layer] = [Line(tr("Guessing"), "muted", UNIT, UNIT, is_reference=True)]
    chosen = []
    for method, said in scores.items():
        alarms, hits, _ = roc(said, is_positive)
        label = tr("{method} (area {area:.3f})", method=method, area=np.trapezoid(hits, alarms))
        kept = np.unique(np.linspace(0, len(hits) - 1, ROC_POINTS).round().astype(int))
        layers.append(Line(label, method_colour(results, method), alarms[kept], hits[kept]))
        flagged = (
            results.outcomes[method].answers == results.action_loss.right_actions[results.action_loss.costly_class]
        )
        chosen.append([flagged[group].sum() / max(group.sum(), 1) for group in (~is_positive, is_positive)])
    across, up = np.array(chosen).T
    return Chart(
        tr("ROC curve"),
        tr("Nearer the top left is better. The rings mark the trade-off that your losses imply."),
        Axis(tr("Others decided as “{name}”", name=name), is_share=True),
        Axis(tr("“{name}” cases caught", name=name), is_share=True),
        (*layers, Dots(tr("With your settings"), "ink", across, up, look="ring")),
    )


def prediction_chart(results: Results, method: str) -> Chart:
    ends, target = np.array([results.truth.min(), results.truth.max()]), results.study.dataset.schema.target
    return Chart(
        tr("Predicted against true: {method}", method=method),
        tr("Each dot is a held-out case. The nearer the diagonal, the better its prediction."),
        Axis(tr("True {name}", name=target)),
        Axis(tr("Predicted {name}", name=target)),
        (
            Dots(tr("Cases"), 0, results.truth, results.outcomes[method].answers.astype(float), results.cases),
            Line(tr("Perfect"), "ink", ends, ends, is_reference=True),
        ),
        describe_row=row_describer(results, method),
    )
