"""A table's columns, and a study's held-out results, as fields with one cell for each row of the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.prediction import BOUNDARY
from tricover.studies.results import Results
from tricover.table.table import Column
from tricover.views.content import NO_TEXT, Field

BOUNDARY_NAME = "BND"  # the boundary region's name in files that programs read
EVERY_DIGIT = ".15g"  # a float holds 15 decimal digits exactly, so a number is shown as it was typed


@dataclass(frozen=True)
class CaseFilter:
    """A named subset of the held-out cases. It is computed only when the user chooses it."""

    title: str
    keeps: Callable[[], Flags]  # returns a mask (cases,) over `Results.cases`


def column_field(column: Column, rows: Ints | None = None) -> Field:
    """Return a column of the user's table, or only these `rows` of it."""
    values = column.values if rows is None else column.values[rows]
    texts = None if column.kind == "number" else column.levels
    return Field(column.name, values, texts, EVERY_DIGIT)


def row_field(name: str, rows: Ints) -> Field:
    """Return the row numbers for the indices `rows` (rows,). Users count rows from 1."""
    return Field(name, rows + 1, style="d")


def answer_field(name: str, answers: Ints | Floats, names: Sequence[str]) -> Field:
    """Return `answers` (rows,) as the `names` that they index, or as numbers if there are none. NaN is empty."""
    if not names:
        return Field(name, answers)
    indices = np.fmax(answers, float(NO_TEXT)).astype(np.int16)  # `fmax` passes over NaN
    return Field(name, indices, names)


def region_field(name: str, regions: Ints | Floats, classes: tuple[str, ...]) -> Field:
    """Return `regions` (rows,) as files for programs name them: by a class, or as the boundary. NaN is empty."""
    names = (*classes, BOUNDARY_NAME)
    indices = np.where(regions == BOUNDARY, len(classes), regions)
    return answer_field(name, indices, names)


def fold_field(name: str, results: Results) -> Field:
    """Return the fold in which each row of the table was held out, in the first repeat."""
    fold_of_row = np.full(len(results.case_of_row), NO_TEXT)
    fold_of_row[results.cases] = results.fold_of_case
    return Field(name, fold_of_row, [fold.name for fold in results.folds])


def by_row(results: Results, of_cases: Ints | Floats | None) -> Floats:
    """Return the values `of_cases` (cases,) in the table's order (rows,), with NaN for rows never held out."""
    values = np.full(results.study.table.rows, np.nan)
    if of_cases is not None:
        values[results.cases] = of_cases
    return values
