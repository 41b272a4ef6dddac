"""Two reviewers of one project."""

from dataclasses import replace

import pytest

from tests.samples import WITH_DEFER, credit_frame, saved, study_of
from tricover.project.file import Project, read_project
from tricover.project.merging import Baseline, Clash, has_reviews, save_merged
from tricover.scoring.batch import Review, read_cases, score
from tricover.scoring.policy import final_policy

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
    baseline = save_merged(before, path, None).baseline
    save_merged(theirs, path, baseline)
    return save_merged(ours, path, baseline, side=side)


@pytest.mark.parametrize(
    ("before", "theirs", "ours", "merged"),
    [
        ([], [Review(2, "bad")], [GOOD], [GOOD, Review(2, "bad")]),
        ([], [GOOD], [GOOD], [GOOD]),
        ([GOOD], [BAD], [GOOD], [BAD]),
        ([GOOD], [], [GOOD], []),
        ([GOOD], [GOOD, Review(2, "bad")], [], [Review(2, "bad")]),
        ([GOOD], [BAD], [], [BAD]),
        ([GOOD], [], [BAD], [BAD]),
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
    assert has_reviews(path) == bool(merged)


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
    assert save_in_turn(path, *turns) == Clash() and read_project(path).batches[0].reviews == (GOOD,)
    save_in_turn(path, *turns, side)
    assert read_project(path).settings.k == k and len(read_project(path).batches[0].reviews) == 2


def test_with_nothing_known_of_the_past_no_review_is_dropped(scored, path):
    save_merged(reviewed(scored, GOOD), path, None)
    assert len(save_merged(reviewed(scored, Review(2, "bad")), path, Baseline()).project.batches[0].reviews) == 2


def test_a_file_that_cannot_be_read_is_replaced_only_on_request(scored, path):
    baseline = save_merged(scored[0], path, None).baseline
    path.write_bytes(b"something else")
    assert path.name in save_merged(scored[0], path, baseline).problem and path.read_bytes() == b"something else"
    save_merged(scored[0], path, baseline, side="ours")
    assert read_project(path).settings == scored[0].settings
