"""`monotone_toward` is a guarantee. The tables go against the declared directions in places, to put it under strain."""

import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize

import tricover
from tests.samples import WITH_DEFER, credit_frame, study_of
from tricover import CostSensitiveClassifier, NeighborRegressor
from tricover.decision.rule import NO_RULE
from tricover.errors import InputError
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.binning import fit_bins
from tricover.learners.plus.gam import fit_gams
from tricover.learners.plus.isotonic import constrain_tree
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.scoring.study_policies import final_policy
from tricover.views.grounds import supporting_sentences
from tricover.views.summary import comparison
from tricover.views.verdict import verdict_text
from tricover_gui.launch import main

GRADES = ["poor", "fair", "absent", "rare", "good", "best"]  # no row has “absent”, and one has “rare”
RISING_VALUES = {
    "income": [-1e12, *np.linspace(-3.5, 3.5, 36), 1e12],
    "debt": [-1e12, *np.linspace(-3.5, 3.5, 36), 1e12],
    "owner": [0, 1],
    "insured": ["no", "yes"],
    "grade": GRADES,
}
RISK_SIGNS = {"income": -1, "debt": 1, "owner": -1, "insured": -1, "grade": -1}
ROUNDING = 1e-12


def applicants(n_rows, seed):
    """Return the attributes and a risk with waves and interactions. Only the income has blanks."""
    random = np.random.default_rng(seed)
    income, debt, age = random.normal(size=(3, n_rows))
    owner, insured = random.integers(2, size=(2, n_rows))
    grade = random.choice(["poor", "fair", "good", "best", "unknown"], n_rows)
    grade[0] = "rare"
    region = random.choice(list("abcd"), n_rows)
    risk = -income + 1.5 * np.sin(4 * income) + debt * (1 + 2 * age) + age + owner * (1.5 * (region == "a") - 0.6)
    risk += (grade == "good") - 1.5 * (grade == "best") + (grade == "poor") + insured * age
    frame = pd.DataFrame(
        {
            "income": np.where(random.random(n_rows) < 0.1, np.nan, income),
            "debt": debt,
            "age": age,
            "owner": owner,
            "insured": np.array(["no", "yes"])[insured],
            "grade": grade,
            "region": region,
        }
    )
    return frame, risk + random.normal(size=n_rows)


def new_cases(seed):
    cases, _ = applicants(25, seed + 100)
    random = np.random.default_rng(seed)
    cases.loc[random.random(len(cases)) < 0.2, "region"] = "never seen"
    cases.loc[random.random(len(cases)) < 0.2, "grade"] = "never seen"
    return cases.mask(random.random(cases.shape) < 0.15)


def directions(riskier, safer):
    columns = {name: {"monotone_toward": riskier if sign > 0 else safer} for name, sign in RISK_SIGNS.items()}
    columns["grade"] |= {"table": "ordered", "levels": GRADES}
    columns["debt"] |= {"weight": 3}
    return columns


def steps_along(name, cases, risk_of):
    """Return the changes (values − 1, cases) of the risk as one column rises, positive where they are as declared."""
    copies = pd.concat([cases.assign(**{name: value}) for value in RISING_VALUES[name]], ignore_index=True)
    risks = np.asarray(risk_of(copies), float).reshape(-1, len(cases))
    return RISK_SIGNS[name] * np.diff(risks, axis=0)


def assert_no_breach(cases, risk_of):
    for name in RISK_SIGNS:
        assert steps_along(name, cases, risk_of).min() >= -ROUNDING, name
    assert steps_along("income", cases, risk_of).sum(axis=0).min() > 0


@pytest.mark.parametrize(("seed", "n_rows", "cut_off"), [(0, 150, 0), (1, 900, 1.5), (2, 900, -1.5), (3, 3000, 0)])
def test_no_probability_breaches_a_direction_whichever_class_is_larger(seed, n_rows, cut_off):
    frame, risk = applicants(n_rows, seed)
    labels = np.where(risk > cut_off, "bad", "good")
    classifier = CostSensitiveClassifier(columns=directions("bad", "good")).fit(frame, labels)
    assert_no_breach(new_cases(seed), lambda cases: classifier.predict_proba(cases)[:, 0])


