"""The command line. With no command, it opens the window.

Each command imports what it needs when it runs, so that the window and `--help` do not wait for the engine.
"""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, NoReturn, Protocol

from tricover import __version__
from tricover.errors import InputError
from tricover.progress import part, watching
from tricover.shell import prepare_output
from tricover.text import tr

if TYPE_CHECKING:
    from tricover.reports.folder import Painter
    from tricover.settings.study import Settings
    from tricover.table.table import Table

LARGE_CELLS = 1_000_000  # below this, estimating the time would be a noticeable part of it
COMMANDS = ("inspect", "study", "score", "export", "shortcut")


class Desktop(Protocol):
    """What the commands need Qt for. The launcher supplies it."""

    def open_window(self, path: Path | None) -> int: ...

    def add_shortcut(self) -> Sequence[Path | str]: ...

    def use_language(self, code: str) -> None: ...

    def start_painter(self) -> None: ...

    def painter(self) -> Painter: ...


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See “{self.prog} --help”.")


def window_parser() -> Parser:
    parser = Parser(
        prog="tricover",
        description="Decisions whose mistakes cost unequal amounts. With no command, the window opens.",
        epilog=f"Commands, each with its own --help: {', '.join(COMMANDS)}.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="a table or a .tricover project to open")
    parser.add_argument("--version", action="version", version=f"TriCover {__version__}")
    parser.set_defaults(act=open_window)
    return parser


def command_parser() -> Parser:
    parser = Parser(prog="tricover")
    commands = parser.add_subparsers(required=True)

    def command(name: str, act: object, description: str) -> Parser:
        own = commands.add_parser(name, description=description)
        own.add_argument("--language", choices=("en", "zh_CN"), default="en", help="of reports and messages")
        own.set_defaults(act=act)
        return own

    inspect = command("inspect", inspect_file, "Show how a file is read.")
    inspect.add_argument("file", type=Path)
    inspect.add_argument("--json", action="store_true", help="print JSON")
    inspect.add_argument("--settings", type=Path, help="a TOML file whose [reading] table overrides the reader")

    study = command("study", study_file, "Cross-validate the methods; write a report, the decisions and a project.")
    study.add_argument("file", type=Path)
    study.add_argument("--target", metavar="COLUMN", help="the column of true classes or values")
    study.add_argument("--out", type=Path, required=True, metavar="FOLDER")
    study.add_argument(
        "--loss", dest="losses", type=Path, metavar="LOSS.csv", help="rows are actions, columns are true classes"
    )
    study.add_argument("--settings", type=Path, metavar="SETTINGS.toml", help="the other options override it")
    study.add_argument("--ignore", action="append", default=[], metavar="COLUMN", help="may be repeated")
    study.add_argument("--methods", type=listed, metavar="knn,ctk,...", help="default: every method that applies")
    study.add_argument("--task", choices=("classify", "regress"), help="how to read the target")
    study.add_argument("--k", type=whole_or_auto, help="default: auto, chosen inside the training rows")
    study.add_argument("--radius", choices=("own-class", "midpoint", "other-class"), help="the covers' radius rule")
    study.add_argument("--review-budget", type=float, metavar="SHARE", help="defer at most this share, such as 0.1")
    study.add_argument(
        "--capacity",
        type=limit_of,
        action="append",
        metavar="ACTION=LIMIT",
        help="a share below 1, or a count; may be repeated",
    )
    study.add_argument("--current", metavar="COLUMN", help="it holds today's decisions, which are the ones to beat")
    study.add_argument(
        "--protect", action="append", metavar="COLUMN", help="never an attribute; results are given by its groups"
    )
    study.add_argument("--norm", choices=("euclidean", "manhattan"), help="how the attributes' differences add up")
    study.add_argument("--split", choices=("auto", "random"), help="auto keeps related rows together or in time order")
    study.add_argument("--seed", type=int, metavar="N")
    study.add_argument("--folds", type=int, metavar="N", help="default: 10")
    study.add_argument("--repeats", type=int, metavar="N")
    study.add_argument("--sample", type=int, metavar="ROWS", help="study a stratified sample")
    folds = study.add_mutually_exclusive_group()
    folds.add_argument("--fold-column", metavar="COLUMN", help="each of its values is a fold")
    folds.add_argument("--group-column", metavar="COLUMN", help="rows that share a value stay in one fold")
    folds.add_argument("--time-column", metavar="COLUMN", help="train on earlier rows only")
    study.add_argument("--format", type=listed, action="extend", default=[], metavar="pdf,xlsx", help="beside HTML")
    study.add_argument("--cluster", metavar="ADDRESS", help="run the folds on this trusted Dask scheduler")

    score = command("score", score_file, "Decide new cases with a saved project.")
    score.add_argument("project", type=Path)
    score.add_argument("file", type=Path)
    score.add_argument("--out", type=Path, required=True, metavar="DECISIONS.csv", help="or .tsv, or .xlsx")
    score.add_argument("--method", metavar="NAME", help="default: the recommended one")
    score.add_argument("--map", nargs=2, action="append", default=[], metavar=("TRAINING", "NEW"), help="column names")
    score.add_argument("--settings", type=Path, help="a TOML file whose [reading] table overrides the reader")
    score.add_argument("--summary", type=Path, metavar="FILE.json", help="the file's health, for programs")
    score.add_argument("--report", type=Path, metavar="FILE", help="the same for people: .html, .pdf or .xlsx")
    score.add_argument("--outcomes", type=Path, metavar="FILE", help="the truth, to be joined by an identifier")
    score.add_argument("--id", metavar="COLUMN", help="that identifier; default: one that both files have")

    export = command("export", export_model, "Write a project's model alone, for whoever is to run it.")
    export.add_argument("project", type=Path)
    export.add_argument("--out", type=Path, required=True, metavar="MODEL.tricover")
    export.add_argument("--method", metavar="NAME", help="default: the recommended one")

    command("shortcut", add_to_menu, "Add TriCover to the start menu, and open .tricover files with it.")
    return parser


def listed(text: str) -> list[str]:
    return [name.strip().lower() for name in text.split(",") if name.strip()]


def limit_of(text: str) -> tuple[str, float]:
    action, _, limit = text.rpartition("=")
    with suppress(ValueError):
        if action.strip():
            return action.strip(), float(limit.removesuffix("%")) / (100 if limit.endswith("%") else 1)
    raise argparse.ArgumentTypeError(f"write it like call=0.2 or call=500, not “{text}”")


def whole_or_auto(text: str) -> int | str:
    if text == "auto":
        return text
    if not text.strip().isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"K must be a whole number of at least 1, or auto, not “{text}”")
    return int(text)


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


