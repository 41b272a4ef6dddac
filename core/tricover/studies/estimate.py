"""How long a study will take, judged from a small probe of the search on the real rows."""

from time import perf_counter

import numpy as np

from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.methods.fitting import INNER_CASES
from tricover.methods.registry import families_named
from tricover.progress import part
from tricover.settings.study import Settings
from tricover.studies.compiling import announcing_compilation
from tricover.studies.folds import make_splits
from tricover.studies.preparing import prepared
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
        ready = prepared(table, settings)
        dataset, plan, rows = ready.dataset, ready.plan, ready.rows
        splits = make_splits(dataset, rows, ready.lots, ready.splitting, ready.settings)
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
    effort = sum(family.effort for family in families_named(plan.families))
    per_fit = effort * (
        4 * arranging / cores + (min(count, max(INNER_CASES, count / 10)) + 0.1 * mixed * count) * query
    )
    per_case = effort * query
    cleaning = (plan.cleaning.tomek != "off") + (plan.cleaning.subset != "off")
    return fits * (per_fit + cleaning * count * query / 2) + len(splits) * count * per_case
