"""The groups, such as stores, among a scored file's cases and among the training rows."""

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.scoring.batch import Batch
from tricover.scoring.correlation import design_effect, intraclass_correlation, mean_cluster_size, numbered_clusters
from tricover.scoring.policy import Policy
from tricover.scoring.reference import ReferenceStats

MIN_GROUPS = 10  # fewer do not tell how alike the cases of one group are, so each group counts as one case


def groups_in_file(batch: Batch, rows: Ints) -> Ints | None:
    """Return the group (cases,) of each of the batch's `rows`, if the model knows of groups and the file names them.

    They are read from the file's own cells, since all new groups are encoded as the same unseen level.
    """
    if batch.policy.group_column is None:
        return None
    column = batch.column_in_file(batch.policy.group_column)
    if column is None:
        return None
    return numbered_clusters(np.where(column.missing, np.nan, column.values)[rows])


def groups_in_training(policy: Policy, rows: Ints) -> Ints | None:
    """Return the group (rows,) of each of these rows of the dataset, if the model knows of groups."""
    if policy.model.group_attribute is None:
        return None
    return numbered_clusters(policy.dataset.values[rows, policy.model.group_attribute])


def training_group_size(policy: Policy, reference: ReferenceStats) -> float:
    """Return how many training rows are in the group of an average one."""
    groups = groups_in_training(policy, policy.model.training_rows)
    if groups is None:
        return 1 / reference.efficiency
    return mean_cluster_size(groups)


def effective_size(batch: Batch, reference: ReferenceStats, rows: Ints, values: Floats) -> float:
    """Return the effective sample size of the mean of the `values` of the batch's `rows`. Both are (cases,)."""
    groups = groups_in_file(batch, rows)
    if groups is None:
        return reference.efficiency * len(rows)
    group_size = mean_cluster_size(groups)
    correlation = 1.0
    if len(rows) / group_size >= MIN_GROUPS:
        correlation = intraclass_correlation((values - values.mean())[:, None], groups)
    return len(rows) / design_effect(correlation, group_size)
