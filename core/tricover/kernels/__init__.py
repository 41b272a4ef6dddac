"""Kernels: the inner loops, which numba compiles on their first call, and which are then cached on disk.

    @kernel
    def _double(values: Floats, doubled: Floats) -> None:
        for index in range(len(values)):
            doubled[index] = 2 * values[index]

A kernel takes numbers, arrays and named tuples of those. It allocates nothing, so that numba need not count references,
and the caller passes its outputs and its scratch space. It releases the interpreter lock, so threads can share work.
A division by zero gives infinity, as in numpy. It may call the other kernels of its own folder.
"""

from tricover.kernels.decorators import inner_kernel, is_ready, kernel

__all__ = ["inner_kernel", "is_ready", "kernel"]
