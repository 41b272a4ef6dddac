"""Doing without a kernel where that is quicker than getting it ready, as in scoring a few cases after installing.

Work is counted in *steps*, each of which takes Python 0.1 to 0.3 microseconds. In a process, each kernel has a budget
of steps, and once that is spent the kernel is compiled. The results are the same either way, to the last bit.
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, cast

import numpy as np

from tricover.kernels.decorators import Function, Kernel

SMALL_KERNEL_BUDGET = 600_000  # steps; they take somewhat less time than compiling such a kernel
LOADING_SHARE = 0.1  # of a budget; loading a cached kernel takes about so long once numba has been imported


@dataclass
class _ProcessState:
    may_interpret: bool = True
    is_short: bool = False
    steps_by_kernel: Counter[str] = field(default_factory=Counter)


_process = _ProcessState()


def expect_short_process() -> None:
    """Say that this process does one job and ends, so that even loading cached kernels may not repay its time."""
    _process.is_short = True


def stop_interpreting() -> None:
    """Use compiled kernels from now on."""
    _process.may_interpret = False


def should_interpret(name: str, n_steps: int, budget: int, is_ready: Callable[[], bool]) -> bool:
    """Return whether to do some work without the kernel of this name, and if so, count its steps against the budget.

    `is_ready` tells whether the kernel is in memory or in the cache. It may import numba.
    """
    total_steps = _process.steps_by_kernel[name] + n_steps
    if not _process.may_interpret or total_steps > budget:
        return False
    is_quicker_than_loading = "numba" not in sys.modules or total_steps <= LOADING_SHARE * budget
    if not (_process.is_short and is_quicker_than_loading) and is_ready():
        return False
    _process.steps_by_kernel[name] = total_steps
    return True


def can_do_without(kernel: Callable[..., Any], n_steps: int) -> bool:
    """Return `should_interpret` for a small kernel. The caller then does its work in Python or in numpy."""
    return should_interpret(kernel.__name__, n_steps, SMALL_KERNEL_BUDGET, cast(Kernel, kernel).is_ready)


def interpreted_if_small(kernel: Function, n_steps: int) -> Function:
    """Return the kernel, or its plain Python function if that is the quicker way to take so many steps.

    The function must give the same bits in Python. So it must not mix float32 with Python's floats, let an integer
    overflow, or call `exp` or `log`, whose last bit may differ. `tests/kernels/test_interpreting.py` checks this.
    """
    if not can_do_without(kernel, n_steps):
        return kernel
    ignoring_float_errors = np.errstate(all="ignore")  # as compiled code does
    return cast(Function, ignoring_float_errors(cast(Kernel, kernel).python_function))
