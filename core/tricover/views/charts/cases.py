"""Rows of the table as dots, and the tooltip of the one under the pointer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.prediction import BOUNDARY
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.charts.chart import Colour, Dots, Layer
from tricover.views.charts.keys import TargetKeys, action_keys


@dataclass(frozen=True, eq=False)
class PlacedRows:
    """Rows of the table, and where a chart draws them. All arrays are (rows,)."""

    rows: Ints
    x: Floats
    y: Floats

    def take(self, selection: Flags | Ints) -> "PlacedRows":
        """Return those that a mask or an array of indices selects."""
        return PlacedRows(self.rows[selection], self.x[selection], self.y[selection])

    def dots(self, name: str, colour: Colour) -> Dots:
        """Return them as dots that can be selected."""
        return Dots(name, colour, self.x, self.y, self.rows)

    def crosses(self, name: str) -> Dots:
        """Return crosses to draw over their dots."""
        return Dots(name, "ink", self.x, self.y, look="cross")


def faint(layers: Sequence[Dots]) -> list[Dots]:
    """Return the same dots, faded into the background."""
    return [replace(dots, look="faint") for dots in layers]


def truth_dots(placed: PlacedRows, truth: Floats, target: TargetKeys) -> list[Dots]:
    """Return dots coloured by each row's true class or number. `truth` (table rows,) is of the whole table."""
    return _dots_by_key(placed, target.keys, target.indices_of(truth[placed.rows]))


def decision_dots(placed: PlacedRows, results: Results, method: str) -> list[Dots]:
    """Return dots coloured by the action that each row got when it was held out."""
    keys = [Layer(tr("Not tested"), "ink"), *action_keys(results.action_loss)]
    cases = results.case_of_row[placed.rows]
    actions = results.outcomes[method].answers[cases].astype(int)
    key_indices = np.where(cases < 0, 0, actions + 1)
    return _dots_by_key(placed, keys, key_indices)


def _dots_by_key(placed: PlacedRows, keys: Sequence[Layer], key_indices: Ints) -> list[Dots]:
    """Return a layer for each key that some row has. `key_indices` is (rows,)."""
    layers = []
    for index, key in enumerate(keys):
        has_key = key_indices == index
        if has_key.any():
            layers.append(placed.take(has_key).dots(key.name, key.colour))
    return layers


def mistake_crosses(placed: PlacedRows, results: Results, method: str) -> Dots:
    """Return crosses on the rows that were decided wrongly when they were held out."""
    mistakes = results.loss.mistakes(results.outcomes[method].answers, results.truth)
    is_wrong = np.isin(placed.rows, results.cases[mistakes])
    return placed.take(is_wrong).crosses(tr("Wrong when tested"))


def row_describer(results: Results, method: str) -> Callable[[int], str]:
    """Return a `Chart.describe_row` that gives a row's truth, and what the method made of it when it was held out."""
    return partial(_describe_row, results, method, results.study.dataset.truth)


def _describe_row(results: Results, method: str, truth: Floats, row: int) -> str:
    loss = results.loss
    lines = [
        tr("Row {row:,}", row=row + 1),
        tr("Actual: {name}", name=title_or_number(truth[row], loss.class_titles)),
    ]
    case = results.case_of_row[row]
    if case < 0:
        return "\n".join(lines)

    answer = title_or_number(results.outcomes[method].answers[case], loss.action_titles)
    lines.append(f"{results.methods[method].title()}: {answer}")
    if results.regions is not None and results.goes_by_regions(method):
        region = results.regions[case]
        if region == BOUNDARY:
            lines.append(tr("Boundary region"))
        else:
            lines.append(tr("Region: {name}", name=loss.class_titles[region]))
    return "\n".join(lines)


def title_or_number(value: float, titles: Sequence[str]) -> str:
    """Return the title at the index `value`. A numeric target has no titles, and gets the number itself."""
    if titles:
        return titles[int(value)]
    return amount(float(value))
