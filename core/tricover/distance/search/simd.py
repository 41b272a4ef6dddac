"""The SIMD instructions of the search, written as numba intrinsics because numba does not vectorise these loops.

An intrinsic is a function that is called once, when a kernel is compiled. It gets the types of the arguments, and
returns a signature and a function `generate`, which emits LLVM instructions through `builder`. In a kernel it is then
called like any function, without its first parameter.

LLVM fits the vector widths to the processor at hand, so sums are taken in the same order on every one. All arrays must
be C-contiguous.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from tricover.distance.search.sum_order import BLOCK_COLUMNS

BOOL = ir.IntType(1)
INT16 = ir.IntType(16)
INT32 = ir.IntType(32)
INT64 = ir.IntType(64)

FLOAT64_LANES = BLOCK_COLUMNS
FLOAT32_LANES = 8
FLOAT64_VECTOR = ir.VectorType(ir.DoubleType(), FLOAT64_LANES)
FLOAT32_VECTOR = ir.VectorType(ir.FloatType(), FLOAT32_LANES)
INT32_VECTOR = ir.VectorType(INT32, FLOAT32_LANES)

FIBONACCI_MULTIPLIER = 0x61C88647  # 2³² divided by the square of the golden ratio


class ArrayArgument:
    """An array that was passed to an intrinsic. Its methods emit the instructions that read it."""

    def __init__(self, context: Any, builder: Any, array_type: Any, value: Any) -> None:
        self._builder = builder
        self._array = context.make_array(array_type)(context, builder, value)
        self._last_axis = array_type.ndim - 1

    def pointer(self, row: Any = None) -> Any:
        """Return the address of the first element of the array, or of array[row]."""
        if row is None:
            return self._array.data
        row_bytes = self._builder.extract_value(self._array.strides, 0)
        return cgutils.pointer_add(self._builder, self._array.data, self._builder.mul(row, row_bytes))

    def item(self, flat_index: Any) -> Any:
        return self._builder.load(self._builder.gep(self._array.data, [flat_index]))

    def length(self, axis: int) -> Any:
        return self._builder.extract_value(self._array.shape, axis)

    def n_vectors(self, vector_type: Any) -> Any:
        """Return how many whole vectors the last axis holds."""
        return self._builder.udiv(self.length(self._last_axis), INT64(vector_type.count))


def unpack_arguments(context: Any, builder: Any, signature: Any, values: Any) -> list[Any]:
    """Return the arguments of an intrinsic, with each array as an `ArrayArgument`."""
    arguments = []
    for argument_type, value in zip(signature.args, values, strict=True):
        if isinstance(argument_type, types.Array):
            arguments.append(ArrayArgument(context, builder, argument_type, value))
        else:
            arguments.append(value)
    return arguments


def load_vector(builder: Any, pointer: Any, index: Any, vector_type: Any) -> Any:
    """Load the vector of this index, counting whole vectors from `pointer`."""
    vectors = builder.bitcast(pointer, vector_type.as_pointer())
    return builder.load(builder.gep(vectors, [index]), align=4)


def broadcast(builder: Any, scalar: Any, n_lanes: int) -> Any:
    """Return a vector that has the scalar in every lane."""
    undefined = ir.VectorType(scalar.type, n_lanes)(ir.Undefined)
    in_first_lane = builder.insert_element(undefined, scalar, INT32(0))
    all_from_first_lane = ir.VectorType(INT32, n_lanes)(None)
    return builder.shuffle_vector(in_first_lane, in_first_lane, all_from_first_lane)


def absolute(builder: Any, vector: Any) -> Any:
    return builder.call(_llvm_function(builder, "fabs", vector.type, n_arguments=1), [vector])


def _llvm_function(builder: Any, name: str, vector_type: Any, n_arguments: int) -> Any:
    """Declare one of LLVM's own functions, for vectors of floats of this type."""
    full_name = f"llvm.{name}.v{vector_type.count}{vector_type.element.intrinsic_name}"
    function_type = ir.FunctionType(vector_type, [vector_type] * n_arguments)
    return cgutils.get_or_insert_function(builder.module, function_type, full_name)


