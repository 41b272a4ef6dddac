"""Cleaning up after a write that was killed.

A writer holds its destination's lock for as long as its hidden files exist. So whoever gets that lock knows that
any hidden files of that destination belong to a dead writer.
"""

import os
import re
from contextlib import suppress
from pathlib import Path

from tricover.disk.locks import locked
from tricover.disk.names import BACKUP, HIDDEN_NAME, shortened_name

# TriCover 2.0 did not mark its hidden files as its own, so they are recognised only by the file being written.
UNMARKED_NAME_LETTERS = 40


def clean_folder(folder: Path) -> None:
    """Clean up after every dead writer in the folder, and leave the files of live writers alone."""
    matches = [HIDDEN_NAME.fullmatch(name) for name in _names_in(folder)]
    for file_name in {match["file"] for match in matches if match}:
        destination = folder / file_name
        with locked(destination, wait=False) as has_lock:
            if has_lock:
                clean_up_for(destination)


def clean_up_for(destination: Path) -> None:
    """Remove the destination's dead drafts and backups. The caller holds its lock.

    A backup whose file is missing is the only copy left, so it is put back.
    """
    marked = re.escape(shortened_name(destination)) + r"\.tricover-"
    unmarked = re.escape(destination.name[:UNMARKED_NAME_LETTERS]) + r"\."
    pattern = re.compile(rf"\.(?:{marked}|{unmarked})[0-9a-f]{{8}}\.(?P<suffix>part|old)")
    for name in _names_in(destination.parent):
        match = pattern.fullmatch(name)
        if match is None:
            continue
        leftover = destination.with_name(name)
        with suppress(OSError):
            if match["suffix"] == BACKUP and not os.path.lexists(destination):
                leftover.rename(destination)
            else:
                leftover.unlink()


def _names_in(folder: Path) -> list[str]:
    try:
        return [entry.name for entry in os.scandir(folder)]
    except OSError:
        return []
