"""What a column is probably for: naming rows, being the target, or giving the target away."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np

from tricover.arrays import Floats
from tricover.table.limits import MAX_CLASSES
from tricover.table.table import Column, Table, name_key

_PARTY = "account|customer|cust|client|patient|user|member|employee|person|subject|participant|respondent|household"
_ID_NAME = re.compile(
    rf"(.* )?(id|uuid|guid|identifier)( (no|nr|num|number|code))?|id .*|row ?names?|unnamed 0|({_PARTY}) (code|key|ref)"
    rf"|({_PARTY}|row|record|case|serial|line|order|invoice|policy|phone|sample|application|loan|ticket|card)"
    r" ?(code )?(id|no|nr|num|number)|.*(编号|編號|序号|序號|学号|學號|工号|账号|帳號|卡号|单号)"
)
_PERSONAL_NAME = re.compile(rf"((sur|fore|first|last|full|given|family|{_PARTY}) ?)?name|ticket|e ?mail|phone|姓名")
_COUNTER_NAME = re.compile(r"no|nr|idx|key|obs|row|record|case|serial|instant")
# Names of a target, the surest first.
_TARGET = r"(.* )?(target|label)|y|类别|類別|标签|標籤|目标"
_OUTCOME = r"(.* )?(churn(ed)?|attrition|exited|survived|fraud|outcome|d[eé]cision|diagnosis)( flag| label)?|class|结果"
_EVENT = (
    r"(.* )?(default(ed)?|bad|approved|converted|purchased|subscribed|readmitted|cancell?ed|won|spam|result|response)"
    r"|default .*|left( company)?|(loan |credit )?(status|risk)|stroke|species"
)
_AMOUNTS = (r"(.* )?(sales|revenue|profit|charges)", r"(sale |selling )?price|(.* )?(count|cnt|demand)")
_DESCRIPTION = re.compile(
    r"(.* )?(day|weekday|month|year|quarter|season|holiday|gender|sex|region|country|state|city|channel|method)s?"
)


def is_identifier(column: Column) -> bool:
    """Whether the column names its rows, or people with a few rows each. The order of the rows plays no part."""
    name = _words(column.name)
    named, party = bool(_ID_NAME.fullmatch(name)), bool(re.fullmatch(_PARTY, name))
    if column.kind != "number":
        filled, count = int((~column.missing).sum()), len(column.levels)
        if _PERSONAL_NAME.fullmatch(name) and count > max(10, filled / 50):
            return True
        if (
            count >= max(50, filled / 20)
            and len({re.sub(r"\d", "0", own) for own in column.levels[:: count // 50]}) == 1
        ):
            return True  # serial codes of one form, such as C017
        return (named and count > min(filled / 2, 20)) or (party and count > 20)
    values = column.values[~column.missing]
    if len(values) < 3 or (values[:100] % 1).any() or values.min() < 0:
        return False
    if not (named or party) and values.max() < len(values) * 0.9 - 1:
        return False  # too few whole numbers to go round
    if (values != np.rint(values)).any():
        return False
    distinct = np.unique(values)
    share = len(distinct) / len(values)
    if named:
        return share > 0.5 or len(distinct) > 20 or (name == "id" and share > 0.1)
    if party and len(distinct) > 20:
        return True
    if share < 0.9 or len(values) < 0.98 * len(column.values):
        return False
    span = distinct[-1] - distinct[0] + 1
    if share == 1 and _is_counter(
        "no" if column.name in ("#", "№") else name, len(values), float(distinct[0]), float(span)
    ):
        return True
    if len(values) >= 10 and any(re.fullmatch(r"0\d{2,}|\d{16,}", text) for text in column.spellings[:2000]):
        return len(column.spellings) >= 0.9 * len(values)
    # Only the name could tell a serial number from a price, so a nameless column must come first and be very wide.
    nameless_first = name == "column1" and len(values) >= 50
    return nameless_first and _looks_issued(distinct.astype(np.float64))


def _is_counter(name: str, count: int, first: float, span: float) -> bool:
    if _COUNTER_NAME.fullmatch(name) or (name in ("index", "column1") and span == count and first <= 1):
        return True
    if re.search(r"\b(year|age|time|day|week|month|hour|dose|x)\b", name) or 1900 <= first <= 2100:
        return False
    # Measurements that dense would repeat.
    return (span == count and count >= (8 if first <= 1 else 20)) or (count >= 100 and span <= 2 * count)


def _looks_issued(distinct: Floats) -> bool:
    """Serial numbers are issued in runs with wide gaps between them, or all have the same great length."""
    if np.median(distinct) < 100_000 or np.mean(distinct % 10 == 0) > 0.3:
        return False
    gaps = np.diff(distinct[len(distinct) // 10 : -len(distinct) // 10])  # any quantity has gaps in its tails
    same_length = distinct[0] >= 1e7 and len(f"{distinct[0]:.0f}") == len(f"{distinct[-1]:.0f}")
    return bool(same_length or gaps.max() > 1000 * np.median(gaps))


def suggested_target(table: Table) -> str:
    """By its name, or else by its place: at an end of the table, and not a date or the like that describes the case."""
    columns = [column for column in table.columns if column.kind != "text"] or list(table.columns)
    last = columns[-1]

    def named(pattern: str) -> list[Column]:
        return [column for column in columns[::-1] if re.fullmatch(pattern, _words(column.name))]

    def classes(among: Iterable[Column]) -> Iterator[Column]:
        return (own for own in among if _holds_classes(own) and not _DESCRIPTION.fullmatch(_words(own.name)))

    likely = chain(
        classes(own for own in named(f"{_TARGET}|{_OUTCOME}|{_EVENT}") if own is last),
        (own for own in named(_TARGET) if _holds_classes(own) or _words(own.name) == "target"),
        classes(named(_OUTCOME)[::-1]),
        classes(named(_EVENT)),
        classes(own for own in [last] if own.kind != "number" or len(np.unique(own.values)) <= 3),
        (own for names in _AMOUNTS for own in named(names) if own.kind == "number"),
        classes([last]),
        classes(own for own in [own for own in columns[:2] if not is_identifier(own)][:1] if own.kind == "category"),
        (own for own in columns[::-1] if own.kind == "number" and not is_identifier(own)),
    )
    return next(likely, last).name


def _holds_classes(column: Column) -> bool:
    if column.kind != "number":
        return column.kind == "category" and 2 <= len(column.levels) <= MAX_CLASSES
    values = np.unique(column.values[~column.missing])
    return len(values) == 2 or (2 < len(values) <= 10 and not (values % 1).any())


def _words(name: str) -> str:
    """`CustomerID` and `customer_id` both give `customer id`."""
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name))
