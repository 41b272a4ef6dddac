"""Conversions, dates, orders and roles."""

import numpy as np
import pytest

from tricover.errors import InputError
from tricover.table.convert import as_category, as_number
from tricover.table.dates import date_part, is_date, settle_day_first, timestamps
from tricover.table.levels import level_key
from tricover.table.orders import suggested_order
from tricover.table.roles import is_identifier, suggested_target
from tricover.table.table import Column


def numbers(values, name="value"):
    return Column(name, "number", np.asarray(values, float))


def cells(column):
    return [column.cell(row) for row in range(len(column.values))]


def test_numbers_become_levels_as_typed(column_of):
    column = as_category(column_of(["10", "+1", "-1", "007", "2.0", "2.0", "2", "?", "other"]))
    assert column.levels == ("-1", "+1", "2.0", "007", "10", "other")
    assert cells(column)[-4:] == ["2.0", "2.0", "", "other"]
    assert cells(as_category(numbers([10, np.nan, 2.5]))) == ["10", "", "2.5"]


def test_long_codes_stay_apart(column_of):
    codes = ["12345678901234567891", "12345678901234567892", "12345678901234567891"]
    assert cells(as_category(column_of(codes))) == codes
    assert cells(as_category(column_of(codes).take(np.array([1])))) == codes[1:2]


def test_as_number(column_of):
    assert cells(as_number(column_of(["2,5", "more", "4", "more"]))) == ["2.5", "", "4", ""]
    with pytest.raises(InputError, match="no numbers"):
        as_number(column_of(["a", "b"]))


def test_level_keys():
    assert level_key("1") == level_key(" 1.0") == level_key("+1") == level_key("1,0") != level_key("-1")
    assert level_key("Very  GOOD ") == level_key("very good")
    assert level_key("$5") != level_key("€5")
    assert level_key("1e20") == level_key("100000000000000000000")


@pytest.mark.parametrize(
    "text", ["2024-03-15", "15/03/2024", "3/15/24", "15.3.2024", "15 Mar 2024", "March 15, 2024", "2024年3月15日"]
)
def test_date_spellings(column_of, text):
    column = column_of([text, ""])
    assert is_date(column)
    np.testing.assert_array_equal(timestamps(column, None), [1710460800, np.nan])


def test_date_parts(column_of):
    column = column_of(["2024-03-15T23:30:00+02:00", "1969-12-31 12:05 AM", "?"], "Date")
    month, weekday, hour = (date_part(column, part, None) for part in ("month", "weekday", "hour"))
    assert (month.name, len(month.levels), len(weekday.levels), len(hour.levels)) == ("Date (month)", 12, 7, 24)
    assert cells(month) + cells(weekday) == ["March", "December", "", "Friday", "Wednesday", ""]
    assert cells(hour) == ["23", "0", ""]
    assert timestamps(column, None)[0] == 1710460800 + 21.5 * 3600


def test_ambiguous_dates_need_the_setting(column_of):
    column = column_of(["01/02/2024", "03/03/2024"])
    assert settle_day_first(column) is None
    with pytest.raises(InputError, match=r"01/02/2024.*day_first"):
        date_part(column, "month", None)
    assert cells(date_part(column, "month", True)) == ["February", "March"]
    assert settle_day_first(column_of(["01/02/2024", "01/13/2024"])) is False
    assert not is_date(column_of(["may", "june"]))


@pytest.mark.parametrize(
    ("shape", "levels"),
    [
        ("cyclic", ("Spring", "Summer", "Fall", "Winter")),
        ("cyclic", ("jan", "May", "Sept.", "december")),
        ("cyclic", ("Mon", "Tues", "Thursday", "Sun")),
        ("cyclic", ("星期一", "星期三", "星期日")),
        ("cyclic", ("二月", "十月", "十一月")),
        ("ordered", ("-1", "2", "10")),
        ("ordered", ("low", "Medium", "high", "very_high")),
    ],
)
def test_orders(shape, levels):
    assert suggested_order(sorted(levels)) == (shape, levels)
    assert suggested_order([*levels, "blue"]) is None


def test_identifiers(column_of):
    generator = np.random.default_rng(0)
    issued = np.concatenate([start + np.cumsum(generator.integers(1, 300, 40)) for start in (8e4, 8e5, 9e5, 8e6)])
    assert is_identifier(numbers(generator.permutation(500) + 1))
    assert is_identifier(numbers(issued, "column1"))
    assert is_identifier(column_of([f"{index * 37:06}" for index in range(50)]))
    for name in ("id", "customer_id", "CustomerID", "编号"):
        assert is_identifier(numbers(generator.integers(0, 10**6, 50), name))


@pytest.mark.parametrize("name", ["price", "column1", "paid", "humid"])
@pytest.mark.parametrize("rows", [12, 200, 20_000])
def test_measurements_are_not_identifiers(name, rows):
    prices = np.unique(np.random.default_rng(rows).lognormal(13, 1.2, rows).round())
    assert not is_identifier(numbers(prices, name))
    assert not is_identifier(numbers(np.arange(1990, 2020), "year"))


def test_suggested_target(read):
    assert suggested_target(read("x,Label,z\n1.5,a,u\n2.5,b,v\n")) == "Label"
    assert suggested_target(read("1,N,0.5\n2,R,1.5\n3,N,2.5\n")) == "column2"
    assert suggested_target(read("x,y2,z\n1.5,a,0\n2.5,b,1\n")) == "z"
