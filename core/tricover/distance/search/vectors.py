"""The vector instructions of the search, spelled out for numba because it does not find them by itself.

LLVM fits these vector widths to whatever processor it runs on. Every array must be C-contiguous.
"""

from functools import reduce
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

TILE_ROWS = 16
TILE_QUERIES = 6  # their sums fill twelve of the sixteen registers of AVX2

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


def _tile_masks(_typing: Any, tiles: Any, tile: Any, sketch: Any, limits: Any, lists: Any, at: Any, width: Any) -> Any:
    """Two masks, for the queries q = lists[at : at + 4] and the two after them.

    Bit 16·i + j is set unless tiles[tile, 0, j] − Σ_c sketch[q_i, c]·tiles[tile, 1 + c, j] > limits[q_i].
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.FloatType(), TILE_ROWS)
        columns = _start(context, builder, kinds[0], values[0], values[1])
        listed = builder.gep(_start(context, builder, kinds[4], values[4]), [values[5]])
        rows = [builder.load(builder.gep(listed, [_INDEX(place)])) for place in range(TILE_QUERIES)]
        starts = [_start(context, builder, kinds[2], values[2], row) for row in rows]
        sums = [cgutils.alloca_once_value(builder, _load(builder, columns, _INDEX(0), vector)) for _ in rows]
        with cgutils.for_range(builder, values[6]) as loop:
            column = _load(builder, columns, builder.add(loop.index, _INDEX(1)), vector)
            for start, total in zip(starts, sums, strict=True):
                factor = _spread(builder, builder.load(builder.gep(start, [loop.index])), vector)
                product = builder.fmul(factor, column, flags=["contract"])
                builder.store(builder.fsub(builder.load(total), product, flags=["contract"]), total)
        bounds = _start(context, builder, kinds[3], values[3])
        passes = [
            builder.fcmp_unordered(
                "<=", builder.load(total), _spread(builder, builder.load(builder.gep(bounds, [row])), vector)
            )
            for row, total in zip(rows, sums, strict=True)
        ]
        bits = ir.IntType(TILE_ROWS)
        masks = [cgutils.alloca_once_value(builder, _INDEX(0)) for _ in range(2)]
        with builder.if_then(
            cgutils.is_true(builder, builder.bitcast(reduce(builder.or_, passes), bits)), likely=False
        ):
            for place, passed in enumerate(passes):
                shifted = builder.shl(
                    builder.zext(builder.bitcast(passed, bits), _INDEX), _INDEX(place % 4 * TILE_ROWS)
                )
                builder.store(builder.or_(builder.load(masks[place // 4]), shifted), masks[place // 4])
        return context.make_tuple(builder, signature.return_type, [builder.load(mask) for mask in masks])

    return types.UniTuple(types.int64, 2)(tiles, types.int64, sketch, limits, lists, types.int64, types.int64), generate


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


def _mismatches(_typing: Any, first: Any, a: Any, second: Any, b: Any, costs: Any, fours: Any) -> Any:
    """Σ costs over those of 4·`fours` columns in which the int32 codes first[a] and second[b] differ."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.DoubleType(), 4)
        starts = [_start(context, builder, kinds[i], values[i], values[i + 1]) for i in (0, 2)]
        costs_start = _start(context, builder, kinds[4], values[4])
        total = cgutils.alloca_once_value(builder, vector(None))
        with cgutils.for_range(builder, values[5]) as loop:
            x, y = (_load(builder, start, loop.index, ir.VectorType(_LANE, 4)) for start in starts)
            cost = builder.select(
                builder.icmp_signed("!=", x, y), _load(builder, costs_start, loop.index, vector), vector(None)
            )
            builder.store(builder.fadd(builder.load(total), cost), total)
        return _sum_lanes(builder, builder.load(total))

    return types.float64(first, types.int64, second, types.int64, costs, types.int64), generate


def _slot_in(_typing: Any, lists: Any, line: Any, score: Any, fours: Any) -> Any:
    """Put a score into the sorted lists[line] with no branch: new[i] = min(old[i], max(old[i − 1], score))."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.DoubleType(), 4)
        start = builder.bitcast(_start(context, builder, signature.args[0], values[0], values[1]), vector.as_pointer())
        new = _spread(builder, values[2], vector)
        # Written as a choice, the minimum becomes a masked store, which is slow on AMD processors.
        minimum = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(vector, [vector] * 2), "llvm.minnum.v4f64"
        )
        earlier = cgutils.alloca_once_value(builder, new)
        with cgutils.for_range(builder, values[3]) as loop:
            old = _load(builder, start, loop.index, vector)
            shifted = builder.shuffle_vector(builder.load(earlier), old, ir.VectorType(_LANE, 4)([3, 4, 5, 6]))
            raised = builder.select(builder.fcmp_ordered(">", shifted, new), shifted, new)
            lowered = builder.call(minimum, [raised, old], fastmath=("nnan", "nsz"))
            builder.store(lowered, builder.gep(start, [loop.index]), align=8)
            builder.store(old, earlier)
        return context.get_dummy_value()

    return types.none(lists, types.int64, types.float64, types.int64), generate


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(1))

    return types.int64(types.int64), generate


tile_masks = intrinsic(_tile_masks)
box_gap = intrinsic(_box_gap)
squared_gaps = intrinsic(_squared_gaps)
mismatches = intrinsic(_mismatches)
slot_in = intrinsic(_slot_in)
lowest_bit = intrinsic(_lowest_bit)
