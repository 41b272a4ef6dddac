import sys
import threading

import pytest
from distributed import LocalCluster

from tests.samples import FIVE_TO_ONE, credit_frame, study_of
from tricover.errors import InputError
from tricover.progress import watching
from tricover.studies.cluster import cluster_runner
from tricover.studies.results import Results
from tricover.studies.running import run_study


def test_a_cluster_gives_the_same_results_though_it_loses_a_worker(tmp_path):
    here = study_of(credit_frame(), tmp_path, losses=FIVE_TO_ONE, repeats=8)
    options = {"host": "127.0.0.1", "dashboard_address": None, "local_directory": tmp_path, "silence_logs": 50}
    with LocalCluster(
        n_workers=2, threads_per_worker=1, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}, **options
    ) as cluster:
        killed = threading.Event()

        def kill_one_midway(share, _label):
            if 0.03 < share < 1 and not killed.is_set():
                killed.set()
                cluster.workers[0].process.process._process.kill()

        with watching(kill_one_midway):
            study = run_study(here.study.table, here.settings, cluster_runner(cluster.scheduler_address))
    there = Results(study, here.settings)
    assert killed.is_set()
    assert (there.probabilities("ctk-plus") == here.probabilities("ctk-plus")).all()
    for method, outcome in here.outcomes.items():
        assert (there.outcomes[method].answers == outcome.answers).all()
        assert (there.outcomes[method].repeat_losses == outcome.repeat_losses).all()


def test_without_dask_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match="“cluster” extra"):
        cluster_runner("unused")
