"""The project's own Python environment, `.venv`: made on first use, and entered at once from then on.

Any Python may start this file, so it uses only the standard library and syntax that old versions can read.
"""

from __future__ import annotations

import os
import sys
from pathlib import Path

TYPE_CHECKING = False  # importing typing would slow every start
if TYPE_CHECKING:
    from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")

LOCK = VENV / "setup.lock"
HOME_STAMP = VENV / "setup.home"  # the folder that the environment was made for; absent while pip is at work
LIBRARIES_STAMP = VENV / "setup.libraries"
OLDEST_PYTHON = (3, 11)


def enter(arguments: list[str], extra: str = "") -> NoReturn:
    """Become the environment's Python, with these arguments."""
    prepare(extra)
    command = [str(PYTHON), *arguments]
    if sys.platform == "win32":  # there, exec returns to the shell at once and loses the exit code
        import signal
        import subprocess

        signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C reaches the child too
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


def prepare(extra: str = "") -> None:
    """Make sure that the environment holds the project, and the named extra of pyproject.toml."""
    if not is_ready(extra):
        try:
            _set_up(extra)
        except KeyboardInterrupt:
            _say("Set-up was interrupted. It starts afresh next time.")
            sys.exit(130)
        except OSError as error:
            sys.exit(f"TriCover cannot set itself up in {VENV}: {error}\nMove it to a folder that you can write to.")
    elif not LIBRARIES_STAMP.exists():
        _check_libraries(install=False)


def is_ready(extra: str = "") -> bool:
    return PYTHON.exists() and _read(_extra_stamp(extra)) == _recipe()


def _extra_stamp(extra: str) -> Path:
    return VENV / f"setup.has-{extra or 'project'}"


def _recipe() -> bytes:
    return bytes(ROOT) + b"\n" + (ROOT / "pyproject.toml").read_bytes()


def _read(stamp: Path) -> bytes:
    try:
        return stamp.read_bytes()
    except OSError:
        return b""


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def _set_up(extra: str) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"TriCover needs Python 3.11 or newer, not {sys.version.split()[0]}: see https://www.python.org")
    VENV.mkdir(exist_ok=True)
    with LOCK.open("a") as lock:
        _acquire(lock.fileno())
        if is_ready(extra):
            return
        _say(f"Setting up TriCover in {VENV}. This happens once and takes a few minutes.")
        recipe = _recipe()
        _check_libraries(install=True)
        if not PYTHON.exists() or _read(HOME_STAMP) != bytes(ROOT):
            _create()
        _install(extra, lock.fileno())
        for name in {"", extra}:
            _extra_stamp(name).write_bytes(recipe)
        _say("Set-up is done.")


def _acquire(lock: int) -> None:
    """Wait for any other set-up. The system frees the lock of a process that dies."""
    import time

    waiting = False
    while True:
        try:
            if sys.platform == "win32":
                import msvcrt

                msvcrt.locking(lock, msvcrt.LK_NBLCK, 1)
            else:
                import fcntl

                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        except (BlockingIOError, PermissionError):
            if not waiting:
                _say("Waiting for another set-up of TriCover to finish.")
            waiting = True
            time.sleep(0.2)


def _check_libraries(install: bool) -> None:
    import system_packages

    if system_packages.provide(install):
        import contextlib

        with contextlib.suppress(OSError):  # the folder may belong to another user
            LIBRARIES_STAMP.touch()


def _create() -> None:
    """Start from nothing: an environment that was moved or half installed cannot be trusted."""
    import shutil
    import subprocess
    import venv

    for entry in sorted(VENV.iterdir(), key=lambda entry: not entry.name.startswith("setup.")):  # stamps go first
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        elif entry not in (LOCK, LIBRARIES_STAMP):
            entry.unlink()
    try:
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    except subprocess.CalledProcessError:
        sys.exit(f"{sys.executable} cannot make an environment: its venv or ensurepip module is missing.")


def _install(extra: str, lock: int) -> None:
    import subprocess

    HOME_STAMP.unlink(missing_ok=True)
    pip = subprocess.run(
        [PYTHON, "-I", "-m", "pip", "install", "--editable", f".[{extra}]" if extra else "."],
        cwd=ROOT,
        env={**os.environ, "PIP_USER": "0", "PIP_NO_INPUT": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"},
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        pass_fds=() if sys.platform == "win32" else (lock,),  # a pip that outlives this process keeps the lock
    )
    if pip.returncode >= 0:  # not killed, so pip has left the environment in order
        HOME_STAMP.write_bytes(bytes(ROOT))
    if pip.returncode:
        sys.exit("TriCover's libraries could not be installed. Check the message above and the network, and try again.")
