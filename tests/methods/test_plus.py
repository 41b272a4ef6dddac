"""What `ctk-plus` promises: good, calibrated and repeatable probabilities, and true explanations."""

import dataclasses

import numpy as np
import pytest

from tricover.distance.metric import fit_metric
from tricover.methods.plus.model import PlusPredictor, fit_plus
from tricover.methods.training import Training
from tricover.progress import watching
from tricover.settings.study import ColumnSettings
from tricover.table.attributes import Attribute


def numbers(count):
    return [Attribute(f"x{place}", True) for place in range(count)]


def category(count, **settings):
    return Attribute("kind", False, tuple(f"level {level}" for level in range(count)), ColumnSettings(**settings))


def number(**settings):
    return Attribute("set", True, (), ColumnSettings(**settings))


def training_of(attributes, values, truth, classes=None, groups=None):
    """With `classes` 0 the truth is a number."""
    truth = np.asarray(truth, float if classes == 0 else int)
    metric = fit_metric(attributes, values, np.zeros(len(truth), int) if classes == 0 else truth)
    return Training(
        tuple(attributes), values, truth, int(truth.max()) + 1 if classes is None else classes, metric, 0, groups
    )


def fitted(*given, **named):
    training = training_of(*given, **named)
    return PlusPredictor(fit_plus(training), training)


def logistic(rows, seed=0, offset=0.0):
    """Values, labels, and each row's true chance of class 1."""
    random = np.random.default_rng(seed)
    values = random.normal(size=(rows, 5))
    chances = 1 / (1 + np.exp(offset + 1 - 2 * values[:, 0] + values[:, 1]))
    return values, 1 * (random.random(rows) < chances), chances


def mixed(rows, classes, seed=0):
    random = np.random.default_rng(seed)
    labels = random.integers(classes, size=rows)
    centres = np.random.default_rng(9).normal(size=(classes, 6)) * 3
    values = np.column_stack([centres[labels] + random.normal(size=(rows, 6)), random.integers(4, size=rows)])
    values[random.random(values.shape) < 0.02] = np.nan
    return [*numbers(6), category(4)], values, labels


def test_probabilities_are_near_the_true_ones():
    values, labels, chances = logistic(5000)
    found = fitted(numbers(5), values[:2000], labels[:2000]).estimates(values[2000:])[:, 1]
    assert np.abs(found - chances[2000:]).mean() < 0.08
    for low in (0.0, 0.2, 0.4, 0.6, 0.8):
        band = (low <= found) & (found < low + 0.2)
        assert found[band].mean() == pytest.approx(chances[2000:][band].mean(), abs=0.05)


def test_a_bounded_sample_keeps_a_rare_class_calibrated(monkeypatch):
    monkeypatch.setattr("tricover.methods.plus.learners.panel.SAMPLE_ROWS", 2000)
    values, labels, chances = logistic(16000, offset=4.0)
    found = fitted(numbers(5), values[:12000], labels[:12000]).estimates(values[12000:])[:, 1]
    assert found.mean() == pytest.approx(chances[12000:].mean(), rel=0.15)
    assert np.abs(found - chances[12000:]).mean() < 0.02


def test_xor_is_found_among_noise():
    values = np.random.default_rng(1).uniform(-1, 1, (3000, 20))
    labels = 1 * (values[:, 3] * values[:, 11] > 0)
    decided = fitted(numbers(20), values[:1800], labels[:1800]).estimates(values[1800:]).argmax(axis=1)
    assert (decided != labels[1800:]).mean() < 0.05


@pytest.mark.parametrize("table", ["auto", "learned"])
def test_random_labels_give_no_confidence(table):
    random = np.random.default_rng(2)
    values = np.column_stack([random.normal(size=(2000, 10)), random.integers(300, size=2000)])
    labels = random.integers(2, size=2000)
    found = fitted([*numbers(10), category(300, table=table)], values[:1000], labels[:1000]).estimates(values[1000:])
    assert np.abs(found[:, 1] - 0.5).mean() < 0.06


