"""Settings as TOML, which the window saves and `--settings` reads."""

import tomllib
from pathlib import Path
from typing import BinaryIO

import tomli_w

from tricover.errors import InputError
from tricover.settings.study import Settings
from tricover.text import tr

MAX_BYTES = 20_000_000


def settings_text(settings: Settings) -> str:
    """Whatever is left out is at its default."""
    return tomli_w.dumps({"version": settings.version, **settings.model_dump(exclude_defaults=True, exclude_none=True)})


def write_settings(settings: Settings, file: BinaryIO) -> None:
    file.write(settings_text(settings).encode())


def read_settings(path: Path) -> Settings:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(tr("it is too large"))
        values = tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(tr("The settings file {file} cannot be read: {reason}.", file=path, reason=reason)) from None
    try:
        return Settings.checked(values)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None
