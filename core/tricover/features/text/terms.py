"""Texts as hashed words, word pairs and character n-grams.

A *term* is a word, or a pair of adjacent words. A *feature* is a term itself, or a character n-gram within a word, as
in fastText. The n-grams serve misspellings, inflections and compounds. The matrix of texts by features is kept as the
product of two sparse matrices, which together are several times smaller:

    counts (texts, terms) @ features (terms, features)

Scripts without spaces, such as Chinese, have a word for each character, so their pairs are character bigrams.

Terms and features are sorted by their hashes, so a text's sums have the same order in any batch. Saved models rely on
the splitting and the hashes here, which must therefore never change.
"""

import re
import unicodedata
from array import array
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import count

import numpy as np

from tricover.arrays import Ints
from tricover.features.text.sparse import Sparse, sparse_matrix
from tricover.table.cells import in_chunks, map_cancellable
from tricover.table.hashing import Hashes, mix
from tricover.table.levels import factorize

NGRAM_SIZES = (3, 4, 5)

# Thai, Lao, Myanmar, Khmer, kana and the Chinese characters.
UNSPACED_SCRIPTS = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# `\w` leaves out accents and the vowel signs of Hebrew, Arabic and the Indic scripts, which belong to their word.
_MARKS = "\u0300-\u036f\u05b0-\u05c7\u064b-\u065f\u0900-\u0963\u0966-\u0dff"
# A punctuation mark or an emoji is a word too, since “!” and “£” can tell much.
WORD = re.compile(rf"(?:[^\W{UNSPACED_SCRIPTS}]+|[{_MARKS}]+)+|\S")

_DIGIT = re.compile(r"\d")
_NGRAM_SALT = 1  # keeps an n-gram's hash apart from those of terms


@dataclass(frozen=True, eq=False)
class Terms:
    """Some texts, split into terms and features."""

    counts: Sparse  # (texts, terms) the square root of how often a term occurs, so that a repeat adds less
    features: Sparse  # (terms, features) 1 for the term itself, and 1/√n for each of its n n-grams
    term_hashes: Hashes  # (terms,) sorted
    feature_hashes: Hashes  # (features,) sorted
    text_hashes: Hashes  # (texts,) equal for texts that differ only in case and spacing


def normalized(word: str) -> str:
    """Return a word without what does not matter: its case, and variants such as full-width letters."""
    return unicodedata.normalize("NFKC", word).casefold()


def split_terms(texts: Sequence[str]) -> Terms:
    """Split the texts into terms, and the terms into features."""
    spellings, spelling_of_token, text_of_token = _tokenize(texts)
    words, word_of_spelling = distinct_words(spellings)
    word_hashes = hash_words(words)
    token_hashes = word_hashes[word_of_spelling][spelling_of_token]

    is_pair = text_of_token[:-1] == text_of_token[1:]
    occurrence_hashes = np.concatenate([token_hashes, hash_pairs(token_hashes)[is_pair]])
    text_of_occurrence = np.concatenate([text_of_token, text_of_token[1:][is_pair]])
    term_hashes, term_of_occurrence = _distinct_hashes(occurrence_hashes)
    shape = (len(texts), len(term_hashes))
    counts = sparse_matrix(np.ones(len(occurrence_hashes)), text_of_occurrence, term_of_occurrence, shape)
    counts.data = np.sqrt(counts.data)

    text_hashes = np.zeros(len(texts), np.uint64)
    np.add.at(text_hashes, text_of_occurrence, occurrence_hashes)
    features, feature_hashes = _feature_matrix(term_hashes, words, word_hashes)
    return Terms(counts, features, term_hashes, feature_hashes, text_hashes)


def _tokenize(texts: Sequence[str]) -> tuple[list[str], Ints, Ints]:
    """Return the distinct spellings, and each token's spelling (tokens,) and text (tokens,) as positions.

    The tokens are numbered text by text. Millions of them, held as strings, would stall the window while Python
    collects or frees them.
    """
    positions: defaultdict[str, int] = defaultdict(count().__next__)
    spelling_of_token = array("i")
    token_counts = []
    for chunk in in_chunks(texts):
        for text in chunk:
            tokens = WORD.findall(text)
            spelling_of_token.extend(map(positions.__getitem__, tokens))
            token_counts.append(len(tokens))
    text_of_token = np.repeat(np.arange(len(texts)), token_counts)
    return list(positions), np.asarray(spelling_of_token), text_of_token


def distinct_words(tokens: list[str]) -> tuple[list[str], Ints]:
    """Return the distinct normalized words, and each token's position (tokens,) among them."""
    spellings, spelling_of_token = factorize(tokens)
    words, word_of_spelling = factorize(map_cancellable(normalized, spellings))
    return words, word_of_spelling[spelling_of_token]


def hash_words(words: Sequence[str]) -> Hashes:
    digests = [blake2b(word.encode(errors="replace"), digest_size=8).digest() for word in words]
    return np.frombuffer(b"".join(digests), "<u8")


def hash_pairs(token_hashes: Hashes) -> Hashes:
    """Return the hash (tokens − 1,) of each token together with the next."""
    return mix(mix(token_hashes[:-1], 0), token_hashes[1:])


def _distinct_hashes(hashes: Hashes) -> tuple[Hashes, Ints]:
    """Return the same as `np.unique` with `return_inverse`. Most hashes recur, so a hash table beats sorting all."""
    import pandas as pd

    positions, distinct = pd.factorize(hashes, sort=True)
    return distinct, positions


def _feature_matrix(term_hashes: Hashes, words: list[str], word_hashes: Hashes) -> tuple[Sparse, Hashes]:
    """Return `Terms.features` and `Terms.feature_hashes`. Each word is among the terms."""
    word_of_ngram, ngram_hashes = _ngrams(words)
    n_ngrams = np.bincount(word_of_ngram, minlength=len(words))
    term_of_word = term_hashes.searchsorted(word_hashes)

    terms = np.concatenate([np.arange(len(term_hashes)), term_of_word[word_of_ngram]])
    weights = np.concatenate([np.ones(len(term_hashes)), 1 / np.sqrt(n_ngrams[word_of_ngram])])
    feature_hashes, features = _distinct_hashes(np.concatenate([term_hashes, ngram_hashes]))
    shape = (len(term_hashes), len(feature_hashes))
    return sparse_matrix(weights, terms, features, shape), feature_hashes


def _ngrams(words: list[str]) -> tuple[Ints, Hashes]:
    """Return the word and the hash of every character n-gram, both (n-grams,).

    A word is padded with a space at each end. All digits are alike, so that a telephone number or a price has a form.
    """
    padded_text = "".join(f" {_DIGIT.sub('0', word)} " for word in words)
    characters = np.frombuffer(padded_text.encode("utf-32-le", errors="replace"), "<u4")
    word_of_character = np.repeat(np.arange(len(words)), [len(word) + 2 for word in words])

    ngram_words = []
    ngram_hashes = []
    hashes = np.full(len(characters), _NGRAM_SALT, np.uint64)
    for size in range(1, max(NGRAM_SIZES) + 1):
        last_characters = characters[size - 1 :]
        n_ngrams = len(last_characters)
        hashes = mix(hashes[:n_ngrams], last_characters)
        if size in NGRAM_SIZES:
            is_within_word = word_of_character[:n_ngrams] == word_of_character[size - 1 :]
            ngram_words.append(word_of_character[:n_ngrams][is_within_word])
            ngram_hashes.append(hashes[is_within_word])
    return np.concatenate(ngram_words), np.concatenate(ngram_hashes)