@contextmanager
def progress_on_stderr() -> Iterator[None]:
    """A line now and then. After a fault or Ctrl+C, the threads that are still at work stop at their next report."""
    from tricover.studies.compiling import is_compiling, work_clock

    started = last = monotonic()
    begun = work_clock()
    is_over = False

    def report(share: float, label: str) -> None:
        nonlocal last
        if is_over:
            raise KeyboardInterrupt
        if monotonic() - last > max(1.0, (last - started) / 5) and label:
            last = monotonic()
            left = (
                tr("about {seconds:,.0f} s left", seconds=(work_clock() - begun) * (1 - share) / share)
                if share > 0.05 and not is_compiling()
                else ""
            )
            say(f"{share:4.0%}  {label}  {left}".rstrip())

    try:
        with watching(report):
            yield
    finally:
        is_over = True


def open_window(options: argparse.Namespace) -> int:
    return int(options.desktop.open_window(options.file))


def inspect_file(options: argparse.Namespace) -> int:
    from tricover.api import settings_of, table_of
    from tricover.reading.describe import describe, describe_text

    table = table_of(options.file, settings_of(options.settings)[0].reading)
    print(json.dumps(describe(table), indent=2) if options.json else describe_text(table))
    return 0


def warn_if_long(table: Table, settings: Settings) -> None:
    from tricover.studies.estimate import LONG_RUN, estimate_seconds

    with part(0.0):
        seconds = estimate_seconds(table, settings)
    if seconds > LONG_RUN:
        say(
            tr(
                "This will take roughly {minutes:,.0f} min. For a first answer sooner, use --sample.",
                minutes=seconds / 60,
            )
        )


def painter_of(desktop: Desktop) -> Painter | None:
    from tricover.reports.folder import no_plots_notice

    try:
        return desktop.painter()
    except ImportError as error:
        say(no_plots_notice(error))
        return None


