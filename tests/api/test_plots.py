"""The window's charts by name, and the child process that draws them."""

import os
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import auc, roc_auc_score

import tricover
from tests.samples import credit_frame
from tricover.api import painter
from tricover.reports import child_painter

pytestmark = pytest.mark.filterwarnings("ignore::tricover.TriCoverWarning")

LOSSES = {"classes": ["good", "bad"], "matrix": [[0, 5], [1, 0]], "defer": [0.6, 0.6]}
PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
MODEL_PLOTS = ["reliance", "effect", "distribution"]
CLASS_PLOTS = [
    *("methods", "cost-curve", "k", "deferral", "roc", "gains", "calibration", "errors", "error-rate", "cost-ratio"),
    *("cost-ratio-error-rate", "map", "probability-map", "covers", "margins", "radius-boundary", "radius-loss"),
    *("cleaning", "cleaning-loss", *MODEL_PLOTS),
]
NUMBER_PLOTS = ["methods", "cost-curve", "k", "predictions", "residuals", "errors-over-time", "map", *MODEL_PLOTS]


@pytest.fixture(scope="module")
def table():
    return credit_frame().set_axis([f"loan {number}" for number in range(240)])


@pytest.fixture(scope="module")
def result(table):
    return tricover.study(table, target="class", losses=LOSSES, folds=3, cleaning={"tomek": "both"})


@pytest.fixture(scope="module")
def regression(table):
    dated = table.assign(day=pd.date_range("2024-01-01", periods=len(table)))
    return tricover.study(dated, target="income", time_column="day", folds=3)


@pytest.mark.parametrize("name", CLASS_PLOTS)
def test_each_plot_of_classes_is_drawn_and_has_its_numbers(result, name):
    plot = result.plot(name)
    assert plot._repr_png_().startswith(PNG_SIGNATURE)
    assert len(plot.data) > 1


@pytest.mark.parametrize("name", NUMBER_PLOTS)
def test_each_plot_of_a_number_is_drawn_and_has_its_numbers(regression, name):
    plot = regression.plot(name)
    assert plot._repr_png_().startswith(PNG_SIGNATURE)
    assert len(plot.data) > 1


def test_the_help_names_every_plot(result, regression):
    for name in {*result._chart_makers, *regression._chart_makers}:
        assert f'"{name}"' in tricover.SavedModel.plot.__doc__


def test_the_cost_curve_runs_from_acting_on_no_case_to_acting_on_all(result, table):
    data = result.plot("cost-curve").data
    curve = data[data["Series"].str.startswith("Full model")]
    share_bad = (table["class"] == "bad").mean()
    np.testing.assert_allclose(curve.iloc[[0, -1], 1:], [[0, 5 * share_bad], [1, 1 - share_bad]])


def test_the_roc_curve_and_the_gains_follow_the_held_out_probabilities(result, table):
    method = result.summary["recommended"]
    is_bad = table["class"] == "bad"
    proba = result.decisions["p_bad"]
    roc = result.plot("roc").data
    curve = roc[roc["Series"].str.startswith(result.results.methods[method].title())]
    assert auc(curve.iloc[:, 1], curve.iloc[:, 2]) == pytest.approx(roc_auc_score(is_bad, proba), abs=0.002)

    gains = result.plot("gains").data.query("Series != 'Picking at random'")
    caught_in_top_half = is_bad[proba.nlargest(120).index].sum() / is_bad.sum()
    assert gains.iloc[5, 1:].tolist() == pytest.approx([0.5, caught_in_top_half], abs=0.02)


def test_the_dots_are_named_by_the_index_of_the_table(regression, table):
    dots = regression.plot("residuals").data.dropna(subset="Index").set_index("Index")
    decisions = regression.decisions.loc[dots.index]
    np.testing.assert_allclose(dots["Residual"], decisions["truth"] - decisions[regression.summary["recommended"]])


def test_times_are_given_as_dates(regression):
    assert regression.plot("errors-over-time").data["day"].dt.year.eq(2024).all()


def test_the_options_pick_the_attributes_and_the_method(result):
    assert list(result.plot("map", x="AGE", y="season").data)[1:3] == ["age", "season"]
    assert list(result.plot("map", y="income").data)[2] == "income"
    assert "K = " in result.plot("map", method="knn").title
    effect = result.plot("effect", "income").data
    assert effect.iloc[0, 1] > effect.iloc[-1, 1] + 0.3  # a higher income lowers the risk


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("residuals", {}, "no plot “residuals” here. The plots are “methods”, “cost-curve”, .*“roc”.*“distribution”"),
        ("effect", {"attribute": "incme"}, "no attribute “incme”. Its attributes are “income”, “age”, “season”"),
        ("map", {"colour": "red"}, "no option “colour”. Its options are “x”, “y”, “method”"),
        ("map", {"x": "age", "y": "age"}, "two different attributes"),
        ("map", {"dots": "big"}, "“dots” can be “classes”"),
        ("probability-map", {"target_class": "fair"}, "no class “fair”"),
        ("methods", {"method": "knn"}, "takes no options"),
        ("gains", {"method": "svm"}, "no model for the method “svm”"),
        ("gains", {"method": "knn"}, "knn gives no probabilities"),
        ("reliance", {"method": "constant"}, "nothing to show"),
    ],
)
def test_a_wrong_name_is_refused_with_the_right_ones(result, name, options, message):
    with pytest.raises(tricover.InputError, match=message):
        result.plot(name, **options)


