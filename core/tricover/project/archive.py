"""The container of a project file: a zip of a JSON index, the arrays' bytes and a seal."""

import json
import math
import zipfile
import zlib
from collections.abc import Sequence
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from tricover.progress import advance
from tricover.project.stored import Damaged, StoredProject
from tricover.version import __version__

FORMAT = "tricover-project"
INDEX_PART = "project.json"
ARRAYS_PART = "arrays.bin"
SEAL_PART = "seal.txt"

# Booleans, and little-endian integers and floats.
ARRAY_TYPES = ("|b1", "|i1", "|u1", "<i2", "<u2", "<i4", "<u4", "<i8", "<u8", "<f4", "<f8")
MAX_DIMENSIONS = 8
MAX_VERSION = 999  # a larger number is damage, not a later TriCover

# A part may unpack to this many times its packed size, plus the allowance. More is taken for a zip bomb.
MAX_COMPRESSION_RATIO = 100
COMPRESSION_ALLOWANCE = 200_000_000  # a larger part is stored as it is, so every file that is written can be read

# Larger arrays cost more time to deflate than they save space. A model is written once and sent, so it gets more.
MAX_DEFLATED_BYTES = 20_000_000
MAX_DEFLATED_BYTES_OF_MODEL = 100_000_000
CHUNK_BYTES = 4_000_000  # between chances to cancel
CHUNK_ITEMS = 10_000  # of a list that is encoded at once

_to_json = json.JSONEncoder(allow_nan=False, separators=(",", ":")).encode

# What the libraries raise for bytes that are not a sound zip of JSON. Any other error is a fault of the program.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


class NewerFormat(Exception):
    """A later TriCover wrote the file."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.version = version


def write_archive(stored: StoredProject, file: BinaryIO, is_model: bool = False) -> None:
    arrays = [array.astype(array.dtype.newbyteorder("<"), order="C", copy=False) for array in stored.arrays]
    index = {
        "format": FORMAT,
        "version": stored.version,
        "written_by": __version__,
        "project": stored.root,
        "arrays": [{"type": array.dtype.str, "shape": array.shape} for array in arrays],
    }
    index_text = _index_text(index, stored.objects)
    index_compression = _compression(len(index_text), COMPRESSION_ALLOWANCE)

    total_bytes = sum(array.nbytes for array in arrays)
    compression = _compression(total_bytes, MAX_DEFLATED_BYTES_OF_MODEL if is_model else MAX_DEFLATED_BYTES)
    with zipfile.ZipFile(file, "w", compression, compresslevel=6 if is_model else 1) as archive:
        archive.writestr(INDEX_PART, index_text, index_compression)
        with archive.open(ARRAYS_PART, "w", force_zip64=True) as stream:
            for array in arrays:
                for chunk in _byte_chunks(array):
                    stream.write(chunk.data)
                    advance(len(chunk) / total_bytes)
        archive.writestr(SEAL_PART, _seal(archive))


def _index_text(index: dict[str, Any], objects: list[dict[str, Any]]) -> str:
    """Return the index as JSON, with the key "objects" added.

    The records are encoded one by one. A single call would hold the interpreter lock, and so stall the window.
    """
    other_members = _to_json(index).removesuffix("}")
    object_texts = ",".join([_record_text(fields) for fields in objects])
    return f'{other_members},"objects":[{object_texts}]}}'


def _record_text(fields: dict[str, Any]) -> str:
    """Return the record as JSON. A long list, such as a large column's texts, is encoded in parts."""
    if not any(map(_is_long_list, fields.values())):
        return _to_json(fields)
    members = []
    for name, value in fields.items():
        value_text = _long_list_text(value) if _is_long_list(value) else _to_json(value)
        members.append(f"{_to_json(name)}:{value_text}")
    return "{" + ",".join(members) + "}"


def _is_long_list(value: Any) -> bool:
    return isinstance(value, list | tuple) and len(value) > CHUNK_ITEMS


def _long_list_text(items: Sequence[Any]) -> str:
    part_texts = []
    for start in range(0, len(items), CHUNK_ITEMS):
        part_text = _to_json(items[start : start + CHUNK_ITEMS])
        part_texts.append(part_text[1:-1])  # without its brackets
    return "[" + ",".join(part_texts) + "]"


