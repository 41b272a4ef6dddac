"""A sheet of a workbook as CSV text, so that it meets the same rules as any other file."""

import io
import zipfile
from collections.abc import Iterator

from tricover.errors import InputError
from tricover.reading.formats import reporting_damage
from tricover.reading.workbook.csv_text import csv_blocks
from tricover.reading.workbook.ods import OdsWorkbook
from tricover.reading.workbook.sheet import Sheet, Workbook
from tricover.reading.workbook.xls import XlsWorkbook
from tricover.reading.workbook.xlsx import XlsxWorkbook
from tricover.table import limits
from tricover.table.table import name_key
from tricover.text import quoted, tr

ZIP_SIGNATURE = b"PK\x03\x04"
_XLS_SIGNATURE = b"\xd0\xcf\x11\xe0"


def is_workbook(first_bytes: bytes) -> bool:
    """Tell a workbook by its content, since exports often have the wrong suffix."""
    return first_bytes.startswith((ZIP_SIGNATURE, _XLS_SIGNATURE))


def open_workbook(file: str, content: bytes, head_only: bool) -> Workbook:
    """Open an .xls, .xlsx or .ods workbook without loading a sheet. With `head_only`, its sheets may be cut short."""
    with reporting_damage(file):
        if content.startswith(_XLS_SIGNATURE):
            return XlsWorkbook(file, content)
        archive = zipfile.ZipFile(io.BytesIO(content))
        unpacked_size = sum(member.file_size for member in archive.infolist())
        limits.check_size(file, unpacked_size, limits.MAX_WORKBOOK_BYTES)
        if "content.xml" in archive.namelist():
            return OdsWorkbook(file, archive)
        return XlsxWorkbook(file, content, head_only)


def read_sheet(file: str, workbook: Workbook, sheet_name: str | None) -> tuple[str, Iterator[str]]:
    """Load the named sheet, or else the first visible one with a table. Return its name and its blocks of lines."""
    with reporting_damage(file):
        if sheet_name:
            sheet = workbook.load(_matching_name(file, workbook, sheet_name))
        else:
            sheet = _first_table(workbook)
    return sheet.name, csv_blocks(file, sheet)


def _matching_name(file: str, workbook: Workbook, sheet_name: str) -> str:
    for name in workbook.sheet_names:
        if name_key(name) == name_key(sheet_name):
            return name
    names = quoted(workbook.sheet_names)
    raise InputError(tr("{file} has no sheet “{name}”. Choose from {names}.", file=file, name=sheet_name, names=names))


def _first_table(workbook: Workbook) -> Sheet:
    """Load the first visible sheet with several rows and columns. Failing that, load the first visible sheet."""
    visible_names = []
    for name in workbook.sheet_names:
        if not workbook.is_visible(name):
            continue
        sheet = workbook.load(name)
        if sheet.n_rows > 1 and sheet.n_columns > 1:
            return sheet
        visible_names.append(name)
    fallback_names = visible_names or workbook.sheet_names
    return workbook.load(fallback_names[0])
