"""The project file: a zip of JSON and plain arrays. docs/file-formats.md describes it."""

import json
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from tricover import __version__
from tricover.errors import InputError
from tricover.progress import advance
from tricover.project.packing import Packer, Unpacker
from tricover.records import record
from tricover.scoring.batch import Batch
from tricover.settings.study import Settings
from tricover.study.history import Run
from tricover.study.running import Study
from tricover.table.table import Table
from tricover.text import tr

FORMAT = "tricover-project"
VERSION = 1
MAX_PACKING = 100  # how many times its packed size a part may claim
STEP_BYTES = 4_000_000  # between chances to cancel
DAMAGE = (
    AttributeError,
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    OSError,
    LookupError,
    TypeError,
    ValueError,
    RuntimeError,
    ArithmeticError,
)


@record("project", "table settings study result_settings runs batches")
@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    settings: Settings  # as the user last left them
    study: Study | None = None
    result_settings: Settings | None = None  # those of the results shown; the study serves them
    runs: tuple[Run, ...] = ()
    batches: tuple[Batch, ...] = ()


def write_project(project: Project, file: BinaryIO) -> None:
    packer = Packer()
    root = packer.pack(project)
    arrays = [array.astype(array.dtype.newbyteorder("<"), order="C", copy=False) for array in packer.arrays]
    index = {
        "format": FORMAT,
        "version": VERSION,
        "written_by": __version__,
        "project": root,
        "objects": packer.objects,
        "arrays": [{"type": array.dtype.str, "shape": array.shape} for array in arrays],
    }
    total = sum(array.nbytes for array in arrays)
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("project.json", json.dumps(index, allow_nan=False, separators=(",", ":")))
        # Most of the bytes are row numbers and measurements, which cost more time to deflate than they save space.
        with archive.open(zipfile.ZipInfo("arrays.bin"), "w", force_zip64=True) as stream:
            for array in arrays:
                for step in _steps(array):
                    stream.write(step.data)
                    advance(len(step) / total)
        archive.writestr("seal.txt", _seal(archive))


def _seal(archive: zipfile.ZipFile) -> bytes:
    """Ties the two parts together, so that a part that was edited or swapped and zipped again is noticed."""
    return " ".join(f"{archive.getinfo(name).CRC:08x}" for name in ("project.json", "arrays.bin")).encode()


def _entry(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    entry = archive.getinfo(name)
    is_bomb = entry.file_size > MAX_PACKING * entry.compress_size + 10_000_000
    if is_bomb or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("not packed as TriCover packs it")
    return entry


def _steps(array: NDArray[Any]) -> list[NDArray[np.uint8]]:
    flat = array.reshape(-1).view(np.uint8)
    return [flat[start : start + STEP_BYTES] for start in range(0, len(flat), STEP_BYTES)]


def read_project(path: Path) -> Project:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}.", file=path, reason=error.strerror)) from None
    try:
        with file, zipfile.ZipFile(file) as archive:
            if sum(entry.compress_size for entry in archive.infolist()) > path.stat().st_size:
                raise ValueError("parts larger than the file")
            index = _read_index(archive, path.name)
            arrays = _read_arrays(archive, index["arrays"])
        project: Project = Unpacker(index["objects"], arrays.__getitem__).unpack(Project, index["project"])
        _check(project)
    except DAMAGE:
        raise InputError(tr("{file} is damaged, or is not a TriCover project.", file=path.name)) from None
    return project


def _read_index(archive: zipfile.ZipFile, name: str) -> Any:
    index = json.loads(archive.read(_entry(archive, "project.json")))
    if index["format"] != FORMAT or index["version"] < 1:
        raise ValueError("another format")
    if index["version"] > VERSION:
        raise InputError(
            tr(
                "{file} was saved by a newer TriCover (format version {version}). Update TriCover to open it.",
                file=name,
                version=index["version"],
            )
        )
    if archive.read(_entry(archive, "seal.txt")) != _seal(archive):
        raise ValueError("the seal is broken")
    return index


def _read_arrays(archive: zipfile.ZipFile, entries: list[dict[str, Any]]) -> list[NDArray[Any]]:
    kinds = [np.dtype(str(entry["type"])) for entry in entries]
    sizes = [
        kind.itemsize * float(np.prod(entry["shape"], dtype=float)) for kind, entry in zip(kinds, entries, strict=True)
    ]
    stored = _entry(archive, "arrays.bin")
    if any(kind.kind not in "biuf" for kind in kinds) or sum(sizes) != stored.file_size:
        raise ValueError("the arrays do not match their index")
    arrays = [np.empty(entry["shape"], kind) for kind, entry in zip(kinds, entries, strict=True)]
    with archive.open(stored) as stream:  # reading to the end checks the CRC
        for array in arrays:
            for step in _steps(array):
                step[:] = np.frombuffer(stream.read(len(step)), np.uint8).reshape(step.shape)
                advance(len(step) / stored.file_size)
    return arrays


def _check(project: Project) -> None:
    """The zip's checksums catch damaged bytes. This catches parts that do not belong together."""
    if any(column.values.shape != (project.table.rows,) for column in project.table.columns):
        raise ValueError("columns of different lengths")
    if (study := project.study) is None:
        return
    if project.result_settings is None or not study.folds:
        raise ValueError("a study without results")
    values = study.dataset.values
    for fold in study.folds:
        if fold.evidence.cases != len(fold.held_out) or max(fold.held_out.max(), fold.model.given.max()) >= len(values):
            raise ValueError("a fold of other rows")
