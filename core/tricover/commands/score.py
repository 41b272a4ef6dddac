"""`tricover score`: decide new cases with a saved project or model."""

from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from tricover.api.models import load
from tricover.commands.console import print_assumptions, print_notice, progress_on_stderr
from tricover.commands.desktop import Desktop, painter_of
from tricover.conversions import settings_of
from tricover.errors import InputError
from tricover.files import Writer, check_outputs, write_files
from tricover.kernels.interpreting import expect_short_process
from tricover.progress import part
from tricover.project.live import LiveModel
from tricover.reports.decisions import scored_sheet
from tricover.reports.folder import format_of, report_writers
from tricover.reports.health_files import health_report, health_sheet, health_summary
from tricover.reports.output_names import JSON_SUFFIXES, TABLE_SUFFIXES, check_file_name, write_table
from tricover.reports.summary_file import write_json
from tricover.scoring.batch import Batch
from tricover.scoring.health import Health, health_of
from tricover.scoring.outcomes import read_outcomes, with_outcomes
from tricover.text import tr
from tricover.views.batches import batch_sentences
from tricover.views.health import loss_sentences, status_line
from tricover.views.identity import identity_sentence
from tricover.views.real_figures import real_figure_sentences


def run(options: Namespace, desktop: Desktop) -> None:
    expect_short_process()
    inputs = [options.project, options.file, options.settings, options.outcomes]
    _check_outputs(options, inputs)

    with progress_on_stderr():
        with part(0.1, tr("Reading the file")):
            model = load(options.project)
            settings, _ = settings_of(options.settings)
        with part(0.8):
            batch = model.batch(
                options.file, options.method, dict(options.map), settings.reading, capacity_by=options.capacity_by
            )
        if options.outcomes is not None:
            outcomes = read_outcomes(batch.policy, options.outcomes, settings.reading)
            batch = with_outcomes(batch, outcomes, options.id)
        health = health_of(batch)
        chosen = model.with_verdict(options.method)
        write_files(_writers(options, batch, health, chosen, desktop), inputs)

    for notice in (*model.notices, *batch.notices):
        print_notice(notice)
    print(identity_sentence(batch.policy))
    print(tr("The study's conclusion: {verdict}", verdict=chosen.verdict))
    print_assumptions(chosen.assumptions)
    print(" ".join(batch_sentences(batch)))
    for sentence in (*loss_sentences(batch, health), *real_figure_sentences(batch, health)):
        print(sentence)
    print(status_line(batch, health))


def _check_outputs(options: Namespace, inputs: Sequence[Path | None]) -> None:
    """Refuse an output that cannot be written, before the work starts."""
    outputs = [path for path in (options.out, options.summary, options.report) if path is not None]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise InputError(tr("Two of the output files have the same name. Give each a different name."))
    check_outputs(outputs, inputs)
    check_file_name(options.out, TABLE_SUFFIXES)
    if options.summary is not None:
        check_file_name(options.summary, JSON_SUFFIXES)
    if options.report is not None:
        format_of(options.report)


def _writers(
    options: Namespace, batch: Batch, health: Health, model: LiveModel, desktop: Desktop
) -> dict[Path, Writer]:
    """Return, for each output that was asked for, the function that writes it."""
    sheet = scored_sheet(batch)
    writers: dict[Path, Writer] = {options.out: lambda file: write_table(sheet, options.out, file)}
    if options.summary is not None:
        summary = health_summary(batch, health, model.verdict, list(model.assumptions))
        writers[options.summary] = lambda file: write_json(summary, file)
    if options.report is not None:
        report = health_report(batch, health)
        writers |= report_writers([options.report], lambda: health_sheet(batch), report, painter_of(desktop))
    return writers
