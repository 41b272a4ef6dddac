"""What the commands need Qt for. The launcher supplies it, since the engine imports no Qt."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from tricover.commands.console import print_notice

if TYPE_CHECKING:
    from tricover.reports.folder import Painter


class Desktop(Protocol):
    def open_window(self, path: Path | None) -> int: ...

    def add_shortcut(self) -> Sequence[Path | str]: ...

    def use_language(self, code: str) -> None: ...

    def start_painter(self) -> None: ...

    def painter(self) -> Painter: ...


def painter_of(desktop: Desktop) -> Painter | None:
    """Return what draws the plots. If Qt cannot start, say so and return None; the other files do not need it."""
    from tricover.reports.folder import no_plots_notice

    try:
        return desktop.painter()
    except ImportError as error:
        print_notice(no_plots_notice(error))
        return None
