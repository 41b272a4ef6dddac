"""Writing files, for the window, the commands and the Python interface alike.

Every output goes through `write_files`, which makes three promises.

- A failure at any moment leaves the earlier files whole.
- No input is overwritten.
- No project is replaced or removed, whatever its name, except by a `ProjectWriter` that has found nothing to lose.
"""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from tricover.disk.drafts import Draft
from tricover.disk.leftovers import clean_folder, clean_up_for
from tricover.disk.locks import locked
from tricover.disk.names import BACKUP, lock_path, new_hidden_path
from tricover.disk.permissions import copy_permissions, may_replace
from tricover.disk.scratch import remove_dead_scratch_folders
from tricover.errors import InputError
from tricover.progress import part
from tricover.text import tr

PROJECT_SUFFIX = ".tricover"
# A project is a zip archive that starts with this part. In a zip, the first part's name starts at byte 30.
ZIP_SIGNATURE = b"PK\x03\x04"
FIRST_PART_OFFSET = 30
FIRST_PART_NAME = b"project.json"
STREAM_FOLDERS = (Path("/dev"), Path("/dev/fd"))

Writer = Callable[[BinaryIO], object]


@dataclass(frozen=True)
class ProjectWriter:
    """The only kind of writer that may replace a project or an exported model.

    `check_replacing` gets the path of the existing file, and raises if replacing it would lose someone's work.
    It is called at the last moment, while other writers are locked out.
    """

    write: Writer
    check_replacing: Callable[[Path], object]

    def __call__(self, file: BinaryIO) -> object:
        return self.write(file)


def readable_name(path: Path) -> str:
    """Return a file's name as text that can be stored. On Linux a name is any bytes, and need not be UTF-8."""
    return os.fsencode(path.name).decode(errors="replace")


def write_files(writers: Mapping[Path, Writer | None], inputs: Iterable[Path | None] = ()) -> None:
    """Write all of the files, or none. Each is written as a draft, and they are moved in once all are complete.

    A file whose writer is None is removed in the same step, unless it is an input.
    """
    input_paths = list(inputs)
    outputs = {path: writer for path, writer in writers.items() if writer is not None}
    obsolete = [path for path in writers if path not in outputs and path.is_file() and not _is_among(path, input_paths)]
    _check_paths([*outputs, *obsolete], input_paths)

    destinations = {path: path.resolve() for path in outputs}  # A link stays, and the file that it names is replaced.
    if len(set(destinations.values())) < len(destinations):
        raise InputError(tr("Two of the output files have the same name. Give each a different name."))
    removals = [path.parent.resolve() / path.name for path in obsolete]

    with _only_writer_of([*destinations.values(), *removals]), ExitStack() as cleanup:
        drafts = []
        for path, writer in outputs.items():
            with _explaining_errors(path), part(1 / len(outputs)):
                draft = Draft(destinations[path])
                cleanup.callback(draft.discard)
                _write_draft(draft, writer)
            drafts.append(draft)
        for path in [*outputs, *obsolete]:
            _protect_project(path, writers[path])
        _move_in(drafts, removals)


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path | None] = ()) -> None:
    """Refuse, before any long work, the outputs that `write_files` would refuse. They are not to be projects."""
    paths = list(outputs)
    _check_paths(paths, list(inputs))
    for path in paths:
        _protect_project(path, None)


def check_project_output(path: Path, inputs: Iterable[Path | None], check_replacing: Callable[[Path], object]) -> None:
    """Do what `check_outputs` does, for an output that a `ProjectWriter` with this check will write."""
    _check_paths([path], list(inputs))
    if is_project_file(path):
        check_replacing(path)


def is_project_file(path: Path) -> bool:
    """Return whether the file is a project or an exported model, or may be a damaged one."""
    try:
        if path.stat().st_size == 0:
            return False
        if PROJECT_SUFFIX in (path.suffix.lower(), path.resolve().suffix.lower()):
            return True
        with path.open("rb") as file:
            start = file.read(FIRST_PART_OFFSET + len(FIRST_PART_NAME))
    except OSError:
        return False
    return start.startswith(ZIP_SIGNATURE) and start.endswith(FIRST_PART_NAME)


def _protect_project(path: Path, writer: Writer | None) -> None:
    if not is_project_file(path):
        return
    if not isinstance(writer, ProjectWriter):
        raise InputError(
            tr("{path} is a TriCover project or model, so it will not be overwritten. Choose another name.", path=path)
        )
    with part(0.0):
        writer.check_replacing(path)


