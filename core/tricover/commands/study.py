"""`tricover study`: cross-validate the methods, and write the report, the decisions and a project."""

from argparse import Namespace

from tricover.api.studies import StudyResult
from tricover.commands.console import print_assumptions, print_notice, progress_on_stderr
from tricover.commands.desktop import Desktop, painter_of
from tricover.commands.setting_options import given_settings
from tricover.conversions import settings_of, table_of
from tricover.errors import InputError
from tricover.progress import part
from tricover.reports.folder import check_folder, checked_formats
from tricover.reports.output_names import check_folder_name
from tricover.settings.study import Settings
from tricover.studies import estimate
from tricover.studies.jobs import Runner, run_here
from tricover.studies.preparing import Preparer
from tricover.studies.results import Results
from tricover.studies.running import run_study
from tricover.table.table import Table
from tricover.text import tr
from tricover.views.assumptions import assumptions
from tricover.views.drivers import driver_effect_sentences, driver_sentence
from tricover.views.identity import identity_sentence
from tricover.views.verdict import unit_sentence, verdict_text

LARGE_CELLS = 1_000_000  # below this, estimating the time would be a noticeable part of it


def run(options: Namespace, desktop: Desktop) -> None:
    settings, loss_notices = settings_of(options.settings, options.ignore, **given_settings(options))
    formats = checked_formats(options.format)
    if settings.target is None:
        raise InputError(tr("Name the target column with --target."))
    inputs = [path for path in (options.file, options.losses, options.settings) if path is not None]
    check_folder_name(options.out)
    check_folder(options.out, formats, inputs)
    runner = _fold_runner(options.cluster)
    preparer = Preparer()

    with progress_on_stderr():
        with part(0.02, tr("Reading the file")):
            table = table_of(options.file, settings.reading, loss_notices)
        if options.cluster is None:
            _warn_if_long(table, settings, preparer)
        with part(0.96):
            results = Results(run_study(table, settings, runner, preparer=preparer), settings)
        with part(0.02, tr("Writing the report")):
            result = StudyResult(results, inputs)
            result.write(options.out, formats, painter_of(desktop), options.appendix)

    for notice in results.notices:
        print_notice(notice)
    print(verdict_text(results))
    print(f"{driver_sentence(result.policy())} {unit_sentence(results)}".strip())
    for sentence in driver_effect_sentences(results, result.policy()):
        print(f"  {sentence}")
    print_assumptions(assumptions(results))
    print(identity_sentence(result.policy()))
    print(
        tr(
            "The recommended method is {method}. The report is in {path}.",
            method=results.recommended,
            path=options.out / "report.html",
        )
    )


def _fold_runner(cluster_address: str | None) -> Runner:
    if cluster_address is None:
        return run_here

    from tricover.studies.cluster import cluster_runner

    return cluster_runner(cluster_address)


def _warn_if_long(table: Table, settings: Settings, preparer: Preparer) -> None:
    if table.rows * len(table.columns) <= LARGE_CELLS:
        return
    with part(0.0):
        seconds = estimate.estimate_seconds(table, settings, preparer)
    if seconds > estimate.LONG_RUN:
        print_notice(
            tr(
                "This will take roughly {minutes:,.0f} min. For a first answer sooner, use --sample.",
                minutes=seconds / 60,
            )
        )
