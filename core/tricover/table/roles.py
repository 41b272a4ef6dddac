"""What a column is probably for: being the target, or naming the rows."""

import re
from collections.abc import Iterator

import numpy as np

from tricover.table.identifiers import is_identifier, name_words
from tricover.table.limits import MAX_CLASSES
from tricover.table.table import Column, Table

__all__ = ["is_identifier", "suggested_target"]

# Names of a target, the surest first. They are matched against `name_words`.
_TARGET_NAME = re.compile(r"(.* )?(target|label)|y|类别|類別|标签|標籤|目标")
_OUTCOME_NAME = re.compile(
    r"(.* )?(churn(ed)?|attrition|exited|survived|fraud|outcome|d[eé]cision|diagnosis)( flag| label)?|class|结果"
)
_EVENT_NAME = re.compile(
    r"(.* )?(default(ed)?|bad|approved|converted|purchased|subscribed|readmitted|cancell?ed|won|spam|result|response)"
    r"|default .*|left( company)?|(loan |credit )?(status|risk)|stroke|species"
)
_INCOME_NAME = re.compile(r"(.* )?(sales|revenue|profit|charges)")
_PRICE_OR_COUNT_NAME = re.compile(r"(sale |selling )?price|(.* )?(count|cnt|demand)")
# Columns with few values that describe a case, and are not its outcome.
_DESCRIPTION_NAME = re.compile(
    r"(.* )?(day|weekday|month|year|quarter|season|holiday|gender|sex|region|country|state|city|channel|method)s?"
)

_MOST_NUMBERED_CLASSES = 10  # whole numbers with more distinct values are an amount
_MOST_VALUES_OF_A_FLAG = 3  # such as 0, 1 and blank


def suggested_target(table: Table) -> str:
    """Return the name of the likeliest target, judged by the columns' names and then by their positions."""
    columns = [column for column in table.columns if column.kind != "text"]
    if not columns:
        columns = list(table.columns)
    return next(_target_candidates(columns), columns[-1]).name


def _target_candidates(columns: list[Column]) -> Iterator[Column]:
    """Yield the columns that could be the target, the likeliest first."""
    last = columns[-1]
    yield from _classes_by_name(columns)
    if _may_be_classes(last) and _is_category_or_flag(last):
        yield last
    yield from _amounts_by_name(columns)
    if _may_be_classes(last):
        yield last

    # Some tables start with their class, perhaps after an identifier.
    first = next((column for column in columns[:2] if not is_identifier(column)), None)
    if first is not None and first.kind == "category" and _may_be_classes(first):
        yield first
    for column in reversed(columns):
        if column.kind == "number" and not is_identifier(column):
            yield column


def _classes_by_name(columns: list[Column]) -> Iterator[Column]:
    last = columns[-1]
    last_is_named = any(_has_name(last, pattern) for pattern in (_TARGET_NAME, _OUTCOME_NAME, _EVENT_NAME))
    if last_is_named and _may_be_classes(last):
        yield last
    for column in reversed(columns):
        if _has_name(column, _TARGET_NAME) and (_holds_classes(column) or name_words(column.name) == "target"):
            yield column
    for column in columns:
        if _has_name(column, _OUTCOME_NAME) and _may_be_classes(column):
            yield column
    for column in reversed(columns):
        if _has_name(column, _EVENT_NAME) and _may_be_classes(column):
            yield column


def _amounts_by_name(columns: list[Column]) -> Iterator[Column]:
    for pattern in (_INCOME_NAME, _PRICE_OR_COUNT_NAME):
        for column in reversed(columns):
            if column.kind == "number" and _has_name(column, pattern):
                yield column


def _has_name(column: Column, pattern: re.Pattern[str]) -> bool:
    return bool(pattern.fullmatch(name_words(column.name)))


def _may_be_classes(column: Column) -> bool:
    return _holds_classes(column) and not _has_name(column, _DESCRIPTION_NAME)


def _is_category_or_flag(column: Column) -> bool:
    return column.kind != "number" or len(np.unique(column.values)) <= _MOST_VALUES_OF_A_FLAG


def _holds_classes(column: Column) -> bool:
    if column.kind == "text":
        return False
    if column.kind == "category":
        return 2 <= len(column.levels) <= MAX_CLASSES
    distinct = np.unique(column.values[~column.missing])
    if len(distinct) == 2:
        return True
    return 2 < len(distinct) <= _MOST_NUMBERED_CLASSES and not (distinct % 1).any()
