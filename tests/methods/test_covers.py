import numpy as np
import pytest

from tests import reference
from tricover.decision.actions import ActionLoss
from tricover.decision.expected_loss import best_by_votes, loss_table
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.learners.covering import CoverSearch, build_covers, regions_holding, regions_of
from tricover.prediction import BOUNDARY

RULES = ["own-class", "midpoint", "other-class"]
LINE, SIDES = Points(np.array([[1.0], [5], [9], [0], [2], [6]])), np.array([0, 1, 0, 0, 0, 1])


@pytest.mark.parametrize(("rule", "radii"), list(zip(RULES, [[1, 1, 0], [2.5, 2, 1.5], [4, 3, 3]], strict=True)))
def test_the_worked_covers(rule, radii):
    covers = build_covers(Index(LINE, SIDES), SIDES, rule)
    assert (covers.centres.tolist(), covers.radii.tolist(), covers.sizes.tolist()) == ([0, 1, 2], radii, [3, 2, 1])


def test_the_worked_boundary_case():
    search, case = CoverSearch(build_covers(Index(LINE, SIDES), SIDES, "own-class"), LINE), Points(np.array([[3.1]]))
    labels = search.covers.labels
    assert regions_of(search.margins(case, 2)[1]).tolist() == [BOUNDARY]
    assert (labels[search.nearest_centre(case)], labels[search.strongest_pull(case)]) == (1, 0)
    rule = loss_table(ActionLoss(("P", "N"), ("P", "N"), np.array([[[0.0, 1], [5, 0]]])), np.arange(2))
    assert best_by_votes(labels[search.nearest_surfaces(case, 2)], rule, None).actions.tolist() == [[1, 0]]


def sample(seed):
    random = np.random.default_rng(seed)
    values = random.normal(size=(900, 2 + seed)) * 3
    values = values.round() if seed % 2 else values
    labels = np.digitize(values[:, 0] + random.normal(size=900), [-1, 2])
    return values[:700], labels[:700], values[700:]


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(4))
def test_covers_and_regions_agree_with_the_reference(seed, rule):
    values, labels, cases = sample(seed)
    covers = build_covers(Index(Points(values), labels), labels, rule)
    centres, radii, sizes = map(
        np.array, zip(*reference.covers(reference.euclidean(values, values), labels, rule), strict=True)
    )
    assert (covers.centres.tolist(), covers.sizes.tolist()) == (centres.tolist(), sizes.tolist())
    np.testing.assert_allclose(covers.radii, radii, rtol=1e-12)

    apart, search = reference.euclidean(cases, values[centres]), CoverSearch(covers, Points(values))
    inside = (apart < radii) | (apart == 0) if rule == "other-class" else apart <= radii
    holders = [set(labels[centres][row]) for row in inside]
    expected = [found.pop() if len(found) == 1 else BOUNDARY for found in holders]
    assert regions_of(search.margins(Points(cases), 3)[1]).tolist() == expected
    assert regions_holding(search.is_inside(Points(cases), 3)).tolist() == expected
    assert [regions_holding(search.is_inside(Points(case[None]), 3))[0] for case in cases] == expected
    assert search.nearest_centre(Points(cases)).tolist() == apart.argmin(axis=1).tolist()
    pulls = [np.lexsort((-sizes, (row**2 / sizes).round(10)))[0] for row in apart]
    assert search.strongest_pull(Points(cases)).tolist() == pulls


@pytest.mark.parametrize("rule", RULES)
@pytest.mark.parametrize("seed", range(4))
def test_every_row_is_covered_by_its_own_class_alone(seed, rule):
    values, labels, _ = sample(seed)
    points = Points(values + 1e9, np.full(values.shape[1], 1 / 7))
    inside = CoverSearch(build_covers(Index(points, labels), labels, rule), points).margins(points, 3)[1] <= 0
    twins = reference.euclidean(points.numbers, points.numbers) == 0
    assert inside.tolist() == [[label in labels[row] for label in range(3)] for row in twins]


def test_large_covers_of_repeated_rows_agree_with_the_reference():
    """Each island is one cover of more rows than a search lists. The last batch has more islands than may wait."""
    random = np.random.default_rng(0)
    islands = np.sort(random.integers(130, size=5184))  # in order, so that a batch meets many new ones
    values = np.column_stack([10.0 * islands, random.integers(3, size=5184)])
    labels = islands % 2
    labels[::500] = 2  # some coincide with rows of another class
    covers = build_covers(Index(Points(values), labels), labels, "midpoint")
    expected = reference.covers((reference.euclidean(row[None], values)[0] for row in values), labels, "midpoint")
    np.testing.assert_allclose(np.column_stack([covers.centres, covers.radii, covers.sizes]), expected, rtol=1e-12)
