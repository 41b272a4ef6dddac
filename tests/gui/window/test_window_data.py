"""The Data step: the rows, their headers, finding columns, and the suggestions."""

from string import ascii_uppercase

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt

from tests.gui.sheet_clicks import column_text
from tests.samples import SEASONS, credit_frame, saved


def headings(user):
    rows = user.page("data").browser.rows
    return {name: rows.heading_of(section) for section, name in enumerate(rows.header.names)}


def test_the_rows_and_their_headers_show_before_any_run(user, tmp_path):
    frame = credit_frame(120).assign(income=np.tile([12.5, 7.25, 3], 40))
    frame.insert(0, "customer id", [f"C{number:04}" for number in range(120)])
    user.open(saved(frame, tmp_path))
    step = user.page("data")
    assert column_text(step.browser.rows, "income")[:3] == ["12.50", "7.25", "3.00"]
    assert [(name, heading.role, heading.kind) for name, heading in headings(user).items()] == [
        ("class", "Target", "Category"),
        ("customer id", "Left out", "Text"),
        ("income", "Predictor", "Number"),
        ("age", "Predictor", "Number"),
        ("season", "Predictor", "Category"),
    ]
    assert headings(user)["season"].counts.tolist() == [(frame["season"] == name).sum() for name in SEASONS]

    user.choose(step.question.target, "season")
    assert (headings(user)["season"].role, headings(user)["class"].role) == ("Target", "Predictor")
    user.click(user.window.workspace.state.next_button)
    assert user.window.workspace.page_name == "costs"


def test_columns_are_selected_by_clicks_and_keys_in_both_views(analyst):
    browser = analyst.page("data").browser
    analyst.select_column("income")
    analyst.select_column("season", Qt.KeyboardModifier.ControlModifier)
    assert browser.selected_names == ["income", "season"]
    analyst.press("Left")
    assert browser.selected_names == ["age"]
    analyst.press("Shift+Left")
    assert browser.selected_names == ["income", "age"]
    assert analyst.column_list().selected_rows().tolist() == [0, 1]
    analyst.click_cell(browser.list, 2)
    assert analyst.page("data").editor.title.text() == "season"


def test_many_columns_are_found_and_changed_in_one_step(user, tmp_path):
    words = pd.DataFrame(np.random.default_rng(0).integers(2, size=(60, 40))).add_prefix("word ")
    user.open(saved(pd.concat([words, credit_frame(60)], axis=1), tmp_path))
    step = user.page("data")
    user.fill(step.browser.search, "WORD 3")
    found_names = ["word 3", *(f"word {number}" for number in range(30, 40))]
    assert step.browser.rows.header.names == found_names
    user.choose(step.editor.role, "Ignored")
    assert set(user.settings.columns) == set(found_names)
    assert {heading.role for heading in headings(user).values()} == {"Ignored"}
    user.menu("undo")
    assert not user.settings.columns


def test_every_class_of_the_target_gets_a_bar(user, tmp_path):
    user.open(saved(credit_frame(260).assign(**{"class": list(ascii_uppercase) * 10}), tmp_path))
    user.select_column("class")
    chart = user.page("data").plots.histogram.chart
    assert chart.x.names == tuple(ascii_uppercase)
    assert [layer.heights.tolist() for layer in chart.layers] == [[10] * 26]


def test_a_leak_is_ignored_and_an_identifier_is_shown_from_their_suggestions(user, tmp_path):
    frame = credit_frame(200)
    frame.insert(0, "chased", np.where(frame["class"] == "bad", "by letter", "never"))
    frame.insert(0, "customer id", [f"C{number:04}" for number in range(200)])
    user.open(saved(frame, tmp_path))
    user.wait_for(lambda: user.suggestion("leak"))
    assert sum("chased" in suggestion.text for suggestion in user.page("data").suggestions.suggestions) == 1
    user.click(user.suggestion("leak").button)
    assert user.settings.column("chased").role == "ignored"

    user.wait_for(lambda: user.suggestion("notice"))
    assert not user.suggestion("leak")
    user.click(user.suggestion("notice").button)
    editor = user.page("data").editor
    assert editor.isVisible() and editor.title.text() == "customer id"


def test_ordered_levels_are_offered_and_then_drawn_on_a_line(user, tmp_path):
    frame = credit_frame(120)
    frame.insert(0, "risk", ["high", "low", "medium"] * 40)
    user.open(saved(frame, tmp_path))
    user.click(user.suggestion("ordered").button)
    assert (user.settings.column("risk").table, user.settings.column("risk").levels) == (
        "ordered",
        ("low", "medium", "high"),
    )
    user.select_column("risk")
    picture = user.page("data").plots.picture
    assert picture.isVisible() and picture.levels == ("low", "medium", "high")
    assert picture.positions == pytest.approx(np.array([[-0.5, 0], [0, 0], [0.5, 0]]), abs=1e-6)


def test_the_picture_of_the_seasons_follows_the_table_in_its_editor(analyst):
    analyst.click(analyst.select_column("season").table_button)
    dialog = analyst.dialog
    analyst.click(dialog.kinds["ordered"])
    spring, summer, _autumn, winter = dialog.picture.positions
    assert np.linalg.norm(spring - winter) == pytest.approx(3 * np.linalg.norm(spring - summer))
    analyst.click(dialog.kinds["cyclic"])
    spring, summer, _autumn, winter = dialog.picture.positions
    assert np.linalg.norm(spring - winter) == pytest.approx(np.linalg.norm(spring - summer))


def test_a_missing_value_code_is_suggested_and_taking_the_suggestion_is_confirmed(user, tmp_path):
    frame = credit_frame(200)
    frame.insert(0, "days", np.where(np.arange(200) % 2, -1, np.arange(200) % 70 + 1))
    user.open(saved(frame, tmp_path))
    confirmation = user.page("data").suggestions.confirmation
    user.qtbot.waitUntil(lambda: user.suggestion("missing code") is not None)
    user.click(user.suggestion("missing code").button)
    assert np.isnan(user.document.table.column("days").values).sum() == 100
    assert confirmation.isVisible() and "“-1” is now read as missing" in confirmation.text()
    assert user.suggestion("missing code") is None

    user.press("Ctrl+Z")
    user.qtbot.waitUntil(lambda: user.suggestion("missing code") is not None)
    assert not confirmation.isVisible()


def test_whole_numbers_that_are_read_as_codes_can_be_made_numbers_from_their_suggestion(user, tmp_path):
    random = np.random.default_rng(0)
    branches = random.integers(100, 140, 2000)
    is_risky_branch = random.random(140) < 0.5
    is_bad = random.random(2000) < np.where(is_risky_branch[branches], 0.8, 0.1)
    frame = pd.DataFrame({"x": random.normal(size=2000), "branch": branches, "class": np.where(is_bad, "bad", "good")})
    user.open(saved(frame, tmp_path))
    user.wait_for(lambda: user.suggestion("codes"))
    user.click(user.suggestion("codes").button)
    assert user.settings.column("branch").kind == "number"
    user.wait_for(lambda: not user.suggestion("codes"))
