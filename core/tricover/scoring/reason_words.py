"""Reasons in words, such as “duration = 48 (odds of bad × 2.1)”."""

import math
from collections.abc import Iterable

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.decision.loss import LossFunction
from tricover.features.attribute import Attribute
from tricover.features.schema import Schema
from tricover.scoring.cases import Cases
from tricover.scoring.reasons import NO_REASON, Reasons
from tricover.scoring.text_reasons import phrases_behind, text_words
from tricover.table.decimal_years import moment_text
from tricover.table.table import Column
from tricover.text import tr

MAX_LOG_ODDS = 14  # no factor on the odds is shown as more than about a million
PREDICTION_DIGITS = 3  # significant digits of a change in a predicted number
ODDS_DIGITS = 2  # and of a factor on the odds
SLIGHT_ODDS_RATIO = 1.1  # a factor between 1 and this gets one more digit, or it could read as 1
TINY = 1e-200  # keeps the logarithm of an effect of 0 finite


def value_words(attribute: Attribute, value: float) -> str:
    """Return a text such as “duration = 48”."""
    if math.isnan(value):
        cell = tr("(missing)")
    elif attribute.is_moment:
        cell = moment_text(value)
    elif attribute.text_part is not None:
        cell = f"{value:.2g}"
    elif attribute.is_number:
        cell = f"{value:.15g}"
    elif value < len(attribute.levels):
        cell = attribute.levels[int(value)]
    else:
        cell = tr("(unseen level)")
    return f"{attribute.name} = {cell}"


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


def effect_words(shown_effect: float, label: int, loss: LossFunction) -> str:
    """Return a text such as “odds of bad × 2.1”, for one of `shown_effects`."""
    if loss.task == "regress":
        return tr("prediction {change}", change=f"{shown_effect:+.10g} {loss.unit}".strip())
    return tr("odds of {name} × {factor:.10g}", name=loss.class_titles[label], factor=shown_effect)


def reason_texts(reasons: Reasons, cases: Cases, schema: Schema, loss: LossFunction) -> tuple[Ints, list[str]]:
    """Return the reasons of these cases, dictionary-encoded.

    The result is the positions (cases, MOST_REASONS) in a list of texts, or NO_REASON, and that list. A large file has
    far fewer distinct texts than reasons, so each is worded only once.
    """
    # Each of these arrays has an entry for every reason of every case.
    rows, ranks = np.nonzero(reasons.attributes != NO_REASON)
    attribute_indices = reasons.attributes[rows, ranks]
    labels = reasons.labels[rows]
    effects = reasons.effects[rows, ranks]

    value_codes, value_texts = _encode_values(schema, cases, rows, attribute_indices, labels, effects)
    effect_codes, distinct_effects = _factorize_pairs(labels, shown_effects(effects, loss))
    effect_texts = [effect_words(effect, label, loss) for label, effect in distinct_effects]

    combinations, text_codes = np.unique(value_codes * len(effect_texts) + effect_codes, return_inverse=True)
    texts = []
    for combination in combinations.tolist():
        value_code, effect_code = divmod(combination, len(effect_texts))
        texts.append(f"{value_texts[value_code]} ({effect_texts[effect_code]})")
    positions = np.full(reasons.attributes.shape, NO_REASON, np.int32)
    positions[rows, ranks] = text_codes
    return positions, texts


def _encode_values(
    schema: Schema, cases: Cases, rows: Ints, attribute_indices: Ints, labels: Ints, effects: Floats
) -> tuple[Ints, list[str]]:
    """Return each reason's position in a list of worded values, and that list. The arrays have shape (reasons,)."""
    is_text_attribute = np.array([attribute.text_part is not None for attribute in schema.attributes])
    is_text = is_text_attribute[attribute_indices]
    value_codes = np.empty(len(rows), np.intp)

    # Numbers and levels recur, so each distinct one is worded once.
    cells = cases.values[rows, attribute_indices]
    value_codes[~is_text], distinct_values = _factorize_pairs(attribute_indices[~is_text], cells[~is_text])
    value_texts = [value_words(schema.attributes[index], cell) for index, cell in distinct_values]

    # A text's reason names the words of its own case, so each gets an entry.
    for index in np.unique(attribute_indices[is_text]).tolist():
        entries = np.flatnonzero(attribute_indices == index)
        column = cases.texts[schema.attributes[index].column]
        value_codes[entries] = len(value_texts) + np.arange(len(entries))
        value_texts += _text_reasons(schema, column.take(rows[entries]), labels[entries], effects[entries])
    return value_codes, value_texts


def _text_reasons(schema: Schema, column: Column, labels: Ints, effects: Floats) -> list[str]:
    """Name the telling words in each cell of a text column. `labels` and `effects` are (cells,)."""
    texts = [column.cell(row) for row in range(len(labels))]
    phrases_by_text = phrases_behind(schema, column.name, texts, labels, effects)
    return [text_words(column.name, text, phrases) for text, phrases in zip(texts, phrases_by_text, strict=True)]


def _factorize_pairs(indices: Ints, numbers: Floats) -> tuple[Ints, Iterable[tuple[int, float]]]:
    """Like `pandas.factorize`, for pairs of an index and a number (pairs,): return codes and the distinct pairs."""
    _, number_codes = np.unique(numbers, return_inverse=True)
    n_indices = int(indices.max(initial=0)) + 1
    distinct, codes = np.unique(number_codes * n_indices + indices, return_inverse=True)
    examples = np.empty(len(distinct), np.intp)
    examples[codes] = np.arange(len(codes))
    return codes, zip(indices[examples].tolist(), numbers[examples].tolist(), strict=True)
