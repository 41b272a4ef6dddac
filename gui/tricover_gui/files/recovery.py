"""A copy of unsaved work, for the next start after a crash. A lock file says which copies belong to a live window."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from secrets import token_hex
from time import monotonic
from typing import Any

from PySide6.QtCore import QLockFile, QObject, QTimer, Signal

from tricover.files import write_files
from tricover.text import tr
from tricover_gui.document.document import Document
from tricover_gui.files.saving import SUFFIX, Saver
from tricover_gui.system.preferences import state_folder

LEAST_PAUSE_MS = 2000
PAUSE_PER_WRITE = 20  # a large project is copied less often, so that copying takes a twentieth of the time at most


@dataclass(eq=False)
class Leftover:
    """A recovery copy, with a note beside it on where the work came from."""

    copy: Path
    name: str = ""
    path: Path | None = None
    inputs: list[Path] = field(default_factory=list)
    baseline: dict[str, Any] = field(default_factory=dict)  # the fields of the saver's

    def __post_init__(self) -> None:
        self.note = self.copy.with_suffix(".json")
        self.lock = QLockFile(str(self.copy.with_suffix(".lock")))
        self.lock.setStaleLockTime(0)  # stale only when its process is gone

    def claim(self) -> bool:
        with suppress(OSError):
            self.copy.parent.mkdir(parents=True, exist_ok=True)
        return self.lock.isLocked() or self.lock.tryLock(0)

    def read_note(self) -> None:
        with suppress(OSError, ValueError, LookupError, TypeError):
            note = json.loads(self.note.read_bytes())
            self.name, self.inputs = note["name"], [Path(name) for name in note["inputs"]]
            self.path = Path(note["path"]) if note["path"] else None
            self.baseline = note["baseline"]

    def erase(self) -> None:
        for path in self.copy.parent.glob(f"*{self.copy.stem}*"):  # also the drafts of a write that was killed
            if path.suffix != ".lock":
                with suppress(OSError):
                    path.unlink()


def find_leftover() -> Leftover | None:
    """The newest copy that no window holds. It comes locked, so that no other window offers it too."""
    for copy in sorted((state_folder() / "recovery").glob(f"*{SUFFIX}"), key=_age, reverse=True):
        if (leftover := Leftover(copy, copy.name)).claim():
            leftover.read_note()
            return leftover
    return None


def _age(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:  # its window has just closed
        return 0.0


class Recovery(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, saver: Saver) -> None:
        super().__init__(document)
        self._document, self._saver = document, saver
        self._own = Leftover(state_folder() / "recovery" / f"{token_hex(8)}{SUFFIX}")
        self._timer = QTimer(self, singleShot=True, interval=LEAST_PAUSE_MS)
        self._timer.timeout.connect(self.save_now)
        saver.changed.connect(self._follow)

    def adopt(self, leftover: Leftover) -> None:
        """Recovered work keeps its copy until it is saved or given up."""
        self._document.background.cancel("recovery")
        self._document.background.submit(self._own, self._own.erase, lambda _nothing: None)
        self._own = leftover

    def save_now(self) -> None:
        project, own, inputs = self._document.project, self._own, list(self._document.inputs)
        if project is None or not self._saver.has_changes:
            return
        path = self._saver.path
        note = {"name": self._saver.name, "path": path and str(path.absolute())}
        sources, baseline = [str(source.absolute()) for source in inputs], self._saver.baseline
        own.claim()

        def work() -> float:
            from tricover.project.file import write_project

            started = monotonic()
            text = json.dumps({**note, "inputs": sources, "baseline": asdict(baseline) if baseline else {}})
            # The copy comes first: with a newer baseline, an older copy would seem to have removed the later reviews.
            write_files({own.copy: lambda file: write_project(project, file)})
            write_files({own.note: lambda file: file.write(text.encode())})
            return monotonic() - started

        self._document.background.submit(
            "recovery",
            work,
            lambda seconds: self._timer.setInterval(max(LEAST_PAUSE_MS, round(1000 * PAUSE_PER_WRITE * seconds))),
            lambda reason: self.failed.emit(tr("No recovery copy could be kept. {reason}", reason=reason)),
        )

    def close(self) -> None:
        """After the workers have stopped."""
        self._timer.stop()
        self._own.erase()
        self._own.lock.unlock()

    def _follow(self) -> None:
        if not self._saver.has_changes:
            self._timer.stop()
            self._document.background.submit("recovery", self._own.erase, lambda _nothing: None)
        elif not self._timer.isActive():
            self._timer.start()
