"""Tables of actions against classes, and of today's actions against a method's."""

from collections.abc import Sequence

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.studies.results import CURRENT, Results
from tricover.text import tr
from tricover.views.blocks import Block, Grid, Text
from tricover.views.content import Field, Sheet, amount_field, order_of, text_field
from tricover.views.measures import measure_of
from tricover.views.names import method_label

FEW_CLASSES = 6
RIGHT, WRONG, DEFERRED = (0, 114, 178), (213, 94, 0), (128, 128, 128)  # apart for colour-blind eyes too


def _in_order(titles: Sequence[str]) -> Ints:
    """Among many, one is found by its name."""
    return order_of(text_field("", titles)) if len(titles) > FEW_CLASSES else np.arange(len(titles))


def orders(loss: ActionLoss) -> tuple[Ints, Ints]:
    """Of the actions, with deferring last, and of the classes."""
    actions = np.arange(len(loss.actions))
    actions[: loss.defer] = _in_order(loss.action_titles[: loss.defer])
    return actions, _in_order(loss.class_titles)


def matrix_sheet(title: str, loss: ActionLoss, cells: Floats | Ints, style: str) -> Sheet:
    """Rows are actions and columns are true classes, as in the losses."""
    (actions, classes), is_small = orders(loss), len(loss.classes) <= FEW_CLASSES
    names = [tr("Truly {name}", name=name) for name in loss.class_titles] if is_small else loss.class_titles
    first = Field(tr("Decision") if is_small else tr("Decision ↓ Truth →"), actions, loss.action_titles)
    return Sheet(title, (first, *(Field(names[at], cells[actions, at], style=style) for at in classes)))


def confusion(results: Results, method: str) -> list[Block]:
    loss, tally = results.action_loss, results.outcomes[method].tally
    assert tally is not None
    counts, (actions, classes) = tally.confusion, orders(loss)
    tints = np.zeros((len(actions), len(classes) + 1, 4), int)
    tints[:, 1:, :3] = np.where(loss.errors[:, :, None], WRONG, RIGHT)
    tints[loss.defer :, :, :3] = DEFERRED
    tints[:, 1:, 3] = (counts > 0) * (20 + 110 * np.sqrt(counts / np.maximum(counts.sum(axis=0), 1)))
    title = tr("Decisions of {method} against the truth", method=method_label(results, method))
    grid = Grid(
        matrix_sheet(title, loss, counts, ",d"), "confusion", tints=tints[actions][:, np.append(0, classes + 1)]
    )
    said = [tr("Rows are decisions and columns are the truth. Blue is right and orange is wrong."), *_basis(results)]
    return [Text(title, "heading"), grid, Text(" ".join(said), "note")]


def _basis(results: Results) -> list[str]:
    said = [tr("The counts are of the first repeat.")] * (len(results.repeats) > 1)
    return said + [tr("Counts are scaled to the class shares in use.")] * (results.action_loss.weights is not None)


def confusion_cases(results: Results, method: str, line: int, column: int) -> Ints:
    """The table's rows in one cell of the confusion matrix. Column 0 holds the names, and stands for a whole line."""
    actions, classes = orders(results.action_loss)
    chosen = results.outcomes[method].answers == actions[line]
    return np.sort(results.cases[chosen & (results.truth == classes[column - 1]) if column else chosen])


def switched(results: Results, method: str) -> Flags:
    """The cases that the method decides otherwise than today's rule."""
    return np.asarray(results.outcomes[method].answers != results.outcomes[CURRENT].answers)


def _switches(results: Results, method: str) -> tuple[Ints, Ints, Floats]:
    """Each case's pair of actions as one number, the pairs that differ with the best first, and each pair's saving."""
    today, own, count = results.outcomes[CURRENT], results.outcomes[method], len(results.loss.actions)
    pairs = today.answers.astype(np.intp) * count + own.answers
    savings, found = (
        np.bincount(pairs, today.losses - own.losses).astype(float),
        np.unique(pairs[switched(results, method)]),
    )
    return pairs, found[np.argsort(-savings[found], kind="stable")], savings


def switches(results: Results, method: str) -> list[Block]:
    if results.rival != CURRENT or method == CURRENT:
        return []
    loss, measure, title = results.loss, measure_of(results.loss), tr("Cases that switch from today's rule")
    pairs, found, savings = _switches(results, method)
    counts = np.bincount(pairs, loss.sizes(results.truth))[found]
    before, after = np.divmod(found, len(loss.actions))
    fields = (
        Field(tr("Today"), before, loss.action_titles),
        Field(tr("Instead"), after, loss.action_titles),
        Field(tr("Cases"), counts, style=",.0f"),
        Field(tr("Share"), counts / len(pairs), style=".1%"),
        amount_field(measure.headed(measure.saving_name), savings[found]),
        amount_field(measure.headed(tr("Per case")), savings[found] / counts),
    )
    said = tr(
        "{method} decides {share:.1%} of the cases otherwise. Together they make a difference of {amount}.",
        method=method_label(results, method),
        share=counts.sum() / len(pairs),
        amount=measure.text(savings.sum()),
    )
    table = [Grid(Sheet(title, fields), "switches")] if len(found) else []
    return [Text(title, "heading"), Text(" ".join([said, *_basis(results)])), *table]


def switch_cases(results: Results, method: str, line: int) -> Ints:
    """The table's rows in one line of the table of switches."""
    pairs, found, _ = _switches(results, method)
    return np.sort(results.cases[pairs == found[line]])
