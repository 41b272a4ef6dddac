import pytest

from tests.settings.adding import toy_settings_added
from tricover.views.changes import changes_between


@pytest.fixture
def toy_settings():
    with toy_settings_added():
        yield


def test_a_new_setting_gets_a_control_and_is_named_in_runs(toy_settings, analyst):
    analyst.run(k=5)
    analyst.click(analyst.page("compare").more.header)
    line = analyst.page("compare").more.plain.controls["patience"]
    assert (line.accessibleName(), line.text()) == ("Patience", "3")

    analyst.fill(line, "70")
    assert "“patience” cannot be 70" in analyst.answer("Close")
    assert line.text() == "3" and not analyst.document.is_out_of_date

    analyst.fill(line, "7")
    assert analyst.settings.patience == 7 and analyst.document.is_out_of_date
    analyst.press("Ctrl+R")
    first, second = analyst.document.project.runs
    assert changes_between(first.settings, second.settings) == ["Patience changed from 3 to 7."]
    analyst.press("Ctrl+Z")
    assert line.text() == "3"


def test_new_settings_of_a_column_and_of_cleaning_get_controls(toy_settings, analyst):
    before = analyst.settings
    analyst.choose(analyst.select_column("income").plain.controls["audited"], "on")
    analyst.choose(analyst.page("map").side.cleaning.plain.controls["vigour"], "harsh")
    assert changes_between(before, analyst.settings) == [
        "Audited of “income” changed from off to on.",
        "Vigour changed from gentle to harsh.",
    ]