def test_repeated_rows_get_their_class_shares():
    random = np.random.default_rng(3)
    values = random.integers(3, size=(3000, 2)).astype(float)
    shares = random.uniform(0.1, 0.9, (3, 3))
    labels = random.random(3000) < shares[tuple(values.astype(int).T)]
    cases = np.argwhere(shares > 0).astype(float)
    found = fitted([category(3), category(3)], values, labels).estimates(cases)[:, 1]
    assert np.abs(found - shares.ravel()).mean() < 0.05


@pytest.mark.parametrize("classes", [3, 30])
def test_many_classes(classes):
    attributes, values, labels = mixed(1200, classes)
    found = fitted(attributes, values[:900], labels[:900]).estimates(values[900:])
    accuracy = (found.argmax(axis=1) == labels[900:]).mean()
    assert accuracy > 0.85
    assert found.max(axis=1).mean() == pytest.approx(accuracy, abs=0.05)


@pytest.mark.parametrize("classes", [2, 12])
def test_a_case_gets_the_same_bits_alone_and_on_any_threads(classes, monkeypatch):
    attributes, values, labels = mixed(700, classes)
    monkeypatch.setenv("TRICOVER_THREADS", "2")
    together = fitted(attributes, values[:600], labels[:600]).estimates(values[600:])
    monkeypatch.setenv("TRICOVER_THREADS", "1")
    predictor = fitted(attributes, values[:600], labels[:600])
    alone = np.vstack([predictor.estimates(case[None]) for case in values[600:]])
    assert np.array_equal(together, alone)


