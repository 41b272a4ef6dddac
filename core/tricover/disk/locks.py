"""Lock files, which make the writers of one file take turns, across processes and users.

The lock is the operating system's lock on the open file, so it ends with its process. A lock file that a killed
writer left behind therefore holds nobody up, even if it belongs to another user.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tricover.disk.names import lock_path
from tricover.progress import advance
from tricover.text import tr

RETRY_SECONDS = 0.05
ANYONE_MAY_WRITE = 0o666  # The file is empty, and network file systems lock only files that are open for writing.


class LockIsHeld(Exception):
    """Another writer has the lock."""


@contextmanager
def locked(destination: Path, wait: bool = True, shown_name: str | None = None) -> Iterator[bool]:
    """Hold the lock for writing the destination, and yield whether that succeeded.

    It fails where the folder or its file system allows no lock, and without `wait` if another writer has it.
    While it waits, the user sees `shown_name`, or else the destination's name.
    """
    path = lock_path(destination)
    descriptor = None
    while descriptor is None:
        try:
            descriptor = _acquire(path)
        except OSError:
            break
        except LockIsHeld:
            if not wait:
                break
            advance(label=tr("Waiting for someone else to finish saving {file}", file=shown_name or destination.name))
            time.sleep(RETRY_SECONDS)
    try:
        yield descriptor is not None
    finally:
        if descriptor is not None:
            _release(path, descriptor)


if sys.platform == "win32":
    import msvcrt

    def _acquire(path: Path) -> int:
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT)
        try:
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        except OSError as error:
            os.close(descriptor)
            if isinstance(error, PermissionError):
                raise LockIsHeld from None
            raise
        return descriptor

    def _release(path: Path, descriptor: int) -> None:
        with suppress(OSError):
            msvcrt.locking(descriptor, msvcrt.LK_UNLCK, 1)
        os.close(descriptor)
        with suppress(OSError):  # Windows refuses if the next writer has opened it already.
            path.unlink()

else:
    import fcntl

    def _acquire(path: Path) -> int:
        descriptor = _open_lock_file(path)
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            is_current_file = os.path.samestat(os.fstat(descriptor), path.lstat())
        except (BlockingIOError, FileNotFoundError):
            is_current_file = False
        except OSError:  # This file system has no locks.
            _release(path, descriptor)
            raise
        if not is_current_file:  # Another writer has the lock, or has removed the file since we opened it.
            os.close(descriptor)
            raise LockIsHeld
        return descriptor

    def _open_lock_file(path: Path) -> int:
        try:
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT | os.O_EXCL, ANYONE_MAY_WRITE)
        except FileExistsError:
            try:
                return os.open(path, os.O_RDWR | os.O_NOFOLLOW)
            except FileNotFoundError:
                raise LockIsHeld from None
        with suppress(OSError):
            os.fchmod(descriptor, ANYONE_MAY_WRITE)  # whatever the umask
        return descriptor

    def _release(path: Path, descriptor: int) -> None:
        with suppress(OSError):
            path.unlink()
        os.close(descriptor)
