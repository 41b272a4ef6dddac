"""The filter at a leaf: a tile of rows is compared with a few queries at once, as in a matrix product's micro-kernel.

Between the quantised sketches of a query q and a row x, the sum of the terms is, with no rounding,

    Σ |q − x|^p = self(q) + self(x) − 2 · cross(q, x)

    Euclidean:  self(x) = Σ x²     cross(q, x) = Σ q · x
    Manhattan:  self(x) = Σ x      cross(q, x) = Σ min(q, x)

The first is the expansion that scikit-learn's `euclidean_distances` uses, here in integers. The kernel computes

    similarity(q, x) = cross(q, x) − self(x) / 2 − the penalty of each code column in which they differ,

so that the sum of the terms, with those of the codes, is 2 · (self(q) / 2 − similarity).

A tile is an int32 array of shape (1 + n_lines, TILE_ROWS), with a lane for each row. Its first line holds −self(x) / 2,
and each further line two int16 columns, with the codes last. The filter is plain LLVM (see `simd`) and is right on
any processor. Only the shape of the tile is fitted to this one.
"""

from functools import reduce
from typing import Any, NamedTuple

from llvmlite import ir
from numba import types
from numba.core import cgutils, codegen, config
from numba.extending import intrinsic

from tricover.distance.search.simd import (
    BOOL,
    INT16,
    INT32,
    INT64,
    ArrayArgument,
    absolute,
    broadcast,
    load_vector,
    unpack_arguments,
)

WORD_BITS = 64
EMPTY_LANE = -3 << 29  # in the first line, it puts a lane without a row far from every query, yet no sum overflows

# The columns of a query's `int_bounds`.
MIN_SIMILARITY = 0
HALF_SELF_TERM = 1
# The columns of a query's `radius_coefs`.
INTERCEPT = 0
SLOPE = 1


class TileShape(NamedTuple):
    """The similarities of n_rows × n_queries pairs should nearly fill the processor's vector registers."""

    n_rows: int
    n_queries: int
    has_multiply_add: bool  # one instruction multiplies two int16 columns and adds the products, as pmaddwd does

    @property
    def n_mask_words(self) -> int:
        """How many words hold a bit for each pair."""
        return (self.n_rows * self.n_queries + WORD_BITS - 1) // WORD_BITS


def tile_shape_for(cpu_features: str) -> TileShape:
    """Choose the shape from LLVM's list of a processor's features."""
    features = cpu_features.split(",")
    if "+avx512bw" in features:
        return TileShape(n_rows=32, n_queries=6, has_multiply_add=True)
    if "+avx2" in features:
        return TileShape(n_rows=16, n_queries=6, has_multiply_add=True)
    return TileShape(n_rows=16, n_queries=3, has_multiply_add="+sse2" in features)


# numba keys its cache by these features too, so a kernel never meets tiles of another shape.
SHAPE = tile_shape_for(codegen.get_host_cpu_features() if config.CPU_FEATURES is None else config.CPU_FEATURES)
TILE_ROWS = SHAPE.n_rows
TILE_QUERIES = SHAPE.n_queries
MASK_WORDS = SHAPE.n_mask_words