def study_file(options: argparse.Namespace) -> int:
    options.desktop.start_painter()

    from tricover.api import StudyResult, settings_of, table_of
    from tricover.reports.folder import check_folder, checked_formats
    from tricover.reports.output_names import check_folder_name
    from tricover.settings.study import Settings
    from tricover.studies.results import Results
    from tricover.studies.running import Runner, run_here, run_study
    from tricover.views.verdict import verdict_text

    given = {name: value for name, value in vars(options).items() if name in Settings.model_fields}
    given["capacity"] = options.capacity and dict(options.capacity)
    settings, notices = settings_of(options.settings, options.ignore, **given)
    formats = checked_formats(options.format)
    if settings.target is None:
        raise InputError(tr("Name the target column with --target."))
    inputs = [path for path in (options.file, options.losses, options.settings) if path is not None]
    check_folder_name(options.out)
    check_folder(options.out, formats, inputs)
    runner: Runner = run_here
    if options.cluster is not None:
        from tricover.studies.cluster import cluster_runner

        runner = cluster_runner(options.cluster)
    with progress_on_stderr():
        with part(0.02, tr("Reading the file")):
            table = table_of(options.file, settings.reading, notices)
        if table.rows * len(table.columns) > LARGE_CELLS and options.cluster is None:
            warn_if_long(table, settings)
        with part(0.96):
            results = Results(run_study(table, settings, runner), settings)
        with part(0.02, tr("Writing the report")):
            StudyResult(results, inputs).write(options.out, formats, painter_of(options.desktop))
    for notice in results.notices:
        say(notice)
    print(verdict_text(results))
    print(tr("Recommended: {method}. See {path}.", method=results.recommended, path=options.out / "report.html"))
    return 0


def score_file(options: argparse.Namespace) -> int:
    from tricover.api import cases_of, load, settings_of
    from tricover.files import Writer, check_outputs, write_files
    from tricover.reports.decisions import scored_sheet
    from tricover.reports.folder import format_of, report_writers
    from tricover.reports.health_files import health_report, health_sheet, health_summary
    from tricover.reports.output_names import JSON_SUFFIXES, TABLE_SUFFIXES, check_file_name, write_table
    from tricover.reports.summary_file import write_json
    from tricover.scoring.health import health_of
    from tricover.scoring.revisiting import with_outcomes
    from tricover.views.batches import batch_sentences
    from tricover.views.health import loss_sentences, status_line

    inputs = [options.project, options.file, options.settings, options.outcomes]
    outputs = [path for path in (options.out, options.summary, options.report) if path is not None]
    if len({path.resolve() for path in outputs}) < len(outputs):
        raise InputError(tr("Give each output a name of its own."))
    check_outputs(outputs, inputs)
    check_file_name(options.out, TABLE_SUFFIXES)
    if options.summary is not None:
        check_file_name(options.summary, JSON_SUFFIXES)
    if options.report is not None:
        format_of(options.report)
    with progress_on_stderr():
        with part(0.1, tr("Reading the file")):
            model, reading = load(options.project), settings_of(options.settings)[0].reading
        with part(0.8):
            batch = model.batch(options.file, options.method, dict(options.map), reading)
        if options.outcomes is not None:
            batch = with_outcomes(batch, cases_of(batch.policy, options.outcomes, reading), options.id)
        health, sheet = health_of(batch), scored_sheet(batch)
        writers: dict[Path, Writer] = {options.out: lambda file: write_table(sheet, options.out, file)}
        if options.summary is not None:
            writers[options.summary] = lambda file: write_json(health_summary(batch, health, model.verdict), file)
        if options.report is not None:
            report = health_report(batch, health)
            writers |= report_writers(
                [options.report], lambda: health_sheet(batch), report, painter_of(options.desktop)
            )
        write_files(writers, inputs)
    for notice in (*model.notices, *batch.notices):
        say(notice)
    print(tr("The study: {verdict}", verdict=model.verdict))
    print(" ".join(batch_sentences(batch)), *loss_sentences(batch, health), status_line(batch, health), sep="\n")
    return 0


def export_model(options: argparse.Namespace) -> int:
    from tricover.api import export
    from tricover.project.handover import what_remains

    with progress_on_stderr():
        export(options.project, options.out, options.method)
    print(tr("Saved {path}", path=options.out), what_remains(), sep="\n")
    return 0


def add_to_menu(options: argparse.Namespace) -> int:
    print(*options.desktop.add_shortcut(), sep="\n")
    return 0


def main(arguments: Sequence[str], desktop: Desktop) -> int:
    prepare_output()
    try:
        parser = command_parser() if arguments and arguments[0] in COMMANDS else window_parser()
        options = parser.parse_args(arguments, argparse.Namespace(desktop=desktop))
        if getattr(options, "language", "en") != "en":
            desktop.use_language(options.language)
        return int(options.act(options))
    except InputError as error:
        say(f"tricover: {error}")
    except MemoryError:
        say("tricover: " + tr("There is not enough memory for this job. Use a sample of the rows."))
    except KeyboardInterrupt:
        return 130
    return 2
