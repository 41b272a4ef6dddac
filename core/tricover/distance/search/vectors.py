"""The vector instructions of the search, spelled out for numba because it does not find them by itself.

LLVM fits these vector widths to whatever processor it runs on. Every array must be C-contiguous.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

INDEX = ir.IntType(64)
LANE = ir.IntType(32)


def address(context: Any, builder: Any, kind: Any, value: Any, row: Any = None) -> Any:
    """The address of an array's first element, or of the first in one of its rows."""
    array = context.make_array(kind)(context, builder, value)
    if row is None:
        return array.data
    return cgutils.pointer_add(builder, array.data, builder.mul(row, builder.extract_value(array.strides, 0)))


def _steps(context: Any, builder: Any, kind: Any, value: Any, vector: Any) -> Any:
    """How many whole vectors an array's last axis holds."""
    shape = context.make_array(kind)(context, builder, value).shape
    return builder.udiv(builder.extract_value(shape, kind.ndim - 1), INDEX(vector.count))


def load_vector(builder: Any, start: Any, step: Any, vector: Any) -> Any:
    """The `step`-th whole vector from `start`."""
    return builder.load(builder.gep(builder.bitcast(start, vector.as_pointer()), [step]), align=4)


def spread(builder: Any, value: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(ir.Undefined), value, LANE(0))
    return builder.shuffle_vector(first, first, ir.VectorType(LANE, vector.count)(None))


def _sum_lanes(builder: Any, vector: Any) -> Any:
    lanes = [builder.extract_element(vector, LANE(lane)) for lane in range(vector.type.count)]
    while len(lanes) > 1:
        lanes = [builder.fadd(a, b) for a, b in zip(lanes[::2], lanes[1::2], strict=True)]
    return lanes[0]


def magnitude(builder: Any, vector: Any) -> Any:
    name = f"llvm.fabs.v{vector.type.count}{vector.type.element.intrinsic_name}"
    kind = ir.FunctionType(vector.type, [vector.type])
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), [vector])


def _sum_terms(builder: Any, power: Any, steps: Any, vector: Any, gaps_at: Callable[[Any], Any]) -> Any:
    """Σ |gaps|^power over `steps` vectors of gaps, in one order on every processor. Each power has its own loop."""
    total = cgutils.alloca_once_value(builder, vector(None))
    with builder.if_else(builder.icmp_signed("==", power, INDEX(2))) as branches:
        for branch, squared in zip(branches, (True, False), strict=True):
            with branch, cgutils.for_range(builder, steps) as loop:
                gaps = gaps_at(loop.index)
                terms = builder.fmul(gaps, gaps) if squared else magnitude(builder, gaps)
                builder.store(builder.fadd(builder.load(total), terms), total)
    return _sum_lanes(builder, builder.load(total))


def _box_terms(_typing: Any, lows: Any, highs: Any, _node: Any, sketch: Any, _query: Any, _power: Any) -> Any:
    """The sum of the terms from a query's sketch to a node's box. Their columns are a multiple of eight."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.FloatType(), 8)
        starts = [address(context, builder, kinds[i], values[i], values[row]) for i, row in ((0, 2), (1, 2), (3, 4))]

        def gaps_at(step: Any) -> Any:
            low, high, place = (load_vector(builder, start, step, vector) for start in starts)
            nearest = builder.select(builder.fcmp_ordered(">", place, low), place, low)
            nearest = builder.select(builder.fcmp_ordered("<", nearest, high), nearest, high)
            return builder.fsub(place, nearest)

        return _sum_terms(builder, values[5], _steps(context, builder, kinds[0], values[0], vector), vector, gaps_at)

    return types.float32(lows, highs, types.int64, sketch, types.int64, types.int64), generate


def _number_terms(_typing: Any, first: Any, _a: Any, second: Any, _b: Any, scales: Any, _power: Any) -> Any:
    """The sum of the terms of (first[a] − second[b])·scales, over the whole blocks of four columns."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.DoubleType(), 4)
        starts = [address(context, builder, kinds[i], values[i], values[i + 1]) for i in (0, 2)]
        starts.append(address(context, builder, kinds[4], values[4]))

        def gaps_at(step: Any) -> Any:
            x, y, scale = (load_vector(builder, start, step, vector) for start in starts)
            return builder.fmul(builder.fsub(x, y), scale)

        return _sum_terms(builder, values[5], _steps(context, builder, kinds[4], values[4], vector), vector, gaps_at)

    return types.float64(first, types.int64, second, types.int64, scales, types.int64), generate


