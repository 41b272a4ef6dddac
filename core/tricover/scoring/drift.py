"""Covariate drift: how far each attribute of the new cases lies from the training rows.

An attribute is cut into bands. With shares p of the training rows and q of the new cases in them, its population
stability index is

    PSI = Σ (q − p) × ln(q / p).

The usual practice compares PSI with fixed limits, which a small file passes by chance. Here an attribute has moved
only if an exact test (`share_change`) also rejects, with the Bonferroni correction over the attributes, and if it
differs more than the training rows' own `periods` do. An empty band counts as half a row, so that PSI is finite.

A category that often brings new levels, such as a customer's number, has three bands: known, new and blank.

`faults` finds the patterns of change that point to a broken file.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import Attribute, pooled_by_text, text_spans
from tricover.models.unseen_levels import MIN_LEARNED_RATE
from tricover.progress import advance
from tricover.scoring.batch import Batch
from tricover.scoring.correlation import design_effect, intraclass_correlation, mean_cluster_size
from tricover.scoring.faults import Comparison, Fault, Sample, count_levels, find_fault
from tricover.scoring.periods import comes_in_runs, is_calendar_unit, is_wave, like_periods, periods_differ
from tricover.scoring.policy import Policy
from tricover.scoring.related_cases import groups_in_file, groups_in_training
from tricover.scoring.share_change import MIN_CASES, share_change_p_value
from tricover.table.bands import BLANK, Bands, level_bands, number_bands
from tricover.table.decimal_years import moment_text
from tricover.table.identifiers import has_identifier_name

FAMILY_WISE_ALPHA = 0.01  # the share of sound files in which chance may move some attribute
MIN_PSI = 0.02  # a smaller drift is of no account, however significant
MIN_TEXT_PSI = 0.1  # a training row's score is out of fold, so even sound texts score a little differently
# Texts from a few templates have scores in narrow bands, which that small difference empties. So scores must move too.
MIN_TEXT_SHIFT = 0.25  # standard deviations
N_SHIFT_QUANTILES = 100
PERIOD_QUANTILE = 0.95  # a file may differ from the training rows as much as this share of their periods do,
PERIOD_MARGIN = 1.5  # times this, since it is not among them, as they are
MAX_ROWS = 10_000  # of either sample; a larger one is thinned evenly
N_RANGES = 10  # a number is cut at its deciles
MAX_LEVELS = 30  # the rarer levels of a category share one band
EMPTY_BAND_COUNT = 0.5

# On a small table even noise keeps some reliance. A fault needs this much, or this part of an equal share if less.
MIN_FAULT_RELIANCE = 0.02
MIN_FAULT_EQUAL_SHARE = 0.1

# `Bands` ends with one band for all other values, and one for blanks.
OTHER_BAND = -2
BLANK_BAND = -1


@dataclass(frozen=True, eq=False)
class Drift:
    """How one attribute has changed. A text has one, for the score that has changed most."""

    attribute: Attribute
    reliance: float
    is_used: bool  # by the model, or by a loss or an override
    band_names: tuple[str, ...]
    training_shares: Floats  # (bands,)
    new_shares: Floats  # (bands,)
    psi: float
    has_moved: bool  # beyond chance, or with a fault
    fault: Fault | None  # only if the decisions depend on the attribute
    scale_factor: float  # a number's new typical size over its old one; NaN unless it is in other units

    @property
    def name(self) -> str:
        return self.attribute.column if self.attribute.text_part else self.attribute.name

    @property
    def blank_share(self) -> float:
        """The share of the new cases in which the attribute is missing."""
        return float(self.new_shares[BLANK_BAND])


def attribute_drifts(batch: Batch) -> list[Drift]:
    """Return the drift of each attribute of a scored file.

    Those with a fault come first and then those that have moved, each kind in the order of the model's reliance.
    """
    if not len(batch.values):
        return []
    attributes = batch.policy.dataset.schema.attributes
    meter = _DriftMeter(batch)
    drifts = [meter.drift_of(index) for index, attribute in enumerate(attributes) if not attribute.text_part]
    for span in text_spans(attributes):
        if attributes[span.start].weight > 0:  # a text's scores show whatever change of its words matters
            score_drifts = [meter.drift_of(index) for index in span if attributes[index].text_part == "score"]
            drifts.append(max(score_drifts, key=lambda drift: (drift.fault is not None, drift.has_moved, drift.psi)))
    return sorted(drifts, key=lambda drift: (drift.fault is None, not drift.has_moved, -drift.reliance))


def target_fault(batch: Batch) -> tuple[Fault, float] | None:
    """Return the fault of a numeric target, by the tests for an attribute, and its typical size over the old one."""
    if batch.truth is None or batch.policy.dataset.schema.classes or not len(batch.values):
        return None
    return _DriftMeter(batch).target_fault(batch.truth)


def population_stability_index(training_shares: Floats, new_shares: Floats, min_share: float) -> float:
    """Return the PSI of two distributions (bands,). In the logarithm, no share is less than `min_share`."""
    log_ratios = np.log(new_shares.clip(min_share) / training_shares.clip(min_share))
    return float((new_shares - training_shares) @ log_ratios)


class _DriftMeter:
    """Holds what the attributes of one scored file share: the rows to compare, their groups and their periods."""

    def __init__(self, batch: Batch) -> None:
        policy = batch.policy
        self._batch = batch
        self._policy = policy
        self._attributes = policy.dataset.schema.attributes
        self._alpha = FAMILY_WISE_ALPHA / sum(attribute.text_part != "topic" for attribute in self._attributes)
        self._reliance = _reliance_with_whole_texts(policy)
        self._is_read_by_rule = _attributes_read_by_rule(batch)

        training_rows = _thinned(policy.model.typical_rows)
        new_rows = _thinned(np.arange(len(batch.values)))
        self._training_rows = training_rows
        self._training_values = policy.dataset.values[training_rows]
        self._new_values = batch.values[new_rows]
        self._training_weights = _class_weights(policy, training_rows)
        # Thinning would break the runs up and make recurring levels look rare, so those tests read all training rows.
        self._all_rows = np.sort(policy.model.typical_rows)
        self._all_groups = groups_in_training(policy, self._all_rows)

        self._training_groups = groups_in_training(policy, training_rows)
        self._new_groups = groups_in_file(batch, new_rows)
        self._efficiency = 1.0 if batch.reference is None else batch.reference.efficiency
        self._names_period = [self._is_period_name(index) for index in range(len(self._attributes))]
        self._periods = self._like_periods()

    def drift_of(self, index: int) -> Drift:
        """Compare the samples of the attribute at this position."""
        advance()
        attribute = self._attributes[index]
        bands, measured_rows = _bands_and_rows(attribute, self._training_values[:, index])
        training, new = self._samples(index, bands)
        band_names = bands.names
        n_measured = training.effective_size
        new_level_rate = self._policy.model.new_level_rate(index)
        if new_level_rate >= MIN_LEARNED_RATE:
            band_names = ("(known)", "(new)", BLANK)
            training_shares, new_shares = _known_and_new_shares(attribute, new_level_rate, training, new)
        else:
            training_shares = _band_shares(bands, training.values[measured_rows], training.weights[measured_rows])
            new_shares = _band_shares(bands, new.values, new.weights)
            n_measured *= len(measured_rows) / len(training.values)
        min_share = EMPTY_BAND_COUNT / max(len(training.values), len(new.values))

        reliance = float(self._reliance[index])
        drift = Drift(
            attribute=attribute,
            reliance=reliance,
            is_used=reliance > 0 or bool(self._is_read_by_rule[index]),
            band_names=band_names,
            training_shares=training_shares,
            new_shares=new_shares,
            psi=population_stability_index(training_shares, new_shares, min_share),
            has_moved=False,
            fault=None,
            scale_factor=np.nan,
        )
        # Any mix of known and new groups has its own promise.
        if attribute.expects_drift or index == self._policy.model.group_attribute or len(new.values) < MIN_CASES:
            return drift

        comparison = self._comparison(index, training, new)
        fault = find_fault(comparison)
        if fault is not None:
            return self._with_fault(drift, index, fault, comparison)
        if self._names_period[index] or not self._have_shares_moved(drift, n_measured, new.effective_size):
            return drift
        if attribute.text_part and _is_slight_shift(training, new, drift):
            return drift
        return replace(drift, has_moved=not self._is_like_periods(bands, training, new))

    def target_fault(self, truth: Floats) -> tuple[Fault, float] | None:
        """Compare the new outcomes (cases,) with those of the training rows. Missing ones are no fault."""
        dataset = self._policy.dataset
        new_values = truth[~np.isnan(truth)]
        if len(new_values) < MIN_CASES:
            return None
        n_training = len(self._training_rows)
        comparison = Comparison(
            attribute=Attribute(dataset.schema.target, is_number=True),
            training=Sample(dataset.truth[self._training_rows], self._training_weights, self._efficiency * n_training),
            new=Sample(new_values, np.ones(len(new_values)), self._efficiency * len(new_values)),
            alpha=self._alpha,
            periods=self._periods,
            level_counts=None,
            is_constant=bool(np.ptp(new_values) == 0),
            may_be_constant=False,
            may_have_new_levels=False,
        )
        fault = find_fault(comparison)
        return None if fault is None else (fault, comparison.scale_factor)

    def _with_fault(self, drift: Drift, index: int, fault: Fault, comparison: Comparison) -> Drift:
        """An attribute that has next to no say in the decisions has only moved."""
        min_reliance = min(MIN_FAULT_RELIANCE, MIN_FAULT_EQUAL_SHARE / len(self._attributes))
        if drift.reliance < min_reliance and not self._is_read_by_rule[index]:
            return replace(drift, has_moved=True)
        scale_factor = comparison.scale_factor if fault == "units" else np.nan
        return replace(drift, has_moved=True, fault=fault, scale_factor=scale_factor)

    def _comparison(self, index: int, training: Sample, new: Sample) -> Comparison:
        attribute = self._attributes[index]
        is_constant = bool(np.ptp(new.values) == 0)
        level_counts = None
        may_have_new_levels = False
        if not attribute.is_number:
            level_counts = count_levels(attribute, self._all_values(index), self._all_groups)
            n_new_levels = self._count_distinct_cells(attribute)
            is_constant = is_constant and n_new_levels <= 1
            # The next period brings a few new levels, where another coding replaces them all.
            has_few_levels = n_new_levels <= max(np.count_nonzero(level_counts) / 2, 1)
            is_next_period = has_few_levels and self._changes_by_period(index)
            is_identifier = has_identifier_name(self._policy.dataset.table.column(attribute.column))
            may_have_new_levels = is_next_period or is_identifier
        return Comparison(
            attribute=attribute,
            training=training,
            new=new,
            alpha=self._alpha,
            periods=self._periods,
            level_counts=level_counts,
            is_constant=is_constant,
            may_be_constant=is_constant and self._changes_by_period(index),
            may_have_new_levels=may_have_new_levels,
        )

    def _all_values(self, index: int) -> Floats:
        """Return the attribute's values (rows,) in all training rows, in the table's order."""
        return np.asarray(self._policy.dataset.values[self._all_rows, index])

    def _changes_by_period(self, index: int) -> bool:
        return self._names_period[index] or comes_in_runs(self._all_values(index))

    def _count_distinct_cells(self, attribute: Attribute) -> int:
        column = self._batch.column_in_file(attribute.column)
        return 0 if column is None else len(np.unique(column.values[~column.missing]))

    def _samples(self, index: int, bands: Bands) -> tuple[Sample, Sample]:
        """Return the attribute in the training rows and in the new cases, with their effective sample sizes."""
        training_values = self._training_values[:, index]
        new_values = self._new_values[:, index]
        if self._training_groups is None or self._new_groups is None:
            # Related rows say less than as many independent ones, and new cases are likely to be related likewise.
            training_efficiency = self._efficiency
            new_efficiency = self._efficiency
        else:
            correlation = _band_correlation(bands, training_values, self._training_groups)
            training_efficiency = 1 / design_effect(correlation, mean_cluster_size(self._training_groups))
            new_efficiency = 1 / design_effect(correlation, mean_cluster_size(self._new_groups))

        weights = self._training_weights
        kish_size = weights.sum() ** 2 / (weights @ weights)
        training = Sample(training_values, weights, training_efficiency * kish_size)
        new = Sample(new_values, np.ones(len(new_values)), new_efficiency * len(new_values))
        return training, new

    def _have_shares_moved(self, drift: Drift, n_training: float, n_new: float) -> bool:
        if drift.psi < (MIN_TEXT_PSI if drift.attribute.text_part else MIN_PSI):
            return False
        p_value = share_change_p_value(
            _tested_shares(drift.attribute, drift.training_shares),
            _tested_shares(drift.attribute, drift.new_shares),
            n_training,
            n_new,
        )
        return p_value < self._alpha

    def _is_period_name(self, index: int) -> bool:
        """Return whether the attribute tells which period a row is of, though it is no date."""
        attribute = self._attributes[index]
        values = self._training_values[:, index]
        if attribute.is_derived:
            return False
        is_panel_wave = self._training_groups is not None and is_wave(values, self._training_groups)
        return is_panel_wave or is_calendar_unit(attribute, values)

    def _like_periods(self) -> list[Ints]:
        """Return the training rows' periods, by the first date, year or the like of which the file holds a part."""
        erased_columns = self._policy.unread_columns  # an exported model does not hold their values
        times = []
        for index, attribute in enumerate(self._attributes):
            is_counter = attribute.expects_drift and not attribute.is_derived
            if (attribute.is_moment or is_counter) and attribute.column not in erased_columns:
                times.append(index)
        for index in [*times, *np.flatnonzero(self._names_period)]:
            new_times = self._new_values[:, index]
            if not self._attributes[index].is_number and np.ptp(new_times) != 0:
                continue  # levels have no order, so only a single one is a period
            periods = like_periods(self._training_values[:, index], new_times)
            if periods:
                return periods
        return []

    def _is_like_periods(self, bands: Bands, training: Sample, new: Sample) -> bool:
        """Return whether the file lies no further from the training rows than their own periods do."""
        training_bands = bands.assign(training.values)
        counts = np.array([np.bincount(training_bands[rows], minlength=len(bands.names)) for rows in self._periods])
        if not self._periods or not periods_differ(counts):
            return False
        min_share = EMPTY_BAND_COUNT / max(len(training.values), len(new.values))
        training_shares = _band_shares(bands, training.values, training.weights)

        def psi_of(values: Floats, weights: Floats) -> float:
            return population_stability_index(training_shares, _band_shares(bands, values, weights), min_share)

        period_psis = [psi_of(training.values[rows], training.weights[rows]) for rows in self._periods]
        return bool(psi_of(new.values, new.weights) <= PERIOD_MARGIN * np.quantile(period_psis, PERIOD_QUANTILE))


