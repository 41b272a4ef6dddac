"""Running a study: every fold's searches, and the model of all rows."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from time import perf_counter

import numpy as np
from threadpoolctl import threadpool_limits

from tricover.arrays import Ints
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.features.schema import spelled_as_in, task_of
from tricover.methods.catalogue.neighbours import VOTES
from tricover.methods.fitting import fit
from tricover.methods.model import Evidence, Model, Plan
from tricover.methods.registry import chosen_methods, families_named
from tricover.progress import part
from tricover.records import record
from tricover.settings.study import Cleaning, Settings
from tricover.studies.compiling import announcing_compilation
from tricover.studies.folds import Split, Splitting, make_splits
from tricover.studies.leaks import leaks_of
from tricover.studies.notices import cleaning_notices, column_notices, row_notices
from tricover.studies.preparing import Prepared, plan_of, prepared
from tricover.table.table import Table
from tricover.text import tr
from tricover.threads import side_by_side, thread_count

CELLS_AT_ONCE = 40_000_000  # folds that run together hold about this many; their searches still use every core
STAGED_CELLS = 200_000  # a smaller study is over too soon to be shown in parts


@record("fold", "repeat name held_out model evidence")
@dataclass(frozen=True, eq=False)
class Fold:
    repeat: int
    name: str
    held_out: Ints  # rows of the table
    model: Model
    evidence: Evidence


@record("study", "settings dataset plan folds model groups uncleaned notices seconds splitting leaks")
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
    splitting: Splitting
    leaks: tuple[str, ...] = ()  # columns that nearly give the target away

    @property
    def table(self) -> Table:
        return self.dataset.table

    def serves(self, settings: Settings) -> bool:
        """Whether results for these settings need no new search."""
        free = {name: getattr(self.settings, name) for name in Settings.keys_needing_no_run()}
        try:
            settings = spelled_as_in(self.table, settings)
            if settings.model_copy(update=free) != self.settings:
                return False
            if task_of(self.table, settings) != self.dataset.task:
                return False
            wanted = plan_of(settings, self.dataset.task)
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


def run_job(dataset: Dataset, job: Job) -> Fold:
    """A plain function of picklable arguments, so that any executor can run it."""
    if job.split is None:
        model = fit(dataset, job.rows, job.plan).model
        return Fold(0, "", job.rows[:0], model, Evidence(0, model.prior))
    held_out = np.flatnonzero(job.split.folds == job.fold)
    fitting = 0.1 if job.plan.families == (VOTES.name,) and not job.plan.chooses_k else 0.7
    with part(fitting):
        predictor = fit(dataset, job.split.training(job.fold), job.plan)
    with part(1 - fitting):
        evidence = predictor.evidence(dataset.values[held_out], families_named(job.plan.families), job.plan.depth)
    return Fold(job.repeat, job.split.names[job.fold], held_out, predictor.model, evidence)


def run_here(dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
    def run_numbered(number: int) -> Fold:
        with part(1 / len(jobs), tr("Fitting model {number} of {count}", number=number + 1, count=len(jobs))):
            return run_job(dataset, jobs[number])

    at_once = min(thread_count(), max(1, CELLS_AT_ONCE // dataset.values.size))
    with threadpool_limits(1), ThreadPoolExecutor(at_once, "fold") as pool:
        return side_by_side(run_numbered, range(len(jobs)), pool)


def run_study(
    table: Table, settings: Settings, runner: Runner = run_here, arrived: Callable[[Study], object] | None = None
) -> Study:
    """With `arrived`, the families run one after another, and it gets each study that still lacks some."""
    started = perf_counter()
    with part(0.02, tr("Preparing the data")), announcing_compilation():
        ready = prepared(table, settings)
        settings, dataset, plan, rows = ready.settings, ready.dataset, ready.plan, ready.rows
        splits = make_splits(dataset, rows, ready.lots, ready.splitting, settings)
        leaks = leaks_of(dataset)
        notices = [*column_notices(dataset, ready.roles, leaks), *row_notices(settings, dataset, rows, splits)]
    count = sum(len(split.tested) for split in splits)
    stages = [plan.families] if arrived is None else _stages(ready)
    done: list[Fold] = []
    for number, families in enumerate(stages, 1):
        with part(0.98 * (_effort(families) / _effort(plan.families) if families else 1)), announcing_compilation():
            new = runner(dataset, _jobs(replace(plan, families=families), ready, splits))
        done = [_joined(*pair) for pair in zip(done, new, strict=True)] if done else new
        study = Study(
            settings=settings,
            dataset=dataset,
            plan=replace(plan, families=tuple(name for own in stages[:number] for name in own)),
            folds=tuple(done[:count]),
            model=done[count].model,
            groups=dataset.groups,
            uncleaned=tuple(done[count + 1 :]),
            notices=(*notices, *cleaning_notices(dataset, done[count].model)),
            seconds=perf_counter() - started,
            splitting=ready.splitting,
            leaks=leaks,
        )
        if arrived is not None and number < len(stages):
            arrived(study)
    return study


def _effort(families: tuple[str, ...]) -> float:
    return sum(family.effort for family in families_named(families))


def _stages(ready: Prepared) -> list[tuple[str, ...]]:
    """The likely recommendation first. Every stage would clean or choose the attributes again, so then there is one."""
    plan, dataset = ready.plan, ready.dataset
    if (
        len(ready.rows) * len(dataset.schema.attributes) < STAGED_CELLS
        or plan.cleaning != Cleaning()
        or plan.drops_irrelevant
    ):
        return [plan.families]
    methods = sorted(chosen_methods(ready.settings, dataset.task).values(), key=lambda method: method.preference)
    return [(name,) for name in dict.fromkeys(method.family.name for method in methods if method.family)] or [()]


def _jobs(plan: Plan, ready: Prepared, splits: Sequence[Split]) -> list[Job]:
    """The folds, then the model of all rows, then with cleaning the first repeat's votes without it."""
    jobs = [Job(plan, ready.rows, split, repeat, fold) for repeat, split in enumerate(splits) for fold in split.tested]
    jobs.append(Job(plan, ready.rows))
    if plan.cleaning != Cleaning() and VOTES.name in plan.families:
        before = replace(plan, families=(VOTES.name,), chooses_k=ready.settings.k == "auto", cleaning=Cleaning())
        jobs += [Job(before, ready.rows, splits[0], 0, fold) for fold in splits[0].tested]
    return jobs


def _joined(earlier: Fold, later: Fold) -> Fold:
    first, second = earlier.model, later.model
    model = replace(first, fitted=first.fitted | second.fitted, inner_folds=first.inner_folds + second.inner_folds)
    return replace(
        earlier, model=model, evidence=replace(earlier.evidence, found=earlier.evidence.found | later.evidence.found)
    )
