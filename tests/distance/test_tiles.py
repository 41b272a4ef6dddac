import numba
import numpy as np
import pytest
from numba.extending import intrinsic

from tricover.distance.search import tiles

PENALTY_UNIT = 3


def packed(columns):
    return np.ascontiguousarray(columns, np.int16).view(np.int32)


@pytest.mark.parametrize("features", ["+sse2,+avx2,+avx512bw", "+sse2,+avx2,-avx512bw", "+sse2", "+neon"])
def test_the_tile_of_every_processor_passes_the_same_pairs(features, monkeypatch):
    """LLVM fits any shape to the processor at hand, so all of them can be checked here."""
    shape = tiles.tile_shape_for(features)
    monkeypatch.setattr(tiles, "SHAPE", shape)
    filter_tile = intrinsic(tiles._filter_tile)

    @numba.njit
    def run(tile, row_factors, penalties, queries, int_bounds, radius_coefs, power, masks):
        query_lists = np.arange(len(queries))
        return filter_tile(
            tile,
            row_factors,
            penalties,
            PENALTY_UNIT,
            0,
            queries,
            int_bounds,
            radius_coefs,
            query_lists,
            0,
            power,
            masks,
        )

    random = np.random.default_rng(0)
    counts = (shape.n_rows, shape.n_queries)
    rows, queries = (2 * random.integers(-50, 50, size=(count, 10)) for count in counts)
    for power, n_codes in [(1, 0), (2, 0), (1, 4), (2, 4)]:
        row_codes, query_codes = (random.integers(-1, 2, size=(count, n_codes)) for count in counts)
        penalties = random.integers(50**power, size=n_codes)
        code_terms = 2 * PENALTY_UNIT * (query_codes[:, None] != row_codes) @ penalties
        distances = ((np.abs(queries[:, None] - rows) ** power).sum(axis=2) + code_terms) ** (1 / power)
        radius = distances.mean()
        halves = (queries**power).sum(axis=1) // 2

        lines = packed(np.hstack([rows, row_codes])).T
        tile = np.vstack([-(rows**power).sum(axis=1) // 2, lines])[None].astype(np.int32, order="C")
        packed_queries = packed(np.hstack([queries, query_codes]))
        int_bounds = np.column_stack([np.ceil(halves - radius**power / 2), halves]).astype(np.int32)
        radius_coefs = np.tile(np.float32([radius, 2]), (shape.n_queries, 1))
        for n_tiles in (0, 1):
            row_factors = 20 * random.random((n_tiles, shape.n_rows), np.float32)
            masks = np.zeros(shape.n_mask_words, "<i8")
            assert run(tile, row_factors, packed(penalties), packed_queries, int_bounds, radius_coefs, power, masks)
            bits = np.unpackbits(masks.view(np.uint8), count=distances.size, bitorder="little")
            assert (bits.reshape(distances.shape) == (distances <= radius + 2 * row_factors.sum(axis=0))).all()
