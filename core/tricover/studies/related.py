"""Finding rows that belong together. Random folds would put some in training and test the rest, which flatters.

Each test asks a sample of rows about their nearest neighbours, and compares the answer with what chance would give.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, reduce

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.errors import InputError
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.features.roles import Role
from tricover.learners.votes import leave_one_out_neighbours
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.folds import Splitting
from tricover.studies.intervals import effective_groups
from tricover.table.convert import as_category
from tricover.table.dates import is_date, timestamps
from tricover.table.hashing import mix, number_bits
from tricover.table.table import Column, name_key

LEAST_ROWS = 40
LEAST_GROUPS = 10
LEAST_MOMENTS = 4
EPOCH_SECONDS = 1e8  # a larger “time” counts seconds since 1970
PROBES = 1500
NEIGHBOURS = 32
CLEAR = 4.0  # standard errors from chance
MANY_LEVELS = 30  # an attribute with fewer is a category that new cases will share, not an identifier
LEAST_COPIED = 0.12  # of the rows; fewer copies flatter a study little
RARELY_EQUAL = 0.05
GAP = 3.0  # a row's copies lie this many times nearer to it than the next row does
SHUFFLES = 40

_NOT_WHEN = re.compile(r"birth|born|dob\b|出生|生日")
_TIME_NAME = re.compile(r"(.*[ _])?(date|timestamp|time[ _]stamp|datetime)|日期")
_STEP_NAME = re.compile(r"t|(.*[ _])?(time|day|week|month|quarter|year|period|step|epoch)|时间")


@dataclass(frozen=True, eq=False)
class _Rows:
    """The studied rows, in the order that settles ties, and so in a random one."""

    attributes: tuple[Attribute, ...]
    values: Floats
    labels: Ints  # classes, or bands of a numeric target

    @cached_property
    def index(self) -> Index:
        return Index(fit_metric(self.attributes, self.values, self.labels).transform(self.values))

    @cached_property
    def probes(self) -> Ints:
        return np.arange(0, len(self.values), len(self.values) // PROBES + 1)

    @cached_property
    def nearest(self) -> tuple[Ints, Floats]:
        return leave_one_out_neighbours(self.index, self.probes, NEIGHBOURS)

    def without(self, name: str) -> "_Rows":
        if all(attribute.name != name for attribute in self.attributes):
            return self
        return replace(self, attributes=tuple(own.left_out() if own.name == name else own for own in self.attributes))


def find_related(
    dataset: Dataset, rows: Ints, roles: dict[str, Role], settings: Settings
) -> tuple[Splitting, Ints | None, Floats | None]:
    """How to split, with every row's group or time."""
    if len(rows) < LEAST_ROWS:
        return Splitting(), None, None
    rows = dataset.in_training_order(rows)[0]
    studied = _Rows(dataset.schema.attributes, dataset.values[rows], dataset.discrete_target(rows))
    least = max(LEAST_GROUPS, settings.folds)
    columns = sorted(dataset.table.columns, key=lambda column: column.name)
    columns = [column for column in columns if roles[column.name] in ("attribute", "identifier", "ignored")]
    for column, groups in _identifiers(columns, roles, rows, least):
        if _binds(groups[rows], studied, column.name, is_named=roles[column.name] == "identifier"):
            return Splitting("group", column.name, True), groups, None
    drifts = [
        (_drift(times[rows], studied.without(name)), name, times) for name, times in _clocks(columns, settings, rows)
    ]
    if drifts and (strongest := max(drifts, key=lambda found: found[0]))[0] > CLEAR:
        return Splitting("time", strongest[1], True), None, strongest[2]
    for find in (_look_alikes, _near_copies):
        if (found := find(studied)) is not None and effective_groups(found) >= least:
            groups = np.zeros(dataset.table.rows, np.int32)
            groups[rows] = found
            return Splitting("group", _naming_column(found, columns, rows), True), groups, None
    return Splitting(), None, None


def _identifiers(columns: list[Column], roles: dict[str, Role], rows: Ints, least: int) -> list[tuple[Column, Ints]]:
    """Columns whose values repeat, each in a small part of the rows; that with the largest groups first."""
    found = []
    for column in columns:
        advance()
        is_attribute = roles[column.name] == "attribute"
        if is_attribute and len(column.levels) < MANY_LEVELS:
            continue
        if is_date(column) or (column.kind == "number" and (column.values[:1000] % 1 > 0).any()):
            continue
        codes = column.values if column.kind == "text" else as_category(column).values
        groups = np.where(codes < 0, codes.max() + 1 + np.arange(len(codes)), codes).astype(np.int32)
        count = effective_groups(groups[rows])
        if max(least, MANY_LEVELS * is_attribute) <= count <= 0.95 * len(rows):
            found.append((count, column, groups))
    return [(column, groups) for _, column, groups in sorted(found, key=lambda own: own[0])]


