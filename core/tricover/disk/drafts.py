"""The new content of a file, which is written beside it and takes its place only once it is complete."""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from tricover.disk.names import DRAFT, new_hidden_path

OPEN_FILES = Path("/proc/self/fd")
DEFAULT_MODE = 0o666  # before the umask, as for any new file


class Draft:
    """Where the system allows it, a draft has no name until `finish`, so a killed process leaves nothing behind."""

    def __init__(self, destination: Path) -> None:
        self.destination = destination
        self.path = new_hidden_path(destination, DRAFT)
        unnamed_file = _open_unnamed_file(destination.parent)
        self._is_unnamed = unnamed_file is not None
        self.file: BinaryIO = unnamed_file or self.path.open("x+b")

    def flush_to_disk(self) -> None:
        self.file.flush()
        os.fsync(self.file.fileno())

    def finish(self) -> None:
        """Close the draft, and leave it at `path`."""
        if self._is_unnamed:
            _name_open_file(self.file, self.path)
        self.file.close()

    def discard(self) -> None:
        """Remove the draft, unless it has been moved to its destination."""
        with suppress(OSError):
            self.file.close()
        with suppress(OSError):
            self.path.unlink()


def _open_unnamed_file(folder: Path) -> BinaryIO | None:
    if sys.platform == "linux" and OPEN_FILES.is_dir():
        with suppress(OSError):  # Network file systems, among others, have no unnamed files.
            return os.fdopen(os.open(folder, os.O_TMPFILE | os.O_RDWR, DEFAULT_MODE), "w+b")
    return None


def _name_open_file(file: BinaryIO, path: Path) -> None:
    # os.link follows the link in /proc only if it calls linkat, and a folder's descriptor makes it do so.
    open_files = os.open(OPEN_FILES, os.O_RDONLY)
    try:
        os.link(str(file.fileno()), path, src_dir_fd=open_files, follow_symlinks=True)
    finally:
        os.close(open_files)
