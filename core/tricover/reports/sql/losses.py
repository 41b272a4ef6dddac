"""Each case's loss matrix, from numbers and formulas."""

import ast
from collections.abc import Callable
from functools import partial

import numpy as np

from tricover.arrays import Floats
from tricover.decision.alignment import aligned_loss_matrix
from tricover.decision.columns import CaseColumns
from tricover.decision.expected_columns import ClassExpectation, ColumnEffect
from tricover.decision.formulas import LARGEST_LOSS, Formula, parse_formula
from tricover.reports.sql.cells import CellReader
from tricover.reports.sql.query import Query
from tricover.reports.sql.syntax import Sql, as_float, case_when, clipped, least, literal
from tricover.scoring.policy import Policy

LossCells = list[list[Sql]]  # by action, and then by class. Each is a literal or a name.

MAX_BRACKETS = 12  # in one expression, since the parser of SQLite has a small stack
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.USub: "-", ast.UAdd: "+"}


def loss_cells(cells: CellReader, policy: Policy) -> LossCells:
    """Return the losses by which a case is decided. Gains are negative losses."""
    loss = policy.average_rule.action_loss
    formulas = _formulas_by_cell(policy)
    if not formulas:
        return _literals(loss.matrix)

    matrix = _literals(policy.median_losses)  # which are right for every cell that reads no column
    for (action, label), formula in formulas.items():
        subject = f"{loss.actions[action]} if {loss.classes[label]}"
        read = partial(_formula_input, cells, policy, label)
        value = cells.query.define(subject, "formula", _translate(formula, formula.tree, read, cells.query))
        has_value = f"ABS({value}) <= {literal(LARGEST_LOSS)}"
        signed_value = f"-{value}" if loss.is_gain else value
        expression = case_when([(has_value, signed_value)], otherwise=matrix[action][label])
        matrix[action][label] = cells.query.define(subject, "loss", expression)

    if loss.can_defer and loss.reviewer_error:
        for label, name in enumerate(loss.classes):
            deciding_cells = [row[label] for row in matrix[:-1]]
            review_errors = _cost_of_review_errors(cells.query, name, deciding_cells, loss.reviewer_error)
            review_loss = f"{matrix[-1][label]} + {review_errors}"
            matrix[-1][label] = cells.query.define(f"review if {name}", "loss", review_loss)
    return matrix


def _formulas_by_cell(policy: Policy) -> dict[tuple[int, int], Formula]:
    """Return the formulas that read a column, by their action and class."""
    _, stated_cells = aligned_loss_matrix(policy.loss.classes, policy.settings.losses)
    formulas = {}
    for (action, label), cell in np.ndenumerate(stated_cells):
        if isinstance(cell, str) and parse_formula(cell).columns:
            formulas[action, label] = parse_formula(cell)
    return formulas


def _literals(losses: Floats) -> LossCells:
    return [[literal(cell) for cell in row] for row in losses.tolist()]


def _cost_of_review_errors(query: Query, class_name: str, deciding_cells: list[Sql], error_rate: float) -> Sql:
    """Return the mean regret of the wrong actions for one class, times the rate at which a reviewer takes one."""
    lowest = query.define(f"least if {class_name}", "loss", as_float(least(deciding_cells)))
    regrets = " + ".join(f"({cell} - {lowest})" for cell in deciding_cells)
    return f"{literal(error_rate)} * ({regrets}) / {max(len(deciding_cells) - 1, 1)}"


def _translate(formula: Formula, node: ast.expr, read: Callable[[str], Sql], query: Query) -> Sql:
    """Return a part of a formula as a float, which is NULL where the formula has no value."""
    translate = partial(_translate, formula, read=read, query=query)
    match node:
        case _ if not any(isinstance(child, ast.Name) and child.id[0] == "_" for child in ast.walk(node)):
            # It reads no column. SQL would divide its whole numbers without a remainder.
            constant = formula.constant(node)
            return as_float(literal(constant) if np.isfinite(constant) else "NULL")
        case ast.Name(id=placeholder):
            return read(formula.columns[int(placeholder[1:])])
        case ast.UnaryOp(op=sign, operand=operand):
            expression = f"({_SIGNS[type(sign)]}{translate(operand)})"
        case ast.BinOp(left=left, op=ast.Div(), right=right):
            expression = f"({translate(left)} / NULLIF({translate(right)}, 0))"
        case ast.BinOp(left=left, op=sign, right=right):
            expression = f"({translate(left)} {_SIGNS[type(sign)]} {translate(right)})"
        case ast.Call(func=ast.Name(id=function), args=arguments):
            operands = [query.define("formula", "operand", translate(argument)) for argument in arguments]
            expression = _extreme_or_null(query, operands, "<=" if function.lower() == "min" else ">=")
        case _:
            raise AssertionError("`parse_formula` allows nothing else")
    if expression.count("(") > MAX_BRACKETS:
        return query.define("formula", "part", expression)
    return expression


def _extreme_or_null(query: Query, operands: list[str], sign: str) -> str:
    extreme = operands[0]
    for operand in operands[1:]:
        branches = [(f"{extreme} {sign} {operand}", extreme), (f"{operand} {sign} {extreme}", operand)]
        extreme = query.define("formula", "extreme", case_when(branches))
    return extreme


def _formula_input(cells: CellReader, policy: Policy, label: int, typed_name: str) -> Sql:
    """Return what a formula reads under this name: for a late column, its expected value if the class is `label`."""
    name = CaseColumns(policy.dataset.table, policy.settings).formula_column(typed_name).name
    for column in policy.expected_columns:
        if column.name == name:
            return _expected_value(cells, name, column.by_class[label])
    return cells.number(name)


def _expected_value(cells: CellReader, name: str, expectation: ClassExpectation) -> str:
    terms = [as_float(literal(expectation.intercept)), *(_effect(cells, effect) for effect in expectation.effects)]
    ratio = cells.query.define_sum(name, "ratio", terms)
    value = clipped(ratio, expectation.low, expectation.high)
    if expectation.scale is not None:
        value += f" * COALESCE({cells.number(expectation.scale)}, {literal(expectation.usual_scale)})"
    return cells.query.define(name, "expected", value)


def _effect(cells: CellReader, effect: ColumnEffect) -> Sql:
    if not effect.levels:
        deviation = f"{cells.number(effect.column)} - {literal(effect.centre)}"
        return f"COALESCE({literal(effect.coefficients[0])} * ({deviation}), 0)"
    conditions = cells.has_levels(effect.column, [[level] for level in effect.levels])
    return case_when(list(zip(conditions, map(literal, effect.coefficients), strict=True)), otherwise="0")
