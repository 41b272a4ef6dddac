"""Cases, covers and regions: exactly, in a slice, in a projection, or by margins."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.methods.catalogue.covers import COVERS
from tricover.methods.covers import Covers, CoverSearch, regions_of
from tricover.methods.model import Model
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.cases import class_dots, row_describer, wrong_dots
from tricover.views.charts.chart import (
    CLEAR,
    CONTESTED,
    Axis,
    Chart,
    Circles,
    Dots,
    Layer,
    Quadrant,
    Shading,
    Span,
    widened,
)
from tricover.views.charts.planes import Direction, project, used_attributes

MapKind = Literal["exact", "margins", "slice", "projection"]
GRID_CELLS = 4_000_000  # the shading's points × attributes, or × classes
GRID_SIDES = (48, 400)
BLOCK_CELLS = 2_000_000
WIDEST_PLOT = 2.4  # its width over its height
LEAST_ROUND = 0.25  # a map whose sides differ more than this is stretched to fill the plot


@dataclass(frozen=True)
class MapRequest:
    kind: MapKind
    method: str
    fold: int | None = None  # None: the model of all rows, or for margins every fold
    attributes: tuple[int, int] | None = None  # of a slice
    through: int | None = None  # the row that a slice goes through
    label: int | None = None  # the class whose margin is x
    marks_wrong: bool = False
    window: tuple[Span, Span] | None = None  # what to shade, if not the span of the data


def map_kinds(results: Results) -> list[MapKind]:
    """Those that apply, the default first."""
    count = len(used_attributes(results.study.model.metric))
    has_covers = results.regions is not None
    applies: dict[MapKind, bool] = {
        "exact": count == 2,
        "margins": has_covers,
        "slice": has_covers and count > 2,
        "projection": count not in (0, 2),
    }
    return [kind for kind, does in applies.items() if does]


def telling_attributes(results: Results) -> tuple[int, int]:
    """The two that best part the classes on their own. Numbers go first, since only they give circles."""
    dataset, model = results.study.dataset, results.study.model
    rows = model.given[:: 1 + len(model.given) // 2000]
    points, labels = model.metric.place(dataset.values[rows]), dataset.learning_labels(rows)
    centred = points.numbers - points.numbers.mean(axis=0)
    centred /= np.maximum(np.abs(centred).max(axis=0), 1e-300)
    between = sum(centred[labels == label].sum(axis=0) ** 2 / (labels == label).sum() for label in np.unique(labels))
    order = np.argsort(-between / np.maximum((centred**2).sum(axis=0), 1e-300), kind="stable")
    first, second = [*model.metric.numbers[order].tolist(), *model.metric.categories.tolist()][:2]
    return first, second


def map_chart(results: Results, request: MapRequest) -> Chart:
    draw = {"exact": _plane_chart, "slice": _plane_chart, "projection": _projection_chart, "margins": _margin_chart}
    chart = draw[request.kind](results, request)
    if request.fold is not None:
        title = tr("{title}: held-out cases of fold {name}", title=chart.title, name=results.folds[request.fold].name)
    elif request.kind == "margins":
        title = tr("{title}: held-out cases of all folds", title=chart.title)
    else:
        title = tr("{title}: model of all rows", title=chart.title)
    return replace(chart, title=title, describe_row=row_describer(results, request.method))


def _model_and_rows(results: Results, fold: int | None) -> tuple[Model, Ints]:
    if fold is None:
        return results.study.model, results.study.model.given
    return results.folds[fold].model, results.folds[fold].held_out


def _wrong(results: Results, request: MapRequest, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    return wrong_dots(results, request.method, rows, x, y) if request.marks_wrong else []


def _typical_row(model: Model) -> int:
    """The centre of the largest cover, so that a slice through it has something to show."""
    covers = COVERS.covers(model)
    return int(model.rows[0 if covers is None else covers.centres[covers.sizes.argmax()]])


def _plane_chart(results: Results, request: MapRequest) -> Chart:
    dataset, (model, rows) = results.study.dataset, _model_and_rows(results, request.fold)
    is_slice, used = request.kind == "slice", used_attributes(model.metric)
    chosen = (request.attributes or telling_attributes(results)) if is_slice else tuple(used)
    if len(set(chosen) & set(used)) != 2:
        raise InputError(tr("Choose two different attributes that vary in these training rows."))
    across, up = (Direction(dataset, model.metric, attribute) for attribute in chosen)
    through = _typical_row(model) if request.through is None else request.through
    everything = np.append(results.study.model.given, through)
    spans = across.span(everything), up.span(everything)
    aspect = None
    if across.scale is not None and up.scale is not None:
        shape = across.scale * np.ptp(spans[0]) / (up.scale * np.ptp(spans[1]))
        aspect = across.scale / up.scale if LEAST_ROUND < shape < 1 / LEAST_ROUND else None
    window = spans
    if aspect is not None:  # the plot will show more than the data's span, and unshaded must mean uncovered
        window = widened(*spans, WIDEST_PLOT / aspect)[0], widened(*spans, 1 / aspect)[1]
    layers: list[Layer] = []
    if (covers := COVERS.covers(model)) is not None:
        layers += _cross_section(results, model, covers, (across, up), through, request.window or window)
    x, y = across.positions(rows), up.positions(rows)
    dots = class_dots(dataset, rows, x, y)
    if is_slice:
        own = np.array([through])
        layers += [replace(layer, look="faint") for layer in dots]
        layers.append(
            Dots(tr("Row {row:,}", row=through + 1), "ink", across.positions(own), up.positions(own), None, "large")
        )
        title = tr("Slice through row {row:,}", row=through + 1)
        caption = tr(
            "The other attributes stay as in this row. The shading is true for it, and unshaded means no cover. "
            "The faint cases lie outside the slice."
        )
    else:
        layers += [*dots, *_wrong(results, request, rows, x, y)]
        title, caption = tr("Exact map"), tr("Each dot is a case, at its own values.")
        if covers is not None:
            caption = tr("A tinted area is one class's region. Unshaded and grey areas are the boundary region.")
    x_axis, y_axis = replace(across.axis, span=spans[0]), replace(up.axis, span=spans[1])
    return Chart(title, caption, x_axis, y_axis, tuple(layers), aspect=aspect)


def _cross_section(
    results: Results,
    model: Model,
    covers: Covers,
    plane: tuple[Direction, Direction],
    through: int,
    window: tuple[Span, Span],
) -> list[Layer]:
    """A cover whose centre lies at h from the plane cuts it in a circle of radius √(r² − h²)."""
    dataset, metric, (across, up) = results.study.dataset, model.metric, plane
    centres, case = model.rows[covers.centres], metric.place(dataset.values[[through]])
    heights = []
    for block in np.array_split(centres, min(len(centres), 1 + len(centres) * metric.attributes // BLOCK_CELLS)):
        terms = metric.terms(metric.place(dataset.values[block]), case)
        terms[:, [across.attribute, up.attribute]] = 0
        heights.append(terms.sum(axis=1))
    squares = covers.radii**2 - np.concatenate(heights)
    cut = np.flatnonzero(squares >= -1e-9 * covers.radii**2)
    if not len(cut):
        return []
    centres, labels, radii = centres[cut], covers.labels[cut], np.sqrt(squares[cut].clip(0))
    cutting = Covers(np.arange(len(cut)), labels, covers.radii[cut], covers.sizes[cut], covers.open_surface)
    search = CoverSearch(cutting, metric.place(dataset.values[centres]))

    classes = len(dataset.schema.classes)
    side = int(np.clip(np.sqrt(GRID_CELLS / max(metric.attributes, classes)), *GRID_SIDES))
    (xs, x_span), (ys, y_span) = (_grid(way, span, side) for way, span in zip(plane, window, strict=True))
    values = np.tile(dataset.values[through], (len(xs) * len(ys), 1))
    values[:, across.attribute], values[:, up.attribute] = np.tile(xs, len(ys)), np.repeat(ys, len(xs))
    margins = search.margins(metric.place(values), classes)[1]
    holders = (margins <= 0).sum(axis=1)
    cells = np.select([holders == 0, holders > 1], [CLEAR, CONTESTED], regions_of(margins)).reshape(len(ys), len(xs))
    name = tr("Covered by several classes") if (holders > 1).any() else ""
    layers: list[Layer] = [Shading(name, "muted", cells, x_span, y_span)]
    if across.scale is not None and up.scale is not None:
        x, y = across.positions(centres), up.positions(centres)
        for label in np.unique(labels).tolist():
            own = labels == label
            layers.append(Circles(tr("Cover"), label, x[own], y[own], radii[own] / across.scale, radii[own] / up.scale))
    return layers


def _grid(direction: Direction, span: Span, side: int) -> tuple[Floats, Span]:
    """The attribute's values at the middles of the cells, and the span that the cells fill."""
    if direction.scale is None and (levels := len(direction.axis.names)) <= side:
        return direction.values(np.arange(levels, dtype=float)), (-0.5, levels - 0.5)
    if direction.axis.warp is not None:  # no value ranks beyond the ends
        ranks = direction.axis.warp[0]
        span = float(np.clip(span[0], ranks[0], ranks[-1])), float(np.clip(span[1], ranks[0], ranks[-1]))
    return direction.values(span[0] + (np.arange(side) + 0.5) / side * (span[1] - span[0])), span


