"""One table, saved and typed in many ways, must give the same values."""

import gzip
import json
import random
from datetime import date

import numpy as np
import pytest
import xlsxwriter

from tricover.errors import InputError
from tricover.reading import parser, reader, source
from tricover.reading.describe import describe, describe_text
from tricover.reading.reader import read_table
from tricover.settings.reading import Reading
from tricover.table.table import name_key
from tricover_gui.view_models.file_preview import preview

NAMES = ["price", "rooms", "area", "sold"]
ROWS = [
    (1320.5, 3, "north", "yes"),
    (875.25, 2, "south", "no"),
    (2410.75, 5, "east", "yes"),
    (1999.0, 4, "north", "no"),
    (-640.1, 1, "south", "yes"),
    (3105.35, 6, "east", "no"),
    (1111.11, 2, "north", "yes"),
    (950.0, 3, "south", "yes"),
]


def text(separator=",", price=str, header=NAMES, end="\n"):
    lines = [header, *([price(row[0]), *map(str, row[1:])] for row in ROWS)]
    return "".join(separator.join(line) + end for line in lines if line)


def with_line(index, line):
    lines = text().splitlines()
    return "\n".join([*lines[:index], line, *lines[index:]]) + "\n"


def european(value):
    return f"{value:,.2f}".translate(str.maketrans(",.", ".,"))


def values(table):
    return [
        column.values.tobytes() if column.kind == "number" else [name_key(column.cell(i)) for i in range(table.rows)]
        for column in table.columns
    ]


FORMS = {
    "tabs": (text("\t"), ""),
    "bars": (text("|"), ""),
    "aligned": (text("    "), ""),
    "padded": (text(" , "), ""),
    "crlf": (text(end="\r\n"), ""),
    "cr": (text(end="\r"), ""),
    "no last line end": (text().rstrip(), ""),
    "bom": (text().encode("utf-8-sig"), ""),
    "utf-16": (text("\t").encode("utf-16"), ""),
    "utf-16 without a mark": (text().encode("utf-16-le"), ""),
    "gzip": (gzip.compress(text().encode()), ""),
    "separator line": ("sep=;\n" + text(";"), "Line 1"),
    "decimal comma": (text(";", lambda value: str(value).replace(".", ",")), ""),
    "quoted decimal comma": (text(",", lambda value: f'"{value}"'.replace(".", ",")), ""),
    "thousands": (text(",", lambda value: f'"{value:,.2f}"'), ""),
    "european thousands": (text(";", european), ""),
    "spaced thousands": (text(";", lambda value: european(value).replace(".", "\u202f")), ""),
    "swiss thousands": (text(";", lambda value: f"{value:,}".replace(",", "’")), ""),
    "dollars": (text(",", lambda value: f'"${value:,.2f}"' if value > 0 else f"(${-value})"), "$"),
    "euros": (text(";", lambda value: european(value) + " €"), "€"),
    "percent": (text(",", lambda value: f"{value}%".replace("-", "−")), "%"),
    "exponents": (text(",", lambda value: f"{value:.16E}"), ""),
    "trailing separator": (text(end=",\n"), ""),
    "trailing separator below the header": (text(end=",\n").replace("sold,", "sold"), ""),
    "title": ("Flats, spring list,,\n,,,\n" + text(), "line 1"),
    "export details": ("Exported:,2024-05-01\nRows:,8\n\n" + text(), "lines 1, 2"),
    "long title above blanks": ("The flats sold in the spring\n" + text(" "), "line 1"),
    "group names": ("flat,flat,place,result\n" + text(), "line 1"),
    "commented header": ("# made, by, hand\n# " + text(), "line 1"),
    "units": (with_line(1, "EUR,count,,"), "Line 2"),
    "comment": (with_line(4, '# checked, 5" apart'), "line 5"),
    "blank row": (with_line(3, ",,,"), "line 4"),
    "joined files": (with_line(5, "Price, Rooms,area,sold"), "line 6"),
    "footnote": (text() + "Source: the land registry,,,\n", "line 10"),
    "totals": (text() + "11131.86,26,Total,\n", "line 10"),
    "totals with no label": (text() + "11131.86,26,,\n", "line 10"),
    "total in a number column": (text() + "Total,26,,\n", "line 10"),
    "subtotal": (with_line(4, "4606.5,10,Subtotal,") + "11131.86,26,Grand total,\n", "lines 5, 11"),
    "letter case": (text().replace("2,north", "2, NORTH "), "line 8"),
    "code fence": ("```csv\n" + text() + "```\n", "line 11"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_table(read, saved, form):
    content, mention = FORMS[form]
    table = read(content)
    assert [column.name for column in table.columns] == NAMES
    assert table.columns[0].values.tolist() == [row[0] for row in ROWS]
    assert mention in " ".join(table.notices) if mention else not table.notices
    assert values(read_table(saved(content), table.reading)) == values(table)
    assert values(preview(saved(content)).table) == values(table) == values(read(text()))


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["prix (€)", "pièces", "région", "décidé"]),
        ("gb18030", ["价格", "房间数", "地区", "类别"]),
        ("big5", ["價格", "房間數", "地區", "類別"]),
    ],
)
def test_legacy_encodings(read, encoding, names):
    table = read(text(header=names).encode(encoding))
    assert [column.name for column in table.columns] == names
    assert table.reading.encoding == encoding


