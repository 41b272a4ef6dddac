"""Decisions whose mistakes cost unequal amounts.

`study` cross-validates the methods on a table, `export` writes its model alone, and `load` reads that or a project.
A result or a model can `score`, `explain` and `plot`, and shows its figures in a notebook.
`CostSensitiveClassifier` and `NeighborRegressor` are the same methods as scikit-learn estimators. Bad input raises
`InputError`, and a notice is a `TriCoverWarning`. Each has its own `help()`.

Each name is imported when it is first used, so that `import tricover` costs nothing. None of them imports Qt.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from tricover.errors import InputError, TriCoverWarning
from tricover.version import __version__ as __version__

if TYPE_CHECKING:
    from tricover.api.explanations import CaseExplanation
    from tricover.api.exporting import export
    from tricover.api.models import SavedModel, load
    from tricover.api.plots import PlotResult
    from tricover.api.studies import StudyResult, study, update
    from tricover.estimators import CostSensitiveClassifier, NeighborRegressor

__all__ = [
    "CaseExplanation",
    "CostSensitiveClassifier",
    "InputError",
    "NeighborRegressor",
    "PlotResult",
    "SavedModel",
    "StudyResult",
    "TriCoverWarning",
    "export",
    "load",
    "study",
    "update",
]

_MODULE_OF = {
    "CaseExplanation": "tricover.api.explanations",
    "CostSensitiveClassifier": "tricover.estimators",
    "NeighborRegressor": "tricover.estimators",
    "PlotResult": "tricover.api.plots",
    "SavedModel": "tricover.api.models",
    "StudyResult": "tricover.api.studies",
    "export": "tricover.api.exporting",
    "load": "tricover.api.models",
    "study": "tricover.api.studies",
    "update": "tricover.api.studies",
}


def __getattr__(name: str) -> object:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'tricover' has no attribute {name!r}")
    return getattr(import_module(_MODULE_OF[name]), name)


def __dir__() -> list[str]:
    return [*__all__, "__version__"]
