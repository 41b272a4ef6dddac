"""Finds a kernel's machine code for the types of its arguments: in memory, in the cache, or by compiling it."""

from collections.abc import Callable
from typing import Any

from numba.core.compiler_lock import global_compiler_lock
from numba.core.registry import CPUDispatcher

from tricover.kernels.announcing import compiling
from tricover.kernels.cache import KernelCache
from tricover.kernels.compiler import KERNEL_OPTIONS, KernelCompiler, with_inlined_callees
from tricover.kernels.lock import NUMBA_LOCK


class KernelDispatcher(CPUDispatcher):  # type: ignore[misc]
    """What `numba.njit` returns, but with TriCover's cache and compiler."""

    def __init__(self, function: Callable[..., Any], source_checksum: str) -> None:
        linked_function = with_inlined_callees(function)
        super().__init__(linked_function, targetoptions=dict(KERNEL_OPTIONS), pipeline_class=KernelCompiler)
        self.kernel_cache = KernelCache(function, source_checksum, self.targetctx)

    def compile(self, argument_types: tuple[Any, ...]) -> Any:
        """Return the machine code as a function. numba calls this for each new combination of types."""
        with NUMBA_LOCK, global_compiler_lock:
            if argument_types not in self.overloads:  # another thread may have held the locks
                self._load_or_compile(argument_types)
            return self.overloads[argument_types].entry_point

    def _load_or_compile(self, argument_types: tuple[Any, ...]) -> None:
        cached = self.kernel_cache.load(argument_types)
        if cached is not None:
            self.add_overload(cached)
            return
        with compiling():
            super().compile(argument_types)
            self.kernel_cache.save(argument_types, self.overloads[argument_types])