class _FilterEmitter:
    """Emits the instructions of `filter_tile`, whose docstring explains the arguments."""

    def __init__(self, builder: Any, shape: TileShape, arguments: list[Any]) -> None:
        tiles, row_factors, penalties, penalty_unit, tile, *query_arguments, power, masks = arguments
        quantised, int_bounds, radius_coefs, query_lists, start = query_arguments
        self._builder = builder
        self._shape = shape
        self._power = power
        self._masks = masks
        self._int_bounds = int_bounds
        self._radius_coefs = radius_coefs
        self._tile_pointer = tiles.pointer(tile)
        self._penalties = penalties
        self._penalty_unit = penalty_unit
        self._int16_columns = ir.VectorType(INT16, 2 * shape.n_rows)
        self._n_continuous_pairs = builder.sub(quantised.length(1), penalties.length(0))
        self._row_factors_pointer = row_factors.pointer(tile)
        self._has_row_factors = cgutils.is_true(builder, row_factors.length(0))
        self._queries = [query_lists.item(builder.add(start, INT64(offset))) for offset in range(shape.n_queries)]
        self._query_pointers = [quantised.pointer(query) for query in self._queries]
        self._any_passes = cgutils.alloca_once(builder, BOOL)

    def emit(self) -> Any:
        """Emit the whole filter, with a copy for each norm so that the inner loop tests nothing."""
        builder = self._builder
        with builder.if_else(builder.icmp_signed("==", self._power, INT64(2))) as (euclidean, manhattan):
            with euclidean:
                self._emit_for_norm(is_euclidean=True)
            with manhattan:
                self._emit_for_norm(is_euclidean=False)
        return builder.load(self._any_passes)

    def _emit_for_norm(self, is_euclidean: bool) -> None:
        by_query = list(zip(self._queries, self._similarities(is_euclidean), strict=True))
        with self._builder.if_else(self._has_row_factors) as (radius_of_each_row, one_radius):
            with radius_of_each_row:
                self._write_masks([self._within_radius(query, vector, is_euclidean) for query, vector in by_query])
            with one_radius:
                self._write_masks([self._similar_enough(query, vector) for query, vector in by_query])

    def _penalty_sums(self) -> list[Any]:
        """Return, for each query, the vector of the penalties for the codes in which it differs from the rows."""
        builder = self._builder
        n_rows = self._shape.n_rows
        no_penalties = self._int16_columns(None)
        accumulators = [cgutils.alloca_once_value(builder, no_penalties) for _ in self._queries]

        with cgutils.for_range(builder, self._penalties.length(0)) as loop:
            pair = builder.add(self._n_continuous_pairs, loop.index)
            row_codes = self._row_columns(pair)
            penalties = self._in_every_lane(self._penalties.pointer(), loop.index)
            for query_pointer, accumulator in zip(self._query_pointers, accumulators, strict=True):
                differs = builder.icmp_signed("!=", self._in_every_lane(query_pointer, pair), row_codes)
                row_penalties = builder.select(differs, penalties, no_penalties)
                builder.store(builder.add(builder.load(accumulator), row_penalties), accumulator)

        unit = broadcast(builder, builder.trunc(self._penalty_unit, INT32), n_rows)
        return [builder.mul(self._add_halves(builder.load(sums)), unit) for sums in accumulators]

    def _add_halves(self, columns: Any) -> Any:
        """Return the int32 sum of each row's two int16 columns, which are not negative."""
        builder = self._builder
        int32_lanes = ir.VectorType(INT32, self._shape.n_rows)
        pairs = builder.bitcast(columns, int32_lanes)
        return builder.add(builder.and_(pairs, int32_lanes(0xFFFF)), builder.lshr(pairs, int32_lanes(16)))

    def _initial_similarities(self) -> list[Any]:
        """Return, for each query, its similarities with the tile's rows before the cross terms are added."""
        builder = self._builder
        first_line = load_vector(builder, self._tile_pointer, INT64(0), ir.VectorType(INT32, self._shape.n_rows))
        similarities = [cgutils.alloca_once_value(builder, first_line) for _ in self._queries]
        with builder.if_then(cgutils.is_true(builder, self._penalties.length(0))):
            for similarity, penalty_sums in zip(similarities, self._penalty_sums(), strict=True):
                builder.store(builder.sub(first_line, penalty_sums), similarity)
        return [builder.load(similarity) for similarity in similarities]

    def _similarities(self, is_euclidean: bool) -> list[Any]:
        """Return, for each query, the vector of its similarities with the tile's rows."""
        builder = self._builder
        int32_columns = ir.VectorType(INT32, 2 * self._shape.n_rows)

        # With multiply-add, a row's two columns are added in every step. Without it, they are added once, at the end.
        initial_similarities = self._initial_similarities()
        accumulators = []
        for similarities in initial_similarities:
            initial_sums = similarities if self._shape.has_multiply_add else int32_columns(None)
            accumulators.append(cgutils.alloca_once_value(builder, initial_sums))

        with cgutils.for_range(builder, self._n_continuous_pairs) as loop:
            row_columns = self._row_columns(loop.index)
            for query_pointer, accumulator in zip(self._query_pointers, accumulators, strict=True):
                query_columns = self._in_every_lane(query_pointer, loop.index)
                cross_terms = self._cross_terms(query_columns, row_columns, is_euclidean)
                if self._shape.has_multiply_add:
                    cross_terms = self._add_adjacent_lanes(cross_terms)
                builder.store(builder.add(builder.load(accumulator), cross_terms), accumulator)

        sums = [builder.load(accumulator) for accumulator in accumulators]
        if self._shape.has_multiply_add:
            return sums
        return [
            builder.add(similarities, self._add_adjacent_lanes(column_sums))
            for similarities, column_sums in zip(initial_similarities, sums, strict=True)
        ]

    def _row_columns(self, pair: Any) -> Any:
        """Return this pair of int16 columns of each of the tile's rows."""
        line = self._builder.add(pair, INT64(1))
        return load_vector(self._builder, self._tile_pointer, line, self._int16_columns)

    def _in_every_lane(self, pointer: Any, pair: Any) -> Any:
        """Return the pair of int16 columns pointer[pair], once for each of the tile's rows."""
        builder = self._builder
        packed_columns = builder.load(builder.gep(pointer, [pair]))
        return builder.bitcast(broadcast(builder, packed_columns, self._shape.n_rows), self._int16_columns)

    def _cross_terms(self, query_columns: Any, row_columns: Any, is_euclidean: bool) -> Any:
        """Return q · x or min(q, x), lane by lane, widened from int16 to int32."""
        builder = self._builder
        widened = ir.VectorType(INT32, row_columns.type.count)
        if is_euclidean:
            return builder.mul(builder.sext(query_columns, widened), builder.sext(row_columns, widened))
        query_is_smaller = builder.icmp_signed("<", query_columns, row_columns)
        return builder.sext(builder.select(query_is_smaller, query_columns, row_columns), widened)

    def _add_adjacent_lanes(self, vector: Any) -> Any:
        """Return vector[0::2] + vector[1::2]."""
        n_lanes = vector.type.count
        lane_indices = ir.VectorType(INT32, n_lanes // 2)
        even_lanes = self._builder.shuffle_vector(vector, vector, lane_indices(list(range(0, n_lanes, 2))))
        odd_lanes = self._builder.shuffle_vector(vector, vector, lane_indices(list(range(1, n_lanes, 2))))
        return self._builder.add(even_lanes, odd_lanes)

    def _for_all_rows(self, array: ArrayArgument, query: Any, column: int) -> Any:
        """Return array[query, column] in every lane. The array has two columns."""
        flat_index = self._builder.add(self._builder.mul(query, INT64(2)), INT64(column))
        return broadcast(self._builder, array.item(flat_index), self._shape.n_rows)

    def _similar_enough(self, query: Any, similarities: Any) -> Any:
        min_similarity = self._for_all_rows(self._int_bounds, query, MIN_SIMILARITY)
        return self._builder.icmp_signed(">=", similarities, min_similarity)

    def _within_radius(self, query: Any, similarities: Any, is_euclidean: bool) -> Any:
        builder = self._builder
        float_vector = ir.VectorType(ir.FloatType(), self._shape.n_rows)
        half_self_term = self._for_all_rows(self._int_bounds, query, HALF_SELF_TERM)
        # At opposite ends of the extent, this difference can wrap round to below 0, which only lets the pair pass.
        half_term_sums = builder.sitofp(builder.sub(half_self_term, similarities), float_vector)
        term_sums = builder.fadd(half_term_sums, half_term_sums)

        row_factors = load_vector(builder, self._row_factors_pointer, INT64(0), float_vector)
        intercept = self._for_all_rows(self._radius_coefs, query, INTERCEPT)
        slope = self._for_all_rows(self._radius_coefs, query, SLOPE)
        radii = builder.fadd(intercept, builder.fmul(slope, row_factors))
        # The square keeps its sign, since nothing lies within a negative radius.
        max_term_sums = builder.fmul(radii, absolute(builder, radii)) if is_euclidean else radii
        return builder.fcmp_unordered("<=", term_sums, max_term_sums)  # NaN, from ∞ · 0, passes

    def _write_masks(self, passes_by_query: list[Any]) -> None:
        """Pack a vector of booleans for each query into the masks. That is skipped if none is set, as is usual."""
        builder = self._builder
        row_bits = ir.IntType(self._shape.n_rows)
        passes_for_any_query = reduce(builder.or_, passes_by_query)
        any_passes = cgutils.is_true(builder, builder.bitcast(passes_for_any_query, row_bits))
        builder.store(any_passes, self._any_passes)
        with builder.if_then(any_passes, likely=False):
            words = [INT64(0)] * self._shape.n_mask_words
            for query_offset, passes in enumerate(passes_by_query):
                word_index, shift = divmod(query_offset * self._shape.n_rows, WORD_BITS)
                bits = builder.zext(builder.bitcast(passes, row_bits), INT64)
                words[word_index] = builder.or_(words[word_index], builder.shl(bits, INT64(shift)))
            for word_index, word in enumerate(words):
                builder.store(word, builder.gep(self._masks.pointer(), [INT64(word_index)]))


def _filter_tile(
    _typing_context: Any,
    tiles: Any,
    row_factors: Any,
    penalties: Any,
    _penalty_unit: Any,
    _tile: Any,
    quantised: Any,
    int_bounds: Any,
    radius_coefs: Any,
    query_lists: Any,
    _start: Any,
    _power: Any,
    masks: Any,
) -> Any:
    """Return whether any row of a tile may lie within the search radius of any of TILE_QUERIES queries.

    Parameters
    ----------
    tiles : int32 array of shape (n_tiles, 1 + n_lines, TILE_ROWS)
    row_factors : float32 array of shape (n_tiles, TILE_ROWS), or (0, TILE_ROWS)
        If it is empty, a pair passes if its similarity is at least the query's MIN_SIMILARITY. Otherwise it passes if
        its quantised distance is at most INTERCEPT + SLOPE · the row's factor. See `bounds`.
    penalties : int32 array of shape (n_code_pairs,)
        Each entry packs two int16 penalties. Their sum fits in int16.
    penalty_unit : int
        What the penalties are multiplied by.
    tile : int
    quantised : int32 array of shape (n_queries, n_lines)
    int_bounds : int32 array of shape (n_queries, 2)
    radius_coefs : float32 array of shape (n_queries, 2)
    query_lists : int64 array
    start : int
        The queries are query_lists[start : start + TILE_QUERIES].
    power : {1, 2}
    masks : int64 array of shape (MASK_WORDS,)
        The output, written only if some pair passes. Bit i · TILE_ROWS + j is that of query i and row j.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return _FilterEmitter(builder, SHAPE, unpack_arguments(context, builder, signature, values)).emit()

    integer = types.int64
    signature = types.boolean(
        tiles,
        row_factors,
        penalties,
        integer,
        integer,
        quantised,
        int_bounds,
        radius_coefs,
        query_lists,
        integer,
        integer,
        masks,
    )
    return signature, generate


filter_tile = intrinsic(_filter_tile)
