"""What the losses and rules come to over a table's rows, before any run."""

from dataclasses import dataclass, replace

import numpy as np

from tricover.decision.actions import ActionLoss
from tricover.decision.rule import NO_RULE, DecisionRule
from tricover.decision.stated import decision_rule
from tricover.decision.stated_losses import action_loss_of
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.schema import Schema
from tricover.settings.study import Settings
from tricover.studies.results import Results
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.losses import doubts, implications, implications_in_force


@dataclass(frozen=True, eq=False)
class LossPreview:
    loss: ActionLoss | None = None  # with formulas, two cases stand for all: each cell's least and its most
    problem: str = ""  # what a run would refuse
    meaning: tuple[str, ...] = ()
    is_doubtful: bool = False
    today: str = ""  # what today's rule does to the rows
    overridden: str = ""


def preview_of(
    table: Table, settings: Settings, classes: tuple[str, ...], results: Results | None, method: str | None
) -> LossPreview:
    """`results` must be those of these settings."""
    assert settings.target is not None
    try:
        rule = decision_rule(settings, Dataset(table, Schema(settings.target, classes, ()), settings.seed))
    except InputError as error:
        try:  # the fault may lie in a rule or a capacity
            return LossPreview(_extremes(action_loss_of(table, settings, classes)[0]), str(error))
        except InputError:
            return LossPreview(None, str(error))
    loss = rule.loss
    assert isinstance(loss, ActionLoss)
    if not rule.has_capacity:
        meaning = implications(loss)
    elif results is not None:
        meaning = implications_in_force(results, method)
    else:
        meaning = doubts(loss) + [tr("Under a capacity, the cut-offs are known after a run.")] * (len(classes) == 2)
    if rule.is_estimated is not None:
        count = int(rule.is_estimated.sum())
        meaning.append(tr("Rows in which a formula has no value, and takes its median: {count:,}.", count=count))
    return LossPreview(_extremes(loss), "", tuple(meaning), bool(doubts(loss)), _today(rule), _overridden(rule))


def _extremes(loss: ActionLoss) -> ActionLoss:
    if not loss.varies:
        return loss
    return replace(loss, cells=np.stack([loss.cells.min(axis=0), loss.cells.max(axis=0)]), average=loss.matrix)


def _today(rule: DecisionRule) -> str:
    if rule.current is None:
        return ""
    counts = np.bincount(rule.current[rule.current != NO_RULE])
    pairs = zip(rule.loss.action_titles, counts / counts.sum(), strict=False)
    return tr("In these rows: {shares}", shares=" · ".join(f"{title} {share:.1%}" for title, share in pairs if share))


def _overridden(rule: DecisionRule) -> str:
    if rule.overrides is None:
        return ""
    return tr("Rows that an override decides: {count:,}", count=int(np.count_nonzero(rule.overrides != NO_RULE)))
