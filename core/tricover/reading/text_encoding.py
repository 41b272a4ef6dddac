"""Finding the encoding of a text file."""

import codecs
from itertools import dropwhile
from typing import IO

from tricover import progress
from tricover.errors import InputError
from tricover.table import limits
from tricover.text import tr

UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")
ENCODINGS = (*UNICODE, "cp1252", "gb18030", "big5")  # given more choice, detection misreads short files

_READ_BYTES = 200_000
_SAMPLE_LINES = 1000
_UTF16_PROBE_BYTES = 400
# Tables are full of symbols that count as a mess in prose. At this threshold, no encoding is rejected for them.
_MESS_THRESHOLD = 10


def detect_encoding(file: str, stream: IO[bytes], candidates: tuple[str, ...]) -> str:
    """Return the likeliest of the candidate encodings. Text that is valid UTF-8 is taken as such."""
    sample = _telling_sample(file, stream)
    if not sample:
        return "utf-8"
    from charset_normalizer import from_bytes

    matches = from_bytes(sample, cp_isolation=list(candidates), threshold=_MESS_THRESHOLD, preemptive_behaviour=False)
    is_valid_utf8 = any(match.encoding == "utf_8" for match in matches)
    if is_valid_utf8 and b"\0" not in sample:  # UTF-16 of plain letters is valid UTF-8 too, but full of zero bytes
        return "utf_8"
    best_match = matches.best()
    if best_match is None:
        raise InputError(
            tr("{file} is not text in a known encoding. Set the encoding, or save it as UTF-8 CSV.", file=file)
        )
    return best_match.encoding


def canonical_encoding(encoding: str) -> str:
    """Return Python's own name for an encoding, or refuse an unknown one."""
    try:
        "a".encode(encoding)  # refuses codecs that are not for text, such as base64
        return codecs.lookup(encoding).name
    except (LookupError, ValueError):
        raise InputError(
            tr("There is no encoding “{encoding}”. Try utf-8, utf-16, cp1252 or gb18030.", encoding=encoding)
        ) from None


def _telling_sample(file: str, stream: IO[bytes]) -> bytes:
    """Return the lines from the first that is not ASCII, or the start of UTF-16. It is empty if all is ASCII."""
    block = stream.read(_READ_BYTES)
    if _looks_like_utf16(block):
        return block
    while block and block.isascii():
        progress.advance()
        limits.check_size(file, stream.tell(), limits.MAX_BYTES)
        block = stream.read(_READ_BYTES)
    block += stream.readline(limits.MAX_LINE_BYTES)  # do not stop inside a character
    lines = list(dropwhile(bytes.isascii, block.splitlines(keepends=True)))
    return b"".join(lines[:_SAMPLE_LINES])


def _looks_like_utf16(start: bytes) -> bool:
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return True
    # Each digit, separator or Latin letter has a zero byte there.
    probe = start[:_UTF16_PROBE_BYTES]
    return probe.count(0) > len(probe) // 8
