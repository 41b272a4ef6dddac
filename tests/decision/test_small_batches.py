"""A capacity holds however the cases are split into batches, and Why says how each was decided."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame, saved
from tricover.conversions import cases_of
from tricover.decision.capacity import is_too_small_to_rank
from tricover.scoring.explain import explain_scored
from tricover.scoring.score import encoded
from tricover.scoring.study_policies import final_policy
from tricover.settings.reading import Reading
from tricover.studies.results import Results
from tricover.views.batches import batch_sentences
from tricover.views.why.causes import cause_sentences
from tricover_gui.launch import main

LOSSES = {"classes": ["good", "bad"], "actions": ["Approve", "Refuse"], "matrix": [[0, 5], [1, 0]], "defer": [0.3, 0.3]}
REFUSE = 1
DEFER = 2
NEW = credit_frame(1260, seed=1).drop(columns="class")


@pytest.fixture(scope="module")
def result():
    methods = ["ctk-plus", "knn", "ctk"]
    return tricover.study(
        credit_frame(1000), target="class", losses=LOSSES, review_budget=0.05, methods=methods, folds=4
    )


def results_with(result, **changes):
    return Results(result._results.study, result._results.settings.changed(**changes))


def actions_in_batches(policy, size, frame=NEW):
    """Return the actions (batches, size)."""
    cases = encoded(policy, cases_of(policy, frame, Reading()))
    batches = np.arange(len(frame) // size * size).reshape(-1, size)
    return np.array([policy.decide(cases.take(rows), in_full=False).answers for rows in batches])


def test_the_sizes_that_are_ranked_under_five_percent():
    ranked_sizes = [size for size in range(1, 300) if not is_too_small_to_rank(0.05, size)]
    assert ranked_sizes == [*range(16, 21), *range(32, 41), *range(48, 61), *range(64, 300)]


@pytest.mark.parametrize("size", [2, 3, 10, 20, 21, 30, 64, 105])
def test_small_requests_keep_to_a_review_budget(result, size):
    assert 0.035 < np.mean(actions_in_batches(result.policy("ctk-plus"), size) == DEFER) < 0.065


@pytest.mark.parametrize("size", [3, 21])
@pytest.mark.parametrize("method", ["ctk-plus", "knn", "ctk"])
def test_several_shares_hold_even_if_many_cases_tie(result, method, size):
    policy = final_policy(results_with(result, capacity={"Refuse": 0.1}), method)
    actions = actions_in_batches(policy, size)
    assert 0.07 < np.mean(actions == REFUSE) < 0.13
    assert np.mean(actions == DEFER) < 0.07


def test_the_lottery_ignores_the_order_of_the_rows_and_is_saved(result, tmp_path):
    policy = final_policy(results_with(result, capacity={"Refuse": 0.1}), "knn")
    assert max(policy.tie_chances) > 0.1
    actions = actions_in_batches(policy, 3, NEW[:300])
    assert (actions_in_batches(policy, 3, NEW[:300][::-1])[::-1, ::-1] == actions).all()
    assert not (actions_in_batches(replace(policy, tie_chances=()), 3, NEW[:300]) == REFUSE).any()

    small = tricover.study(
        credit_frame(), target="class", losses=LOSSES, capacity={"Refuse": 0.1}, methods="knn", folds=2
    )
    small.save(tmp_path)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover", method="knn")
    assert tricover.load(tmp_path / "model.tricover").policy().tie_chances == small.policy("knn").tie_chances


def test_a_count_holds_in_a_file_that_is_too_small_for_a_share(result):
    actions = actions_in_batches(final_policy(results_with(result, capacity={"Refuse": 2}), "ctk-plus"), 21)
    assert set((actions == REFUSE).sum(axis=1)) == {2}
    assert 0 < np.mean(actions == DEFER) < 0.065


def test_the_cut_off_leaves_room_for_the_overrides(result):
    overrides = [{"when": "age > 56", "action": "defer"}]
    actions = actions_in_batches(final_policy(results_with(result, overrides=overrides), "ctk-plus"), 10).ravel()
    assert (actions[NEW["age"] > 56] == DEFER).all()
    assert np.mean(NEW["age"] > 56) > 0.03
    assert 0.035 < np.mean(actions == DEFER) < 0.07


def test_no_case_passes_a_capacity_of_zero(result):
    policy = final_policy(results_with(result, capacity={"Refuse": 0}, review_budget=0), "ctk-plus")
    policy = replace(policy, prices=(0.1, 0.1))  # as if the new cases saved more than any in the study did
    assert not actions_in_batches(policy, 1, NEW[:40]).any()


def test_small_folds_share_the_budget_of_the_whole_study():
    small = tricover.study(credit_frame(200), target="class", losses=LOSSES, review_budget=0.01, methods="knn-cost")
    assert (small._results.outcomes["knn-cost"].answers == DEFER).sum() == 2


def test_by_threshold_each_row_is_decided_as_if_it_came_alone(result, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    doubtful = NEW[result.score(NEW, "ctk-plus")["decision"] == "defer"][:40]
    alone = [result.score(doubtful[row : row + 1], "ctk-plus")["decision"].item() for row in range(40)]
    ranked = result.score(doubtful, "ctk-plus")
    by_threshold = result.score(doubtful, "ctk-plus", capacity_by="threshold")
    assert (ranked["decision"] == "defer").sum() == 2
    assert by_threshold["decision"].tolist() == alone
    assert alone.count("defer") > 25
    assert by_threshold["model_id"].tolist() == ranked["model_id"].tolist()
    assert result.health(doubtful, "ctk-plus", capacity_by="threshold") != result.health(doubtful, "ctk-plus")

    result.save(tmp_path)
    saved(doubtful, tmp_path)
    command = ["score", "study.tricover", "data.csv", "--method=ctk-plus", "--out=out.csv", "--capacity-by=threshold"]
    assert main(command) == 0
    assert pd.read_csv("out.csv")["decision"].tolist() == alone
    assert "not ranked for “Review”" in capsys.readouterr().out

    with pytest.raises(tricover.InputError, match="“capacity_by” cannot be 'ranks'"):
        result.score(doubtful, capacity_by="ranks")


def test_a_study_by_threshold_can_rank_a_file(result):
    model = tricover.StudyResult(results_with(result, capacity_by="threshold"))
    doubtful = NEW[model.score(NEW, "ctk-plus")["decision"] == "defer"][:40]
    assert (model.score(doubtful, "ctk-plus")["decision"] == "defer").sum() == 40
    assert (model.score(doubtful, "ctk-plus", capacity_by="rank")["decision"] == "defer").sum() == 2


@pytest.mark.parametrize(
    ("size", "capacity_by", "is_ranked"),
    [(1, None, False), (10, None, False), (20, None, True), (20, "threshold", False)],
)
def test_why_says_which_way_a_case_missed_a_capacity(result, size, capacity_by, is_ranked):
    unlimited = tricover.StudyResult(results_with(result, review_budget=1, defer_far=False)).score(NEW, "ctk-plus")
    least_doubtful = unlimited[unlimited["decision"] == "defer"]["p_bad"].idxmin()
    cases = pd.concat([NEW.loc[[least_doubtful]], NEW[: size - 1]])
    batch = result.batch(cases, "ctk-plus", None, Reading(), capacity_by=capacity_by)
    (sentence,) = cause_sentences(explain_scored(batch, 0))
    assert sentence.endswith("capacity goes to other cases.") == is_ranked
    assert sentence.endswith("does not pass the study's threshold for it.") != is_ranked
    assert ("not ranked" in " ".join(batch_sentences(batch))) == (size > 1 and not is_ranked)
