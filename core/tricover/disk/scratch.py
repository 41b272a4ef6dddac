"""Temporary folders for libraries that need named files, as XlsxWriter does.

They hold users' data, and a killed process cannot remove its own. So each is locked while it is in use, and any later
write removes those that nobody has locked.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex
from tempfile import gettempdir

from tricover.disk.locks import locked

PREFIX = "tricover-scratch-"
OWNER_ONLY = 0o700


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Yield a new, private folder within the system's temporary folder, and remove it afterwards."""
    folder = Path(gettempdir(), PREFIX + token_hex(8))
    with locked(folder):
        folder.mkdir(OWNER_ONLY)
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)


def remove_dead_scratch_folders() -> None:
    """Remove the folders of killed processes, and leave those that are in use."""
    with suppress(OSError):
        for folder in Path(gettempdir()).glob(PREFIX + "*"):
            with locked(folder, wait=False) as has_lock:
                if has_lock:
                    shutil.rmtree(folder, ignore_errors=True)
