import numba
import numpy as np
import pytest
from numba.extending import intrinsic

from tricover.distance.search import tiles


@pytest.mark.parametrize("features", ["+sse2,+avx2,+avx512bw", "+sse2,+avx2,-avx512bw", "+sse2", "+neon"])
def test_the_tile_of_every_processor_passes_the_same_pairs(features, monkeypatch):
    """LLVM fits any shape to the processor at hand, so all of them can be checked here."""
    shape = tiles.tile_shape_for(features)
    monkeypatch.setattr(tiles, "SHAPE", shape)
    filter_tile = intrinsic(tiles._filter_tile)

    @numba.njit
    def run(tile, row_factors, queries, int_bounds, radius_coefs, query_lists, power, masks):
        return filter_tile(tile, row_factors, 0, queries, int_bounds, radius_coefs, query_lists, 0, power, masks)

    random = np.random.default_rng(0)
    rows, queries = (2 * random.integers(-5000, 5000, size=(count, 10)) for count in (shape.n_rows, shape.n_queries))
    packed_rows, packed_queries = (values.astype(np.int16).view(np.int32) for values in (rows, queries))
    for power in (1, 2):
        distances = (np.abs(queries[:, None] - rows) ** power).sum(axis=2) ** (1 / power)
        radius, halves = distances.mean(), (queries**power).sum(axis=1) // 2
        tile = np.vstack([-(rows**power).sum(axis=1) // 2, packed_rows.T])[None].astype(np.int32, order="C")
        int_bounds = np.column_stack([np.ceil(halves - radius**power / 2), halves]).astype(np.int32)
        radius_coefs = np.tile(np.float32([radius, 2]), (shape.n_queries, 1))
        for row_factors in (np.empty((0, shape.n_rows)), random.random((1, shape.n_rows)) * 2000):
            masks, query_lists = np.zeros(shape.n_mask_words, "<i8"), np.arange(shape.n_queries)
            assert run(
                tile,
                row_factors.astype(np.float32),
                packed_queries,
                int_bounds,
                radius_coefs,
                query_lists,
                power,
                masks,
            )
            bits = np.unpackbits(masks.view(np.uint8), count=distances.size, bitorder="little")
            assert (bits.reshape(distances.shape) == (distances <= radius + 2 * row_factors.sum(axis=0))).all()
