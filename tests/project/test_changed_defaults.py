"""A later TriCover may change any default without changing what a user has saved."""

import tomllib
from pathlib import Path

import pytest
from pydantic_core import PydanticUndefined

from tests.project.editing import saved_again
from tricover.project.file import read_project
from tricover.settings.cleaning import Cleaning
from tricover.settings.columns import ColumnSettings
from tricover.settings.file import read_settings, settings_text, write_settings
from tricover.settings.reading import ColumnReading, Reading
from tricover.settings.study import ActionRule, Losses, Settings

SAVED = Path(__file__).with_name("saved")
# Inner tables come first, since rebuilding a class copies in those that it holds.
NEW_DEFAULTS = {
    ColumnReading: {"keep_case": True},
    Reading: {"missing": ("n/a",), "sheet": "Data"},
    ColumnSettings: {"scaling": "robust", "weight": 3.0},
    Losses: {"gains": True},
    ActionRule: {"when": "age > 99"},
    Cleaning: {"tomek": "both", "rounds": 2},
    Settings: {"k": 5, "norm": "manhattan", "review_budget": 0.05, "seed": 7, "defer_far": False, "sample": 50},
}
NESTED = {
    "target": "y",
    "k": 5,
    "losses": {"classes": ["a", "b"], "matrix": [[0, "2 * x"], [1, 0]]},
    "overrides": [{"action": "a"}],
    "reading": {"columns": {"x": {"missing": ["-1"]}}},
    "columns": {"x": {"role": "ignored"}},
}


@pytest.fixture
def change_defaults():
    """Gives a function that makes the settings' classes behave as those of a later version might."""

    def rebuild():
        for settings_class in NEW_DEFAULTS:
            settings_class.model_rebuild(force=True)

    def change():
        for settings_class, defaults in NEW_DEFAULTS.items():
            for name, default in defaults.items():
                patch.setattr(settings_class.model_fields[name], "default", default)
        rebuild()
        assert (Settings().norm, Settings(columns={"x": {}}).columns["x"].weight) == ("manhattan", 3)

    with pytest.MonkeyPatch.context() as patch:
        yield change
    rebuild()


def all_settings_in(path):
    project = read_project(path)
    study = project.study
    settings = [project.settings, project.result_settings, study.settings, project.table.reading]
    settings += [attribute.settings for attribute in study.dataset.schema.attributes]
    settings += [run.settings for run in project.runs]
    settings += [batch.policy.settings for batch in project.batches]
    return [table.model_dump() for table in settings]


@pytest.mark.parametrize("name", ["many-classes", "format-2/defaults", "format-2/loans", "format-2/plans"])
def test_a_project_of_any_version_keeps_its_settings(name, change_defaults, tmp_path):
    released = SAVED / f"{name}.tricover"
    saved_today = saved_again(released, tmp_path)
    before = all_settings_in(released)

    change_defaults()

    assert all_settings_in(released) == before
    assert all_settings_in(saved_today) == before


@pytest.mark.parametrize("is_written_after_the_change", [False, True])
def test_a_saved_settings_file_and_a_reports_keep_their_meaning(is_written_after_the_change, change_defaults, tmp_path):
    settings = Settings.checked(NESTED)
    if is_written_after_the_change:
        change_defaults()
    with (tmp_path / "window.toml").open("wb") as file:
        write_settings(settings, file)
    (tmp_path / "report.toml").write_text(settings_text(settings), "utf-8")

    change_defaults()

    assert read_settings(tmp_path / "window.toml").model_dump() == settings.model_dump()
    assert read_settings(tmp_path / "report.toml").model_dump() == settings.model_dump()


def test_the_window_writes_the_defaults_and_a_report_leaves_them_out(tmp_path):
    settings = Settings.checked(NESTED)
    with (tmp_path / "window.toml").open("wb") as file:
        write_settings(settings, file)

    written = tomllib.loads((tmp_path / "window.toml").read_text("utf-8"))
    assert (written["folds"], written["losses"]["gains"], written["columns"]["x"]["scaling"]) == (10, False, "auto")
    assert NESTED.items() <= tomllib.loads(settings_text(settings)).items()
    assert "folds" not in settings_text(settings)


def test_only_a_settings_file_with_no_version_follows_todays_defaults(change_defaults, tmp_path):
    (tmp_path / "by-hand.toml").write_text('target = "y"')
    (tmp_path / "released.toml").write_text('version = 1\ntarget = "y"')

    change_defaults()

    assert read_settings(tmp_path / "by-hand.toml").norm == "manhattan"
    assert read_settings(tmp_path / "released.toml").norm == "euclidean"


@pytest.mark.parametrize("settings_class", [ColumnSettings, ColumnReading])
def test_a_column_that_the_settings_do_not_name_has_nothing_set(settings_class):
    """No file lists such a column, so another default here would change old projects. Change what `auto` does."""
    defaults = [field.default for field in settings_class.model_fields.values()]
    assert all(default in ("auto", "", (), None, False, PydanticUndefined) for default in defaults)
