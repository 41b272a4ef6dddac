"""What keeps TriCover working in a forked process, as under `gunicorn --preload` or `multiprocessing`.

A forked child has only the thread that forked. A pool's other threads are gone, and a lock that one of them held would
stay locked for ever. Windows cannot fork, so there these functions do nothing.
"""

import os
import sys
from collections.abc import Callable
from functools import cached_property
from threading import RLock
from typing import Any

CAN_FORK = hasattr(os, "register_at_fork")


def run_in_forked_children(function: Callable[[], object]) -> None:
    """Have every forked child call the function before it does anything else."""
    if CAN_FORK:
        os.register_at_fork(after_in_child=function)


def hold_while_forking(lock: Any) -> None:
    """Make a fork wait for a reentrant lock, so that the child never finds what it guards half changed."""
    if CAN_FORK:
        os.register_at_fork(before=lock.acquire, after_in_parent=lock.release, after_in_child=lock.release)


def _unlock_cached_properties() -> None:
    """Give a new lock to each `cached_property` of TriCover's classes."""
    modules = [module for name, module in sys.modules.items() if name.startswith("tricover.")]
    classes = {value for module in modules for value in vars(module).values() if isinstance(value, type)}
    for defined_class in classes:
        for attribute in vars(defined_class).values():
            if isinstance(attribute, cached_property):
                vars(attribute)["lock"] = RLock()


if sys.version_info < (3, 12):  # Until then, a cached property has one lock for all instances of its class.
    run_in_forked_children(_unlock_cached_properties)
