"""From a table and settings to rows that are fit to be studied. Whatever can be refused is refused here, early."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from threadpoolctl import threadpool_limits

from tricover.arrays import Ints
from tricover.decision.stated import decision_rule
from tricover.distance.tables import check_category_table
from tricover.errors import InputError
from tricover.features.dataset import Dataset, build_dataset
from tricover.features.directions import check_direction, directed_columns
from tricover.features.kinds.category import CategoryEncoder
from tricover.features.kinds.date import DateEncoder
from tricover.features.roles import Role, column_roles
from tricover.features.spelling import spelled_as_in
from tricover.methods.method import Method
from tricover.methods.registry import chosen_methods, methods_keeping_directions
from tricover.models.model import Plan
from tricover.settings.study import CURVE_K, Settings, Task
from tricover.studies.date_leaks import without_dates
from tricover.studies.folds import (
    FoldKeys,
    SplitStrategy,
    check_fold_columns,
    make_fold_keys,
    stratified_sample,
)
from tricover.studies.hidden_outcomes import find_hidden_outcomes
from tricover.studies.late_columns import withheld_columns
from tricover.studies.leaks import dates_known_afterwards
from tricover.studies.related import Grouping, Timing
from tricover.studies.related.arranging import related_rows, with_related_rows
from tricover.table.table import Table
from tricover.text import quoted, tr

MAX_TARGET = 1e60  # so that sums of squared errors, and their variance, stay finite


@dataclass(frozen=True, eq=False)
class PreparedStudy:
    settings: Settings  # with the table's own spelling of its columns
    roles: dict[str, Role]
    dataset: Dataset
    plan: Plan
    rows: Ints  # those that are studied
    fold_keys: FoldKeys
    splitting: SplitStrategy


@dataclass(frozen=True, eq=False)
class CheckedDataset:
    dataset: Dataset
    roles: dict[str, Role]


class Preparer:
    """Prepares tables, and remembers its last results.

    The list of attributes, the estimate of a study's time and the study itself all need the same preparation. Whoever
    asks for several of them keeps one preparer, and so owns the memory that this takes.
    """

    def __init__(self) -> None:
        self._last_dataset: tuple[Table, str, CheckedDataset] | None = None
        self._last_study: tuple[Table, str, PreparedStudy] | None = None

    def dataset(self, table: Table, settings: Settings) -> CheckedDataset:
        # The losses name the classes, and the task says how the target is read.
        irrelevant_keys = set(Settings.keys_needing_no_run()) - {"losses", "task"}
        key = settings.with_labels({}).model_dump_json(exclude=irrelevant_keys)
        last = self._last_dataset
        if last is None or last[:2] != (table, key):
            last = table, key, _checked_dataset(table, settings)
            self._last_dataset = last
        return last[2]

    def study(self, table: Table, settings: Settings) -> PreparedStudy:
        key = settings.model_dump_json()
        last = self._last_study
        if last is None or last[:2] != (table, key):
            with threadpool_limits(1):  # its matrices are small, so BLAS threads would only spin
                last = table, key, self._prepare_study(table, spelled_as_in(table, settings))
            self._last_study = last
        return last[2]

    def _prepare_study(self, table: Table, settings: Settings) -> PreparedStudy:
        check_fold_columns(settings)
        checked = self.dataset(table, settings)
        dataset = checked.dataset
        plan = plan_of(settings, dataset.task)
        decision_rule(settings, dataset)  # refuses bad losses and rules
        hidden = find_hidden_outcomes(dataset, settings)
        dataset = dataset.hiding(hidden)
        fold_keys = make_fold_keys(dataset, settings)
        rows = stratified_sample(fold_keys, settings.sample)

        grouping, timing = related_rows(dataset, rows, fold_keys, checked.roles, settings)
        checked = _as_if_stated(checked, grouping, timing, settings)
        dataset, splitting = with_related_rows(checked.dataset.hiding(hidden), grouping, timing, settings)
        plan = _without_obstructed_learners(plan, dataset, settings)
        return PreparedStudy(settings, checked.roles, dataset, plan, rows, fold_keys, splitting)


def _without_obstructed_learners(plan: Plan, dataset: Dataset, settings: Settings) -> Plan:
    """Return the plan without any learner that cannot serve these attributes. One that was named is refused."""
    obstructed_names = set()
    for method in chosen_methods(settings, dataset.task).values():
        obstacle = method.obstacle_in(dataset)
        if obstacle and method.name in settings.methods:
            raise InputError(obstacle)
        if obstacle and method.learner is not None:
            obstructed_names.add(method.learner.name)
    return replace(plan, learners=tuple(name for name in plan.learners if name not in obstructed_names))


def _as_if_stated(
    checked: CheckedDataset, grouping: Grouping | None, timing: Timing | None, settings: Settings
) -> CheckedDataset:
    """Return the dataset and the roles as they would be if the settings had named the columns that were found."""
    group_column = None if grouping is None else grouping.column
    time_column = None if timing is None else timing.splitting.column
    stated = settings.changed(group_column=group_column, time_column=time_column)
    if stated == settings:
        return checked

    # Where the encoders already suit those columns, they need not be fitted again.
    dataset = checked.dataset
    encoders = {encoder.column: encoder for encoder in dataset.schema.encoders}
    needs_new_encoders = column_roles(dataset.table, stated) != checked.roles
    if group_column in encoders:
        needs_new_encoders |= not isinstance(encoders[group_column], CategoryEncoder)
    if time_column in encoders:
        time_encoder = encoders[time_column]
        if isinstance(time_encoder, DateEncoder):
            dataset = dataset.with_encoders([replace(time_encoder, orders_rows=True)])
        else:
            needs_new_encoders = True
    if needs_new_encoders:
        return _checked_dataset(dataset.table, stated)
    return CheckedDataset(dataset, checked.roles)


def _with_group_as_category(settings: Settings) -> Settings:
    """Return the settings for the encoders. A group's number is a code, unless the user has said otherwise."""
    if settings.group_column is None:
        return settings
    column_settings = settings.column(settings.group_column)
    if column_settings.kind != "auto" or column_settings.monotone_toward is not None:
        return settings
    return settings.with_columns([settings.group_column], kind="category")


