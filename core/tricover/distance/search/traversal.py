"""The depth-first branch-and-bound traversal of the tree.

scikit-learn walks the tree once for each query. Here a batch of nearby queries walks it together, so that a leaf is
loaded once for all of them. At each node, the queries that its box cannot matter to drop out, and the rest stay
*active* for its children. Each query first visits its *home leaf*, the one that it falls into, since that gives it a
tight threshold at once.

The recursion is unrolled onto a stack of visits. A visit names a node, and the span of `query_lists` that holds the
queries that were active at its parent.
"""

import numpy as np

from tricover.arrays import Ints
from tricover.distance.search.bounds import box_may_matter, set_threshold
from tricover.distance.search.layout import BATCH_SIZE, MAX_PENDING_PAIRS, Output, Queries, StoredRows, Workspace
from tricover.distance.search.leaves import (
    filter_pairs,
    is_label_wanted,
    record_nearest,
    record_within_radius,
    score_pairs,
)
from tricover.distance.search.tiles import TILE_QUERIES
from tricover.distance.search.top_k import drop_beyond, reset, write_sorted
from tricover.distance.search.tree import MIXED_LABELS, NO_CHILD, ROOT, Tree
from tricover.kernels import inner_kernel, kernel

# The columns of a visit on the stack.
NODE = 0
LIST_START = 1
LIST_STOP = 2
IS_HOME_VISIT = 3

# A query starts with no threshold, so every row of its first tile would pass the filter. A search for the one nearest
# row takes that tile in stages: a sixteenth of its rows, then up to a quarter, and then the rest.
LANES_BY_STAGE = (0x0001_0001_0001_0001, 0x1110_1110_1110_1110, ~0x1111_1111_1111_1111)
ALL_LANES = -1


@kernel
def search_tree(
    tree: Tree, stored: StoredRows, queries: Queries, output: Output, start: int, stop: int, workspace: Workspace
) -> None:
    """Answer the queries start:stop, a batch at a time."""
    stack = workspace.stack
    for batch_start in range(start, stop, BATCH_SIZE):
        batch_size = min(BATCH_SIZE, stop - batch_start)
        _start_batch(stored, queries, workspace, batch_start, batch_size)
        n_visits = _push_first_visits(queries, stack, batch_start, batch_size)

        while n_visits > 0:
            n_visits -= 1
            visit = stack[n_visits]
            node = visit[NODE]
            # The node's list follows its parent's, and never overwrites the list of the whole batch.
            list_start = max(visit[LIST_STOP], batch_size)
            list_stop, n_right = _list_active_queries(
                tree, stored, queries, output.is_radius_query, workspace.query_lists, visit, list_start
            )
            if list_stop == list_start:
                continue
            if tree.nodes.left_children[node] == NO_CHILD:
                _search_leaf(tree, stored, queries, output, workspace, batch_start, visit, list_start, list_stop)
            else:
                _push_children(stack, n_visits, tree.nodes.left_children[node], list_start, list_stop, n_right)
                n_visits += 2

        if not output.is_radius_query:
            _finish_batch(queries, output, workspace, batch_start, batch_size)


@inner_kernel
def _start_batch(stored: StoredRows, queries: Queries, workspace: Workspace, batch_start: int, batch_size: int) -> None:
    for offset in range(batch_size):
        query = batch_start + offset
        workspace.query_lists[offset] = query
        set_threshold(stored, queries, np.uint64(query), queries.thresholds[query])
        reset(workspace.top_k, np.uint64(offset), queries.thresholds[query])


@inner_kernel
def _push_first_visits(queries: Queries, stack: Ints, batch_start: int, batch_size: int) -> int:
    """Push the root with all queries, and above it each home leaf with its own. Return the number of visits."""
    stack[0, NODE] = ROOT
    stack[0, LIST_START] = 0
    stack[0, LIST_STOP] = batch_size
    stack[0, IS_HOME_VISIT] = False
    n_visits = 1
    for offset in range(batch_size):
        home_leaf = queries.home_leaves[batch_start + offset]
        if offset == 0 or home_leaf != stack[n_visits - 1, NODE]:
            stack[n_visits, NODE] = home_leaf
            stack[n_visits, LIST_START] = offset
            stack[n_visits, IS_HOME_VISIT] = True
            n_visits += 1
        stack[n_visits - 1, LIST_STOP] = offset + 1
    return n_visits


