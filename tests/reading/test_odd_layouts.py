"""Quotation marks, and lines above, among and below the rows."""

import pytest

from tricover.errors import InputError
from tricover.reading.conform import read_like

BODY = "".join(f"{index * 1.5},{index * 7 % 11},{'ab'[index % 2]}\n" for index in range(12))


@pytest.mark.parametrize(
    "content",
    [
        "Tides, north pier, by month\nIn metres\nx,y,z\n" + BODY,
        "Tides, north pier, by month\n\nx,y,z\n" + BODY,
        "Tides of May,the north pier,by the hour\nx,y,z\n" + BODY,
        "Tides, pier, 2024\nx,y,z\n" + BODY,
        "x,y,z\nHeight of tide,Boats in port,Kind of day\n" + BODY,
        "x,y,z\nHeight,Boats,Kind\nnumeric,integer,text\n" + BODY,
        "x,y,z\n" + BODY + ",,estimated\n,see page 4,\n",
        "x,y,z\n" + BODY + "\n* counted at noon,,\n",
    ],
)
def test_lines_that_are_no_rows(read, content):
    table = read(content)
    assert ([column.name for column in table.columns], table.rows) == (["x", "y", "z"], 12)
    assert table.columns[2].levels == ("a", "b")
    assert table.notices


@pytest.mark.parametrize("names", ["400,405,410", "1100.5,1098.1,1090.7"])
def test_a_header_of_wavelengths(read, names):
    body = "".join(f"0.{index}1,0.{index * 3 % 7}4,0.{index * index},{'ab'[index % 2]}\n" for index in range(9))
    assert read(f"{names},sort\n{body}").rows == 9


@pytest.mark.parametrize("content", ["x y\n0,5 1\n2,5 0\n", 'x;y\n0,5;"a,\nb,\nc,\nd,"\n2,5;e\n', "0,5;a\n2,5;b\n"])
def test_commas_that_are_no_separator(read, content):
    assert read(content).columns[0].values.tolist() == [0.5, 2.5]


def test_row_names_from_r(read):
    table = read('"x","y"\n' + "".join(f'"{index}",{index * 3},"a"\n' for index in range(1, 9)))
    assert [column.name for column in table.columns] == ["column1", "x", "y"]


def test_a_second_header_beside_a_running_number(read):
    with pytest.raises(InputError, match=r"Line 4 .*another order"):
        read("n,cost,size,kind\n0,10,1,a\n1,20,2,b\n2,size,cost,kind\n3,1,30,a\n4,2,40,b\n")


def test_levels_named_like_columns_are_no_header(read):
    assert read("home,away,first,winner\n" + "1,2,home,away\n3,0,away,home\n" * 4, header_row=1).rows == 8


@pytest.mark.parametrize(
    ("row", "options", "cell"),
    [
        ('1,"a;b;c;d;",2', {}, "a;b;c;d;"),
        ("1,'a, b','2'", {}, "a, b"),
        ("1,O'Neill's,2", {}, "O'Neill's"),
        (r'1,"a \"b\", c",2', {}, 'a "b", c'),
        ('1,"tall,2', {"quote": ""}, '"tall'),
        ('1,5" by 7",2', {}, '5" by 7"'),
        ("1,'a',2", {"quote": '"'}, "'a'"),
    ],
)
def test_quotation_marks(read, saved, row, options, cell):
    table = read("x,y,z\n" + f"{row}\n\n" * 4, **options)
    assert [column.cell(3) for column in table.columns] == ["1", cell, "2"]
    assert read_like(saved(f"x,y,z\n{row}\n"), table).columns["y"].cell(0) == cell
