"""The binary formats that store typed columns, and the message for a file that its library cannot read."""

import importlib.util
import sys
import sysconfig
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tricover.errors import Cancelled, InputError
from tricover.reading.phrases import brief
from tricover.reading.stata_spss import read_spss, read_stata
from tricover.reading.typed_table import TypedTable
from tricover.reading.waiting import run_cancellable
from tricover.text import tr

PYARROW_REQUIREMENT = "pyarrow>=18,<30"  # the extra `parquet` of pyproject.toml
_LONGEST_REASON = 150  # characters of a library's own message


def _read_parquet(file: str, content: bytes) -> TypedTable:
    if importlib.util.find_spec("pyarrow") is None:
        raise _missing_pyarrow(file)
    from tricover.reading.parquet import read_parquet

    return read_parquet(file, content)


TYPED_READERS: dict[str, Callable[[str, bytes], TypedTable]] = {
    ".dta": read_stata,
    ".sav": read_spss,
    ".zsav": read_spss,
    ".parquet": _read_parquet,
    ".pq": _read_parquet,
}


def read_typed(file: str, suffix: str, content: bytes) -> TypedTable:
    """Read a file whose suffix is one of `TYPED_READERS`."""
    read = TYPED_READERS[suffix]
    with reporting_damage(file):
        return run_cancellable(lambda: read(file, content))


@contextmanager
def reporting_damage(file: str) -> Iterator[None]:
    """Turn whatever a library raises into an `InputError` that calls the file damaged."""
    try:
        yield
    except (InputError, Cancelled, MemoryError, KeyboardInterrupt, SystemExit, GeneratorExit):
        raise
    except BaseException as error:  # a panic in calamine is not an Exception
        reason = brief(str(error), _LONGEST_REASON)
        raise InputError(
            tr("{file} is damaged or password-protected ({reason}). Save it again as CSV.", file=file, reason=reason)
        ) from error


def _missing_pyarrow(file: str) -> InputError:
    if sysconfig.get_platform() == "win-arm64":
        return InputError(
            tr(
                "{file} needs the library pyarrow, which has no build for Windows on ARM. Save the table as CSV, or "
                "run TriCover with Python for x64.",
                file=file,
            )
        )
    return InputError(
        tr(
            "{file} needs the library pyarrow. Run this in a terminal, then start TriCover again: {command}",
            file=file,
            command=_install_command(PYARROW_REQUIREMENT),
        )
    )


def _install_command(requirement: str) -> str:
    """Return the command that installs into TriCover's own environment, which a bare `pip` would miss."""
    python = sys.executable.replace("pythonw.exe", "python.exe")  # pythonw would show no output
    if not all(character.isalnum() or character in "/\\:._-" for character in python):
        python = f'"{python}"'
    if importlib.util.find_spec("pip") is None:  # uv makes environments without pip
        return f'uv pip install --python {python} "{requirement}"'
    return f'{python} -m pip install "{requirement}"'
