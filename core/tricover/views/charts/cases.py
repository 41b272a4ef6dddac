"""Rows of the table as dots, and what to say about the one under the pointer."""

from collections.abc import Callable, Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.prediction import BOUNDARY
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount
from tricover.views.charts.chart import Colour, Dots, Layer

FEW_ACTIONS = 8  # more have room in a legend only for their names
BAND_COLOURS = (6, 0, 2, 3, 1)  # from cool to warm


def band_edges(results: Results) -> Floats:
    """Between the fifths of a numeric target, with its least and greatest value."""
    truth = results.study.dataset.truth[results.study.model.training_rows]
    return np.unique(np.quantile(truth, np.linspace(0, 1, len(BAND_COLOURS) + 1), method="nearest"))


def class_keys(results: Results) -> list[Layer]:
    """A name and a colour for each class, or for each fifth of a numeric target."""
    if results.loss.classes:
        return [Layer(title, label) for label, title in enumerate(results.loss.class_titles)]
    edges = band_edges(results).tolist()
    bands = zip(edges, edges[1:] or edges, BAND_COLOURS, strict=False)
    return [Layer(f"{amount(low)} … {amount(high)}", colour) for low, high, colour in bands]


def key_positions(results: Results, values: Floats) -> Ints:
    """Where true classes, or numbers, belong among `class_keys`."""
    return values.astype(np.intp) if results.loss.classes else np.searchsorted(band_edges(results)[1:-1], values)


def action_keys(loss: ActionLoss) -> list[Layer]:
    """An action has the colour of the one class that it is right for, or else a colour of its own."""
    keys = []
    for action, title in enumerate(loss.action_titles):
        served = np.flatnonzero(loss.right_actions == action)
        colour: Colour = int(served[0]) if len(served) == 1 else len(loss.classes) + action
        name = tr("Decision: {name}", name=title) if len(loss.actions) <= FEW_ACTIONS else title
        keys.append(Layer(name, "muted" if action == loss.defer else colour))
    return keys


def _grouped(keys: Sequence[Layer], groups: Ints, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    return [
        Dots(key.name, key.colour, x[own], y[own], rows[own])
        for group, key in enumerate(keys)
        if (own := groups == group).any()
    ]


def class_dots(results: Results, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    return _grouped(class_keys(results), key_positions(results, results.study.dataset.truth[rows]), rows, x, y)


def decision_dots(results: Results, method: str, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    """By the decision that each row got when it was held out."""
    cases = results.case_of_row[rows]
    keys = [Layer(tr("Never held out"), "ink"), *action_keys(results.action_loss)]
    return _grouped(keys, np.where(cases < 0, 0, results.outcomes[method].answers[cases].astype(int) + 1), rows, x, y)


def wrong_dots(results: Results, method: str, rows: Ints, x: Floats, y: Floats) -> list[Dots]:
    """Crosses on the rows that were decided wrongly when they were held out."""
    mistakes = results.loss.mistakes(results.outcomes[method].answers, results.truth)
    wrong = np.isin(rows, results.cases[mistakes])
    return [Dots(tr("Wrong when held out"), "ink", x[wrong], y[wrong], look="cross")]


def row_describer(results: Results, method: str) -> Callable[[int], str]:
    own = results.methods[method]

    def named(value: float, names: tuple[str, ...] = results.loss.class_titles) -> str:
        return names[int(value)] if names else amount(float(value))

    def describe(row: int) -> str:
        lines = [tr("Row {row:,}", row=row + 1), tr("Truth: {name}", name=named(results.study.dataset.truth[row]))]
        if (case := results.case_of_row[row]) >= 0:
            lines.append(f"{own.title()}: {named(results.outcomes[method].answers[case], results.loss.action_titles)}")
            if results.regions is not None and results.goes_by_regions(
                own.name
            ):  # other methods do not go by the region
                region = results.regions[case]
                lines.append(tr("Boundary region") if region == BOUNDARY else tr("Region: {name}", name=named(region)))
        return "\n".join(lines)

    return describe
