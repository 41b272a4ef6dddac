"""What the window remembers between starts, and where it keeps its own files."""

import json
import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

MOST_RECENT = 8


def text(key: str) -> str:
    return str(_store().value(key, ""))


def remember(key: str, value: str) -> None:
    _store().setValue(key, value)


def recent_files() -> list[Path]:
    try:
        return [Path(name) for name in json.loads(text("recent"))]
    except (ValueError, TypeError):
        return []


def add_recent_file(path: Path) -> None:
    paths = list(dict.fromkeys([path.absolute(), *recent_files()]))[:MOST_RECENT]
    remember("recent", json.dumps([str(known) for known in paths]))


def state_folder() -> Path:
    """For the log and the recovery copies."""
    return _folder(QStandardPaths.StandardLocation.GenericDataLocation)


def _store() -> QSettings:
    path = _folder(QStandardPaths.StandardLocation.GenericConfigLocation) / "preferences.ini"
    return QSettings(str(path), QSettings.Format.IniFormat)


def _folder(kind: QStandardPaths.StandardLocation) -> Path:
    return Path(os.environ.get("TRICOVER_HOME") or Path(QStandardPaths.writableLocation(kind), "TriCover"))
