import numpy as np
import pytest

from tricover.distance.metric import fit_metric
from tricover.features.attribute import Attribute
from tricover.learners.plus import relevance as module
from tricover.learners.plus.relevance import irrelevant
from tricover.learners.training_set import TrainingSet
from tricover.settings.columns import ColumnSettings


def relevance(attributes, values, labels, classes, seed):
    metric = fit_metric(attributes, values, labels)
    return module.relevance(TrainingSet(tuple(attributes), values, labels, classes, metric, seed))


def numbers(count):
    return [Attribute(f"x{index}", True) for index in range(count)]


def test_an_interaction_is_seen_and_noise_is_not():
    values = np.random.default_rng(0).uniform(-1, 1, (2000, 20))
    importances = relevance(numbers(20), values, 1 * (values[:, 4] * values[:, 9] > 0), 2, 0)
    assert importances.sum() == pytest.approx(1)
    assert importances[[4, 9]].min() > 0.1
    assert np.flatnonzero(~irrelevant(importances)).tolist() == [4, 9]


@pytest.mark.parametrize("classes", [2, 4, 10])
def test_stronger_attributes_rank_higher(classes):
    random = np.random.default_rng(1)
    values = random.normal(size=(1500, 6))
    score = 2 * values[:, 0] + values[:, 1] + random.normal(size=1500) / 2
    importances = relevance(numbers(6), values, score.argsort().argsort() * classes // 1500, classes, 0)
    assert importances[0] > importances[1] > 5 * importances[2:].max()


def test_many_levels_earn_nothing_by_themselves():
    random = np.random.default_rng(2)
    values = np.column_stack([np.arange(2000), random.integers(500, size=2000), random.integers(200, size=2000)])
    labels = 1 * ((values[:, 2] % 2 == 0) ^ (random.random(2000) < 0.1))
    attributes = [Attribute(str(count), False, tuple(map(str, range(count)))) for count in (2000, 500, 200)]
    assert irrelevant(relevance(attributes, values.astype(float), labels, 2, 0)).tolist() == [True, True, False]


def test_being_missing_can_be_relevant():
    random = np.random.default_rng(3)
    values, labels = random.normal(size=(400, 3)), random.integers(2, size=400)
    values[labels == 1, 2] = np.nan
    assert relevance(numbers(3), values, labels, 2, 0)[2] > 0.95


def test_weight_zero_gets_none():
    values = np.random.default_rng(4).normal(size=(400, 2))
    attributes = [Attribute("off", True, (), ColumnSettings(weight=0)), *numbers(1)]
    assert relevance(attributes, values, 1 * (values.sum(axis=1) > 0), 2, 0).tolist() == [0, 1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("values", "labels"),
    [(np.ones((30, 2)), np.arange(30) % 2), (np.eye(30, 2), np.zeros(30, int)), (np.eye(2), np.arange(2))],
)
def test_nothing_to_learn_gives_zeros_and_no_offer(values, labels):
    importances = relevance(numbers(2), values, labels, 2, 0)
    assert importances.tolist() == [0, 0]
    assert not irrelevant(importances).any()
