"""Levels that only their spelling tells apart stay apart wherever a user names them."""

import numpy as np
import pandas as pd
import pytest

from tricover.decision.rule_lists import rule_coverages
from tricover.distance.tables import check_category_table, fit_table
from tricover.features.attribute import Attribute
from tricover.reading.frames import table_from_frame
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover_gui.view_models.table_draft import draft_of

ORDERS = {"room": ["10E1", "2E1", "1E2"], "rating": ["aa", "AA", "Aa"]}


@pytest.fixture(scope="module")
def table():
    cells = {name: np.repeat(levels, [10, 20, 30]) for name, levels in ORDERS.items()}
    frame = pd.DataFrame(cells).assign(y=["good", "bad"] * 30)
    return table_from_frame(frame, "cases", Reading(columns={"rating": {"keep_case": True}}))


def ordered(name):
    return Settings.checked({"target": "y", "columns": {name: {"table": "ordered", "levels": ORDERS[name]}}})


@pytest.mark.parametrize("name", ORDERS)
def test_a_category_table_lists_each_spelling(table, name):
    column = table.column(name)
    attribute = Attribute(name, False, column.levels, ordered(name).column(name))
    assert check_category_table(attribute) == ()
    values = column.values.astype(float)
    codes = fit_table(attribute, values, np.zeros(60, int)).encode(values)
    assert codes.tolist() == [0] * 10 + [1] * 20 + [2] * 30


@pytest.mark.parametrize("name", ORDERS)
def test_the_table_editor_shows_each_spelling(table, name):
    draft = draft_of(table, ordered(name), table.column(name)).with_kind("custom")
    assert list(draft.levels) == ORDERS[name]
    assert draft.distances[0].tolist() == [0, 0.5, 1]


@pytest.mark.parametrize(
    ("name", "when", "n_matched"),
    [("room", "room = 1e2", 30), ("room", "room > 10E1", 50), ("rating", "rating >= AA", 50)],
)
def test_a_rule_follows_the_spelling(table, name, when, n_matched):
    assert rule_coverages(table, ordered(name), [when], is_override=True)[0].n_matched == n_matched


@pytest.mark.parametrize(
    ("when", "message"), [("room = 100", "not a level"), ("room > 2E1", "no order"), ("rating = aA", "not a level")]
)
def test_a_rule_does_not_guess_among_spellings(table, when, message):
    assert message in rule_coverages(table, Settings(target="y"), [when], is_override=True)[0].refusal
