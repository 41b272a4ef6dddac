"""Arranging rows for the search: a k-d tree over their sketches, and tiles at its leaves."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, kernel
from tricover.distance.search.tiles import EMPTY_SLOT, TILE_ROWS

SPLIT_SAMPLE = 48  # rows that choose a node's split


class Tree(NamedTuple):
    """Node 0 is the root. A node's children are `lefts[node]` and the next; a leaf has no left child (0)."""

    lefts: Ints
    axes: Ints
    cuts: Floats
    lows: Floats  # (nodes, columns) the box around a node's sketches
    highs: Floats
    sole_labels: Ints  # the class of all of a node's rows, or -1
    top_adjustments: Floats  # the largest radius or size among them
    tile_spans: Ints  # (nodes, 2) a leaf's first tile, and the one after its last
    tiles: Ints  # (tiles, lines, TILE_ROWS); see `tiles`
    slots: Ints  # (tiles × TILE_ROWS,) the row in each place of a tile, or -1
    depth: int


@kernel
def split_rows(sketch: Floats, width: int, leaf_rows: int) -> tuple[Ints, Ints, Floats, int]:
    """Returns the rows in tree order, each node's (start, stop, left child, axis), its cut, and the tree's depth."""
    order = np.arange(len(sketch))
    nodes = np.zeros((16 * len(sketch) // leaf_rows + 3, 5), np.int64)
    cuts = np.zeros(len(nodes), np.float32)
    sums, squares = np.empty(width), np.empty(width)
    nodes[0, 1] = len(sketch)
    node, count = -1, 1
    while node + 1 < count:
        node += 1
        start, stop = nodes[node, 0], nodes[node, 1]
        if stop - start <= leaf_rows or width == 0:
            continue
        sums[:], squares[:] = 0.0, 0.0
        for draw in range(SPLIT_SAMPLE):
            row = order[start + draw * (stop - start) // SPLIT_SAMPLE]
            for column in range(width):
                value = np.float64(sketch[row, column])
                sums[column] += value
                squares[column] += value * value
        axis, widest = 0, -1.0
        for column in range(width):
            spread = squares[column] - sums[column] ** 2 / SPLIT_SAMPLE
            if spread > widest:
                axis, widest = column, spread
        cuts[node] = sums[axis] / SPLIT_SAMPLE
        middle = start
        for place in range(start, stop):
            row = order[place]
            order[place] = order[middle]
            order[middle] = row
            middle += sketch[row, axis] <= cuts[node]
        least = (stop - start) // 8 + 1  # bounds the depth; boxes are measured afterwards, so any split is right
        middle = min(max(middle, start + least), stop - least)
        nodes[node, 2], nodes[node, 3] = count, axis
        nodes[count, 0], nodes[count, 1], nodes[count + 1, 0], nodes[count + 1, 1] = start, middle, middle, stop
        nodes[count, 4] = nodes[count + 1, 4] = nodes[node, 4] + 1
        count += 2
    return order, nodes[:count], cuts[:count], nodes[count - 1, 4]


@kernel
def fill_tree(
    tree: Tree,
    nodes: Ints,
    order: Ints,
    sketch: Floats,
    rounded: Ints,
    halves: Ints,
    rows: Ints,
    labels: Ints,
    adjustments: Floats,
) -> None:
    """Fill the tiles and the boxes."""
    tiles, slots, lows, highs = tree.tiles, tree.slots, tree.lows, tree.highs
    sole_labels, top_adjustments = tree.sole_labels, tree.top_adjustments
    width = sketch.shape[1]
    for node in range(len(nodes) - 1, -1, -1):
        left = nodes[node, 2]
        if left:
            for column in range(width):
                lows[node, column] = min(lows[left, column], lows[left + 1, column])
                highs[node, column] = max(highs[left, column], highs[left + 1, column])
            sole_labels[node] = sole_labels[left] if sole_labels[left] == sole_labels[left + 1] else -1
            top_adjustments[node] = max(top_adjustments[left], top_adjustments[left + 1])
            continue
        slot = tree.tile_spans[node, 0] * TILE_ROWS
        for place in range(nodes[node, 0], nodes[node, 1]):
            item, tile, lane = order[place], slot // TILE_ROWS, slot % TILE_ROWS
            row = slots[slot] = rows[item]
            tiles[tile, 0, lane] = -halves[item]
            for pair in range(rounded.shape[1]):
                tiles[tile, pair + 1, lane] = rounded[item, pair]
            for column in range(width):
                lows[node, column] = min(lows[node, column], sketch[item, column])
                highs[node, column] = max(highs[node, column], sketch[item, column])
            sole_labels[node] = labels[row] if place == nodes[node, 0] or sole_labels[node] == labels[row] else -1
            top_adjustments[node] = max(top_adjustments[node], adjustments[row])
            slot += 1


@kernel
def find_homes(lefts: Ints, axes: Ints, cuts: Floats, sketch: Floats) -> Ints:
    """The leaf that each query falls into."""
    homes = np.zeros(len(sketch), np.int64)
    for query in range(len(sketch)):
        node = 0
        while lefts[node]:
            node = lefts[node] + (sketch[query, axes[node]] > cuts[node])
        homes[query] = node
    return homes


def build_tree(
    sketch: Floats, width: int, rounded: Ints, halves: Ints, rows: Ints, labels: Ints, adjustments: Floats
) -> tuple[Tree, Ints]:
    """The tree over the sketches of `rows`, and each node's place from left to right."""
    # Few columns prune well, so small leaves pay; with many, a leaf must be large enough to repay its box.
    order, nodes, cuts, depth = split_rows(sketch, width, 64 if width <= 6 else 128 if width <= 12 else 384)
    tile_counts = np.where(nodes[:, 2] == 0, -((nodes[:, 0] - nodes[:, 1]) // TILE_ROWS), 0)
    stops = np.cumsum(tile_counts)
    tiles = _aligned_zeros((int(stops[-1]), 1 + rounded.shape[1], TILE_ROWS))
    tiles[:, 0] = EMPTY_SLOT
    lows = np.full((len(nodes), sketch.shape[1]), np.inf, np.float32)
    highs = -lows
    tree = Tree(
        lefts=nodes[:, 2].copy(),
        axes=nodes[:, 3].copy(),
        cuts=cuts,
        lows=lows,
        highs=highs,
        sole_labels=np.full(len(nodes), -1, np.int32),
        top_adjustments=np.zeros(len(nodes)),
        tile_spans=np.column_stack([stops - tile_counts, stops]),
        tiles=tiles,
        slots=np.full(len(tiles) * TILE_ROWS, -1, np.int32),
        depth=depth,
    )
    fill_tree(tree, nodes, order, sketch, rounded, halves, rows, labels, adjustments)
    return tree, nodes[:, 0]


def _aligned_zeros(shape: tuple[int, int, int]) -> Ints:
    """Starts on a cache line, since a vector that straddles two takes twice as long to load."""
    size = shape[0] * shape[1] * shape[2]
    padded = np.zeros(size + 16, np.int32)
    start = -padded.ctypes.data % 64 // 4
    return padded[start : start + size].reshape(shape)
