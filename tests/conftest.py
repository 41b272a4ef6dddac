import ctypes
import os
import sys
from pathlib import Path

import pytest

from tricover.kernels.interpreting import stop_interpreting

os.environ["QT_QPA_PLATFORM"] = "offscreen"
# So that a child process, too, runs this checkout.
os.environ["PYTHONPATH"] = os.pathsep.join(str(Path(__file__).parents[1] / root) for root in ("core", "gui"))


# The engine, from the encoders to the decisions, and the projects that releases saved.
QUICK_TESTS = (
    "decision",
    "distance/test_metric.py",
    "features",
    "methods",
    "project/test_pinned_releases.py",
    "scoring/test_scoring.py",
    "settings",
    "study/test_study.py",
)


@pytest.hookimpl(tryfirst=True)  # so that `-m quick` sees the marks
def pytest_collection_modifyitems(items):
    quick_paths = [Path(__file__).parent / path for path in QUICK_TESTS]
    for item in items:
        if any(item.path.is_relative_to(path) for path in quick_paths):
            item.add_marker(pytest.mark.quick)

    if sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version"):
        for item in items:
            if item.path.name.startswith("test_cluster"):
                item.add_marker(pytest.mark.skip("Dask waits for Windows' coarse clock to repeat; wine's never does"))


@pytest.fixture(scope="session", autouse=True)
def compiled_kernels():
    """Small inputs would otherwise be interpreted or compiled, depending on what the cache holds."""
    stop_interpreting()


@pytest.fixture(scope="session", autouse=True)
def home_of_shared_fixtures(tmp_path_factory):
    os.environ["TRICOVER_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def own_home(tmp_path_factory, monkeypatch):
    """No test reads or writes the user's preferences. Qt heeds the XDG variables on Linux only."""
    home = tmp_path_factory.mktemp("home")
    for name in ("TRICOVER_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"):
        monkeypatch.setenv(name, str(home / name.lower()))