def _binds(groups: Ints, studied: _Rows, name: str, is_named: bool) -> bool:
    """Whether rows of one group are each other's nearest neighbours, or share their label, far beyond chance."""
    chance = 1 / effective_groups(groups)

    def sharing(rows: _Rows) -> float:
        return float(np.mean(groups[rows.nearest[0][:, 0]] == groups[rows.probes]))

    if not is_named:  # a category whose rows are merely alike, such as a district, is no identifier
        return all(sharing(rows) > max(0.75, 10 * chance) for rows in (studied, studied.without(name)))
    if sharing(studied) - chance > CLEAR * np.sqrt((chance + 1 / len(studied.probes)) / len(studied.probes)):
        return True
    order = np.argsort(groups, kind="stable")
    return _agreement(studied.labels[order], np.diff(groups[order]) == 0) > CLEAR


def _agreement(labels: Ints, pairs: Flags) -> float:
    """By how many standard errors the flagged pairs of consecutive rows share their label more often than by chance."""
    shares = np.bincount(labels) / len(labels)
    first, second, chance = labels[:-1][pairs], labels[1:][pairs], float(shares @ shares)
    # Taking out each row's own rarity leaves terms that are uncorrelated, although a row is in two pairs.
    terms = (first == second) - shares[first] - shares[second] + chance
    variance = chance - 2 * float((shares**3).sum()) + chance**2
    return float(terms.sum() / np.sqrt(len(terms) * variance + 1))


def _clocks(columns: list[Column], settings: Settings, rows: Ints) -> Iterator[tuple[str, Floats]]:
    for column in filter(_tells_when, columns):
        with suppress(InputError):  # dates that can be read in two ways give no order
            times = timestamps(column, settings.column(column.name).day_first)
            moments = np.unique(times[rows], return_inverse=True)[1]
            if not np.isnan(times[rows]).any() and effective_groups(moments) >= LEAST_MOMENTS:
                yield column.name, times


