"""The list of assumptions under the verdict."""

import numpy as np
import pandas as pd

import tricover

FIVE_TO_ONE = {"classes": ["good", "bad"], "matrix": [[0, 5], [1, 0]]}


def loans():
    rng = np.random.default_rng(0)
    debt = rng.normal(size=400)
    return pd.DataFrame({"debt": debt, "y": np.where(debt + rng.normal(size=400) > 0.5, "bad", "good")})


def test_a_plain_study_assumes_nothing():
    result = tricover.study(loans(), target="y", losses=FIVE_TO_ONE, methods="knn-cost")

    assert result.summary["assumptions"] == []
    assert result.verdict.count(". ") == 1


def test_the_assumptions_reach_the_report_and_the_exported_model(tmp_path):
    table = loans()
    table["chased"] = table["y"] == "bad"
    result = tricover.study(table, target="y", losses=FIVE_TO_ONE, methods="knn-cost")
    (assumption,) = result.assumptions
    assert "only if “chased” can be known" in assumption
    assert "But “chased” nearly gives the target away" in result.verdict

    result.write(tmp_path, (), None)
    tricover.export(tmp_path / "study.tricover", tmp_path / "model.tricover")

    assert assumption in (tmp_path / "report.html").read_text(encoding="utf-8")
    assert tricover.load(tmp_path / "model.tricover").health(table)["assumptions"] == [assumption]