def read_archive(file: BinaryIO, file_size: int, newest_version: int) -> StoredProject:
    """Read the index and the arrays, or raise `Damaged` or `NewerFormat`. The records are not checked here."""
    try:
        with zipfile.ZipFile(file) as archive:
            if sum(part.compress_size for part in archive.infolist()) > file_size:
                raise Damaged("the parts are larger than the file")
            index = _read_index(archive, newest_version)
            arrays = _read_arrays(archive, index["arrays"])
    except UNREADABLE as error:
        raise Damaged(str(error)) from error
    return StoredProject(index["version"], index.get("project"), index["objects"], arrays)


def _compression(size: int, limit: int) -> int:
    return zipfile.ZIP_DEFLATED if size < limit else zipfile.ZIP_STORED


def _seal(archive: zipfile.ZipFile) -> bytes:
    """Return the text that ties the two parts together, so that a part that was edited or swapped is noticed."""
    checksums = [_part(archive, name).CRC for name in (INDEX_PART, ARRAYS_PART)]
    return " ".join(f"{checksum:08x}" for checksum in checksums).encode()


def _part(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    if name not in archive.namelist():
        raise Damaged(f"{name} is missing")
    part = archive.getinfo(name)
    if part.file_size > MAX_COMPRESSION_RATIO * part.compress_size + COMPRESSION_ALLOWANCE:
        raise Damaged(f"{name} is a zip bomb")
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Damaged(f"{name} is not compressed as TriCover does it")
    return part


def _byte_chunks(array: NDArray[Any]) -> list[NDArray[np.uint8]]:
    """Return views of a contiguous array's bytes."""
    array_bytes = array.reshape(-1).view(np.uint8)
    return [array_bytes[start : start + CHUNK_BYTES] for start in range(0, len(array_bytes), CHUNK_BYTES)]


def _read_index(archive: zipfile.ZipFile, newest_version: int) -> dict[str, Any]:
    # The hook changes nothing. Each call of it lets the window's thread have the interpreter lock.
    index = json.loads(archive.read(_part(archive, INDEX_PART)), object_hook=lambda fields: fields)
    if not isinstance(index, dict) or index.get("format") != FORMAT:
        raise Damaged("it has another format")

    version = index.get("version")
    if type(version) is not int or not 1 <= version <= MAX_VERSION:
        raise Damaged("it has no version")
    if version > newest_version:
        raise NewerFormat(version)

    if archive.read(_part(archive, SEAL_PART)) != _seal(archive):
        raise Damaged("the seal is broken")
    for key in ("objects", "arrays"):
        if not _is_list_of(index.get(key), dict):
            raise Damaged(f"the index has no list of {key}")
    return index


def _is_list_of(value: Any, item_type: type) -> bool:
    return type(value) is list and all(type(item) is item_type for item in value)


def _size_in_bytes(description: dict[str, Any]) -> int:
    """Return the size of the array that an entry of the index describes."""
    shape: Any = description.get("shape")
    if description.get("type") not in ARRAY_TYPES:
        raise Damaged("an array has an unknown type")
    if not _is_list_of(shape, int) or not 1 <= len(shape) <= MAX_DIMENSIONS or min(shape) < 0:
        raise Damaged("an array has no shape")
    return int(np.dtype(description["type"]).itemsize * math.prod(shape))


def _read_arrays(archive: zipfile.ZipFile, descriptions: list[dict[str, Any]]) -> list[NDArray[Any]]:
    part = _part(archive, ARRAYS_PART)
    if sum(map(_size_in_bytes, descriptions)) != part.file_size:
        raise Damaged("the arrays do not match their index")

    arrays = [np.empty(description["shape"], description["type"]) for description in descriptions]
    with archive.open(part) as stream:  # reading to the end checks the CRC
        for array in arrays:
            for chunk in _byte_chunks(array):
                # The reshape fails if the part ends early.
                chunk[:] = np.frombuffer(stream.read(len(chunk)), np.uint8).reshape(chunk.shape)
                advance(len(chunk) / part.file_size)
    return arrays
