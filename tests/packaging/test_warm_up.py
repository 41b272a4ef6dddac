import subprocess
import sys

# In a process of its own, where no other test has loaded a kernel.
PROGRAM = """
import gc
import tricover
from tricover.examples import examples
from tricover.kernels.dispatcher import KernelDispatcher
from tricover.warm_up import warm_up

def loaded():
    kernels = [value for value in gc.get_objects() if type(value) is KernelDispatcher]
    return {(kernel.py_func.__name__, str(types)) for kernel in kernels for types in kernel.signatures}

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
