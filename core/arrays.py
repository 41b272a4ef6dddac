"""Names for array types, and the one way in which kernels are compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Ints = NDArray[np.integer[Any]]
Flags = NDArray[np.bool_]

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile with numba: cached on disk, and free of the interpreter lock so that threads share the work."""
    import numba

    return cast(Function, numba.njit(nogil=True, cache=True, error_model="numpy")(function))


def summing_kernel(function: Function) -> Function:
    """A kernel whose sums may be reordered for vector instructions. NaN and infinity keep their meaning."""
    import numba

    flags = {"reassoc", "nsz", "contract"}
    return cast(Function, numba.njit(nogil=True, cache=True, error_model="numpy", fastmath=flags)(function))


def hot_kernel(function: Function) -> Function:
    """A kernel that allocates nothing, so that numba need not count references in its inner loops."""
    import numba

    compile_kernel = numba.njit(nogil=True, cache=True, error_model="numpy", _nrt=False, forceinline=True)
    return cast(Function, compile_kernel(function))
