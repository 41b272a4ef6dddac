"""The files in saved/refused were written by a release that accepted their rule or formula."""

import shutil
from pathlib import Path

import pytest

import tricover
from tests.samples import credit_frame
from tricover.project.file import read_project

SAVED = Path(__file__).parents[2] / "project" / "saved" / "refused"
REFUSALS = {"rule": "“=>” is not a comparison sign", "formula": "The comma in “5,500”"}


@pytest.mark.parametrize("name", REFUSALS)
def test_a_project_with_a_refused_rule_or_formula_opens_whole_and_can_be_corrected(user, tmp_path, name):
    path = Path(shutil.copy(SAVED / f"{name}.tricover", tmp_path))
    user.open(path)
    study = user.document.project.study
    assert REFUSALS[name] in user.page("costs").editor.meaning.label.text()
    assert user.earlier_runs().table.sheet.rows == 1

    score = user.page("use")
    assert score.worklist.table.sheet.rows == 12
    user.will_pick(tmp_path / "decisions.csv")
    user.click(score.worklist.export_button)
    assert "called back" in (tmp_path / "decisions.csv").read_text(encoding="utf-8")
    score.tabs.setCurrentWidget(score.health)
    user.wait()
    score.tabs.setCurrentIndex(0)
    user.wait()
    assert score.worklist.review.progress.text().startswith("Reviews done: 1 of ") and not user.dialogs

    if name == "rule":
        row = user.page("costs").rules.overrides.list.rows[0]
        assert REFUSALS[name] in row.refusal.label.text()
        user.fill(row.when, "season = summer")
    else:
        user.fill_cell(user.page("costs").editor.grid, 0, 1, "min(5500, 2 * income)")
    user.press("Ctrl+R")
    assert user.document.results.study is study
    user.press("Ctrl+S")
    saved = read_project(path)
    assert len(saved.runs) == 2 and saved.batches[0].reviews[0].note == "called back"


@pytest.mark.parametrize("prefix", ["", "model-"])
@pytest.mark.parametrize("name", REFUSALS)
def test_scoring_with_such_a_file_gives_the_refusal(name, prefix):
    with pytest.raises(tricover.InputError, match=REFUSALS[name]):
        tricover.load(SAVED / f"{prefix}{name}.tricover").score(credit_frame(3))
