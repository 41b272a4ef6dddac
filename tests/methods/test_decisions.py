import numpy as np
import pytest

from tests import reference
from tests.samples import FIVE_TO_ONE, WITH_DEFER
from tricover.decision.choices import Choices, choose_by_shares, choose_by_votes, rule_of
from tricover.decision.loss import Loss
from tricover.errors import InputError
from tricover.methods.votes import running_means, vote_weights


def test_the_worked_thresholds():
    assert Loss.of(("good", "bad"), WITH_DEFER).thresholds(0) == pytest.approx((0.9, 0.5))
    assert Loss.of(("bad", "good"), WITH_DEFER).thresholds(1) == pytest.approx((0.9, 0.5))
    assert Loss.of(("good", "bad"), WITH_DEFER.changed(defer=(2, 2))).thresholds(0) == pytest.approx((5 / 6, 5 / 6))


def test_deferral_is_strictly_between_the_thresholds():
    loss, good = Loss.of(("good", "bad"), WITH_DEFER), np.array([0.4, 0.5, 0.500001, 0.899999, 0.9, 1])
    choices = choose_by_shares(np.column_stack([good, 1 - good]), rule_of(loss, np.arange(2)))
    assert choices.actions(loss.defer)[:, 0].tolist() == [1, 1, 2, 2, 0, 0]


def test_the_worked_weights():
    assert vote_weights(np.array([[1.0, 2, 4], [3, 3, 3]])).ravel() == pytest.approx([1, 2 / 3, 0, 1, 1, 1])
    means = running_means(np.array([[10.0, 20, 90]]), np.array([[1.0, 2, 4]]))
    assert means[0] == pytest.approx([10, 10, 14])


@pytest.mark.parametrize("seed", range(12))
def test_votes_agree_with_the_reference_at_every_k(seed):
    random = np.random.default_rng(seed)
    classes = 2 + seed % 3
    matrix = random.integers(4, size=(classes + seed % 2, classes)).astype(float)
    loss = Loss(tuple("abcd"[:classes]), matrix)
    labels, apart = random.integers(classes, size=(25, 9)), np.sort(random.integers(5, size=(25, 9))).astype(float)
    for distances in (None, apart):
        found = choose_by_votes(labels, rule_of(loss, np.arange(classes)), None, distances).actions(classes)
        for case, k in np.ndindex(25, 9):
            shares = reference.votes(
                labels[case, : k + 1], classes, None if distances is None else apart[case, : k + 1]
            )
            assert found[case, k] == reference.decide(shares, matrix, labels[case, : k + 1].tolist())
        assert (
            choose_by_votes(labels, rule_of(loss, np.arange(classes)), 4, distances).actions(classes)[:, 0]
            == found[:, 3]
        ).all()


def test_a_budget_defers_the_greatest_gains_and_never_splits_a_tie():
    choices = Choices(np.zeros((5, 1), np.uint8), np.array([[0.3], [0], [0.1], [0.1], [0.2]]))
    deferred = [
        (choices.actions(2, choices.gain_threshold(budget)) == 2).sum() for budget in (0, 0.2, 0.4, 0.6, 0.8, 1)
    ]
    assert deferred == [0, 1, 2, 2, 4, 4]


def test_losses_follow_names_not_positions():
    assert Loss.of(("BAD", "good"), FIVE_TO_ONE).matrix.tolist() == [[0, 1], [5, 0]]
    with pytest.raises(InputError, match=r"“good”, “bad”.*“yes”, “no”"):
        Loss.of(("yes", "no"), FIVE_TO_ONE)
