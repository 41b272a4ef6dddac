import time

import numba
import numpy as np
import pytest

from tricover.errors import Cancelled
from tricover.progress import watching
from tricover.studies.compiling import announcing_compilation, is_compiling, work_clock


def new_kernel():
    inner = numba.njit(lambda values: values.sum())
    return numba.njit(lambda values: inner(values) + 1)


@pytest.mark.parametrize("passes", [0, 20, 45])
def test_compiling_stops_midway_and_succeeds_later(passes):
    kernel, labels = new_kernel(), []

    def cancel(_share, label):
        labels.append(label)
        if len(labels) > passes:
            raise Cancelled

    with pytest.raises(Cancelled), watching(cancel), announcing_compilation():
        kernel(np.ones(3))
    assert "Compiling" in labels[-1] and not kernel.signatures and not is_compiling()
    assert kernel(np.ones(3)) == 4


def test_the_work_clock_stands_still_while_compiling():
    readings = set()
    with watching(lambda *_: readings.add(work_clock())), announcing_compilation():
        new_kernel()(np.ones(3))
    time.sleep(0.05)
    (reading,) = readings
    assert work_clock() > reading
