"""The arguments of the window and of each command. Nothing here waits for the engine."""

import argparse
from pathlib import Path
from typing import NoReturn

from tricover.errors import InputError
from tricover.settings.notation import parse_names
from tricover.version import __version__

READING_HELP = "A TOML settings file whose [reading] table sets the import options, such as the decimal mark."
PROJECT_HELP = "The .tricover project that a study wrote."
METHOD_HELP = (
    "The code of the method to use, or “previous” for the model that was live before. Default: the live model or, "
    "if there is none, the recommended method."
)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See “{self.prog} --help”.")


def window_parser() -> Parser:
    parser = Parser(
        prog="tricover",
        description=(
            "TriCover learns from past cases which action costs least, when mistakes cost unequal amounts. With no "
            "command, it opens the window."
        ),
        epilog=f"The commands are {', '.join(COMMANDS)}. For help with one, run “tricover COMMAND --help”.",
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
    parser.description = "Show how a file is read: its format, its columns, and anything that was skipped."
    parser.add_argument("file", type=Path, help="The table to inspect, such as a CSV or Excel file.")
    parser.add_argument("--json", action="store_true", help="Print the result as JSON.")
    parser.add_argument("--settings", type=Path, help=READING_HELP)


def _add_study_arguments(parser: Parser) -> None:
    from tricover.commands.setting_options import add_setting_options  # it imports pydantic

    parser.description = (
        "Find the decision method that costs least on past cases, by cross-validation. The command writes a report, "
        "the decision for each case, and a project that can score new cases."
    )
    parser.add_argument("file", type=Path, help="The past cases with their outcomes, such as a CSV or Excel file.")
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="The folder for the output files.")
    parser.add_argument(
        "--settings", type=Path, metavar="SETTINGS.toml", help="A settings file. The other options override it."
    )
    parser.add_argument(
        "--ignore", action="append", default=[], metavar="COLUMN", help="A column to leave out. May be repeated."
    )
    add_setting_options(parser)
    _add_report_arguments(parser)
    parser.add_argument(
        "--cluster",
        metavar="ADDRESS",
        help="Run the folds on the Dask scheduler at this address, which you must trust.",
    )


def _add_report_arguments(parser: Parser) -> None:
    parser.add_argument(
        "--format",
        type=parse_names,
        action="extend",
        default=[],
        metavar="pdf,xlsx",
        help="Also write the report in these formats. HTML is always written.",
    )
    parser.add_argument(
        "--appendix", action="store_true", help="End the report with the paper's experiments, such as loss against K."
    )


def _add_update_arguments(parser: Parser) -> None:
    parser.description = (
        "Retrain a project's model with new cases whose outcomes are known, and say whether to switch to the updated "
        "model. The command keeps the project's settings, and writes the same files as “tricover study”."
    )
    parser.add_argument("project", type=Path, help=PROJECT_HELP)
    parser.add_argument(
        "files",
        type=Path,
        nargs="*",
        metavar="file",
        help="New cases with their outcomes, such as a scored file. Default: the project's own scored files.",
    )
    parser.add_argument("--out", type=Path, required=True, metavar="FOLDER", help="The folder for the output files.")
    parser.add_argument(
        "--replace", action="store_true", help="Replace the project's data with the file, instead of adding to it."
    )
    parser.add_argument("--settings", type=Path, help=READING_HELP)
    _add_report_arguments(parser)


def _add_score_arguments(parser: Parser) -> None:
    parser.description = "Decide new cases with a saved project or an exported model."
    parser.add_argument("project", type=Path, help="The .tricover project or exported model.")
    parser.add_argument("file", type=Path, help="The new cases to decide, such as a CSV or Excel file.")
    parser.add_argument(
        "--out",
        type=Path,
        required=True,
        metavar="DECISIONS.csv",
        help="The scored file to write, as .csv, .tsv or .xlsx.",
    )
    parser.add_argument("--method", metavar="NAME", help=METHOD_HELP)
    parser.add_argument(
        "--map",
        nargs=2,
        action="append",
        default=[],
        metavar=("TRAINING", "NEW"),
        help="Match a renamed column: give its name in the training data, then in the new file. May be repeated.",
    )
    parser.add_argument(
        "--capacity-by",
        choices=("rank", "threshold"),
        help=(
            "With rank, a limited action goes to the cases in this file that gain most from it. With threshold, it "
            "goes to every case that passes the study's threshold. Default: as in the study."
        ),
    )
    parser.add_argument("--settings", type=Path, help=READING_HELP)
    parser.add_argument(
        "--summary",
        type=Path,
        metavar="FILE.json",
        help="Write the scored file's health checks, such as drift, as JSON.",
    )
    parser.add_argument(
        "--report",
        type=Path,
        metavar="FILE",
        help="Write the health checks as a report, in .html, .pdf or .xlsx format.",
    )
    parser.add_argument(
        "--outcomes",
        type=Path,
        metavar="FILE",
        help="A file of outcomes or reviews, which are matched to the cases by an identifier.",
    )
    parser.add_argument(
        "--id", metavar="COLUMN", help="The identifier column for --outcomes. Default: one that both files have."
    )


def _add_export_arguments(parser: Parser) -> None:
    parser.description = "Export a project's model without the rest of the project, for use in another system."
    parser.add_argument("project", type=Path, help=PROJECT_HELP)
    out_help = (
        "The model file to write. With --method scorecard, end the name in .sql for an SQL query, or in .csv or .xlsx "
        "for the points table."
    )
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
