"""Finding the few combinations of two attributes that bands alone cannot express, by forward selection.

A cut in each of two columns makes four cells. With e = G / H a cell's Newton step, where G and H are its sums of
residuals and of hessians, the test for an interaction is that of a 2 × 2 table:

    χ² = (e₁₁ − e₁₀ − e₀₁ + e₀₀)² / Σ 1/H

Each round screens all pairs of columns on a coarse grid of cuts, refines the best pairs' cuts, and gives one of their
four cells a score. A ridge regression fits that score together with steps that correct the two columns' functions.
At the end, it fits all scores and steps together.

A column with a direction takes no part, so its function stays monotone. The constants were chosen on the business sets.
"""

from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.learners.plus.binned_dataset import BinnedDataset
from tricover.learners.plus.losses import mean_loss, update_gradients
from tricover.learners.scorecard.banding import UNORDERED, OrderedColumn
from tricover.learners.scorecard.smooth_model import SmoothModel
from tricover.progress import advance

MAX_COMBINATIONS = 15
MAX_COLUMNS = 11  # the most important ones are screened
# Levels are cut in the order of their fitted scores. With many, that order is partly noise, which the steps would fit.
MAX_LEVEL_BINS = 26  # the hours of a day, with the bins for blanks and for rare levels
N_GRID_CUTS = 9
MAX_ROWS = 20_000  # the rows are in random order, so the first ones are a fair sample
PAIRS_PER_ROUND = 3  # which share the cost of one screening
# Thousands of cells are tested, so the first combination needs a χ² that noise gives once in 100,000 tests.
# Once a table has shown one interaction, others are likely, and need less.
FIRST_CHI_SQUARED = 20.0
LATER_CHI_SQUARED = 7.0
# Each must also remove this share of the deviance. Otherwise a large table would get many that hardly matter.
MIN_DEVIANCE_SHARE = 0.003
MIN_CELL_ROWS = 10
CELL_PENALTY = 0.3  # It is added to a cell's H in the test, so that a nearly empty cell counts little.
# The inverse prior variances of a correction's step, and of a combination's score.
STEP_PENALTY = 4.0
COMBINATION_PENALTY = 0.3
N_FINAL_NEWTON_STEPS = 2
MIN_HESSIAN = 0.001  # keeps a Newton step from overshooting
_MAX_WHOLE_SUM = 2**23  # single precision holds every whole number up to twice this
_DECIMALS = 6  # the last bits of a matrix product differ between systems, and must not steer a choice


class Cut(NamedTuple):
    column: OrderedColumn
    position: int  # the first of its upper side


class Side(NamedTuple):
    cut: Cut
    is_upper: bool


class Interaction(NamedTuple):
    first: Side
    second: Side
    score: float


Input = tuple[Side, ...]  # of the ridge regression: a step has one side, a combination two, and the intercept none


def fit_interactions(model: SmoothModel) -> tuple[SmoothModel, list[Interaction]]:
    """Return the model of one output with its functions corrected, and the interactions that are to be added to it."""
    search = _Search(model)
    while len(search.cells) < MAX_COMBINATIONS and search.add_best_cells():
        advance()
    if not search.cells:
        return model, []
    search.refit_all()
    return search.result()


