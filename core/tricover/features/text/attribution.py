"""The words behind a text's score. The score is linear, so each word and each pair of words has a weight of its own."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.text.terms import UNSPACED_SCRIPTS, WORD, distinct_words, hash_pairs, hash_words, split_terms
from tricover.features.text.vocabulary import Vocabulary
from tricover.table.cells import map_cancellable

MIN_RELATIVE_WEIGHT = 0.2  # a word with less than this share of the heaviest word's weight is not named

_CURRENCY_AND_EMOJI = ("Sc", "So")  # Unicode's general categories
_UNSPACED = re.compile(f"[{UNSPACED_SCRIPTS}]")


class Phrase(NamedTuple):
    """One or two words of a text, as `text[start:stop]`."""

    start: int
    stop: int


def telling_phrases(
    vocabulary: Vocabulary, coef: Floats, texts: Sequence[str], outputs: Ints, signs: Floats, limit: int
) -> list[list[Phrase]]:
    """Return, for each text, at most `limit` different phrases that move a score most in one direction.

    `coef` is (vocabulary, scores). `outputs` and `signs` are (texts,): which score, and 1 for the words that raise it
    or −1 for those that lower it. The heaviest phrase comes first.
    """
    matches_by_text = map_cancellable(lambda text: list(WORD.finditer(text)), texts)
    n_tokens = [len(matches) for matches in matches_by_text]
    text_of_token = np.repeat(np.arange(len(texts)), n_tokens)
    tokens = [match[0] for match in chain.from_iterable(matches_by_text)]
    word_weights, pair_weights = _weights(vocabulary, coef, texts, tokens, text_of_token, outputs)
    word_weights *= signs[text_of_token]
    pair_weights *= signs[text_of_token]

    phrases = []
    token_spans = pairwise(np.cumsum([0, *n_tokens]).tolist())
    for matches, (start, stop) in zip(matches_by_text, token_spans, strict=True):
        phrases.append(_heaviest_phrases(matches, word_weights[start:stop], pair_weights[start:stop], limit))
    return phrases


def _weights(
    vocabulary: Vocabulary, coef: Floats, texts: Sequence[str], tokens: list[str], text_of_token: Ints, outputs: Ints
) -> tuple[Floats, Floats]:
    """Return the weight of each token, and of its pair with the next token of its text. Both are (tokens,)."""
    terms = split_terms(texts)
    term_weights = vocabulary.feature_weights(terms) @ coef
    words, word_of_token = distinct_words(tokens)
    token_hashes = hash_words(words)[word_of_token]
    output_of_token = outputs[text_of_token]
    word_weights = term_weights[terms.term_hashes.searchsorted(token_hashes), output_of_token]
    is_named = np.array([_is_worth_naming(word) for word in words], bool)[word_of_token]
    word_weights[~is_named] = 0

    pair_starts = np.flatnonzero((text_of_token[:-1] == text_of_token[1:]) & is_named[:-1] & is_named[1:])
    pair_terms = terms.term_hashes.searchsorted(hash_pairs(token_hashes)[pair_starts])
    pair_weights = np.zeros(len(tokens))
    pair_weights[pair_starts] = term_weights[pair_terms, output_of_token[pair_starts]]
    return word_weights, pair_weights


def _is_worth_naming(word: str) -> bool:
    """Punctuation counts in the score, but a reader would learn nothing from seeing it named."""
    return word[0].isalnum() or unicodedata.category(word[0]) in _CURRENCY_AND_EMOJI


def _heaviest_phrases(
    matches: list[re.Match[str]], word_weights: Floats, pair_weights: Floats, limit: int
) -> list[Phrase]:
    """Choose among one text's words. Both arrays are (tokens,), and a pair's weight is shared by its two words."""
    weights = word_weights + pair_weights / 2
    weights[1:] += pair_weights[:-1] / 2
    least_weight = MIN_RELATIVE_WEIGHT * weights.max(initial=0)

    phrases: dict[str, Phrase] = {}
    used_tokens: set[int] = set()
    for token in np.argsort(-weights, kind="stable").tolist():
        if weights[token] <= least_weight or len(phrases) == limit:
            break
        if token in used_tokens:
            continue
        tokens = _phrase_around(token, matches, word_weights, pair_weights)
        if not used_tokens.isdisjoint(tokens):
            continue
        used_tokens.update(tokens)
        phrase = Phrase(matches[tokens[0]].start(), matches[tokens[-1]].end())
        wording = matches[token].string[phrase.start : phrase.stop]
        phrases.setdefault(wording.casefold(), phrase)
    return list(phrases.values())


def _phrase_around(token: int, matches: list[re.Match[str]], word_weights: Floats, pair_weights: Floats) -> range:
    """Return the token alone, or with the neighbour that it forms its heavier pair with.

    The pair is taken where it outweighs the word, as “not good” does, and wherever a word is a single character of a
    script without spaces.
    """
    start = token
    if token > 0 and pair_weights[token - 1] > pair_weights[token]:
        start = token - 1
    least_pair_weight = 0.0 if _UNSPACED.match(matches[token][0]) else max(word_weights[token], 0.0)
    if pair_weights[start] > least_pair_weight:
        return range(start, start + 2)
    return range(token, token + 1)
