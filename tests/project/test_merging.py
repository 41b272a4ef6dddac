"""Two reviewers of one project."""

from dataclasses import replace

import numpy as np
import pytest

from tests.samples import WITH_DEFER, credit_frame, saved, study_of
from tricover.disk.locks import locked
from tricover.project import saving
from tricover.project.baseline import Baseline
from tricover.project.file import Project, read_project
from tricover.project.merging import Conflict
from tricover.project.saving import OpenConflict, save_as, save_merged
from tricover.scoring.reviews import Review
from tricover.scoring.revisiting import decided_again
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.studies.history import record_run
from tricover.studies.results import Results

GOOD, BAD = Review(1, "good", "ok"), Review(1, "bad", "not ok")


@pytest.fixture(scope="module")
def scored(tmp_path_factory):
    """A project, and two scored files for it."""
    folder = tmp_path_factory.mktemp("merging")
    results = study_of(credit_frame(80), folder, losses=WITH_DEFER, methods=["knn-cost"])
    policy = final_policy(results)
    batches = [score(policy, read_cases(policy, saved(credit_frame(20, seed), folder))) for seed in (1, 2)]
    return Project(results.study.table, results.settings, results.study, results.settings), *batches


@pytest.fixture
def path(tmp_path):
    return tmp_path / "shared.tricover"


def reviewed(scored, *reviews):
    project, batch, _ = scored
    return replace(project, batches=(replace(batch, reviews=reviews),))


def save_in_turn(path, before, theirs, ours, side=None):
    """Both open `before`, and they save first. With a side, exactly one question must come, and gets that answer."""
    path.unlink(missing_ok=True)
    baseline = save_as(before, path).baseline
    save_merged(theirs, path, baseline)
    result = save_merged(ours, path, baseline)
    if side is not None:
        result = save_merged(ours, path, baseline, answers=result.answered(side))
    return result


def with_outcomes(project, outcomes):
    truth = np.full(20, np.nan)
    truth[list(outcomes)] = list(outcomes.values())
    return replace(project, batches=(replace(project.batches[0], truth=truth),))


def outcomes_in(path):
    return {row: value for row, value in enumerate(read_project(path).batches[0].truth) if not np.isnan(value)}


def with_dearer_mistakes(project):
    settings = project.settings.changed(losses=WITH_DEFER.changed(matrix=((0, 9), (1, 0))))
    results = Results(project.study, settings)
    batches = tuple(decided_again(batch, final_policy(results)) for batch in project.batches)
    return replace(project, settings=settings, result_settings=settings, runs=(record_run(results),), batches=batches)


@pytest.mark.parametrize(
    ("before", "theirs", "ours", "merged"),
    [
        ([], [Review(2, "bad")], [GOOD], [GOOD, Review(2, "bad")]),
        ([], [GOOD], [GOOD], [GOOD]),
        ([GOOD], [BAD], [GOOD], [BAD]),
        ([GOOD], [GOOD, Review(2, "bad")], [], [Review(2, "bad")]),
        ([GOOD], [BAD], [], [BAD]),
        ([GOOD], [], [BAD], [BAD]),
        ([GOOD], [], [], []),
        ([GOOD], [Review(1, "bad", "ok")], [Review(1, "good", "rang")], [Review(1, "bad", "rang")]),
        (
            [],
            [Review(1, "bad", by="A")],
            [Review(1, note="rang", by="B")],
            [Review(1, "bad", "rang | A decided “bad”.", by="B")],
        ),
        ([], [GOOD], [BAD], [Review(1, "bad", "not ok | ok | Another reviewer decided “good”.")]),
    ],
)
def test_reviews_are_merged_against_what_was_loaded(scored, path, before, theirs, ours, merged):
    save_in_turn(path, *(reviewed(scored, *reviews) for reviews in (before, theirs, ours)))
    assert list(read_project(path).batches[0].reviews) == merged


def test_a_scored_file_is_kept_if_they_added_or_reviewed_it(scored, path):
    project, first, second = scored
    before, without = reviewed(scored), project
    kept = save_in_turn(path, before, replace(project, batches=(first, second)), without).project.batches
    assert [batch.source.checksum for batch in kept] == [second.source.checksum]
    assert save_in_turn(path, before, reviewed(scored, GOOD), without).project.batches[0].reviews == (GOOD,)


@pytest.mark.parametrize(("side", "k"), [("ours", "auto"), ("theirs", 3)])
def test_their_other_settings_need_an_answer_and_reviews_survive_either(scored, path, side, k):
    theirs = replace(reviewed(scored, GOOD), settings=scored[0].settings.changed(k=3))
    turns = reviewed(scored), theirs, reviewed(scored, Review(2, "bad"))
    assert save_in_turn(path, *turns).conflict == Conflict.STUDY and read_project(path).batches[0].reviews == (GOOD,)
    save_in_turn(path, *turns, side)
    assert read_project(path).settings.k == k and len(read_project(path).batches[0].reviews) == 2


