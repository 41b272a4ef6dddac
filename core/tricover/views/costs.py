"""The costs that a study was given, in sentences for whoever signs off the decision."""

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.costs import Cost, class_dependent_cells, flat_costs
from tricover.decision.stated_losses import formula_columns
from tricover.features.labels import column_label
from tricover.settings.study import Losses, Settings
from tricover.studies.results import Results
from tricover.text import tr
from tricover.views.blocks import Block, Bullets, Text
from tricover.views.losses import flat_loss_sentence, loss_sentence, loss_warnings

MAX_LISTED_COSTS = 7  # of each kind, so that they leave room for the decision rule on one page


def cost_blocks(results: Results) -> list[Block]:
    """Return a heading and the costs. A regression has none but its squared error."""
    if results.loss.task == "regress":
        sentence = tr(
            "A prediction is judged by its squared error, so too high and too low count alike, and one large error "
            "counts more than several small ones. The typical error is the root mean squared error (RMSE)."
        )
        return [Text(tr("How errors are counted"), "heading"), Text(sentence)]

    loss = results.action_loss
    heading = Text(tr("The gains") if loss.is_gain else tr("The costs"), "heading")
    if is_zero_one_loss(loss):
        return [heading, Text(tr("Every mistake costs 1, and a right decision costs nothing."))]
    sentences = [*_cost_sentences(loss, results.settings.losses), *loss_warnings(loss)]
    sentences += label_sentences(results.settings, formula_columns(results.study.table, results.settings))
    return [heading, Bullets(tuple(sentences))]


def is_zero_one_loss(loss: ActionLoss) -> bool:
    """Return whether every mistake costs 1, and nothing else costs anything."""
    return np.array_equal(loss.matrix, loss.is_error) and not loss.can_defer


def cost_title(loss: ActionLoss, cost: Cost) -> str:
    """Return a short name for the cost, to head a row or a column."""
    if cost.action is None and cost.true_class is None:
        return tr("All other costs together")
    if cost.true_class is None:
        assert cost.action is not None
        return f"“{loss.action_titles[cost.action]}”"
    truth = loss.class_titles[cost.true_class]
    if cost.action is not None:
        return tr("“{action}” if the outcome is “{truth}”", action=loss.action_titles[cost.action], truth=truth)
    if loss.is_error[cost.cells].all():
        return tr("Any mistake if the outcome is “{truth}”", truth=truth)
    return tr("Any action if the outcome is “{truth}”", truth=truth)


def label_sentences(settings: Settings, names: list[str]) -> list[str]:
    """Return what the labelled columns among `names` are called elsewhere. Formulas and rules are quoted as typed."""
    sentences = []
    for name in dict.fromkeys(names):
        label = column_label(settings, name)
        if label != name:
            sentences.append(tr("The column “{name}” is called “{label}” in this report.", name=name, label=label))
    return sentences


def _cost_sentences(loss: ActionLoss, stated: Losses | None) -> list[str]:
    """Return a sentence for each of the largest costs, and one on the rest."""
    is_class_dependent = class_dependent_cells(loss, stated)
    cells = np.argwhere(is_class_dependent)
    sizes = np.abs(loss.matrix[is_class_dependent])
    largest_cells = cells[np.argsort(-sizes, kind="stable")[:MAX_LISTED_COSTS]]
    sentences = [loss_sentence(loss, action, true_class, stated) for action, true_class in largest_cells.tolist()]

    flat_actions = [cost.action for cost in flat_costs(loss, stated) if cost.action is not None]
    # Deferring is the last action, and is always listed.
    sentences += [flat_loss_sentence(loss, action, stated) for action in flat_actions[-MAX_LISTED_COSTS:]]

    n_stated_cells = len(cells) + len(flat_actions) * len(loss.classes)
    if max(len(cells), len(flat_actions)) > MAX_LISTED_COSTS:
        sentences.append(tr("These are the largest costs. The settings at the end of this report list them all."))
    elif n_stated_cells < loss.matrix.size:
        sentences.append(tr("Every other combination of action and outcome costs nothing."))
    if loss.reviewer_error and loss.defer in flat_actions:
        sentences.append(
            tr(
                "Reviewers take a wrong action in {error:.3g}% of their cases. That adds to the cost of a review.",
                error=100 * loss.reviewer_error,
            )
        )
    return sentences
