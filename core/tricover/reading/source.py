"""A file as blocks of whole lines in UTF-8, whatever its packing, encoding and line ends. It is never held whole."""

import codecs
import gzip
import hashlib
import io
import re
import zlib
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import copy_context
from dataclasses import dataclass, field
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from tricover import progress
from tricover.errors import InputError
from tricover.reading import workbook
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.text import tr

BLOCK_BYTES = 4_000_000
UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
ENCODINGS = (*UNICODE, "cp1252", "gb18030", "big5")  # given more choice, detection misreads short files
SPARE_LINES = 1000  # titles and totals do not count as rows
_SAMPLE_BYTES = 64_000
_SURVEY_BYTES = 500_000  # small enough to stay in the processor's cache
_WIDE_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


@dataclass
class Source:
    path: Path
    encoding: str = "utf-8"
    sheet: workbook.Worksheet | None = None
    checksum: str = ""
    size: int = 0  # unpacked bytes
    lines: int = 0  # about how many are not empty
    head: bytes | None = None  # stands for the whole file in a preview
    notices: list[str] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.path.name

    def blocks(self) -> Generator[bytes, None, None]:
        """Each block ends with a line feed, the only line end that is left."""
        rest = b""
        for text, following in pairwise(chain(filter(None, self._recoded()), [b""])):
            if not following:
                if block := _tidy(rest + text):
                    yield block if block.endswith(b"\n") else block + b"\n"
                return
            cut = (text.rfind(b"\n") + 1) or (text.rfind(b"\r", 0, -1) + 1)  # a last CR may be half of a CR LF
            block, rest = (_tidy(b"".join((rest, memoryview(text)[:cut]))), text[cut:]) if cut else (b"", rest + text)
            if len(rest) > limits.MAX_LINE_BYTES:
                raise InputError(
                    tr(
                        "{file} has a line over the limit of {limit} MB. Save it as a table with one row on each line.",
                        file=self.name,
                        limit=limits.MAX_LINE_BYTES // 1_000_000,
                    )
                )
            if block:
                yield block

    def _recoded(self) -> Iterator[bytes]:
        if self.head is not None:
            yield self.head
            return
        if self.sheet:
            yield from self.sheet.blocks
            return
        decoder = codecs.getincrementaldecoder(self.encoding)()
        with _unpacked(self.path) as stream:
            try:
                while raw := stream.read(BLOCK_BYTES):
                    if self.encoding == "utf-8" and raw.isascii() and not decoder.getstate()[0]:
                        yield raw
                    else:
                        yield decoder.decode(raw).replace("\ufeff", "").encode()
                decoder.decode(b"", final=True)
            except UnicodeError as error:
                after = error.object[error.start :] if isinstance(error, UnicodeDecodeError) else b""
                raise InputError(
                    tr(
                        "Line {line} of {file} is not {encoding} text. Set the encoding, or save the file as UTF-8.",
                        line=self._line_at(stream.tell() - len(after)),
                        file=self.name,
                        encoding=self.encoding,
                    )
                ) from None

    def _line_at(self, offset: int) -> int:
        with _unpacked(self.path) as stream:
            sizes = (min(BLOCK_BYTES, offset - start) for start in range(0, offset, BLOCK_BYTES))
            return 1 + sum(stream.read(size).count(b"\n") for size in sizes)


def open_source(
    path: Path, reading: Reading, head_only: bool = False, encodings: tuple[str, ...] = ENCODINGS
) -> Source:
    """Measure the file, refuse it if it is too large, and settle its encoding. `head_only` looks at its start."""
    source = Source(path)
    with readable(path), ThreadPoolExecutor(1) as beside:
        limits.check_size(path.name, 0 if head_only else path.stat().st_size, limits.MAX_BYTES)
        checksum = None if head_only else beside.submit(copy_context().run, _checksum, path)
        if workbook.is_workbook(path):
            source.sheet = workbook.read_sheet(path, reading.sheet, head_only)
            source.size = sum(map(len, source.sheet.blocks))
            source.notices += source.sheet.notices
        else:
            sample = _survey(source, head_only)
            source.encoding = _known(reading.encoding) if reading.encoding else _detected(path.name, sample, encodings)
            if not reading.encoding and not source.encoding.startswith("utf"):
                source.notices.append(
                    tr(
                        "Read the text as {encoding}. If letters look wrong, set the encoding.",
                        encoding=source.encoding,
                    )
                )
        source.checksum = checksum.result() if checksum else ""
    return source


