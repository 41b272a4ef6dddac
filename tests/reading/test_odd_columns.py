"""Columns that are not the numbers, or not the words, that they seem, in training and in new cases."""

from dataclasses import replace

import numpy as np
import pytest

from tricover.errors import InputError
from tricover.reading.conform import read_like
from tricover.settings.reading import Reading
from tricover.table.convert import as_category
from tricover.table.dates import date_part, is_date, timestamps
from tricover.table.labels import drop_non_labels
from tricover.table.levels import level_indices
from tricover.table.roles import is_identifier, suggested_target


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["12 kg", "7.5kg", "1,200.5 KG", "NA"], [12, 7.5, 1200.5, np.nan]),
        (["1 year", "3 years"], [1, 3]),
        (["80 m2", "95 m2"], [80, 95]),
        (["< 0.1", "0.4", "2.5", ">=90"], [0.1, 0.4, 2.5, 90]),
        (["12.50-", "1,200.00-", "3"], [-12.5, -1200, 3]),
        (["0:03:00", "30:00:01"], [180, 108_001]),
        (["1 days 00:00:30", "0 days 01:00:00"], [86_430, 3600]),
    ],
)
def test_numbers_in_disguise(column_of, cells, values):
    np.testing.assert_array_equal(column_of(cells).values, values)


@pytest.mark.parametrize(
    "cells",
    [
        ["<30", ">30", "NO"],
        ["<=50K", ">50K"],
        ["1", "2", ">2"],
        ["12A", "14A"],
        ["5 kg", "500 g"],
        ["1st", "2nd", "3rd"],
        ["1", "2,5", "1,2,5"],
        ["98765432109876543210", "98765432109876543211"],
        ["V10", "401.1", "401.10", "V11", "E8"],
    ],
)
def test_levels_in_disguise(column_of, cells):
    assert sorted(column_of(cells * 6).levels) == sorted(cells)


def test_ticked_boxes_need_evidence(read):
    assert read('rate,boxes\n0.5,"1,3"\n1.5,2\n2.5,"3,2"\n').columns[1].levels == ("1,3", "2", "3,2")
    assert read("rate;grade\n0,5;1,3\n1,5;2\n").columns[1].values.tolist() == [1.3, 2]


def test_new_cases_follow_the_training_unit(read, saved):
    training = read("weight,y\n12 kg,a\n9 kg,b\n")
    new = read_like(saved("weight,y\n3 kg,a\n4,a\n500 g,a\n<1 kg,a\n"), training)
    np.testing.assert_array_equal(new.columns["weight"].values, [3, 4, np.nan, 1])
    assert new.unreadable["weight"].tolist() == [False, False, True, False]


def test_percentages_follow_the_training_scale(read, saved):
    def scored(training, cell):
        new = read_like(saved(f"rate,y\n{cell},a\n"), training)
        return new.columns["rate"].values[0], " ".join(new.notices)

    fractions, percents = read("rate,y\n0.2,a\n0.7,b\n"), read("rate,y\n20%,a\n70%,b\n")
    assert (scored(fractions, "45%")[0], scored(percents, "45%")[0]) == (0.45, 45)
    assert "0.45" in scored(percents, "0.3")[1]
    # A project of release 1.0 holds a sheet's percentages as fractions, and no unit.
    columns = tuple(replace(column, unit=None) for column in fractions.columns)
    assert scored(replace(fractions, columns=columns, reading=Reading(sheet="a")), "45%")[0] == 0.45


def test_decimal_codes_stay_apart(read, saved):
    training = read("code,y\n" + "401.1,a\n401.10,a\n003.2,b\n" * 3)
    levels = as_category(training.columns[0]).levels
    assert levels == ("003.2", "401.1", "401.10")
    for index, level in enumerate(levels):
        new = as_category(read_like(saved(f"code,y\n{level},a\n"), training).columns["code"])
        assert level_indices(new.levels, levels, new.exact) == [index]


def test_options_for_one_column_hold_in_new_cases(read, saved):
    content = "age,pay,blood\n" + "".join(
        f"{20 + index},{990 + index},{'Bb' if index % 2 else 'bb'}\n" for index in range(12)
    )
    content += "999,5,bb\n"
    assert "“age” contains 999" in read(content).notices[0]
    training = read(content, columns={"Age": {"missing": ["999"]}, "blood": {"keep_case": True}})
    assert [int(column.missing.sum()) for column in training.columns] == [1, 0, 0]
    assert training.columns[2].levels == ("Bb", "bb")
    new = read_like(saved("age,pay,blood\n999,999,BB\n30,1,bb\n"), training).columns
    assert (new["age"].missing[0], new["pay"].missing[0]) == (True, False)
    assert level_indices(new["blood"].levels, ("Bb", "bb"), new["blood"].exact) == [-1, 1]
    with pytest.raises(InputError, match="no column “agee”"):
        read(content, columns={"agee": {"missing": ["999"]}})


