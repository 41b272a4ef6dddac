"""The chapter of a study's report that states the losses: in sentences, as a matrix, and by what they imply."""

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.settings.study import Losses
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.amounts import amount_style
from tricover.views.blocks import Block, Bullets, Grid, Text
from tricover.views.losses import implications_in_force, loss_sentence
from tricover.views.matrices import matrix_sheet
from tricover.views.measures import measure_of

MAX_MATRIX_CLASSES = 30  # a matrix of more would fill many pages
MAX_LISTED_LOSSES = 12
WHOLE_NUMBER_SIZE = 1e9  # a size that `amount_style` shows without decimals, for a matrix of zeros


def loss_blocks(results: Results) -> list[Block]:
    """Return the chapter, which is empty for a regression."""
    if results.loss.task == "regress":
        return []
    loss = results.action_loss
    is_zero_one_loss = np.array_equal(loss.matrix, loss.is_error) and not loss.can_defer
    if is_zero_one_loss:
        return [Text(tr("Every mistake costs 1, and a right decision costs nothing."))]

    blocks: list[Block] = [Bullets(tuple(_loss_sentences(loss, results.settings.losses)))]
    if len(loss.classes) <= MAX_MATRIX_CLASSES:
        blocks += _matrix_blocks(loss)
    implications = implications_in_force(results)
    if implications:
        blocks.append(Text(" ".join(implications)))
    return blocks


def _loss_sentences(loss: ActionLoss, stated: Losses | None) -> list[str]:
    """Return a sentence for each of the largest losses, and one on the rest."""
    cells = np.argwhere(loss.matrix)
    sizes = np.abs(loss.matrix[loss.matrix != 0])
    largest = cells[np.argsort(-sizes, kind="stable")[:MAX_LISTED_LOSSES]]
    sentences = [loss_sentence(loss, action, true_class, stated) for action, true_class in largest.tolist()]
    if len(cells) > MAX_LISTED_LOSSES:
        sentences.append(tr("These are the largest losses. The settings at the end list them all."))
    elif len(cells) < loss.matrix.size:
        sentences.append(tr("Every other outcome costs nothing."))
    return sentences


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
