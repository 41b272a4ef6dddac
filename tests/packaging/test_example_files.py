"""The examples' files agree with their settings, and with the script that makes them."""

import csv
import runpy
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

import tricover
from tricover.examples import Example, examples
from tricover.reading.loss_file import read_loss_file
from tricover.settings.study import Settings

ROOT = Path(__file__).parents[2]
FOLDER = ROOT / "resources" / "examples"


@pytest.mark.parametrize("example", examples(), ids=lambda example: example.name)
def test_settings_name_only_what_the_data_has(example: Example) -> None:
    settings = Settings.checked(tomllib.loads(example.settings.read_text("utf-8")))
    rows = list(csv.DictReader(example.data.read_text("utf-8").splitlines()))
    assert {settings.target, *settings.columns} <= set(rows[0])
    if settings.losses:
        assert set(settings.losses.classes) == {row[settings.target] for row in rows}
    for name, column in settings.columns.items():
        assert not column.levels or set(column.levels) == {row[name] for row in rows}


def test_generated_data_says_so() -> None:
    assert [example.name for example in examples() if "generated" not in example.title] == ["breast-cancer"]


def test_the_script_remakes_every_data_file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.syspath_prepend(ROOT / "scripts")
    runpy.run_path(str(ROOT / "scripts" / "example_data.py"))["write_all"](tmp_path)
    made = {file.name: file.read_bytes() for file in tmp_path.iterdir()}
    assert made == {file.name: file.read_bytes() for file in FOLDER.glob("*.csv") if ".loss" not in file.suffixes}


@pytest.mark.parametrize("name", ["credit", "churn"])
def test_the_money_examples_beat_their_rule(name: str) -> None:
    result = tricover.study(FOLDER / f"{name}.csv", settings=FOLDER / f"{name}.toml", methods="knn-cost", folds=3)
    methods = result.summary["methods"]
    assert methods["knn-cost"]["loss_per_case"] < 0.9 * methods["current"]["loss_per_case"]


def test_the_lenders_rule_beats_taking_any_one_action_for_everyone() -> None:
    result = tricover.study(FOLDER / "credit.csv", settings=FOLDER / "credit.toml", methods="knn-cost", folds=3)
    methods = result.summary["methods"]
    review_cost = min(result.results.settings.losses.defer)
    assert methods["current"]["loss_per_case"] < min(methods["constant"]["loss_per_case"], review_cost)


def test_the_credit_loss_file_agrees_with_the_settings() -> None:
    settings = Settings.checked(tomllib.loads((FOLDER / "credit.toml").read_text("utf-8")))
    assert read_loss_file(FOLDER / "credit.loss.csv") == (settings.losses.changed(defer=None), [])


def test_listing_the_examples_imports_nothing_slow() -> None:
    code = "import sys, tricover.examples as e; e.examples(); print({'numpy', 'pandas', 'pydantic'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).strip() == "set()"
