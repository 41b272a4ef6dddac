"""The cache of a kernel's machine code, with one file for each combination of argument types.

numba's own cache reads only from a folder that it can write to, trusts any such folder, and imports its whole compiler
before it loads anything. This one writes the same contents, through two private methods of `CompileResult`. Check those
against `numba/core/caching.py` after an upgrade.
"""

import hashlib
import pickle
import sys
from collections.abc import Callable
from typing import Any

import llvmlite
import numba
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps

from tricover.kernels import cache_folders

DIGEST_LENGTH = 16  # hexadecimal digits; longer names could exceed Windows' limit on a path


class KernelCache:
    """A file is named KERNEL.SOURCE.PLATFORM.TYPES.nbc, of which the last three are checksums."""

    def __init__(self, function: Callable[..., Any], source_checksum: str, target_context: Any) -> None:
        module_name = function.__module__.rpartition(".")[2]
        self._kernel_prefix = f"{module_name}-{function.__name__}."
        self._source_prefix = f"{self._kernel_prefix}{source_checksum}."
        self._platform_prefix = f"{self._source_prefix}{_platform_digest(target_context)}."
        self._target_context = target_context

    def has_files(self) -> bool:
        """Return whether the kernel is cached for any types of arguments."""
        return cache_folders.has_file_starting_with(self._platform_prefix)

    def load(self, argument_types: tuple[Any, ...]) -> Any:
        """Return numba's `CompileResult`, or None if the kernel is not cached."""
        for contents in cache_folders.read_copies(self._file_name(argument_types)):
            try:
                fields = pickle.loads(contents)
            except (EOFError, pickle.UnpicklingError):  # a crash or a full disk has cut the file short
                continue
            return CompileResult._rebuild(self._target_context, *fields)
        return None

    def save(self, argument_types: tuple[Any, ...], compiled: Any) -> None:
        """Write numba's `CompileResult`, if any folder allows that, and delete those of older source code."""
        if compiled.library.has_dynamic_globals:  # it holds addresses that only this process can use
            return
        folder = cache_folders.writable_folder()
        if folder is None:
            return
        cache_folders.write(folder / self._file_name(argument_types), dumps(compiled._reduce()))
        for file in folder.glob(f"{self._kernel_prefix}*"):
            if not file.name.startswith(self._source_prefix):
                cache_folders.delete(file)

    def _file_name(self, argument_types: tuple[Any, ...]) -> str:
        type_names = [argument_type.name for argument_type in argument_types]
        return f"{self._platform_prefix}{_digest(type_names)}.nbc"


def _platform_digest(target_context: Any) -> str:
    """Return a checksum of the processor, the versions and the settings for which the kernels are compiled."""
    processor = target_context.codegen().magic_tuple()
    versions = (sys.implementation.cache_tag, getattr(sys, "abiflags", ""), numba.__version__, llvmlite.__version__)
    return _digest((processor, versions, numba.config.BOUNDSCHECK))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:DIGEST_LENGTH]
