"""The project file: a zip of JSON and plain arrays. docs/file-formats.md describes it."""

import json
import zipfile
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from tricover import __version__
from tricover.errors import InputError
from tricover.features.schema import spelled_as_in
from tricover.methods.registry import all_methods, families_named
from tricover.progress import advance
from tricover.project.migrations import MIGRATIONS, VERSION
from tricover.project.packing import Damaged, Packer, Unpacker
from tricover.records import record
from tricover.scoring.batch import Batch
from tricover.scoring.policy import Policy
from tricover.settings.study import Settings
from tricover.studies.history import Run
from tricover.studies.results import Results
from tricover.studies.running import Study
from tricover.table.table import Table
from tricover.text import tr

FORMAT = "tricover-project"
MAX_PACKING = 100  # how many times its packed size a part may claim, beyond
PACKED_BYTES = 200_000_000  # a larger part is stored as it is, so that every file that is written can be read
QUICK_BYTES = 20_000_000  # more arrays than this cost more time to deflate than they save space
STEP_BYTES = 4_000_000  # between chances to cancel
# What the libraries raise for bytes that are not a sound zip of JSON. Any other error is a fault of the program.
UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, RuntimeError, OverflowError)


@record("project", "table settings study result_settings runs batches model verdict")
@dataclass(frozen=True, eq=False)
class Project:
    table: Table
    settings: Settings  # as the user last left them
    study: Study | None = None
    result_settings: Settings | None = None  # those of the results shown; the study serves them
    runs: tuple[Run, ...] = ()
    batches: tuple[Batch, ...] = ()
    model: Policy | None = None  # only in a file that holds the model alone, as is the study's verdict
    verdict: str = ""

    def results(self) -> Results | None:
        return None if self.study is None or self.result_settings is None else Results(self.study, self.result_settings)


def write_project(project: Project, file: BinaryIO) -> None:
    packer = Packer()
    root = packer.pack(_slimmed(project))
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
    text = json.dumps(index, allow_nan=False, separators=(",", ":"))
    with zipfile.ZipFile(
        file,
        "w",
        zipfile.ZIP_DEFLATED if total < QUICK_BYTES * (1 if project.model is None else 5) else zipfile.ZIP_STORED,
        compresslevel=1 if project.model is None else 6,
    ) as archive:
        archive.writestr("project.json", text, zipfile.ZIP_DEFLATED if len(text) < PACKED_BYTES else zipfile.ZIP_STORED)
        with archive.open("arrays.bin", "w", force_zip64=True) as stream:
            for array in arrays:
                for step in _steps(array):
                    stream.write(step.data)
                    advance(len(step) / total)
        archive.writestr("seal.txt", _seal(archive))


def _slimmed(project: Project) -> Project:
    """Without what the folds' families would rather fit again than store."""
    if (study := project.study) is None:
        return project
    kept = [family.name for family in families_named(study.plan.families) if family.is_kept_for_folds]
    models = [
        replace(fold.model, fitted={name: own for name, own in fold.model.fitted.items() if name in kept})
        for fold in study.folds
    ]
    folds = tuple(replace(fold, model=model) for fold, model in zip(study.folds, models, strict=True))
    return replace(project, study=replace(study, folds=folds))


def _seal(archive: zipfile.ZipFile) -> bytes:
    """Ties the two parts together, so that a part that was edited or swapped and zipped again is noticed."""
    return " ".join(f"{_entry(archive, name).CRC:08x}" for name in ("project.json", "arrays.bin")).encode()


def _entry(archive: zipfile.ZipFile, name: str) -> zipfile.ZipInfo:
    if name not in archive.namelist():
        raise Damaged("a part is missing")
    entry = archive.getinfo(name)
    is_bomb = entry.file_size > MAX_PACKING * entry.compress_size + PACKED_BYTES
    if is_bomb or entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Damaged("not packed as TriCover packs it")
    return entry


def _steps(array: NDArray[Any]) -> list[NDArray[np.uint8]]:
    flat = array.reshape(-1).view(np.uint8)
    return [flat[start : start + STEP_BYTES] for start in range(0, len(flat), STEP_BYTES)]


def read_project(path: Path) -> Project:
    if (project := read_project_or_model(path)).model is not None:
        raise InputError(
            tr(
                "{file} holds a model alone, not a project. It can score new cases, with “tricover score” or in "
                "Python. For anything else, open the project that it was exported from.",
                file=path.name,
            )
        )
    return project


def read_project_or_model(path: Path) -> Project:
    try:
        file = path.open("rb")
    except OSError as error:
        raise InputError(tr("{file} cannot be read: {reason}.", file=path, reason=error.strerror)) from None
    damaged = InputError(tr("{file} is damaged, or is not a TriCover project.", file=path.name))
    try:
        with file, zipfile.ZipFile(file) as archive:
            if sum(entry.compress_size for entry in archive.infolist()) > path.stat().st_size:
                raise Damaged("parts larger than the file")
            index = _read_index(archive, path.name)
            arrays = _read_arrays(archive, index["arrays"])
    except InputError:
        raise
    except (Damaged, *UNREADABLE):
        raise damaged from None
    for migrate in MIGRATIONS[index["version"] - 1 :]:
        migrate(index, arrays)
    all_methods()  # their families define records too
    try:
        project: Project = Unpacker(index["objects"], arrays).unpack(Project, index["project"])
        _check(project)
    except Damaged:
        raise damaged from None
    return _spelled(project)


def _spelled(project: Project) -> Project:
    """The settings may name columns in another case, which must not look like a change."""
    project = replace(project, settings=spelled_as_in(project.table, project.settings))
    if (study := project.study) is None or project.result_settings is None:
        return project
    study = replace(study, settings=spelled_as_in(study.table, study.settings))
    return replace(project, study=study, result_settings=spelled_as_in(study.table, project.result_settings))


def _read_index(archive: zipfile.ZipFile, name: str) -> Any:
    index = json.loads(archive.read(_entry(archive, "project.json")))
    if not isinstance(index, dict) or index.get("format") != FORMAT or index.get("version") not in range(1, 1000):
        raise Damaged("another format")
    if index["version"] > VERSION:
        raise InputError(
            tr(
                "{file} was saved by a newer TriCover (format version {version}). Update TriCover to open it.",
                file=name,
                version=index["version"],
            )
        )
    if archive.read(_entry(archive, "seal.txt")) != _seal(archive):
        raise Damaged("the seal is broken")
    return index


def _read_arrays(archive: zipfile.ZipFile, entries: list[dict[str, Any]]) -> list[NDArray[Any]]:
    kinds = [np.dtype(str(entry["type"])) for entry in entries]
    sizes = [
        kind.itemsize * float(np.prod(entry["shape"], dtype=float)) for kind, entry in zip(kinds, entries, strict=True)
    ]
    stored = _entry(archive, "arrays.bin")
    if any(kind.kind not in "biuf" for kind in kinds) or sum(sizes) != stored.file_size:
        raise Damaged("the arrays do not match their index")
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
        raise Damaged("columns of different lengths")
    if (study := project.study) is None:
        return
    if project.result_settings is None or not study.folds:
        raise Damaged("a study without results")
    values = study.dataset.values
    for fold in study.folds:
        if fold.evidence.cases != len(fold.held_out) or max(fold.held_out.max(), fold.model.given.max()) >= len(values):
            raise Damaged("a fold of other rows")