class _Search:
    """The state of the forward selection. Arrays over the rows are of the first `MAX_ROWS`."""

    def __init__(self, model: SmoothModel) -> None:
        self._model = model
        dataset = model.datasets[0]
        self._dataset = replace(dataset, y=dataset.y[:MAX_ROWS])
        self._scores = model.scores[0, :MAX_ROWS]

        free_columns = [column for column in model.columns_by_gain if _may_interact(model, column)]
        columns = [OrderedColumn(model, column) for column in free_columns[:MAX_COLUMNS]]
        self._positions = {
            column: column.position_of_bin[model.X_binned[column.column, :MAX_ROWS]] for column in columns
        }
        self._grid = [cut for column in columns for cut in _grid_cuts(column)]
        self._grid_columns = np.array([cut.column.column for cut in self._grid])
        self._grid_sides = np.empty((len(self._grid), len(self._scores)), np.float32)
        for cut, is_upper in zip(self._grid, self._grid_sides, strict=True):
            is_upper[:] = self._positions[cut.column] >= cut.position

        self.cells: list[Input] = []
        self._coef: dict[Input, float] = {}
        self._deviance = _deviance(self._dataset, self._scores)

    @property
    def _min_chi_squared(self) -> float:
        return max(LATER_CHI_SQUARED if self.cells else FIRST_CHI_SQUARED, MIN_DEVIANCE_SHARE * self._deviance)

    def _rows_on(self, sides: Input) -> Flags:
        """Flag the rows that lie on all of these sides."""
        is_inside = np.ones(len(self._scores), bool)
        for cut, is_upper in sides:
            positions = self._positions[cut.column]
            if is_upper:
                is_inside &= positions >= cut.position
            else:
                is_inside &= (positions < cut.position) & (positions != UNORDERED)
        return is_inside

    def add_best_cells(self) -> bool:
        """Add this round's combinations, and return whether there were any."""
        if not self._grid:
            return False
        residuals, _ = _residuals_and_hessians(self._dataset, self._scores)
        chi_squared = _chi_squared(self._grid_cells(residuals), self._grid_hessians)
        chi_squared[self._grid_columns[:, None] >= self._grid_columns] = 0

        n_cells_before = len(self.cells)
        for _ in range(min(PAIRS_PER_ROUND, MAX_COMBINATIONS - n_cells_before)):
            first, second = np.unravel_index(chi_squared.argmax(), chi_squared.shape)
            if chi_squared[first, second] < self._min_chi_squared:
                break
            self._add_cell(self._grid[first].column, self._grid[second].column)
            is_first = self._grid_columns == self._grid_columns[first]
            is_second = self._grid_columns == self._grid_columns[second]
            chi_squared[np.ix_(is_first, is_second)] = 0
        return len(self.cells) > n_cells_before

    @cached_property
    def _grid_hessians(self) -> Floats:
        """They change little from round to round, and only screen the pairs, so the first round's serve for all."""
        _, hessians = _residuals_and_hessians(self._dataset, self._scores)
        return self._grid_cells(hessians)

    def _grid_cells(self, values: Floats) -> Floats:
        """Return the sums of the rows' `values` in the four cells (4, cuts, cuts) of each pair of the grid's cuts."""
        # As whole numbers, they add up exactly in single precision, whatever order a system's matrix product takes.
        unit = float(np.abs(values).sum()) / _MAX_WHOLE_SUM or 1.0
        whole_values = np.rint(values / unit).astype(np.float32)
        both_upper = ((self._grid_sides * whole_values) @ self._grid_sides.T).astype(np.float64)
        upper = both_upper.diagonal()
        return unit * _four_cells(both_upper, upper[:, None], upper[None, :], float(whole_values.sum()))

    def _add_cell(self, first: OrderedColumn, second: OrderedColumn) -> None:
        """Find the best cuts of two columns, and add the one of their four cells that is fitted worst."""
        residuals, hessians = _residuals_and_hessians(self._dataset, self._scores)
        residual_sums = self._fine_cells(first, second, residuals)
        hessian_sums = self._fine_cells(first, second, hessians)
        counts = self._fine_cells(first, second, np.ones(len(residuals)))
        chi_squared = _chi_squared(residual_sums, hessian_sums)
        chi_squared[counts.min(axis=0) < MIN_CELL_ROWS] = 0
        first_position, second_position = np.unravel_index(chi_squared.argmax(), chi_squared.shape)
        if chi_squared[first_position, second_position] < self._min_chi_squared:
            return

        best_sums = np.s_[:, first_position, second_position]
        gains = np.square(residual_sums[best_sums]) / (hessian_sums[best_sums] + CELL_PENALTY)
        is_first_lower, is_second_lower = divmod(int(gains.round(_DECIMALS).argmax()), 2)
        cuts = (Cut(first, int(first_position)), Cut(second, int(second_position)))
        cell = (Side(cuts[0], not is_first_lower), Side(cuts[1], not is_second_lower))
        if cell in self.cells:
            return
        steps = [(Side(cut, True),) for cut in (*cuts, *self._grid) if cut.column in (first, second)]
        self.cells.append(cell)
        self._fit([(), *dict.fromkeys(steps), cell])

    def _fine_cells(self, first: OrderedColumn, second: OrderedColumn, values: Floats) -> Floats:
        """Return the sums of the rows' `values` in the four cells (4, positions, positions) of every pair of cuts."""
        shape = (len(first.bins) + 1, len(second.bins) + 1)  # the first entries are for unordered rows
        flat_positions = (self._positions[first] + 1) * shape[1] + self._positions[second] + 1
        sums = np.bincount(flat_positions, values, shape[0] * shape[1]).reshape(shape)[1:, 1:]
        both_upper = sums[::-1, ::-1].cumsum(axis=0).cumsum(axis=1)[::-1, ::-1]
        return _four_cells(both_upper, both_upper[:, :1], both_upper[:1, :], both_upper[0, 0])

    def refit_all(self) -> None:
        self._fit(list(self._coef), N_FINAL_NEWTON_STEPS)

    def _fit(self, inputs: list[Input], n_steps: int = 1) -> None:
        """Take Newton steps in the ridge regression's coefficients of these inputs, while the others stay."""
        design = np.array([self._rows_on(sides) for sides in inputs], np.float64)
        penalties = np.array([STEP_PENALTY if len(sides) == 1 else COMBINATION_PENALTY for sides in inputs])
        coef = np.array([self._coef.get(sides, 0.0) for sides in inputs])
        for _ in range(n_steps):
            residuals, hessians = _residuals_and_hessians(self._dataset, self._scores)
            weighted_design = design * np.sqrt(hessians)
            hessian = weighted_design @ weighted_design.T + np.diag(penalties)
            steps = np.linalg.solve(hessian, design @ residuals - penalties * coef).round(_DECIMALS)
            coef += steps
            self._scores = (self._scores + steps @ design).round(_DECIMALS)
        self._coef.update(zip(inputs, coef.tolist(), strict=True))

    def result(self) -> tuple[SmoothModel, list[Interaction]]:
        """Return what `fit_interactions` does."""
        bin_scores = self._model.bin_scores.copy()
        for sides, coef in self._coef.items():
            if len(sides) == 1:
                column, position = sides[0].cut
                bin_scores[0, self._model.bins.offsets[column.column] + column.bins[position:]] += coef
        interactions = [Interaction(cell[0], cell[1], self._coef[cell]) for cell in self.cells]
        return replace(self._model, bin_scores=bin_scores), interactions


