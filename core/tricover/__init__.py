"""The engine of TriCover. Nothing here imports Qt."""

__version__ = "1.0.0"
