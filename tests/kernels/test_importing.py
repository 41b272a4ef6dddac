"""numba is imported late, by whichever thread needs it first, so every way to it must take the lock."""

import subprocess
import sys

import pytest

WATCH = """
import sys
from tricover.kernels.lock import NUMBA_LOCK

held_lock = []

class Watcher:
    def find_spec(self, name, path, target=None):
        if name == "numba":
            held_lock.append(NUMBA_LOCK._is_owned())

sys.meta_path.insert(0, Watcher())
"""

PROGRAMS = {
    "the window's warm-up": "import tricover.warm_up; tricover.warm_up.writable_folder()",
    "the window's pages, then a study": """
import tricover, tricover_gui.app.workspace
from tests.samples import credit_frame
tricover.study(credit_frame(100), target="class", methods="knn", folds=2)
""",
    "an estimator": """
import tricover
from tests.samples import credit_frame
table = credit_frame(100)
tricover.CostSensitiveClassifier().fit(table.drop(columns="class"), table["class"])
""",
}


@pytest.mark.parametrize("program", PROGRAMS.values(), ids=PROGRAMS)
def test_numba_is_first_imported_under_its_lock(program, pytestconfig):
    code = f"{WATCH}\n{program}\nprint(held_lock)"
    finished = subprocess.run([sys.executable, "-c", code], cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert finished.stdout.strip() == "[True]", finished.stderr
