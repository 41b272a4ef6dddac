"""A painter that has a child process draw, so that Qt never enters the caller's process.

The two exchange pickles over their own pipes. `tricover_gui.files.paint_service` is the other end.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any, BinaryIO

if TYPE_CHECKING:  # the command starts the child before it imports the engine, so that both load at once
    from tricover.reports.content import Pictures, Report
    from tricover.views.blocks import Plot

SERVICE = "tricover_gui.files.paint_service"


class QtUnavailable(ImportError):
    """Qt cannot draw on this computer. The message says why."""


class ChildPainter:
    def __init__(self, child: subprocess.Popen[bytes], errors: IO[bytes]) -> None:
        self._child, self._errors = child, errors

    def ready(self, language: str = "en") -> ChildPainter:
        """Raises `QtUnavailable` if Qt cannot start."""
        self.ask("language", language)
        return self

    def pictures(self, plots: Sequence[Plot]) -> Pictures:
        return dict(zip(plots, self.ask("pictures", [_plain(plot) for plot in plots]), strict=True))

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None:
        from tricover.views.blocks import Plot

        plain = {plot: _plain(plot) for plot in report.plots}
        sections = tuple(
            replace(section, blocks=[plain[block] if isinstance(block, Plot) else block for block in section.blocks])
            for section in report.sections
        )
        file.write(self.ask("pdf", replace(report, sections=sections), {plain[plot]: pictures[plot] for plot in plain}))

    def ask(self, *request: object) -> Any:
        assert self._child.stdin is not None and self._child.stdout is not None
        try:
            pickle.dump(request, self._child.stdin)
            self._child.stdin.flush()
            return pickle.load(self._child.stdout)
        except (OSError, EOFError):  # it has ended
            code = self._child.wait()
            self._errors.seek(0)
            said = self._errors.read().decode(errors="replace").strip().splitlines()
            raise QtUnavailable(said[-1] if said else f"exit code {code}") from None


@contextmanager
def child_painter() -> Iterator[ChildPainter]:
    """Starts the child without waiting for it."""
    # The child finds TriCover where this process did.
    variables = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path)), "PYTHONIOENCODING": "utf-8"}
    with TemporaryFile() as errors:
        try:
            child = subprocess.Popen(
                [sys.executable, "-P", "-m", SERVICE],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=errors,
                env=variables,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            )
        except OSError as error:
            raise QtUnavailable(str(error)) from None
        try:
            yield ChildPainter(child, errors)
        finally:
            child.kill()  # it holds nothing but what it was sent
            with suppress(OSError):
                child.communicate()


def _plain(plot: Plot) -> Plot:
    """Without the function behind the tooltips, which holds the whole study."""
    return replace(plot, chart=replace(plot.chart, describe_row=None))
