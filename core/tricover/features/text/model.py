"""All that is learned from the texts of the training rows."""

from dataclasses import dataclass

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.features.text.linear_model import N_FOLDS, fit_linear_model
from tricover.features.text.terms import Terms
from tricover.features.text.topics import Topics, fit_topics
from tricover.features.text.vocabulary import Vocabulary, fit_vocabulary, matching_hashes
from tricover.features.training_target import TrainingTarget
from tricover.records import record
from tricover.table.hashing import Hashes, mix

MIN_Z = 2.0  # the usual bar for significance
# Scores are rounded to this. Nothing finer is real, and without it a bin could span the gap between two classes.
SCORE_STEP = 1 / 128


@record("text-model", "vocabulary coef topics text_hashes out_of_fold_scores is_informative")
@dataclass(frozen=True, eq=False)
class TextModel:
    """A training text keeps the score of the model that never saw it, as in scikit-learn's `TargetEncoder`.

    Otherwise the learners would trust the scores too much. A new case with the same text gets that score too, so equal
    texts always lie at the distance 0, and the neighbours then tell what the training row's own target was.
    """

    vocabulary: Vocabulary
    coef: Floats  # (vocabulary, outputs)
    topics: Topics
    text_hashes: Hashes  # (training texts,) sorted
    out_of_fold_scores: Floats  # (training texts, outputs)
    is_informative: bool  # whether those scores predict the target better than chance

    def transform(self, terms: Terms) -> Floats:
        """Return each text's scores and then its topics, as (texts, outputs + topics)."""
        scores = np.empty((len(terms.text_hashes), self.coef.shape[1]))
        is_new = np.ones(len(scores), bool)
        seen_texts, positions = matching_hashes(terms.text_hashes, self.text_hashes)
        is_new[seen_texts] = False
        scores[seen_texts] = self.out_of_fold_scores[positions]
        if is_new.any():
            matrix = self.vocabulary.transform(terms, np.flatnonzero(is_new))
            scores[is_new] = matrix.dot(self.coef.astype(np.float64))
        scores = np.round(scores / SCORE_STEP) * SCORE_STEP
        return np.hstack([scores, self.topics.transform(terms)], dtype=np.float32).astype(np.float64)

    def emptied(self) -> "TextModel":
        """Return a model of the same outputs that knows no word and no text."""
        return TextModel(
            vocabulary=Vocabulary(self.vocabulary.hashes[:0], self.vocabulary.idf[:0]),
            coef=self.coef[:0],
            topics=Topics(self.topics.hashes[:0], self.topics.loadings[:0]),
            text_hashes=self.text_hashes[:0],
            out_of_fold_scores=self.out_of_fold_scores[:0],
            is_informative=False,
        )


def scored_classes(classes: tuple[str, ...]) -> tuple[str, ...]:
    """Return the classes that get a score of their own.

    The scores of all classes sum to about 0. So of two or three, the largest needs none, and a Map can show the others.
    """
    return classes[1:] if len(classes) <= 3 else classes


def fit_text_model(terms: Terms, text_of_row: Ints, target: TrainingTarget) -> TextModel:
    """Fit on the training rows. `text_of_row` (rows,) holds positions in `terms`, or −1 for a blank."""
    rows = np.flatnonzero(text_of_row >= 0)
    text_hashes, first_rows, text_numbers, n_rows = np.unique(
        terms.text_hashes[text_of_row[rows]], return_index=True, return_inverse=True, return_counts=True
    )
    texts = text_of_row[rows[first_rows]]
    folds: Ints
    if target.groups is None:
        folds = (mix(text_hashes, 0) % np.uint64(N_FOLDS)).astype(np.intp)
    else:
        folds = target.groups[rows[first_rows]] % N_FOLDS

    vocabulary = fit_vocabulary(terms, texts)
    matrix = vocabulary.transform(terms, texts)
    outputs = _centred_outputs(target, rows)
    coef = np.zeros((len(vocabulary.hashes), len(outputs)), np.float32)
    scores = np.zeros((len(texts), len(outputs)), np.float32)
    mean_targets = np.zeros(scores.shape)
    for output, values in enumerate(outputs):
        mean_targets[:, output] = np.bincount(text_numbers, values, len(texts)) / n_rows
        if len(vocabulary.hashes):
            fit = fit_linear_model(matrix, mean_targets[:, output], n_rows.astype(np.float64), folds)
            coef[:, output] = fit.coef
            scores[:, output] = fit.out_of_fold_scores

    is_informative = _correlation_z(scores, mean_targets) > MIN_Z
    return TextModel(vocabulary, coef, fit_topics(terms, texts), text_hashes, scores, is_informative)


def _centred_outputs(target: TrainingTarget, rows: Ints) -> Floats:
    """Return what the scores predict (outputs, rows): an indicator of each scored class, or the number's rank.

    Ranks keep an outlier from dominating the fit. The learners map the score back to the target's own scale.
    """
    y = target.y[rows]
    if target.classes:
        labels = [target.classes.index(name) for name in scored_classes(target.classes)]
        outputs = np.equal.outer(labels, y).astype(np.float64)
    else:
        sorted_y = np.sort(y)
        mid_ranks = (sorted_y.searchsorted(y) + sorted_y.searchsorted(y, "right")) / 2
        outputs = mid_ranks[None] / max(len(y), 1)
    return np.asarray(outputs - outputs.sum(axis=1, keepdims=True) / max(len(y), 1))


def _correlation_z(scores: Floats, targets: Floats) -> float:
    """Return by how many standard errors the scores agree with the centred targets. Both are (texts, outputs)."""
    products = (scores * targets).sum(axis=1)
    return float(products.sum() / np.sqrt(np.square(products).sum() + 1e-300))
