"""Compact dates, periods such as 2022.10, and codes such as 1E2."""

from datetime import datetime

import numpy as np
import pytest

from tricover.errors import InputError
from tricover.reading import reader
from tricover.reading.conform import read_like
from tricover.table.convert import as_category
from tricover.table.dates import date_part, is_date, looks_like_date, timestamps
from tricover.table.levels import level_indices


def seconds(moment):
    return (datetime.fromisoformat(moment) - datetime(1970, 1, 1)).total_seconds()


@pytest.mark.parametrize(
    ("cell", "moment"),
    [
        ("20230217T081530", "2023-02-17 08:15:30"),
        ("20230217T0815", "2023-02-17 08:15"),
        ("20230217T08", "2023-02-17 08:00"),
        ("20230217T081530Z", "2023-02-17 08:15:30"),
        ("20230217T081530.25+0530", "2023-02-17 02:45:30.25"),
        ("20230217T081530,5-02", "2023-02-17 10:15:30.5"),
        ("20230217_081530", "2023-02-17 08:15:30"),
        ("20230217 081530", "2023-02-17 08:15:30"),
        ("20230217081530Z", "2023-02-17 08:15:30"),
        ("2023-02-17T081530", "2023-02-17 08:15:30"),
        ("2023-02-17T08:15:30,5", "2023-02-17 08:15:30.5"),
        ("2023W075", "2023-02-17"),
        ("2023-W07", "2023-02-13"),
        ("2023048T081530", "2023-02-17 08:15:30"),
        ("2023m2", "2023-02-01"),
    ],
)
def test_compact_dates(column_of, cell, moment):
    column = column_of([cell] * 3)
    assert is_date(column)
    assert timestamps(column, None).tolist() == [seconds(moment)] * 3


@pytest.mark.parametrize("cell", ["20230217-0001", "2023-048", "T1200", "20231317T000000", "20230217T250000"])
def test_serial_numbers_are_no_dates(cell):
    assert not looks_like_date(cell)


@pytest.mark.parametrize(
    ("cells", "moments"),
    [
        (["2019.9", "2019.10", "2020.1"], ["2019-09-01", "2019-10-01", "2020-01-01"]),
        (["2019,9", "2019,10", "2020,1"], ["2019-09-01", "2019-10-01", "2020-01-01"]),
        (["2019-9", "2019-10", "2020-1"], ["2019-09-01", "2019-10-01", "2020-01-01"]),
        (["2019.9", "2019.11", "2019.12"], ["2019-09-01", "2019-11-01", "2019-12-01"]),
        (["2019.2", "2019.20", "2019.52"], ["2019-01-07", "2019-05-13", "2019-12-23"]),
        (["2019.9", "2019.99", "2019.100"], ["2019-01-09", "2019-04-09", "2019-04-10"]),
    ],
)
def test_periods_of_a_year(column_of, cells, moments):
    column = column_of(cells)
    assert is_date(column)
    assert timestamps(column, None).tolist() == [seconds(moment) for moment in moments]


@pytest.mark.parametrize(
    "cells",
    [
        ["2019.0", "2019.25", "2019.5", "2019.75"],
        ["2019.5", "2019.50", "2019.25"],
        ["2019.1", "2019.2", "2019.9"],
        ["2019.09", "2019.10", "2019.11"],
        ["2019.083", "2019.100", "2019.917"],
        [f"{2019 + step / 100:g}" for step in range(1, 100)],
    ],
)
def test_decimal_years_stay_numbers(column_of, cells):
    column = column_of(cells)
    assert column.kind == "number"
    assert timestamps(column, None).tolist() == [float(cell) for cell in cells]


@pytest.mark.parametrize("cells", [["3.1", "3.9", "3.10", "3.11", "4.1"], ["20199", "201910", "201912", "20201"]])
def test_other_counted_periods_sort_in_time(column_of, cells):
    assert (np.diff(timestamps(column_of(cells), None)) > 0).all()


def test_months_that_lost_their_zero_are_refused_as_times(column_of):
    with pytest.raises(InputError, match=r"2022\.1 may stand for 2022\.10"):
        timestamps(column_of(["2019.9", "2019.1", "2019.11", "2019.12"]), None)


def test_a_new_case_is_read_in_the_periods_of_training(read, saved):
    training = read("week,y\n" + "".join(f"2019.{week},a\n" for week in range(1, 53)))
    week = read_like(saved("week,y\n2020.9,a\n"), training).columns["week"]
    assert date_part(week, "month", None).cell(0) == "February"


def test_periods_and_codes_keep_their_spelling_in_a_large_file(read, monkeypatch):
    monkeypatch.setattr(reader, "_SMALL_BYTES", 0)
    table = read(
        "week,room\n" + "".join(f"{2000 + row // 52}.{row % 52 + 1},{row + 1}E{row % 3}\n" for row in range(900))
    )
    assert (np.diff(timestamps(table.column("week"), None)) > 0).all()
    assert len(as_category(table.column("room")).levels) == 900


@pytest.mark.parametrize(
    "codes",
    [
        ["1E2", "10E1", "2E3"],
        ["1E2", "100", "1A2"],
        ["1E2", "10E1", "100", "101", "102"],
        ["12E4", "11E2", "3E1"],
        ["1E2", "10E1", "lobby", "roof"],
        ["01", "001", "1", "2"],
    ],
)
def test_codes_stay_apart(column_of, codes):
    assert sorted(as_category(column_of(codes * 4)).levels) == sorted(codes)


@pytest.mark.parametrize(
    "cells", [["1e3", "1e4", "5e4"], ["1000", "1e3", "250"], ["47E3", "10E3", "1E6"], ["1E2", "10E1", "2.5E-3"]]
)
def test_scientific_notation_stays_a_number(column_of, cells):
    assert column_of(cells).values.tolist() == [float(cell) for cell in cells]


@pytest.mark.parametrize(
    ("rooms", "new_rooms", "expected"),
    [
        (["1E2", "10E1", "2E2"], ["10e1", "1E2", "20E1", "100"], ["10E1", "1E2", None, None]),
        (["1E2", "1A2"], ["10E1", "1a2"], [None, "1A2"]),
        (["100", "1A2", "2A1"], ["1E2", "100", "1a2"], [None, "100", "1A2"]),
    ],
)
def test_codes_in_new_cases(read, saved, rooms, new_rooms, expected):
    training = read("room,y\n" + "".join(f"{room},a\n" for room in rooms * 4))
    cases = read_like(saved("room,y\n" + "".join(f"{room},a\n" for room in new_rooms)), training)
    levels = training.column("room").levels
    room = cases.columns["room"]
    positions = level_indices(room.levels, levels, room.exact)
    assert [[*levels, None][positions[code]] for code in room.values] == expected