@pytest.mark.parametrize(("seed", "n_rows"), [(4, 400), (5, 1500)])
@pytest.mark.parametrize("shape", [lambda risk: risk, lambda risk: np.maximum(risk, 0).round()])
def test_no_predicted_number_breaches_a_direction(seed, n_rows, shape):
    frame, risk = applicants(n_rows, seed)
    regressor = NeighborRegressor(columns=directions("higher", "lower")).fit(frame, shape(risk))
    assert_no_breach(new_cases(seed), regressor.predict)


def test_without_directions_the_same_table_gives_breaches():
    frame, risk = applicants(900, 1)
    regressor = NeighborRegressor().fit(frame, risk)
    assert steps_along("income", new_cases(1), regressor.predict).min() < -0.1


@pytest.mark.parametrize("attributes", [[*RISK_SIGNS, "age", "region"], list(RISK_SIGNS)])
@pytest.mark.parametrize("has_classes", [True, False])
def test_saved_and_exported_models_keep_the_directions(tmp_path, attributes, has_classes):
    frame, risk = applicants(500, 6)
    table = frame[attributes].assign(y=np.where(risk > 0.5, "bad", "good") if has_classes else risk)
    columns = directions("bad", "good") if has_classes else directions("higher", "lower")
    result = tricover.study(table, target="y", folds=2, columns=columns)
    result.write(tmp_path, (), painter=None)
    assert main(["export", str(tmp_path / "study.tricover"), "--out", str(tmp_path / "model.tricover")]) == 0

    estimate = "p_bad" if has_classes else "decision"
    cases = new_cases(6)[attributes]
    for name in ("study.tricover", "model.tricover"):
        model = tricover.load(tmp_path / name)
        assert model.score(cases).equals(result.score(cases))
        assert_no_breach(cases, lambda cases, model=model: model.score(cases)[estimate])


@pytest.mark.parametrize("attributes", [["income", "age"], ["income"]])
def test_reasons_follow_the_direction_and_equal_the_change_in_the_log_odds(attributes):
    frame, risk = applicants(900, 7)
    columns = {"income": {"monotone_toward": 0}}
    policy = CostSensitiveClassifier(columns=columns).fit(frame[attributes], (risk > 0).astype(int)).policy_
    X = np.zeros((30, len(attributes)))
    X[:, 0] = np.linspace(-3, 3, 30)
    label = policy.dataset.schema.classes.index("0")
    prediction = policy.predictor.predict_with_contributions(X, policy.method, 1, label)

    reasons = prediction.contributions[:, 0]
    log_odds = np.log(prediction.proba[:, label] / prediction.proba[:, 1 - label])
    assert reasons[0] < 0 < reasons[-1]
    assert np.diff(reasons) == pytest.approx(np.diff(log_odds), abs=1e-5)


@pytest.mark.parametrize("attributes", [["income", "age"], ["income"]])
def test_a_huge_income_is_approved_with_a_notice_and_not_deferred_as_far(attributes):
    frame = credit_frame(600)
    cases = pd.DataFrame({"income": [3200, 1e7, -1e7], "age": 35})[attributes]
    free = CostSensitiveClassifier(WITH_DEFER).fit(frame[attributes], frame["class"])
    assert list(free.predict(cases)) == ["good", "defer", "defer"]

    directed = CostSensitiveClassifier(WITH_DEFER, columns={"income": {"monotone_toward": "good"}})
    decided = directed.fit(frame[attributes], frame["class"]).decide(cases)
    assert list(decided["decision"]) == ["good", "good", "bad"]
    assert ["far outside the range" in str(notice) for notice in decided["notice"]] == [False, True, True]


