"""Notices as Python warnings. The commands print a notice, the window shows it, and the Python interface warns."""

import inspect
import warnings
from collections.abc import Iterable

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
        lines.append(tr("Further notices that are not shown: {count:,}.", count=n_left_out))
    warnings.warn("\n".join(lines), TriCoverWarning, stacklevel=_stack_level_of_user())


def _stack_level_of_user() -> int:
    """Return the `stacklevel` at which a warning from this function's caller names the first line outside TriCover."""
    level = 0
    frame = inspect.currentframe()
    while frame is not None and frame.f_globals.get("__name__", "").startswith("tricover."):
        frame = frame.f_back
        level += 1
    return level
