"""Running the folds on a Dask cluster. Dask exchanges pickles, so the cluster must be a trusted one."""

from collections.abc import Sequence
from concurrent.futures import wait
from pkgutil import resolve_name
from typing import Any

from threadpoolctl import threadpool_limits

from tricover import __version__
from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.studies.jobs import Job, Runner, run_job
from tricover.studies.study import Fold
from tricover.text import tr

CONNECT_SECONDS = 10


def _held(dataset: Dataset) -> Dataset:
    """Sent as a task, not scattered, so that the scheduler can send it again when a worker is lost."""
    return dataset


def _run_on_worker(dataset: Dataset, job: Job, version: str) -> Fold:
    if version != __version__:
        raise InputError(
            tr("The cluster runs TriCover {theirs}, but this is {ours}.", theirs=__version__, ours=version)
        )
    threadpool_limits(1)
    return run_job(dataset, job)


def cluster_runner(address: str) -> Runner:
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError(tr("--cluster needs Dask. Install TriCover with its “cluster” extra.")) from None

    def run_on_cluster(dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
        try:
            with Client(address, timeout=CONNECT_SECONDS, set_as_default=False) as client:
                _check_installed(client)
                return _run_with(client, dataset, jobs)
        except (OSError, ImportError, KilledWorker) as error:
            raise InputError(tr("The cluster at {address} failed: {reason}", address=address, reason=error)) from None

    return run_on_cluster


def _check_installed(client: Any) -> None:
    """The scheduler unpickles the tasks, so it needs TriCover as the workers do. This question does not."""
    try:
        for run in (client.run_on_scheduler, client.run):
            run(resolve_name, "tricover.studies.cluster:CONNECT_SECONDS")
    except ImportError as error:
        raise InputError(
            tr(
                "Install TriCover {version} on the cluster's scheduler and on each worker: {reason}",
                version=__version__,
                reason=error,
            )
        ) from None


def _run_with(client: Any, dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
    shared = client.submit(_held, dataset, pure=False)
    executor = client.get_executor(pure=False)
    futures = [executor.submit(_run_on_worker, shared, job, __version__) for job in jobs]
    pending = set(futures)
    while pending:
        done, pending = wait(pending, timeout=0.2)
        for future in done:
            future.result()
        label = tr("Running on the cluster") if client.nthreads() else tr("Waiting for the cluster to have a worker")
        advance(len(done) / len(jobs), label)
    return [future.result() for future in futures]
