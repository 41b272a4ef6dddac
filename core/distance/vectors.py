"""The vector instructions of the search, spelled out for numba because it does not find them by itself.

LLVM fits these vector widths to whatever processor it runs on. Every array must be C-contiguous.
numba's cache does not notice edits here: after one, touch `scan.py`.
"""

from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

TILE_ROWS = 16
TILE_QUERIES = 4  # so that one tile's answers fill a 64-bit mask

_INDEX = ir.IntType(64)
_LANE = ir.IntType(32)


def _start(context: Any, builder: Any, kind: Any, value: Any, row: Any = None) -> Any:
    """The address of an array's first element, or of the first in one of its rows."""
    array = context.make_array(kind)(context, builder, value)
    if row is None:
        return array.data
    return cgutils.pointer_add(builder, array.data, builder.mul(row, builder.extract_value(array.strides, 0)))


def _load(builder: Any, start: Any, step: Any, vector: Any) -> Any:
    """The `step`-th whole vector from `start`."""
    return builder.load(builder.gep(builder.bitcast(start, vector.as_pointer()), [step]), align=4)


def _spread(builder: Any, value: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), value, _LANE(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_LANE, vector.count)(None))


def _sum_lanes(builder: Any, vector: Any) -> Any:
    lanes = [builder.extract_element(vector, _LANE(lane)) for lane in range(vector.type.count)]
    while len(lanes) > 1:
        lanes = [builder.fadd(a, b) for a, b in zip(lanes[::2], lanes[1::2], strict=True)]
    return lanes[0]


def _tile_mask(_typing: Any, tiles: Any, tile: Any, sketch: Any, limits: Any, queries: Any, width: Any) -> Any:
    """Bit 16·i + j is set unless tiles[tile, 0, j] − Σ_c sketch[q_i, c]·tiles[tile, 1 + c, j] > limits[q_i]."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.FloatType(), TILE_ROWS)
        columns = _start(context, builder, kinds[0], values[0], values[1])
        rows = cgutils.unpack_tuple(builder, values[4])
        starts = [_start(context, builder, kinds[2], values[2], row) for row in rows]
        sums = [cgutils.alloca_once_value(builder, _load(builder, columns, _INDEX(0), vector)) for _ in rows]
        with cgutils.for_range(builder, values[5]) as loop:
            column = _load(builder, columns, builder.add(loop.index, _INDEX(1)), vector)
            for start, total in zip(starts, sums, strict=True):
                factor = _spread(builder, builder.load(builder.gep(start, [loop.index])), vector)
                product = builder.fmul(factor, column, flags=["contract"])
                builder.store(builder.fsub(builder.load(total), product, flags=["contract"]), total)
        mask = _INDEX(0)
        for place, (row, total) in enumerate(zip(rows, sums, strict=True)):
            limit = _spread(builder, builder.load(_start(context, builder, kinds[3], values[3], row)), vector)
            passed = builder.bitcast(builder.fcmp_unordered("<=", builder.load(total), limit), ir.IntType(TILE_ROWS))
            mask = builder.or_(mask, builder.shl(builder.zext(passed, _INDEX), _INDEX(place * TILE_ROWS)))
        return mask

    return types.uint64(tiles, types.int64, sketch, limits, queries, types.int64), generate


def _box_gap(_typing: Any, lows: Any, highs: Any, node: Any, sketch: Any, query: Any, eights: Any) -> Any:
    """The squared distance from a query's sketch to a node's box, over 8·`eights` columns."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.FloatType(), 8)
        starts = [_start(context, builder, kinds[i], values[i], values[row]) for i, row in ((0, 2), (1, 2), (3, 4))]
        total = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range(builder, values[5]) as loop:
            low, high, place = (_load(builder, start, loop.index, vector) for start in starts)
            nearest = builder.select(builder.fcmp_ordered(">", place, low), place, low)
            nearest = builder.select(builder.fcmp_ordered("<", nearest, high), nearest, high)
            gap = builder.fsub(place, nearest)
            builder.store(builder.fadd(builder.load(total), builder.fmul(gap, gap)), total)
        return _sum_lanes(builder, builder.load(total))

    return types.float32(lows, highs, types.int64, sketch, types.int64, types.int64), generate


def _squared_gaps(_typing: Any, first: Any, a: Any, second: Any, b: Any, scales: Any, fours: Any) -> Any:
    """Σ ((first[a] − second[b])·scales)² over 4·`fours` columns, summed in one order on every processor."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.DoubleType(), 4)
        starts = [_start(context, builder, kinds[i], values[i], values[i + 1]) for i in (0, 2)]
        starts.append(_start(context, builder, kinds[4], values[4]))
        total = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range(builder, values[5]) as loop:
            x, y, scale = (_load(builder, start, loop.index, vector) for start in starts)
            gap = builder.fmul(builder.fsub(x, y), scale)
            builder.store(builder.fadd(builder.load(total), builder.fmul(gap, gap)), total)
        return _sum_lanes(builder, builder.load(total))

    return types.float64(first, types.int64, second, types.int64, scales, types.int64), generate


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(1))

    return types.int64(types.uint64), generate


tile_mask = intrinsic(_tile_mask)
box_gap = intrinsic(_box_gap)
squared_gaps = intrinsic(_squared_gaps)
lowest_bit = intrinsic(_lowest_bit)
