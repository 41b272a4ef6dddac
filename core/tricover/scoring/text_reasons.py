"""The words that make a text one of a case's reasons."""

from collections.abc import Iterator, Sequence

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.kinds.text import TextEncoder
from tricover.features.schema import Schema
from tricover.features.text.attribution import Phrase, telling_phrases
from tricover.text import quoted, tr

N_NAMED_PHRASES = 3
TEXTS_PER_CHUNK = 2000  # bounds the memory that their words take, and the garbage collector's pauses


def text_encoders(schema: Schema) -> dict[str, TextEncoder]:
    """Return the encoders of the text columns, by the column's name."""
    return {encoder.column: encoder for encoder in schema.encoders if isinstance(encoder, TextEncoder)}


def phrases_behind(
    schema: Schema, column: str, texts: Sequence[str], labels: Ints, effects: Floats, limit: int = N_NAMED_PHRASES
) -> Iterator[list[Phrase]]:
    """Yield the phrases of each text that push the same way as its effect does.

    `labels` and `effects` are (texts,). An effect is on the log-odds of that class, or on the predicted number.
    """
    encoder = text_encoders(schema)[column]
    assert encoder.model is not None
    coef: Floats = encoder.model.coef.astype(np.float64)
    outputs = np.zeros(len(texts), np.intp)
    if schema.classes:
        coef = _coef_by_class(coef, encoder.classes, schema.classes)
        outputs = labels.astype(np.intp)
    signs = np.sign(effects)

    for start in range(0, len(texts), TEXTS_PER_CHUNK):
        chunk = slice(start, start + TEXTS_PER_CHUNK)
        yield from telling_phrases(encoder.model.vocabulary, coef, texts[chunk], outputs[chunk], signs[chunk], limit)


def _coef_by_class(coef: Floats, scored_classes: tuple[str, ...], classes: tuple[str, ...]) -> Floats:
    """Return (vocabulary, classes). What speaks against all scored classes speaks for the one that has no score."""
    columns = dict(zip(scored_classes, coef.T, strict=True))
    remainder = -coef.sum(axis=1)
    return np.column_stack([columns.get(name, remainder) for name in classes])


def text_words(column: str, text: str, phrases: Sequence[Phrase]) -> str:
    """Return a clause such as “Message has “free”, “prize””. `column` is the column's label."""
    if not text:
        return f"{column} = {tr('(missing)')}"
    if not phrases:
        return tr("the wording of {name}", name=column)
    words = [" ".join(text[start:stop].split()) for start, stop in phrases[:N_NAMED_PHRASES]]
    return tr("{name} has {words}", name=column, words=quoted(words))
