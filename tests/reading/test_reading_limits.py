"""Any bytes give a table or a message, and input past a limit is refused."""

import contextlib
import gzip
import json
import random

import pytest
import xlsxwriter

from tricover import progress
from tricover.errors import Cancelled, InputError
from tricover.reading.conform import read_like
from tricover.reading.describe import describe, describe_text
from tricover.reading.loss_file import read_loss_file
from tricover.reading.reader import read_table
from tricover.table import limits
from tricover_gui.view_models.file_preview import preview

TOKENS = [*',,,;;\t| \n\n\n\r""#?-.0123456789ae%$()', "\0", "é", "\ufeff", "Total", "sep=", "1,250", "1e999", "²", "٣"]
TABLE = b'x,y,when,z\n1.5,10,2024-01-02,a\n2.5,"1,020",2024-02-03,b\n3.5,35,2024-03-04,a\n7.5,1065,,Total\n'


def noise(generator):
    choice = generator.random()
    if choice < 0.1:
        return generator.randbytes(generator.randrange(200))
    if choice < 0.5:
        return "".join(generator.choices(TOKENS, k=generator.randrange(60))).encode()
    content = bytearray(generator.choice([TABLE] * 6 + [gzip.compress(TABLE), TABLE.decode().encode("utf-16")]))
    for _ in range(generator.randrange(1, 6)):
        index = generator.randrange(len(content) + 1)
        content[index : index + generator.randrange(4)] = generator.choice(TOKENS).encode()
    return bytes(content)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(3))
def test_any_bytes_give_a_table_or_a_message(saved, read, seed):
    generator, training, tables = random.Random(seed), read(TABLE), 0
    for _ in range(120):
        path = saved(noise(generator))
        with contextlib.suppress(InputError):
            table = read_table(path)
            assert {len(column.values) for column in table.columns} == {table.rows} != {0}
            assert json.dumps(describe(table), allow_nan=False) and describe_text(table)
            tables += 1
        for other in (preview, read_loss_file, lambda path: read_like(path, training)):
            with contextlib.suppress(InputError):
                other(path)
    assert tables > 30


def test_too_many_rows(read):
    with pytest.raises(InputError, match="2,000,000 rows"):
        read(gzip.compress(b"1,a\n" * 2_100_000, 1))


def test_too_many_columns(read):
    with pytest.raises(InputError, match="20,001 columns"):
        read((",".join(["1"] * 20_001) + "\n") * 3)


def test_too_long_a_cell(read):
    with pytest.raises(InputError, match=r"line 3 .*100,000 characters"):
        read("x,y\n1,a\n2," + "b" * 200_000 + "\n")


@pytest.mark.parametrize(
    ("limit", "message"), [("MAX_BYTES", "unpacked size"), ("MAX_CELLS", "cells"), ("MAX_ROWS", "rows")]
)
def test_other_limits(read, monkeypatch, limit, message):
    monkeypatch.setattr(limits, limit, 1000)
    with pytest.raises(InputError, match=message):
        read(gzip.compress(b"1,a\n" * 5000))


def test_a_cell_in_a_sheets_far_corner_is_refused_before_loading(tmp_path):
    with xlsxwriter.Workbook(tmp_path / "far.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write("A1", 1)
        sheet.write("XFD1048576", 2)
    with pytest.raises(InputError, match="cells"):
        read_table(tmp_path / "far.xlsx")


def test_reading_reports_progress_and_can_be_cancelled(read):
    shares = []
    with progress.watching(lambda share, _: shares.append(share)):
        read(TABLE)
    assert shares == sorted(shares) and shares[-1] == pytest.approx(1)

    def cancel(share, _):
        if share > 0.2:
            raise Cancelled

    with progress.watching(cancel), pytest.raises(Cancelled):
        read(TABLE)
