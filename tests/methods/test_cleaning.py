import numpy as np
import pytest
from imblearn.under_sampling import TomekLinks

from tests import reference
from tricover.distance.points import Points
from tricover.models.cleaning import consistent_subset, remove_tomek_links


def sample(seed, classes=3, rows=700):
    random = np.random.default_rng(seed)
    values = random.normal(size=(rows, 3))
    return values, np.digitize(values[:, 0] + random.normal(size=rows), [0.5, 1.5][: classes - 1])


@pytest.mark.parametrize(("classes", "ranks", "strategy"), [(3, None, "all"), (2, np.arange(2), "majority")])
def test_one_round_matches_imbalanced_learn(classes, ranks, strategy):
    values, labels = sample(0, classes)
    peer = TomekLinks(sampling_strategy=strategy)
    peer.fit_resample(values, labels)
    fates, links = remove_tomek_links(Points(values), labels, ranks, 1)
    assert len(links) > 20
    assert np.flatnonzero(fates == 0).tolist() == peer.sample_indices_.tolist()


@pytest.mark.parametrize("ranks", [None, np.arange(3)])
def test_no_link_is_left(ranks):
    values, labels = sample(1)
    fates, _ = remove_tomek_links(Points(values), labels, ranks, 700)
    values, labels = values[fates == 0], labels[fates == 0]
    nearest = reference.least(reference.euclidean(values, values), 2)[:, 1]
    assert fates.max() > 1
    assert not ((nearest[nearest] == np.arange(len(labels))) & (labels[nearest] != labels)).any()


def test_a_class_is_never_emptied():
    labels = np.array([0, 1, 0, 1, 0])
    fates, _ = remove_tomek_links(Points(np.array([[0.0], [0.1], [5], [5.1], [20]])), labels, None, 9)
    assert fates.tolist() == [1, 1, 0, 0, 0]


@pytest.mark.parametrize("one_at_a_time", [False, True])
def test_the_subset_labels_every_row_but_conflicting_twins(one_at_a_time):
    values, labels = sample(2, rows=1200)
    values = (values * 4).round()
    kept, wrong = consistent_subset(Points(values), labels, one_at_a_time)
    apart = reference.euclidean(values, values)
    assert ((labels[kept][apart[:, kept].argmin(axis=1)] != labels) == wrong).all()
    assert wrong.any()
    assert ((apart == 0) & (labels != labels[:, None]))[wrong].any(axis=1).all()
    assert kept.sum() < len(labels)


def test_harts_variant_agrees_with_the_reference_and_keeps_fewer():
    values, labels = sample(3)
    kept = consistent_subset(Points(values), labels, True)[0]
    assert np.flatnonzero(kept).tolist() == reference.hart(reference.euclidean(values, values), labels)
    assert kept.sum() < consistent_subset(Points(values), labels, False)[0].sum()
