"""The shortlist: a tile of rows against a few queries at once, in 16-bit integers on the sketches' grid.

On the grid, the sum of the terms between a query q and a row x is own(q) + own(x) − 2·shared(q, x), with no rounding:

    Euclidean:  own = Σ x²    shared = Σ q·x
    Manhattan:  own = Σ x     shared = Σ min(q, x)

A tile's first line holds −own(x)/2 for each of its rows, and every further line two columns, packed into 32 bits.
The code is plain LLVM and right on any processor. Only its shape is fitted to this one.
"""

from functools import reduce
from typing import Any, NamedTuple

from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic

from tricover.distance.search.vectors import INDEX, LANE, address, load_vector, magnitude, spread


class Shape(NamedTuple):
    """The sums of `rows` × `queries` pairs should nearly fill the vector registers."""

    rows: int
    queries: int
    adds_pairs: bool  # one instruction multiplies two columns and adds them, as pmaddwd does

    @property
    def words(self) -> int:
        """Of 64 bits, with a bit for each pair."""
        return -(-self.rows * self.queries // 64)


def shape_for(features: str) -> Shape:
    """From LLVM's list of a processor's features."""
    present = features.split(",")
    if "+avx512bw" in present:
        return Shape(32, 6, True)
    if "+avx2" in present:
        return Shape(16, 6, True)
    return Shape(16, 3, "+sse2" in present)


# numba keys its cache by these features too, so a kernel never meets tiles of another shape.
SHAPE = shape_for(codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES)
TILE_ROWS, TILE_QUERIES, MASK_WORDS = SHAPE.rows, SHAPE.queries, SHAPE.words
EMPTY_SLOT = -3 << 29  # as a first line: far from every query, yet no sum overflows


def _add_pairs(builder: Any, vector: Any) -> Any:
    count = vector.type.count
    picks = [ir.VectorType(LANE, count // 2)(list(range(first, count, 2))) for first in (0, 1)]
    return builder.add(*(builder.shuffle_vector(vector, vector, pick) for pick in picks))


def _shared(builder: Any, shape: Shape, tile: Any, queries: list[Any], pairs: Any, squared: bool) -> list[Any]:
    """For each query, shared(q, x) − own(x)/2 with each row of the tile."""
    packed = ir.VectorType(LANE, shape.rows)
    narrow, wide = (ir.VectorType(ir.IntType(bits), 2 * shape.rows) for bits in (16, 32))
    first_line = load_vector(builder, tile, INDEX(0), packed)
    sums = [cgutils.alloca_once_value(builder, first_line if shape.adds_pairs else wide(None)) for _ in queries]
    with cgutils.for_range(builder, pairs) as loop:
        x = load_vector(builder, tile, builder.add(loop.index, INDEX(1)), narrow)
        for query, total in zip(queries, sums, strict=True):
            q = builder.bitcast(spread(builder, builder.load(builder.gep(query, [loop.index])), packed), narrow)
            if squared:
                both = builder.mul(builder.sext(q, wide), builder.sext(x, wide))
            else:
                both = builder.sext(builder.select(builder.icmp_signed("<", q, x), q, x), wide)
            both = _add_pairs(builder, both) if shape.adds_pairs else both
            builder.store(builder.add(builder.load(total), both), total)
    totals = [builder.load(total) for total in sums]
    return totals if shape.adds_pairs else [builder.add(first_line, _add_pairs(builder, total)) for total in totals]


def _write_masks(builder: Any, shape: Shape, passes: list[Any], masks: Any, found: Any) -> None:
    bits = ir.IntType(shape.rows)
    some = cgutils.is_true(builder, builder.bitcast(reduce(builder.or_, passes), bits))
    builder.store(some, found)
    with builder.if_then(some, likely=False):
        words = [INDEX(0)] * shape.words
        for place, passed in enumerate(passes):
            word, shift = divmod(place * shape.rows, 64)
            mask = builder.zext(builder.bitcast(passed, bits), INDEX)
            words[word] = builder.or_(words[word], builder.shl(mask, INDEX(shift)))
        for place, word in enumerate(words):
            builder.store(word, builder.gep(masks, [INDEX(place)]))


def _shortlist(
    _typing: Any,
    tiles: Any,
    levers: Any,
    _tile: Any,
    grid: Any,
    limits: Any,
    reaches: Any,
    lists: Any,
    _at: Any,
    _power: Any,
    masks: Any,
) -> Any:
    """Whether a row of the tile may matter to a query in lists[at : at + TILE_QUERIES].

    If so, bit i·TILE_ROWS + j of `masks` tells it for query i and row j. With no `levers`, a row matters if
    shared − own(x)/2 ≥ limits[q, 0]. With them, limits[q, 1] is own(q)/2, and a row matters if its distance on the
    grid is at most reaches[q, 0] + reaches[q, 1]·lever.
    """
    shape = SHAPE
    floats = ir.VectorType(ir.FloatType(), shape.rows)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        def start(argument: int, row: Any = None) -> Any:
            return address(context, builder, signature.args[argument], values[argument], row)

        def length(argument: int, axis: int) -> Any:
            array = context.make_array(signature.args[argument])(context, builder, values[argument])
            return builder.extract_value(array.shape, axis)

        def for_all_rows(argument: int, query: Any, column: int) -> Any:
            value = builder.load(builder.gep(start(argument), [builder.add(builder.add(query, query), INDEX(column))]))
            return spread(builder, value, ir.VectorType(value.type, shape.rows))

        def above_limit(query: Any, total: Any, _squared: bool) -> Any:
            return builder.icmp_signed(">=", total, for_all_rows(4, query, 0))

        def within_reach(query: Any, total: Any, squared: bool) -> Any:
            half = builder.sitofp(builder.sub(for_all_rows(4, query, 1), total), floats)
            lever = load_vector(builder, start(1, values[2]), INDEX(0), floats)
            reach = builder.fadd(for_all_rows(5, query, 0), builder.fmul(for_all_rows(5, query, 1), lever))
            allowed = builder.fmul(reach, magnitude(builder, reach)) if squared else reach
            return builder.fcmp_unordered("<=", builder.fadd(half, half), allowed)

        listed = builder.gep(start(6), [values[7]])
        queries = [builder.load(builder.gep(listed, [INDEX(place)])) for place in range(shape.queries)]
        tile, sketches = start(0, values[2]), [start(3, query) for query in queries]
        pairs, found = builder.sub(length(0, 1), INDEX(1)), cgutils.alloca_once(builder, ir.IntType(1))
        with builder.if_else(builder.icmp_signed("==", values[8], INDEX(2))) as by_power:
            for power_branch, squared in zip(by_power, (True, False), strict=True):
                with power_branch:
                    totals = _shared(builder, shape, tile, sketches, pairs, squared)
                    with builder.if_else(cgutils.is_true(builder, length(1, 0))) as by_levers:
                        for branch, matters in zip(by_levers, (within_reach, above_limit), strict=True):
                            with branch:
                                passes = [matters(*pair, squared) for pair in zip(queries, totals, strict=True)]
                                _write_masks(builder, shape, passes, start(9), found)
        return builder.load(found)

    whole = types.int64
    return types.boolean(tiles, levers, whole, grid, limits, reaches, lists, whole, whole, masks), generate


shortlist = intrinsic(_shortlist)
