"""Observed against expected outcomes, in the whole file (calibration in the large) and in each of its segments.

A segment has n cases here and had m training rows. Its outcomes sum to O, where E was expected with a variance V.
The model is never exact, so O − E also carries the model's error in that segment:

    Var(O − E) = D × V  +  V² / (V × m / (n × D′) + PRIOR_INFORMATION)  +  (tolerance × E × (1 − E / n))²

D and D′ are the design effects of related cases, here and in training. The second term is the error of estimating the
segment's log-odds from m rows, and the third allows for slight miscalibration. Both grow with n², so that a large file
is not flagged for a small difference. A numeric target is treated alike, in standard deviations of its error.

A count is referred to the negative binomial distribution with those variances, and a numeric target to Student's t.
The whole file has a significance level of its own, and the segments share another by the Bonferroni correction.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import as_action_loss
from tricover.progress import advance
from tricover.scoring.batch import Batch
from tricover.scoring.correlation import design_effect
from tricover.scoring.expectations import Expectations
from tricover.scoring.reference import ReferenceStats
from tricover.scoring.related_cases import groups_in_file, training_group_size
from tricover.scoring.segments import Segment, Segmentation, by_action, by_attributes, whole_file
from tricover.scoring.share_change import MIN_CASES
from tricover.special_functions import betainc, ndtri, stdtr

OVERALL_ALPHA = 0.01  # the share of sound files in which chance may move the outcomes of the whole file
SEGMENTS_ALPHA = 0.01  # and of any segment
CONTRAST_ALPHA = 0.05  # if the whole file has moved: the chance of naming a segment that has only moved with it
OVERALL_TOLERANCE = 0.05  # in log-odds, or in standard deviations of the error
SEGMENT_TOLERANCE = 0.15
PRIOR_INFORMATION = 2.0  # without any training row, a segment's log-odds have the inverse of this as their variance
MIN_SEGMENT_CASES = 20
MAX_SEGMENTS = 3  # that are named


@dataclass(frozen=True)
class OutcomeCheck:
    """The rate of one class, or the mean of a numeric target, beside what was expected of the same cases."""

    segment: Segment | None  # None for all cases that have outcomes
    label: int | None  # the class, or None for a numeric target
    n_cases: int
    observed: float
    expected: float
    has_moved: bool


class _Totals(NamedTuple):
    """Sums over the cases of each segment. Each is (segments, outputs)."""

    n_cases: Floats
    observed: Floats
    expected: Floats
    variance: Floats
    squared_error: Floats


class _Candidate(NamedTuple):
    """A segment whose outcomes of one output differ from the expected ones beyond chance."""

    contrast: float
    segmentation: Segmentation
    position: int
    output: int


def outcome_checks(batch: Batch, reference: ReferenceStats, expectations: Expectations) -> list[OutcomeCheck]:
    """Return the check of each output in the whole file, and then those of the segments that have moved."""
    tester = _Tester(batch, reference, expectations)
    overall_checks = tester.overall_checks()

    segmentations = []
    if batch.loss.actions:
        segmentations.append(by_action(batch, expectations.rows, tester.n_training_rows * reference.action_rates))
    if expectations.is_calibrated:
        segmentations += by_attributes(batch, expectations.rows)
    has_file_moved = any(check.has_moved for check in overall_checks)
    return [*overall_checks, *tester.moved_segments(segmentations, has_file_moved)]


class _Tester:
    """Holds what the tests of one scored file share."""

    def __init__(self, batch: Batch, reference: ReferenceStats, expectations: Expectations) -> None:
        self._reference = reference
        self._labels = _tested_labels(batch)
        outputs = [label or 0 for label in self._labels]
        observed = expectations.observed[:, outputs]
        expected = expectations.expected[:, outputs]
        variances = expectations.variances[:, outputs]
        self._terms = np.hstack([np.ones_like(observed), observed, expected, variances, np.square(observed - expected)])

        self._groups = groups_in_file(batch, expectations.rows)
        group_size = training_group_size(batch.policy, reference)
        self._training_design_effect = design_effect(reference.group_correlation, group_size)
        self.n_training_rows = len(batch.policy.model.training_rows)
        self._whole_file = whole_file(len(observed), self.n_training_rows)

    def overall_checks(self) -> list[OutcomeCheck]:
        totals = self._totals(self._whole_file, self._terms)
        p_values = self._p_values(self._whole_file, totals, OVERALL_TOLERANCE)[0]
        is_tested = len(self._terms) >= MIN_CASES
        has_moved = is_tested & (p_values < OVERALL_ALPHA / len(p_values))
        return [self._check(None, totals, 0, output, bool(has_moved[output])) for output in range(len(p_values))]

    def moved_segments(self, segmentations: list[Segmentation], has_file_moved: bool) -> list[OutcomeCheck]:
        """Name the segments by forward selection, since one that moves drags along all those that overlap it."""
        n_tests = sum(np.count_nonzero(self._is_testable(self._totals(each, self._terms))) for each in segmentations)
        if not n_tests:
            return []
        min_contrast = -ndtri(CONTRAST_ALPHA / n_tests / 2) if has_file_moved else -np.inf

        checks: list[OutcomeCheck] = []
        remaining_terms = self._terms.copy()
        while len(checks) < MAX_SEGMENTS:
            candidates = self._candidates(segmentations, remaining_terms, SEGMENTS_ALPHA / n_tests)
            best = max(candidates, key=lambda candidate: candidate.contrast, default=None)
            if best is None or best.contrast < min_contrast:
                break
            segment = best.segmentation.segments[best.position]
            totals = self._totals(best.segmentation, self._terms)
            checks.append(self._check(segment, totals, best.position, best.output, has_moved=True))
            remaining_terms[best.segmentation.cases_in(best.position)] = 0
        return checks

    def _candidates(self, segmentations: list[Segmentation], terms: Floats, alpha: float) -> list[_Candidate]:
        """Return the segments that are significant among the cases whose `terms` (cases, terms) are not 0."""
        file_totals = self._totals(self._whole_file, terms)
        candidates = []
        for segmentation in segmentations:
            advance()
            totals = self._totals(segmentation, terms)
            is_testable = self._is_testable(totals) & (totals.n_cases < file_totals.n_cases)
            with np.errstate(divide="ignore", invalid="ignore"):  # an empty segment has no statistics
                is_significant = is_testable & (self._p_values(segmentation, totals, SEGMENT_TOLERANCE) < alpha)
                contrasts = _contrasts(totals, file_totals)
            for position, output in np.argwhere(is_significant).tolist():
                candidates.append(_Candidate(contrasts[position, output], segmentation, position, output))
        return candidates

    def _totals(self, segmentation: Segmentation, terms: Floats) -> _Totals:
        return _Totals(*np.hsplit(segmentation.sums(terms), len(_Totals._fields)))

    def _is_testable(self, totals: _Totals) -> Flags:
        return totals.n_cases >= MIN_SEGMENT_CASES

    def _check(
        self, segment: Segment | None, totals: _Totals, position: int, output: int, has_moved: bool
    ) -> OutcomeCheck:
        n_cases = int(totals.n_cases[position, output])
        observed = float(totals.observed[position, output]) / n_cases
        expected = float(totals.expected[position, output]) / n_cases
        return OutcomeCheck(segment, self._labels[output], n_cases, observed, expected, has_moved)

    def _p_values(self, segmentation: Segmentation, totals: _Totals, tolerance: float) -> Floats:
        """Return the two-sided p-values (segments, outputs)."""
        training_rows = (segmentation.members @ segmentation.training_counts)[:, None] / self._training_design_effect
        design_effects = self._design_effects(segmentation, totals.n_cases)
        if self._labels == [None]:
            return _mean_p_values(totals, design_effects, training_rows, tolerance)
        return _count_p_values(totals, design_effects, training_rows, tolerance)

    def _design_effects(self, segmentation: Segmentation, n_cases: Floats) -> Floats:
        """Return the design effects (segments, outputs). The whole file counts as one period."""
        reference = self._reference
        group_sizes: Floats | float = 1 / reference.efficiency
        if self._groups is not None and reference.group_correlation > 0:
            group_sizes = _group_sizes(segmentation, self._groups)[:, None]
        within_groups = reference.group_correlation * (np.minimum(group_sizes, n_cases) - 1)
        within_period = reference.period_correlation * (n_cases - 1)
        return np.asarray(1 + within_groups + within_period)


def _tested_labels(batch: Batch) -> list[int | None]:
    """Return the classes to test, or None for a numeric target. Of two classes, the costly one tells all."""
    n_classes = len(batch.loss.classes)
    if n_classes == 0:
        return [None]
    if n_classes == 2:
        return [as_action_loss(batch.loss).costly_class]
    return list(range(n_classes))


def _group_sizes(segmentation: Segmentation, groups: Ints) -> Floats:
    """Return how many of each segment's cases (segments,) share the group (cases,) of an average one."""
    from scipy.sparse import csr_array  # slow to import, and seldom needed

    shape = (segmentation.members.shape[1], groups.max() + 1)
    counts_by_band = csr_array((np.ones(len(groups)), (segmentation.bands, groups)), shape)
    counts = csr_array(segmentation.members.astype(float)) @ counts_by_band
    return np.asarray(counts.power(2).sum(axis=1) / counts.sum(axis=1).clip(1))


