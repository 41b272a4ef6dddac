"""Settling what the folds follow, from the groups and the time that the settings name or that were found."""

from tricover.arrays import Ints
from tricover.features.dataset import Dataset
from tricover.features.roles import Role
from tricover.settings.study import Settings
from tricover.studies.folds import FoldKeys, SplitStrategy, stated_groups, stated_times
from tricover.studies.related import Grouping, Timing, find_related


def related_rows(
    dataset: Dataset, rows: Ints, keys: FoldKeys, roles: dict[str, Role], settings: Settings
) -> tuple[Grouping | None, Timing | None]:
    """Return the groups and the times of the studied `rows`: those that the settings name, or else those found."""
    table = dataset.table
    grouping = None
    timing = None
    if settings.group_column is not None:
        groups = stated_groups(table.column(settings.group_column), rows)
        grouping = Grouping(SplitStrategy("group", settings.group_column), groups)
    if settings.split == "auto" and settings.fold_column is None:
        grouping, timing = find_related(dataset, rows, keys, roles, settings, grouping)

    if settings.time_column is not None:
        times = stated_times(table.column(settings.time_column), rows, settings)
        timing = Timing(SplitStrategy("time", settings.time_column), times)
    elif grouping is not None and settings.groups_recur is False:
        timing = None  # folds by time would test known groups
    return grouping, timing


def with_related_rows(
    dataset: Dataset, grouping: Grouping | None, timing: Timing | None, settings: Settings
) -> tuple[Dataset, SplitStrategy]:
    """Return the dataset with its groups and times, and what the folds follow."""
    if settings.fold_column is not None:
        return dataset, SplitStrategy("given", settings.fold_column)
    times = None if timing is None else timing.times
    splitting = SplitStrategy() if timing is None else timing.splitting
    if grouping is None:
        return dataset.related(times=times), splitting
    if settings.groups_recur is True:
        return dataset.related(times=times, group_column=grouping.column), splitting

    grouped = dataset.related(grouping.groups, group_column=grouping.column)
    if timing is None:
        return grouped, grouping.splitting
    if grouped.group_attribute is not None:
        return dataset.related(grouping.groups, times, grouping.column), splitting
    # The model cannot tell a known group from a new one, so one set of folds describes it. A stated time comes first.
    if timing.splitting.is_automatic:
        return grouped, grouping.splitting
    return dataset.related(times=times), splitting
