"""The folders of the kernels' cache. Kernels are read from all of them, and written to the first that allows it.

A cached kernel is code that this process will run. So a folder or a file is passed over if another user could have
written it. If no folder is left, the kernels are compiled in memory.
"""

import os
import stat
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from uuid import uuid4
from zlib import crc32

from tricover.kernels.lock import import_with_numba

PACKAGE_FOLDER = Path(__file__).parents[1]
ROOT_USER = 0
# Only the owner may write, whatever the umask. Others may read, since an image is often built by another user.
FOLDER_MODE = 0o755
FILE_MODE = 0o644


def cache_folders() -> list[Path]:
    """Return the folders in order: NUMBA_CACHE_DIR if it is set, the package's own, and the user's."""
    installation = f"kernels-{crc32(os.fsencode(PACKAGE_FOLDER)):08x}"  # two installations must not clear each other's
    chosen_folder = import_with_numba("numba.core.config").CACHE_DIR
    app_folders = import_with_numba("numba.misc.appdirs")
    folders = []
    if chosen_folder:
        folders.append(Path(chosen_folder, f"tricover-{installation}"))
    if not getattr(sys, "frozen", False):  # the self-contained application may be signed, and must then not change
        folders.append(PACKAGE_FOLDER / "__pycache__" / "kernels")
    user_folder = Path(app_folders.user_cache_dir("TriCover", appauthor=False), installation)
    if user_folder.is_absolute():  # without a home, it starts with a literal "~"
        folders.append(user_folder)
    return folders


def read_copies(file_name: str) -> Iterator[bytes]:
    """Yield the contents of the file of this name in each folder that has one."""
    for folder in _trusted_folders():
        with suppress(OSError), (folder / file_name).open("rb") as file:
            if _is_trusted(os.fstat(file.fileno())):  # the open file, since its name could be given to another
                yield file.read()


def has_file_starting_with(prefix: str) -> bool:
    return any(any(folder.glob(f"{prefix}*.nbc")) for folder in _trusted_folders())


def writable_folder() -> Path | None:
    """Return the first folder that can take new kernels, which is created if need be, or None if there is none."""
    for folder in cache_folders():
        with suppress(OSError):
            folder.mkdir(FOLDER_MODE, parents=True, exist_ok=True)
            if _is_trusted(folder.stat()) and os.access(folder, os.W_OK):
                return folder
    return None


def write(path: Path, contents: bytes) -> None:
    """Write the file all at once, since other processes may be reading. A failure, as on a full disk, is ignored."""
    draft = path.with_suffix(f".{uuid4().hex[:8]}.tmp")
    try:
        draft.touch(FILE_MODE, exist_ok=False)
        draft.write_bytes(contents)
        draft.replace(path)
    except OSError:
        delete(draft)


def delete(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _trusted_folders() -> Iterator[Path]:
    for folder in cache_folders():
        with suppress(OSError):
            if _is_trusted(folder.stat()):
                yield folder


def _is_trusted(status: os.stat_result) -> bool:
    """Return whether only this user, root or the owner of TriCover's own code can write to the file or folder."""
    if sys.platform == "win32":  # Its access lists are inherited from the package's folder or the user's profile.
        return True
    trusted_owners = (os.geteuid(), ROOT_USER, PACKAGE_FOLDER.stat().st_uid)
    may_others_write = status.st_mode & (stat.S_IWGRP | stat.S_IWOTH)
    return status.st_uid in trusted_owners and not may_others_write