RANDOM = np.random.default_rng(4)
AWKWARD = {
    "one row": (RANDOM.normal(size=(1, 2)), [0]),
    "two rows": (RANDOM.normal(size=(2, 2)), [0, 1]),
    "five rows": (RANDOM.normal(size=(5, 2)), [0, 1, 0, 1, 2]),
    "thirty rows": (RANDOM.normal(size=(30, 2)), [0, 1] * 15),
    "a class of one row": (RANDOM.normal(size=(30, 2)), [0] * 29 + [1]),
    "a class for each row": (RANDOM.normal(size=(12, 2)), list(range(12))),
    "one class": (RANDOM.normal(size=(30, 2)), [0] * 30),
    "constant": (np.ones((30, 2)), [0, 0, 1] * 10),
    "constant with many classes": (np.ones((30, 2)), list(range(10)) * 3),
    "all missing": (np.full((30, 2), np.nan), [0, 1] * 15),
    "only missing or not": (np.array([[1.0, np.nan], [np.nan, np.nan]] * 15), [0, 1] * 15),
    "conflicting twins": (np.repeat(RANDOM.normal(size=(15, 2)), 2, axis=0), [0, 1] * 15),
    "pure twins": (np.repeat([[0.0, 1.0], [1.0, 0.0]], 150, axis=0), [0] * 150 + [1] * 150),
    "huge": (np.arange(60.0).reshape(30, 2) * 1e200, [0] * 15 + [1] * 15),
    "minute": (np.arange(60.0).reshape(30, 2) * 1e-200, [0] * 15 + [1] * 15),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_give_probabilities(name):
    values, labels = AWKWARD[name]
    values = np.column_stack([values, np.zeros(len(values))])
    predictor = fitted([*numbers(2), category(2)], values, labels, classes=max(labels) + 2)
    cases = np.vstack([values, [np.nan, np.nan, np.nan], [1e300, -1e300, 7], [0.5, 0.5, 1]])
    found = predictor.estimates(cases)
    assert found.sum(axis=1) == pytest.approx(1)
    assert (found >= 0).all()
    assert not found[:, -1].any()
    assert predictor.estimates(cases[:0]).shape == (0, max(labels) + 2)
    assert np.isfinite(predictor.effects(cases, found.argmax(axis=1))).all()
    assert np.isfinite(predictor.model.reliance).all()
    for near in (predictor.similar(case, 5) for case in cases[-4:]):
        assert np.isfinite(np.concatenate([near.distances, near.weights, near.shares])).all()


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("scale", [1.0, 1e200])
@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_give_predictions(name, scale):
    values, labels = AWKWARD[name]
    predictor = fitted(numbers(2), values, scale * np.array(labels), classes=0)
    cases = np.vstack([values, [np.nan, np.nan], [1e300, -1e300]])
    found = predictor.estimates(cases)
    assert np.isfinite(found).all()
    assert np.isfinite(predictor.effects(cases, None)).all()
    assert (found[:, 1] <= found[:, 0]).all() and (found[:, 0] <= found[:, 2]).all()


def test_without_information_the_class_shares_remain():
    found = fitted(numbers(2), np.ones((300, 2)), [0, 0, 1] * 100).estimates(np.ones((1, 2)))
    assert found[0] == pytest.approx([2 / 3, 1 / 3], abs=0.03)


def test_a_few_clear_rows_are_enough():
    values = np.array([[0.0], [0.1], [0.2], [1.0], [1.1], [1.2]])
    found = fitted(numbers(1), values, [0, 0, 0, 1, 1, 1]).estimates(np.array([[0.05], [1.15]]))
    assert (np.diag(found) > 0.7).all()


def test_weight_zero_removes_an_attribute_everywhere():
    values, labels, _ = logistic(500)
    attributes = [*numbers(5), number(weight=0)]
    told, blank = np.column_stack([values, labels]), np.column_stack([values, np.zeros(500)])
    found = [fitted(attributes, table[:400], labels[:400]).estimates(table[400:]) for table in (told, blank)]
    assert np.array_equal(*found)


def set_term(predictor, case):
    """The similar rows, and the last attribute's part of their summed squared distances."""
    near = predictor.similar(case, 10)
    return near.rows, near.shares[-1] * (near.distances**2).sum()


def test_a_set_weight_and_scaling_hold_though_the_attribute_tells_nothing():
    values, labels, _ = logistic(401)
    predictor = fitted([*numbers(4), number(weight=0.3, scaling="z-score")], values[:400], labels[:400])
    rows, term = set_term(predictor, values[400])
    gaps = 0.3 * (values[rows, -1] - values[400, -1]) / values[:400, -1].std()
    assert term == pytest.approx((gaps**2).sum())
    assert predictor.model.reliance[-1] > 0


def test_a_set_scaling_is_only_reweighted():
    values, labels, _ = logistic(403)
    values = np.exp(values[:, ::-1])
    predictor = fitted([*numbers(4), number(scaling="none")], values[:400], labels[:400])
    squared_weights = []
    for case in values[400:]:
        rows, term = set_term(predictor, case)
        squared_weights.append(term / ((values[rows, -1] - case[-1]) ** 2).sum())
    assert np.min(squared_weights) > 0
    assert np.allclose(squared_weights, squared_weights[0])


def test_levels_that_a_set_table_joins_stay_joined():
    random = np.random.default_rng(5)
    values = np.column_stack([random.normal(size=(400, 2)), random.integers(3, size=400)])
    table = ((0, 0, 1), (0, 0, 1), (1, 1, 0))
    joined = category(3, table="custom", levels=category(3).levels, distances=table)
    predictor = fitted([*numbers(2), joined], values, values[:, 2] == 1)
    first, second, third = predictor.estimates(np.array([[0.1, 0.2, level] for level in range(3)]))
    assert np.array_equal(first, second)
    assert third[1] < 0.1 < first[1]


def test_the_model_is_plain_data():
    attributes, values, labels = mixed(300, 3)

    def check(item):
        if dataclasses.is_dataclass(item):
            item = tuple(getattr(item, field.name) for field in dataclasses.fields(item))
        if isinstance(item, tuple):
            return all(check(each) for each in item)
        return item is None or type(item) in (int, float, str) or (type(item) is np.ndarray and item.dtype != object)

    assert check(fit_plus(training_of(attributes, values, labels)))


def test_progress_rises_to_the_end():
    values, labels, _ = logistic(300)
    shares = []
    with watching(lambda share, _: shares.append(share)):
        fit_plus(training_of(numbers(5), values, labels))
    assert np.diff(shares).max() < 0.7
    assert shares[-1] >= 0.85
