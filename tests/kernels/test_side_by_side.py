"""The child process that compiles some kernels during the first study."""

import subprocess
import sys

import pytest

from tricover.settings.study import Settings
from tricover.studies import compiling

PROGRAM = """
import gc
import tricover
from tricover.examples import examples
from tricover.kernels.dispatcher import KernelDispatcher
from tricover.kernels.interpreting import stop_interpreting
from tricover.studies.compiling import fit_and_decide_toy_cases

stop_interpreting()
fit_and_decide_toy_cases()
kernels = [value for value in gc.get_objects() if type(value) is KernelDispatcher]
names = {kernel.py_func.__name__ for kernel in kernels}
assert {"find_splits", "_fill_distance_ratios", "_minimise_over_votes"} <= names
assert "search_tree" not in names
tricover.study(examples()[0].data, settings=examples()[0].settings, folds=2)
assert all(len(kernel.signatures) == 1 for kernel in kernels)
"""


@pytest.fixture
def children(monkeypatch, empty_caches):
    """The processes that are started, on a computer with two cores where nothing has been compiled."""
    started = []

    class RecordedProcess(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            started.append(self)

    monkeypatch.setenv("TRICOVER_THREADS", "2")
    monkeypatch.setattr(compiling, "is_ready", lambda kernel: False)
    monkeypatch.setattr(subprocess, "Popen", RecordedProcess)
    return started


def test_the_child_compiles_for_the_types_that_a_study_passes():
    subprocess.run([sys.executable, "-c", PROGRAM], check=True)


def test_one_child_runs_at_a_time_and_ends_with_the_study(children):
    with compiling.compiling_side_by_side(Settings()), compiling.compiling_side_by_side(Settings()):
        (child,) = children
        assert child.args[-1] == "tricover.studies.compiling"
    assert child.returncode is not None


def test_a_study_without_the_full_model_starts_no_child(children):
    with compiling.compiling_side_by_side(Settings(methods=("knn-cost",))):
        assert not children
