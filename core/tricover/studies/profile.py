"""What the Data step shows before a run: roles, each attribute's share of the distance, and its relevance."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.distance.metric import fit_metric
from tricover.distance.tables import learned_table
from tricover.features.attribute import Attribute
from tricover.features.dataset import Dataset
from tricover.features.kinds.number_or_code import NumberOrCodeEncoder
from tricover.features.roles import Role
from tricover.features.suspect_values import suspect_values
from tricover.learners.plus.relevance import irrelevant, relevance
from tricover.learners.training_set import TrainingSet
from tricover.models.date_selection import select_date_parts
from tricover.progress import advance
from tricover.settings.study import Settings
from tricover.studies.association import UnneededColumns, split_unneeded
from tricover.studies.date_leaks import withheld_dates
from tricover.studies.folds import make_fold_keys, stratified_sample
from tricover.studies.leaks import find_leaks
from tricover.studies.notices import column_notices
from tricover.studies.preparing import Preparer
from tricover.table.table import Table

# A profile takes a sample of about this many cells, to be quick, but never of fewer rows than this.
SAMPLE_CELLS = 2_000_000
MIN_SAMPLE_ROWS = 5000


@dataclass(frozen=True, eq=False)
class Profile:
    """A description of the columns. It has seen rows of every fold, so it informs the user but is never fed to a model.

    The amounts are by the column's name, and the parts of a date are added up.
    """

    dataset: Dataset
    roles: dict[str, Role]
    notices: tuple[str, ...]
    leaks: tuple[str, ...]  # the columns in use that nearly give the target away; the notices do not repeat them
    distance_shares: dict[str, float]  # each column's share of the distance
    relevance: dict[str, float]  # each column's share of what predicts the target
    unneeded: UnneededColumns  # the columns in which every attribute is negligible
    long_tailed: tuple[str, ...]  # the columns whose automatic scaling is partly by rank
    missing_codes: dict[str, tuple[float, ...]]  # by column, the numbers that probably stand for a missing value
    read_as_codes: tuple[str, ...]  # the columns of whole numbers that the labelled rows show to be codes


def profile_columns(table: Table, settings: Settings, preparer: Preparer | None = None) -> Profile:
    """Return the profile of the table's columns under these settings."""
    checked = (preparer or Preparer()).dataset(table, settings)
    dataset = checked.dataset
    attributes = dataset.schema.attributes
    leaks = find_leaks(dataset)
    withheld_leaks = [name for name in leaks if name in withheld_dates(dataset)]

    sample = _training_sample(dataset, settings)
    attribute_relevance = relevance(sample)
    n_relevant_attributes = _sum_by_column(attributes, 1.0 - irrelevant(attribute_relevance))
    unneeded_names = [name for name, count in n_relevant_attributes.items() if count == 0]
    return Profile(
        dataset,
        checked.roles,
        notices=tuple(column_notices(dataset, checked.roles, withheld_leaks)),
        leaks=tuple(name for name in leaks if name not in withheld_leaks),
        distance_shares=_sum_by_column(attributes, sample.metric.importances(sample.X)),
        relevance=_sum_by_column(attributes, attribute_relevance),
        unneeded=split_unneeded(dataset, unneeded_names),
        long_tailed=tuple(attributes[index].column for index in sample.metric.long_tailed_indices),
        missing_codes=_missing_codes(dataset),
        read_as_codes=_columns_read_as_codes(dataset),
    )


def _columns_read_as_codes(dataset: Dataset) -> tuple[str, ...]:
    encoders = [encoder for encoder in dataset.schema.encoders if isinstance(encoder, NumberOrCodeEncoder)]
    return tuple(encoder.column for encoder in encoders if encoder.is_category)


def _missing_codes(dataset: Dataset) -> dict[str, tuple[float, ...]]:
    """Return the probable missing-value codes of the numeric predictors, by the test that the report uses."""
    codes = {}
    for index, attribute in enumerate(dataset.schema.attributes):
        if not attribute.is_number or attribute.is_derived:
            continue
        advance()
        suspects = suspect_values(dataset.values[:, index])
        if suspects.is_code.any():
            codes[attribute.column] = tuple(suspects.values[suspects.is_code].tolist())
    return codes


def _training_sample(dataset: Dataset, settings: Settings) -> TrainingSet:
    """Return a stratified sample of the labelled rows, with a metric that is fitted on it."""
    n_classes = len(dataset.schema.classes)
    sample_size = max(MIN_SAMPLE_ROWS, SAMPLE_CELLS // len(dataset.schema.attributes))
    sampled_rows = stratified_sample(make_fold_keys(dataset, settings), sample_size)
    rows, class_ranks = dataset.in_training_order(sampled_rows)
    attributes = tuple(select_date_parts(dataset, rows, class_ranks))

    values = dataset.values[rows]
    labels = dataset.discrete_target(rows, class_ranks)
    metric = fit_metric(attributes, values, labels, settings.norm)
    target = labels if n_classes else dataset.truth[rows]
    groups = dataset.groups_among(rows)
    classes = tuple(dataset.schema.classes[label] for label in np.argsort(class_ranks)[:n_classes])
    return TrainingSet(attributes, values, target, n_classes, metric, settings.seed, groups, classes=classes)


def _sum_by_column(attributes: Sequence[Attribute], amounts: Floats) -> dict[str, float]:
    """Add up the amounts (attributes,) of the attributes that come from the same column."""
    totals: dict[str, float] = {}
    for attribute, amount in zip(attributes, amounts.tolist(), strict=True):
        totals[attribute.column] = totals.get(attribute.column, 0.0) + amount
    return totals


def learned_distances(dataset: Dataset, name: str) -> tuple[tuple[str, ...], Floats]:
    """Return the levels of an attribute, and the distances (levels, levels) that it learns from all labelled rows."""
    attributes = dataset.schema.attributes
    index = [attribute.name for attribute in attributes].index(name)
    levels = attributes[index].levels
    rows = dataset.labelled
    listed_levels, distances = learned_table(dataset.values[rows, index], dataset.discrete_target(rows), len(levels))
    return tuple(levels[level] for level in listed_levels), np.asarray(distances)
