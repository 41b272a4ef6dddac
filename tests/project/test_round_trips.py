"""Whatever TriCover writes, it opens."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.conversions import table_of
from tricover.files import write_files
from tricover.project.archive import CHUNK_ITEMS
from tricover.project.file import Project, read_project, write_project
from tricover.reports.decisions import scored_sheet
from tricover.scoring.reviews import Review
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.history import record_run

TEXTS = ["", "=1+1", "客户 ☃", 'a "quoted",\nline', "\\u0000 \\", "x" * 20_000, "1e999", "-0"]


def odd_columns(random, rows):
    """Returns four columns of kinds that are awkward to store."""
    kinds = [
        lambda: random.normal(size=rows) * 10.0 ** random.integers(-8, 12),
        lambda: np.where(random.random(rows) < 0.3, np.nan, random.integers(5, size=rows)),
        lambda: random.choice(TEXTS, rows),
        lambda: [f"{'long text ' * 300}{row}" for row in range(rows)],
        lambda: pd.Timestamp("2020-01-01") + pd.to_timedelta(random.integers(900, size=rows), "D"),
        lambda: np.zeros(rows),
    ]
    chosen_kinds = random.integers(len(kinds), size=4)
    return pd.DataFrame({f"c{position} 列": kinds[kind]() for position, kind in enumerate(chosen_kinds)})


def decision_settings(classes):
    """Returns losses with a formula, a capacity and an override."""
    n_others = len(classes) - 1
    matrix = [[3] + [0] * n_others, [0] + ["1 + max(x, 0)"] * n_others]
    return {
        "losses": {"classes": classes, "actions": ["go", "stop"], "matrix": matrix, "defer": [0.4] * len(classes)},
        "capacity": {"stop": 0.5},
        "overrides": [{"when": "x > 2", "action": "go"}],
    }


def generated(random):
    """Returns a table with the target "y", and settings for it."""
    rows = int(random.integers(30, 120))
    frame = odd_columns(random, rows)
    frame["x"] = random.normal(size=rows).round(3)
    n_classes = int(random.integers(4))

    settings = {"folds": int(random.integers(2, 4)), "norm": random.choice(["euclidean", "manhattan"]).item()}
    extras = [{}, {"repeats": 2}, {"k": 3, "sample": 25}, {"columns": {"x": {"scaling": "rank"}}}]
    settings |= extras[random.integers(len(extras))]
    if n_classes < 2:
        return frame.assign(y=frame["x"] * 3 + random.random(rows)), settings

    classes = ["好", "b,c", "=d"][:n_classes]
    if random.random() < 0.7:
        settings |= decision_settings(classes)
    if random.random() < 0.3:
        settings["cleaning"] = {"tomek": "both", "subset": "hart"}
    return frame.assign(y=np.resize(classes, rows)), settings


def reopened(project, path):
    write_files({path: lambda file: write_project(project, file)})
    return read_project(path)


@pytest.mark.parametrize("seed", range(12))
def test_a_generated_project_reopens_as_it_was(seed, tmp_path):
    frame, settings = generated(np.random.default_rng(seed))
    before = tricover.study(frame, target="y", **settings)
    results = before.results
    review = Review(1, None, TEXTS[seed % 7 + 1], "desk", "2027-01-01T00:00:00")
    batch = before.batch(frame[:9], None, None, Reading()).reviewed(review)
    runs = (record_run(results),)
    written = Project(results.study.table, results.settings, results.study, results.settings, runs, (batch,))

    project = reopened(written, tmp_path / "p")

    after = tricover.StudyResult(project.results())
    assert after.summary == before.summary
    assert project.settings == results.settings
    assert project.batches[0].reviews == (review,)
    pd.testing.assert_frame_equal(after.decisions, before.decisions)
    pd.testing.assert_frame_equal(after.score(frame), before.score(frame))
    for old, new in zip(scored_sheet(batch).fields, scored_sheet(project.batches[0]).fields, strict=True):
        assert [old.shown(row) for row in range(9)] == [new.shown(row) for row in range(9)]


def test_a_long_repetitive_text_column_is_not_taken_for_a_bomb(tmp_path):
    frame = pd.DataFrame({"note": [f"{'x' * 30_000}{row}" for row in range(700)], "y": ["a", "b"] * 350})
    table = table_of(frame, Reading())
    assert reopened(Project(table, Settings()), tmp_path / "p").table.columns[0].levels == table.columns[0].levels


@pytest.mark.parametrize("n_rows", [CHUNK_ITEMS + 1, 2 * CHUNK_ITEMS])
def test_a_column_with_more_texts_than_are_encoded_at_once_comes_back_whole(n_rows, tmp_path):
    table = table_of(pd.DataFrame({"note": [f'[客户, "{row}"]' for row in range(n_rows)]}), Reading())
    path = tmp_path / "long.tricover"
    with path.open("wb") as file:
        write_project(Project(table, Settings()), file)

    levels = read_project(path).table.column("note").levels

    assert len(levels) == n_rows
    assert levels == table.column("note").levels
