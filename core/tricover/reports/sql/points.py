"""A scorecard's total points, and the probabilities or the number that they stand for."""

from collections.abc import Sequence

from tricover.arrays import Floats
from tricover.learners.scorecard.card import BLANK_BAND, MAX_POINTS_BEHIND, Bands, Condition, Scorecard, Term
from tricover.models.limits import TargetLimits
from tricover.reports.sql.attributes import AttributeReader
from tricover.reports.sql.query import Query
from tricover.reports.sql.syntax import Sql, as_float, case_when, clipped, greatest, literal


def total_points(card: Scorecard, reader: AttributeReader, output_names: Sequence[str]) -> list[str]:
    """Return the total of each of the scorecard's outputs."""
    summands = [[literal(points)] for points in card.base_points.tolist()]
    for term in card.terms:
        for output_summands, points in zip(summands, _term_points(reader, term), strict=True):
            output_summands.append(points)
    for combination in card.combinations:
        both_hold = f"{_holds(reader, combination.first)} AND {_holds(reader, combination.second)}"
        points = case_when([(both_hold, literal(combination.points))], otherwise="0")
        summands[0].append(reader.query.define("combination", "points", points))
    return [reader.query.define_sum(name, "total", terms) for name, terms in zip(output_names, summands, strict=True)]


def _term_points(reader: AttributeReader, term: Term) -> list[Sql]:
    """Return one attribute's points for each output. With several outputs, its band is found only once."""
    name = reader.attributes[term.bands.attribute].name
    points_by_output = [list(map(literal, band_points)) for band_points in term.points.T.tolist()]
    if len(points_by_output) == 1:
        return [reader.query.define(name, "points", _by_band(reader, term.bands, points_by_output[0]))]
    band_numbers = [str(band) for band in range(len(term.bands))]
    band = reader.query.define(name, "band", _by_band(reader, term.bands, band_numbers))
    return [case_when(list(zip(band_numbers, points, strict=True)), subject=band) for points in points_by_output]


def _by_band(reader: AttributeReader, bands: Bands, results: Sequence[Sql]) -> Sql:
    """Return a CASE that gives each band its result."""
    if bands.level_bands is not None:
        level_results = [results[band] for band in bands.level_bands.tolist()]
        return reader.by_level(bands.attribute, level_results, blank=results[BLANK_BAND], unseen=results[-1])
    assert bands.edges is not None
    number = reader.number(bands.attribute)
    branches = [(f"{number} IS NULL", results[BLANK_BAND])]
    for edge, result in zip(bands.edges.tolist(), results[1:-1], strict=True):
        branches.append((f"{number} < {literal(edge)}", result))
    return case_when(branches, otherwise=results[-1])


def _holds(reader: AttributeReader, condition: Condition) -> str:
    results = ["TRUE" if band == condition.band else "FALSE" for band in range(len(condition.bands))]
    name = reader.attributes[condition.bands.attribute].name
    return reader.query.define(name, "condition", _by_band(reader, condition.bands, results))


def probabilities(
    card: Scorecard, query: Query, totals: Sequence[str], classes: Sequence[str], class_weights: Floats | None
) -> list[str]:
    """Return each class's probability. `class_weights` (classes,) lead to the class shares in use."""
    class_totals = [*totals, "0"] if len(card.classes) == 2 else totals
    highest = query.define("highest", "total", greatest(class_totals))
    odds = {}
    for label, total in zip(card.classes.tolist(), class_totals, strict=True):
        behind = f"{highest} - {total}"
        behind = case_when([(f"{behind} > {MAX_POINTS_BEHIND}", str(MAX_POINTS_BEHIND))], otherwise=behind)
        expression = f"EXP({literal(-card.point_value)} * {as_float(behind)})"
        if class_weights is not None:
            expression += f" * {literal(class_weights[label])}"
        odds[label] = query.define(classes[label], "odds", expression)

    all_odds = " + ".join(odds.values())
    names = []
    for label, name in enumerate(classes):
        proba = f"{odds[label]} / ({all_odds})" if label in odds else as_float("0")
        names.append(query.define(name, "probability", proba))
    return names


def predicted_number(card: Scorecard, query: Query, total: str, limits: TargetLimits | None) -> str:
    expression = f"{literal(card.offset)} + {literal(card.point_value)} * {as_float(total)}"
    number = query.define("predicted", "number", expression)
    if limits is None:
        return number
    return query.define("limited", "number", clipped(number, limits.low, limits.high))
