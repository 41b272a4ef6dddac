"""The Run action, which warns first if the study will take long."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tricover.text import tr
from tricover_gui.app.status import duration_text
from tricover_gui.document.document import Document, reusable_study
from tricover_gui.widgets.messages import ask

SAMPLE_SECONDS = 20.0  # The sample that is offered should take about this long.
MIN_SAMPLE_ROWS = 1000


def start_run(window: QWidget, document: Document) -> None:
    """Estimate the study's time in a job, and then run it or ask."""
    from tricover.studies import estimate

    project = document.project
    assert project is not None

    def estimate_seconds() -> float:
        if reusable_study(project) is not None:
            return 0.0
        return estimate.estimate_seconds(project.table, project.settings, document.preparer)

    def run_or_ask(seconds: float) -> None:
        if seconds <= estimate.LONG_RUN:
            document.run()
            return
        rows = project.table.rows
        if project.settings.sample is not None:
            rows = min(project.settings.sample, rows)
        _ask_before_long_run(window, document, rows, seconds)

    document.jobs.submit("run", estimate_seconds, run_or_ask)


def _ask_before_long_run(window: QWidget, document: Document, rows: int, seconds: float) -> None:
    question = tr("This study of {rows:,} rows will take about {time}.", rows=rows, time=duration_text(seconds))
    answers = {tr("Run it"): document.run}
    sample_rows = _quick_sample_size(rows, seconds)
    if sample_rows < rows:
        question += "\n\n" + tr("A random sample with the same share of each class gives a first answer sooner.")
        answers[tr("Run a sample of {rows:,} rows", rows=sample_rows)] = partial(_run_sample, document, sample_rows)
    ask(window, question, answers)


def _quick_sample_size(rows: int, seconds: float) -> int:
    """Return a round number of rows that would take about SAMPLE_SECONDS, if time is proportional to rows."""
    exact_size = rows * SAMPLE_SECONDS / seconds
    to_one_digit = int(float(f"{exact_size:.1g}"))
    return max(MIN_SAMPLE_ROWS, to_one_digit)


def _run_sample(document: Document, rows: int) -> None:
    document.edit(tr("Sample"), sample=rows)
    document.run()
