"""Keeps each query's K best rows during a search, with ties going to the earlier position.

scikit-learn keeps a max-heap for each query, whose branches a processor cannot predict. Two arrays take its place:

- The K best *scores*, without their rows, in a sorted array. Inserting into it needs no branch, and its K-th entry is
  the query's threshold.
- The *candidates*: every row that was within the threshold when it was found, unsorted.

At the end, the candidates that are still within the threshold are put in order by the ranks of their scores. Among
categories, thousands of rows can tie at the threshold. Once K earlier ones are known, the rest are turned away.
"""

import numpy as np

from tricover.distance.search.layout import NO_POSITION, Output, TopK, Unsigned
from tricover.distance.search.simd import insert_sorted
from tricover.kernels import inner_kernel


@inner_kernel
def reset(top_k: TopK, offset: Unsigned, threshold: float) -> None:
    """Start afresh for the query at this offset in the batch."""
    top_k.n_candidates[offset] = 0
    top_k.tie_positions[offset] = NO_POSITION
    for rank in range(top_k.best_scores.shape[1]):
        top_k.best_scores[offset, rank] = threshold


@inner_kernel
def kth_score(top_k: TopK, offset: Unsigned, k: int) -> float:
    score: float = top_k.best_scores[offset, np.uint64(k - 1)]
    return score


@inner_kernel
def loses_tie(top_k: TopK, offset: Unsigned, score: float, position: int) -> bool:
    """Return whether the last compaction found K rows that beat this one, though the K-th of them has its score."""
    return bool((position > top_k.tie_positions[offset]) & (score == top_k.tie_scores[offset]))


@inner_kernel
def is_full(top_k: TopK, offset: Unsigned) -> bool:
    return bool(top_k.n_candidates[offset] == top_k.candidate_scores.shape[1])


@inner_kernel
def push(top_k: TopK, offset: Unsigned, score: float, position: int) -> None:
    """Add a row whose score is within the threshold. The candidates must not be full."""
    candidate = np.uint64(top_k.n_candidates[offset])
    top_k.candidate_scores[offset, candidate] = score
    top_k.candidate_positions[offset, candidate] = position
    top_k.n_candidates[offset] += 1
    insert_sorted(top_k.best_scores, np.int64(offset), score)


@inner_kernel
def drop_beyond(top_k: TopK, offset: Unsigned, threshold: float) -> None:
    """Drop the candidates whose score exceeds the threshold."""
    scores = top_k.candidate_scores[offset]
    positions = top_k.candidate_positions[offset]
    n_kept = np.uint64(0)
    for candidate in range(np.uint64(top_k.n_candidates[offset])):
        score = scores[candidate]
        scores[n_kept] = score
        positions[n_kept] = positions[candidate]
        n_kept += np.uint64(score <= threshold)
    top_k.n_candidates[offset] = n_kept


@inner_kernel
def write_sorted(top_k: TopK, offset: Unsigned, output: Output, query_position: int) -> None:
    """Write the K best candidates, all within the threshold, to the query's row of the output, which must be blank."""
    k = output.scores.shape[1]
    best_scores = top_k.best_scores[offset]
    output_scores = output.scores[query_position]
    output_positions = output.positions[query_position]
    for candidate in range(np.uint64(top_k.n_candidates[offset])):
        score = top_k.candidate_scores[offset, candidate]
        position = top_k.candidate_positions[offset, candidate]
        if position > output_positions[k - 1] and score == output_scores[k - 1]:
            continue  # earlier rows fill all the ranks of this score

        # A binary search without branches finds the first rank that has this score.
        rank = 0
        n_remaining = k
        while n_remaining > 1:
            half = n_remaining >> 1
            rank += half * (best_scores[np.uint64(rank + half - 1)] < score)
            n_remaining -= half

        # Among rows that tie, the earlier position takes the rank, and the later one moves on to the next.
        while rank < k and position != NO_POSITION:
            occupant = output_positions[np.uint64(rank)]
            output_scores[np.uint64(rank)] = score
            output_positions[np.uint64(rank)] = min(occupant, position)
            position = max(occupant, position)
            rank += 1


@inner_kernel
def compact(top_k: TopK, offset: Unsigned, output: Output, query_position: int) -> None:
    """Make room among a query's candidates, so that at most 2K remain."""
    k = output.scores.shape[1]
    drop_beyond(top_k, offset, kth_score(top_k, offset, k))
    if top_k.n_candidates[offset] <= 2 * k:
        return
    # Many rows tie at the threshold, and only the earliest can matter. The output serves to sort them.
    write_sorted(top_k, offset, output, query_position)
    for rank in range(k):
        top_k.candidate_scores[offset, rank] = output.scores[query_position, rank]
        top_k.candidate_positions[offset, rank] = output.positions[query_position, rank]
        output.positions[query_position, rank] = NO_POSITION
    top_k.n_candidates[offset] = k
    top_k.tie_scores[offset] = top_k.candidate_scores[offset, k - 1]
    top_k.tie_positions[offset] = top_k.candidate_positions[offset, k - 1]
