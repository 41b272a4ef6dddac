"""What a column is probably for: naming rows, being the target, or giving the target away."""

import re

import numpy as np

from core.arrays import Floats, Ints
from core.data.limits import MAX_CLASSES
from core.data.table import Column, Table, name_key

_ID_NAME = re.compile(
    r"(.* )?(id|uuid|guid|identifier)( (no|nr|num|number|code))?|id .*"
    r"|(row|record|case|serial|line) ?(id|no|nr|names?)?"
    r"|(row|record|case|serial|account|customer|client|patient|order|invoice|policy|phone|sample|ticket|application)"
    r" ?(code )?(id|no|nr|num|number)|.*(编号|編號|序号|序號|学号|學號|工号|账号|帳號|卡号|单号)|unnamed 0"
)
_COUNTER_NAME = re.compile(r"|no|nr|num|number|index|idx|key|obs|instant|column\d+")
_TARGET_NAMES = (
    *("class", "target", "label", "y", "outcome", "decision", "décision", "diagnosis", "result", "response"),
    *("类别", "類別", "标签", "標籤", "目标", "结果", "churn", "survived", "fraud"),
)
_SAMPLE_ROWS = 20_000


def is_identifier(column: Column) -> bool:
    """Whether the column names its rows instead of measuring them. The order of the rows plays no part."""
    name = _words(column.name)
    named = bool(_ID_NAME.fullmatch(name))
    if column.kind != "number":
        filled = int((~column.missing).sum())
        return named and len(column.levels) > min(filled / 2, 100)
    values = column.values[~column.missing]
    if len(values) < 3 or (values[:100] % 1).any() or values.min() < 0:
        return False
    if not named and values.max() < len(values) * 0.9 - 1:
        return False  # too few whole numbers to go round
    if (values != np.rint(values)).any():
        return False
    distinct = np.unique(values)
    share = len(distinct) / len(values)
    if named:
        return share > 0.5 or len(distinct) > 20 or (name == "id" and share > 0.1)
    if share < 0.9 or len(values) < 0.98 * len(column.values):
        return False
    span = distinct[-1] - distinct[0] + 1
    if share == 1 and _is_counter(name, len(values), float(distinct[0]), float(span)):
        return True
    if len(values) >= 10 and any(re.fullmatch(r"0\d{2,}|\d{16,}", text) for text in column.spellings[:2000]):
        return len(column.spellings) >= 0.9 * len(values)
    # Only the name could tell a serial number from a price, so a nameless column must come first and be very wide.
    nameless_first = name == "column1" and len(values) >= 50
    return nameless_first and _looks_issued(distinct.astype(np.float64))


def _is_counter(name: str, count: int, first: float, span: float) -> bool:
    if _COUNTER_NAME.fullmatch(name):
        return span == count or (count >= 20 and span <= 2 * count) or not name.startswith("column")
    if re.search(r"\b(year|age|time|day|week|month|hour|dose|x)\b", name) or 1900 <= first <= 2100:
        return False
    # Measurements that dense would repeat.
    return (span == count and count >= (8 if first <= 1 else 20)) or (count >= 100 and span <= 2 * count)


def _looks_issued(distinct: Floats) -> bool:
    """Serial numbers are issued in runs, so their gaps are far more uneven than those of any smooth quantity."""
    gaps = np.diff(distinct)
    unevenness = np.abs(np.diff(np.log(gaps))).mean()  # 1.39 for draws from a smooth distribution
    rounded = np.mean(distinct % 10 == 0) > 0.3
    return bool(
        np.median(distinct) >= 100_000 and not rounded and gaps.max() > 1000 * np.median(gaps) and unevenness > 1
    )


def suggested_target(table: Table) -> str:
    """A column with a target's usual name; else the last one if it holds classes; else the likeliest category."""
    by_name = {name_key(column.name): column for column in table.columns}
    last = table.columns[-1]
    for name in _TARGET_NAMES:
        column = by_name.get(name)
        if column and (_holds_classes(column) or name in ("target", "label")):
            return column.name
    categories = [column for column in table.columns if column.kind == "category" and _holds_classes(column)]
    if _holds_classes(last):
        return last.name
    if (column := by_name.get("default")) and _holds_classes(column):
        return column.name
    usable = categories or [column for column in table.columns if column.kind == "number"] or [last]
    return usable[-1].name


def _holds_classes(column: Column) -> bool:
    if column.kind != "number":
        return column.kind == "category" and 2 <= len(column.levels) <= MAX_CLASSES
    values = np.unique(column.values[~column.missing])
    return len(values) == 2 or (2 < len(values) <= 10 and not (values % 1).any())


def gives_away(column: Column, target: Column) -> bool:
    """Whether this column alone predicts the target almost perfectly, as a copy or a consequence of it would."""
    if column.kind == "text" or column is target:
        return False
    labelled = ~target.missing
    values, truth = column.values[labelled], target.values[labelled]
    if len(truth) < 10:
        return False
    if target.kind == "number" and len(np.unique(truth[:_SAMPLE_ROWS])) > 10:
        return column.kind == "number" and _moves_with(values.astype(np.float64), truth.astype(np.float64))
    classes = np.unique(truth, return_inverse=True)[1] if target.kind == "number" else truth.astype(np.intp)
    sizes = np.bincount(classes)
    allowed = 0.02 * (len(classes) - sizes.max())  # of the errors made by always guessing the largest class
    if np.count_nonzero(sizes) < 2 or len(sizes) > 10 * MAX_CLASSES:
        return False
    groups = values.astype(np.intp) + 1 if column.kind == "category" else _bins(values.astype(np.float64), classes)
    return groups is not None and _errors_left_out(groups, classes, len(sizes)) <= allowed


def _bins(values: Floats, classes: Ints) -> Ints | None:
    """Groups of neighbouring values, cut where a class begins. Missing values are group 0."""
    known = ~np.isnan(values)
    count = int(classes.max()) + 1
    low = np.full(count, np.inf)
    np.minimum.at(low, classes[known], values[known])
    ordered = np.sort(values[known])
    if not len(ordered):
        return None
    steps = min(200, len(ordered) // 50)  # finer cuts let a few stray rows pass
    cuts = np.unique(np.concatenate([low[low < np.inf], ordered[np.arange(steps) * len(ordered) // max(steps, 1)]]))
    return np.where(known, np.searchsorted(cuts, values, side="right"), 0)


def _errors_left_out(groups: Ints, classes: Ints, count: int) -> int:
    """Errors of guessing each group's commonest class. A row that is alone in its group has nothing to go by."""
    if (int(groups.max()) + 1) * count > 5_000_000:
        return len(classes)
    table = np.bincount(groups * count + classes, minlength=(int(groups.max()) + 1) * count).reshape(-1, count)
    best = table.max(axis=1)
    return len(classes) - int(best[best > 1].sum())


def _moves_with(values: Floats, truth: Floats) -> bool:
    known = ~np.isnan(values)
    if known.mean() < 0.9:
        return False
    with np.errstate(all="ignore"):
        return bool(abs(np.corrcoef(values[known], truth[known])[0, 1]) > 0.999)


def _words(name: str) -> str:
    """`CustomerID` and `customer_id` both give `customer id`."""
    return name_key(re.sub(r"(?<=[a-z])(?=[A-Z])|[\W_]+", " ", name))
