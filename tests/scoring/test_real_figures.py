"""The real loss with reviews, the reviewers' error rate, and today's rule on a scored file."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy.stats import binomtest

import tricover
from tricover.scoring.health import health_of
from tricover.scoring.real_losses import real_losses
from tricover.scoring.reviewer_errors import pooled_reviewer_errors
from tricover.scoring.reviews import Review
from tricover.settings.reading import Reading
from tricover.views.real_figures import real_figure_sentences

REVIEW_COST = 60
LOSSES = {
    "classes": ["good", "bad"],
    "actions": ["Approve", "Refuse"],
    "matrix": [[0, "=amount"], ["=0.2 * amount", 0]],
    "defer": [REVIEW_COST, REVIEW_COST],
}
GAINS = LOSSES | {"gains": True, "matrix": [["=0.2 * amount", "=-amount"], [0, 0]]}
GAINS["defer"] = [f"=0.2 * amount - {REVIEW_COST}", -REVIEW_COST]
TODAY = [{"when": "score < -0.5", "action": "Refuse"}]


def loans(n_rows, seed):
    random = np.random.default_rng(seed)
    score = random.normal(size=n_rows).round(4)
    debt = random.normal(size=n_rows).round(4)
    is_bad = -1.5 * score + debt + random.logistic(size=n_rows) > 2
    return pd.DataFrame(
        {
            "loan_id": [f"L{seed}-{row}" for row in range(n_rows)],
            "score": score,
            "debt": debt,
            "amount": random.integers(200, 1500, n_rows),
            "status": np.where(is_bad, "bad", "good"),
        }
    )


def study(table, **settings):
    return tricover.study(table, target="status", methods="ctk-plus", folds=3, **({"losses": LOSSES} | settings))


@pytest.fixture(scope="module")
def result():
    return study(loans(1500, 0), reviewer_error=0.05, current_rule=TODAY)


def batch_of(model, table):
    return model.batch(table, None, None, Reading())


def right_actions(table):
    return np.where(table["status"] == "bad", "Refuse", "Approve")


def cost_of(actions, table):
    cost_of_error = np.where(table["status"] == "bad", 1, 0.2) * table["amount"]
    return np.where(actions == right_actions(table), 0, cost_of_error)


def reviewed(model, table, error_rate, seed=0):
    """Returns the table with a reviewer's action for each deferred case, and what was done with every case."""
    decisions = model.score(table)["decision"].to_numpy()
    is_wrong = np.random.default_rng(seed).random(len(table)) < error_rate
    actions = np.where(is_wrong == (table["status"] == "bad"), "Approve", "Refuse")
    is_deferred = decisions == "defer"
    return table.assign(review_decision=np.where(is_deferred, actions, "")), np.where(is_deferred, actions, decisions)


def test_each_kind_of_case_costs_what_was_really_done(result):
    new = loans(400, 1)
    batch = batch_of(result, new)
    is_bad = (new["status"] == "bad").to_numpy()
    approved_bad, refused_bad, waiting_bad = np.flatnonzero(batch.is_deferred & is_bad)[:3].tolist()
    overruled = int(np.flatnonzero((batch.decisions.answers == 0) & ~is_bad)[0])
    health_of(batch)  # fills every cache that a review might outdate
    for row, action in ((approved_bad, "Approve"), (refused_bad, "Refuse"), (overruled, "Refuse")):
        batch = batch.reviewed(Review(row, action))

    rows = np.array([approved_bad, refused_bad, waiting_bad, overruled])
    shares_of_amount = np.array([1, 0, 0.05, 0.2])
    assert real_losses(batch, rows) == pytest.approx(REVIEW_COST + shares_of_amount * new["amount"].to_numpy()[rows])
    health = health_of(batch)
    assert health.real_loss == pytest.approx(real_losses(batch, np.arange(400)).mean())
    assert (health.reviewer_errors.n_errors, health.reviewer_errors.n_cases) == (1, 2)


def test_gains_count_the_reviewers_action_once():
    model = study(loans(800, 0), losses=GAINS, reviewer_error=0.02)
    new, actions = reviewed(model, loans(500, 1), error_rate=0.3)
    gains = np.where(actions == "Approve", np.where(new["status"] == "bad", -1, 0.2) * new["amount"], 0)
    gains -= REVIEW_COST * (new["review_decision"] != "")
    assert model.health(new)["loss_per_case"] == pytest.approx(-gains.mean())


