"""What-if is read as advice, and a run offers the directions that are clear."""

import numpy as np
import pandas as pd
import pytest

from tests.samples import credit_frame, study_of
from tricover.scoring import overall_effect
from tricover.scoring.clear_directions import clear_directions
from tricover.scoring.counterfactuals import counterfactuals, searched_inputs
from tricover.scoring.study_policies import final_policy


def loans(n_rows=3000):
    """The risk falls with the income, apart from a bump, and is least at a middle age."""
    random = np.random.default_rng(0)
    income = random.integers(20, 100, n_rows)
    age = random.uniform(20, 70, n_rows).round(1)
    debt = random.normal(size=n_rows).round(2)
    bump = 1.5 * ((income >= 54) & (income < 62))
    risk = (60 - income) / 15 + bump + ((age - 45) / 15) ** 2 + debt + random.normal(size=n_rows) / 2
    noise = random.normal(size=n_rows).round(2)
    labels = np.where(risk > 1.5, "bad", "good")
    return pd.DataFrame({"income": income, "age": age, "debt": debt, "noise": noise, "class": labels})


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return study_of(loans(), tmp_path_factory.mktemp("advice"), methods=["ctk-plus", "knn"], k=9, folds=2)


def advised_moves(policy, name, rows):
    """Return the old value, the new value and the new action of each counterfactual of one column."""
    moves = []
    for row in rows:
        case = policy.training_cases(np.array([row]))
        for change in counterfactuals(policy, case, policy.decide(case).answers[0]):
            if change.input.attribute.name == name:
                moves.append((change.input.values_in(case)[0], change.value, policy.loss.actions[change.answer]))
    return moves


@pytest.mark.parametrize("method", ["ctk-plus", "knn"])
def test_earning_less_is_never_advised_although_it_would_turn_decisions(results, method, monkeypatch):
    policy = final_policy(results, method)
    rows = np.flatnonzero(loans()["income"].between(52, 57))[:60]
    moves = advised_moves(policy, "income", rows)
    assert {action for _, _, action in moves} == {"good", "bad"}
    assert all((new > old) == (action == "good") for old, new, action in moves)

    monkeypatch.setattr(overall_effect.OverallEffect, "agrees_with", lambda *_: True)
    assert any(new < old and action == "good" for old, new, action in advised_moves(policy, "income", rows))


def test_an_effect_shaped_like_a_u_is_advised_from_both_sides(results):
    rows = np.flatnonzero(~loans()["age"].between(23, 67))[:25]
    moves = [move for move in advised_moves(final_policy(results, "ctk-plus"), "age", rows) if move[2] == "good"]
    assert {new > old for old, new, _ in moves} == {True, False}
    assert all(abs(new - 45) < abs(old - 45) for old, new, _ in moves)


def test_fixed_columns_derived_attributes_and_codes_are_not_searched(tmp_path):
    random = np.random.default_rng(0)
    frame = credit_frame(600).assign(
        merchant_id=random.integers(1000, 1008, 600),
        branch=[f"B{number:03}" for number in random.integers(60, size=600)],
        opened=pd.Timestamp("2024-01-01") + pd.to_timedelta(random.integers(365, size=600), "D"),
        amount=random.integers(1, 9, 600),
    )
    columns = {
        "age": {"fixed": True},
        "amount": {"fixed": True, "role": "ignored"},
        "opened": {"date_parts": ["month"]},
        "merchant_id": {"role": "attribute"},
        "branch": {"role": "attribute"},
    }
    losses = {"classes": ["good", "bad"], "matrix": [[0, "amount"], [1, 0]]}
    policy = final_policy(study_of(frame, tmp_path, columns=columns, losses=losses, methods=["knn"], k=5), "knn")
    assert (policy.reliance > 0).sum() >= 6
    assert {searched.attribute.name for searched in searched_inputs(policy)} == {"income", "season"}


def test_only_effects_that_go_one_way_are_offered_as_directions(results):
    assert clear_directions(final_policy(results, "ctk-plus")) == {"income": "good", "debt": "bad"}


def test_a_numeric_target_is_offered_higher_and_lower(tmp_path):
    frame = loans(600)
    frame["class"] = frame["debt"] - frame["income"] / 20 + ((frame["age"] - 45) / 15) ** 2
    policy = final_policy(study_of(frame, tmp_path, methods=["knn-plus"], folds=2))
    assert clear_directions(policy) == {"income": "lower", "debt": "higher"}
