import os
import subprocess
import sys

PROGRAM = """
import sys
import numpy as np
from tricover.arrays import kernel

@kernel
def doubled(values):
    return 2 * values  # it allocates, so it needs numba's runtime

print(doubled(np.arange(3.0)).tolist(), sum(doubled.stats.cache_hits.values()), "numba.np.linalg" in sys.modules)
"""


def test_a_cached_kernel_runs_without_the_compiler(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(PROGRAM)
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    outputs = [subprocess.check_output([sys.executable, script], text=True, env=environment) for _ in range(2)]
    assert [output.strip() for output in outputs] == ["[0.0, 2.0, 4.0] 0 True", "[0.0, 2.0, 4.0] 1 False"]
