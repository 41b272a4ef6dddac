"""The version, in a module of its own, so that the engine need not import the Python interface for it."""

__version__ = "5.0.0"
