"""What the losses and rules amount to over a table's rows, before any run."""

from dataclasses import dataclass, field, replace

import numpy as np

from tricover.arrays import Floats
from tricover.decision.actions import ActionLoss
from tricover.decision.columns import CaseColumns
from tricover.decision.expected_columns import expected_values
from tricover.decision.rule import NO_RULE, DecisionRule
from tricover.decision.stated import decision_rule
from tricover.decision.stated_losses import action_loss_of
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.schema import Schema
from tricover.settings.study import Settings
from tricover.studies.late_columns import LateColumns
from tricover.studies.results import Results
from tricover.table.table import Table
from tricover.text import tr
from tricover_gui.view_models.loss_meaning import LossMeaning, meaning_of


@dataclass(frozen=True, eq=False)
class LossPreview:
    loss: ActionLoss | None = None  # Before reviewers' errors. It keeps only each cell's range and mean.
    problem: str = ""  # It says why a run would refuse these settings.
    meaning: LossMeaning = field(default_factory=LossMeaning)
    today: str = ""  # It says how often today's rule takes each action.
    overridden: str = ""  # It says how many rows the overrides decide.


def preview_of(
    table: Table, settings: Settings, classes: tuple[str, ...], results: Results | None, method: str | None
) -> LossPreview:
    """Evaluate the losses and rules on every row. `results`, if given, must be those of these settings."""
    assert settings.target is not None
    schema_without_attributes = Schema(settings.target, classes, ())
    dataset = Dataset(table, schema_without_attributes, settings.seed)
    try:
        rule = decision_rule(settings, dataset, expected=_expected_values(dataset, settings, results))
    except InputError as error:
        return LossPreview(loss=_loss_if_valid(table, settings, classes), problem=str(error))

    return LossPreview(
        loss=_reduced_to_extremes(rule.action_loss.with_reviewer_error(0)),
        meaning=meaning_of(table, settings, rule, results, method),
        today=_current_rule_text(rule),
        overridden=_overrides_text(rule, table.rows),
    )


def _expected_values(dataset: Dataset, settings: Settings, results: Results | None) -> dict[str, Floats]:
    """Return the expected values of the columns that are known only afterwards, since the cut-offs go by those."""
    if results is not None and results.loss.classes == dataset.schema.classes:
        expected_columns = results.late_columns.fit(results.study.model.training_rows)
    else:
        expected_columns = LateColumns(dataset, settings).fit(dataset.labelled)
    return expected_values(expected_columns, CaseColumns(dataset.table, settings))


def _loss_if_valid(table: Table, settings: Settings, classes: tuple[str, ...]) -> ActionLoss | None:
    """Return the loss by itself, which can still be shown when the fault lies in a rule or a capacity."""
    try:
        loss, _is_estimated = action_loss_of(table, settings, classes)
    except InputError:
        return None
    return _reduced_to_extremes(loss)


def _reduced_to_extremes(loss: ActionLoss) -> ActionLoss:
    """Replace a loss matrix for every row by two: that of each cell's minimum, and that of its maximum."""
    if not loss.varies:
        return loss
    extremes = np.stack([loss.cells.min(axis=0), loss.cells.max(axis=0)])
    return replace(loss, cells=extremes, average=loss.matrix, real_cells=None)


def _current_rule_text(rule: DecisionRule) -> str:
    if rule.current is None:
        return ""
    action_counts = np.bincount(rule.current[rule.current != NO_RULE])
    action_rates = action_counts / action_counts.sum()
    parts = []
    for title, rate in zip(rule.loss.action_titles, action_rates, strict=False):  # The counts end at the last one used.
        if rate > 0:
            parts.append(tr("“{action}” for {share:.1%}", action=title, share=rate))
    return tr("Today's rule chooses {shares} of the rows.", shares=", ".join(parts))


def _overrides_text(rule: DecisionRule, n_rows: int) -> str:
    if rule.overrides is None:
        return ""
    n_overridden = int(np.count_nonzero(np.broadcast_to(rule.overrides, n_rows) != NO_RULE))
    return tr("The overrides decide {count:,} of the {rows:,} rows.", count=n_overridden, rows=n_rows)
