"""Record linkage: finding the new rows that are cases which the table has already.

The rows are linked by each identifier in turn (`by_identifier`), and those that are left by their cells (`by_cells`).
"""

from dataclasses import dataclass, field, replace

import numpy as np
import pandas as pd

from tricover.arrays import Flags, Ints
from tricover.updating.agreement import differ, outcome_agreement, outcomes_differ
from tricover.updating.by_cells import MAX_DISAGREEING_SHARE, equal_rows, row_hashes, with_nearly_equal_rows
from tricover.updating.by_identifier import MIN_COPY_KAPPA, Links, link_by_identifier
from tricover.updating.records import NEW_CASE, Field, Records


@dataclass(eq=False)
class Matches:
    """The arrays are (new rows,). They hold rows of the records, in which the old ones come first, or else NEW_CASE."""

    old_rows: Ints  # the old row that is the same case
    originals: Ints  # another of the new rows that is the same case, and that stands for both
    ambiguous_rows: Ints  # a row that may be the same case, or another one with the same identifier
    ambiguous_identifier: str | None = None
    reused_identifiers: list[str] = field(default_factory=list)  # in which new cases have the values of old ones


def match_rows(records: Records) -> Matches:
    """Match the new rows with the old ones, and with each other."""
    old_rows = _rows_of_grown_file(records)
    matches = Matches(old_rows, np.full(len(old_rows), NEW_CASE), np.full(len(old_rows), NEW_CASE))
    is_grown_file = bool((old_rows != NEW_CASE).any())

    trusted_identifiers = []
    for identifier in records.identifiers:
        links = link_by_identifier(records, identifier, np.arange(records.n_old), _unmatched_rows(records, matches))
        links = _without_renumbered_pairs(records, identifier, links)
        matches.old_rows[links.later_rows[links.is_same_case] - records.n_old] = links.earlier_rows[links.is_same_case]
        _note_ambiguous_rows(records, identifier, links, matches)
        if not links.is_same_case.all():
            matches.reused_identifiers.append(identifier.name)
        if links.is_unrelated.sum() <= links.is_same_case.sum():
            trusted_identifiers.append(identifier)

    if not is_grown_file and records.fields:
        _match_by_cells(records, trusted_identifiers, matches)
    for identifier in trusted_identifiers:
        _match_copies(records, identifier, matches)
    matches.ambiguous_rows[matches.old_rows != NEW_CASE] = NEW_CASE
    return matches


def differing_names(records: Records, first_rows: Ints, second_rows: Ints) -> list[str]:
    """Return the names of the fields in which some of these pairs of rows (pairs,) differ."""
    return [
        compared.name
        for compared in records.fields
        if differ(compared.values[first_rows], compared.values[second_rows], compared.tolerance).any()
    ]


def _unmatched_rows(records: Records, matches: Matches) -> Ints:
    return records.n_old + np.flatnonzero((matches.old_rows == NEW_CASE) & (matches.originals == NEW_CASE))


def _rows_of_grown_file(records: Records) -> Ints:
    """Return the old row (new rows,) of each new row if the new rows begin with the whole table, or else NEW_CASE."""
    n_old = records.n_old
    old_rows = np.full(records.n_rows - n_old, NEW_CASE)
    if len(old_rows) < n_old or not records.fields:
        return old_rows
    for compared in (*records.identifiers, *records.fields):
        old_values = compared.values[:n_old]
        is_filled = ~np.isnan(old_values)
        if not np.array_equal(old_values[is_filled], compared.values[n_old : 2 * n_old][is_filled]):
            return old_rows
    outcomes = outcome_agreement(records.outcomes[:n_old], records.outcomes[n_old : 2 * n_old])
    if outcomes.n_agreeing >= (1 - MAX_DISAGREEING_SHARE) * outcomes.n_compared:
        old_rows[:n_old] = np.arange(n_old)
    return old_rows


def _is_unique_in_table(records: Records, identifier: Field) -> bool:
    """Return whether the identifier has named each old row once, and is not declared to name groups."""
    return identifier.name != records.group_column and pd.Index(identifier.values[: records.n_old]).dropna().is_unique


