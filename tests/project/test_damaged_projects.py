"""A file that was edited and sealed again is refused as damaged, or works. It never crashes."""

import json
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pytest

import tricover
from tests.project.editing import Contents, saved_again
from tricover.arrays import Floats
from tricover.project.file import read_project_or_model, write_project
from tricover.records import BY_CLASS, BY_NAME, record
from tricover.scoring.health import health_of
from tricover.views.health import loss_sentences

ROOT = Path(__file__).parents[2]
SAVED = Path(__file__).with_name("saved")
N_EDITS = 80


@pytest.mark.parametrize(
    ("name", "new_cases", "is_saved_again"),
    [
        ("format-2/loans", "format-2/new.csv", True),
        ("format-2/model-spending-knn-plus", "format-2/new.csv", True),
        ("format-2/plans", "format-2/new.csv", False),
        ("format-4/model-visits-loans-ctk-plus", "format-4/new-visits.csv", False),
        ("format-4/model-visits-sales-knn-plus", "format-4/new-visits.csv", False),
        ("format-5/served-loans", "format-5/new.csv", False),
        ("format-5/model-loans-scorecard", "format-5/new.csv", False),
        ("groups-cleaning-reviews", "groups-cleaning-reviews-new.csv", False),
    ],
)
def test_random_edits_end_in_the_message_or_a_working_project(name, new_cases, is_saved_again, tmp_path):
    path = SAVED / f"{name}.tricover"
    if is_saved_again:
        path = saved_again(path, tmp_path)
    command = [sys.executable, "-m", "tests.project.sweep", path, SAVED / new_cases, "1", str(N_EDITS)]

    child = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace", check=False)

    assert child.returncode == 0, child.stderr[-2000:]
    edits = [json.loads(line) for line in child.stdout.splitlines()]
    for edit in edits:
        allowed = {"damaged", "same"} if edit["is_structural"] else {"damaged", "same", "changed", "rule refused"}
        assert edit["outcome"] in allowed, edit
    outcomes = Counter(edit["outcome"] for edit in edits)
    assert len(edits) == N_EDITS
    assert outcomes["damaged"] > N_EDITS / 2
    assert outcomes["same"] > 0


def put(name, field, value):
    def edit(contents):
        contents.array(contents.last(name)[field]).flat[-1] = value

    return edit


def set_field(name, field, value):
    return lambda contents: contents.last(name).update({field: value})


def reverse(name, field):
    return lambda contents: contents.last(name)[field].reverse()


def train_on_a_held_out_row(contents):
    fold = contents.last("fold")
    model = contents.index["objects"][fold["model"]["object"]]
    held_out = contents.array(fold["held_out"])
    held_out[:] = np.sort(contents.array(model["given"]))[: len(held_out)]


def swap_two_arrays(contents):
    metric = contents.last("metric")
    metric["medians"], metric["scales"] = metric["scales"], metric["medians"]


def make_a_loop(contents):
    contents.last("fold")["model"] = contents.index["project"]


def claim_a_huge_array(contents):
    contents.index["arrays"][0]["shape"] = [2**40, 2**40]


def lose_a_setting(contents):
    del contents.last("project")["result_settings"]["overrides"]


def set_result_setting(**changes):
    return lambda contents: contents.last("project")["result_settings"].update(changes)


# Each edit, and the words of the check that must notice it.
EDITS = {
    "a tree splits on no column": (put("plus-trees", "columns", 10**6), "“columns” must lie in"),
    "bins run past their end": (put("plus-bins", "starts", 10**6), "“starts” must lie in"),
    "a level has no code": (put("level-table", "codes", -5), "“codes” must lie in"),
    "a cover has no centre": (put("covers", "centres", 160), "“centres” must lie in"),
    "a cover has another class": (put("covers", "labels", 7), "class of its centre"),
    "a scale is NaN": (put("metric", "scales", np.nan), "“scales” must lie in"),
    "a decision is no action": (put("verdicts", "answers", 3), "“answers” must lie in"),
    "a review is of no case": (set_field("review", "row", 16), "“row” must be from 0 to 15"),
    "a policy has no such method": (set_field("policy", "method", "knn-plus"), "“method” must be one of"),
    "a price is missing": (set_field("policy", "prices", [1.0]), "must have a price"),
    "the classes are swapped": (reverse("schema", "classes"), "“prior” must be that of its rows"),
    "the folds are reordered": (reverse("study", "folds"), "out of order"),
    "a fold trains on held-out rows": (train_on_a_held_out_row, "must not train on a held-out row"),
    "two arrays are swapped": (swap_two_arrays, "out of order"),
    "a record holds itself": (make_a_loop, "in a loop"),
    "an array is huge": (claim_a_huge_array, "do not match their index"),
    "a setting is missing": (lose_a_setting, "lacks a key"),
    "K exceeds the stored neighbours": (set_result_setting(k=100), "“depth” must be from 100"),
    "the losses are for other classes": (
        set_result_setting(losses={"classes": ["x"], "actions": [], "matrix": [], "defer": None, "gains": False}),
        "The losses are for the classes",
    ),
}


@pytest.fixture(scope="module")
def sound_project(tmp_path_factory):
    return saved_again(SAVED / "format-2/loans.tricover", tmp_path_factory.mktemp("sound"))


@pytest.mark.parametrize(("edit", "reason"), EDITS.values(), ids=EDITS)
def test_each_kind_of_damage_is_refused_by_its_own_check(edit, reason, sound_project, tmp_path):
    contents = Contents.read(sound_project)
    edit(contents)

    with pytest.raises(tricover.InputError, match=r"^edited\.tricover is damaged") as refusal:
        tricover.load(contents.write(tmp_path / "edited.tricover"))

    assert reason in str(refusal.value.__cause__)


def test_a_file_that_is_only_sealed_again_still_opens(sound_project, tmp_path):
    contents = Contents.read(sound_project)
    contents.last("review")["note"] = "Edited by hand"

    project = read_project_or_model(contents.write(tmp_path / "edited.tricover"))

    assert project.batches[0].reviews[-1].note == "Edited by hand"


def test_a_number_that_overflows_is_reported_as_infinite(tmp_path):
    contents = Contents.read(SAVED / "format-2/spending.tricover")
    contents.array(contents.last("batch")["truth"])[0] = 1e308
    (batch,) = read_project_or_model(contents.write(tmp_path / "edited.tricover")).batches

    with np.errstate(all="ignore"):
        sentences = loss_sentences(batch, health_of(batch))

    assert "inf" in " ".join(sentences)


def test_a_record_that_has_no_check_is_accepted(tmp_path):
    @record("test-weights", "weights")
    @dataclass(frozen=True, eq=False)
    class Weights:
        weights: Floats

    try:
        project = read_project_or_model(SAVED / "format-2/model-plans-knn-cost.tricover")
        project.model.model.states["third-party"] = Weights(np.array([2.5, np.nan]))
        with (tmp_path / "extended.tricover").open("wb") as file:
            write_project(project, file)
        reopened = read_project_or_model(tmp_path / "extended.tricover")
    finally:
        del BY_NAME["test-weights"], BY_CLASS[Weights]

    assert reopened.model.model.states["third-party"].weights[0] == 2.5
