"""A scored file's reasons speak for the action taken, and say what settled it."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, study_of
from tricover.decision.actions import ActionLoss
from tricover.decision.rule import DecisionRule
from tricover.prediction import Prediction
from tricover.project.file import Project, read_project
from tricover.project.handover import model_alone
from tricover.project.live import live_model_of
from tricover.project.saving import project_writer
from tricover.reading.frames import frame_like
from tricover.reports.decisions import scored_sheet
from tricover.scoring import chunked_deciding
from tricover.scoring.contrast import action_contrast
from tricover.scoring.explain import explain_scored
from tricover.scoring.reviews import Review
from tricover.scoring.score import score
from tricover.scoring.study_policies import final_policy
from tricover.scoring.usual_values import quartiles_of
from tricover.scoring.value_words import quantity_clauses
from tricover.settings.reading import Reading
from tricover.studies.results import Results
from tricover.views.why.account import account_of

LABELS = {"income": "Monthly income", "age": "Years lived", "amount": "Loan amount", "opened": "Opening date"}
THREE_ACTIONS = {
    "classes": ["good", "bad"],
    "actions": ["approve", "smaller loan", "refuse"],
    "matrix": [[1, -4], [0.7, -1], [0, 0]],
    "gains": True,
}
BY_AMOUNT = {
    "classes": ["good", "bad"],
    "actions": ["approve", "refuse"],
    "matrix": [[0, "amount"], [1000, 0]],
}


def loans(rows, seed):
    random = np.random.default_rng(seed)
    frame = credit_frame(rows, seed)
    frame["amount"] = random.choice([200, 4000, 16000], rows, p=[0.4, 0.5, 0.1])
    frame["opened"] = random.choice(["2019-05-20", "2023-02-14"], rows)
    frame["sex"] = np.where(frame["class"] == "bad", "F", "M")
    return frame


NEW = loans(300, seed=1).drop(columns="class")


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    columns = {name: {"label": label} for name, label in LABELS.items()}
    columns["amount"]["role"] = columns["opened"]["role"] = "ignored"
    settings = {"columns": columns, "protect": ["sex"], "split": "random", "k": 25}
    return study_of(loans(900, seed=0), tmp_path_factory.mktemp("loans"), losses=WITH_DEFER, **settings)


def scored(results, cases=NEW, method="ctk-plus", **changes):
    policy = final_policy(Results(results.study, results.settings.changed(**changes)), method)
    return scored_by(policy, cases)


def scored_by(policy, cases):
    return score(policy, frame_like(cases, policy.dataset.table, Reading()))


def reasons_of(batch):
    codes, texts = batch.reason_texts
    return [[texts[code] for code in row if code >= 0] for row in codes.tolist()]


def actions_of(batch):
    return np.array(batch.loss.actions)[batch.decisions.answers]


@pytest.mark.parametrize(
    ("losses", "favoured"), [(FIVE_TO_ONE, "good"), (WITH_DEFER, "good"), (THREE_ACTIONS, "approve")]
)
@pytest.mark.parametrize("method", ["ctk-plus", "scorecard"])
def test_every_action_but_approval_is_explained_by_what_raises_the_risk(results, method, losses, favoured):
    batch = scored(results, method=method, losses=losses, defer_far=False)
    assert set(actions_of(batch)) == set(batch.loss.actions)
    for case, action, reasons in zip(NEW.itertuples(), actions_of(batch), reasons_of(batch), strict=True):
        if reasons[0].startswith("Its estimated chance"):
            assert len(reasons) == 1
            continue
        verb = "lowers" if action == favoured else "raises"
        assert all(reason.endswith(f", which {verb} the chance of “bad”.") for reason in reasons)
        # The table was made so that a low income raises the risk.
        income_reason = f"Monthly income is {case.income:.15g} (lower than usual), which {verb} the chance of “bad”."
        if case.income < 1200 and action != favoured:
            assert reasons[0] == income_reason
        if case.income > 2400 and action != favoured:
            assert not any("income" in reason for reason in reasons)


def test_a_weak_reason_for_the_action_is_named_behind_stronger_ones_against_it(tmp_path):
    random = np.random.default_rng(0)
    X = pd.DataFrame(random.normal(size=(2000, 6)), columns=list("abcdef"))
    frame = X.assign(**{"class": np.where(X.sum(axis=1) + 2 * random.logistic(size=2000) > 1, "bad", "good")})
    losses = FIVE_TO_ONE.changed(matrix=((0, 1000), (1, 0)))
    results = study_of(frame, tmp_path, losses=losses, methods=["ctk-plus"], folds=2)
    batch = scored(results, pd.DataFrame([[-1.5, -1.5, -1.5, -1.5, -1.5, 0.8]], columns=list("abcdef")))
    assert actions_of(batch).tolist() == ["bad"]
    assert reasons_of(batch) == [["f is 0.8 (higher than usual), which raises the chance of “bad”."]]


def test_a_case_that_no_value_speaks_for_gets_its_estimate(results):
    case = NEW[:1].assign(income=2600, age=30, season="spring")
    batch = scored(results, case, losses=FIVE_TO_ONE.changed(matrix=((0, 1e6), (1, 0))))
    chance = batch.decisions.probabilities[0, 1]
    assert 0.001 < chance < 0.05
    assert reasons_of(batch) == [
        [f"Its estimated chance of “bad” is {chance:.1%}, at which no action is expected to do better than “bad”."]
    ]


def test_every_method_gives_every_case_a_reason_and_none_names_a_protected_column(results):
    for method in results.outcomes:
        batch = scored(results, NEW[:40], method)
        assert all(reasons_of(batch)), method
        assert not any("sex" in text for text in batch.reason_texts.texts)
    batch = scored(results, NEW[:40], "knn-cost", defer_far=False)
    for reasons, chance in zip(reasons_of(batch), batch.decisions.probabilities[:, 1], strict=True):
        assert f"“bad” is {chance:.1%}," in reasons[0]


def test_only_a_number_beyond_a_quartile_and_the_median_is_called_low_or_high():
    debts = quartiles_of(np.array([0, 0, 0, 0, 0, 100, 200, 300, 400, np.nan]))
    assert quantity_clauses("Debt {0}", [0, 100, 200, 1 / 3, 1234567.891, np.nan], debts) == [
        "Debt {0} is 0",
        "Debt {0} is 100",
        "Debt {0} is 200 (higher than usual)",
        "Debt {0} is 0.333333",
        "Debt {0} is 1234567.89 (higher than usual)",
        "Debt {0} is missing",
    ]
    assert quantity_clauses("Debt", [5], quartiles_of(np.array([np.nan]))) == ["Debt is 5"]


def test_the_favourable_action_is_what_the_others_are_compared_with(results):
    batch = scored(results, losses=THREE_ACTIONS, favourable_action="refuse")
    middle_rows = np.flatnonzero(actions_of(batch) == "smaller loan")
    reasons = [reason for row in middle_rows for reason in reasons_of(batch)[row] if "which raises" in reason]
    assert len(middle_rows) > 20 and not reasons


@pytest.mark.parametrize("method", ["ctk-plus", "knn-cost", "knn", "constant"])
def test_an_override_comes_first_with_the_labels_and_the_cases_values(results, method):
    overrides = [
        {"when": "AMOUNT >= 16000; season != winter", "action": "bad"},
        {"when": "opened < 2020-01-01; age =", "action": "bad"},
    ]
    cases = NEW[:3].assign(income=[3000, 1100, 3000], amount=[16000, 16000, 200], season="spring", opened="2019-05-20")
    cases.loc[2, "age"] = np.nan
    reasons = reasons_of(scored(results, cases, method, overrides=overrides))

    first = "An override rule decided it: Loan amount is 16000, which is at least 16000; season is spring, not winter."
    assert reasons[0] == [first]  # the model would have approved, so its values had no part
    assert reasons[1][0] == first
    assert reasons[2] == [
        "An override rule decided it: Opening date is 2019-05-20, which is before 2020-01-01; Years lived is missing."
    ]
    if method == "ctk-plus":
        assert reasons[1][1] == "Monthly income is 1100 (lower than usual), which raises the chance of “bad”."


def test_an_override_without_a_condition_and_a_far_case_are_named(results):
    batch = scored(results, NEW[:20], overrides=[{"action": "defer"}])
    assert {reasons[0] for reasons in reasons_of(batch)} == {
        "An override rule gives “Review” to every case that no earlier rule decides."
    }
    assert reasons_of(scored(results, NEW[:1].assign(income=5e6))) == [
        ["Its values lie far from those of all past cases, so a person should decide."]
    ]


@pytest.mark.parametrize("method", ["ctk-plus", "knn-cost"])
@pytest.mark.parametrize("capacity_by", ["rank", "threshold"])
def test_a_capacity_is_named_for_exactly_the_cases_that_it_turned_away(results, method, capacity_by):
    free = scored(results, method=method, losses=FIVE_TO_ONE)
    limited = scored(results, method=method, losses=FIVE_TO_ONE, capacity={"good": 0.2}, capacity_by=capacity_by)
    sentence = "The capacity for “good” is limited, and this case did not qualify for it."
    is_named = np.array([reasons[0] == sentence for reasons in reasons_of(limited)])
    assert is_named.sum() > 30
    assert (is_named == (actions_of(free) != actions_of(limited))).all()
    assert not any("lowers" in reason for row in np.flatnonzero(is_named) for reason in reasons_of(limited)[row])


@pytest.mark.parametrize("method", ["ctk-plus", "knn-cost"])
def test_the_amount_at_stake_is_named_where_the_mean_amount_gives_another_action(results, method):
    batch = scored(results, method=method, losses=BY_AMOUNT)
    risks = batch.decisions.probabilities[:, 1]
    mean_amount = results.study.table.column("amount").values.mean()
    usual_actions = np.where(risks * mean_amount > (1 - risks) * 1000, "refuse", "approve")
    is_by_stakes = usual_actions != actions_of(batch)
    assert set(actions_of(batch)[is_by_stakes]) == {"approve", "refuse"}
    for row, reasons in enumerate(reasons_of(batch)):
        sentence = (
            f"The amount at stake decided it: Loan amount is {NEW['amount'][row]}. "
            f"At the usual stakes it would get “{usual_actions[row]}”."
        )
        assert (reasons[0] == sentence) == is_by_stakes[row]
    for row in np.flatnonzero(is_by_stakes)[:3]:
        assert reasons_of(scored_by(batch.policy, NEW[row : row + 1])) == [reasons_of(batch)[row]]


def test_a_column_that_is_known_only_afterwards_is_named_without_a_value(tmp_path):
    frame = loans(600, seed=0).drop(columns=["sex", "opened"])
    share_lost = np.random.default_rng(0).uniform(0.5, 1, 600)
    frame["lost"] = np.where(frame["class"] == "bad", frame["amount"] * share_lost, 0)
    losses = {**BY_AMOUNT, "matrix": [[0, "lost"], [1000, 0]]}
    columns = {"lost": {"label": "Amount written off"}}
    results = study_of(frame, tmp_path, losses=losses, columns=columns, methods=["ctk-plus"], folds=2)
    batch = scored(results, NEW[:1].assign(income=1700, age=40, amount=200))
    assert reasons_of(batch)[0][0] == (
        "The amount at stake decided it: Amount written off is estimated from the case's other values. "
        "At the usual stakes it would get “refuse”."
    )


def test_a_past_action_that_hid_outcomes_is_named(tmp_path):
    frame = credit_frame(900)
    is_refused = frame["age"] < 30
    frame["past"] = np.where(is_refused, "bad", "good")
    frame.loc[is_refused, "class"] = None
    results = study_of(frame, tmp_path, losses=FIVE_TO_ONE, current="past", methods=["ctk-plus"], folds=2)
    batch = scored(results, NEW[:1].assign(age=22, income=3000))
    assert reasons_of(batch) == [
        ["Cases like this one got “bad” in the past, which hid their outcomes, so it keeps that action."]
    ]


def test_a_refusal_that_missed_a_review_leads_with_its_risk(results):
    batch = scored(results, review_budget=0.02)
    missed_review = (actions_of(scored(results)) == "defer") & (actions_of(batch) == "bad")
    assert missed_review.sum() > 5
    for row in np.flatnonzero(missed_review):
        *values, cause = reasons_of(batch)[row]
        assert cause.startswith("The capacity for review")
        assert values
        assert all("raises the chance of “bad”" in value for value in values)


@pytest.mark.parametrize(
    ("decision", "review", "has_values"), [("good", "bad", False), ("defer", "bad", True), ("defer", "good", False)]
)
def test_a_reviewed_case_has_reasons_for_the_reviewers_action(results, decision, review, has_values):
    batch = scored(results)
    names_value = batch.decisions.reasons.attributes[:, 0] >= 0
    row = np.argmax((actions_of(batch) == decision) & names_value)
    confirmed_row = np.argmax(actions_of(batch) == "bad")
    reviewed = batch.reviewed(Review(int(row), review)).reviewed(Review(int(confirmed_row), "bad"))

    fields = [field for field in scored_sheet(reviewed).fields if field.name.startswith("reason_")]
    written = [[field.shown(case) for field in fields if field.shown(case)] for case in range(len(NEW))]
    expected = reasons_of(batch)
    values = expected[row][:3] if has_values else []
    expected[row] = [f"A reviewer chose “{review}”.", *values]
    assert written == expected


def test_why_lists_the_files_reasons_first_and_then_the_other_side(results):
    cases = NEW[:1].assign(income=2200, age=52, season="winter", amount=16000)
    batch = scored(results, cases, losses={**BY_AMOUNT, "matrix": [[0, "amount"], [5000, 0]]})
    stakes, *values = reasons_of(batch)[0]
    texts = [line.text for line in account_of(explain_scored(batch, 0), 0, batch).body]
    start = texts.index("In favour of “refuse”")
    stop = texts.index("In favour of “approve”")

    assert texts[0] == stakes and stakes.startswith("The amount at stake")
    for line, reason in zip(texts[start + 1 : stop], values, strict=True):
        assert reason.startswith(line.replace(" = ", " is "))
    assert "Years lived = 52" in texts[start:stop]
    assert texts[stop + 1] == "Monthly income = 2200"


def test_reasons_survive_saving_and_exporting(results, tmp_path):
    changes = {"losses": BY_AMOUNT, "overrides": [{"when": "age < 25", "action": "refuse"}]}
    results = Results(results.study, results.settings.changed(favourable_action="refuse", **changes))
    batch = scored(results)
    project = Project(results.study.table, results.settings, results.study, results.settings, batches=(batch,))
    project_writer(project)(tmp_path / "study.tricover")
    project_writer(model_alone(live_model_of(results, "ctk-plus")))(tmp_path / "model.tricover")

    assert reasons_of(read_project(tmp_path / "study.tricover").batches[0]) == reasons_of(batch)
    exported = tricover.load(tmp_path / "model.tricover")
    assert exported.score(NEW)["reason_1"].tolist() == [reasons[0] for reasons in reasons_of(batch)]
    assert exported.policy(None).settings.favourable_action == "refuse"


def test_a_number_is_explained_by_what_moves_it_away_from_the_mean(tmp_path):
    frame = credit_frame(600).assign(spend=lambda table: table["income"] + 30 * table["age"])
    results = study_of(frame.drop(columns="class"), tmp_path, target="spend", unit="€", folds=2)
    cases = pd.DataFrame({"income": [2800, 1200], "age": [30, 50], "season": "spring"})
    high, low = reasons_of(scored(results, cases, "knn-plus"))
    assert len(high) == len(low) == 1
    assert high[0].startswith("income is 2800 (higher than usual), which raises the prediction by ") and high[
        0
    ].endswith(" €.")
    assert low[0].startswith("income is 1200 (lower than usual), which lowers the prediction by ")
    assert all(reasons_of(scored(results, cases, "knn")))


# More than two classes


def test_support_has_the_sign_of_the_change_in_the_expected_loss_that_the_action_saves():
    random = np.random.default_rng(0)
    n_cases, n_actions, n_classes = 500, 6, 4
    loss = ActionLoss(tuple("abcd"), tuple("uvwxyz"), random.random((n_cases, n_actions, n_classes)))
    proba = random.dirichlet(np.full(n_classes, 0.5), n_cases)
    contributions = random.normal(size=(n_cases, n_classes, 7))
    actions = loss.expected(proba).argmin(axis=1)
    prediction = Prediction(proba=proba, contributions=contributions)
    contrast = action_contrast(prediction, actions, DecisionRule(loss), None, None)

    cases = np.arange(n_cases)
    assert (contrast.alternatives == loss.expected(proba).argsort(axis=1)[:, 1]).all()
    savings = loss.cells[cases, contrast.alternatives] - loss.cells[cases, actions]
    replaced = proba[:, :, None] * np.exp(-contributions)
    replaced /= replaced.sum(axis=1, keepdims=True)
    changes = (savings[:, :, None] * (proba[:, :, None] - replaced)).sum(axis=1)
    has_side = contrast.support != 0
    assert has_side.mean() > 0.9
    assert (np.sign(contrast.support) == np.sign(changes))[has_side].all()


def test_a_value_that_lowers_the_decided_class_does_not_speak_for_it():
    proba = np.array([[0.4, 0.35, 0.25], [1.0, 1e-30, 1e-40]])
    # The first value tells against the runner-up, but favours the third class far more.
    contributions = np.array([[[0, 1], [-0.5, 0], [6, 0]], [[0, 1], [0, 0], [0, 0]]], float)
    rule = DecisionRule(ActionLoss.plain(tuple("abc")))
    support = action_contrast(Prediction(proba=proba, contributions=contributions), np.zeros(2, int), rule, None, None)
    assert support.support == pytest.approx(np.array([[0, 1], [0, 1]]))


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(900, 3)).round(2), columns=["size", "shine", "flaws"])
    merit = frame["size"] + frame["shine"] - frame["flaws"] + 0.5 * random.normal(size=900)
    frame["class"] = pd.cut(merit, [-np.inf, -1, 0.5, np.inf], labels=["low", "middle", "high"]).astype(str)
    return study_of(frame, tmp_path_factory.mktemp("graded"), methods=["ctk-plus", "scorecard"], folds=2), frame


@pytest.mark.parametrize("method", ["ctk-plus", "scorecard"])
def test_of_three_classes_a_reason_names_the_action_and_its_alternative(graded, method):
    results, _ = graded
    cases = pd.DataFrame({"size": [2, -2], "shine": [-0.5, 0.5], "flaws": [-0.8, 0.8]})
    high, low = reasons_of(scored(results, cases, method))
    assert high == [
        "size is 2 (higher than usual), which speaks for “high” rather than “middle”.",
        "flaws is -0.8 (lower than usual), which speaks for “high” rather than “middle”.",
    ]
    assert [reason.split(" (")[0] for reason in low] == ["size is -2", "flaws is 0.8"]


@pytest.mark.parametrize("capacity", [{}, {"high": 0.1}])
def test_a_file_gets_the_same_reasons_in_chunks(graded, capacity, monkeypatch):
    results, frame = graded
    cases = frame[:400].assign(size=lambda table: table["size"] + 0.5)
    whole = scored(results, cases, capacity=capacity)
    monkeypatch.setattr(chunked_deciding, "CELLS_PER_CHUNK", 9 * 57)
    chunked = scored_by(whole.policy, cases)
    assert reasons_of(chunked) == reasons_of(whole)
    assert np.array_equal(chunked.decisions.probabilities, whole.decisions.probabilities)
    assert np.array_equal(chunked.decisions.answers, whole.decisions.answers)
