"""Losses that do not name their classes: a NumPy matrix, a list of lists, or a dict without the key `classes`.

Their classes are the target's in sorted order, as in scikit-learn's `classes_`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from tricover.api.class_values import parse_classes
from tricover.errors import InputError
from tricover.features.target import target_classes, target_column
from tricover.settings.study import Settings
from tricover.table.table import Table
from tricover.text import quoted, tr


def lacks_classes(losses: object) -> bool:
    """Return whether the losses leave their classes to be taken from the target."""
    if isinstance(losses, Mapping):
        return "classes" not in losses
    return isinstance(losses, np.ndarray | list | tuple)


def with_classes(losses: Any, classes: Sequence[Any]) -> dict[str, Any]:
    """Return losses that lack their classes as a dict for the settings. `classes` are in the order of the columns."""
    names = [str(label) for label in classes]
    if isinstance(losses, Mapping):
        return {"classes": names, **losses}

    matrix = np.array(losses, dtype=object)  # so that numbers beside formulas do not become text
    if matrix.shape != (len(names), len(names)):
        raise InputError(
            tr(
                "The loss matrix has the shape {shape}, but needs a row and a column for each of the classes {names}. "
                "For other actions, give a dict with the keys “matrix” and “actions” or “defer”.",
                shape=matrix.shape,
                names=quoted(names),
            )
        )
    return {"classes": names, "matrix": matrix.tolist()}


def sorted_classes(table: Table, settings: Settings) -> list[str]:
    """Return the names of the target's classes in the order of `numpy.unique`: numbers by value, text by code point."""
    classes = target_classes(table, settings.changed(task="classify"))
    class_values = parse_classes(classes, table, target_column(table, settings).name)
    return sorted(classes, key=lambda name: class_values[name])
