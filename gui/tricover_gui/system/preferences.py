"""What the window remembers between starts, and where it keeps its own files."""

import json
import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

MAX_RECENT_FILES = 8


def text(key: str) -> str:
    """Return the preference that is stored under this key, or an empty string."""
    return str(_settings().value(key, ""))


def remember(key: str, value: str) -> None:
    """Store a preference for this and later starts."""
    _settings().setValue(key, value)


def recent_files() -> list[Path]:
    """Return the files that were opened last, the latest first."""
    try:
        return [Path(name) for name in json.loads(text("recent"))]
    except (ValueError, TypeError):  # there is no list yet, or it is damaged
        return []


def add_recent_file(path: Path) -> None:
    """Put the file at the top of the recent files."""
    paths = [path.absolute(), *recent_files()]
    distinct_paths = list(dict.fromkeys(paths))
    names = [str(recent_path) for recent_path in distinct_paths[:MAX_RECENT_FILES]]
    remember("recent", json.dumps(names))


def state_folder() -> Path:
    """Return the folder of the fault log and the recovery copies."""
    return _application_folder(QStandardPaths.StandardLocation.GenericDataLocation)


def _settings() -> QSettings:
    folder = _application_folder(QStandardPaths.StandardLocation.GenericConfigLocation)
    return QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)


def _application_folder(location: QStandardPaths.StandardLocation) -> Path:
    """Return TriCover's folder in one of the system's standard locations, unless TRICOVER_HOME names another."""
    chosen_folder = os.environ.get("TRICOVER_HOME")
    if chosen_folder:
        return Path(chosen_folder)
    return Path(QStandardPaths.writableLocation(location), "TriCover")
