"""Covariate drift: how far each attribute of the new cases lies from the training rows.

An attribute is cut into bands. With shares p of the training rows and q of the new cases in them, its population
stability index is

    PSI = Σ (q − p) × ln(q / p).

The usual practice compares PSI with fixed limits, which a small file passes by chance. Here an attribute has moved
only if an exact test (`share_change`) also rejects, with the Bonferroni correction over the attributes. An empty band
counts as half a row, so that PSI is finite.

A category that often brings new levels, such as a customer's number, has three bands: known, new and blank.

A few patterns of change point to a broken file, and not to other cases. They are named as a `Fault`.
"""

import math
from dataclasses import dataclass, replace
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

from tricover.arrays import Floats
from tricover.features.attribute import Attribute
from tricover.models.unseen_levels import MIN_LEARNED_RATE
from tricover.progress import advance
from tricover.scoring.policy import Policy
from tricover.scoring.share_change import MIN_CASES, share_change_p_value
from tricover.table.bands import BLANK, Bands, level_bands, number_bands
from tricover.table.calendar import moment_text

FAMILY_WISE_ALPHA = 0.02  # the share of sound files in which chance may move some attribute
MIN_PSI = 0.02  # a smaller drift is of no account, however significant
MAX_ROWS = 10_000  # of either sample; a larger one is thinned evenly
N_RANGES = 10  # a number is cut at its deciles
MAX_LEVELS = 30  # the rarer levels of a category share one band
EMPTY_BAND_COUNT = 0.5

# `Bands` ends with one band for all other values, and one for blanks.
OTHER_BAND = -2
BLANK_BAND = -1

NEARLY_ALL = 0.9  # so large a share of blanks or of other levels is a fault, if it has more than doubled
MAX_SCALE_FACTOR = 7.0  # a number whose typical size changes by more is taken to be in other units
MIN_SCALE_VALUES = 3  # fewer values other than 0 give no typical size
CONSTANT_ALPHA_DIVISOR = 100  # the test for a constant column is so much stricter than that for drift

Fault = Literal["blank", "constant", "units", "levels"]


@dataclass(frozen=True, eq=False)
class Drift:
    """How one attribute has changed."""

    attribute: Attribute
    reliance: float
    band_names: tuple[str, ...]
    training_shares: Floats  # (bands,)
    new_shares: Floats  # (bands,)
    psi: float
    has_moved: bool  # beyond chance, or with a fault
    fault: Fault | None
    scale_factor: float  # a number's new typical size over its old one; NaN unless it has moved

    @property
    def blank_share(self) -> float:
        """The share of the new cases in which the attribute is missing."""
        return float(self.new_shares[BLANK_BAND])


@dataclass(frozen=True, eq=False)
class _Sample:
    """One attribute in the training rows or in the new cases."""

    values: Floats  # (rows,)
    effective_size: float
    weights: Floats  # (rows,)


def attribute_drifts(policy: Policy, values: Floats) -> list[Drift]:
    """Return the drift of each attribute of the new cases (cases, attributes).

    Those with a fault come first and then those that have moved, each kind in the order of the model's reliance.
    """
    dataset = policy.dataset
    training_rows = _thinned(policy.model.typical_rows)
    training_values = dataset.values[training_rows]
    new_values = _thinned(values)

    # The training rows are weighted to the class shares in use, which new cases should have.
    class_weights = policy.average_rule.class_weights(policy.model.prior)
    weights = np.ones(len(training_rows))
    if class_weights is not None:
        is_labelled = np.isin(training_rows, policy.model.training_rows)
        weights[is_labelled] = class_weights[dataset.labels[training_rows[is_labelled]]]
    new_weights = np.ones(len(new_values))

    # Related rows say less than as many independent ones, and new cases are likely to be related in the same way.
    efficiency = 1.0 if policy.reference is None else policy.reference.efficiency
    training_size = efficiency * weights.sum() ** 2 / (weights @ weights)  # Kish's effective sample size
    new_size = efficiency * len(new_values)

    attributes = dataset.schema.attributes
    drifts = []
    for index, attribute in enumerate(attributes):
        if attribute.text_part == "topic" or (attribute.text_part and attribute.weight == 0):
            continue  # a text's scores show whatever change of its words matters
        advance()
        if index == policy.model.group_attribute:  # any mix of known and new groups has its own promise
            attribute = replace(attribute, expects_drift=True)
        training = _Sample(training_values[:, index], training_size, weights)
        new = _Sample(new_values[:, index], new_size, new_weights)
        alpha = FAMILY_WISE_ALPHA / len(attributes)
        reliance = float(policy.reliance[index])
        new_level_rate = policy.model.new_level_rate(index)
        drifts.append(_attribute_drift(attribute, reliance, new_level_rate, training, new, alpha))
    return sorted(drifts, key=lambda drift: (drift.fault is None, not drift.has_moved, -drift.reliance))


def population_stability_index(training_shares: Floats, new_shares: Floats, min_share: float) -> float:
    """Return the PSI of two distributions (bands,). In the logarithm, no share is less than `min_share`."""
    log_ratios = np.log(new_shares.clip(min_share) / training_shares.clip(min_share))
    return float((new_shares - training_shares) @ log_ratios)


def _thinned(rows: NDArray[Any]) -> NDArray[Any]:
    return rows[:: math.ceil(len(rows) / MAX_ROWS)]


