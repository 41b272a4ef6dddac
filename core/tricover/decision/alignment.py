"""Checking the loss matrix that the user stated, and putting it in the order of the target's classes."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from tricover.decision.loss import DEFER
from tricover.errors import InputError
from tricover.settings.study import Losses
from tricover.table.levels import level_indices, level_key
from tricover.text import quoted, tr

MIN_ACTIONS = 2
MAX_ACTIONS = 250  # an action is stored in a byte
N_CLASSES_SHOWN = 12  # in a message


@lru_cache(maxsize=8)  # with formulas, every batch of new cases asks again
def aligned_loss_matrix(classes: tuple[str, ...], losses: Losses | None) -> tuple[tuple[str, ...], NDArray[np.object_]]:
    """Return the actions, and their numbers and formulas (actions, classes) in the order of `classes`.

    Without stated losses, the actions are the classes and every mistake costs 1. Callers share the array.
    """
    if losses is None:
        return classes, (1 - np.eye(len(classes))).astype(object)
    columns = _columns_of(classes, losses)
    stated_actions = losses.actions or losses.classes
    action_classes = level_indices(stated_actions, classes)  # -1 for an action that is named after no class
    _check_shape(losses, len(stated_actions), len(classes))
    _check_names(losses, stated_actions, action_classes)

    order = list(range(len(stated_actions)))
    are_actions_the_classes = sorted(action_classes) == list(range(len(classes)))
    if are_actions_the_classes:
        order.sort(key=lambda action: action_classes[action])

    actions = []
    matrix_rows = []
    for action in order:
        label = action_classes[action]
        # An action that is named after a class is spelled as that class is.
        actions.append(classes[label] if label >= 0 else stated_actions[action])
        matrix_rows.append(losses.matrix[action])
    if losses.defer is not None:
        actions.append(DEFER)
        matrix_rows.append(losses.defer)
    return tuple(actions), np.array(matrix_rows, object)[:, columns]


def _columns_of(classes: tuple[str, ...], losses: Losses) -> list[int]:
    """Return each class's column in the stated matrix, which must have exactly these classes."""
    columns = level_indices(classes, losses.classes)
    if sorted(columns) != list(range(len(losses.classes))):
        raise InputError(
            tr(
                "The losses are for the classes {given}, but the target's classes are {found}.",
                given=quoted(losses.classes, N_CLASSES_SHOWN),
                found=quoted(classes, N_CLASSES_SHOWN),
            )
        )
    return columns


def _check_shape(losses: Losses, n_actions: int, n_classes: int) -> None:
    row_lengths = [len(row) for row in losses.matrix]
    if losses.defer is not None:
        row_lengths.append(len(losses.defer))
    if len(losses.matrix) != n_actions or any(length != n_classes for length in row_lengths):
        raise InputError(tr("The loss matrix needs a row for each action and a column for each class."))


def _check_names(losses: Losses, actions: Sequence[str], action_classes: Sequence[int]) -> None:
    keys = [level_key(name) for name in actions]
    # Two names with the same key still differ if they name different classes.
    are_distinct = len(set(zip(keys, action_classes, strict=True))) == len(actions)
    if not MIN_ACTIONS <= len(actions) <= MAX_ACTIONS or not are_distinct or "" in keys:
        raise InputError(
            tr("The loss matrix needs from 2 to {limit} actions, each with a different name.", limit=MAX_ACTIONS)
        )
    if DEFER in keys and (losses.defer is not None or losses.actions):
        raise InputError(
            tr("The name “defer” is reserved for sending a case for review. Rename the class or action that has it.")
        )
