"""The steps that adding a shortcut on Linux and on macOS have in common."""

import os
import shutil
import subprocess
from pathlib import Path

_EXECUTABLE_MODE = 0o755
_TIMEOUT_SECONDS = 60


def write_file(path: Path, content: bytes, executable: bool = False) -> None:
    """Write the file, and create its folders if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
    if executable:
        path.chmod(_EXECUTABLE_MODE)


def run_if_installed(program: str, *arguments: str | Path) -> str:
    """Run one of the desktop's utilities and return its output. The shortcut works without them."""
    if not shutil.which(program):
        return ""
    command = [program, *arguments]
    process = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_TIMEOUT_SECONDS)
    return os.fsdecode(process.stdout).strip()
