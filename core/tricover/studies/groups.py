"""Held-out results by the groups of a column, and the attributes that stand in for it."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.figures import Fit, Tally, figures_of
from tricover.progress import advance
from tricover.studies.intervals import Interval, mean_interval
from tricover.studies.results import Results
from tricover.table.bands import Bands, level_bands, number_bands
from tricover.table.convert import as_category

RANGES, LEVELS = 5, 60
LEAST_COMPARED = 30  # a smaller group cannot be the one that the others are measured against
STAND_IN = 0.25  # Cramér's V
MOST_ROWS = 20_000


@dataclass(frozen=True, eq=False)
class Group:
    name: str
    cases: Ints  # positions in `Results.cases`
    loss: Interval  # per case
    figures: Tally | Fit
    shares: Floats  # (actions,)
    favoured: Interval | None  # the share of favourable decisions
    errors: Interval | None  # the share of wrong ones among those not deferred


def favourable_action(loss: ActionLoss) -> int:
    """The right action for the class that is cheapest to miss, such as approving a good applicant."""
    return int(loss.right_actions[int(loss.costly_class == 0)])


def _banded(results: Results, name: str, rows: Ints) -> tuple[Bands, Ints]:
    column = results.study.table.column(name)
    if column.kind == "number" and results.settings.column(column.name).kind != "category":
        values = column.values[rows].astype(float)
        bands = number_bands(values, RANGES)
    else:
        column = as_category(column)
        values = np.where(column.missing, np.nan, column.values)[rows]
        level_count = LEVELS
        if name in results.settings.protect:
            # A group of one case would put that person's value in the report, so such levels are pooled.
            sizes = np.bincount(values[~np.isnan(values)].astype(np.intp))
            level_count = min(LEVELS, int(np.count_nonzero(sizes > 1)))
        bands = level_bands(values, column.levels, level_count)
    return bands, bands.of(values)


def groups_by(results: Results, method: str, column: str) -> list[Group]:
    bands, members = _banded(results, column, results.cases)
    return [_group(results, method, bands.names[band], np.flatnonzero(members == band)) for band in np.unique(members)]


def _group(results: Results, method: str, name: str, cases: Ints) -> Group:
    advance()
    loss, answers, truth = results.loss.for_cases(cases), results.outcomes[method].answers[cases], results.truth[cases]
    sizes = loss.sizes(truth)

    def share(amounts: Floats, among: Ints | slice, bounds: tuple[float, float]) -> Interval:
        """`amounts` are already weighed by the cases' sizes."""
        related = None if results.study.groups is None else results.study.groups[results.cases[cases[among]]]
        return mean_interval(amounts[among] / sizes[among].mean(), related, bounds)

    losses, everyone = results.outcomes[method].losses[cases], slice(None)
    if not isinstance(loss, ActionLoss):
        return Group(
            name, cases, share(losses, everyone, (0, 0)), figures_of(answers, truth, loss), np.empty(0), None, None
        )
    taken, decided = loss.matrix[np.unique(answers)], np.flatnonzero(answers != loss.defer)
    return Group(
        name,
        cases,
        share(losses, everyone, (taken.min(), taken.max())),
        figures_of(answers, truth, loss),
        np.bincount(answers, sizes, len(loss.actions)) / sizes.sum(),
        share(sizes * (answers == favourable_action(loss)), everyone, (0, 1)),
        share(sizes * loss.errors[answers, truth.astype(np.intp)], decided, (0, 1)) if len(decided) else None,
    )


def favour_ratios(groups: list[Group]) -> Floats:
    """Each group's share of favourable decisions over that of the most favoured group of some size."""
    shares = np.array([np.nan if group.favoured is None else group.favoured.mean for group in groups])
    sizes = np.array([len(group.cases) for group in groups])
    return np.asarray(shares / (shares[sizes >= min(LEAST_COMPARED, sizes.max())].max() or np.nan))


def stand_ins(results: Results, column: str) -> dict[int, float]:
    """The attributes that tell much about the column, strongest first, with Cramér's V corrected for chance."""
    dataset, rows = results.study.dataset, results.cases[:: len(results.cases) // MOST_ROWS + 1]
    members, found = np.unique(_banded(results, column, rows)[1], return_inverse=True)[1], {}
    for place, attribute in enumerate(dataset.schema.attributes):
        advance()
        values = dataset.values[rows, place]
        bands = number_bands(values, RANGES) if attribute.is_number else level_bands(values, attribute.levels, LEVELS)
        counts = np.zeros((len(bands.names), members.max() + 1))
        np.add.at(counts, (bands.of(values), members), 1)
        counts = counts[counts.any(axis=1)]
        if min(counts.shape) > 1:
            excess = (counts**2 / np.outer(counts.sum(axis=1), counts.sum(axis=0))).sum() - 1
            by_chance = (counts.shape[0] - 1) * (counts.shape[1] - 1) / (len(rows) - 1)
            found[place] = float(np.sqrt(max(excess - by_chance, 0) / (min(counts.shape) - 1)))
    return {place: found[place] for place in sorted(found, key=lambda own: -found[own]) if found[place] >= STAND_IN}
