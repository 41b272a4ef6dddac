import numpy as np
import pytest

from tricover.distance.metric import fit_metric
from tricover.distance.outliers import outlier_values
from tricover.features.attribute import Attribute
from tricover.settings.columns import ColumnSettings

RANDOM = np.random.default_rng(0)
AGES = RANDOM.integers(18, 90, size=400).astype(float)
FLAGS = (RANDOM.random(400) < 0.2).astype(float)
ORDINARY = {
    "ages": AGES,
    "incomes": RANDOM.lognormal(10, 1.5, size=2000),
    "counts": RANDOM.poisson(0.05, size=2000).astype(float),
    "a rare flag": np.repeat([0.0, 1], [999, 1]),
    "a rare word": np.array([0.0] * 997 + [0.05, 0.1, 4.0]),
    "rare amounts and one tiny one": np.array([0.0] * 970 + [0.001] + list(range(50, 79))),
    "two groups": np.concatenate([AGES, AGES + 1e6]),
    "three rows": np.array([0, 1, 1e6]),
}


def fitted(column, scaling="auto"):
    attribute = Attribute("x", True, (), ColumnSettings(scaling=scaling))
    return fit_metric([attribute], column[:, None], np.zeros(len(column), int))


def scaled_range(metric, column):
    ends = metric.transform(np.array([[column.min()], [column.max()]]))
    return metric.distances(ends[:1], ends[1:])[0]


@pytest.mark.parametrize("inliers", [AGES, FLAGS, AGES[:12]])
@pytest.mark.parametrize("outliers", [[999999], [-9999], [9999, 999999], [-1e300, 1e300], [99999] * 3])
def test_outliers_do_not_flatten_an_attribute(inliers, outliers):
    column = np.concatenate([outliers, inliers, [np.nan] * 50])
    assert outlier_values(np.sort(column)[:-50]).tolist() == outliers
    assert fitted(column).scales[0] == 1 / np.ptp(inliers)
    assert fitted(column, "min-max").scales[0] == 1 / np.ptp(column[:-50])


@pytest.mark.parametrize("kind", ORDINARY)
def test_ordinary_columns_keep_their_range(kind):
    column = ORDINARY[kind]
    assert not len(outlier_values(np.sort(column)))
    assert scaled_range(fitted(column), column) == pytest.approx(1)


def test_the_quick_test_misses_no_outlier():
    random, n_with_outliers = np.random.default_rng(1), 0
    for rows in random.integers(4, 120, size=300):
        column = np.sort((random.standard_cauchy(rows) ** 3).round())
        inliers = column[~np.isin(column, outlier_values(column))]
        n_with_outliers += len(inliers) < rows
        assert scaled_range(fitted(column), inliers) == pytest.approx(1 if np.ptp(inliers) else 0)
    assert n_with_outliers > 30


def test_an_outlier_does_not_take_the_whole_share():
    values = np.random.default_rng(0).random((500, 2))
    values[0, 0] = 999999
    metric = fit_metric([Attribute("a", True), Attribute("b", True)], values, np.zeros(500, int))
    assert metric.importances(values) == pytest.approx([0.5, 0.5], abs=0.05)
