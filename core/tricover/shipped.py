"""Where the files that ship with TriCover lie."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_IN_WHEEL = _PACKAGE / "resources"
_IN_CHECKOUT = _PACKAGE.parents[1] / "resources"

RESOURCES = _IN_WHEEL if _IN_WHEEL.is_dir() else _IN_CHECKOUT
