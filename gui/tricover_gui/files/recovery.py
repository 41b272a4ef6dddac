"""A copy of unsaved work, which the next start offers after a crash."""

import json
from contextlib import suppress
from functools import partial
from pathlib import Path
from secrets import token_hex
from time import monotonic
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from tricover.disk.leftovers import clean_folder
from tricover.files import PROJECT_SUFFIX, ProjectWriter, write_files
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.saving import Saver
from tricover_gui.system.preferences import state_folder

MIN_PAUSE_MS = 2000
PAUSE_PER_WRITE = 20  # A large project is copied less often, so that copying takes at most a twentieth of the time.


class RecoveryCopy:
    """A project file, a JSON note on where the work came from, and a lock that is held while a window uses them."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.note_path = path.with_suffix(".json")
        self.lock = QLockFile(str(path.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # It is stale only when its process is gone.

        # `read_note` fills these in.
        self.name = path.name
        self.project_path: Path | None = None
        self.inputs: list[Path] = []
        self.stored_baseline: dict[str, Any] = {}

    def claim(self) -> bool:
        """Take the lock, and return False if another window has it."""
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        return self.lock.isLocked() or self.lock.tryLock(0)

    def read_note(self) -> None:
        """Read as much of the note as is there. The copy can be recovered without it."""
        with suppress(OSError, ValueError, LookupError, TypeError):
            note = json.loads(self.note_path.read_bytes())
            self.name = note["name"]
            self.inputs = [Path(name) for name in note["inputs"]]
            self.project_path = Path(note["path"]) if note["path"] else None
            self.stored_baseline = note["baseline"]

    def erase(self) -> None:
        """Remove the copy, its note, and any drafts of them that a killed write left."""
        for path in self.path.parent.glob(f"*{self.path.stem}*"):
            if path.suffix != ".lock":
                with suppress(OSError):
                    path.unlink()


def find_abandoned_copy() -> RecoveryCopy | None:
    """Return the newest copy that no window holds. It comes locked, so that no other window offers it too."""
    folder = _recovery_folder()
    clean_folder(folder)
    for path in sorted(folder.glob(f"*{PROJECT_SUFFIX}"), key=_modification_time, reverse=True):
        copy = RecoveryCopy(path)
        if copy.claim():
            copy.read_note()
            return copy
    return None


def _recovery_folder() -> Path:
    return state_folder() / "recovery"


def _modification_time(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # Its window has just closed.
        return 0.0


class RecoveryKeeper(QObject):
    """Keeps this window's recovery copy up to date while there are unsaved changes."""

    failed = Signal(str)

    def __init__(self, document: Document, saver: Saver) -> None:
        super().__init__(document)
        self._document = document
        self._saver = saver
        self.copy = RecoveryCopy(_recovery_folder() / f"{token_hex(8)}{PROJECT_SUFFIX}")
        self._timer = QTimer(self, singleShot=True, interval=MIN_PAUSE_MS)
        self._timer.timeout.connect(self.save_now)
        saver.changed.connect(self._follow_changes)

    def adopt(self, recovered: RecoveryCopy) -> None:
        """Make a recovered copy this window's own, so that it stays until the work is saved or given up."""
        self._document.background.cancel("recovery")
        self._document.background.submit(self.copy, self.copy.erase, lambda _nothing: None)
        self.copy = recovered

    def save_now(self) -> None:
        project = self._document.project
        if project is None or not self._saver.has_changes:
            return
        copy = self.copy
        note = self._note()
        copy.claim()

        def work() -> float:
            from tricover.project.file import write_project

            started = monotonic()
            # The earlier copy is of this window's own work, so replacing it loses nothing.
            copy_writer = ProjectWriter(partial(write_project, project), check_replacing=lambda _path: None)
            # The copy comes first: with a newer baseline, an older copy would seem to have removed the later reviews.
            write_files({copy.path: copy_writer})
            write_files({copy.note_path: lambda file: file.write(json.dumps(note).encode())})
            return monotonic() - started

        self._document.background.submit("recovery", work, self._adjust_pause, self._report_failure)

    def close(self) -> None:
        """Remove the copy. Call it only after the workers have stopped."""
        self._timer.stop()
        self.copy.erase()
        self.copy.lock.unlock()

    def _note(self) -> dict[str, Any]:
        from tricover.project.baseline import Baseline, baseline_to_json

        project_path = self._document.path
        return {
            "name": self._saver.name,
            "path": None if project_path is None else str(project_path.absolute()),
            "inputs": [str(path.absolute()) for path in self._document.inputs],
            "baseline": baseline_to_json(self._saver.baseline or Baseline()),
        }

    def _adjust_pause(self, write_seconds: float) -> None:
        pause_ms = round(1000 * PAUSE_PER_WRITE * write_seconds)
        self._timer.setInterval(max(MIN_PAUSE_MS, pause_ms))

    def _report_failure(self, reason: str) -> None:
        self.failed.emit(tr("A recovery copy of your work could not be saved. {reason}", reason=reason))

    def _follow_changes(self) -> None:
        if not self._saver.has_changes:
            self._timer.stop()
            self._document.background.submit("recovery", self.copy.erase, lambda _nothing: None)
        elif not self._timer.isActive():
            self._timer.start()
