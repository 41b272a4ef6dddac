"""Latent semantic analysis: a few coordinates for each text, such that texts with like words lie near each other.

The coordinates are a text's TF-IDF weights projected on the leading singular vectors of the training texts, found by
randomized subspace iteration (Halko, Martinsson and Tropp, 2011). The target plays no part.

Each text's coordinates are scaled to the length 1/√2. The Euclidean distance is then √(1 − cosine similarity): 0 for
equal texts and about 1 for unrelated ones, like the distance between two levels of a category.
"""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints, sum_in_order
from tricover.features.text.sparse import Sparse, divide_rows, squared
from tricover.features.text.terms import Terms
from tricover.features.text.vocabulary import commonest, document_frequencies, inverse_frequencies, matching_hashes
from tricover.progress import advance
from tricover.records import record
from tricover.table.hashing import Hashes

N_TOPICS = 24  # more would find nearer texts, but the time of a search grows with them
# These bound the time of a fit and the size of a model.
MAX_TERMS = 4000
MAX_TEXTS = 10_000
N_ITERATIONS = 3
_DECIMALS = 5  # The last bits of a factorisation differ between systems.


@record("topics", "hashes loadings")
@dataclass(frozen=True, eq=False)
class Topics:
    hashes: Hashes  # (topic terms,) sorted
    loadings: Floats  # (topic terms, N_TOPICS) the singular vectors, times each term's inverse document frequency

    def transform(self, terms: Terms) -> Floats:
        """Return the coordinates (texts, topics). They are 0 for a text that has none of the terms."""
        known_terms, positions = matching_hashes(terms.term_hashes, self.hashes)
        coordinates = terms.counts[:, known_terms] @ self.loadings[positions].astype(np.float64)
        squared_lengths = sum_in_order(np.square(coordinates.T))
        return np.asarray(coordinates / np.sqrt(2 * squared_lengths + 1e-300)[:, None])


def fit_topics(terms: Terms, texts: Ints) -> Topics:
    """Fit on the training `texts` (texts,), which are distinct positions in `terms`, in no meaningful order."""
    counts = terms.counts[texts[:MAX_TEXTS]]
    frequencies = document_frequencies(counts)
    kept = commonest(frequencies, MAX_TERMS)
    idf = inverse_frequencies(frequencies[kept], counts.shape[0])

    tfidf = counts[:, kept]
    tfidf.data *= idf[tfidf.indices]
    tfidf = divide_rows(tfidf, np.sqrt(squared(tfidf).sum(axis=1)))

    vectors = _right_singular_vectors(tfidf)
    loadings = np.zeros((len(kept), N_TOPICS), np.float32)  # a tiny table has fewer vectors than topics
    loadings[:, : vectors.shape[1]] = (vectors * idf[:, None]).round(_DECIMALS)
    return Topics(terms.term_hashes[kept], loadings)


def _right_singular_vectors(matrix: Sparse) -> Floats:
    """Return at most `N_TOPICS` leading vectors, as (columns of the matrix, vectors)."""
    n_vectors = min(N_TOPICS, *matrix.shape)
    basis = np.random.default_rng(0).random((matrix.shape[1], n_vectors)) - 0.5
    if not n_vectors:
        return basis
    for _ in range(N_ITERATIONS):
        advance()
        basis = np.linalg.qr(matrix.T @ (matrix @ basis)).Q

    projected = matrix @ basis
    variances, rotation = np.linalg.eigh(projected.T @ projected)
    is_real = variances > 1e-9 * variances[-1]  # the others are rounding errors
    vectors = basis @ rotation[:, is_real][:, ::-1]
    # A singular vector's sign is arbitrary, so it is fixed here.
    return np.asarray(vectors * np.where((vectors**3).sum(axis=0) < 0, -1, 1))
