"""From a table and settings to rows that are fit to be studied."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from tricover.arrays import Ints
from tricover.decision.stated import terms_of
from tricover.distance.tables import check_category_table
from tricover.errors import InputError
from tricover.features.dataset import Dataset, prepare
from tricover.features.schema import Role, column_roles, spelled_as_in
from tricover.methods.model import Plan
from tricover.methods.registry import chosen_methods
from tricover.settings.study import CURVE_K, Cleaning, Settings, Task
from tricover.studies.folds import Lots, Splitting, lots_of, related_as_stated, stated_splitting, stratified_sample
from tricover.studies.related import find_related
from tricover.table.table import Table
from tricover.text import tr


@dataclass(frozen=True, eq=False)
class Prepared:
    settings: Settings  # with the table's own spelling of its columns
    roles: dict[str, Role]
    dataset: Dataset
    plan: Plan
    rows: Ints  # those that are studied
    lots: Lots
    splitting: Splitting


def prepared(table: Table, settings: Settings) -> Prepared:
    """Whatever can be refused is refused here, before the long part."""
    return _prepared(table, settings.model_dump_json())


@lru_cache(maxsize=1)  # the estimate of a study's time and the study itself ask for the same
def _prepared(table: Table, settings_json: str) -> Prepared:
    settings = Settings.model_validate_json(settings_json)
    settings = spelled_as_in(table, settings)
    splitting = stated_splitting(settings)
    dataset, roles = checked_dataset(table, settings)
    plan = plan_of(settings, dataset.task)
    terms_of(settings, dataset)
    lots = lots_of(dataset, settings)
    rows = stratified_sample(lots, settings.sample)
    if splitting.column is not None or settings.split == "random":
        return Prepared(
            settings, roles, related_as_stated(dataset, rows, splitting, settings), plan, rows, lots, splitting
        )
    splitting, groups, times = find_related(dataset, rows, roles, settings)
    if (name := splitting.column) is not None and roles[name] != "ignored":
        own, has_others = settings.column(name), list(roles.values()).count("attribute") > 1
        may_measure = splitting.kind == "group" and table.column(name).kind == "number"  # an income can name a person
        if roles[name] != "attribute" or (own.role == "auto" and not own.date_parts and has_others and not may_measure):
            was_attribute, roles = roles[name] == "attribute", roles | {name: "folds"}
            dataset = prepare(table, settings, roles) if was_attribute else dataset
    return Prepared(settings, roles, dataset.related(groups, times), plan, rows, lots, splitting)


def plan_of(settings: Settings, task: Task) -> Plan:
    methods = chosen_methods(settings, task).values()
    if task == "regress" and settings.losses is not None:
        raise InputError(tr("Losses apply to classes, but the target is read as a number. Remove one or the other."))
    cleans = settings.cleaning.tomek != "off" or settings.cleaning.subset != "off"
    if task == "regress" and cleans:
        raise InputError(tr("Cleaning applies to classes, but the target is read as a number. Turn cleaning off."))
    return Plan(
        families=tuple(dict.fromkeys(method.family.name for method in methods if method.family is not None)),
        depth=CURVE_K if settings.k == "auto" else max(CURVE_K, settings.k),
        chooses_k=settings.k == "auto" and any(method.uses_k for method in methods),
        radius=settings.radius,
        cleaning=settings.cleaning if cleans else Cleaning(),
        norm=settings.norm,
        drops_irrelevant=settings.drop_irrelevant,
    )


def checked_dataset(table: Table, settings: Settings) -> tuple[Dataset, dict[str, Role]]:
    deciding = set(Settings.keys_needing_no_run()) - {"losses", "task"}
    return _checked_dataset(table, settings.model_dump_json(exclude=deciding))


@lru_cache(maxsize=1)  # so does the window's list of attributes
def _checked_dataset(table: Table, settings_json: str) -> tuple[Dataset, dict[str, Role]]:
    settings = Settings.model_validate_json(settings_json)
    roles = column_roles(table, settings)
    dataset = prepare(table, settings, roles)
    for attribute in dataset.schema.attributes:
        check_category_table(attribute)
    truth, target = dataset.truth[dataset.labelled], dataset.schema.target
    if np.ptp(truth) == 0:
        raise InputError(tr("The target “{name}” has the same value in every row.", name=target))
    if np.abs(truth).max() > 1e60:
        raise InputError(tr("The target “{name}” has values beyond the limit of 1e60.", name=target))
    return dataset, roles
