"""The constant keeps to every capacity, and today's rule is named if it breaks one."""

from dataclasses import replace

import numpy as np
import pytest

import tricover
from tests.samples import FIVE_TO_ONE, credit_frame
from tricover.studies.curves import loss_by_k
from tricover.studies.results import Results

CHEAP_REVIEW = FIVE_TO_ONE.changed(defer=(0.1, 0.1))
N_ROWS = 300
NEW_CASES = credit_frame(1000, seed=1).drop(columns="class")


def study(frame=None, **settings):
    defaults = {"losses": FIVE_TO_ONE, "methods": "knn-cost", "k": 15, "folds": 3}
    return tricover.study(credit_frame(N_ROWS) if frame is None else frame, target="class", **defaults | settings)


def constant_counts(result):
    """Return how often the constant gives each action, in the study and in a scored file."""
    scored = result.score(NEW_CASES, method="constant")
    return result.decisions["constant"].value_counts().to_dict(), scored["decision"].value_counts().to_dict()


def test_the_constant_reviews_everyone_only_if_the_budget_allows_it():
    assert constant_counts(study(losses=CHEAP_REVIEW)) == ({"defer": N_ROWS}, {"defer": 1000})

    result = study(losses=CHEAP_REVIEW, review_budget=0.1, defer_far=False)
    assert constant_counts(result) == ({"bad": N_ROWS}, {"bad": 1000})
    n_good = (result.decisions["truth"] == "good").sum()
    assert result.summary["methods"]["constant"]["loss"] == n_good
    assert set(loss_by_k(result.results, "constant")) == {n_good}
    assert "than choosing “bad” every time" in result.verdict


def test_what_a_lottery_would_save_is_stated():
    result = study(losses=CHEAP_REVIEW, review_budget=0.1)
    saving = 0.1 * ((result.decisions["truth"] == "good").mean() - 0.1)
    assert f"picked at random would beat the baseline by {saving:.3g} per case" in " ".join(result.assumptions)
    assert "at random" not in " ".join(study(capacity={"good": 0.9}).assumptions)


@pytest.mark.parametrize("limit", [0, 0.999, N_ROWS - 1])
def test_an_action_without_room_for_every_case_is_not_the_constant(limit):
    assert constant_counts(study(capacity={"bad": limit})) == ({"good": N_ROWS}, {"good": 1000})


def test_a_count_with_room_for_the_study_still_holds_in_a_larger_file():
    assert constant_counts(study(capacity={"bad": 400})) == ({"bad": N_ROWS}, {"bad": 400, "good": 600})


def test_the_only_unlimited_action_is_the_constant():
    result = study(losses=FIVE_TO_ONE.changed(defer=(3, 3)), capacity={"good": 0.5, "bad": 0.5})
    assert constant_counts(result) == ({"defer": N_ROWS}, {"defer": 1000})


def test_if_every_action_is_limited_the_best_is_used_up_first():
    result = study(capacity={"good": 0.9, "bad": 0.3})
    assert constant_counts(result) == ({"bad": 90, "good": 210}, {"bad": 300, "good": 700})
    assert result.summary["recommended"] == "knn-cost"
    assert "the best random choice within the capacities" in result.verdict


def test_the_feasible_constant_is_recommended_on_noise_unless_an_earlier_version_ran_the_study():
    frame = credit_frame(N_ROWS)
    frame["class"] = frame["class"].to_numpy()[::-1]
    results = study(frame, losses=CHEAP_REVIEW, review_budget=0).results
    assert results.recommended == "constant"
    assert Results(replace(results.study, recommends_fallback=False), results.settings).recommended == "knn-cost"


def informed_rule():
    """Today's decisions know the outcome of nine cases in ten, so no method comes near them."""
    frame = credit_frame(N_ROWS)
    guesses = np.random.default_rng(0).choice(["good", "bad"], N_ROWS)
    return frame.assign(past=np.where(np.arange(N_ROWS) % 5 == 0, guesses, frame["class"]))


@pytest.mark.parametrize("limit", [0.1, 30])
def test_a_rule_that_breaks_a_capacity_is_not_to_be_kept(limit):
    frame = informed_rule()
    result = study(frame, current="past", capacity={"bad": limit})
    n_refused = (frame["past"] == "bad").sum()
    used = n_refused / N_ROWS if limit < 1 else n_refused
    assert result.summary["current_over_capacity"] == {"bad": {"used": pytest.approx(used), "capacity": limit}}
    assert result.verdict.startswith("Today's rule breaks a capacity") and "Stay with" not in result.verdict
    assert any(text.startswith("Today's rule breaks a capacity: it gives “bad”") for text in result.assumptions)
    assert result.decisions["current"].tolist() == frame["past"].tolist()


def test_a_rule_within_the_capacities_is_a_fair_rival():
    frame = informed_rule()
    result = study(frame, current="past", capacity={"bad": int((frame["past"] == "bad").sum())})
    assert result.summary["current_over_capacity"] == {}
    assert result.verdict.startswith("Stay with today's rule") and "breaks" not in " ".join(result.assumptions)