def _is_slight_shift(training: Sample, new: Sample, drift: Drift) -> bool:
    """Return whether the scores lie close in Wasserstein distance, and are about as often blank."""
    training_blanks = np.array([drift.training_shares[BLANK_BAND], 1 - drift.training_shares[BLANK_BAND]])
    new_blanks = np.array([drift.blank_share, 1 - drift.blank_share])
    min_share = EMPTY_BAND_COUNT / max(len(training.values), len(new.values))
    if population_stability_index(training_blanks, new_blanks, min_share) >= MIN_PSI:
        return False
    if np.isnan(training.values).all() or np.isnan(new.values).all():
        return False
    training_quantiles = _quantiles(training)
    distance = np.abs(_quantiles(new) - training_quantiles).mean()
    return bool(distance < MIN_TEXT_SHIFT * training_quantiles.std())


def _quantiles(sample: Sample) -> Floats:
    """Return evenly spaced quantiles (N_SHIFT_QUANTILES,) of the values that are not blank."""
    is_filled = ~np.isnan(sample.values)
    levels = (np.arange(N_SHIFT_QUANTILES) + 0.5) / N_SHIFT_QUANTILES
    return np.quantile(sample.values[is_filled], levels, method="inverted_cdf", weights=sample.weights[is_filled])


