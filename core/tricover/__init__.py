"""Decisions whose mistakes cost unequal amounts.

`study` cross-validates the methods on a table, `export` writes a project's model alone, and `load` reads either back.
`CostSensitiveClassifier` and `NeighborRegressor` are the same methods as scikit-learn estimators. Bad input raises
`InputError`. Each has its own `help()`.

Each name is imported when it is first used, so that `import tricover` costs nothing. None of them imports Qt.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tricover.errors import InputError

if TYPE_CHECKING:
    from tricover.api import SavedModel, StudyResult, export, load, study
    from tricover.estimators import CostSensitiveClassifier, NeighborRegressor

__version__ = "4.0.0"
__all__ = [
    "CostSensitiveClassifier",
    "InputError",
    "NeighborRegressor",
    "SavedModel",
    "StudyResult",
    "export",
    "load",
    "study",
]


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module 'tricover' has no attribute {name!r}")
    if name in ("CostSensitiveClassifier", "NeighborRegressor"):  # only these wait for scikit-learn
        return getattr(import_module("tricover.estimators"), name)
    return getattr(import_module("tricover.api"), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