@contextmanager
def _only_writer_of(destinations: Sequence[Path]) -> Iterator[None]:
    """Lock the destinations, and clean up after any write in their folders that was killed."""
    remove_dead_scratch_folders()
    for folder in {destination.parent for destination in destinations}:
        with _explaining_errors(folder):
            folder.mkdir(parents=True, exist_ok=True)
        clean_folder(folder)
    destination_by_lock = {lock_path(destination): destination for destination in destinations}
    with ExitStack() as locks:
        # Every writer takes its locks in the same order, so that two cannot wait for each other.
        for _, destination in sorted(destination_by_lock.items()):
            if locks.enter_context(locked(destination)):
                clean_up_for(destination)
        yield


def _write_draft(draft: Draft, writer: Writer) -> None:
    if draft.destination.exists():
        copy_permissions(draft.destination, draft.file.fileno())
    writer(draft.file)
    draft.flush_to_disk()


def _move_in(drafts: Sequence[Draft], removals: Sequence[Path]) -> None:
    """Replace one file in one step. Of several, move the old ones aside first, so that a failure can be undone."""
    for draft in drafts:
        with _explaining_errors(draft.destination):
            draft.finish()
    affected = [*(draft.destination for draft in drafts), *removals]
    backups = {}
    if len(affected) > 1 or removals:
        backups = {path: new_hidden_path(path, BACKUP) for path in affected if path.exists()}

    with ExitStack() as undo:  # It runs after Ctrl+C, too.
        for path, backup in backups.items():
            with _explaining_errors(path):
                path.replace(backup)
            undo.callback(_move_back, backup, path)
        for draft in drafts:
            with _explaining_errors(draft.destination):
                draft.path.replace(draft.destination)
            if len(affected) > 1:
                undo.callback(_move_back, draft.destination, draft.path)
        undo.pop_all()
    for backup in backups.values():
        with suppress(OSError):
            backup.unlink()


def _move_back(path: Path, origin: Path) -> None:
    with suppress(OSError):
        path.replace(origin)


def _check_paths(outputs: Sequence[Path], inputs: Sequence[Path | None]) -> None:
    for path in outputs:
        with _explaining_errors(path):
            if path.is_dir():
                raise InputError(tr("{path} is a folder. Give the name of a file.", path=path))
            if _is_among(path, inputs):
                raise InputError(
                    tr(
                        "{path} is an input or the open project, so it will not be overwritten. Choose another name.",
                        path=path,
                    )
                )
            _check_folder(_nearest_existing_parent(path))
            if path.exists():
                _check_replaceable(path)


def _nearest_existing_parent(path: Path) -> Path:
    for parent in path.resolve().parents:
        if parent.exists():
            return parent
    return path.parent


def _check_folder(folder: Path) -> None:
    if folder.is_file():
        raise InputError(tr("{path} is a file. Give the name of a folder.", path=folder))
    if not os.access(folder, os.W_OK):
        raise InputError(tr("The folder {path} cannot be written to. Choose another one.", path=folder))


def _check_replaceable(path: Path) -> None:
    # After `>> log.csv`, /dev/stdout is a link to that file, and replacing it would lose the earlier lines.
    is_appended_stream = path.parent in STREAM_FOLDERS and path.stat().st_size > 0
    if is_appended_stream or not path.is_file():
        raise InputError(tr("{path} is a device or a pipe. Give the name of a file.", path=path))
    # The system lets root write any file, so the mode is tested as well.
    has_write_bit = path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    if not os.access(path, os.W_OK) or not has_write_bit:
        raise InputError(tr("{path} is read-only. Allow writing to it, or choose another name.", path=path))
    if not may_replace(path.resolve()):
        raise InputError(
            tr(
                "{path} belongs to another user, and its folder has the sticky bit, which lets only the owner "
                "replace a file. Choose another name, or share it in a folder without that bit.",
                path=path,
            )
        )
    if sys.platform == "win32":
        try:
            path.rename(path)  # This changes nothing, but is refused for the same reasons as replacing the file.
        except PermissionError:
            raise InputError(
                tr("{path} is open in another program. Close it there, and try again.", path=path)
            ) from None


def _is_among(path: Path, others: Sequence[Path | None]) -> bool:
    if not path.exists():
        return False
    return any(other is not None and other.exists() and path.samefile(other) for other in others)


@contextmanager
def _explaining_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        raise InputError(tr("{path} could not be written: {reason}.", path=path, reason=reason)) from None
