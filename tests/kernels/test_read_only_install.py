"""Scoring with a copy of TriCover that cannot be written to, as in a container."""

import ctypes
import os
import shutil
import subprocess
import sys

import pandas as pd
import pytest

import tricover
from tests.samples import credit_frame
from tricover.kernels.cache_folders import PACKAGE_FOLDER, cache_folders
from tricover.shipped import RESOURCES

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's permissions and capabilities")

PR_CAPBSET_DROP = 24
CAP_DAC_OVERRIDE = 1

PROGRAM = """
import os, sys
import pandas as pd
import tricover
from tricover.progress import watching

package = os.path.dirname(tricover.__file__)
assert package.startswith(sys.argv[1]) and not os.access(package, os.W_OK)
labels = set()
with watching(lambda _share, label: labels.add(label)):
    scored = tricover.load("model.tricover").score("cases.csv")
scored["p_bad"].to_csv("scored.csv")
print("compiled" if any("Compiling" in label for label in labels) else "loaded")
"""


@pytest.fixture(scope="module")
def work_folder(tmp_path_factory):
    """A folder with a model, new cases, and the probabilities that they should get."""
    folder = tmp_path_factory.mktemp("work")
    result = tricover.study(credit_frame(2000), target="class", methods="knn-cost", folds=2)
    tricover.export(result, folder / "model.tricover")
    credit_frame(20_000, seed=1).to_csv(folder / "cases.csv", index=False)
    tricover.load(folder / "model.tricover").score(folder / "cases.csv")["p_bad"].to_csv(folder / "expected.csv")
    return folder


@pytest.fixture
def site(tmp_path):
    """A folder that holds the package as a wheel would install it, with nothing compiled."""
    package = tmp_path / "site" / "tricover"
    shutil.copytree(PACKAGE_FOLDER, package, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(RESOURCES, package / "resources", dirs_exist_ok=True)
    yield package.parent
    subprocess.run(["chmod", "-R", "u+w", package.parent], check=True)


def copy_compiled_kernels(site):
    for folder in filter(os.path.isdir, cache_folders()):
        shutil.copytree(folder, site / "tricover" / "__pycache__" / "kernels", dirs_exist_ok=True)


def obey_permissions():
    """Take away root's right to write anywhere. For other users this fails, and is not needed."""
    ctypes.CDLL(None).prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0)


def run_read_only(arguments, site, work_folder, home):
    subprocess.run(["chmod", "-R", "a-w", site], check=True)
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=work_folder,
        env={"PYTHONPATH": str(site), "HOME": str(home)},
        preexec_fn=obey_permissions,
        capture_output=True,
        text=True,
    )


def score_read_only(site, work_folder, home):
    process = run_read_only(["-c", PROGRAM, site], site, work_folder, home)
    assert process.returncode == 0, process.stderr
    pd.testing.assert_frame_equal(pd.read_csv(work_folder / "scored.csv"), pd.read_csv(work_folder / "expected.csv"))
    return process.stdout.strip()


def test_without_a_home_it_compiles_in_memory(site, work_folder):
    assert score_read_only(site, work_folder, home=site / "no home") == "compiled"
    assert not list(site.rglob("*.nbc"))


@pytest.mark.parametrize("has_home", [False, True])
def test_it_reads_the_kernels_that_were_compiled_with_the_image(site, work_folder, tmp_path, has_home):
    copy_compiled_kernels(site)
    home = tmp_path if has_home else site / "no home"
    assert score_read_only(site, work_folder, home) == "loaded"


def test_with_a_home_it_keeps_what_the_image_lacks(site, work_folder, tmp_path):
    copy_compiled_kernels(site)
    for file in site.rglob("tree-_descend.*.nbc"):
        file.unlink()
    assert score_read_only(site, work_folder, home=tmp_path) == "compiled"
    assert len(list(tmp_path.glob(".cache/TriCover/*/*.nbc"))) == 1
    assert score_read_only(site, work_folder, home=tmp_path) == "loaded"


def test_the_warm_up_refuses_where_it_could_keep_nothing(site, tmp_path):
    process = run_read_only(["-m", "tricover.warm_up"], site, tmp_path, home=site / "no home")
    assert process.returncode == 1
    assert "cannot be kept" in process.stderr
