import gc
import time

import numpy as np
import pytest

from tests.kernels.toy_kernels import call, new_kernel
from tricover.errors import Cancelled
from tricover.kernels.announcing import is_compiling, work_clock
from tricover.progress import advance, part, watching

pytestmark = pytest.mark.usefixtures("empty_caches")


@pytest.mark.parametrize("n_reports", [0, 1])
def test_compiling_stops_midway_and_succeeds_later(tmp_path, n_reports):
    kernel = new_kernel(tmp_path)
    was_collecting = gc.isenabled()
    labels = []

    def cancel(_share, label):
        labels.append(label)
        if len(labels) > n_reports:
            raise Cancelled

    with pytest.raises(Cancelled), watching(cancel):
        kernel(np.ones(3))
    assert "Compiling" in labels[-1]
    assert not is_compiling()
    assert gc.isenabled() == was_collecting
    assert call(kernel) == (6, True)


def test_the_job_gets_its_own_label_back(tmp_path):
    labels = []
    with watching(lambda _share, label: labels.append(label)), part(1.0, "Deciding"):
        new_kernel(tmp_path)(np.ones(3))
        advance()
    assert "Compiling" in labels[1]
    assert labels[-1] == "Deciding"


def test_the_work_clock_stands_still_while_compiling(tmp_path):
    readings = []
    with watching(lambda *_: readings.append(work_clock())):
        new_kernel(tmp_path)(np.ones(3))
    time.sleep(0.05)
    assert len(readings) > 1
    assert readings[0] == readings[-1] < work_clock()
