"""The window on a table that combines many features. An exception in any slot fails the test."""

from tests.combinations.scenarios import scenario_of
from tests.samples import saved
from tricover.conversions import settings_of
from tricover_gui.app.page_titles import page_titles
from tricover_gui.document.document import CaseLocation

FEATURES = ("text", "time", "groups", "number or code", "late column", "past decisions", "hidden outcomes")


def test_every_tab_shows_with_a_held_out_case_and_with_a_scored_one(user, tmp_path):
    scenario = scenario_of(8, on=FEATURES, off=["regression"])
    settings, _ = settings_of(**scenario.settings)
    user.open(saved(scenario.table, tmp_path))
    user.document.edit("", target="outcome")
    user.document.edit("", **{key: getattr(settings, key) for key in scenario.settings})
    user.press("Ctrl+R")
    user.will_pick(saved(scenario.new, tmp_path, "new.csv"))
    user.press("Ctrl+D")

    row = int(user.document.results.cases[0])
    for location, name in ((CaseLocation(row, None), f"Row {row + 1}"), (CaseLocation(38, 0), "New row 39")):
        user.document.select(user.document.selection, location)
        for tab in page_titles():
            user.page(tab).grab()
        user.page("cases" if location.batch is None else "use")
        user.document.select(user.document.selection, location)
        user.wait()
        assert user.window.workspace.why.content.text().startswith(name)
    assert not user.dialogs
