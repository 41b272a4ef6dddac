"""Adverse impact ratios and the four-fifths rule, a check of demographic parity.

For each action, a subgroup's selection rate is the share of its cases that get the action. Its ratio is

    the subgroup's selection rate / the highest selection rate of any subgroup.

The plain rule flags every ratio below four fifths, which small subgroups meet or miss by luck. So there are three
findings here:

| Finding | When |
|---|---|
| below | The rate is under four fifths of another subgroup's, and significantly lower after Bonferroni's correction |
| passed | With 95% confidence, the rate is at least four fifths of the others' |
| undetermined | Neither |

Each rate has a Clopper–Pearson interval at its effective sample size (Korn and Graubard's method), which allows for
sample weights and related rows. Two rates are compared by the method of variance estimates recovery (MOVER).
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.rule_lists import action_named
from tricover.special_functions import betaincinv, stdtrit
from tricover.studies.results import Results
from tricover.studies.subgroup_bands import MIN_LARGE_GROUP, subgroup_membership
from tricover.table.bands import OTHER

Finding = Literal["below", "passed", "undetermined"]

FOUR_FIFTHS = 0.8
ALPHA = 0.05  # the most that a false alarm, or a false all-clear, may happen for one column and action


@dataclass(frozen=True, eq=False)
class SelectionRates:
    """How often each subgroup gets one action. Every array is (subgroups,)."""

    names: tuple[str, ...]
    sizes: Ints
    rates: Floats
    effective_sizes: Floats  # so many independent cases of equal weight would give a rate that is as precise

    @cached_property
    def ratios(self) -> Floats:
        """Each rate over the highest of a reference subgroup. All are NaN if that is 0."""
        reference_rate = self.rates[self._is_reference].max()
        if reference_rate == 0:
            return np.full(len(self.rates), np.nan)
        return np.asarray(self.rates / reference_rate)

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        """What the four-fifths rule says of each subgroup, if this action is the favourable one."""
        is_under_four_fifths = self.rates[:, None] < FOUR_FIFTHS * self.rates
        is_below_another = is_under_four_fifths & self._is_significantly_lower
        findings: list[Finding] = []
        for subgroup in range(len(self.names)):
            if is_below_another[subgroup].any():
                findings.append("below")
            elif self._has_passed(subgroup):
                findings.append("passed")
            else:
                findings.append("undetermined")
        return tuple(findings)

    def names_with(self, finding: Finding) -> list[str]:
        """Return the names of the subgroups that have this finding."""
        return [name for name, other in zip(self.names, self.findings, strict=True) if other == finding]

    def _has_passed(self, subgroup: int) -> bool:
        if len(self.names) == 1 or self.names[subgroup] == OTHER:  # pooled levels may hide one that is below
            return False
        if not self._reaches_four_fifths[subgroup, self._is_reference].all():
            return False
        # No subgroup is measured against a small one, so the doubt whether it is favoured stays with itself.
        return bool(self._is_reference[subgroup] or self._reaches_four_fifths[self._is_reference, subgroup].all())

    @cached_property
    def _is_reference(self) -> Flags:
        """A small subgroup's rate may be high by luck, so it counts only if it is significantly above another."""
        is_large = self.sizes >= min(MIN_LARGE_GROUP, self.sizes.max())
        return np.asarray(is_large | self._is_significantly_lower.any(axis=0))

    @cached_property
    def _is_significantly_lower(self) -> Flags:
        """A mask (subgroups, subgroups) of whether the row's rate is significantly lower than the column's."""
        n_subgroups = len(self.names)
        n_comparisons = max(n_subgroups * (n_subgroups - 1), 1)
        lower_margins, upper_margins = self._margins(ALPHA / n_comparisons)
        differences = self.rates[:, None] - self.rates
        return np.asarray(differences + np.hypot(upper_margins[:, None], lower_margins) < 0)

    @cached_property
    def _reaches_four_fifths(self) -> Flags:
        """A mask (subgroups, subgroups) of whether the row's rate is surely at least four fifths of the column's.

        An all-clear needs every one of these tests to pass, so their number needs no correction.
        """
        lower_margins, upper_margins = self._margins(ALPHA)
        differences = self.rates[:, None] - FOUR_FIFTHS * self.rates
        reaches = differences - np.hypot(lower_margins[:, None], FOUR_FIFTHS * upper_margins) >= 0
        np.fill_diagonal(reaches, True)
        return np.asarray(reaches)

    def _margins(self, alpha: float) -> tuple[Floats, Floats]:
        """Return how far below and above each rate its one-sided Clopper–Pearson limits lie."""
        n_selected = self.rates * self.effective_sizes
        n_others = self.effective_sizes - n_selected
        lower_limits = np.where(n_selected > 0, betaincinv(n_selected, n_others + 1, alpha), 0)
        upper_limits = np.where(n_others > 0, betaincinv(n_selected + 1, n_others, 1 - alpha), 1)
        return self.rates - lower_limits, upper_limits - self.rates


