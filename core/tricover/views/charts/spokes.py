"""One case on the map: spokes to the rows that Why lists, how far they reach, and the covers that hold it."""

from dataclasses import replace

import numpy as np

from tricover.learners.rationale import SupportingRows
from tricover.scoring.explain import Explanation
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.charts.cases import class_keys, key_positions
from tricover.views.charts.chart import Layer, Outlines, Spokes
from tricover.views.charts.planes import BLOCK_CELLS, Plane
from tricover.views.charts.shading import cover_outlines


def case_layers(
    results: Results, why: Explanation, plane: Plane, hub: tuple[float, float], with_covers: bool
) -> list[Layer]:
    layers: list[Layer] = [*_holding_covers(why, plane)] if with_covers else []
    support = why.rationale.support
    if support is not None:
        layers += [*_reach(why, support, plane), *_spokes(results, support, plane, hub)]
    return layers


def _spokes(results: Results, support: SupportingRows, plane: Plane, hub: tuple[float, float]) -> list[Spokes]:
    groups, (x, y) = key_positions(results, plane.dataset.truth[support.rows]), plane.positions(support.rows)
    name = tr("Neighbours: true class and vote") if results.loss.classes else tr("Neighbours: true value and weight")
    if support.radii is not None:
        name = tr("Centres of the deciding covers")
    return [
        Spokes(name, key.colour, hub, x[own], y[own], support.rows[own], support.weights[own])
        for group, key in enumerate(class_keys(results))
        if (own := groups == group).any()
    ]


def _reach(why: Explanation, support: SupportingRows, plane: Plane) -> list[Outlines]:
    """The covers that voted, or the ball that reaches the K-th neighbour."""
    predictor = why.policy.predictor
    if support.radii is not None and predictor.covers is not None:
        centres = predictor.model.kept_rows[predictor.covers.covers.centres]
        return cover_outlines(plane, predictor, np.flatnonzero(np.isin(centres, support.rows)))
    if not why.policy.method.uses_k:  # it measures nearness in its own way, and has no K-th
        return []
    ball = plane.cut(why.case.values, support.distances[-1:])[0]
    return [replace(ball, name=tr("As far as the K-th neighbour"), look="dashed")]


def _holding_covers(why: Explanation, plane: Plane) -> list[Outlines]:
    predictor = why.policy.predictor
    if predictor.covers is None:
        return []
    model = predictor.model
    search = predictor.covers.search
    case, size = model.metric.transform(why.case.values), 1 + BLOCK_CELLS // model.metric.attributes
    blocks = (search.centres[start : start + size] for start in range(0, len(search.centres), size))
    distances = np.concatenate([model.metric.distances(case, block) for block in blocks])
    outlines = cover_outlines(plane, predictor, np.flatnonzero(distances <= search.covers.closed_radii))
    return [replace(own, name=tr("Covers that hold it"), look="bold") for own in outlines]
