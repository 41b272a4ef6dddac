"""Where the self-contained application keeps its compiled kernels. scripts/app_startup.py names this class to numba."""

import hashlib
import sys
from functools import cache
from pathlib import Path

from numba.core.caching import UserWideCacheLocator


class ApplicationCache(UserWideCacheLocator):  # type: ignore[misc]
    """In the user's cache folder, since the application's own may be read-only, or signed."""

    def get_source_stamp(self) -> str:
        """numba stamps with the running program, so on Windows the two would each throw away the other's kernels."""
        return _checksum(Path(sys.executable).with_stem("TriCover"), Path(__file__).parents[2] / "tricover")


@cache
def _checksum(program: Path, engine: Path) -> str:
    """The engine's sources lie beside the program, not in it."""
    digest = hashlib.sha256()
    for file in filter(Path.exists, [program, *sorted(engine.rglob("*.py"))]):
        digest.update(file.read_bytes())
    return digest.hexdigest()
