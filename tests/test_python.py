import json
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame, saved
from tricover_gui.launch import main

LOSSES = "decide,good,bad\ngood,0,5\nbad,1,0\ndefer,0.5,0.5\n"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "loss.csv").write_text(LOSSES)
    saved(credit_frame(), tmp_path)
    saved(credit_frame(50, seed=1), tmp_path, "new.csv")
    return tmp_path


@pytest.mark.parametrize("options", [{}, {"review_budget": 0.1}, {"methods": "knn-cost", "seed": 3}])
def test_python_and_the_commands_decide_alike(folder, options, qapp):
    words = [f"--{key.replace('_', '-')}={value}" for key, value in options.items()]
    assert main(["study", "data.csv", "--target=class", "--loss=loss.csv", "--folds=4", "--out=out", *words]) == 0
    assert main(["score", "out/study.tricover", "new.csv", "--out=scored.csv"]) == 0
    scored, frame, new = pd.read_csv("scored.csv"), credit_frame(), credit_frame(50, seed=1)

    result = tricover.study(frame, target="class", losses="loss.csv", folds=4, **options)
    written = json.loads((folder / "out/summary.json").read_text("utf-8"))
    assert json.loads(json.dumps(result.summary)) | {"checksum": ""} == written | {"checksum": ""}
    pd.testing.assert_frame_equal(
        result.decisions.astype({"fold": int}), pd.read_csv("out/decisions.csv"), check_dtype=False
    )

    model = tricover.CostSensitiveClassifier("loss.csv", folds=4, **options).fit(
        frame.drop(columns="class"), frame["class"]
    )
    for decided in (tricover.load("out/study.tricover").score(new), result.score("new.csv"), model.decide(new)):
        assert decided["decision"].tolist() == scored["decision"].tolist() == model.predict(new).tolist()
    assert list(result.score(new)) == list(scored)
    np.testing.assert_allclose(model.predict_proba(new), scored[["p_bad", "p_good"]])
    assert (pickle.loads(pickle.dumps(model)).predict(new) == scored["decision"]).all()


def test_nothing_imports_qt(folder):
    code = """
import sys, tricover
from tricover_gui.launch import main
assert "numpy" not in sys.modules
tricover.study("data.csv", target="class", methods="knn", k=3, folds=2).save("out")
assert main(["score", "out/study.tricover", "new.csv", "--out", "scored.csv"]) == 0
assert "sklearn" not in sys.modules and tricover.NeighborRegressor
assert "PySide6" not in sys.modules and callable(tricover.study)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert {"report.html", "decisions.csv", "summary.json", "study.tricover"} == {
        own.name for own in folder.glob("out/*")
    }


def test_the_data_files_do_not_depend_on_qt(folder, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "tricover_gui.files.painter", None)
    assert main(["study", "data.csv", "--target=class", "--methods=knn", "--format=pdf,xlsx", "--out=out"]) == 0
    assert "no plots" in capsys.readouterr().err
    assert len(list(folder.glob("out/*"))) == 5


@pytest.mark.parametrize(
    ("options", "named"),
    [({"target": "klass"}, "no column “klass”"), ({"fold": 3}, "“fold”"), ({"methods": ["svm"]}, "no method “svm”")],
)
def test_bad_input_raises_the_one_error(options, named):
    with pytest.raises(tricover.InputError, match=named):
        tricover.study(credit_frame(), **{"target": "class", **options})
