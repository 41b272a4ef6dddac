"""Phrases that the reader's messages share."""

from collections.abc import Sequence

from tricover.arrays import Ints
from tricover.text import tr

_SHOWN_LINES = 6


def on_lines(lines: Sequence[int] | Ints) -> str:
    """Return a phrase such as “line 3”, “lines 3, 7” or “lines 3, 7, … and 20 more”."""
    shown = ", ".join(str(line) for line in lines[:_SHOWN_LINES])
    if len(lines) == 1:
        return tr("line {line}", line=shown)
    if len(lines) <= _SHOWN_LINES:
        return tr("lines {lines}", lines=shown)
    return tr("lines {lines} and {count:,} more", lines=shown, count=len(lines) - _SHOWN_LINES)


def brief(text: str, most: int = 40) -> str:
    """Return the text on one line, cut to at most this many characters so that it fits in a sentence."""
    text = " ".join(text.split())
    if len(text) <= most:
        return text
    return text[: most - 1] + "…"
