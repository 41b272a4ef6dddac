"""Parquet files, read with pyarrow.

A field of a struct becomes a column such as `address.town`. Lists, maps and binary data are left out.
"""

import json
from typing import TYPE_CHECKING, Any

import pyarrow as pa
from pyarrow import compute, parquet

from tricover.reading.typed_table import TypedTable, left_out_notices
from tricover.table import limits

if TYPE_CHECKING:
    import pandas as pd

_VALUE_BYTES = 8  # a number, or the offset of a text
_LIST_ITEM_BYTES = 16  # an item of a list also has a repetition level, a definition level and an offset
_MEASURED_ROWS = 256  # texts are measured in batches so small that the longest cells allowed fit in memory
_LARGEST_EXACT_INTEGER = 2**53  # in a float
_CONTROL_CHARACTER = r"[\x00-\x08\x0e-\x1f]"


def read_parquet(file: str, content: bytes) -> TypedTable:
    """Read the file. It is measured first, because a few kilobytes can unpack to gigabytes."""
    metadata = parquet.read_metadata(pa.BufferReader(content))
    limits.check_table(file, metadata.num_rows, metadata.num_columns)
    limits.check_size(file, _declared_size(metadata), limits.MAX_BYTES)

    # Parquet stores a column for each leaf of a nested type. A leaf that repeats is part of a list or a map.
    leaves = [metadata.schema.column(index) for index in range(metadata.num_columns)]
    scalar_paths = [leaf.path for leaf in leaves if leaf.max_repetition_level == 0]
    list_names = [_list_name(leaf.path) for leaf in leaves if leaf.max_repetition_level > 0]

    # Read as a dictionary, a text that repeats is held once. Any other text column must be measured.
    dictionary_paths = []
    expanding_paths = []
    for index, leaf in enumerate(leaves):
        if leaf.physical_type != "BYTE_ARRAY" or leaf.max_repetition_level > 0:
            continue
        if _can_read_as_dictionary(metadata, index):
            dictionary_paths.append(leaf.path)
        else:
            expanding_paths.append(leaf.path)
    parquet_file = parquet.ParquetFile(pa.BufferReader(content), read_dictionary=dictionary_paths)
    _check_expanded_size(file, parquet_file, expanding_paths)

    stored_table = parquet_file.read(list(dict.fromkeys(scalar_paths)))
    table, binary_names = _with_plain_columns(stored_table)
    left_out_names = list(dict.fromkeys(list_names + binary_names))
    notices = left_out_notices(file, left_out_names, table.num_columns)

    frame = table.to_pandas()
    if any(frame.index.names):  # pandas saved a named index, which is a column like any other
        frame = frame.reset_index(allow_duplicates=True)
    category_names = _restore_categories(frame, metadata.schema.to_arrow_schema())
    return TypedTable(frame, notices, category_names)


def _restore_categories(frame: "pd.DataFrame", schema: Any) -> frozenset[str]:
    """Give the columns that were written as categories their dtype back, in place, and return their names.

    Only pandas' notes tell of a Categorical of numbers, since Arrow keeps just the dictionaries of texts.
    """
    is_ordered = {field.name: field.type.ordered for field in schema if pa.types.is_dictionary(field.type)}
    for column in (schema.pandas_metadata or {}).get("columns", []):
        if column.get("pandas_type") == "categorical":
            is_ordered.setdefault(str(column["name"]), False)

    for position, label in enumerate(frame.columns):
        if str(label) not in is_ordered:
            continue
        series = frame.iloc[:, position]
        if series.dtype.name != "category":
            series = series.convert_dtypes().astype("category")  # beside blanks, the code 7 came as 7.0
        elif is_ordered[str(label)]:
            series = series.cat.as_ordered()
        frame.isetitem(position, series.array)
    return frozenset(is_ordered)


def _declared_size(metadata: Any) -> int:
    """Estimate the unpacked size of all columns from the file's footer, in bytes."""
    size = 0
    for group_index in range(metadata.num_row_groups):
        row_group = metadata.row_group(group_index)
        for column_index in range(metadata.num_columns):
            leaf = metadata.schema.column(column_index)
            chunk = row_group.column(column_index)
            value_bytes = _LIST_ITEM_BYTES if leaf.max_repetition_level > 0 else _VALUE_BYTES
            if leaf.physical_type == "FIXED_LEN_BYTE_ARRAY":
                value_bytes = max(value_bytes, leaf.length)
            size += max(chunk.total_uncompressed_size, chunk.num_values * value_bytes)
    return size


