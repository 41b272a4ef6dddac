import subprocess
import sys

# In a process of its own, where no other test has loaded a kernel.
PROGRAM = """
import gc
from numba.core.dispatcher import Dispatcher
import tricover
from tricover.examples import examples
from tricover.warm_up import warm_up

def loaded():
    kernels = [own for own in gc.get_objects() if issubclass(type(own), Dispatcher)]
    kernels = [own for own in kernels if own.py_func.__module__.startswith("tricover")]
    return {(own.py_func.__name__, str(kinds)) for own in kernels for kinds in own.signatures}

warm_up()
before = loaded()
assert before
for example in examples():
    tricover.study(example.data, settings=example.settings, folds=2).score(example.data)
credit = examples()[0]
losses = {"classes": ["good", "bad"], "matrix": [[0, "[months]"], [1, 0]], "defer": [1, 1]}
options = {"losses": losses, "capacity": {"defer": 0.1}, "norm": "manhattan", "folds": 2}
tricover.study(credit.data, target="class", **options).score(credit.data)
options["capacity"]["bad"] = 100
tricover.study(credit.data, target="class", class_shares={"bad": 0.1}, **options).score(credit.data)
assert loaded() == before, loaded() - before
"""


def test_after_the_warm_up_no_example_needs_another_kernel():
    done = subprocess.run([sys.executable, "-c", PROGRAM], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
