"""The `tricover` command: the command line, given the few things for which it needs Qt.

Each is imported when it is called, so that a command that draws nothing never loads Qt.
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


COLLECT_AFTER = 200_000  # new objects; at Python's 700, a command spends much of its start walking what it imports


class QtDesktop:
    def __init__(self, stack: ExitStack) -> None:
        self._stack, self._language = stack, "en"
        self._child: ChildPainter | None = None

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
        """Another process loads Qt while this one loads the engine. A frozen application has no Python to start."""
        from tricover.reports.child_painter import QtUnavailable, child_painter

        if not getattr(sys, "frozen", False) and "PySide6.QtWidgets" not in sys.modules:
            with suppress(QtUnavailable):
                self._child = self._stack.enter_context(child_painter())

    def painter(self) -> Painter:
        if self._child is not None:
            return self._child.ready(self._language)

        from tricover_gui.files.painter import QtPainter

        return QtPainter()


def main(arguments: Sequence[str] | None = None) -> int:
    if arguments is None and set(sys.argv[1:2]) & set(cli.COMMANDS):
        gc.set_threshold(COLLECT_AFTER)
        atexit.register(gc.freeze)  # nor need it walk them to end
    with ExitStack() as stack:
        return cli.main(sys.argv[1:] if arguments is None else arguments, QtDesktop(stack))


if __name__ == "__main__":
    sys.exit(main())
