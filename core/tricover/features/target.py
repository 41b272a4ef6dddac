"""The target column: whether it holds classes or a number, and which classes."""

import numpy as np

from tricover.errors import InputError
from tricover.settings.study import Settings, Task
from tricover.table.convert import as_category
from tricover.table.labels import drop_non_labels
from tricover.table.limits import MAX_CLASSES
from tricover.table.table import Column, Table
from tricover.text import quoted, tr

MAX_INTEGER_CLASSES = 10  # a target with more whole numbers than this is read as a number


def target_column(table: Table, settings: Settings) -> Column:
    """Return the target, in which cells that mean "not known" are missing."""
    if settings.target is None:
        raise InputError(tr("Choose the target, which is the column that you want to predict."))
    named_classes = settings.losses.classes if settings.losses else ()
    return drop_non_labels(table.column(settings.target), named_classes)[0]


def task_of(table: Table, settings: Settings) -> Task:
    """Return whether the study classifies or regresses, with `auto` settled."""
    if settings.task != "auto":
        return settings.task
    target = target_column(table, settings)
    if settings.losses is not None or target.kind != "number":
        return "classify"
    distinct = np.unique(target.values[~target.missing])
    has_fractions = (distinct % 1).any()
    if len(distinct) <= 2 or (len(distinct) <= MAX_INTEGER_CLASSES and not has_fractions):
        return "classify"
    return "regress"


def target_classes(table: Table, settings: Settings) -> tuple[str, ...]:
    """Return the classes in the file's sort order, or none for a regression."""
    target = target_column(table, settings)
    if task_of(table, settings) == "regress":
        return ()
    levels = as_category(target).levels
    if len(levels) > MAX_CLASSES:
        raise InputError(
            tr(
                "The target “{name}” has {count:,} classes, and the limit is {most}. Choose another target or, if it "
                "holds numbers, predict it as a number (the task “regress”).",
                name=target.name,
                count=len(levels),
                most=MAX_CLASSES,
            )
        )
    if not levels:
        raise InputError(tr("The target “{name}” is empty in every row.", name=target.name))
    if len(levels) == 1:
        raise InputError(
            tr(
                "The target “{name}” has only one class, {only}. At least two are needed.",
                name=target.name,
                only=quoted(levels),
            )
        )
    return levels
