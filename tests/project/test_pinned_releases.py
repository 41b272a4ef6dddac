"""Each folder `saved/format-N` was written by a release, with `pinning.py`. Never write one again."""

import json
from pathlib import Path
from statistics import mode

import pytest

from tests.project.editing import saved_again
from tests.project.pinning import new_cases_beside, observe_model, observe_project

FILES = sorted(Path(__file__).with_name("saved").glob("format-*/*.tricover"))
# Another processor may round sums in single precision otherwise. Any change of a model moves far more than this.
TOLERANCE = 1e-5


def assert_holds(actual, pinned, where):
    """A later version may add keys, such as settings and methods, but must give every value that was pinned."""
    if "/new_cases/" in where and where.endswith("/notice"):
        # A later version may reword a notice or add one, but a case that had one still needs one.
        assert all(now for now, then in zip(actual, pinned, strict=True) if then), where
    elif "/new_cases/" in where and "/reason_" in where:
        # A new case gets today's reasons, and always a first one. A file that a release scored keeps its own.
        assert all(actual) or not where.endswith("/reason_1"), where
    elif isinstance(pinned, dict):
        for key, value in pinned.items():
            assert key in actual, f"{where} lacks {key}"
            assert_holds(actual[key], value, f"{where}/{key}")
    elif isinstance(pinned, list):
        assert len(actual) == len(pinned), where
        for position, value in enumerate(pinned):
            assert_holds(actual[position], value, f"{where}/{position}")
    elif isinstance(pinned, float):
        assert actual == pytest.approx(pinned, rel=TOLERANCE, abs=TOLERANCE), where
    else:
        assert actual == pinned, where


def with_feasible_constant(pinned):
    """Up to 3.0, a study's constant deferred every case despite the budget. It now is the one that scored new cases."""
    if "held_out" not in pinned or pinned["settings"]["review_budget"] == 1:
        return pinned
    held_out = pinned["held_out"]["constant"]
    if set(held_out["decision"]) == {"defer"}:
        held_out["decision"] = [mode(pinned["new_cases"]["constant"]["decision"])] * len(held_out["decision"])
    return pinned


@pytest.mark.parametrize("is_saved_again", [False, True], ids=["as released", "saved again"])
@pytest.mark.parametrize("path", FILES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_released_file_opens_whole_and_decides_as_it_did(path, is_saved_again, tmp_path):
    pinned = json.loads(path.with_suffix(".json").read_bytes())
    new_cases = new_cases_beside(path)
    observe = observe_model if path.stem.startswith("model-") else observe_project
    if is_saved_again:
        path = saved_again(path, tmp_path)

    assert_holds(observe(path, new_cases), with_feasible_constant(pinned), path.stem)
