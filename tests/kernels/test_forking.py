"""Scoring in a forked child, as under `gunicorn --preload`. Each program runs in a process of its own."""

import os
import subprocess
import sys

import pytest

import tricover
from tests.samples import credit_frame

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")

START = """
import multiprocessing, sys, threading, time
import pandas as pd
import tricover

model = tricover.load(sys.argv[1] + "/study.tricover")
cases = pd.read_csv(sys.argv[1] + "/cases.csv")

def score():
    return model.score(cases)

def score_in_child():
    with multiprocessing.get_context("fork").Pool(1) as pool:
        return pool.apply_async(score).get(timeout=120)
"""

AFTER_THE_PARENT_HAS_SCORED = """
expected = score()
assert any(thread.name.startswith("tricover") for thread in threading.enumerate())
"""

WHILE_ANOTHER_THREAD_HOLDS_LOCKS = """
from functools import cached_property
from tricover.kernels.lock import NUMBA_LOCK
from tricover.scoring.batch import Batch

properties = [value for value in vars(Batch).values() if isinstance(value, cached_property)]
assert properties
are_held = threading.Event()
has_forked = threading.Event()

def hold_locks():
    locks = [value.lock for value in properties if hasattr(value, "lock")]
    for lock in locks:
        lock.acquire()
    with NUMBA_LOCK:
        are_held.set()
        time.sleep(0.5)
    has_forked.wait()
    for lock in locks:
        lock.release()

threading.Thread(target=hold_locks, daemon=True).start()
are_held.wait()
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("forking")
    result = tricover.study(credit_frame(1000), target="class", methods="ctk-plus", folds=2)
    result.write(folder, (), painter=None)
    credit_frame(2000, seed=1).to_csv(folder / "cases.csv", index=False)
    return folder


def run(program, folder):
    environment = os.environ | {"TRICOVER_THREADS": "2"}
    command = [sys.executable, "-c", START + program, str(folder)]
    process = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert process.returncode == 0, process.stderr


def test_a_forked_child_scores_a_large_batch_after_its_parent_has(folder):
    run(AFTER_THE_PARENT_HAS_SCORED + "pd.testing.assert_frame_equal(score_in_child(), expected)", folder)


def test_a_forked_child_scores_though_another_thread_held_locks(folder):
    comparison = "in_child = score_in_child(); has_forked.set(); pd.testing.assert_frame_equal(in_child, score())"
    run(WHILE_ANOTHER_THREAD_HOLDS_LOCKS + comparison, folder)
