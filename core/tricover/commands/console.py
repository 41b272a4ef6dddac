"""What the commands print: notices and progress on standard error, and the list of assumptions."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from tricover.kernels.announcing import work_clock
from tricover.progress import watching
from tricover.text import tr

MIN_SECONDS_BETWEEN_LINES = 1.0
PAUSE_PER_ELAPSED_SECOND = 0.2  # the pauses grow, so that a long job prints few lines


def print_notice(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def progress_on_stderr() -> Iterator[None]:
    """Print a line of progress now and then.

    After a fault or Ctrl+C, the threads that are still at work stop at their next report.
    """
    from tricover.api.progress_display import progress_line

    start_time = monotonic()
    last_line_time = start_time
    start_work_time = work_clock()  # this clock stops while kernels compile
    has_ended = False

    def report(fraction_done: float, label: str) -> None:
        nonlocal last_line_time
        if has_ended:
            raise KeyboardInterrupt
        pause = max(MIN_SECONDS_BETWEEN_LINES, (last_line_time - start_time) * PAUSE_PER_ELAPSED_SECOND)
        if not label or monotonic() - last_line_time <= pause:
            return
        last_line_time = monotonic()
        print_notice(progress_line(fraction_done, label, work_clock() - start_work_time))

    try:
        with watching(report):
            yield
    finally:
        has_ended = True


def print_assumptions(sentences: Sequence[str]) -> None:
    """Print the list of what a study's figures assume, unless it is empty."""
    if sentences:
        print(tr("What the figures assume:"))
    for sentence in sentences:
        print(f"- {sentence}")
