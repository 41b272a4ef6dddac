"""Detecting target leakage: columns that nearly give the target away, as its copies, parts or consequences would.

Three very simple models are tried. If one of them is almost perfect, its columns are named.

- A one-rule classifier (OneR) predicts the commonest class of each level or bin of a single column.
- A greedy set cover looks for a few flags that occur only outside the largest class, and together mark nearly all of
  those cases.
- For a numeric target, forward selection by least squares looks for up to three columns with an R² near 1 on their
  complete rows. It is repeated with logarithms, which turn a product or a ratio into a sum. It takes numbers only,
  so categories are not checked in a regression.

They are judged on the rows that they were fitted on, with no hold-out, so each is kept too coarse to fit noise. The
thresholds are rules of thumb.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.features.attribute import text_spans
from tricover.features.dataset import Dataset
from tricover.features.kinds.date import DateEncoder
from tricover.progress import advance
from tricover.studies.date_leaks import blanks_mark_a_class, date_evidence, needs_no_leak_test, orders_the_target
from tricover.table.hashing import number_bits, random_row_keys

MIN_ROWS = 10
MAX_ROWS = 20_000  # about the most that are looked at, unless a class is rare
RARE_CLASS_SHARE = 0.05
MAX_RELATIVE_ERROR = 0.15  # a leak leaves no more than this share of the errors of always guessing the largest class

# The one-rule classifier
MIN_BASELINE_ERRORS = 3
MAX_CONTINGENCY_CELLS = 10_000_000  # bounds the memory of levels × classes
MIN_ROWS_PER_BIN = 50  # finer bins would fit noise
MAX_BINS = 200  # about
TAIL_DIVISOR = 20  # each class's first and last 1/20 get bins of their own, so that a few stray rows can pass

# The flags
MIN_FLAGGED_CASES = 5
MIN_FLAG_PRECISION = 0.97  # the share of a flag's cases that lie outside the largest class
MAX_FLAGS = 8
N_ROWS_FOR_MEDIAN = 101

# Forward selection
MIN_COMPLETE_ROWS = 30
MAX_TERMS = 3
MIN_R2 = 0.99  # of a single column
STRICTNESS_PER_TERM = 10  # each further column must leave this many times less of the variance
MAX_ROWS_FOR_LOGARITHMS = 3000  # they take three more searches
MAX_ZERO_SHARE = 0.1  # a column with more zeros is taken as log(1 + x), and not as log(x) without those rows


def find_leaks(dataset: Dataset) -> tuple[str, ...]:
    """Return the names of the columns that nearly give the target away."""
    if len(dataset.labelled) < MIN_ROWS:
        return ()
    rows = sampled_rows(dataset)
    attributes = dataset.schema.attributes
    values = np.asfortranarray(dataset.values[rows])  # it is read column by column
    values[:, needs_no_leak_test(dataset)] = np.nan
    for span in text_spans(attributes):  # a text's score is a fitted model already, so being nearly right is no sign
        values[:, span] = np.nan
    is_number = np.array([attribute.is_number for attribute in attributes])
    if dataset.schema.classes:
        leaking = _class_leaks(values, is_number, dataset.labels[rows].astype(np.intp))
    else:
        terms = _linear_terms(values[:, is_number], dataset.truth[rows])
        if not terms:
            few_rows = sampled_rows(dataset, MAX_ROWS_FOR_LOGARITHMS)
            few_values = dataset.values[few_rows]
            few_values[:, np.isnan(values).all(axis=0)] = np.nan  # the attributes that are exempt
            terms = _logarithmic_terms(few_values[:, is_number], dataset.truth[few_rows])
        leaking = np.flatnonzero(is_number)[terms].tolist()
    names = [attributes[index].column for index in leaking]
    names += dates_known_afterwards(dataset)
    return tuple(dict.fromkeys(names))  # the parts of a date share their column


def dates_known_afterwards(dataset: Dataset) -> list[str]:
    """Return the names of the dates that give the target away by their blanks, or by their delay after another date."""
    has_dates = any(isinstance(encoder, DateEncoder) for encoder in dataset.schema.encoders)
    if not has_dates or len(dataset.labelled) < MIN_ROWS:
        return []
    rows = sampled_rows(dataset)
    labels = dataset.labels[rows].astype(np.intp)
    names = []
    for name, is_blank, delays in date_evidence(dataset, rows):
        if dataset.schema.classes:
            is_leak = blanks_mark_a_class(is_blank, labels) or any(
                predicts_alone(each, True, labels) for each in delays
            )
        else:
            is_leak = any(orders_the_target(each, dataset.truth[rows]) for each in delays)
        if is_leak:
            names.append(name)
    return names


def sampled_rows(dataset: Dataset, max_rows: int = MAX_ROWS) -> Ints:
    """Return the labelled rows, or a sample of them whose content does not depend on the file's order."""
    rows = dataset.labelled
    has_rare_class = dataset.task == "classify" and dataset.prior(rows).min() <= RARE_CLASS_SHARE
    if len(rows) <= max_rows or has_rare_class:
        return rows
    # Identical rows share a hash, so a sample by hashes would keep or drop them all together. Their keys differ.
    keys = random_row_keys(dataset.hashes[rows], number_bits(dataset.truth[rows]))
    step = np.uint64(len(rows) // max_rows + 1)
    is_sampled: Flags = keys % step == 0
    return rows[is_sampled]


def _class_leaks(values: Floats, is_number: Flags, labels: Ints) -> list[int]:
    """Return the leaking attributes, from `values` (rows, attributes), `is_number` (attributes,), `labels` (rows,)."""
    leaking = [index for index, column in enumerate(values.T) if predicts_alone(column, is_number[index], labels)]
    return leaking or _covering_flags(values, labels)


# The one-rule classifier


def predicts_alone(column: Floats, is_number: bool, labels: Ints) -> bool:
    """Return whether the commonest class of each level or bin is nearly always right. Both arrays are (rows,)."""
    advance()
    class_sizes = np.bincount(labels)
    if is_number:
        contingency = _counts_by_bin(column, labels, class_sizes)
    else:
        levels = np.nan_to_num(column + 1).astype(np.intp)  # a missing value becomes level 0
        n_classes = len(class_sizes)
        n_cells = (levels.max() + 1) * n_classes
        if n_cells > MAX_CONTINGENCY_CELLS:
            return False
        contingency = np.bincount(levels * n_classes + labels, minlength=n_cells).reshape(-1, n_classes)

    majority_counts = contingency.max(axis=1)
    n_right = majority_counts[majority_counts > 1].sum()  # a row that is alone in its level has nothing to go by
    n_errors = len(labels) - n_right
    n_baseline_errors = len(labels) - class_sizes.max()
    return bool(n_baseline_errors >= MIN_BASELINE_ERRORS and n_errors <= MAX_RELATIVE_ERROR * n_baseline_errors)


def _counts_by_bin(column: Floats, labels: Ints, class_sizes: Ints) -> Ints:
    """Return the contingency table (bins, classes) of numbers (rows,) and labels (rows,).

    The edges are quantiles of each class, so a bin starts wherever a class does. The last bin is of missing values.
    """
    order = np.argsort(labels.astype(np.uint8), kind="stable")  # bytes sort in linear time
    values_by_class = np.split(column[order], np.cumsum(class_sizes)[:-1])
    rows_per_bin = max(MIN_ROWS_PER_BIN, len(column) // MAX_BINS)

    edge_arrays = [np.array([np.nan])]  # NaN sorts last
    for class_values in values_by_class:
        if len(class_values):
            class_values.sort()
            tail_size = len(class_values) // TAIL_DIVISOR
            edge_arrays.append(class_values[::rows_per_bin])
            edge_arrays.append(class_values[[tail_size, -1 - tail_size]])
    edges = np.unique(np.concatenate(edge_arrays))

    counts_by_class = []
    for class_values in values_by_class:
        bin_starts = np.searchsorted(class_values, edges)
        counts_by_class.append(np.diff(bin_starts, append=len(class_values)))
    return np.array(counts_by_class).T


# The flags


def _covering_flags(values: Floats, labels: Ints) -> list[int]:
    """Return a few attributes that leave their usual value only outside the largest class, and mark nearly all of that.

    `values` is (rows, attributes), and `labels` is (rows,).
    """
    is_minority = labels != np.bincount(labels).argmax()
    majority_values = values[~is_minority]
    if len(majority_values) < len(labels) / 2:
        return []
    is_flagged = _differs_from_usual(values, majority_values)
    minority_flags = is_flagged[is_minority]
    n_true_flags = minority_flags.sum(axis=0)
    is_precise = n_true_flags >= MIN_FLAG_PRECISION * is_flagged.sum(axis=0)
    candidates = np.flatnonzero((n_true_flags >= MIN_FLAGGED_CASES) & is_precise)

    chosen, uncovered_share = _greedy_set_cover(minority_flags[:, candidates])
    if uncovered_share <= MAX_RELATIVE_ERROR:
        return sorted(int(candidates[index]) for index in chosen)
    return []


def _differs_from_usual(values: Floats, majority_values: Floats) -> Flags:
    """Return where the values (rows, attributes) differ from the median of the largest class (its rows, attributes)."""
    step = len(majority_values) // N_ROWS_FOR_MEDIAN + 1
    sorted_sample = np.sort(majority_values[::step], axis=0)
    usual_values = sorted_sample[len(sorted_sample) // 2]  # if nearly all of the class have one value, it is this
    are_both_missing = np.isnan(values) & np.isnan(usual_values)
    return np.asarray((values != usual_values) & ~are_both_missing)


def _greedy_set_cover(is_flagged: Flags) -> tuple[list[int], float]:
    """Return the columns of `is_flagged` (rows, flags) that cover most rows, and the share of rows left uncovered."""
    n_rows, n_flags = is_flagged.shape
    is_uncovered = np.ones(n_rows, bool)
    chosen = []
    for _ in range(min(MAX_FLAGS, n_flags)):
        n_newly_covered = is_flagged[is_uncovered].sum(axis=0)
        best = int(n_newly_covered.argmax())
        if n_newly_covered[best] == 0:
            break
        is_uncovered &= ~is_flagged[:, best]
        chosen.append(best)
    return chosen, float(is_uncovered.mean())


# Forward selection


class _LinearFit(NamedTuple):
    """A least-squares fit. Its sums of squares are over the rows in which none of its terms is missing."""

    terms: list[int]  # the columns that it uses
    explained_sum_of_squares: float
    unexplained_share: float  # 1 − R²


def _linear_terms(values: Floats, truth: Floats) -> list[int]:
    """Return a few columns of `values` (rows, numbers) of which `truth` (rows,) is nearly a weighted sum."""
    columns = _scaled_to_unit_range(values)
    terms: list[int] = []
    for _ in range(MAX_TERMS):
        unused_columns = [column for column in range(columns.shape[1]) if column not in terms]
        attempts = [_fit_complete_rows(columns, [*terms, column], truth) for column in unused_columns]
        fits = [fit for fit in attempts if fit is not None]
        if not fits:
            break
        closest_fit = min(fits, key=lambda fit: fit.unexplained_share)
        # An early term may only have stood in for a later one, as the number of rooms does for the area.
        reduced_terms = [[term for term in closest_fit.terms if term != dropped] for dropped in terms]
        reduced_fits = [_fit_complete_rows(columns, fewer_terms, truth) for fewer_terms in reduced_terms]
        for fit in [*reduced_fits, closest_fit]:
            if fit is not None and fit.unexplained_share <= (1 - MIN_R2) / STRICTNESS_PER_TERM ** (len(fit.terms) - 1):
                return sorted(fit.terms)
        # Going on by R² could pick a mostly blank column, which would leave few rows for the next step.
        terms = max(fits, key=lambda fit: fit.explained_sum_of_squares).terms
    return []


def _logarithmic_terms(values: Floats, truth: Floats) -> list[int]:
    """Return the same as `_linear_terms`, with logarithms taken of the columns, of `truth`, or of both."""
    log_values = _logarithms(values)
    log_truth = _logarithms(truth[:, None])[:, 0]
    for columns, targets in ((log_values, log_truth), (values, log_truth), (log_values, truth)):
        has_target = ~np.isnan(targets)
        if has_target.any():
            terms = _linear_terms(columns[has_target], targets[has_target])
            if terms:
                return terms
    return []


def _logarithms(values: Floats) -> Floats:
    """Return the logarithms of the columns (rows, numbers). A column with a negative value has none."""
    has_many_zeros = (values == 0).mean(axis=0) > MAX_ZERO_SHARE
    shifted = values + has_many_zeros
    is_defined = (shifted > 0) & ~(values < 0).any(axis=0)
    return np.asarray(np.log(shifted, out=np.full(values.shape, np.nan), where=is_defined))


def _fit_complete_rows(columns: Floats, terms: list[int], truth: Floats) -> _LinearFit | None:
    """Regress `truth` (rows,) on some of the `columns` (rows, numbers), or return None if that can show nothing."""
    advance()
    predictors = columns.T[terms]  # (terms, rows)
    is_complete = ~np.isnan(predictors).any(axis=0)
    if np.count_nonzero(is_complete) < MIN_COMPLETE_ROWS:
        return None
    predictors = predictors.compress(is_complete, axis=1)
    targets = truth[is_complete]
    deviations = targets - targets.mean()
    total_sum_of_squares = float(deviations @ deviations)
    if np.ptp(targets) == 0 or total_sum_of_squares == 0:
        return None

    predictors -= predictors.mean(axis=1, keepdims=True)  # centring both sides stands in for an intercept
    # With so few terms, the normal equations are much faster than a factorisation of all the rows.
    coefficients = np.linalg.lstsq(predictors @ predictors.T, predictors @ deviations, rcond=None)[0]
    residuals = deviations - coefficients @ predictors
    residual_sum_of_squares = float(residuals @ residuals)
    return _LinearFit(
        terms=terms,
        explained_sum_of_squares=total_sum_of_squares - residual_sum_of_squares,
        unexplained_share=residual_sum_of_squares / total_sum_of_squares,
    )


def _scaled_to_unit_range(values: Floats) -> Floats:
    """Return the columns (rows, numbers) scaled to run from 0 to 1. A constant column becomes missing throughout."""
    minima = np.fmin.reduce(values)
    maxima = np.fmax.reduce(values)
    with np.errstate(all="ignore"):
        return np.asfortranarray((values - minima) / (maxima - minima))