def _count_p_values(totals: _Totals, design_effects: Floats, training_rows: Floats, tolerance: float) -> Floats:
    """Test a class's count. Too few of the class are tested as too many of the other classes."""
    is_excess = totals.observed >= totals.expected
    observed = np.where(is_excess, totals.observed, totals.n_cases - totals.observed)
    expected = np.where(is_excess, totals.expected, totals.n_cases - totals.expected)
    information = totals.variance / totals.n_cases * training_rows + PRIOR_INFORMATION
    binomial_variance = expected * (1 - expected / totals.n_cases)
    model_variance = np.square(totals.variance) / information + np.square(tolerance * binomial_variance)

    # In these units, the sampling variance equals the mean, as a Poisson count's does. Its mean has a gamma prior.
    unit = design_effects * totals.variance / expected
    mean = expected / unit
    shape = np.square(expected) / model_variance
    continuity_correction = np.maximum(1 - unit, 0) / 2  # the tail has half a unit of it, and needs half a case
    upper_tails = betainc((observed - continuity_correction) / unit, shape, mean / (mean + shape))
    return np.asarray(2 * upper_tails)


def _mean_p_values(totals: _Totals, design_effects: Floats, training_rows: Floats, tolerance: float) -> Floats:
    """Test a numeric target's mean, by the larger of its expected variance and its observed one."""
    mean_error = (totals.observed - totals.expected) / totals.n_cases
    observed_variance = totals.squared_error / totals.n_cases - np.square(mean_error)
    case_variance = np.maximum(totals.variance / totals.n_cases, observed_variance).clip(np.finfo(float).tiny)
    relative_variance = design_effects / totals.n_cases + 1 / (training_rows + PRIOR_INFORMATION) + tolerance**2
    t = mean_error / np.sqrt(case_variance) / np.sqrt(relative_variance)
    return np.asarray(2 * stdtr(totals.n_cases - 1, -np.abs(t)))


def _contrasts(totals: _Totals, file_totals: _Totals) -> Floats:
    """Return by how many standard errors each segment (segments, outputs) has moved further than the whole file.

    This is the score test for adding the segment to a model that has only a new intercept.
    """
    error = totals.observed - totals.expected
    file_error = file_totals.observed - file_totals.expected
    share = totals.variance / file_totals.variance
    variance_inside = np.maximum(totals.squared_error, totals.variance)
    variance_outside = np.maximum(
        file_totals.squared_error - totals.squared_error, file_totals.variance - totals.variance
    )
    variance = np.square(1 - share) * variance_inside + np.square(share) * variance_outside
    contrasts = np.sign(error) * (error - share * file_error) / np.sqrt(variance)
    return np.asarray(np.nan_to_num(contrasts))