def _maximum(builder: Any, first: Any, second: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", first, second), first, second)


def _minimum(builder: Any, first: Any, second: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", first, second), first, second)


def _sum_lanes(builder: Any, vector: Any) -> Any:
    """Add the lanes pairwise: (a + b) + (c + d). A float32 sum is only a bound, so it may take any order."""
    if vector.type == FLOAT32_VECTOR:
        signature = ir.FunctionType(ir.FloatType(), [ir.FloatType(), FLOAT32_VECTOR])
        reduce_add = cgutils.get_or_insert_function(builder.module, signature, "llvm.vector.reduce.fadd.v8f32")
        return builder.call(reduce_add, [ir.FloatType()(-0.0), vector], fastmath=("reassoc",))
    sums = [builder.extract_element(vector, INT32(lane)) for lane in range(vector.type.count)]
    while len(sums) > 1:
        sums = [builder.fadd(left, right) for left, right in zip(sums[::2], sums[1::2], strict=True)]
    return sums[0]


def _sum_terms(builder: Any, power: Any, n_vectors: Any, vector_type: Any, load_gaps: Callable[[Any], Any]) -> Any:
    """Return Σ |gap|^power, where `load_gaps(index)` gives each of the `n_vectors` vectors of gaps."""
    lane_sums = cgutils.alloca_once_value(builder, vector_type(None))

    def emit_loop(terms_of: Callable[[Any], Any]) -> None:
        with cgutils.for_range(builder, n_vectors) as loop:
            terms = terms_of(load_gaps(loop.index))
            builder.store(builder.fadd(builder.load(lane_sums), terms), lane_sums)

    # Each norm has a loop of its own, so that the power is tested only once.
    with builder.if_else(builder.icmp_signed("==", power, INT64(2))) as (euclidean, manhattan):
        with euclidean:
            emit_loop(lambda gaps: builder.fmul(gaps, gaps))
        with manhattan:
            emit_loop(lambda gaps: absolute(builder, gaps))
    return _sum_lanes(builder, builder.load(lane_sums))


def _sum_box_terms(
    _typing_context: Any,
    lower_type: Any,
    upper_type: Any,
    masks_type: Any,
    caps_type: Any,
    _node: Any,
    sketches_type: Any,
    _query: Any,
    _power: Any,
) -> Any:
    """`sum_box_terms(lower_bounds, upper_bounds, code_masks, caps, node, sketches, query, power)`.

    Return Σ |gap|^power from sketches[query] to the nearest point of the node's bounding box, as `min_rdist` does in
    scikit-learn's KDTree. No gap counts for more than its column's cap, and it is the whole cap if the node's int32
    mask lacks the query's `code_bit`. The other arrays hold float32. The columns are a multiple of FLOAT32_LANES.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        arguments = unpack_arguments(context, builder, signature, values)
        lower_bounds, upper_bounds, code_masks, caps, node, sketches, query, power = arguments
        lower_pointer = lower_bounds.pointer(node)
        upper_pointer = upper_bounds.pointer(node)
        masks_pointer = code_masks.pointer(node)
        query_pointer = sketches.pointer(query)

        def load_gaps(index: Any) -> Any:
            lower = load_vector(builder, lower_pointer, index, FLOAT32_VECTOR)
            upper = load_vector(builder, upper_pointer, index, FLOAT32_VECTOR)
            coordinates = load_vector(builder, query_pointer, index, FLOAT32_VECTOR)
            nearest_in_box = _minimum(builder, _maximum(builder, coordinates, lower), upper)
            gaps = absolute(builder, builder.fsub(coordinates, nearest_in_box))
            column_caps = load_vector(builder, caps.pointer(), index, FLOAT32_VECTOR)
            masks = load_vector(builder, masks_pointer, index, INT32_VECTOR)
            query_bits = _emit_code_bits(builder, builder.bitcast(coordinates, INT32_VECTOR))
            is_absent = builder.icmp_signed("==", builder.and_(masks, query_bits), INT32_VECTOR(None))
            return builder.select(is_absent, column_caps, _minimum(builder, gaps, column_caps))

        return _sum_terms(builder, power, lower_bounds.n_vectors(FLOAT32_VECTOR), FLOAT32_VECTOR, load_gaps)

    integer = types.int64
    signature = types.float32(lower_type, upper_type, masks_type, caps_type, integer, sketches_type, integer, integer)
    return signature, generate


def _emit_code_bits(builder: Any, float_bits: Any) -> Any:
    """Hash the bits of each float32 to one bit of an int32, by Fibonacci hashing. It takes a scalar or a vector."""
    constant = float_bits.type
    bit_indices = builder.lshr(builder.mul(float_bits, constant(FIBONACCI_MULTIPLIER)), constant(32 - 5))
    return builder.shl(constant(1), bit_indices)


def _code_bit(_typing_context: Any, _code: Any) -> Any:
    """`code_bit(code)`: return the int32 whose one set bit stands for this float32 code in a node's mask."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return _emit_code_bits(builder, builder.bitcast(values[0], INT32))

    return types.int32(types.float32), generate


def _sum_number_terms(
    _typing_context: Any, first_type: Any, _row_a: Any, second_type: Any, _row_b: Any, scales_type: Any, _power: Any
) -> Any:
    """`sum_number_terms(first, row_a, second, row_b, scales, power)`.

    Return Σ |(first[row_a] − second[row_b]) · scales|^power over the whole blocks of FLOAT64_LANES columns.
    """

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first, row_a, second, row_b, scales, power = unpack_arguments(context, builder, signature, values)
        pointer_a = first.pointer(row_a)
        pointer_b = second.pointer(row_b)

        def load_gaps(index: Any) -> Any:
            numbers_a = load_vector(builder, pointer_a, index, FLOAT64_VECTOR)
            numbers_b = load_vector(builder, pointer_b, index, FLOAT64_VECTOR)
            block_scales = load_vector(builder, scales.pointer(), index, FLOAT64_VECTOR)
            return builder.fmul(builder.fsub(numbers_a, numbers_b), block_scales)

        return _sum_terms(builder, power, scales.n_vectors(FLOAT64_VECTOR), FLOAT64_VECTOR, load_gaps)

    return types.float64(first_type, types.int64, second_type, types.int64, scales_type, types.int64), generate


def _sum_mismatch_terms(
    _typing_context: Any, first_type: Any, _row_a: Any, second_type: Any, _row_b: Any, gaps_type: Any, _power: Any
) -> Any:
    """`sum_mismatch_terms(first, row_a, second, row_b, gaps, power)`.

    Return Σ |gaps|^power over the columns in which the int32 codes first[row_a] and second[row_b] differ, within the
    whole blocks of FLOAT64_LANES columns.
    """
    code_vector = ir.VectorType(INT32, FLOAT64_LANES)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        first, row_a, second, row_b, gaps, power = unpack_arguments(context, builder, signature, values)
        pointer_a = first.pointer(row_a)
        pointer_b = second.pointer(row_b)

        def load_gaps(index: Any) -> Any:
            codes_a = load_vector(builder, pointer_a, index, code_vector)
            codes_b = load_vector(builder, pointer_b, index, code_vector)
            block_gaps = load_vector(builder, gaps.pointer(), index, FLOAT64_VECTOR)
            return builder.select(builder.icmp_signed("!=", codes_a, codes_b), block_gaps, FLOAT64_VECTOR(None))

        return _sum_terms(builder, power, gaps.n_vectors(FLOAT64_VECTOR), FLOAT64_VECTOR, load_gaps)

    return types.float64(first_type, types.int64, second_type, types.int64, gaps_type, types.int64), generate


def _squared_norm(_typing_context: Any, sketches_type: Any, _row: Any) -> Any:
    """`squared_norm(sketches, row)`: return Σ sketches[row]² in float64, for float32 columns that fill whole blocks."""
    narrow_vector = ir.VectorType(ir.FloatType(), FLOAT64_LANES)

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sketches, row = unpack_arguments(context, builder, signature, values)
        row_pointer = sketches.pointer(row)

        def load_coordinates(index: Any) -> Any:
            return builder.fpext(load_vector(builder, row_pointer, index, narrow_vector), FLOAT64_VECTOR)

        return _sum_terms(builder, INT64(2), sketches.n_vectors(FLOAT64_VECTOR), FLOAT64_VECTOR, load_coordinates)

    return types.float64(sketches_type, types.int64), generate


def _insert_sorted(_typing_context: Any, scores_type: Any, _row: Any, _score: Any) -> Any:
    """`insert_sorted(sorted_scores, row, score)`.

    Insert the score into the ascending sorted_scores[row], and drop the largest. Its columns are a multiple of
    FLOAT64_LANES. No branch is needed, since new[i] = min(old[i], max(old[i − 1], score)).
    """
    # Of two vectors laid end to end, these are the last lane of the first and all but the last of the second.
    shifted_lanes = ir.VectorType(INT32, FLOAT64_LANES)(list(range(FLOAT64_LANES - 1, 2 * FLOAT64_LANES - 1)))

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        sorted_scores, row, score = unpack_arguments(context, builder, signature, values)
        vectors = builder.bitcast(sorted_scores.pointer(row), FLOAT64_VECTOR.as_pointer())
        score_in_all_lanes = broadcast(builder, score, FLOAT64_LANES)
        # Written with `_minimum`, this would become a masked store, which is slow on AMD processors.
        minnum = _llvm_function(builder, "minnum", FLOAT64_VECTOR, n_arguments=2)
        previous_vector = cgutils.alloca_once_value(builder, score_in_all_lanes)
        with cgutils.for_range(builder, sorted_scores.n_vectors(FLOAT64_VECTOR)) as loop:
            old = load_vector(builder, vectors, loop.index, FLOAT64_VECTOR)
            predecessors = builder.shuffle_vector(builder.load(previous_vector), old, shifted_lanes)
            at_least_score = _maximum(builder, predecessors, score_in_all_lanes)
            new = builder.call(minnum, [at_least_score, old], fastmath=("nnan", "nsz"))
            builder.store(new, builder.gep(vectors, [loop.index]), align=8)
            builder.store(old, previous_vector)
        return context.get_dummy_value()

    return types.none(scores_type, types.int64, types.float64), generate


def _lowest_set_bit(_typing_context: Any, _mask: Any) -> Any:
    """`lowest_set_bit(mask)`: return the number of trailing zeros of a mask that is not 0."""

    def generate(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        is_never_zero = BOOL(1)
        return builder.cttz(values[0], is_never_zero)

    return types.int64(types.int64), generate


sum_box_terms = intrinsic(_sum_box_terms)
code_bit = intrinsic(_code_bit)
sum_number_terms = intrinsic(_sum_number_terms)
sum_mismatch_terms = intrinsic(_sum_mismatch_terms)
squared_norm = intrinsic(_squared_norm)
insert_sorted = intrinsic(_insert_sorted)
lowest_set_bit = intrinsic(_lowest_set_bit)
