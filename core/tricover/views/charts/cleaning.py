"""What cleaning removed, step by step, and what that did to the loss."""

from dataclasses import replace

import numpy as np

from tricover.models.cleaning import KEPT, REDUNDANT
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.charts.cases import class_dots, row_describer
from tricover.views.charts.chart import Axis, Bars, Chart, Dots, Layer, Links
from tricover.views.charts.planes import Plane, used_attributes
from tricover.views.charts.projection import project


def cleaning_steps(results: Results) -> dict[int, str]:
    """Each Tomek round by its number, and then the outcome as KEPT."""
    cleaned = results.study.model.cleaned
    assert cleaned is not None
    rounds = range(1, int(cleaned.fates.max(initial=0)) + 1)
    return {number: tr("Tomek round {number}", number=number) for number in rounds} | {KEPT: tr("The rows kept")}


def cleaning_sentence(results: Results) -> str:
    cleaned = results.study.model.cleaned
    assert cleaned is not None
    return tr(
        "Of {rows:,} rows, cleaning keeps {kept:,}. In Tomek links: {linked:,}. Not needed: {spare:,}.",
        rows=len(cleaned.fates),
        kept=(cleaned.fates == KEPT).sum(),
        linked=(cleaned.fates > 0).sum(),
        spare=(cleaned.fates == REDUNDANT).sum(),
    )


def cleaning_map(results: Results, step: int) -> Chart | None:
    dataset, model = results.study.dataset, results.study.model
    assert model.cleaned is not None
    rows, fates, used = model.training_rows, model.cleaned.fates, used_attributes(model.metric)
    if not used:
        return None
    aspect = None
    if len(used) <= 2:
        plane = Plane.through(dataset, model.metric, tuple(used), dataset.values[0])
        (x, y), (across, up) = plane.positions(rows), plane.directions
        axes, aspect = (across.axis, up.axis), plane.aspect((across.span(rows), up.span(rows)))
    else:
        projection = project(dataset, model.metric, rows)
        (x, y), axes = projection.positions(rows), (projection.axis(0), projection.axis(1))
    layers: list[Layer]
    if step == KEPT:
        kept = fates == KEPT
        layers = [Dots(tr("Removed"), "muted", x[~kept], y[~kept], rows[~kept], "faint")]
        layers += class_dots(results, rows[kept], x[kept], y[kept])
        caption = tr("Only the coloured rows decide new cases.")
    else:
        pairs = model.cleaned.links[model.cleaned.links[:, 2] == step, :2]
        left, linked, going = (fates <= 0) | (fates >= step), pairs.ravel(), fates == step
        layers = [replace(dots, look="faint") for dots in class_dots(results, rows[left], x[left], y[left])]
        layers.append(Links("", "ink", x[pairs], y[pairs]))
        layers += class_dots(results, rows[linked], x[linked], y[linked])
        name = tr("Tomek links: {count:,}", count=len(pairs))
        layers.append(Dots(name, "ink", x[pairs].mean(axis=1), y[pairs].mean(axis=1), look="ring"))
        caption = tr("A link joins two rows of different classes that are each other's nearest neighbour.")
        if going[linked].all():
            caption += " " + tr("Both are removed.")
        else:
            layers.append(Dots(tr("Removed"), "ink", x[going], y[going], look="cross"))
    title = cleaning_steps(results)[step]
    if len(used) > 2:
        title = tr("{title} (approximate projection)", title=title)
    return Chart(
        title, caption, *axes, tuple(layers), aspect=aspect, describe_row=row_describer(results, results.recommended)
    )


def cleaning_loss_chart(results: Results) -> Chart | None:
    if not results.study.uncleaned:
        return None
    methods = [method for method in results.outcomes if method in results.study.uncleaned[0].predictions][::-1]
    if not methods:
        return None
    before = np.array(
        [results.held_out(results.methods[method], results.study.uncleaned)[2].sum() for method in methods]
    )
    after = np.array([results.outcomes[method].loss for method in methods])
    places = np.arange(len(methods), dtype=float)
    return Chart(
        tr("Loss before and after cleaning"),
        tr("Shorter is better. Only training rows are cleaned, so both are judged on the same held-out cases."),
        Axis(tr("Total loss"), from_zero=True),
        Axis("", tuple(results.methods[method].title() for method in methods)),
        (
            Bars(tr("Before"), "muted", before, places + 0.19, tuple(map(amount, before)), 0.34),
            Bars(tr("After"), 0, after, places - 0.19, tuple(map(amount, after)), 0.34),
        ),
    )
