"""Where the self-contained application keeps its compiled kernels. scripts/app_startup.py names this class to numba."""

import hashlib
import sys
from functools import cache
from pathlib import Path

from numba.core.caching import UserWideCacheLocator


class ApplicationCache(UserWideCacheLocator):  # type: ignore[misc]
    """Keeps the kernels in the user's cache folder, since the application's own folder may be read-only or signed."""

    def get_source_stamp(self) -> str:
        """Return a stamp that changes with the build, and is the same for its window and its console program.

        numba's own stamp is that of the running program, so on Windows each of the two would discard the other's
        kernels.
        """
        window_program = Path(sys.executable).with_stem("TriCover")
        engine_folder = Path(__file__).parents[2] / "tricover"
        return _build_checksum(window_program, engine_folder)


@cache
def _build_checksum(program: Path, engine_folder: Path) -> str:
    """Hash the program and the engine's source files, which lie beside the program rather than in it."""
    source_files = sorted(engine_folder.rglob("*.py"))
    digest = hashlib.sha256()
    for file in [program, *source_files]:
        if file.exists():
            digest.update(file.read_bytes())
    return digest.hexdigest()
