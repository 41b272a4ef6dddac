"""Each scenario must give what a new study with the changed losses gives."""

import numpy as np
import pandas as pd
import pytest

from tests.samples import FIVE_TO_ONE, WITH_DEFER, credit_frame, study_of
from tricover.settings.study import Losses
from tricover.studies import sensitivity
from tricover.studies.breakdowns import action_rates
from tricover.studies.results import Results
from tricover.studies.sensitivity import cost_sensitivity, varied_costs
from tricover.views.blocks import Grid, Text
from tricover.views.sensitivity import sensitivity_blocks

ROWS = 400
LOANS = Losses(
    classes=("good", "bad"),
    actions=("Approve", "Refuse"),
    matrix=((0, "0.6 * amount"), ("0.15 * amount", 0)),
    defer=(40, 40),
)
GAINS = Losses(classes=("good", "bad"), actions=("Approve", "Refuse"), matrix=((150, "0 - amount"), (0, 0)), gains=True)
TODAY = [{"when": "income < 1500", "action": "Refuse"}, {"action": "Approve"}]
SETTINGS = {
    "plain": {"losses": FIVE_TO_ONE},
    "formulas, review and today's rule": {
        "losses": LOANS,
        "review_budget": 0.1,
        "reviewer_error": 0.1,
        "current_rule": TODAY,
        "overrides": [{"when": "age < 25", "action": "Refuse"}],
        "methods": ["ctk-plus"],
    },
    "gains and a count": {"losses": GAINS, "capacity": {"Approve": 150}},
    "two capacities, by threshold": {
        "losses": LOANS,
        "review_budget": 0.05,
        "capacity": {"Refuse": 0.3},
        "capacity_by": "threshold",
    },
    "class shares and repeats": {"losses": WITH_DEFER, "class_shares": {"bad": 0.1}, "repeats": 2},
    "covers": {"losses": WITH_DEFER, "methods": ["ctk"]},
    "time order": {"losses": FIVE_TO_ONE, "time_column": "day"},
}


def loans():
    amounts = np.random.default_rng(1).integers(200, 2000, ROWS).astype(float)
    amounts[::50] = np.nan
    return credit_frame(ROWS).assign(amount=amounts, day=np.arange(ROWS) // 4)


def loan_study(folder, **settings):
    return study_of(loans(), folder, **{"methods": ["knn-cost"], **settings})


def changed_losses(losses, loss, scenario):
    """Return the stated losses with the scenario's cells multiplied, as a user would edit them."""
    rows = dict(zip(losses.actions or losses.classes, map(list, losses.matrix), strict=True))
    if losses.defer:
        rows["defer"] = list(losses.defer)
    for action, true_class in np.argwhere(scenario.cost.cells):
        row = rows[loss.actions[action]]
        column = losses.classes.index(loss.classes[true_class])
        cell = row[column]
        row[column] = f"{scenario.factor} * ({cell})" if isinstance(cell, str) else scenario.factor * cell
    defer = rows.pop("defer", None)
    return losses.changed(matrix=list(rows.values()), defer=defer)


def assert_same_figures(scenario, rerun, method):
    saving = rerun.saving(method, rerun.reference_method)
    assert scenario.loss_per_case == pytest.approx(rerun.outcomes[method].loss_per_case)
    figures = (scenario.saving.mean, scenario.saving.low, scenario.saving.high)
    assert figures == pytest.approx((saving.mean, saving.low, saving.high), rel=1e-4, abs=1e-9)
    assert scenario.action_rates == pytest.approx(action_rates(rerun, method))


@pytest.mark.parametrize("name", SETTINGS)
def test_each_scenario_equals_the_results_under_its_losses(name, tmp_path):
    results = loan_study(tmp_path, **SETTINGS[name])
    analysis = cost_sensitivity(results)
    assert_same_figures(analysis.stated, results, analysis.method)
    assert len({scenario.loss_per_case for scenario in analysis.scenarios}) > 2
    for scenario in analysis.scenarios:
        losses = changed_losses(results.settings.losses, results.loss, scenario)
        assert_same_figures(scenario, Results(results.study, results.settings.changed(losses=losses)), analysis.method)

    # The first is also checked against a whole new study.
    first = analysis.scenarios[0]
    losses = changed_losses(results.settings.losses, results.loss, first)
    assert_same_figures(first, loan_study(tmp_path, **SETTINGS[name] | {"losses": losses}), analysis.method)


def test_the_saving_if_the_rule_is_not_changed(tmp_path):
    results = loan_study(tmp_path, losses=LOANS.changed(matrix=((0, 500), (100, 0)), defer=None), current_rule=TODAY)
    doubled = cost_sensitivity(results).scenarios[1]
    real_losses = np.array([[0, 1000], [100, 0]])
    truth = results.truth.astype(int)
    today = real_losses[results.outcomes["current"].answers, truth].mean()
    model = real_losses[results.outcomes["knn-cost"].answers, truth].mean()
    assert doubled.saving_with_stated_rule == pytest.approx(today - model)
    assert doubled.switched_share > 0


@pytest.mark.parametrize("method", ["knn-cost", "ctk"])
def test_a_sample_keeps_its_cases_decisions_and_says_so(method, tmp_path, monkeypatch):
    results = loan_study(tmp_path, losses=LOANS.changed(defer=(90, 90)), methods=[method])
    monkeypatch.setattr(sensitivity, "MIN_DECISIONS", 150)
    monkeypatch.setattr(sensitivity, "MAX_DECISIONS", 150)
    monkeypatch.setattr(sensitivity, "MAX_INNER_ROWS", 0)
    stated = cost_sensitivity(results).stated
    assert stated.loss_per_case == pytest.approx(results.outcomes[method].losses[results.sampled_cases(150)].mean())
    text = " ".join(block.text for block in sensitivity_blocks(results) if isinstance(block, Text))
    assert "sample of 150 of the 400 tested cases" in text
    assert "K is kept" in text


def test_many_classes_are_varied_by_class_and_the_rest_is_pooled(tmp_path):
    random = np.random.default_rng(0)
    labels = np.arange(600) % 12
    noise = np.where(labels == 5, 4.0, 0.3)  # class 5 is mistaken most often
    frame = pd.DataFrame({"x": labels + noise * random.normal(size=600), "class": [f"c{label}" for label in labels]})
    results = study_of(frame, tmp_path, methods=["knn-cost"], k=9)
    costs = varied_costs(results, "knn-cost")
    assert len(costs) == 7
    assert np.array_equal(sum(cost.cells.astype(int) for cost in costs), 1 - np.eye(12))

    _, actions = [block.sheet for block in sensitivity_blocks(results) if isinstance(block, Grid)]
    names, _, before, after, _ = actions.fields
    assert names.shown(2) == "Any mistake if the outcome is “c5”: doubled"
    assert names.shown(14) == "All other costs together: doubled"
    assert after.values[1] < before.values[1] < after.values[2]


def test_the_best_model_is_analysed_if_the_baseline_is_recommended(tmp_path):
    frame = credit_frame(200).assign(**{"class": np.random.default_rng(5).choice(["good", "bad"], 200)})
    results = study_of(frame, tmp_path, losses=FIVE_TO_ONE, methods=["knn-cost"])
    assert results.recommended == "constant"
    assert cost_sensitivity(results).method == "knn-cost"
    assert cost_sensitivity(study_of(frame, tmp_path, methods=["constant"])) is None
