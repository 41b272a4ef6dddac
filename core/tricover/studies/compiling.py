"""Compiling side by side: during the first study, a child process compiles some of the kernels into the cache.

numba compiles one kernel at a time in a process. A study needs the search's kernels first, so meanwhile the child
compiles those that fit the full model and that decide. The study never waits for the child: it compiles whatever it
does not find in the cache.
"""

import gc
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import get_args

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.expected_loss import best_by_proba, best_by_votes, loss_table
from tricover.disk.locks import locked
from tricover.distance.interpolation import interpolate
from tricover.distance.metric import fit_metric
from tricover.features.attribute import Attribute
from tricover.kernels import is_ready
from tricover.kernels.cache_folders import writable_folder
from tricover.kernels.interpreting import stop_interpreting
from tricover.learners.plus.cross_fitting import cross_fit
from tricover.learners.plus.learner import PlusLearner
from tricover.learners.plus.neighbour_features import make_featurizer
from tricover.learners.plus.neighbours import Neighbours
from tricover.learners.plus.params import DEFAULT_PARAMS
from tricover.learners.plus.splitting import find_splits
from tricover.learners.training_set import TrainingSet
from tricover.methods.registry import all_methods
from tricover.settings.declaration import Task
from tricover.settings.study import Settings
from tricover.threads import thread_count

N_TOY_ROWS = 240


@contextmanager
def compiling_side_by_side(settings: Settings) -> Iterator[None]:
    """Surround a study with these settings. If it is the first, run the child until the block ends."""
    stop_interpreting()  # a study calls each kernel too often for that
    with ExitStack() as exit_stack:
        if _can_start_child() and _fits_full_model(settings) and not is_ready(find_splits):
            _start_child(exit_stack)
        yield


def _can_start_child() -> bool:
    # The self-contained application, and a server that embeds Python, have no interpreter to start.
    has_interpreter = Path(sys.executable).name.lower().startswith("python")
    return has_interpreter and thread_count() > 1


def _fits_full_model(settings: Settings) -> bool:
    methods = [method for task in get_args(Task) for method in all_methods(task).values()]
    full_models = {method.name for method in methods if method.learner is PlusLearner}
    return not settings.methods or not full_models.isdisjoint(settings.methods)


def _start_child(exit_stack: ExitStack) -> None:
    cache_folder = writable_folder()
    if cache_folder is None:
        return
    is_only_child = exit_stack.enter_context(locked(cache_folder / "child", wait=False))
    if not is_only_child:
        return

    # The child finds TriCover where this process did, and -P keeps the working folder off its path.
    search_path = os.pathsep.join(folder for folder in sys.path if folder)
    with suppress(OSError):
        child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": search_path},
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),  # only Windows has this flag
        )
        exit_stack.enter_context(child)
        exit_stack.callback(child.kill)


def fit_and_decide_toy_cases() -> None:
    """Call the child's share of the kernels, in the order in which a study needs them."""
    _fit_toy_model()
    _describe_toy_neighbours()
    _decide_toy_cases()


def _fit_toy_model() -> None:
    X = np.random.default_rng(0).normal(size=(N_TOY_ROWS, 2))
    signal = X[:, 0] + X[:, 0] * X[:, 1]  # with an interaction, so that the trees are used
    y = (signal > 0).astype(np.int64)
    attributes = (Attribute("first", is_number=True), Attribute("second", is_number=True))
    training = TrainingSet(attributes, X, y, n_classes=2, metric=fit_metric(attributes, X, y), seed=0)
    ensemble = cross_fit(training, DEFAULT_PARAMS).ensemble
    X_binned = ensemble.bins.transform(X)
    ensemble.models[0].predict_scores(ensemble.bins, X_binned)


def _describe_toy_neighbours() -> None:
    interpolate(np.zeros(1), knots=np.zeros(1), heights=np.zeros(1))
    ones = np.ones((1, 1))  # one case, with one neighbour
    neighbours = Neighbours(rows=np.zeros((1, 1), np.int32), distances=ones, targets=ones, radii=ones)
    featurizer = make_featurizer(DEFAULT_PARAMS.neighbours, epsilon=1.0)
    featurizer.transform(neighbours, class_prior=np.full(2, 0.5), params=DEFAULT_PARAMS.neighbours)


def _decide_toy_cases() -> None:
    table = loss_table(ActionLoss.plain(("no", "yes")), class_ranks=np.arange(2))
    best_by_votes(np.zeros((1, 1), np.uint8), table, k=1)
    best_by_proba(np.eye(2), table)


if __name__ == "__main__":
    gc.disable()  # the process is short
    stop_interpreting()
    fit_and_decide_toy_cases()
