import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import WITH_DEFER, credit_frame
from tricover.scoring.study_policies import final_policy
from tricover.studies.results import Results
from tricover.views.cut_offs import example_cut_offs

LOSSES = {
    "classes": ["good", "bad"],
    "actions": ["Approve", "Halve", "Refuse"],
    "matrix": [[0, "0.6 * amount"], ["0.03 * amount", "0.3 * amount"], ["max(50, 0.1 * amount)", 0]],
    "defer": [40, 40],
}


def loans(rows=400, seed=0):
    return credit_frame(rows, seed).assign(amount=np.random.default_rng(seed).lognormal(7, 0.7, rows).round())


def study(frame, losses=LOSSES, **settings):
    chosen = {"target": "class", "folds": 4, "methods": ["knn", "knn-cost", "ctk", "ctk-plus"], **settings}
    return tricover.study(frame, losses=losses, **chosen)


def again(result, **changes):
    settings = result.results.settings.changed(**changes)
    assert result.results.study.serves(settings)
    return tricover.StudyResult(Results(result.results.study, settings))


def costs(frame):
    bad, amount = frame["class"] == "bad", frame["amount"]
    refusing = np.maximum(50, 0.1 * amount) * ~bad
    return pd.DataFrame(
        {"Approve": 0.6 * amount * bad, "Halve": np.where(bad, 0.3, 0.03) * amount, "Refuse": refusing, "defer": 40.0}
    )


@pytest.fixture(scope="module")
def result():
    return study(loans(), ignore="amount")


def test_the_summary_equals_the_loss_recomputed_from_the_decisions(result):
    rule = [{"when": "income < 1800; season != spring", "action": "refuse"}, {"action": "Approve"}]
    found, frame = again(result, capacity={"Halve": 0.05, "Refuse": 90}, review_budget=0.08, current_rule=rule), loans()
    for method, figures in found.summary["methods"].items():
        decided = found.decisions[method]
        assert figures["loss"] == pytest.approx(sum(costs(frame).loc[row, action] for row, action in decided.items()))
        if method != "current":
            counts = pd.crosstab(found.decisions["fold"], decided).reindex(
                columns=["Halve", "defer", "Refuse"], fill_value=0
            )
            assert counts["Halve"].max() <= 5 and counts["defer"].max() <= 8 and counts["Refuse"].sum() <= 90
    assert ((found.decisions["current"] == "Refuse") == (frame["income"] < 1800) & (frame["season"] != "spring")).all()
    assert result.summary["methods"]["constant"]["loss"] == pytest.approx(costs(frame).sum().min())
    assert found.summary["methods"]["constant"]["loss"] == pytest.approx(costs(frame)["Approve"].sum())
    assert "today's rule" in found.summary["verdict"]


def test_each_case_takes_the_action_that_its_own_losses_make_cheapest(result):
    new = loans(200, seed=1)
    scored = result.score(new, "ctk-plus")
    expected = sum(costs(new.assign(**{"class": name})).mul(scored[f"p_{name}"], axis=0) for name in ("good", "bad"))
    assert (scored["decision"] == expected.idxmin(axis=1)).all()
    np.testing.assert_allclose(scored["expected_loss"], expected.min(axis=1))
    assert set(again(result, defer_far=False).decisions["knn"]) == {"Approve", "Refuse"}
    with pytest.raises(tricover.InputError, match="needs: “amount”"):
        result.score(new.drop(columns="amount"))


def test_constant_formulas_and_gains_give_the_plain_matrixs_results():
    plain = study(credit_frame(), WITH_DEFER)
    formulas = WITH_DEFER.changed(matrix=(("0", "2 + 3 + 0 * age"), ("max(1, 0)", 0)), defer=("1/2", 0.5))
    gains = WITH_DEFER.changed(matrix=((0, -5), (-1, 0)), defer=(-0.5, -0.5), gains=True)
    for losses in (formulas, gains):
        pd.testing.assert_frame_equal(again(plain, losses=losses).decisions, plain.decisions)
    with pytest.raises(tricover.InputError, match="right decision has the highest cost"):
        again(plain, losses=gains.changed(gains=False))


