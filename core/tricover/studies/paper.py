"""The settings of the paper's experiments (Wang, Zhang, Chen and Zhao, 2016), as one preset."""

from collections.abc import Sequence
from typing import Any

from tricover.methods.registry import all_methods
from tricover.settings.study import Losses, Settings
from tricover.table.table import Table

PAPER_SCALING = "min-max"
PAPER_K_RANGE = (7, 43, 2)
PAPER_COST_RATIO = 5

# The paper's experiments vary K and the cost ratio, so the preset stays in force whatever these two are.
_STUDY_SETTINGS: dict[str, Any] = {
    "k_range": PAPER_K_RANGE,
    "split": "random",
    "folds": 10,
    "radius": "own-class",
    "norm": "euclidean",
}


def paper_methods() -> tuple[str, ...]:
    """Return the names of the four rules that the paper compares."""
    return tuple(name for name, method in all_methods("classify").items() if method.is_in_paper)


def with_paper_settings(settings: Settings, table: Table, classes: Sequence[str] = ()) -> Settings:
    """Return the settings with the paper's rules, scaling, range of K, folds, radius rule and distance.

    Losses that are stated stay as they are. If there are none, and `classes` names two classes, a mistake on a case of
    the first costs 5 and a mistake on the second costs 1.
    """
    settings = settings.changed(methods=paper_methods(), k="auto", **_STUDY_SETTINGS)
    if settings.losses is None and len(classes) == 2:
        losses = Losses(classes=tuple(classes), matrix=((0, 1), (PAPER_COST_RATIO, 0)))
        settings = settings.changed(losses=losses)
    return settings.with_columns(_number_columns(settings, table), scaling=PAPER_SCALING)


def without_paper_settings(settings: Settings, table: Table) -> Settings:
    """Return the settings with TriCover's defaults in place of the paper's. The losses stay as they are."""
    settings = settings.reset(["methods", *_STUDY_SETTINGS])
    return settings.with_columns(_number_columns(settings, table), scaling="auto")


def has_paper_settings(settings: Settings, table: Table) -> bool:
    """Return whether the preset is in force. Other methods may run beside the paper's."""
    if any(getattr(settings, key) != value for key, value in _STUDY_SETTINGS.items()):
        return False
    if settings.methods and not set(paper_methods()) <= set(settings.methods):
        return False
    return all(settings.column(name).scaling == PAPER_SCALING for name in _number_columns(settings, table))


def _number_columns(settings: Settings, table: Table) -> list[str]:
    return [column.name for column in table.columns if column.kind == "number" and column.name != settings.target]
