"""The overrides: each is a list of comparisons that must all hold, and the first that a case passes decides it."""

from tricover.decision.columns import CaseColumns
from tricover.decision.comparisons.choosing import BlankComparison
from tricover.decision.comparisons.comparison import OPERATORS, Comparison
from tricover.decision.comparisons.dates import DateComparison
from tricover.decision.comparisons.level_order import CodeOrder, ListedOrder, NumberOrder, Rank, ScaleOrder
from tricover.decision.comparisons.levels import LevelEquality, LevelThreshold
from tricover.decision.comparisons.numbers import NumberComparison
from tricover.decision.rule_lists import action_named, comparisons_of_override
from tricover.errors import InputError
from tricover.reports.sql.cells import CellReader
from tricover.reports.sql.dates import DateReader
from tricover.reports.sql.syntax import (
    DIGITS,
    Sql,
    all_of,
    any_of,
    as_float,
    case_when,
    does_not_hold,
    is_among,
    literal,
    quoted_text,
)
from tricover.scoring.policy import Policy
from tricover.table.numbers import is_number
from tricover.text import tr


def overriding_action(cells: CellReader, policy: Policy) -> str | None:
    """Return the name of the action that an override demands, or NULL. Without overrides, return None."""
    if not policy.settings.overrides:
        return None
    loss = policy.loss
    training = CaseColumns(policy.dataset.table, policy.settings)
    branches = []
    for rule in policy.settings.overrides:
        conditions = [_holds(cells, comparison) for comparison in comparisons_of_override(rule, training)]
        branches.append((all_of(conditions), quoted_text(loss.actions[action_named(loss, rule.action)])))
    return cells.query.define("overriding", "action", case_when(branches))


def _holds(cells: CellReader, comparison: Comparison) -> Sql:
    """Return whether a case passes the comparison. Where it does not, that may be NULL."""
    sign = "=" if comparison.sign == "!=" else comparison.sign
    name = comparison.column_name
    if isinstance(comparison, BlankComparison):
        reads_numbers = comparison.reads_numbers or cells.table.column(name).kind == "number"
        condition = f"{cells.number(name)} IS NULL" if reads_numbers else cells.is_blank_level(name)
    elif isinstance(comparison, NumberComparison):
        condition = f"{cells.number(name)} {sign} {literal(comparison.threshold)}"
    elif isinstance(comparison, LevelEquality):
        (condition,) = cells.has_levels(name, [[comparison.level]])
    elif isinstance(comparison, LevelThreshold):
        condition = all_of([does_not_hold(cells.is_blank_level(name)), _passes_threshold(cells, comparison)])
    else:
        assert isinstance(comparison, DateComparison)
        condition = _date_holds(cells, comparison, sign)
    return does_not_hold(condition) if comparison.sign == "!=" else condition


def _date_holds(cells: CellReader, comparison: DateComparison, sign: str) -> Sql:
    if comparison.in_utc:
        raise InputError(
            tr(
                "An override compares “{name}” with a time in a time zone, which the SQL query cannot do. Write the "
                "time without its zone.",
                name=comparison.column_name,
            )
        )
    seconds = DateReader(cells, comparison.column_name, comparison.day_first).seconds
    start = literal(comparison.start)
    end = literal(comparison.end)
    by_sign = {
        "<": f"{seconds} < {start}",
        "<=": f"{seconds} < {end}",
        ">": f"{seconds} >= {end}",
        ">=": f"{seconds} >= {start}",
        "=": f"({seconds} >= {start} AND {seconds} < {end})",
    }
    return by_sign[sign]


def _passes_threshold(cells: CellReader, comparison: LevelThreshold) -> Sql:
    """An order may also place a level that training never saw, so its rule is spelled out, and not only its levels."""
    name = comparison.column_name
    order = comparison.order

    def passes(rank: Rank | None) -> bool:
        return rank is not None and OPERATORS[comparison.sign](rank, comparison.threshold)

    if isinstance(order, ListedOrder):
        return cells.has_levels(name, [[level for level in order.levels if passes(order(level))]])[0]
    if isinstance(order, ScaleOrder):
        keys = [key for key in order.step_by_key if passes(order(key))]
        text = cells.with_single_spaces(f"REPLACE(REPLACE({cells.folded_text(name, keys)}, '_', ' '), '-', ' ')")
        return is_among(text, [quoted_text(key + full_stop) for key in keys for full_stop in ("", ".")])
    if isinstance(order, NumberOrder):
        formatted_levels = [level for level in cells.table.column(name).levels if _is_formatted_number(level)]
        (is_formatted,) = cells.has_levels(name, [[level for level in formatted_levels if passes(order(level))]])
        number = cells.number(name, known_texts=formatted_levels)
        return any_of([f"{number} {comparison.sign} {literal(comparison.threshold[0])}", is_formatted])
    return _code_passes(cells, comparison, order)


def _is_formatted_number(level: str) -> bool:
    """Return whether the level is a number that the query cannot read, such as 5%."""
    return is_number(level) and level.strip("+-.0123456789") != ""


def _code_passes(cells: CellReader, comparison: LevelThreshold, order: CodeOrder) -> Sql:
    """Compare a code such as B3 by its prefix, and then by its number."""
    name = comparison.column_name
    code = cells.folded_text(name, order.prefixes)
    if not any(prefix.endswith(".") for prefix in order.prefixes):
        code = cells.query.define(name, "code", f"RTRIM({code}, '.')")
    prefix = cells.query.define(name, "prefix", f"RTRIM({code}, {DIGITS})")
    number = as_float(f"'0' || SUBSTR({code}, LENGTH({prefix}) + 1)")

    prefix_rank, threshold_number = comparison.threshold
    position = int(prefix_rank)
    passing_prefixes = order.prefixes[:position] if "<" in comparison.sign else order.prefixes[position + 1 :]
    has_same_prefix = f"{prefix} = {quoted_text(order.prefixes[position])}"
    number_passes = f"{number} {comparison.sign} {literal(threshold_number)}"
    return any_of([is_among(prefix, map(quoted_text, passing_prefixes)), all_of([has_same_prefix, number_passes])])
