"""How long a study will take, judged from a small probe of the search on the real rows."""

from time import perf_counter

import numpy as np

from tricover.distance.metric import fit_metric
from tricover.distance.search.index import Index
from tricover.methods.registry import learners_named
from tricover.models.fitting import MAX_LEAVE_ONE_OUT_CASES
from tricover.progress import part
from tricover.settings.study import Settings
from tricover.studies.compiling import announcing_compilation
from tricover.studies.folds import make_splits
from tricover.studies.preparing import Preparer
from tricover.table.table import Table
from tricover.text import tr
from tricover.threads import thread_count

LONG_RUN = 60.0  # seconds; beyond it the user is offered a sample
QUICK_CELLS = 3_000_000  # cells × fits that never make a long run
PROBES, PROBE_ROWS = 24, 64
SEARCHES = 0.45  # for each case and unit of effort


def estimate_seconds(table: Table, settings: Settings, preparer: Preparer | None = None) -> float:
    """Rough, since the factors below are rules of thumb. 0 for a study too small to be worth probing."""
    studied = min(table.rows, settings.sample or table.rows)
    if studied * len(table.columns) * settings.folds * settings.repeats < QUICK_CELLS and settings.fold_column is None:
        return 0.0
    with part(1.0, tr("Preparing the data")), announcing_compilation():
        ready = (preparer or Preparer()).study(table, settings)
        dataset, plan, rows = ready.dataset, ready.plan, ready.rows
        splits = make_splits(dataset, rows, ready.lots, ready.splitting, ready.settings)
        values, labels = dataset.values[rows], dataset.discrete_target(rows)
        points = fit_metric(dataset.schema.attributes, values, labels).transform(values)
        index, depth = Index(points), min(plan.max_k, len(rows))
        # A study asks about rows that lie close together, which is quicker than asking about scattered ones.
        probes = np.unique(index.nearest(points[:: len(rows) // PROBES + 1], min(PROBE_ROWS, len(rows)))[0].clip(0))
        started = perf_counter()
        index.nearest(points[probes], depth)
        query = (perf_counter() - started) / len(probes)

    fits, count, families = sum(len(split.tested) for split in splits) + 1, len(rows), learners_named(plan.learners)
    cleaning = (settings.cleaning.tomek != "off") + (settings.cleaning.subset != "off")
    searches = SEARCHES * sum(family.effort for family in families)
    per_fit = searches * min(count, max(MAX_LEAVE_ONE_OUT_CASES, count / 10)) + cleaning * count / 2
    shape = count, len(dataset.schema.attributes), len(dataset.schema.classes)
    learning = sum(family.fit_seconds(*shape) for family in families) / min(thread_count(), fits)
    return fits * (per_fit * query + learning) + len(splits) * count * searches * query
