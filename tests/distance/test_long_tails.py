"""Under automatic scaling, a long-tailed number counts in the distance as much as an ordinary one."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.distance.metric import fit_metric
from tricover.features.attribute import Attribute
from tricover.settings.columns import ColumnSettings

N_ROWS = 4000
RANDOM = np.random.default_rng(0)
INCOMES = np.append(RANDOM.lognormal(10.7, 0.7, N_ROWS - 4), [1e6, 2e6, 3.5e6, 6e6])
LONG_TAILED = {
    "incomes": INCOMES,
    "debts": -INCOMES,
    "profits and losses": INCOMES * RANDOM.choice([-1, 1], N_ROWS),
    "six orders of magnitude": 10 ** RANDOM.uniform(0, 6, N_ROWS),
    "sparse counts": (RANDOM.random(N_ROWS) < 0.15) * np.ceil(RANDOM.lognormal(0, 1.2, N_ROWS)),
    "blanks and huge outliers": np.append(INCOMES[502:], [np.nan] * 500 + [-1e300, 1e300]),
    "tiny units": INCOMES * 1e-200,
}
ORDINARY = {
    "normal": RANDOM.normal(size=N_ROWS),
    "exponential": RANDOM.exponential(size=N_ROWS),
    "counts": RANDOM.poisson(1.5, N_ROWS).astype(float),
    "a rare flag": (RANDOM.random(N_ROWS) < 0.01).astype(float),
    "ages with a code for missing": np.append(RANDOM.integers(18, 90, N_ROWS - 1), 999999.0),
}


def beside_a_normal_column(column, scaling="auto"):
    values = np.column_stack([ORDINARY["normal"], column])
    attributes = [Attribute("normal", True), Attribute("x", True, (), ColumnSettings(scaling=scaling))]
    return fit_metric(attributes, values, np.zeros(N_ROWS, int)), values


@pytest.mark.parametrize("kind", LONG_TAILED)
def test_a_long_tail_gets_an_ordinary_share(kind):
    metric, values = beside_a_normal_column(LONG_TAILED[kind])
    assert metric.long_tailed_indices == [1]
    assert 0.35 < metric.importances(values)[1] < 0.8
    assert np.isfinite(metric.transform(values).numbers).all()


@pytest.mark.parametrize("kind", ORDINARY)
def test_an_ordinary_column_is_not_transformed(kind):
    metric, values = beside_a_normal_column(ORDINARY[kind])
    assert np.array_equal(metric.transform(values).numbers, values)


def test_min_max_stays_as_set():
    metric, values = beside_a_normal_column(INCOMES, "min-max")
    assert metric.scales[1] == 1 / np.ptp(INCOMES)
    assert metric.importances(values)[1] < 0.05


def test_a_value_beyond_the_training_range_stays_far():
    metric, _ = beside_a_normal_column(INCOMES)
    cases = metric.transform(np.array([[0, INCOMES.max()], [0, INCOMES.max() + 4 * np.ptp(INCOMES)]]))
    assert metric.distances(cases[:1], cases[1:]) == pytest.approx([2])


@pytest.mark.parametrize("method", ["knn-cost", "ctk"])
def test_neighbours_and_covers_use_a_long_tailed_income(method, tmp_path):
    random = np.random.default_rng(1)
    table = pd.DataFrame(random.random((800, 2)), columns=["age", "tenure"]).assign(income=INCOMES[-800:])
    table["class"] = np.where(table["income"] < 45_000, "bad", "good")
    cases = table[:200]
    result = tricover.study(table[200:], target="class", folds=2, methods=method, k=5)
    result.write(tmp_path, (), painter=None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover", method)

    decisions = result.score(cases, method)["decision"]

    assert (decisions == cases["class"]).mean() > 0.92
    assert tricover.load(tmp_path / "model.tricover").score(cases, method)["decision"].equals(decisions)
