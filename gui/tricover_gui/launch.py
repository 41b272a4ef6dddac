"""The `tricover` command: the command line, given the few things for which it needs Qt.

Each is imported when it is called, so that a command that draws nothing never loads Qt.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from tricover import cli

if TYPE_CHECKING:
    from tricover.reports.folder import Painter


class QtDesktop:
    def open_window(self, path: Path | None) -> int:
        from tricover_gui.app.application import open_window

        return open_window(path)

    def add_shortcut(self) -> Sequence[Path | str]:
        from tricover_gui.system.shortcut import add_shortcut

        return add_shortcut()

    def use_language(self, code: str) -> None:
        from tricover_gui.system.language import use_language

        use_language(code)

    def painter(self) -> Painter:
        from tricover_gui.files.painter import QtPainter

        return QtPainter()


def main(arguments: Sequence[str] | None = None) -> int:
    return cli.main(sys.argv[1:] if arguments is None else arguments, QtDesktop())


if __name__ == "__main__":
    sys.exit(main())
