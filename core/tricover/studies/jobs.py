"""The unit of a study's work: fit one model, and predict the rows that it held out."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

import numpy as np
from threadpoolctl import threadpool_limits

from tricover.arrays import Ints
from tricover.features.dataset import Dataset
from tricover.learners.knn import KnnLearner
from tricover.learners.plus.learner import PlusLearner
from tricover.methods.registry import all_methods, learners_named
from tricover.models.fitting import fit_model, measure_recent_errors
from tricover.models.model import Plan
from tricover.models.predictor import Predictor
from tricover.models.stamp import stamp_of
from tricover.prediction import Prediction
from tricover.progress import part
from tricover.settings.study import Settings
from tricover.studies.folds import FoldAssignment
from tricover.studies.study import Fold
from tricover.text import tr
from tricover.threads import among_concurrent_jobs, side_by_side, thread_count

MAX_CELLS_AT_ONCE = 40_000_000  # bounds the memory of folds that run together; their searches still use every core


@dataclass(frozen=True, eq=False)
class Job:
    """One fold of a split. Without a split, it is the model of all `rows`."""

    plan: Plan
    settings: Settings
    rows: Ints
    split: FoldAssignment | None = None
    repeat: int = 0
    fold: int = 0


Runner = Callable[[Dataset, Sequence[Job]], list[Fold]]


def run_job(dataset: Dataset, job: Job) -> Fold:
    """Run one job. Its arguments and its result can be pickled, so a cluster can run it too."""
    if job.split is None:
        predictor = fit_model(dataset, job.rows, job.plan, job.settings)
        with part(0):
            predictor.fit_for_all_groups(learners_named(job.plan.learners))
        _add_recent_errors(predictor, job.plan)
        model = replace(predictor.model, stamp=stamp_of(dataset))
        return Fold(repeat=0, name="", held_out=job.rows[:0], model=model, predictions={})

    only_indexes_rows = job.plan.learners == (KnnLearner.name,) and not job.plan.chooses_k
    fitting_share = 0.1 if only_indexes_rows else 0.7
    with part(fitting_share):
        predictor = fit_model(dataset, job.split.training_rows(job.fold), job.plan, job.settings)

    held_out = np.flatnonzero(job.split.folds == job.fold)
    with part(1 - fitting_share):
        predictions = held_out_predictions(predictor, held_out, job.plan)
    if job.split.in_time_order:
        _add_recent_errors(predictor, job.plan)
    kept_actions = _kept_actions(predictor, held_out)
    return Fold(
        job.repeat,
        job.split.names[job.fold],
        held_out,
        predictor.model,
        predictions,
        kept_actions,
    )


def _add_recent_errors(predictor: Predictor, plan: Plan) -> None:
    """Measure them now, while the model's search index is at hand."""
    if PlusLearner.name in plan.learners:
        with part(0):
            predictor.model = replace(predictor.model, recent=measure_recent_errors(predictor))


def _kept_actions(predictor: Predictor, rows: Ints) -> Ints | None:
    overlap = predictor.model.overlap
    if overlap is None:
        return None
    columns = {}
    if overlap.column is not None:
        columns[overlap.column] = predictor.dataset.table.column(overlap.column).take(rows)
    return overlap.kept_actions(predictor.dataset.values[rows], columns)


def held_out_predictions(predictor: Predictor, rows: Ints, plan: Plan) -> dict[str, Prediction]:
    """Return every method's prediction for these rows of the table, by the method's name."""
    X = predictor.dataset.values[rows]
    predictions = predictor.predict_methods(X, learners_named(plan.learners), plan.max_k)
    is_far = predictor.is_far(X)
    methods = all_methods(predictor.dataset.task)
    for name, prediction in predictions.items():
        if not methods[name].is_self_contained:
            predictions[name] = replace(prediction, is_far=is_far)
    return predictions


def run_here(dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
    """Run the jobs on this computer's threads."""

    def run_numbered(number: int) -> Fold:
        with part(1 / len(jobs), tr("Fitting model {number} of {count}", number=number + 1, count=len(jobs))):
            return run_job(dataset, jobs[number])

    n_at_once = min(len(jobs), thread_count(), max(1, MAX_CELLS_AT_ONCE // dataset.values.size))
    with threadpool_limits(1), among_concurrent_jobs(n_at_once), ThreadPoolExecutor(n_at_once, "fold") as pool:
        return side_by_side(run_numbered, range(len(jobs)), pool)
