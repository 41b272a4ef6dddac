"""numba's cache of compiled kernels, without the start-up cost of its compiler.

Before numba loads a cached function, it imports and registers all that it could ever compile, which takes longer than
loading every kernel. Loading needs only its runtime, and the compiler does the rest itself if a kernel is not cached.
This overrides a method that numba does not document, so check it against `numba/core/caching.py` after an upgrade.
"""

from typing import Any

from numba.core.caching import FunctionCache
from numba.core.compiler_lock import global_compiler_lock
from numba.core.runtime import rtsys

from tricover.forking import hold_while_forking

hold_while_forking(global_compiler_lock)  # numba holds it while it loads or compiles a kernel


class KernelCache(FunctionCache):  # type: ignore[misc]
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)
