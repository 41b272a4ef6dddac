import pydoc
import runpy
import subprocess
import sys
from pathlib import Path

import pytest
from sklearn.base import clone

import tricover
from tests.samples import credit_frame, saved
from tests.settings.adding import toy_settings_added
from tricover.api import studies
from tricover.commands.parsers import command_parser
from tricover.commands.setting_options import given_settings
from tricover.estimators import classifier as classifier_module
from tricover.estimators import regressor as regressor_module
from tricover.project.file import read_project
from tricover.settings.cleaning import Cleaning
from tricover.settings.columns import ColumnSettings
from tricover.settings.study import Settings
from tricover_gui.launch import main

DOCS = Path(__file__).parents[2] / "docs"


@pytest.fixture
def toy_settings():
    with toy_settings_added():
        yield


def test_a_new_setting_is_an_option_and_reaches_the_project_and_the_report(toy_settings, tmp_path, qapp, capsys):
    command = ["study", str(saved(credit_frame(80), tmp_path)), "--target=class", "--methods=knn", f"--out={tmp_path}"]
    assert main([*command, "--patience", "7"]) == 0
    assert read_project(tmp_path / "study.tricover").settings.patience == 7
    assert "patience = 7" in (tmp_path / "report.html").read_text("utf-8")
    assert main([*command, "--patience", "70"]) == 2
    assert "“patience” cannot be 70" in capsys.readouterr().err
    help_text = " ".join(command_parser("study").format_help().split())
    assert "--patience ROUNDS How many rounds may pass without a gain of 1%. Default: 3." in help_text


def test_a_new_setting_is_a_keyword_of_study_and_needs_a_new_run(toy_settings):
    results = tricover.study(credit_frame(80), target="class", methods="knn", patience=7).results
    assert results.settings.patience == 7
    assert results.study.serves(results.settings.changed(unit="€"))
    assert not results.study.serves(results.settings.changed(patience=8))
    documented = runpy.run_path(studies.__file__)["study"]  # a docstring is filled in when its module is imported
    assert "patience : int, default=3\n    How many rounds" in documented.__doc__


def test_a_new_setting_is_a_parameter_of_the_estimator_of_its_task(toy_settings):
    imported = runpy.run_path(classifier_module.__file__) | runpy.run_path(regressor_module.__file__)
    classifier = clone(imported["CostSensitiveClassifier"](methods="knn", patience=7))
    frame = credit_frame(80)
    assert classifier.fit(frame.drop(columns="class"), frame["class"]).policy_.settings.patience == 7
    assert "patience : int, default=3" in pydoc.render_doc(type(classifier))
    assert "patience" not in imported["NeighborRegressor"]().get_params()


@pytest.mark.parametrize("group", [Settings, ColumnSettings, Cleaning])
def test_every_setting_is_declared_and_in_the_manual(group):
    assert set(group.declared()) == set(group.model_fields) - {"version"}
    manual = (DOCS / "settings.md").read_text("utf-8")
    assert [key for key in group.declared() if f"`{key}" not in manual and f"`[{key}" not in manual] == []


def test_options_are_read_as_their_settings():
    words = "d.csv --out=o --capacity call=20% --capacity a=b=5 --protect x,y --protect z --methods KNN,ctk --k auto"
    assert given_settings(command_parser("study").parse_args(words.split())) == {
        "capacity": {"call": 0.2, "a=b": 5.0},
        "protect": ["x,y", "z"],
        "methods": ["knn", "ctk"],
        "k": "auto",
    }


def test_names_of_columns_are_renamed_or_dropped_wherever_they_stand():
    settings = Settings(target="a", current="gone", group_column="b", protect=("c", "gone", "C"), unit="a")
    renamed = settings.with_columns(["d", "gone"], role="ignored").with_column_names(
        lambda name: None if name == "gone" else name.upper()
    )
    expected = Settings(target="A", group_column="B", protect=("C",), unit="a")
    assert renamed == expected.with_columns(["D"], role="ignored")


def test_the_painter_starts_before_any_slow_import():
    code = """
import sys
from tricover import cli

class Desktop:
    def start_painter(self):
        print(sorted({"pydantic", "numpy", "pandas"} & set(sys.modules)))

cli.main(["study"], Desktop())
"""
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8").stdout == "[]\n"
