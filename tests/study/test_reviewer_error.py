"""Reviewers err: the setting `reviewer_error`, the saving without review, and the rate at which review stops paying."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import FIVE_TO_ONE, credit_frame
from tricover.decision.actions import ActionLoss
from tricover.decision.stated_losses import losses_of
from tricover.settings.study import Losses
from tricover.studies.curves import metrics_at
from tricover.studies.results import Results
from tricover.views.summary import key_figures

CHEAP_REVIEW = FIVE_TO_ONE.changed(defer=(0.2, 0.2))


def study(frame=None, **settings):
    defaults = {"losses": CHEAP_REVIEW, "methods": "knn-cost", "k": 25, "folds": 3}
    return tricover.study(credit_frame(600) if frame is None else frame, target="class", **defaults | settings)


def with_settings(result, **changes):
    settings = result.results.settings.changed(**changes)
    assert result.results.study.serves(settings)
    return tricover.StudyResult(Results(result.results.study, settings))


@pytest.fixture(scope="module")
def result():
    return study(review_budget=0.3)


def test_a_wrong_review_costs_the_mean_regret_of_the_other_actions():
    cells = np.array([[[1.0, 9, 4], [3, 2, 4], [8, 5, 0], [2, 2, 2]]])
    loss = ActionLoss(("a", "b", "c"), ("x", "y", "z", "defer"), cells, can_defer=True).with_reviewer_error(0.1)
    assert loss.matrix[3] == pytest.approx([2 + 0.1 * 4.5, 2 + 0.1 * 5, 2 + 0.1 * 4])
    np.testing.assert_array_equal(loss.matrix[:3], cells[0, :3])


def test_it_decides_and_counts_as_a_dearer_deferral_would(result):
    erring = with_settings(result, reviewer_error=0.125)
    dearer = with_settings(result, losses=FIVE_TO_ONE.changed(defer=(0.2 + 0.125 * 1, 0.2 + 0.125 * 5)))
    pd.testing.assert_frame_equal(erring.decisions, dearer.decisions)
    assert erring.summary["methods"] == dearer.summary["methods"]
    assert not erring.decisions.equals(result.decisions)
    assert "take a wrong action in 12.5% of those" in " ".join(erring.assumptions)


@pytest.mark.parametrize("sign", [1, -1], ids=["losses", "gains"])
def test_formulas_price_each_cases_error_in_an_exported_model_too(tmp_path, sign):
    frame = credit_frame(600).assign(amount=np.random.default_rng(0).integers(1, 9, 600))
    matrix = ((0, f"{sign} * amount"), (sign, 0))
    losses = Losses(classes=("good", "bad"), matrix=matrix, defer=(sign * 0.125, sign * 0.125), gains=sign < 0)
    erring = study(frame, losses=losses, reviewer_error=0.25, ignore="amount")
    dearer_review = losses.changed(defer=(sign * 0.375, f"{sign} * (0.125 + 0.25 * amount)"))
    dearer = with_settings(erring, losses=dearer_review, reviewer_error=0)

    new = credit_frame(200, seed=1).drop(columns="class").assign(amount=np.arange(200) % 12 + 1.0)
    new.loc[:9, "amount"] = np.nan
    erring.save(tmp_path)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    scored = tricover.load(tmp_path / "model.tricover").score(new)
    assert (scored["decision"] == "defer").any()
    pd.testing.assert_frame_equal(scored.drop(columns="model_id"), dearer.score(new).drop(columns="model_id"))


def test_the_saving_without_review_is_that_of_a_budget_of_zero(result):
    review = result.summary["review"]
    unreviewed = with_settings(result, review_budget=0).summary
    assert review["saving_without_review"] == pytest.approx(unreviewed["methods"]["knn-cost"]["saving"])
    assert review["saving"]["mean"] > review["saving_without_review"]["mean"]
    assert review["share"] == pytest.approx((result.decisions["knn-cost"] == "defer").mean())
    assert unreviewed["review"] is None and not any("eview" in text for text in unreviewed["assumptions"])

    amount = f"{review['saving_without_review']['mean']:.3f}"
    assert f"Without review, the model saves {amount} per case" in " ".join(result.assumptions)
    assert f"Without review it is {amount}" in key_figures(result.results).figures[1].note


@pytest.mark.parametrize("stated_error", [0, 0.05])
def test_at_the_break_even_rate_the_same_reviews_save_nothing(result, stated_error):
    result = with_settings(result, reviewer_error=stated_error)
    rate = result.summary["review"]["break_even_error"]
    actions = result.decisions["knn-cost"]
    error_costs = np.where(result.decisions["truth"] == "bad", 5, 1)
    is_wrong = actions != result.decisions["truth"]
    losses = np.where(actions == "defer", 0.2 + rate * error_costs, is_wrong * error_costs)
    unreviewed = with_settings(result, review_budget=0).summary["methods"]["knn-cost"]
    assert losses.mean() == pytest.approx(unreviewed["loss_per_case"])
    assert f"more than {rate:.1%} of their cases" in " ".join(result.assumptions)


def test_review_that_the_capacities_need_has_no_saving_without_it():
    result = study(capacity={"good": 0.4, "bad": 0.4})
    assert result.summary["review"]["saving_without_review"] is None
    assert "would leave some cases without an action" in " ".join(result.assumptions)


def test_another_cost_ratio_prices_the_errors_again_and_once(result):
    erring = with_settings(result, reviewer_error=0.1)
    losses = losses_of(erring.results.action_loss.with_ratio(9))
    assert losses == CHEAP_REVIEW.changed(matrix=((0, 9), (1, 0)))
    expected = with_settings(erring, losses=losses).summary["methods"]["knn-cost"]["loss"]
    assert metrics_at(erring.results, "knn-cost", ratio=9).loss == pytest.approx(expected)


def test_a_percentage_is_refused():
    with pytest.raises(tricover.InputError, match="“reviewer_error” cannot be 10"):
        study(reviewer_error=10)
