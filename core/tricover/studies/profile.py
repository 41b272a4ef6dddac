"""What the attribute list shows before a run: roles, each attribute's share of the distance, and its relevance."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats
from tricover.distance.metric import fit_metric
from tricover.distance.tables import learned_table
from tricover.features.dataset import Dataset
from tricover.features.roles import Role
from tricover.learners.plus.relevance import irrelevant, relevance
from tricover.learners.training_set import TrainingSet
from tricover.settings.study import Settings
from tricover.studies.compiling import announcing_compilation
from tricover.studies.folds import lots_of, stratified_sample
from tricover.studies.leaks import leaks_of
from tricover.studies.notices import column_notices
from tricover.studies.preparing import Preparer
from tricover.table.table import Table

PROFILE_CELLS = 2_000_000


@dataclass(frozen=True, eq=False)
class Profile:
    """It describes all labelled rows, so it informs the user but is never fed to a fold."""

    dataset: Dataset
    roles: dict[str, Role]
    notices: tuple[str, ...]
    shares: dict[str, float]  # by column; the parts of a date are added up
    relevance: dict[str, float]
    irrelevant: tuple[str, ...]


def profile_of(table: Table, settings: Settings, preparer: Preparer | None = None) -> Profile:
    checked = (preparer or Preparer()).dataset(table, settings)
    dataset = checked.dataset
    roles = checked.roles
    notices = tuple(column_notices(dataset, roles, leaks_of(dataset)))
    attributes = dataset.schema.attributes
    rows, ranks = dataset.in_training_order(
        stratified_sample(lots_of(dataset, settings), max(5000, PROFILE_CELLS // len(attributes)))
    )
    values, labels = dataset.values[rows], dataset.discrete_target(rows, ranks)
    metric, classes = fit_metric(attributes, values, labels, settings.norm), len(dataset.schema.classes)
    truth = labels if classes else dataset.truth[rows]
    with announcing_compilation():
        found = relevance(
            TrainingSet(attributes, values, truth, classes, metric, settings.seed, dataset.groups_among(rows))
        )

    def by_column(amounts: Floats) -> dict[str, float]:
        totals: dict[str, float] = {}
        for attribute, amount in zip(attributes, amounts.tolist(), strict=True):
            totals[attribute.column] = totals.get(attribute.column, 0.0) + amount
        return totals

    useless = tuple(name for name, useful in by_column(1.0 - irrelevant(found)).items() if not useful)
    shares = by_column(metric.importances(values))
    return Profile(dataset, roles, notices, shares, by_column(found), useless)


def learned_distances(dataset: Dataset, name: str) -> tuple[tuple[str, ...], Floats]:
    """The levels and table that an attribute learns from all labelled rows, to show in the editor."""
    place = [attribute.name for attribute in dataset.schema.attributes].index(name)
    levels, rows = dataset.schema.attributes[place].levels, dataset.labelled
    listed, distances = learned_table(dataset.values[rows, place], dataset.discrete_target(rows), len(levels))
    return tuple(levels[level] for level in listed), np.asarray(distances)
