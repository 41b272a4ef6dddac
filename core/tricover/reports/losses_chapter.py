"""The chapter of a study's report that gives the losses as a matrix. Page one has them in sentences."""

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Grid, Text
from tricover.views.costs import is_zero_one_loss
from tricover.views.matrices import matrix_sheet
from tricover.views.measures import measure_of

MAX_MATRIX_CLASSES = 30  # a matrix of more would fill many pages
WHOLE_NUMBER_SIZE = 1e9  # a size that `amount_style` shows without decimals, for a matrix of zeros


def loss_blocks(results: Results) -> list[Block]:
    """Return the chapter, which is empty for a regression, and where every mistake costs 1."""
    if results.loss.task == "regress":
        return []
    loss = results.action_loss
    if is_zero_one_loss(loss) or len(loss.classes) > MAX_MATRIX_CLASSES:
        return []
    return _matrix_blocks(loss)


def _matrix_blocks(loss: ActionLoss) -> list[Block]:
    """Return the loss matrix. Typed numbers keep their digits, and the averages of formulas are rounded."""
    measure = measure_of(loss)
    if loss.varies:
        title = tr("{figure}, for an average case", figure=measure.heading)
        smallest = np.abs(loss.matrix[loss.matrix != 0]).min(initial=WHOLE_NUMBER_SIZE)
        style = amount_style(smallest)
    else:
        title = measure.heading
        style = ",.12g"
    return [Text(title, "heading"), Grid(matrix_sheet(title, loss, measure.shown(loss.matrix), style))]