@contextmanager
def readable(path: Path) -> Iterator[None]:
    """Turns whatever stops a file from being read into a message."""
    try:
        yield
    except FileNotFoundError:
        raise InputError(tr("There is no file {path}. Check its name and folder.", path=path)) from None
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InputError(tr("{file} is damaged or cut short. Copy or pack it again.", file=path.name)) from None
    except OSError as error:
        raise InputError(
            tr("{path} cannot be read: {reason}. Choose another file.", path=path, reason=error.strerror or error)
        ) from None
    except MemoryError:
        raise InputError(tr("{file} does not fit in memory. Use a sample of its rows.", file=path.name)) from None


@contextmanager
def _unpacked(path: Path) -> Iterator[io.BufferedIOBase]:
    with readable(path), path.open("rb") as stream:
        yield gzip.GzipFile(fileobj=stream) if stream.peek(2).startswith(b"\x1f\x8b") else stream


def _survey(source: Source, head_only: bool) -> bytes:
    """Counts bytes and lines. Returns the part of the file that says most about its encoding."""
    sample = b""
    with _unpacked(source.path) as stream:
        while raw := stream.read(_SURVEY_BYTES):
            progress.advance()
            if not source.size and (raw.startswith(_WIDE_MARKS) or raw.count(0, 0, 400) > min(len(raw), 400) // 8):
                sample = raw[:_SAMPLE_BYTES]  # UTF-16 and UTF-32 must not be cut at a line feed's first byte
            elif not sample and not raw.isascii():
                raw += stream.read(2 * _SAMPLE_BYTES)
                sample = _foreign_lines(raw)
            ends = np.frombuffer(raw, np.uint8) == (10 if b"\n" in raw else 13)
            source.size += len(raw)
            source.lines += int(np.count_nonzero(ends[1:] > ends[:-1]))
            limits.check_size(source.name, source.size, limits.MAX_BYTES)
            limits.check_rows(source.name, source.lines - SPARE_LINES)
            if head_only and source.size >= 2 * BLOCK_BYTES:
                return sample
    return sample


def _foreign_lines(raw: bytes) -> bytes:
    """The lines from the first that is not ASCII, cut where no character is split."""
    if len(raw) <= _SAMPLE_BYTES:
        return raw
    first = int(np.argmax(np.frombuffer(raw, np.uint8) > 127))
    start = max(raw.rfind(b"\n", 0, first) + 1, first - 1000)
    end = re.compile(rb"[\r\n,;\t ]").search(raw, start + _SAMPLE_BYTES)
    return raw[start : end.start() if end else None]


def _detected(file: str, sample: bytes, encodings: tuple[str, ...]) -> str:
    if not sample:
        return "utf-8"
    from charset_normalizer import from_bytes

    # Tables are full of symbols that count as a mess in prose, so none is held against valid UTF-8.
    matches = from_bytes(sample, cp_isolation=list(encodings), threshold=10, preemptive_behaviour=False)
    best = next((match for match in matches if match.encoding == "utf_8" and b"\0" not in sample), matches.best())
    if best is None:
        raise InputError(
            tr(
                "{file} is not text in a known encoding. Set the encoding, or save it as UTF-8 CSV or as .xlsx.",
                file=file,
            )
        )
    return codecs.lookup(best.encoding).name


def _known(encoding: str) -> str:
    try:
        "a".encode(encoding)  # refuses codecs that are not for text, such as base64
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(
            tr("There is no encoding “{encoding}”. Try utf-8, utf-16, cp1252 or gb18030.", encoding=encoding)
        ) from None


def _checksum(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as stream:
        while raw := stream.read(BLOCK_BYTES):
            progress.advance()
            digest.update(raw)
    return digest.hexdigest()


def _tidy(block: bytes) -> bytes:
    if b"\r" in block:
        text = np.frombuffer(block, np.uint8)
        lone = block.endswith(b"\r") or ((text[:-1] == 13) > (text[1:] == 10)).any()
        block = block.replace(b"\r\n", b"\n").replace(b"\r", b"\n") if lone else block.replace(b"\r", b"")
    for padding in (b"\0", b"\x1a"):  # fixed-width exports and DOS leave these, and the parser would stop at a NUL
        if padding in block:
            block = block.replace(padding, b"")
    return block
