"""The decorators that make kernels. numba is slow to import, so that waits until a kernel is called."""

from collections.abc import Callable
from functools import cache, update_wrapper
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

from tricover.kernels.lock import NUMBA_LOCK

Function = TypeVar("Function", bound=Callable[..., Any])


class Kernel:
    """A function that is loaded from the cache, or else compiled, when it is first called."""

    def __init__(self, function: Callable[..., Any]) -> None:
        update_wrapper(self, function)
        self.python_function = function
        self._dispatcher: Any = None
        # The source is read now, since an update could replace it while this process still runs the old code.
        self._source_checksum = _source_checksum(Path(function.__code__.co_filename).parent)

    def __call__(self, *arguments: Any) -> Any:
        return self.dispatcher()(*arguments)

    def is_ready(self) -> bool:
        """Return whether the kernel has been compiled, by this process or into the cache."""
        dispatcher = self.dispatcher()
        return bool(dispatcher.overloads or dispatcher.kernel_cache.has_files())

    def dispatcher(self) -> Any:
        """Return the `KernelDispatcher`, which holds the machine code for each combination of argument types."""
        if self._dispatcher is None:
            with NUMBA_LOCK:
                from tricover.kernels.dispatcher import KernelDispatcher

                if self._dispatcher is None:  # another thread may have held the lock
                    self._dispatcher = KernelDispatcher(self.python_function, self._source_checksum)
        return self._dispatcher


def kernel(function: Function) -> Function:
    """Make a kernel that Python can call."""
    return cast(Function, Kernel(inner_kernel(function)))


def inner_kernel(function: Function) -> Function:
    """Make a step of other kernels. It is compiled only as a part of those that call it."""
    vars(function)["python_function"] = function  # the compiler knows both kinds of kernel by this attribute
    return function


def is_ready(kernel: Callable[..., Any]) -> bool:
    """Return `Kernel.is_ready`. To a type checker, a kernel is a plain function."""
    return cast(Kernel, kernel).is_ready()


@cache
def _source_checksum(folder: Path) -> str:
    """Return a checksum of all that decides the machine code of this folder's kernels."""
    files = [*sorted(folder.glob("*.py")), Path(__file__).with_name("compiler.py")]
    source = b"".join(file.read_bytes() for file in files)
    return f"{crc32(source):08x}"
