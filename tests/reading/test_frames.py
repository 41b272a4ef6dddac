"""A DataFrame gives the same table as its CSV."""

from decimal import Decimal

import numpy as np
import pandas as pd
import pytest

from tricover.errors import InputError
from tricover.reading.conform import read_like
from tricover.reading.frames import frame_like, table_from_frame
from tricover.settings.reading import Reading


def every_dtype(rows):
    generator = np.random.default_rng(rows)

    def drawn(values, dtype=None):
        return pd.Series([values[at] for at in generator.integers(len(values), size=rows)], dtype=dtype)

    days = pd.to_datetime(drawn(["2024-01-31", "2023-07-01", None]))
    columns = [
        ("float", generator.normal(size=rows) * 10.0 ** generator.integers(-20, 20, rows)),
        ("float32", generator.normal(size=rows).astype(np.float32)),
        ("few float32", drawn([0.1, 2.0, None], "Float32")),
        ("few", drawn([1.0, 0.0, np.nan])),
        ("thousandths", drawn([1.125, 2.375])),
        ("infinite", np.append(generator.normal(size=rows - 1), np.inf)),
        (7, generator.integers(-5, 5, rows)),
        ("long", drawn([2**62, 2**62 + 1])),
        ("nullable", drawn([1, 2, None], "Int64")),
        ("flag", drawn([True, False])),
        ("Flag", drawn([True, False, None], "boolean")),
        ("word", drawn(["a", "A ", "b", "?", "", None], "string")),
        ("word", drawn(["low", "high", None], "category")),
        ("mixed", drawn([1, 1.0, True, "x", None, [1]], object)),
        ("amount", drawn(["$1,250.50", "3", "NA", Decimal("2.50")], object)),
        ("day", days),
        ("moment", days + pd.Timedelta("90min")),
        ("zoned", days.dt.tz_localize("UTC")),
        ("span", days - pd.Timestamp("2023-01-01 12:00")),
        ("empty", drawn([None], object)),
    ]
    return pd.concat([pd.Series(values, name=name) for name, values in columns], axis=1)


def facts(column):
    return column.name, column.kind, column.levels, column.spellings, column.values.tobytes()


@pytest.mark.parametrize("rows", [30, 1500])
def test_a_frame_reads_like_its_csv(read, rows):
    frame = every_dtype(rows)
    reading = {"missing": ("-4",), "header_row": 1}
    table, expected = table_from_frame(frame, "frame", Reading(**reading)), read(frame.to_csv(index=False), **reading)
    for column, other in zip(table.columns, expected.columns, strict=True):
        assert facts(column) == facts(other)
    assert table.columns[0].values.tobytes() == frame["float"].to_numpy().tobytes()


@pytest.mark.parametrize("rows", [slice(1), slice(3, 4), slice(None)])
def test_new_cases_read_like_their_csv(saved, rows):
    training, frame = table_from_frame(every_dtype(60), "frame", Reading()), every_dtype(20)[rows]
    cases, expected = frame_like(frame, training, Reading()), read_like(saved(frame.to_csv(index=False)), training)
    assert not cases.unmatched
    for name, column in expected.columns.items():
        assert list(map(cases.columns[name].cell, range(len(frame)))) == list(map(column.cell, range(len(frame))))


def test_no_new_case_is_dropped_and_floats_ignore_the_decimal_mark(read):
    training = read("x;y\n1,5;a\n2,5;b\n")
    cases = frame_like(pd.DataFrame({"other": [1.125, None]}), training, Reading(), {"x": "other"})
    np.testing.assert_array_equal(cases.columns["x"].values, [1.125, np.nan])


def test_the_checksum_follows_the_content():
    def checksum(values):
        return table_from_frame(pd.DataFrame({"x": values}), "frame", Reading()).checksum

    assert checksum([1, 2]) == checksum([1, 2]) != checksum([1, 3])
    with pytest.raises(InputError, match="no rows"):
        checksum([])