def _mismatch_terms(_typing: Any, first: Any, _a: Any, second: Any, _b: Any, gaps: Any, _power: Any) -> Any:
    """The sum of the terms of `gaps` where the int32 codes first[a] and second[b] differ, over whole blocks of four."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kinds, vector = signature.args, ir.VectorType(ir.DoubleType(), 4)
        starts = [address(context, builder, kinds[i], values[i], values[i + 1]) for i in (0, 2)]
        gaps_start = address(context, builder, kinds[4], values[4])

        def gaps_at(step: Any) -> Any:
            x, y = (load_vector(builder, start, step, ir.VectorType(LANE, 4)) for start in starts)
            differ = builder.icmp_signed("!=", x, y)
            return builder.select(differ, load_vector(builder, gaps_start, step, vector), vector(None))

        return _sum_terms(builder, values[5], _steps(context, builder, kinds[4], values[4], vector), vector, gaps_at)

    return types.float64(first, types.int64, second, types.int64, gaps, types.int64), generate


def _slot_in(_typing: Any, lists: Any, line: Any, score: Any, fours: Any) -> Any:
    """Put a score into the sorted lists[line] with no branch: new[i] = min(old[i], max(old[i − 1], score))."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        vector = ir.VectorType(ir.DoubleType(), 4)
        start = builder.bitcast(address(context, builder, signature.args[0], values[0], values[1]), vector.as_pointer())
        new = spread(builder, values[2], vector)
        # Written as a choice, the minimum becomes a masked store, which is slow on AMD processors.
        minimum = cgutils.get_or_insert_function(
            builder.module, ir.FunctionType(vector, [vector] * 2), "llvm.minnum.v4f64"
        )
        earlier = cgutils.alloca_once_value(builder, new)
        with cgutils.for_range(builder, values[3]) as loop:
            old = load_vector(builder, start, loop.index, vector)
            shifted = builder.shuffle_vector(builder.load(earlier), old, ir.VectorType(LANE, 4)([3, 4, 5, 6]))
            raised = builder.select(builder.fcmp_ordered(">", shifted, new), shifted, new)
            lowered = builder.call(minimum, [raised, old], fastmath=("nnan", "nsz"))
            builder.store(lowered, builder.gep(start, [loop.index]), align=8)
            builder.store(old, earlier)
        return context.get_dummy_value()

    return types.none(lists, types.int64, types.float64, types.int64), generate


def _squared_length(_typing: Any, sketch: Any, _row: Any) -> Any:
    """Of a float32 sketch, in float64. Its columns are a multiple of four."""

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        kind, short, vector = signature.args[0], ir.VectorType(ir.FloatType(), 4), ir.VectorType(ir.DoubleType(), 4)
        start, steps = address(context, builder, kind, *values), _steps(context, builder, kind, values[0], vector)
        return _sum_terms(
            builder,
            INDEX(2),
            steps,
            vector,
            lambda step: builder.fpext(load_vector(builder, start, step, short), vector),
        )

    return types.float64(sketch, types.int64), generate


def _lowest_bit(_typing: Any, _mask: Any) -> Any:
    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], ir.IntType(1)(1))

    return types.int64(types.int64), generate


box_terms = intrinsic(_box_terms)
number_terms = intrinsic(_number_terms)
mismatch_terms = intrinsic(_mismatch_terms)
slot_in = intrinsic(_slot_in)
squared_length = intrinsic(_squared_length)
lowest_bit = intrinsic(_lowest_bit)