def test_a_capacity_holds_in_a_scored_file_and_a_single_case_meets_the_price(result):
    found, new = again(result, review_budget=0.08), loans(130, seed=2)
    scored, free = found.score(new, "ctk-plus"), result.score(new, "ctk-plus")
    assert (free["decision"] == "defer").sum() > (scored["decision"] == "defer").sum() == 11
    policy = final_policy(found.results, "ctk-plus")
    expected = sum(costs(new.assign(**{"class": name})).mul(scored[f"p_{name}"], axis=0) for name in ("good", "bad"))
    savings = expected.drop(columns="defer").min(axis=1) - 40
    assert set(savings.nlargest(11).index) == set(scored.index[scored["decision"] == "defer"])
    for row in savings.nlargest(24).index[::4]:
        assert (found.score(new.loc[[row]], "ctk-plus")["decision"].item() == "defer") == (
            savings[row] > policy.prices[0]
        )


def test_the_cut_offs_in_force_are_those_that_the_deferred_cases_met():
    results = study(credit_frame(1000), WITH_DEFER, review_budget=0.1, methods="ctk-plus").results
    (example,) = example_cut_offs(results, final_policy(results, "ctk-plus"))
    (band,) = [band for band in example.bands if band[0] == 2]
    risks = results.probabilities("ctk-plus")[results.outcomes["ctk-plus"].answers == 2, 1]
    assert np.quantile(risks, [0.03, 0.97]) == pytest.approx(band[1:], abs=0.04)


def test_overrides_far_cases_and_blank_amounts(result):
    new = loans(20, seed=3)
    new.loc[0, ["income", "amount"]], new.loc[1, "amount"], new.loc[2, ["age", "income"]] = (
        (5e6, 99),
        np.nan,
        (17, 3000),
    )
    found = again(result, overrides=[{"when": "age < 18", "action": "Refuse"}], review_budget=0.05)
    scored = found.score(new, "ctk-plus")
    assert np.flatnonzero(scored["decision"] == "defer").tolist() == [0]
    assert "median in the training data" in scored["notice"][1]
    assert scored["decision"][2] == "Refuse" and "override" in scored["notice"][2]
    assert again(result, defer_far=False).score(new, "ctk-plus")["decision"][0] != "defer"


def test_todays_decisions_are_no_attribute_and_scoring_does_not_need_them():
    frame = credit_frame().assign(past=lambda own: np.where(own["income"] < 1700, "BAD", "good"))
    found = study(frame, WITH_DEFER, current="Past", methods="knn-cost")
    assert (found.decisions["current"] == frame["past"].str.lower()).all()
    assert len(found.score(credit_frame(5))) == 5
    with pytest.raises(tricover.InputError, match="“maybe” is not one of the actions"):
        study(frame.replace("BAD", "maybe"), WITH_DEFER, current="past")


def test_capacities_that_leave_no_action_are_refused_and_tight_ones_are_met(result):
    limits = {"Approve": 0.5, "Halve": 0.1, "Refuse": 0.3, "defer": 0.1}
    assert again(result, capacity=limits).decisions["ctk-plus"].value_counts(normalize=True).to_dict() == limits
    with pytest.raises(tricover.InputError, match="leave some cases with no action"):
        again(result, capacity=limits | {"Approve": 0.4})


def test_a_balanced_sample_with_its_true_shares_decides_like_the_full_data():
    full, new, losses = credit_frame(4000), credit_frame(2000, seed=1), WITH_DEFER.changed(defer=None)
    share = (full["class"] == "bad").mean()
    balanced = full.groupby("class").head(int(share * 4000))
    whole, told, untold = (
        study(frame, losses, methods="ctk-plus", **more)
        for frame, more in ((full, {}), (balanced, {"class_shares": {"bad": share}}), (balanced, {}))
    )
    scored = [own.score(new) for own in (whole, told, untold)]
    agreement = [(own["decision"] == scored[0]["decision"]).mean() for own in scored[1:]]
    assert agreement[0] > 0.95 > agreement[1]
    assert scored[1]["p_bad"].mean() == pytest.approx(share, abs=0.02)
    stated = [own.summary["methods"]["ctk-plus"]["loss_per_case"] for own in (whole, told)]
    assert stated[1] == pytest.approx(stated[0], rel=0.1)
