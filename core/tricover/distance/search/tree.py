"""A k-d tree over the rows' sketches, with a bounding box at each node.

scikit-learn's KDTree splits a node at the median of the column of largest range. This one splits at the mean of the
column of largest variance, both estimated from a few rows, which needs only one pass over the node. The boxes are
measured afterwards, so any split gives right results.

A category's code column (see `sketch`) is split like any other, which parts its levels into two sets. A query then
pays the category's whole gap at every node that lacks its level. The node's range of codes shows that, and so does
its *code mask*, a Bloom filter of 32 bits, which also serves the categories that were not split.

The rows of a leaf fill whole tiles (see `tiles`). A row's *slot* is tile · TILE_ROWS + its lane in the tile.
"""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints
from tricover.distance.search.simd import code_bit
from tricover.distance.search.tiles import TILE_ROWS
from tricover.kernels import inner_kernel, kernel

ROOT = 0
ALL_CODE_BITS = -1  # as an int32
NO_CHILD = 0  # the root is no node's child
MIXED_LABELS = -1
EMPTY_SLOT = -1

SPLIT_SAMPLE_ROWS = 48
MAX_IMBALANCE = 8  # each child gets more than 1/8 of a node's rows, which bounds the depth
# A node of only a few leaves' worth of rows stays whole if no column has enough of its variance for a split to prune.
SMALL_NODE_LEAVES = 4
MIN_VARIANCE_SHARE = 1 / 32
# Halving a category of very many levels leaves its rows as different as they were, so one of a few levels goes first.
BEST_MISMATCH_RATE = 0.7
EXCESS_MISMATCH_PENALTY = 1.3


class Nodes(NamedTuple):
    """Each array has the shape (n_nodes,). A node comes before its children."""

    starts: Ints  # a node's rows are row_order[start:stop]
    stops: Ints
    left_children: Ints  # NO_CHILD for a leaf; the right child follows the left one
    split_columns: Ints
    split_values: Floats  # a sketch with a larger value belongs to the right
    depths: Ints


class Tree(NamedTuple):
    nodes: Nodes
    lower_bounds: Floats  # (n_nodes, padded_width) the bounding box of a node's sketches
    upper_bounds: Floats
    code_masks: Ints  # (n_nodes, padded_width) int32; all bits are set in a continuous column
    caps: Floats  # (padded_width,) see `Sketcher`
    pure_labels: Ints  # (n_nodes,) the label that all of a node's rows have, or MIXED_LABELS
    max_adjustments: Floats  # (n_nodes,) the largest radius or size among its rows; see `bounds`
    tile_starts: Ints  # (n_nodes,) a leaf's tiles are start:stop
    tile_stops: Ints
    slot_rows: Ints  # (n_tiles · TILE_ROWS,) the row in each slot, or EMPTY_SLOT

    def home_leaves(self, coordinates: Floats) -> Ints:
        """Return the leaf that each query falls into. The queries' sketches are (n_queries, padded_width)."""
        leaves = np.empty(len(coordinates), np.int64)
        nodes = self.nodes
        _descend(nodes.left_children, nodes.split_columns, nodes.split_values, coordinates, leaves)
        return leaves


def build_tree(coordinates: Floats, width: int, caps: Floats, labels: Ints, adjustments: Floats) -> Tree:
    """Build the tree.

    Parameters
    ----------
    coordinates : float32 array of shape (n_rows, padded_width)
        The rows' sketches.
    width : int
        Their columns, without the padding.
    caps : float32 array of shape (padded_width,)
        The largest gap in each column.
    labels : ndarray of shape (n_rows,)
    adjustments : ndarray of shape (n_rows,)
    """
    nodes, row_order = _build_nodes(coordinates, width, caps)
    n_nodes = len(nodes.starts)
    n_tiles = (nodes.stops - nodes.starts + TILE_ROWS - 1) // TILE_ROWS
    n_tiles[nodes.left_children != NO_CHILD] = 0
    tile_stops = np.cumsum(n_tiles)
    lower_bounds = np.full((n_nodes, coordinates.shape[1]), np.inf, np.float32)
    is_continuous = np.isinf(caps)
    initial_masks = np.where(is_continuous, ALL_CODE_BITS, 0).astype(np.int32)
    tree = Tree(
        nodes=nodes,
        lower_bounds=lower_bounds,
        upper_bounds=-lower_bounds,
        code_masks=np.tile(initial_masks, (n_nodes, 1)),
        caps=caps,
        pure_labels=np.full(n_nodes, MIXED_LABELS, np.int32),
        max_adjustments=np.zeros(n_nodes),
        tile_starts=tile_stops - n_tiles,
        tile_stops=tile_stops,
        slot_rows=np.full(tile_stops[-1] * TILE_ROWS, EMPTY_SLOT, np.int32),
    )
    _summarise_nodes(tree, row_order, coordinates, labels, adjustments)
    return tree


