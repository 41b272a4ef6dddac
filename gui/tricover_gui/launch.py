"""The `tricover` command: the command line of `core`, together with the few services for which it needs Qt.

Each service imports its modules when it is called, so that a command that draws nothing never loads Qt.
"""

from __future__ import annotations

import atexit
import gc
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from tricover import cli

if TYPE_CHECKING:
    from tricover.reports.child_painter import ChildPainter
    from tricover.reports.folder import Painter


# The cycle collector runs after this many new objects. At Python's default of 700, a command spends much of its start
# walking the objects that it imports. The threshold lies above their number, since even one pass over them is slow.
GARBAGE_COLLECTION_THRESHOLD = 1_000_000


class QtDesktop:
    """The services that `cli.main` asks of a desktop. `exit_stack` ends any child process with the command."""

    def __init__(self, exit_stack: ExitStack) -> None:
        self._exit_stack = exit_stack
        self._language = "en"
        self._child_painter: ChildPainter | None = None

    def open_window(self, path: Path | None) -> int:
        from tricover_gui.app.application import open_window

        return open_window(path)

    def add_shortcut(self) -> Sequence[Path | str]:
        from tricover_gui.system.shortcut import add_shortcut

        return add_shortcut()

    def use_language(self, code: str) -> None:
        from tricover_gui.system.language import use_language

        use_language(code)
        self._language = code

    def start_painter(self) -> None:
        """Start a child process that loads Qt for the plots while this process loads the engine."""
        from tricover.reports.child_painter import QtUnavailable, child_painter

        is_self_contained = getattr(sys, "frozen", False)  # then there is no Python to start
        is_qt_loaded = "PySide6.QtWidgets" in sys.modules
        if is_self_contained or is_qt_loaded:
            return
        with suppress(QtUnavailable):
            self._child_painter = self._exit_stack.enter_context(child_painter())

    def painter(self) -> Painter:
        """Return the child process's painter if one was started, or else a painter in this process."""
        if self._child_painter is not None:
            return self._child_painter.ready(self._language)

        from tricover_gui.files.painter import QtPainter

        return QtPainter()


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command or open the window, and return the exit code. The arguments default to those of the process."""
    if arguments is None:
        arguments = sys.argv[1:]
        if arguments and arguments[0] in cli.COMMANDS:
            _collect_garbage_rarely()
    with ExitStack() as exit_stack:
        return cli.main(arguments, QtDesktop(exit_stack))


def _collect_garbage_rarely() -> None:
    """This suits a process that runs one command and ends, but not a program that calls `main`."""
    gc.set_threshold(GARBAGE_COLLECTION_THRESHOLD)
    atexit.register(gc.freeze)  # spares the last collection, at exit


if __name__ == "__main__":
    sys.exit(main())
