"""The features that recur in the training texts, weighted by TF-IDF.

    inverse document frequency = ln((1 + texts) / (1 + texts that have the feature)) + 1

That is scikit-learn's smoothed form. Two shortcuts spare multiplying out the two matrices of `Terms`. A text counts
once for each of its words that has an n-gram. And a text's length is taken as if its words shared no n-gram.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.text.sparse import Sparse, divide_rows, indicator, sparse_matrix, squared
from tricover.features.text.terms import Terms
from tricover.records import record
from tricover.table.hashing import Hashes

MIN_TEXTS = 2  # a word that only one text has, such as a name or a reference, can tell nothing about another
MAX_FEATURES = 300_000  # the commonest are kept, which bounds the size of a model


@dataclass(frozen=True, eq=False)
class TfidfMatrix:
    """A matrix (texts, vocabulary) whose rows have about the length 1, as the product of two sparse matrices."""

    counts: Sparse  # (texts, terms)
    features: Sparse  # (terms, vocabulary)

    def dot(self, coef: Floats) -> Floats:
        """Return the matrix times `coef` (vocabulary, n), as (texts, n)."""
        return np.asarray(self.counts @ (self.features @ coef))

    def transposed_dot(self, values: Floats) -> Floats:
        """Return the transposed matrix times `values` (texts, n), as (vocabulary, n)."""
        return np.asarray(self.features.T @ (self.counts.T @ values))

    def squared(self) -> "TfidfMatrix":
        """Return the matrix with each entry squared, as if a text's terms shared no feature."""
        return TfidfMatrix(squared(self.counts), squared(self.features))

    def indicator(self) -> "TfidfMatrix":
        """Return the matrix that counts how many of a text's terms have each feature."""
        return TfidfMatrix(indicator(self.counts), indicator(self.features))


@record("vocabulary", "hashes idf")
@dataclass(frozen=True, eq=False)
class Vocabulary:
    hashes: Hashes  # (vocabulary,) of the features, sorted
    idf: Floats  # (vocabulary,)

    def feature_weights(self, terms: Terms) -> Sparse:
        """Return the weight (terms, vocabulary) of each feature in each term."""
        features, positions = matching_hashes(terms.feature_hashes, self.hashes)
        shape = (len(terms.feature_hashes), len(self.hashes))
        selection = sparse_matrix(self.idf[positions].astype(np.float64), features, positions, shape)
        weights: Sparse = terms.features @ selection
        weights.sort_indices()
        return weights

    def transform(self, terms: Terms, texts: Ints) -> TfidfMatrix:
        """Return the TF-IDF matrix of some `texts` (texts,). It leaves out the terms that have no known feature."""
        features = self.feature_weights(terms)
        known_terms = np.flatnonzero(np.diff(features.indptr))
        features = features[known_terms]
        counts = terms.counts[texts][:, known_terms]

        squared_lengths = TfidfMatrix(counts, features).squared().dot(np.ones((len(self.hashes), 1)))
        return TfidfMatrix(divide_rows(counts, np.sqrt(squared_lengths[:, 0])), features)


def fit_vocabulary(terms: Terms, texts: Ints) -> Vocabulary:
    """Return the vocabulary of the training `texts` (texts,), which are distinct positions in `terms`."""
    term_frequencies = document_frequencies(terms.counts[texts])
    frequencies = np.minimum(term_frequencies @ indicator(terms.features), len(texts))
    kept = commonest(frequencies, MAX_FEATURES)
    return Vocabulary(terms.feature_hashes[kept], inverse_frequencies(frequencies[kept], len(texts)))


def document_frequencies(counts: Sparse) -> Ints:
    """Return how many of the texts have each term (terms,). `counts` is (texts, terms)."""
    return np.bincount(counts.indices, minlength=counts.shape[1])


def commonest(frequencies: Floats | Ints, limit: int) -> Ints:
    """Return the positions, in order, of at most `limit` of the largest `frequencies` that reach `MIN_TEXTS`."""
    recurring = np.flatnonzero(frequencies >= MIN_TEXTS)
    if len(recurring) <= limit:
        return recurring
    commonest_first = np.argsort(-frequencies[recurring], kind="stable")
    return np.sort(recurring[commonest_first[:limit]])


def inverse_frequencies(frequencies: Floats | Ints, n_texts: int) -> Floats:
    """Single precision keeps the last bits of `log`, which differ between systems, out of the model."""
    return np.asarray(np.log((1 + n_texts) / (1 + frequencies)) + 1, np.float32)


def matching_hashes(hashes: Hashes, known_hashes: Hashes) -> tuple[Ints, Ints]:
    """Return the positions of the `hashes` that are among the sorted `known_hashes`, and their positions there."""
    positions = known_hashes.searchsorted(hashes)
    candidates = np.flatnonzero(positions < len(known_hashes))
    matches = candidates[known_hashes[positions[candidates]] == hashes[candidates]]
    return matches, positions[matches]