def test_without_deferring_a_changed_decision_costs_only_its_action():
    model = study(loans(600, 0), losses=LOSSES | {"defer": None})
    new = loans(100, 1).assign(review_decision="approve")
    summary = model.health(new)
    assert summary["loss_per_case"] == pytest.approx(cost_of("Approve", new).mean())
    assert summary["reviewer_error"] is None
    assert summary["reviews"] == {"reviewed": 100, "reviewed_but_not_deferred": 100, "deferred_but_not_reviewed": 0}


def test_careless_reviewers_are_named_and_the_model_is_not_blamed(result):
    new, actions = reviewed(result, loans(3000, 1), error_rate=0.3)
    is_reviewed = new["review_decision"] != ""
    summary = result.health(new)
    unreviewed = result.health(new.drop(columns="review_decision"))

    assert summary["loss_per_case"] == pytest.approx((cost_of(actions, new) + REVIEW_COST * is_reviewed).mean())
    assert summary["model_loss_per_case"] == unreviewed["loss_per_case"]
    assert unreviewed["reviews"]["deferred_but_not_reviewed"] == is_reviewed.sum()
    assert (unreviewed["status"], summary["status"]) == ("ok", "check")
    assert "reviewers' decisions cost" in summary["message"] and "worse than expected" not in summary["message"]

    n_errors = int((actions != right_actions(new))[is_reviewed].sum())
    interval = binomtest(n_errors, int(is_reviewed.sum())).proportion_ci()
    expected = {"mean": n_errors / is_reviewed.sum(), "low": interval.low, "high": interval.high}
    assert summary["reviewer_error"]["rate"] == pytest.approx(expected)
    assert not summary["reviewer_error"]["outcomes_hidden"]


def test_reviewers_who_err_as_assumed_raise_no_flag(result):
    new, _ = reviewed(result, loans(3000, 2), error_rate=0.05)
    assert result.health(new)["status"] == "ok"


def test_outcomes_of_the_approved_alone_blame_nobody_and_give_no_reviewer_error(result):
    new, actions = reviewed(result, loans(4000, 3), error_rate=0.05)
    summary = result.health(new.assign(status=new["status"].where(actions == "Approve")))
    assert summary["status"] == "ok"
    assert summary["reviewer_error"]["outcomes_hidden"]
    today_approves = new["score"] >= -0.5
    assert summary["current_rule"]["differing_without_outcome"] == (today_approves & (actions == "Refuse")).sum()


def test_the_error_rate_is_pooled_and_a_file_scored_twice_counts_once(result):
    batches = []
    for seed in (1, 2, 2):
        batch = batch_of(result, reviewed(result, loans(300, seed), error_rate=0.2, seed=seed)[0])
        batches.append(replace(batch, source=replace(batch.source, checksum=str(seed))))
    first, second = (health_of(batch).reviewer_errors for batch in batches[:2])
    pooled = pooled_reviewer_errors(batches, batches[0].loss.actions)
    assert (pooled.n_errors, pooled.n_cases) == (first.n_errors + second.n_errors, first.n_cases + second.n_cases)


def test_todays_rule_is_judged_on_the_same_cases_also_by_an_exported_model(result, tmp_path):
    new, actions = reviewed(result, loans(1000, 1), error_rate=0.1)
    new.loc[:99, "status"] = None
    known = new["status"].notna()
    rule_losses = cost_of(np.where(new["score"] < -0.5, "Refuse", "Approve"), new)[known]
    savings = rule_losses - (cost_of(actions, new) + REVIEW_COST * (new["review_decision"] != ""))[known]
    margin = 2 * savings.std() / np.sqrt(len(savings))
    tricover.export(result, tmp_path / "model.tricover")

    for model in (result, tricover.load(tmp_path / "model.tricover")):
        figures = model.health(new)["current_rule"]
        assert (figures["cases"], figures["loss_per_case"]) == (900, pytest.approx(rule_losses.mean()))
        assert figures["saving"]["mean"] == pytest.approx(savings.mean())
        assert figures["saving"]["high"] - figures["saving"]["low"] == pytest.approx(2 * margin, rel=0.2)


