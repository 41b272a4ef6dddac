"""Names for array types, a few small array functions, and the decorators that compile kernels with numba.

numba is imported only when a kernel is defined, since it is slow to import. `error_model="numpy"` makes a division by
zero give infinity, as in numpy, which spares a test before each division.
"""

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
    total = amounts.sum()
    return np.asarray(amounts / (total or 1.0))


def flagged_columns(flags: Flags) -> list[int]:
    """Return the columns of `flags` (rows, columns) in which any is set. It is quick in the usual case of none."""
    if not np.count_nonzero(flags):
        return []
    columns: list[int] = np.flatnonzero(flags.any(axis=0)).tolist()
    return columns


def sum_in_order(arrays: Iterable[Floats]) -> Floats:
    """Add the arrays one after another. The order of `np.sum`, and so its last bit, depends on the batch's size."""
    return reduce(np.add, arrays)


def kernel(function: Function) -> Function:
    """Compile a function. It is cached on disk, and releases the interpreter lock so that threads can share work."""
    return _cached_kernel(function)


def _cached_kernel(function: Function, **options: bool) -> Function:
    import numba

    from tricover.kernel_cache import KernelCache

    dispatcher = numba.njit(nogil=True, error_model="numpy", **options)(function)
    dispatcher._cache = KernelCache(function)  # in place of the one that `cache=True` would give it
    return cast(Function, dispatcher)


@cache
def _folder_checksum(folder: Path) -> str:
    sources = b"".join(path.read_bytes() for path in sorted(folder.glob("*.py")))
    return f"{crc32(sources):08x}"


def hot_kernel(function: Function) -> Function:
    """Compile a kernel that allocates nothing, so that numba need not count references in its inner loops.

    Such a kernel calls kernels in other files, and numba's cache misses an edit to a callee. So its name in the cache
    carries a checksum of its whole folder.
    """
    folder = Path(function.__code__.co_filename).parent
    function.__qualname__ += "_" + _folder_checksum(folder)
    return _cached_kernel(function, _nrt=False)


def inner_kernel(function: Function) -> Function:
    """Compile a step of another kernel. It is inlined there, and Python cannot call it, which halves compile time."""
    import numba

    compile_step = numba.njit(
        error_model="numpy", _nrt=False, forceinline=True, no_cpython_wrapper=True, no_cfunc_wrapper=True
    )
    return cast(Function, compile_step(function))
