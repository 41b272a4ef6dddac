"""What cleaning removed, step by step, and what that did to the loss. `models.cleaning` explains the methods."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.metric import Metric
from tricover.features.dataset import Dataset
from tricover.models.cleaning import KEPT, REDUNDANT, Cleaned, consistent_subset
from tricover.models.predictor import Predictor
from tricover.studies.results import Results
from tricover.studies.study import Study
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.charts.bulk import focused_on_bulk
from tricover.views.charts.cases import PlacedRows, faint, row_describer, truth_dots
from tricover.views.charts.chart import HIGHLIGHT, Axis, Bars, Chart, Colour, Dots, Layer, Links
from tricover.views.charts.keys import TargetKeys, target_keys
from tricover.views.charts.planes import Plane, is_slice, used_attributes
from tricover.views.charts.projection import project

# A method's two bars lie on either side of its position, with a small gap between them.
BAR_OFFSET = 0.19
BAR_THICKNESS = 0.34

MAX_CELLS_TO_COMPARE_RULES = 500_000  # rows × attributes; beyond it, condensing twice more would be a noticeable wait


class RowLayout(NamedTuple):
    """Where the training rows are drawn, and on which axes."""

    placed: PlacedRows
    x_axis: Axis
    y_axis: Axis
    aspect: float | None  # as in `Chart`


def cleaning_steps(cleaned: Cleaned) -> dict[int, str]:
    """Return the title of each round of Tomek links by its number, and last that of the outcome under KEPT."""
    n_rounds = int(cleaned.fates.max(initial=0))
    titles = {number: tr("Tomek links, round {number}", number=number) for number in range(1, n_rounds + 1)}
    titles[KEPT] = tr("The rows kept")
    return titles


def cleaning_sentence(cleaned: Cleaned) -> str:
    """Say how many rows were kept, and how many each method removed."""
    n_linked = (cleaned.fates > 0).sum()
    n_redundant = (cleaned.fates == REDUNDANT).sum()
    sentences = [
        tr("Cleaning keeps {kept:,} of {rows:,} rows.", kept=(cleaned.fates == KEPT).sum(), rows=len(cleaned.fates))
    ]
    if n_linked and n_redundant:
        sentences.append(
            tr("Tomek links remove {linked:,}, and condensing {redundant:,}.", linked=n_linked, redundant=n_redundant)
        )
    return " ".join(sentences)


def condensing_sentence(study: Study) -> str:
    """Say how many rows each rule of condensing keeps. It is empty if the study did not condense, or is large."""
    model = study.model
    if model.cleaned is None or study.settings.cleaning.subset == "off":
        return ""
    if len(model.training_rows) * model.metric.n_attributes > MAX_CELLS_TO_COMPARE_RULES:
        return ""
    training = Predictor(study.dataset, replace(model, cleaned=None, states={}), study.settings).training
    rows = np.flatnonzero(model.cleaned.fates <= KEPT)  # those that the Tomek links left
    is_kept_by_hart, _ = consistent_subset(training.points[rows], training.labels[rows], one_at_a_time=True)
    is_kept_in_batches, _ = consistent_subset(training.points[rows], training.labels[rows], one_at_a_time=False)
    return tr(
        "Of {rows:,} rows, Hart's rule keeps {hart:,}, and condensing in batches keeps {batches:,}.",
        rows=len(rows),
        hart=is_kept_by_hart.sum(),
        batches=is_kept_in_batches.sum(),
    )


def cleaning_map(results: Results, step: int) -> Chart | None:
    """Return a scatter plot of the training rows at one of `cleaning_steps`, or None if no attribute varies."""
    study = results.study
    model = study.model
    cleaned = model.cleaned
    assert cleaned is not None
    if not used_attributes(model.metric):
        return None

    layout = _lay_out(study.dataset, model.metric, model.training_rows)
    truth = study.dataset.truth
    target = target_keys(study, results.loss)
    if step == KEPT:
        layers, caption = _outcome_layers(layout.placed, cleaned, truth, target)
    else:
        layers, caption = _round_layers(layout.placed, cleaned, step, truth, target)

    title = cleaning_steps(cleaned)[step]
    if is_slice(model.metric):
        title = tr("{title} (approximate projection)", title=title)
    chart = Chart(
        title=title,
        caption=caption,
        x=layout.x_axis,
        y=layout.y_axis,
        layers=tuple(layers),
        aspect=layout.aspect,
        describe_row=row_describer(results, results.recommended),
    )
    return focused_on_bulk(chart)


def _lay_out(dataset: Dataset, metric: Metric, rows: Ints) -> RowLayout:
    """Place the rows along the attributes themselves, or if there are more than two, along the principal components."""
    if is_slice(metric):
        projection = project(dataset, metric, rows)
        placed = PlacedRows(rows, *projection.positions(rows))
        return RowLayout(placed, projection.axis(0), projection.axis(1), aspect=None)
    plane = Plane.through(dataset, metric, tuple(used_attributes(metric)), dataset.values[0])
    placed = PlacedRows(rows, *plane.positions(rows))
    x_direction, y_direction = plane.directions
    return RowLayout(placed, x_direction.axis, y_direction.axis, plane.aspect(plane.window_around(rows)))


def _outcome_layers(placed: PlacedRows, cleaned: Cleaned, truth: Floats, target: TargetKeys) -> tuple[list[Layer], str]:
    """Return the layers and the caption that show the rows kept. `truth` (table rows,) is of the whole table."""
    is_kept = cleaned.fates == KEPT
    removed_dots = placed.take(~is_kept).dots(tr("Removed"), "muted")
    layers: list[Layer] = [replace(removed_dots, look="faint")]
    layers += truth_dots(placed.take(is_kept), truth, target)
    return layers, tr("The models learn only from the rows that are kept.")


def _round_layers(
    placed: PlacedRows, cleaned: Cleaned, round_number: int, truth: Floats, target: TargetKeys
) -> tuple[list[Layer], str]:
    """Return the layers and the caption that show one round's links, over the rows that were still there."""
    link_rounds = cleaned.links[:, 2]
    pairs = cleaned.links[link_rounds == round_number, :2]  # (links, 2) indices among the training rows
    linked = pairs.ravel()
    was_removed_earlier = (cleaned.fates > 0) & (cleaned.fates < round_number)
    is_removed_now = cleaned.fates == round_number
    links = Links("", "ink", placed.x[pairs], placed.y[pairs])
    # A link is often too short to see, so a ring marks its middle.
    rings_name = tr("Tomek links: {count:,}", count=len(pairs))
    rings = Dots(rings_name, "ink", links.x.mean(axis=1), links.y.mean(axis=1), look="ring")

    layers: list[Layer] = [
        *faint(truth_dots(placed.take(~was_removed_earlier), truth, target)),
        links,
        *truth_dots(placed.take(linked), truth, target),
        rings,
    ]
    caption = tr("A link joins two rows of different classes that are each other's nearest neighbour.")
    if is_removed_now[linked].all():
        caption += " " + tr("Cleaning removes both.")
    else:
        layers.append(placed.take(is_removed_now).crosses(tr("Removed")))
    return layers, caption


