"""A file's content, whatever its packing, format, encoding and line ends."""

import codecs
import gzip
import hashlib
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import dropwhile, islice
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

import numpy as np

from tricover import progress
from tricover.errors import InputError
from tricover.files import readable_name
from tricover.reading import formats, workbook
from tricover.reading.waiting import result_of
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.text import quoted, tr

if TYPE_CHECKING:
    import pandas as pd

BLOCK_BYTES = 200_000
UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
ENCODINGS = (*UNICODE, "cp1252", "gb18030", "big5")  # given more choice, detection misreads short files
SPARE_LINES = 1000  # titles and totals do not count as rows
_HEAD_BLOCKS = 10
_TABLES = (".csv", ".tsv", ".data", ".arff", ".xlsx", ".xls", ".ods", *formats.TYPED)


@dataclass
class Source:
    name: str
    blocks: list[bytes] = field(default_factory=list)  # whole lines in UTF-8, each ended by a line feed
    frame: "pd.DataFrame | None" = None  # instead, for a format that stores typed columns
    encoding: str = "utf-8"
    sheet: str | None = None
    sheets: tuple[str, ...] = ()
    checksum: str = ""
    size: int = 0
    lines: int = 0  # those that are not empty
    notices: list[str] = field(default_factory=list)

    def load(self, path: Path, reading: Reading, head_only: bool, encodings: tuple[str, ...] = ENCODINGS) -> None:
        """Refuses a file that is too large before it is parsed. `head_only` takes just its start."""
        with readable(path), _unpacked(path) as (suffix, stream):
            if stream.peek(4).startswith((workbook.ZIPPED, workbook.OLD)):
                book = workbook.open_book(self.name, self._whole(stream), head_only)
                self.sheets = tuple(book.visible)
                self.sheet, texts = workbook.read_sheet(self.name, book, reading.sheet)
            elif suffix in formats.TYPED:
                self.frame, texts = formats.read_typed(self.name, suffix, self._whole(stream)), iter(())
            else:
                self.encoding = _known(reading.encoding or _detected(self.name, _sample(self.name, stream), encodings))
                texts = _decoded(self, stream)
            for text in islice(texts, _HEAD_BLOCKS if head_only else None):
                self._add(text)
        if self.blocks and formats.ARFF.match(self.blocks[0]):
            self.frame = formats.read_arff(self.name, self.blocks, self.lines)
        if reading.sheet is None and len(self.sheets) > 1:
            said = {"name": self.sheet, "names": quoted(self.sheets)}
            self.notices.append(tr("Read the sheet “{name}” out of {names}. Set the sheet for another.", **said))
        if not reading.encoding and not self.encoding.startswith("utf"):
            said = {"encoding": self.encoding}
            self.notices.append(tr("Read the text as {encoding}. If letters look wrong, set the encoding.", **said))

    def _whole(self, stream: Any) -> bytes:
        content = b"".join(islice(iter(lambda: stream.read(1_000_000), b""), limits.MAX_BYTES // 1_000_000 + 1))
        limits.check_size(self.name, len(content), limits.MAX_BYTES)
        return content

    def _add(self, text: str) -> None:
        for padding in "\ufeff\0\x1a":  # fixed-width exports and DOS leave the last two, and the parser stops at a NUL
            text = text.replace(padding, "") if padding in text else text  # looking is far quicker than replacing
        block = text.encode()
        self.blocks.append(block if block.endswith(b"\n") else block + b"\n")
        ends = np.frombuffer(block, np.uint8) == 10
        self.lines += int(np.count_nonzero(ends[1:] > ends[:-1]))
        self.size += len(self.blocks[-1])
        limits.check_size(self.name, self.size, limits.MAX_BYTES)
        limits.check_rows(self.name, self.lines - SPARE_LINES)
        progress.advance()


def open_source(path: Path, reading: Reading, encodings: tuple[str, ...] = ENCODINGS) -> Source:
    source = Source(readable_name(path))
    with readable(path), _unpacked(path), path.open("rb") as stream, ThreadPoolExecutor(1) as beside:
        digest = beside.submit(hashlib.file_digest, stream, "sha256")
        source.load(path, reading, False, encodings)
        source.checksum = result_of(digest).hexdigest()
    return source


@contextmanager
def readable(path: Path) -> Iterator[None]:
    """Turns whatever stops a file from being read into a message."""
    try:
        yield
    except FileNotFoundError:
        raise InputError(tr("There is no file {path}. Check its name and folder.", path=path)) from None
    except (gzip.BadGzipFile, zipfile.BadZipFile, EOFError, zlib.error, lzma.LZMAError):
        raise InputError(tr("{file} is damaged or cut short. Copy or pack it again.", file=path.name)) from None
    except OSError as error:
        raise InputError(
            tr("{path} cannot be read: {reason}. Choose another file.", path=path, reason=error.strerror or error)
        ) from None
    except MemoryError:
        raise InputError(tr("{file} does not fit in memory. Use a sample of its rows.", file=path.name)) from None


@contextmanager
def _unpacked(path: Path) -> Iterator[tuple[str, Any]]:
    """The suffix of the table's own name, and a buffered stream of its bytes."""
    if path.exists() and not path.is_file():
        raise InputError(tr("{path} is not a file. Choose a CSV or .xlsx file.", path=path))
    limits.check_size(path.name, path.stat().st_size, limits.MAX_BYTES)
    with path.open("rb") as file:
        name, start = path.name.lower(), file.peek(4)
        stream: Any = gzip.GzipFile(fileobj=file) if start.startswith(b"\x1f\x8b") else file
        if start.startswith(workbook.ZIPPED):
            with formats.intact(path.name):
                archive = zipfile.ZipFile(file)
            names = [own for own in archive.namelist() if not own.endswith("/") and PurePath(own).name[:1] != "."]
            if not {"[Content_Types].xml", "content.xml"}.intersection(names):  # else it is a workbook
                tables = [own for own in names if own.lower().endswith(_TABLES)] or names
                if len(tables) != 1:
                    said = {"file": path.name, "names": quoted(names)}
                    raise InputError(
                        tr("{file} must hold one table, but holds: {names}. Unpack the one to read.", **said)
                    )
                with formats.intact(path.name):
                    name, stream = tables[0].lower(), archive.open(tables[0])
            stream.seek(0)
        yield PurePath(name.removesuffix(".gz")).suffix, stream


def _sample(file: str, stream: Any) -> bytes:
    """What says most about the encoding: the lines from the first that is not ASCII, or the start of UTF-16."""
    raw = stream.read(BLOCK_BYTES)
    if raw.count(0, 0, 400) > min(len(raw), 400) // 8 or raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return bytes(raw)
    while raw and raw.isascii():
        progress.advance()
        limits.check_size(file, stream.tell(), limits.MAX_BYTES)
        raw = stream.read(BLOCK_BYTES)
    lines = (raw + stream.readline(limits.MAX_LINE_BYTES)).splitlines(keepends=True)
    foreign = list(dropwhile(bytes.isascii, lines))
    return b"".join(foreign[:1000])


def _detected(file: str, sample: bytes, encodings: tuple[str, ...]) -> str:
    if not sample:
        return "utf-8"
    from charset_normalizer import from_bytes

    # Tables are full of symbols that count as a mess in prose, so none is held against valid UTF-8.
    matches = from_bytes(sample, cp_isolation=list(encodings), threshold=10, preemptive_behaviour=False)
    best = next((match for match in matches if match.encoding == "utf_8" and b"\0" not in sample), matches.best())
    if best is None:
        raise InputError(
            tr("{file} is not text in a known encoding. Set the encoding, or save it as UTF-8 CSV.", file=file)
        )
    return best.encoding


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)  # refuses codecs that are not for text, such as base64
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(
            tr("There is no encoding “{encoding}”. Try utf-8, utf-16, cp1252 or gb18030.", encoding=encoding)
        ) from None


def _decoded(source: Source, stream: Any) -> Iterator[str]:
    stream.seek(0)
    with io.TextIOWrapper(stream, source.encoding, "surrogateescape") as lines:
        try:
            while text := lines.read(BLOCK_BYTES) + (rest := lines.readline(limits.MAX_LINE_BYTES)):
                if len(rest) == limits.MAX_LINE_BYTES:
                    raise limits.long_line(source.name)
                if not text.isascii():
                    text.encode()  # fails at the place of a byte that was not decoded
                yield text
        except UnicodeError as error:
            before = error.object[: error.start] if isinstance(error, UnicodeEncodeError) else ""
            line = 1 + before.count("\n") + sum(block.count(b"\n") for block in source.blocks)
            said = {"line": line, "file": source.name, "encoding": source.encoding}
            raise InputError(
                tr("Line {line} of {file} is not {encoding} text. Set the encoding, or save the file as UTF-8.", **said)
            ) from None
