"""Runs inside the self-contained application, before main.py."""

import os
import sys
from pathlib import Path

# The browser and other programs that TriCover starts must load the system's libraries, not the bundled ones.
if sys.platform == "linux":
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original

# On Windows, a program without a console has no streams.
for stream in ("stdout", "stderr"):
    if getattr(sys, stream) is None:
        setattr(sys, stream, Path(os.devnull).open("w", encoding="utf-8"))  # noqa: SIM115