def _tells_when(column: Column) -> bool:
    """Whether it says when each row arose. A number must be named so, and be no mere duration or day of the month."""
    name, values = name_key(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", column.name)), column.values
    if _NOT_WHEN.search(name):
        return False
    if column.kind != "number":
        return is_date(column)
    if not _STEP_NAME.fullmatch(name):
        return bool(_TIME_NAME.fullmatch(name))
    moments, counts = np.unique(values, return_counts=True)
    is_counter = len(moments) > 60 and np.ptp(np.diff(moments)) == 0 and np.ptp(counts) <= 1
    is_in_order = (len(moments) > 12 or moments[0] > 1900) and (np.diff(values) >= 0).all()
    return bool(is_counter or is_in_order or moments[0] > EPOCH_SECONDS)


def _drift(times: Floats, studied: _Rows) -> float:
    """In standard errors, the strongest sign that the target, or what it depends on, changes with time."""
    order, labels = np.argsort(times, kind="stable"), studied.labels
    persistence = _agreement(labels[order], np.ones(len(labels) - 1, bool))
    # Pairs of neighbours: under drift, those that are close in time agree more. So do any two rows, if the shares move.
    places, random = np.argsort(order) / len(order), np.random.default_rng(0)
    first, near = studied.probes[:, None], studied.nearest[0]
    signs = [persistence]
    for second in (near, (first + random.integers(1, len(labels), near.shape)) % len(labels)):
        shares = np.bincount(labels) / len(labels)
        agree = (labels[first] == labels[second]) - shares[labels[first]] - shares[labels[second]]
        agree -= agree.mean()
        found = [
            -float((agree * np.abs(own[first] - own[second])).sum())
            for own in (places, *(random.permutation(places) for _ in range(SHUFFLES)))
        ]
        signs.append((found[0] - float(np.mean(found[1:]))) / (1.25 * float(np.std(found[1:])) or np.inf))
    return max(signs)


def _clump_sizes(distances: Floats) -> Ints:
    """How many of each row's nearest rows lie before the widest gap, or 0 if there is no gap."""
    with np.errstate(divide="ignore", invalid="ignore"):
        jumps = np.nan_to_num(distances[:, 1:] / distances[:, :-1], nan=1.0)
    sizes = np.where(jumps.max(axis=1) >= GAP, jumps.argmax(axis=1) + 1, 0)
    return np.where(distances[:, -1] == 0, distances.shape[1], sizes)


def _share_labels(studied: _Rows, together: Flags) -> bool:
    """Whether the nearest row that is `together` with a probe has its label far more often than the nearest other."""
    rows = np.flatnonzero(together.any(axis=1) & ~together.all(axis=1))
    differs = studied.labels[studied.nearest[0][rows]] != studied.labels[studied.probes[rows], None]
    within, beyond = (
        int(differs[np.arange(len(rows)), own[rows].argmax(axis=1)].sum()) for own in (together, ~together)
    )
    return bool(beyond - within > max(CLEAR * np.sqrt(beyond + within), beyond / 2))


def _look_alikes(studied: _Rows) -> Ints | None:
    """Groups of rows that are equal in all attributes, as copies are, or in some, as one person's rows are."""
    own, nearest = studied.values[studied.probes], studied.nearest[0]
    equal, by_chance = (
        number_bits(own) == number_bits(other) for other in (studied.values[nearest[:, 0]], np.roll(own, 1, axis=0))
    )
    # The attribute in which neighbours are most oddly equal shows which others stay fixed along with it.
    oddity = np.where(by_chance.mean(axis=0) < RARELY_EQUAL, equal.mean(axis=0) - by_chance.mean(axis=0), 0)
    candidates = [equal[equal[:, oddity.argmax()]].mean(axis=0) > 0.8] if oddity.max() > LEAST_COPIED else []
    candidates += [np.ones(own.shape[1], bool)] if equal.all(axis=1).mean() > LEAST_COPIED else []
    for fixed in (studied.values[:, columns] for columns in candidates):
        groups, share = _equal_rows(fixed)
        if _share_labels(studied, groups[nearest] == groups[studied.probes, None]):
            shuffled = _equal_rows(np.random.default_rng(0).permuted(fixed, axis=0))[1]
            # Shuffling a single column changes nothing, so then it takes many small groups to show that it names them.
            is_named = fixed.shape[1] == 1 and effective_groups(groups) >= 2 * MANY_LEVELS
            if is_named or share >= max(shuffled + LEAST_COPIED, 2.5 * shuffled):
                return groups
    return None


def _equal_rows(values: Floats) -> tuple[Ints, float]:
    """Each row's group, and the share of the rows that are not alone in theirs."""
    keys = reduce(mix, map(number_bits, values.T), np.zeros(len(values), np.uint64))
    _, groups, sizes = np.unique(keys, return_inverse=True, return_counts=True)
    return groups, float(1 - np.count_nonzero(sizes == 1) / len(groups))


def _near_copies(studied: _Rows) -> Ints | None:
    """Groups of rows that lie in tight clumps, if that is far commoner than when each column is shuffled."""
    sizes = _clump_sizes(studied.nearest[1])
    if (share := np.mean(sizes > 0)) < 0.5 or not _share_labels(studied, np.arange(NEIGHBOURS) < sizes[:, None]):
        return None
    shuffled = replace(studied, values=np.random.default_rng(0).permuted(studied.values, axis=0))
    if share < 2.5 * np.mean(_clump_sizes(shuffled.nearest[1]) > 0):
        return None

    from scipy.sparse import coo_array, csgraph  # slow to import, and seldom needed

    count = len(studied.values)
    nearest, distances = leave_one_out_neighbours(studied.index, np.arange(count), NEIGHBOURS)
    first, place = np.nonzero(np.arange(NEIGHBOURS) < _clump_sizes(distances)[:, None])
    links = coo_array((np.ones(len(first), bool), (first, nearest[first, place])), (count, count))
    return np.asarray(csgraph.connected_components(links, directed=False)[1])


def _naming_column(groups: Ints, columns: list[Column], rows: Ints) -> str | None:
    """The column of codes or whole numbers that has one value for each group, if just one has."""
    count = int(groups.max()) + 1

    def names_them(values: Floats) -> bool:
        by_group = np.empty(count)
        by_group[groups] = values
        return bool(
            (by_group[groups] == values).all() and not (by_group % 1).any() and len(np.unique(by_group)) == count
        )

    found = [column.name for column in columns if names_them(column.values[rows].astype(float))]
    return found[0] if len(found) == 1 else None
