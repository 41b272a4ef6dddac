"""A sheet of an .xlsx workbook as CSV text, so that it meets the same rules as any other file."""

import csv
import io
import re
import zipfile
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

from tricover import progress
from tricover.errors import Cancelled, InputError
from tricover.table import limits
from tricover.table.numbers import AMBIGUOUS, plain
from tricover.table.table import name_key
from tricover.text import quoted, tr

if TYPE_CHECKING:
    from python_calamine import CalamineSheet

_XML_BYTES = 1_000_000
_CELLS_AT_ONCE = 20_000


@dataclass(frozen=True)
class Worksheet:
    name: str
    blocks: list[bytes]  # line n of the text is row n of the sheet
    notices: list[str]


def is_workbook(path: Path) -> bool:
    if path.exists() and not path.is_file():
        raise InputError(tr("{path} is not a file. Choose a CSV or .xlsx file.", path=path))
    with path.open("rb") as stream:
        start = stream.read(4)
    if start == b"\xd0\xcf\x11\xe0":
        raise InputError(
            tr("{file} is an old or password-protected workbook. Save it as plain .xlsx or CSV.", file=path.name)
        )
    return start == b"PK\x03\x04"


def names(path: Path) -> tuple[str, ...]:
    from python_calamine import CalamineWorkbook

    with _intact(path), CalamineWorkbook.from_filelike(_head(path, with_cells=False)) as book:
        return tuple(book.sheet_names)


def read_sheet(path: Path, wanted: str | None, head_only: bool) -> Worksheet:
    """The sheet of that name, or else the first visible one that holds a table."""
    with _intact(path):
        content = _head(path) if head_only else path
        _check_extent(path.name, content)
        sheet, every = _cancellable(lambda: _load(path.name, content, wanted))
        rows: Iterator[Sequence[object]] = sheet.iter_rows(preserve_errors=True)
        blocks = []
        while sheet.height and (batch := list(islice(rows, 1 + _CELLS_AT_ONCE // sheet.width))):
            progress.advance()
            text = io.StringIO()
            csv.writer(text, lineterminator="\n").writerows(map(_typed, row) for row in batch)
            blocks.append(text.getvalue().encode())
    notices = []
    if wanted is None and len(every) > 1:
        notices.append(
            tr(
                "Read the sheet “{name}” out of {names}. Set the sheet for another.",
                name=sheet.name,
                names=quoted(every),
            )
        )
    return Worksheet(sheet.name, [b"".join(blocks[at : at + 20]) for at in range(0, len(blocks), 20)], notices)


@contextmanager
def _intact(path: Path) -> Iterator[None]:
    try:
        yield
    except (InputError, Cancelled, MemoryError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        raise InputError(
            tr("{file} is damaged, or is not an .xlsx workbook. Save it again as .xlsx or CSV.", file=path.name)
        ) from error


def _members(file: str, archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    archive.getinfo("[Content_Types].xml")
    limits.check_size(file, sum(member.file_size for member in archive.infolist()), limits.MAX_WORKBOOK_BYTES)
    return archive.infolist()


def _head(path: Path, with_cells: bool = True) -> io.BytesIO:
    """A copy of the workbook with only the first rows of each sheet, since calamine loads a sheet whole."""
    copy = io.BytesIO()
    with zipfile.ZipFile(path) as archive, zipfile.ZipFile(copy, "w") as short:
        for member in _members(path.name, archive):
            if "sharedStrings" in member.filename and not with_cells:
                continue
            with archive.open(member) as stream:
                xml = stream.read(_XML_BYTES)
                if b"<sheetData>" in xml and b"</sheetData>" not in xml and b"</row>" in xml:
                    xml = xml[: xml.rindex(b"</row>")] + b"</row></sheetData></worksheet>"
                else:
                    xml += stream.read()
            short.writestr(member.filename, xml)
    copy.seek(0)
    return copy


def _check_extent(file: str, content: Path | io.BytesIO) -> None:
    """One stray cell in a far corner would make calamine reserve memory for the whole rectangle."""
    with zipfile.ZipFile(content) as archive:
        for member in _members(file, archive):
            if "worksheets/" not in member.filename:
                continue
            rows, columns, tail = 0, 0, b""
            with archive.open(member) as stream:
                while xml := stream.read(_XML_BYTES):
                    progress.advance()
                    filled = re.findall(rb' r="([A-Z]{1,7})([0-9]{1,10})"[^>/]*>', tail + xml)
                    tail = xml[-200:]
                    rows = max([rows, *map(int, {row for _, row in filled})])
                    columns = max([columns, *map(_column_number, {letters for letters, _ in filled})])
                    limits.check_rows(file, rows)
                    limits.check_shape(file, rows, columns, limits.MAX_SHEET_CELLS)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _load(file: str, content: Path | io.BytesIO, wanted: str | None) -> tuple["CalamineSheet", list[str]]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    stream = io.BytesIO(content.read_bytes() if isinstance(content, Path) else content.getvalue())
    with CalamineWorkbook.from_filelike(stream) as book:
        every = book.sheet_names
        if wanted is not None:
            for name in every:
                if name_key(name) == name_key(wanted):
                    return book.get_sheet_by_name(name, load_merged_cells=False), every
            raise InputError(
                tr("{file} has no sheet “{name}”. Choose from {names}.", file=file, name=wanted, names=quoted(every))
            )
        for about in book.sheets_metadata:
            if about.typ == SheetTypeEnum.WorkSheet and about.visible == SheetVisibleEnum.Visible:
                sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
                if sheet.height > 1 and sheet.width > 1:
                    return sheet, every
        return book.get_sheet_by_index(0, load_merged_cells=False), every


def _cancellable(load: Callable[[], tuple["CalamineSheet", list[str]]]) -> tuple["CalamineSheet", list[str]]:
    """Calamine cannot be interrupted, so a cancelled job leaves it to finish in a thread of its own."""
    future: Future[tuple[CalamineSheet, list[str]]] = Future()

    def run() -> None:
        try:
            future.set_result(load())
        except BaseException as error:
            future.set_exception(error)

    Thread(target=run, daemon=True).start()
    while not wait([future], timeout=0.05).done:
        progress.advance()
    return future.result()


def _typed(cell: object) -> str:
    if isinstance(cell, float):
        text = plain(cell)
        return text + "0" if AMBIGUOUS.fullmatch(text) else text  # a stored 1.125 must not pass for 1,125
    if isinstance(cell, bool):
        return str(cell).upper()
    return str(getattr(cell, "value", cell)).replace("\r", "").replace("\n", " ")  # an error cell has a `value`
