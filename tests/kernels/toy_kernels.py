"""Small kernels that no cache holds yet, for the tests of compiling and caching."""

import importlib.util
import sys

import numpy as np

from tricover.kernels import decorators
from tricover.progress import watching

SOURCE = """
from tricover.kernels import inner_kernel, kernel

@inner_kernel
def scaled(value):
    return {factor} * value

@kernel
def scaled_sum(values):
    total = 0.0
    for index in range(len(values)):
        total += scaled(values[index])
    return total
"""


def new_kernel(folder, factor=2):
    """Return the kernel as a new process would have it, with nothing in memory."""
    file = folder / "toy.py"
    file.write_text(SOURCE.format(factor=factor))
    decorators._source_checksum.cache_clear()
    module = importlib.util.module_from_spec(importlib.util.spec_from_file_location("toy", file))
    sys.modules["toy"] = module
    exec(compile(file.read_text("utf-8"), file, "exec"), vars(module))
    return module.scaled_sum


def call(kernel):
    """Return the kernel's answer for the values 0, 1 and 2, and whether it had to be compiled."""
    labels = []
    with watching(lambda _share, label: labels.append(label)):
        answer = kernel(np.arange(3.0))
    return answer, any("Compiling" in label for label in labels)
