"""No writer replaces or removes a project that holds someone's work."""

import json
import os
import sys
import zipfile
from dataclasses import replace

import pytest

import tricover
from tests.samples import WITH_DEFER, credit_frame, saved, study_of
from tricover.errors import InputError
from tricover.files import write_files
from tricover.project.file import Project, read_project, read_project_or_model
from tricover.project.saving import save_as
from tricover.scoring.reviews import Review
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover_gui.launch import main


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A folder with data, and a project of each kind."""
    folder = tmp_path_factory.mktemp("source")
    results = study_of(credit_frame(60), folder, losses=WITH_DEFER, methods=["knn-cost"])
    policy = final_policy(results)
    batch = score(policy, read_cases(policy, saved(credit_frame(10, 1), folder, "new.csv")))
    plain = Project(results.study.table, results.settings, results.study, results.settings)
    save_as(plain, folder / "plain.tricover")
    save_as(replace(plain, batches=(batch,)), folder / "scored.tricover")
    save_as(replace(plain, batches=(batch.reviewed(Review(1, note="rang")),)), folder / "reviewed.tricover")
    (folder / "damaged.tricover").write_bytes((folder / "reviewed.tricover").read_bytes()[:-100])
    with zipfile.ZipFile(folder / "newer.tricover", "w") as archive:
        archive.writestr("project.json", json.dumps({"format": "tricover-project", "version": 99}))
    return folder


def study_into(source, folder):
    tricover.study(source / "data.csv", target="class", methods="knn", folds=2).write(folder, (), None)


def run_command(*words):
    if main([str(word) for word in words]) == 2:
        raise InputError("refused")


def score_command(source, *options):
    run_command("score", source / "plain.tricover", source / "new.csv", *options)


WRITERS = {
    "study.tricover": lambda source, path: study_into(source, path.parent),
    "decisions.csv": lambda source, path: study_into(source, path.parent),
    "report.pdf": lambda source, path: study_into(source, path.parent),  # an earlier study's, which is removed
    "model.tricover": lambda source, path: tricover.export(source / "plain.tricover", path),
    "copy.tricover": lambda source, path: save_as(read_project(source / "plain.tricover"), path),
    "scored.csv": lambda source, path: score_command(source, "--out", path),
    "health.json": lambda source, path: score_command(source, "--out", path.with_name("a.csv"), "--summary", path),
    "anything": lambda source, path: write_files({path: lambda file: file.write(b"text")}),
}


@pytest.mark.parametrize("name", WRITERS)
@pytest.mark.parametrize("kind", ["reviewed", "scored", "damaged", "newer"])
def test_no_writer_destroys_work(source, tmp_path, name, kind):
    content = (source / f"{kind}.tricover").read_bytes()
    (tmp_path / "summary.json").write_text("{}")
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=r"would be lost|not be overwritten|not replace it|refused"):
        WRITERS[name](source, tmp_path / name)
    assert (tmp_path / name).read_bytes() == content
    assert {file.name for file in tmp_path.iterdir()} == {name, "summary.json"}
    (tmp_path / name).unlink()
    WRITERS[name](source, tmp_path / name)  # The project was the only reason to refuse.


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
@pytest.mark.parametrize("link", [os.symlink, os.link])
@pytest.mark.parametrize("name", ["study.tricover", "scored.csv", "model.tricover"])
def test_a_link_hides_no_project(source, tmp_path, link, name):
    link(source / "reviewed.tricover", tmp_path / name)
    with pytest.raises(InputError):
        WRITERS[name](source, tmp_path / name)
    assert read_project(tmp_path / name).batches[0].reviews[0].note == "rang"


def test_a_study_replaces_a_study_and_a_model_replaces_a_model_but_no_project(source, tmp_path):
    for _ in range(2):
        study_into(source, tmp_path)
        tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")
    assert read_project_or_model(tmp_path / "model.tricover").model is not None
    with pytest.raises(InputError, match="is a project"):
        tricover.export(source / "plain.tricover", tmp_path / "study.tricover")


def test_work_that_arrives_while_the_output_is_written_is_safe(source, tmp_path):
    content = (source / "reviewed.tricover").read_bytes()
    path = tmp_path / "out.csv"
    with pytest.raises(InputError, match="is a TriCover project"):
        write_files({path: lambda file: path.write_bytes(content)})
    assert path.read_bytes() == content
