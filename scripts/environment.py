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
SOURCE_ROOTS = (ROOT / "core", ROOT / "gui")

# What Qt and numba are built for, in the versions of pyproject.toml. docs/install.md lists the same, and
# scripts/check-wheels checks them.
OLDEST_PYTHON, NEWEST_PYTHON = (3, 11), (3, 15)
OLDEST_MACOS = 14
OLDEST_GLIBC = {"x86_64": (2, 34), "aarch64": (2, 39)}
PYTHON_FOR_WINDOWS_ON_ARM = (3, 14)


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


def unmet_need() -> str:
    """Asked before pip, whose own failure on such a system looks like one of the network."""
    import platform
    import sysconfig

    python, machine = sys.version_info[:2], platform.machine()
    if not OLDEST_PYTHON <= python <= NEWEST_PYTHON:
        return "Python {}.{} to {}.{}, not {}.{}".format(*OLDEST_PYTHON, *NEWEST_PYTHON, *python)
    if sys.maxsize < 2**32:
        return "a 64-bit Python"
    if platform.system() == "Darwin":
        if machine != "arm64":
            return "a Mac with Apple silicon, and a Python built for it. This Python is built for Intel"
        if _numbers(release := platform.mac_ver()[0]) < (OLDEST_MACOS,):
            return f"macOS {OLDEST_MACOS} or newer, not {release}"
    if sysconfig.get_platform() == "win-arm64" and python != PYTHON_FOR_WINDOWS_ON_ARM:
        return "Python for x64, or Python {}.{} for ARM".format(*PYTHON_FOR_WINDOWS_ON_ARM)
    if platform.system() == "Linux":
        if machine not in OLDEST_GLIBC:
            return f"an x86-64 or 64-bit ARM processor, not {machine}"
        library, version = platform.libc_ver()
        if library != "glibc" or _numbers(version) < OLDEST_GLIBC[machine]:
            return "a Linux with glibc {}.{} or newer".format(*OLDEST_GLIBC[machine])
    return ""


def _numbers(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".") if part.isdigit())


def _set_up(extra: str) -> None:
    if need := unmet_need():
        sys.exit(f"TriCover needs {need}. See docs/install.md for the systems that it runs on.")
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
        if extra != "app":  # the application compiles for itself
            _compile()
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
    make_paths_relative()  # an earlier version's set-up may have left a Python that cannot start
    pip = subprocess.run(
        [PYTHON, "-I", "-m", "pip", "install", "--editable", f".[{extra}]" if extra else "."],
        cwd=ROOT,
        env={**os.environ, "PIP_USER": "0", "PIP_NO_INPUT": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"},
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        pass_fds=() if sys.platform == "win32" else (lock,),  # a pip that outlives this process keeps the lock
    )
    make_paths_relative()
    if pip.returncode >= 0:  # not killed, so pip has left the environment in order
        HOME_STAMP.write_bytes(bytes(ROOT))
    if pip.returncode:
        sys.exit("TriCover's libraries could not be installed. Check the message above and the network, and try again.")


def make_paths_relative() -> None:
    """pip names this folder in a .pth file, in UTF-8. Python on Windows reads that in the ANSI code page, or dies."""
    packages = "Lib/site-packages" if sys.platform == "win32" else "lib/*/site-packages"
    for file in VENV.glob(f"{packages}/*tricover*.pth"):
        file.write_text("".join(f"{os.path.relpath(root, file.parent)}\n" for root in SOURCE_ROOTS), "ascii")


def _compile() -> None:
    """A failure here is no reason to stop: the first study then compiles, or shows the fault."""
    import subprocess

    _say("Compiling the engine for this computer.")
    for arguments in (["compileall", "-q", *map(str, SOURCE_ROOTS)], ["tricover.warm_up"]):
        subprocess.run([PYTHON, "-I", "-m", *arguments], stdin=subprocess.DEVNULL, stdout=sys.stderr)
