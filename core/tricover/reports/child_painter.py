"""A painter that has a child process draw, so that Qt never enters the caller's process.

The two exchange pickles over their own pipes. `tricover_gui.files.paint_service` is the other end.
"""

from __future__ import annotations

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, Any, BinaryIO, Literal

if TYPE_CHECKING:  # the command starts the child before it imports the engine, so that both load at once
    # Only the child runs this module. It is named here so that the import contracts see the dependency.
    import tricover_gui.files.paint_service  # noqa: F401
    from tricover.reports.content import Pictures, Report
    from tricover.views.blocks import Plot
    from tricover.views.charts.chart import Chart

ChartFormat = Literal["png", "svg", "pdf"]

SERVICE_MODULE = "tricover_gui.files.paint_service"


class QtUnavailable(ImportError):
    """Qt cannot draw on this computer. The message says why."""


class _PendingPictures(Mapping["Plot", bytes]):
    """The pictures that the child is drawing. Reading one waits for all."""

    def __init__(self, plots: Sequence[Plot], receive: Callable[[], list[bytes]]) -> None:
        self._plots = plots
        self._receive = receive
        self._images: dict[Plot, bytes] | None = None

    def wait(self) -> dict[Plot, bytes]:
        if self._images is None:
            self._images = dict(zip(self._plots, self._receive(), strict=True))
        return self._images

    def __getitem__(self, plot: Plot) -> bytes:
        return self.wait()[plot]

    def __iter__(self) -> Iterator[Plot]:
        return iter(self.wait())

    def __len__(self) -> int:
        return len(self.wait())


class ChildPainter:
    """Sends each drawing job to the child process, and waits for its answer."""

    def __init__(self, process: subprocess.Popen[bytes], error_log: IO[bytes]) -> None:
        self._process = process
        self._error_log = error_log
        self._pending: _PendingPictures | None = None

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def ready(self, language: str = "en") -> ChildPainter:
        """Wait until the child can draw in this language. Raise `QtUnavailable` if Qt cannot start."""
        self._request("language", language)
        return self

    def pictures(self, plots: Sequence[Plot], prefers_svg: bool = False) -> Pictures:
        """Return each plot as a file. The child draws them while this process goes on, until one is read."""
        self._send("pictures", [_without_tooltips(plot) for plot in plots], prefers_svg)
        self._pending = _PendingPictures(plots, self._receive)
        return self._pending

    def write_pdf(self, report: Report, pictures: Pictures, file: BinaryIO) -> None:
        sent_plots = {plot: _without_tooltips(plot) for plot in report.plots}
        sent_pictures = {sent_plot: pictures[plot] for plot, sent_plot in sent_plots.items()}
        file.write(self._request("pdf", _with_plots_replaced(report, sent_plots), sent_pictures))

    def chart_file(self, chart: Chart, file_format: ChartFormat) -> bytes:
        """Return one chart as a file of this format."""
        content: bytes = self._request("chart", replace(chart, describe_row=None), file_format)
        return content

    def _request(self, kind: str, *arguments: object) -> Any:
        self._send(kind, *arguments)
        return self._receive()

    def _send(self, kind: str, *arguments: object) -> None:
        if self._pending is not None:
            self._pending.wait()  # the answers come in the order of the jobs
        assert self._process.stdin is not None
        try:
            pickle.dump((kind, *arguments), self._process.stdin)
            self._process.stdin.flush()
        except OSError:  # the child has ended
            raise QtUnavailable(self._reason_for_exit()) from None

    def _receive(self) -> Any:
        assert self._process.stdout is not None
        try:
            return pickle.load(self._process.stdout)
        except (OSError, EOFError):  # the child has ended
            raise QtUnavailable(self._reason_for_exit()) from None

    def _reason_for_exit(self) -> str:
        """Return the last line that the child wrote to its standard error, or else its exit code."""
        exit_code = self._process.wait()
        self._error_log.seek(0)
        lines = self._error_log.read().decode(errors="replace").strip().splitlines()
        return lines[-1] if lines else f"exit code {exit_code}"


@contextmanager
def child_painter() -> Iterator[ChildPainter]:
    """Start the child without waiting for it, and end it with the block."""
    with TemporaryFile() as error_log:
        process = _start_child(error_log)
        try:
            yield ChildPainter(process, error_log)
        finally:
            process.kill()  # it holds nothing but what it was sent
            with suppress(OSError), process:  # this closes the pipes, and waits for the process
                pass


def _start_child(error_log: IO[bytes]) -> subprocess.Popen[bytes]:
    # The child finds TriCover where this process did, and -P keeps the working folder off its path.
    search_path = os.pathsep.join(folder for folder in sys.path if folder)
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", SERVICE_MODULE],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=error_log,
            env=os.environ | {"PYTHONPATH": search_path, "PYTHONIOENCODING": "utf-8"},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # only Windows has this flag
        )
    except OSError as error:
        raise QtUnavailable(str(error)) from None


def _without_tooltips(plot: Plot) -> Plot:
    """Return the plot without the function behind its tooltips, which holds the whole study."""
    return replace(plot, chart=replace(plot.chart, describe_row=None))


def _with_plots_replaced(report: Report, replacements: Mapping[Plot, Plot]) -> Report:
    from tricover.views.blocks import Plot

    sections = []
    for section in report.sections:
        blocks = [replacements[block] if isinstance(block, Plot) else block for block in section.blocks]
        sections.append(replace(section, blocks=blocks))
    return replace(report, sections=tuple(sections))
