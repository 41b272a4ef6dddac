"""Writing a project and reading it back, and what happens when either goes wrong."""

import errno
import os
import subprocess
import sys
import zipfile
from pathlib import Path

import numpy as np
import pytest

from tests.project.editing import Contents
from tests.samples import SEASONS, WITH_DEFER, credit_frame, saved, study_of
from tricover.errors import InputError
from tricover.files import write_files
from tricover.project.file import Project, read_project, write_project
from tricover.scoring.explain import explain_held_out
from tricover.scoring.reviews import Review
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy
from tricover.settings.file import read_settings, settings_text
from tricover.studies.history import record_run
from tricover.studies.results import Results

COLUMNS = {"season": {"table": "cyclic", "levels": SEASONS}, "age": {"scaling": "rank", "weight": 2}}


def worked_project(folder):
    settings = {"losses": WITH_DEFER, "columns": COLUMNS, "cleaning": {"tomek": "both", "rounds": 1}, "folds": 2}
    results = study_of(credit_frame(90), folder, **settings)
    policy = final_policy(results)
    batch = score(policy, read_cases(policy, saved(credit_frame(30, seed=4), folder, "new.csv")))
    batches = (batch.reviewed(Review(2, "bad", "=called 客户")),)
    edited = results.settings.changed(seed=3)
    return Project(results.study.table, edited, results.study, results.settings, (record_run(results),), batches)


def store(project, path):
    write_files({path: lambda file: write_project(project, file)})
    return path


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    folder = tmp_path_factory.mktemp("project")
    project = worked_project(folder)
    return project, store(project, folder / "study.tricover")


def test_reopening_gives_the_same_settings_results_and_scores(stored):
    before, path = stored
    after = read_project(path)
    assert (after.settings, after.result_settings) == (before.settings, before.result_settings)
    assert after.study.table is after.table
    assert after.batches[0].reviews == before.batches[0].reviews
    assert after.runs[0].losses == before.runs[0].losses
    old, new = (Results(project.study, project.result_settings) for project in (before, after))
    for method, outcome in old.outcomes.items():
        assert (new.outcomes[method].answers == outcome.answers).all()
        assert explain_held_out(new, method, new.cases[0]).answer == outcome.answers[0]
        verdicts = [final_policy(results, method).decide(before.batches[0].cases) for results in (old, new)]
        assert (verdicts[0].answers == verdicts[1].answers).all()
        np.testing.assert_array_equal(verdicts[0].probabilities, verdicts[1].probabilities)


def test_a_regression_reopens(tmp_path):
    results = study_of(credit_frame(60), tmp_path, target="age")
    project = read_project(
        store(Project(results.study.table, results.settings, results.study, results.settings), tmp_path / "p")
    )
    assert (
        Results(project.study, project.settings).outcomes["knn"].regression_metrics
        == results.outcomes["knn"].regression_metrics
    )


def rezipped(path, target, change):
    with zipfile.ZipFile(path) as source, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, change(name, source.read(name)))
    return target


def test_a_newer_version_is_refused_by_name(stored, tmp_path):
    contents = Contents.read(stored[1])
    contents.index["version"] = 99

    with pytest.raises(InputError, match=r"next\.tricover was saved by a newer TriCover \(format version 99\)"):
        read_project(contents.write(tmp_path / "next.tricover"))


def corrupted(content, random):
    """Returns the bytes with a few replaced or with their end cut off. A zip's directory, at the end, is hit often."""
    reach = min(len(content), random.choice([300, len(content)]))
    start = len(content) - 1 - random.integers(reach)
    n_removed = random.choice([1, 2, len(content)])
    return content[:start] + random.bytes(random.integers(3)) + content[start + n_removed :]


def test_any_bytes_give_the_project_or_a_clear_error(stored, tmp_path):
    project, sound_path = stored
    random = np.random.default_rng(0)
    path = tmp_path / "corrupted.tricover"

    def perhaps_corrupted(_name, content):
        return corrupted(content, random) if random.random() < 0.5 else content

    n_refused = 0
    for trial in range(300):
        if trial % 10 == 0:
            path.write_bytes(random.bytes(trial))
        elif trial % 10 == 1:
            rezipped(sound_path, path, perhaps_corrupted)
        else:
            path.write_bytes(corrupted(sound_path.read_bytes(), random))
        try:
            assert read_project(path).batches[0].reviews == project.batches[0].reviews
        except InputError as error:
            n_refused += "corrupted.tricover is damaged" in str(error)
    assert n_refused > 250


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failed_write_leaves_every_earlier_file_whole(tmp_path, code):
    def fail(file):
        file.write(b"half")
        raise OSError(code, os.strerror(code))

    for name in "ab":
        (tmp_path / name).write_text("earlier")
    with pytest.raises(InputError, match=os.strerror(code)):
        write_files({tmp_path / "a": lambda file: file.write(b"new"), tmp_path / "b": fail})
    assert {path.name: path.read_text("utf-8") for path in tmp_path.iterdir()} == {"a": "earlier", "b": "earlier"}


def test_a_killed_write_leaves_the_earlier_file_whole(tmp_path):
    (path := tmp_path / "study.tricover").write_text("earlier")
    code = "import os, sys, pathlib; from tricover.files import write_files\n"
    code += "write_files({pathlib.Path(sys.argv[1]): lambda file: (file.write(b'half'), file.flush(), os._exit(9))})"
    assert (
        subprocess.run([sys.executable, "-c", code, path], cwd=Path(__file__).parents[2], check=False).returncode == 9
    )
    assert path.read_text("utf-8") == "earlier"


def test_no_output_overwrites_an_input_by_another_name(tmp_path):
    (tmp_path / "data.csv").write_text("data")
    (tmp_path / "link.csv").hardlink_to(tmp_path / "data.csv")
    with pytest.raises(InputError, match="is an input"):
        write_files({tmp_path / "link.csv": lambda file: file.write(b"x")}, [tmp_path / "data.csv"])


def test_settings_survive_toml(stored, tmp_path):
    settings = stored[0].settings.changed(reading={"separator": "\t", "header_row": 0, "missing": ["-999"]}, k=7)
    (tmp_path / "s.toml").write_text(settings_text(settings), "utf-8")
    assert read_settings(tmp_path / "s.toml") == settings
