from functools import partial

import numpy as np
import pytest

from tests import reference
from tests.samples import FIVE_TO_ONE, WITH_DEFER
from tricover.decision.actions import ActionLoss
from tricover.decision.expected_loss import BestActions, best_by_proba, best_by_votes, loss_table
from tricover.decision.rule import DecisionRule
from tricover.decision.stated_losses import action_loss_of
from tricover.errors import InputError
from tricover.learners.votes import running_means, vote_weights
from tricover.settings.study import Settings


def loss_of(classes, losses):
    return action_loss_of(None, Settings(losses=losses), classes)[0]


def settled(loss, choose):
    rule = DecisionRule(loss, {loss.defer: np.inf} if loss.can_defer else {})
    return rule.constrain(choose(loss_table(loss, np.arange(len(loss.classes)), rule.limited_actions)))


def test_the_worked_thresholds():
    for classes in (("good", "bad"), ("bad", "good")):
        loss = loss_of(classes, WITH_DEFER)
        assert [loss.actions[band[0]] for band in loss.probability_ranges()] == ["good", "defer", "bad"]
        assert [band[2] for band in loss.probability_ranges()] == pytest.approx([0.1, 0.5, 1])
    bands = loss_of(("good", "bad"), WITH_DEFER.changed(defer=(2, 2))).probability_ranges()
    assert [band[2] for band in bands] == pytest.approx([1 / 6, 1])


def test_deferral_is_strictly_between_the_thresholds():
    loss, good = loss_of(("good", "bad"), WITH_DEFER), np.array([0.4, 0.5, 0.500001, 0.899999, 0.9, 1])
    actions = settled(loss, lambda rule: best_by_proba(np.column_stack([good, 1 - good]), rule))
    assert actions[:, 0].tolist() == [1, 1, 2, 2, 0, 0]


def test_the_worked_weights():
    assert vote_weights(np.array([[1.0, 2, 4], [3, 3, 3]])).ravel() == pytest.approx([1, 2 / 3, 0, 1, 1, 1])
    means = running_means(np.array([[10.0, 20, 90]]), np.array([[1.0, 2, 4]]))
    assert means[0] == pytest.approx([10, 10, 14])


@pytest.mark.parametrize("seed", range(12))
def test_votes_agree_with_the_reference_at_every_k(seed):
    random = np.random.default_rng(seed)
    classes = 2 + seed % 3
    matrix = random.integers(4, size=(classes + seed % 2, classes)).astype(float)
    loss = ActionLoss(tuple("abcd"[:classes]), tuple("abcde"[: len(matrix)]), matrix[None], len(matrix) > classes)
    labels, apart = random.integers(classes, size=(25, 9)), np.sort(random.integers(5, size=(25, 9))).astype(float)
    for distances in (None, apart):
        found = settled(loss, partial(best_by_votes, labels, k=None, distances=distances))
        for case, k in np.ndindex(25, 9):
            shares = reference.votes(
                labels[case, : k + 1], classes, None if distances is None else apart[case, : k + 1]
            )
            assert found[case, k] == reference.decide(shares, matrix, labels[case, : k + 1].tolist())
        assert (settled(loss, partial(best_by_votes, labels, k=4, distances=distances))[:, 0] == found[:, 3]).all()


def test_one_huge_loss_makes_no_others_tie():
    loss = ActionLoss(tuple("abc"), tuple("abc"), np.array([[[0, 1, 1e12], [1, 0, 1], [1, 1, 0]]]))
    assert settled(loss, partial(best_by_proba, np.array([[0.98, 0.02, 0]]))).item() == 0


def test_by_threshold_a_budget_defers_the_greatest_gains_and_never_splits_a_tie():
    loss = loss_of(("good", "bad"), WITH_DEFER)
    choices = BestActions(np.zeros((5, 1), np.uint8), np.array([[0.3], [0], [0.1], [0.1], [0.2]])[:, :, None])
    deferred = [
        (DecisionRule(loss, {2: budget}, by_threshold=True).constrain(choices) == 2).sum()
        for budget in (0, 0.2, 0.4, 0.6, 0.8, np.inf)
    ]
    assert deferred == [0, 1, 2, 2, 4, 4]


def test_losses_follow_names_not_positions():
    assert loss_of(("BAD", "good"), FIVE_TO_ONE).matrix.tolist() == [[0, 1], [5, 0]]
    with pytest.raises(InputError, match=r"“good”, “bad”.*“yes”, “no”"):
        loss_of(("yes", "no"), FIVE_TO_ONE)
