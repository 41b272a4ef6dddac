"""Where the files that ship with TriCover lie."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
# A wheel carries them inside the package, and a checkout at its root.
RESOURCES = _PACKAGE / "resources" if (_PACKAGE / "resources").is_dir() else _PACKAGE.parents[1] / "resources"