def _leaf_size(width: int) -> int:
    """With few columns the boxes prune well, so small leaves pay. With many, a leaf must repay the test of its box."""
    if width <= 6:
        return 64
    if width <= 12:
        return 128
    return 384


def _build_nodes(coordinates: Floats, width: int, caps: Floats) -> tuple[Nodes, Ints]:
    """Return the nodes, and the order of the rows, of shape (n_rows,), in which each node's rows lie together."""
    n_rows = len(coordinates)
    leaf_size = _leaf_size(width)
    # A leaf has more than leaf_size / MAX_IMBALANCE rows, and there are fewer than twice as many nodes as leaves.
    max_nodes = 2 * MAX_IMBALANCE * n_rows // leaf_size + 3
    nodes = Nodes(
        starts=np.zeros(max_nodes, np.int64),
        stops=np.zeros(max_nodes, np.int64),
        left_children=np.zeros(max_nodes, np.int64),
        split_columns=np.zeros(max_nodes, np.int64),
        split_values=np.zeros(max_nodes, np.float32),
        depths=np.zeros(max_nodes, np.int64),
    )
    row_order = np.arange(n_rows)
    n_nodes = _split_nodes(coordinates, caps, leaf_size, row_order, nodes, np.empty(width), np.empty(width))
    return Nodes._make(array[:n_nodes].copy() for array in nodes), row_order


@kernel
def _split_nodes(
    coordinates: Floats,
    caps: Floats,
    leaf_size: int,
    row_order: Ints,
    nodes: Nodes,
    sums: Floats,
    squared_deviations: Floats,
) -> int:
    """Split the nodes breadth first, and return their number. The last two arrays, (width,), are scratch space."""
    nodes.stops[ROOT] = len(coordinates)
    n_nodes = 1
    for node in range(len(nodes.starts)):
        if node == n_nodes:
            break
        start = nodes.starts[node]
        stop = nodes.stops[node]
        n_rows = stop - start
        if n_rows <= leaf_size or len(sums) == 0:
            continue

        _sample_moments(coordinates, row_order[start:stop], sums, squared_deviations)
        _sample_mismatches(coordinates, caps, row_order[start:stop], squared_deviations)
        column, total_deviation = _argmax_and_sum(squared_deviations)
        is_small = n_rows <= SMALL_NODE_LEAVES * leaf_size
        if is_small and squared_deviations[column] < MIN_VARIANCE_SHARE * total_deviation:
            continue

        nodes.split_columns[node] = column
        nodes.split_values[node] = sums[column] / SPLIT_SAMPLE_ROWS
        n_left = _partition(coordinates, row_order[start:stop], column, nodes.split_values[node])
        min_child_rows = n_rows // MAX_IMBALANCE + 1
        n_left = min(max(n_left, min_child_rows), n_rows - min_child_rows)

        left = n_nodes
        right = n_nodes + 1
        nodes.left_children[node] = left
        nodes.starts[left] = start
        nodes.stops[left] = start + n_left
        nodes.starts[right] = start + n_left
        nodes.stops[right] = stop
        nodes.depths[left] = nodes.depths[node] + 1
        nodes.depths[right] = nodes.depths[node] + 1
        n_nodes += 2
    return n_nodes


