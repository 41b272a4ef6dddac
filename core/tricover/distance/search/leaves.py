"""The search within a leaf, by filter and refine.

scikit-learn measures a query against every row of a leaf. Here each tile is first filtered against all of the leaf's
active queries, in integers. The few pairs that pass are then measured exactly, and recorded.
"""

import numpy as np

from tricover.distance.search.bounds import set_threshold
from tricover.distance.search.duplicates import NO_ROW
from tricover.distance.search.exact import distance_from, sum_terms
from tricover.distance.search.layout import EMPTY_SLOT_LABEL, Output, Pairs, Queries, StoredRows, TopK, Workspace
from tricover.distance.search.simd import lowest_set_bit
from tricover.distance.search.sum_order import MAX_TERM_SUM
from tricover.distance.search.tiles import MASK_WORDS, TILE_QUERIES, TILE_ROWS, WORD_BITS, filter_tile
from tricover.distance.search.top_k import compact, is_full, kth_score, loses_tie, push
from tricover.kernels import inner_kernel

LANE_BITS = TILE_ROWS.bit_length() - 1  # TILE_ROWS is a power of two, so a shift divides by it


@inner_kernel
def filter_pairs(
    stored: StoredRows,
    queries: Queries,
    is_radius_query: bool,
    workspace: Workspace,
    tile: int,
    lanes: int,
    list_start: int,
    list_stop: int,
    n_pairs: int,
) -> int:
    """Add the pairs that pass the filter to the `n_pairs` that are pending, and return their new number.

    They pair the tile's rows with query_lists[list_start:list_stop], which must be padded to a whole group.
    `lanes` has the bits of the rows to consider, repeated to fill a word.
    """
    query_lists = workspace.query_lists
    for group_start in range(list_start, list_stop, TILE_QUERIES):
        any_passes = filter_tile(
            stored.tiles,
            stored.row_factors,
            stored.quantiser.penalties,
            stored.quantiser.penalty_unit,
            tile,
            queries.quantised,
            queries.int_bounds,
            queries.radius_coefs,
            query_lists,
            group_start,
            stored.metric.power,
            workspace.masks,
        )
        if not any_passes:
            continue
        for word in range(MASK_WORDS):
            mask = workspace.masks[word] & lanes
            while mask:
                bit = WORD_BITS * word + lowest_set_bit(mask)
                mask &= mask - 1  # clears that bit
                list_index = group_start + (bit >> LANE_BITS)
                query = query_lists[np.uint64(list_index)]
                slot = tile * TILE_ROWS + (bit & (TILE_ROWS - 1))
                row_label = stored.rows.labels[np.uint64(slot)]

                workspace.pairs.queries[np.uint64(n_pairs)] = query
                workspace.pairs.slots[np.uint64(n_pairs)] = slot
                is_wanted = is_label_wanted(row_label, queries.labels[np.uint64(query)], is_radius_query)
                n_pairs += is_wanted & (row_label != EMPTY_SLOT_LABEL) & (list_index < list_stop)
    return n_pairs


@inner_kernel
def is_label_wanted(row_label: int, query_label: int, is_radius_query: bool) -> bool:
    """A radius query wants the rows of its own label, and a query for the K nearest wants all others."""
    return (row_label == query_label) == is_radius_query


@inner_kernel
def score_pairs(stored: StoredRows, queries: Queries, pairs: Pairs, n_pairs: int) -> None:
    """Score the pending pairs exactly. This has a loop of its own, so that its waits for memory overlap."""
    power = stored.metric.power
    for pair in range(np.uint64(n_pairs)):
        query_position = queries.positions[np.uint64(pairs.queries[pair])]
        slot = pairs.slots[pair]
        term_sum = sum_terms(queries.rows, query_position, stored.rows, slot, stored.metric)
        adjustment = stored.adjustments[np.uint64(slot)]
        if stored.is_gravity:
            squared_distance = term_sum if power == 2 else min(term_sum * term_sum, MAX_TERM_SUM)
            pairs.scores[pair] = squared_distance / adjustment
        else:
            pairs.scores[pair] = distance_from(term_sum, power) - adjustment


@inner_kernel
def record_nearest(
    stored: StoredRows, queries: Queries, output: Output, top_k: TopK, batch_start: int, pairs: Pairs, n_pairs: int
) -> None:
    """Offer each scored row, with its copies, to its query's K best, and lower that query's threshold."""
    k = output.scores.shape[1]
    for pair in range(np.uint64(n_pairs)):
        query = np.uint64(pairs.queries[pair])
        offset = query - np.uint64(batch_start)
        slot = np.uint64(pairs.slots[pair])
        score = pairs.scores[pair]
        position = stored.positions[slot]
        for copy in range(min(k, stored.n_copies[slot])):
            if copy > 0:
                position = stored.next_copies[position]
            if score > kth_score(top_k, offset, k) or loses_tie(top_k, offset, score, position):
                break
            if is_full(top_k, offset):
                compact(top_k, offset, output, queries.positions[query])
            push(top_k, offset, score, position)
        set_threshold(stored, queries, query, kth_score(top_k, offset, k))


@inner_kernel
def record_within_radius(stored: StoredRows, queries: Queries, output: Output, pairs: Pairs, n_pairs: int) -> None:
    """Count each scored row that lies within its query's radius, with its copies."""
    for pair in range(n_pairs):
        query = pairs.queries[pair]
        slot = pairs.slots[pair]
        distance = pairs.scores[pair]
        if distance <= queries.thresholds[query]:
            query_position = queries.positions[query]
            output.max_distances[query_position] = max(output.max_distances[query_position], distance)
            output.counts[query_position] += stored.n_copies[slot]
            position = stored.positions[slot]
            while position != NO_ROW and not output.is_reached[position]:
                output.is_reached[position] = True
                position = stored.next_copies[position]
