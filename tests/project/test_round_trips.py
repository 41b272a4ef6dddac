"""Whatever TriCover writes, it opens."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.api import table_of
from tricover.files import write_files
from tricover.project.file import Project, read_project, write_project
from tricover.reports.decisions import scored_sheet
from tricover.scoring.batch import Review
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.history import record_run

TEXTS = ["", "=1+1", "客户 ☃", 'a "quoted",\nline', "\\u0000 \\", "x" * 20_000, "1e999", "-0"]


def generated(random):
    rows = int(random.integers(30, 120))
    kinds = [
        lambda: random.normal(size=rows) * 10.0 ** random.integers(-8, 12),
        lambda: np.where(random.random(rows) < 0.3, np.nan, random.integers(5, size=rows)),
        lambda: random.choice(TEXTS, rows),
        lambda: [f"{'long text ' * 300}{row}" for row in range(rows)],
        lambda: pd.Timestamp("2020-01-01") + pd.to_timedelta(random.integers(900, size=rows), "D"),
        lambda: np.zeros(rows),
    ]
    frame = pd.DataFrame({f"c{at} 列": kinds[kind]() for at, kind in enumerate(random.integers(len(kinds), size=4))})
    frame["x"], classes = random.normal(size=rows).round(3), int(random.integers(4))
    settings = {"folds": int(random.integers(2, 4)), "norm": random.choice(["euclidean", "manhattan"]).item()}
    settings |= [{}, {"repeats": 2}, {"k": 3, "sample": 25}, {"columns": {"x": {"scaling": "rank"}}}][
        random.integers(4)
    ]
    if classes < 2:
        return frame.assign(y=frame["x"] * 3 + random.random(rows)), settings
    names = ["好", "b,c", "=d"][:classes]
    if random.random() < 0.7:
        matrix = [[0] * classes, ["1 + max(x, 0)"] * classes]
        matrix[0][0], matrix[1][0] = 3, 0
        settings["losses"] = {"classes": names, "actions": ["go", "stop"], "matrix": matrix, "defer": [0.4] * classes}
        settings |= {"capacity": {"stop": 0.5}, "overrides": [{"when": "x > 2", "action": "go"}]}
    if random.random() < 0.3:
        settings["cleaning"] = {"tomek": "both", "subset": "hart"}
    return frame.assign(y=np.resize(names, rows)), settings


def reopened(project, path):
    write_files({path: lambda file: write_project(project, file)})
    return read_project(path)


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_project_reopens_as_it_was(seed, tmp_path):
    frame, settings = generated(np.random.default_rng(seed))
    before = tricover.study(frame, target="y", **settings)
    results, batch = before.results, before.batch(frame[:9], None, None, Reading())
    batches, runs = (
        (batch.reviewed(Review(1, None, TEXTS[seed % 7 + 1], "desk", "2027-01-01T00:00:00")),),
        (record_run(results),),
    )
    project = reopened(
        Project(results.study.table, results.settings, results.study, results.settings, runs, batches), tmp_path / "p"
    )
    after = tricover.StudyResult(project.results())
    assert (after.summary, project.settings, project.batches[0].reviews) == (
        before.summary,
        results.settings,
        batches[0].reviews,
    )
    pd.testing.assert_frame_equal(after.decisions, before.decisions)
    pd.testing.assert_frame_equal(after.score(frame), before.score(frame))
    for old, new in zip(scored_sheet(batches[0]).fields, scored_sheet(project.batches[0]).fields, strict=True):
        assert [old.shown(row) for row in range(9)] == [new.shown(row) for row in range(9)]


def test_a_long_repetitive_text_column_is_not_taken_for_a_bomb(tmp_path):
    frame = pd.DataFrame({"note": [f"{'x' * 30_000}{row}" for row in range(700)], "y": ["a", "b"] * 350})
    table = table_of(frame, Reading())
    assert reopened(Project(table, Settings()), tmp_path / "p").table.columns[0].levels == table.columns[0].levels
