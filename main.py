"""Starts TriCover from a checkout. It takes the arguments of `tricover`."""

import sys
from pathlib import Path

if __name__ == "__main__":
    sys.path[:0] = [str(Path(__file__).parent / root) for root in ("core", "gui")]

    from tricover_gui.launch import main

    sys.exit(main())