@inner_kernel
def _push_children(stack: Ints, n_visits: int, left_child: int, list_start: int, list_stop: int, n_right: int) -> None:
    """Push both children. The one on whose side most of the active queries lie goes on top, and is visited first."""
    is_right_first = 2 * n_right > list_stop - list_start
    stack[n_visits, NODE] = left_child + 1 - is_right_first
    stack[n_visits + 1, NODE] = left_child + is_right_first
    for visit in range(n_visits, n_visits + 2):
        stack[visit, LIST_START] = list_start
        stack[visit, LIST_STOP] = list_stop
        stack[visit, IS_HOME_VISIT] = False


@inner_kernel
def _list_active_queries(
    tree: Tree,
    stored: StoredRows,
    queries: Queries,
    is_radius_query: bool,
    query_lists: Ints,
    visit: Ints,
    list_start: int,
) -> tuple[int, int]:
    """List, from `list_start` on, those of the visit's queries that cannot prune its node.

    Return where that list stops, and how many of its queries lie to the right of the node's split.
    """
    node = visit[NODE]
    is_home_visit = visit[IS_HOME_VISIT] != 0
    pure_label = tree.pure_labels[node]
    split_column = np.uint64(tree.nodes.split_columns[node])
    split_value = tree.nodes.split_values[node]
    list_stop = list_start
    n_right = 0
    for list_index in range(visit[LIST_START], visit[LIST_STOP]):
        query = query_lists[np.uint64(list_index)]
        is_active = box_may_matter(tree, stored, queries, node, query)
        is_active &= is_home_visit or queries.home_leaves[np.uint64(query)] != node  # no leaf is searched twice
        if pure_label != MIXED_LABELS:
            is_active &= is_label_wanted(pure_label, queries.labels[np.uint64(query)], is_radius_query)
        query_lists[np.uint64(list_stop)] = query
        list_stop += is_active
        n_right += is_active & (queries.coordinates[np.uint64(query), split_column] > split_value)
    return list_stop, n_right


@inner_kernel
def _search_leaf(
    tree: Tree,
    stored: StoredRows,
    queries: Queries,
    output: Output,
    workspace: Workspace,
    batch_start: int,
    visit: Ints,
    list_start: int,
    list_stop: int,
) -> None:
    """Search the tiles of the visit's leaf for the queries query_lists[list_start:list_stop]."""
    # The filter takes whole groups of queries, so a short last group is padded with a query that it then ignores.
    for list_index in range(list_stop, list_stop + TILE_QUERIES):
        workspace.query_lists[list_index] = workspace.query_lists[list_stop - 1]

    pairs = workspace.pairs
    n_pairs = int(np.int64(0))  # for a literal 0, numba would compile the steps below a second time
    first_tile = tree.tile_starts[visit[NODE]]
    n_tiles = tree.tile_stops[visit[NODE]] - first_tile
    is_staged = visit[IS_HOME_VISIT] != 0 and output.scores.shape[1] == 1 and not output.is_radius_query
    n_stages = len(LANES_BY_STAGE) if is_staged and n_tiles > 0 else 0
    n_steps = n_tiles + max(n_stages - 1, 0)
    for step in range(n_steps):
        if step < n_stages:
            tile = first_tile
            lanes = LANES_BY_STAGE[step]
        else:
            tile = first_tile + n_tiles - (n_steps - step)
            lanes = ALL_LANES
        n_pairs = filter_pairs(
            stored, queries, output.is_radius_query, workspace, tile, lanes, list_start, list_stop, n_pairs
        )
        if n_pairs >= MAX_PENDING_PAIRS or step < n_stages or step == n_steps - 1:
            score_pairs(stored, queries, pairs, n_pairs)
            if output.is_radius_query:
                record_within_radius(stored, queries, output, pairs, n_pairs)
            else:
                record_nearest(stored, queries, output, workspace.top_k, batch_start, pairs, n_pairs)
            n_pairs = 0


@inner_kernel
def _finish_batch(queries: Queries, output: Output, workspace: Workspace, batch_start: int, batch_size: int) -> None:
    for offset in range(batch_size):
        query = batch_start + offset
        drop_beyond(workspace.top_k, np.uint64(offset), queries.thresholds[query])
        write_sorted(workspace.top_k, np.uint64(offset), output, queries.positions[query])