@pytest.mark.parametrize(
    "cells",
    [
        ["11.2019", "02.2020", "10.2020"],
        ["112019", "022020", "102020"],
        ["25112019", "01022020", "13102020"],
        ["Nov-19", "Feb-20", "Oct-20"],
        ["11/2019", "02/2020", "10/2020"],
        ["2019Q4", "2020-Q1", "Q4 2020"],
    ],
)
def test_months_and_quarters_are_in_calendar_order(column_of, cells):
    column = column_of(cells)
    assert is_date(column)
    assert (np.diff(timestamps(column, None)) > 0).all()
    assert date_part(column, "month", True).cell(0) in ("November", "October")


def test_measurements_are_no_months(column_of):
    assert not is_date(column_of(["1.2015", "1.2021", "1.2008"]))


@pytest.mark.parametrize(("day_first", "month"), [(True, "July"), (False, "January"), (None, "")])
@pytest.mark.parametrize("beside", [[], ["25/01/2024"], ["01/25/2024"]])
def test_a_scored_date_ignores_the_other_rows(column_of, day_first, month, beside):
    assert date_part(column_of(["01/07/2024", *beside]), "month", day_first, refuse=False).cell(0) == month


@pytest.mark.parametrize(
    ("cells", "named", "classes"),
    [
        (["won", "lost"] * 5 + ["NA", "#N/A"] * 3, (), {"won", "lost"}),
        (["EU", "NA", "Asia"] * 5, ("eu", "na", "asia"), {"EU", "NA", "Asia"}),
        (["0", "1"] * 20 + ["ask"], (), {"0", "1"}),
        (["0", "1"] * 20 + ["ask"], ("0", "1", "ask"), {"0", "1", "ask"}),
        (["won", "lost"] * 20 + ["Unknown"], (), {"won", "lost"}),
        (["won", "lost"] * 20 + ["drawn"], (), {"won", "lost", "drawn"}),
        (["won", "lost", "unknown"] * 5, (), {"won", "lost", "unknown"}),
        (["1", "2"] * 20 + ["3+"], (), {"1", "2", "3+"}),
        (["+", "-", "o"] * 5, (), {"+", "-", "o"}),
    ],
)
def test_unlabelled_rows(column_of, cells, named, classes):
    column, notices = drop_non_labels(column_of(cells), named)
    labels = as_category(column)
    assert [labels.cell(row) for row in range(len(cells))] == [cell if cell in classes else "" for cell in cells]
    assert (set(labels.levels), bool(notices)) == (classes, classes != set(cells))


@pytest.mark.parametrize(
    ("name", "form", "count", "expected"),
    [
        ("customer_id", "{}", 200, True),
        ("patient", "{}", 200, True),
        ("buyer", "C{:03}", 200, True),
        ("Last name", "Mac{}", 100, True),
        ("customers", "{}", 200, False),
        ("town", "town {}", 40, False),
        ("subject", "topic {}", 8, False),
    ],
)
def test_repeated_identifiers(column_of, name, form, count, expected):
    assert is_identifier(column_of([form.format(index % count) for index in range(1000)], name)) == expected


def test_codes_of_which_some_have_letters_are_text(column_of):
    assert column_of([f"{'' if index % 4 else 'LH '}{1000 + index * 377}" for index in range(60)]).kind == "text"


@pytest.mark.parametrize(
    ("header", "target"),
    [
        ("loan_id:n,income:n,loan_status:b,purpose:c,owns_home:b", "loan_status"),
        ("income:n,Default:b,region:c", "Default"),
        ("tenure:n,Churn Label:b,contract:c,TotalCharges:n", "Churn Label"),
        ("score:n,Exited:b,card type:c", "Exited"),
        ("Age:n,Attrition:b,MaritalStatus:c,OverTime:b", "Attrition"),
        ("hours:n,left:b,team:c,salary:c", "left"),
        ("Survived:b,class:c,fare:n,port:c", "Survived"),
        ("store:c,Weekly_Sales:n,price:n,IsHoliday:b", "Weekly_Sales"),
        ("age:n,smoker:b,region:c,charges:n", "charges"),
        ("default:b,price:n,y:b", "y"),
        ("price:n,size:n,sold:b", "sold"),
    ],
)
def test_suggested_targets(read, header, target):
    names, kinds = zip(*(part.split(":") for part in header.split(",")), strict=True)
    rows = [
        [{"n": str(index * 1.7), "b": str(index % 2), "c": "uvw"[index % 3]}[kind] for kind in kinds]
        for index in range(30)
    ]
    assert suggested_target(read("\n".join(map(",".join, [names, *rows])))) == target
