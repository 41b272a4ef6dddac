"""Why must be true to every cause of a decision."""

import numpy as np
import pytest

from tests.samples import WITH_DEFER, credit_frame, saved, study_of
from tricover.scoring.explain import explain, explain_held_out, explain_scored
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.views.why.account import account_of
from tricover.views.why.counterfactuals import offer_of

FRAME = credit_frame().assign(amount=np.arange(240) * 10 + 500, gender=["F", "M"] * 120)
GAINS = {
    "classes": ["good", "bad"],
    "actions": ["Approve", "Refuse"],
    "matrix": [["0.2 * amount", "-0.6 * amount"], [0, 0]],
    "gains": True,
}


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    rule = [{"when": "income < 1700", "action": "bad"}]
    settings = {"protect": ["gender"], "columns": {"amount": {"role": "ignored"}}, "current_rule": rule}
    return study_of(FRAME, tmp_path_factory.mktemp("why"), losses=WITH_DEFER, k=15, **settings)


def with_settings(results, **changes):
    return Results(results.study, results.settings.changed(**changes))


def text_of(account):
    return "\n".join(
        f"{line.text} {line.figure} {line.tip}" for line in (*account.head, *account.body, *account.details)
    )


def held_out_text(results, method, row):
    return text_of(account_of(explain_held_out(results, method, row), row))


def rows_that_get(results, method, action):
    return results.cases[results.outcomes[method].answers == action]


def test_every_method_opens_with_its_decision_and_lists_the_rows_that_it_used(results):
    for method, outcome in results.outcomes.items():
        for case in range(0, 240, 31):
            row = results.cases[case]
            account = account_of(explain_held_out(results, method, row), row)
            assert account.head[1].text == ["Decide “good”", "Decide “bad”", "Send to review"][outcome.answers[case]]
            listed = [line.row for line in (*account.body, *account.details) if line.row >= 0]
            support = account.why.rationale.support
            assert listed == ([] if support is None else support.rows.tolist())
            assert not any(word in text_of(account) for word in ("gender", "BND", "nan", "capacity"))


def test_gains_are_the_cases_own_in_the_users_names_and_unit(results):
    named = with_settings(results, losses=GAINS, unit="€", display_names={"bad": "Defaults"}, current_rule=())
    row = rows_that_get(named, "knn-cost", 0)[0]
    risk = named.probabilities("knn-cost")[named.case_of_row[row], 1]
    amount = FRAME["amount"][row]
    account = account_of(explain_held_out(named, "knn-cost", row), row)
    _, lead, probability, gain = account.head
    assert (lead.text, probability.text, probability.figure) == ("Approve", "Chance of “Defaults”", f"{risk:.1%}")
    assert gain.text == "Expected gain"
    assert float(gain.figure.removeprefix("€")) == pytest.approx(amount * (0.2 - 0.8 * risk), rel=0.01)
    assert f"if “Defaults”: -0.6 * amount -€{0.6 * amount:,.0f}" in text_of(account)


@pytest.mark.parametrize("method", ["knn-cost", "covers-defer"])
def test_a_capacity_that_went_to_others_is_named(results, method):
    tight = with_settings(results, review_budget=0.02)
    row = np.setdiff1d(rows_that_get(results, method, 2), rows_that_get(tight, method, 2))[0]
    assert "This case would get “Review”, but that action's capacity goes to other cases." in held_out_text(
        tight, method, row
    )


def test_the_override_that_applies_is_named_but_leaves_the_baselines_alone(results):
    rules = [{"when": "amount > 2000", "action": "good"}, {"when": "amount < 600", "action": "bad"}]
    forced = with_settings(results, overrides=rules)
    assert "An override decided this case, whatever the model says: amount < 600." in held_out_text(forced, "knn", 3)
    assert "override" not in held_out_text(forced, "knn", 50) + held_out_text(forced, "constant", 3) + held_out_text(
        forced, "current", 3
    )
    assert "income < 1700 → bad" in held_out_text(forced, "current", 3)
    full = with_settings(forced, capacity={"bad": 0})
    assert "its capacity is used up" in held_out_text(full, "knn-cost", 3)


