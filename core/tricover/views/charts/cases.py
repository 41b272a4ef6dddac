"""Rows of the table as dots, and what to say about the one under the pointer."""

from collections.abc import Callable
from dataclasses import replace

from tricover.arrays import Floats, Ints
from tricover.methods.covers import BOUNDARY
from tricover.settings.study import Method
from tricover.study.results import Results
from tricover.table.dataset import Dataset
from tricover.text import tr
from tricover.views.charts.chart import Dots
from tricover.views.columns import BOUNDARY_NAME
from tricover.views.content import amount

BAND_COLOURS = (0, 5, 2, 3, 1)  # from cool to warm


def class_dots(dataset: Dataset, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    """A layer for each class, or for each fifth of a numeric target."""
    if dataset.is_regression:
        groups, truth = dataset.learning_labels(rows), dataset.truth[rows]
        bands = [truth[groups == group] for group in range(groups.max() + 1)]
        names = tuple(f"{amount(band.min())} … {amount(band.max())}" for band in bands)
    else:
        groups, names = dataset.labels[rows], dataset.schema.classes
    layers = [
        Dots(name, group, x[own], y[own], rows[own])
        for group, name in enumerate(names)
        if (own := groups == group).any()
    ]
    if dataset.is_regression:
        return [replace(dots, colour=colour) for dots, colour in zip(layers, BAND_COLOURS, strict=False)]
    return layers


def wrong_dots(results: Results, method: Method, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    """Crosses on the rows that were decided wrongly when they were held out."""
    if results.loss is None:
        return []
    cases = results.case_of_row[rows]
    answers = results.outcomes[method].answers[cases]
    wrong = (cases >= 0) & (answers != results.truth[cases]) & (answers != results.loss.defer)
    return [Dots(tr("Wrong when held out, under {method}", method=method), "ink", x[wrong], y[wrong], look="cross")]


def row_describer(results: Results, method: Method) -> Callable[[int], str]:
    def named(value: float) -> str:
        return amount(float(value)) if results.loss is None else results.loss.actions[int(value)]

    def describe(row: int) -> str:
        lines = [tr("Row {row:,}", row=row + 1), tr("Truth: {name}", name=named(results.study.dataset.truth[row]))]
        if (case := results.case_of_row[row]) >= 0:
            lines.append(f"{method}: {named(results.outcomes[method].answers[case])}")
            if results.regions is not None:
                region = results.regions[case]
                lines.append(tr("Region: {name}", name=BOUNDARY_NAME if region == BOUNDARY else named(region)))
        return "\n".join(lines)

    return describe