def _thinned(rows: Ints) -> Ints:
    return rows[:: math.ceil(len(rows) / MAX_ROWS)]


def _class_weights(policy: Policy, rows: Ints) -> Floats:
    """Return weights (rows,) that give the training rows the class shares in use, which new cases should have."""
    weights = np.ones(len(rows))
    class_weights = policy.average_rule.class_weights(policy.model.prior)
    if class_weights is not None:
        is_labelled = np.isin(rows, policy.model.training_rows)
        weights[is_labelled] = class_weights[policy.dataset.labels[rows[is_labelled]]]
    return weights


def _reliance_with_whole_texts(policy: Policy) -> Floats:
    """Return each attribute's reliance (attributes,), where every part of a text has that of the whole text."""
    attributes = policy.dataset.schema.attributes
    reliance = pooled_by_text(attributes, policy.reliance).copy()
    for span in text_spans(attributes):
        reliance[span] = reliance[span.start]
    return reliance


def _attributes_read_by_rule(batch: Batch) -> Flags:
    """Return whether each attribute (attributes,) reaches the decisions by a loss, an override or a past action."""
    policy = batch.policy
    read_columns = batch.cases.columns  # unlike `policy.columns_read`, these are known even if a rule is refused
    is_read = np.array([attribute.column in read_columns for attribute in policy.dataset.schema.attributes])
    if policy.model.overlap is not None:
        is_read[sorted(policy.model.overlap.attribute_indices)] = True
    return is_read


