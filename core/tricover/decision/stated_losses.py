"""From the loss matrix in the settings, whose cells are numbers or formulas, to each case's losses; and back."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial

import numpy as np

from tricover.arrays import Flags, Floats
from tricover.decision.actions import ActionLoss
from tricover.decision.alignment import aligned_loss_matrix
from tricover.decision.columns import CaseColumns, Columns
from tricover.decision.formula_checks import checked_formula
from tricover.decision.formulas import parse_formula
from tricover.decision.loss import DEFER
from tricover.decision.refusals import ExpressionError, introduced_by
from tricover.errors import InputError
from tricover.settings.study import Losses, Settings
from tricover.table.levels import level_key
from tricover.table.table import Table
from tricover.text import tr

MAX_CELLS = 100_000_000  # cases × actions × classes, where the losses depend on the case


def action_loss_of(
    table: Table, settings: Settings, classes: tuple[str, ...], new: Columns | None = None
) -> tuple[ActionLoss, Flags | None]:
    """Check the formulas, and return `evaluate_losses` for every row of the table, or for `new` cases."""
    formula_columns(table, settings)
    return evaluate_losses(CaseColumns(table, settings, new), classes)


def formula_columns(table: Table, settings: Settings) -> list[str]:
    """Check every formula, and return the names of the columns that they read."""
    losses = settings.losses
    if losses is None:
        return []
    rows = list(zip(losses.actions or losses.classes, losses.matrix, strict=False))
    if losses.defer is not None:
        rows.append((DEFER, losses.defer))

    training = CaseColumns(table, settings)
    names = []
    for action, row in rows:
        for truth, cell in zip(losses.classes, row, strict=False):
            if isinstance(cell, str):
                with _naming_cell(action, truth):
                    names += [training.formula_column(name).name for name in checked_formula(cell).columns]
    return names


def formula_columns_by_action(table: Table, settings: Settings, classes: tuple[str, ...]) -> list[list[str]]:
    """Return the names of the columns that each action's formulas read. The formulas have been checked."""
    _, stated_cells = aligned_loss_matrix(classes, settings.losses)
    columns_by_action = []
    for row in stated_cells:
        formulas = [parse_formula(cell) for cell in row if isinstance(cell, str)]
        columns_by_action.append([table.column(name).name for formula in formulas for name in formula.columns])
    return columns_by_action


def evaluate_losses(
    cases: CaseColumns, classes: tuple[str, ...], medians: Floats | None = None
) -> tuple[ActionLoss, Flags | None]:
    """Return the cases' losses, and the cases for which a formula had no value, or None if there are none.

    Such a case takes the formula's median over the table. An exported model holds only a part of that table, and
    gives the median losses as `medians`, of shape (n_actions, n_classes).
    """
    settings = cases.settings
    actions, _ = aligned_loss_matrix(classes, settings.losses)
    cells, estimated = _evaluate_cells(cases, classes, medians, cases.expected_numbers)
    real_cells = None
    if cases.expected:
        real_cells, _ = _evaluate_cells(cases, classes, medians, cases.real_numbers)

    is_gain = settings.losses is not None and settings.losses.gains
    can_defer = settings.losses is not None and settings.losses.defer is not None
    titles = {level_key(name): title for name, title in settings.display_names.items() if title.strip()}
    loss = ActionLoss(classes, actions, cells, can_defer, is_gain, settings.unit, titles, real_cells=real_cells)
    return loss, estimated


def _evaluate_cells(
    cases: CaseColumns, classes: tuple[str, ...], medians: Floats | None, numbers_of: Callable[[int, str], Floats]
) -> tuple[Floats, Flags | None]:
    """Return the cells (cases, actions, classes). `numbers_of` gives a column's values, by a class and its name."""
    settings = cases.settings
    is_gain = settings.losses is not None and settings.losses.gains
    if is_gain and medians is not None:
        medians = -medians
    actions, stated_cells = aligned_loss_matrix(classes, settings.losses)
    constants = np.zeros(stated_cells.shape)
    formula_values = {}
    estimated = None
    for (action, truth), cell in np.ndenumerate(stated_cells):
        if not isinstance(cell, str):
            constants[action, truth] = cell
            continue
        with _naming_cell(actions[action], classes[truth]):
            values = parse_formula(cell).values(partial(numbers_of, truth))
            has_no_value = np.isnan(values)
            if has_no_value.any():
                median = _training_median(cell, cases) if medians is None else medians[action, truth]
                values = np.where(has_no_value, median, values)
                estimated = has_no_value if estimated is None else estimated | has_no_value
        formula_values[action, truth] = values

    n_cases = max(map(len, formula_values.values()), default=1)
    if n_cases * constants.size > MAX_CELLS:
        raise InputError(
            tr("When the losses contain formulas, rows × actions × classes may be at most {limit:,}.", limit=MAX_CELLS)
        )
    cells = np.tile(constants, (n_cases, 1, 1))
    for (action, truth), values in formula_values.items():
        cells[:, action, truth] = values

    if is_gain:
        cells = 0 - cells  # unlike -cells, this gives no negative zero
    return cells, estimated


def _naming_cell(action: str, truth: str) -> AbstractContextManager[None]:
    introduction = tr(
        "The loss of “{action}” when the outcome is “{truth}” cannot be used.", action=action, truth=truth
    )
    return introduced_by(introduction, ExpressionError)


def _training_median(formula_text: str, cases: CaseColumns) -> float:
    values = parse_formula(formula_text).values(replace(cases, new=None).numbers)
    if np.isnan(values).all():
        raise InputError(tr("The formula cannot be calculated for any row."))
    return float(np.nanmedian(values))


def refuse_upside_down(loss: ActionLoss) -> None:
    """Gains that were given as losses, or the other way round, would make every decision the worst."""
    if loss.actions[: loss.defer] != loss.classes:
        return
    decision_losses = loss.matrix[: loss.defer]
    worst_error_losses = np.where(loss.is_error[: loss.defer], decision_losses, -np.inf).max(axis=0)
    if (np.diag(decision_losses) > worst_error_losses).all():
        raise InputError(
            tr(
                "For every class, the right decision has the highest cost. If the numbers are gains, mark them as "
                "gains on the Costs page, write “gain” in the loss file's first cell, or set “gains” in the losses."
            )
        )


def losses_of(loss: ActionLoss) -> Losses:
    """Return the settings that give the losses of an average case. Reviewers' errors are a setting of their own."""
    matrix = loss.with_reviewer_error(0).matrix
    if loss.is_gain:
        matrix = 0 - matrix
    # Taking those errors off leaves a rounding error, which must not show in the grid.
    rows = tuple(tuple(float(f"{cell:.12g}") for cell in row) for row in matrix.tolist())
    actions = loss.actions[: loss.defer]
    return Losses(
        classes=loss.classes,
        actions=() if actions == loss.classes else actions,
        matrix=rows[: loss.defer],
        defer=rows[-1] if loss.can_defer else None,
        gains=loss.is_gain,
    )
