"""ARFF, as Weka reads it."""

import pytest

from tricover.errors import InputError
from tricover.table import limits

HEADER = "@relation r\n@attribute x numeric\n@attribute y {no,yes}\n@data\n"


def shown(table):
    return {column.name: [column.cell(row) for row in range(table.rows)] for column in table.columns}


def test_dense_and_sparse_rows_of_every_type(read):
    header = "% flats\n@RELATION\tflats\n@attribute 'floor area' real\n@attribute zone {1,2}\n"
    header += "@attribute seen date 'yyyy-MM-dd'\n@attribute sold {no,'not yet'}\n@data\n"
    table = read(header + "50,1,2024-01-02,'not yet'\n% a remark\n?,2,2024-01-03,no\n{0 7.5, 2 2024-01-04}\n{}\n")
    assert [column.kind for column in table.columns] == ["number", "category", "text", "category"]
    assert shown(table) == {
        "floor area": ["50", "", "7.5", "0"],
        "zone": ["1", "2", "1", "1"],
        "seen": ["2024-01-02", "2024-01-03", "2024-01-04", ""],
        "sold": ["not yet", "no", "no", "no"],
    }


@pytest.mark.parametrize(
    "text",
    [
        HEADER.replace("numeric", "INTEGER [0, 9]") + "0.5,no\n2,yes\n",
        HEADER.replace("{no,yes}", "{ no, yes} % it's {a} remark") + "0.5,no % why\n2,yes%\n",
        HEADER.replace("y {", "y{") + "0.5,no\n2,yes",
        HEADER.replace(" ", "\t").replace("\n", "\r\n") + "0.5\tno\r\n  2 , 'yes' ,\r\n",
        HEADER + '0.5,"no",{1}\n{0 2,1 yes}, {1.0}\n',
        "\n" * 300_000 + HEADER.replace("\n", "\n" * 100_000) + "0.5,no\n" + " \n" * 100_000 + "2,yes\n",
    ],
    ids=["integer", "comments", "no space", "tabs", "weights of 1", "blank lines"],
)
def test_every_spelling_gives_the_same_table(read, text):
    assert shown(read(text)) == {"x": ["0.5", "2"], "y": ["no", "yes"]}


def test_a_percent_sign_within_a_level_or_a_string_starts_no_comment(read):
    header = "@relation r\n@attribute band {<5%,>=5%} % two\n@attribute offer string\n@data\n"
    table = read(header + "<5%,10%\n>=5%,20%off % a remark\n{0 >=5%, 1 none}\n")
    assert shown(table) == {"band": ["<5%", ">=5%", ">=5%"], "offer": ["10%", "20%off", "none"]}


def test_quotes_escapes_and_empty_values(read):
    header = "@relation r\n@attribute \"a \\\"b\\\"\" string\n@attribute n real\n@attribute c {'{','5%'}\n@data\n"
    table = read(header + "'it\\'s, 100% {so}',1,'{'\nO'Neil,,'5%'\n")
    assert shown(table) == {'a "b"': ["it's, 100% {so}", "O'Neil"], "n": ["1", ""], "c": ["{", "5%"]}


@pytest.mark.parametrize(
    ("pattern", "cell", "expected"),
    [
        ("dd/MM/yyyy", "01/02/2024", "2024-02-01"),
        ("MM/dd/yyyy", "01/02/2024", "2024-01-02"),
        ("yyyyMMdd'T'HHmm", "20240102T0930", "2024-01-02 09:30:00"),
        ("yyyy-MM-dd G", "2024-01-02 AD", "2024-01-02 AD"),
    ],
)
def test_dates_follow_their_declared_pattern(read, pattern, cell, expected):
    table = read(HEADER.replace("numeric", f'date "{pattern}"') + f'"{cell}",no\n?,yes\n')
    assert shown(table)["x"] == [expected, ""]


def test_a_relational_attribute_is_left_out_with_a_notice(read):
    bag = "@attribute bag relational\n  @attribute f1 numeric\n  @attribute f2 numeric\n@end bag\n@attribute y"
    table = read(HEADER.replace("@attribute y", bag) + '1,"1,2\\n3,4",no\n2,"5,6",yes\n')
    assert shown(table) == {"x": ["1", "2"], "y": ["no", "yes"]}
    assert table.notices == ("Columns of lists or binary data were left out: “bag”.",)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (HEADER + "1,no\n2,no,{2}\n", r"row weights, such as \{2\} on line 6"),
        (HEADER + "{0 1}, {0.5}\n", r"row weights, such as \{0.5\} on line 5"),
        (HEADER + "1,maybe\n", "line 5.*“maybe” is not among the declared values of “y”"),
        (HEADER + "one,no\n", "line 5.*“x” is declared numeric, but holds “one”"),
        (HEADER + "\n1,no,3\n", "line 6.*3 values for 2 attributes"),
        (HEADER + "{2 1}\n", "line 5.*index from 0 to 1"),
        (HEADER + "{0 1\n", "line 5.*brace is not closed"),
        (HEADER.replace("x numeric", "floor area numeric"), "line 2.*“area” is not a type"),
        (HEADER.replace("@data\n", "1,no\n"), "line 4.*above @data"),
        (HEADER, "no rows"),
    ],
)
def test_a_refusal_names_the_cause(read, text, message):
    with pytest.raises(InputError, match=message):
        read(text)


def test_sparse_rows_count_all_their_cells(read, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 100)
    with pytest.raises(InputError, match="102 cells"):
        read(HEADER + "{}\n" * 51)