def _band_shares(bands: Bands, values: Floats, weights: Floats) -> Floats:
    """Return the weighted share (bands,) of the values in each band. Both arrays are (rows,)."""
    totals = np.bincount(bands.assign(values), weights, len(bands.names))
    return np.asarray(totals / weights.sum())


def _tested_shares(attribute: Attribute, shares: Floats) -> Floats:
    """Return the bands' shares (bands,). A number adds the cumulative ones, which show a shift that is spread thin."""
    if not attribute.is_number:
        return shares
    return np.append(shares, shares[:OTHER_BAND].cumsum())


def _band_correlation(bands: Bands, values: Floats, groups: Ints) -> float:
    """Return the intraclass correlation of the shares that are tested. Both arrays are (rows,)."""
    indicators = np.eye(len(bands.names))[bands.assign(values)]
    if bands.upper_edges is not None:  # the cumulative shares are the more correlated ones
        indicators = indicators.cumsum(axis=1)
    return intraclass_correlation(indicators - indicators.mean(axis=0), groups)


def _bands_and_rows(attribute: Attribute, values: Floats) -> tuple[Bands, Ints]:
    """Return an attribute's bands, and the positions among the training values (rows,) to measure them on."""
    rows = np.arange(len(values))
    if attribute.is_moment:
        return number_bands(values, N_RANGES, moment_text), rows
    if attribute.is_number:
        return number_bands(values, N_RANGES), rows
    if len(attribute.levels) <= MAX_LEVELS or len(values) < MIN_CASES:
        return level_bands(values, attribute.levels, MAX_LEVELS), rows
    # The commonest of many levels are so partly by chance, so other rows must measure their shares.
    return level_bands(values[::2], attribute.levels, MAX_LEVELS), rows[1::2]


def _known_and_new_shares(
    attribute: Attribute, new_level_rate: float, training: Sample, new: Sample
) -> tuple[Floats, Floats]:
    """Return the expected and the real shares (3,) of known levels, new levels and blanks.

    Fewer new levels than usual are no drift, so no more are expected than the cases have.
    """
    unseen_share = new.share(new.values >= len(attribute.levels))
    blank_share = new.share(np.isnan(new.values))
    expected_unseen_share = min(new_level_rate, unseen_share)
    expected_blank_share = training.share(np.isnan(training.values))
    expected_known_share = max(1 - expected_unseen_share - expected_blank_share, 0.0)
    known_share = max(1 - unseen_share - blank_share, 0.0)
    expected_shares = np.array([expected_known_share, expected_unseen_share, expected_blank_share])
    return expected_shares, np.array([known_share, unseen_share, blank_share])
