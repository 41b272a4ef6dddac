"""What an estimator can learn of the scikit-learn ensemble that is calling it.

An ensemble passes codes in place of the classes, and expects codes back. scikit-learn has no way to tell an estimator
so, and the arguments look the same as a user's own. The call stack is the only source.
"""

import inspect
from collections.abc import Iterator
from types import FrameType

import numpy as np
from sklearn.base import BaseEstimator


def classes_of_callers() -> Iterator[list[str]]:
    """Yield the `classes_` of each ensemble or label encoder in use further up this thread, the nearest first."""
    for frame in _calling_frames("sklearn."):
        for value in list(frame.f_locals.values()):
            if not isinstance(value, BaseEstimator):
                continue
            classes = vars(value).get("classes_")
            if isinstance(classes, np.ndarray):
                yield [str(label) for label in classes.tolist()]


def is_called_by_ensemble() -> bool:
    return any(_calling_frames("sklearn.ensemble."))


def _calling_frames(package: str) -> Iterator[FrameType]:
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_globals.get("__name__", "").startswith(package):
            yield frame
        frame = frame.f_back
