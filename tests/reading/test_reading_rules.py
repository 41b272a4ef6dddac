"""Headers, kinds, ambiguous numbers, and rows that must not be lost."""

import numpy as np
import pytest

from tricover.errors import InputError

BODY = "1.5,10,a\n2.5,20,b\n3.5,35,a\n4.5,47,b\n5.5,51,a\n6.5,62,b\n"


def names(table):
    return [column.name for column in table.columns]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("x,X,\n" + BODY, ["x", "X", "column3"]),
        ("x,x,x_2\n" + BODY, ["x", "x_3", "x_2"]),
        (",x,y\n" + BODY, ["column1", "x", "y"]),
        ("0,1,class\n" + BODY, ["0", "1", "class"]),
        ("2023,2024,region\n" + BODY, ["2023", "2024", "region"]),
        ("400.5,401.5,label\n" + BODY, ["400.5", "401.5", "label"]),
        ("#,# of kids,y\n" + BODY, ["#", "# of kids", "y"]),
        ("# of kids,x,y\n" + BODY, ["# of kids", "x", "y"]),
        ('"net\nincome",x,y\n' + BODY, ["net income", "x", "y"]),
        ("x y\n" + BODY.replace(",", " "), ["column1", "x", "y"]),
        ("colour,size\nred,big\nblue,big\nred,small\n", ["colour", "size"]),
        ("colour,size\nteal,tiny\nred,big\nblue,big\nred,small\nblue,small\nred,big\n", ["colour", "size"]),
        ("only\n1\n2\n", ["only"]),
        ("full name\nAda Byron\nMary Ann Evans\nHomer\n", ["full name"]),
    ],
)
def test_headers(read, content, expected):
    table = read(content)
    assert names(table) == expected
    assert table.rows == len(content.splitlines()) - 1 - content.startswith('"')


@pytest.mark.parametrize("first", ["?,9,a", "unknown,9,b", "0.5,9,rare", ",,a", "0,1,a"])
def test_a_first_row_is_not_taken_for_a_header(read, first):
    table = read(f"{first}\n{BODY}")
    assert (table.rows, names(table)[0], table.reading.header_row) == (7, "column1", 0)


def test_categories_with_no_header(read):
    assert read("red,big\nblue,big\nred,small\nblue,small\n").rows == 4


@pytest.mark.parametrize(
    "row",
    ["7.5,3,Total", "7.5,3,", "#1,3,a", "#N/A,3,a", "# 2,3,a", "unknown,unknown,", "n/a,pending,a", ",,a", "?,?,?"],
)
@pytest.mark.parametrize("first", [True, False])
def test_a_real_row_is_never_dropped(read, row, first):
    assert read("x,y,z\n" + (f"{row}\n{BODY}" if first else f"{BODY}{row}\n")).rows == 7


def test_a_level_called_total_stays_even_where_it_adds_up(read):
    body = "1,Part\n2,Part\n3,Total\n9,Part\n4,Part\n5,Total\n1,Part\n7,Part\n2,Total\n"
    assert read("loss,kind\n" + body).rows == 9


@pytest.mark.parametrize(
    "body", ["1,10\n2,20\n3,30\n", "1,poor\n3,good\n2,average\n", "1,0\n1,0\n" + "0,1\n" * 12 + "2,0\n"]
)
def test_a_chance_sum_or_mean_stays(read, body):
    assert read("x,y\n" + body).rows == body.count("\n")


def test_a_row_of_means_is_skipped(read):
    assert read("x,y,z\n" + BODY + "24,225,Total\n4,37.5,Average\n").rows == 6


def test_rows_that_start_with_a_hash(read):
    assert read("tag,size\n#red,big\n# blue,big\n#red,small\n#1,small\n").rows == 4


@pytest.mark.parametrize(
    ("cells", "kind", "missing"),
    [
        (["1", "2", "NA", "N/A", "null", "NaN", "?", "-", ""], "number", 7),
        (["1.5", "2", "inf", "-Infinity", "#DIV/0!"], "number", 3),
        (["None", "NA", "-", "?", "", "None"], "category", 2),
        (["2", "3", "4", "5more"] * 5, "category", 0),
        ([*range(30), *["refused"] * 20], "number", 20),
        ([f"Person {index}" for index in range(12)], "text", 0),
        (["2024-01-05", "2024-01-06"] * 6, "text", 0),
        ([f"town {index % 400}" for index in range(1200)], "category", 0),
        (["1.2.3", "1,2,3", "10²", "1-2"], "category", 0),
    ],
)
def test_kinds(column_of, cells, kind, missing):
    column = column_of(cells)
    assert (column.kind, column.missing.sum()) == (kind, missing)


def test_the_commonest_spelling_is_shown(column_of):
    assert column_of(["good", "Good ", "Good", "bad", "BAD", "cafe\u0301", "café"]).levels == ("BAD", "café", "Good")


def test_another_column_settles_an_ambiguous_one(read):
    assert read("a;b\n1.250;0,5\n980;1,5\n").columns[0].values.tolist() == [1250, 980]
    assert read("a;b\n1.250;0.5\n980;1.5\n").columns[0].values.tolist() == [1.25, 980]


def test_ambiguity_names_the_override(read):
    content = "a;b\n980;x\n1.250;y\n"
    with pytest.raises(InputError, match=r"“1.250” in “a” on line 3.*decimal mark"):
        read(content)
    assert read(content, decimal=",").columns[0].values[1] == 1250
    table = read('a,b\n980,x\n"1,250",y\n')
    assert table.columns[0].values[1] == 1250
    assert "decimal mark" in table.notices[0]


def test_overrides(read):
    content = "a:b\nx:y\n-999:none\n2:é\n".encode("cp850")
    table = read(content, encoding="cp850", separator=":", header_row=2, missing=("-999", "None"))
    assert names(table) == ["x", "y"]
    assert np.isnan(table.columns[0].values[0])
    assert table.columns[1].levels == ("é",)
    assert read("x,y,z\n" + BODY, header_row=0).rows == 7


def test_short_rows_are_filled_and_reported(read):
    table = read("x,y,z\n" + BODY + "7.5,70")
    assert table.columns[2].missing.tolist() == [False] * 6 + [True]
    assert "line 8" in table.notices[0]


@pytest.mark.parametrize(
    ("content", "overrides", "message"),
    [
        ("", {}, "empty"),
        ("x,y\n", {}, "no rows"),
        ("x,y,z\n" + BODY + "1,2,a,b\n", {}, "Line 8 .* “b”"),
        ("x,y,z\n" + BODY.replace(".", ","), {}, "Line 2 .*extra cell"),
        ("x,y,z\n" + BODY + '1,2,"a\n' + BODY, {}, "line 8 .*never closed"),
        ("x,y,z\n" + BODY + "y,x,z\n" + BODY, {}, "Line 8 .*another order"),
        (b"x,y\n1,a\n2,\xe9\n", {"encoding": "utf-8"}, "Line 3 .*encoding"),
        (BODY, {"encoding": "base64"}, "no encoding"),
        (BODY, {"separator": "ab"}, "separator cannot"),
        (BODY, {"header_row": 50}, "Line 50"),
        (b"\x1f\x8b\x08\0\0\0\0\0\0\0abc", {}, "damaged"),
        (b"PK\x03\x04abc", {}, "damaged"),
    ],
)
def test_refusals_name_the_cause(read, content, overrides, message):
    with pytest.raises(InputError, match=message):
        read(content, **overrides)
