"""How long a study will take, judged from a small probe of the search on the real rows.

    seconds = fits × (queries per fit × seconds per query + seconds of learning) + held-out queries × seconds per query

Only the seconds per query are measured. The other factors are rules of thumb, so the estimate is rough.
"""

from collections.abc import Sequence
from time import perf_counter

import numpy as np

from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.methods.registry import learners_named
from tricover.models.fitting import MAX_CASES_FOR_K
from tricover.progress import part
from tricover.settings.study import Settings
from tricover.studies.folds import FoldAssignment, assign_folds
from tricover.studies.futures import assign_second_folds
from tricover.studies.preparing import PreparedStudy, Preparer
from tricover.table.table import Table
from tricover.text import tr
from tricover.threads import thread_count

LONG_RUN = 60.0  # seconds; beyond it the user is offered a sample
QUICK_CELLS = 3_000_000  # cells × fits that never make a long run
INSTANT_RUN = 2.0  # seconds; up to it the Map follows the settings without a Run
INSTANT_CELLS = 100_000  # cells × fits that always make such a run

# The probe times queries for this many patches of neighbouring rows.
N_PROBE_PATCHES = 24
ROWS_PER_PATCH = 64

QUERIES_PER_EFFORT = 0.45  # for each case, and each unit of `Learner.effort`
ROWS_PER_INNER_CASE = 10  # a large fit is taken to query one row in this many
ROWS_PER_CLEANING_QUERY = 2  # for each step of cleaning


def estimate_seconds(table: Table, settings: Settings, preparer: Preparer | None = None) -> float:
    """Return roughly how long the study will take, or 0 if it is too small to be worth probing."""
    if _is_surely_quick(table, settings):
        return 0.0
    return _probed_seconds(table, settings, preparer)


def is_instant(table: Table, settings: Settings, preparer: Preparer | None = None) -> bool:
    """Return whether the study is quick enough to be run again after every change of a setting."""
    n_cells = _cells_to_fit(table, settings)
    if n_cells >= QUICK_CELLS:
        return False  # even the probe would keep the user waiting
    if n_cells < INSTANT_CELLS and settings.fold_column is None:
        return True
    return _probed_seconds(table, settings, preparer) <= INSTANT_RUN


def _probed_seconds(table: Table, settings: Settings, preparer: Preparer | None) -> float:
    with part(1.0, tr("Preparing the data")):
        prepared = (preparer or Preparer()).study(table, settings)
        splits = assign_folds(
            prepared.dataset, prepared.rows, prepared.fold_keys, prepared.splitting, prepared.settings
        )
        second_split = assign_second_folds(
            prepared.dataset, prepared.rows, prepared.fold_keys, splits[0], prepared.settings
        )
        if second_split is not None:
            splits = (*splits, second_split)
        seconds_per_query = _time_a_query(prepared)
    return _study_seconds(prepared, splits, seconds_per_query)


def _is_surely_quick(table: Table, settings: Settings) -> bool:
    if settings.fold_column is not None:
        return False  # the number of folds is not known yet
    return _cells_to_fit(table, settings) < QUICK_CELLS


def _cells_to_fit(table: Table, settings: Settings) -> int:
    n_rows = min(table.rows, settings.sample or table.rows)
    return n_rows * len(table.columns) * settings.folds * settings.repeats


def _time_a_query(prepared: PreparedStudy) -> float:
    """Return the seconds that it takes to find one row's nearest neighbours among the studied rows."""
    dataset = prepared.dataset
    n_rows = len(prepared.rows)
    values = dataset.values[prepared.rows]
    metric = fit_metric(dataset.schema.attributes, values, dataset.discrete_target(prepared.rows))
    points = metric.transform(values)
    index = Index(points)

    # A study asks about rows that lie close together, which is quicker than asking about scattered ones.
    patch_centres = points[:: n_rows // N_PROBE_PATCHES + 1]
    patches, _ = index.nearest(patch_centres, min(ROWS_PER_PATCH, n_rows))
    probes = np.unique(patches.clip(0))

    started = perf_counter()
    index.nearest(points[probes], min(prepared.plan.max_k, n_rows))
    return (perf_counter() - started) / len(probes)


def _study_seconds(prepared: PreparedStudy, splits: Sequence[FoldAssignment], seconds_per_query: float) -> float:
    schema = prepared.dataset.schema
    cleaning = prepared.settings.cleaning
    learners = learners_named(prepared.plan.learners)
    n_rows = len(prepared.rows)
    n_fits = sum(len(split.test_folds) for split in splits) + 1  # the last is the model of all rows

    queries_per_case = QUERIES_PER_EFFORT * sum(learner.effort for learner in learners)
    n_inner_cases = min(n_rows, max(MAX_CASES_FOR_K, n_rows / ROWS_PER_INNER_CASE))
    n_cleaning_steps = sum(step != "off" for step in (cleaning.tomek, cleaning.subset))
    queries_per_fit = queries_per_case * n_inner_cases + n_cleaning_steps * n_rows / ROWS_PER_CLEANING_QUERY

    shape = (n_rows, len(schema.attributes), len(schema.classes))
    n_parallel_fits = min(thread_count(), n_fits)
    learning_seconds = sum(learner.fit_seconds(*shape) for learner in learners) / n_parallel_fits

    fitting_seconds = n_fits * (queries_per_fit * seconds_per_query + learning_seconds)
    predicting_seconds = len(splits) * n_rows * queries_per_case * seconds_per_query
    return fitting_seconds + predicting_seconds
