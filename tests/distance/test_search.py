import numpy as np
import pytest

from tests import reference
from tricover.distance.metric import fit_metric
from tricover.distance.norm import NORMS
from tricover.distance.points import Points
from tricover.distance.search.index import Index
from tricover.features.attribute import Attribute
from tricover.settings.columns import ColumnSettings

LEVELS = tuple("abcdef")
STAR = tuple(tuple(0 if a == b else 1 if 0 in (a, b) else 2 for b in range(4)) for a in range(4))  # not Euclidean
TWO_ALIKE = ((0, 0, 3), (0, 0, 3), (3, 3, 0))


@pytest.fixture(params=NORMS)
def norm(request):
    return request.param


def mixed(random, rows):
    attributes = [
        Attribute(kind, True, (), ColumnSettings(scaling=kind, weight=float(random.choice([0.5, 1, 3]))))
        for kind in ("min-max", "z-score", "robust", "rank", "none")
    ]
    tables = [
        ColumnSettings(),
        ColumnSettings(table="ordered", levels=LEVELS[::-1], weight=2),
        ColumnSettings(table="cyclic", levels=LEVELS[:5]),
        ColumnSettings(table="custom", levels=LEVELS[:4], distances=STAR),
        ColumnSettings(table="custom", levels=LEVELS[:3], distances=TWO_ALIKE),
    ]
    attributes += [Attribute("category", False, LEVELS, table) for table in tables]
    attributes.append(Attribute("many", False, tuple(f"n{level}" for level in range(70))))
    values = np.column_stack(
        [random.normal(size=(rows, 5)), random.integers(6, size=(rows, 5)), random.integers(70, size=rows)]
    )
    values[:, 4] += 1e9
    values[random.random(values.shape) < 0.05] = np.nan
    return attributes, values[random.integers(rows, size=rows)]


@pytest.mark.parametrize("seed", range(4))
def test_mixed_attributes_agree_with_the_reference(seed, norm):
    random = np.random.default_rng(seed)
    attributes, values = mixed(random, 530)
    training, cases = values[:500], values[500:].copy()
    cases[:5, 5:10] = len(LEVELS)  # never seen
    cases[5:8, :3] *= 50
    metric = fit_metric(attributes, training, np.zeros(500, int), norm)
    positions, scores = Index(metric.transform(training)).nearest(metric.transform(cases), 43)
    expected = reference.distances(attributes, training, cases, norm)
    assert positions.tolist() == reference.least(expected.round(10), 43).tolist()
    np.testing.assert_allclose(scores, np.sort(expected)[:, :43], rtol=1e-11)
    np.testing.assert_allclose(metric.distances(metric.transform(cases[:1]), metric.transform(training)), expected[0])


@pytest.mark.parametrize("has_radii", [False, True])
def test_a_scan_and_the_tree_agree_on_whether_a_row_is_within_reach(norm, has_radii):
    random = np.random.default_rng(0)
    attributes, values = mixed(random, 360)
    metric = fit_metric(attributes, values[:300], np.zeros(300, int), norm)
    index = Index(metric.transform(values[:300]), radii=random.random(300) if has_radii else None)
    cases = metric.transform(values[300:])
    least_scores = index.nearest(cases, 1)[1][:, 0]
    for max_scores, expected in [(least_scores, True), (np.nextafter(least_scores, -np.inf), False)]:
        alone = [index.has_row_within(cases[row : row + 1], max_scores[row : row + 1])[0] for row in range(60)]
        assert alone == index.has_row_within(cases, max_scores).tolist() == [expected] * 60


def clouds(random, rows, width):
    yield random.normal(size=(rows, width))
    yield random.integers(3, size=(rows, width)).astype(float)  # duplicates and ties
    yield 1e9 + random.integers(40, size=(rows, width)) / 8
    yield random.integers(16, size=(rows, width)) + 1e9 * (random.random((rows, 1)) < 0.5)  # float32 sees two points
    yield random.normal(size=(rows, width)) * 1e-30
    yield random.normal(size=(rows, width)) * np.where(random.random((rows, 1)) < 0.01, 1e25, 1)