def test_odd_new_cases_are_called_so(results, tmp_path):
    policy = final_policy(results, "ctk-plus")
    new = FRAME[:3].copy()
    new.loc[0, "income"] = 5e6
    new.loc[1, "age"] = np.nan
    new.loc[2, "season"] = "monsoon"
    batch = score(policy, read_cases(policy, saved(new, tmp_path)))
    far, blank, unseen = (text_of(account_of(explain_scored(batch, row), row, batch)) for row in range(3))
    assert "Send to review" in far and "unlike every past case" in far and "next best" not in far
    assert "no value for “age”" in blank and "“season” did not occur in the training data" in unseen


def test_it_says_so_when_no_change_turns_the_decision(results):
    policy = final_policy(with_settings(results, overrides=[{"when": "amount >= 0", "action": "bad"}]), "knn")
    assert offer_of(explain(policy, policy.training_cases(np.array([0])))).sentence.startswith(
        "No realistic change to a single value"
    )


def test_the_reasons_are_those_of_the_scored_file_and_point_the_right_way(results, tmp_path):
    policy = final_policy(results, "ctk-plus")
    batch = score(policy, read_cases(policy, saved(FRAME[:2].assign(income=[1200, 2900], age=40), tmp_path)))
    for row, (text, bar) in enumerate([("income = 1200", 1), ("income = 2900", -1)]):
        first = next(line for line in account_of(explain_scored(batch, row), row, batch).body if line.bar)
        assert (first.text, first.bar) == (text, bar)
        chance = batch.decisions.probabilities[row, 1]
        odds_without = chance / (1 - chance) / np.exp(batch.decisions.reasons.effects[row, 0])
        change = chance - odds_without / (1 + odds_without)
        assert float(first.figure.removesuffix("%").replace("−", "-")) == pytest.approx(100 * change, rel=0.05)


def test_a_prediction_comes_with_its_interval(tmp_path):
    results = study_of(FRAME.assign(amount=FRAME["income"] / 2 + FRAME["age"]), tmp_path, target="amount", unit="€")
    account = account_of(explain_held_out(results, "knn-plus", 0), 0)
    low, high = results.prediction_intervals("knn-plus")[results.case_of_row[0]]
    shown = [float(end.strip("€").replace(",", "")) for end in account.head[2].figure.split(" to ")]
    assert shown == pytest.approx([low, high], rel=1e-3) and account.head[1].text.startswith("Predict €")
    assert next(line for line in account.body if line.bar).text.startswith("income = ")


def test_an_action_for_the_less_likely_class_is_explained_by_its_cut_off(results):
    results = with_settings(results, losses=WITH_DEFER.changed(defer=None))
    chances = results.probabilities("knn-cost")[:, 1]
    unlikely_row = results.cases[(chances > 0.2) & (chances < 0.5)][0]
    text = held_out_text(results, "knn-cost", unlikely_row)
    assert "the chance of “bad” is above 16.7%" in text and "“good” loses 5 if" in text and "loses only 1 if" in text
    assert "cut-off" not in held_out_text(results, "knn-cost", results.cases[chances.argmax()])


def test_the_bars_are_in_proportion_to_the_figures_beside_them(results):
    for row in range(20):
        lines = [line for line in account_of(explain_held_out(results, "ctk-plus", row), row).body if line.bar]
        lines = [line for line in lines if "<" not in line.figure]
        changes = np.array([float(line.figure.removesuffix("%").replace("−", "-")) for line in lines])
        if len(lines) > 1:
            assert [line.bar for line in lines] == pytest.approx(changes / np.abs(changes).max(), rel=0.1)
