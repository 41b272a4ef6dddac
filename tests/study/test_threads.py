import pytest

from tricover import threads


@pytest.mark.parametrize(
    ("n_cores", "n_jobs", "expected"), [(1, 11, 1), (2, 11, 3), (2, 10, 2), (4, 11, 6), (16, 11, 11), (2, 1, 1)]
)
def test_the_last_round_of_jobs_fills_the_cores(n_cores, n_jobs, expected, monkeypatch):
    monkeypatch.delenv("TRICOVER_THREADS", raising=False)
    monkeypatch.setattr(threads, "_core_count", lambda: n_cores)
    assert threads.concurrent_job_count(n_jobs) == expected


def test_a_limit_on_the_threads_limits_the_jobs(monkeypatch):
    monkeypatch.setenv("TRICOVER_THREADS", "2")
    assert threads.concurrent_job_count(11) == 2
