"""Rows of the table as dots, and what to say about the one under the pointer."""

from collections.abc import Callable, Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.methods.covers import BOUNDARY
from tricover.studies.results import Results
from tricover.table.dataset import Dataset
from tricover.text import tr
from tricover.views.charts.chart import Dots
from tricover.views.columns import BOUNDARY_NAME
from tricover.views.content import amount

BAND_COLOURS = (6, 0, 2, 3, 1)  # from cool to warm


def class_dots(dataset: Dataset, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    """A layer for each class, or for each fifth of a numeric target."""
    groups, names = dataset.learning_labels(rows), dataset.schema.classes
    colours: Sequence[int] = range(len(names))
    if not names:
        bands = [dataset.truth[rows[groups == group]] for group in range(groups.max() + 1)]
        names, colours = tuple(f"{amount(band.min())} … {amount(band.max())}" for band in bands), BAND_COLOURS
    return [
        Dots(name, colours[group], x[own], y[own], rows[own])
        for group, name in enumerate(names)
        if (own := groups == group).any()
    ]


def wrong_dots(results: Results, method: str, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    """Crosses on the rows that were decided wrongly when they were held out."""
    mistakes = results.loss.mistakes(results.outcomes[method].answers, results.truth)
    wrong = np.isin(rows, results.cases[mistakes])
    return [Dots(tr("Wrong when held out, under {method}", method=method), "ink", x[wrong], y[wrong], look="cross")]


def row_describer(results: Results, method: str) -> Callable[[int], str]:
    def named(value: float, names: tuple[str, ...] = results.loss.classes) -> str:
        return names[int(value)] if names else amount(float(value))

    def describe(row: int) -> str:
        lines = [tr("Row {row:,}", row=row + 1), tr("Truth: {name}", name=named(results.study.dataset.truth[row]))]
        if (case := results.case_of_row[row]) >= 0:
            lines.append(f"{method}: {named(results.outcomes[method].answers[case], results.loss.actions)}")
            if results.regions is not None:
                region = results.regions[case]
                lines.append(tr("Region: {name}", name=BOUNDARY_NAME if region == BOUNDARY else named(region)))
        return "\n".join(lines)

    return describe
