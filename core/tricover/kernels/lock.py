"""The lock that a thread holds while it imports numba, loads a kernel or compiles one.

Two threads that imported numba at once could each see half of it. A fork waits for the lock too, since numba's own
locks would otherwise stay locked in the child.
"""

from importlib import import_module
from threading import RLock
from types import ModuleType

from tricover.forking import hold_while_forking

NUMBA_LOCK = RLock()
hold_while_forking(NUMBA_LOCK)


def import_with_numba(module_name: str) -> ModuleType:
    """Import a module that imports numba."""
    with NUMBA_LOCK:
        return import_module(module_name)