def _projection_chart(results: Results, request: MapRequest) -> Chart:
    dataset, (model, rows) = results.study.dataset, _model_and_rows(results, request.fold)
    if not used_attributes(model.metric):
        raise InputError(tr("No attribute varies, so there is nothing to map."))
    projection = project(dataset, model.metric, model.given)
    x, y = projection.positions(rows)
    return Chart(
        tr("Projection (approximate)"),
        tr("A flat shadow of all attributes: cases that look close may be far apart, so no regions are drawn."),
        projection.axis(0),
        projection.axis(1),
        (*class_dots(dataset, rows, x, y), *_wrong(results, request, rows, x, y)),
    )


def _margin_chart(results: Results, request: MapRequest) -> Chart:
    dataset, classes = results.study.dataset, results.loss.classes
    label = results.action_loss.costly_class if request.label is None else request.label
    folds = results.folds if request.fold is None else [results.folds[request.fold]]
    rows = np.concatenate([fold.held_out for fold in folds])
    margins = np.concatenate([COVERS.of(fold.evidence).margins for fold in folds])
    x, y = _finite(margins[:, label]), _finite(np.delete(margins, label, axis=1).min(axis=1))
    name, is_pair = classes[label], len(classes) == 2
    if is_pair:
        dots = class_dots(dataset, rows, x, y)
        y_label, others = tr("Margin to the covers of “{name}”", name=classes[1 - label]), classes[1 - label]
    else:
        own, others = dataset.labels[rows] == label, tr("Other classes")
        y_label = tr("Margin to the other classes' covers")
        dots = [Dots(others, "muted", x[~own], y[~own], rows[~own]), Dots(name, label, x[own], y[own], rows[own])]
    quadrants = (
        Quadrant(tr("Region: {name}", name=name), label, right=False, up=True),
        Quadrant(
            tr("Region: {name}", name=others) if is_pair else others, 1 - label if is_pair else "muted", True, False
        ),
        Quadrant(tr("Boundary: in both"), "ink", right=False, up=False),
        Quadrant(tr("Boundary: in no cover"), "ink", right=True, up=True),
    )
    return Chart(
        tr("Margins"),
        tr("A margin is how far a case lies outside the nearest cover; below 0 it is inside. This view is exact."),
        Axis(tr("Margin to the covers of “{name}”", name=name), span=_around_zero(x)),
        Axis(y_label, span=_around_zero(y)),
        (*quadrants, *dots, *_wrong(results, request, rows, x, y)),
    )


def _finite(margins: Floats) -> Floats:
    """A class with no cover in some fold is infinitely far, and is drawn at the far edge."""
    known = np.abs(margins) < 1e29
    edge = 1.1 * float(np.abs(margins[known]).max(initial=0)) or 1.0
    return np.where(known, margins, np.sign(margins) * edge).astype(float)


def _around_zero(margins: Floats) -> Span:
    """Every quadrant keeps room for its name."""
    low, high = min(float(margins.min()), 0), max(float(margins.max()), 0)
    width = high - low or 1.0
    return min(low - 0.04 * width, -0.3 * width), max(high + 0.08 * width, 0.3 * width)