def _attribute_drift(
    attribute: Attribute, reliance: float, new_level_rate: float, training: _Sample, new: _Sample, alpha: float
) -> Drift:
    """Compare the samples of one attribute, at the significance level `alpha`."""
    band_names: tuple[str, ...]
    if new_level_rate >= MIN_LEARNED_RATE:
        band_names = ("(known)", "(new)", BLANK)
        training_shares, new_shares = _known_and_new_shares(attribute, new_level_rate, training, new)
    else:
        bands, training = _bands_and_sample(attribute, training)
        band_names = bands.names
        training_shares = _band_shares(bands, training)
        new_shares = _band_shares(bands, new)
    min_share = EMPTY_BAND_COUNT / max(len(training.values), len(new.values))
    psi = population_stability_index(training_shares, new_shares, min_share)

    is_tested = len(new.values) >= MIN_CASES and not attribute.expects_drift
    has_moved = False
    if is_tested and psi >= MIN_PSI:
        p_value = share_change_p_value(
            _tested_shares(attribute, training_shares),
            _tested_shares(attribute, new_shares),
            training.effective_size,
            new.effective_size,
        )
        has_moved = p_value < alpha

    scale_factor = np.nan
    if has_moved and attribute.is_number:
        scale_factor = _typical_size(new.values) / _typical_size(training.values)

    fault = None
    if has_moved:
        fault = _fault_behind_move(attribute, training_shares, new_shares, scale_factor)
    if fault is None and is_tested and _is_improbably_constant(training, new, alpha):
        fault = "constant"
        has_moved = True
    return Drift(attribute, reliance, band_names, training_shares, new_shares, psi, has_moved, fault, scale_factor)


def _bands_and_sample(attribute: Attribute, training: _Sample) -> tuple[Bands, _Sample]:
    """Return an attribute's bands, and the training sample to measure them on."""
    if attribute.is_moment:
        return number_bands(training.values, N_RANGES, moment_text), training
    if attribute.is_number:
        return number_bands(training.values, N_RANGES), training
    if len(attribute.levels) <= MAX_LEVELS or len(training.values) < MIN_CASES:
        return level_bands(training.values, attribute.levels, MAX_LEVELS), training
    # The commonest of many levels are so partly by chance, so other rows must measure their shares.
    bands = level_bands(training.values[::2], attribute.levels, MAX_LEVELS)
    return bands, _Sample(training.values[1::2], training.effective_size / 2, training.weights[1::2])


def _known_and_new_shares(
    attribute: Attribute, new_level_rate: float, training: _Sample, new: _Sample
) -> tuple[Floats, Floats]:
    """Return the expected and the real shares (3,) of known levels, new levels and blanks.

    Fewer new levels than usual are no drift, so no more are expected than the cases have.
    """
    unseen_share = float(np.mean(new.values >= len(attribute.levels)))
    blank_share = float(np.isnan(new.values).mean())
    expected_unseen_share = min(new_level_rate, unseen_share)
    expected_blank_share = float(np.average(np.isnan(training.values), weights=training.weights))
    expected_known_share = max(1 - expected_unseen_share - expected_blank_share, 0.0)
    known_share = max(1 - unseen_share - blank_share, 0.0)
    expected_shares = np.array([expected_known_share, expected_unseen_share, expected_blank_share])
    return expected_shares, np.array([known_share, unseen_share, blank_share])


def _band_shares(bands: Bands, sample: _Sample) -> Floats:
    """Return the weighted share of the sample in each band (bands,)."""
    totals = np.bincount(bands.assign(sample.values), sample.weights, len(bands.names))
    return np.asarray(totals / sample.weights.sum())


def _tested_shares(attribute: Attribute, shares: Floats) -> Floats:
    """Return the bands' shares (bands,). A number adds the cumulative ones, which show a shift that is spread thin."""
    if not attribute.is_number:
        return shares
    return np.append(shares, shares[:OTHER_BAND].cumsum())


def _fault_behind_move(
    attribute: Attribute, training_shares: Floats, new_shares: Floats, scale_factor: float
) -> Fault | None:
    """Return the fault that would explain why an attribute has moved, if there is one. The shares are (bands,)."""

    def has_taken_over(band: int) -> bool:
        return bool(new_shares[band] >= NEARLY_ALL and training_shares[band] < new_shares[band] / 2)

    if has_taken_over(BLANK_BAND):
        return "blank"
    if scale_factor > MAX_SCALE_FACTOR or scale_factor < 1 / MAX_SCALE_FACTOR:
        return "units"
    if not attribute.is_number and has_taken_over(OTHER_BAND):
        return "levels"
    return None


def _is_improbably_constant(training: _Sample, new: _Sample, alpha: float) -> bool:
    """Return whether all new cases have one value, and its share in training makes that too unlikely."""
    if np.ptp(new.values) != 0:
        return False
    matching_weight = np.sum(training.weights[training.values == new.values[0]])
    smoothed_share = (matching_weight + 1) / (training.weights.sum() + 1)
    p_value = smoothed_share**new.effective_size
    return bool(p_value < alpha / CONSTANT_ALPHA_DIVISOR)


def _typical_size(values: Floats) -> float:
    """Return the median absolute value of those values (rows,) that are neither 0 nor missing, or NaN if too few."""
    sizes = np.abs(values[np.abs(values) > 0])
    if len(sizes) < MIN_SCALE_VALUES:
        return np.nan
    return float(np.median(sizes))
