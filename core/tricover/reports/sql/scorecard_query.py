"""The whole query of a scorecard, with the comments at its head."""

from tricover.errors import InputError
from tricover.reports.sql.attributes import AttributeReader
from tricover.reports.sql.cells import CellReader
from tricover.reports.sql.decisions import BayesDecision, claimed_actions
from tricover.reports.sql.losses import loss_cells
from tricover.reports.sql.overrides import overriding_action
from tricover.reports.sql.past_actions import kept_action
from tricover.reports.sql.points import predicted_number, probabilities, total_points
from tricover.reports.sql.query import ROW_NUMBER, TABLE, Query
from tricover.reports.sql.syntax import Sql, case_when
from tricover.scoring.policy import Policy
from tricover.text import tr
from tricover.views.identity import identity_sentence
from tricover.views.points_table import output_classes, scale_sentence, scorecard_of

MAX_CLASSES = 50  # a query's length grows with the square of the classes and actions
UNREADABLE_CELL = "unreadable_cell"


def scorecard_query(policy: Policy) -> str:
    """Return the query that decides the table `cases` as this scorecard's policy decides cases that come alone."""
    if max(len(policy.loss.classes), len(policy.loss.actions)) > MAX_CLASSES:
        raise InputError(
            tr(
                "The SQL query supports at most {limit} classes or actions. Export the points table instead.",
                limit=MAX_CLASSES,
            )
        )
    query = Query()
    overlap = policy.model.overlap
    optional_names = []
    if overlap is not None and overlap.column is not None and overlap.column not in policy.columns_read:
        optional_names.append(overlap.column)
    cells = CellReader(query, policy.dataset.table, optional_names)

    results = _results(cells, policy)
    unreadable_cell = cells.unreadable_cell()
    outputs = {}
    for heading, result in results.items():
        outputs[heading] = query.define(heading, "result", case_when([(f"{unreadable_cell} IS NULL", result)]))
    outputs[UNREADABLE_CELL] = unreadable_cell
    return query.text([identity_sentence(policy), scale_sentence(policy), *query_notes(policy)], outputs)


def _results(cells: CellReader, policy: Policy) -> dict[str, Sql]:
    """Return the decision, the probabilities and the total points, by their headings."""
    query = cells.query
    card = scorecard_of(policy)
    reader = AttributeReader(cells, policy)
    classes = policy.loss.classes
    if len(card.base_points) == 1:
        headings = ["points"]
    else:
        headings = [f"points_{classes[label]}" for label in output_classes(card)]
    totals = total_points(card, reader, headings)
    points = dict(zip(headings, totals, strict=True))
    if not classes:
        return {"decision": predicted_number(card, query, totals[0], policy.model.limits), **points}

    rule = policy.average_rule
    proba = probabilities(card, query, totals, classes, rule.class_weights(policy.model.prior))
    bayes = BayesDecision(query, policy, proba, loss_cells(cells, policy))
    claims = claimed_actions(rule, overriding_action(cells, policy), kept_action(cells, reader, policy))
    best_action = query.define("best", "action", bayes.best_unlimited_action())
    decision = query.define("decided", "action", case_when([*claims, *bayes.limited_actions()], best_action))
    proba_by_heading = {f"p_{name}": class_proba for name, class_proba in zip(classes, proba, strict=True)}
    return {"decision": decision, **proba_by_heading, **points}


def query_notes(policy: Policy) -> list[str]:
    """Return what someone who runs the query must know."""
    notes = [
        tr(
            "The query decides each row of the table “{table}”. It gives its results first, then the row's number "
            "({row}), and then the row's own columns.",
            table=TABLE,
            row=ROW_NUMBER,
        ),
        tr(
            "Numbers must have no units or thousands separators, and dates must be in digits, such as 2024-01-31. A "
            "row with any other number or date gets no decision, and “{column}” shows that cell.",
            column=UNREADABLE_CELL,
        ),
    ]
    if policy.average_rule.has_capacity:
        notes.append(
            tr(
                "A case gets a limited action if it passes the study's threshold, as in “tricover score --capacity-by "
                "threshold”."
            )
        )
    return notes
