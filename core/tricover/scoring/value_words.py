"""A case's values and their effects, as reasons and Why write them."""

import math
from collections.abc import Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.loss import LossFunction
from tricover.features.attribute import Attribute
from tricover.features.labels import column_label
from tricover.reading.phrases import brief
from tricover.scoring.usual_values import Quartiles
from tricover.settings.study import Settings
from tricover.table.decimal_years import moment_text
from tricover.table.table import Column
from tricover.text import tr

MAX_LOG_ODDS = 14  # no factor on the odds is shown as more than about a million
PREDICTION_DIGITS = 3  # significant digits of a change in a predicted number
ODDS_DIGITS = 2  # and of a factor on the odds
SLIGHT_ODDS_RATIO = 1.1  # a factor between 1 and this gets one more digit, or it could read as 1
TINY = 1e-200  # keeps the logarithm of an effect of 0 finite

VALUE_DIGITS = 6  # significant digits of a computed number in a sentence, such as a ratio
MIN_AMOUNT_IN_CENTS = 1000  # from here up, so few digits would cut the cents off an amount
MAX_CELL_CHARACTERS = 80  # of a free text that an override reads

# Translating is slow beside formatting. So a sentence is translated once with this in place of its variable part,
# which each case then fills in. Unlike braces, it occurs in no label or class.
SLOT = "\0"


def cell_words(attribute: Attribute, value: float) -> str:
    """Return an attribute's value as the file would have it. For a category, `value` is the index of a level."""
    if math.isnan(value):
        return tr("(missing)")
    if attribute.is_moment:
        return moment_text(value)
    if attribute.text_part is not None:
        return f"{value:.2g}"
    if attribute.is_number:
        return f"{value:.15g}"  # all the digits that a float is sure to keep
    if value >= len(attribute.levels):
        return tr("(unseen level)")
    return attribute.levels[int(value)]


def value_words(settings: Settings, attribute: Attribute, value: float) -> str:
    """Return a text such as “Duration = 48”."""
    return f"{column_label(settings, attribute)} = {cell_words(attribute, value)}"


def quantity_clauses(label: str, numbers: Sequence[float], quartiles: Quartiles) -> list[str]:
    """Return a clause such as “Duration is 48 (higher than usual)” for each of the numbers."""
    usual_template = tr("{name} is {value}", name=label, value=SLOT)
    low_template = tr("{name} is {value} (lower than usual)", name=label, value=SLOT)
    high_template = tr("{name} is {value} (higher than usual)", name=label, value=SLOT)
    clauses = []
    for number in numbers:
        if math.isnan(number):
            clauses.append(missing_clause(label))
        elif quartiles.is_low(number):
            clauses.append(low_template.replace(SLOT, _number_words(number)))
        elif quartiles.is_high(number):
            clauses.append(high_template.replace(SLOT, _number_words(number)))
        else:
            clauses.append(usual_template.replace(SLOT, _number_words(number)))
    return clauses


def attribute_clauses(label: str, attribute: Attribute, values: Sequence[float]) -> list[str]:
    """Return a clause such as “Housing is rent” for each of the values, which are levels or tell a time."""
    template = tr("{name} is {value}", name=label, value=SLOT)
    clauses = []
    for value in values:
        if math.isnan(value):
            clauses.append(missing_clause(label))
        elif attribute.is_number or value < len(attribute.levels):
            clauses.append(template.replace(SLOT, cell_words(attribute, value)))
        else:
            clauses.append(tr("{name} has a value that no past case had", name=label))
    return clauses


def column_clauses(label: str, column: Column, is_exact: bool) -> list[str]:
    """Return such a clause for each cell of a column. Numbers keep all their digits if `is_exact`."""
    template = tr("{name} is {value}", name=label, value=SLOT)
    clauses = []
    for row, value in enumerate(column.values.tolist()):
        if column.kind == "number" and not is_exact and not math.isnan(value):
            cell = _number_words(value)
        else:
            cell = brief(column.cell(row), MAX_CELL_CHARACTERS)
        clauses.append(template.replace(SLOT, cell) if cell else missing_clause(label))
    return clauses


def missing_clause(label: str) -> str:
    return tr("{name} is missing", name=label)


def _number_words(number: float) -> str:
    """Return a number as it was typed, unless it has more digits than a reader needs, as 0.333333333333333 has."""
    if abs(number) < MIN_AMOUNT_IN_CENTS:
        return f"{number:.{VALUE_DIGITS}g}"
    return f"{round(number, 2):.15g}"


def probability_words(probability: float) -> str:
    """Return a percentage. It is never rounded to 0% or 100%, which would read as impossible or certain."""
    if 0 < probability < 0.001:
        return "< 0.1%"
    if 0.999 < probability < 1:
        return "> 99.9%"
    return f"{probability:.1%}"


def shown_effects(effects: Floats, loss: LossFunction) -> Floats:
    """Return the effects (any shape) rounded as they are shown: odds ratios, or changes of a predicted number."""
    if loss.task == "regress":
        return _round_significant(effects.astype(float), PREDICTION_DIGITS)
    odds_ratios = np.exp(effects.astype(float).clip(-MAX_LOG_ODDS, MAX_LOG_ODDS))
    is_slight = (odds_ratios > 1) & (odds_ratios < SLIGHT_ODDS_RATIO)
    return _round_significant(odds_ratios, np.where(is_slight, ODDS_DIGITS + 1, ODDS_DIGITS))


def _round_significant(numbers: Floats, digits: int | Ints) -> Floats:
    exponents = np.floor(np.log10(np.abs(numbers).clip(TINY)))
    scales = 10.0 ** (digits - 1 - exponents)
    return np.asarray(np.round(numbers * scales) / scales)