def _note_ambiguous_rows(records: Records, identifier: Field, links: Links, matches: Matches) -> None:
    """A repeated identifier is no surprise if the table has such repeats too."""
    if links.is_ambiguous.any() and _is_unique_in_table(records, identifier):
        later_rows = links.later_rows[links.is_ambiguous]
        matches.ambiguous_rows[later_rows - records.n_old] = links.earlier_rows[links.is_ambiguous]
        matches.ambiguous_identifier = identifier.name


def _without_renumbered_pairs(records: Records, identifier: Field, links: Links) -> Links:
    """Part the pairs that another identifier tells apart, as a loan number does, unless their outcomes are copies."""
    is_renumbered = np.zeros(len(links.later_rows), bool)
    for other in records.identifiers:
        if other is not identifier:
            is_renumbered |= _is_new_value(other, links)
    earlier_outcomes = records.outcomes[links.earlier_rows[is_renumbered]]
    later_outcomes = records.outcomes[links.later_rows[is_renumbered]]
    if outcome_agreement(earlier_outcomes, later_outcomes).kappa >= MIN_COPY_KAPPA:
        return links
    return replace(
        links, is_same_case=links.is_same_case & ~is_renumbered, is_ambiguous=links.is_ambiguous & ~is_renumbered
    )


def _is_new_value(identifier: Field, links: Links) -> Flags:
    """Return whether the later row of each pair (pairs,) has a value that none of the earlier rows has."""
    later_values = identifier.values[links.later_rows]
    is_known = ~np.isnan(later_values + identifier.values[links.earlier_rows])
    return np.asarray(is_known & ~np.isin(later_values, identifier.values[links.earlier_rows]))


def _match_by_cells(records: Records, identifiers: list[Field], matches: Matches) -> None:
    """Match the rows that are left. Equal rows with different `identifiers` are honest repeats, unless proved twins."""
    is_named = np.zeros(records.n_rows, bool)
    for identifier in identifiers:
        is_named |= ~np.isnan(identifier.values)
    everywhere = np.ones(records.n_rows, bool)

    if identifiers:  # a table may have a few rows with one identifier, of which only the last was compared
        _match_equal_rows(records, [*identifiers, *records.fields], is_named, is_named, matches)
    _match_equal_rows(records, records.fields, everywhere, ~is_named, matches)
    _match_equal_rows(records, records.fields, ~is_named, is_named, matches)
    matches.old_rows = with_nearly_equal_rows(records.fields, records.outcomes, matches.old_rows)


def _match_equal_rows(records: Records, fields: list[Field], is_old: Flags, is_new: Flags, matches: Matches) -> None:
    """Match the unmatched new rows that `is_new` flags with the old rows that `is_old` flags. Both are (rows,)."""
    old_rows = np.flatnonzero(is_old[: records.n_old])
    new_rows = _unmatched_rows(records, matches)
    new_rows = new_rows[is_new[new_rows]]
    if not len(old_rows) or not len(new_rows):
        return
    rows = np.concatenate([old_rows, new_rows])
    positions = equal_rows(row_hashes(fields, records.n_rows)[rows], records.outcomes[rows], len(old_rows))
    is_matched = positions != NEW_CASE
    matches.old_rows[new_rows[is_matched] - records.n_old] = old_rows[positions[is_matched]]


def _match_copies(records: Records, identifier: Field, matches: Matches) -> None:
    """Find the new cases that the file has twice. The original is the first row that has an outcome."""
    if not _is_unique_in_table(records, identifier):
        return
    rows = _unmatched_rows(records, matches)
    rows = rows[np.argsort(np.isnan(records.outcomes[rows]), kind="stable")]
    is_repeat = pd.Index(identifier.values[rows]).duplicated()
    links = link_by_identifier(records, identifier, rows[~is_repeat], rows[is_repeat])
    links = _without_renumbered_pairs(records, identifier, links)
    has_two_outcomes = outcomes_differ(records.outcomes[links.earlier_rows], records.outcomes[links.later_rows])
    is_copy = links.is_same_case & ~has_two_outcomes
    matches.originals[links.later_rows[is_copy] - records.n_old] = links.earlier_rows[is_copy]
    is_ambiguous = links.is_ambiguous | (links.is_same_case & has_two_outcomes)
    _note_ambiguous_rows(records, identifier, replace(links, is_ambiguous=is_ambiguous), matches)