@pytest.mark.parametrize("width", [1, 2, 7, 16, 41])
def test_every_kind_of_score_agrees_with_the_reference(width, norm):
    random = np.random.default_rng(width)
    for values in clouds(random, 1500, width):
        training, cases = values[:1350], values[1350:]
        distances = getattr(reference, norm)(cases, training)
        rows, queries = Points(training, norm=norm), Points(cases, norm=norm)
        labels, query_labels = random.integers(3, size=1350), random.integers(3, size=150)
        radii = np.median(distances.min(axis=1)) * random.integers(8, size=1350) / 4
        sizes = random.integers(1, 50, size=1350) ** 2
        searches = [
            (Index(rows).nearest(queries, 43), distances),
            (
                Index(rows, labels).nearest(queries, 2, query_labels),
                np.where(labels == query_labels[:, None], np.inf, distances),
            ),
            (Index(rows, radii=radii).nearest(queries, 13), distances - radii),
            (Index(rows, sizes=sizes).nearest(queries, 1), distances**2 / sizes),
        ]
        for (positions, scores), expected in searches:
            best = np.sort(expected)[:, : scores.shape[1]]
            slack = 1e-12 * min(radii.max(), np.abs(expected).max())  # d − r can cancel
            np.testing.assert_allclose(scores, best, rtol=1e-12, atol=slack)
            np.testing.assert_allclose(np.take_along_axis(expected, positions, 1), best, rtol=1e-12, atol=slack)
        usual = np.abs(cases).max(axis=1) < 1e20  # from further off, all rows tie to twelve digits
        assert (searches[0][0][0] == reference.least(distances, 43))[usual].all()


def coded_rows(random, rows, levels, weights, numbers, norm):
    """Return points with these categories after some numbers, and the distances of the last 100 to the others."""
    attributes = [Attribute("x", True, (), ColumnSettings(scaling="none"))] * numbers
    for count, weight in zip(levels, weights, strict=True):
        attributes.append(Attribute("kind", False, tuple(map(str, range(count))), ColumnSettings(weight=weight)))
    codes = np.minimum(random.geometric(0.3, (rows, len(levels))) - 1, np.array(levels) - 1)
    codes[:, np.array(levels) > 2**16] += 2**16 * random.integers(2, size=(rows, 1))  # alike in their low 16 bits
    values = np.column_stack([random.integers(9, size=(rows, numbers)) / 8, codes])
    gaps = np.abs(values[-100:, None] - values[:-100])
    gaps[:, :, numbers:] = (gaps[:, :, numbers:] > 0) * weights
    power = reference.POWERS[norm]
    points = fit_metric(attributes, values[:-100], np.zeros(rows - 100, int), norm).transform(values)
    return points[:-100], points[-100:], (gaps**power).sum(axis=2) ** (1 / power)


@pytest.mark.parametrize(
    ("levels", "weights", "numbers"),
    [
        ([30], [1], 0),  # thousands of rows tie
        ([30] * 9, [1] * 9, 0),
        ([2, 3, 7, 70_000], [1, 1, 1, 1], 3),
        ([5, 5, 40], [1024, 1 / 64, 1], 2),
        ([4] * 41, [0.5] * 41, 1),
    ],
)
def test_categories_lose_no_row_and_no_tie(levels, weights, numbers, norm):
    random = np.random.default_rng(numbers)
    rows, queries, distances = coded_rows(random, 3100, levels, weights, numbers, norm)
    for k in (1, 43):
        positions, scores = Index(rows).nearest(queries, k)
        assert positions.tolist() == reference.least(distances, k).tolist()
        np.testing.assert_allclose(scores, np.sort(distances)[:, :k], rtol=1e-12)

    radii = random.integers(8, size=len(rows)) / 4
    sizes = random.integers(1, 50, size=len(rows))
    searches = [(Index(rows, radii=radii), distances - radii), (Index(rows, sizes=sizes), distances**2 / sizes)]
    for index, expected in searches:
        np.testing.assert_allclose(index.nearest(queries, 5)[1], np.sort(expected)[:, :5], rtol=1e-12, atol=1e-11)


