"""Past decisions that hid or moved the outcomes."""

from functools import cache

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.conversions import table_of
from tricover.scoring.explain import explain_scored
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.preparing import Preparer
from tricover.views.why.causes import cause_sentences

LOSSES = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, 300], [100, 0]]}
OFFER_LOSSES = {"classes": ["stays", "leaves"], "actions": ["Nothing", "Offer"], "matrix": [[0, 300], [50, 110]]}
ARREARS_RULE = [{"when": "arrears = yes", "action": "Refuse"}]


def applicants(n_rows=1200, seed=0):
    """Today those in arrears are refused, and rightly: they are far riskier than anything else shows."""
    rng = np.random.default_rng(seed)
    debt = rng.normal(size=n_rows).round(3)
    in_arrears = rng.random(n_rows) < 0.3
    risk = 1 / (1 + np.exp(2 - 1.2 * debt - 3.5 * in_arrears))
    return pd.DataFrame(
        {
            "debt": debt,
            "arrears": np.where(in_arrears, "yes", "no"),
            "past": np.where(in_arrears, "Refuse", "Approve"),
            "y": np.where(rng.random(n_rows) < risk, "bad", "good"),
        }
    )


def recorded(table, outcome=None):
    return table.assign(y=table["y"].mask(table["past"] == "Refuse", outcome))


def run(table, **settings):
    defaults = {"target": "y", "losses": LOSSES, "current": "past", "methods": "ctk-plus", "folds": 3}
    return tricover.study(table, **defaults | settings)


@cache
def blank_study():
    return run(recorded(applicants()))


def causes(table, **settings):
    settings = Settings.model_validate({"target": "y", "losses": LOSSES, "current": "past"} | settings)
    hidden = Preparer().study(table_of(table, Reading()), settings).dataset.hidden
    return {} if hidden is None else {action.action: action.cause for action in hidden.actions}


def mean_loss(decisions, table):
    return np.where(decisions == "Approve", 300 * (table["y"] == "bad"), 100 * (table["y"] == "good")).mean()


@pytest.mark.parametrize("outcome", [None, "good", "bad"])
@pytest.mark.parametrize("today", [{}, {"current": None, "current_rule": ARREARS_RULE, "ignore": "past"}])
def test_cases_like_the_refused_stay_refused_and_the_saving_holds(outcome, today):
    result = run(recorded(applicants(), outcome), **today)
    new = applicants(10_000, seed=1)

    decisions = result.score(new[["debt", "arrears"]])["decision"]

    assert set(decisions[new["arrears"] == "yes"]) == {"Refuse"}
    stated = result.summary["methods"]["ctk-plus"]["saving_over_current"]
    real_saving = mean_loss(new["past"], new) - mean_loss(decisions, new)
    assert real_saving > 5
    assert 0 < stated["mean"] < 1.5 * real_saving
    assert "keep that action, and no saving is counted" in result.assumptions[0]


def test_the_saving_per_case_counts_the_hidden_rows():
    summary = blank_study().summary
    total_saving = summary["methods"]["current"]["loss"] - summary["methods"]["ctk-plus"]["loss"]

    assert summary["cases"] == (applicants()["past"] == "Approve").sum()
    assert summary["methods"]["ctk-plus"]["saving_over_current"]["mean"] == pytest.approx(total_saving / 1200)


