"""Distances between the levels of a category."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.records import record
from tricover.table.levels import level_key
from tricover.table.orders import suggested_order
from tricover.text import quoted, tr

MAX_TABLE_LEVELS = 400  # the metric check is cubic in this
SMOOTHING_ROWS = 5.0  # a learned table pulls each level toward the class shares by this many rows


@record("level-table", "codes distances seen")
@dataclass(frozen=True, eq=False)
class LevelTable:
    """Codes below len(distances) are looked up. Any other two codes that differ lie at the largest distance."""

    codes: Ints  # (levels + 2,): the code of each level, of a missing level and of an unseen level
    distances: Floats  # (listed, listed); empty for the equal table
    seen: Ints  # the codes that training rows have, commonest first

    @property
    def largest(self) -> float:
        return float(self.distances.max()) if len(self.distances) > 1 else 1.0

    def encode(self, values: Floats) -> Ints:
        return self.codes[_slots(values, len(self.codes) - 2)]

    def between(self, first: Ints, second: Ints) -> Floats:
        first, second = np.broadcast_arrays(first, second)
        gaps = np.where(first == second, 0.0, self.largest)
        listed = np.maximum(first, second) < len(self.distances)
        gaps[listed] = self.distances[first[listed], second[listed]]
        return gaps


class Encoder:
    """`LevelTable.encode` for all of a metric's categories at once."""

    def __init__(self, tables: Sequence[LevelTable]) -> None:
        sizes = np.array([len(table.codes) for table in tables], np.intp)
        self._levels, self._starts = sizes - 2, np.cumsum(sizes) - sizes
        self._codes = np.concatenate([np.empty(0, int), *(table.codes for table in tables)]).astype(np.int32)

    def encode(self, values: Floats) -> Ints:
        slots = _slots(values, self._levels)
        slots += self._starts
        return self._codes.take(slots)


def _slots(values: Floats, levels: int | Ints) -> Ints:
    slots = np.where(values >= levels, levels + 1, values)
    np.copyto(slots, levels, where=np.isnan(values))
    return slots.astype(np.intp)


def step_table(count: int, cyclic: bool) -> Floats:
    steps = np.abs(np.subtract.outer(np.arange(count), np.arange(count)))
    if cyclic:
        steps = np.minimum(steps, count - steps)
    return np.asarray(steps / steps.max(initial=1))


def learned_table(values: Floats, labels: Ints, levels: int) -> tuple[Ints, Floats]:
    """The value difference metric: the commonest levels, and the distances between their class shares, up to 1."""
    classes = int(labels.max(initial=0)) + 1
    cells = _slots(values, levels) * classes + labels
    counts = np.bincount(cells, minlength=(levels + 2) * classes).reshape(-1, classes)
    sizes = counts[:levels].sum(axis=1)
    listed = np.sort(np.argsort(-sizes, kind="stable")[: min(np.count_nonzero(sizes), MAX_TABLE_LEVELS)])
    prior = counts.sum(axis=0) / max(len(labels), 1)
    shares = (counts[listed] + SMOOTHING_ROWS * prior) / (sizes[listed, None] + SMOOTHING_ROWS)
    distances = np.array([np.linalg.norm(shares - row, axis=1) for row in shares]).reshape(len(listed), len(listed))
    return listed, distances / (distances.max(initial=0) or 1.0)


def check_metric(levels: Sequence[str], distances: Floats) -> None:
    """Raise an InputError that names the levels of the first breach."""
    slack = 1e-9 * np.abs(distances).max(initial=0)
    for a, b in np.argwhere(distances < 0)[:1]:
        raise InputError(tr("The distance from “{a}” to “{b}” is negative.", a=levels[a], b=levels[b]))
    for a in np.flatnonzero(np.diag(distances))[:1]:
        raise InputError(tr("The distance from “{a}” to itself must be 0.", a=levels[a]))
    for a, b in np.argwhere(distances != distances.T)[:1]:
        raise InputError(tr("The distance from “{a}” to “{b}” differs from the way back.", a=levels[a], b=levels[b]))
    for via, row in enumerate(distances):
        for a, b in np.argwhere(distances > np.add.outer(row, row) + slack)[:1]:
            raise InputError(
                tr(
                    "“{a}” to “{b}” is {direct:g}, but by way of “{via}” it is only {detour:g}, "
                    "which breaks the triangle inequality.",
                    a=levels[a],
                    b=levels[b],
                    via=levels[via],
                    direct=distances[a, b],
                    detour=row[a] + row[b],
                )
            )


def repaired(distances: Floats) -> Floats:
    """The shortest-path closure: the largest metric that exceeds no entry."""
    closed = np.minimum(np.abs(distances), np.abs(distances.T))
    np.fill_diagonal(closed, 0)
    for via in range(len(closed)):
        closed = np.minimum(closed, np.add.outer(closed[via], closed[via]))
    return closed


def listed_table(attribute: Attribute) -> tuple[tuple[str, ...], Floats]:
    """The levels and distances of an ordered, cyclic or custom table."""
    settings = attribute.settings
    order = settings.levels
    if not order and settings.table != "custom" and (suggestion := suggested_order(attribute.levels)):
        order = suggestion[1]
    if not order:
        raise InputError(tr("It needs its levels in order: list them under “levels”."))
    if len(order) > MAX_TABLE_LEVELS:
        raise InputError(tr("It has {count:,} levels; the limit is {most}.", count=len(order), most=MAX_TABLE_LEVELS))
    if settings.table != "custom":
        return order, step_table(len(order), settings.table == "cyclic")
    if [len(row) for row in settings.distances] != [len(order)] * len(order):
        raise InputError(tr("It needs {count} rows of {count} distances, one for each level.", count=len(order)))
    return order, np.array(settings.distances, float)


def check_category_table(attribute: Attribute) -> tuple[str, ...]:
    """Refuse a table that cannot be used. Returns the levels of the data that it leaves out."""
    if attribute.is_number or attribute.settings.table in ("auto", "equal", "learned"):
        return ()
    try:
        order, distances = listed_table(attribute)
        keys = {level_key(level) for level in order}
        if len(keys) < len(order):
            raise InputError(tr("It lists a level twice."))
        left_out = tuple(level for level in attribute.levels if level_key(level) not in keys)
        if left_out and left_out == attribute.levels:
            raise InputError(tr("It lists none of the levels in the data, which are {names}.", names=quoted(left_out)))
        check_metric(order, distances)
    except InputError as error:
        raise InputError(tr("The table of “{name}” cannot be used. {why}", name=attribute.name, why=error)) from None
    return left_out


def fit_table(attribute: Attribute, values: Floats, labels: Ints) -> LevelTable:
    """`values` (rows,) are the training rows' levels; `labels` matter to a learned table only."""
    count = len(attribute.levels)
    codes = np.arange(count + 2)
    distances: Floats = np.empty((0, 0))
    if attribute.settings.table == "learned":
        listed, distances = learned_table(values, labels, count)
        codes += len(listed)
        codes[listed] = np.arange(len(listed))
    elif attribute.settings.table not in ("auto", "equal"):
        order, distances = listed_table(attribute)
        places = {level_key(level): place for place, level in enumerate(order)}
        codes += len(order)
        codes[:count] = [
            places.get(level_key(level), code) for level, code in zip(attribute.levels, codes, strict=False)
        ]
    sizes = np.bincount(codes[_slots(values, count)])
    return LevelTable(codes, distances, np.argsort(-sizes, kind="stable")[: np.count_nonzero(sizes)])