def _list_name(leaf_path: str) -> str:
    """Return `tags` for the leaf `tags.list.element`, or for `tags.key_value.key` if it is a map."""
    for marker in (".list.", ".key_value.", ".bag."):
        leaf_path = leaf_path.partition(marker)[0]
    return leaf_path


def _can_read_as_dictionary(metadata: Any, column_index: int) -> bool:
    """pyarrow cannot do so for the field of a struct, nor for the delta encodings."""
    leaf = metadata.schema.column(column_index)
    if leaf.path != leaf.name:
        return False
    for group_index in range(metadata.num_row_groups):
        encodings = metadata.row_group(group_index).column(column_index).encodings
        if any(encoding.startswith("DELTA") for encoding in encodings):
            return False
    return True


def _check_expanded_size(file: str, parquet_file: Any, paths: list[str]) -> None:
    if not paths:
        return
    size = 0
    for batch in parquet_file.iter_batches(_MEASURED_ROWS, columns=paths, use_threads=False):
        size += batch.nbytes
        limits.check_size(file, size, limits.MAX_BYTES)


def _with_plain_columns(stored_table: Any) -> tuple[Any, list[str]]:
    """Return a table of numbers, texts and dates alone, and the names of the binary columns that it lacks."""
    flat_table = stored_table
    while any(pa.types.is_struct(column_type) for column_type in flat_table.schema.types):
        flat_table = flat_table.flatten()

    columns = []
    names = []
    binary_names = []
    unchanged_names = set()
    for name, stored_column in zip(flat_table.column_names, flat_table.columns, strict=True):
        column = _plain_column(stored_column)
        if column is None:
            binary_names.append(name)
            continue
        columns.append(column)
        names.append(name)
        if column is stored_column:
            unchanged_names.add(name)
    metadata = _pandas_metadata(stored_table.schema, unchanged_names)
    return pa.Table.from_arrays(columns, names, metadata=metadata), binary_names


def _plain_column(column: Any) -> Any:
    """Return the column in a type that pandas spells as a CSV would, or None if it holds binary data."""
    column_type = column.type
    if isinstance(column_type, pa.UuidType):
        return pa.array([None if uuid is None else str(uuid) for uuid in column.to_pylist()], pa.string())
    if isinstance(column_type, pa.BaseExtensionType) and _is_binary(column_type.storage_type):
        return None
    if pa.types.is_decimal(column_type):
        digits = column.cast(pa.string())
        # Whole decimals are often identifiers, too long for a float. Through its digits, any other rounds correctly.
        return digits if column_type.scale == 0 else digits.cast(pa.float64())
    if _would_lose_digits(column):
        return column.cast(pa.string())
    if _is_binary(column_type):
        return _decoded_text(column)
    return column


def _would_lose_digits(column: Any) -> bool:
    """pandas holds integers with missing values as floats, which would merge long identifiers."""
    if not pa.types.is_integer(column.type) or column.null_count == 0:
        return False
    extremes = compute.min_max(column).as_py()
    return any(abs(value or 0) > _LARGEST_EXACT_INTEGER for value in extremes.values())


def _is_binary(column_type: Any) -> bool:
    if pa.types.is_dictionary(column_type):
        column_type = column_type.value_type
    return (
        column_type in (pa.binary(), pa.large_binary(), pa.binary_view())  # of any length
        or bool(pa.types.is_fixed_size_binary(column_type))
    )


def _decoded_text(column: Any) -> Any:
    """Return a binary column as text, or None if it is not text. Hive and Impala store text as plain bytes."""
    chunks = []
    for chunk in column.chunks:
        encoded = chunk if pa.types.is_dictionary(chunk.type) else chunk.dictionary_encode()
        try:
            texts = encoded.dictionary.cast(pa.large_string())
        except pa.ArrowInvalid:  # not UTF-8
            return None
        if compute.any(compute.match_substring_regex(texts, _CONTROL_CHARACTER)).as_py():
            return None
        chunks.append(pa.DictionaryArray.from_arrays(encoded.indices.cast(pa.int32()), texts))
    return pa.chunked_array(chunks, pa.dictionary(pa.int32(), pa.large_string()))


def _pandas_metadata(schema: Any, unchanged_names: set[str]) -> dict[str, str]:
    """Return what pandas noted about the index and the dtypes, for those columns that are still as it wrote them."""
    metadata = schema.pandas_metadata
    if not metadata:
        return {}
    metadata["columns"] = [
        column for column in metadata["columns"] if column.get("field_name", column["name"]) in unchanged_names
    ]
    # An index is either the name of a stored column or the description of a range.
    metadata["index_columns"] = [
        index for index in metadata["index_columns"] if isinstance(index, dict) or index in unchanged_names
    ]
    return {"pandas": json.dumps(metadata)}
