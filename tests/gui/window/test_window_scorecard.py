import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pandas as pd

from tests.samples import FIVE_TO_ONE, credit_frame, saved
from tricover.scoring.study_policies import final_policy

SAVED = Path(__file__).parents[2] / "project" / "saved" / "format-4"


def test_the_points_table_is_shown_and_exported_with_its_query(user, tmp_path):
    user.open(saved(credit_frame(600), tmp_path))
    user.run(losses=FIVE_TO_ONE, methods=())
    compare = user.page("compare")

    user.choose(compare.topic, "The scorecard's points table")
    for name in ("points.csv", "model.sql"):
        user.will_pick(tmp_path / name)
        user.menu("export_scorecard")

    shown = compare.page.table("points").sheet
    exported = pd.read_csv(tmp_path / "points.csv").dropna(subset="Points")
    assert shown.fields[2].values.tolist() == exported["Points"].tolist()
    assert exported["Attribute"][1] == "income"
    with closing(sqlite3.connect(":memory:")) as connection:
        credit_frame(600).to_sql("cases", connection)
        rows = pd.read_sql((tmp_path / "model.sql").read_text(encoding="utf-8"), connection)
    policy = final_policy(user.document.results, "scorecard")
    answers = policy.decide(policy.training_cases(rows.index.to_numpy())).answers
    assert rows["decision"].tolist() == [policy.loss.actions[answer] for answer in answers]


def test_a_project_from_before_the_scorecard_is_up_to_date_and_run_adds_it(user, tmp_path):
    user.open(Path(shutil.copy(SAVED / "defaults.tricover", tmp_path)))
    results = user.document.results
    assert not user.document.is_out_of_date and "scorecard" not in results.methods
    assert results.study.serves(user.settings.changed(k=3))

    user.will_pick(tmp_path / "model.sql")
    user.menu("export_scorecard")
    assert "earlier version of TriCover" in user.answer("Close") and not (tmp_path / "model.sql").exists()

    user.press("Ctrl+R")
    assert "scorecard" in user.document.results.methods