def test_an_accent_far_down_settles_the_encoding(read):
    table = read(("n,town\n" + "1,Leeds\n" * 90_000 + "2,Besançon\n3,Orléans\n").encode("cp1252"))
    assert table.columns[1].levels == ("Besançon", "Leeds", "Orléans")


def test_a_workbook_reads_like_its_csv(read, tmp_path):
    path = tmp_path / "book.xlsx"
    with xlsxwriter.Workbook(path) as book:
        book.add_worksheet("About").write("A1", "Flats")
        sheet = book.add_worksheet("Flats")
        for index, row in enumerate([NAMES, *ROWS]):
            sheet.write_row(index + 2, 1, row)
        other = book.add_worksheet("Other")
        other.write_row(0, 0, ["rate", "day"])
        other.write_row(1, 0, [1.125, date(2024, 3, 1)], None)
        other.write_datetime(1, 1, date(2024, 3, 1), book.add_format({"num_format": "d/m/yy"}))
    table = read_table(path)
    assert preview(path).sheets == ("About", "Flats", "Other")
    assert (table.reading.sheet, table.reading.header_row) == ("Flats", 3)
    assert values(table) == values(read(text())) == values(preview(path).table)
    other = read_table(path, Reading(sheet="other", decimal=","))
    assert [column.cell(0) for column in other.columns] == ["1.125", "2024-03-01"]
    with pytest.raises(InputError, match="no sheet “Nope”"):
        read_table(path, Reading(sheet="Nope"))


@pytest.fixture
def small_blocks(monkeypatch):
    """A file of some thousand rows then meets every path that a huge one does."""
    monkeypatch.setattr(source, "BLOCK_BYTES", 10_000)
    monkeypatch.setattr(parser, "GROUP_BYTES", 40_000)
    monkeypatch.setattr(reader, "_SMALL_BYTES", 0)


@pytest.mark.parametrize(("separator", "mark"), [(",", "."), (";", ",")])
def test_floats_keep_every_bit(read, small_blocks, separator, mark):
    generator = np.random.default_rng(1)
    exact = generator.normal(size=5000) * 10.0 ** generator.integers(-20, 20, 5000)
    lines = [f"{value!r}{separator}a".replace(".", mark) for value in exact.tolist()]
    lines[4000] = f"inf{separator}a"
    table = read("\n".join([f"x{separator}y", *lines]))
    exact[4000] = np.nan
    assert table.columns[0].values.tobytes() == exact.tobytes()
    assert "“inf” on line 4002" in table.notices[0]


def test_the_order_of_rows_changes_nothing(read, small_blocks):
    def row(index):
        late = index >= 2500
        return [
            str(index),
            f"word{index % 7}" if late else f"{index * 1.37:.2f}".replace(".", ","),
            "+1" if late else "-1",
            "?" if index == 5000 else str(index % 2),
            f"{1 + index % 900}.{index % 1000:03}" if late else str(index % 999),
            "a rather long level" if late else "Ab"[: 1 + index % 2],
            f"{index},5",
            '"two\nlines"' if index % 900 == 899 else "one",
        ]

    def outcome(order):
        table = read("id;a;b;c;d;e;f;g\n" + "".join(";".join(row(index)) + "\n" for index in order))
        back = np.argsort(order)
        return [(c.kind, c.levels, c.spellings, c.values[back].tobytes()) for c in table.columns]

    order = list(range(8000))
    first = outcome(order)
    assert first[2][2] == ("+1", "-1")
    assert np.frombuffer(first[4][3])[2501] == 702_501
    assert outcome(order[::-1]) == first
    random.Random(0).shuffle(order)
    assert outcome(order) == first


def test_the_quick_way_agrees_with_reading_all_as_text(read, small_blocks, monkeypatch):
    cells = ["?", "", "NA", "-0", "1e3", " 7 ", "1,5", "true", "NaN", "-", "+5", "1e999", "0x10", "1_0", "-nan", "1d2"]
    lines = [f"{index * 0.731:.4f};{index % 5};{index * 13}" for index in range(30_000)]
    for index, cell in enumerate(cells):
        lines[2500 + index * 1700] = ";".join([cell] * 3 if cell else ["1", "", ""])
    content = "\n".join(["a;b;c", *lines])
    quick = read(content, missing=("4", "true"))
    assert quick.columns[1].missing[4]
    monkeypatch.setattr(parser, "choose_mode", lambda *_: "text")
    slow = read(content, missing=("4", "true"))
    assert (values(quick), quick.notices) == (values(slow), slow.notices)


def test_line_numbers_hold_across_blocks(read, small_blocks):
    lines = ["n,note", *(f'{index},"first\nsecond"' for index in range(5000)), "1,x,extra"]
    with pytest.raises(InputError, match="Line 10002 "):
        read("\r\n".join(lines))


def test_describe_is_strict_json(read):
    table = read("huge,empty,kind\n1.7e308,,a\n1.7e308,?,b\n")
    assert json.loads(json.dumps(describe(table), allow_nan=False)) == {
        "rows": 2,
        "notices": [],
        "columns": [
            {"name": "huge", "kind": "number", "missing": 0, "mean": 1.7e308},
            {"name": "empty", "kind": "number", "missing": 2, "mean": None},
            {"name": "kind", "kind": "category", "missing": 0, "levels": 2},
        ],
    }
    assert "“a”, “b”" in describe_text(table)
