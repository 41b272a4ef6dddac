"""Running the folds on a Dask cluster. Dask exchanges pickles, so the cluster must be a trusted one."""

from collections.abc import Sequence
from concurrent.futures import wait
from pkgutil import resolve_name
from typing import Any

from threadpoolctl import threadpool_limits

from tricover.errors import InputError
from tricover.features.dataset import Dataset
from tricover.progress import advance
from tricover.studies.jobs import Job, Runner, run_job
from tricover.studies.study import Fold
from tricover.text import tr
from tricover.version import __version__

CONNECT_SECONDS = 10
POLL_SECONDS = 0.2  # how often progress is reported, and so how soon a run can be cancelled


def _dataset_task(dataset: Dataset) -> Dataset:
    """Return the dataset. It travels as a task, not scattered, so the scheduler can resend it if a worker is lost."""
    return dataset


def _run_on_worker(dataset: Dataset, job: Job, client_version: str) -> Fold:
    """Run one job. The message is read at the client, so “theirs” is this worker's version."""
    if client_version != __version__:
        raise InputError(
            tr("The cluster runs TriCover {theirs}, but this is {ours}.", theirs=__version__, ours=client_version)
        )
    threadpool_limits(1)  # as in `run_here`
    return run_job(dataset, job)


def cluster_runner(address: str) -> Runner:
    """Return a runner that sends a study's jobs to the Dask scheduler at this address."""
    try:
        from distributed import Client, KilledWorker
    except ImportError:
        raise InputError(tr("--cluster needs Dask. Install TriCover with its “cluster” extra.")) from None

    def run_on_cluster(dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
        try:
            with Client(address, timeout=CONNECT_SECONDS, set_as_default=False) as client:
                _check_installed(client)
                return _run_jobs(client, dataset, jobs)
        except (OSError, ImportError, KilledWorker) as error:
            raise InputError(tr("The cluster at {address} failed: {reason}", address=address, reason=error)) from None

    return run_on_cluster


def _check_installed(client: Any) -> None:
    """Refuse a cluster that lacks TriCover. The scheduler unpickles the tasks, so it needs it as the workers do.

    The check sends only a function of the standard library, which can be unpickled anywhere.
    """
    name_to_import = "tricover.studies.cluster:CONNECT_SECONDS"
    try:
        client.run_on_scheduler(resolve_name, name_to_import)
        client.run(resolve_name, name_to_import)
    except ImportError as error:
        raise InputError(
            tr(
                "Install TriCover {version} on the cluster's scheduler and on each worker: {reason}",
                version=__version__,
                reason=error,
            )
        ) from None


def _run_jobs(client: Any, dataset: Dataset, jobs: Sequence[Job]) -> list[Fold]:
    """Return each job's fold, in the order of the jobs."""
    dataset_future = client.submit(_dataset_task, dataset, pure=False)
    executor = client.get_executor(pure=False)
    futures = [executor.submit(_run_on_worker, dataset_future, job, __version__) for job in jobs]
    pending = set(futures)
    while pending:
        done, pending = wait(pending, timeout=POLL_SECONDS)
        for future in done:
            future.result()  # raises a failed job's error at once
        if client.nthreads():
            label = tr("Running on the cluster")
        else:
            label = tr("Waiting for the cluster to have a worker")
        advance(len(done) / len(jobs), label)
    return [future.result() for future in futures]