def _may_interact(model: SmoothModel, column: int) -> bool:
    has_many_levels = model.bins.is_category[column] and len(model.scores_of(column)) > MAX_LEVEL_BINS
    return not has_many_levels and not model.bins.monotone_signs[column]


def _grid_cuts(column: OrderedColumn) -> list[Cut]:
    """Return a few cuts that part the column's information evenly, or all of its cuts if they are few."""
    n_positions = len(column.bins)
    positions: Ints = np.arange(1, n_positions)
    if n_positions > N_GRID_CUTS + 1:
        shares_below = np.cumsum(column.information)[:-1] / column.information.sum()
        wanted_shares = np.arange(1, N_GRID_CUTS + 1) / (N_GRID_CUTS + 1)
        positions = np.unique(1 + np.abs(shares_below[:, None] - wanted_shares).argmin(axis=0))
    return [Cut(column, position) for position in positions.tolist()]


def _residuals_and_hessians(dataset: BinnedDataset, scores: Floats) -> tuple[Floats, Floats]:
    """Return both (n_rows,) at these `scores` (n_rows,), over the noise variance."""
    gradients = np.empty(len(scores))
    hessians = np.empty(len(scores))
    update_gradients(dataset.y, scores, dataset.is_classification, gradients, hessians)
    noise_variance = dataset.design_effect
    if not dataset.is_classification:
        noise_variance *= max(float(np.square(gradients).mean()), 1e-9)
    return -gradients / noise_variance, np.maximum(hessians, MIN_HESSIAN) / noise_variance


def _deviance(dataset: BinnedDataset, scores: Floats) -> float:
    """Return the deviance at these `scores` (n_rows,), over the noise variance. For a number, each row adds 1."""
    deviance_per_row = 2 * mean_loss(dataset.y, scores, is_classification=True) if dataset.is_classification else 1.0
    return len(scores) * deviance_per_row / dataset.design_effect


def _four_cells(both_upper: Floats, first_upper: Floats, second_upper: Floats, total: float) -> Floats:
    """Return the sums (4, ...) of the cells upper-upper, upper-lower, lower-upper and lower-lower, from the margins."""
    neither_upper = total - first_upper - second_upper + both_upper
    return np.array([both_upper, first_upper - both_upper, second_upper - both_upper, neither_upper])


def _chi_squared(residual_sums: Floats, hessian_sums: Floats) -> Floats:
    """Return the test statistic (...) of the four cells' sums (4, ...)."""
    variances = 1 / (hessian_sums + CELL_PENALTY)
    steps = residual_sums * variances
    contrasts = steps[0] - steps[1] - steps[2] + steps[3]
    return np.asarray((np.square(contrasts) / variances.sum(axis=0)).round(_DECIMALS))
