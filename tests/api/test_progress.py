"""Long work shows its progress to a person, and stops when it is interrupted."""

import io
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import tricover
from tests.samples import credit_frame
from tricover import threads
from tricover.api import progress_display
from tricover.errors import Cancelled
from tricover.progress import advance, watching


class Terminal(io.StringIO):
    def isatty(self):
        return True


def small_study():
    return tricover.study(credit_frame(), target="class", methods="knn-cost", folds=3)


@pytest.fixture
def every_call_is_long(monkeypatch):
    monkeypatch.setattr(progress_display, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress_display, "SECONDS_BETWEEN_UPDATES", 0)


def standard_error_of(call, monkeypatch, stream_class=Terminal):
    stream = stream_class()
    monkeypatch.setattr(sys, "stderr", stream)
    call()
    return stream.getvalue()


def test_a_terminal_gets_one_line_that_is_erased_at_the_end(every_call_is_long, monkeypatch):
    written = standard_error_of(small_study, monkeypatch)
    *lines, last_line, after_it = written.split("\r")
    assert "\n" not in written and any("Fitting model" in line for line in lines)
    assert last_line == " " * max(map(len, lines)) and after_it == ""


def test_scoring_shows_its_progress_too(every_call_is_long, monkeypatch):
    result = small_study()
    assert "Deciding the cases" in standard_error_of(lambda: result.score(credit_frame(seed=1)), monkeypatch)


def test_an_estimator_shows_its_progress_too(every_call_is_long, monkeypatch):
    X = credit_frame()
    y = X.pop("class")
    classifier = tricover.CostSensitiveClassifier(methods="knn-cost")
    written = standard_error_of(lambda: classifier.fit(X, y).predict(X), monkeypatch)
    assert "Fitting" in written and "Deciding the cases" in written


def test_a_quick_call_shows_nothing(monkeypatch):
    monkeypatch.setattr(progress_display, "QUIET_SECONDS", float("inf"))
    assert standard_error_of(small_study, monkeypatch) == ""


def test_a_pipe_gets_nothing(every_call_is_long, monkeypatch):
    assert standard_error_of(small_study, monkeypatch, io.StringIO) == ""


def test_the_thread_of_a_service_shows_nothing(every_call_is_long, monkeypatch):
    with ThreadPoolExecutor(1) as pool:
        assert standard_error_of(lambda: pool.submit(small_study).result(), monkeypatch) == ""


def test_a_caller_that_watches_gets_the_reports_instead(every_call_is_long, monkeypatch):
    fractions = []
    with watching(lambda fraction_done, label: fractions.append(fraction_done)):
        assert standard_error_of(small_study, monkeypatch) == ""
    assert fractions[-1] == pytest.approx(1)


def test_an_interrupt_stops_the_threads_that_have_started(monkeypatch):
    has_started = threading.Event()
    is_interrupted = threading.Event()
    outcomes = []

    def work(_item):
        has_started.set()
        is_interrupted.wait()
        try:
            advance()
            outcomes.append("went on")
        except Cancelled:
            outcomes.append("stopped")

    def interrupted_wait(*_arguments, **_options):
        has_started.wait()
        raise KeyboardInterrupt

    monkeypatch.setattr(threads, "thread_count", lambda: 2)
    monkeypatch.setattr(threads, "wait", interrupted_wait)
    with progress_display.showing_progress(is_fitting=True), ThreadPoolExecutor(1) as pool:
        with pytest.raises(KeyboardInterrupt):
            threads.side_by_side(work, range(3), pool)
        is_interrupted.set()
    assert outcomes == ["stopped"]
    monkeypatch.undo()
    assert small_study().summary["folds"] == 3