def test_todays_rule_may_read_a_column_that_the_model_ignores_but_is_then_not_exported(tmp_path):
    def with_branch(table):
        return table.assign(branch=np.resize(["north", "south"], len(table)))

    rule = [{"when": "branch = north", "action": "Refuse"}]
    model = study(with_branch(loans(600, 0)), current_rule=rule, columns={"branch": {"role": "ignored"}})
    new = with_branch(loans(200, 1))
    expected = cost_of(np.resize(["Refuse", "Approve"], 200), new).mean()
    assert model.health(new)["current_rule"]["loss_per_case"] == pytest.approx(expected)
    assert model.health(new.drop(columns="branch"))["current_rule"] is None
    tricover.export(model, tmp_path / "model.tricover")
    assert tricover.load(tmp_path / "model.tricover").policy().settings.current_rule == ()


def test_without_todays_rule_the_saving_is_against_the_baseline_once_every_outcome_is_known():
    model = study(loans(1500, 0), losses=LOSSES | {"defer": None})
    new = loans(500, 1)
    batch = batch_of(model, new)
    action = batch.loss.actions[int(batch.policy.constant)]
    savings = cost_of(np.full(500, action), new) - cost_of(model.score(new)["decision"].to_numpy(), new)
    health = health_of(batch)
    assert health.baseline.saving.mean == pytest.approx(savings.mean())
    assert f"choosing “{action}” every time really costs" in real_figure_sentences(batch, health)[0]

    new.loc[:99, "status"] = None
    assert health_of(batch_of(model, new)).baseline is None


def with_past(table):
    return table.assign(past=np.where(table["score"] < -1, "Refuse", "Approve"))


def test_todays_decisions_are_read_from_their_column(tmp_path):
    model = study(with_past(loans(600, 0)), current="past")
    new = with_past(loans(200, 1))
    expected = cost_of(new["past"], new)[2:].mean()
    new.loc[:1, "past"] = [None, "withdrawn"]
    tricover.export(model, tmp_path / "model.tricover")
    for scorer in (model, tricover.load(tmp_path / "model.tricover")):
        figures = scorer.health(new)["current_rule"]
        assert (figures["cases"], figures["loss_per_case"]) == (198, pytest.approx(expected))


def test_refusals_recorded_as_good_have_no_outcome_whoever_refused():
    training = with_past(loans(2000, 0))
    model = study(
        training.assign(status=training["status"].where(training["past"] == "Approve", "good")), current="past"
    )
    new, actions = reviewed(model, loans(2000, 1), error_rate=0.1)
    overruled = np.flatnonzero((new["score"] < -1.5) & (new["status"] == "bad"))[:3]
    new.loc[overruled, "review_decision"] = "Approve"
    actions[overruled] = "Approve"

    batch = batch_of(model, new.assign(status=new["status"].where(actions == "Approve", "good")))
    assert batch.evaluated_rows.tolist() == np.flatnonzero(actions == "Approve").tolist()
    assert overruled[0] not in batch.reviewed(Review(int(overruled[0]), "Refuse")).evaluated_rows


def test_an_outcome_that_an_offer_changed_is_not_held_against_the_model():
    def after_offers(table, has_offer):
        is_kept = has_offer & (np.arange(len(table)) % 4 > 0)
        return table.assign(status=table["status"].where(~is_kept, "good"))

    training = loans(3000, 0)
    had_offer = np.random.default_rng(1).random(3000) < 0.3
    training = after_offers(training, had_offer).assign(past=np.where(had_offer, "Offer", "Nothing"))
    losses = {"classes": ["good", "bad"], "actions": ["Nothing", "Offer"], "matrix": [[0, 100], [20, 45]]}
    model = study(training, losses=losses, current="past")

    new = loans(2000, 1)
    has_offer = (model.score(new)["decision"] == "Offer").to_numpy()
    batch = batch_of(model, after_offers(new, has_offer))
    assert batch.evaluated_rows.tolist() == np.flatnonzero(~has_offer).tolist()
    assert not any(check.has_moved for check in health_of(batch).outcomes)