@pytest.mark.parametrize("class_shares", [[0.9, 0.1], [0.2, 0.5, 0.3], [1.0]])
def test_the_nearest_row_of_another_class_agrees_with_the_reference(class_shares):
    random = np.random.default_rng(0)
    values = random.integers(6, size=(900, 4)).astype(float)
    labels = random.choice(len(class_shares), 900, p=class_shares)
    rows = random.permutation(900)[:300]
    positions, distances = Index(Points(values), labels).nearest_of_other_class(rows)
    expected = np.where(labels[rows, None] == labels, np.inf, reference.euclidean(values[rows], values))
    np.testing.assert_allclose(distances, expected.min(axis=1), rtol=1e-12)
    assert positions.tolist() == np.where(np.isinf(distances), -1, expected.argmin(axis=1)).tolist()


def test_equal_steps_tie_whatever_the_scale():
    training = np.array([[4.0], [2], [0], [255]])
    metric = fit_metric([Attribute("x", True)], training, np.zeros(4, int))
    positions, scores = Index(metric.transform(training)).nearest(metric.transform(np.array([[3.0]])), 2)
    assert positions.tolist() == [[0, 1]]
    assert scores[0, 0] == scores[0, 1]


def test_too_few_rows_and_no_columns():
    positions, scores = Index(Points(np.empty((2, 0)))).nearest(Points(np.empty((1, 0))), 3)
    assert positions.tolist() == [[0, 1, -1]]
    assert scores.tolist() == [[0, 0, np.inf]]


def test_within_leaves_out_rows_beyond_it():
    index = Index(Points(np.array([[0.0], [2], [5]])))
    assert index.nearest(Points(np.zeros((2, 1))), 3, max_scores=np.array([2.0, 1.9]))[0].tolist() == [
        [0, 1, -1],
        [0, -1, -1],
    ]


def test_a_wide_sparse_table_agrees_with_the_reference(norm):
    random = np.random.default_rng(0)
    values = (random.random((640, 703)) < 0.01) * random.integers(-2, 3, size=(640, 703)).astype(float)
    values[:, 0], values[600:605] = random.integers(9, size=640) / 8, random.integers(2, size=(5, 703))
    positions, scores = Index(Points(values[:600], norm=norm)).nearest(Points(values[600:], norm=norm), 20)
    distances = getattr(reference, norm)(values[600:], values[:600])
    assert positions.tolist() == reference.least(distances, 20).tolist()
    np.testing.assert_allclose(scores, np.sort(distances)[:, :20], rtol=1e-12)


def test_a_pilot_threshold_that_is_too_tight_loses_no_row(norm):
    random = np.random.default_rng(0)
    training, cases = random.integers(4, size=(6400, 13)).astype(float), random.integers(4, size=(500, 13)) / 1.0
    training[:320:32] = cases[0]  # all in the pilot sample
    positions, scores = Index(Points(training, norm=norm)).nearest(Points(cases, norm=norm), 32)
    distances = getattr(reference, norm)(cases[:100], training)
    assert positions[:100].tolist() == reference.least(distances, 32).tolist()
    assert np.isfinite(scores).all()


@pytest.mark.parametrize("width", [1, 3, 40])
def test_quantisation_loses_no_row(width, norm):
    """Each cluster is a few steps of the quantiser across. Some lie beyond its extent, and so do some cases."""
    random = np.random.default_rng(width)
    centres = random.normal(size=(20, width))
    centres[0] *= 1000
    values = centres[random.integers(20, size=900)] + random.normal(size=(900, width)) * 2e-4
    values[-20:] *= 30
    training, cases, radii = values[:800], values[800:], random.random(800) * 1e-4
    distances = getattr(reference, norm)(cases, training)
    for given, scores in ((None, distances), (radii, distances - radii)):
        positions, _ = Index(Points(training, norm=norm), radii=given).nearest(Points(cases, norm=norm), 5)
        np.testing.assert_allclose(np.take_along_axis(scores, positions, 1), np.sort(scores)[:, :5], rtol=1e-12)


def test_an_index_of_no_rows_finds_none():
    positions, scores = Index(Points(np.empty((0, 3)))).nearest(Points(np.ones((2, 3))), 1)
    assert (positions.tolist(), scores.tolist()) == ([[-1], [-1]], [[np.inf], [np.inf]])
