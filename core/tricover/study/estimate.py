"""How long a study will take, judged from a small probe of the search on the real rows."""

from time import perf_counter

import numpy as np

from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.methods.model import INNER_CASES
from tricover.progress import part
from tricover.settings.study import Settings
from tricover.study.compiling import announcing_compilation
from tricover.study.folds import make_splits, stratified_sample
from tricover.study.running import plan_of
from tricover.table.dataset import prepare
from tricover.table.schema import column_roles
from tricover.table.table import Table
from tricover.text import tr
from tricover.threads import thread_count

LONG_RUN = 60.0  # seconds; beyond it the user is offered a sample
QUICK_CELLS = 3_000_000  # cells × fits that never make a long run
PROBES = 256


def estimate_seconds(table: Table, settings: Settings) -> float:
    """Rough, since the factors below are rules of thumb. 0 for a study too small to be worth probing."""
    studied = min(table.rows, settings.sample or table.rows)
    if studied * len(table.columns) * settings.folds * settings.repeats < QUICK_CELLS and settings.fold_column is None:
        return 0.0
    with part(1.0, tr("Preparing the data")), announcing_compilation():
        dataset = prepare(table, settings, column_roles(table, settings))
        plan, rows = plan_of(settings, dataset.is_regression), stratified_sample(dataset, settings.sample)
        splits = make_splits(table, dataset, rows, settings)
        values, labels = dataset.values[rows], dataset.learning_labels(rows)
        points = fit_metric(dataset.schema.attributes, values, labels).place(values)
        Index(points[:2]).nearest(points[:2], 1)  # loading the kernels is no part of the study's time
        started = perf_counter()
        index = Index(points)
        arranging = perf_counter() - started
        probes = np.arange(0, len(rows), len(rows) // PROBES + 1)
        nearest = index.nearest(points[probes], min(plan.depth, len(rows)))[0]
        query = (perf_counter() - started - arranging) / len(probes)

    # Rows with another class among their first neighbours stand for those that become centres or boundary cases.
    mixed = float(np.mean((labels[nearest[:, :5]] != labels[probes, None]).any(axis=1)))
    fits, count, cores = sum(len(split.tested) for split in splits) + 1, len(rows), min(thread_count(), 4)
    per_fit, per_case = 5 * arranging / cores, 0.0
    if "votes" in plan.families:
        per_fit += plan.chooses_k * min(count, INNER_CASES) * query
        per_case += query
    if "covers" in plan.families:
        per_fit += (1 + plan.chooses_k) * (3 * arranging / cores + 0.4 * mixed * count * query)
        per_case += 2 * mixed * query
    if "plus" in plan.families:
        per_fit += (1.0 + 20 * arranging) / cores + 4 * min(count, max(INNER_CASES, count / 10)) * query
        per_case += 5 * query
    cleaning = (plan.cleaning.tomek != "off") + (plan.cleaning.subset != "off")
    return fits * (per_fit + cleaning * count * query / 2) + len(splits) * count * per_case
