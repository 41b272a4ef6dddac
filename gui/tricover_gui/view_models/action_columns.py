"""The columns that can record today's decisions, because their values are the actions."""

import numpy as np

from tricover.decision.alignment import MAX_ACTIONS
from tricover.decision.loss import LossFunction
from tricover.settings.study import Settings
from tricover.table.table import Column, Table

# The list is made anew at every edit, so it looks at a sample. The preview checks every row of the chosen column.
N_SAMPLED_ROWS = 200
MAX_SAMPLED_VALUES = 8


def action_columns(table: Table, settings: Settings, loss: LossFunction) -> list[str]:
    """Return the names of the columns whose values name actions, and of the one that is already chosen."""
    values_by_column = {column.name: _sampled_values(column) for column in table.columns}
    distinct_values = list(set().union(*values_by_column.values()))
    actions = loss.action_indices(distinct_values)
    action_names = {value for value, action in zip(distinct_values, actions, strict=True) if action >= 0}

    names = []
    for name, values in values_by_column.items():
        holds_actions = bool(values) and action_names.issuperset(values)
        if name == settings.current or (holds_actions and name != settings.target):
            names.append(name)
    return names


def _sampled_values(column: Column) -> tuple[str, ...]:
    """Return some of the column's distinct values, as text."""
    if column.kind != "number":
        return column.levels[:MAX_SAMPLED_VALUES]
    numbers = np.unique(column.values[:N_SAMPLED_ROWS])
    numbers = numbers[~np.isnan(numbers)]
    if len(numbers) > MAX_ACTIONS or (numbers % 1).any():  # a measurement, and no code for an action
        return ()
    return tuple(f"{number:.15g}" for number in numbers[:MAX_SAMPLED_VALUES])