def cleaning_loss_chart(results: Results) -> Chart | None:
    """Return each method's held-out loss with and without cleaning, or None if the study has no such comparison."""
    uncleaned_folds = results.study.uncleaned
    if not uncleaned_folds:
        return None
    methods = [method for method in results.outcomes if method in uncleaned_folds[0].predictions]
    if not methods:
        return None
    methods.reverse()  # the axis runs upwards

    losses_before = []
    for method in methods:
        _, _, case_losses = results.held_out(results.methods[method], uncleaned_folds)
        losses_before.append(case_losses.sum())
    losses_after = [results.outcomes[method].loss for method in methods]
    return Chart(
        title=tr("Loss before and after cleaning"),
        caption=tr(
            "A shorter bar is better. Only training rows are cleaned, so both bars count the same held-out cases."
        ),
        x=Axis(tr("Total loss"), from_zero=True),
        y=Axis("", names=tuple(results.methods[method].title() for method in methods), heading=tr("Method")),
        layers=(
            _loss_bars(tr("Before"), "muted", np.array(losses_before), BAR_OFFSET),
            _loss_bars(tr("After"), HIGHLIGHT, np.array(losses_after), -BAR_OFFSET),
        ),
    )


def _loss_bars(name: str, colour: Colour, losses: Floats, offset: float) -> Bars:
    """Return a bar for each of the `losses` (methods,), at `offset` from its method's position."""
    positions = np.arange(len(losses), dtype=float) + offset
    texts = tuple(amount(loss) for loss in losses)
    return Bars(name, colour, x=losses, y=positions, texts=texts, thickness=BAR_THICKNESS)
