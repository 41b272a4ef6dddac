"""Tables with a row for each action and a column for each true class: the losses, and the confusion matrix."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views import palette
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, order_of, text_field
from tricover.views.names import method_title

FEW_CLASSES = 6  # a matrix of more classes gets short headings, and is sorted so that a name is easy to find

# The colours of the confusion matrix, as RGB.
RIGHT_COLOUR = palette.ACCENT_TINT
WRONG_COLOUR = palette.COST_TINT
DEFERRED_COLOUR = palette.rgb(palette.MUTED.light)
# Out of 255: a single case is still visible, and the text of a full cell is still legible.
MIN_OPACITY = 20
OPACITY_RANGE = 110


def display_orders(loss: ActionLoss) -> tuple[Ints, Ints]:
    """Return the order in which a matrix shows the actions (actions,), with deferring last, and the classes."""
    action_order = np.arange(len(loss.actions))
    action_order[: loss.defer] = _display_order(loss.action_titles[: loss.defer])
    class_order = _display_order(loss.class_titles)
    return action_order, class_order


def _display_order(titles: Sequence[str]) -> Ints:
    if len(titles) <= FEW_CLASSES:
        return np.arange(len(titles))
    return order_of(text_field("", titles))


def matrix_sheet(title: str, loss: ActionLoss, cells: Floats | Ints, style: str) -> Sheet:
    """Return `cells` (actions, classes) as a sheet, whose first field names the actions."""
    if len(loss.classes) <= FEW_CLASSES:
        corner = tr("Decision")
        headings = tuple(tr("Turns out “{name}”", name=name) for name in loss.class_titles)
    else:
        corner = tr("Decision ↓ Truth →")
        headings = loss.class_titles

    action_order, class_order = display_orders(loss)
    fields = [Field(corner, action_order, loss.action_titles)]
    for true_class in class_order:
        fields.append(Field(headings[true_class], cells[action_order, true_class], style=style))
    return Sheet(title, tuple(fields))


def confusion(results: Results, method: str) -> list[Block]:
    """Return the method's confusion matrix as a heat map, with a heading and a note on how to read it."""
    loss = results.action_loss
    metrics = results.outcomes[method].classification_metrics
    assert metrics is not None
    title = tr("Confusion matrix: {method}", method=method_title(results, method))
    sheet = matrix_sheet(title, loss, metrics.confusion, ",d")
    notes = [
        tr("Each row is a decision, and each column is how those cases turned out."),
        *notes_on_counts(loss, len(results.repeats)),
    ]
    return [
        Text(title, "heading"),
        Grid(sheet, "confusion", tints=_confusion_tints(loss, metrics.confusion)),
        Text(" ".join(notes), "note"),
    ]


def _confusion_tints(loss: ActionLoss, counts: Ints) -> Ints:
    """Return the RGBA colours (actions, 1 + classes, 4) for the `matrix_sheet` of `counts` (actions, classes)."""
    action_order, class_order = display_orders(loss)
    cells_in_order = np.ix_(action_order, class_order)
    is_error = loss.is_error[cells_in_order]
    counts = counts[cells_in_order]
    share_of_class = counts / np.maximum(counts.sum(axis=0), 1)
    opacities = MIN_OPACITY + OPACITY_RANGE * np.sqrt(share_of_class)  # the root makes rare errors visible

    # Column 0 names the actions, and stays transparent.
    tints = np.zeros((len(action_order), 1 + len(class_order), 4), int)
    tints[:, 1:, :3] = np.where(is_error[:, :, None], WRONG_COLOUR, RIGHT_COLOUR)
    tints[loss.defer :, :, :3] = DEFERRED_COLOUR
    tints[:, 1:, 3] = np.where(counts > 0, opacities, 0)
    return tints


def notes_on_counts(loss: ActionLoss, n_repeats: int) -> list[str]:
    """Return the sentences that say which cases a table counts, where a reader would not assume it."""
    notes = []
    if n_repeats > 1:
        notes.append(tr("The counts are of the first repeat."))
    if loss.weights is not None:
        notes.append(tr("Counts are scaled to the class shares in use."))
    if loss.selection_weights is not None:
        notes.append(tr("Counts are weighted to make up for the outcomes that TriCover's own decisions hid."))
    return notes


def confusion_cases(results: Results, method: str, line: int, column: int) -> Ints:
    """Return the table's rows that one cell of the confusion matrix counts. Column 0 stands for its whole line."""
    action_order, class_order = display_orders(results.action_loss)
    is_in_cell = results.outcomes[method].answers == action_order[line]
    if column > 0:
        is_in_cell &= results.truth == class_order[column - 1]
    return np.sort(results.cases[is_in_cell])
