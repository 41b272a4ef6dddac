"""Keeps the meaning of the overrides in an exported model, which holds only some of the training rows and levels."""

from tricover.decision.columns import CaseColumns
from tricover.decision.comparisons.dates import DateComparison
from tricover.decision.comparisons.level_order import has_listed_order
from tricover.decision.comparisons.levels import LevelEquality, LevelThreshold
from tricover.decision.rules import override_comparisons
from tricover.settings.study import Settings
from tricover.table.table import Table


def with_portable_overrides(table: Table, settings: Settings) -> Settings:
    """Return settings whose columns state what the overrides otherwise learn from the whole table."""
    comparisons = override_comparisons(CaseColumns(table, settings))
    for comparison in comparisons:
        name = comparison.column_name
        if isinstance(comparison, DateComparison):
            settings = settings.with_columns([name], day_first=comparison.day_first)
        elif isinstance(comparison, LevelThreshold):
            settings = _with_listed_order(table, settings, comparison)

    # This comes last, since a list of the named levels alone is no order.
    for comparison in comparisons:
        name = comparison.column_name
        column_settings = settings.column(name)
        if isinstance(comparison, LevelEquality) and not has_listed_order(column_settings):
            settings = settings.with_columns([name], table="auto", levels=(*column_settings.levels, comparison.level))
    return settings


def _with_listed_order(table: Table, settings: Settings, comparison: LevelThreshold) -> Settings:
    column = table.column(comparison.column_name)
    # Identifiers must not be listed, and any few of them show their order.
    if column.kind != "category" or has_listed_order(settings.column(column.name)):
        return settings
    levels = dict.fromkeys((*column.levels, *settings.column(column.name).levels))
    ranked_levels = [(rank, level) for level in levels if (rank := comparison.order(level)) is not None]
    ordered_levels = [level for _, level in sorted(ranked_levels)]
    return settings.with_columns([column.name], table="ordered", levels=ordered_levels)