class DecidedRows(NamedTuple):
    """The rows that get an action in a study. Every array is (rows,)."""

    rows: Ints  # of the table
    actions: Ints
    weights: Floats


def favourable_action(results: Results) -> int | None:
    """Return the action that people want, if the settings name it. The losses cannot tell which it is."""
    name = results.settings.favourable_action
    return None if name is None else action_named(results.loss, name)


def decided_rows(results: Results, method: str) -> DecidedRows:
    """Return the held-out cases, followed by the rows whose outcome a past action hid, which keep that action.

    Without the latter, a group that past decisions turned away would seem to be treated like any other.
    """
    rows = [results.cases]
    actions = [results.outcomes[method].answers]
    weights = [results.sample_weights]
    if results.rule.hidden_per_case is not None:
        for hidden_action in results.untested_actions:
            action = action_named(results.loss, hidden_action.action)
            n_rows = len(hidden_action.rows)
            total_weight = results.rule.hidden_per_case[action] * len(results.cases)
            rows.append(hidden_action.rows)
            actions.append(np.full(n_rows, action))
            weights.append(np.full(n_rows, total_weight / n_rows))
    return DecidedRows(np.concatenate(rows), np.concatenate(actions), np.concatenate(weights))


def selection_rates(results: Results, method: str, column: str) -> list[SelectionRates]:
    """Return, for each action, how often the method gives it to each subgroup of the column."""
    rows, actions, weights = decided_rows(results, method)
    bands, band_of_row = subgroup_membership(results.study.table, results.settings, column, rows)
    filled_bands, sizes = np.unique(band_of_row, return_counts=True)
    names = tuple(bands.names[band] for band in filled_bands)
    clusters = _clusters(results, rows)

    shape = (len(results.loss.actions), len(names))
    rates = np.empty(shape)
    effective_sizes = np.empty(shape)
    for subgroup, band in enumerate(filled_bands):
        members = np.flatnonzero(band_of_row == band)
        _, cluster_of_member = np.unique(clusters[members], return_inverse=True)
        for action in range(len(rates)):
            is_selected = actions[members] == action
            rates[action, subgroup] = np.average(is_selected, weights=weights[members])
            effective_sizes[action, subgroup] = effective_size(is_selected, weights[members], cluster_of_member)
    return [SelectionRates(names, sizes, *figures) for figures in zip(rates, effective_sizes, strict=True)]


def _clusters(results: Results, rows: Ints) -> Ints:
    """Return a number (rows,) that related rows share."""
    own_numbers = -1 - np.arange(len(rows))
    if results.study.groups is None:
        return own_numbers
    groups = results.study.groups[rows]
    return np.where(groups >= 0, groups, own_numbers)


def effective_size(is_selected: Flags, weights: Floats, clusters: Ints) -> float:
    """Return Korn and Graubard's effective sample size of a rate. The arrays are (cases,); `clusters` has no gaps."""
    cluster_weights = np.bincount(clusters, weights).astype(float)
    if is_selected.all() or not is_selected.any() or len(cluster_weights) == 1:
        return _kish_size(cluster_weights)  # nothing shows how alike related rows are, so each cluster counts once

    rate = np.average(is_selected, weights=weights)
    cluster_residuals = np.bincount(clusters, weights * (is_selected - rate)) / weights.sum()
    least_variance = rate * (1 - rate) / _kish_size(weights)
    variance = max(cluster_residuals @ cluster_residuals, least_variance)
    # A variance from few clusters is itself uncertain.
    quantile = 1 - ALPHA / 2
    t_ratio = stdtrit(len(weights) - 1, quantile) / stdtrit(len(cluster_weights) - 1, quantile)
    return float(rate * (1 - rate) / variance * t_ratio**2)


def _kish_size(weights: Floats) -> float:
    return float(weights.sum() ** 2 / (weights @ weights))
