"""Compiles a kernel in much less time than `numba.njit` takes.

numba optimises every function three times and generates its machine code, and then does all that again for each caller
that inlines it. Here the kernels that a kernel calls are only translated into LLVM's language. The whole is optimised
once, and machine code is generated once.

The two libraries below override private methods of numba's. Check them against its `codegen.py` after an upgrade.
"""

import inspect
from collections.abc import Callable
from functools import cache
from types import FunctionType
from typing import Any

from numba.core.codegen import JITCodeLibrary
from numba.core.compiler import Compiler, Flags, compile_extra
from numba.core.registry import cpu_target
from numba.extending import intrinsic

from tricover.kernels.announcing import allow_cancelling

KERNEL_OPTIONS = {
    "nopython": True,
    "nogil": True,
    "error_model": "numpy",  # spares a test before each division
    "_nrt": False,  # no allocation, and so no counting of references
    "no_cfunc_wrapper": True,
    "no_rewrites": True,  # they only fuse array expressions, which would allocate
}


class _KernelLibrary(JITCodeLibrary):  # type: ignore[misc]
    """The code of a kernel that Python calls. It is optimised only as a whole."""

    def _optimize_functions(self, module: Any) -> None:
        module.data_layout = str(self.codegen.target_data)

    def _optimize_final_module(self) -> None:
        # numba's first round serves only to remove the counting of references, which kernels do not have.
        pass_manager, pass_builder = self._codegen._module_pass_manager()
        pass_manager.run(self._final_module, pass_builder)


class _InlinedLibrary(_KernelLibrary):
    """The code of a kernel that another kernel calls. It is not optimised, and gets no machine code of its own."""

    def _optimize_final_module(self) -> None:
        pass

    def _finalize_final_module(self) -> None:
        self._finalized = True


class KernelCompiler(Compiler):  # type: ignore[misc]
    """numba's compiler, writing into a `_KernelLibrary`."""

    def compile_extra(self, function: Callable[..., Any]) -> Any:
        library = _KernelLibrary(cpu_target.target_context.codegen(), function.__name__)
        library.enable_object_caching()
        self.state.library = library
        return super().compile_extra(function)


def with_inlined_callees(function: Callable[..., Any]) -> Callable[..., Any]:
    """Return a copy of the function, in which the name of each kernel that it calls stands for its inlined form."""
    namespace = dict(function.__globals__)
    for name in function.__code__.co_names:
        callee = getattr(namespace.get(name), "python_function", None)
        if callee is not None:
            namespace[name] = _inlined(callee)
    return FunctionType(function.__code__, namespace)


@cache
def _inlined(function: Callable[..., Any]) -> Any:
    """Return a numba intrinsic that calls the function. `distance/search/simd.py` explains intrinsics."""

    def define_call(_typing_context: Any, *argument_types: Any) -> Any:
        callee = _translate(function, argument_types)

        def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            context.add_linking_libs([callee.library])
            return context.call_internal(builder, callee.fndesc, callee.signature, values)

        return callee.signature, generate

    # numba reads the parameters from the signature, and would pass `*argument_types` as one tuple.
    context_parameter = inspect.Parameter("_typing_context", inspect.Parameter.POSITIONAL_OR_KEYWORD)
    parameters = inspect.signature(function).parameters.values()
    vars(define_call)["__signature__"] = inspect.Signature([context_parameter, *parameters])
    define_call.__name__ = function.__name__  # for numba's error messages
    return intrinsic(define_call)


def _translate(function: Callable[..., Any], argument_types: tuple[Any, ...]) -> Any:
    """Translate the function into LLVM's language, and return numba's `CompileResult`."""
    allow_cancelling()
    flags = Flags()
    flags.error_model = KERNEL_OPTIONS["error_model"]
    flags.forceinline = True
    flags.no_compile = True
    flags.no_cpython_wrapper = True
    flags.no_cfunc_wrapper = True
    flags.no_rewrites = True
    return compile_extra(
        cpu_target.typing_context,
        cpu_target.target_context,
        with_inlined_callees(function),
        argument_types,
        return_type=None,
        flags=flags,
        locals={},
        library=_InlinedLibrary(cpu_target.target_context.codegen(), function.__name__),
    )