def test_with_nothing_known_of_the_past_no_review_is_dropped(scored, path):
    save_as(reviewed(scored, GOOD), path)
    assert len(save_merged(reviewed(scored, Review(2, "bad")), path, Baseline()).project.batches[0].reviews) == 2


def test_a_file_that_cannot_be_read_is_never_replaced(scored, path):
    baseline = save_as(scored[0], path).baseline
    path.write_bytes(b"something else")
    assert path.name in save_merged(scored[0], path, baseline).problem
    assert path.read_bytes() == b"something else"


MONDAY = Review(1, "good", "first thoughts", "A", "2026-03-02T09:00:00+01:00")
TUESDAY = Review(1, "bad", "rang them", "A", "2026-03-03T09:00:00+01:00")


@pytest.mark.parametrize("theirs", [(), (MONDAY,), (replace(TUESDAY, note=""),)])
def test_a_review_that_the_file_lacks_goes_only_on_request(scored, path, theirs):
    turns = reviewed(scored, TUESDAY), reviewed(scored, *theirs), reviewed(scored, TUESDAY)
    question = save_in_turn(path, *turns)
    assert (question.conflict, question.count) == (Conflict.MISSING_WORK, 1)
    assert save_in_turn(path, *turns, "ours").project.batches[0].reviews == (TUESDAY,)
    kept = save_in_turn(path, *turns, "theirs").project.batches[0].reviews
    assert [review.note for review in kept] == [review.note for review in theirs]


@pytest.mark.parametrize(("side", "count"), [("ours", 1), ("theirs", 0)])
def test_a_scored_file_that_the_file_lacks_goes_only_on_request(scored, path, side, count):
    save_in_turn(path, reviewed(scored, GOOD), scored[0], reviewed(scored, GOOD), side)
    assert len(read_project(path).batches) == count


@pytest.mark.parametrize("they_add_outcomes", [True, False])
def test_outcomes_and_a_note_are_both_kept(scored, path, they_add_outcomes):
    before = with_outcomes(reviewed(scored), {})
    edits = [with_outcomes(before, {3: 1}), with_outcomes(reviewed(scored, GOOD), {})]
    save_in_turn(path, before, *(edits if they_add_outcomes else edits[::-1]))
    assert outcomes_in(path) == {3: 1} and read_project(path).batches[0].reviews == (GOOD,)


@pytest.mark.parametrize(("side", "outcome"), [("ours", 0), ("theirs", 1)])
def test_outcomes_that_disagree_need_an_answer(scored, path, side, outcome):
    turns = [with_outcomes(reviewed(scored), outcomes) for outcomes in ({}, {3: 1, 4: 1}, {3: 0, 5: 0})]
    save_in_turn(path, *turns, side)
    assert outcomes_in(path) == {3: outcome, 4: 1, 5: 0}


@pytest.mark.parametrize("they_decide", [True, False])
def test_a_file_that_one_decided_again_gets_the_reviews_of_the_other(scored, path, they_decide):
    before = reviewed(scored)
    if they_decide:
        save_in_turn(path, before, with_dearer_mistakes(before), reviewed(scored, GOOD), "theirs")
    else:
        save_in_turn(path, before, reviewed(scored, GOOD), with_dearer_mistakes(before))
    (batch,) = read_project(path).batches
    assert batch.reviews == (GOOD,) and batch.policy.settings.losses.matrix[0][1] == 9


def test_an_answer_does_not_hold_for_a_later_version_of_the_file(scored, path):
    before = scored[0]
    baseline = save_as(before, path).baseline
    save_as(replace(before, settings=before.settings.changed(k=3)), path)
    answers = save_merged(before, path, baseline).answered("ours")
    save_as(replace(before, settings=before.settings.changed(k=4)), path)
    assert isinstance(save_merged(before, path, baseline, answers=answers), OpenConflict)


def test_a_save_has_its_turn_before_it_reads_the_file(scored, path, monkeypatch):
    """On Windows, its reading would make another person's save fail."""
    baseline = save_as(reviewed(scored), path).baseline
    could_take_turn = []

    def checksum_of(_path):
        with locked(path.resolve().with_name(f"merging-{path.name}"), wait=False) as has_lock:
            could_take_turn.append(has_lock)
        return baseline.checksum

    monkeypatch.setattr(saving, "checksum_of", checksum_of)
    save_merged(reviewed(scored, GOOD), path, baseline)
    assert could_take_turn and not any(could_take_turn)


def test_a_save_between_our_reading_and_our_writing_is_merged_too(scored, path, monkeypatch):
    baseline = save_as(reviewed(scored), path).baseline
    write_files = saving.write_files

    def let_them_save_first(*arguments):
        monkeypatch.undo()
        save_as(reviewed(scored, GOOD), path)  # Unlike another Save, it does not wait for its turn.
        write_files(*arguments)

    monkeypatch.setattr(saving, "write_files", let_them_save_first)
    save_merged(reviewed(scored, Review(2, "bad")), path, baseline)
    assert set(read_project(path).batches[0].reviews) == {GOOD, Review(2, "bad")}
