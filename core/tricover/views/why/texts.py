"""A case's texts in Why: the words that moved its estimate, and the texts of similar rows."""

import re

import numpy as np

from tricover.features.labels import column_label
from tricover.features.text.attribution import Phrase
from tricover.reading.phrases import brief
from tricover.scoring.explain import Explanation
from tricover.scoring.text_reasons import phrases_behind, text_encoders, text_words
from tricover.views.charts.chart import Colour
from tricover.views.why.lines import WhyLine

N_MARKED_PHRASES = 8
MAX_SHOWN_CHARACTERS = 400  # of the case's own text
MAX_SIMILAR_CHARACTERS = 110  # of a similar row's


def text_reason(why: Explanation, column: str, label: int, effect: float, colour: Colour) -> tuple[str, list[WhyLine]]:
    """Return the words of a reason that is a text, and a line with that text in which its telling words are marked."""
    text = why.case.texts[column].cell(0)
    schema = why.policy.dataset.schema
    phrases = next(phrases_behind(schema, column, [text], np.array([label]), np.array([effect]), N_MARKED_PHRASES))
    words = text_words(column_label(why.policy.settings, column), text, phrases)
    if not phrases:
        return words, []
    excerpt, marks = _excerpt(text, phrases)
    return words, [WhyLine(excerpt, "note", marks=marks, mark_colour=colour)]


def _excerpt(text: str, phrases: list[Phrase]) -> tuple[str, tuple[Phrase, ...]]:
    """Return the part of a long text around its heaviest phrase, with the phrases' places in that part, in order."""
    latest_start = max(len(text) - MAX_SHOWN_CHARACTERS, 0)
    centred_start = phrases[0].start - MAX_SHOWN_CHARACTERS // 2
    start = int(np.clip(centred_start, 0, latest_start))
    stop = start + MAX_SHOWN_CHARACTERS

    prefix = "…" if start > 0 else ""
    suffix = "…" if stop < len(text) else ""
    # Each tab or line break becomes one space, so that the phrases keep their places.
    single_line = re.sub(r"\s", " ", text[start:stop])

    shift = len(prefix) - start
    marks = []
    for phrase in sorted(phrases):
        if start <= phrase.start and phrase.stop <= stop:
            marks.append(Phrase(phrase.start + shift, phrase.stop + shift))
    return prefix + single_line + suffix, tuple(marks)


def own_text_lines(why: Explanation) -> list[WhyLine]:
    """Return the case's texts that count in the distance, for a method that cannot tell which words mattered."""
    encoders = text_encoders(why.policy.dataset.schema)
    texts = [column.cell(0) for name, column in why.case.texts.items() if encoders[name].is_used]
    return [WhyLine(brief(text, MAX_SHOWN_CHARACTERS), "note") for text in texts if text]


def similar_text_lines(why: Explanation, row: int) -> list[WhyLine]:
    """Return the start of each text of a training row that counts in the distance. An exported model has none."""
    dataset = why.policy.dataset
    lines = []
    for name, encoder in text_encoders(dataset.schema).items():
        text = dataset.table.column(name).cell(row)
        if text and encoder.withheld is None and encoder.is_used:
            lines.append(WhyLine(brief(text, MAX_SIMILAR_CHARACTERS), "note", row=row))
    return lines
