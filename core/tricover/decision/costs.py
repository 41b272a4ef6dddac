"""The loss matrix as a list of the costs that a user would name, such as “a bad loan” or “a review”."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags
from tricover.decision.actions import ActionLoss
from tricover.decision.alignment import aligned_loss_matrix
from tricover.settings.study import Losses


@dataclass(frozen=True, eq=False)
class Cost:
    """Some cells of the loss matrix. With neither an action nor a true class, it pools several other costs."""

    action: int | None  # None if it covers several actions
    true_class: int | None  # None if it covers several classes
    cells: Flags  # (actions, classes)


def flat_costs(loss: ActionLoss, losses: Losses | None) -> list[Cost]:
    """Return the cost of each action that has one number or formula for every class, as a review usually has."""
    _, stated_cells = aligned_loss_matrix(loss.classes, losses)
    costs = []
    for action, row in enumerate(stated_cells):
        if row[0] != 0 and (row == row[0]).all():
            cells = np.zeros(stated_cells.shape, bool)
            cells[action] = True
            costs.append(Cost(action, None, cells))
    return costs


def class_dependent_cells(loss: ActionLoss, losses: Losses | None) -> Flags:
    """Return a mask (actions, classes) of the stated cells that are not 0, and belong to none of the `flat_costs`."""
    _, stated_cells = aligned_loss_matrix(loss.classes, losses)
    is_flat = (stated_cells == stated_cells[:, :1]).all(axis=1, keepdims=True)
    return np.asarray((stated_cells != 0) & ~is_flat)


def cell_costs(cells: Flags) -> list[Cost]:
    """Return one cost for each cell of the mask (actions, classes)."""
    costs = []
    for action, true_class in np.argwhere(cells).tolist():
        single_cell = np.zeros_like(cells)
        single_cell[action, true_class] = True
        costs.append(Cost(action, true_class, single_cell))
    return costs


def costs_by_class(cells: Flags) -> list[Cost]:
    """Return one cost for each true class that has a cell in the mask (actions, classes)."""
    classes = np.arange(cells.shape[1])
    true_classes = np.flatnonzero(cells.any(axis=0)).tolist()
    return [Cost(None, true_class, cells & (classes == true_class)) for true_class in true_classes]


def costs_by_action(cells: Flags) -> list[Cost]:
    """Return one cost for each action that has a cell in the mask (actions, classes)."""
    return [Cost(cost.true_class, None, cost.cells.T) for cost in costs_by_class(cells.T)]
