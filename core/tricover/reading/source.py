"""A file's content, whatever its packing, format, encoding and line ends."""

import gzip
import hashlib
import io
import lzma
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from tricover import progress
from tricover.errors import InputError
from tricover.files import readable_name
from tricover.reading import arff, formats, workbook
from tricover.reading.text_encoding import ENCODINGS, canonical_encoding, detect_encoding
from tricover.reading.typed_table import TypedTable
from tricover.reading.unpacking import open_unpacked, read_whole
from tricover.reading.value_labels import LabelledColumn
from tricover.reading.waiting import result_of
from tricover.settings.reading import Reading
from tricover.table import limits
from tricover.table.cells import without_ignored_characters
from tricover.text import quoted, tr

if TYPE_CHECKING:
    import pandas as pd

BLOCK_BYTES = 200_000
SPARE_LINES = 1000  # titles and totals do not count as rows
_PREVIEW_BLOCKS = 10
_MOST_TYPED_NOTICES = 30  # a survey can have a notice for each of a thousand columns


@dataclass
class Source:
    """The content of a file: either lines of text in `blocks`, or typed columns in `frame`.

    A workbook's sheet becomes lines of CSV text, so that it meets the same rules as any other file.
    """

    name: str
    blocks: list[bytes] = field(default_factory=list)  # whole lines in UTF-8, each ended by a line feed
    frame: "pd.DataFrame | None" = None
    encoding: str = "utf-8"
    sheet: str | None = None  # the one that was read
    sheets: tuple[str, ...] = ()
    checksum: str = ""  # SHA-256 of the file as it is on disk
    size: int = 0  # of the blocks, in bytes
    lines: int = 0  # how many lines of the blocks are not empty
    notices: list[str] = field(default_factory=list)
    category_names: frozenset[str] = frozenset()  # the columns of the frame that the file declares to be categories
    labelled_columns: list[LabelledColumn] = field(default_factory=list)  # the frame's columns with value labels

    def load(self, path: Path, reading: Reading, head_only: bool, encodings: tuple[str, ...] = ENCODINGS) -> None:
        """Read the file, or with `head_only` just its start. A file that is too large is refused before parsing.

        What was learned before a refusal, such as the names of the sheets, stays for the import dialog to show.
        """
        with readable(path), open_unpacked(path) as (suffix, stream):
            if workbook.is_workbook(stream.peek(4)):
                self._load_sheet(read_whole(self.name, stream), reading.sheet, head_only)
            elif suffix in formats.TYPED_READERS:
                self._set_typed_table(formats.read_typed(self.name, suffix, read_whole(self.name, stream)))
            else:
                encoding = reading.encoding or detect_encoding(self.name, stream, encodings)
                self.encoding = canonical_encoding(encoding)
                self._add_texts(self._decoded_texts(stream), head_only)
        if arff.is_arff(self.blocks):
            self._set_typed_table(arff.read_arff(self.name, self.blocks))
        self._note_guesses(reading)

    def frame_for_scoring(self, training_kinds: Mapping[str, str]) -> "pd.DataFrame":
        """Return the frame, with each column that has value labels read as the kind that it had in training.

        `training_kinds` gives that kind by the column's name in this file.
        """
        assert self.frame is not None
        if not self.labelled_columns:
            return self.frame
        frame = self.frame.copy(deep=False)
        for column in self.labelled_columns:
            kind = training_kinds.get(column.name)
            if kind is not None:
                frame[column.name] = column.like_training_column(kind)
        return frame

    def _load_sheet(self, content: bytes, sheet_name: str | None, head_only: bool) -> None:
        book = workbook.open_workbook(self.name, content, head_only)
        self.sheets = tuple(book.sheet_names)
        self.sheet, texts = workbook.read_sheet(self.name, book, sheet_name)
        self._add_texts(texts, head_only)

    def _set_typed_table(self, table: TypedTable) -> None:
        self.frame = table.frame
        self.category_names = table.category_names
        self.labelled_columns = table.labelled_columns
        self.notices += table.notices[:_MOST_TYPED_NOTICES]
        n_unlisted = len(table.notices) - _MOST_TYPED_NOTICES
        if n_unlisted > 0:
            self.notices.append(
                tr("The notices about labelled codes are cut short, with {count:,} more not shown.", count=n_unlisted)
            )

    def _decoded_texts(self, stream: io.BufferedReader) -> Iterator[str]:
        """Yield the text in blocks of whole lines, with every kind of line end as a line feed."""
        stream.seek(0)
        # A byte that cannot be decoded becomes a surrogate, whose position tells the line.
        with io.TextIOWrapper(stream, self.encoding, "surrogateescape") as text_stream:
            try:
                while text := text_stream.read(BLOCK_BYTES):
                    rest_of_line = text_stream.readline(limits.MAX_LINE_BYTES)
                    if len(rest_of_line) == limits.MAX_LINE_BYTES:
                        raise limits.long_line_error(self.name)
                    text += rest_of_line
                    if not text.isascii():
                        text.encode()  # raises at the first surrogate
                    yield text
            except UnicodeError as error:
                raise self._encoding_error(error) from None

    def _encoding_error(self, error: UnicodeError) -> InputError:
        line = 1 + sum(block.count(b"\n") for block in self.blocks)
        if isinstance(error, UnicodeEncodeError):
            line += error.object.count("\n", 0, error.start)
        return InputError(
            tr(
                "Line {line} of {file} is not {encoding} text. Set the encoding, or save the file as UTF-8.",
                line=line,
                file=self.name,
                encoding=self.encoding,
            )
        )

    def _add_texts(self, texts: Iterator[str], head_only: bool) -> None:
        if head_only:
            texts = islice(texts, _PREVIEW_BLOCKS)
        for text in texts:
            self._add_block(without_ignored_characters(text).encode())
            limits.check_size(self.name, self.size, limits.MAX_BYTES)
            limits.check_rows(self.name, self.lines - SPARE_LINES)
            progress.advance()

    def _add_block(self, block: bytes) -> None:
        is_line_feed = np.frombuffer(block, np.uint8) == ord("\n")
        ends_filled_line = is_line_feed[1:] & ~is_line_feed[:-1]
        self.lines += int(np.count_nonzero(ends_filled_line))
        if not block.endswith(b"\n"):
            block += b"\n"
        self.blocks.append(block)
        self.size += len(block)

    def _note_guesses(self, reading: Reading) -> None:
        if reading.sheet is None and len(self.sheets) > 1:
            self.notices.append(
                tr(
                    "The workbook has the sheets {names}, and “{name}” was read. To read another, set the sheet in "
                    "the import options.",
                    name=self.sheet,
                    names=quoted(self.sheets),
                )
            )
        if not reading.encoding and not self.encoding.startswith("utf"):
            self.notices.append(
                tr(
                    "The file was read with the encoding {encoding}. If letters look wrong, set the encoding in the "
                    "import options.",
                    encoding=self.encoding,
                )
            )


