"""Linking rows that share an identifier, after Fellegi and Sunter: by how far their other fields agree beyond chance.

| The pairs of rows | They are |
|---|---|
| Agree no more than chance explains | Other cases, as when a counter starts again |
| Have different dates | Other events, as of a returning customer |
| Have different dates, but agree far beyond chance and have the same outcomes | Ambiguous |
| Agree far beyond chance, and have the same outcomes | The same cases |
| Agree far beyond chance, but have other outcomes | Ambiguous |

Chance is measured on the rows with the neighbouring identifiers. So two files that are merely sorted alike, and
numbered from 1, do not seem to agree.
"""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from tricover.arrays import Flags, Floats, Ints
from tricover.progress import advance
from tricover.updating.agreement import Agreement, differ, outcome_agreement, outcomes_differ
from tricover.updating.records import Field, Records

NEIGHBOUR_OFFSETS = (-2, -1, 1, 2)  # in the order of the identifiers
MIN_RELATED_KAPPA = 0.25  # rows that agree less, however significantly, are too unlike to be twins
MIN_COPY_KAPPA = 0.75  # cells or outcomes that agree so well are copies, of which a few were corrected
MAJORITY_KAPPA = 0.5  # if so many of the pairs are equal, the identifier has proved to name the same cases
MAX_CHANCE_SHARE = 0.1  # equal pairs are trusted one by one if chance explains no more than this share of them
MAX_CHANGED_SHARE = 0.25  # of the fields, in a pair that is nearly equal. One field may always differ.
MIN_REDRAWN_OUTCOMES = 10  # fewer changed outcomes are always taken for corrections,
MAX_CORRECTED_SHARE = 0.1  # and so is a list of changed outcomes for up to this share of the table


@dataclass(frozen=True, eq=False)
class Links:
    """Pairs of rows that share an identifier. The arrays are (pairs,)."""

    earlier_rows: Ints
    later_rows: Ints
    is_same_case: Flags
    is_ambiguous: Flags
    is_unrelated: Flags  # the identifier was used again for another case


def link_by_identifier(records: Records, identifier: Field, earlier_rows: Ints, later_rows: Ints) -> Links:
    """Pair each of the `later_rows` with the last of the `earlier_rows` that has its identifier, and judge them."""
    row_by_key = pd.Series(earlier_rows, identifier.values[earlier_rows])
    row_by_key = row_by_key[row_by_key.index.notna() & ~row_by_key.index.duplicated(keep="last")].sort_index()
    positions = row_by_key.index.get_indexer(pd.Index(identifier.values[later_rows]))
    pairs = _Pairs(records, row_by_key.to_numpy(), positions[positions >= 0], later_rows[positions >= 0])

    is_same_case = pairs.equal_cases()
    is_ambiguous = np.zeros(len(is_same_case), bool)
    is_unrelated = np.zeros(len(is_same_case), bool)

    if not pairs.are_related(np.ones(len(is_same_case), bool)):  # then a few similar pairs are coincidences
        return Links(pairs.earlier_rows, pairs.later_rows, is_same_case, is_ambiguous, is_unrelated=~is_same_case)

    is_open = ~pairs.has_other_time & ~is_same_case
    if not pairs.are_related(is_open):
        is_unrelated |= is_open
    elif pairs.are_copies(is_open):
        is_same_case |= is_open
    else:
        is_ambiguous |= is_open

    if pairs.have_redrawn_outcomes(is_same_case):
        is_ambiguous |= is_same_case
    if not pairs.are_related(pairs.has_other_time):
        is_unrelated |= pairs.has_other_time
    elif pairs.may_be_redated():
        is_ambiguous |= pairs.has_other_time
    return Links(pairs.earlier_rows, pairs.later_rows, is_same_case & ~is_ambiguous, is_ambiguous, is_unrelated)