def test_a_project_has_the_plots_of_its_study_and_an_exported_model_those_of_the_model(result, tmp_path):
    result.save(tmp_path)
    tricover.export(result, tmp_path / "model.tricover")
    project = tricover.load(tmp_path / "study.tricover")
    model = tricover.load(tmp_path / "model.tricover")
    pd.testing.assert_frame_equal(project.plot("cost-curve").data, result.plot("cost-curve").data)
    for name in MODEL_PLOTS:
        pd.testing.assert_frame_equal(model.plot(name).data, result.plot(name).data)
    with pytest.raises(tricover.InputError, match="The plots are “reliance”, “effect”, “distribution”"):
        model.plot("roc")
    assert pickle.loads(pickle.dumps(model)).plot("reliance").title == "What the model relies on"


def test_a_plot_is_saved_in_the_format_that_its_name_says(result, tmp_path):
    plot = result.plot("roc")
    for name in ("roc.png", "roc.SVG", "roc.pdf"):
        plot.save(tmp_path / name)
    assert (tmp_path / "roc.png").read_bytes().startswith(PNG_SIGNATURE)
    assert "ROC curve" in ElementTree.parse(tmp_path / "roc.SVG").getroot().itertext()
    assert (tmp_path / "roc.pdf").read_bytes().startswith(b"%PDF")
    with pytest.raises(tricover.InputError, match=r"must end in \.png, \.svg or \.pdf"):
        plot.save(tmp_path / "roc.jpg")


def painter_process():
    return painter._session_painter._painter._process


def test_one_process_draws_every_plot_and_is_replaced_if_it_ends(result):
    first_picture = result.plot("roc")._repr_png_()
    process = painter_process()
    result.plot("k")._repr_png_()
    assert painter_process() is process
    process.kill()
    process.wait()
    assert result.plot("roc")._repr_png_() == first_picture


def test_an_interrupted_plot_is_not_taken_for_the_next(result, monkeypatch):
    roc_picture = result.plot("roc")._repr_png_()

    def interrupt(_painter):
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(child_painter.ChildPainter, "_receive", interrupt)
        result.plot("k")._repr_png_()
    assert result.plot("roc")._repr_png_() == roc_picture


def test_an_idle_painter_ends(result, monkeypatch):
    result.plot("roc")._repr_png_()
    process = painter_process()
    monkeypatch.setattr(painter, "IDLE_SECONDS", 0)
    result.plot("roc")._repr_png_()
    painter._session_painter._idle_timer.join()
    assert process.returncode is not None


@pytest.mark.skipif(not hasattr(os, "fork"), reason="Windows cannot fork")
def test_qt_stays_out_of_the_session_and_a_fork_leaves_its_painter_alone(tmp_path):
    credit_frame().to_csv(tmp_path / "data.csv", index=False)
    code = """
import os, sys, tricover
from tricover.api.painter import _session_painter
result = tricover.study("data.csv", target="class", methods="knn", k=3, folds=2)
result.plot("methods").save("parent.png")
painter = _session_painter._painter
if os.fork() == 0:
    result.plot("methods").save("child.png")
    sys.exit()
assert os.wait()[1] == 0
result.plot("methods").save("again.png")
assert _session_painter._painter is painter and "PySide6" not in sys.modules
print(painter._process.pid)
"""
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, stdout=subprocess.PIPE)
    assert (tmp_path / "child.png").read_bytes() == (tmp_path / "again.png").read_bytes()
    with pytest.raises(ProcessLookupError):
        os.kill(int(run.stdout), 0)  # the signal 0 only asks whether the process exists


def test_without_qt_a_result_still_shows_its_figures(result, monkeypatch, tmp_path):
    painter._session_painter.close()
    monkeypatch.setattr(child_painter, "SERVICE_MODULE", "no_such_module")
    html = result._repr_html_()
    assert "<img" not in html and "Qt cannot be loaded" in html and "Cost per case" in html
    plot = result.plot("roc")
    assert plot._repr_png_() is None and len(plot.data) > 1
    with pytest.raises(tricover.InputError, match="Qt cannot be loaded"):
        plot.save(tmp_path / "roc.png")
