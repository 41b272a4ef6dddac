import csv
import io
import re
from functools import partial

import numpy as np
import openpyxl
import pytest

from tricover.errors import Cancelled, InputError
from tricover.progress import watching
from tricover.reports import xlsx_file
from tricover.reports.csv_file import Notation, clipboard_text, write_csv
from tricover.views.content import Field, Sheet, text_field


def written(write, *fields):
    file = io.BytesIO()
    write(Sheet("a/b", fields), file)
    return file.getvalue()


def csv_rows(*fields):
    data = written(write_csv, *fields)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


@pytest.mark.parametrize("text", ["=1+1", "+a", "-1+1", "@sum(1)", "\t1", " =1", "-A1", "＝1"])
def test_a_formula_gets_an_apostrophe_in_cells_and_headers(text):
    assert csv_rows(text_field(text, [text])) == [[f"'{text}"], [f"'{text}"]]


@pytest.mark.parametrize("text", ["-1", "+1", "-0.5", "-1e-3", "-1,5", "-", "007", "<b>x</b>", 'a,"b"\nc', "坏"])
def test_numbers_and_plain_text_are_written_as_they_are(text):
    assert csv_rows(text_field("name", [text]))[1] == [text]


def test_every_digit_is_kept_across_blocks():
    values = np.random.default_rng(0).normal(size=20_000) * 10.0 ** np.resize(np.arange(-20, 20), 20_000)
    names = [f"n{row}" for row in range(len(values))]
    rows = csv_rows(Field("x", values), text_field("name", names))[1:]
    assert [(float(value), name) for value, name in rows] == list(zip(values, names, strict=True))


def test_an_empty_cell_in_a_single_column_is_still_a_row():
    assert csv_rows(Field("x", np.array([1.0, np.nan, -2.0]))) == [["x"], ["1"], [""], ["-2"]]


@pytest.mark.parametrize("write", [write_csv, xlsx_file.write_xlsx])
def test_writing_can_be_cancelled(write):
    def cancel(share, label):
        raise Cancelled

    with watching(cancel), pytest.raises(Cancelled):
        written(write, Field("x", np.arange(50_000)))


def test_a_workbook_keeps_text_as_text_and_numbers_as_numbers():
    texts = ["=1+1", "<r><t>x</t></r>", "http://example.com", "007", "-1"]
    data = written(xlsx_file.write_xlsx, text_field("=a", texts), Field("x", np.array([0.1, np.nan, 3, -1e-9, 5])))
    page = openpyxl.load_workbook(io.BytesIO(data)).active
    assert [cell.value for cell in page["A"]] == ["=a", *texts[:-1], -1]
    assert [cell.data_type for cell in page["A"]] == [*"sssssn"]
    assert [cell.value for cell in page["B"]] == ["x", 0.1, None, 3, -1e-9, 5]


def test_a_table_too_long_for_excel_is_refused():
    with pytest.raises(InputError, match="too large for Excel"):
        written(xlsx_file.write_xlsx, Field("x", np.zeros(xlsx_file.MAX_ROWS + 1)))


@pytest.mark.parametrize("notation", [Notation(), Notation(";", ",")])
@pytest.mark.parametrize("text", ["a;=1+1;b", "a,=1+1,b", 'a;"=1+1', "a\n@sum(1)", "a\t -A1", "a;;+a", "=a;=b"])
def test_no_cell_is_a_formula_whichever_separator_the_spreadsheet_expects(text, notation):
    data = written(partial(write_csv, notation=notation), Field("x", np.ones(1)), text_field(text, [text]))
    for separator in ",;\t":
        rows = csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator)
        assert not [cell for row in rows for cell in row if re.match(r"\s*[=+@-]", cell)]


def test_a_decimal_comma_reaches_numbers_and_columns_of_typed_numbers_only():
    texts = {"typed": ["2.50", "n.a."], "thousands": ["1.250", "900"], "words": ["v1.5", "2.5"], "comma": ["-1,5", "2"]}
    fields = (Field("x", np.array([-0.5, 1e-7])), *(text_field(name, cells) for name, cells in texts.items()))
    lines = written(partial(write_csv, notation=Notation(";", ",")), *fields).decode().splitlines()
    assert lines[1:] == ["-0,5;2,50;1.250;v1.5;-1,5", "1e-07;n.a.;900;2.5;2"]
    assert clipboard_text(Sheet("", fields[:2]), ",") == "x\ttyped\n-0,5\t2,50\n1e-07\tn.a.\n"


@pytest.mark.parametrize("text", ["a" * 32_768, "😀" * 16_384], ids=["letters", "pairs"])
def test_no_cell_is_cut_in_silence(text):
    with pytest.raises(InputError, match=r"“remark” is too long"):
        written(xlsx_file.write_xlsx, text_field("remark", ["short", text]))
    with xlsx_file.new_book(file := io.BytesIO()) as book:
        book.add_table(Sheet("a", (text_field("remark", [text, text[1:]]),)))
    _, cut, whole = (cell.value for cell in openpyxl.load_workbook(file).active["A"])
    assert cut.startswith(f"[Shortened from {len(text):,} characters]") and whole == text[1:]
