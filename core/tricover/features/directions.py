"""The setting `monotone_toward`: which columns may have a direction, and what it means for each.

A direction is a monotonic constraint, as `monotonic_cst` is in scikit-learn. Its *sign* is 1 if a larger value may only
raise the probability of the second of two classes, or the predicted number. It is −1 if it may only lower that.
"""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.settings.study import Settings
from tricover.table.levels import level_indices, separating_key
from tricover.table.orders import suggested_order, yes_no_order
from tricover.text import quoted, tr

# A numeric target has these in place of two classes.
LOWER = "lower"
HIGHER = "higher"


def directed_columns(settings: Settings) -> tuple[str, ...]:
    """Return the columns that have a direction, without those that the settings keep from the models."""
    unread_columns = {settings.target, settings.current, *settings.protect}
    names = []
    for name, column in settings.columns.items():
        is_read = name not in unread_columns and column.role != "ignored" and column.weight != 0
        if is_read and column.monotone_toward is not None:
            names.append(name)
    return tuple(names)


def direction_choices(classes: Sequence[str]) -> tuple[str, ...]:
    """Return what a direction can point to: that of the sign −1, then that of the sign 1. Three classes allow none."""
    if not classes:
        return (LOWER, HIGHER)
    if len(classes) == 2:
        return tuple(classes)
    return ()


def monotone_sign(toward: str | None, classes: Sequence[str]) -> int:
    """Return the sign of a direction, or 0 if there is none or it names nothing that the target has."""
    if toward is None:
        return 0
    (position,) = level_indices([toward], direction_choices(classes))
    if position < 0:
        return 0
    return 1 if position == 1 else -1


def ordered_levels(attribute: Attribute) -> tuple[str, ...]:
    """Return a category's levels from the lowest to the highest, or none if it has no such order."""
    settings = attribute.settings
    if settings.table != "ordered":
        return yes_no_order(attribute.levels)
    if settings.levels:
        return settings.levels
    suggestion = suggested_order(attribute.levels)
    if suggestion is None:
        return ()
    _, levels = suggestion
    return levels


def level_ranks(attribute: Attribute) -> Floats:
    """Return each level's position (n_levels,) in `ordered_levels`, or NaN if it is not among them."""
    key_of = separating_key(attribute.levels)
    rank_by_key = {key_of(level): rank for rank, level in enumerate(ordered_levels(attribute))}
    return np.array([rank_by_key.get(key_of(level), np.nan) for level in attribute.levels], float)


def can_have_direction(attribute: Attribute) -> bool:
    """Return whether the attribute is a column's own values, and these have an order."""
    if attribute.is_derived:
        return False
    return attribute.is_number or bool(ordered_levels(attribute))


def check_direction(name: str, toward: str, attributes: Sequence[Attribute], classes: Sequence[str]) -> None:
    """Refuse a direction that cannot be kept. `attributes` are those that come from the column of this `name`."""
    if len(classes) > 2:
        raise InputError(
            tr(
                "“{name}” has a direction (a monotonic constraint), but the target has {count} classes. A direction "
                "needs two classes or a numeric target.",
                name=name,
                count=len(classes),
            )
        )
    if not attributes or not all(map(can_have_direction, attributes)):
        raise InputError(
            tr(
                "“{name}” has a direction, but it is neither a number nor an ordered category. Remove the direction "
                "or, if its levels have an order, give it the category table “ordered”.",
                name=name,
            )
        )
    if monotone_sign(toward, classes) == 0:
        raise InputError(
            tr(
                "The direction of “{name}” cannot be “{toward}”. For this target it must be one of {choices}.",
                name=name,
                toward=toward,
                choices=quoted(direction_choices(classes)),
            )
        )
