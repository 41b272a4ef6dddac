"""Names for array types, and the one way in which kernels are compiled."""

from collections.abc import Callable, Iterable
from functools import cache, reduce
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

Function = TypeVar("Function", bound=Callable[..., Any])


def normalize(amounts: Floats) -> Floats:
    """Scale the amounts so that they sum to 1. If they are all 0, they stay so."""
    return np.asarray(amounts / (amounts.sum() or 1.0))


def sum_in_order(arrays: Iterable[Floats]) -> Floats:
    """Add the arrays one after another. The order of `np.sum`, and so its last bit, depends on the batch's size."""
    return reduce(np.add, arrays)


def kernel(function: Function) -> Function:
    """Compile with numba: cached on disk, and free of the interpreter lock so that threads share the work."""
    import numba

    return cast(Function, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


@cache
def _folder_checksum(folder: Path) -> str:
    return f"_{crc32(b''.join(path.read_bytes() for path in sorted(folder.glob('*.py')))):08x}"


def hot_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, so that numba need not count references in its inner loops.

    These call kernels in other files, and numba's cache misses edits to a callee. So their names in the cache carry
    a checksum of their whole folder.
    """
    import numba

    function.__qualname__ += _folder_checksum(Path(function.__code__.co_filename).parent)
    compile_kernel = numba.njit(nogil=True, cache=True, error_model="numpy", _nrt=False)
    return cast(Function, compile_kernel(function))


def inner_kernel(function: Function) -> Function:
    """A step of another kernel. It is inlined there and Python cannot call it, which halves the time to compile."""
    import numba

    bare = {"no_cpython_wrapper": True, "no_cfunc_wrapper": True, "_nrt": False, "forceinline": True}
    return cast(Function, numba.njit(error_model="numpy", **bare)(function))
