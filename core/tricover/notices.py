"""Notices as Python warnings. The commands print a notice, the window shows it, and the Python interface warns."""

import inspect
import warnings
from collections.abc import Iterable
from types import FrameType

from tricover.errors import TriCoverWarning
from tricover.text import tr

MAX_NOTICES_IN_WARNING = 10  # a wide table can have a notice for each of hundreds of columns


def warn_of(notices: Iterable[str]) -> None:
    """Issue one `TriCoverWarning` with each distinct notice on a line, or none if there are no notices.

    Give the most important notices first, since a long list is cut short.
    """
    lines = list(dict.fromkeys(notices))
    if not lines:
        return
    n_left_out = len(lines) - MAX_NOTICES_IN_WARNING
    if n_left_out > 0:
        lines = lines[:MAX_NOTICES_IN_WARNING]
        lines.append(tr("The list is cut short here, with {count:,} more not shown.", count=n_left_out))
    frame = _frame_of_user()
    # `warnings.warn` would remember every distinct text. These quote cells, so a service would grow without end.
    warnings.warn_explicit(
        "\n".join(lines),
        TriCoverWarning,
        filename=frame.f_code.co_filename,
        lineno=frame.f_lineno,
        module=frame.f_globals.get("__name__", "<string>"),
    )


def _frame_of_user() -> FrameType:
    """Return the innermost frame of the call stack that is outside TriCover."""
    frame = inspect.currentframe()
    assert frame is not None
    while frame.f_back is not None and frame.f_globals.get("__name__", "").startswith("tricover."):
        frame = frame.f_back
    return frame
