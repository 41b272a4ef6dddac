"""Running a study: K-fold cross-validation of every learner, and then a model of all rows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from time import perf_counter

from tricover.learners.knn import KnnLearner
from tricover.learners.plus.learner import PlusLearner
from tricover.methods.registry import chosen_methods, learners_named
from tricover.models.model import Plan
from tricover.progress import part
from tricover.settings.cleaning import Cleaning
from tricover.settings.study import Settings
from tricover.studies.compiling import compiling_side_by_side
from tricover.studies.folds import FoldAssignment, assign_folds
from tricover.studies.forward_errors import with_forward_corrections
from tricover.studies.futures import assign_second_folds
from tricover.studies.hidden_outcomes import has_selective_blanks
from tricover.studies.jobs import Job, Runner, run_here
from tricover.studies.leaks import find_leaks
from tricover.studies.notices import cleaning_notices, column_notices, row_notices
from tricover.studies.preparing import PreparedStudy, Preparer
from tricover.studies.study import Fold, Study
from tricover.table.table import Table
from tricover.text import tr

MIN_CELLS_FOR_STAGES = 200_000  # a smaller study is over too soon to be shown in parts
MIN_EFFORT_FOR_STAGE = 0.5  # a quicker learner joins the last stage, since each fits the encoders and distance again
PREPARING_SHARE = 0.02  # of the progress bar

Stage = tuple[str, ...]  # the names of the learners that run together


def run_study(
    table: Table,
    settings: Settings,
    runner: Runner = run_here,
    arrived: Callable[[Study], object] | None = None,
    preparer: Preparer | None = None,
) -> Study:
    """Run a study. With `arrived`, the learners run one after another, and it gets each study that still lacks some."""
    with compiling_side_by_side(settings):
        return _run_study(table, settings, runner, arrived, preparer)


def _run_study(
    table: Table,
    settings: Settings,
    runner: Runner,
    arrived: Callable[[Study], object] | None,
    preparer: Preparer | None,
) -> Study:
    started = perf_counter()
    with part(PREPARING_SHARE, tr("Preparing the data")):
        prepared = (preparer or Preparer()).study(table, settings)
        settings = prepared.settings
        dataset = prepared.dataset
        splits = assign_folds(dataset, prepared.rows, prepared.fold_keys, prepared.splitting, settings)
        second_split = assign_second_folds(dataset, prepared.rows, prepared.fold_keys, splits[0], settings)
        leaks = find_leaks(dataset)
        with part(0.0):
            are_blanks_selective = has_selective_blanks(dataset)
        notices = (
            *column_notices(dataset, prepared.roles, leaks),
            *row_notices(settings, dataset, prepared.rows, splits),
        )

    n_folds = sum(len(split.test_folds) for split in splits)
    n_second_folds = 0 if second_split is None else len(second_split.test_folds)
    stages = [prepared.plan.learners] if arrived is None else _stages(prepared)
    learners_done: Stage = ()
    folds: list[Fold] = []
    for stage in stages:
        jobs = _jobs(replace(prepared.plan, learners=stage), prepared, splits, second_split)
        with part((1 - PREPARING_SHARE) * _share_of_effort(stage, prepared.plan)):
            new_folds = runner(dataset, jobs)
        folds = _merged(folds, new_folds) if folds else new_folds
        if splits[0].in_time_order and PlusLearner.name in stage:
            folds[: n_folds + 1] = with_forward_corrections(dataset, folds[: n_folds + 1])
        learners_done += stage

        final_model = folds[n_folds].model
        other_folds = tuple(folds[n_folds + 1 :])
        study = Study(
            settings=settings,
            dataset=dataset.with_encoders(final_model.encoders),
            plan=replace(prepared.plan, learners=learners_done),
            folds=tuple(folds[:n_folds]),
            model=final_model,
            groups=dataset.groups if dataset.times is None else None,
            uncleaned=other_folds[n_second_folds:],
            notices=(*notices, *cleaning_notices(dataset, final_model)),
            seconds=perf_counter() - started,
            splitting=prepared.splitting,
            leaks=leaks,
            has_selective_blanks=are_blanks_selective,
            second_folds=other_folds[:n_second_folds],
        )
        if arrived is not None and stage != stages[-1]:
            arrived(study)
    return study


def _stages(prepared: PreparedStudy) -> list[Stage]:
    """Return a stage for each learner, the likely recommendation first; or one for all, if stages would not pay."""
    settings = prepared.settings
    n_cells = len(prepared.rows) * len(prepared.dataset.schema.attributes)
    would_repeat_work = settings.cleaning.is_on or settings.drop_irrelevant  # every stage would do these again
    if n_cells < MIN_CELLS_FOR_STAGES or would_repeat_work or not prepared.plan.learners:
        return [prepared.plan.learners]
    methods = sorted(chosen_methods(settings, prepared.dataset.task).values(), key=lambda method: method.preference)
    names = dict.fromkeys(method.learner.name for method in methods if method.learner is not None)
    learners = learners_named(name for name in names if name in prepared.plan.learners)
    stages: list[Stage] = [(learner.name,) for learner in learners if learner.effort >= MIN_EFFORT_FOR_STAGE]
    if not stages:
        return [prepared.plan.learners]
    stages[-1] += tuple(learner.name for learner in learners if learner.effort < MIN_EFFORT_FOR_STAGE)
    return stages


def _share_of_effort(stage: Stage, plan: Plan) -> float:
    if not stage:
        return 1.0
    stage_effort = sum(learner.effort for learner in learners_named(stage))
    return stage_effort / sum(learner.effort for learner in learners_named(plan.learners))


def _jobs(
    plan: Plan, prepared: PreparedStudy, splits: Sequence[FoldAssignment], second_split: FoldAssignment | None
) -> list[Job]:
    """Return the jobs in this order: the folds, the model of all rows, `Study.second_folds` and `Study.uncleaned`."""
    settings = prepared.settings
    rows = prepared.rows
    jobs = []
    for repeat, split in enumerate(splits):
        jobs += [Job(plan, settings, rows, split, repeat, fold) for fold in split.test_folds]
    jobs.append(Job(plan, settings, rows))
    if second_split is not None:
        jobs += [Job(plan, settings, rows, second_split, 0, fold) for fold in second_split.test_folds]

    if settings.cleaning.is_on and KnnLearner.name in plan.learners:
        knn_plan = replace(plan, learners=(KnnLearner.name,), chooses_k=settings.k == "auto")
        without_cleaning = settings.changed(cleaning=Cleaning())
        jobs += [Job(knn_plan, without_cleaning, rows, splits[0], 0, fold) for fold in splits[0].test_folds]
    return jobs


def _merged(earlier: list[Fold], later: list[Fold]) -> list[Fold]:
    """Return the same folds with the learners of both stages."""
    merged = []
    for first, second in zip(earlier, later, strict=True):
        model = replace(
            first.model,
            states=first.model.states | second.model.states,
            new_group_states=first.model.new_group_states | second.model.new_group_states,
            inner_folds=first.model.inner_folds + second.model.inner_folds,
            recent=first.model.recent or second.model.recent,
        )
        merged.append(replace(first, model=model, predictions=first.predictions | second.predictions))
    return merged
