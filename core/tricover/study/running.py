"""Running a study: every fold's searches, and the model of all rows."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np
from threadpoolctl import threadpool_limits

from tricover.arrays import Ints
from tricover.decision.loss import Loss
from tricover.errors import InputError
from tricover.methods.evidence import FAMILIES, USE_K, Evidence
from tricover.methods.model import Model, Plan, fit
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import CURVE_K, METHODS, Cleaning, Method, Settings
from tricover.study.compiling import announcing_compilation
from tricover.study.folds import Split, make_splits, stratified_sample
from tricover.study.notices import cleaning_notices, data_notices
from tricover.table.convert import as_category
from tricover.table.dataset import Dataset, prepare
from tricover.table.schema import column_roles, task_of
from tricover.table.table import Table
from tricover.text import tr
from tricover.threads import side_by_side, thread_count

REGRESSION_METHODS: tuple[Method, ...] = ("constant", "knn", "knn-weighted")
CELLS_AT_ONCE = 40_000_000  # folds that run together hold about this many; their searches still use every core


@record("fold", "repeat name held_out model evidence")
@dataclass(frozen=True, eq=False)
class Fold:
    repeat: int
    name: str
    held_out: Ints  # rows of the table
    model: Model
    evidence: Evidence


@record("study", "settings dataset plan folds model groups uncleaned notices seconds")
@dataclass(frozen=True, eq=False)
class Study:
    """The costly part of the results. It serves any losses, review budget and K up to its depth."""

    settings: Settings
    dataset: Dataset
    plan: Plan
    folds: tuple[Fold, ...]  # of every repeat
    model: Model  # fitted on all rows
    groups: Ints | None  # with group folds, each row's group
    uncleaned: tuple[Fold, ...]  # with cleaning, the first repeat's votes without it
    notices: tuple[str, ...]
    seconds: float

    @property
    def table(self) -> Table:
        return self.dataset.table

    def serves(self, settings: Settings) -> bool:
        """Whether results for these settings need no new search."""
        free = {name: getattr(self.settings, name) for name in ("losses", "k", "review_budget", "methods", "task")}
        try:
            if settings.model_copy(update=free) != self.settings:
                return False
            if (task_of(self.table, settings) == "regress") != self.dataset.is_regression:
                return False
            wanted = plan_of(settings, self.dataset.is_regression)
        except InputError:
            return False
        enough = wanted.depth <= self.plan.depth and wanted.chooses_k <= self.plan.chooses_k
        return enough and set(wanted.families) <= set(self.plan.families)


@dataclass(frozen=True, eq=False)
class Job:
    """One fit. Without a split it is the model of all `rows`."""

    plan: Plan
    rows: Ints
    split: Split | None = None
    repeat: int = 0
    fold: int = 0


Runner = Callable[[Dataset, Sequence[Job]], list[Fold]]


def applicable_methods(settings: Settings, is_regression: bool) -> tuple[Method, ...]:
    if is_regression:
        return REGRESSION_METHODS
    can_defer = settings.losses is not None and settings.losses.defer is not None
    return tuple(method for method in METHODS if can_defer or method != "covers-defer")


def methods_of(settings: Settings, is_regression: bool) -> tuple[Method, ...]:
    """The methods to run, always with the baseline."""
    possible = applicable_methods(settings, is_regression)
    for method in settings.methods:
        if method not in possible and is_regression:
            raise InputError(tr("{method} decides classes, but the target is read as a number.", method=method))
        if method not in possible:
            raise InputError(tr("{method} needs a defer row in the losses.", method=method))
    return tuple(method for method in possible if method in (settings.methods or possible) or method == "constant")


def plan_of(settings: Settings, is_regression: bool) -> Plan:
    methods = methods_of(settings, is_regression)
    if is_regression and settings.losses is not None:
        raise InputError(tr("Losses apply to classes, but the target is read as a number. Remove one or the other."))
    cleans = settings.cleaning.tomek != "off" or settings.cleaning.subset != "off"
    if is_regression and cleans:
        raise InputError(tr("Cleaning applies to classes, but the target is read as a number. Turn cleaning off."))
    return Plan(
        families=tuple(dict.fromkeys(FAMILIES[method] for method in methods[1:])),
        depth=CURVE_K if settings.k == "auto" else max(CURVE_K, settings.k),
        chooses_k=settings.k == "auto" and any(method in USE_K for method in methods),
        radius=settings.radius,
        cleaning=settings.cleaning if cleans else Cleaning(),
        seed=settings.seed,
    )


def run_job(dataset: Dataset, job: Job) -> Fold:
    """A plain function of picklable arguments, so that any executor can run it."""
    if job.split is None:
        model = fit(dataset, job.rows, job.plan).model
        return Fold(0, "", job.rows[:0], model, Evidence(0, model.prior))
    held_out = np.flatnonzero(job.split.folds == job.fold)
    with part(0.1 if job.plan.families == ("votes",) and not job.plan.chooses_k else 0.7):
        predictor = fit(dataset, job.split.training(job.fold), job.plan)
    with part(0.9 if job.plan.families == ("votes",) and not job.plan.chooses_k else 0.3):
        evidence = predictor.evidence(dataset.values[held_out], job.plan.families, job.plan.depth)
    return Fold(job.repeat, job.split.names[job.fold], held_out, predictor.model, evidence)


def run_here(dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
    def run_numbered(number: int) -> Fold:
        with part(1 / len(jobs), tr("Fitting model {number} of {count}", number=number + 1, count=len(jobs))):
            return run_job(dataset, jobs[number])

    at_once = min(thread_count(), max(1, CELLS_AT_ONCE // dataset.values.size))
    with threadpool_limits(1), ThreadPoolExecutor(at_once, "fold") as pool:
        return side_by_side(run_numbered, range(len(jobs)), pool)


def run_study(table: Table, settings: Settings, runner: Runner = run_here) -> Study:
    started = perf_counter()
    with part(0.02, tr("Preparing the data")):
        roles = column_roles(table, settings)
        dataset = prepare(table, settings, roles)
        plan = plan_of(settings, dataset.is_regression)
        if not dataset.is_regression:
            Loss.of(dataset.schema.classes, settings.losses)  # so that wrong labels are refused before the long part
        rows = stratified_sample(dataset, settings.sample)
        splits = make_splits(table, dataset, rows, settings)
        notices = data_notices(table, settings, dataset, roles, rows, splits)
    jobs = [Job(plan, rows, split, repeat, fold) for repeat, split in enumerate(splits) for fold in split.tested]
    count = len(jobs)
    jobs.append(Job(plan, rows))
    if plan.cleaning != Cleaning():
        before = replace(plan, families=("votes",), chooses_k=settings.k == "auto", cleaning=Cleaning())
        jobs += [Job(before, rows, splits[0], 0, fold) for fold in splits[0].tested] if "votes" in plan.families else []
    with part(0.98), announcing_compilation():
        done = runner(dataset, jobs)
    model = done[count].model
    groups = None if settings.group_column is None else as_category(table.column(settings.group_column)).values
    return Study(
        settings=settings,
        dataset=dataset,
        plan=plan,
        folds=tuple(done[:count]),
        model=model,
        groups=None if groups is None else groups.astype(np.int32),
        uncleaned=tuple(done[count + 1 :]),
        notices=(*notices, *cleaning_notices(dataset, model)),
        seconds=perf_counter() - started,
    )
