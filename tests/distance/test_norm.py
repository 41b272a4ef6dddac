import numpy as np
import pytest

from tests import reference
from tricover.distance.metric import fit_metric
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.index import Index, condense_block
from tricover.features.attribute import Attribute
from tricover.learners.covering import build_covers


@pytest.mark.parametrize(("name", "area"), [("euclidean", np.pi), ("manhattan", 2)])
def test_an_outline_is_the_unit_ball(name, area):
    norm = NORMS[name]
    x, y = norm.outline().T
    np.testing.assert_allclose(norm.distances(norm.terms(x) + norm.terms(y)), 1)
    assert (x[:-1] @ y[1:] - x[1:] @ y[:-1]) / 2 == pytest.approx(area, rel=1e-3)


def test_manhattan_shares_are_of_the_mean_gaps():
    random = np.random.default_rng(0)
    values = np.column_stack([random.random(4000), random.integers(2, size=4000)])
    attributes = [Attribute("x", True), Attribute("flag", False, ("n", "y"))]
    metric = fit_metric(attributes, values, np.zeros(4000, int), "manhattan")
    assert metric.importances(values) == pytest.approx([0.4, 0.6], abs=0.02)  # 1/3 against 1/2


def test_manhattan_covers_agree_with_the_reference():
    values = np.random.default_rng(0).normal(size=(700, 5))
    labels = (values[:, 0] * values[:, 1] > 0).astype(int)
    covers = build_covers(Index(Points(values, norm="manhattan"), labels), labels, "midpoint")
    expected = reference.covers(reference.manhattan(values, values), labels, "midpoint")
    np.testing.assert_allclose(np.column_stack([covers.centres, covers.radii, covers.sizes]), expected, rtol=1e-12)


@pytest.mark.parametrize(("norm", "added"), [("euclidean", [2]), ("manhattan", [2, 3])])
def test_harts_rule_follows_the_norm(norm, added):
    points, labels = Points(np.array([[3.0, 0], [9, 9], [2, 2], [0, 0]]), norm=norm), np.array([0, 1, 1, 1])
    nearest, distances = Index(points[:2]).nearest(points, 1)
    assert condense_block(points, labels, slice(2, 4), nearest[:, 0].astype(int), distances[:, 0]).tolist() == added
