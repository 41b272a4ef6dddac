import io
import json

import numpy as np
import pandas as pd
import pytest

from tests.samples import WITH_DEFER, credit_frame, saved, study_of
from tricover import text
from tricover.reports.csv_file import write_csv
from tricover.reports.decisions import decisions_sheet, scored_sheet
from tricover.reports.summary_file import summary_of, write_json
from tricover.scoring.reviews import Review
from tricover.scoring.score import read_cases, score
from tricover.scoring.study_policies import final_policy

COSTS = {("good", "bad"): 5, ("bad", "good"): 1, ("defer", "good"): 0.5, ("defer", "bad"): 0.5}


def frame_of(sheet):
    file = io.BytesIO()
    write_csv(sheet, file)
    return pd.read_csv(io.BytesIO(file.getvalue()), dtype=str, keep_default_na=False)


def written_summary(results):
    file = io.BytesIO()
    write_json(summary_of(results), file)
    return json.loads(file.getvalue(), parse_constant=pytest.fail)


def scored(results, frame, folder, method=None):
    policy = final_policy(results, method)
    return score(policy, read_cases(policy, saved(frame, folder, "new.csv")))


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    frame = credit_frame()
    frame.loc[2, "class"] = None
    methods = ["knn", "knn-cost", "ctk"]
    return study_of(frame, tmp_path_factory.mktemp("study"), losses=WITH_DEFER, methods=methods, repeats=2)


def test_decisions_have_english_names_and_one_line_for_each_row(results, monkeypatch):
    monkeypatch.setattr(text, "_translate", lambda template: f"译{template}")
    frame = frame_of(decisions_sheet(results))
    assert list(frame) == ["row", "truth", "fold", "region", "constant", "knn", "knn-cost", "ctk", "p_good", "p_bad"]
    assert list(frame["row"]) == [str(row) for row in range(1, 241)]
    assert list(frame.iloc[2]) == ["3", *[""] * 9]
    assert set(frame["region"]) == {"good", "bad", "BND", ""}
    assert set(frame["knn-cost"]) == {"good", "bad", "defer", ""}


def test_the_summary_agrees_with_the_decisions(results):
    frame, summary = frame_of(decisions_sheet(results)).drop(2), written_summary(results)
    assert (summary["rows"], summary["cases"], summary["recommended"]) == (240, 239, results.recommended)
    assert any("target is missing" in notice for notice in summary["notices"])
    for method, figures in summary["methods"].items():
        losses = np.array([COSTS.get(pair, 0) for pair in zip(frame[method], frame["truth"], strict=True)])
        decided = frame[frame[method] != "defer"]
        assert figures["loss"] == losses.sum() == figures["repeats"]["losses"][0]
        assert figures["deferred"] == len(frame) - len(decided)
        assert figures["error_rate"] == pytest.approx(
            (decided[method] != decided["truth"]).sum() / max(len(decided), 1)
        )
        assert ("boundary" in figures) == (method == "ctk")
    boundary = summary["methods"]["ctk"]["boundary"]
    assert (boundary["cases"], boundary["loss"]) == (
        (frame["region"] == "BND").sum(),
        losses[frame["region"] == "BND"].sum(),
    )


def test_a_scored_file_keeps_its_input_and_adds_the_verdicts(results, tmp_path):
    new = credit_frame(20, seed=1).assign(decision="007", decision_input="x")
    new.loc[1, "season"] = "monsoon"
    batch = scored(results, new, tmp_path, "knn-cost")
    frame = frame_of(scored_sheet(batch))
    added = ["decision", "region", "expected_loss", "p_good", "p_bad", "notice", *(f"reason_{n}" for n in "1234")]
    assert list(frame) == [*list(new)[:4], "decision_input_input", "decision_input", *added, "model_id"]
    assert set(frame["decision_input_input"]) == {"007"}
    assert np.allclose(frame[["p_good", "p_bad"]].astype(float).sum(axis=1), 1)
    assert "does not occur in the training data" in frame["notice"][1]

    reviewed = frame_of(scored_sheet(batch.reviewed(Review(4, "bad", "=call"))))
    assert list(reviewed.iloc[4, -9:-7].items()) == [("review_decision", "bad"), ("review_note", "'=call")]
    assert set(frame_of(scored_sheet(scored(results, new, tmp_path, "knn")))["p_bad"]) == {""}


def test_a_regression_writes_predictions_and_their_errors(tmp_path):
    results = study_of(credit_frame(), tmp_path, target="income")
    frame, figures = frame_of(decisions_sheet(results)), written_summary(results)["methods"]["knn"]
    errors = frame["knn"].astype(float) - frame["truth"].astype(float)
    assert (figures["loss"], figures["mae"]) == pytest.approx(((errors**2).sum(), errors.abs().mean()))
    batch = scored(results, credit_frame(5, seed=1), tmp_path)
    assert [float(cell) for cell in frame_of(scored_sheet(batch))["decision"]] == list(batch.decisions.answers)
