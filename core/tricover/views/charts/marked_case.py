"""The explained case on the Map: its dot, spokes to the rows that Why lists, and the balls that hold those rows."""

from dataclasses import replace

import numpy as np

from tricover.arrays import Floats
from tricover.learners.rationale import SupportingRows
from tricover.scoring.explain import Explanation
from tricover.text import tr
from tricover.views.charts.cases import PlacedRows, title_or_number
from tricover.views.charts.chart import Dots, Layer, Outlines, Spokes
from tricover.views.charts.keys import TargetKeys
from tricover.views.charts.map_cases import is_same_encoding
from tricover.views.charts.map_request import MapRequest
from tricover.views.charts.planes import Plane
from tricover.views.charts.sections import ball_blocks, ball_sections, cover_outlines

Position = tuple[float, float]


def mark_case(
    why: Explanation, values: Floats, request: MapRequest, plane: Plane, target: TargetKeys
) -> tuple[Position, list[Layer]]:
    """Return where the case is drawn, and its layers from back to front.

    `values` (attributes,) is the case in the encoding of the map's `plane`, which need not be that of `why`.
    """
    answer = title_or_number(why.answer, why.loss.action_titles)
    row = request.row
    is_unedited_row = row >= 0 and np.array_equal(values, plane.dataset.values[row], equal_nan=True)
    if is_unedited_row:
        position = _row_position(plane, row)
        name = tr("Row {row:,} → {answer}", row=row + 1, answer=answer)
    else:
        position = plane.position_of(values)
        name = tr("This case → {answer}", answer=answer)

    layers: list[Layer] = [*_outlines(why, request, plane)]
    support = why.rationale.support
    if support is not None:
        layers += _spokes(_spokes_name(support), support, plane, position, target)
    x, y = position
    layers.append(Dots(name, "ink", np.array([x]), np.array([y]), look="large"))
    return position, layers


def _row_position(plane: Plane, row: int) -> Position:
    """Along a category, the mark lies on the row's jittered dot. Along a number it is exact, to match the shading."""
    x, y = plane.position_of(plane.dataset.values[row])
    x_direction, y_direction = plane.directions
    rows = np.array([row])
    if not x_direction.is_number:
        x = float(x_direction.row_positions(rows)[0])
    if not y_direction.is_number:
        y = float(y_direction.row_positions(rows)[0])
    return x, y


def _outlines(why: Explanation, request: MapRequest, plane: Plane) -> list[Outlines]:
    """Return the sections of the balls that decided the case, in the distance of the model that decided it."""
    case_plane = Plane.through(why.policy.dataset, why.policy.model.metric, plane.attributes, why.values)
    if not _have_matching_axes(case_plane, plane):
        return []
    layers = []
    if why.goes_by_regions or request.kind == "covers":
        layers += _holding_covers(why, case_plane)
    if why.rationale.support is not None:
        layers += _support_outlines(why, why.rationale.support, case_plane)
    return [_moved_to_plane(outlines, case_plane, plane) for outlines in layers]


def _have_matching_axes(first: Plane, second: Plane) -> bool:
    """Return whether an outline from one plane can be drawn in the other. Each model scores a text in its own way."""
    for index in first.attributes:
        attribute = first.dataset.schema.attributes[index]
        if not is_same_encoding(attribute, second.dataset.schema.attributes[index]):
            return False
        if attribute.text_part is not None and first.metric is not second.metric:
            return False
    direction_pairs = zip(first.directions, second.directions, strict=True)
    return all(one.axis.label == other.axis.label for one, other in direction_pairs)  # the label names any spacing


def _moved_to_plane(outlines: Outlines, source: Plane, plane: Plane) -> Outlines:
    """Along an axis that is spaced by rank, each model's training rows put the same value at another position."""
    centres = source.cases_at(outlines.x, outlines.y)
    x_direction, y_direction = plane.directions
    return replace(outlines, x=x_direction.positions_of(centres), y=y_direction.positions_of(centres))


def _holding_covers(why: Explanation, plane: Plane) -> list[Outlines]:
    """Return the outlines of all the covers in which the case lies."""
    predictor = why.policy.predictor
    if predictor.covers is None:
        return []
    metric = predictor.model.metric
    centres = predictor.covers.search.centres
    case_point = metric.transform(why.case.values)
    blocks = ball_blocks(len(centres), metric.n_attributes)
    distances = np.concatenate([metric.distances(case_point, centres[block]) for block in blocks])
    holding_covers = np.flatnonzero(distances <= predictor.covers.covers.closed_radii)
    layers = cover_outlines(plane, predictor, holding_covers)
    return [replace(outlines, name=tr("Covers that hold it"), look="bold") for outlines in layers]


def _support_outlines(why: Explanation, support: SupportingRows, plane: Plane) -> list[Outlines]:
    """Return the outlines of the covers that voted, or of the ball around the case that reaches the K-th neighbour."""
    predictor = why.policy.predictor
    if support.radii is not None and predictor.covers is not None:
        centre_rows = predictor.model.kept_rows[predictor.covers.covers.centres]
        voting_covers = np.flatnonzero(np.isin(centre_rows, support.rows))
        return cover_outlines(plane, predictor, voting_covers)
    if not why.policy.method.uses_k:  # such a method finds its neighbours by a distance of its own
        return []
    outlines, _ = ball_sections(plane, why.case.values, radii=support.distances[-1:])
    return [replace(outlines, name=tr("K-th neighbour's distance"), look="dashed")]


def _spokes_name(support: SupportingRows) -> str:
    if support.radii is not None:
        return tr("Voting covers")
    return tr("Neighbours")


def _spokes(name: str, support: SupportingRows, plane: Plane, hub: Position, target: TargetKeys) -> list[Spokes]:
    """Return spokes from the `hub` to the supporting rows, in a layer for each class or quintile among those rows."""
    placed = PlacedRows(support.rows, *plane.positions(support.rows))
    key_indices = target.indices_of(plane.dataset.truth[support.rows])
    layers = []
    for index in np.unique(key_indices).tolist():
        has_key = key_indices == index
        ends = placed.take(has_key)
        layers.append(Spokes(name, target.keys[index].colour, hub, ends.x, ends.y, ends.rows, support.weights[has_key]))
    return layers
