"""What the losses and rules amount to over a table's rows, before any run."""

from dataclasses import dataclass, replace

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
from tricover.views.losses import implications, implications_in_force, loss_warnings


@dataclass(frozen=True, eq=False)
class LossPreview:
    loss: ActionLoss | None = None  # With formulas, it keeps only each cell's minimum, maximum and mean.
    problem: str = ""  # It says why a run would refuse these settings.
    meaning: tuple[str, ...] = ()  # These sentences say what the losses imply, such as the cut-offs.
    is_doubtful: bool = False  # The losses are valid, but look like a mistake.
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

    loss = rule.action_loss
    return LossPreview(
        loss=_reduced_to_extremes(loss),
        meaning=tuple(_implications(rule, loss, results, method) + _imputation_notes(rule)),
        is_doubtful=bool(loss_warnings(loss)),
        today=_current_rule_text(rule),
        overridden=_overrides_text(rule),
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


def _implications(rule: DecisionRule, loss: ActionLoss, results: Results | None, method: str | None) -> list[str]:
    """Say what the losses imply. Under a capacity the cut-offs depend on the predictions, and so need results."""
    if not rule.has_capacity:
        return implications(loss)
    if results is not None:
        return implications_in_force(results, method)
    sentences = list(loss_warnings(loss))
    if len(loss.classes) == 2:
        sentences.append(tr("Under a capacity, the cut-offs are known after a run."))
    return sentences


def _imputation_notes(rule: DecisionRule) -> list[str]:
    if rule.is_estimated is None:
        return []
    n_imputed = int(rule.is_estimated.sum())
    return [tr("Rows in which a formula has no value, and takes its median: {count:,}.", count=n_imputed)]


def _current_rule_text(rule: DecisionRule) -> str:
    if rule.current is None:
        return ""
    action_counts = np.bincount(rule.current[rule.current != NO_RULE])
    action_rates = action_counts / action_counts.sum()
    parts = []
    for title, rate in zip(rule.loss.action_titles, action_rates, strict=False):  # The counts end at the last one used.
        if rate > 0:
            parts.append(f"{title} {rate:.1%}")
    return tr("In these rows: {shares}", shares=" · ".join(parts))


def _overrides_text(rule: DecisionRule) -> str:
    if rule.overrides is None:
        return ""
    n_overridden = int(np.count_nonzero(rule.overrides != NO_RULE))
    return tr("Rows that an override decides: {count:,}", count=n_overridden)