class _Pairs:
    """The comparisons of paired rows. A method's argument flags the pairs (pairs,) that it is to judge together."""

    def __init__(self, records: Records, sorted_rows: Ints, positions: Ints, later_rows: Ints) -> None:
        """`sorted_rows` are in the order of their identifiers. `positions` (pairs,) says which each later row has."""
        self.earlier_rows = sorted_rows[positions]
        self.later_rows = later_rows
        self._records = records
        self._fields = [field for field in records.fields if not field.is_time]
        self._neighbours = sorted_rows[(positions + np.array(NEIGHBOUR_OFFSETS)[:, None]) % max(len(sorted_rows), 1)]

        times = [field for field in records.fields if field.is_time]
        self.has_other_time: Flags = self._count_differences(times, self.earlier_rows) > 0
        self._n_differences = self._count_differences(self._fields, self.earlier_rows)
        self._is_nearly_equal: Flags = self._n_differences <= max(1, MAX_CHANGED_SHARE * len(self._fields))

    def equal_cases(self) -> Flags:
        """Flag the pairs whose fields alone show them to be the same case."""
        has_same_time = ~self.has_other_time
        is_equal: Flags = has_same_time & (self._n_differences == 0)
        if not is_equal.any():
            return is_equal
        equals_neighbour = self._count_differences(self._records.fields, self._neighbours) == 0
        agreement = Agreement.of(is_equal[has_same_time], float(equals_neighbour[:, has_same_time].mean()))
        is_rare_by_chance = agreement.n_by_chance <= MAX_CHANCE_SHARE * agreement.n_agreeing
        is_proved = agreement.is_significant or agreement.is_perfect or is_rare_by_chance
        if is_proved and agreement.kappa >= MAJORITY_KAPPA:
            return has_same_time & self._is_nearly_equal
        return is_equal & is_rare_by_chance

    def are_related(self, is_judged: Flags) -> bool:
        """Return whether the pairs agree far beyond chance, in their outcomes or in the fields other than dates."""
        outcomes = self._field_agreement(Field(self._records.target, self._records.outcomes), is_judged)
        if outcomes.is_significant and outcomes.kappa >= MIN_COPY_KAPPA:
            return True
        agreement = sum((self._field_agreement(field, is_judged) for field in self._fields), Agreement())
        if agreement.is_significant:
            return agreement.kappa >= MIN_RELATED_KAPPA
        # A few pairs can prove nothing, so they have to be nearly equal.
        is_above_chance = agreement.n_agreeing > agreement.n_by_chance
        return is_above_chance and agreement.kappa >= MAJORITY_KAPPA and bool(self._is_nearly_equal[is_judged].all())

    def are_copies(self, is_judged: Flags) -> bool:
        """Return whether related pairs have the same outcomes, and either that is no chance or little else differs."""
        outcomes = self._outcome_agreement(is_judged)
        is_proved = outcomes.is_significant or bool(self._is_nearly_equal[is_judged].all())
        return outcomes.kappa >= MIN_COPY_KAPPA and is_proved

    def may_be_redated(self) -> bool:
        """Return whether related pairs with different dates look like copies, as if the date were that of an export."""
        outcomes = self._outcome_agreement(self.has_other_time)
        study_times = [field for field in self._records.fields if field.is_study_time]
        if self._count_differences(study_times, self.earlier_rows).any():  # the user has said that it dates events
            return outcomes.is_perfect and outcomes.is_significant
        if outcomes.is_significant:
            return outcomes.kappa >= MIN_COPY_KAPPA
        is_all_equal = outcomes.is_perfect and not self._n_differences[self.has_other_time].any()
        return outcomes.n_compared > 0 and is_all_equal

    def have_redrawn_outcomes(self, is_judged: Flags) -> bool:
        """Return whether the outcomes differ as those of another period would, and not as corrected ones do.

        Corrections are few, or all go one way as when loans default, or come as a short list of their own.
        """
        outcomes = self._records.outcomes
        later_outcomes = outcomes[self.later_rows[is_judged]]
        changed_outcomes = later_outcomes[outcomes_differ(outcomes[self.earlier_rows[is_judged]], later_outcomes)]
        if len(changed_outcomes) < MIN_REDRAWN_OUTCOMES or np.ptp(changed_outcomes) == 0:
            return False
        agreement = self._outcome_agreement(is_judged)
        is_short_list = agreement.n_agreeing == 0 and agreement.n_compared <= MAX_CORRECTED_SHARE * self._records.n_old
        return agreement.kappa < MIN_COPY_KAPPA and not is_short_list

    def _field_agreement(self, field: Field, is_judged: Flags) -> Agreement:
        advance()
        later_values = field.values[self.later_rows[is_judged]]
        agrees = _known_agreements(field, field.values[self.earlier_rows[is_judged]], later_values)
        agrees_by_chance = _known_agreements(field, field.values[self._neighbours[:, is_judged]], later_values)
        if not len(agrees_by_chance):
            return Agreement()
        return Agreement.of(agrees, float(agrees_by_chance.mean()))

    def _outcome_agreement(self, is_judged: Flags) -> Agreement:
        outcomes = self._records.outcomes
        return outcome_agreement(outcomes[self.earlier_rows[is_judged]], outcomes[self.later_rows[is_judged]])

    def _count_differences(self, fields: list[Field], rows: Ints) -> Ints:
        """Return in how many fields each of the `rows` (..., pairs) differs from the later row of its pair."""
        counts = np.zeros(rows.shape, np.intp)
        for field in fields:
            advance()
            counts += differ(field.values[rows], field.values[self.later_rows], field.tolerance)
        return counts


def _known_agreements(field: Field, first: Floats, second: Floats) -> Flags:
    """Return, in one dimension, whether the values agree wherever neither is blank."""
    return np.asarray(~differ(first, second, field.tolerance)[~np.isnan(first + second)])
