import numba
import numpy as np
import pytest
from numba.extending import intrinsic

from tricover.distance.search import tiles


@pytest.mark.parametrize("features", ["+sse2,+avx2,+avx512bw", "+sse2,+avx2,-avx512bw", "+sse2", "+neon"])
def test_the_tile_of_every_processor_shortlists_the_same_pairs(features, monkeypatch):
    """LLVM fits any shape to the processor at hand, so all of them can be checked here."""
    shape = tiles.shape_for(features)
    monkeypatch.setattr(tiles, "SHAPE", shape)
    shortlist = intrinsic(tiles._shortlist)

    @numba.njit
    def run(tile, levers, queries, limits, reaches, lists, power, masks):
        return shortlist(tile, levers, 0, queries, limits, reaches, lists, 0, power, masks)

    random = np.random.default_rng(0)
    rows, queries = (2 * random.integers(-5000, 5000, size=(count, 10)) for count in (shape.rows, shape.queries))
    packed_rows, packed_queries = (values.astype(np.int16).view(np.int32) for values in (rows, queries))
    for power in (1, 2):
        apart = (np.abs(queries[:, None] - rows) ** power).sum(axis=2) ** (1 / power)
        reach, halves = apart.mean(), (queries**power).sum(axis=1) // 2
        tile = np.vstack([-(rows**power).sum(axis=1) // 2, packed_rows.T])[None].astype(np.int32, order="C")
        limits = np.column_stack([np.ceil(halves - reach**power / 2), halves]).astype(np.int32)
        reaches = np.tile(np.float32([reach, 2]), (shape.queries, 1))
        for levers in (np.empty((0, shape.rows)), random.random((1, shape.rows)) * 2000):
            masks, lists = np.zeros(shape.words, "<i8"), np.arange(shape.queries)
            assert run(tile, levers.astype(np.float32), packed_queries, limits, reaches, lists, power, masks)
            bits = np.unpackbits(masks.view(np.uint8), count=apart.size, bitorder="little")
            assert (bits.reshape(apart.shape) == (apart <= reach + 2 * levers.sum(axis=0))).all()
