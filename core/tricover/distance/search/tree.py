"""Arranging rows for the search: a k-d tree over their sketches, and tiles at its leaves."""

from typing import NamedTuple

import numpy as np

from tricover.arrays import Floats, Ints, hot_kernel
from tricover.distance.search.tiles import TILE_ROWS

SPLIT_SAMPLE = 48  # rows that choose a node's split
LEAST_SHARE = 1 / 32  # of a small node's spread; a split along an axis with less would prune nothing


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
    slots: Ints  # (tiles × TILE_ROWS,) the sketch in each place of a tile, or -1
    depth: int


@hot_kernel
def _split_rows(
    sketch: Floats, leaf_rows: int, order: Ints, nodes: Ints, cuts: Floats, sums: Floats, squares: Floats
) -> int:
    """Put `order` in tree order, and give each node its (start, stop, left child, axis, depth) and its cut.

    Returns how many nodes there are. `sums` and `squares` are scratch space for each column.
    """
    width = len(sums)
    nodes[0, 1] = len(sketch)
    node, count = -1, 1
    while node + 1 < count:
        node += 1
        start, stop = nodes[node, 0], nodes[node, 1]
        if stop - start <= leaf_rows or width == 0:
            continue
        for column in range(width):
            sums[column] = squares[column] = 0.0
        for draw in range(SPLIT_SAMPLE):
            row = order[start + draw * (stop - start) // SPLIT_SAMPLE]
            for column in range(width):
                value = np.float64(sketch[row, column])
                sums[column] += value
                squares[column] += value * value
        axis, widest, total = 0, -1.0, 0.0
        for column in range(width):
            spread = squares[column] - sums[column] * sums[column] / SPLIT_SAMPLE
            total += spread
            if spread > widest:
                axis, widest = column, spread
        if stop - start <= 4 * leaf_rows and widest < LEAST_SHARE * total:
            continue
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
    return count


@hot_kernel
def _fill_tree(tree: Tree, nodes: Ints, order: Ints, sketch: Floats, labels: Ints, adjustments: Floats) -> None:
    """Fill the slots, and what each node knows of its rows."""
    slots, lows, highs = tree.slots, tree.lows, tree.highs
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
            row = slots[slot] = order[place]
            for column in range(width):
                lows[node, column] = min(lows[node, column], sketch[row, column])
                highs[node, column] = max(highs[node, column], sketch[row, column])
            sole_labels[node] = labels[row] if place == nodes[node, 0] or sole_labels[node] == labels[row] else -1
            top_adjustments[node] = max(top_adjustments[node], adjustments[row])
            slot += 1


@hot_kernel
def find_homes(lefts: Ints, axes: Ints, cuts: Floats, sketch: Floats, homes: Ints) -> None:
    """The leaf that each query falls into."""
    for query in range(len(sketch)):
        node = 0
        while lefts[node]:
            node = lefts[node] + (sketch[query, axes[node]] > cuts[node])
        homes[query] = node


def build_tree(sketch: Floats, width: int, labels: Ints, adjustments: Floats) -> tuple[Tree, Ints]:
    """The tree over the sketches, and each node's place from left to right."""
    # Few columns prune well, so small leaves pay; with many, a leaf must be large enough to repay its box.
    leaf_rows = 64 if width <= 6 else 128 if width <= 12 else 384
    order, nodes = np.arange(len(sketch)), np.zeros((16 * len(sketch) // leaf_rows + 3, 5), np.int64)
    cuts = np.zeros(len(nodes), np.float32)
    nodes = nodes[: _split_rows(sketch, leaf_rows, order, nodes, cuts, np.empty(width), np.empty(width))]
    tile_counts = np.where(nodes[:, 2] == 0, -((nodes[:, 0] - nodes[:, 1]) // TILE_ROWS), 0)
    stops = np.cumsum(tile_counts)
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
        slots=np.full(stops[-1] * TILE_ROWS, -1, np.int32),
        depth=int(nodes[-1, 4]),
    )
    _fill_tree(tree, nodes, order, sketch, labels, adjustments)
    return tree, nodes[:, 0]
