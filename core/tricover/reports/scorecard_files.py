"""A scorecard in a file of its own: as a SQL query, or as a points table."""

from functools import partial
from pathlib import Path
from typing import BinaryIO

from tricover.errors import InputError
from tricover.files import Writer
from tricover.methods.catalogue.scorecard import SCORECARD
from tricover.reports.csv_file import STANDARD, Notation
from tricover.reports.output_names import TABLE_SUFFIXES, write_table
from tricover.reports.sql.scorecard_query import query_notes, scorecard_query
from tricover.scoring.policy import Policy
from tricover.text import tr
from tricover.views.identity import identity_sentence
from tricover.views.points_table import exported_points_sheet

SQL_SUFFIX = ".sql"
SCORECARD_SUFFIXES = (SQL_SUFFIX, *TABLE_SUFFIXES)


def scorecard_writer(policy: Policy, path: Path, notation: Notation = STANDARD) -> Writer:
    """Return a writer of the scorecard, in the format that `path` names. What SQL cannot do is refused here."""
    if policy.method_name != SCORECARD.name:
        raise InputError(
            tr(
                "{file} cannot be written in the {suffix} format, which is only for the method “scorecard”. Choose "
                "that method, or end the name in .tricover.",
                file=path.name,
                suffix=path.suffix.lower(),
            )
        )
    if path.suffix.lower() != SQL_SUFFIX:
        return partial(write_table, exported_points_sheet(policy), path, notation=notation)
    query = scorecard_query(policy)

    def write_query(file: BinaryIO) -> None:
        file.write(query.encode())

    return write_query


def scorecard_notes(policy: Policy, path: Path) -> list[str]:
    """Return what whoever gets that file should know."""
    notes = [identity_sentence(policy)]
    if path.suffix.lower() == SQL_SUFFIX:
        notes += query_notes(policy)
    return notes