def plan_of(settings: Settings, task: Task) -> Plan:
    """Return what a study must fit and search for these settings."""
    methods = chosen_methods(settings, task).values()
    if task == "regress" and settings.losses is not None:
        raise InputError(
            tr(
                "A loss matrix applies to classes, but the target is read as a number. Remove the losses, or read the "
                "target as classes."
            )
        )
    if task == "regress" and settings.cleaning.is_on:
        raise InputError(tr("Cleaning applies to classes, but the target is read as a number. Turn cleaning off."))
    _check_some_method_keeps_directions(methods, settings, task)
    return Plan(
        learners=tuple(dict.fromkeys(method.learner.name for method in methods if method.learner is not None)),
        max_k=CURVE_K if settings.k == "auto" else max(CURVE_K, settings.k),
        chooses_k=settings.k == "auto" and any(method.uses_k for method in methods),
    )


def _check_some_method_keeps_directions(methods: Iterable[Method], settings: Settings, task: Task) -> None:
    """Refuse a study whose declared directions would leave it nothing to recommend but the baseline."""
    names = directed_columns(settings)
    learning_methods = [method for method in methods if not method.is_baseline]
    if names and learning_methods and all(method.may_breach_directions for method in learning_methods):
        raise InputError(
            tr(
                "None of the chosen methods can respect the direction set for {names}. Add {methods}, or remove the "
                "direction.",
                names=quoted(names),
                methods=quoted(methods_keeping_directions(task)),
            )
        )


def _check_directions(dataset: Dataset, settings: Settings) -> None:
    for encoder in dataset.schema.encoders:
        toward = settings.column(encoder.column).monotone_toward
        if toward is not None:
            check_direction(encoder.column, toward, encoder.attributes, dataset.schema.classes)


def _checked_dataset(table: Table, settings: Settings) -> CheckedDataset:
    roles = column_roles(table, settings)
    dataset = build_dataset(table, _with_group_as_category(settings), roles)
    attribute_names = {name for name, role in roles.items() if role == "attribute"}
    late_names = withheld_columns(dataset, settings) & attribute_names
    if late_names and late_names != attribute_names:
        roles |= dict.fromkeys(late_names, "ignored")
        dataset = build_dataset(table, _with_group_as_category(settings), roles)
    for attribute in dataset.schema.attributes:
        check_category_table(attribute)
    _check_directions(dataset, settings)
    truth = dataset.truth[dataset.labelled]
    target = dataset.schema.target
    if np.ptp(truth) == 0:
        raise InputError(tr("The target “{name}” has the same value in every row.", name=target))
    if np.abs(truth).max() > MAX_TARGET:
        raise InputError(tr("The target “{name}” has values beyond the limit of 1e60.", name=target))
    return CheckedDataset(without_dates(dataset, dates_known_afterwards(dataset)), roles)
