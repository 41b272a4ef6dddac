"""The arguments of the window and of each command. Nothing here waits for the engine."""

import argparse
from pathlib import Path
from typing import NoReturn

from tricover.errors import InputError
from tricover.settings.notation import parse_names
from tricover.version import __version__

READING_HELP = "A TOML file whose [reading] table overrides the reader."
METHOD_HELP = "Default: the live model, or else the recommended method. “previous” is the model that was live before."


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See “{self.prog} --help”.")


def window_parser() -> Parser:
    parser = Parser(
        prog="tricover",
        description="Decisions whose mistakes cost unequal amounts. With no command, the window opens.",
        epilog=f"Commands, each with its own --help: {', '.join(COMMANDS)}.",
    )
    parser.add_argument("file", nargs="?", type=Path, help="A table or a .tricover project to open.")
    parser.add_argument("--version", action="version", version=f"TriCover {__version__}")
    return parser


def command_parser(name: str) -> Parser:
    parser = Parser(prog=f"tricover {name}")
    parser.add_argument(
        "--language", choices=("en", "zh_CN"), default="en", help="The language of reports and messages."
    )
    COMMANDS[name](parser)
    return parser


def _add_inspect_arguments(parser: Parser) -> None:
    parser.description = "Show how a file is read."
    parser.add_argument("file", type=Path)
    parser.add_argument("--json", action="store_true", help="Print JSON.")
    parser.add_argument("--settings", type=Path, help=READING_HELP)


def _add_study_arguments(parser: Parser) -> None:
    from tricover.commands.setting_options import add_setting_options  # it imports pydantic

    parser.description = "Cross-validate the methods; write a report, the decisions and a project."
    parser.add_argument("file", type=Path)
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="Where the files go.")
    parser.add_argument(
        "--settings", type=Path, metavar="SETTINGS.toml", help="A settings file. The other options override it."
    )
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="COLUMN", help="A column to leave out. May be repeated."
    )
    add_setting_options(parser)
    _add_report_arguments(parser)
    parser.add_argument("--cluster", metavar="ADDRESS", help="Run the folds on this trusted Dask scheduler.")


def _add_report_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--format",
        type=parse_names,
        action="extend",
        default=[],
        metavar="pdf,xlsx",
        help="Formats of the report, besides HTML.",
    )
    parser.add_argument(
        "--appendix", action="store_true", help="End the report with the paper's experiments, such as loss against K."
    )


def _add_update_arguments(parser: Parser) -> None:
    parser.description = (
        "Study a project's rows together with new ones that have outcomes, under the project's settings, and say "
        "whether to switch from its model. It writes what “tricover study” writes."
    )
    parser.add_argument("project", type=Path)
    parser.add_argument(
        "files",
        type=Path,
        nargs="*",
        metavar="file",
        help="New cases with their outcomes, such as a scored file. Default: the project's own scored files.",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="Where the files go.")
    parser.add_argument("--replace", action="store_true", help="Study the file in place of the project's rows.")
    parser.add_argument("--settings", type=Path, help=READING_HELP)
    _add_report_arguments(parser)


def _add_score_arguments(parser: Parser) -> None:
    parser.description = "Decide new cases with a saved project."
    parser.add_argument("project", type=Path)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DECISIONS.csv", help="The scored file: .csv, .tsv or .xlsx."
    )
    parser.add_argument("--method", metavar="NAME", help=METHOD_HELP)
    parser.add_argument(
        "--map",
        nargs=2,
        action="append",
        default=[],
        metavar=("TRAINING", "NEW"),
        help="A training column, and its name in the new file. May be repeated.",
    )
    parser.add_argument(
        "--capacity-by",
        choices=("rank", "threshold"),
        help="Rank the file's rows for each capacity, or decide each as if it came alone. Default: as in the study.",
    )
    parser.add_argument("--settings", type=Path, help=READING_HELP)
    parser.add_argument("--summary", type=Path, metavar="FILE.json", help="The file's health, for programs.")
    parser.add_argument("--report", type=Path, metavar="FILE", help="The same for people: .html, .pdf or .xlsx.")
    parser.add_argument("--outcomes", type=Path, metavar="FILE", help="Outcomes or reviews, joined by an identifier.")
    parser.add_argument("--id", metavar="COLUMN", help="That identifier. Default: one that both files have.")


def _add_export_arguments(parser: Parser) -> None:
    parser.description = "Write a project's model alone, for whoever is to run it."
    parser.add_argument("project", type=Path)
    out_help = "with --method scorecard, also MODEL.sql for a query, or .csv or .xlsx for the points table"
    parser.add_argument("--out", type=Path, required=True, metavar="MODEL.tricover", help=out_help)
    parser.add_argument("--method", metavar="NAME", help=METHOD_HELP)


def _add_shortcut_arguments(parser: Parser) -> None:
    parser.description = "Add TriCover to the start menu, and open .tricover files with it."


COMMANDS = {
    "inspect": _add_inspect_arguments,
    "study": _add_study_arguments,
    "update": _add_update_arguments,
    "score": _add_score_arguments,
    "export": _add_export_arguments,
    "shortcut": _add_shortcut_arguments,
}
