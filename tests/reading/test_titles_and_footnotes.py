"""Titles that hold the separator, and footnotes that are padded to the table's width."""

import zipfile

import openpyxl
import pytest
import xlwt

from tricover.reading.conform import read_like
from tricover.reading.reader import read_table

TITLES = [
    ["Weekly orders, South depot"],
    ["Weekly orders, South depot", "Units: boxes", "Source: dispatch"],
    ["Orders, 2023"],
    ["Orders report,South depot", ""],
    ["Table 3. Orders, by week", "(boxes, thousands)"],
    ["Prepared by Okafor, N.", "Friday, 7 June 2024"],
]
FOOTNOTES = [
    [["Source: dispatch"]],
    [[], ["Provisional"]],
    [["Notes"], ["1) Boxes, not pallets"], ["2) Revised in June"]],
    [[], ["Updated:", "2024-06-07"]],
    [[], ["Notes:"], [1, "Counted at noon"], [2, "Revised in June"]],
    [["* estimated"], ["* estimated"]],
    [[], ["Exported by Okafor"], ["2024-06-07"]],
    [[], *([f"({number}) a remark"] for number in range(30))],
]
HEADER = ["customer", "boxes", "depot", "late"]


def orders(count):
    return [
        [f"C{row:03}", row * 7 % 23, ["east", "west"][row % 2], ["no", "yes"][row % 3 == 0]] for row in range(count)
    ]


def save_as_ods(path, rows):
    def as_xml(row):
        cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
        return "<table:table-row>" + ("".join(map(cell.format, row)) or "<table:table-cell/>") + "</table:table-row>"

    prefixes = ("office", "table", "text")
    namespaces = " ".join(f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"' for prefix in prefixes)
    sheet = '<table:table table:name="orders">' + "".join(map(as_xml, rows)) + "</table:table>"
    body = f"<office:body><office:spreadsheet>{sheet}</office:spreadsheet></office:body>"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr("content.xml", f"<office:document-content {namespaces}>{body}</office:document-content>")


def as_csv(rows):
    padded = [[*map(str, row), "", "", "", ""][:4] for row in rows]
    return "".join(";".join(row) + "\n" for row in padded)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("names", [["Week", "Boxes"], ["year", "count"], ["Order size", "Days late"]])
@pytest.mark.parametrize("title", TITLES)
def test_a_title_with_a_separator_is_no_header(read, title, names, separator):
    lines = [*title, ",".join(names), *(f"{row + 1},{row * 7 % 23}" for row in range(20))]
    table = read("\n".join(lines).replace(",", separator))
    assert [column.name for column in table.columns] == names
    assert table.columns[0].values.tolist() == list(range(1, 21))


@pytest.mark.parametrize("second_line", ["kg,cm", "years,raw", "Years,Days"])
def test_a_header_with_blanks_after_its_commas_stays_above_its_units(read, second_line):
    table = read(f"First measure, Second measure\n{second_line}\n" + "".join(f"{row},{row % 4}\n" for row in range(9)))
    assert ([column.name for column in table.columns], table.rows) == (["First measure", "Second measure"], 9)


def test_a_first_row_of_words_is_not_taken_for_the_header(read):
    table = read("Age, Kind\nunsure,a\n" + "".join(f"{20 + row},{'ab'[row % 2]}\n" for row in range(30)))
    assert ([column.name for column in table.columns], table.rows) == (["Age", "Kind"], 31)


@pytest.mark.parametrize("row_count", [5, 40])
@pytest.mark.parametrize("footnotes", FOOTNOTES)
def test_footnotes_in_a_saved_sheet(read, saved, footnotes, row_count):
    clean = read(as_csv([HEADER, *orders(row_count)]))
    content = as_csv([HEADER, *orders(row_count), *footnotes])
    table = read(content)
    assert table.rows == row_count
    assert [column.levels for column in table.columns] == [column.levels for column in clean.columns]
    assert any("Comments were skipped" in notice for notice in table.notices)
    assert read_like(saved(content), clean).source.rows == row_count


@pytest.mark.parametrize(
    "footnotes",
    [
        *FOOTNOTES,
        [[], ["Notes"], [1, "Counted at noon"], [2, "Estimated"]],
        [["Last updated", "2024-06-07"]],
        [["Prepared by", "N. Okafor"], ["Print date", "2024-06-07"]],
    ],
)
def test_footnotes_in_workbooks(tmp_path, footnotes):
    new_book, old_book = openpyxl.Workbook(), xlwt.Workbook()
    old_sheet = old_book.add_sheet("orders")
    for row_index, row in enumerate([HEADER, *orders(40), *footnotes]):
        new_book.active.append(row)
        for column_index, value in enumerate(row):
            old_sheet.write(row_index, column_index, value)
    new_book.save(tmp_path / "orders.xlsx")
    old_book.save(str(tmp_path / "orders.xls"))
    save_as_ods(tmp_path / "orders.ods", [HEADER, *orders(40), *footnotes])
    for name in ("orders.xlsx", "orders.xls", "orders.ods"):
        assert read_table(tmp_path / name).column("boxes").values.tolist() == [row[1] for row in orders(40)]


@pytest.mark.parametrize(
    "last_rows", [[["C900"]], [["St. Louis"]], [["C900", 4]], [[], ["C900", 4]], [["", "", "east"]]]
)
def test_nearly_empty_cases_at_the_end_stay(read, last_rows):
    assert read(as_csv([HEADER, *orders(40), *last_rows])).rows == 41


@pytest.mark.parametrize("last_row", ["the parcel came two days late,", "Note: call back first,4"])
def test_free_text_in_the_last_row_stays(read, last_row):
    rows = "".join(f"order {row} was left at the door,{row % 5}\n" for row in range(30))
    assert read(f"comment,stars\n{rows}{last_row}\n").rows == 31
