"""The held-out cases as a table, and the ways to narrow it down."""

import operator
from typing import Literal

import numpy as np

from tricover.arrays import Flags, Floats, Ints
from tricover.decision.actions import ActionLoss
from tricover.decision.conditions import Test, compared, parse_test, parts_of
from tricover.methods.covers import BOUNDARY
from tricover.progress import advance
from tricover.studies.results import Results
from tricover.table.table import name_key
from tricover.text import tr
from tricover.views.columns import answer_field, by_row, column_field, fold_field, region_field, row_field
from tricover.views.content import Field, Sheet, amount_field

Kind = Literal["all", "selected", "mistakes", "high-cost", "deferred", "boundary"]


def outcome_fields(results: Results, method: str) -> list[Field]:
    """Row, truth, answer and its cost, with a cell for each row of the table."""
    dataset, loss = results.study.dataset, results.loss
    answers = by_row(results, results.outcomes[method].answers)
    fields = [
        row_field(tr("Row"), np.arange(dataset.table.rows)),
        answer_field(tr("Truth"), dataset.truth, loss.classes),
    ]
    if not loss.actions:
        return [*fields, amount_field(tr("Prediction"), answers), amount_field(tr("Error"), answers - dataset.truth)]
    return [
        *fields,
        answer_field(tr("Decision"), answers, loss.action_titles),
        Field(tr("Loss"), by_row(results, results.outcomes[method].losses), style=",.10g"),
    ]


def input_fields(results: Results) -> list[Field]:
    target = results.study.dataset.schema.target
    return [column_field(column) for column in results.study.table.columns if column.name != target]


def cases_sheet(results: Results, method: str) -> Sheet:
    """Its rows are those of the table, so a row's number is the same in every view."""
    fields = outcome_fields(results, method)
    if (shares := results.probabilities(method)) is not None:
        classes = results.loss.classes
        if len(classes) == 2:
            name, chances = (
                f"p({classes[results.action_loss.costly_class]})",
                shares[:, results.action_loss.costly_class],
            )
        else:
            name, chances = tr("p(truth)"), of_truth(results, shares)
        about = tr("The probability that the method gave this class.")
        fields.append(Field(name, by_row(results, chances), style=".3f", help=about))
    if results.regions is not None:
        fields.append(region_field(tr("Region"), by_row(results, results.regions), results.loss.classes))
    return Sheet(tr("Cases"), (*fields, fold_field(tr("Fold"), results), *input_fields(results)))


def of_truth(results: Results, shares: Floats) -> Floats:
    return shares[np.arange(len(shares)), results.truth.astype(np.intp)]


def rows_of_kind(results: Results, method: str, kind: Kind, selection: Ints | None) -> Flags:
    """For each row of the table. Only a selection can hold rows that were never held out."""
    rows, loss = np.zeros(results.study.table.rows, bool), results.loss
    answers = results.outcomes[method].answers
    if kind == "selected":
        rows[[] if selection is None else selection] = True
    elif kind == "all" or not isinstance(loss, ActionLoss):
        rows[results.cases] = True
    elif kind in ("mistakes", "high-cost"):
        cells = loss.errors if kind == "mistakes" else loss.high_cost_errors
        rows[results.cases] = cells[answers.astype(np.intp), results.truth.astype(np.intp)]
    else:
        rows[results.cases] = answers == loss.defer if kind == "deferred" else results.regions == BOUNDARY
    return rows


def matching(sheet: Sheet, query: str) -> Flags:
    """Rows that pass every part of the query. Parts are split at `;`, and each is a test or some text to find."""
    rows = np.ones(sheet.rows, bool)
    for part in parts_of(query):
        rows &= _passing(sheet, part)
    return rows


def _passing(sheet: Sheet, part: str) -> Flags:
    if test := parse_test(part):
        # From the right, so that a column of the file wins over one of ours with the same name.
        for field in reversed(sheet.fields):
            if name_key(field.name) == test.name:
                return compared(field.values, field.texts, test)
    found = np.zeros(sheet.rows, bool)
    for field in sheet.fields:
        advance()
        found |= compared(
            field.values, field.texts, Test("", operator.eq if field.texts is None else operator.contains, part)
        )
    return found