def test_a_method_that_breaches_a_direction_is_marked_and_never_recommended(tmp_path):
    frame = credit_frame(400)
    frame["class"] = np.where(frame["income"].between(1700, 2300), "bad", "good")
    columns = {"income": {"monotone_toward": "good"}, "season": {"role": "ignored"}}
    results = study_of(frame, tmp_path, columns=columns, methods=["knn", "ctk-plus"], k=3)
    assert results.saving("knn", "ctk-plus").low > 0
    assert results.recommended == "ctk-plus"

    grid, _ = comparison(results)
    keeps = next(field for field in grid.sheet.fields if field.name == "Respects directions")
    assert [keeps.texts[code] for code in keeps.values] == ["Yes", "No", "Yes"]
    grounds = " ".join(supporting_sentences(results))
    assert "do not respect the direction set for “income”" in grounds
    assert "told apart" not in grounds


def test_the_verdict_points_to_a_direction_that_the_data_contradict(tmp_path):
    frame = credit_frame(400)[["income", "class"]]
    results = study_of(frame, tmp_path, columns={"income": {"monotone_toward": "bad"}}, methods=["knn", "ctk-plus"])
    assert results.recommended == "constant"
    assert verdict_text(results).startswith("No method that keeps the declared directions clearly beats")


@pytest.mark.parametrize("stated_split", [{"time_column": "stamp"}, {"group_column": "shop"}, {}])
def test_a_direction_holds_for_a_time_that_makes_the_folds_and_among_groups(stated_split):
    random = np.random.default_rng(9)
    days = pd.date_range("2021-01-01", periods=1200)
    stamps = days.strftime("%Y%m%d").astype(int)
    shops = random.integers(30, size=1200)
    sales = np.sin(np.pi * np.arange(1200) / 1400) * 6 + 2 * days.day_of_week + shops % 3 + random.normal(size=1200)
    table = pd.DataFrame({"stamp": stamps, "shop": [f"S{shop}" for shop in shops], "sales": sales})
    columns = {"stamp": {"monotone_toward": "higher"}}
    result = tricover.study(table, target="sales", folds=3, columns=columns, **stated_split)

    cases = pd.DataFrame({"stamp": [*stamps, 20250101, 20300101], "shop": "S1"})
    predictions = result.score(cases, method="knn-plus")["decision"].to_numpy(float)
    assert np.diff(predictions).min() >= -ROUNDING
    assert predictions[-1] > predictions[0] + 1


@pytest.mark.parametrize("cut_off", [-1, 1])
def test_a_higher_income_never_makes_a_case_keep_a_past_refusal(cut_off):
    random = np.random.default_rng(10)
    income, noise = random.normal(size=(2, 2000))
    was_refused = (income < -1.2) | (np.abs(income - 1.2) < 0.15)
    labels = pd.Series(np.where(noise - 2 * income > cut_off, "bad", "good")).mask(was_refused)
    table = pd.DataFrame({"income": income, "past": np.where(was_refused, "Refuse", "Approve"), "y": labels})
    losses = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, 1], [1, 0]]}
    cases = pd.DataFrame({"income": np.linspace(-3, 3, 100)})

    def count_turns(columns):
        result = tricover.study(table, target="y", losses=losses, current="past", folds=2, columns=columns)
        decisions = result.score(cases, method="ctk-plus")["decision"].to_numpy()
        return np.count_nonzero(decisions[1:] != decisions[:-1]), result

    assert count_turns({})[0] >= 3
    n_turns, result = count_turns({"income": {"monotone_toward": "good"}})
    assert n_turns == 1
    kept_actions = result.policy("ctk-plus").model.overlap.kept_actions(np.array([[-2.0], [1.2]]), {})
    assert list(kept_actions) == [0, NO_RULE]


def test_an_ordered_categorical_takes_a_direction_without_a_table():
    frame, risk = applicants(900, 11)
    frame["grade"] = pd.Categorical(frame["grade"].mask(frame["grade"] == "unknown"), GRADES, ordered=True)
    regressor = NeighborRegressor(columns={"grade": {"monotone_toward": "lower"}}).fit(frame, risk)
    steps = steps_along("grade", new_cases(11), regressor.predict)
    assert steps.min() >= -ROUNDING
    assert steps.sum(axis=0).min() > 0.5