def open_source(path: Path, reading: Reading, encodings: tuple[str, ...] = ENCODINGS) -> Source:
    """Read the whole file, and compute its checksum meanwhile."""
    source = Source(readable_name(path))
    # Opening it unpacked first refuses a pipe or too large a file, whose checksum could take for ever.
    with readable(path), open_unpacked(path), path.open("rb") as stream, ThreadPoolExecutor(1) as executor:
        digest = executor.submit(hashlib.file_digest, stream, "sha256")
        source.load(path, reading, head_only=False, encodings=encodings)
        source.checksum = result_of(digest).hexdigest()
    return source


@contextmanager
def readable(path: Path) -> Iterator[None]:
    """Turn whatever stops a file from being read into an `InputError`."""
    try:
        yield
    except FileNotFoundError:
        raise InputError(tr("There is no file {path}. Check its name and folder.", path=path)) from None
    except (gzip.BadGzipFile, zipfile.BadZipFile, EOFError, zlib.error, lzma.LZMAError):
        raise InputError(tr("{file} is damaged or incomplete. Copy or compress it again.", file=path.name)) from None
    except OSError as error:
        reason = error.strerror or error
        raise InputError(
            tr("{path} cannot be read: {reason}. Choose another file.", path=path, reason=reason)
        ) from None
    except MemoryError:
        raise InputError(tr("{file} does not fit in memory. Use a sample of its rows.", file=path.name)) from None
