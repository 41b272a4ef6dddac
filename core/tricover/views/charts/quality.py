"""How good the probabilities are, and what more of an action buys."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.loss import Answers
from tricover.studies.curves import calibration, loss_by_share_deferred, loss_by_share_treated, pooled, roc, tally_at
from tricover.studies.results import CURRENT, Results
from tricover.text import tr
from tricover.views.charts.chart import Axis, Chart, Dots, Layer, Line
from tricover.views.charts.methods import method_line
from tricover.views.measures import measure_of

MOST_POINTS = 600
UNIT = np.array([0.0, 1.0])


def _thinned(points: int) -> Ints:
    return np.unique(np.linspace(0, points - 1, MOST_POINTS).round().astype(int))


def _rings(points: Sequence[Sequence[float]]) -> Dots:
    across, up = np.array(points).T
    return Dots(tr("With your settings"), "ink", across, up, look="ring")


def share_chart(results: Results, method: str) -> Chart | None:
    loss, measure = results.action_loss, measure_of(results.loss)
    if len(loss.classes) != 2 or not results.methods[method].has_probabilities:
        return None
    shares, losses, now = loss_by_share_treated(results, method)
    kept, action = _thinned(len(shares)), loss.right_actions[loss.costly_class]
    layers: list[Layer] = [
        Line(tr("Picking at random"), "muted", UNIT, measure.shown(losses[[0, -1]]), is_reference=True),
        method_line(results, method, shares[kept], measure.shown(losses[kept])),
        _rings([(now, float(measure.shown(results.outcomes[method].loss_per_case)))]),
    ]
    if results.rival == CURRENT:
        today = results.outcomes[CURRENT]
        share = np.mean(loss.sizes(results.truth) * (today.answers == action), keepdims=True)
        layers.append(
            Dots(today.method.title(), 0, share, measure.shown(np.array([today.loss_per_case])), look="large")
        )
    said = [measure.direction, tr("The cases that it is expected to help most get the action first.")]
    said += [tr("On the line no case is deferred.")] * loss.can_defer
    return Chart(
        tr("The best share of “{action}”", action=loss.action_titles[action]),
        " ".join(said),
        Axis(tr("Share of cases decided “{action}”", action=loss.action_titles[action]), is_share=True),
        Axis(measure.heading),
        tuple(layers),
    )


def deferral_chart(results: Results, methods: Sequence[str]) -> Chart | None:
    measure, lines, now = measure_of(results.loss), [], []
    for method in methods:
        shares, losses = loss_by_share_deferred(results, method)
        if shares.any():
            tally = tally_at(results, method)
            lines.append(method_line(results, method, shares, measure.shown(losses)))
            now.append((tally.share_deferred, float(measure.shown(tally.loss))))
    if not lines:
        return None
    return Chart(
        tr("What deferring buys"),
        f"{measure.direction} {tr('The most doubtful cases are deferred first.')}",
        Axis(tr("Share deferred"), is_share=True),
        Axis(measure.headed(measure.total_name)),
        (*lines, _rings(now)),
    )


def _scores(results: Results, only: str | None = None) -> Iterator[tuple[str, Floats, Answers, Floats]]:
    """For each method that has probabilities, over all repeats: the truth, its answers and those probabilities."""
    for method, own in results.methods.items():
        if own.has_probabilities and only in (None, method):
            rows, answers, shares = pooled(results, method)
            yield method, results.study.dataset.truth[rows], answers, shares


def calibration_chart(results: Results, only: str | None = None) -> Chart | None:
    """Of the costly class. Where no class of many is that, of each case's likeliest."""
    loss, lines = results.action_loss, []
    of_likeliest = len(loss.classes) > 2 and not loss.high_cost_errors.any()
    for method, truth, _, shares in _scores(results, only):
        labels = shares.argmax(axis=1) if of_likeliest else np.full(len(truth), loss.costly_class)
        said, found, _ = calibration(shares[np.arange(len(truth)), labels], truth == labels, loss.sizes(truth))
        lines.append(replace(method_line(results, method, said, found), has_dots=True))
    if not lines:
        return None
    name = loss.class_titles[loss.costly_class]
    across = (
        tr("Probability of the likeliest class") if of_likeliest else tr("Probability given to “{name}”", name=name)
    )
    return Chart(
        tr("Calibration"),
        tr("Near the diagonal, the probabilities can be taken at their word."),
        Axis(across, is_share=True),
        Axis(
            tr("Share that was that class") if of_likeliest else tr("Share that was “{name}”", name=name), is_share=True
        ),
        (Line(tr("Perfect"), "muted", UNIT, UNIT, is_reference=True), *lines),
    )


def roc_chart(results: Results) -> Chart:
    loss, lines, chosen = results.action_loss, [], []
    name, action = loss.class_titles[loss.costly_class], loss.right_actions[loss.costly_class]
    for method, truth, answers, shares in _scores(results):
        is_positive: Flags = truth == loss.costly_class
        alarms, hits, _ = roc(shares[:, loss.costly_class], is_positive)
        line = method_line(results, method, alarms[kept := _thinned(len(hits))], hits[kept])
        label = tr("{method}, area {area:.3f}", method=line.name, area=np.trapezoid(hits, alarms))
        lines.append(replace(line, name=label))
        chosen.append([(answers[group] == action).sum() / max(group.sum(), 1) for group in (~is_positive, is_positive)])
    return Chart(
        tr("ROC curve"),
        tr(
            "Nearer the top left is better. The rings mark the cases decided “{action}”.",
            action=loss.action_titles[action],
        ),
        Axis(tr("Others taken for “{name}”", name=name), is_share=True),
        Axis(tr("“{name}” cases caught", name=name), is_share=True),
        (Line(tr("Guessing"), "muted", UNIT, UNIT, is_reference=True), *lines, _rings(chosen)),
    )
