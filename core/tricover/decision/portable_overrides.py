"""Keeps the meaning of the overrides in an exported model, which holds only some of the training rows and levels.

An override is checked against the training table, from which it learns three things. Each is written into the settings:

| Override | Learned from the table | Written into the column's settings |
|---|---|---|
| `when >= 01/02/2025` | That the day comes first | `day_first = true` |
| `grade >= D` | That the grades run from A to E | `table = "ordered"`, `levels = ["A", "B", "C", "D", "E"]` |
| `housing = rents` | That "rents" is a level | `levels = ["rents"]` |

The same goes for today's rule. Only such rules read these settings afterwards, since the distance is fitted already.
"""

from tricover.decision.columns import CaseColumns
from tricover.decision.comparisons.dates import DateComparison
from tricover.decision.comparisons.level_order import has_listed_order
from tricover.decision.comparisons.levels import LevelEquality, LevelThreshold
from tricover.decision.rule_lists import current_rule_comparisons, override_comparisons
from tricover.settings.study import Settings
from tricover.table.table import Table


def with_portable_overrides(table: Table, settings: Settings) -> Settings:
    """Return settings whose columns state what the overrides and today's rule otherwise learn from the table."""
    cases = CaseColumns(table, settings)
    comparisons = [*override_comparisons(cases), *current_rule_comparisons(cases)]
    for comparison in comparisons:
        name = comparison.column_name
        if isinstance(comparison, DateComparison):
            settings = settings.with_columns([name], day_first=comparison.day_first)
        elif isinstance(comparison, LevelThreshold):
            settings = _with_listed_order(table, settings, comparison)

    # The named levels are listed last, and with the table "auto", so that their list is never taken for an order.
    for comparison in comparisons:
        name = comparison.column_name
        column_settings = settings.column(name)
        if isinstance(comparison, LevelEquality) and not has_listed_order(column_settings):
            settings = settings.with_columns([name], table="auto", levels=(*column_settings.levels, comparison.level))
    return settings


def _with_listed_order(table: Table, settings: Settings, comparison: LevelThreshold) -> Settings:
    column = table.column(comparison.column_name)
    # Listing a text column's values would disclose identifiers. Codes such as A-0801 show their order without a list.
    if column.kind != "category" or has_listed_order(settings.column(column.name)):
        return settings
    levels = dict.fromkeys((*column.levels, *settings.column(column.name).levels))
    ranked_levels = [(rank, level) for level in levels if (rank := comparison.order(level)) is not None]
    ordered_levels = [level for _, level in sorted(ranked_levels)]
    return settings.with_columns([column.name], table="ordered", levels=ordered_levels)