@inner_kernel
def _sample_moments(coordinates: Floats, rows: Ints, sums: Floats, squared_deviations: Floats) -> None:
    """Write each column's Σ x and Σ (x − mean)² over an evenly spaced sample of `rows`."""
    width = len(sums)
    for column in range(width):
        sums[column] = 0.0
        squared_deviations[column] = 0.0
    for draw in range(SPLIT_SAMPLE_ROWS):
        row = rows[draw * len(rows) // SPLIT_SAMPLE_ROWS]
        for column in range(width):
            value = np.float64(coordinates[row, column])
            sums[column] += value
            squared_deviations[column] += value * value
    for column in range(width):
        squared_deviations[column] -= sums[column] * sums[column] / SPLIT_SAMPLE_ROWS


@inner_kernel
def _sample_mismatches(coordinates: Floats, caps: Floats, rows: Ints, squared_deviations: Floats) -> None:
    """Replace the code columns' squared deviations. A variance is half of the mean squared gap between two rows."""
    for column in range(len(squared_deviations)):
        if caps[column] == np.inf:
            continue
        n_mismatches = 0
        previous_code = coordinates[rows[-1], column]
        for draw in range(SPLIT_SAMPLE_ROWS):
            code = coordinates[rows[draw * len(rows) // SPLIT_SAMPLE_ROWS], column]
            n_mismatches += code != previous_code
            previous_code = code
        n_excess = max(n_mismatches - BEST_MISMATCH_RATE * SPLIT_SAMPLE_ROWS, 0)
        squared_deviations[column] = (n_mismatches - EXCESS_MISMATCH_PENALTY * n_excess) * caps[column] ** 2 / 2


@inner_kernel
def _argmax_and_sum(values: Floats) -> tuple[int, float]:
    argmax = 0
    total = 0.0
    for index in range(len(values)):
        total += values[index]
        if values[index] > values[argmax]:
            argmax = index
    return argmax, total


@inner_kernel
def _partition(coordinates: Floats, rows: Ints, column: int, split_value: float) -> int:
    """Move the rows up to the split value to the front, and return their number. This is Lomuto's partition."""
    n_left = 0
    for index in range(len(rows)):
        row = rows[index]
        rows[index] = rows[n_left]
        rows[n_left] = row
        n_left += coordinates[row, column] <= split_value
    return n_left


@kernel
def _summarise_nodes(tree: Tree, row_order: Ints, coordinates: Floats, labels: Ints, adjustments: Floats) -> None:
    """Fill the slots, and each node's box, pure label and largest adjustment, from the leaves up to the root."""
    nodes = tree.nodes
    for node in range(len(nodes.starts) - 1, -1, -1):
        if nodes.left_children[node] == NO_CHILD:
            rows = row_order[nodes.starts[node] : nodes.stops[node]]
            _summarise_leaf(tree, node, rows, coordinates, labels, adjustments)
        else:
            _summarise_children(tree, node)


@inner_kernel
def _summarise_leaf(tree: Tree, leaf: int, rows: Ints, coordinates: Floats, labels: Ints, adjustments: Floats) -> None:
    first_slot = tree.tile_starts[leaf] * TILE_ROWS
    for index in range(len(rows)):
        row = rows[index]
        tree.slot_rows[first_slot + index] = row
        for column in range(coordinates.shape[1]):
            tree.lower_bounds[leaf, column] = min(tree.lower_bounds[leaf, column], coordinates[row, column])
            tree.upper_bounds[leaf, column] = max(tree.upper_bounds[leaf, column], coordinates[row, column])
            tree.code_masks[leaf, column] |= code_bit(coordinates[row, column])
        is_pure = index == 0 or tree.pure_labels[leaf] == labels[row]
        tree.pure_labels[leaf] = labels[row] if is_pure else MIXED_LABELS
        tree.max_adjustments[leaf] = max(tree.max_adjustments[leaf], adjustments[row])


@inner_kernel
def _summarise_children(tree: Tree, node: int) -> None:
    left = tree.nodes.left_children[node]
    right = left + 1
    for column in range(tree.lower_bounds.shape[1]):
        tree.lower_bounds[node, column] = min(tree.lower_bounds[left, column], tree.lower_bounds[right, column])
        tree.upper_bounds[node, column] = max(tree.upper_bounds[left, column], tree.upper_bounds[right, column])
        tree.code_masks[node, column] = tree.code_masks[left, column] | tree.code_masks[right, column]
    is_pure = tree.pure_labels[left] == tree.pure_labels[right]
    tree.pure_labels[node] = tree.pure_labels[left] if is_pure else MIXED_LABELS
    tree.max_adjustments[node] = max(tree.max_adjustments[left], tree.max_adjustments[right])


@kernel
def _descend(left_children: Ints, split_columns: Ints, split_values: Floats, coordinates: Floats, leaves: Ints) -> None:
    for query in range(len(coordinates)):
        node = ROOT
        while left_children[node] != NO_CHILD:
            goes_right = coordinates[query, split_columns[node]] > split_values[node]
            node = left_children[node] + goes_right
        leaves[query] = node
