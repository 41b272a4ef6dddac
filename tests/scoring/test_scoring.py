import numpy as np
import pytest

from tests import reference
from tests.samples import WITH_DEFER, credit_frame, saved, study_of
from tricover.errors import InputError
from tricover.scoring.explain import explain_held_out
from tricover.scoring.reviews import Review
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return study_of(
        credit_frame(), tmp_path_factory.mktemp("study"), losses=WITH_DEFER, review_budget=0.15, capacity_by="threshold"
    )


def scored(results, frame, folder, method=None, **options):
    policy = final_policy(results, method)
    return score(policy, read_cases(policy, saved(frame, folder, "new.csv"), **options))


def test_a_row_scores_the_same_alone_and_under_other_headers(results, tmp_path):
    frame = credit_frame(40, seed=5)
    for method in results.outcomes:
        batch = scored(results, frame, tmp_path, method)
        shouted = frame.rename(columns=lambda name: f" {name.upper()} ").iloc[:, ::-1]
        assert (scored(results, shouted, tmp_path, method).decisions.answers == batch.decisions.answers).all()
        for row in range(3):
            alone = scored(results, frame.iloc[[row]], tmp_path, method).decisions
            assert alone.answers[0] == batch.decisions.answers[row]
            if alone.probabilities is not None:
                np.testing.assert_array_equal(alone.probabilities[0], batch.decisions.probabilities[row])


def test_odd_rows_get_a_notice(results, tmp_path):
    frame = credit_frame(6, seed=5).astype({"age": object})
    frame.loc[1, "season"], frame.loc[2, "age"], frame.loc[3, "income"], frame.loc[4, "class"] = (
        "wet",
        "old",
        9e4,
        "odd",
    )
    batch = scored(results, frame, tmp_path)
    assert sorted(batch.notice_of_row) == [1, 2, 3, 4]
    for row, words in enumerate(
        ["does not occur in the training data", "could not be read", "unlike any", "not one of the study's"], 1
    ):
        assert words in batch.notice_of_row[row]
    assert batch.real.cases == 5


def test_a_missing_column_is_named_and_can_be_mapped(results, tmp_path):
    frame = credit_frame(9).rename(columns={"age": "years"})
    with pytest.raises(InputError, match="needs: “age”"):
        scored(results, frame, tmp_path)
    assert (scored(results, frame, tmp_path, mapping={"age": "years"}).values[:, 1] == frame["years"]).all()


def test_the_queue_holds_the_deferred_costliest_first(results, tmp_path):
    batch = scored(results, credit_frame(400, seed=5), tmp_path, "ctk-plus")
    assert sorted(batch.queue) == np.flatnonzero(batch.decisions.answers == 2).tolist()
    assert 0.05 < len(batch.queue) / 400 < 0.25
    assert (np.diff(batch.stakes[batch.queue]) <= 0).all()
    assert batch.reviewed(Review(3, "bad")).reviewed(Review(3, "good", "rang")).reviews == (Review(3, "good", "rang"),)


def test_why_shows_what_the_decision_used(results):
    labels = results.study.dataset.labels
    for method, outcome in results.outcomes.items():
        for case in range(0, 240, 7):
            row = results.cases[case]
            why = explain_held_out(results, method, row)
            assert why.answer == outcome.answers[case]
            assert not any(
                np.isin(used.rows, results.folds[results.fold_of_case[case]].held_out).any()
                for used in filter(None, [why.rationale.support])
            )
            if method in ("constant", "ctk-plus", "scorecard") or why.answer == 2:
                continue
            used = why.rationale.support
            weighs_costs = why.probabilities is not None
            matrix = results.loss.matrix[:2] if weighs_costs else 1 - np.eye(2)
            shares = np.bincount(labels[used.rows], used.weights, 2)
            assert reference.decide(shares, matrix, labels[used.rows].tolist()) == why.answer


def test_the_final_action_is_the_reviewers_or_else_the_models(results, tmp_path):
    batch = scored(results, credit_frame(400, seed=5), tmp_path, "ctk-plus")
    approved, noted, renamed = batch.queue[:3].tolist()
    expected = batch.final_actions.tolist()
    assert expected == batch.decisions.answers.tolist()

    for review in (Review(approved, "good"), Review(noted, note="rang"), Review(renamed, "an action of the past")):
        batch = batch.reviewed(review)
    expected[approved] = batch.loss.actions.index("good")
    assert batch.final_actions.tolist() == expected
    assert batch.decisions.answers[approved] == batch.loss.defer
