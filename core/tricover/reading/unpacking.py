"""Opening a file that may be packed in a .gz or a .zip."""

import gzip
import io
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PurePath
from typing import cast

from tricover.errors import InputError
from tricover.reading.formats import TYPED_READERS, reporting_damage
from tricover.reading.workbook import ZIP_SIGNATURE
from tricover.table import limits
from tricover.text import quoted, tr

_GZIP_SIGNATURE = b"\x1f\x8b"
_TABLE_SUFFIXES = (".csv", ".tsv", ".data", ".arff", ".xlsx", ".xls", ".ods", *TYPED_READERS)
_WORKBOOK_MEMBERS = {"[Content_Types].xml", "content.xml"}  # an .xlsx or .ods workbook is a zip archive too
_READ_BYTES = 1_000_000


@contextmanager
def open_unpacked(path: Path) -> Iterator[tuple[str, io.BufferedReader]]:
    """Yield the suffix of the table's own name, and a stream of its bytes that can peek and seek."""
    if path.exists() and not path.is_file():
        raise InputError(tr("{path} is not a file. Choose a CSV or .xlsx file.", path=path))
    limits.check_size(path.name, path.stat().st_size, limits.MAX_BYTES)

    with path.open("rb") as file_stream:
        table_name = path.name
        stream = file_stream
        signature = file_stream.peek(4)
        if signature.startswith(_GZIP_SIGNATURE):
            stream = cast(io.BufferedReader, gzip.GzipFile(fileobj=file_stream))
        elif signature.startswith(ZIP_SIGNATURE):
            table_name, stream = _open_zipped_table(path.name, file_stream)
        unpacked_name = table_name.lower().removesuffix(".gz")
        yield PurePath(unpacked_name).suffix, stream


def read_whole(file: str, stream: io.BufferedReader) -> bytes:
    """Return the rest of the stream. Refuse it as soon as it passes the limit on size."""
    pieces = []
    size = 0
    while piece := stream.read(_READ_BYTES):
        size += len(piece)
        limits.check_size(file, size, limits.MAX_BYTES)
        pieces.append(piece)
    return b"".join(pieces)


def _open_zipped_table(file: str, file_stream: io.BufferedReader) -> tuple[str, io.BufferedReader]:
    """Return the name and the stream of the archive's one table. A workbook is that table itself."""
    with reporting_damage(file):
        archive = zipfile.ZipFile(file_stream)
    member_names = [name for name in archive.namelist() if not _is_folder_or_hidden(name)]
    if _WORKBOOK_MEMBERS.intersection(member_names):
        file_stream.seek(0)
        return file, file_stream

    table_names = [name for name in member_names if name.lower().endswith(_TABLE_SUFFIXES)]
    if not table_names:
        table_names = member_names
    if len(table_names) != 1:
        names = quoted(member_names)
        raise InputError(
            tr(
                "The archive {file} must hold exactly one table, but it holds {names}. Extract the one that you want "
                "to read.",
                file=file,
                names=names,
            )
        )
    with reporting_damage(file):
        return table_names[0], cast(io.BufferedReader, archive.open(table_names[0]))


def _is_folder_or_hidden(member_name: str) -> bool:
    return member_name.endswith("/") or PurePath(member_name).name.startswith(".")
