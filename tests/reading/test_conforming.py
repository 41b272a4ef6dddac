"""New cases are read by the training schema."""

import pytest

from tricover.errors import InputError
from tricover.reading.conform import read_like, typed_case
from tricover.settings.reading import Reading

HEADER = "income,rate,plan,class\n"
BODY = "1200.5,1.5,a,good\n900,2.25,7,bad\n3100,0.75,a,good\n2000,1.25,b,bad\n"


@pytest.fixture
def training(read):
    return read(HEADER + BODY)


def row(conformed, index=0):
    return {name: column.cell(index) for name, column in conformed.columns.items()}


def test_columns_match_by_name_and_the_source_stays_as_typed(saved, training):
    new = read_like(saved("ref, PLAN ,Rate,pay\n007,7,NA,12345678901234567890\n"), training, mapping={"income": "Pay"})
    assert row(new) == {"income": "1.23456789012346e+19", "rate": "", "plan": "7"}
    assert new.columns["plan"].kind == "category"
    assert [column.cell(0) for column in new.source.columns] == ["007", "7", "NA", "12345678901234567890"]
    assert new.unmatched == ("class",)
    with pytest.raises(InputError, match="no column “wage”"):
        read_like(saved(HEADER + BODY), training, mapping={"income": "wage"})


ROWS = ['"1,250",1.250,a,good', '"2,5","0,5",b,bad', "soon,later,,", "?,inf,NA,good", "Total,3,new,", "EUR,years,,"]


@pytest.mark.parametrize("header", [HEADER, ""])
def test_a_row_reads_the_same_alone_as_in_a_batch(saved, read, header):
    training = read(header + BODY)
    batch = read_like(saved(header + "\n".join(ROWS)), training)
    assert list(row(batch).values())[:2] == ["1250", "1.25"]
    assert next(iter(batch.unreadable.values())).tolist() == [False, False, True, False, True, True]
    for index, line in enumerate(ROWS):
        assert row(read_like(saved(header + line), training)) == row(batch, index)


def test_another_dialect_goes_by_the_training_values(saved, training):
    path = saved("income;rate;plan\n1.250;1,250;a\n")
    new = read_like(path, training)
    assert row(new) == {"income": "1250", "rate": "1.25", "plan": "a"}
    assert "decimal mark" in new.notices[0]
    assert row(read_like(path, training, Reading(decimal=".")))["rate"] == "1250"


def test_with_no_headers_the_target_may_be_left_out(saved, read):
    training = read("5,N,0.5\n7,R,1.5\n9,N,2.5\n")
    new = read_like(saved("6,0.25\n"), training, target="column2")
    assert (row(new), new.unmatched) == ({"column1": "6", "column3": "0.25"}, ("column2",))
    assert len(read_like(saved("6\n"), training).unmatched) == 3


def test_labels_with_a_full_stop_are_reported_and_matched(saved, training):
    new = read_like(saved(HEADER + "1,2,a, good.\n"), training)
    assert (row(new)["class"], new.source.columns[3].cell(0)) == ("good", "good.")
    assert "“good.”" in new.notices[0]


def test_a_typed_case(training):
    case = typed_case(training, {"income": "$1,250", "rate": "high", "plan": " B "})
    assert row(case) == {"income": "1250", "rate": "", "plan": "B"}
    assert (case.unreadable["rate"][0], case.unmatched) == (True, ("class",))


def test_plain_numbers_read_alike_beside_a_word_or_not(saved, read):
    training = read("x,class\n1.5,a\n2,b\n7.25,a\n")
    cells = ["1.50", "-0", "1.250", "3e+05", "", "123456789012345", "0.1"]
    quick, slow = (
        read_like(saved("x,class\n" + "".join(f"{cell},a\n" for cell in cells + more)), training).columns["x"].values
        for more in ([], ["n/a"])
    )
    assert quick.tobytes() == slow[:-1].tobytes() and quick[2] == 1.25
