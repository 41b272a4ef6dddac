"""A table's columns, and a study's held-out results, as fields with one cell for each row of the table."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.prediction import BOUNDARY
from tricover.studies.results import Results
from tricover.table.table import Column
from tricover.views.content import Field

BOUNDARY_NAME = "BND"  # in files for programs
EVERY_DIGIT = ".15g"


def column_field(column: Column, rows: Ints | None = None) -> Field:
    values = column.values if rows is None else column.values[rows]
    return Field(column.name, values, None if column.kind == "number" else column.levels, EVERY_DIGIT)


def row_field(name: str, rows: Ints) -> Field:
    """Users count rows from 1."""
    return Field(name, rows + 1, style="d")


def answer_field(name: str, answers: Ints | Floats, names: Sequence[str]) -> Field:
    """Actions or classes by their `names`; with none, numbers. NaN is empty in both."""
    if not names:
        return Field(name, answers)
    return Field(name, np.nan_to_num(answers, nan=-1).astype(np.int16), names)


def region_field(name: str, regions: Ints | Floats, classes: tuple[str, ...]) -> Field:
    positions = np.where(regions == BOUNDARY, len(classes), np.nan_to_num(regions, nan=-1))
    return Field(name, positions.astype(np.int16), (*classes, BOUNDARY_NAME))


def fold_field(name: str, results: Results) -> Field:
    folds = np.append(results.fold_of_case, -1)[results.case_of_row]
    return Field(name, folds, [fold.name for fold in results.folds])


def by_row(results: Results, of_cases: Ints | Floats | None) -> Floats:
    """From the order of the cases to that of the table, with NaN for the rows that were never held out."""
    values = np.full(results.study.table.rows, np.nan)
    if of_cases is not None:
        values[results.cases] = of_cases
    return values


@dataclass(frozen=True)
class CaseFilter:
    title: str
    keeps: Callable[[], Flags]  # for each of `Results.cases`
