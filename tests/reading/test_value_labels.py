"""Value labels mean the same in Stata and SPSS files."""

import numpy as np
import pandas as pd
import pyreadstat
import pytest

from tricover.reading.conform import read_like
from tricover.reading.reader import read_table


@pytest.fixture(params=[".dta", ".sav"])
def labelled_file(request, tmp_path):
    def write(columns, labels):
        path = tmp_path / f"survey{request.param}"
        frame = pd.DataFrame(columns).assign(wave=1)
        if request.param == ".dta":
            frame.to_stata(path, write_index=False, version=118, value_labels=labels)
        else:
            pyreadstat.write_sav(frame, path, variable_value_labels=labels)
        return path

    return write


def cells(column):
    return [column.cell(row) for row in range(len(column.values))]


def test_a_repeated_label_is_one_level_and_other_columns_keep_their_labels(labelled_file):
    columns = {"region": [1, 2, 3, 1], "income": [10, 20, 99, 30]}
    labels = {"region": {1: "North", 2: "Other", 3: "Other"}, "income": {99: "Refused"}}
    table = read_table(labelled_file(columns, labels))
    assert cells(table.column("region")) == ["North", "Other", "Other", "North"]
    assert cells(table.column("income")) == ["10", "20", "", "30"]
    assert "In “income”, the labelled codes “99 = Refused” were read as missing." in table.notices


@pytest.mark.parametrize(
    ("codes", "labels", "missing"),
    [
        ([0, 0, 0, 120, 45], {0: "Nothing"}, []),
        ([0, 0, 120, 45, 9998], {0: "Nothing", 9998: "Don't know"}, [9998]),
        (range(11), {0: "Not likely", 10: "Extremely likely"}, []),
        (range(1, 6), {1: "Would refuse", 3: "Undecided", 5: "Would accept"}, []),
        ([1, 2, 3], {1: "Low", 3: "High"}, []),
        (range(1, 10), {1: "Left", 5: "Centre", 9: "Right"}, []),
        (range(1, 10), {1: "Bad", 7: "Good", 8: "8. Don’t know", 9: "No answer"}, [8, 9]),
        (range(5), {0: "Never", 1: "1", 2: "2", 3: "3", 4: "Always"}, []),
        (range(-3, 4), {-3: "Much worse", 0: "The same", 3: "Much better"}, []),
        ([-1, 1, 2, 3, 4, 5], {-1: "ei vastausta", 1: "huono", 5: "hyvä"}, [-1]),
        ([18, 40, 55, 97, 99], {97: "97 or older", 99: "[99] ei tietoa"}, [99]),
        ([0, 12, 30, 45], {0: "Not applicable"}, [0]),
        ([0, 2, 3, 7, 8], {0: "No missing payments", 8: "Missing"}, [8]),
        ([0, 2, 3, 7, 8], {0: "Never refused", 8: "No answer, refused"}, [8]),
    ],
)
def test_labels_on_some_points_of_a_scale_leave_it_a_number(labelled_file, codes, labels, missing):
    codes = list(codes) * 3
    column = read_table(labelled_file({"x": codes}, {"x": labels})).column("x")
    assert column.kind == "number"
    np.testing.assert_array_equal(column.values, [np.nan if code in missing else code for code in codes])


@pytest.mark.parametrize(
    ("labels", "levels"),
    [
        ({1: "Rents", 2: "Owns", 3: "Refused"}, ["Rents", "Owns", "Refused"]),
        ({1: "Rents", 2: "Owns"}, ["Rents", "Owns", "3"]),
    ],
)
def test_labels_that_name_the_values_make_a_category(labelled_file, labels, levels):
    column = read_table(labelled_file({"x": [1, 2, 3] * 4}, {"x": labels})).column("x")
    assert (column.kind, cells(column)) == ("category", levels * 4)


def test_one_new_case_is_read_as_the_training_columns_were(labelled_file):
    labels = {"spend": {0: "Nothing"}, "home": {1: "Rents", 2: "Owns"}, "year": {1: "2010", 2: "2015"}}
    training = read_table(labelled_file({"spend": [0, 5, 70, 8], "home": [1, 2] * 2, "year": [1, 2] * 2}, labels))
    columns = read_like(labelled_file({"spend": [0], "home": [2], "year": [2]}, labels), training).columns
    assert [columns[name].cell(0) for name in labels] == ["0", "Owns", "2015"]


def test_spss_user_missing_values_and_labelled_strings(tmp_path):
    frame = pd.DataFrame({"x": [1, 2, 3, 7], "sex": ["m", "f", "m", "x"]})
    labels = {"x": {7: "Elsewhere"}, "sex": {"m": "Male", "f": "Female"}}
    pyreadstat.write_sav(frame, tmp_path / "a.sav", variable_value_labels=labels, missing_ranges={"x": [7]})
    table = read_table(tmp_path / "a.sav")
    assert [cells(column) for column in table.columns] == [["1", "2", "3", ""], ["Male", "Female", "Male", "x"]]