def test_a_saved_and_an_exported_model_keep_the_refusals_and_say_why(tmp_path):
    result = blank_study()
    result.write(tmp_path, (), None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    new = applicants(500, seed=2)[["debt", "arrears"]]
    safest_in_arrears = int(new[new["arrears"] == "yes"]["debt"].idxmin())

    for name in ("study.tricover", "model.tricover"):
        model = tricover.load(tmp_path / name)
        pd.testing.assert_frame_equal(model.score(new), result.score(new))
        assert model.health(new)["status"] == "ok"
        why = explain_scored(model.batch(new, None, None, Reading()), safest_in_arrears)
        assert why.probabilities[why.loss.classes.index("bad")] < 0.25
        assert cause_sentences(why)[0].startswith("Similar cases got “Refuse” in the past")


def test_a_case_keeps_its_own_refusal_and_an_override_outranks_that():
    new = pd.DataFrame({"debt": [-2.0, -2.0, -2.0], "arrears": "no", "past": ["Approve", "Refuse", None]})
    overridden = run(recorded(applicants()), overrides=[{"when": "debt < -1", "action": "Approve"}])

    assert blank_study().score(new)["decision"].tolist() == ["Approve", "Refuse", "Approve"]
    assert set(overridden.score(new)["decision"]) == {"Approve"}


def test_the_order_of_the_rows_changes_nothing():
    shuffled = run(recorded(applicants()).sample(frac=1, random_state=0))

    assert shuffled.verdict == blank_study().verdict
    assert shuffled.assumptions == blank_study().assumptions


def test_hidden_rows_use_up_their_actions_capacity():
    result = run(recorded(applicants()), capacity={"Refuse": 0.35})
    n_refused = (applicants()["past"] == "Refuse").sum() + (result.decisions["ctk-plus"] == "Refuse").sum()
    new = applicants(3000, seed=1)[["debt", "arrears"]]
    alone = result.policy().decide(result.batch(new, None, None, Reading()).cases, alone=True).answers

    assert n_refused == pytest.approx(0.35 * 1200, abs=3)
    assert np.mean(alone == 1) == pytest.approx(0.35, abs=0.03)


def test_deferred_rows_without_outcomes_go_to_review():
    table = recorded(applicants()).replace({"past": {"Refuse": "defer"}})
    result = run(table, losses=LOSSES | {"defer": [500, 500]}, defer_far=False)

    new = pd.DataFrame({"debt": [-2.0, -2.0], "arrears": ["no", "yes"]})
    assert result.score(new)["decision"].tolist() == ["Approve", "defer"]


@pytest.mark.parametrize("settings", [{"time_column": "day"}, {"group_column": "branch"}, {"sample": 300}])
def test_held_out_periods_and_groups_and_a_sample_do_not_look_hidden(settings):
    table = recorded(applicants())
    table["day"] = np.arange(1200) // 4
    table["age_of_branch"] = np.arange(1200) // 100
    table["branch"] = table["age_of_branch"].map("b{}".format)

    results = run(table, **settings).results

    assert np.mean(results.rule.kept_actions[results.cases] >= 0) < 0.01
    assert results.observed_share == pytest.approx(np.mean(table["past"] == "Approve"))


def test_refusals_at_random_leave_every_case_to_the_model():
    table = applicants(3000)
    table["past"] = np.where(np.random.default_rng(5).random(3000) < 0.7, "Refuse", "Approve")
    result = run(recorded(table))

    new = pd.DataFrame({"debt": [-2.0, 2.0], "arrears": "no"})
    assert result.score(new)["decision"].tolist() == ["Approve", "Refuse"]
    assert "information that is not in the table" in " ".join(result.assumptions)


def test_a_rule_that_is_accurate_on_a_few_rows_hides_nothing():
    table = applicants()
    is_surely_bad = (table["y"] == "bad") & (table["debt"] > 1.4)
    table["past"] = np.where(is_surely_bad, "Refuse", "Approve")

    assert 40 < is_surely_bad.sum() < 100
    assert causes(table) == {}
    assert causes(recorded(table, "good")) == {"Refuse": "one class"}


def test_a_perfect_rule_and_blanks_at_random_hide_nothing():
    table = applicants()
    assert causes(table.assign(past=np.where(table["y"] == "bad", "Refuse", "Approve"))) == {}
    assert causes(table.assign(y=table["y"].mask(table.index % 3 == 0))) == {}


def test_changing_todays_rule_needs_a_new_run_only_if_other_outcomes_are_hidden():
    results = run(recorded(applicants(), "good"), current=None, ignore="past", methods="knn").results
    settings = results.settings

    assert results.study.serves(settings.changed(current_rule=[{"when": "debt > 1", "action": "Refuse"}]))
    assert not results.study.serves(settings.changed(current_rule=ARREARS_RULE))
    assert blank_study().results.study.serves(
        blank_study().results.settings.changed(losses=LOSSES | {"matrix": [[0, 900], [100, 0]]})
    )


@pytest.mark.parametrize(("blank_column", "is_said"), [("past", True), ("chance", False)])
def test_blanks_that_the_attributes_predict_are_an_assumption(blank_column, is_said):
    table = applicants()
    is_blank = {"past": table["past"] == "Refuse", "chance": table.index % 3 == 0}[blank_column]
    result = run(table.assign(y=table["y"].mask(is_blank)).drop(columns="past"), current=None, methods="knn")

    assert any(sentence.startswith("“y” is missing in many rows") for sentence in result.assumptions) == is_said


def customers(kept_share, offer_rates=(0.15, 0.8), insight=0.0):
    """An offer keeps `kept_share` of those who would leave. With `insight`, staff also see who would."""
    rng = np.random.default_rng(0)
    complaints = rng.poisson(1.5, 3000)
    would_leave = rng.random(3000) < 1 / (1 + np.exp(2.5 - 0.8 * complaints))
    is_offered = rng.random(3000) < np.where(complaints >= 3, offer_rates[1], offer_rates[0]) + insight * would_leave
    leaves = would_leave & ~(is_offered & (rng.random(3000) < kept_share))
    return pd.DataFrame(
        {
            "complaints": complaints,
            "months": rng.integers(1, 60, 3000),
            "past": np.where(is_offered, "Offer", "Nothing"),
            "y": np.where(leaves, "leaves", "stays"),
        }
    )


@pytest.mark.parametrize(
    ("table", "expected"),
    [
        (customers(0.5), {"Offer": "moved"}),
        (customers(0.85, offer_rates=(0, 1)), {"Offer": "moved"}),
        (customers(0.0), {}),
        (customers(0.0, insight=0.3), {}),
        (customers(0.0, offer_rates=(0.8, 0.15)), {}),
    ],
    ids=["offers work", "by a strict rule", "offers do nothing", "staff know more", "offers go to the wrong people"],
)
def test_a_moved_outcome_is_told_from_selection(table, expected):
    assert causes(table, losses=OFFER_LOSSES) == expected


def test_those_whom_an_offer_kept_are_not_taken_for_stayers():
    table = customers(0.8)
    result = run(table, losses=OFFER_LOSSES)

    scored = result.score(pd.DataFrame({"complaints": [0, 3], "months": 30}))

    assert scored["decision"].tolist() == ["Nothing", "Offer"]
    assert scored["p_leaves"][1] == pytest.approx(0.475, abs=0.12)
    assert result.assumptions[0].startswith("“Offer” changed the outcome")
    assert "assumes that the action works as well as your costs say" in result.assumptions[1]
