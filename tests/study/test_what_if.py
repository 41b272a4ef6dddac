import numpy as np
import pytest

from tests.samples import credit_frame, saved, study_of
from tricover.features.attribute import Attribute
from tricover.scoring.counterfactuals import MAX_GRID_SIZE, counterfactuals
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.scoring.value_grid import value_grid
from tricover.scoring.what_if import inputs_of, with_values

FRAME = credit_frame().assign(amount=np.random.default_rng(1).integers(100, 5000, 240), hour=np.arange(240) % 24)
LOSSES = {
    "classes": ["good", "bad"],
    "actions": ["Approve", "Refuse"],
    "matrix": [[0, "amount"], ["300 + 20 * hour", 0]],
}
COLUMNS = {"amount": {"role": "ignored"}, "hour": {"kind": "category"}}


@pytest.fixture(scope="module")
def policy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("what-if")
    return final_policy(study_of(FRAME, folder, losses=LOSSES, columns=COLUMNS, methods=["knn-cost"], k=15), "knn-cost")


@pytest.mark.parametrize("row", [0, 7, 21])
def test_counterfactuals_are_those_of_scoring_every_edited_file(policy, tmp_path, row):
    case = policy.training_cases(np.array([row]))
    answer = policy.decide(case).answers[0]
    changes = counterfactuals(policy, case, answer)
    assert changes and [change.distance for change in changes] == sorted(change.distance for change in changes)
    by_name = {change.input.attribute.name: change for change in changes}
    for edited_input in inputs_of(policy):
        name, levels = edited_input.attribute.name, edited_input.attribute.levels
        values = value_grid(edited_input.attribute, edited_input.in_training(policy), MAX_GRID_SIZE)
        cells = [levels[int(value)] for value in values] if levels else values
        edited = FRAME.iloc[[row] * len(values)].assign(**{name: cells})
        batch = score(policy, read_cases(policy, saved(edited, tmp_path)))
        assert np.allclose(policy.rule_for(with_values(case, edited_input, values)).loss.cells, batch.loss.cells)
        assert np.array_equal(policy.decide(with_values(case, edited_input, values)).answers, batch.decisions.answers)
        turning = values[batch.decisions.answers != answer]
        assert (name in by_name) == bool(len(turning))
        if name in by_name and not levels:
            low, high = sorted((FRAME[name][row], by_name[name].value))
            assert by_name[name].value in turning and not ((turning > low) & (turning < high)).any()
            passed = [abs((FRAME[name] < value).mean() - (FRAME[name] < FRAME[name][row]).mean()) for value in turning]
            assert by_name[name].distance == pytest.approx(min(passed), abs=0.01)


def test_a_counterfactual_far_out_in_a_long_tail_is_still_the_nearest_round_value(tmp_path):
    frame = FRAME.assign(amount=[*range(239), 10_000])
    rules = [{"when": "amount >= 4321", "action": "bad"}, {"when": "amount >= 0", "action": "good"}]
    policy = final_policy(study_of(frame, tmp_path, overrides=rules, methods=["knn"], k=3), "knn")
    (nearest,) = counterfactuals(policy, policy.training_cases(np.array([0])), 0)
    assert (nearest.input.attribute.name, nearest.value) == ("amount", 4325)


@pytest.mark.parametrize("scale", [1e-6, 0.3, 1, 4000])
def test_tried_values_are_round_and_within_the_training_range(scale):
    known = np.sort(np.random.default_rng(0).lognormal(size=500)) * scale
    values = value_grid(Attribute("x", True), known, 60)
    assert 10 < len(values) <= 60 and known[0] <= values[0] and values[-1] <= known[-1]
    assert all(float(f"{value:.4g}") == value for value in values)
