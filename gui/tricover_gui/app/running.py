"""Run, after a word of warning if it will take long."""

from PySide6.QtWidgets import QWidget

from tricover.text import tr
from tricover_gui.app.status import duration
from tricover_gui.document.document import Document
from tricover_gui.widgets.messages import ask

SAMPLE_SECONDS = 20.0  # what the offered sample aims at
LEAST_SAMPLE = 1000


def start_run(window: QWidget, document: Document) -> None:
    from tricover.studies import estimate

    project = document.project
    assert project is not None
    table, settings, earlier = project.table, project.settings, project.study

    def seconds_needed() -> float:
        is_served = earlier is not None and earlier.table is table and earlier.serves(settings)
        return 0.0 if is_served else estimate.estimate_seconds(table, settings)

    def run_sample(rows: int) -> None:
        document.edit(tr("Sample"), sample=rows)
        document.run()

    def decide(seconds: float) -> None:
        if seconds <= estimate.LONG_RUN:
            document.run()
            return
        rows = min(settings.sample or table.rows, table.rows)
        sample = max(LEAST_SAMPLE, int(float(f"{rows * SAMPLE_SECONDS / seconds:.1g}")))
        question = tr("This study of {rows:,} rows will take about {time}.", rows=rows, time=duration(seconds))
        answers = {tr("Run it"): document.run}
        if sample < rows:
            question += "\n\n" + tr("A stratified sample keeps the class shares and gives a first answer sooner.")
            answers[tr("Run a sample of {rows:,} rows", rows=sample)] = lambda: run_sample(sample)
        ask(window, question, answers)

    document.jobs.submit("run", seconds_needed, decide)
