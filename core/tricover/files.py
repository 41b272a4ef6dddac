"""Writing files so that a failure, at any moment, leaves the earlier ones whole."""

import os
import shutil
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from typing import BinaryIO

from tricover.errors import InputError
from tricover.progress import part
from tricover.text import tr

Writer = Callable[[BinaryIO], object]


def readable_name(path: Path) -> str:
    """A file's name as text that can be stored. On Linux a name is any bytes, and need not be UTF-8."""
    return os.fsencode(path.name).decode(errors="replace")


def check_outputs(outputs: Iterable[Path], inputs: Iterable[Path | None] = ()) -> None:
    """Refuses what could not or must not be written. Call it before long work, too."""
    sources = list(inputs)
    for path in outputs:
        with _explained(path):
            if path.is_dir():
                raise InputError(tr("{path} is a folder. Give the name of a file.", path=path))
            if _is_among(path, sources):
                raise InputError(
                    tr("{path} is an input, so it will not be overwritten. Choose another name.", path=path)
                )
            _check_folder(next((folder for folder in path.resolve().parents if folder.exists()), path.parent))
            if path.exists():
                _check_replaceable(path)


def write_files(writers: Mapping[Path, Writer | None], inputs: Iterable[Path | None] = ()) -> None:
    """All or nothing. Each is written beside its place, and they are moved in only once all are complete.

    A file whose writer is None is removed with the same step, unless it is an input.
    """
    sources = list(inputs)
    written = {path: write for path, write in writers.items() if write is not None}
    stale = [path for path in writers if path not in written and path.is_file() and not _is_among(path, sources)]
    check_outputs([*written, *stale], sources)
    drafts: dict[Path, Path] = {}
    try:
        for path, write in written.items():
            with _explained(path), part(1 / len(written)):
                place = path.resolve()  # through a link, to the file that it names
                place.parent.mkdir(parents=True, exist_ok=True)
                drafts[place] = _beside(place, "part")
                _write_draft(drafts[place], place, write)
        _move_in(drafts, stale)
    finally:
        _remove(drafts.values())


def _write_draft(draft: Path, place: Path, write: Writer) -> None:
    with draft.open("xb") as file:
        if place.exists():
            shutil.copymode(place, draft)
        write(file)
        file.flush()
        os.fsync(file.fileno())


def _move_in(drafts: Mapping[Path, Path], stale: list[Path]) -> None:
    """One file is replaced in one step. Of several, the old ones step aside first, so that they can come back."""
    places = [*drafts, *stale]
    aside = {place: _beside(place, "old") for place in places if len(places) > 1 and place.exists()}
    moves = [*aside.items(), *((draft, place) for place, draft in drafts.items())]
    done: list[tuple[Path, Path]] = []
    try:
        for origin, goal in moves:
            with _explained(origin if origin in aside else goal):
                origin.replace(goal)
            done.append((origin, goal))
    except BaseException:  # Ctrl+C too
        for origin, goal in reversed(done):
            with suppress(OSError):
                goal.replace(origin)
        raise
    _remove(aside.values())


def _check_folder(folder: Path) -> None:
    if folder.is_file():
        raise InputError(tr("{path} is a file. Give the name of a folder.", path=folder))
    if not os.access(folder, os.W_OK):
        raise InputError(tr("The folder {path} cannot be written to. Choose another one.", path=folder))


def _check_replaceable(path: Path) -> None:
    if not path.is_file():
        raise InputError(tr("{path} is a device or a pipe. Give the name of a file.", path=path))
    any_writer = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH  # for root, whom the system lets write anything
    if not os.access(path, os.W_OK) or not path.stat().st_mode & any_writer:
        raise InputError(tr("{path} is read-only. Allow writing to it, or choose another name.", path=path))
    if sys.platform == "win32":
        try:
            path.rename(path)  # changes nothing, but is refused for the same reasons as replacing it
        except PermissionError:
            raise InputError(
                tr("{path} is open in another program. Close it there, and try again.", path=path)
            ) from None


def _is_among(path: Path, sources: list[Path | None]) -> bool:
    return path.exists() and any(source is not None and source.exists() and path.samefile(source) for source in sources)


def _beside(place: Path, suffix: str) -> Path:
    return place.with_name(f".{place.name[:40]}.{token_hex(4)}.{suffix}")


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = error.strerror or str(error)
        raise InputError(tr("{path} could not be written: {reason}.", path=path, reason=reason)) from None
