"""Which columns are categories: those whose values recur, whatever their name."""

import numpy as np
import pandas as pd
import pytest

import tricover
from tricover.features.dataset import build_dataset
from tricover.features.roles import column_roles
from tricover.reading.frames import table_from_frame
from tricover.reports.disclosure import identifier_names
from tricover.settings.reading import Reading
from tricover.settings.study import Settings
from tricover.studies.profile import profile_columns
from tricover.table import limits

N_ROWS = 1200
SETTINGS = Settings(target="class")


def table_with(name, cells):
    random = np.random.default_rng(0)
    columns = {name: cells, "amount": random.normal(size=N_ROWS), "class": random.choice(["bad", "good"], N_ROWS)}
    return table_from_frame(pd.DataFrame(columns), "codes", Reading())


def letters(number):
    return "".join(chr(ord("a") + int(digit)) for digit in str(number))


RECURRING = np.arange(N_ROWS) % 150
# The reader calls such a column text, since most of its values occur once.
LONG_TAILED = np.where(np.arange(N_ROWS) < 700, np.arange(N_ROWS), 1000 + np.arange(N_ROWS) % 30)


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("merchant_id", RECURRING),
        ("area_code", 408 + RECURRING % 5),
        ("MGR_ID", RECURRING * 37),
        ("userId", LONG_TAILED),
        ("buyer", [f"C{code:03}" for code in RECURRING]),
        ("title", [letters(code) for code in LONG_TAILED]),
    ],
)
def test_a_column_whose_values_recur_is_a_category(name, cells):
    table = table_with(name, cells)
    dataset = build_dataset(table, SETTINGS, column_roles(table, SETTINGS))
    attribute = dataset.schema.attributes[0]
    assert (attribute.name, attribute.is_number, len(attribute.levels)) == (name, False, len(set(cells)))


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("order_id", np.arange(N_ROWS) % 1150),
        ("reference", [f"R-{row}" if row % 3 else "none" for row in range(N_ROWS)]),
        ("Surname", [letters(code) for code in RECURRING]),
        ("billing_address", [f"Flat {code}, {letters(code)} Street" for code in RECURRING]),
        ("phone_number", 5_550_000 + RECURRING),
    ],
)
def test_one_off_references_and_personal_details_are_left_out(name, cells):
    assert column_roles(table_with(name, cells), SETTINGS)[name] == "identifier"


def test_an_identifier_that_recurs_still_names_the_rows_of_a_report():
    assert identifier_names(table_with("customer_id", RECURRING), SETTINGS) == ["customer_id"]


@pytest.mark.parametrize("cells", [RECURRING, [f"C{code:03}" for code in RECURRING]], ids=["numbers", "words"])
def test_a_category_past_the_limit_is_left_out_with_one_notice(monkeypatch, cells):
    monkeypatch.setattr(limits, "MAX_LEVELS", 100)
    table = table_with("merchant_id", cells)
    (notice,) = profile_columns(table, SETTINGS).notices
    assert notice.startswith("Categories with more than the limit of 100 levels were left out: “merchant_id”.")
    asked_for = SETTINGS.with_columns(["merchant_id"], role="attribute")
    assert column_roles(table, asked_for)["merchant_id"] == "attribute"


@pytest.mark.parametrize(("name", "is_number"), [("list_price", True), ("LoanAmount", True), ("cost_code", False)])
def test_money_stays_a_number_even_if_equal_amounts_share_their_class(name, is_number):
    lots = np.arange(3000) % 1000
    class_of_lot = np.random.default_rng(0).choice(["bad", "good"], 1000)
    frame = pd.DataFrame({name: 500 + 7 * lots, "class": class_of_lot[lots]})
    result = tricover.study(frame, target="class", methods="knn", folds=2, split="random")
    assert result.policy().dataset.schema.attributes[0].is_number == is_number
