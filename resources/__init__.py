"""Files that ship with TriCover."""

from pathlib import Path

FOLDER = Path(__file__).parent
