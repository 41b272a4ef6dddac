"""Parquet's types and encodings."""

import uuid
from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from tricover.errors import InputError
from tricover.reading.reader import read_table
from tricover.table import limits

pa = pytest.importorskip("pyarrow")
parquet = pytest.importorskip("pyarrow.parquet")


@pytest.fixture
def read_columns(tmp_path):
    def read(columns, **options):
        parquet.write_table(pa.table(columns), tmp_path / "a.parquet", **options)
        return read_table(tmp_path / "a.parquet")

    return read


def shown(table):
    return {column.name: [column.cell(row) for row in range(table.rows)] for column in table.columns}


@pytest.mark.parametrize("encoding", ["PLAIN", "DELTA_BYTE_ARRAY", "DELTA_LENGTH_BYTE_ARRAY"])
def test_every_encoding_of_text(read_columns, encoding):
    columns = {"plan": ["basic", None, "plus"], "n": [1, 2, 3], "x": [0.5, 1.5, 2.5]}
    encodings = {"plan": encoding, "n": "DELTA_BINARY_PACKED", "x": "BYTE_STREAM_SPLIT"}
    table = read_columns(columns, use_dictionary=False, column_encoding=encodings, row_group_size=2)
    assert shown(table) == {"plan": ["basic", "", "plus"], "n": ["1", "2", "3"], "x": ["0.5", "1.5", "2.5"]}


def test_lists_maps_and_binary_data_are_left_out_with_a_notice(read_columns):
    columns = {
        "tags": [["a"], []],
        "counts": pa.array([[("a", 1)], []], pa.map_(pa.string(), pa.int8())),
        "home": [{"town": "Bonn", "rooms": [1], "geo": {"lat": 50.5}}, None],
        "hash": [b"\xff\x82", b"ok"],
        "flags": pa.array([b"\x00\x01", b"\x00\x02"], pa.binary(2)),
        "hive": ["Köln".encode(), None],
        "n": [1, 2],
    }
    table = read_columns(columns, row_group_size=1)
    expected = {"home.town": ["Bonn", ""], "home.geo.lat": ["50.5", ""], "hive": ["Köln", ""], "n": ["1", "2"]}
    assert shown(table) == expected
    assert table.notices[0].startswith(
        "Columns of lists or binary data were left out: “tags”, “counts”, “home.rooms”, “hash”, “flags”."
    )
    with pytest.raises(InputError, match=r"no column of numbers or text.*“tags”"):
        read_columns({"tags": columns["tags"]})


def test_decimals_dictionaries_and_uuids(read_columns):
    key = uuid.UUID(int=2**127 + 5)
    columns = {
        "price": pa.array([Decimal("1.250"), Decimal(0), None], pa.decimal128(20, 10)),
        "account": pa.array([Decimal(10**20 + n) for n in (1, 2, 3)], pa.decimal128(38, 0)),
        "card": [2**60 + 1, None, 2**60 + 2],
        "grade": pa.array(["b", "a", "b"]).dictionary_encode(),
        "key": pa.array([key.bytes, None, key.bytes], pa.uuid()),
    }
    assert shown(read_columns(columns)) == {
        "price": ["1.25", "0", ""],
        "account": [str(10**20 + n) for n in (1, 2, 3)],
        "card": [str(2**60 + 1), "", str(2**60 + 2)],
        "grade": ["b", "a", "b"],
        "key": [str(key), "", str(key)],
    }


@pytest.mark.parametrize("index", [pd.RangeIndex(2020, 2022, name="year"), pd.Index([2020, 2021], name="year")])
def test_what_pandas_saved_keeps_its_named_index_and_dtypes(tmp_path, index):
    columns = {
        "month": pd.period_range("2024-01", periods=2, freq="M"),
        "tags": pd.array([[1], [2]], pd.ArrowDtype(pa.list_(pa.int64()))),
        "price": pd.array([Decimal("1.5"), None], pd.ArrowDtype(pa.decimal128(5, 2))),
    }
    pd.DataFrame(columns, index).to_parquet(tmp_path / "a.parquet")
    expected = {"year": ["2020", "2021"], "month": ["2024-01", "2024-02"], "price": ["1.5", ""]}
    assert shown(read_table(tmp_path / "a.parquet")) == expected


def test_a_small_file_that_unpacks_past_the_limit_is_refused(read_columns, monkeypatch):
    monkeypatch.setattr(limits, "MAX_BYTES", 1_000_000)
    long_lists = pa.FixedSizeListArray.from_arrays(np.zeros(100_000, np.int8), 50_000)
    repeated_text = ["w" * 1000] * 2000
    delta = {"use_dictionary": False, "column_encoding": "DELTA_BYTE_ARRAY"}
    for columns, options in [
        ({"n": [1, 2], "items": long_lists}, {}),
        ({"note": repeated_text}, delta),
        ({"home": [{"note": text} for text in repeated_text]}, {}),
    ]:
        with pytest.raises(InputError, match="unpacked size"):
            read_columns(columns, **options)
    assert read_columns({"note": repeated_text}).rows == 2000  # as a dictionary, the text is held once
