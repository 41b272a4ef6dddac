"""Settings as TOML, which the window saves and `--settings` reads."""

import tomllib
from pathlib import Path
from typing import Any, BinaryIO

import tomli_w

from tricover.errors import InputError
from tricover.settings.released_defaults import add_defaults, remove_defaults
from tricover.settings.study import Settings
from tricover.text import tr

MAX_BYTES = 20_000_000


def write_settings(settings: Settings, file: BinaryIO) -> None:
    """Write every setting that has a value. TOML has no null, so one that is None is left out."""
    tomli_w.dump(settings.model_dump(mode="json", exclude_none=True), file)


def settings_text(settings: Settings) -> str:
    """Return a short settings file for a report. It leaves out the defaults that its `version` stands for."""
    values = settings.model_dump(mode="json", exclude_none=True)
    remove_defaults(values)
    return tomli_w.dumps({"version": settings.version, **values})


def read_settings(path: Path) -> Settings:
    """Read a settings file. A key that it leaves out has the default of its `version`, or without one today's."""
    values = _read_toml(path)
    if values.get("version") == 1:
        add_defaults(values)
    try:
        return Settings.checked(values)
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise ValueError(tr("it is too large"))
        return tomllib.loads(path.read_text("utf-8-sig"))
    except (OSError, ValueError, RecursionError) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise InputError(tr("The settings file {file} cannot be read: {reason}.", file=path, reason=reason)) from None