@pytest.mark.parametrize(
    ("classes", "toward"), [(("Good", "bad"), " GOOD"), ((0, 1), 0), ((0, 1), "0.0"), ((True, False), True)]
)
def test_a_class_is_matched_however_it_is_spelled(classes, toward):
    frame = credit_frame(classes=classes)
    classifier = CostSensitiveClassifier(columns={"Income": {"monotone_toward": toward}})
    classifier.fit(frame[["income"]], frame["class"])
    proba = classifier.predict_proba(pd.DataFrame({"income": [1000, 3000]}))
    low, high = proba[:, list(classifier.classes_).index(classes[0])]
    assert high > low + 0.5


@pytest.mark.parametrize(
    ("target", "column", "toward", "methods", "message"),
    [
        ("class", "season", "good", None, "“season” has a direction, but it is neither a number nor an ordered"),
        ("class", "note", "good", None, "“note” has a direction, but it is neither"),
        ("class", "day", "good", None, "“day” has a direction, but it is neither"),
        ("season", "income", "winter", None, "the target has 4 classes"),
        ("class", "income", "god", None, "cannot be “god”. For this target it must be one of “good”, “bad”"),
        ("class", "income", "higher", None, "cannot be “higher”"),
        ("age", "income", "good", None, "must be one of “lower”, “higher”"),
        ("class", "income", "good", ["knn", "ctk"], "None of the chosen methods can respect .* Add “ctk-plus”"),
    ],
)
def test_a_direction_that_cannot_be_kept_is_refused(target, column, toward, methods, message):
    frame = credit_frame().assign(
        note=[f"the customer rang about order {row} and was told to wait" for row in range(240)],
        day=pd.date_range("2024-01-01", periods=240).astype(str),
    )
    with pytest.raises(InputError, match=message):
        tricover.study(frame, target=target, methods=methods, columns={column: {"monotone_toward": toward}})


def test_the_gam_keeps_a_direction_by_itself(tmp_path):
    frame, risk = applicants(2000, 8)
    table = frame[["income", "age"]].assign(**{"class": risk})
    results = study_of(table, tmp_path, folds=2, columns={"income": {"monotone_toward": "lower"}})
    training = final_policy(results).predictor.training
    bins = fit_bins(training, training.X, DEFAULT_PARAMS.binning)
    folds = np.arange(len(training.y)) % 3
    dataset = BinnedDataset(bins, bins.transform(training.X), training.y, False, folds, np.ones(len(folds)))

    income_scores = fit_gams(dataset, DEFAULT_PARAMS.gam).bin_scores[:, 1 : bins.offsets[1]]
    assert np.diff(income_scores).max() <= ROUNDING
    assert np.ptp(income_scores, axis=1).min() > 2


@pytest.mark.parametrize("signs", [(1,), (1, 0, -1), (-1, 1, 1)])
def test_constrained_leaves_are_the_weighted_isotonic_regression(signs):
    random = np.random.default_rng(len(signs))
    n_leaves = 2 ** len(signs)
    values = random.normal(size=n_leaves).astype(np.float32)
    weights = random.uniform(1, 4, n_leaves)

    def rises(leaves):
        edges = [(leaf, level) for leaf in range(n_leaves) for level in np.flatnonzero(signs) if not leaf >> level & 1]
        return np.array([signs[level] * (leaves[leaf | 1 << level] - leaves[leaf]) for leaf, level in edges])

    constraint = {"type": "ineq", "fun": rises}
    best = minimize(lambda x: weights @ (x - values) ** 2, np.zeros(n_leaves), constraints=constraint, tol=1e-10).x
    leaves = values.copy()
    scores = values.astype(float)
    constrain_tree(np.array(signs), weights, np.arange(n_leaves, dtype=np.uint8), leaves, scores)
    assert rises(leaves).min() >= 0
    assert leaves == pytest.approx(best, abs=2e-3)
    assert scores == pytest.approx(leaves)
